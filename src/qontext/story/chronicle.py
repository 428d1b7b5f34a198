"""The *chronicle*: a story's state, read from its turns when it is first needed and kept up from then on.

Each change of state has a *state knot*, which words it. Such a knot is in no index. It has the number of the passage
that it was read from, and `_extends` that passage.
"""

from __future__ import annotations

import copy
from bisect import bisect_left
from typing import Any, NamedTuple, Sequence

from qontext.base.journal import Journal, RevisionMarks
from qontext.base.records import PAST, Draft, IndexedTurn, Knot
from qontext.base.text import WORD, lower
from qontext.language.morphology import stem_of
from qontext.language.terms import terms_of
from qontext.recall.index import Index
from qontext.story.coreference import resolve_script
from qontext.story.facts import ENDED, Fact
from qontext.story.nouns import head_noun
from qontext.story.passages import split_passages
from qontext.story.reader import close_story_turn, open_story_turn, read_story_sentence
from qontext.story.resolved import ResolvedSentence
from qontext.story.script import parse_script
from qontext.story.sentence import StoryTurn
from qontext.story.story import Scene, Story, is_guess, is_passing

_WINDOW_STEP = 600  # passages. The recent chronicle reads two or three such steps, and starts anew at each
LATEST_MENTIONS = 32  # how many of the latest passages with a word are looked at


class _TurnRead(NamedTuple):
    number: int
    undo: list[Any]  # its part of the journal
    knots_before: int
    scene_before: Scene


def added_passages(index: Index) -> list[int]:
    """The numbers of the passages of added facts, whose speaker is empty."""
    return index.postings.get("@", [])


def _has_name_word(passage: Knot, names: Sequence[str]) -> bool:
    """Whether a turn's passage or its speaker has a word of a name. An added fact is not guessed at."""
    words = WORD.findall(lower(f"{passage.subject} {passage.text}").replace("'s", ""))
    return passage.subject != "" and any(name in words for name in names)


class Chronicle:
    """The state that the added facts and the turns from `start` on tell."""

    def __init__(self, index: Index, start: int) -> None:
        self.index, self.start = index, start
        self.journal = Journal()
        self.story = Story(self.journal, self._tie, self._on_stale)
        self.knots: list[Knot] = []
        self.turns_read: list[_TurnRead] = []
        self.marks: Any = RevisionMarks()
        self.prose: dict[int, bool] = {}  # the turns that were read as prose
        self.leaning: dict[int, bool] = {}  # and those that need the turn before them
        self.past: dict[int, bool] = {}  # the passages that tell of a state that is over
        self.telling: dict[int, tuple[str, ...]] = {}  # those that plainly set states -> the terms of those
        self.guesses: dict[Knot, bool] = {}  # the state knots that were only inferred
        self.about: dict[str, tuple[int, ...]] = {}  # a character -> the latest passages of short turns that mean them
        self.passage: Knot | None = None  # the one being read

    def cut(self, count: int) -> None:
        """Undo all but the first `count` turns."""
        while self.turns_read and self.turns_read[-1].number >= count:
            last = self.turns_read[-1]
            self.journal.undo(last.undo)
            del self.knots[last.knots_before :]
            self.story.scene = last.scene_before
            self.turns_read.pop()
        self.passage = None

    def catch_up(self) -> None:
        index = self.index
        first = self.turns_read[-1].number + 1 if self.turns_read else 0
        older = dict.fromkeys(index.turn_of[number] for number in added_passages(index)) if first < self.start else {}
        numbers = [number for number in older if first <= number < self.start]
        numbers += range(max(first, self.start), len(index.turns))
        index.guess_turns(numbers)
        for number in numbers:
            try:
                self._read(index.turns[number])
            except BaseException:  # such as an interrupt, which must not leave half a turn
                self.cut(number)
                raise

    def _read(self, turn: IndexedTurn) -> None:
        story, self.journal.entries = self.story, []
        follows_gap = turn.number == self.start > 0
        self.turns_read.append(_TurnRead(turn.number, self.journal.entries, len(self.knots), story.scene))
        story.scene = copy.copy(story.scene)
        if follows_gap:
            self._let_unread_pass()
        if not (turn.knots and turn.reading):
            return
        turn.script = turn.script or parse_script(split_passages(turn.reading.text.split("\n")))
        self.passage, began = turn.knots[0], story.scene.clock
        reading = StoryTurn(story, turn.record.speaker, turn.script)
        sentences = resolve_script(reading.attention, turn.script)
        if reading.is_prose:
            self.journal.put(self.prose, turn.number, True)
        open_story_turn(reading)
        for told in sentences:
            self.passage = turn.knots[told.line.source]
            read_story_sentence(reading, told)
            if not (reading.is_prose or reading.is_added):
                self._note_people(told, self.passage._number)
        self.passage = turn.knots[reading.setting.shift()]
        close_story_turn(reading, sentences)
        if not reading.is_added:
            story.let_fade(began)
        if reading.leans:
            self.journal.put(self.leaning, turn.number, True)

    def _note_people(self, told: ResolvedSentence, number: int) -> None:
        for who in dict.fromkeys(who for people in told.refs.values() for who in people):
            self.journal.put(self.about, who, (*self.about.get(who, ())[1 - LATEST_MENTIONS :], number))

    def _let_unread_pass(self) -> None:
        """What was added before the turns that are not read may have ended in them."""
        facts = self.story.facts
        for who in self.story.scene.watched:
            things = filter(self._is_mentioned_unread, facts.present(who, "possession"))
            for fact in [*facts.present(who, "place"), *things, *filter(is_passing, facts.present(who, "condition"))]:
                facts.make_stale(fact, False)
                self.journal.put(self.past, self.knots[fact.line]._number, True)
        self.story.scene = Scene()

    def _is_mentioned_unread(self, fact: Fact) -> bool:
        holders = self.index.postings.get(stem_of(head_noun(fact.value)), [])
        later = bisect_left(holders, self.knots[fact.line]._number + 1)
        return later < len(holders) and self.index.turn_of[holders[later]] < self.start

    def _on_stale(self, fact: Fact, is_doubted: bool) -> None:
        """A stale fact's knot is outdated by the passage that put it in doubt or, if it only faded, by itself."""
        knot = self.knots[fact.line]
        self.journal.put(self.marks, knot, self.passage if is_doubted else knot)

    def _tie(self, fact: Fact, text: str, replaced: Sequence[Fact]) -> int:
        passage, name = self.passage, self.story.cast[fact.who].name
        assert passage
        flags = PAST if fact.status == ENDED else 0
        draft = Draft(text, name, tuple(terms_of(text)), passage._draft.sentence, flags, kind=fact.kind)
        knot = Knot(draft, passage._turn, passage._number)
        knot._extends = passage
        self.knots.append(knot)
        if is_guess(fact):
            self.journal.put(self.guesses, knot, True)
        else:
            self.journal.put(self.telling, passage._number, self.telling.get(passage._number, ()) + draft.terms)
        for old in replaced:
            self.journal.put(self.marks, self.knots[old.line], knot)
            goes_on = head_noun(old.value) == head_noun(fact.value) and old.who == fact.who and fact.status != ENDED
            if not goes_on:
                self._mark_past(old, passage._number)
        return len(self.knots) - 1

    def _mark_past(self, fact: Fact, now: int) -> None:
        """Mark the passage that set a state that is over, and those of short turns that name its person and matter."""
        source, names = self.knots[fact.line]._number, self.story.cast[fact.who].words
        holders = [] if fact.status == ENDED else self.index.postings.get(stem_of(head_noun(fact.value)), [])
        end = bisect_left(holders, now)
        for number in [source, *holders[max(end - LATEST_MENTIONS, 0) : end]]:
            turn = self.index.turn_of[number]
            if number == now or turn in self.prose:
                continue
            if number == source or (turn >= self.start and _has_name_word(self.index.knots[number], names)):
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
