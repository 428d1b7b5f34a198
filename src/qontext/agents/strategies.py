"""A *strategy* is a way to shorten an agent's transcript. These are the simple ones."""

from __future__ import annotations

from typing import Any, Callable, Iterable, NamedTuple, Sequence

from qontext.agents.results import has_failed
from qontext.base.checks import check_callable, check_count
from qontext.messages.groups import Group, call_answers, is_reasoning_item, kept_groups, recent_groups, without_parts
from qontext.messages.objects import ORIGIN
from qontext.messages.parts import MESSAGE_ROLES, Json, Message, Part, message_size
from qontext.messages.shapes import read_message
from qontext.messages.writing import edited


class CompactionReport(NamedTuple):
    """What was done to a transcript. Sizes count the text that a model reads, by `measure`."""

    before: int
    after: int
    saved: int
    ratio: float  # after / before
    messages_before: int
    messages_after: int
    triggered: bool = True
    budget: int | None = None
    utilisation: float | None = None  # after / budget
    dropped_for_budget: int = 0  # messages that were relevant enough to stay, but did not fit
    error: Exception | None = None  # what a summariser raised


class Compacted(NamedTuple):
    """The messages and tool schemas to send, and a report."""

    messages: list[Any]
    tools: list[Json]
    report: CompactionReport


def compaction_report(
    before: Sequence[Message], after: Sequence[Message], measure: Callable[[str], int]
) -> CompactionReport:
    old, new = message_size(before, measure), message_size(after, measure)
    return CompactionReport(old, new, old - new, new / old if old else 1.0, len(before), len(after))


class Job(NamedTuple):
    """What a strategy is told of the compaction that it runs in."""

    before: list[Message]  # the transcript as it was given
    measure: Callable[[str], int]
    summary: str  # what the strategy's summariser made of its `older` groups


class Strategy(NamedTuple):
    """A `summariser` may be async, so it is called on the `older` groups before `apply`, which never waits."""

    apply: Callable[[list[Group], Job], list[Group]]
    summariser: Callable[[list[Any]], Any] | None = None
    older: Callable[[list[Group]], list[Group]] = list


def unlinked(message: Message) -> Message:
    """The Responses API refuses an item whose id it knows to have come with reasoning that is now missing."""
    if message.role != "assistant" or "id" not in message.raw or ORIGIN in message.raw:
        return message
    raw = {key: value for key, value in message.raw.items() if key not in ("id", "status")}
    if "role" in raw:
        raw["content"] = message.said() or message.said("other")
    return read_message(raw, at=message.at)


def unreasoned(group: Group) -> Group:
    """The group without its reasoning, if it can do without."""
    messages = group.messages
    if group.live or not any(message.has("reasoning") for message in messages):
        return group
    if any(map(is_reasoning_item, messages)):
        loose = (None, "message", "reasoning", "function_call", "custom_tool_call")
        if any(message.role == "assistant" and message.raw.get("type") not in loose for message in messages):
            return group  # a hosted tool's call cannot go without its id, so not without its reasoning
        messages = [unlinked(message) for message in messages]
    return group._replace(messages=edited(messages, lambda part: None if part.kind == "reasoning" else part.text))


def drop_reasoning() -> Strategy:
    """A strategy: remove the model's reasoning from finished turns."""
    return Strategy(lambda groups, _: [unreasoned(group) for group in groups])


def drop_failed_results(failed: Callable[[str], bool] | None = None) -> Strategy:
    """A strategy: remove failed tool results with their calls. `failed(text)` replaces the built-in test."""
    check_callable("failed", bool if failed is None else failed)

    def is_failure(result: Part) -> bool:
        return result.kind == "result" and (failed(result.text) if failed else has_failed(result))

    def without_failures(group: Group) -> Group:
        if group.fixed or group.ties:
            return group
        pairs = [(call, result) for _, call, _, result in call_answers(group.messages)]
        failed_calls = {id(call) for call, result in pairs if is_failure(result)}
        unwanted = [part for call, result in pairs if id(call) in failed_calls for part in (call, result)]
        return group._replace(messages=without_parts(group.messages, unwanted)) if unwanted else group

    return Strategy(lambda groups, _: [without_failures(group) for group in groups])


def keep_recent(count: int = 6, preserve_roles: Iterable[str] = ()) -> Strategy:
    """A strategy: keep the last `count` messages, any with one of `preserve_roles`, and an earlier summary."""
    check_count("count", count, 0)
    roles = {"summary"}
    for role in [preserve_roles] if isinstance(preserve_roles, str) else preserve_roles:
        if role not in MESSAGE_ROLES:
            raise ValueError(f"preserve_roles has {role!r}; expected any of {', '.join(MESSAGE_ROLES)}")
        roles.add(MESSAGE_ROLES[role])

    def apply(groups: list[Group], _: Job) -> list[Group]:
        start = recent_groups(groups, count)
        return kept_groups(groups, lambda index, group: index >= start or any(m.role in roles for m in group.messages))

    return Strategy(apply)
