"""*Syncing*: observing what is new in a list of messages, which the caller gives again and again as it grows."""

from __future__ import annotations

from datetime import date
from typing import Any, Sequence

from qontext.base.checks import optional_label
from qontext.base.records import Record
from qontext.base.time import iso_time
from qontext.memory.editing import insert_record
from qontext.memory.eviction import evict
from qontext.memory.log import TurnLog
from qontext.memory.reconciling import Reconciler
from qontext.memory.synced_chat import SyncedChat
from qontext.memory.threads import EXCHANGE, ThreadMatch
from qontext.memory.unthreaded import UnthreadedMatch
from qontext.messages.objects import check_list


class Syncer:
    def __init__(self, log: TurnLog) -> None:
        self.log = log
        self.chat: SyncedChat | None = None  # the list of the last call, so that only what was added is read

    def sync(self, messages: Sequence[Any], when: date | str | None, thread: str | None = None) -> SyncedChat:
        moment, thread = iso_time(when), self.log.thread_label(optional_label("thread", thread))
        items = list(check_list(messages, "messages"))
        last, self.chat = self.chat, None
        if not (last and last.turns and last.thread == thread and self.log.has_seen(last.turns[-1][0])):
            last = SyncedChat(thread)
        chat = last if last.begins(items) else SyncedChat(thread)
        known = len(chat.turns)
        chat.extend(items, messages)
        reconciler = Reconciler(self.log)
        positions: dict[int, int | None] = {}
        if thread is None:
            places = UnthreadedMatch(self.log, chat).fresh_places(last, known)
        else:
            places, positions = self._match_thread(reconciler, chat, thread, known)
        fresh = {place: chat.record(place, moment) for place in places}
        just_said = len(places) <= EXCHANGE and min(places, default=0) >= max(len(chat.turns) - len(places), 1)
        new = reconciler.settle(chat, fresh, just_said and (thread is not None or known > 0))
        self._apply(reconciler, [(record, positions.get(place)) for place, record in new.items()])
        self.chat = chat
        return chat

    def _match_thread(
        self, reconciler: Reconciler, chat: SyncedChat, thread: str, known: int
    ) -> tuple[list[int], dict[int, int | None]]:
        """Give each message an id. Return the places of the fresh ones, and the position that each new one precedes."""
        match = ThreadMatch(self.log, chat, thread, known)
        for entry in match.deleted:
            reconciler.delete(thread, entry.id)
        reconciler.abandon(thread, match.history, match.end)
        reworded, positions, taken = match.reworded_places(), {}, set()
        for places, ordinals, position in match.new_runs():
            for place, ordinal in zip(places, ordinals):
                id = f"{match.scope}:{ordinal:.12g}".replace("+", "")
                while id in taken or (self.log.has_seen(id) and id not in reconciler.removed):
                    id += "+"
                taken.add(id)
                chat.name(place, id)
                positions[place] = position
        return sorted([*reworded, *positions]), positions

    def _apply(self, reconciler: Reconciler, new: list[tuple[Record, int | None]]) -> None:
        """Put each new record before the turn at its position, or last if it has none."""
        log = self.log
        inserted: dict[int | None, list[Record]] = {}
        for record, position in new:
            inserted.setdefault(position, []).append(record)
        last = inserted.pop(None, [])
        touched = [log.by_id[id].number for id in {*reconciler.changed, *reconciler.removed} if id in log.by_id]
        start = min([*touched, *(position for position in inserted if position is not None)], default=len(log.turns))
        records = []
        for position, turn in enumerate(log.turns[start:], start):
            records += inserted.get(position, [])
            if turn.record.id not in reconciler.removed:
                records.append(reconciler.changed.get(turn.record.id, turn.record))
        reconciler.save_losses()
        log.rewrite(start, records)
        evict(log)
        log.derive()
        for record in last:
            insert_record(log, record)
