"""What a story's turn is worth when a full memory must let some go."""

from __future__ import annotations

from qontext.base.records import PAST, IndexedTurn
from qontext.recall.index import Index
from qontext.story.chronicle import whole_chronicle

_WORTH_OF_STATE = 40
_WORTH_OF_END = 20  # of a state, such as a cure
_WORTH_OF_ADDED = 15


def story_worth(index: Index, turn: IndexedTurn) -> float:
    """Up to 10 for the share of its words that are rare, and more if a state rests on it or it was added."""
    chronicle = whole_chronicle(index)
    states = chronicle.states_of(turn.number)
    if turn.number + 1 in chronicle.leaning:
        states += chronicle.states_of(turn.number + 1)
    worths = [_WORTH_OF_END if knot._draft.flags & PAST else _WORTH_OF_STATE for knot in states if not knot.outdated]
    if not turn.record.speaker:
        worths.append(_WORTH_OF_ADDED)
    rare = [term for knot in turn.knots for term in knot._draft.terms if len(index.postings[term]) <= 3]
    return max(worths, default=0) + min(2 * len(rare) / (len(turn.knots) + 1), 10)
