"""Which knots and turns hold which of a query's terms.

Every term of the query is a bit. A knot, a turn or a window of turns is the union of the bits that it holds, so that a
word said twice nearby counts once, and each distinct union is weighed only once.
"""

from __future__ import annotations

from bisect import bisect_left
from typing import Dict

from qontext.recall.query import Query

_POSTINGS_PER_EFFORT = 30


class _WeightOfBits(Dict[int, float]):
    """For a set of terms, given as bits, the sum of their weights."""

    def __init__(self, weights: list[float]) -> None:
        self[0] = 0.0
        self.weights = weights

    def __missing__(self, bits: int) -> float:
        top = bits.bit_length() - 1
        weight = self[bits ^ (1 << top)] + self.weights[top]
        self[bits] = weight
        return weight


class Matches:
    """Rare terms are followed everywhere. Those that are too common are looked up only where `look_within` says."""

    def __init__(self, query: Query, effort: int) -> None:
        self.query = query
        self.of_knot: dict[int, int] = {}  # by number
        self.of_turn: dict[int, int] = {}
        self.weight = _WeightOfBits(query.weights)
        self.bit = {term: 1 << i for i, term in enumerate(query.terms)}
        self.concepts = sum(bit for term, bit in self.bit.items() if term[0] == "#")
        self.stated = sum(bit for term, bit in self.bit.items() if term[:2] == "##")
        self._common: list[tuple[int, list[int]]] = []  # a bit, with its postings
        self._follow_terms(effort)

    def look_within(self, first_turn: int, end_turn: int) -> None:
        """Look up the common terms in a span of turns."""
        if not self._common:
            return
        turn_of = self.query.index.turn_of
        first = bisect_left(turn_of, first_turn)
        end = bisect_left(turn_of, end_turn, first)
        for bit, postings in self._common:
            start = bisect_left(postings, first)
            self._mark(bit, postings[start : bisect_left(postings, end, start)])

    def _follow_terms(self, effort: int) -> None:
        index = self.query.index
        allowance = _POSTINGS_PER_EFFORT * effort + len(index.knots) // 60
        for term, bit in self.bit.items():
            postings = index.postings[term]
            if len(postings) > allowance:
                self._common.append((bit, postings))
                postings = postings[-allowance:] if len(self.of_turn) < effort and allowance else []
            allowance -= len(postings)
            self._mark(bit | self._words_stated_by(term), postings)

    def _words_stated_by(self, term: str) -> int:
        """A stated concept stands for the words that ask for it: "I got hired" answers "Where do I work?"."""
        bits = 0
        if term[:2] == "##":
            for need in self.query.needs:
                if term[1:] in need:
                    bits |= self.bit.get(need[0], 0)
        return bits

    def _mark(self, bits: int, numbers: list[int]) -> None:
        of_knot, of_turn, turn_of, hidden = self.of_knot, self.of_turn, self.query.index.turn_of, self.query.hidden
        if hidden:
            numbers = [number for number in numbers if turn_of[number] not in hidden]
        for number in numbers:
            of_knot[number] = of_knot[number] | bits if number in of_knot else bits
            turn = turn_of[number]
            of_turn[turn] = of_turn[turn] | bits if turn in of_turn else bits
