"""Which knots say who someone is."""

from __future__ import annotations

from qontext.base.records import STANDING, Knot
from qontext.base.text import lower
from qontext.recall.index import Index


def _is_about(knot: Knot, name: str) -> bool:
    """Whether a knot's subject is this speaker, or something of theirs. Only the user speaks for the user."""
    speaker, low = knot._turn.record.speaker, lower(knot.text)
    if speaker in ("system", "tool") or (name == "user" and speaker not in ("user", "")):
        return False
    if knot._draft.flags & STANDING:
        return lower(speaker) == name
    opening = low[4:] if low.startswith("the ") else low
    subject = f" {lower(knot.subject)} ".replace("'s ", " ")
    return opening.startswith((name + " ", name + "'s ", name + ":")) or f" {name} " in subject


def profile_knots(index: Index, name: str) -> list[Knot]:
    """The lasting, current facts about a name in small letters: the surest first, and of those the latest."""
    knots = [index.knots[number] for rank in "321" for number in index.postings.get("@@" + rank, [])[::-1]]
    return [knot for knot in knots if not knot.outdated and _is_about(knot, name)]
