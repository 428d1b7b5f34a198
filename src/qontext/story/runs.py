"""A story's pack. A *run* is passages that follow one another, and a line holds the runs of one turn.

The lines in our own words stand first, then the added facts, then the passages in the order of the story.
"""

from __future__ import annotations

from typing import Callable

from qontext.base.records import Knot
from qontext.base.text import is_capital, lower
from qontext.data.notation import ascii_pattern
from qontext.data.words import STOP_WORDS
from qontext.language.terms import terms_of
from qontext.recall.hiding import Hider
from qontext.recall.packing import PackLine
from qontext.story.nouns import is_rare, noun_of
from qontext.story.passages import ELISION, PAST_MARK, quoted_run

_THIRD_PERSON = ascii_pattern(r"\b(?:he|she|him|her|his)\b")
_PLAIN_WORD = ascii_pattern(r"[^ .,;:!?\"*'’()—…-]+")
_PERSON_REACH = 6  # how many passages back a pronoun's person is looked for
_STATE_LINE, _FACT_LINE, _PASSAGE_LINE, _PAST_STATE_LINE = range(4)


def _first_person_named(text: str) -> str:
    """The first name in a text, or a word such as "guard" or "sister"."""
    for place, word in enumerate(_PLAIN_WORD.findall(text)):
        low = lower(word)
        is_name = is_capital(word) and low not in STOP_WORDS and (is_rare(low) or (place > 0 and not noun_of(low)[1]))
        if is_name or not noun_of(low)[1].isdisjoint(("role", "kin")):
            return str(word)
    return ""


def antecedent_of(passage: Knot) -> Knot | None:
    """The passage of the same turn that shows who its "she" or "he" is, if neither it nor the speaker's name does."""
    pronoun = _THIRD_PERSON.search(lower(passage.text))
    if not pronoun or _first_person_named(passage.text[: pronoun.start()]):
        return None
    turn = passage._turn
    place = passage._number - turn.knots[0]._number
    for earlier in reversed(turn.knots[max(place - _PERSON_REACH, 0) : place]):
        person = _first_person_named(earlier.text)
        if person:
            return None if person in turn.record.speaker.split(" ") and '"' not in passage.text else earlier
    return None


def naming_of(passage: Knot, name: str) -> Knot | None:
    """The nearest passage of the same turn that has a name, unless this one or its speaker's name does."""
    names = set(terms_of(name))
    if not names.isdisjoint([*passage._draft.terms, *terms_of(passage.subject)]):
        return None
    place = passage._number - passage._turn.knots[0]._number
    around = passage._turn.knots[max(place - _PERSON_REACH, 0) : place + _PERSON_REACH + 1]
    naming = [one for one in around if not names.isdisjoint(one._draft.terms)]
    return min(naming, key=lambda one: abs(one._number - passage._number), default=None)


def _quoted_line(passages: list[Knot]) -> str:
    """Some passages of one turn, in order, under their speaker's name."""
    runs: list[list[Knot]] = []
    for passage in passages:
        if runs and runs[-1][-1]._number + 1 == passage._number:
            runs[-1].append(passage)
        else:
            runs.append([passage])
    parts, whole = [f" {ELISION} ".join(map(quoted_run, runs))], passages[0]._turn.knots
    if passages[0] is not whole[0]:
        parts.insert(0, ELISION)
    if passages[-1] is not whole[-1]:
        parts.append(ELISION)
    if passages[0].subject:
        parts.insert(0, passages[0].subject + ":")
    return " ".join(parts)


class StoryPack:
    """Lines chosen within a budget. `admits` says which knots it may hold, and `is_past` which tell of what is over."""

    def __init__(
        self,
        budget: int,
        measure: Callable[[str], int],
        admits: Callable[[Knot], bool],
        is_past: Callable[[Knot], bool],
        hider: Hider,
    ) -> None:
        self.hider = hider
        self.budget, self.measure, self.admits, self.is_past = budget, measure, admits, is_past
        self.overhead = measure("")
        self.room = budget - self.overhead + self._size("")  # the last line has no break after it
        self.chosen: dict[Knot, tuple[float, str]] = {}  # -> its score, and why it is here
        self.texts: set[str] = set()
        self.grouped: dict[tuple[int, int, bool], list[Knot]] = {}  # by `_line_key`

    def _size(self, line: str) -> int:
        return self.measure(line + "\n") - self.overhead

    def _line_key(self, knot: Knot) -> tuple[int, int, bool]:
        """Which line a knot goes in. The keys sort as the lines stand."""
        if knot.kind:
            return _PAST_STATE_LINE if knot.outdated else _STATE_LINE, len(self.chosen), knot.outdated
        return _PASSAGE_LINE if knot.subject else _FACT_LINE, knot._turn.number, not self.is_past(knot)

    def _line(self, knots: list[Knot]) -> str:
        first = knots[0]
        text, is_past = (first.text, first.outdated) if first.kind else (_quoted_line(knots), self.is_past(first))
        return (PAST_MARK if is_past else "") + self.hider.hidden(text, first._turn)

    def offer(self, knots: list[Knot], score: float, why: str) -> bool:
        """Take a knot with those after it that it needs, if they all fit. Say whether the pack now holds it."""
        if knots[0].text in self.texts and (knots[0] in self.chosen or why != "pinned"):
            return True
        if not (why == "pinned" or self.admits(knots[0])):
            return False
        new = [knots[0], *[knot for knot in knots[1:] if knot not in self.chosen and self.admits(knot)]]
        changed: dict[tuple[int, int, bool], list[Knot]] = {}
        for knot in new:
            key = self._line_key(knot)
            changed[key] = sorted([*changed.get(key, self.grouped.get(key, [])), knot], key=lambda one: one._number)
        cost = sum(self._size(self._line(line)) for line in changed.values())
        cost -= sum(self._size(self._line(self.grouped[key])) for key in changed if key in self.grouped)
        if cost > self.room:
            return False
        self.room -= cost
        self.grouped.update(changed)
        for knot in new:
            self.chosen[knot] = score, why
            self.texts.add(knot.text)
        return True

    def lines(self) -> list[PackLine]:
        """Each line's knot is the first of its knots that was chosen."""
        order = {knot: place for place, knot in enumerate(self.chosen)}
        lines = []
        for key in sorted(self.grouped):
            knot = min(self.grouped[key], key=order.__getitem__)
            score, why = self.chosen[knot]
            lines.append(PackLine(self._line(self.grouped[key]), knot, score, {why: score}, knot.source))
        # A tokenizer's count of the whole can exceed the sum of its counts of the lines.
        while lines and self.measure("\n".join([line.text for line in lines])) > self.budget:
            lines.remove(max(lines, key=lambda line: order[line.knot]))
        return lines
