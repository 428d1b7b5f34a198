"""Turns the objects of SDKs and frameworks into dicts, and back. A *snapshot* is our own copy of a message."""

from __future__ import annotations

import copy
from typing import Any

from qontext.messages.parts import Json

# The key under which a snapshot holds the framework's object that it was made of, or else the *envelope*: the dict in
# which LangChain had wrapped it, with None in its place.
ORIGIN = "__origin__"
_DEEPEST = 200  # levels of nesting in a message
BLOCK_LISTS = ("content", "blocks", "parts")


def check_list(values: Any, name: str) -> list[Any]:
    if not isinstance(values, (list, tuple)):
        raise TypeError(f"{name} must be a list, not {type(values).__name__}")
    return list(values)


def item_fields(item: Any, name: str) -> Json:
    """Return the fields of a dict or of an object, as its SDK would send them or as its framework holds them."""
    if isinstance(item, dict):
        return item
    if hasattr(item, "to_input_item"):
        return item_fields(item.to_input_item(), name)
    if hasattr(item, "__dataclass_fields__") and not isinstance(item, type):
        return {**{key: getattr(item, key, None) for key in item.__dataclass_fields__}, ORIGIN: item}
    if not hasattr(item, "model_dump") or isinstance(item, type):
        raise TypeError(f"{name} must be a dict or an SDK's or framework's object, not {type(item).__name__}")
    if hasattr(item, "additional_kwargs") or hasattr(item, "block_type"):
        return {**vars(item), ORIGIN: item}
    hidden = getattr(item, "__api_exclude__", None)
    fields: Json = item.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude=hidden)
    if "stop_reason" in fields:  # Anthropic's whole response, of which the API takes back only the message
        return {"role": fields.get("role"), "content": [item_fields(block, name) for block in item.content]}
    if "parts" in fields and getattr(item, "role", None):  # that of Gemini's ModelContent is a default, and so unset
        return {"role": item.role, **fields}
    return fields


def envelope_key(fields: Json) -> str:
    """The key under which `messages_to_dict` or `dumpd` has put a message, or ""."""
    if fields.keys() == {"type", "data"}:
        return "data"
    return "kwargs" if "lc" in fields and "kwargs" in fields else ""


def snapshot(item: Any, name: str) -> Json:
    """Return a copy of a message as a dict, with its blocks and calls as dicts too."""
    raw: Json = copied(item_fields(item, name), name)
    if (key := envelope_key(raw)) and isinstance(raw[key], dict):
        raw = {**raw[key], ORIGIN: {**raw, key: None}}
    if "tool_call_id" in raw and isinstance(raw.get("content"), dict):
        return raw
    for key in (*BLOCK_LISTS, "tool_calls"):
        if raw.get(key) is not None and not isinstance(raw[key], str):
            raw[key] = [
                block if isinstance(block, (dict, str)) else copied(item_fields(block, f"{name}[{key!r}][{index}]"))
                for index, block in enumerate(check_list(raw[key], f"{name}[{key!r}]"))
            ]
    return raw


def copied(value: Any, name: str = "a value", depth: int = 0) -> Any:
    """Copy nested dicts and lists, so that nothing done to a result reaches the caller's own messages."""
    if depth > _DEEPEST:
        raise ValueError(f"{name} is nested more than {_DEEPEST} levels deep")
    if isinstance(value, dict):
        return {key: copied(item, name, depth + 1) for key, item in value.items()}
    return [copied(item, name, depth + 1) for item in value] if isinstance(value, list) else value


def restored_item(value: Any) -> Any:
    """Copy a snapshot, and make what was a framework's object one again."""
    if not isinstance(value, dict):
        return [restored_item(item) for item in value] if isinstance(value, list) else value
    fields = {key: restored_item(item) for key, item in value.items() if key != ORIGIN}
    if ORIGIN not in value:
        return fields
    if isinstance(value[ORIGIN], dict):
        return {**copied(value[ORIGIN]), envelope_key(value[ORIGIN]): fields}
    item = copy.copy(value[ORIGIN])
    for key, field in fields.items():
        object.__setattr__(item, key, field)
    return item
