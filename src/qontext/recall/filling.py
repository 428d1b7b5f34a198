"""The order in which knots are offered to a pack: by their chance of helping, for their length, down to a floor."""

from __future__ import annotations

import math
from functools import partial
from typing import Callable, Iterator

from qontext.base.records import Knot
from qontext.data.notation import ascii_pattern, first_group
from qontext.data.words import ORDINALS
from qontext.language.meaning import likeness
from qontext.language.terms import concept_tables, terms_of
from qontext.recall.hiding import Hider
from qontext.recall.index import Index
from qontext.recall.packing import Pack, own_length, worth_its_room
from qontext.recall.profile import core_knots, core_version, profile_knots
from qontext.recall.query import Query
from qontext.recall.scoring import Search
from qontext.recall.sequels import LEADING_HITS, Sequels, guess_sequels
from qontext.recall.topics import topic_mark

_PLACE_ASKED = ascii_pattern(
    rf"\b(?:(?:the|your|my|our|is|was) (first|last)(?! (?:time|week|month|year|night))|({'|'.join(ORDINALS[1:])})"
    r"|(\d)(?:st|nd|rd|th)|(?:number|option|item|step|point|idea|tip) #?(\d))\b"
)
_SAME_TOPIC = 0.15  # a cosine
_BEFORE_INSTRUCTIONS, _BEFORE_CORE = 0.05, 0.02  # hits that are worth this much get their room first
_INSTRUCTIONS_SHARE = 3  # instructions may take a third of a pack before the lesser hits have had their room
_REPEAT_COST = 0.15  # how much less a hit is worth for each better one of its session
_GUESSED_KNOTS = 40  # of a list, the first so many may get room
_MOST_INSTRUCTIONS = 200  # the latest are looked at


def _instructions_in_force(index: Index) -> list[tuple[int, int, tuple[str, ...], bool]]:
    """For each, the latest first: its knot's number and own length, its condition, and whether it is emphatic."""
    places, found = range(len(index.standing))[-_MOST_INSTRUCTIONS:], []
    index.guess_keys(index.standing, places)
    for knot in map(index.standing.__getitem__, reversed(places)):
        claim = knot._draft.claim
        condition, emphatic = (claim.subject, claim.mode == "update") if claim else ((), False)
        if not knot.outdated:
            found.append((knot._number, own_length(knot), condition, emphatic))
    return found


def _standing_instructions(query: Query) -> list[tuple[int, int]]:
    """The standing instructions that hold for a query: by how well it meets them, how emphatic and how new."""
    index, (asks, belongs), found = query.index, concept_tables(), []
    instructions = index.memo("instructions", len(index.standing), lambda: _instructions_in_force(index))
    asked = terms_of(query.low) if instructions else []
    known = asked + [concept for term in asked for concept in belongs.get(term, ())]
    for number, length, condition, emphatic in instructions:
        if condition:
            named = any(word in known for term in condition for word in (term, *asks.get(term, ())))
            fit = (_SAME_TOPIC if named else 0) + likeness(asked, [condition])[0]
        else:
            named, fit = True, _SAME_TOPIC + (0.01 if emphatic else 0)
        if named or fit >= _SAME_TOPIC:
            found.append((fit, (number, length)))
    return [sized for _, sized in sorted(found, key=lambda pair: -pair[0])]


def _fitting(pack: Pack, index: Index, sized: list[tuple[int, int]]) -> Iterator[Knot]:
    """Of knots given by number and own length, each that may fit when its time comes. No other has to be loaded."""
    guess_sequels(index, (number for number, _ in sized[:_GUESSED_KNOTS]))
    return (index.knots[number] for number, length in sized if pack.has_room(length))


def _listed_item(query: Query, hits: list[Knot]) -> Knot | None:
    """The item that a query asks for by its place, in a list that is one of the best hits or the reply to one."""
    asked = _PLACE_ASKED.search(query.low)
    if not asked:
        return None
    place = asked[first_group(asked) + 1]
    for hit in hits[:LEADING_HITS]:
        if hit._turn.record.speaker == "user" and place in hit._draft.terms:
            return None  # "my last name", "our first flat"
        for turn in query.index.turns[hit._turn.number : hit._turn.number + 2]:
            items = [knot for knot in turn.knots if knot._draft.rule == "list-item"]
            items = items[-1:] if place == "last" else [knot for knot in items if place in knot._draft.terms[:2]]
            if items:
                return items[0]
    return None


def _worthwhile(hits: dict[Knot, float], ranks: dict[Knot, float], floor: float) -> dict[Knot, float]:
    """The hits above the floor with their worth, the best first. A request often needs facts from several sessions.

    The gate only says whether a hit is worth any room: the ranker alone puts them in a better order.
    """
    # Being short does not save an unlikely line.
    likely = [knot for knot, chance in hits.items() if chance >= floor and worth_its_room(knot, chance) >= floor]
    best = max(hits.values(), default=0.0)
    worths = {knot: worth_its_room(knot, best * ranks[knot]) for knot in likely}
    spread: dict[Knot, float] = {}
    taken: dict[int, int] = {}  # by session
    for knot in sorted(worths, key=worths.__getitem__, reverse=True):
        count = taken.get(knot._turn.session, 0)
        taken[knot._turn.session] = count + 1
        spread[knot] = worths[knot] / (1 + _REPEAT_COST * count)
    return dict(sorted(spread.items(), key=lambda pair: -pair[1]))


def _offer_hits(pack: Pack, search: Search, worths: dict[Knot, float], least: float, below: float) -> None:
    """Offer the hits whose worth lies in a range, each after the waiting sequels that are worth more."""
    for knot, worth in worths.items():
        if least <= worth < below and (pack.may_fit(knot) or knot.outdated):
            pack.catch_up(worth)
            pack.offer(knot, search.hits[knot])
    pack.catch_up(max(least, search.floor))


def _offer_instructions(pack: Pack, search: Search, instructions: list[tuple[int, int]], share: int) -> None:
    """Offer them until they have taken up a share of the room."""
    rest = pack.room - share
    for knot in _fitting(pack, search.index, instructions):
        if pack.room < rest:
            break
        pack.offer(knot, search.hits.get(knot, 0.0), "standing instruction")


def core_of(
    index: Index, budget: int, measure: Callable[[str], int], admits: Callable[[Knot], bool]
) -> dict[Knot, None]:
    """As much of the profile's core, with its firm sequels, as fits a budget. It is the same for every query."""
    pack = Pack(budget, measure, (), True, Hider.of(index))
    pack.admits, pack.sequels = admits, Sequels(Query(index, ""), []).of
    sized = index.memo("core", core_version(index), lambda: [(k._number, own_length(k)) for k in core_knots(index)])
    for knot in _fitting(pack, index, sized):
        pack.offer(knot, depth=1)
    return dict.fromkeys(pack.chosen)


def fill_pack(pack: Pack, search: Search) -> None:
    """Offer a pack the pinned knots, a listed item and the hits, with the instructions and the core among them."""
    index, query, hits = search.index, search.query, search.hits
    worths = _worthwhile(hits, search.ranks, search.floor)
    if query.asks_profile and (profile := profile_knots(index, "user")):
        worths = {knot: worths[knot] for knot in list(worths)[:2] if query.needs and query.is_covered_by(knot)}
    else:
        profile = []
    pack.sequels, pack.topic_mark = Sequels(query, list(worths)).of, partial(topic_mark, index)
    for place in range(len(index.pinned)):
        pack.offer(index.pinned[place], why="pinned")
    if item := _listed_item(query, list(worths)):
        pack.offer(item, hits[next(iter(worths))], "asked for by its place")
    _offer_hits(pack, search, worths, _BEFORE_INSTRUCTIONS, math.inf)
    instructions = _standing_instructions(query)
    _offer_instructions(pack, search, instructions, pack.budget // _INSTRUCTIONS_SHARE)
    before_core = _BEFORE_CORE if pack.core else 0.0
    _offer_hits(pack, search, worths, before_core, _BEFORE_INSTRUCTIONS)
    for knot in pack.core:
        pack.offer(knot, hits.get(knot, 0.0), "core of the profile", depth=1)
    _offer_hits(pack, search, worths, 0.0, before_core)
    _offer_instructions(pack, search, instructions, pack.budget)
    for knot in filter(pack.may_fit, profile):
        pack.offer(knot, hits.get(knot, 0.0), "part of the profile")
