"""Which hits are worth a place in a pack."""

from __future__ import annotations

from operator import itemgetter

from qontext.base.arithmetic import ln
from qontext.base.records import ABOUT_OTHERS, ASKS, CARRIES_ANTECEDENT, HAS_NUMBER, HAS_TIME, Knot
from qontext.recall.candidates import SMALL_EFFORT
from qontext.recall.packing import worth_its_room
from qontext.recall.profile import profile_knots
from qontext.recall.query import ASKS_ONE_THING
from qontext.recall.scoring import TASTES, Search

# How far below the best a knot may score, for each unit of the logarithm of the effort, and still be worth its room.
SCORE_SLACK, _OFF_TOPIC_SLACK, _REMARK_SLACK = 2.55, 1.35, 1.1
_ON_TOPIC = 15  # a cosine in percent
_FEW_KNOTS = 2


def _is_aside(search: Search, knot: Knot) -> bool:
    """Whether a knot is beside the point of a question that the user asks about themself."""
    flags = knot._draft.flags
    if flags & ASKS:
        return search.speakers == ["user"] and knot._turn.record.speaker == "assistant"
    if flags & CARRIES_ANTECEDENT and knot._extends and not knot._extends._draft.flags & ABOUT_OTHERS:
        return False  # another's deed that bears on a fact of the user's: "...; the user's doctor raised it"
    return search.is_someone_elses(knot._draft)


def _is_on_topic(search: Search, knot: Knot) -> bool:
    """Whether a knot is near the query in meaning, or holds much of it, or answers or carries a knot that does."""

    def holds_much(number: int) -> bool:
        return search.scale * search.values[search.knot_bits.get(number, 0)] > 0.3

    number = knot._number
    if search.near[number] >= 128 + _ON_TOPIC or holds_much(number) or search.periods:
        return True
    if knot._extends and holds_much(knot._extends._number):
        return True
    if not holds_much(number - 1):
        return False
    before = search.index.knots[number - 1]
    return before._turn is knot._turn or before._draft.flags & ASKS > 0 or knot._turn.record.speaker != "user"


def settles(search: Search, knot: Knot) -> bool:
    """Whether the query asks for one present fact, and this knot states it."""
    claim = knot._draft.claim
    if claim is None or claim.mode == "event" or not search.needs or not ASKS_ONE_THING.match(search.low):
        return False
    asked = [term for need in search.needs for term in need]
    news = any(term not in asked for term in claim.frame + claim.values)
    if not (claim.kinds if search.wants & (HAS_TIME | HAS_NUMBER) else news) or search.is_someone_elses(knot._draft):
        return False
    return (claim.verb[0] == "#" or bool(claim.subject)) and search.covers(knot)


def _profile_hits(search: Search) -> list[tuple[float, Knot]]:
    knots = list(filter(search.admits, profile_knots(search.index, "user")))[: 4 * search.effort]
    scored = search.score(dict.fromkeys(knot._turn.number for knot in knots), search.weighting)
    scores = {knot: score for score, knot in scored}
    return [(scores[knot], knot) for knot in knots if knot in scores]


def _named_outright(search: Search, hits: list[tuple[float, Knot]]) -> list[tuple[float, Knot]]:
    """The best hit that states the attribute that a user asks for, or else has a word of theirs that few knots have."""
    needed, postings = {need[0] for need in search.needs}, search.index.postings
    rare = sum(1 << i for i, term in enumerate(search.terms) if term in needed and len(postings[term]) <= _FEW_KNOTS)
    for bits in (search.stated_bits, rare):
        found = [
            hit for hit in hits if search.knot_bits.get(hit[1]._number, 0) & bits and not _is_aside(search, hit[1])
        ]
        if found:
            return [max(found, key=worth_its_room)]
    return []


def _without_padding(search: Search, hits: list[tuple[float, Knot]]) -> list[tuple[float, Knot]]:
    hits = sorted(hits, key=itemgetter(0), reverse=True)[: 4 * search.effort]
    top = hits[0][0]
    reach = ln(search.effort)  # a larger pack has room for long shots
    floor, high_floor = top - SCORE_SLACK * reach, top - _OFF_TOPIC_SLACK * reach
    hits = sorted([hit for hit in hits if hit[0] > floor], key=worth_its_room, reverse=True)[: 3 * search.effort]
    best = hits[0][1]
    if search.is_remark:  # much of a chat is a little like a remark, so a long shot must be near it in meaning
        least = top - _REMARK_SLACK * reach
        hits = [hit for hit in hits if hit[0] + (search.near[hit[1]._number] - 128) / 10 > least]
    if settles(search, best):
        return [hit for hit in hits if search.covers(hit[1])]
    open_ended = search.asks_list or search.is_remark or not TASTES.isdisjoint(search.terms)
    if search.needs and not open_ended and search.covers(best):  # a clear answer
        hits = [hit for hit in hits if hit[0] > high_floor or hit[1]._number in search.knot_bits]
    # Friends stay on a topic, so a knot may answer for what is around it. An assistant is told things out of the blue.
    loose = search.effort >= SMALL_EFFORT or not search.with_assistant
    return [
        (score, knot)
        for score, knot in hits
        if (score > high_floor and (loose or knot._number in search.knot_bits)) or _is_on_topic(search, knot)
    ]


def shortlist_hits(search: Search) -> list[tuple[float, Knot]]:
    """The hits that are more than padding, in the order of their worth for the room that they take."""
    ranked = search.ranked()
    hits = _without_padding(search, ranked) if ranked else []
    if search.asks_profile and (profile := _profile_hits(search)):
        return [hit for hit in hits[:2] if search.needs and search.covers(hit[1])] + profile
    if hits and search.effort < SMALL_EFFORT and not _is_aside(search, hits[0][1]):
        hits = [hit for hit in hits if not _is_aside(search, hit[1])]
    if hits and search.with_assistant and not search.is_remark and not settles(search, hits[0][1]):
        hits = list(dict.fromkeys([hits[0], *_named_outright(search, ranked), *hits]))
    return hits
