"""*Eviction* keeps a memory within `max_entries`. It first *thins* turns of their small talk, then removes whole turns.

The turn after an evicted one is marked, so that it is not read as a reply to whatever now precedes it. So all that is
derived depends only on the records that remain, and a reloaded memory goes on in the same way.
"""

from __future__ import annotations

import math

from qontext.base.records import CONTEXT_TURNS, IndexedTurn, Knot
from qontext.memory.log import TurnLog
from qontext.recall.lasting import is_small_talk

_LEAST_ROOM = 60  # an eviction frees at least one part in so many of the bound
_USUAL_ROOM = 20  # and aims at one part in so many


def _most_turns(limit: int) -> int:
    """Turns without knots are bounded too, or endless small talk would grow the record."""
    return 2 * limit + 8


def evict(log: TurnLog) -> None:
    """Past the bound, let small talk go, and then the least valuable turns."""
    header, limit = log.header, log.header.max_entries
    while limit is not None:
        log.derive()
        if len(log.index.knots) <= limit and len(log.turns) <= _most_turns(limit):
            return
        if len(log.index.knots) > limit and log.genre.has_small_talk:
            _thin(log, len(log.index.knots) - (limit - limit // _USUAL_ROOM))
            log.derive()
        numbers = _turns_to_evict(log, limit)
        if not numbers:
            return
        gone = [log.turns[number] for number in sorted(numbers)]
        header.evicted_turns += len(gone)
        header.evicted_knots += sum(len(turn.knots) for turn in gone)
        header.remember([turn.record for turn in gone])
        log.remove(numbers, leave_gaps=True)


def _thin(log: TurnLog, excess: int) -> None:
    """Let about so many knots of small talk go, the oldest first. What the user said or added stays whole."""
    for turn in log.turns[:-CONTEXT_TURNS]:
        record = turn.record
        if excess > 0 and not (record.thinned or record.pinned or record.speaker in ("user", "")):
            count = sum(is_small_talk(knot._draft) for knot in turn.knots)
            if count:
                log.store(record._replace(thinned=True)).reading = turn.reading
                log.header.evicted_knots += count
                excess -= count
    log.header.changed = True


def _own_worth(log: TurnLog, turn: IndexedTurn, limit: int) -> float:
    if turn.record.pinned:
        return math.inf
    if len(turn.knots) > limit:
        return -1  # it could only stay at the cost of everything, and then not even so
    worth = log.genre.worth(log.index, turn) * (1 + 0.05 * turn.number / len(log.turns))
    if turn.number >= len(log.turns) - min(CONTEXT_TURNS, limit // 10 + 1):  # the next turn may point back to it
        return worth + (1000 if limit >= 10 else 10)
    return worth


def _bound_worths(log: TurnLog, limit: int) -> list[float]:
    """The turns' worths, such that a turn outlasts those that need it, and a value those that it revised."""
    turns = log.turns
    worths = [_own_worth(log, turn, limit) for turn in turns]
    current: dict[Knot, Knot] = {}
    for turn in reversed(turns):
        for knot in reversed(turn.knots):
            if knot._newer:
                current[knot] = current.get(knot._newer, knot._newer)
                if current[knot]._turn is not turn and not turn.record.pinned:
                    worths[turn.number] = min(worths[turn.number], worths[current[knot]._turn.number] - 1e-6)
        needed = turn
        for _ in range(turn.reading.reach if turn.reading and turn.knots else 0):
            needed = turns[needed.before] if needed.before >= 0 else needed
            worths[needed.number] = max(worths[needed.number], worths[turn.number])
    return worths


def _making_room(log: TurnLog, limit: int, numbers: list[int], share: int) -> list[int] | None:
    """The first of these turns that free one part in `share` of the bounds, or None if all of them are too few."""
    knots, most = len(log.index.knots), _most_turns(limit)
    for count in range(len(numbers) + 1):
        if knots <= limit - limit // share and len(log.turns) - count <= most - 2 * most // share:
            return numbers[:count]
        if count < len(numbers):
            knots -= len(log.turns[numbers[count]].knots)
    return None


def _turns_to_evict(log: TurnLog, limit: int) -> set[int]:
    """The turns after a removed one are indexed anew. So older turns are left alone while the newer ones make room."""
    if _making_room(log, limit, [], _LEAST_ROOM) is not None:
        return set()
    worths = _bound_worths(log, limit)
    order = sorted((n for n in reversed(range(len(worths))) if worths[n] < math.inf), key=worths.__getitem__)
    enough = _making_room(log, limit, order, _USUAL_ROOM)
    chosen = order if enough is None else enough
    newer = [number for number in chosen if 8 * number >= 7 * len(worths)]
    return set(chosen if _making_room(log, limit, newer, _LEAST_ROOM) is None else newer)
