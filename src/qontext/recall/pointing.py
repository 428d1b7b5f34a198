"""What a request to forget points to. The knots that it names or means by "that" are its *seeds*.

This is a guess, so it errs towards more: `withholding.py` only keeps them from a model, and can be undone.
"""

from __future__ import annotations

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

RECENT_TURNS = 12  # of the thread, in which a loose match is enough
_MEANT_IF_ALIKE = 0.3  # a cosine
_MEANT_FROM_AFAR = 0.35  # and for a fact of another chat
_FACTS_COMPARED = 64  # the latest of each facet
MOST_TOPIC_TERMS = 40
_PRIVATE_FACETS = ("health", "private")
_PRIVATE_CONCEPTS = word_set("#health #medicine #money #income")  # "my health" means all of it, unlike "my name"
_OF_ONESELF = ascii_pattern(
    r"\b(?:my|our|memory|remember|(?:i|we)(?! (?:just |ever )?(?:said|told|asked|wrote|mentioned)))\b"
)
_POINTS_HERE = ascii_pattern(r"\b(?:this|these)\b")
_POINTS_TO_PERSON = ascii_pattern(r"\b(?:her|him|them)\b")
_ASKS_WHAT_IS_KNOWN = ascii_pattern(r"\b(?:you (?:know|remember|recall)|told you|tell you|about me)\b")
_ALL_OF_IT = ascii_pattern(
    r"\b(?:everything|anything|all|whatever|what)\b.{0,40}\b(?:(?:about|on|of) me|you know|(?:i|i've|have) ever)\b"
    r"|(?<!from )(?<!of )(?<!off )(?<!in )(?<!to )\b(?:your|ur|my) (?:[a-z]+ )?(?:memory|memories|data|profile)\b"
)
_SOME_OF_IT = ascii_pattern(r"\b(?:this|that(?! (?:you|i)\b)|these|those|it|her|him|them)\b")
_WORDS_FOR_ALL = "data personal profile reset single entire fresh start learn saved clean blank"
_TELLS_ENOUGH, _CONFIDED_WITHIN = 4, 4  # terms, and the speaker's turns
_MOST_RESTATING = 50  # knots with one word
_HAS_IT = ascii_pattern(r"\bit\b")
_OF_WHAT_WAS_SAID = ascii_pattern(r"\b(?:i|we)\b")


def named_terms(request: Knot) -> list[str]:
    frame = term_set(FORGETTING_WORDS)
    named = [term for term in dict.fromkeys(request._draft.terms) if term[0] != "#" and term not in frame][:12]
    if not named and request._turn.knots and _POINTS_TO_PERSON.search(lower(request.text)):
        return list(request._turn.knots[-1]._draft.names[:1])  # "Anna and I broke up. Forget her."
    return named


def means_everything(request: Knot, named: list[str]) -> bool:
    text = lower(request.text)
    return bool(term_set(_WORDS_FOR_ALL).issuperset(named) and _ALL_OF_IT.search(text) and not _SOME_OF_IT.search(text))


def telling_terms(knot: Knot) -> list[str]:
    return [term for term in knot._draft.terms if term[0] != "#" and term not in term_set(VAGUE_WORDS)]


def turns_up_to(index: Index, request: Knot) -> list[IndexedTurn]:
    """The request's turn, and the latest before it in its thread, nearest first."""
    turns = [request._turn]
    while len(turns) <= RECENT_TURNS and turns[-1].before >= 0:
        turns.append(index.turns[turns[-1].before])
    return turns


def _matching(named: list[str], knots: list[Knot]) -> list[Knot]:
    """Those with a named term or its concept or, if there are none, those that are like the named terms."""
    found = [knot for knot in knots if any(is_among((term,), knot._draft.terms) for term in named)]
    return found if found or not named else _alike_knots(named, knots, _MEANT_IF_ALIKE)


def _alike_knots(named: list[str], knots: list[Knot], least: float) -> list[Knot]:
    cosines = likeness(named, [knot._draft.terms for knot in knots])
    return [knot for knot, cosine in zip(knots, cosines) if cosine > least]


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


def knots_said_in(index: Index, turn: IndexedTurn) -> list[Knot]:
    """A turn's knots, after the earlier ones that it repeats."""
    own = {knot.text for knot in turn.knots}
    drafts = turn.reading.drafts if turn.reading else ()
    return [knot for draft in drafts if draft.text not in own and (knot := index.texts.get(draft.text))] + turn.knots


def _last_said(said: list[list[Knot]]) -> list[Knot]:
    """What "forget that" means: the last turn that told something, unless an earlier request has settled that."""
    found: list[Knot] = []
    for knots in said:
        last = next((knot for knot in reversed(knots) if _is_unsettled(knot) or not _is_no_request(knot)), None)
        if last and not _is_no_request(last):
            break
        found += reversed(knots)  # what was taken for chatter may have told something too
        # "Is it curable?" means the turn before it too, and so does "I was just venting" beside the request.
        if last and not (points_back(knots[0]) or (knots is said[0] and _says_little(knots))):
            break
    return found


def _says_little(knots: list[Knot]) -> bool:
    return all(len(telling_terms(knot)) < _TELLS_ENOUGH and knot._draft.act != "fact" for knot in knots)


def _said_lately(said: list[list[Knot]]) -> list[Knot]:
    return [knot for knots in said[1:_CONFIDED_WITHIN] for knot in knots]


def _just_confided(said: list[list[Knot]]) -> list[Knot]:
    """What was private in the last turns. "That" means it too, whatever has been told since."""
    return [knot for knot in _said_lately(said) if knot._draft.facet == "private" and not knot.withheld]


def _restated(index: Index, speaker: str, knots: list[Knot]) -> list[Knot]:
    """The speaker's facts that these knots say again, with all or most of their words."""
    found = []
    for knot in knots[:_MOST_RESTATING]:
        words = telling_terms(knot)[:MOST_TOPIC_TERMS]
        rare = [term for term in words if len(index.postings.get(term, [])) <= _MOST_RESTATING]
        for fact in _knots_under(index, rare):
            own = telling_terms(fact)
            if _is_fact_of(speaker, fact) and 3 * sum(term in words for term in own) >= 2 * len(own):
                found.append(fact)
    return found


def _pointed_to(index: Index, request: Knot, said: list[list[Knot]]) -> list[Knot]:
    """What a "that" means, and wherever else it was said. After "What do you know about me?", it means the reply."""
    pointed, recent = _with_antecedents(_last_said(said) + _just_confided(said), False), turns_up_to(index, request)
    told = [knot for knot in pointed if knot._draft.act != "ask"]
    if len(recent) > 2 and _ASKS_WHAT_IS_KNOWN.search(lower(recent[2].record.text)):
        told += recent[1].knots
    return pointed + _restated(index, request._turn.record.speaker, told)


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
    facts = _facts_among(_knots_under(index, keys, _FACTS_COMPARED), speaker)
    return _alike_knots(named, facts, _MEANT_FROM_AFAR)


def _knots_under(index: Index, keys: list[str], latest: int = 0) -> list[Knot]:
    """All, or only so many of the latest under each key."""
    numbers = {number for key in keys for number in index.postings.get(key, [])[-latest:]}
    return [index.knots[number] for number in sorted(numbers)]


def _is_fact_of(speaker: str, knot: Knot) -> bool:
    return knot._turn.record.speaker == speaker and knot._draft.act in FACT_ACTS


def _facts_among(knots: list[Knot], speaker: str) -> list[Knot]:
    return [knot for knot in knots if _is_fact_of(speaker, knot)]


def _only_changes_task(request: Knot) -> bool:
    """Whether a request is like "Forget what I said about Leeds, make it about the sea"."""
    drafts = request._turn.reading.drafts if request._turn.reading else ()
    place = next((place for place, draft in enumerate(drafts) if draft.text == request.text), len(drafts))
    return any(draft.act == "ask" for draft in drafts[place:]) and not _OF_ONESELF.search(lower(request.text))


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


def _named_in_reach(index: Index, request: Knot, named: list[str], is_near: bool) -> list[Knot]:
    """The knots that a request names. One that only changes a task reaches no other chat, but for what is private."""
    found = list(filter(_is_no_request, _named_anywhere(index, named, not is_near)))
    if not (is_near and _only_changes_task(request)):
        return found
    return [knot for knot in found if knot.thread == request.thread or knot._draft.facet in _PRIVATE_FACETS]


def knots_meant(index: Index, request: Knot, named: list[str], said: list[list[Knot]]) -> tuple[list[Knot], list[Knot]]:
    """A request's seeds, and any knots of the speaker's or the assistant's that it names.

    `said` has what the speaker said in each of the recent turns, nearest first.
    """
    speaker = request._turn.record.speaker
    near = _matching(named, [knot for knots in said for knot in reversed(knots) if _is_no_request(knot)])
    found = _named_in_reach(index, request, named, bool(near))
    seeds = near + [knot for knot in found if knot._turn.record.speaker == speaker]
    text = lower(request.text)
    names_own = named and (_OF_ONESELF.search(text) or (not near and _OF_WHAT_WAS_SAID.search(text)))
    if names_own:
        seeds += _facts_among(_in_private_concepts(index, named), speaker)
        if not _facts_among(seeds, speaker):
            seeds += _like_named(index, named, speaker)
    seeds = _with_antecedents(seeds, True)
    if not seeds or (not near and _POINTS_HERE.search(text)):
        seeds += _pointed_to(index, request, said)
    if names_own and not _facts_among(seeds, speaker):  # "the number that I gave you at the start"
        seeds += _facts_among(_said_lately(said), speaker)
    return seeds, [knot for knot in found if knot._turn.record.speaker in (speaker, "assistant", "")]


def _is_no_request(knot: Knot) -> bool:
    return knot._draft.act != "forget"


def points_back(knot: Knot) -> bool:
    """Whether a knot has an "it" that was not resolved: in a brief question, or in words taken for someone else's."""
    draft = knot._draft
    is_brief = draft.act == "ask" and len(telling_terms(knot)) < 2
    may_point = draft.act == "other" or is_brief or (draft.act in FACT_ACTS and draft.flags & HAS_ANAPHOR)
    return bool(may_point and not knot._extends and _HAS_IT.search(lower(knot.text)))
