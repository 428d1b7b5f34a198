"""Makes and changes messages in the caller's own shape."""

from __future__ import annotations

import json
import sys
from typing import Any, Callable, Iterable

from qontext.messages.blocks import TEXT_BLOCK_TYPES, are_blocks, block_type, readable_text
from qontext.messages.objects import BLOCK_LISTS, ORIGIN
from qontext.messages.parts import Json, Message, Part, Route
from qontext.messages.shapes import read_message


def shaped_like(sample: Json, role: str, text: str) -> Any:
    """Return a new message in the shape, and of the classes, that the user's message `sample` has."""
    origin, asks = sample.get(ORIGIN), role == "user"
    if "kind" in sample and "parts" in sample:
        if origin is None:
            part = {"part_kind": "user-prompt" if asks else "text", "content": text}
            return {"kind": "request" if asks else "response", "parts": [part]}
        made = sys.modules["pydantic_ai.messages"]
        return made.ModelRequest([made.UserPromptPart(text)]) if asks else made.ModelResponse([made.TextPart(text)])
    if origin is not None:
        if "role" in sample:
            return type(origin)(role=role, content=text)
        return getattr(sys.modules["langchain_core.messages"], "HumanMessage" if asks else "AIMessage")(text)
    if "role" not in sample:
        return {"type": "human" if asks else "ai", "content": text}
    if "blocks" in sample:
        return {"role": role, "blocks": [{"block_type": "text", "text": text}]}
    for key in BLOCK_LISTS:
        if isinstance(sample.get(key), list) and any(isinstance(b, dict) and "type" not in b for b in sample[key]):
            return {"role": "model" if key == "parts" and not asks else role, key: [{"text": text}]}
    return {"role": role, "content": text}


def _put_text(value: Any, route: Route, text: Any) -> Any:
    """Return `value` with other text at `route`, or without what lies there. Images beside the old text stay."""
    if route and isinstance(value, list):
        gone = text is None and len(route) == 1
        return [
            *value[: route[0]],
            *([] if gone else [_put_text(value[route[0]], route[1:], text)]),
            *value[route[0] + 1 :],
        ]
    if route:
        data = len(route) == 1 and "part_kind" in value  # what a Pydantic AI tool returned only looks like blocks
        new = text if data else _put_text(value[route[0]], route[1:], text)
        if new or text is not None or ORIGIN in value:  # an object keeps its fields, and a dict no empty list
            return {**value, route[0]: new}
        rest = {key: item for key, item in value.items() if key != route[0]}
        return {**rest, "content": None} if route[0] == "content" else rest
    if text is None or not are_blocks(value):
        return text
    plain = (block for block in value if block_type(block) in TEXT_BLOCK_TYPES)
    first = next(plain, {"type": "text"} if any("type" in block for block in value) else {})
    return [{**first, "text": text}, *(block for block in value if not readable_text(block))]


def edited(messages: Iterable[Message], edit: Callable[[Part], str | None]) -> list[Message]:
    """Give each part the text that `edit` returns, or remove it on None; then remove what is left saying nothing."""
    result = []
    for message in messages:
        raw: Json | None = message.raw
        for part in reversed(message.parts):  # from the end, so that a removal moves no block that is still to come
            text = edit(part)
            if raw is not None and text is None:
                raw = _put_text(raw, part.path, None)
            elif raw is not None and text is not None and text != part.text:
                text = text[len(part.text) - len(part.cuttable) :]
                spelled = part.kind != "call" or isinstance(part.body[part.slot[-1]], str)
                raw = _put_text(raw, part.slot, text if spelled else json.loads(text))
        if raw is message.raw:
            result.append(message)
        elif raw is not None:
            message = read_message(raw, at=message.at)
            if any(part.kind != "reasoning" and (part.kind != "text" or part.text.strip()) for part in message.parts):
                result.append(message)
    return result
