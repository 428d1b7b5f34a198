"""A *group* is the messages that stay or go together. This module also makes a selection of groups fit to send."""

from __future__ import annotations

import itertools
from typing import Any, Callable, Iterable, Iterator, NamedTuple, Sequence

from qontext.messages.objects import restored_item
from qontext.messages.parts import MARKERS, NOTED, OMITTED, Message, Part
from qontext.messages.shapes import read_message, role_of
from qontext.messages.writing import edited, is_gemini_shape, shaped_like

ASIDE_ROLES = ("system", "filler", *MARKERS)  # roles that are no part of the exchange


class Group(NamedTuple):
    """Messages that stay or go together: a call with its results and the reasoning that led to it."""

    messages: list[Message]
    fixed: bool = False  # it always stays
    live: bool = False  # it belongs to the turn in progress, so not even its reasoning may go
    ties: frozenset[int] = frozenset()  # shared with the groups, in other turns, of the same call's results

    @property
    def role(self) -> str:
        return self.messages[0].role


def is_reasoning_item(message: Message) -> bool:
    return message.raw.get("type") == "reasoning"


def without_parts(messages: Sequence[Message], unwanted: Iterable[Part]) -> list[Message]:
    """Remove calls and results, and the Responses reasoning that then leads to nothing, which the API refuses."""
    gone = {id(part) for part in unwanted}
    result: list[Message] = []
    for message in reversed(edited(messages, lambda part: None if id(part) in gone else part.text)):
        if not is_reasoning_item(message) or (result and result[-1].role == "assistant"):
            result.append(message)
    return result[::-1]


def call_answers(messages: Sequence[Message]) -> Iterator[tuple[int, Part, int, Part]]:
    """Yield each call with each of its results, and the places of both. Without ids they pair by name and order."""
    calls: dict[str, tuple[int, list[Part]]] = {}  # by link: the place of the latest message that has such calls
    waiting: list[Part] = []  # the calls at `latest`, less those that were paired without an id
    latest = -1
    for index, message in enumerate(messages):
        for part in message.parts:
            link = part.link or str(part.body.get("approval_request_id") or "")
            if part.kind == "call":
                if latest != index:
                    waiting, latest = [], index
                waiting.append(part)
                if link not in calls or calls[link][0] != index:
                    calls[link] = (index, [])
                calls[link][1].append(part)
            elif link and link in calls:
                place, linked = calls[link]
                yield from ((place, call, index, part) for call in linked)
            elif part.kind == "result" and waiting and not (link and waiting[0].link):
                yield latest, waiting.pop(_place_by_name(waiting, part.tool)), index, part


def _place_by_name(calls: list[Part], tool: str) -> int:
    return next((place for place, call in enumerate(calls) if tool and call.tool == tool), 0)


class _Pairing:
    """How the calls of a list of messages relate to their results. Parts are known by `id`, and messages by place."""

    def __init__(self, messages: Sequence[Message]) -> None:
        self.turns = list(itertools.accumulate(message.role == "user" for message in messages))  # of each message
        self.unpaired: set[int] = set()  # calls without a result, and results without a call
        self.running: dict[int, int] = {}  # each call whose final result is still to come, with its place
        self.reach: dict[int, int] = {}  # a result's place -> that of the first call that it answers at once
        self.ties: dict[int, set[int]] = {}  # a place -> the calls by which it is tied to another turn
        for index, message in enumerate(messages):
            for part in message.parts:
                self._note(part, message, index)
        for answer in call_answers(messages):
            self._pair(*answer)

    def _note(self, part: Part, message: Message, index: int) -> None:
        # A hosted tool's result is an item with no id, and no call in the list.
        needs_call = part.kind == "result" and (part.link or part.path or "role" in message.raw)
        if part.kind == "call" and part.runs_on:
            self.running[id(part)] = index
        elif part.kind == "call" or needs_call:
            self.unpaired.add(id(part))

    def _pair(self, called: int, call: Part, index: int, result: Part) -> None:
        self.unpaired -= {id(call), id(result)}
        if self.running.pop(id(call), None) is not None or self.turns[called] != self.turns[index]:
            for place in (called, index):
                self.ties.setdefault(place, set()).add(id(call))
        else:
            self.reach[index] = min(called, self.reach.get(index, called))
        if result.runs_on:
            self.running[id(call)] = called


def _group_spans(messages: Sequence[Message], reach: dict[int, int]) -> list[range]:
    starts: list[int] = []
    reasoned = False
    for index, message in enumerate(messages):
        # One Responses reply is several items, and its reasoning is refused without those that came with it.
        reasoned = message.role == "assistant" and reasoned
        if not reasoned:
            starts.append(index)
        reasoned = reasoned or is_reasoning_item(message)
        while starts[-1] > reach.get(index, index):
            starts.pop()
    return [range(start, end) for start, end in zip(starts, [*starts[1:], len(messages)])]


def _outlasts(message: Message) -> bool:
    return message.role == "system" or message.has("instruction")


def group_messages(messages: Sequence[Message], pending: bool = False) -> list[Group]:
    """Tie calls to their results. One without the other is removed, except in the turn in progress if `pending`."""
    pairing = _Pairing(messages)
    awaited = set(pairing.running.values())
    newest = {message.series: message for message in messages if message.role in ("system", "assistant")}
    groups = []
    for span in _group_spans(messages, pairing.reach):
        members = list(messages[span.start : span.stop])
        lasting = any(_outlasts(m) and (not m.series or newest.get(m.series, m) is m) for m in members)
        is_open = pending and pairing.turns[span[-1]] == pairing.turns[-1]
        if not is_open and (pairing.unpaired or is_reasoning_item(members[-1])):
            members = without_parts(members, _parts_among(members, pairing.unpaired))
        if members:
            ties = frozenset(tie for place in span for tie in pairing.ties.get(place, ()))
            groups.append(Group(members, lasting or not awaited.isdisjoint(span), ties=ties))
    return groups


def _parts_among(messages: Iterable[Message], ids: set[int]) -> list[Part]:
    return [part for message in messages for part in message.parts if id(part) in ids]


def with_ties(groups: Sequence[Group], chosen: set[int]) -> set[int]:
    """Add to the places of some groups those of all that are tied to them."""
    holders: dict[int, list[int]] = {}
    for index, group in enumerate(groups):
        for tie in group.ties:
            holders.setdefault(tie, []).append(index)
    found = list(chosen) if holders else []
    for index in found:  # grows
        found += [other for tie in groups[index].ties for other in holders.pop(tie, ())]
    return chosen.union(found)


def _rules_apart(message: Message) -> list[Message]:
    """Instructions that came in one message with a request are set apart, so that they outlast it."""
    if message.role != "user" or not message.has("instruction"):
        return [] if message.role == "filler" else [message]
    rules = [part for part in message.parts if part.kind == "instruction"]
    rest = [part for part in message.parts if part.kind != "instruction"]
    return without_parts([message], rest) + without_parts([message], rules)


def check_protect(protect: object) -> None:
    if protect not in ("turn", "step"):
        raise ValueError(f"protect must be 'turn' or 'step', not {protect!r}")


def is_busy(messages: Sequence[Message]) -> bool:
    """Whether a turn is in progress: the assistant has yet to give its final answer."""
    last = next((message for message in reversed(messages) if message.role != "system"), None)
    if last is None:
        return False
    if last.role != "assistant" or not last.said() or last.raw.get("phase") == "commentary":
        return True
    # A tool that the server runs has its result in the same message.
    calls = {id(part) for part in last.parts if part.kind == "call"}
    return bool(calls - {id(call) for _, call, _, _ in call_answers([last])}) or last.parts[-1].kind == "result"


def _turn_to_keep(groups: Sequence[Group], busy: bool, protect: str) -> list[int]:
    """The places of the newest request, and of the work on it or its reply."""
    spoken = [index for index, group in enumerate(groups) if group.role not in ASIDE_ROLES]
    asked = [index for index in spoken if groups[index].role == "user"][-1:]
    turn = [index for index in spoken if not asked or index > asked[0]]
    if not busy:
        return asked + turn[-1:]
    if protect == "step":
        # Anthropic wants a turn that began with thinking to go on beginning with it.
        return asked + [index for index in turn[:1] if groups[index].messages[0].has("reasoning")] + turn[-1:]
    notices = [index for index, group in enumerate(groups) if asked and index > asked[0] and group.role == "system"]
    return asked + turn + notices


def protected(messages: Sequence[Message], protect: str = "turn") -> list[Group]:
    """Group a transcript and mark what must stay: instructions, the newest request, and the work on it or its reply."""
    check_protect(protect)
    busy = is_busy(messages)
    groups = group_messages([piece for message in messages for piece in _rules_apart(message)], busy)
    for index in _turn_to_keep(groups, busy, protect):
        groups[index] = groups[index]._replace(fixed=True, live=busy)
    for index in with_ties(groups, {index for index, group in enumerate(groups) if group.fixed and group.ties}):
        groups[index] = groups[index]._replace(fixed=True)
    return groups


def recent_groups(groups: Sequence[Group], count: int) -> int:
    """Return the index of the group that holds the first of the last `count` messages, instructions not counted."""
    index = len(groups)
    while index and count > 0:
        index -= 1
        count -= sum(message.role not in ASIDE_ROLES for message in groups[index].messages)
    return index


def kept_groups(groups: Sequence[Group], keep: Callable[[int, Group], bool]) -> list[Group]:
    """Select groups. Some providers refuse a chat that the assistant opens, so a first reply brings its request."""
    chosen = with_ties(groups, {index for index, group in enumerate(groups) if group.fixed or keep(index, group)})
    first = next((index for index in sorted(chosen) if groups[index].role != "system"), 0)
    if first and groups[first].role == "assistant":
        chosen.update([index for index in range(first) if groups[index].role in ("user", *MARKERS)][-1:])
    return [groups[index] for index in sorted(chosen)]


def with_note(groups: Sequence[Group], note: Message) -> list[Group]:
    """Put a marked note straight after the leading instructions, which so remain a prefix that providers can cache.

    Before a compaction block nobody would read it, so there it follows that.
    """
    hidden = [index + 1 for index, group in enumerate(groups) if any(m.is_compaction for m in group.messages)]
    spoken = (index for index in range(max(hidden, default=0), len(groups)) if groups[index].role != "system")
    at = next(spoken, len(groups))
    return [*groups[:at], Group([note]), *groups[at:]]


def ungrouped(groups: Iterable[Group]) -> list[Message]:
    return [message for group in groups for message in group.messages]


def since_compaction(messages: Sequence[Message]) -> list[Message]:
    """The messages that the model reads: all but those before a compaction block."""
    start = max((index for index, message in enumerate(messages) if message.is_compaction), default=0)
    return list(messages[start:])


def _rules_placed(before: Sequence[Message], messages: Sequence[Message]) -> list[Message]:
    """Anthropic takes an instruction in mid-chat only after a user's message: one that has lost it follows the next."""
    lead = next((message.at for message in before if message.role != "system"), len(before))
    result: list[Message] = []
    stranded: list[Message] = []
    for message in messages:
        at, after = message.at, result[-1].at if result else -2
        if at == after >= 0 and message.said() == before[at].said():  # both halves that `_rules_apart` made stay
            result[-1] = before[at]
        elif at <= lead or message.raw.get("role") not in ("system", "developer"):
            result.append(message)
            if message.role in ("user", *MARKERS):
                result += stranded
                stranded = []
        elif after == at - 1 or (result and before[at - 1].role == "assistant"):
            result.append(message)
        elif message.raw.get("clear_at") != "next_user_message" or all(m.role != "user" for m in before[at:]):
            stranded.append(message)
    return result + stranded


def _chat_side(message: Message) -> str:
    """Whose turn a message takes up, as chat templates see it: the user's, the assistant's or, for the rest, ""."""
    if message.role == "filler":
        return role_of(message.raw, "") or ""
    return {"system": "", "assistant": "assistant"}.get(message.role, "user")


def _needs_filler(before: Sequence[Message], last: Message, message: Message) -> bool:
    """Whether we have brought two messages of one side together."""
    side = _chat_side(message)
    if side != _chat_side(last) or message.role == "tool":
        return False
    if min(last.at, message.at) < 0:  # one is a note. After a compaction block, it may follow results directly
        follows_block = last.role == "tool" and any(each.is_compaction for each in before)
        return side == "user" and not follows_block
    gone = [each for each in before[last.at + 1 : message.at] if _chat_side(each) not in (side, "")]
    # A reply may come in several messages, so results that are gone from between two do not part them. Only Gemini
    # refuses a call that follows the model's own message.
    must_part = message.has("call") and is_gemini_shape(message.raw)
    return any(must_part or each.role != "tool" for each in gone)


def _alternating(before: Sequence[Message], messages: Sequence[Message]) -> list[Message]:
    """Many chat templates refuse two messages in a row from one side. Where we brought that about, add a filler."""
    result: list[Message] = []
    last: Message | None = None
    for message in messages:
        if last and _needs_filler(before, last, message):
            text = NOTED if last.role in MARKERS or message.role in MARKERS else OMITTED
            role = "user" if _chat_side(message) == "assistant" else "assistant"
            result.append(read_message({"role": role, "content": text}))
        result.append(message)
        if _chat_side(message):
            last = message
    return result


def fingerprints(messages: Iterable[Message]) -> list[int]:
    """For each place in a list, and for its end, a hash of what stands before it. Thinking is no part of that."""
    prints = [0]
    for message in messages:
        parts = tuple((part.text, part.link) for part in message.parts if part.kind != "reasoning")
        prints.append(hash((prints[-1], message.role, parts)))
    return prints


def without_stale_thinking(messages: Sequence[Message], valid: Callable[[int], bool]) -> list[Message]:
    """Remove signed thinking from the messages at whose places it is not `valid`."""
    stale = {id(part) for index, m in enumerate(messages) for part in m.parts if part.signed and not valid(index)}
    return edited(messages, lambda part: None if id(part) in stale else part.text) if stale else list(messages)


def arranged(before: Sequence[Message], groups: Iterable[Group]) -> list[Message]:
    return _alternating(before, _rules_placed(before, ungrouped(groups)))


def sendable(before: Sequence[Message], groups: Iterable[Group]) -> list[Message]:
    """Arrange what a compaction left, and remove the thinking that follows its first change."""
    messages = arranged(before, groups)
    if not any(part.signed for message in messages for part in message.parts):
        return messages
    same, begun = 0, False
    for old, new, was, now in zip(before, messages, fingerprints(before)[1:], fingerprints(messages)[1:]):
        had, has = (any(part.signed for part in message.parts) for message in (old, new))
        # Each block also names the one before it, so blocks may go from the front, but not from the middle.
        if was != now or (begun and had and not has):
            break
        same, begun = same + 1, begun or has
    return without_stale_thinking(messages, lambda index: index < same)


def plain_items(messages: Iterable[Message], before: Sequence[Message]) -> list[Any]:
    """Return copies of messages as the caller gave them, and ours in the same shape."""
    requests = (message.raw for message in reversed(before) if message.role == "user")
    sample = next(requests, {"role": "user"})
    items = []
    for message in messages:
        if message.at < 0 and message.role in ("filler", *MARKERS):
            items.append(shaped_like(sample, _chat_side(message), message.said()))
        else:
            items.append(restored_item(message.raw))
    return items
