"""A *profile*: the lasting, current facts about someone, each with the later changes to it.

Its *core* is what a model should know whatever it is asked: limits, health, household and standing instructions.
Neither holds what is private, such as debts, which only a query that bears on it gets.
"""

from __future__ import annotations

from typing import Sequence

from qontext.base.records import ASKS, HAS_ANAPHOR, IS_OWN, STANDING, UNREAL, Knot
from qontext.base.text import lower
from qontext.base.time import is_before
from qontext.language.analysis import analyse
from qontext.language.kinds import act_of
from qontext.language.meaning import likeness, term_vector
from qontext.language.terms import token_terms
from qontext.recall.index import Index
from qontext.recall.relations import user_names

_FACET_ORDER = "limits health rules name household home work tools tastes misc".split()
_CORE_FACETS = _FACET_ORDER[:5]
_CORE_CERTAINTY = 4  # of a fact's act
_LATEST_IN_CORE, _LATEST_IN_PROFILE = 24, 300  # so many knots of a facet are looked at
_LATER_CHANGES, _MOST_CHANGES = 60, 2  # that are looked at for a fact, and that it brings
_RELATED = 0.25  # a cosine


def _has_subject(knot: Knot, names: Sequence[str]) -> bool:
    """Whether a knot's subject is one of these names in small letters, or something of theirs."""
    low = lower(knot.text)
    opening = low[4:] if low.startswith("the ") else low
    subject = f" {lower(knot.subject)} ".replace("'s ", " ")
    return any(opening.startswith((name + " ", name + "'s ", name + ":")) or f" {name} " in subject for name in names)


def _is_about(knot: Knot, names: Sequence[str]) -> bool:
    """What someone tells of their own life is theirs, and only the user speaks for the user."""
    speaker = lower(knot._turn.record.speaker)
    if speaker in names:
        return True
    return not knot._draft.flags & STANDING and not (speaker and "user" in names) and _has_subject(knot, names)


def _names_for(index: Index, name: str) -> list[str]:
    """The user's own name and "the user" are one person, unless another speaker has that name."""
    own, terms = user_names(index), token_terms(name)
    if name != "user" and not (terms and set(terms).issubset(own) and terms[0] not in index.speakers):
        return [name]
    return ["user", name, *own]


def _weight(knot: Knot) -> int:
    """How surely a knot is a lasting fact."""
    draft = knot._draft
    states_attribute = (draft.claim and draft.claim.verb[0] == "#") or "##diet" in draft.terms
    if states_attribute or not knot._turn.record.speaker:
        return 3
    return 0 if draft.act == "event" else 2 if draft.certainty >= 3 * _CORE_CERTAINTY else 1


def _by_turns(columns: list[list[Knot]]) -> list[Knot]:
    """The first of each column, then the second of each, so that every side of a life gets some room."""
    rows = range(max(map(len, columns), default=0))
    return [column[row] for row in rows for column in columns if row < len(column)]


def _guess_facets(index: Index, facets: Sequence[str], latest: int) -> None:
    counts = {**dict.fromkeys(facets, latest), "changes": _LATER_CHANGES}
    index.guess_keys(index.postings, ("@@" + facet for facet in counts))
    index.guess_knots(n for facet, count in counts.items() for n in index.postings.get("@@" + facet, [])[-count:])


def _facet_knots(index: Index, facet: str, names: Sequence[str], latest: int) -> list[Knot]:
    """The surest first, and of those the latest."""
    knots = [index.knots[number] for number in index.postings.get("@@" + facet, [])[-latest:][::-1]]
    return sorted(
        [knot for knot in knots if not knot.outdated and _is_about(knot, names)], key=lambda knot: -_weight(knot)
    )


def _unclassified_facts(index: Index, name: str) -> list[Knot]:
    """What friends say to each other is classified only now, to keep `observe` quick."""
    speakers = [index.speakers.get(term, "") for term in token_terms(name)[:1]] or [name]
    numbers = index.postings.get("@" + speakers[0], [])[-10 * _LATEST_IN_PROFILE :] if name != "user" else []
    index.guess_knots(numbers)
    own = [index.knots[number] for number in numbers[::-1]]
    own = [knot for knot in own if knot._draft.flags & (IS_OWN | ASKS | UNREAL) == IS_OWN and not knot._draft.act]
    own = [knot for knot in own if not knot.outdated and lower(knot._turn.record.speaker) == name]
    facts = [knot for knot in own if _weight(knot) == 3 or act_of(analyse(knot._draft.sentence)) in ("fact", "change")]
    return sorted(facts, key=lambda knot: -_weight(knot))


def profile_knots(index: Index, name: str) -> list[Knot]:
    """The facts about a name in small letters, in the order in which they should get room."""
    names = _names_for(index, name)
    pinned = [index.pinned[i] for i in range(len(index.pinned))]
    pinned = [knot for knot in pinned if not knot.outdated and _is_about(knot, names)]
    _guess_facets(index, _FACET_ORDER, _LATEST_IN_PROFILE)
    facts = _by_turns([_facet_knots(index, facet, names, _LATEST_IN_PROFILE) for facet in _FACET_ORDER])
    facts.sort(key=lambda knot: _weight(knot) < 2)
    return list(dict.fromkeys([*pinned, *facts, *_unclassified_facts(index, name)]))


def core_knots(index: Index) -> list[Knot]:
    """The core of the user's profile, each fact after its changes. The order does not depend on any query."""
    names = _names_for(index, "user")
    _guess_facets(index, _CORE_FACETS, _LATEST_IN_CORE)
    columns = [list(filter(_is_core, _facet_knots(index, facet, names, _LATEST_IN_CORE))) for facet in _CORE_FACETS]
    return list(dict.fromkeys([one for knot in _by_turns(columns) for one in (*later_changes(index, knot), knot)]))


def core_version(index: Index) -> tuple[object, ...]:
    """What changes whenever a new turn may add to the core."""
    keys = ["@@" + facet for facet in (*_CORE_FACETS, "changes")]
    index.guess_keys(index.postings, keys)
    return (*user_names(index), *(len(index.postings.get(key, ())) for key in keys))


def _is_core(knot: Knot) -> bool:
    draft = knot._draft
    if draft.flags & STANDING:
        return not (draft.claim and draft.claim.subject)  # one with a condition waits for a query that meets it
    stands_alone = draft.flags & IS_OWN and not draft.flags & HAS_ANAPHOR
    return _weight(knot) == 3 or bool(stands_alone and draft.act != "event" and draft.certainty >= _CORE_CERTAINTY)


def later_changes(index: Index, fact: Knot) -> list[Knot]:
    """The latest statements that may change a fact, although no rule was sure enough to outdate it."""
    numbers = [number for number in index.postings.get("@@changes", [])[-_LATER_CHANGES:] if number > fact._number]
    changes = [index.knots[number] for number in numbers[::-1]]
    changes = [knot for knot in changes if not knot.outdated and knot._turn is not fact._turn]
    return [knot for knot in changes if _may_change(knot, fact) and not is_before(knot.when, fact.when)][:_MOST_CHANGES]


def _may_change(change: Knot, fact: Knot) -> bool:
    new, old = change._draft, fact._draft
    if (change._turn.record.speaker or "user") != (fact._turn.record.speaker or "user"):
        return False
    shared = [term for term in old.terms if term[0] != "#" and term in new.terms]
    if new.act != "change":
        return any(term in old.names for term in shared)
    if new.facet != old.facet:
        return any(term in old.names or not term_vector(term) for term in shared)
    follows = change._turn.number - fact._turn.number <= 2
    is_attribute = old.claim is not None and old.claim.attribute != "" and not (new.claim and new.claim.attribute)
    return bool(shared) or follows or is_attribute or likeness(old.terms, [new.terms])[0] > _RELATED
