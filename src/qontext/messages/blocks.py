"""Reads a *block* into a part. A block is an item of a message's content, or an item of OpenAI's Responses."""

from __future__ import annotations

from typing import Any, Mapping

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


def readable_text(value: Any) -> str:
    """Return the text that a model reads in a string, a block or a list of them."""
    if isinstance(value, (list, tuple)):
        return "\n".join(filter(None, map(readable_text, value)))
    if not isinstance(value, Mapping):
        return value if isinstance(value, str) else ""
    plain = value.get("data") if value.get("type") == "text" else as_json_text(value.get("json"))
    return readable_text([*(value[key] for key in _READABLE_FIELDS if key in value), plain])


def block_type(block: Mapping[str, Any]) -> str:
    """Bedrock's blocks have no type: their only key names it."""
    return str(block.get("type") or block.get("block_type") or block.get("part_kind") or next(iter(block), ""))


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
    plain = inside is not None and len(keys) == len(texts) == 2 and keys[0].endswith("name")
    return Part("call", " ".join(texts), path, body, (*(inside or ()), keys[1]) if plain else (), str(link or ""))


def read_block(block: Json | str, path: Route) -> Part:
    """Read a content block or a Responses item. Kinds are told by their ids, since providers keep adding types."""
    if isinstance(block, str):
        return Part("text", block, path, {}, path)
    kind, inside = block_type(block), path
    if len(block) == 1 and isinstance(block.get(kind), dict):
        block, inside = block[kind], (*path, kind)
    assert isinstance(block, dict)
    link = next((block[key] for key in _LINK_FIELDS if block.get(key)), "")
    if kind == "retry-prompt" and not block.get("tool_name"):
        return Part("other", as_json_text(block.get("content")), path, block)
    if kind in TEXT_BLOCK_TYPES:
        key = "text" if "text" in block else "content"
        return Part(
            "text", readable_text(block.get(key)), path, block, (*inside, key) * isinstance(block.get(key), str)
        )
    if kind in _RESULT_TYPES or kind == "retry-prompt":
        part = result_part(block, path, (*inside, "content" if path else "output"), link)
        return part if kind != "retry-prompt" else part._replace(slot=())
    if "tool_use_id" in block or kind.endswith(("_output", "-return", "approval_response")):
        link = link or (block.get("id") if kind == "local_shell_call_output" else "")
        return Part("result", readable_text([block, block.get("result")]), path, block, link=str(link or ""))
    if kind.endswith(("tool_use", "approval_request")) or (kind == "tool_call" and not link):
        return call_part(block, path, block.get("id"), inside if kind in ("tool_use", "tool_call") else None)
    if kind.endswith(("tool-call", "toolUse", "tool_call")) or block.get("call_id"):
        return call_part(block, path, link, inside)
    if kind in _REASONING_TYPES:
        return Part("reasoning", readable_text([block, block.get("reasoning")]), path, block)
    if kind == "document" and isinstance(block.get("source"), dict) and block["source"].get("type") == "text":
        return Part("other", readable_text(block["source"]), path, block, (*inside, "source", "data"))
    return call_part(block, path, "")._replace(kind="other")
