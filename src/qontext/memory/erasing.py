"""Erases from one record, and notes what its thread has lost."""

from __future__ import annotations

from bisect import bisect_left
from typing import Collection, Iterable

from qontext.base.records import ROLES, Record, ThreadEntry
from qontext.base.text import DIGITS, checksum
from qontext.base.time import day_of
from qontext.memory.cutting import (
    erasable_pieces,
    marked_keys,
    mentions_key,
    phrase_mark,
    places_mentioning,
    plain_digest,
    resembles_marked,
    text_mark,
    without_pieces,
)
from qontext.memory.log import TurnLog
from qontext.memory.losses import SYNCED_ID, LossChanges, TurnLoss, hidden_thread, neighbours, scope_of


def _with_marks(record: Record, marks: Iterable[str]) -> Record:
    return record._replace(erased=tuple(dict.fromkeys([*record.erased, *marks])))


def _cut(record: Record, pieces: list[str], places: Collection[int]) -> tuple[Record, list[str]]:
    text = without_pieces(record.text, pieces, places)
    cut = record._replace(text=text, digest=record.digest or checksum(record.text))
    return cut, [pieces[place] for place in sorted(places)]


def without_sentences(record: Record, pieces: list[str], places: Collection[int]) -> tuple[Record, list[str]]:
    """A record less some of the pieces of its text, and those pieces."""
    if not places:
        return record, []
    record, gone = _cut(record, pieces, places)
    return _with_marks(record, map(text_mark, gone)), gone


def without_phrase(record: Record, key: str) -> tuple[Record, list[str]]:
    """A record with a phrase in none of its fields, and the pieces that its text has lost."""
    named = record.speaker not in ROLES and mentions_key(record.speaker, key)
    cleaned = _without_labels(record._replace(speaker="") if named else record, key)
    gone: list[str] = []
    if named or mentions_key(record.text, key):
        pieces = erasable_pieces(record.text)
        places = places_mentioning(pieces, key)
        if named or mentions_key(without_pieces(record.text, pieces, places), key):  # a cut can join its words anew
            places = set(range(len(pieces)))
        cleaned, gone = _cut(cleaned, pieces, places)
    return (_with_marks(cleaned, [phrase_mark(key)]) if gone else cleaned), gone


def _without_labels(record: Record, key: str) -> Record:
    """Sessions and threads must stay apart, so a checksum stands for a name. A short number names nobody."""
    session, thread = record.session, record.thread
    if not DIGITS.match(key[:-1]):
        if session and mentions_key(session, key):
            session = checksum(session)
        if thread and mentions_key(thread, key) and thread[1:] != scope_of(thread):
            thread = hidden_thread(thread)
    return record._replace(
        session=session,
        thread=thread,
        topic=None if mentions_key(record.topic, key) else record.topic,
        tags=tuple(tag for tag in record.tags if not mentions_key(tag, key)),
        gap="" if mentions_key(record.gap, key) else record.gap,
    )


def erased_again(record: Record, kept: str = "") -> Record:
    """A new wording of a record, less what its marks say was taken from the old one, of which `kept` was left."""
    if not record.erased:
        return record
    said = "\n".join([record.speaker, record.session or "", record.text])
    pieces, innocent = erasable_pieces(record.text), set(erasable_pieces(kept))
    places = [n for n, piece in enumerate(pieces) if piece not in innocent and resembles_marked(piece, record.erased)]
    if places:
        record = _cut(record, pieces, places)[0]
    for key in marked_keys(said, record.erased):
        if not mentions_key(kept, key):  # or it only happens to have the same mark
            record = without_phrase(record, key)[0]
    return record


def loss_of(record: Record, plain: str, around: tuple[str, str], whole: bool) -> TurnLoss:
    """What to keep of a record that goes `whole`, or else of what was cut from it.

    `plain` is the plain digest of its text as it was said, and `around` are its neighbours.
    """
    digest, day = record.digest or checksum(record.text), str(day_of(record.when) or "")
    marks = text_mark(record.text) if whole else "", "+".join(record.erased)
    return TurnLoss(record.id, digest, *around, day, record.origin or "", *marks, "" if plain == digest else plain)


def plain_digest_as_said(log: TurnLog, thread: str | None, entry: ThreadEntry) -> str:
    """The plain digest of a turn that a thread holds or has lost. Older formats kept only the digest."""
    if entry.speaker is not None:
        return plain_digest(log.turns[entry.number].record.text)
    loss = log.header.lost.of(scope_of(thread, entry.id)).get(entry.id)
    return loss.plain_digest() if loss else entry.digest


def note_losses(log: TurnLog, records: list[Record], whole: bool, uncut: Iterable[Record] = ()) -> None:
    """Note the loss of those of these records that a list or an export could bring back. The log still holds them.

    `uncut` are the records that have just been cut, as they were before.
    """
    changes: LossChanges = {}
    plains = {record.id: plain_digest(record.text) for record in uncut if not record.digest}
    for record in records:
        if SYNCED_ID.match(record.id):
            loss = _loss_in_thread(log, record, whole, plains)
            changes.setdefault(scope_of(record.thread, record.id), {})[record.id] = loss
    log.header.change_losses(changes)


def _loss_in_thread(log: TurnLog, record: Record, whole: bool, plains: dict[str, str]) -> TurnLoss:
    """`plains` has the plain digests that are known so far, by id."""
    log.derive()
    entries = log.index.threads[record.thread or ""]

    def plain_at(place: int) -> str:
        entry = entries[place]
        if entry.id not in plains:
            plains[entry.id] = plain_digest_as_said(log, record.thread, entry)
        return plains[entry.id]

    own = bisect_left(entries, (log.by_id[record.id].number,))
    return loss_of(record, plain_at(own), neighbours(plain_at, own, len(entries)), whole)
