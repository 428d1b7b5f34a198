"""*Syncing*: observing what is new in a list of messages, which the caller gives again and again as it grows."""

from __future__ import annotations

from datetime import date
from typing import Any, Sequence

from qontext.base.checks import check_label, check_text, optional_label
from qontext.base.records import Record, ThreadEntry, speaker_name
from qontext.base.text import checksum
from qontext.base.time import iso_time
from qontext.memory.alignment import SyncedChat, ThreadEdits, aligned, overlap_length, reworded, thread_in_order
from qontext.memory.editing import SYNCED_ID, insert_record
from qontext.memory.eviction import evict
from qontext.memory.log import TurnLog
from qontext.messages.objects import check_list


class Syncer:
    def __init__(self, log: TurnLog) -> None:
        self.log = log
        self.chat: SyncedChat | None = None  # the list of the last call, so that only what was added is read

    def sync(self, messages: Sequence[Any], when: date | str | None, thread: str | None = None) -> SyncedChat:
        moment, thread = iso_time(when), optional_label("thread", thread)
        items = list(check_list(messages, "messages"))
        last, self.chat = self.chat, None
        if not (last and last.turns and last.thread == thread and self.log.has_seen(last.turns[-1][0])):
            last = SyncedChat()
        chat = last if last.begins(items) else SyncedChat()
        known, chat.thread = len(chat.turns), thread
        chat.extend(items, messages)
        if thread is not None:
            self._follow_thread(chat, thread, known, moment)
        else:
            if chat is not last and chat.corrects(last):
                known, chat.whole = self._correct(last, chat), last.whole
            for id, speaker, text in self._new_turns(chat, known):
                if not self.log.has_seen(id):
                    name = speaker_name(check_label("speaker", speaker))
                    insert_record(self.log, Record(id, name, check_text("text", text), moment))
        self.chat = chat
        return chat

    # With a thread, the list is the whole chat: a stored turn that it lacks was edited or deleted.

    def _follow_thread(self, chat: SyncedChat, thread: str, known: int, when: str | None) -> None:
        """Make a thread's turns those of a list, of which the first `known` were in the list before."""
        prefix, listed = checksum(thread) + ":", self.log.index.threads.get(thread, [])
        if known and listed and listed[-1].id == chat.turns[known - 1][0]:
            old, start, pairs = [listed[-1]], known - 1, [(0, 0)]
        else:
            old = thread_in_order(listed, self.log.header.removed, prefix)
            start = chat.resumes if old else 0  # what a summary stands for was cut, not removed
            replies = [speaker == "assistant" for _, speaker, _ in chat.turns[start:]]
            pairs = aligned([entry.digest for entry in old], chat.digests[start:], replies)
        if not pairs and self._rewords_opening(old, chat.turns[start:]):
            pairs = [(-1, -1)]
        pairs = [(i, start + j) for i, j in pairs] or [(len(old) - 1, start - 1)]
        edits = ThreadEdits(chat, old, start, pairs, self.log.header.may_have_lost_ids)
        self.log.header.remember([], [entry.id for entry in edits.removed if entry.number < 0])
        gone = {entry.id for entry in edits.removed}

        def record(place: int, ordinal: float) -> Record:
            id, (_, speaker, text) = f"{prefix}{ordinal:.12g}".replace("+", ""), chat.turns[place]
            while self.log.has_seen(id) and id not in gone:
                id += "+"
            gone.discard(id)
            chat.turns[place] = id, speaker, text
            return Record(id, speaker_name(speaker), check_text("text", text), when, thread=thread)

        added = [(record(place, ordinal), before) for place, ordinal, before in edits.added(prefix)]
        for place, entry in edits.reworded:
            _, speaker, text = chat.turns[place]
            changes: Any = {"speaker": speaker_name(speaker), "text": check_text("text", text)}
            self.log.store(self.log.turns[entry.number].record._replace(**changes, digest=None, thinned=False))
        self._splice(added, {entry.number for entry in edits.removed if entry.number >= 0})

    def _rewords_opening(self, old: list[ThreadEntry], said: list[tuple[str, str, str]]) -> bool:
        """Whether a list that shares nothing with a thread of one exchange is that exchange, edited."""
        if not (said and 0 < len(old) <= 2 and old[0].speaker == said[0][1]):
            return False
        return reworded(self.log.turns[old[0].number].record.text, said[0][2])

    def _splice(self, added: list[tuple[Record, int]], removed: set[int]) -> None:
        """Remove turns by position, and put each new record before the turn at its position, or last if that is -1."""
        inserted: dict[int, list[Record]] = {}
        for record, before in added:
            inserted.setdefault(before, []).append(record)
        last = inserted.pop(-1, [])
        start = min([*inserted, *removed], default=len(self.log.turns))
        records = []
        for position, turn in enumerate(self.log.turns[start:], start):
            records += inserted.get(position, []) + ([] if position in removed else [turn.record])
        self.log.rewrite(start, records)
        self.log.derive()
        evict(self.log)
        for record in last:
            insert_record(self.log, record)

    # Without a thread, a list may be one of several chats, so nothing is ever removed.

    def _new_turns(self, chat: SyncedChat, known: int) -> list[tuple[str, str, str]]:
        turns = chat.turns
        start = 0 if known and chat.whole else self._continues(chat)
        for place in range(start or known, len(turns)):
            id, speaker, text = turns[place]
            pair, _, count = id.rstrip("+").partition("-")
            # A list that has lost its front counts repeats from there, so a new turn may have an old one's id.
            while start and id in self.log.by_id:
                count = str(int(count) + 1)
                id = f"{pair}-{count}"
            turns[place] = self._own_id(id, speaker, text), speaker, text
        if start:
            erased = set(self.log.header.removed.values())
            return [turns[i] for i in range(start, len(turns)) if chat.digests[i] not in erased or i == len(turns) - 1]
        return turns[known:] if known else self._unseen(chat)

    def _continues(self, chat: SyncedChat) -> int:
        """If a list begins with the last turns stored, give those their ids, and return where its new turns start."""
        turns, erased = chat.turns, set(self.log.header.removed.values())
        places = [place for place, digest in enumerate(chat.digests) if digest not in erased]
        stored = self.log.index.threads.get("", [])[-2 * len(turns) - 8 :]
        stored = [entry for entry in stored if entry.digest not in erased and SYNCED_ID.match(entry.id)]
        count = overlap_length([entry.digest for entry in stored], [chat.digests[place] for place in places])
        pairs = list(zip(places, stored[len(stored) - count :]))
        if not count or not (2 * count >= len(places) or (count > 1 and not self.log.has_seen(turns[0][0]))):
            return 0
        if any(entry.speaker not in (turns[place][1], "user", None) for place, entry in pairs):
            return 0
        for place, entry in pairs:
            chat.whole &= entry.id == turns[place][0]
            turns[place] = (entry.id, *turns[place][1:])
        return pairs[-1][0] + 1

    def _correct(self, old: SyncedChat, chat: SyncedChat) -> int:
        """Give reworded turns their new text, in their old place and time. Return how many turns are then known."""
        for index, (id, speaker, text) in enumerate(old.turns):
            turn, new = self.log.by_id.get(id), chat.turns[index][2]
            if turn and new != text and not turn.record.digest:  # else it would bring back what was forgotten
                insert_record(self.log, turn.record._replace(text=new))
            chat.turns[index] = (id, speaker, new)
        return len(old.turns)

    def _own_id(self, id: str, speaker: str, text: str) -> str:
        """A reworded turn keeps its id, so its old words need another if they are said anew, as do someone else's."""
        while (turn := self.log.by_id.get(id)) and not turn.record.digest:
            if turn.record.text == text and turn.record.speaker in (speaker_name(speaker), "user"):
                break
            id += "+"
        return id

    def _unseen(self, chat: SyncedChat) -> list[tuple[str, str, str]]:
        """The turns to observe of a list that is not just the last one grown: another chat, or one cut or edited."""
        turns, last = chat.turns, len(chat.turns) - 1
        places = [place for place, (id, _, _) in enumerate(turns) if not self.log.has_seen(id)]
        newest = max(set(range(len(turns))).difference(places), default=-1)
        # Only so many removed ids are remembered, so an unknown turn before a known one may be a removed one.
        if self.log.header.evicted_turns or self.log.header.may_have_lost_ids:
            places = [place for place in places if place > newest]
        held, erased = set(), set(self.log.header.removed.values())
        for entry in self.log.index.threads.get("", ()) if places and places[0] < last else ():
            held.add((entry.speaker, entry.digest))
        unseen = []
        for place in places:
            speaker, digest = speaker_name(turns[place][1]), chat.digests[place]
            # A turn that has lost the one before it has a new id. Only the last of the list is surely said anew.
            again = place <= max(newest, 0) and (speaker, digest) in held
            if place == last or not (again or digest in erased or (None, digest) in held):
                unseen.append(turns[place])
        return unseen
