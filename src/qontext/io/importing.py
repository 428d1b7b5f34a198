"""Joins an export to a memory that may hold some of it already."""

from __future__ import annotations

import itertools
from bisect import bisect_left
from collections import Counter
from typing import Callable

from qontext.base.records import Record
from qontext.io.chat_files import in_time_order, line_record
from qontext.io.json_chats import ChatLine, Conversation
from qontext.memory.eviction import evict
from qontext.memory.memory import QontextMemory, reads_knots

_IMPORT_STEP = 50  # turns between two reports of progress


def _import_ids(chats: list[Conversation]) -> list[list[tuple[str, ChatLine]]]:
    """Each line with an id that any export gives it. It has the form of `sync`'s, so a retracted one stays out."""
    import hashlib

    counts: Counter[str] = Counter()

    def id_of(key: str) -> str:
        hashed = hashlib.blake2b(key.encode("utf-8", "surrogatepass"), digest_size=8).hexdigest()
        counts[hashed] += 1
        return f"{hashed}-{counts[hashed]}"

    return [[(id_of(line.key), line) for line in chat.lines if line.key] for chat in chats]


def _import_thread(memory: QontextMemory, ids: list[str], dated: bool, name: str, taken: Counter[str]) -> str:
    """The thread of a conversation that has no key: the one that it continues, or else a new one named for its file."""
    threads = memory._log.index.threads
    last = next((memory._log.by_id[id].record for id in reversed(ids) if id in memory._log.by_id), None)
    # Two chats without times may open alike, as with one system prompt.
    if last and last.thread and (dated or threads[last.thread][-1].id == last.id):
        return last.thread
    while True:
        taken[name] += 1
        thread = name if taken[name] == 1 else f"{name} ({taken[name]})"
        if not threads.get(thread):
            return thread


def _merged_lines(held: list[Record], new: list[Record]) -> list[Record]:
    """Put each dated record after the last one held that is no newer, so that old news revises nothing said since."""
    earliest = [*itertools.accumulate((record.when or "~" for record in reversed(held)), min)][::-1]
    ends = {record.thread: number for number, record in enumerate(held, 1)}
    dated = {record.thread for record in new if record.when}
    woven: list[Record] = []
    done = 0
    for record in new:
        undated = ends.get(record.thread, 0) if record.thread in dated else len(held)
        place = max(done, bisect_left(earliest, record.when + "\0") if record.when else undated)
        woven += held[done:place]
        woven.append(record)
        done = place
    return woven + held[done:]


@reads_knots
def import_chats(
    memory: QontextMemory, chats: list[Conversation], name: str, progress: Callable[[int, int], None]
) -> Counter[str]:
    """Add an export in one write, and count its messages: "new", "changed", "removed" and "known"."""
    counts: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    fresh: list[list[Record]] = []
    changed: dict[str, Record | None] = {}
    for chat, lines in zip(chats, _import_ids(chats)):
        dated = any(line.when for _, line in lines)
        thread = chat.key or _import_thread(memory, [id for id, _ in lines], dated, name, taken)
        fresh.append([])
        for id, line in lines:
            turn = memory._log.by_id.get(id)
            if not line.text:
                changed.update({id: None} if turn else {})  # its branch has been abandoned since
                continue
            record = line_record(line, id, thread)
            if not memory._log.has_seen(id):
                fresh[-1].append(record)
            elif turn and not turn.record.digest and turn.record[:4] != record[:4]:  # what was forgotten stays so
                changed[id] = turn.record._replace(speaker=record.speaker, text=record.text, when=record.when)
            else:
                counts["known"] += 1
    new = in_time_order(fresh)
    counts.update(new=len(new), changed=sum(map(bool, changed.values())), removed=[*changed.values()].count(None))
    if new or changed:
        held = [turn.record for turn in memory._log.turns]
        records = _merged_lines([kept for old in held if (kept := changed.get(old.id, old))], new)
        start = next(
            (n for n, pair in enumerate(zip(held, records)) if pair[0] != pair[1]), min(len(held), len(records))
        )
        memory._log.rewrite(start, [])
        for done in range(start, len(records), _IMPORT_STEP):
            progress(done - start, len(records) - start)
            memory._log.rewrite(done, records[done : done + _IMPORT_STEP])
            memory._log.derive()
        memory._log.derive()
        evict(memory._log)
    return counts
