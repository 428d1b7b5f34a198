"""From a request to forget on, *withholds* what it points to: those knots stay, but nothing shows them to a model.

We only guess what a request means, so nothing is erased, and retracting the request undoes it. In doubt, the whole
*exchange* is withheld: the speaker's turn and the reply to it. A withheld knot has the request as its `_newer`.
A knot's *carriers* repeat its text, so that they can be understood.
"""

from __future__ import annotations

from typing import Sequence

from qontext.base.records import CARRIES_ANTECEDENT, HAS_ANAPHOR, IndexedTurn, Knot
from qontext.base.text import lower
from qontext.data.notation import ascii_pattern
from qontext.recall.index import Index
from qontext.recall.pointing import (
    MOST_TOPIC_TERMS,
    RECENT_TURNS,
    knots_meant,
    knots_said_in,
    means_everything,
    named_terms,
    points_back,
    telling_terms,
    turns_up_to,
)

_POINTS_AHEAD = ascii_pattern(r"\b(?:this|following|next|about to|going to)\b")
_NEAR_CARRIERS = 16  # knots; a carrier that lies further from what it carries is listed


def _withhold_everything(index: Index, request: Knot) -> None:
    """All that the speaker and the assistant have said, and all that was added, since such a request was last made."""
    speaker = request._turn.record.speaker
    since = index.links.get(f"all withheld|{speaker}", 0)
    knots = [index.knots[number] for number in range(since, request._number)]
    _withhold(index, [knot for knot in knots if knot._turn.record.speaker in (speaker, "assistant", "")], request)
    index.link(f"all withheld|{speaker}", request._number)


def without_withheld_repeats(index: Index, turn: IndexedTurn) -> str:
    """A turn's text. If it says again what is withheld, and so has no knot for that, only its other knots."""
    if not any(knot.withheld for knot in knots_said_in(index, turn) if knot._turn is not turn):
        return turn.record.text
    return "\n".join(knot.text for knot in turn.knots if not knot.withheld) or "(withheld)"


def _is_apart(knot: Knot, seeds: list[Knot], topic: set[str]) -> bool:
    """Whether a knot beside the ones that are meant is plainly about something else."""
    draft = knot._draft
    if not topic.isdisjoint(draft.terms):
        return False
    if draft.flags & HAS_ANAPHOR or any(seed._draft.facet == "private" for seed in seeds):
        return draft.act == "rule"
    other_facets = ("", "misc", "private", *(seed._draft.facet for seed in seeds))
    return draft.act == "rule" or (draft.act in ("fact", "change") and draft.facet not in other_facets)


def _next_turn(index: Index, turn: IndexedTurn) -> IndexedTurn | None:
    """In its thread."""
    following = index.turns[turn.number + 1 : turn.number + 1 + RECENT_TURNS]
    return next((later for later in following if later.before == turn.number), None)


def _exchange(index: Index, turn: IndexedTurn, seeds: list[Knot]) -> list[Knot]:
    topic = {term for seed in seeds for term in telling_terms(seed)}
    knots = [knot for knot in turn.knots if knot in seeds or not _is_apart(knot, seeds, topic)]
    reply = _next_turn(index, turn)
    return knots + reply.knots if reply and reply.record.speaker == "assistant" else knots


def _note_carrier(index: Index, knot: Knot, carried: Knot) -> None:
    """What is said again has no new knot, so a carrier may lie far from the one that it carries."""
    if knot._number - carried._number > _NEAR_CARRIERS:
        index.link(f"earlier carrier|{knot._number}", index.links.get(f"carrier|{carried._number}"))
        index.link(f"carrier|{carried._number}", knot._number)


def _carriers(index: Index, knot: Knot) -> list[Knot]:
    near = index.knots[knot._number + 1 : knot._number + 1 + _NEAR_CARRIERS]
    found, far = [later for later in near if later._extends is knot], index.links.get(f"carrier|{knot._number}")
    while far is not None:
        found.append(index.knots[far])
        far = index.links.get(f"earlier carrier|{far}")
    return [carrier for carrier in found if carrier._draft.flags & CARRIES_ANTECEDENT]


def _withhold(index: Index, knots: list[Knot], request: Knot) -> None:
    """Withhold these knots and their carriers, the speaker's with their exchanges."""
    waiting = list(knots)
    while waiting:
        knot = waiting.pop()
        if knot.withheld:
            continue
        index.journal.put(index.marks, knot, request)
        for carrier in _carriers(index, knot):
            is_own = carrier._turn.record.speaker == request._turn.record.speaker
            opens_exchange = is_own and carrier._turn not in (knot._turn, request._turn)
            waiting += _exchange(index, carrier._turn, [carrier]) if opens_exchange else [carrier]


def _withhold_in_turn(index: Index, request: Knot, knots: list[Knot]) -> None:
    """Withhold some knots of one turn, with their exchange if they are the speaker's."""
    is_own = knots and knots[0]._turn.record.speaker == request._turn.record.speaker
    _withhold(index, _exchange(index, knots[0]._turn, knots) if is_own else knots, request)


def _withhold_after(index: Index, request: Knot, turn: IndexedTurn, topic: list[str]) -> None:
    """Follow a chat from a turn that is meant, for as long as the speaker stays on the topic."""
    for _ in range(RECENT_TURNS):
        later = _next_turn(index, turn)
        if later is None or later is request._turn:
            return
        going_on = [knot for knot in later.knots if _goes_on(knot, topic) or points_back(knot)]
        if not going_on and later.record.speaker == request._turn.record.speaker:
            return
        _withhold_in_turn(index, request, going_on)
        turn = later


def withhold_for(index: Index, request: Knot) -> None:
    """Withhold what a request, which is about to be indexed, points to."""
    named, recent = named_terms(request), turns_up_to(index, request)
    if means_everything(request, named):
        _withhold_everything(index, request)
    own_turns = [turn for turn in recent[1:] if turn.record.speaker == request._turn.record.speaker]
    said = {request._turn: request._turn.knots, **{turn: knots_said_in(index, turn) for turn in own_turns}}
    seeds, found = knots_meant(index, request, named, list(said.values()))
    by_turn: dict[IndexedTurn, list[Knot]] = {}
    for seed in seeds:
        by_turn.setdefault(seed._turn, []).append(seed)
    for turn in own_turns:
        if repeated := [knot for knot in said[turn] if knot._turn is not turn and knot in seeds]:
            by_turn.setdefault(turn, []).extend(repeated)
    exchanges = [knot for turn, meant in by_turn.items() for knot in _exchange(index, turn, meant)]
    _withhold(index, found + exchanges, request)
    topic = _topic(index, named, seeds)
    first = min([turn.number for turn in by_turn], default=request._turn.number)
    for turn in reversed(recent):
        if turn.number > first:
            _withhold_in_turn(index, request, [knot for knot in turn.knots if _goes_on(knot, topic)])
    for turn in by_turn:
        _withhold_after(index, request, turn, topic)
    for key in dict.fromkeys(map(_key, [request._turn, *by_turn])):  # a model still sees those chats, and may echo them
        earlier = index.links.get(key, (0, ()))[1]
        index.link(key, (request._number, tuple(dict.fromkeys([*topic, *earlier]))[:MOST_TOPIC_TERMS]))


def _topic(index: Index, named: list[str], seeds: list[Knot]) -> list[str]:
    """The named terms, and the words of what is meant that hardly any other knot has."""
    words = list(dict.fromkeys([term for seed in seeds[:8] for term in telling_terms(seed)]))[:MOST_TOPIC_TERMS]

    def is_telltale(term: str) -> bool:
        numbers = index.postings.get(term, [])
        return len(numbers) <= 20 and sum(not index.knots[number].withheld for number in numbers) <= 2

    return named + list(filter(is_telltale, words))


def _goes_on(knot: Knot, topic: Sequence[str]) -> bool:
    carries = knot._extends is not None and knot._extends.withheld is not None
    return carries or knot._draft.facet == "private" or any(term in topic for term in knot._draft.terms)


def _key(turn: IndexedTurn) -> str:
    return f"withholding|{turn.record.thread or ''}"


def _announces_secret(request: Knot) -> bool:
    """As "Don't save this: ..." does, which means the rest of its turn."""
    knots = request._turn.knots
    is_first = all(knot._draft.act in ("chat", "forget") for knot in knots[: request._number - knots[0]._number])
    return is_first and _POINTS_AHEAD.search(lower(request.text)) is not None


def withhold_echo(index: Index, knot: Knot) -> bool:
    """Withhold a new knot if it repeats what its thread was asked to forget. The speaker may say that anew."""
    turn, state, carried = knot._turn, index.links.get(_key(knot._turn)), knot._extends
    if carried and knot._draft.flags & CARRIES_ANTECEDENT:
        _note_carrier(index, knot, carried)
    if state is None:
        return False
    request, topic = index.knots[state[0]], state[1]
    echoes = any(term in topic for term in knot._draft.terms)
    if turn.record.speaker == "assistant":
        only_acknowledges = not any(other._draft.act == "ask" for other in request._turn.knots)
        echoes = echoes or (turn.before == request._turn.number and only_acknowledges)
    elif turn is request._turn:
        echoes = echoes or _announces_secret(request)
    elif echoes:
        index.link(_key(turn), (state[0], tuple([term for term in topic if term not in knot._draft.terms])))
        echoes = False
    if echoes or (carried and carried.withheld and knot._draft.flags & CARRIES_ANTECEDENT):
        _withhold(index, [knot], request)
    return knot.withheld is not None
