"""Reads a message, whatever its *shape*: the way in which one provider or framework lays messages out."""

from __future__ import annotations

from typing import Any, Iterator

from qontext.messages.blocks import block_type, call_part, read_block, readable_text, result_part
from qontext.messages.objects import BLOCK_LISTS, ORIGIN, check_list, item_fields, snapshot
from qontext.messages.parts import MARKERS, MESSAGE_ROLES, NOTED, OMITTED, Json, Message, Part, Route, defused

_FRAMEWORK_ROLES = {
    "human": "user", "request": "user", "ai": "assistant", "response": "assistant", "chatbot": "assistant",
    "model": "assistant",
}  # fmt: skip
_REASONING_FIELDS = ("reasoning", "reasoning_content", "reasoning_details", "thinking", "thinking_blocks")
# The items of Responses that have text or content, and yet no role.
_ITEM_ROLES = {"configuration_update": "system", "agent_message": "assistant"}
_STRAY_TEXT_FIELDS = ("text", "message", "body", "value", "data", "output")


def marked_message(marker: str, text: str) -> Message:
    # Remembered text must not gain a system message's authority, and a plain user message is valid in every shape.
    return read_message({"role": "user", "content": f"{MARKERS[marker]}{defused(text)}\n</{marker}>"})


def _role_label(raw: Json) -> str:
    if "parts" in raw:  # Pydantic AI's has a kind, and Gemini's role is optional
        return str(raw.get("role") or raw.get("kind") or "user").lower()
    label = raw.get("role", raw.get("type"))
    if label is None and isinstance(envelope := raw.get(ORIGIN), dict):
        label = envelope["id"][-1] if isinstance(envelope.get("id"), list) and envelope["id"] else envelope.get("type")
    # LangChain may name the class, as in "HumanMessageChunk".
    return str(getattr(label, "value", label)).partition("Message")[0].lower()


def role_of(raw: Json, name: str) -> str | None:
    """Return who speaks, or None for a Responses item, which need not have a speaker."""
    label = _role_label(raw)
    role = MESSAGE_ROLES.get(label) or _FRAMEWORK_ROLES.get(label)
    if not role and "role" in raw:
        raise ValueError(f"{name} has the role {raw['role']!r}; expected one of {', '.join(MESSAGE_ROLES)}")
    if not role and "type" not in raw and set(raw) != {"id"}:
        raise ValueError(f"{name} has neither a 'role' nor a 'type'")
    return role


def _listed_call(item: Any, path: Route, name: str) -> Part:
    call = item_fields(item, f"{name}[{path[-2]!r}][{path[-1]}]")
    inner = next((key for key in ("function", "custom") if call.get(key)), None)
    body = item_fields(call[inner], f"a call in {name}") if inner else call
    inside = (*path, inner) if inner else path
    part = call_part(body, path, call.get("id"), None if path[0] == "additional_kwargs" else inside)
    return part._replace(body={**body, "async": True}) if call.get("async") else part


def _calls_beside(raw: Json, name: str) -> Iterator[Part]:
    """Yield the calls that a message lists beside its content."""
    for holder, route in ((raw, ()), (raw.get("additional_kwargs") or {}, ("additional_kwargs",))):
        for key in ("tool_calls", "invalid_tool_calls"):
            for index, item in enumerate(holder.get(key) or ()):
                yield _listed_call(item, (*route, key, index), name)
    if raw.get("function_call"):
        yield call_part(item_fields(raw["function_call"], f"{name}['function_call']"), ("function_call",), "")


def _read_item(raw: Json, name: str, at: int) -> Message:
    """Read an item of Responses that is no message."""
    part, kind = read_block(raw, ()), str(raw.get("type"))
    if kind in _ITEM_ROLES:
        return Message(raw, _ITEM_ROLES[kind], [part], at)
    if part.kind not in ("other", "text") or kind.endswith("_call"):
        return Message(raw, "tool" if part.kind == "result" else "assistant", [part], at)
    if not raw.keys().isdisjoint((*BLOCK_LISTS, "text", "message", "data", "kwargs")):
        raise ValueError(f"{name} has no 'role', and its type {kind!r} names no speaker")
    return Message(raw, "system", [part], at)  # a setting, a reference or a provider's own compaction


def _content_parts(raw: Json, role: str, key: str) -> list[Part]:
    content = raw.get(key)
    if role == "tool" and key != "parts":  # under Gemini's "parts", each result is a block
        link = raw.get("tool_call_id") or (raw.get("additional_kwargs") or {}).get("tool_call_id")
        return [result_part(raw, (), (key,), link)]
    if isinstance(content, str):
        return [Part("text", content, (key,), raw, (key,))]
    return [read_block(block, (key, index)) for index, block in enumerate(content or ())]


def _check_contentless(raw: Json, role: str, name: str) -> None:
    """A message may be empty, but text in a field that no provider reads is a mistake."""
    if stray := next((key for key in _STRAY_TEXT_FIELDS if raw.get(key)), None):
        raise ValueError(f"{name} has no 'content': its text cannot be in {stray!r}")
    if role == "user" and raw.keys().isdisjoint((*BLOCK_LISTS, "images")):
        raise ValueError(f"{name} has no 'content'")


def _calls_once(parts: list[Part]) -> list[Part]:
    """LangChain and LlamaIndex may hold a call twice, as a block and in a list. The model reads it once."""
    places: dict[str, list[int]] = {}
    for index, part in enumerate(parts):
        if part.kind == "call" and part.link:
            places.setdefault(part.link, []).append(index)
    for first, *repeats in places.values():
        for index in repeats:
            parts[first] = parts[first]._replace(slot=())  # shortening one would set the two at odds
            parts[index] = parts[index]._replace(text="", slot=())
    return parts


def read_message(item: Any, name: str = "message", at: int = -1) -> Message:
    raw = snapshot(item, name)
    role = role_of(raw, name)
    if role is None:
        return _read_item(raw, name, at)
    key = next((key for key in BLOCK_LISTS if raw.get(key) is not None), "content")
    parts = [
        Part("reasoning", readable_text(raw[field]), (field,), raw) for field in _REASONING_FIELDS if raw.get(field)
    ]
    parts += _content_parts(raw, role, key)
    parts += _calls_beside(raw, name)
    if role != "system" and raw.get(key) is None and not any(part.kind == "call" or part.text for part in parts):
        _check_contentless(raw, role, name)
    if raw.get("kind") == "request":  # Pydantic AI sends instructions and settings along with the user's words
        parts = [part._replace(kind="instruction") if _instructs(part) else part for part in parts]
    return Message(raw, _true_role(role, parts), _calls_once(parts), at)


def _instructs(part: Part) -> bool:
    return part.kind == "other" and not block_type(part.body).startswith(("retry", "speech"))


def _true_role(role: str, parts: list[Part]) -> str:
    """What a message is to us, whichever role it is sent under."""
    kinds = {part.kind for part in parts}
    if kinds == {"instruction"}:
        return "system"
    if role == "user" and "result" in kinds:
        return "tool"
    text = parts[0].text if len(parts) == 1 else ""
    if role in ("user", "assistant") and text in (NOTED, OMITTED) and kinds == {"text"}:
        return "filler"
    for marker, head in MARKERS.items():
        if role == "user" and text.startswith(head) and text.endswith(f"\n</{marker}>"):
            return marker
    return role


def read_messages(messages: Any, name: str = "messages") -> list[Message]:
    return [read_message(item, f"{name}[{at}]", at) for at, item in enumerate(check_list(messages, name))]
