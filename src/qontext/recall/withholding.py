"""From a request to forget on, *withholds* what it points to: those knots stay, but nothing shows them to a model.

We only guess what a request means, so nothing is erased, and retracting the request undoes it. In doubt, the whole
*exchange* is withheld: the speaker's turn and the reply to it. A withheld knot has the request as its `_newer`.
The knots that a request points to are its *seeds*. A knot's *carriers* repeat its text, so that they can be understood.
"""

from __future__ import annotations

from typing import Sequence

from qontext.base.records import CARRIES_ANTECEDENT, HAS_ANAPHOR, IndexedTurn, Knot
from qontext.base.text import lower
from qontext.chat.revision import is_among
from qontext.chat.telling import FACT_ACTS
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.words import FORGETTING_WORDS, VAGUE_WORDS
from qontext.language.kinds import FACETS
from qontext.language.meaning import likeness
from qontext.language.terms import concept_tables, term_set
from qontext.recall.index import Index

_RECENT_TURNS = 12  # of the thread, in which a loose match is enough
_MEANT_IF_ALIKE = 0.3  # a cosine
_MEANT_FROM_AFAR = 0.35  # and for a fact of another chat
_FACTS_COMPARED = 64  # the latest of each facet
_MOST_TOPIC_TERMS = 40
_NEAR_CARRIERS = 16  # knots; a carrier that lies further from what it carries is listed
_PRIVATE_FACETS = ("health", "private")
_PRIVATE_CONCEPTS = word_set("#health #medicine #money #income")  # "my health" means all of it, unlike "my name"
_OF_ONESELF = ascii_pattern(
    r"\b(?:my|our|memory|remember|(?:i|we)(?! (?:just |ever )?(?:said|told|asked|wrote|mentioned)))\b"
)
_POINTS_HERE = ascii_pattern(r"\b(?:this|these)\b")
_HAS_IT = ascii_pattern(r"\bit\b")
_OF_WHAT_WAS_SAID = ascii_pattern(r"\b(?:i|we)\b")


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


def _said_in(index: Index, turn: IndexedTurn) -> list[Knot]:
    """A turn's knots, after the earlier ones that it repeats."""
    own = {knot.text for knot in turn.knots}
    drafts = turn.reading.drafts if turn.reading else ()
    return [knot for draft in drafts if draft.text not in own and (knot := index.texts.get(draft.text))] + turn.knots


def without_withheld_repeats(index: Index, turn: IndexedTurn) -> str:
    """A turn's text. If it says again what is withheld, and so has no knot for that, only its other knots."""
    if not any(knot.withheld for knot in _said_in(index, turn) if knot._turn is not turn):
        return turn.record.text
    return "\n".join(knot.text for knot in turn.knots if not knot.withheld) or "(withheld)"


def _last_said(said: list[list[Knot]]) -> list[Knot]:
    """What "forget that" means: the last turn that told something, unless an earlier request has settled that."""
    found: list[Knot] = []
    for knots in said:
        last = next((knot for knot in reversed(knots) if _is_unsettled(knot) or not _is_no_request(knot)), None)
        if last and not _is_no_request(last):
            break
        if last:
            found += reversed(knots)
            if not _points_back(knots[0]):  # "Is it curable?" means the turn before it too
                break
    return found


def _just_confided(said: list[list[Knot]]) -> list[Knot]:
    """What was private in the turn before. "That" means it too, whatever else the request's own turn has told."""
    return [knot for knots in said[1:2] for knot in knots if knot._draft.facet == "private" and not knot.withheld]


def _is_unsettled(knot: Knot) -> bool:
    return knot._draft.act not in ("no", "chat") and not knot.withheld


def _in_private_concepts(index: Index, named: list[str]) -> list[Knot]:
    """If a request names only such a thing as health or money, the facts about that."""
    asked = [[one for one in concept_tables()[0].get(term, ()) if one in _PRIVATE_CONCEPTS] for term in named]
    keys = [key for concepts in asked for one in concepts for key in (one, "@@" + one[1:])] if all(asked) else []
    return _knots_under(index, keys)


def _like_named(index: Index, named: list[str], speaker: str) -> list[Knot]:
    """The facts that a request names in other words, as "my diagnosis" does "I was diagnosed with ..."."""
    keys = ["@" + speaker, *("@@" + facet for facet in FACETS)]
    facts = [knot for knot in _knots_under(index, keys, _FACTS_COMPARED) if _is_fact_of(speaker, knot)]
    cosines = likeness(named, [knot._draft.terms for knot in facts])
    return [knot for knot, cosine in zip(facts, cosines) if cosine > _MEANT_FROM_AFAR]


def _knots_under(index: Index, keys: list[str], latest: int = 0) -> list[Knot]:
    """All, or only so many of the latest under each key."""
    numbers = {number for key in keys for number in index.postings.get(key, [])[-latest:]}
    return [index.knots[number] for number in sorted(numbers)]


def _is_fact_of(speaker: str, knot: Knot) -> bool:
    return knot._turn.record.speaker == speaker and knot._draft.act in FACT_ACTS


def _only_changes_task(request: Knot) -> bool:
    """Whether a request is like "Forget what I said about Leeds, make it about the sea"."""
    drafts = request._turn.reading.drafts if request._turn.reading else ()
    place = next((place for place, draft in enumerate(drafts) if draft.text == request.text), len(drafts))
    return any(draft.act == "ask" for draft in drafts[place:]) and not _OF_ONESELF.search(lower(request.text))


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
    following = index.turns[turn.number + 1 : turn.number + 1 + _RECENT_TURNS]
    return next((later for later in following if later.before == turn.number), None)


def _exchange(index: Index, turn: IndexedTurn, seeds: list[Knot]) -> list[Knot]:
    topic = {term for seed in seeds for term in _words_of(seed)}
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


def _with_antecedents(seeds: list[Knot], only_private: bool) -> list[Knot]:
    """Some knots, and the speaker's own that they carry along."""
    found = dict.fromkeys(seeds)
    for knot in seeds:
        while (carried := knot._extends) and carried not in found and knot._draft.flags & CARRIES_ANTECEDENT:
            is_own = carried._turn.record.speaker == knot._turn.record.speaker
            if not is_own or (only_private and carried._draft.facet not in _PRIVATE_FACETS):
                break
            found[carried], knot = None, carried
    return list(found)


def _meant(index: Index, request: Knot, named: list[str], said: list[list[Knot]]) -> tuple[list[Knot], list[Knot]]:
    """A request's seeds, and any knots of the speaker's or the assistant's that it names.

    `said` has what the speaker said in each of the recent turns, nearest first.
    """
    speaker = request._turn.record.speaker
    near = _matching(named, [knot for knots in said for knot in reversed(knots) if _is_no_request(knot)])
    found = list(filter(_is_no_request, _named_anywhere(index, named, not near)))
    if near and _only_changes_task(request):
        thread = request._turn.record.thread
        found = [knot for knot in found if knot.thread == thread or knot._draft.facet in _PRIVATE_FACETS]
    seeds = near + [knot for knot in found if knot._turn.record.speaker == speaker]
    text = lower(request.text)
    if named and (_OF_ONESELF.search(text) or (not near and _OF_WHAT_WAS_SAID.search(text))):
        seeds += [knot for knot in _in_private_concepts(index, named) if _is_fact_of(speaker, knot)]
        if not any(_is_fact_of(speaker, seed) for seed in seeds):
            seeds += _like_named(index, named, speaker)
    seeds = _with_antecedents(seeds, True)
    if not seeds or (not near and _POINTS_HERE.search(text)):
        seeds += _with_antecedents(_last_said(said) + _just_confided(said), False)
    return seeds, [knot for knot in found if knot._turn.record.speaker in (speaker, "assistant", "")]


def _is_no_request(knot: Knot) -> bool:
    return knot._draft.act != "forget"


def _withhold_in_turn(index: Index, request: Knot, knots: list[Knot]) -> None:
    """Withhold some knots of one turn, with their exchange if they are the speaker's."""
    is_own = knots and knots[0]._turn.record.speaker == request._turn.record.speaker
    _withhold(index, _exchange(index, knots[0]._turn, knots) if is_own else knots, request)


def _points_back(knot: Knot) -> bool:
    """Whether a knot has an "it" that was not resolved: in a brief question, or in words taken for someone else's."""
    draft = knot._draft
    is_brief = draft.act == "ask" and len(_words_of(knot)) < 2
    may_point = draft.act == "other" or is_brief or (draft.act in FACT_ACTS and draft.flags & HAS_ANAPHOR)
    return bool(may_point and not knot._extends and _HAS_IT.search(lower(knot.text)))


def _withhold_after(index: Index, request: Knot, turn: IndexedTurn, topic: list[str]) -> None:
    """Follow a chat from a turn that is meant, for as long as the speaker stays on the topic."""
    for _ in range(_RECENT_TURNS):
        later = _next_turn(index, turn)
        if later is None or later is request._turn:
            return
        going_on = [knot for knot in later.knots if _goes_on(knot, topic) or _points_back(knot)]
        if not going_on and later.record.speaker == request._turn.record.speaker:
            return
        _withhold_in_turn(index, request, going_on)
        turn = later


def withhold_for(index: Index, request: Knot) -> None:
    """Withhold what a request, which is about to be indexed, points to."""
    named, recent = _named_terms(request), _recent_turns(index, request)
    own_turns = [turn for turn in recent[1:] if turn.record.speaker == request._turn.record.speaker]
    said = {request._turn: request._turn.knots, **{turn: _said_in(index, turn) for turn in own_turns}}
    seeds, found = _meant(index, request, named, list(said.values()))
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
        index.link(key, (request._number, tuple(dict.fromkeys([*topic, *earlier]))[:_MOST_TOPIC_TERMS]))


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
    elif echoes and turn is not request._turn:
        index.link(_key(turn), (state[0], tuple([term for term in topic if term not in knot._draft.terms])))
        echoes = False
    if echoes or (carried and carried.withheld and knot._draft.flags & CARRIES_ANTECEDENT):
        _withhold(index, [knot], request)
    return knot.withheld is not None
