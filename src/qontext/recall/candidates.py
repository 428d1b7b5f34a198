"""The *candidates*: the turns that may answer a query, and the only ones whose knots are scored."""

from __future__ import annotations

from bisect import bisect_left
from typing import Container, Dict

from qontext.base.records import ASKS, ROLES
from qontext.language.meaning import term_vector
from qontext.recall.index import Index
from qontext.recall.query import Query
from qontext.recall.weave import Weave

_ALLOWANCE = 30  # postings followed, for each unit of effort
_SHORTLIST = 3  # turns considered as seeds, likewise
SMALL_EFFORT = 12  # below it, a pack holds only a few lines
# Cosines in percent. A query that shares no word needs a fair likeness, and a close one if it is about nobody.
_NEAR, _FAIR, _CLOSE = 6, 15, 45


class _Coverage(Dict[int, float]):
    """For a set of query terms, given as bits, the share of the query that they cover."""

    def __init__(self, weights: list[float]) -> None:
        self[0] = 0.0
        self.weights = weights

    def __missing__(self, mask: int) -> float:
        top = mask.bit_length() - 1
        value = self[mask ^ (1 << top)] + self.weights[top]
        self[mask] = value
        return value


def _highest(levels: bytes | bytearray, count: int, floor: int) -> list[int]:
    """The places of the highest bytes that reach a floor, from the highest down and, among equals, from the last."""
    found: list[int] = []
    for level in range(255, floor - 1, -1):
        place = len(levels)
        while (place := levels.rfind(level, 0, place)) >= 0:
            found.append(place)
            if len(found) == count:
                return found
    return found


def _as_shares(values: dict[int, float]) -> None:
    most = max(values.values(), default=0.0)
    for key in values:
        values[key] /= most


class Candidates(Query):
    """The turns that may answer a query. `effort` is how many of the best turns it looks around.

    Every term of the query is a bit. A knot, a turn or a window of turns is the union of the bits that it holds, so
    that a word said twice nearby counts once, and each distinct union is valued only once. `near` has a byte for each
    knot: 128, plus its cosine with the query in percent, by the embedder or else by the table. `hidden` has the numbers
    of the turns to leave out.
    """

    def __init__(
        self, index: Index, text: str, effort: int, weave: Weave | None, near: bytes | None, hidden: Container[int]
    ) -> None:
        super().__init__(index, text, weave)
        self.effort, self.hidden, self.embedded = effort, hidden, near is not None
        self.near = index.nearness(self.direction) if near is None else bytearray(near)
        self.concept_bits = self.stated_bits = self.unknown_bits = 0  # the last are the words that the table lacks
        for i, term in enumerate(self.terms):
            if term[0] == "#":
                self.concept_bits |= 1 << i
                self.stated_bits |= (term[1] == "#") << i
            elif not (term_vector(term) or term in index.speakers):
                self.unknown_bits |= 1 << i
        self.knot_bits: dict[int, int] = {}
        self.turn_bits: dict[int, int] = {}
        # How much of the best hits, by words and by meaning, each session has: 1 for the one with most.
        self.session_words: dict[int, float] = {}
        self.session_meaning: dict[int, float] = {}
        self.closest = 30  # the highest cosine, if it is higher
        deferred, turn_of = self._follow_terms(), index.turn_of
        reach = 4 if effort >= 60 else 1 if effort < SMALL_EFFORT or self.with_assistant else 2
        around, nearest = [(seed - reach, seed + reach + 2) for seed in self._seeds()], self._nearest()
        for first, end in around + nearest if deferred else ():
            first = bisect_left(turn_of, first)
            end = bisect_left(turn_of, end, first)
            for bit, postings in deferred:
                start = bisect_left(postings, first)
                self._mark(bit, postings[start : bisect_left(postings, end, start)])
        self.candidates = dict.fromkeys([*filter(self.may_answer, self._within(around)), *self._within(nearest)])

    def _within(self, spans: list[tuple[int, int]]) -> list[int]:
        count = len(self.index.turns)
        return [number for first, end in spans for number in range(max(first, 0), min(end, count))]

    def may_answer(self, number: int) -> bool:
        """Where a query names one of several people, a turn of the others needs a word of it."""
        if self.with_assistant or not self.speakers or number in self.turn_bits:
            return True
        return self.index.speaker_of[number] in (*self.speakers, "")

    def _mark(self, bit: int, numbers: list[int]) -> None:
        knot_bits, turn_bits, turn_of = self.knot_bits, self.turn_bits, self.index.turn_of
        if self.hidden:  # the query itself may be among these turns, and would draw its own neighbours in
            numbers = [number for number in numbers if turn_of[number] not in self.hidden]
        for number in numbers:
            knot_bits[number] = knot_bits[number] | bit if number in knot_bits else bit
            turn = turn_of[number]
            turn_bits[turn] = turn_bits[turn] | bit if turn in turn_bits else bit

    def _follow_terms(self) -> list[tuple[int, list[int]]]:
        """Follow the rare terms everywhere. Return those that are too common, to be looked up only around the hits."""
        allowance, deferred = _ALLOWANCE * self.effort + len(self.index.knots) // 60, []
        for i, term in enumerate(self.terms):
            postings = self.index.postings[term]
            if len(postings) > allowance:
                deferred.append((1 << i, postings))
                postings = postings[-allowance:] if len(self.turn_bits) < self.effort and allowance else []
            allowance -= len(postings)
            bits = 1 << i
            if term[:2] == "##":  # "I got hired" answers "Where do I work?" as well as a knot with that word
                for need in self.needs:
                    if term[1:] in need and need[0] in self.terms:
                        bits |= 1 << self.terms.index(need[0])
            self._mark(bits, postings)
        return deferred

    def _seeds(self) -> list[int]:
        """The most promising turns: the best hits, and those of the days asked about."""
        index, turn_bits, speakers, heat, effort = (
            self.index,
            self.turn_bits,
            self.speakers,
            self.session_words,
            self.effort,
        )
        self.values = values = _Coverage(self.weights)
        found = list(map(values.__getitem__, turn_bits.values()))
        ordered = sorted(found) or [1.0]
        self.scale, floor = 1 / ordered[-1], ordered[max(len(ordered) - _SHORTLIST * effort, 0)]
        shortlist = [pair for pair in zip(turn_bits, found) if pair[1] > floor or turn_bits[pair[0]] & self.stated_bits]
        shortlist += [pair for pair in zip(turn_bits, found) if pair[1] == floor][-_SHORTLIST * effort :]
        promise: dict[int, float] = {}
        near = turn_bits.get
        for number, value in dict(shortlist).items():
            turn, bits = index.turns[number], turn_bits[number]
            focus = self.scale if len(turn.knots) < 8 else self.scale / 2  # a long turn holds many words by chance
            heat[turn.session] = heat.get(turn.session, 0.0) + value * value
            around = values[bits | near(number - 2, 0) | near(number - 1, 0) | near(number + 1, 0)]
            promise[number] = (
                focus * (value + around) + 0.4 * (turn.record.speaker in speakers) + (bits & self.stated_bits > 0)
            )
        _as_shares(heat)
        for number in self._dated_turns() if self.periods else ():
            first = bisect_left(index.turn_of, number)
            cosine = max(self.near[first : bisect_left(index.turn_of, number + 1, first)], default=128) - 128
            promise[number] = promise.get(number, self.scale * values[turn_bits.get(number, 0)]) + 1 + cosine / 50
        if not promise and speakers and speakers[0] not in ROLES:
            promise = {
                turn.number: len(turn.knots) for turn in index.turns[-20 * effort :] if turn.record.speaker in speakers
            }
        return sorted(promise, key=promise.__getitem__, reverse=True)[:effort]

    def _nearest(self) -> list[tuple[int, int]]:
        """The turns of the knots nearest in meaning, as spans: among all, and among those of the speakers named."""
        index, near, heat, spans = self.index, self.near, self.session_meaning, []
        floor = 128 + (_NEAR if self.terms else _FAIR if self.speakers else _CLOSE)
        numbers = _highest(near, self.effort, floor)
        count = 4 + self.effort * (3 if self.with_assistant else 2)  # between friends, the neighbours find more
        for speaker in self.speakers:
            own = index.postings.get("@" + speaker, [])[:]
            numbers += [own[i] for i in _highest(bytes(map(near.__getitem__, own)), count, floor)]
        for number in dict.fromkeys(numbers):
            knot = index.knots[number]
            turn = knot._turn
            if turn.number not in self.hidden:
                spans.append((turn.number, turn.number + 1 + (knot._draft.flags & ASKS > 0)))
                heat[turn.session] = heat.get(turn.session, 0.0) + (near[number] - 128) ** 3
                self.closest = max(self.closest, near[number] - 128)
        _as_shares(heat)
        return spans

    def _dated_turns(self) -> list[int]:
        """The turns of the days asked about and of the few days after, when such things are told."""
        found: list[int] = []
        for first, last in self.periods:
            for day in range(first, last + 4) if last - first < 40 else ():
                numbers = self.index.days.get(day, [])[:100]
                found += [number for number in numbers if number < numbers[0] + 100]
        return found
