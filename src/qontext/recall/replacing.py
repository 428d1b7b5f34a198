"""A fact that names the record which it `replaces` outdates all that this said, except what it says again itself."""

from __future__ import annotations

from qontext.base.records import IndexedTurn, Knot
from qontext.recall.index import Index


def replace_turn(index: Index, old_turn: IndexedTurn, turn: IndexedTurn) -> None:
    """`turn` is the last of the index, and has its knots."""
    successors = _knots_said_by(index, turn)
    said_again = {knot.text for knot in successors}
    fresh = turn.knots or successors
    for old in _knots_said_by(index, old_turn):
        if fresh and old.text not in said_again and not old.outdated:
            successor = _most_alike(old, fresh)
            if _is_outdated_by(successor, old):  # as it is if it has an earlier date
                index.restore(successor)
            index.outdate(old, successor)


def _knots_said_by(index: Index, turn: IndexedTurn) -> list[Knot]:
    """Its own knots, and the earlier ones that it only repeats."""
    own = {knot.text for knot in turn.knots}
    repeats = [draft.text for draft in turn.reading.drafts if draft.text not in own] if turn.reading else []
    return turn.knots + [index.texts[text] for text in repeats if text in index.texts]


def _most_alike(old: Knot, knots: list[Knot]) -> Knot:
    terms = set(old._draft.terms)
    return max(knots, key=lambda knot: sum(term in terms for term in knot._draft.terms))


def _is_outdated_by(knot: Knot, other: Knot) -> bool:
    newer = knot._newer
    while newer and newer is not other:
        newer = newer._newer
    return newer is not None
