"""*Reconciling*: making the stored turns agree with a list of messages, without bringing back what was erased.

Whoever has a list, be it `sync` or `import`, first gives each message the id of its turn: see `memory/threads.py`.
Those that are new or differ from their turn are *fresh*. What becomes of them is decided here, for all alike.
"""

from __future__ import annotations

from typing import Iterable, Sequence

from qontext.base.records import Record, ThreadEntry
from qontext.base.text import checksum
from qontext.base.time import day_of
from qontext.memory.alignment import EDIT_SHARE, word_share
from qontext.memory.cutting import marked_keys, phrase_mark, plain_digest, resembles_marked, shares_a_half
from qontext.memory.erasing import erased_again, loss_of, plain_digest_as_said
from qontext.memory.log import TurnLog
from qontext.memory.losses import (
    NEIGHBOUR_DIGITS,
    LossChanges,
    Losses,
    TurnLoss,
    neighbour_places,
    neighbours,
    scope_of,
)

_MOST_ALIKE = 8  # losses with the same neighbours that a message is compared with
# With fewer characters, messages such as "ok" and "thanks" stand around many others. One alone may be a stock reply.
_LEAST_AROUND, _LEAST_ALONE = 24, 80


class Listing:
    """The turns of one chat, as its list or export has them."""

    def __init__(self, thread: str | None = None, dated: bool = False) -> None:
        self.thread = thread
        self.dated = dated  # whether the times of its records are the messages' own, not that of the call
        self.turns: list[tuple[str, str, str]] = []  # (id, speaker, text)
        self.digests: list[str] = []  # of the turns' texts
        self._plains: dict[int, str] = {}  # by place

    def name(self, place: int, id: str) -> None:
        self.turns[place] = (id, *self.turns[place][1:])

    def plain(self, place: int) -> str:
        """A turn's plain digest."""
        if place not in self._plains:
            self._plains[place] = plain_digest(self.turns[place][2])
        return self._plains[place]

    def around(self, place: int) -> tuple[str, str]:
        return neighbours(self.plain, place, len(self.turns))

    def spellings(self, place: int) -> list[str]:
        """The digests by which a turn may be known. Older formats kept no plain digest, only that of the very text."""
        return list(dict.fromkeys([self.digests[place], self.plain(place), checksum(self.turns[place][2].strip())]))

    def respaced(self, log: TurnLog, entries: Iterable[ThreadEntry]) -> dict[str, str]:
        """For the digests of those of these stored turns that the list has with other spacing, the list's."""
        listed = set(self.digests)
        own = {digest: self.digests[place] for place in range(len(self.turns)) for digest in self.spellings(place)}
        absent = [entry for entry in entries if entry.digest not in listed]
        plains = {entry.digest: plain_digest_as_said(log, self.thread, entry) for entry in absent}
        return {digest: own[plain] for digest, plain in plains.items() if plain in own}


class LossFinder:
    """Finds the losses of any thread that a message repeats, as when a chat is forked or its export is renamed.

    The words alone prove nothing, since a user may say them anew. The messages around must be the same too.
    """

    def __init__(self, losses: Losses) -> None:
        self._scopes: dict[str, dict[str, TurnLoss]] = {}  # plain digest -> scope -> one loss
        self._by_neighbours: dict[str, list[TurnLoss]] = {}
        self._by_phrase: dict[str, list[TurnLoss]] = {}
        for scope, loss in losses:
            for mark in filter(None, loss.erased.split("+")):
                self._by_phrase.setdefault(mark, []).append(loss)
            self._scopes.setdefault(loss.plain_digest(), {})[scope] = loss
            for key in self._keys(loss.plain_digest(), loss.origin, loss.before, loss.after):
                self._by_neighbours.setdefault(key, []).append(loss)

    @staticmethod
    def _keys(digest: str, origin: str | None, before: str, after: str) -> Iterable[str]:
        """The same text needs the same id of its own, or one neighbour that is the same. An edit needs two."""
        if origin:
            yield f"{digest}={origin}"
        for side, near in (("<", before), (">", after)):
            if near:
                yield digest + side + near[:NEIGHBOUR_DIGITS]
            if len(near) > NEIGHBOUR_DIGITS:
                yield digest + side + side + near[NEIGHBOUR_DIGITS:]  # the one between may have been edited
                yield side + near
        if after:
            yield f"{before[:NEIGHBOUR_DIGITS]}|{after[:NEIGHBOUR_DIGITS]}"

    def find(self, listing: Listing, place: int, origin: str | None) -> list[TurnLoss]:
        keys = self._keys(listing.plain(place), origin, *listing.around(place))
        found = [loss for key in keys for loss in self._by_neighbours.get(key, [])[-_MOST_ALIKE:]]
        # A loss does not know those of its neighbours that were lost before it.
        if own := self.with_text_of(listing, place):
            before, after = neighbour_places(place, len(listing.turns))
            scopes = {scope for near in (*before[:1], *after[:1]) for scope in self.with_text_of(listing, near)}
            found += [loss for scope, loss in own.items() if scope in scopes]
        return list(dict.fromkeys(found))

    def with_text_of(self, listing: Listing, place: int) -> dict[str, TurnLoss]:
        """The losses with a turn's text, by scope."""
        known = (self._scopes.get(digest, {}) for digest in listing.spellings(place))
        return {scope: loss for losses in known for scope, loss in losses.items()}

    def with_phrase_of(self, text: str) -> list[TurnLoss]:
        """The losses from which a phrase was forgotten that this text has."""
        return [loss for key in marked_keys(text, self._by_phrase) for loss in self._by_phrase[phrase_mark(key)]]


class Reconciler:
    """Collects the changes of one call. The caller puts `changed`, `removed` and the new records into the log."""

    def __init__(self, log: TurnLog) -> None:
        self.log = log
        self.changed: dict[str, Record] = {}  # by id
        self.removed: set[str] = set()  # ids, which new turns may take
        self._losses: LossChanges = {}
        self._finder: LossFinder | None = None
        self._leaving: list[TurnLoss] = []  # those of the removed turns, whose words may only have moved

    def _loss(self, thread: str | None, id: str) -> TurnLoss | None:
        scope = scope_of(thread, id)
        return self._losses.get(scope, {}).get(id, self.log.header.lost.of(scope).get(id))

    def _note(self, thread: str | None, id: str, loss: TurnLoss | None) -> None:
        self._losses.setdefault(scope_of(thread, id), {})[id] = loss

    def delete(self, thread: str | None, id: str) -> None:
        """Remove a turn whose message was deleted. Nothing is kept of it."""
        if loss := self._loss(thread, id):
            self._leaving.append(loss)
            self._note(thread, id, None)
        self.removed.add(id)

    def abandon(self, thread: str, history: Sequence[ThreadEntry], start: int) -> None:
        """Remove a thread's turns from `start` on. The user may go back to that branch, so its losses stay."""

        def plain_at(place: int) -> str:
            return plain_digest_as_said(self.log, thread, history[place])

        for place in range(start, len(history)):
            entry = history[place]
            loss = self._loss(thread, entry.id)
            if loss is None and entry.speaker is None and entry.number >= 0:  # as format 2 left a forgotten turn
                loss = TurnLoss(entry.id, entry.digest)
            self._note(thread, entry.id, None)
            self.removed.add(entry.id)
            if loss:
                if place < start + _MOST_ALIKE:
                    self._leaving.append(loss)
                before, after = neighbours(plain_at, place, len(history))
                others = self._abandoned(thread, before)
                if all(other.digest != loss.digest or other.erased != loss.erased for other in others):
                    id = f"-{before}{'+' * len(others)}"
                    self._note(thread, id, loss._replace(id=id, before=before, after=after, origin=""))

    def _abandoned(self, thread: str | None, before: str) -> list[TurnLoss]:
        """The losses on a thread's abandoned branches that came after these neighbours."""
        found: list[TurnLoss] = []
        while loss := self._loss(thread, f"-{before}{'+' * len(found)}"):
            found.append(loss)
        return found

    def settle(self, listing: Listing, fresh: dict[int, Record], just_said: bool) -> dict[int, Record]:
        """Take in a list's fresh messages, by place, and return those that are to be stored as new turns.

        What was `just_said`, at the end of a chat that is known, is no copy of another chat, unless it takes the place
        of other turns: the user may have gone back to a branch.
        """
        new = {}
        copying = (not just_said or bool(self.removed)) and bool(self.log.header.lost.saved)
        own_ids = {id for id, _, _ in listing.turns} if copying else set()
        for place, record in fresh.items():
            known = record.id not in self.removed and self.log.has_seen(record.id, listing.thread)
            held = self.log.by_id.get(record.id) if known else None
            suspects = list(self._leaving)
            if self._losses or self.log.header.lost.saved:
                suspects += self._abandoned(listing.thread, listing.around(place)[0])
            if copying and not known:  # a loss that has its own place in the list is not this message's
                suspects += [loss for loss in self._copied(listing, place, record) if loss.id not in own_ids]
            suspects = _of_its_day(suspects, record) if listing.dated else suspects
            if held:
                self._reword(listing, place, held.record, record, suspects)
            elif known:
                self._stay_lost(listing, place, record)
            elif kept := self._admit(listing, place, record, suspects):
                new[place] = kept
        self._renew_neighbours(listing, fresh)
        return new

    def _copied(self, listing: Listing, place: int, record: Record) -> list[TurnLoss]:
        """The losses of any thread of which a message may be a copy."""
        self._finder = self._finder or LossFinder(self.log.header.lost)
        found = self._finder.find(listing, place, record.origin)
        if place == 0:  # a chat that was forked at its first message has no neighbour to show for it
            found += [loss for loss in self._finder.with_phrase_of(record.text) if self._has_rest_of(loss, record)]
        elif self._was_just_lost(listing.thread, listing.turns[place - 1][0]):  # though it may have been edited
            found += self._finder.with_text_of(listing, place).values()
        return found

    def _was_just_lost(self, thread: str | None, id: str) -> bool:
        return self._losses.get(scope_of(thread, id), {}).get(id) is not None

    def _has_rest_of(self, loss: TurnLoss, record: Record) -> bool:
        """Whether a message, once it has lost the same, is much like what is left of a turn."""
        turn = self.log.by_id.get(loss.id)
        if turn is None:
            return False
        return word_share(turn.record.text, erased_again(record._replace(erased=turn.record.erased)).text) >= EDIT_SHARE

    def _admit(self, listing: Listing, place: int, record: Record, suspects: list[TurnLoss]) -> Record | None:
        """What may be stored of a message, if anything, given the losses that it may be bringing back."""
        if not (suspects or record.erased):
            self._note(listing.thread, record.id, None)
            return record
        plain, around = listing.plain(place), listing.around(place)
        marks = [mark for loss in suspects if loss.erased for mark in loss.erased.split("+")]
        held = self.log.by_id.get(record.id if record.erased else next((s.id for s in suspects if s.erased), ""))
        marked = record._replace(erased=tuple(dict.fromkeys([*record.erased, *marks])))
        kept = erased_again(marked, held.record.text if held else "")
        if held and (cut := self._loss(held.record.thread, held.record.id)) and cut.plain_digest() == plain:
            # New line breaks would cut it into other pieces, some of which have no mark.
            kept = kept._replace(text=held.record.text, digest=listing.digests[place])
        if any(_is_all_of(loss, listing, place, kept.text) for loss in suspects):
            self._note(listing.thread, record.id, loss_of(kept, plain, around, whole=True))
            return None
        self._note(listing.thread, record.id, loss_of(kept, plain, around, whole=False) if kept.digest else None)
        return record if kept == marked else kept

    def _reword(self, listing: Listing, place: int, old: Record, new: Record, suspects: list[TurnLoss]) -> None:
        """Give a turn its message's new words. It keeps its id, its place and its pin."""
        when = new.when if listing.dated else old.when
        record = old._replace(speaker=new.speaker, text=new.text, when=when, digest=None, thinned=False)
        if old.digest and not old.erased:  # format 2 did not mark what was forgotten, so no edit is safe to take
            self.changed[old.id] = old._replace(digest=checksum(new.text))
        elif kept := self._admit(listing, place, record, suspects):
            self.changed[old.id] = kept
        else:
            self.removed.add(old.id)

    def _stay_lost(self, listing: Listing, place: int, record: Record) -> None:
        """The message of a turn that is gone was edited. From now on it is known by its new words."""
        loss = self._loss(listing.thread, record.id)
        if loss:
            renewed = loss_of(record, listing.plain(place), listing.around(place), whole=True)
            self._note(listing.thread, record.id, renewed._replace(day=loss.day, erased=loss.erased))
        else:
            self.log.header.remember([record])

    def _renew_neighbours(self, listing: Listing, fresh: Iterable[int]) -> None:
        """Tell the losses near fresh messages who their neighbours now are. A list that was cut may know fewer."""
        near = {place + step for place in fresh for step in (-2, -1, 1, 2)}
        for place in sorted(place for place in near if 0 <= place < len(listing.turns)):
            if loss := self._loss(listing.thread, listing.turns[place][0]):
                before, after = listing.around(place)
                renewed = loss._replace(before=max(before, loss.before, key=len), after=after or loss.after)
                self._note(listing.thread, loss.id, renewed)

    def save_losses(self) -> None:
        self.log.header.remember([], self.removed)
        self.log.header.change_losses(self._losses)


def _of_its_day(losses: list[TurnLoss], record: Record) -> list[TurnLoss]:
    """The same words on another day are another message. Zones may shift a date by one."""
    day = day_of(record.when)
    return [loss for loss in losses if not (day and loss.day) or abs(day - int(loss.day)) <= 1]


def _is_all_of(loss: TurnLoss, listing: Listing, place: int, kept: str) -> bool:
    """Whether a message, of which `kept` would be stored, is one of which a loss leaves nothing."""
    same = loss.plain_digest() in listing.spellings(place)
    if not loss.mark:
        return same and not loss.erased
    texts = {listing.turns[place][2], kept}
    return same or any(resembles_marked(text, [loss.mark]) for text in texts) or _edits_in_place(loss, listing, place)


def _edits_in_place(loss: TurnLoss, listing: Listing, place: int) -> bool:
    """Whether a message stands where a lost one stood, and the chat goes on as it did. If not, it starts a branch."""
    before, after = listing.around(place)
    if not (loss.after and after.startswith(loss.after) and before.startswith(loss.before[: len(before)])):
        return False
    sides = zip(neighbour_places(place, len(listing.turns)), (loss.before, loss.after))
    same = [listing.turns[near][2] for places, known in sides for near in places[: len(known) // NEIGHBOUR_DIGITS]]
    no_chance = sum(map(len, same)) >= (_LEAST_AROUND if len(same) > 1 else _LEAST_ALONE)
    return no_chance or shares_a_half(listing.turns[place][2], loss.mark)
