"""Reads a *block* into a part. A block is an item of a message's content, or an item of OpenAI's Responses.

Providers keep adding types, so a call or a result is told by the ending of its type and by its ids.
"""

from __future__ import annotations

from typing import Any, Mapping

from qontext.messages.objects import item_fields
from qontext.messages.parts import Json, Part, Route, as_json_text

_REASONING_TYPES = ("reasoning", "thinking", "redacted_thinking", "reasoningContent")
TEXT_BLOCK_TYPES = ("text", "input_text", "output_text", "user-prompt")
_RESULT_TYPES = ("tool_result", "toolResult", "tool-return", "function_call_output", "custom_tool_call_output")
_CALL_FIELDS = ("name", "tool_name", "arguments", "input", "args", "tool_kwargs")
_LINK_FIELDS = ("tool_use_id", "toolUseId", "tool_call_id", "call_id", "approval_request_id")
# Ids, signatures and base64 are in none of these.
_READABLE_FIELDS = (
    "title", "context", "text", "thinking", "reasoningText", "summary", "content", "refusal", "source", "action",
    "command", "commands", "query", "queries", "code", "operation", "path", "diff", "output", "outputs", "results",
    "stdout", "stderr", "logs", "lines",
)  # fmt: skip
# A block of Gemini's has no type. It has one of these fields, in either spelling, beside others that may be null.
_GEMINI_FIELDS = {
    "functionCall": "call", "function_call": "call", "functionResponse": "result", "function_response": "result",
    "text": "text", "executableCode": "other", "executable_code": "other", "codeExecutionResult": "other",
    "code_execution_result": "other", "toolCall": "other", "tool_call": "other", "toolResponse": "other",
    "tool_response": "other",
}  # fmt: skip


def readable_text(value: Any) -> str:
    """Return the text that a model reads in a string, a block or a list of them."""
    if isinstance(value, (list, tuple)):
        return "\n".join(filter(None, map(readable_text, value)))
    if not isinstance(value, Mapping):
        return value if isinstance(value, str) else ""
    plain = value.get("data") if value.get("type") == "text" else as_json_text(value.get("json"))
    return readable_text([*(value[key] for key in _READABLE_FIELDS if key in value), plain])


def block_type(block: Mapping[str, Any]) -> str:
    """The blocks of Bedrock and Gemini have no type: the field that holds their content names it."""
    if named := block.get("type") or block.get("block_type") or block.get("part_kind"):
        return str(named)
    filled = [key for key, value in block.items() if value is not None]
    return next((key for key in filled if key in _GEMINI_FIELDS), filled[0] if filled else "")


def are_blocks(value: Any) -> bool:
    return isinstance(value, list) and all(
        isinstance(item, dict)
        and not item.keys().isdisjoint(("type", "block_type", "text", "json", "image", "document"))
        for item in value
    )


def result_part(body: Json, path: Route, slot: Route, link: Any) -> Part:
    value = body.get(slot[-1])
    blocks = are_blocks(value) and "part_kind" not in body
    return Part("result", readable_text(value) if blocks else as_json_text(value), path, body, slot, str(link or ""))


def call_part(body: Json, path: Route, link: Any, inside: Route | None = None) -> Part:
    """`inside` leads to `body`, if its arguments may be shortened."""
    keys = [key for key in _CALL_FIELDS if body.get(key)]
    texts = list(filter(None, [*(as_json_text(body[key]) for key in keys), readable_text(body)]))
    part = Part("call", " ".join(texts), path, body, link=str(link or ""))
    is_name_and_arguments = len(keys) == len(texts) == 2 and keys[0].endswith("name")
    if inside is None or not is_name_and_arguments:
        return part
    return part._replace(slot=(*inside, keys[1]), is_object=not isinstance(body[keys[1]], str))


def _gemini_result(body: Json, path: Route, inside: Route) -> Part:
    response, link = body.get("response"), str(body.get("id") or "")
    if isinstance(response, dict) and len(response) == 1:
        for key in ("output", "result"):  # how Gemini's SDK wraps what a function returns
            if isinstance(response.get(key), str):
                return Part("result", response[key], path, body, (*inside, "response", key), link)
    slot = (*inside, "response") if response else ()
    return Part("result", as_json_text(response), path, body, slot, link, is_object=True)


def _untyped_part(block: Json, key: str, path: Route) -> Part:
    """Read a block that its field names, as one of _GEMINI_FIELDS."""
    kind, body, inside = _GEMINI_FIELDS[key], block[key], (*path, key)
    if kind == "text":
        if block.get("thought"):
            return Part("reasoning", readable_text(body), path, block)
        return Part("text", readable_text(body), path, block, inside if isinstance(body, str) else ())
    body = item_fields(body, f"a part's {key}")
    if kind == "other":  # a step that the server took within its reply
        return call_part(body, path, "")._replace(kind="other")
    return call_part(body, path, body.get("id"), inside) if kind == "call" else _gemini_result(body, path, inside)


def _tool_result(block: Json, kind: str, path: Route, inside: Route, link: Any) -> Part | None:
    if kind in _RESULT_TYPES:
        return result_part(block, path, (*inside, "content" if path else "output"), link)
    if kind == "retry-prompt" and block.get("tool_name"):
        return result_part(block, path, (*inside, "content"), link)._replace(slot=())
    if "tool_use_id" in block or kind.endswith(("_output", "tool_result", "-return", "approval_response")):
        if kind == "local_shell_call_output":
            link = link or block.get("id")
        return Part("result", readable_text([block, block.get("result")]), path, block, link=str(link or ""))
    return None


def _tool_call(block: Json, kind: str, path: Route, inside: Route, link: Any) -> Part | None:
    if kind.endswith(("tool_use", "approval_request")) or (kind.endswith("tool_call") and not link):
        return call_part(block, path, block.get("id"), inside if kind in ("tool_use", "tool_call") else None)
    if kind.endswith(("tool-call", "toolUse", "tool_call")) or block.get("call_id"):
        return call_part(block, path, link, inside)
    return None


def _other_part(block: Json, kind: str, path: Route, inside: Route) -> Part:
    if kind in _REASONING_TYPES:
        return Part("reasoning", readable_text([block, block.get("reasoning")]), path, block)
    if kind == "retry-prompt":
        return Part("other", as_json_text(block.get("content")), path, block)
    if kind == "compaction" and path and block.get("content"):  # without content it has failed, and does nothing
        return Part("instruction", readable_text(block), path, block)
    source = block.get("source")
    if kind == "document" and isinstance(source, dict) and source.get("type") == "text":
        return Part("other", readable_text(source), path, block, (*inside, "source", "data"))
    return call_part(block, path, "")._replace(kind="other")


def read_block(block: Json | str, path: Route) -> Part:
    """`path` leads to the block within its message, and is () for an item."""
    if isinstance(block, str):
        return Part("text", block, path, {}, path)
    kind, inside = block_type(block), path
    is_untyped = block.keys().isdisjoint(("type", "block_type", "part_kind"))
    if is_untyped and kind in _GEMINI_FIELDS:
        return _untyped_part(block, kind, path)
    if kind in TEXT_BLOCK_TYPES:
        key = "text" if "text" in block else "content"
        slot = (*path, key) if isinstance(block.get(key), str) else ()
        return Part("text", readable_text(block.get(key)), path, block, slot)
    fields = block
    if is_untyped and isinstance(block.get(kind), dict):
        fields, inside = block[kind], (*path, kind)
    link = next((fields[key] for key in _LINK_FIELDS if fields.get(key)), "")
    tool_part = _tool_result(fields, kind, path, inside, link) or _tool_call(fields, kind, path, inside, link)
    return tool_part or _other_part(fields, kind, path, inside)
