"""Which knots a pack may hold, given the chat that it is for."""

from __future__ import annotations

from typing import Callable

from qontext.base.records import ASKS, IS_OWN, LOCAL, Knot


def audience_of(thread: str | None) -> Callable[[Knot], bool]:
    """A pack holds no knot that is withheld, or belongs to another chat alone."""

    def admits(knot: Knot) -> bool:
        flags = knot._draft.flags
        confined = flags & LOCAL or (thread is not None and flags & (ASKS | IS_OWN) == ASKS)
        return not (knot.withheld or (confined and knot._turn.record.thread != thread))

    return admits
