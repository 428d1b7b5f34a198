"""The *shortlist*: the knots that are worth the scorer's time, chosen from the candidates by a quick linear score.

Its weights are learned. The score is linear in them, so the trainer gets its signals by passing unit vectors.
"""

from __future__ import annotations

from itertools import islice
from operator import itemgetter
from typing import Callable, Iterable, Mapping

from qontext.base.arithmetic import ln
from qontext.base.records import HAS_VALUE, IS_OWN, IndexedTurn, Knot
from qontext.learned.scorer import QUICK_WEIGHTS
from qontext.recall.candidates import TOLD_WITHIN, Candidates
from qontext.recall.query import Query

_SHORTEST_LIST = 32
_LINKING_HITS = 5  # the best, whose rare words are followed to other knots
_MOST_HOLDERS = 20  # of a word that is rare enough for that


def query_kind(query: Query) -> str:
    """Each kind has its own weights."""
    if not query.with_assistant:
        return "between people"
    return "remark" if query.is_remark else "question"


def speaks_of(knot: Knot, periods: list[tuple[int, int]]) -> bool:
    days = knot._draft.days
    return days is not None and any(days[0] <= last and first <= days[1] for first, last in periods)


def was_said_in(turn: IndexedTurn, periods: list[tuple[int, int]]) -> bool:
    return any(first <= turn.day <= last + TOLD_WITHIN for first, last in periods)


def _quick_turn_score(candidates: Candidates, turn: IndexedTurn, w: Mapping[str, float]) -> float:
    """What every knot of a turn earns for its speaker, for what was said around it and for when it was said."""
    query, held, weight = candidates.query, candidates.matches.of_turn.get, candidates.matches.weight
    number, speaker = turn.number, turn.record.speaker or "user"
    window = held(turn.before, 0) | held(number, 0) | held(number - 2, 0)
    score = (
        w["window"] * weight[window]
        + w["session_words"] * candidates.session_words.get(turn.session, 0.0)
        + w["session_meaning"] * candidates.session_meaning.get(turn.session, 0.0)
        + w["crowded_turn"] * ln(len(turn.knots))
    )
    if speaker in query.speakers:
        score = score + w["speaker"]
    elif speaker == "assistant":
        score = score + w["assistant"]
    if query.periods and was_said_in(turn, query.periods):
        score = score + w["said_then"]
    return score


def quick_scores(candidates: Candidates, numbers: Iterable[int], w: Mapping[str, float]) -> list[tuple[float, Knot]]:
    """The knots of these turns, each with its quick score."""
    query, matches, near, scored = candidates.query, candidates.matches, candidates.near, []
    w_prior, w_cosine, w_own, wanted = w["prior"], w["cosine"] / 10, w["own"], query.wants & HAS_VALUE
    for turn in map(query.index.turns.__getitem__, numbers):
        if not turn.knots or turn.number in query.hidden:
            continue
        base = _quick_turn_score(candidates, turn, w)
        for knot in turn.knots:
            number, flags = knot._number, knot._draft.flags
            score = base + w_prior * knot._prior + w_cosine * (near[number] - 128)
            if number in matches.of_knot:
                bits = matches.of_knot[number]
                score = score + w["words"] * (matches.weight[bits] / candidates.best_match)
                if bits & matches.stated:
                    score = score + w["stated"]
            if flags & IS_OWN:
                score = score + w_own
            if knot._draft.facet:
                score = score + w["fact"] + w["facet_cosine"] * (candidates.facets.get(knot._draft.facet, 0) / 10)
            if flags & wanted:
                score = score + w["gives_value"]
            if query.periods and speaks_of(knot, query.periods):
                score = score + w["about_then"]
            scored.append((score, knot))
    return scored


def _links(query: Query, best: list[Knot]) -> dict[int, float]:
    """By number, the other knots that have rare words of the best ones, with how rare those words are together."""
    links: dict[int, float] = {}
    numbers = [knot._number for knot in best]
    terms = dict.fromkeys(term for knot in best for term in knot._draft.terms)
    query.index.guess_keys(query.index.postings, terms)
    for term in terms:
        postings = query.index.postings.get(term, [])
        if 1 < len(postings) <= _MOST_HOLDERS and term not in query.terms:
            rarity = query.rarity(term)
            for number in postings:
                if number not in numbers:
                    links[number] = links.get(number, 0.0) + rarity
    return links


class Shortlist:
    """`scored` has the knots with their quick scores, the best first. It has none that `admits` refuses."""

    def __init__(self, candidates: Candidates, admits: Callable[[Knot], bool]) -> None:
        query = candidates.query
        w, size = QUICK_WEIGHTS[query_kind(query)], max(5 * candidates.effort // 2, _SHORTEST_LIST)
        scored = sorted(quick_scores(candidates, candidates.turns, w), key=itemgetter(0), reverse=True)
        self.scored = list(islice((pair for pair in scored if admits(pair[1])), size))
        self.links = _links(query, [knot for _, knot in self.scored[:_LINKING_HITS]])
        linked = dict.fromkeys(query.index.turn_of[number] for number in self.links)
        further = [number for number in linked if number not in candidates.turns and candidates.may_answer(number)]
        query.index.expect_turns(further[: candidates.effort])
        found = quick_scores(candidates, further[: candidates.effort], w)
        found = [pair for pair in found if pair[1]._number in self.links and admits(pair[1])]
        self.scored = sorted(self.scored + found, key=itemgetter(0), reverse=True)[:size]
