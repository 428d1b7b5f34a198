"""Joins an export to a memory that may hold some of it already.

Each message has a key that any export gives it, and its turn's id is made of that. So a message is known again
whatever the file is called, and wherever the export begins.
"""

from __future__ import annotations

import itertools
from bisect import bisect_left
from collections import Counter
from typing import Callable, List, Tuple

from qontext.base.records import Record
from qontext.base.text import checksum
from qontext.base.time import day_of
from qontext.io.chat_files import in_time_order, line_record
from qontext.io.chat_lines import ChatLine, Conversation
from qontext.memory.eviction import evict
from qontext.memory.log import TurnLog
from qontext.memory.losses import SYNCED_ID, scope_of
from qontext.memory.memory import QontextMemory, reads_knots
from qontext.memory.reconciling import Listing, Reconciler

_IMPORT_STEP = 50  # turns between two reports of progress
_FEW_SHARED = 2  # so few messages may be in two chats because they were sent to both
_KeyedLines = List[Tuple[str, ChatLine]]


def key_stem(key: str) -> str:
    """An imported turn's id is this, a hyphen, and its count among its file's messages with the same key."""
    import hashlib

    return hashlib.blake2b(key.encode("utf-8", "surrogatepass"), digest_size=8).hexdigest()


def _copy_id(id: str, thread: str) -> str:
    """The id of a message that another thread has too."""
    return f"{id}@{scope_of(thread)[:8]}"


class _Import:
    """Matches the conversations of one export with the stored threads."""

    def __init__(self, log: TurnLog, file_name: str) -> None:
        self.log, self.file_name = log, file_name
        self.reconciler = Reconciler(log)
        self._stems: Counter[tuple[str, str]] = Counter()  # by file, so that its ids are the same if it comes alone
        self._named: Counter[str] = Counter()  # for each file, how many names of threads were tried
        self._added: dict[str, str] = {}  # the id of each record that is new in this export -> its thread
        self._lost = {loss.id for _, loss in log.header.lost if loss.id not in log.by_id} | set(log.header.removed)

    def new_records(self, chat: Conversation) -> list[Record]:
        """Reconcile a conversation, and return the records that it adds."""
        lines = [(self._next_id(chat.file, line.key), line) for line in chat.lines if line.key]
        thread = self.log.thread_label(chat.key) or self._thread_continued(lines) or self._new_thread(chat.file)
        listing, fresh = Listing(thread, dated=True), {}
        for id, line in lines:
            record = self._record(id, line, thread) if line.text else None
            if record is None:  # its branch has been abandoned since
                self.reconciler.removed.update(one for one in [self._id_in(thread, id)] if one in self.log.by_id)
                continue
            if self._is_fresh(record):
                fresh[len(listing.turns)] = record
            listing.turns.append((record.id, record.speaker, record.text))
            listing.digests.append(checksum(record.text))
        added = list(self.reconciler.settle(listing, fresh, just_said=False).values())
        self._added.update((record.id, thread) for record in added)
        return added

    def _next_id(self, file: str, key: str) -> str:
        stem = key_stem(key)
        self._stems[file, stem] += 1
        return f"{stem}-{self._stems[file, stem]}"

    def _id_in(self, thread: str, id: str) -> str:
        copy, turn = _copy_id(id, thread), self.log.by_id.get(id)
        elsewhere = (turn.record.thread if turn else self._added.get(id)) not in (thread, None)
        return copy if elsewhere or self.log.has_seen(copy, thread) else id

    def _record(self, id: str, line: ChatLine, thread: str) -> Record:
        """What was forgotten from a message in one chat is forgotten from its copy in another."""
        record, turn = line_record(line, self._id_in(thread, id), thread), self.log.by_id.get(id)
        return record._replace(erased=turn.record.erased) if turn else record

    def _is_fresh(self, record: Record) -> bool:
        turn = self.log.by_id.get(record.id)
        if turn is None:
            return record.id not in self._lost and record.id not in self._added
        old = turn.record
        same_words = (old.digest or checksum(old.text)) == checksum(record.text)
        # A hook dates a turn by its own clock, which is some seconds off the log's.
        return not (same_words and old.speaker in (record.speaker, "") and day_of(old.when) == day_of(record.when))

    def _thread_continued(self, lines: _KeyedLines) -> str | None:
        """The thread of which a conversation without a key is another export."""
        lines = [(id, line) for id, line in lines if line.text and id not in self._lost]
        threads = Counter(turn.record.thread for id, _ in lines if (turn := self.log.by_id.get(id)))
        return next((thread for thread, _ in threads.most_common() if thread and self._agrees(thread, lines)), None)

    def _agrees(self, thread: str, lines: _KeyedLines) -> bool:
        """Whether a thread and an export are mostly the same where both have messages."""
        entries = list(self.log.index.threads[thread])
        stored = {entry.id.partition("@")[0]: place for place, entry in enumerate(entries)}
        shared = [(stored[id], place) for place, (id, _) in enumerate(lines) if id in stored]
        (old_first, first), (old_last, last) = shared[0], shared[-1]
        after = min(len(entries) - 1 - old_last, len(lines) - 1 - last)
        if after and not any(line.when for _, line in lines):  # chats may open alike, as with one system prompt
            return False
        speakers = {entry.speaker for entry in entries} - {"user", None}
        own_speakers = {line.speaker for _, line in lines} - {"user"}
        if len(shared) <= _FEW_SHARED and not (speakers <= own_speakers or own_speakers <= speakers):
            return False
        return 2 * len(shared) > min(old_first, first) + min(abs(old_last - old_first), last - first) + 1 + after

    def _new_thread(self, file: str) -> str:
        file = file or self.file_name
        while True:
            self._named[file] += 1
            name = file if self._named[file] == 1 else f"{file} ({self._named[file]})"
            if not self.log.index.threads.get(self.log.thread_label(name) or ""):
                return name


def _merged_lines(held: list[Record], chats: list[list[Record]]) -> list[Record]:
    """Put each new record before those held that are newer or have no date, so that old news revises nothing.

    Chats without times count as the oldest of all, in the order of their import.
    """
    undated = [chat for chat in chats if not any(record.when for record in chat)]
    dated = in_time_order([chat for chat in chats if any(record.when for record in chat)])
    oldest = sum(1 for _ in itertools.takewhile(lambda old: not old.when and _is_imported(old), held))
    earliest = [*itertools.accumulate((record.when or "~" for record in reversed(held)), min)][::-1]
    ends = {record.thread: number for number, record in enumerate(held, 1)}
    after: dict[int, list[Record]] = {}  # by how many of those held come first
    for record in itertools.chain(*undated):
        after.setdefault(ends.get(record.thread, oldest), []).append(record)
    place = oldest
    for record in dated:
        place = max(place, bisect_left(earliest, record.when + "\0") if record.when else ends.get(record.thread, 0))
        after.setdefault(place, []).append(record)
    return [record for number in range(len(held) + 1) for record in after.get(number, []) + held[number : number + 1]]


def _is_imported(record: Record) -> bool:
    return bool(record.thread and SYNCED_ID.match(record.id)) and ":" not in record.id


@reads_knots
def import_chats(
    memory: QontextMemory, chats: list[Conversation], name: str, progress: Callable[[int, int], None]
) -> Counter[str]:
    """Add an export in one write, and count its messages: "new", "changed", "removed" and "known"."""
    log = memory._log
    matching = _Import(log, name)
    new, changes = [matching.new_records(chat) for chat in chats], matching.reconciler
    counts = Counter(new=sum(map(len, new)), changed=len(changes.changed), removed=len(changes.removed))
    said = sum(bool(line.key and line.text) for chat in chats for line in chat.lines)
    counts["known"] = said - counts["new"] - counts["changed"]
    changes.save_losses()
    if any(new) or changes.changed or changes.removed:
        held = [turn.record for turn in log.turns]
        kept = [changes.changed.get(old.id, old) for old in held if old.id not in changes.removed]
        _store_by_steps(log, held, _merged_lines(kept, new), progress)
    return counts


def _store_by_steps(
    log: TurnLog, held: list[Record], records: list[Record], progress: Callable[[int, int], None]
) -> None:
    differing = (number for number, (old, new) in enumerate(zip(held, records)) if old != new)
    start = next(differing, min(len(held), len(records)))
    log.rewrite(start, [])
    for done in range(start, len(records), _IMPORT_STEP):
        progress(done - start, len(records) - start)
        log.rewrite(done, records[done : done + _IMPORT_STEP])
        log.derive()
    log.derive()
    evict(log)
