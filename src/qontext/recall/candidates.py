"""The *candidates*: the turns that may answer a query, and the only ones whose knots are looked at.

They lie around the *seeds*, which are the turns with most of the query's words or of its days, and at the knots that
are nearest to it in meaning or facet. *Effort* is how many seeds there are, and grows with the budget.
"""

from __future__ import annotations

from bisect import bisect_left

from qontext.base.records import ASKS, ROLES
from qontext.language.meaning import first_compared, nearness_of, text_direction
from qontext.recall.facets import facet_cosines
from qontext.recall.matches import Matches
from qontext.recall.query import Query
from qontext.recall.search_keys import day_key

_TRIED_PER_SEED = 3
_NEAREST_FACETS = 2
_SMALL_EFFORT, _LARGE_EFFORT = 12, 60
# Cosines in percent. A query that shares no word needs a fair likeness, and a close one if it is about nobody.
_NEAR, _FAIR, _CLOSE = 6, 15, 45
_LONGEST_PERIOD = 40  # days; a longer one is too vague to gather turns by
_TURNS_OF_A_DAY = 100
TOLD_WITHIN = 3  # days, after it happened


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


class Candidates:
    """`near` has a byte for each knot: 128, plus its cosine with the query in percent.

    It is `embedded` if an embedder gave that, and else comes from the table of meanings.
    """

    def __init__(self, query: Query, effort: int, embedded: bytes | None = None) -> None:
        self.query, self.index, self.effort = query, query.index, effort
        self.near = self.index.nearness(query.direction) if embedded is None else bytearray(embedded)
        self.matches = Matches(query, effort)
        self.best_match = max(map(self.matches.weight.__getitem__, self.matches.of_turn.values()), default=1.0)
        self.closest = 0  # the highest cosine
        # How much of the best matches, by words and by meaning, each session has: 1 for the one with most.
        self.session_words: dict[int, float] = {}
        self.session_meaning: dict[int, float] = {}
        self.facets = facet_cosines(query.direction) if query.with_assistant else {}
        reach = self._reach()
        around = [(seed - reach, seed + reach + 2) for seed in self._seeds()]
        self.index.expect_turns(self._within(around))
        nearest = self._nearest()
        if query.speakers or query.terms:
            nearest += self._facts()
        for first, end in around + nearest:
            self.matches.look_within(first, end)
        self.turns = dict.fromkeys([*filter(self.may_answer, self._within(around)), *self._within(nearest)])
        self.index.expect_turns(self.turns)
        self.index.guess_turns(number - 1 for number in self.turns)
        if embedded is None and first_compared(len(self.near)):
            self._compare_old_knots()

    def _compare_old_knots(self) -> None:
        """Only the latest knots are compared with every query. Fill in `near` for the candidates that are older."""
        query, compared = self.query, first_compared(len(self.near))
        for number in self.turns:
            for knot in self.index.turns[number].knots:
                if knot._number < compared:
                    self.near[knot._number] = nearness_of(query.direction, text_direction(knot._draft.terms))

    def may_answer(self, number: int) -> bool:
        """Where a query names one of several people, a turn of the others needs a word of it."""
        query = self.query
        if query.with_assistant or not query.speakers or number in self.matches.of_turn:
            return True
        return self.index.speaker_of[number] in (*query.speakers, "")

    def _reach(self) -> int:
        """How many turns around a seed count. Friends stay on a topic for longer than a user and an assistant do."""
        if self.effort >= _LARGE_EFFORT:
            return 4
        return 1 if self.effort < _SMALL_EFFORT or self.query.with_assistant else 2

    def _within(self, spans: list[tuple[int, int]]) -> list[int]:
        count = len(self.index.turns)
        return [number for first, end in spans for number in range(max(first, 0), min(end, count))]

    def _seeds(self) -> list[int]:
        promise = {number: self._promise(number) for number in self._best_matches()}
        for number in self._dated_turns():
            if number not in promise:
                promise[number] = self.matches.weight[self.matches.of_turn.get(number, 0)] / self.best_match
            first = bisect_left(self.index.turn_of, number)
            cosine = max(self.near[first : bisect_left(self.index.turn_of, number + 1, first)], default=128) - 128
            promise[number] += 1 + cosine / 50
        speakers = self.query.speakers
        if not promise and speakers and speakers[0] not in ROLES:  # all that is known is whom it asks about
            latest = self.index.turns[-20 * self.effort :]
            promise = {turn.number: len(turn.knots) for turn in latest if turn.record.speaker in speakers}
        return sorted(promise, key=promise.__getitem__, reverse=True)[: self.effort]

    def _best_matches(self) -> list[int]:
        """The turns that hold most of the query, and those that state a concept of it. They warm their sessions."""
        held, stated, most = self.matches.of_turn, self.matches.stated, _TRIED_PER_SEED * self.effort
        weights = dict(zip(held, map(self.matches.weight.__getitem__, held.values())))
        floor = sorted(weights.values())[max(len(weights) - most, 0)] if weights else 0.0
        above = [number for number, weight in weights.items() if weight > floor or held[number] & stated]
        level = [number for number, weight in weights.items() if weight == floor]
        best = list(dict.fromkeys(above + level[-most:]))
        for number in best:
            session = self.index.outline(number)[0]
            self.session_words[session] = self.session_words.get(session, 0.0) + weights[number] * weights[number]
        _as_shares(self.session_words)
        return best

    def _promise(self, number: int) -> float:
        held, weight = self.matches.of_turn.get, self.matches.weight
        _, speaker, knot_count = self.index.outline(number)
        bits = held(number, 0)
        around = bits | held(number - 2, 0) | held(number - 1, 0) | held(number + 1, 0)
        promise = (weight[bits] + weight[around]) / self.best_match
        if knot_count >= 8:  # a long turn holds many words by chance
            promise /= 2
        if speaker in self.query.speakers:
            promise += 0.4
        return promise + 1 if bits & self.matches.stated else promise

    def _dated_turns(self) -> list[int]:
        """The turns that speak of the days asked about, and those said then or soon after."""
        index, found = self.index, []
        for first, last in self.query.periods:
            if last - first >= _LONGEST_PERIOD:
                continue
            for day in range(first, last + 1):
                found += [index.turn_of[number] for number in index.postings.get(day_key(day), [])[-_TURNS_OF_A_DAY:]]
            for day in range(first, last + TOLD_WITHIN + 1):
                found += index.days.get(day, [])[:_TURNS_OF_A_DAY]
        return list(dict.fromkeys(found))

    def _facts(self) -> list[tuple[int, int]]:
        """The turns of the latest facts of the facets that the query is nearest to, as spans."""
        index, spans = self.index, []
        for facet in sorted(self.facets, key=self.facets.__getitem__, reverse=True)[:_NEAREST_FACETS]:
            if self.facets[facet] >= _FAIR:
                numbers = index.postings.get("@@" + facet, [])[-self.effort :]
                spans += [(index.turn_of[number], index.turn_of[number] + 1) for number in numbers]
        return spans

    def _nearest(self) -> list[tuple[int, int]]:
        """The turns of the knots nearest in meaning, as spans: among all, and among those of the speakers named."""
        query, near, heat, spans = self.query, self.near, self.session_meaning, []
        floor = 128 + (_NEAR if query.terms else _FAIR if query.speakers else _CLOSE)
        numbers = _highest(near, self.effort, floor)
        count = 4 + self.effort * (3 if query.with_assistant else 2)  # between friends, the neighbours find more
        for speaker in query.speakers or (["user"] if query.with_assistant else []):
            own = self.index.postings.get("@" + speaker, [])[:]
            numbers += [own[i] for i in _highest(bytes(map(near.__getitem__, own)), count, floor)]
        self.index.expect_turns(self.index.turn_of[number] for number in numbers)
        for number in dict.fromkeys(numbers):
            knot, cosine = self.index.knots[number], near[number] - 128
            turn = knot._turn
            if turn.number not in query.hidden:
                spans.append((turn.number, turn.number + (2 if knot._draft.flags & ASKS else 1)))
                heat[turn.session] = heat.get(turn.session, 0.0) + cosine * cosine * cosine
                self.closest = max(self.closest, cosine)
        _as_shares(heat)
        return spans
