"""Makes each call on a memory a *transaction*, which takes effect whole or not at all, and keeps its database in step.

A call on a database works without a lock. If another process has written to the namespace meanwhile, the call meets a
`WriteConflict` and runs again, this time with the lock.
"""

from __future__ import annotations

import os
import threading
from contextlib import contextmanager, suppress
from typing import Any, Callable, Iterable, Iterator, cast

from qontext.base.checks import FormatError, check_count
from qontext.base.records import Record
from qontext.memory.eviction import evict
from qontext.memory.log import TurnLog
from qontext.memory.sync import Syncer
from qontext.recall.index import Index
from qontext.recall.weave import Weave
from qontext.store.cache import CachedIndex
from qontext.store.document import check_version, from_json, record_from_dict, record_to_dict, saved_document, to_json
from qontext.store.files import content_hash, write_atomically
from qontext.store.interface import ABSENT, Changes, Stamp, Store, WriteConflict
from qontext.store.pages import DamagedCache, Pages


class Storage:
    def __init__(self, log: TurnLog, syncer: Syncer) -> None:
        self.log, self.syncer = log, syncer
        self.lock, self.busy = threading.RLock(), False
        self.database: Store | None = None
        self._stamp: Stamp | None = None  # of what the memory holds; None if it must read itself again
        self._blank_header: dict[str, Any] = {}  # that of the namespace for as long as it does not exist
        self._damaged: Stamp | None = None  # the stamp of a cache that has proved to be damaged
        self._in_place = 0  # how many of the stored records, from the first, have the position of their turn
        self.file_hashes: dict[str, bytes] = {}  # by real path, of each file as this memory last loaded or saved it
        self._attach_weave()

    def connect(self, database: Store) -> None:
        """From now on the memory is this namespace. Its present settings are those of a new one."""
        self._blank_header, self.database = self.log.header.to_dict(), database
        if weave := self.log.header.weave:
            weave._given = list(weave._sentences)

    def apply_settings(self, names: Iterable[str], weave: Weave | None) -> None:
        """Give the namespace those of the settings from before `connect` that the caller has named."""
        header, given = self.log.header, {name: self._blank_header[name] for name in names}
        stored = header.to_dict()
        if self._stamp == ABSENT:
            stored.update(max_entries=None, speakers="all", weave=None)
        wanted: dict[str, Any] = {**stored, **given}
        if wanted["weave"] and stored["weave"] and not wanted["weave"]["sentences"]:
            wanted["weave"] = {**wanted["weave"], "sentences": stored["weave"]["sentences"]}
        if wanted != stored:
            header.weave, header.changed = weave or header.weave, True
            if wanted["speakers"] != header.speakers:
                self.log.prepare_change(0)
            self._restore_header(wanted)
            evict(self.log)

    # A weave is saved with its memory and reads its index, so its own calls are transactions too.

    def _attach_weave(self) -> None:
        if weave := self.log.header.weave:
            weave._on_learn, weave._on_read = self._teach, self._lend_index

    def _teach(self, weave: Weave, sentences: list[str]) -> None:
        def work() -> None:
            self.log.header.changed = True
            weave._extend(sentences)

        self.run(work)

    def _lend_index(self, read: Callable[[Index], Any]) -> Any:
        def work() -> Any:
            self.log.derive()
            return read(self.log.index)

        return self.run(work)

    # Documents

    def serialize(self) -> str:
        records = [record_to_dict(turn.record) for turn in self.log.turns]
        return to_json(saved_document(self.log.header.to_dict(), self.log.next_id, records))

    def save(self, path: str) -> None:
        with self.lock:
            text, real_path = self.run(self.serialize), os.path.realpath(path)
            write_atomically(path, text, self.file_hashes.get(real_path))
            self.file_hashes[real_path] = content_hash(text.encode())

    def deserialize(self, data: str | bytes) -> None:
        document = _checked_document(from_json(data))
        self._restore(document.get("next_id"), document, document.get("records"))
        self.log.replaced = None

    def take_document(self, document: object) -> bool:
        """Make an empty memory the one that was saved. Return False if it has just those records already."""
        saved = _checked_document(document)

        def work() -> bool:
            if not self.log.turns:
                self.log.header.changed = True
                self._restore(saved.get("next_id"), saved, saved.get("records"))
                return True
            if [turn.record for turn in self.log.turns] == _checked_records(saved.get("records")):
                return False
            raise ValueError("a saved memory needs an empty namespace: choose another, or drop this one first")

        return bool(self.run(work))

    def _restore_header(self, header: object) -> None:
        self.log.header.restore(header)
        self._attach_weave()

    def _restore(self, next_id: object, header: object, records: Any, index: Index | None = None) -> None:
        """Take in what was read from a file. An `index` replaces ours, and needs no records if it has turns."""
        with _as_damage("its header"):
            self._restore_header(header)
            self.log.next_id = check_count("next_id", next_id, 1)
        if index:
            self.log.adopt(index)
        if not (index and index.turns):
            self.log.rewrite(0, _checked_records(records))

    # Transactions

    def run(self, work: Callable[[], Any]) -> Any:
        """Do some work as a transaction, or as part of the one that is under way."""
        with self.lock:  # not a context manager of our own, whose edges an interrupt could hit
            return work() if self.busy else self._transact(work)

    def _transact(self, work: Callable[[], Any]) -> Any:
        log, header, database = self.log, self.log.header, self.database
        lock = None  # at first none; after a conflict, one to "read" or to "write"
        while True:
            next_id, checkpoint, chat = log.next_id, header.checkpoint(), self.syncer.chat
            try:
                self.busy = True
                if database:
                    self._catch_up(database, lock)
                    next_id, checkpoint, chat = log.next_id, header.checkpoint(), self.syncer.chat
                result = work()
                if database:
                    self._save_changes(database, lock)
                log.replaced, header.changed, self.busy = None, False, False
                return result
            except BaseException as error:
                self.busy = False
                writing, stamp = bool(log.replaced or header.changed), self._stamp
                self._roll_back(writing or not isinstance(error, (TypeError, ValueError)))
                log.next_id, self.syncer.chat = next_id, chat
                header.roll_back(checkpoint)
                if not (database and isinstance(error, WriteConflict)):
                    self.syncer.chat = None  # it may hold turns that were rolled back
                    raise
                if isinstance(error, DamagedCache):
                    self._damaged, lock = stamp, None
                else:
                    lock = "write" if writing else "read"

    def _roll_back(self, suspect: bool) -> None:
        """Undo a call that failed. A memory in a database reads itself again instead, if it is `suspect`."""
        if self.database:
            self.database.release()
            if suspect:
                self._stamp = None
        else:
            self.log.undo()
        self.log.replaced, self.log.header.changed = None, False

    def _catch_up(self, database: Store, lock: str | None) -> None:
        """Take in what other processes wrote: the root of the cache, or else all the records."""
        if lock:
            database.lock(writing=lock == "write")
        found = database.snapshot(self._stamp)
        if found.stamp == self._stamp:
            return
        self._stamp, pages = None, Pages(database, found)
        index = None if found.stamp == self._damaged else CachedIndex.stored(pages)
        records = [] if index or found.stamp == ABSENT else database.records(found.stamp)
        count = len(index.turns) if index else len(records)
        self._in_place = count if found.end == count else 0
        if records:
            database.release()  # no one waits while they are all derived, even if this call may meet a conflict again
        header = self._blank_header if found.stamp == ABSENT else found.header
        try:
            self._restore(found.next_id, header, records, index or CachedIndex(pages))
        except FormatError as error:
            raise FormatError(f"{database.name}: {error}") from None
        if self.syncer.chat and self.syncer.chat.thread:
            self.syncer.chat = None
        self.log.replaced, self._stamp = None, found.stamp

    def _save_changes(self, database: Store, lock: str | None) -> None:
        log, index = self.log, cast(CachedIndex, self.log.index)
        if lock == "read":
            database.release()  # a read lock cannot wait to become a write lock
        if log.replaced or log.header.changed:
            self._write(database, index)
        elif index.is_new and index.turns and not index.pages.unsaved and database.may_keep_cache(index.pages.stamp):
            # A call that only reads keeps what it had to derive, if it can, and tries that only once.
            try:
                with suppress(OSError, FormatError):
                    self._write(database, index)
            except WriteConflict:
                self._stamp = None
        database.release()

    def _write(self, database: Store, index: CachedIndex) -> None:
        log, pages = self.log, index.pages
        first = min(log.replaced[0] if log.replaced else len(log.turns), self._in_place)
        revision = 1 + int.from_bytes(os.urandom(7), "big")
        log.derive()
        index.save(revision)
        changes = Changes(
            revision=revision,
            next_id=log.next_id,
            header=to_json(log.header.to_dict()) if log.header.changed or pages.stamp == ABSENT else None,
            first=first,
            records=[to_json(record_to_dict(turn.record)) for turn in log.turns[first:]],
            pages=pages.unsaved,
            all_pages=index.is_new,
            erases=bool(log.header.changed or (log.replaced and log.replaced[1])),
        )
        self._stamp = pages.stamp = database.write(pages.stamp, changes)
        pages.unsaved, index.is_new, self._in_place = {}, False, len(log.turns)


@contextmanager
def _as_damage(place: str) -> Iterator[None]:
    """Report a failed check of what was read from a file as a FormatError."""
    try:
        yield
    except FormatError:
        raise
    except (KeyError, TypeError, ValueError) as error:
        cause = f"{error} is missing or unknown" if isinstance(error, KeyError) else error
        raise FormatError(f"damaged memory: {place}: {cause}") from None


def _checked_document(document: object) -> dict[str, Any]:
    if not isinstance(document, dict) or document.get("format") != "qontext":
        raise FormatError('not a saved Qontext memory: it lacks "format": "qontext"')
    check_version(document.get("version"))
    return document


def _checked_records(records: object) -> list[Record]:
    if not isinstance(records, list):
        raise FormatError("damaged memory: its header: records must be a list")
    checked = []
    for number, record in enumerate(records, 1):
        with _as_damage(f"record {number}"):
            checked.append(record_from_dict(record))
    if len({record.id for record in checked}) < len(checked):
        raise FormatError("damaged memory: two records have the same id")
    return checked
