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


def _stated(claim: Claim) -> tuple[str, ...]:
    return claim.frame + claim.values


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
    had, ends = _stated(then), now.ends
    if then.negated or then.ends or (then.mode == "event" and then.verb not in ("buy", "adopt", "get")):
        return False
    if then.subject and is_among(ends, then.subject):  # of "my dog Rex", but not of "my dog's vet"
        return len(then.subject) == len(ends) or all(term in ends or term in old.names for term in then.subject)
    related = now.subject in (then.subject, ends) or then.verb == "be"
    brief = len(had) <= len(ends) + 3 or then.verb[0] == "#" or ends[0] == then.verb
    return related and brief and is_among(ends, old.terms) and not _LISTING.search(old.text)


def _has_one_value(now: Claim, then: Claim) -> bool:
    """Speakers can like many places and be busy on many days, but a thing has one name and one date."""
    single = bool(now.subject) and (now.verb == "be" or now.kinds != "N")
    counts = now.kinds == "#" and not now.link
    return single or counts or (now.mode == "update" and (now.kinds != "N" or _are_of_a_kind(now.values, then.values)))


def _redefines(now: Claim, then: Claim) -> bool:
    """Whether a claim of what something is leaves no room for the earlier one: a favourite, a code, a brief update."""
    if now.kinds and then.kinds and "C" in now.kinds + then.kinds:
        return True
    brief = len(_stated(now)) <= len(_stated(then)) + 1 <= 4
    return now.kinds == then.kinds and ("favorit" in now.subject or (now.mode == "update" and brief))


def _replaces(now: Claim, then: Claim) -> bool:
    """Whether a claim gives another value to the same subject and verb."""
    said, had = _stated(now), _stated(then)
    if then.negated:
        return is_among(had, said) and (bool(had) or not said)
    if is_among(said, had) or (now.subject and now.subject[-1] in term_set(SEVERAL) and now.mode != "update"):
        return False
    if now.kinds and (now.kinds, now.frame, now.link) == (then.kinds, then.frame, then.link):
        return _has_one_value(now, then)
    return now.verb == "be" and bool(now.subject) and _redefines(now, then)


def _is_moved(now: Claim, then: Claim, old: Draft) -> bool:
    """Whether a change such as "the party is put off to Friday" is that of an earlier statement's value."""
    alike = any(kind in then.kinds for kind in now.kinds)
    named = is_among(now.subject, old.terms) or (bool(then.subject) and is_among(then.subject, now.subject))
    return alike and bool(now.subject) and named


def _is_denied(now: Claim, then: Claim, old: Draft) -> bool:
    said, had = _stated(now), _stated(then)
    sure = bool(said) or ((now.mode == "update" or not had) and now.verb not in ("be", "have"))
    named = now.verb == then.verb or (then.attribute != "" and (now.verb == "be" or now.verb in old.terms))
    return sure and named and is_among(said, had) and not _LISTING.search(old.text)


def revises(now: Claim, old: Draft) -> bool:
    """Whether a claim outdates an earlier knot of the same speaker's, other than through the ledger."""
    then = old.claim
    if then is None:
        return False
    if "!" in (now.verb, then.verb):
        return now.verb == then.verb and _conflicts(now, then)
    if now.ends and now.ends[0][0] != "#":
        return _is_ending(now, then, old)
    if then.mode == "event":
        return False
    if now.mode == "change":
        return _is_moved(now, then, old)
    if now.mode in ("event", "addition") or now.subject != then.subject:
        return False
    if now.negated:
        return not then.negated and _is_denied(now, then, old)
    return now.verb == then.verb and now.verb[0] != "#" and _replaces(now, then)


def row_of(knot: Knot, claim: Claim) -> LedgerRow:
    return LedgerRow(claim.key[1 : claim.key.rindex("|")], claim.attribute, " ".join(_stated(claim)), knot._number)
