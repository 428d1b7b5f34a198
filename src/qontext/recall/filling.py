"""The order in which knots are offered to a pack."""

from __future__ import annotations

from qontext.base.records import Knot
from qontext.data.notation import ascii_pattern, first_group
from qontext.data.words import ORDINALS
from qontext.language.meaning import likeness
from qontext.language.terms import concept_tables, terms_of
from qontext.recall.packing import Pack, worth_its_room
from qontext.recall.scoring import Search
from qontext.recall.sequels import LEADING_HITS, Sequels
from qontext.recall.shortlist import shortlist_hits

_PLACE_ASKED = ascii_pattern(
    rf"\b(?:(?:the|your|my|our|is|was) (first|last)(?! (?:time|week|month|year|night))|({'|'.join(ORDINALS[1:])})"
    r"|(\d)(?:st|nd|rd|th)|(?:number|option|item|step|point|idea|tip) #?(\d))\b"
)
_SAME_TOPIC = 0.15  # a cosine


def _standing_instructions(search: Search) -> list[Knot]:
    """The standing instructions that hold for a query: by how well it meets them, how emphatic and how new."""
    standing, (asks, belongs), found = search.index.standing, concept_tables(), []
    asked = terms_of(search.low) if standing else []
    known = asked + [concept for term in asked for concept in belongs.get(term, ())]
    for knot in [standing[i] for i in range(len(standing) - 1, max(len(standing) - 200, 0) - 1, -1)]:
        claim = knot._draft.claim
        about, emphatic = (claim.subject, claim.mode == "update") if claim else ((), False)
        named = any(word in known for term in about for word in (term, *asks.get(term, ())))
        fit = _SAME_TOPIC * named + likeness(asked, [about])[0] if about else _SAME_TOPIC + 0.01 * emphatic
        if not knot.outdated and (named or fit >= _SAME_TOPIC):
            found.append((fit, knot))
    return [knot for _, knot in sorted(found, key=lambda pair: -pair[0])]


def _listed_item(search: Search, hits: list[tuple[float, Knot]]) -> Knot | None:
    """The item that a query asks for by its place, in a list that is one of the best hits or the reply to one."""
    asked = _PLACE_ASKED.search(search.low)
    place = asked[first_group(asked) + 1] if asked else ""
    for _, hit in hits[:LEADING_HITS] if place else ():
        if hit._turn.record.speaker == "user" and place in hit._draft.terms:
            return None  # "my last name", "our first flat"
        for turn in search.index.turns[hit._turn.number : hit._turn.number + 2]:
            items = [knot for knot in turn.knots if knot._draft.rule == "list-item"]
            items = items[-1:] if place == "last" else [knot for knot in items if place in knot._draft.terms[:2]]
            if items:
                return items[0]
    return None


def fill_pack(pack: Pack, search: Search) -> None:
    """Offer a pack the pinned knots, a listed item, two good hits, the instructions and the other hits, in turn."""
    index, hits = search.index, shortlist_hits(search)
    pack.sequels = Sequels(search, [knot for _, knot in hits]).of
    for i in range(len(index.pinned)):
        pack.offer(index.pinned[i], why="pinned")
    if item := _listed_item(search, hits):
        pack.offer(item, hits[0][0], "asked for by its place")
    for score, knot in hits[:2] if index.standing else ():
        bits = search.knot_bits.get(knot._number, 0) & ~search.concept_bits
        if bits & (bits - 1) or search.covers(knot):
            pack.offer(knot, score)
    for knot in _standing_instructions(search):
        if pack.may_fit(knot):
            pack.offer(knot, why="standing instruction")
    for hit in hits:
        if pack.may_fit(hit[1]) or hit is hits[0]:
            pack.catch_up(worth_its_room(hit))
            pack.offer(hit[1], hit[0])
    pack.catch_up()
