"""The *window*: which messages `context` sends, and what it packs for."""

from __future__ import annotations

import itertools
import re
from bisect import bisect_left
from typing import Any, Iterable, NamedTuple, Sequence

from qontext.base.checks import LONGEST_QUERY
from qontext.base.records import IndexedTurn
from qontext.base.sentences import split_sentences
from qontext.data.notation import unicode_pattern
from qontext.language.terms import term_set, terms_of
from qontext.messages.groups import ASIDE_ROLES, Group, is_busy, protected, recent_groups, with_ties
from qontext.messages.parts import Message, utterances
from qontext.messages.shapes import read_message
from qontext.recall.packing import PackLine

GO_AHEAD_WORDS = (
    "yes yeah yep yup sure ok okay please thanks thank go ahead proceed continue sounds good great fine right"
)
ASKER = unicode_pattern(r"\b(?:I|me|my|mine|myself)\b", re.IGNORECASE)
_MOST_SERVED = 2048  # requests whose packs and fingerprints a memory keeps


def turn_start(messages: Sequence[Message], index: int) -> int:
    return next((place for place in range(min(index, len(messages) - 1), 0, -1) if messages[place].role == "user"), 0)


def window_groups(messages: Sequence[Message], keep: int, protect: str, hop: int) -> tuple[list[Group], set[int]]:
    """Return groups that reach far enough back, and the places of those to send.

    The last `keep` messages are counted from the request, so that the window stays put while the turn goes on. With a
    `hop`, it moves only by that many turns at once, or steps.
    """
    end = turn_start(messages, len(messages)) + 1 if is_busy(messages) else len(messages)
    first, count = end, keep
    while first and count > 0:
        first -= 1
        count -= messages[first].role not in ASIDE_ROLES
    if hop:
        requests = [index for index in range(min(first + 1, len(messages))) if messages[index].role == "user"]
        moved = max(len(requests) - 1, 0) // hop * hop
        first = requests[moved] if moved else 0
    start = turn_start(messages, first)
    lasting = []
    for index in range(start):
        message = messages[index]
        if len(message.parts) == 1 and message.parts[0].kind == "text" and message.role in ("user", "assistant"):
            continue  # most are so plain, and a long chat is scanned on every call
        if message.role in ("system", "summary") or message.has("instruction"):
            lasting.append(index)
        if any(part.runs_on for part in message.parts):
            start = turn_start(messages, index)
            break
    places = [*(index for index in lasting if index < start), *range(start, len(messages))]
    groups = protected([messages[i] for i in places if messages[i].role != "memory"], protect)
    chosen = {i for i, group in enumerate(groups) if group.role == "summary" or group.messages[-1].at >= first}
    if protect == "step":
        steps = [i for i in sorted(chosen) if end <= groups[i].messages[0].at and groups[i].role not in ASIDE_ROLES]
        old = bisect_left(steps, recent_groups(groups, keep))
        chosen.difference_update(steps[: old - old % (hop or 1)])
    return groups, with_ties(groups, chosen.union(i for i, group in enumerate(groups) if group.fixed))


def request_query(messages: Sequence[Message]) -> str:
    """What to pack for: the user's newest words and, if they only answer the assistant, what they answer."""
    asked = ((i, m) for i in reversed(range(len(messages))) if (m := messages[i]).role in ("user", "tool") and m.said())
    at, message = next(asked, (0, None))
    if not message:
        return ""
    text = message.said()
    speaker = next((speaker for speaker, _ in utterances(message) if speaker != "tool"), "user")
    terms = set(terms_of(text[:200])) - term_set(GO_AHEAD_WORDS)
    earlier = [m for m in messages[turn_start(messages, at - 1) : at] if m.role in ("user", "assistant") and m.said()]
    if earlier and earlier[-1].role == "assistant" and len(text) < 200:
        sentences = split_sentences(earlier[-1].said()[-2000:])
        questions = [sentence for sentence in sentences[-3:] if sentence.endswith("?")]
        if not terms or (questions and len(terms) <= 2 and "?" not in text):
            request = earlier[0].said()[:500] if earlier[0].role == "user" and not terms else ""
            text = " ".join([request, *(questions or sentences[-2:]), text])
    if speaker != "user":
        text = ASKER.sub(lambda _: speaker, text)
    return text[-LONGEST_QUERY:]


def thinking_steps(messages: list[Any]) -> list[Message]:
    """Return what follows the request, if the turn is in progress and holds signed thinking."""
    steps: list[Message] = []
    for at in reversed(range(len(messages))):
        message = read_message(messages[at], f"messages[{at}]", at)
        if message.role == "user":
            steps.reverse()
            return steps if is_busy(steps) and any(part.signed for step in steps for part in step.parts) else []
        steps.append(message)
    return []


class ServedLine(NamedTuple):
    """A line that was sent, with what it was drawn from."""

    text: str
    source: str  # its turn's id
    said: str  # that turn's text
    knot: str | None  # its knot's text, unless it is a story's state or quotes several knots

    @staticmethod
    def of(line: PackLine) -> ServedLine:
        turn = line.knot._turn
        return ServedLine(line.text, line.source, turn.record.text, line.knot.text if line.knot in turn.knots else None)

    def still_holds(self, turn: IndexedTurn | None) -> bool:
        """A knot may carry another turn's words, so it can change while its own turn does not."""
        if turn is None or turn.record.text != self.said:
            return False
        return self.knot is None or any(knot.text == self.knot and not knot.withheld for knot in turn.knots)


class ServedPacks:
    """What `context` has lately returned, so that a later request can begin in just the same way."""

    def __init__(self) -> None:
        self.packs: dict[object, list[ServedLine]] = {}
        self.prints: dict[int, None] = {}

    def note(self, prints: Iterable[int]) -> None:
        self.prints.update(dict.fromkeys(prints))
        for table in (self.packs, self.prints):
            for key in list(itertools.islice(table, max(len(table) - _MOST_SERVED, 0))):
                del table[key]  # type: ignore[arg-type]
