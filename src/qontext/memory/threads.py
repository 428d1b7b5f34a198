"""Matches a list with the turns of its thread. The list is the whole chat, so a turn that it lacks was deleted.

A thread's *history* is its turns in order, with those that it has lost; these have the number -1. An id that `sync`
gives ends in an *ordinal*, which keeps the turn's place in the history after it has gone. A *pair* is a place in the
history and the place in the list of the same message.
"""

from __future__ import annotations

import math
from contextlib import suppress
from typing import Iterator, List, Tuple

from qontext.base.records import ThreadEntry, speaker_name
from qontext.memory.alignment import (
    EDIT_SHARE,
    aligned,
    only_goes_on,
    replaces_a_name,
    reworded,
    shared_places,
    word_share,
)
from qontext.memory.cutting import marked_keys, resembles_marked, text_mark
from qontext.memory.log import TurnLog
from qontext.memory.losses import scope_of
from qontext.memory.synced_chat import SyncedChat

_Pairs = List[Tuple[int, int]]
_PIECEMEAL = 1_000_000  # ordinals go on from here once a thread was given a list that shares nothing with it
_RESPACED_REACH = 16  # turns
EXCHANGE = 2  # turns: a request and its reply


def _ordinal_of(id: str, scope: str) -> float | None:
    with suppress(ValueError):
        return float(id[len(scope) + 1 :].rstrip("+")) if id.startswith(scope + ":") else None
    return None


def _thread_history(log: TurnLog, thread: str) -> list[ThreadEntry]:
    scope = scope_of(thread)
    gone = {**log.header.removed, **{id: loss.digest for id, loss in log.header.lost.of(scope).items()}}
    found = [(_ordinal_of(id, scope), id) for id in gone if id.startswith(scope) and id not in log.by_id]
    waiting = sorted(((ordinal, id) for ordinal, id in found if ordinal is not None), reverse=True)
    history = []
    for entry in [*log.index.threads.get(thread, ()), None]:
        limit = _ordinal_of(entry.id, scope) if entry and waiting else math.inf
        while waiting and limit is not None and waiting[-1][0] <= limit:
            id = waiting.pop()[1]
            history.append(ThreadEntry(-1, id, None, gone[id]))
        if entry:
            history.append(entry)
    return history


class ThreadMatch:
    """Which message of a list is which turn of its thread. The first `known` were in the list before."""

    def __init__(self, log: TurnLog, chat: SyncedChat, thread: str, known: int) -> None:
        self.log, self.chat, self.scope = log, chat, scope_of(thread)
        self.partners: dict[int, int] = {}  # a place in the list -> its place in the history
        self.deleted: list[ThreadEntry] = []
        listed = log.index.threads.get(thread, [])
        if known and listed and listed[-1].id == chat.turns[known - 1][0] and _ordinal_of(listed[-1].id, self.scope):
            self.history, self.start = [listed[-1]], known - 1
            pairs = [(0, known - 1)]
        else:
            self.history = _thread_history(log, thread)
            self.start = chat.resumes if self.history else 0  # what a summary stands for was cut, not deleted
            pairs = self._pairs()
        self.end = pairs[-1][0] + 1 if pairs else len(self.history)  # from here the chat has taken another course
        self._pair_the_rest(pairs)

    # The pairs that are sure

    def _pairs(self) -> _Pairs:
        if not self.history or self.start == len(self.chat.turns):
            return []
        digests = self._digests_as_listed()
        pairs = self._pairs_by_id(digests) or self._pairs_by_text(digests)
        if len(pairs) < len(self.history):
            pairs = max(pairs, self._pairs_but_for_a_name(), key=len)
        return pairs or self._pairs_but_for_slips() or ([(0, self.start)] if self._edits_opening() else [])

    def _digests_as_listed(self) -> list[str]:
        """The history's digests, with the list's for a message that differs from its turn only in spacing."""
        digests, listed = [entry.digest for entry in self.history], self.chat.digests[self.start :]
        if only_goes_on(digests, listed):
            return digests
        reach = len(listed) + _RESPACED_REACH  # to look further would load a long thread for each short list
        respaced = self.chat.respaced(self.log, self.history[:reach] + self.history[reach:][-reach:])
        return [respaced.get(digest, digest) for digest in digests]

    def _pairs_by_id(self, digests: list[str]) -> _Pairs:
        """If messages have ids of their own that the thread knows, those count, whatever their texts now are."""
        chat, old = self.chat, list(digests)
        new, texts = chat.digests[self.start :], set(old)
        places = {entry.id: place for place, entry in enumerate(self.history)}
        lost = {loss.origin: id for id, loss in self.log.header.lost.of(self.scope).items() if id in places}
        pairs = []
        for place in range(self.start, len(chat.turns)):
            origin = chat.origin(place)
            id = origin and (self.log.id_of_origin(chat.thread, origin) or lost.get(origin))
            if id in places:
                pairs.append((places[id], place))
        # Ids that only count the messages of a trimmed list would give each turn the words of a later one.
        if not pairs or any(old[i] != chat.digests[j] and chat.digests[j] in texts for i, j in pairs):
            return []
        for i, j in pairs:
            old[i] = new[j - self.start] = self.history[i].id
        return [(i, self.start + j) for i, j in shared_places(old, new)]

    def _pairs_by_text(self, digests: list[str]) -> _Pairs:
        chat, last = self.chat, self.history[-1]
        only_newest = len(chat.turns) <= EXCHANGE < len(self.history) and all(chat.own_ids)
        if only_newest and last.number >= 0 and self.log.turns[last.number].record.origin:
            return []  # their ids are new, though their words may have been said before
        replies = [speaker == "assistant" for _, speaker, _ in chat.turns[self.start :]]
        pairs = aligned(digests, chat.digests[self.start :], replies)
        return [(i, self.start + j) for i, j in pairs]

    def _pairs_but_for_a_name(self) -> _Pairs:
        """If a name was replaced throughout, the list lies over the thread's start, or ends near its end."""
        spare = len(self.history) - (len(self.chat.turns) - self.start)
        for first in dict.fromkeys([0, *range(max(spare, 0), spare + EXCHANGE + 1)]):
            pairs = list(zip(range(first, len(self.history)), range(self.start, len(self.chat.turns))))
            if len(pairs) > EXCHANGE and replaces_a_name(self._whole_texts(pairs)):
                return pairs
        return []

    def _pairs_but_for_slips(self) -> _Pairs:
        """The first exchange, if a longer list has it with a slip mended in each message."""
        if len(self.history) < EXCHANGE or len(self.chat.turns) - self.start <= EXCHANGE:
            return []
        pairs = [(i, self.start + i) for i in range(EXCHANGE)]
        return pairs if all(self._is_slip_of(self.history[i], self.chat.turns[j][2]) for i, j in pairs) else []

    def _is_slip_of(self, entry: ThreadEntry, text: str) -> bool:
        if entry.speaker is None:
            return self._is_edit_of(entry, text)
        return resembles_marked(text, [text_mark(self.log.turns[entry.number].record.text)])

    def _whole_texts(self, pairs: _Pairs) -> Iterator[tuple[str, str]]:
        for i, j in pairs:
            if self.history[i].speaker is not None:
                yield self.log.turns[self.history[i].number].record.text, self.chat.turns[j][2]

    def _edits_opening(self) -> bool:
        """Whether a list that shares nothing with the thread is its first message, edited and sent again."""
        first, (_, speaker, text) = self.history[0], self.chat.turns[self.start]
        if self._ordinal_before(len(self.history)) > _PIECEMEAL:  # its caller gives only the newest messages
            return False
        if first.speaker is None:
            return len(self.chat.turns) <= EXCHANGE and self._is_edit_of(first, text, strictly=True)
        if first.speaker != speaker_name(speaker):
            return False
        opening = self.log.turns[first.number].record.text
        if len(self.history) <= EXCHANGE:
            return reworded(opening, text) or word_share(opening, text) >= EDIT_SHARE
        # A chat whose messages are all much alike must not be lost to one more of them.
        score = word_share(opening, text)
        others = (self.log.turns[entry.number].record.text for entry in self.history[1:] if entry.number >= 0)
        short = len(self.chat.turns) <= EXCHANGE
        return short and score >= EDIT_SHARE and all(word_share(other, text) < score for other in others)

    def _is_edit_of(self, entry: ThreadEntry, text: str, strictly: bool = False) -> bool:
        """If `strictly`, it is not enough that a text has a phrase that was forgotten from the turn."""
        loss = self.log.header.lost.of(self.scope).get(entry.id)
        if entry.number < 0:
            return bool(loss and loss.mark) and resembles_marked(text, [loss.mark] if loss else [])
        record = self.log.turns[entry.number].record
        if marked_keys(text, record.erased):
            return not strictly or len(self.history) <= EXCHANGE or word_share(record.text, text) >= EDIT_SHARE / 2
        return word_share(record.text, text) >= EDIT_SHARE

    # The turns between those

    def _pair_the_rest(self, pairs: _Pairs) -> None:
        """Between two pairs, turns were reworded where they stand. Those left over were deleted, or are new."""
        i, j = self._first_counterpart(*pairs[0]) if pairs else 0, self.start
        for old_place, place in pairs:
            self._pair_stretch(range(i, old_place), range(j, place))
            self.partners[place] = old_place
            i, j = old_place + 1, place + 1

    def _first_counterpart(self, old_place: int, place: int) -> int:
        """How far back in the history the list's front reaches. What lies before that was cut off, not deleted."""
        while old_place > 0 and place > self.start:
            if self.history[old_place - 1].speaker not in (speaker_name(self.chat.turns[place - 1][1]), None):
                break
            old_place, place = old_place - 1, place - 1
        return old_place

    def _pair_stretch(self, stored: range, places: range) -> None:
        while stored and places and len(stored) != len(places):
            if not self._is_edit_of(self.history[stored[0]], self.chat.turns[places[0]][2]):
                break
            self.partners[places[0]] = stored[0]
            stored, places = stored[1:], places[1:]
        self.partners.update(zip(reversed(places), reversed(stored)))
        self.deleted += [self.history[place] for place in stored[: max(len(stored) - len(places), 0)]]

    # What follows for the list

    def reworded_places(self) -> list[int]:
        """Give the messages that have a turn its id, and return the places of those that differ from it."""
        places = []
        for place, old_place in sorted(self.partners.items()):
            entry, speaker = self.history[old_place], speaker_name(self.chat.turns[place][1])
            self.chat.name(place, entry.id)
            if entry.digest != self.chat.digests[place] or entry.speaker not in (speaker, None):
                places.append(place)
        return places

    def new_runs(self) -> Iterator[tuple[list[int], list[float], int | None]]:
        """Each run of new messages: their places, their ordinals, and the position of the turn that they precede."""
        run: list[int] = []
        for place in range(self.start, len(self.chat.turns)):
            if place not in self.partners:
                run.append(place)
            elif run:
                following = self.partners[place]
                low, high = self._ordinal_before(following), _ordinal_of(self.history[following].id, self.scope) or 0.0
                ordinals = [low + (high - low) * count / (len(run) + 1) for count in range(1, len(run) + 1)]
                if not self.log.header.may_have_lost_ids:  # or they may be turns that were evicted long ago
                    yield run, ordinals, self._position_from(following)
                run = []
        if run:
            last = int(self._ordinal_before(self.end))
            if self.history and not self.partners and not self.start:
                last = max(last, _PIECEMEAL)
            yield run, [last + count for count in range(1, len(run) + 1)], None

    def _ordinal_before(self, old_place: int) -> float:
        ordinals = (_ordinal_of(self.history[place].id, self.scope) for place in reversed(range(old_place)))
        return next((ordinal for ordinal in ordinals if ordinal is not None), 0.0)

    def _position_from(self, old_place: int) -> int | None:
        positions = (self.history[place].number for place in range(old_place, self.end))
        return next((position for position in positions if position >= 0), None)
