"""How lasting a knot is: whether it belongs in a profile, and whether it is small talk."""

from __future__ import annotations

from qontext.base.records import (
    ASKS,
    HAS_CHANGE_WORD,
    HAS_NAME,
    HAS_NUMBER,
    HAS_TIME,
    IS_OWN,
    LOCAL,
    PAST,
    RETRACTS,
    STANDING,
    Draft,
    Knot,
)
from qontext.data.notation import word_set
from qontext.data.words import VAGUE_WORDS
from qontext.language.terms import term_set

LASTING_CONCEPTS = word_set("#diet #medicine #birthday #contact #password")


def is_small_talk(draft: Draft) -> bool:
    """Whether a knot tells so little that a full memory lets it go before any turn."""
    flags, claim, vague = draft.flags, draft.claim, term_set(VAGUE_WORDS)
    if flags & ASKS:
        return True
    if flags & STANDING or draft.corrects or claim and (claim.ends or claim.verb[0] == "#"):
        return False
    solid = sum(term[0] != "#" and term not in vague for term in draft.terms)
    if flags & IS_OWN and any(term.startswith("#" if claim and solid else "##") for term in draft.terms):
        return False
    return solid + (flags & IS_OWN > 0) + (flags & PAST > 0) + 2 * (flags & (HAS_TIME | HAS_NUMBER | HAS_NAME) > 0) < 5


def profile_keys(knot: Knot) -> list[str]:
    """The keys under which a profile finds a knot: its facet if it is a lasting fact, and whether it may change one."""
    draft = knot._draft
    if not draft.act or draft.act in ("other", "forget") or draft.facet == "private":
        return []
    if draft.flags & (LOCAL | RETRACTS) or "#password" in draft.terms:
        return []
    keys = ["@@changes"] if draft.act == "change" or draft.flags & HAS_CHANGE_WORD and draft.names else []
    if draft.flags & STANDING:
        return [*keys, "@@rules"]
    states_attribute = draft.claim is not None and draft.claim.attribute != ""
    if draft.facet and (draft.act != "event" or draft.facet == "health" or states_attribute):
        keys.append("@@" + draft.facet)
    return keys
