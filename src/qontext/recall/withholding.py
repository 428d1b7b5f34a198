"""From a request to forget on, *withholds* what it points to: those knots stay, but nothing shows them to a model.

We only guess what a request means, so nothing is erased, and retracting the request undoes it. In doubt, the whole
*exchange* is withheld: the speaker's turn and the reply to it. A withheld knot has the request as its `_newer`.
"""

from __future__ import annotations

from typing import Sequence

from qontext.base.records import CARRIES_ANTECEDENT, HAS_ANAPHOR, IndexedTurn, Knot
from qontext.chat.revision import is_among
from qontext.data.words import FORGETTING_WORDS, VAGUE_WORDS
from qontext.language.meaning import likeness
from qontext.language.terms import concept_tables, term_set
from qontext.recall.index import Index

_RECENT_TURNS = 12  # of the thread, in which a loose match is enough
_MEANT_IF_ALIKE = 0.3  # a cosine
_MOST_TOPIC_TERMS = 40


def _named_terms(request: Knot) -> list[str]:
    frame = term_set(FORGETTING_WORDS)
    return [term for term in dict.fromkeys(request._draft.terms) if term[0] != "#" and term not in frame][:12]


def _words_of(knot: Knot) -> list[str]:
    return [term for term in knot._draft.terms if term[0] != "#" and term not in term_set(VAGUE_WORDS)]


def _recent_turns(index: Index, request: Knot) -> list[IndexedTurn]:
    """The request's turn, and the latest before it in its thread, nearest first."""
    turns = [request._turn]
    while len(turns) <= _RECENT_TURNS and turns[-1].before >= 0:
        turns.append(index.turns[turns[-1].before])
    return turns


def _matching(named: list[str], knots: list[Knot]) -> list[Knot]:
    """Those with a named term or its concept or, if there are none, those that are like the named terms."""
    found = [knot for knot in knots if any(is_among((term,), knot._draft.terms) for term in named)]
    if found or not named:
        return found
    cosines = likeness(named, [knot._draft.terms for knot in knots])
    return [knot for knot, cosine in zip(knots, cosines) if cosine > _MEANT_IF_ALIKE]


def _named_anywhere(index: Index, named: list[str], loosely: bool) -> list[Knot]:
    """The knots with every named term that the memory knows, or `loosely` with the rarest. A stated concept counts."""
    asks, holders = concept_tables()[0], []
    for term in named:
        keys = [term, *("#" + concept for concept in asks.get(term, ()))]
        holders.append({number for key in keys for number in index.postings.get(key, [])[:]})
    known = sorted(filter(None, holders), key=len)
    if not known:
        return []
    numbers = known[0].intersection(*(known if loosely else holders))
    return [index.knots[number] for number in sorted(numbers or (known[0] if loosely else ()))]


def _last_said(own: list[Knot]) -> list[Knot]:
    """What "forget that" means: the last turn that told something, unless an earlier request has settled that."""
    for knot in own:
        if knot._draft.act == "forget":
            return []
        if knot._draft.act not in ("no", "chat") and not knot.withheld:
            return [other for other in own if other._turn is knot._turn]
    return []


def _is_apart(knot: Knot, seeds: list[Knot], topic: set[str]) -> bool:
    """Whether a knot beside the ones that are meant is plainly about something else."""
    draft = knot._draft
    if not topic.isdisjoint(draft.terms):
        return False
    if draft.flags & HAS_ANAPHOR or any(seed._draft.facet == "private" for seed in seeds):
        return draft.act == "rule"
    other_facets = ("", "misc", "private", *(seed._draft.facet for seed in seeds))
    return draft.act == "rule" or (draft.act in ("fact", "change") and draft.facet not in other_facets)


def _exchange(index: Index, turn: IndexedTurn, seeds: list[Knot]) -> list[Knot]:
    topic = {term for seed in seeds for term in _words_of(seed)}
    knots = [knot for knot in turn.knots if knot in seeds or not _is_apart(knot, seeds, topic)]
    for later in index.turns[turn.number + 1 : turn.number + 1 + _RECENT_TURNS]:
        if later.before == turn.number and later.record.speaker == "assistant":
            return knots + later.knots
    return knots


def _withhold(index: Index, knots: list[Knot], request: Knot) -> None:
    for knot in knots:
        if not knot.withheld:
            index.journal.put(index.marks, knot, request)


def _meant(index: Index, request: Knot, named: list[str], recent: list[IndexedTurn]) -> tuple[list[Knot], list[Knot]]:
    """The speaker's knots that a request points to, and any knots of theirs or the assistant's that it names."""
    speaker = request._turn.record.speaker
    own = [knot for turn in recent if turn.record.speaker == speaker for knot in turn.knots[::-1]]
    near = _matching(named, list(filter(_is_no_request, own)))
    found = list(filter(_is_no_request, _named_anywhere(index, named, not near)))
    seeds = near + [knot for knot in found if knot._turn.record.speaker == speaker] or _last_said(own)
    return seeds, [knot for knot in found if knot._turn.record.speaker in (speaker, "assistant", "")]


def _is_no_request(knot: Knot) -> bool:
    return knot._draft.act != "forget"


def _withhold_since(index: Index, request: Knot, turns: list[IndexedTurn], topic: list[str]) -> None:
    """Withhold what goes on about the topic in the turns between what is meant and the request."""
    for turn in turns:
        going_on = [knot for knot in turn.knots if _goes_on(knot, topic)]
        is_own = going_on and turn.record.speaker == request._turn.record.speaker
        _withhold(index, _exchange(index, turn, going_on) if is_own else going_on, request)


def withhold_for(index: Index, request: Knot) -> None:
    """Withhold what a request, which is about to be indexed, points to."""
    named, recent = _named_terms(request), _recent_turns(index, request)
    seeds, found = _meant(index, request, named, recent)
    by_turn: dict[IndexedTurn, list[Knot]] = {}
    for seed in seeds:
        by_turn.setdefault(seed._turn, []).append(seed)
    exchanges = [knot for turn, meant in by_turn.items() for knot in _exchange(index, turn, meant)]
    _withhold(index, found + exchanges, request)
    topic = _topic(index, named, seeds)
    first = min([turn.number for turn in by_turn], default=request._turn.number)
    _withhold_since(index, request, [turn for turn in recent[::-1] if turn.number > first], topic)
    earlier = index.links.get(_key(request._turn), (0, ()))[1]
    index.link(_key(request._turn), (request._number, tuple(dict.fromkeys([*topic, *earlier]))[:_MOST_TOPIC_TERMS]))


def _topic(index: Index, named: list[str], seeds: list[Knot]) -> list[str]:
    """The named terms, and the words of what is meant that hardly any other knot has."""
    words = list(dict.fromkeys([term for seed in seeds[:8] for term in _words_of(seed)]))[:_MOST_TOPIC_TERMS]

    def is_telltale(term: str) -> bool:
        numbers = index.postings.get(term, [])
        return len(numbers) <= 20 and sum(not index.knots[number].withheld for number in numbers) <= 2

    return named + list(filter(is_telltale, words))


def _goes_on(knot: Knot, topic: Sequence[str]) -> bool:
    carries = knot._extends is not None and knot._extends.withheld is not None
    return carries or knot._draft.facet == "private" or any(term in topic for term in knot._draft.terms)


def _key(turn: IndexedTurn) -> str:
    return f"withholding|{turn.record.thread or ''}"


def withhold_echo(index: Index, knot: Knot) -> bool:
    """Withhold a new knot if it repeats what its thread was asked to forget. The speaker may say that anew."""
    turn, state = knot._turn, index.links.get(_key(knot._turn))
    if state is None:
        return False
    request, topic = index.knots[state[0]], state[1]
    echoes = any(term in topic for term in knot._draft.terms)
    if turn.record.speaker == "assistant":
        only_acknowledges = not any(other._draft.act == "ask" for other in request._turn.knots)
        echoes = echoes or (turn.before == request._turn.number and only_acknowledges)
    elif echoes and turn is not request._turn:
        index.link(_key(turn), (state[0], tuple([term for term in topic if term not in knot._draft.terms])))
        echoes = False
    if echoes or (knot._extends and knot._extends.withheld and knot._draft.flags & CARRIES_ANTECEDENT):
        _withhold(index, [knot], request)
    return knot.withheld is not None
