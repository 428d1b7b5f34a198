"""How a new knot bears on the earlier ones: which it outdates, takes back or withholds.

An attribute's new value outdates the old one through the ledger. Any other claim is compared with the same speaker's
latest knots. If the turns have times the later one wins, whatever the order in which they were observed. An outdated
knot is only marked, so "where did I live before?" can still be answered.
"""

from __future__ import annotations

from qontext.base.records import CARRIES_ANTECEDENT, Claim, Draft, IndexedTurn, Knot
from qontext.base.time import is_before
from qontext.chat.revision import is_among, revises, row_of
from qontext.data.chat_rules import CHAT_ATTRIBUTES
from qontext.language.ledger import Ledger
from qontext.language.terms import concept_tables
from qontext.recall.index import Index, are_filed_apart
from qontext.recall.withholding import withhold_echo, withhold_for

_REVISABLE = 32  # how many earlier knots with the same term a new statement is compared with


def add_knot(index: Index, draft: Draft, turn: IndexedTurn) -> Knot | None:
    """Index a draft as a knot of the last turn, unless it repeats one that still holds."""
    knot = index.new_knot(_as_the_user_s(index, draft, turn), turn)
    if knot:
        _relate(index, knot)
        index.append(knot)
    return knot


def user_names(index: Index) -> tuple[str, ...]:
    """The terms of the name that the user has given."""
    names: tuple[str, ...] = index.links.get("user's name", ())
    return names


def _as_the_user_s(index: Index, draft: Draft, turn: IndexedTurn) -> Draft:
    """An added fact about the user by name makes the same claim as one about "the user"."""
    claim = draft.claim
    if turn.record.speaker or not (claim and claim.subject and set(claim.subject).issubset(user_names(index))):
        return draft
    return draft._replace(claim=claim._replace(key=f"=user||{claim.verb}", subject=()))


def _relate(index: Index, knot: Knot) -> None:
    draft, claim = knot._draft, knot._draft.claim
    if draft.act == "forget":
        withhold_for(index, knot)
        return
    if withhold_echo(index, knot):
        return
    if draft.corrects and (corrected := index.texts.get(draft.corrects)):
        _take_back(index, corrected, knot)
    if not claim:
        return
    if claim.key == "=user||#name" and not claim.negated:
        index.link("user's name", (claim.values or claim.frame)[:3])
    if claim.attribute or (claim.ends and claim.ends[0][0] == "#"):
        _enter(index, knot, claim)
    if claim.ends or claim.mode not in ("addition", "event"):
        _revise(index, knot, claim)


def _supersede(index: Index, old: Knot, knot: Knot) -> None:
    """Of two knots that cannot both hold, outdate the one that was said first."""
    if is_before(knot.when, old.when):
        index.outdate(knot, old)
    elif not old._newer:
        index.outdate(old, knot)
        index.link(f"revised|{knot._number}", (*index.links.get(f"revised|{knot._number}", ()), old._number))


def _take_back(index: Index, wrong: Knot, knot: Knot) -> None:
    """Outdate what should not have been said. What that had outdated holds again."""
    head = wrong._extends
    if head and wrong._draft.flags & CARRIES_ANTECEDENT and head._draft.sentence == wrong._draft.sentence:
        wrong = head
    index.outdate(wrong, knot)
    for number in index.links.get(f"revised|{wrong._number}", ()):
        old = index.knots[number]
        if not old.withheld:
            index.restore(old)
        if old._draft.claim and old._draft.claim.attribute:
            _chat_ledger(index).add(row_of(old, old._draft.claim))


def _chat_ledger(index: Index) -> Ledger:
    return Ledger(CHAT_ATTRIBUTES, index.links, index.journal)


def _enter(index: Index, knot: Knot, claim: Claim) -> None:
    """Enter an attribute's value in the ledger, and outdate the knots of the values that it ends or replaces."""
    ledger, row = _chat_ledger(index), row_of(knot, claim)
    rows = ledger.rows(row.subject, claim.attribute) if claim.attribute else []
    others = [old for old in rows if not is_among(claim.values or claim.frame, tuple(old.value.split(" ")))]
    ended = []
    if len(others) == len(rows):  # a value that is only said again ends nothing
        ended = [old for end in claim.ends if end[0] == "#" for old in ledger.rows(row.subject, end[1:])]
    if rows and claim.mode == "update" and not ledger.attributes[claim.attribute].many:
        ended += others
    for old in ended:
        if not index.knots[old.source]._newer:
            _supersede(index, index.knots[old.source], knot)
        if not knot._newer:
            ledger.drop(old.subject, old.attribute, old.value)
    if claim.attribute and not knot._newer:
        ledger.add(row)


def _revisable_keys(claim: Claim) -> list[str]:
    """The keys of the earlier knots that a claim may revise."""
    ends = [term for term in claim.ends if term[0] != "#"]
    if ends or claim.mode == "change":
        terms = [*(ends or claim.subject)[:4]]
        return terms + [concept for term in terms for concept in concept_tables()[0].get(term, ())][:4]
    if claim.negated:
        return [claim.key, *(claim.frame + claim.values)[:2], claim.verb]
    if claim.kinds or claim.subject or claim.verb == "!":
        return [claim.key]
    return [claim.key + "!"]  # without a subject or a value, it can only contradict a denial


def _revise(index: Index, knot: Knot, claim: Claim) -> None:
    owner = claim.key[: claim.key.index("|") + 1]
    for key in _revisable_keys(claim):
        for number in index.postings.get(key, [])[-_REVISABLE:]:
            old = index.knots[number]
            comparable = old._draft.claim and old._draft.claim.key.startswith(owner) and not (old._newer or knot._newer)
            if claim.subject and are_filed_apart(old._turn.record, knot._turn.record):
                continue
            if comparable and revises(claim, old._draft):
                _supersede(index, old, knot)
