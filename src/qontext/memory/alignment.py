"""Matches a list of messages with the turns that are stored."""

from __future__ import annotations

import math
from collections import Counter
from contextlib import suppress
from typing import Any, Iterable, Iterator, Sequence

from qontext.base.records import ROLES, ThreadEntry
from qontext.base.text import WORD, checksum, lower
from qontext.messages.objects import snapshot
from qontext.messages.parts import Json, Message, utterances
from qontext.messages.shapes import read_message


def overlap_length(old: Sequence[str], new: Sequence[str]) -> int:
    """The length of the longest end of `old` that `new` begins with."""
    for count in range(min(len(old), len(new)), 0, -1):
        if old[-count] == new[0] and old[-1] == new[count - 1] and old[-count:] == new[:count]:
            return count
    return 0


def _shared_places(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """The places of the items that two lists share, in order. Of two places in `old` that fit, the later is taken."""
    from difflib import SequenceMatcher

    blocks = SequenceMatcher(None, old[::-1], new[::-1]).get_matching_blocks()
    return [(len(old) - 1 - i - k, len(new) - 1 - j - k) for i, j, size in blocks for k in range(size)][::-1]


def aligned(old: list[str], new: list[str], replies: list[bool]) -> list[tuple[int, int]]:
    """Which turns of a thread a list of its messages still holds, as pairs of places. None, if it only goes on.

    The list may have lost its front, so what it lacks there was not removed. Where that reading and an edit both fit,
    the one that loses nothing wins. `replies` marks the assistant's turns, which are often the same by chance.
    """
    overlap = overlap_length(old, new)
    going_on = [(len(old) - overlap + j, j) for j in range(overlap)]
    same = next((i for i, (a, b) in enumerate(zip(old, new)) if a != b), min(len(old), len(new)))
    if overlap and (2 * overlap >= len(new) or overlap >= (same or 2)):
        return going_on
    start = same if same > 8 else 0
    pairs = [(i, i) for i in range(start)] + [
        (start + i, start + j) for i, j in _shared_places(old[start:], new[start:])
    ]
    if len(pairs) <= same:
        return [(i, i) for i in range(same)]
    if overlap and pairs[0][1]:
        return going_on
    asked = not all(replies[j] for _, j in pairs)
    if pairs[0][0] <= pairs[0][1]:
        sure = asked or pairs[-1][1] <= len(pairs)
    else:
        sure = len({new[j] for _, j in pairs}) > 2 or (asked and len(old) - pairs[-1][0] <= 3)
    return pairs if sure else going_on


def _ordinal_of(id: str, prefix: str) -> float | None:
    """The number by which the id of a thread's turn keeps its place, even after the turn has gone."""
    with suppress(ValueError):
        return float(id[len(prefix) :].rstrip("+")) if id.startswith(prefix) else None
    return None


def thread_in_order(listed: Iterable[ThreadEntry], removed: dict[str, str], prefix: str) -> list[ThreadEntry]:
    """A thread's turns, with those in between that were retracted or evicted. These have the number -1."""
    found = [(_ordinal_of(id, prefix), id) for id in removed if id.startswith(prefix)]
    waiting = sorted(((ordinal, id) for ordinal, id in found if ordinal is not None), reverse=True)
    if not waiting:
        return list(listed)
    merged = []
    for entry in [*listed, None]:
        limit = _ordinal_of(entry.id, prefix) if entry else math.inf
        while waiting and limit is not None and waiting[-1][0] <= limit:
            id = waiting.pop()[1]
            merged += [] if entry and id == entry.id else [ThreadEntry(-1, id, None, removed[id])]
        merged += [entry] if entry else []
    return merged


def reworded(old: str, new: str) -> bool:
    """Whether `new` corrects or extends `old`. A message that was cut short or blanked to save room does neither."""
    before, after = WORD.findall(lower(old)), WORD.findall(lower(new))
    kept = sum((Counter(before) & Counter(after)).values())
    return len(after) >= len(before) - 2 and 2 * kept >= len(before)


class SyncedChat:
    """A list of messages as `context` last saw it, so that the next call need only read what was appended."""

    def __init__(self) -> None:
        self.source: object = None  # the caller's own list
        self.given: list[Any] = []  # the caller's own items
        self.raws: list[Json] = []  # copies of those, as dicts
        self.messages: list[Message] = []
        self.turns: list[tuple[str, str, str]] = []  # (id, speaker, text)
        self.digests: list[str] = []  # of the turns' texts
        self.resumes = 0  # how many of the turns come before the last summary
        self.thread: str | None = None
        self.whole = True  # whether the list is known to begin where its chat did
        self._last = ""
        self._counts: dict[str, int] = {}

    def begins(self, items: list[Any]) -> bool:
        """Whether a list begins with this chat's messages."""
        if items[: len(self.raws)] == self.raws:
            return True
        pairs = enumerate(zip(items, self.raws))
        return len(items) >= len(self.raws) and all(
            snapshot(item, f"messages[{at}]") == raw for at, (item, raw) in pairs
        )

    def extend(self, items: list[Any], source: object) -> None:
        self.given, self.source = items, source
        start = len(self.raws)
        for message in [read_message(items[at], f"messages[{at}]", at) for at in range(start, len(items))]:
            if message.role == "summary":
                self.resumes = len(self.turns)
            self.raws.append(message.raw)
            self.messages.append(message)
            for speaker, text in utterances(message):
                # An id rests on a turn and the one before it: it outlasts trimming, yet tells one "yes" from another.
                own = checksum(f"{speaker if speaker in ROLES else 'user'}\n{text}")
                self.digests.append(checksum(text))
                pair, self._last = checksum(self._last + own), own
                self._counts[pair] = self._counts.get(pair, 0) + 1
                self.turns.append((f"{pair}-{self._counts[pair]}", speaker, text))

    def corrects(self, old: SyncedChat) -> bool:
        """Whether this is `old`, perhaps grown, with messages reworded in place.

        Equal text cannot tell an edit from a like chat, and a wrong guess would lose a turn. So the caller must have
        changed the very dict, or the very list, and what follows the message must show that the chat went on.
        """
        if len(self.raws) < len(old.raws):
            return False
        changed = [index for index, raw in enumerate(old.raws) if raw != self.raws[index]]
        went_on = self.source is old.source and bool(old.given) and self.given[len(old.given) - 1] is old.given[-1]
        for index in changed:
            before, after = utterances(old.messages[index]), utterances(self.messages[index])
            if not (
                (went_on or self.given[index] is old.given[index])
                and index < len(self.raws) - 1
                and [speaker for speaker, _ in before] == [speaker for speaker, _ in after]
                and all(a == b or a[0] != "tool" and reworded(a[1], b[1]) for a, b in zip(before, after))
            ):
                return False
        return bool(changed) and (len(changed) == 1 or all(self.given[i] is old.given[i] for i in changed))


class ThreadEdits:
    """What turns a thread's stored turns into those of a list, given the pairs of places at which they agree.

    Between two such places, turns are reworded where they stand. After the last, the chat has taken another course.
    """

    def __init__(
        self, chat: SyncedChat, old: list[ThreadEntry], start: int, pairs: list[tuple[int, int]], lossy: bool
    ) -> None:
        """The list counts from `start`. If `lossy`, a turn that is missing in the middle may have been evicted."""
        self.reworded: list[tuple[int, ThreadEntry]] = []  # a place in the list, and the turn that gets its text
        self.removed: list[ThreadEntry] = []
        self._runs: list[
            tuple[range, ThreadEntry | None, ThreadEntry | None]
        ] = []  # new turns, and those on either side
        first = pairs[0][0]
        while first > max(pairs[0][0] - pairs[0][1] + start, 0):  # as far back as the list's front has counterparts
            if old[first - 1].speaker not in (chat.turns[pairs[0][1] - pairs[0][0] + first - 1][1], None):
                break
            first -= 1
        i, j = first, start
        for old_place, place in pairs:
            if place >= start:
                self._between(chat, old, range(i, old_place), range(j, place), lossy)
                self._keep(chat, place, old[old_place])
            i, j = old_place + 1, place + 1
        self.removed += old[i:]
        self._runs.append((range(j, len(chat.turns)), old[i - 1] if i else None, None))
        gone = set(self.removed)
        self._following, following = {}, -1  # an id -> the position of the first turn from there on that stays
        for entry in reversed(old) if len(self._runs) > 1 else ():
            self._following[entry.id] = following = following if entry.number < 0 or entry in gone else entry.number

    def _keep(self, chat: SyncedChat, place: int, entry: ThreadEntry) -> None:
        _, speaker, text = chat.turns[place]
        chat.turns[place] = entry.id, speaker, text
        if entry.digest != chat.digests[place] or entry.speaker not in (speaker, None):
            self.reworded.append((place, entry))

    def _between(self, chat: SyncedChat, old: list[ThreadEntry], stored: range, places: range, lossy: bool) -> None:
        """Pair the turns of a stretch from its end. Those that are left over were removed, or are new."""
        count = 0
        while count < min(len(stored), len(places)) and old[stored[-1 - count]].number >= 0:
            count += 1
            self._keep(chat, places[-count], old[stored[-count]])
        self.removed += old[stored.start : stored.stop - count]
        if len(places) > count and not lossy:
            before = old[stored.start - 1] if stored.start else None
            self._runs.append((places[: len(places) - count], before, old[stored.stop - count]))

    def added(self, prefix: str) -> Iterator[tuple[int, float, int]]:
        """Each new turn's place in the list, the number for its id, and the position of the turn that it precedes."""
        for places, before, after in self._runs:
            low = (_ordinal_of(before.id, prefix) if before else None) or 0.0
            high = (_ordinal_of(after.id, prefix) if after else None) or 0.0
            for count, place in enumerate(places, 1):
                if after:
                    yield place, low + (high - low) * count / (len(places) + 1), self._following[after.id]
                else:
                    yield place, int(low) + count, -1
