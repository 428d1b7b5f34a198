"""Orders pieces by what each adds for its size, given those before it: lazy greedy maximum coverage.

A *bid* says what keeping one piece costs and brings. Its *gain* is what it would bring now, for each character.
"""

from __future__ import annotations

import heapq
from typing import Iterable, Iterator, NamedTuple, Sequence

_FAIR_SHARE = 800  # characters; once so many of a result are kept, the rest of it is worth half as much
_GAIN_SLACK = 0.95  # without it, each choice would revisit all the bids that are like it


class Bid(NamedTuple):
    cost: float
    worth: float  # whatever else is kept
    values: dict[str, float]  # what each adds, unless something that is kept has it already
    needs: list[int]  # bids that must be taken with it
    source: object  # the more that is taken from one source, the less the rest of it is worth


class Auction:
    """`shown` are the values that the model will see whatever is kept."""

    def __init__(self, bids: Sequence[Bid], shown: Iterable[str]) -> None:
        self.bids, self.shown = bids, set(shown)
        self.taken: set[int] = set()
        self.spent: dict[object, float] = {}  # by source

    def _untaken(self, index: int) -> list[int]:
        """A bid and what it needs, as far as they are still to be taken."""
        return [other for other in (*self.bids[index].needs, index) if other not in self.taken]

    def _gain(self, index: int) -> float:
        bid, new = self.bids[index], [self.bids[other] for other in self._untaken(index)]
        values = {value: worth for one in new for value, worth in one.values.items() if value not in self.shown}
        cost = sum(one.cost for one in new) * (1 + self.spent.get(bid.source, 0) / _FAIR_SHARE)
        return (bid.worth + sum(values.values())) / (cost or 1)

    def _take(self, index: int) -> list[int]:
        new, source = self._untaken(index), self.bids[index].source
        self.taken.update(new)
        self.spent[source] = self.spent.get(source, 0) + sum(self.bids[other].cost for other in new)
        self.shown.update(value for other in new for value in self.bids[other].values)
        return new

    def order(self, indices: Sequence[int]) -> Iterator[int]:
        """Take these bids, best first, each after those that it needs. Of equals, the later comes first."""
        needed_by: dict[int, list[int]] = {}
        for index in indices:
            for need in self.bids[index].needs:
                needed_by.setdefault(need, []).append(index)
        heap = sorted((-self._gain(index), -index) for index in indices)
        while heap:
            top = heapq.heappop(heap)
            estimate, index = -top[0], -top[1]
            if index in self.taken:
                continue
            # A gain only falls, unless a need is met. So an old estimate is checked when it reaches the top.
            gain = self._gain(index)
            if gain < _GAIN_SLACK * estimate:
                heapq.heappush(heap, (-gain, -index))
                continue
            new = self._take(index)
            yield from new
            for cheaper in {other for need in new for other in needed_by.pop(need, ())}:
                heapq.heappush(heap, (-self._gain(cheaper), -cheaper))
