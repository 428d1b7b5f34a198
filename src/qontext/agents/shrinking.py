"""Makes a transcript fit a budget. Its pieces are offered in *rounds*, and within a round by their bids."""

from __future__ import annotations

import itertools
from typing import Iterable

from qontext.agents.auction import Auction
from qontext.agents.bids import piece_bids, protected_values
from qontext.agents.pieces import Pieces
from qontext.agents.results import stale_results
from qontext.agents.strategies import Job, Strategy, unreasoned
from qontext.base.checks import check_count
from qontext.messages.groups import Group, recent_groups, sendable, with_ties
from qontext.messages.parts import message_size

_TASK_PIECES = 20  # so many of the first request go last of all


def _rounds_of(pieces: Pieces) -> Iterable[list[int]]:
    """The indices of the pieces, from those that go last to those that go first."""
    rounds: dict[str, list[int]] = {"task": [], "openings": [], "asked and called": [], "answered": [], "stale": []}
    task = next((piece.cutting for piece in pieces.all if piece.role == "user"), None)
    stale = stale_results(pieces.groups)
    for index, piece in enumerate(pieces.all):
        if not (piece.by_user or piece.part.kind == "call"):
            name = "stale" if id(piece.part) in stale else "answered"
        elif piece.cutting is task and piece.number < _TASK_PIECES:
            name = "task"
        else:
            name = "asked and called" if piece.number else "openings"
        rounds[name].append(index)
    return rounds.values()


def _without_old_reasoning(groups: list[Group], keep: int) -> list[Group]:
    """This also protects the last `keep` messages."""
    recent = with_ties(groups, set(range(recent_groups(groups, keep), len(groups))))
    changed = [
        group._replace(fixed=True) if index in recent or group.fixed else unreasoned(group)
        for index, group in enumerate(groups)
    ]
    return [group for group in changed if group.messages]


def shrink(budget: int, keep: int = 4) -> Strategy:
    """A strategy: make the whole transcript fit `budget`, leaving the last `keep` messages as they are.

    Old reasoning goes first, then results that were fetched again, then the lines and JSON items of other results and
    of the assistant's prose that later steps are least likely to use. Calls and the user's words go last.

    >>> rows = "\\n".join(["stock", *["a shelf is empty"] * 30, "part AX-2041 is in bay 7"])
    >>> run = [{"role": "user", "content": "Order the part."}, {"type": "function_call", "call_id": "1", "name": "ls"},
    ...        {"type": "function_call_output", "call_id": "1", "output": rows}, {"role": "user", "content": "Go on."}]
    >>> print(compact(run, shrink(80, keep=1)).messages[2]["output"])
    stock
    […30 lines cut]
    part AX-2041 is in bay 7
    """
    check_count("budget", budget, 0)
    check_count("keep", keep, 0)

    def fits(groups: list[Group], job: Job) -> bool:
        return message_size(sendable(job.before, groups), job.measure) <= budget

    def apply(given: list[Group], job: Job) -> list[Group]:
        if fits(given, job):
            return given
        groups = _without_old_reasoning(given, keep)
        if not fits(groups, job):
            pieces = Pieces(job.before, groups, fine=True)
            auction = Auction(piece_bids(pieces), protected_values(groups))
            order = itertools.chain.from_iterable(map(auction.order, _rounds_of(pieces)))
            groups = pieces.fitting(order, budget, job.measure)
        # The last `keep` messages are protected from this strategy only.
        protected = {id(group.messages[0]) for group in given if group.fixed}
        return [group._replace(fixed=id(group.messages[0]) in protected) for group in groups]

    return Strategy(apply)
