"""A knot's *prior*: how fact-like it is, whatever the query. It is a signal of the scorer, and guides eviction."""

from __future__ import annotations

from typing import Mapping, Sequence

from qontext.base.arithmetic import ln
from qontext.base.records import ADDRESSES, ASKS, HAS_TIME, IS_OWN, ROLES, UNREAL, IndexedTurn, Knot
from qontext.data.words import VAGUE_WORDS
from qontext.language.terms import term_set

# These came from a linear fit on the tuning halves. They stay fixed, so that training the scorer changes no eviction.
_TRAIT_WEIGHTS = {
    "addresses": -0.07,
    "unreal": -0.22,
    "timed": 0.22,
    "solid_words": 0.49,
    "new_words": 0.37,
    "echo": -0.51,
    "long_turn": -1.17,
    "small_talk_question": -0.59,
    "opens_session": 0.23,
    "user_own": 0.98,
    "late_in_chat": -0.22,
}


def prior_of(knot: Knot, postings: Mapping[str, list[int]], turns: Sequence[IndexedTurn]) -> float:
    """Judge a knot that is about to be indexed against the knots before it."""
    w, turn, vague = _TRAIT_WEIGHTS, knot._turn, term_set(VAGUE_WORDS)
    words = [term for term in knot._draft.terms if term[0] != "#"]
    new = solid = 0
    for term in words:
        new += len(postings.get(term, ())) < 2
        solid += term not in vague
    unechoed = set(words)
    distinct = len(unechoed)
    if turn.number:
        for other in turns[turn.number - 1].knots[-3:]:
            unechoed.difference_update(other._draft.terms)
    score = (
        w["solid_words"] * ln(1 + solid)
        + w["new_words"] * ln(1 + new)
        + w["echo"] * ((distinct - len(unechoed)) / (len(words) or 1))
        + w["long_turn"] * ln(1 + len(turn.record.text) // 400)
    )
    return _with_manner(score, knot._draft.flags, turn)


def _with_manner(score: float, flags: int, turn: IndexedTurn) -> float:
    w, speaker = _TRAIT_WEIGHTS, turn.record.speaker
    if flags & ASKS and speaker != "user":
        score += w["small_talk_question"]
    if turn.place < 3:
        score += w["opens_session"]
    if flags & ADDRESSES:
        score += w["addresses"]
    if flags & UNREAL:
        score += w["unreal"]
    if flags & HAS_TIME:
        score += w["timed"]
    if speaker == "user" and flags & (IS_OWN | ASKS) == IS_OWN:
        score += w["user_own"]
    return score + w["late_in_chat"] * ln(min(1 + turn.place, 8)) if speaker in ROLES else score
