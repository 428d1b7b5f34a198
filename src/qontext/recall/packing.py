"""A *pack*: the knots chosen within a budget, one to a line.

Its lines stand in *sections*: the core of the profile, what holds, and what is outdated.
Within a section, the knots of one day are a *group*, whose first line shows the date.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Callable, Collection, Container, NamedTuple

from qontext.base.arithmetic import exp, ln
from qontext.base.records import CARRIES_ANTECEDENT, RETRACTS, WEEKDAY, Knot
from qontext.data.notation import ascii_pattern
from qontext.data.words import WEEKDAYS
from qontext.recall.hiding import Hider

EARLIER = "(earlier) "
DATE_LABEL = ascii_pattern(r"(?m)^\[(?:[A-Z][a-z]{2} )?\d{4}-\d\d-\d\d\] |^\(undated\) ")
_RETURNS = "returns to a match"
_UNDATED = "(undated) "
_SHORT_LABEL, _LONG_LABEL = len("[2025-03-10] "), len("[Mon 2025-03-10] ")
_CORE, _CURRENT, _OUTDATED = 0, 1, 2  # sections
_LOOSE_SHARE = 0.15  # of its knot's probability, what a loose sequel counts for
_USUAL_LENGTH = 80  # of a knot
_COST_OF_LENGTH = 0.9  # a knot's worth falls with this power of its length


class PackLine(NamedTuple):
    """A line of a pack, as `explain` gives it."""

    text: str
    knot: Knot
    score: float  # the probability that it helps, or that of the line that brought it
    reasons: dict[str, float]
    source: str

    @property
    def rule(self) -> str:
        """The name of the rule that read it, if one did."""
        return self.knot._draft.rule


def _date_label(knot: Knot, length: int) -> str:
    if not knot._turn.day:
        return _UNDATED
    name = WEEKDAYS[(knot._turn.day - 1) % 7][:3].title() + " " if length > _SHORT_LABEL else ""
    return f"[{name}{(knot._turn.record.when or '')[:10]}] "


@lru_cache(maxsize=2048)
def _worth_of_length(length: int) -> float:
    return exp(_COST_OF_LENGTH * (ln(_USUAL_LENGTH) - ln(length)))


def worth_its_room(knot: Knot, probability: float) -> float:
    """A probability, as if the knot were of the usual length. Text that it carries along helps too, and counts half."""
    draft = knot._draft
    carried = len(draft.extends) // 2 if draft.flags & CARRIES_ANTECEDENT else 0
    return probability * _worth_of_length(max(len(draft.text) - carried, 0) + _SHORT_LABEL)


def own_length(knot: Knot) -> int:
    return len(knot.text) - len(knot._draft.extends)


class Pack:
    """Knots chosen within a budget. It leaves out those of the turns in `shown`, which the model sees anyway."""

    def __init__(
        self, budget: int, measure: Callable[[str], int], shown: Container[str], dated: bool, hider: Hider
    ) -> None:
        self.hider = hider
        self.budget, self.measure, self.shown, self.dated = budget, measure, shown, dated
        self.overhead = 0 if measure is len else measure("")
        self.room = budget - self.overhead + self._size("\n")
        self.chosen: dict[Knot, tuple[float, str]] = {}  # -> (score, why it is there if not for its score)
        self._latest: dict[Knot, Knot] = {}  # an outdated knot -> the end of its chain of revisions
        self._carried: set[Knot] = set()
        self._waiting: list[tuple[float, Knot]] = []  # loose sequels, which let better hits go first
        self.admits: Callable[[Knot], bool] = lambda knot: True
        self.repeats: Container[str] = ()  # lines that the model is shown elsewhere, without their dates
        self.sequels: Callable[[Knot], list[tuple[Knot, bool]]] = lambda knot: []
        self.topic_mark: Callable[[Knot], str] = lambda knot: ""
        self.core: Collection[Knot] = ()  # these open the pack, if it takes them
        self._labels: dict[tuple[int, int], int] = {}  # a group -> the characters of its label

    def _size(self, text: str) -> int:
        return len(text) if self.measure is len else self.measure(text) - self.overhead

    def _current(self, knot: Knot) -> Knot:
        current, passed = knot, []
        while current._newer:
            passed.append(current)
            current = self._latest.get(current, current._newer)
        self._latest.update(dict.fromkeys(passed, current))
        return current

    def _text(self, knot: Knot) -> str:
        return self.hider.hidden(knot.text, knot._turn)

    def _wording(self, knot: Knot) -> str:
        return (EARLIER if knot._newer else "") + self.topic_mark(knot) + self._text(knot)

    def _is_shown(self, knot: Knot) -> bool:
        return knot.source in self.shown or self._wording(knot) in self.repeats

    def may_fit(self, knot: Knot) -> bool:
        """A quick look, which spares measuring a knot and finding its sequels."""
        return self.has_room(own_length(knot))

    def has_room(self, length: int) -> bool:
        return length < self.room or self.measure is not len

    def offer(self, knot: Knot, score: float = 0.0, why: str = "", depth: int = 0) -> bool:
        """Take a knot if it fits, with its sequels, and say whether the pack now holds it.

        An outdated one needs its successor. One that was taken back gives way to the words that took it back.
        """
        if knot in self.chosen or knot in self._carried:
            return True
        if not (why == "pinned" or self.admits(knot)):
            return False
        if knot._newer and not self._offer_successor(
            knot, knot._newer, score, why if depth else "revises a match", depth
        ):
            return False
        if self._is_shown(knot):
            return False
        sequels = [] if depth > 1 or why == "pinned" else self.sequels(knot)
        if not all(self._offer_firm(sequel, score, depth + 1) for sequel, firm in sequels if firm):
            return False
        if not (knot in self._carried or self._take(knot, score, why)):
            return False
        if not depth:
            self._offer_loose([sequel for sequel, firm in sequels if not firm], score, at_once=bool(why))
        return True

    def _offer_successor(self, knot: Knot, newer: Knot, score: float, why: str, depth: int) -> bool:
        """Offer what holds in place of an outdated knot, and say whether that knot may then be shown."""
        current = self._current(knot)
        if not (self.offer(current, score, why, depth) or self._is_shown(current)):
            return False
        return current.text != knot.text and not newer._draft.flags & RETRACTS

    def _offer_firm(self, sequel: Knot, score: float, depth: int) -> bool:
        """Offer a sequel that must go first, and say whether its knot may follow."""
        if self.offer(sequel, score, _RETURNS, depth):
            return True
        return self._is_shown(sequel) or not self.admits(sequel) or sequel.outdated

    def _offer_loose(self, sequels: list[Knot], score: float, at_once: bool) -> None:
        for sequel in sequels:
            if at_once:  # its knot is not here for its score, so there is no order to wait in
                self.offer(sequel, score, _RETURNS, 1)
            else:
                self._waiting.append((score, sequel))

    def catch_up(self, worth: float) -> None:
        """Offer the waiting sequels that are worth at least so much."""
        waiting, self._waiting = self._waiting, []
        for score, knot in waiting:
            if _LOOSE_SHARE * worth_its_room(knot, score) >= worth:
                self.offer(knot, score, _RETURNS, 1)
            elif self.may_fit(knot):
                self._waiting.append((score, knot))

    def _group(self, knot: Knot) -> tuple[int, int]:
        section = _OUTDATED if knot._newer else _CORE if knot in self.core else _CURRENT
        return section, knot._turn.day if self.dated else 0

    def _label_length(self, knot: Knot) -> int:
        section, day = self._group(knot)
        if day:
            return _LONG_LABEL if knot._draft.flags & WEEKDAY else _SHORT_LABEL
        # Without a label, it would seem to share the last date of the core.
        return len(_UNDATED) if section == _CURRENT and any(self._group(other)[1] for other in self.core) else 0

    def _take(self, knot: Knot, score: float, why: str) -> bool:
        group = self._group(knot)
        paid = self._labels.get(group, 0)
        label = max(self._label_length(knot) - paid, 0)
        cost = self._size((_date_label(knot, _LONG_LABEL)[-label:] if label else "") + self._wording(knot) + "\n")
        # A knot that carries an earlier one along takes its place.
        inner = knot._extends
        while inner and inner not in self.chosen:
            inner = inner._extends
        if inner and self._group(inner) != group:
            inner = None
        if inner:
            cost -= self._size(self._text(inner) + "\n")
        if cost > self.room:
            return False
        self.room -= cost
        self._labels[group] = paid + label
        inner_score, inner_why = self.chosen.pop(inner) if inner else (score, why)
        self.chosen[knot] = max(score, inner_score), why or inner_why
        inner = knot._extends
        while inner:
            self._carried.add(inner)
            inner = inner._extends
        return True

    def text(self) -> str:
        return "\n".join([text for text, _ in self.lines()])

    def lines(self, without: Container[Knot] = ()) -> list[tuple[str, Knot]]:
        """Each line with its knot, section by section, and by date and then in the order said."""
        while True:
            lines = self._laid_out([knot for knot in self.chosen if knot not in without])
            # A tokenizer's count of the whole can exceed the sum of its counts of the lines.
            if not lines or self.measure is len or self.measure("\n".join(text for text, _ in lines)) <= self.budget:
                return lines
            self.chosen.popitem()

    def _laid_out(self, knots: list[Knot]) -> list[tuple[str, Knot]]:
        lines, last = [], (_CORE, 0)
        for knot in sorted(knots, key=lambda knot: (self._group(knot), knot._number)):
            group = self._group(knot)
            labelled = group != last and self._labels[group] and (group[1] or last[1])
            label = _date_label(knot, self._labels[group]) if labelled else ""
            lines.append((label + self._wording(knot), knot))
            last = group
        return lines
