"""A *pack*: the knots chosen within a budget, one to a line."""

from __future__ import annotations

import math
from typing import Callable, Container, NamedTuple

from qontext.base.arithmetic import ln
from qontext.base.records import CARRIES_ANTECEDENT, RETRACTS, WEEKDAY, Knot
from qontext.data.notation import ascii_pattern
from qontext.data.words import WEEKDAYS

EARLIER = "(earlier) "
DATE_LABEL = ascii_pattern(r"(?m)^\[(?:[A-Z][a-z]{2} )?\d{4}-\d\d-\d\d\] ")
_RETURNS = "returns to a match"
_COST_OF_LENGTH = 0.9  # taken off a score for each unit of the logarithm of a knot's length


class PackLine(NamedTuple):
    """A line of a pack, as `explain` gives it."""

    text: str
    knot: Knot
    score: float
    reasons: dict[str, float]
    source: str

    @property
    def rule(self) -> str:
        """The name of the rule that read it, if one did."""
        return self.knot._draft.rule


def _date_label(knot: Knot, weekday: bool) -> str:
    name = WEEKDAYS[(knot._turn.day - 1) % 7][:3].title() + " " if weekday else ""
    return f"[{name}{(knot._turn.record.when or '')[:10]}] "


def worth_its_room(hit: tuple[float, Knot]) -> float:
    """A knot that carries another along brings that one's worth too, so only half of the carried text counts."""
    draft = hit[1]._draft
    return hit[0] - _COST_OF_LENGTH * ln(
        len(draft.text) - len(draft.extends) * (draft.flags & CARRIES_ANTECEDENT > 0) // 2
    )


class Pack:
    """Knots chosen within a budget. Those said on one day stand together, and the first of them shows the date."""

    def __init__(self, budget: int, measure: Callable[[str], int], shown: Container[str], dated: bool) -> None:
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
        self._labels: dict[tuple[bool, int], int] = {}  # (outdated, day) -> the characters of its label

    def _size(self, text: str) -> int:
        return len(text) if self.measure is len else self.measure(text) - self.overhead

    def _current(self, knot: Knot) -> Knot:
        current, passed = knot, []
        while current._newer:
            passed.append(current)
            current = self._latest.get(current, current._newer)
        self._latest.update(dict.fromkeys(passed, current))
        return current

    def _is_shown(self, knot: Knot) -> bool:
        return knot.source in self.shown or (EARLIER + knot.text if knot._newer else knot.text) in self.repeats

    def may_fit(self, knot: Knot) -> bool:
        """A quick look, which spares measuring a knot and finding its sequels."""
        return len(knot.text) - len(knot._draft.extends) < self.room or self.measure is not len

    def offer(self, knot: Knot, score: float = 0.0, why: str = "", depth: int = 0) -> bool:
        """Take a knot if it fits, with its sequels, and say whether the pack now holds it.

        An outdated one needs its successor. One that was taken back gives way to the words that took it back.
        """
        if knot in self.chosen or knot in self._carried:
            return True
        if not (why == "pinned" or self.admits(knot)):
            return False
        if knot._newer:
            current = self._current(knot)
            held = self.offer(current, score, why if depth else "revises a match", depth)
            if not (held or self._is_shown(current)):
                return False
            if current.text == knot.text or knot._newer._draft.flags & RETRACTS:
                return False
        if self._is_shown(knot):
            return False
        sequels = [] if depth > 1 or why in ("pinned", "present state") else self.sequels(knot)
        for sequel, firm in sequels:
            missing = firm and not self.offer(sequel, score, _RETURNS, depth + 1)
            if missing and not self._is_shown(sequel) and self.admits(sequel) and not sequel._newer:
                return False
        if not (knot in self._carried or self._take(knot, score, why)):
            return False
        for sequel, firm in sequels:
            if firm or depth:
                continue
            if why:  # its knot is not here for its score, so there is no order to wait in
                self.offer(sequel, score, _RETURNS, 1)
            else:
                self._waiting.append((score, sequel))
        return True

    def catch_up(self, worth: float = -math.inf) -> None:
        """Offer the waiting sequels that are worth at least so much."""
        waiting, self._waiting = self._waiting, []
        for score, knot in waiting:
            if worth_its_room((score, knot)) >= worth:
                self.offer(knot, score, _RETURNS, 1)
            elif self.may_fit(knot):
                self._waiting.append((score, knot))

    def _take(self, knot: Knot, score: float, why: str) -> bool:
        group, label = (knot._newer is not None, knot._turn.day), 0
        if self.dated and knot._turn.day and why != "present state":
            label = max((17 if knot._draft.flags & WEEKDAY else 13) - self._labels.get(group, 0), 0)
        cost = self._size(_date_label(knot, True)[-label:] * (label > 0) + EARLIER * group[0] + knot.text + "\n")
        # A knot that carries an earlier one along takes its place.
        inner = knot._extends
        while inner and inner not in self.chosen:
            inner = inner._extends
        if inner and (inner.outdated != knot.outdated or inner._turn.day != knot._turn.day):
            inner = None
        cost -= self._size(inner.text + "\n") if inner else 0
        if cost > self.room:
            return False
        self.room -= cost
        self._labels[group] = self._labels.get(group, 0) + label
        self.chosen[knot] = self.chosen.pop(inner) if inner else (score, why)
        inner = knot._extends
        while inner:
            self._carried.add(inner)
            inner = inner._extends
        return True

    def text(self) -> str:
        return "\n".join([text for text, _ in self.lines()])

    def lines(self) -> list[tuple[str, Knot]]:
        """The present state first, then what holds in the order said, then what is outdated."""
        while True:
            leading = [knot for knot, (_, why) in self.chosen.items() if why == "present state"]
            lines, last = [(knot.text, knot) for knot in leading], (False, 0)
            rest = [knot for knot, (_, why) in self.chosen.items() if why != "present state"]
            for knot in sorted(
                rest, key=lambda knot: (knot._newer is not None, knot._turn.day * self.dated, knot._number)
            ):
                group = (knot._newer is not None, knot._turn.day)
                label = _date_label(knot, self._labels[group] > 13) if group != last and self._labels[group] else ""
                lines.append((label + EARLIER * group[0] + knot.text, knot))
                last = group
            # A tokenizer's count of the whole can exceed the sum of its counts of the lines.
            if not lines or self.measure is len or self.measure("\n".join(text for text, _ in lines)) <= self.budget:
                return lines
            self.chosen.popitem()
