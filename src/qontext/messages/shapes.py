"""Reads a message, whatever its *shape*: the way in which one provider or framework lays messages out."""

from __future__ import annotations

from typing import Any, Iterator

from qontext.messages.blocks import block_type, call_part, read_block, readable_text, result_part
from qontext.messages.objects import BLOCK_LISTS, check_list, item_fields, snapshot
from qontext.messages.parts import MARKERS, MESSAGE_ROLES, NOTED, OMITTED, Json, Message, Part, defused

_FRAMEWORK_ROLES = {
    "human": "user", "request": "user", "ai": "assistant", "response": "assistant", "chatbot": "assistant",
    "model": "assistant", "aimessagechunk": "assistant",
}  # fmt: skip
_REASONING_FIELDS = ("reasoning", "reasoning_content", "reasoning_details", "thinking", "thinking_blocks")


def marked_message(marker: str, text: str) -> Message:
    # Remembered text must not gain a system message's authority, and a plain user message is valid in every shape.
    return read_message({"role": "user", "content": f"{MARKERS[marker]}{defused(text)}\n</{marker}>"})


def role_of(raw: Json, name: str) -> str | None:
    """Return who speaks, or None for a Responses item, which need not have a speaker."""
    label = raw.get("role", raw.get("kind" if "parts" in raw else "type"))
    label = str(getattr(label, "value", label)).lower()
    role = MESSAGE_ROLES.get(label) or _FRAMEWORK_ROLES.get(label)
    if not role and "role" in raw:
        raise ValueError(f"{name} has the role {raw['role']!r}; expected one of {', '.join(MESSAGE_ROLES)}")
    if not role and "type" not in raw and set(raw) != {"id"}:
        raise ValueError(f"{name} has neither a 'role' nor a 'type'")
    return role


def _calls_beside(raw: Json, name: str) -> Iterator[Part]:
    """Yield the calls that a message lists beside its content."""
    extra = raw.get("additional_kwargs") or {}
    for holder, route in ((raw, ()), (extra, ("additional_kwargs",))):
        for key in ("tool_calls", "invalid_tool_calls"):
            for index, item in enumerate(holder.get(key) or ()):
                call = item_fields(item, f"{name}[{key!r}][{index}]")
                inner = [word for word in ("function", "custom") if call.get(word)][:1]
                body = item_fields(call[inner[0]] if inner else call, f"a call in {name}")
                part = call_part(body, (*route, key, index), call.get("id"), None if route else (key, index, *inner))
                yield part._replace(body={**body, "async": True}) if call.get("async") else part
    if raw.get("function_call"):
        yield call_part(item_fields(raw["function_call"], f"{name}['function_call']"), ("function_call",), "")


def read_message(item: Any, name: str = "message", at: int = -1) -> Message:
    raw = snapshot(item, name)
    role = role_of(raw, name)
    if role is None:
        part = read_block(raw, ())
        if part.kind not in ("other", "text") or str(raw.get("type")).endswith("_call"):
            return Message(raw, "tool" if part.kind == "result" else "assistant", [part], at)
        if not raw.keys().isdisjoint((*BLOCK_LISTS, "text", "message", "data", "kwargs")):
            raise ValueError(f"{name} has no 'role', and its type {raw['type']!r} names no speaker")
        return Message(raw, "system", [part], at)  # a setting, a reference or a provider's own compaction
    key = next((key for key in BLOCK_LISTS if raw.get(key) is not None), "content")
    content, parts = raw.get(key), list(_calls_beside(raw, name))
    if role == "tool":
        link = raw.get("tool_call_id") or (raw.get("additional_kwargs") or {}).get("tool_call_id")
        parts = [result_part(raw, (), (key,), link)]
    elif isinstance(content, str):
        parts.insert(0, Part("text", content, (key,), raw, (key,)))
    else:
        parts[:0] = [read_block(block, (key, index)) for index, block in enumerate(content or ())]
    parts[:0] = [Part("reasoning", readable_text(raw[key]), (key,), raw) for key in _REASONING_FIELDS if raw.get(key)]
    if role != "system" and content is None and not any(part.kind == "call" or part.text for part in parts):
        if stray := [key for key in ("text", "message", "body", "value", "data", "output") if raw.get(key)]:
            raise ValueError(f"{name} has no 'content': its text cannot be in {stray[0]!r}")
        if role == "user" and "content" not in raw:
            raise ValueError(f"{name} has no 'content'")
    # LangChain and LlamaIndex may hold a call twice, as a block and in a list. The model reads it once.
    first = {part.link: part for part in reversed(parts) if part.kind == "call" and part.link}
    twice = {part.link for part in parts if part.kind == "call" and first.get(part.link, part) is not part}
    parts = [
        p._replace(text=p.text * (first[p.link] is p), slot=()) if p.link in twice and p.kind == "call" else p
        for p in parts
    ]
    if raw.get("kind") == "request":  # Pydantic AI sends instructions and settings along with the user's words
        parts = [p._replace(kind="instruction") if _instructs(p) else p for p in parts]
    return Message(raw, _true_role(role, parts), parts, at)


def _instructs(part: Part) -> bool:
    return part.kind == "other" and not block_type(part.body).startswith(("retry", "speech"))


def _true_role(role: str, parts: list[Part]) -> str:
    kinds, text = {part.kind for part in parts}, parts[0].text if len(parts) == 1 else ""
    if kinds == {"instruction"} or any(p.kind == "other" and block_type(p.body) == "compaction" for p in parts):
        return "system"
    if role in ("user", "assistant") and text in (NOTED, OMITTED) and kinds == {"text"}:
        return "filler"
    if role == "user" and "result" in kinds:
        return "tool"
    marks = (mark for mark, head in MARKERS.items() if text.startswith(head) and text.endswith(f"\n</{mark}>"))
    return next(marks, role) if role == "user" else role


def read_messages(messages: Any, name: str = "messages") -> list[Message]:
    return [read_message(item, f"{name}[{at}]", at) for at, item in enumerate(check_list(messages, name))]
