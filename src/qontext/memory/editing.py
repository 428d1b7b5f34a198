"""Putting records into a log and taking them out, with the memory kept within its bound."""

from __future__ import annotations

from qontext.base.records import ROLES, IndexedTurn, Knot, Record
from qontext.base.text import checksum
from qontext.base.time import is_before
from qontext.memory.erasing import erased_again, note_losses
from qontext.memory.eviction import evict
from qontext.memory.forgetting import drafts_of, erase_knots
from qontext.memory.log import TurnLog
from qontext.memory.losses import scope_of


def insert_record(log: TurnLog, record: Record) -> tuple[str, list[Knot]]:
    """Store a record, under a new id if it has none. Return its id and its knots."""
    turn = log.store(record if record.id else record._replace(id=log.fresh_id()))
    log.derive()
    knots = list(turn.knots)
    evict(log)
    return turn.record.id, knots


def _holds_already(log: TurnLog, record: Record) -> bool:
    """Whether a record says nothing new, or only what was erased or evicted under its id."""
    known = log.by_id.get(record.id)
    if known:
        same = record._replace(thinned=known.record.thinned) == known.record
        return same or known.record.digest == checksum(record.text)
    loss = log.header.lost.of(scope_of(record.thread, record.id)).get(record.id)
    return checksum(record.text) == (loss.digest if loss else log.header.removed.get(record.id))


def put_turn(log: TurnLog, record: Record) -> list[Knot]:
    record = record._replace(thread=log.thread_label(record.thread))
    known = log.by_id.get(record.id)
    if known:
        old = known.record
        record = record._replace(
            pinned=old.pinned,
            gap=old.gap,
            thread=record.thread or old.thread,
            origin=old.origin,
            erased=old.erased,
            settled=old.settled,
        )
    if _holds_already(log, record):
        return []
    return insert_record(log, erased_again(record, known.record.text) if known else record)[1]


def _check_replaces(log: TurnLog, record: Record) -> None:
    if log.genre.kind != "chat":
        raise ValueError("replaces is not for a story, where a fact overrules what was told before it")
    if record.replaces not in log.by_id or record.replaces == record.id:
        raise ValueError(f"replaces must be the id of another turn or fact, not {str(record.replaces)[:40]!r}")


def put_fact(log: TurnLog, record: Record) -> str:
    known = log.by_id.get(record.id)
    if record.replaces:
        _check_replaces(log, record)
    if not known:
        return insert_record(log, record)[0]
    if known.record.speaker:
        raise ValueError(f"id {record.id[:40]!r} is a turn's, not a fact's")
    if record.replaces and log.position(known) < log.position(log.by_id[record.replaces]):
        log.remove({log.position(known)})  # it must come after what it replaces
        return insert_record(log, record)[0]
    record = record._replace(replaces=record.replaces or known.record.replaces)
    in_place = record._replace(gap=known.record.gap, settled=known.record.settled)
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
    _remove_for_good(log, [turn], leave_gaps=False)
    return True


def retract_with_repeats(log: TurnLog, id: str) -> int:
    """Retract a record, and erase the sentences of others that say the same. Return how many records were touched."""
    log.derive()
    turn = log.by_id.get(id)
    if turn is None:
        return 0
    said = _knot_texts(turn)
    repeats = [other for other in log.turns if other is not turn and not said.isdisjoint(_knot_texts(other))]
    whole = [other for other in repeats if _knot_texts(other) <= said]
    erase_knots(log, [other for other in repeats if other not in whole], said)
    _remove_for_good(log, [log.by_id[one.record.id] for one in (turn, *whole) if one.record.id in log.by_id], False)
    return 1 + len(repeats)


def _knot_texts(turn: IndexedTurn) -> set[str]:
    """A turn in the very words of a knot has no draft, as it is taken for an echo."""
    return {draft.text for draft in drafts_of(turn)} or ({turn.record.text.strip()} - {""})


def expire_before(log: TurnLog, limit: str) -> int:
    old = [turn for turn in log.turns if not turn.record.pinned and is_before(turn.record.when, limit)]
    _remove_for_good(log, old, leave_gaps=True)
    return len(old)


def remove_thread(log: TurnLog, name: str) -> int:
    """Remove a thread with all that it has lost, so that nothing is left of it."""
    scope, entries = scope_of(name), list(log.index.threads.get(log.thread_label(name) or "", ()))
    speakers = {log.turns[entry.number].record.speaker for entry in entries}
    log.remove({entry.number for entry in entries})
    log.header.remember([], [id for id in log.header.removed if id.startswith(scope + ":")])
    log.header.change_losses({scope: dict.fromkeys(log.header.lost.of(scope))})
    _unname(log, speakers)
    evict(log)
    return len(entries)


def _remove_for_good(log: TurnLog, turns: list[IndexedTurn], leave_gaps: bool) -> None:
    note_losses(log, [turn.record for turn in turns], whole=True)
    log.remove({log.position(turn) for turn in turns}, leave_gaps)
    _unname(log, {turn.record.speaker for turn in turns})
    evict(log)


def _unname(log: TurnLog, speakers: set[str]) -> None:
    """Take out of the gaps the names of those of these speakers who have no turn left."""
    absent = speakers.difference(ROLES, [""])
    for turn in reversed(log.turns):
        if not absent:
            return
        absent.discard(turn.record.speaker)
    for record in [turn.record for turn in log.turns if turn.record.gap in absent]:
        log.store(record._replace(gap=""))
