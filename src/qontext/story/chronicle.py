"""The *chronicle*: a story's state, read from its turns when it is first needed and kept up from then on.

Each change of state has a *state knot*, which words it. Such a knot is in no index. It has the number of the passage
that it was read from, and `_extends` that passage.
"""

from __future__ import annotations

from bisect import bisect_left
from typing import Any, NamedTuple

from qontext.base.journal import Journal, RevisionMarks
from qontext.base.records import PAST, Draft, IndexedTurn, Knot
from qontext.base.text import WORD, lower
from qontext.language.ledger import LedgerRow
from qontext.language.morphology import stem_of
from qontext.language.terms import terms_of
from qontext.recall.index import Index
from qontext.story.facts import is_ended, state_kind
from qontext.story.nouns import head_nouns
from qontext.story.passages import split_passages
from qontext.story.reader import StoryReader
from qontext.story.script import parse_script
from qontext.story.story import Story

_WINDOW_STEP = 600  # passages. The recent chronicle reads two or three such steps, and starts anew at each
LATEST_MENTIONS = 32  # how many of the latest passages with a word are looked at


class _TurnRead(NamedTuple):
    number: int
    undo: list[Any]  # its part of the journal
    knots_before: int


def added_passages(index: Index) -> list[int]:
    """The numbers of the passages of added facts, whose speaker is empty."""
    return index.postings.get("@", [])


class Chronicle:
    """The state that the added facts and the turns from `start` on tell."""

    def __init__(self, index: Index, start: int) -> None:
        self.index, self.start = index, start
        self.journal = Journal()
        self.story = Story({}, self.journal, self._tie)
        self.knots: list[Knot] = []
        self.turns_read: list[_TurnRead] = []
        self.marks: Any = RevisionMarks()
        self.prose: dict[int, bool] = {}  # the turns that were read as prose
        self.leaning: dict[int, bool] = {}  # and those that need the turn before them
        self.past: dict[int, bool] = {}  # the passages that tell of a state that is over
        self.telling: dict[int, tuple[str, ...]] = {}  # those that set states -> the terms of those
        self.passage: Knot | None = None  # the one being read

    def cut(self, count: int) -> None:
        """Undo all but the first `count` turns."""
        while self.turns_read and self.turns_read[-1].number >= count:
            last = self.turns_read[-1]
            self.journal.undo(last.undo)
            del self.knots[last.knots_before :]
            self.turns_read.pop()
        self.passage = None

    def catch_up(self) -> None:
        index = self.index
        first = self.turns_read[-1].number + 1 if self.turns_read else 0
        older = dict.fromkeys(index.turn_of[number] for number in added_passages(index)) if first < self.start else {}
        numbers = [number for number in older if first <= number < self.start]
        for number in [*numbers, *range(max(first, self.start), len(index.turns))]:
            try:
                self._read(index.turns[number])
            except BaseException:  # such as an interrupt, which must not leave half a turn
                self.cut(number)
                raise

    def _read(self, turn: IndexedTurn) -> None:
        self.journal.entries = []
        self.turns_read.append(_TurnRead(turn.number, self.journal.entries, len(self.knots)))
        if not (turn.knots and turn.reading):
            return
        turn.script = turn.script or parse_script(split_passages(turn.reading.text.split("\n")))
        self.passage = turn.knots[0]
        reader = StoryReader(self.story, turn.record.speaker, turn.script)
        if reader.prose:
            self.journal.put(self.prose, turn.number, True)
        reader.open()
        for told in reader.sentences:
            self.passage = turn.knots[told.passage.source]
            reader.read(told)
            for row in reader.doubted:
                if self.story.doubt(row):
                    self.journal.put(self.marks, self.knots[row.source], self.passage)
        shown = reader.setting.shift()
        self.passage = turn.knots[shown]
        reader.close()
        if reader.leans:
            self.journal.put(self.leaning, turn.number, True)

    def _tie(self, row: LedgerRow, text: str, replaced: list[LedgerRow]) -> int:
        passage, kind = self.passage, state_kind(row)
        assert passage
        if row.attribute.startswith("stale"):
            self.journal.put(self.marks, self.knots[row.source], self.knots[row.source])
            return row.source
        flags, name = PAST if is_ended(row) else 0, self.story.name(row.subject)
        draft = Draft(text, name, tuple(terms_of(text)), passage._draft.sentence, flags, kind=kind)
        knot = Knot(draft, passage._turn, passage._number)
        knot._extends = passage
        self.knots.append(knot)
        self.journal.put(self.telling, passage._number, self.telling.get(passage._number, ()) + draft.terms)
        for old in replaced:
            self.journal.put(self.marks, self.knots[old.source], knot)
            same_matter = head_nouns(old.value)[-1] == head_nouns(row.value)[-1]
            if not (is_ended(old) or (same_matter and old.subject == row.subject and not is_ended(row))):
                self._mark_past(old, passage._number)
        return len(self.knots) - 1

    def _mark_past(self, row: LedgerRow, now: int) -> None:
        """Mark the passage that set a state that is over, and those of short turns that name its person and matter."""
        names = self.story.recall("words " + row.subject)
        holders = self.index.postings.get(stem_of(head_nouns(row.value)[-1]), [])
        end = bisect_left(holders, now)
        source = self.knots[row.source]._number
        for number in [source, *holders[max(end - LATEST_MENTIONS, 0) : end]]:
            passage = self.index.knots[number]
            if number == now or passage._turn.number in self.prose:
                continue
            words = WORD.findall(lower(f"{passage.subject} {passage.text}").replace("'s", ""))
            was_read = passage.subject and passage._turn.number >= self.start
            if number == source or (was_read and any(name in words for name in names)):
                self.journal.put(self.past, number, True)

    def states_of(self, place: int) -> list[Knot]:
        """The state knots of a turn, by its place among those read."""
        starts = [turn.knots_before for turn in self.turns_read[place : place + 2]]
        return self.knots[starts[0] : starts[1] if starts[1:] else None]

    def is_past(self, passage: Knot) -> bool:
        return passage._number in self.past


class _Chronicles:
    """What an index holds of a story: the chronicles of the whole and of the recent turns, by their start."""

    def __init__(self) -> None:
        self.by_start: dict[int, Chronicle] = {}

    def cut(self, count: int) -> None:
        for chronicle in self.by_start.values():
            chronicle.cut(count)


def _chronicle_from(index: Index, start: int) -> Chronicle:
    index.story = index.story or _Chronicles()
    held: dict[int, Chronicle] = index.story.by_start
    if start not in held:
        for other in [other for other in held if other and start]:
            del held[other]
        held[start] = Chronicle(index, start)
    held[start].catch_up()
    return held[start]


def whole_chronicle(index: Index) -> Chronicle:
    return _chronicle_from(index, 0)


def recent_chronicle(index: Index) -> Chronicle:
    """The chronicle that packs and the scene rest on. Its work has a limit, however long the story is."""
    first = (len(index.knots) // _WINDOW_STEP - 2) * _WINDOW_STEP
    return _chronicle_from(index, index.turn_of[first] if first > 0 else 0)
