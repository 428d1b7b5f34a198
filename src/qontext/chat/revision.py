"""Whether one statement makes an earlier one out of date. When unsure it does not: a pack then shows both."""

from __future__ import annotations

from qontext.base.records import Claim, Draft, Knot
from qontext.data.notation import ascii_pattern
from qontext.data.words import SEVERAL
from qontext.language.ledger import LedgerRow
from qontext.language.terms import concept_tables, term_set

_LISTING = ascii_pattern(r"[^ ,]+,? and (?:(?:an?|the|some) )?[^ ,]+")


def is_among(these: tuple[str, ...], those: tuple[str, ...]) -> bool:
    """Whether each of these terms is one of those, or names a concept that is."""
    asks = concept_tables()[0]
    return all(term in those or any(concept in those for concept in asks.get(term, ())) for term in these)


def _are_of_a_kind(these: tuple[str, ...], those: tuple[str, ...]) -> bool:
    """Whether two values share a concept, as two editors do."""
    belongs = concept_tables()[1]
    kinds = [concept for term in these for concept in belongs.get(term, ())]
    return any(concept in kinds for term in those for concept in belongs.get(term, ()))


def _conflicts(now: Claim, then: Claim) -> bool:
    """Instructions conflict if one forbids the other, or if they differ only in what follows "in"."""
    fresh = [term for term in now.frame if term not in then.frame]
    if now.subject != then.subject:
        return False
    if now.negated != then.negated:
        return len(fresh) < 2 <= len(now.frame) - len(fresh) + (not fresh)
    if now.negated or not then.values or tuple(fresh) != now.values or not fresh:
        return False
    return len(now.frame) > 1 or _are_of_a_kind(now.values, then.values)


def _is_ending(now: Claim, then: Claim, old: Draft) -> bool:
    """Whether an ending such as "I sold the van" is that of all that an earlier statement said."""
    had, ends = then.frame + then.values, now.ends
    if then.negated or then.ends or (then.mode == "event" and then.verb not in ("buy", "adopt", "get")):
        return False
    if then.subject and is_among(ends, then.subject):  # of "my dog Rex", but not of "my dog's vet"
        return len(then.subject) == len(ends) or all(term in ends or term in old.names for term in then.subject)
    related = now.subject in (then.subject, ends) or then.verb == "be"
    brief = len(had) <= len(ends) + 3 or then.verb[0] == "#" or ends[0] == then.verb
    return related and brief and is_among(ends, old.terms) and not _LISTING.search(old.text)


def _replaces(now: Claim, then: Claim) -> bool:
    """Whether a claim gives another value to the same subject and verb."""
    said, had, updates = now.frame + now.values, then.frame + then.values, now.mode == "update"
    if is_among(said, had) or (now.subject and now.subject[-1] in term_set(SEVERAL) and not updates):
        return False
    if now.kinds and now.kinds == then.kinds and now.frame == then.frame and now.link == then.link:
        # Speakers can like many places and be busy on many days, but a thing has one name and one date.
        single = bool(now.subject) and (now.verb == "be" or now.kinds != "N")
        counts = now.kinds == "#" and not now.link
        return single or counts or (updates and (now.kinds != "N" or _are_of_a_kind(now.values, then.values)))
    if now.verb != "be" or not now.subject:
        return False
    coded = now.kinds and then.kinds and "C" in now.kinds + then.kinds
    return (
        ("favorit" in now.subject and now.kinds == then.kinds)
        or bool(coded)
        or (updates and now.kinds == then.kinds and len(said) <= len(had) + 1 <= 4)
    )


def revises(now: Claim, old: Draft) -> bool:
    """Whether a claim outdates an earlier knot of the same speaker's, other than through the ledger."""
    then = old.claim
    if then is None or "!" in (now.verb, then.verb):
        return then is not None and now.verb == then.verb and _conflicts(now, then)
    if now.ends and now.ends[0][0] != "#":
        return _is_ending(now, then, old)
    if then.mode == "event":
        return False
    if now.mode == "change":
        alike = any(kind in then.kinds for kind in now.kinds)
        named = is_among(now.subject, old.terms) or (bool(then.subject) and is_among(then.subject, now.subject))
        return alike and bool(now.subject) and named
    if now.mode in ("event", "addition") or now.subject != then.subject:
        return False
    said, had = now.frame + now.values, then.frame + then.values
    if now.negated and not then.negated:
        sure = bool(said) or ((now.mode == "update" or not had) and now.verb not in ("be", "have"))
        named = now.verb == then.verb or (then.attribute != "" and (now.verb == "be" or now.verb in old.terms))
        return sure and named and is_among(said, had) and not _LISTING.search(old.text)
    if now.verb != then.verb or now.negated or now.verb[0] == "#":
        return False
    return is_among(had, said) and (bool(had) or not said) if then.negated else _replaces(now, then)


def row_of(knot: Knot, claim: Claim) -> LedgerRow:
    return LedgerRow(
        claim.key[1 : claim.key.rindex("|")], claim.attribute, " ".join(claim.frame + claim.values), knot._number
    )
