"""Which knots a pack may hold, given the chat that it is for."""

from __future__ import annotations

from typing import Callable

from qontext.base.records import ASKS, IS_OWN, LOCAL, Knot


def stays_in_its_thread(knot: Knot) -> bool:
    """A user's question often tells something, so the scorer weighs it. Other questions are of no use elsewhere."""
    flags = knot._draft.flags
    return bool(flags & LOCAL) or (flags & (ASKS | IS_OWN) == ASKS and knot._turn.record.speaker != "user")


def audience_of(thread: str | None) -> Callable[[Knot], bool]:
    """A pack holds no knot that is withheld, or belongs to another chat alone."""

    def admits(knot: Knot) -> bool:
        confined = knot._draft.flags & LOCAL or (thread is not None and stays_in_its_thread(knot))
        return not (knot.withheld or (confined and knot._turn.record.thread != thread))

    return admits
