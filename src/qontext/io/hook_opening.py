"""Which knots open a host's context, when there is no request yet to choose them by. Each list has the best first."""

from __future__ import annotations

import itertools
from collections import Counter

from qontext.base.records import ASKS, HAS_CHANGE_WORD, HAS_NUMBER, REPLIES, Knot
from qontext.data.words import VAGUE_WORDS
from qontext.language.terms import term_set
from qontext.recall.index import Index
from qontext.recall.profile import later_changes, profile_knots

_PROJECT_FACETS = ("tools", "limits", "work", "home", "misc", "changes")
_LATEST_OF_FACET, _LATEST_OF_USER, _LATEST_NAMINGS = 60, 150, 40  # so many knots are looked at
_LONGEST_DECISION = 240  # characters
_SURE_ACT = 16  # a certainty
_WORK_TURNS = 8
_KNOTS_OF_TURN = 5  # that tell of the latest work: its first three and its last two


def _latest_knots(index: Index, key: str, count: int) -> list[Knot]:
    return [index.knots[number] for number in index.postings.get(key, [])[-count:][::-1]]


def opening_rules(index: Index) -> list[Knot]:
    """The pinned knots, and the standing instructions."""
    pinned = [index.pinned[place] for place in range(len(index.pinned))]
    return pinned + _latest_knots(index, "@@rules", _LATEST_OF_FACET)


def opening_profile(index: Index) -> list[Knot]:
    return opening_rules(index) + profile_knots(index, "user")


def opening_decisions(index: Index) -> list[Knot]:
    """What the user has settled or told about the project, and the added facts."""
    knots = _latest_knots(index, "@user", _LATEST_OF_USER) + _latest_knots(index, "@", _LATEST_OF_FACET)
    for facet in _PROJECT_FACETS:
        knots += _latest_knots(index, "@@" + facet, _LATEST_OF_FACET)
    weights = {knot: _decision_weight(knot) for knot in knots}
    return sorted([knot for knot in weights if weights[knot] > 0], key=lambda knot: (-weights[knot], -knot._number))


def _decision_weight(knot: Knot) -> int:
    """How likely a knot is to matter in later chats. A bug report is a fact too, but seldom has a name or a number."""
    draft, speaker = knot._draft, knot._turn.record.speaker
    if not speaker:
        return 3
    if speaker != "user" or draft.flags & ASKS or len(knot.text) > _LONGEST_DECISION or "\n" in knot.text:
        return 0
    specific = 1 if draft.names or draft.flags & HAS_NUMBER else 0
    if draft.act == "change" or (draft.act == "fact" and draft.facet in ("tools", "limits")):
        return 2 + specific
    if draft.act in ("fact", "event") or (draft.flags & REPLIES and draft.act in ("no", "ask")):
        return 1 + specific
    return specific if draft.act == "ask" and draft.certainty < _SURE_ACT else 0


def opening_work(index: Index, thread: str) -> list[Knot]:
    """The last exchanges of this chat or, if it is new, of the chat that was last spoken in."""
    spoken = (number for number in reversed(range(len(index.turns))) if index.speaker_of[number])
    entries = index.threads.get(thread)
    number = entries[-1].number if entries else next(spoken, -1)
    knots = []
    for _ in range(_WORK_TURNS):
        if number < 0:
            break
        told = [knot for knot in index.turns[number].knots if knot._draft.act != "chat" and "\n" not in knot.text]
        knots += told if len(told) <= _KNOTS_OF_TURN else told[:3] + told[-2:]
        number = index.turns[number].before
    return knots


def later_news(index: Index, knot: Knot) -> list[Knot]:
    """What may have overturned a knot: the user's changes to it, and the latest like it with a change or a number."""
    draft, vague = knot._draft, term_set(VAGUE_WORDS)
    words = [term for term in dict.fromkeys(draft.terms) if term[0] != "#" and term not in vague]
    likeness_of: Counter[int] = Counter()  # by knot number; a name counts as two words
    for word in words:
        for number in index.postings.get(word, [])[-_LATEST_NAMINGS:]:
            likeness_of[number] += 2 if word in draft.names else 1
    least = max(2, len(words) // 3)
    alike = sorted(number for number, count in likeness_of.items() if number > knot._number and count >= least)
    changes = (index.knots[number] for number in reversed(alike) if _may_overturn(index.knots[number], knot))
    return [*later_changes(index, knot), *itertools.islice(changes, 1)]


def _may_overturn(later: Knot, knot: Knot) -> bool:
    past_its_reply = later._turn.before > knot._turn.number or later.thread != knot.thread
    if not past_its_reply or later.outdated or later._draft.flags & ASKS:
        return False
    numbers = _number_terms(knot)
    return bool(later._draft.flags & HAS_CHANGE_WORD or (numbers and _number_terms(later) - numbers))


def _number_terms(knot: Knot) -> set[str]:
    return {term for term in knot._draft.terms if term[0].isdigit()}
