"""Makes and changes messages in the caller's own shape."""

from __future__ import annotations

import sys
from typing import Any, Callable, Iterable

from qontext.messages.blocks import TEXT_BLOCK_TYPES, are_blocks, block_type, readable_text
from qontext.messages.objects import ORIGIN, envelope_key
from qontext.messages.parts import Json, Message, Part, Route, parsed_json
from qontext.messages.shapes import read_message

_SIGNATURE_FIELDS = ("thoughtSignature", "thought_signature")


def _pydantic_ai_message(origin: Any, asks: bool, text: str) -> Any:
    if origin is None:
        part = {"part_kind": "user-prompt" if asks else "text", "content": text}
        return {"kind": "request" if asks else "response", "parts": [part]}
    made = sys.modules["pydantic_ai.messages"]
    return made.ModelRequest([made.UserPromptPart(text)]) if asks else made.ModelResponse([made.TextPart(text)])


def _langchain_message(origin: Any, asks: bool, text: str) -> Any:
    kind, class_name = ("human", "HumanMessage") if asks else ("ai", "AIMessage")
    fields = {"type": kind, "content": text}
    if origin is None:
        return fields
    if not isinstance(origin, dict):
        return getattr(sys.modules["langchain_core.messages"], class_name)(text)
    if envelope_key(origin) == "data":
        return {"type": kind, "data": fields}
    return {"lc": 1, "type": "constructor", "id": ["langchain", "schema", "messages", class_name], "kwargs": fields}


def is_gemini_shape(raw: Json) -> bool:
    parts = raw.get("parts")
    return "kind" not in raw and isinstance(parts, list) and not any(isinstance(p, dict) and "type" in p for p in parts)


def shaped_like(sample: Json, role: str, text: str) -> Any:
    """Return a new message in the shape, and of the classes, that the user's message `sample` has."""
    origin, asks = sample.get(ORIGIN), role == "user"
    if "kind" in sample and "parts" in sample:
        return _pydantic_ai_message(origin, asks, text)
    if is_gemini_shape(sample):
        return {"role": "user" if asks else "model", "parts": [{"text": text}]}
    if "role" not in sample or isinstance(origin, dict):
        return _langchain_message(origin, asks, text)
    if origin is not None:
        return type(origin)(role=role, content=text)
    if "blocks" in sample:  # LlamaIndex
        return {"role": role, "blocks": [{"block_type": "text", "text": text}]}
    content = sample.get("content")
    if isinstance(content, list) and any(isinstance(block, dict) and "type" not in block for block in content):
        return {"role": role, "content": [{"text": text}]}  # Bedrock
    if content is None and "parts" in sample:
        return {"role": role, "parts": [{"type": "text", "text": text}]}
    return {"role": role, "content": text}


def _without(value: Any, route: Route) -> Any:
    """Return `value` without what lies at `route`, or None if that is all of it."""
    if not route:
        return None
    step, rest = route[0], _without(value[route[0]], route[1:])
    if isinstance(value, list):
        return [*value[:step], *([] if len(route) == 1 else [rest]), *value[step + 1 :]]
    if rest or ORIGIN in value:  # an object keeps its fields, and a dict no empty list
        return {**value, step: rest}
    return {**value, step: None} if step == "content" else {key: item for key, item in value.items() if key != step}


def _with_text(value: Any, route: Route, text: Any) -> Any:
    """Return `value` with other text at `route`. Images beside the old text stay."""
    if not route:
        if not are_blocks(value):
            return text
        plain = (block for block in value if block_type(block) in TEXT_BLOCK_TYPES)
        first = next(plain, {"type": "text"} if any("type" in block for block in value) else {})
        return [{**first, "text": text}, *(block for block in value if not readable_text(block))]
    step = route[0]
    if isinstance(value, list):
        return [*value[:step], _with_text(value[step], route[1:], text), *value[step + 1 :]]
    is_data = len(route) == 1 and "part_kind" in value  # what a Pydantic AI tool returned only looks like blocks
    return {**value, step: text if is_data else _with_text(value[step], route[1:], text)}


def _with_part_text(raw: Json, part: Part, text: str) -> Any:
    text = text[len(part.text) - len(part.cuttable) :]
    if not part.is_object:
        return _with_text(raw, part.slot, text)
    parsed = parsed_json(text)
    return _with_text(raw, part.slot, {"output": text} if parsed is None else parsed)


def _with_signature(message: Message, old: Message) -> Message:
    """Gemini signs a step on its first call only, and refuses a step without. If that call has gone, sign the next."""
    first, old_first = (next((part for part in each.parts if part.kind == "call"), None) for each in (message, old))
    if first and old_first and first.path[0] == "parts":
        block, old_block = message.raw["parts"][first.path[1]], old.raw["parts"][old_first.path[1]]
        if not any(map(block.get, _SIGNATURE_FIELDS)):
            block.update({key: old_block[key] for key in _SIGNATURE_FIELDS if old_block.get(key)})
    return message


def _edited_message(message: Message, edit: Callable[[Part], str | None]) -> Message | None:
    raw = message.raw
    for part in reversed(message.parts):  # from the end, so that a removal moves no block that is still to come
        text = edit(part)
        if raw is not None and text != part.text:
            raw = _without(raw, part.path) if text is None else _with_part_text(raw, part, text)
    if raw is message.raw:
        return message
    if raw is None or ("parts" in message.raw and "parts" not in raw):
        return None
    changed = read_message(raw, at=message.at)
    says_something = any(
        part.kind != "reasoning" and (part.kind != "text" or part.text.strip()) for part in changed.parts
    )
    return _with_signature(changed, message) if says_something else None


def edited(messages: Iterable[Message], edit: Callable[[Part], str | None]) -> list[Message]:
    """Give each part the text that `edit` returns, or remove it on None; then remove what is left saying nothing."""
    results = (_edited_message(message, edit) for message in messages)
    return [message for message in results if message is not None]
