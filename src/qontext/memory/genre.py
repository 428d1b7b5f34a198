"""A *genre* is what differs between kinds of memory: how a turn is read, and what it is worth.

This is the genre of chat. `memory/roleplay.py` has that of stories.
"""

from __future__ import annotations

from qontext.base.records import ASKS, IS_OWN, STANDING, UNREAL, IndexedTurn, Knot
from qontext.chat.reader import read_turn
from qontext.memory.settled import drafts_to_index
from qontext.recall.index import Index
from qontext.recall.lasting import LASTING_CONCEPTS, is_small_talk
from qontext.recall.relations import add_knot

_WORTH_OF_RULE = 30  # a standing instruction, an allergy or a diet
_WORTH_OF_LASTING = 15  # an added fact, or one of the user's such as their home or job


class Genre:
    kind = "chat"  # as the header stores it
    has_small_talk = True  # which eviction may thin out

    def tie(self, index: Index, turn: IndexedTurn, wanted: bool) -> None:
        """Read a turn that the index has just opened, and add its knots if they are `wanted`."""
        record, context = turn.record, index.context(turn)
        text = index.without_echoes(record.text) if record.speaker else record.text
        if not (turn.reading and turn.reading.text == text and turn.reading.context == context):
            turn.reading = read_turn(record, text, context)
        if wanted:
            for draft in drafts_to_index(record, turn.reading.drafts):
                if not (record.thinned and is_small_talk(draft)):
                    add_knot(index, draft, turn)

    def worth(self, index: Index, turn: IndexedTurn) -> float:
        """What a turn is worth for each knot that it costs. Ordinary turns lie between 0 and 10."""
        total = 0.0
        for knot in turn.knots:
            odds = max(1 + knot._prior / 4, 0.0)
            total += odds * odds * odds * odds * (0.5 if knot.outdated else 1)
        best = max((_special_worth(knot) for knot in turn.knots if not knot.outdated), default=0)
        return best + min(total / (4 * len(turn.knots) + 0.4), 10)


def _special_worth(knot: Knot) -> int:
    draft, speaker = knot._draft, knot._turn.record.speaker
    own = draft.flags & IS_OWN and not draft.flags & (ASKS | UNREAL) and speaker != "assistant"
    if draft.flags & STANDING or (own and "##diet" in draft.terms):
        return _WORTH_OF_RULE
    if not speaker:
        return _WORTH_OF_LASTING
    states_attribute = draft.claim is not None and draft.claim.verb[0] == "#"
    if own and (states_attribute or not LASTING_CONCEPTS.isdisjoint(draft.terms)):
        return _WORTH_OF_LASTING if speaker == "user" else 1
    return 0
