"""Matches a list that has no thread. It may be one of several chats, so a turn that it lacks is never removed.

A message's id rests on its words and those of the one before it, so that the same list gives the same ids.
"""

from __future__ import annotations

from collections import Counter

from qontext.base.records import speaker_name
from qontext.base.text import checksum
from qontext.memory.alignment import only_goes_on, overlap_length
from qontext.memory.log import TurnLog
from qontext.memory.losses import SYNCED_ID, scope_of
from qontext.memory.synced_chat import SyncedChat

_UNIQUE_ID = 12  # characters; a shorter id of a message's own may be one that every chat has


class UnthreadedMatch:
    def __init__(self, log: TurnLog, chat: SyncedChat) -> None:
        self.log, self.chat = log, chat

    def fresh_places(self, last: SyncedChat, known: int) -> list[int]:
        """Give each message an id, and return the places of those that are new or edited.

        `last` is the list before, whose turns are the first `known` of this one if it has only grown.
        """
        chat, edited = self.chat, []
        if chat is not last and chat.corrects(last):
            known, edited = len(last.turns), self._take_ids_of(last)
        start = 0 if known and chat.whole else self._continues()
        unmatched = range(start or known, len(chat.turns))
        edited += self._give_ids(unmatched, surely_new=bool(start))
        new = [place for place in unmatched if not self.log.has_seen(chat.turns[place][0])]
        return sorted({*edited, *(new if unmatched.start else self._not_held(new))})

    def _take_ids_of(self, last: SyncedChat) -> list[int]:
        """Give the messages the ids that they had before some were edited in place, and return the places of those."""
        chat, edited = self.chat, []
        chat.whole = last.whole
        for place, (id, _, _) in enumerate(last.turns):
            chat.name(place, id)
            if chat.digests[place] != last.digests[place] and self.log.has_seen(id):
                edited.append(place)
        return edited

    def _give_ids(self, places: range, surely_new: bool) -> list[int]:
        """Name these messages, and return the places of those whose own id shows them to be edited."""
        chat, edited = self.chat, []
        uses = Counter(chat.own_ids[places.start :])
        for place in places:
            known = self._id_by_own(place) if uses[chat.own_ids[place]] == 1 else None
            chat.name(place, known or self._id_by_words(place, surely_new))
            if known and self._digest_of(known) != chat.digests[place]:
                edited.append(place)
        return edited

    def _lost_digests(self) -> set[str]:
        """Those of the turns that are gone, with the plain ones."""
        losses = [loss for loss in self.log.header.lost.of(scope_of(None)).values() if loss.id not in self.log.by_id]
        digests = (digest for loss in losses for digest in (loss.digest, loss.plain_digest()))
        return {*self.log.header.removed.values(), *digests}

    def _digest_of(self, id: str) -> str:
        turn = self.log.by_id[id]
        return turn.record.digest or checksum(turn.record.text)

    def _id_by_own(self, place: int) -> str | None:
        origin = self.chat.origin(place)
        if not origin or len(self.chat.own_ids[place] or "") < _UNIQUE_ID:
            return None
        return self.log.id_of_origin(None, origin)

    def _id_by_words(self, place: int, surely_new: bool) -> str:
        id, speaker, text = self.chat.turns[place]
        pair, _, count = id.rstrip("+").partition("-")
        # A list that has lost its front counts repeats from there, so a new turn may have an old one's id.
        while surely_new and id in self.log.by_id:
            count = str(int(count) + 1)
            id = f"{pair}-{count}"
        # A reworded turn keeps its id, so its old words need another if they are said anew, as do someone else's.
        while (turn := self.log.by_id.get(id)) and not turn.record.digest:
            if turn.record.text == text and turn.record.speaker in (speaker_name(speaker), "user"):
                break
            id += "+"
        return id

    def _continues(self) -> int:
        """If the list begins with the last turns stored, give those their ids, and return where its new turns start."""
        chat, turns, lost = self.chat, self.chat.turns, self._lost_digests()
        stored = self.log.index.threads.get("", [])[-2 * len(turns) - 8 :]
        stored = [entry for entry in stored if entry.digest not in lost and SYNCED_ID.match(entry.id)]
        places = [place for place, digest in enumerate(chat.digests) if digest not in lost]
        digests = [entry.digest for entry in stored]
        if not only_goes_on(digests, [chat.digests[place] for place in places]):
            respaced = chat.respaced(self.log, stored)
            digests = [respaced.get(digest, digest) for digest in digests]
            places = [place for place in places if not lost or lost.isdisjoint(chat.spellings(place))]
        count = overlap_length(digests, [chat.digests[place] for place in places])
        pairs = list(zip(places, stored[len(stored) - count :]))
        if not count or not (2 * count >= len(places) or (count > 1 and not self.log.has_seen(turns[0][0]))):
            return 0
        if any(entry.speaker not in (turns[place][1], "user", None) for place, entry in pairs):
            return 0
        for place, entry in pairs:
            chat.whole &= entry.id == turns[place][0]
            chat.name(place, entry.id)
        return pairs[-1][0] + 1

    def _not_held(self, places: list[int]) -> list[int]:
        """Of the messages with unknown ids in another chat's list, or in one that was cut or edited, the new ones.

        A message that has lost the one before it has a new id. Only the newest are surely said anew.
        """
        chat, last = self.chat, len(self.chat.turns) - 1
        newest_known = max(set(range(last + 1)).difference(places), default=-1)
        if self.log.header.may_have_lost_ids:  # then one before a known one may have been evicted long ago
            places = [place for place in places if place > newest_known]
        if not places or places[0] == last or (places[0] == last - 1 and newest_known == last - 2 >= 0):
            return places
        held = {(entry.speaker, entry.digest) for entry in self.log.index.threads.get("", ())}
        lost = self._lost_digests()

        def is_held(place: int) -> bool:
            speaker, digest = speaker_name(chat.turns[place][1]), chat.digests[place]
            was_stored = (speaker, digest) in held or digest in lost
            return (None, digest) in held or (was_stored and place <= max(newest_known, 0))

        return [place for place in places if place == last or not is_held(place)]
