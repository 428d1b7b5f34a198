"""The tools, served to an MCP client as lines of JSON-RPC."""

from __future__ import annotations

import json
from typing import Any, BinaryIO

from qontext.base.json_files import json_excerpt
from qontext.base.time import clock_time
from qontext.base.version import __version__
from qontext.memory.memory import QontextMemory
from qontext.memory.tools import MEMORY_TOOLS, run_tool, tool_arguments
from qontext.messages.parts import Json

_STATELESS_REVISIONS = ("2026-07-28",)  # every request names one of these
_HANDSHAKE_REVISIONS = ("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05")  # `initialize` agrees on one
_MCP = "io.modelcontextprotocol/"
_MCP_INSTRUCTIONS = (
    "A long-term memory that lasts between conversations. Call profile when a conversation starts, recall before you"
    " answer anything that may depend on the past, and remember when you learn something that will matter later."
)
_LONGEST_REQUEST = 2**25  # bytes: room for the longest text, were it all written as escapes
_BAD_JSON = -32700
_BAD_REQUEST = -32600
_NO_METHOD = -32601
_BAD_PARAMS = -32602
_SERVER_FAULT = -32603
_NO_REVISION = -32022


class _RpcError(Exception):
    """Its arguments are a code, a message and perhaps data."""

    def reply(self, id: object = None) -> Json:
        return {"jsonrpc": "2.0", "id": id, "error": dict(zip(("code", "message", "data"), self.args))}


class McpServer:
    def __init__(self, memory: QontextMemory) -> None:
        self.memory = memory
        self.agreed = _HANDSHAKE_REVISIONS[0]

    def serve(self, requests: BinaryIO, replies: BinaryIO) -> None:
        """Answer each line in turn, until there are no more."""
        while line := requests.readline(_LONGEST_REQUEST + 1):
            if len(line) > _LONGEST_REQUEST:
                while line and not line.endswith(b"\n"):
                    line = requests.readline(_LONGEST_REQUEST)
                reply: Any = _RpcError(_BAD_REQUEST, f"a request may have {_LONGEST_REQUEST:,} bytes at most").reply()
            else:
                reply = self.answer_line(line) if line.strip() else None
            if reply:
                # A lone surrogate is valid JSON as an escape, but the official clients drop a reply that has one.
                replies.write(json.dumps(reply, ensure_ascii=False).encode("utf-8", "replace") + b"\n")
                replies.flush()

    def answer_line(self, line: bytes) -> Any:
        try:
            message = json.loads(line.decode("utf-8-sig"))
        except (ValueError, RecursionError) as error:
            return _RpcError(_BAD_JSON, f"not valid JSON: {error}").reply()
        if isinstance(message, list) and message and self.agreed == "2025-03-26":  # the one revision with batches
            return list(filter(None, map(self.answer, message)))
        return self.answer(message)

    def answer(self, message: Any) -> Json | None:
        """The reply to a request; None for a notification or a response."""
        fields = message if isinstance(message, dict) else {}
        id = fields["id"] if type(fields.get("id")) in (str, int) else None
        if "method" not in fields and fields.keys() & {"result", "error"}:
            return None
        try:
            if fields.get("jsonrpc") != "2.0" or not isinstance(fields.get("method"), str):
                raise _RpcError(_BAD_REQUEST, 'a request is an object with "jsonrpc": "2.0" and a method')
            if "id" not in fields:
                return None
            if id is None:
                raise _RpcError(_BAD_REQUEST, "the id must be a string or an integer")
            params = {} if fields.get("params") is None else fields["params"]
            if not isinstance(params, dict):
                raise _RpcError(_BAD_PARAMS, "params must be an object")
            return {"jsonrpc": "2.0", "id": id, "result": self.result(fields["method"], params)}
        except _RpcError as error:
            return error.reply(id)
        except Exception as error:
            return _RpcError(_SERVER_FAULT, f"internal error, please report it: {error!r}").reply(id)

    def revision(self, method: str, params: Json) -> str:
        """The revision that a request names, or else that of the handshake."""
        meta = params["_meta"] if isinstance(params.get("_meta"), dict) else {}
        if method == "initialize":
            asked = params.get("protocolVersion")
            if not isinstance(asked, str):
                raise _RpcError(_BAD_PARAMS, "initialize needs a protocolVersion")
            self.agreed = asked if asked in _HANDSHAKE_REVISIONS else _HANDSHAKE_REVISIONS[0]
        if method == "initialize" or (_MCP + "protocolVersion" not in meta and method != "server/discover"):
            return self.agreed
        asked = meta.get(_MCP + "protocolVersion")
        if isinstance(asked, str) and asked not in _STATELESS_REVISIONS:
            data = {"supported": [*_STATELESS_REVISIONS, *_HANDSHAKE_REVISIONS], "requested": asked}
            raise _RpcError(_NO_REVISION, "unsupported protocol version; those before 2026 need initialize", data)
        if not isinstance(asked, str) or not isinstance(meta.get(_MCP + "clientCapabilities"), dict):
            raise _RpcError(_BAD_PARAMS, f"params._meta needs {_MCP}protocolVersion and {_MCP}clientCapabilities")
        return asked

    def result(self, method: str, params: Json) -> Json:
        revision, server = self.revision(method, params), {"name": "qontext", "version": __version__}
        stateless = revision in _STATELESS_REVISIONS
        about = {"capabilities": {"tools": {}}, "instructions": _MCP_INSTRUCTIONS}
        lasting = {"ttlMs": 3_600_000, "cacheScope": "public"} if stateless else {}
        result: Json
        if method == "initialize":
            result = {"protocolVersion": revision, "serverInfo": server, **about}
        elif method == "server/discover":
            result = {"supportedVersions": [*_STATELESS_REVISIONS, *_HANDSHAKE_REVISIONS], **about, **lasting}
        elif method == "ping" and not stateless:
            result = {}
        elif method == "tools/list":
            if params.get("cursor"):
                raise _RpcError(_BAD_PARAMS, "unknown cursor: all the tools are on one page")
            result = {"tools": self.memory.tools("mcp", names=MEMORY_TOOLS), **lasting}
        elif method == "tools/call":
            result = self.call(params.get("name"), params.get("arguments"), revision)
        else:
            raise _RpcError(_NO_METHOD, f"unknown method {json_excerpt(method)}")
        return {**result, "resultType": "complete", "_meta": {_MCP + "serverInfo": server}} if stateless else result

    def call(self, name: object, arguments: object, revision: str) -> Json:
        if not isinstance(name, str) or name not in MEMORY_TOOLS:
            raise _RpcError(_BAD_PARAMS, f"unknown tool {json_excerpt(name)}; there are {', '.join(MEMORY_TOOLS)}")
        try:
            given = tool_arguments(name, {} if arguments is None else arguments)
        except (TypeError, ValueError) as error:
            # From 2025-11-25 on, arguments that miss the schema are the tool's error, so that the model can mend them.
            if revision < "2025-11-25" or not isinstance(arguments, (dict, type(None))):
                raise _RpcError(_BAD_PARAMS, str(error)) from None
            return self.content(str(error), failed=True)
        try:
            result = run_tool(self.memory, name, given, clock_time())
        except (TypeError, ValueError, OSError) as error:
            return self.content(str(error), failed=True)
        if name in ("recall", "profile"):
            return self.content(result["text"] or result.get("note") or "Nothing is remembered about that.")
        return self.content(json.dumps(result, ensure_ascii=False))

    @staticmethod
    def content(text: str, failed: bool = False) -> Json:
        return {"content": [{"type": "text", "text": text}], "isError": failed}
