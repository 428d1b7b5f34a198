"""Scores the knots of a query's candidates. A knot with its score is a *hit*."""

from __future__ import annotations

from functools import reduce
from itertools import compress
from operator import add, eq, itemgetter
from typing import Callable, Container, Iterable

from qontext.base.arithmetic import ln
from qontext.base.records import (
    ABOUT_OTHERS,
    ADDRESSES,
    ASKS,
    HAS_NAME,
    HAS_NUMBER,
    HAS_TIME,
    IS_OWN,
    PAST,
    Draft,
    IndexedTurn,
    Knot,
)
from qontext.data.notation import word_set
from qontext.data.words import OTHER_PEOPLE
from qontext.language.meaning import first_compared, nearness_of, text_direction
from qontext.language.terms import concept_tables, term_set
from qontext.learned.ranking import WEIGHTS
from qontext.recall.candidates import SMALL_EFFORT, Candidates
from qontext.recall.index import Index
from qontext.recall.weave import Weave

TASTES = word_set("#liking #dislike")


class Search(Candidates):
    """A query at work: it scores the knots of its candidates. Those that `admits` refuses are never among its hits."""

    def __init__(
        self,
        index: Index,
        text: str,
        effort: int,
        weave: Weave | None = None,
        near: bytes | None = None,
        hidden: Container[int] = (),
        admits: Callable[[Knot], bool] = bool,
    ) -> None:
        super().__init__(index, text, effort, weave, near, hidden)
        self.admits = admits
        self.hops: dict[int, float] = {}  # by knot
        self.compared = 0 if self.embedded else first_compared(len(index.knots))  # older knots are compared on demand
        bit = {term: 1 << i for i, term in enumerate(self.terms)}
        self.need_bits = [sum(bit.get(term, 0) for term in set(need)) for need in self.needs]
        self.settings = (True, self.with_assistant, self.asks_list, self.is_remark, self.embedded)
        self.weighting = {name: reduce(add, compress(row, self.settings)) for name, row in WEIGHTS.items()}

    def _hop(self, best: list[Knot]) -> list[int]:
        """Follow the rare words and names of the best hits to the other knots that have them. Return their turns."""
        index, numbers = self.index, [knot._number for knot in best]
        for term in dict.fromkeys(term for knot in best for term in knot._draft.terms):
            postings = index.postings.get(term, [])
            if 1 < len(postings) <= 20 and term not in self.terms:
                weight = self.rarity(term)
                for number in postings:
                    if number not in numbers:
                        self.hops[number] = self.hops.get(number, 0.0) + weight
        return list(dict.fromkeys(map(index.turn_of.__getitem__, self.hops)))

    def _hopped(self, number: int, w: dict[str, float]) -> float:
        """What a knot earns for the rare words that it shares with the best hits."""
        return w["second_hop"] * min(self.hops[number], 1.5)

    def ranked(self) -> list[tuple[float, Knot]]:
        """The knots that the query may be shown, each with its score, in no order."""
        w = self.weighting
        scored = self.score(self.candidates, w)
        if self.effort >= SMALL_EFFORT and scored:
            reached = self._hop([knot for _, knot in sorted(scored, key=itemgetter(0), reverse=True)[:5]])
            for i, (score, knot) in enumerate(scored):
                if knot._number in self.hops:
                    scored[i] = score + self._hopped(knot._number, w), knot
            scored += self.score([n for n in reached if n not in self.candidates and self.may_answer(n)], w)
        return [pair for pair in scored if self.admits(pair[1])]

    def reasons(self, knots: list[Knot]) -> dict[Knot, dict[str, float]]:
        """What each signal adds to the scores of some knots, found by scoring with that signal's weight alone."""
        found, w = {knot: {"fact_like": knot._prior} for knot in knots}, self.weighting
        numbers = dict.fromkeys(knot._turn.number for knot in knots)
        for name, weight in w.items():
            for score, knot in self.score(numbers, {**dict.fromkeys(w, 0.0), name: weight}):
                if knot in found and abs(score - knot._prior) > 1e-9:
                    found[knot][name] = score - knot._prior
        return found

    def score(self, numbers: Iterable[int], w: dict[str, float]) -> list[tuple[float, Knot]]:
        """Score the knots of these turns. The score is linear in the weights, which `reasons` and the fit rely on."""
        wants, hops, near, knot_bits, scored = self.wants, self.hops, self.near, self.knot_bits, []
        w_words = w["words"] + w["words_for_time"] * (wants & HAS_TIME > 0) * self.scale
        w_cosine = w["meaning"] / 10 + 3 * w["relative_meaning"] / self.closest
        w_taste = w["taste"] + w["taste_for_request"] * self.asks_favour
        for turn in map(self.index.turns.__getitem__, numbers):
            if not turn.knots or turn.number in self.hidden:
                continue
            # An added fact ranks as one that the user gave.
            base, named = self._surroundings(turn, w), (turn.record.speaker or "user") in self.speakers
            for knot in turn.knots:
                draft, number = knot._draft, knot._number
                score = base + knot._prior + w_cosine * (near[number] - 128)
                if near[number] > 158:
                    score = score + w["close_meaning"] * ((near[number] - 158) / 10)
                theirs = named and not (draft.flags & ABOUT_OTHERS and self.is_someone_elses(draft))
                if named and not theirs:
                    score = score - w["speaker"] / 2
                elif named and draft.flags & IS_OWN:
                    score = score + w["speakers_own"] + w_taste * (not TASTES.isdisjoint(draft.terms))
                if draft.names:
                    score = score + w["has_name"]
                if knot is turn.knots[-1]:
                    score = score + w["ends_turn"]
                if number in knot_bits:
                    score = score + self._match(draft, knot_bits[number], theirs, w_words, w)
                if draft.flags & wants or wants & ADDRESSES or self.periods:
                    score = score + self._fitness(draft, w)
                if number in hops:
                    score = score + self._hopped(number, w)
                scored.append((score, knot))
        return scored

    def _surroundings(self, turn: IndexedTurn, w: dict[str, float]) -> float:
        """What every knot of a turn earns for its speaker, for what was said around it and for when it was said."""
        held, number, values, scale, near = self.turn_bits.get, turn.number, self.values, self.scale, self.near
        first, end, before = turn.knots[0]._number, turn.knots[-1]._number + 1, held(turn.before, 0)
        start = max(first - 4, 0)
        if start < self.compared:
            for knot in self.index.knots[start : end + 2]:
                near[knot._number] = nearness_of(self.direction, text_direction(knot._draft.terms))
        window = before | held(number, 0) | held(number - 2, 0)
        wide = window | held(number - 3, 0) | held(number - 4, 0) | held(number + 1, 0) | held(number + 2, 0)
        score = (
            w["window"] * values[window]
            + w["wide_window"] * scale * values[wide]
            + w["turn_meaning"] * ((max(near[first:end]) - 128) / 10)
            + w["meaning_nearby"] * ((max(near[start : end + 2]) - 128) / 10)
            + w["session_words"] * self.session_words.get(turn.session, 0.0)
            + w["session_meaning"] * self.session_meaning.get(turn.session, 0.0)
            + w["crowded_turn"] * ln(end - first)
            + w["speaker"] * ((turn.record.speaker or "user") in self.speakers)
            + w["recent"] * (first / len(near))
        )
        if before:
            last, asked = self.index.turns[turn.before], 0
            for knot in last.knots[-3:]:
                if knot._draft.flags & ASKS:
                    asked |= self.knot_bits.get(knot._number, 0)
            score = score + w["question"] * scale * values[asked]
            if turn.record.speaker == "assistant" and last.record.speaker == "user" and len(turn.knots) < 4:
                score = score + w["request"] * scale * values[before]
        for first, final in self.periods:
            if first <= turn.day <= final + 3:
                score = score + w["said_then"] + w["said_that_day"] * (turn.day == first == final)
        return score

    def _fitness(self, draft: Draft, w: dict[str, float]) -> float:
        """What a knot earns for being the kind of answer that is asked for."""
        given = draft.flags & self.wants
        score = w["gives_time"] * (given & HAS_TIME > 0) + w["gives_number"] * (given & HAS_NUMBER > 0)
        score = score + w["past_tense"] * (given & PAST > 0)
        if given & HAS_NAME and any(name not in self.terms and name not in self.index.speakers for name in draft.names):
            score = score + w["gives_name"]
        if self.wants & ADDRESSES and draft.flags & (IS_OWN | ADDRESSES) != IS_OWN:
            score = score + w["remark"]
        if draft.days and any(draft.days[0] <= last and first <= draft.days[1] for first, last in self.periods):
            score = score + w["about_then"]
        return score

    def _match(self, draft: Draft, bits: int, named: bool, w_words: float, w: dict[str, float]) -> float:
        """What a knot earns for the terms of the query that it holds itself."""
        score = w["any_word"] + w_words * self.values[bits] + w["unknown_words"] * self.values[bits & self.unknown_bits]
        if self.need_bits and all(map(bits.__and__, self.need_bits)):
            score = score + w["all_words"]
        if bits & self.concept_bits:
            score = score + w["concept"] * self.scale * self.values[bits & self.concept_bits]
            score = score + w["attribute"] * (named and bits & self.stated_bits > 0)
        if bits & (bits - 1) and any(map(eq, map(self.phrases.get, draft.terms), draft.terms[1:])):
            score = score + w["phrase"]
        return score

    def is_someone_elses(self, draft: Draft) -> bool:
        """Whether the user asks about themself, and a knot is about a person whom the query does not name."""
        if not draft.flags & ABOUT_OTHERS or self.speakers != ["user"]:
            return False
        people = term_set(OTHER_PEOPLE)
        at = next((i for i, term in enumerate(draft.terms) if term in people), 0)
        words = [
            *draft.terms[at : at + 1 + (draft.flags & HAS_NAME > 0)],
            *concept_tables()[1].get(draft.terms[at], ()),
        ]
        return all(term not in self.terms or term in people and term != words[0] for term in words)

    def covers(self, knot: Knot) -> bool:
        """Whether a knot, with the one that it carries along, has every word of the query or its concept."""
        terms = {*knot._draft.terms, *(knot._extends._draft.terms if knot._extends else ())}
        return not any(map(terms.isdisjoint, self.needs))
