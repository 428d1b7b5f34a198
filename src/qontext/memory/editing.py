"""Putting records into a log and taking them out, with the memory kept within its bound."""

from __future__ import annotations

from qontext.base.records import Knot, Record
from qontext.base.text import checksum
from qontext.base.time import is_before
from qontext.data.notation import ascii_pattern
from qontext.memory.eviction import evict
from qontext.memory.log import TurnLog

SYNCED_ID = ascii_pattern(r"[0-9a-f]{16}(?:-\d+|:[\d.e-]+)\+*$")  # the ids that `sync` gives


def insert_record(log: TurnLog, record: Record) -> tuple[str, list[Knot]]:
    """Store a record, under a new id if it has none. Return its id and its knots."""
    turn = log.store(record if record.id else record._replace(id=log.fresh_id()))
    log.derive()
    knots = list(turn.knots)
    evict(log)
    return turn.record.id, knots


def _holds_already(log: TurnLog, record: Record) -> bool:
    """Whether a record says nothing new, or only what was forgotten or evicted under its id."""
    known = log.by_id.get(record.id)
    if known and record._replace(thinned=known.record.thinned) == known.record:
        return True
    seen = known.record.digest if known else log.header.removed.get(record.id)
    return seen is not None and seen == checksum(record.text)


def put_turn(log: TurnLog, record: Record) -> list[Knot]:
    known = log.by_id.get(record.id)
    if known:
        old = known.record
        record = record._replace(pinned=old.pinned, gap=old.gap, thread=record.thread or old.thread)
    return [] if _holds_already(log, record) else insert_record(log, record)[1]


def put_fact(log: TurnLog, record: Record) -> str:
    known = log.by_id.get(record.id)
    if not known:
        return insert_record(log, record)[0]
    if known.record.speaker:
        raise ValueError(f"id {record.id[:40]!r} is a turn's, not a fact's")
    in_place = record._replace(gap=known.record.gap)
    if not _holds_already(log, in_place):
        id, knots = insert_record(log, in_place)
        if id in log.by_id and any(knot._newer and knot._newer.source != id for knot in knots):
            # In its old place the new wording would lose to what was said since.
            log.remove({log.position(log.by_id[id])})
            insert_record(log, record)
    return record.id


def pin_record(log: TurnLog, record: Record, on: bool) -> None:
    log.store(record._replace(pinned=on, thinned=record.thinned and not on))
    evict(log)


def retract_record(log: TurnLog, id: str) -> bool:
    turn = log.by_id.get(id)
    if turn is None:
        return False
    log.remove({log.position(turn)})
    if SYNCED_ID.match(id):
        log.header.remember([turn.record])
    evict(log)
    return True


def remove_thread(log: TurnLog, thread: str) -> int:
    positions = {entry.number for entry in log.index.threads.get(thread, ())}
    log.remove(positions)
    log.header.remember([], [id for id in log.header.removed if id.startswith(checksum(thread) + ":")])
    evict(log)
    return len(positions)


def expire_before(log: TurnLog, limit: str) -> int:
    old = [turn for turn in log.turns if not turn.record.pinned and is_before(turn.record.when, limit)]
    log.remove({turn.number for turn in old}, leave_gaps=True)
    log.header.remember([turn.record for turn in old if SYNCED_ID.match(turn.record.id)])
    evict(log)
    return len(old)
