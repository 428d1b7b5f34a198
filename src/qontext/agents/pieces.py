"""A whole transcript in pieces, and what is left of it when only some are kept.

A piece is known by its *index* in `Pieces.all`. Protected messages have no pieces.
"""

from __future__ import annotations

from typing import Callable, Iterable, NamedTuple, Sequence

from qontext.agents.cutting import Branch, Cutting
from qontext.messages.groups import Group, kept_groups, sendable
from qontext.messages.parts import MARKERS, Message, Part, message_size
from qontext.messages.writing import edited


class BudgetExceededError(ValueError):
    """The messages that always stay are larger than `budget`. `minimum` is the smallest budget that would do."""

    def __init__(self, budget: int, minimum: int) -> None:
        super().__init__(budget, minimum)
        self.budget, self.minimum = budget, minimum

    def __str__(self) -> str:
        return f"the protected messages need a budget of at least {self.minimum}, not {self.budget}"


class Piece(NamedTuple):
    group: int  # its place among the groups
    role: str
    cutting: Cutting
    number: int  # within its cutting
    path: tuple[Branch, ...]  # the branches that hold it, from the root

    @property
    def text(self) -> str:
        return self.cutting.pieces[self.number]

    @property
    def part(self) -> Part:
        return self.cutting.part

    @property
    def member(self) -> tuple[str, str]:
        """Its name and the rest: in an object its key and value, and in a list the list's key and the item."""
        closing = self.path[-1].closing if self.path else ""
        if closing == "}":
            key, _, value = self.text.partition('":')
            return key, value
        return self.path[-1].opening if closing == "]" else "", self.text

    @property
    def by_user(self) -> bool:
        return self.part.kind == "text" and self.role != "assistant"


class Pieces:
    """A transcript whose unprotected messages are in pieces, and what is left of it when only some are kept."""

    def __init__(self, before: Sequence[Message], groups: Sequence[Group], fine: bool) -> None:
        self.before, self.groups = before, groups
        self.cuttings: dict[int, Cutting] = {}  # by the id of their part
        self.all: list[Piece] = []
        for index, group in enumerate(groups):
            if not group.fixed:
                for message in group.messages:
                    self._cut(index, message, fine)

    def _cut(self, group: int, message: Message, fine: bool) -> None:
        for part in message.parts:
            if part.kind == "reasoning" or not (part.text or part.kind == "result"):
                continue
            stays_whole = message.role in MARKERS or (part.kind == "call" and not fine)
            cutting = self.cuttings[id(part)] = Cutting(part._replace(slot=()) if stays_whole else part, fine)
            self.all += [Piece(group, message.role, cutting, number, path) for number, path in cutting.paths()]

    def numbers(self, chosen: Iterable[int]) -> dict[Cutting, set[int]]:
        """The chosen pieces by their cuttings."""
        numbers: dict[Cutting, set[int]] = {cutting: set() for cutting in self.cuttings.values()}
        for index in chosen:
            numbers[self.all[index].cutting].add(self.all[index].number)
        return numbers

    def keeping(self, chosen: Sequence[int]) -> list[Group]:
        numbers, wanted = self.numbers(chosen), {self.all[index].group for index in chosen}

        def cut(part: Part) -> str:
            cutting = self.cuttings.get(id(part))
            return cutting.joined(numbers[cutting]) if cutting else part.text

        kept = kept_groups(self.groups, lambda index, _: index in wanted)
        return [group if group.fixed else group._replace(messages=edited(group.messages, cut)) for group in kept]

    def size(self, chosen: Sequence[int], measure: Callable[[str], int]) -> int:
        return message_size(sendable(self.before, self.keeping(chosen)), measure)

    def within(self, order: Iterable[int], room: int, measure: Callable[[str], int]) -> list[int]:
        """Read `order` only as far as its pieces could fit. One that never could does not hold up the rest."""
        found, total = [], 0
        for index in order:
            if index < len(self.all) and (size := measure(self.all[index].text)) <= room:
                found.append(index)
                total += size
            if total > 2 * room:  # a summary writes JSON more briefly than it came
                break
        return found

    def fitting(self, order: Iterable[int], budget: int, measure: Callable[[str], int]) -> list[Group]:
        """Keep as many pieces as fit, from the first in `order`."""
        minimum = self.size((), measure)
        if minimum > budget:
            raise BudgetExceededError(budget, minimum)
        found = self.within(order, budget - minimum, measure)
        return self.keeping(found[: most_that_fit(len(found), lambda n: self.size(found[:n], measure) <= budget)])


def most_that_fit(count: int, fit: Callable[[int], bool]) -> int:
    """The largest number up to `count` that fits, by binary search."""
    fits, too_many = 0, count + 1
    while too_many - fits > 1:
        middle = (fits + too_many) // 2
        fits, too_many = (middle, too_many) if fit(middle) else (fits, middle)
    return fits
