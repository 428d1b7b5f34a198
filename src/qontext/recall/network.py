"""Runs a small learned net in integers, so that every machine and the port get the same bits.

A net has one layer of *units*. Each sums the signals by its own weights and counts only if that sum is above zero. The
first units raise the score and the others lower it. Here all their sums stand side by side in the lanes of one integer,
so that a signal costs one multiplication.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import repeat
from operator import mul

from qontext.learned.scorer import NET_SCALE, NETS

_LANE = 30  # bits; a sum stays far below 2 ** 29
_FULL_LANE = (1 << _LANE) - 1


def _side_by_side(values: list[int]) -> int:
    return sum(value << _LANE * place for place, value in enumerate(values))


class Network:
    """`rows` has the units' weights for each signal, as a line of numbers. The row "bias" counts once."""

    def __init__(self, raising: int, rows: dict[str, str]) -> None:
        self._weights = {name: _side_by_side(list(map(int, row.split()))) for name, row in rows.items()}
        self._ones = _side_by_side([1] * len(rows["bias"].split()))
        self._raising = (1 << _LANE * raising) - 1
        # Half a lane is added to each sum, so that its top bit says whether it is above zero.
        self._start = self._weights["bias"] + (self._ones << _LANE - 1)

    def sums(self, signals: dict[str, int], start: int | None = None) -> int:
        """The units' sums for some signals, on top of those for others if these are given."""
        weights = map(self._weights.get, signals, repeat(0))
        return sum(map(mul, weights, signals.values()), self._start if start is None else start)

    def score(self, sums: int) -> float:
        """The logarithm of the odds."""
        active = sums & (sums >> _LANE - 1 & self._ones) * (_FULL_LANE >> 1)
        raised = active & self._raising
        # The remainder by a full lane is the sum of the lanes, as that by 9 is the sum of a number's digits.
        return (raised % _FULL_LANE - (active - raised) % _FULL_LANE) / NET_SCALE


@lru_cache(maxsize=None)
def learned_network(name: str) -> Network:
    return Network(*NETS[name])
