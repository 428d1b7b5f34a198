"""How lasting a knot is: whether it belongs in a profile, and whether it is small talk."""

from __future__ import annotations

from qontext.base.records import (
    ABOUT_OTHERS,
    ADDRESSES,
    ASKS,
    HAS_ANAPHOR,
    HAS_NAME,
    HAS_NUMBER,
    HAS_TIME,
    IS_OWN,
    LOCAL,
    PAST,
    RELATIVE,
    ROLES,
    STANDING,
    UNREAL,
    Draft,
    Knot,
)
from qontext.base.text import lower
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.words import VAGUE_WORDS
from qontext.language.terms import term_set

LASTING_CONCEPTS = word_set("#diet #medicine #birthday #contact #password")
_PROFILE_CONCEPTS = word_set(
    """#job #home #origin #house #name #age #birthday #pet #family #partner #diet #health #medicine #language #faith
    #school #car #instrument #hobby #sport #liking #dislike #fear #contact"""
)
_PASSING_CONCEPTS = word_set("#travel #appointment #due #trouble")
_LASTING_EVENTS = word_set("##origin ##school")
_PASSING = ascii_pattern(
    r"\b(?:today|tonight|tomorrow|yesterday|right now|at the moment|this (?:morning|afternoon|evening|week|weekend)"
    r"|was|were|used to|will|thinks|guesses|hopes|needs|has a question|(?:loves?|likes?) (?:that|this|it|how|all|the)"
    r"|is (?:[a-z]+ly |just |still |also |so |very |a bit )?(?:tired|hungry|bored|busy|back|here|late|glad|sorry|sure"
    r"|ready|off|up|at|game|interested in the"
    r"|(?!learning|studying|training|raising|working (?:as|at|for)|living|taking|expecting)[a-z]+ing))\b"
)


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


def lastingness(knot: Knot) -> int:
    """How surely a knot belongs in a profile: from 3 for who someone is, down to 0 for what passes or is not a fact."""
    draft, claim, record = knot._draft, knot._draft.claim, knot._turn.record
    if knot._secret or draft.flags & (ASKS | LOCAL) or "#password" in draft.terms:
        return 0
    if record.pinned or draft.flags & STANDING:
        return 3
    if not record.speaker:
        return 2
    if draft.flags & UNREAL or (record.speaker in ROLES[1:] and not draft.flags & IS_OWN):
        return 0
    if (claim and claim.verb[0] == "#") or "##diet" in draft.terms:
        return 2 if draft.flags & ABOUT_OTHERS else 3
    if claim and claim.mode == "event":
        gained = claim.verb == "adopt" or not _LASTING_EVENTS.isdisjoint(draft.terms)
        return 2 if gained and draft.flags & IS_OWN else 0
    if not (claim or (draft.flags & IS_OWN and "#diet" in draft.terms)) or draft.flags & (
        RELATIVE | ADDRESSES | HAS_ANAPHOR
    ):
        return 0
    if _PASSING.search(lower(knot.text)) or "#feeling" in draft.terms or (claim and is_small_talk(draft)):
        return 0
    if not _PROFILE_CONCEPTS.isdisjoint(draft.terms):
        return 2
    return 0 if draft.flags & HAS_TIME or not _PASSING_CONCEPTS.isdisjoint(draft.terms) else 1
