"""The *signals* that the scorer sees of a query and a knot: whole numbers by name, where a missing one is 0.

A share or a cosine is in percent, and a logarithm or a quick score in tenths. To add a signal, set it here and in the
port, give it a reason in `scoring.py` if a user would understand one, and run `bench/train/scorer.py`.
"""

from __future__ import annotations

from functools import lru_cache
from operator import eq

from qontext.base.arithmetic import ln
from qontext.base.records import (
    ABOUT_OTHERS,
    ADDRESSES,
    ASKS,
    CARRIES_ANTECEDENT,
    HAS_ANAPHOR,
    HAS_CHANGE_WORD,
    HAS_NAME,
    HAS_NUMBER,
    HAS_TIME,
    IS_OWN,
    PAST,
    REPLIES,
    STANDING,
    UNREAL,
    IndexedTurn,
    Knot,
)
from qontext.data.notation import word_set
from qontext.language.meaning import term_vector
from qontext.recall.candidates import Candidates
from qontext.recall.shortlist import Shortlist, speaks_of, was_said_in
from qontext.recall.word_likeness import WordLikeness

_TASTES = word_set("#liking #dislike")
_FLAG_SIGNALS = {
    "own": IS_OWN,
    "asks": ASKS,
    "addresses": ADDRESSES,
    "has_time": HAS_TIME,
    "has_name": HAS_NAME,
    "has_number": HAS_NUMBER,
    "past": PAST,
    "unreal": UNREAL,
    "standing": STANDING,
    "carries": CARRIES_ANTECEDENT,
    "about_others": ABOUT_OTHERS,
    "replies": REPLIES,
    "change_word": HAS_CHANGE_WORD,
    "anaphor": HAS_ANAPHOR,
}
_WANTED_SIGNALS = {
    "wants_time": HAS_TIME,
    "wants_number": HAS_NUMBER,
    "wants_name": HAS_NAME,
    "wants_past": PAST,
    "wants_remark": ADDRESSES,
}
_HIGHEST_COSINE = 80  # an embedder gives higher ones than the scorer has seen
_SAME_WORD = 65  # from this likeness on, a word is the query's own
_MOST_NEEDS = 24
_LEADERS = 5
_MOST_CERTAINTY = 20
_LARGE_MEMORY = 200  # knots


@lru_cache(maxsize=4096)
def _flag_signals(flags: int) -> dict[str, int]:
    return {name: 1 for name, flag in _FLAG_SIGNALS.items() if flags & flag}


def _traits(knot: Knot) -> dict[str, int]:
    """What a knot is like, whatever the query."""
    draft, turn = knot._draft, knot._turn
    signals = {
        "prior": int(10 * knot._prior),
        "length": int(10 * ln(len(knot.text))),
        "crowded_turn": int(10 * ln(len(turn.knots))),
        "late_in_session": int(10 * ln(1 + min(turn.place, 8))),
        **_flag_signals(draft.flags),
    }
    if turn.record.speaker == "assistant":
        signals["by_assistant"] = 1
    if knot is turn.knots[0]:
        signals["opens_turn"] = 1
    if knot is turn.knots[-1]:
        signals["ends_turn"] = 1
    if draft.claim:
        signals["attribute" if draft.claim.verb[0] == "#" else "claim"] = 1
    if not _TASTES.isdisjoint(draft.terms):
        signals["taste"] = 1
    if draft.act:
        signals["act_" + draft.act] = 1
    if draft.facet:
        signals["facet_" + draft.facet] = 1
        signals["certainty"] = min(draft.certainty, _MOST_CERTAINTY)
    return signals


class Signals:
    """The signals of one query, and of the knots on its shortlist, which must not be empty."""

    def __init__(self, candidates: Candidates, shortlist: Shortlist) -> None:
        self.candidates, self.shortlist = candidates, shortlist
        self.query, self.matches, self.index = candidates.query, candidates.matches, candidates.index
        self._likeness = WordLikeness(self.query, {term for _, knot in shortlist.scored for term in knot._draft.terms})
        self._top = shortlist.scored[0][0]
        self._percent = 100 / candidates.best_match  # of the best match, for each unit of weight
        bit = self.matches.bit
        self._needs = [  # the bits that meet a need, with its weight
            (sum(bit.get(term, 0) for term in set(need)), int(100 * self.query.weight(need[0])) + 1)
            for need in self.query.needs[:_MOST_NEEDS]
        ]
        self._needed = sum(weight for _, weight in self._needs) or 1
        self._covers: dict[int, int] = {}
        leaders = shortlist.scored[:_LEADERS]
        self._best_cover = max(self._cover(self.matches.of_knot.get(knot._number, 0)) for _, knot in leaders)
        self._unknown = sum(bit[term] for term in bit if term[0] != "#" and self._is_unknown(term))

    def _is_unknown(self, term: str) -> bool:
        """Whether the table of meanings lacks a word, which is then most likely a name."""
        return not term_vector(term) and term not in self.index.speakers

    def _cover(self, bits: int) -> int:
        """The share of the query's needs that these terms meet."""
        if bits not in self._covers:
            self._covers[bits] = 100 * sum(weight for need, weight in self._needs if bits & need) // self._needed
        return self._covers[bits]

    def of_query(self) -> dict[str, int]:
        query, leaders = self.query, self.shortlist.scored[:_LEADERS]
        told = [knot._number for _, knot in self.shortlist.scored if knot._turn.record.speaker != "assistant"]
        return {
            "with_assistant": query.with_assistant,
            "is_remark": query.is_remark,
            "asks_list": query.asks_list,
            "asks_favour": query.asks_favour,
            "asks_memory": query.asks_memory,
            "asks_tastes": not _TASTES.isdisjoint(query.shares),
            "asks_assistant": "assistant" in query.speakers,
            "asks_nobody": not query.speakers,
            "has_possessive": query.has_possessive,
            "has_pronoun": query.has_pronoun,
            "has_period": bool(query.periods),
            "memory_size": int(10 * ln(min(len(self.index.knots), _LARGE_MEMORY))),
            "needs": int(10 * ln(1 + len(self._needs))),
            "needs_known": self._cover(-1),
            "best_cover": self._best_cover,
            "best_cosine": min(self.candidates.closest, _HIGHEST_COSINE),
            "best_told_cover": max([0, *(self._cover(self.matches.of_knot.get(number, 0)) for number in told)]),
            "best_told_cosine": min(max([128, *map(self.candidates.near.__getitem__, told)]) - 128, _HIGHEST_COSINE),
            "best_facet": max([0, *self.candidates.facets.values()]),
            "best_lead": int(10 * (self._top - leaders[-1][0])),
            **{name: query.wants & flag > 0 for name, flag in _WANTED_SIGNALS.items()},
        }

    def of_knot(self, knot: Knot, quick_score: float) -> dict[str, int]:
        signals = _traits(knot)
        signals["behind"] = int(10 * (self._top - quick_score))
        self._add_words(signals, knot)
        self._add_meaning(signals, knot)
        self._add_surroundings(signals, knot._turn)
        self._add_fitness(signals, knot)
        return signals

    def _add_words(self, signals: dict[str, int], knot: Knot) -> None:
        """The terms of the query that the knot holds itself."""
        if knot._number in self.shortlist.links:
            signals["link"] = int(100 * min(self.shortlist.links[knot._number], 1.5))
        bits = self.matches.of_knot.get(knot._number)
        if not bits:
            signals["answered_elsewhere"] = self._best_cover == 100 and not self.query.asks_list
            return
        weight, terms = self.matches.weight, knot._draft.terms
        signals["any_word"] = 1
        signals["words"] = int(self._percent * weight[bits])
        signals["cover"] = self._cover(bits)
        signals["rarest_word"] = int(100 * weight[bits & -bits])
        if bits & self._unknown:
            signals["unknown_words"] = int(100 * min(weight[bits & self._unknown], 2))
        if bits & self.matches.concepts:
            signals["concept"] = int(self._percent * weight[bits & self.matches.concepts])
            signals["stated"] = bits & self.matches.stated > 0
        if bits & (bits - 1):
            signals["phrase"] = any(map(eq, map(self.query.phrases.get, terms), terms[1:]))

    def _add_meaning(self, signals: dict[str, int], knot: Knot) -> None:
        near, knots = self.candidates.near, knot._turn.knots
        first, end = knots[0]._number, knots[-1]._number + 1
        cosine = min(near[knot._number] - 128, _HIGHEST_COSINE)
        signals["cosine"] = cosine
        signals["relative_cosine"] = 100 * max(cosine, 0) // min(max(self.candidates.closest, 30), _HIGHEST_COSINE)
        signals["turn_cosine"] = min(max(near[first:end]) - 128, _HIGHEST_COSINE)
        signals["nearby_cosine"] = min(max(near[max(first - 4, 0) : end + 2]) - 128, _HIGHEST_COSINE)
        if knot._draft.facet:
            signals["facet_cosine"] = self.candidates.facets.get(knot._draft.facet, 0)
        if closest := self._likeness.closest(knot._draft.terms):
            signals["alike_words"] = self._likeness.mean(closest)
            signals["alike_word"] = max(closest.values())
            signals["other_alike_word"] = max([0, *(above for above in closest.values() if above < _SAME_WORD)])

    def _add_surroundings(self, signals: dict[str, int], turn: IndexedTurn) -> None:
        """The terms of the query in the turn, around it and in its session."""
        held, weight, number, percent = self.matches.of_turn.get, self.matches.weight, turn.number, self._percent
        before, own = held(turn.before, 0), held(number, 0)
        window = before | own | held(number - 2, 0)
        wide = window | held(number - 3, 0) | held(number - 4, 0) | held(number + 1, 0) | held(number + 2, 0)
        if wide:
            signals["turn_words"] = int(percent * weight[own])
            signals["window"] = int(percent * weight[window])
            signals["window_cover"] = self._cover(window)
            signals["wide_window"] = int(percent * weight[wide])
        if before:
            asked = 0
            for knot in self.index.turns[turn.before].knots[-3:]:
                if knot._draft.flags & ASKS:
                    asked |= self.matches.of_knot.get(knot._number, 0)
            signals["words_before"] = int(percent * weight[before])
            signals["question_before"] = int(percent * weight[asked])
        signals["session_words"] = int(100 * self.candidates.session_words.get(turn.session, 0))
        signals["session_meaning"] = int(100 * self.candidates.session_meaning.get(turn.session, 0))

    def _add_fitness(self, signals: dict[str, int], knot: Knot) -> None:
        """Whether it is of the right person and time, and the kind of answer that is asked for."""
        query, draft, turn = self.query, knot._draft, knot._turn
        signals["recent"] = 100 * knot._number // (len(self.index.knots) + 50)  # in a young memory, nothing is old
        if query.is_named(knot):
            signals["someone_elses" if query.is_someone_elses(draft) else "named"] = 1
        if given := draft.flags & query.wants:
            signals["gives_time"] = given & HAS_TIME > 0
            signals["gives_number"] = given & HAS_NUMBER > 0
            if given & HAS_NAME:
                known = self.index.speakers
                signals["gives_name"] = any(name not in query.terms and name not in known for name in draft.names)
        if query.periods:
            signals["said_then"] = was_said_in(turn, query.periods)
            signals["said_that_day"] = (turn.day, turn.day) in query.periods
            signals["about_then"] = speaks_of(knot, query.periods)
