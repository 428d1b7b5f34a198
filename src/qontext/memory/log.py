"""The *log*: a memory's records in their order, and the index that is derived from them.

The index takes turns on and off at its end only. So to change a record, the log rewinds the index to it and adds the
rest again, and the result is exactly that of observing only the turns that remain.
"""

from __future__ import annotations

from qontext.base.checks import check_text
from qontext.base.records import IndexedTurn, Record
from qontext.memory.genre import Genre
from qontext.memory.header import Header
from qontext.memory.losses import hidden_thread, scope_of
from qontext.recall.hiding import note_secrets
from qontext.recall.index import Index
from qontext.recall.replacing import replace_turn


class TurnLog:
    def __init__(self, header: Header, genre: Genre) -> None:
        self.header, self.genre = header, genre
        self.next_id = 1
        # The position at which the present call first changed the turns, and the turns that stood from there on.
        self.replaced: tuple[int, list[IndexedTurn]] | None = None
        self.adopt(Index())

    def adopt(self, index: Index) -> None:
        """Start over with an index, and the turns that it holds."""
        self.index = index
        self.turns = index.copy_of_turns()
        self.by_id: dict[str, IndexedTurn] = index.table("ids")
        self._derived = len(index.turns)  # how many turns, from the first, the index has right

    def scratch_copy(self) -> TurnLog:
        """A log in RAM with the same records, on which a change can be tried. No turn need be read again."""
        header = Header(self.genre.kind, None, "all", None)
        header.restore(self.header.to_dict())
        copy = TurnLog(header, self.genre)
        for turn in self.turns:
            copy.store(turn.record).reading = turn.reading
        return copy

    def has_seen(self, id: str, thread: str | None = None) -> bool:
        """Whether an id is that of a record, of one that its thread has lost, or of one that was lately evicted."""
        return id in self.by_id or id in self.header.removed or id in self.header.lost.of(scope_of(thread, id))

    def thread_label(self, name: str | None) -> str | None:
        """What the records of a thread call it: its name, unless words of that were forgotten."""
        if name is None:
            return None
        self.derive()
        return hidden_thread(name) if hidden_thread(name) in self.index.threads else name

    def id_of_origin(self, thread: str | None, origin: str) -> str | None:
        """The id of the turn that was made of the message with this id of its own."""
        return self.index.links.get(f"origin|{scope_of(thread)}|{origin}")

    def find(self, id: str) -> IndexedTurn:
        turn = self.by_id.get(check_text("id", id))
        if turn is None:
            raise ValueError(f"id {id[:40]!r} is no turn or fact of this memory")
        return turn

    def position(self, turn: IndexedTurn) -> int:
        return turn.number if self.turns[turn.number : turn.number + 1] == [turn] else self.turns.index(turn)

    def fresh_id(self) -> str:
        while True:
            id = f"#{self.next_id}"
            self.next_id += 1
            if id not in self.by_id and id not in self.header.removed:
                return id

    def store(self, record: Record) -> IndexedTurn:
        """Put a record in the place of the one with its id, or else at the end."""
        turn, known = IndexedTurn(record), self.by_id.get(record.id)
        turn.number = self.position(known) if known else len(self.turns)
        self.prepare_change(turn.number)
        self.turns[turn.number : turn.number + 1] = [turn]
        self.by_id[record.id] = turn
        return turn

    def prepare_change(self, position: int) -> None:
        """Get ready for a change to the turns from this one on: to derive it, to save it, or to undo it."""
        first, rest = self.replaced or (len(self.turns), [])
        if position <= first:
            self.replaced = position, self.turns[position:first] + rest
        self._derived = min(self._derived, position)

    def undo(self) -> None:
        """Put back the turns that the present call has replaced."""
        if self.replaced:
            first, rest = self.replaced
            self.turns[first:] = rest
            self.by_id = {turn.record.id: turn for turn in self.turns}
            self._derived = min(self._derived, first)

    def rewrite(self, start: int, records: list[Record]) -> None:
        """Hold these records from `start` on, keeping what was derived from those that have not changed."""
        old, new = self.turns[start:], [self._turn_for(record) for record in records]
        same = next((i for i, (a, b) in enumerate(zip(old, new)) if a is not b), min(len(old), len(new)))
        if same < max(len(old), len(new)):
            self.prepare_change(start + same)
            self.turns[start + same :] = new[same:]
            for turn in old[same:]:
                del self.by_id[turn.record.id]
            self.by_id.update((turn.record.id, turn) for turn in new[same:])

    def _turn_for(self, record: Record) -> IndexedTurn:
        known = self.by_id.get(record.id)
        return known if known and known.record == record else IndexedTurn(record)

    def remove(self, positions: set[int], leave_gaps: bool = False) -> None:
        """Remove turns. With `leave_gaps`, what followed one is not read as a reply to what now precedes it."""
        start = min(positions, default=len(self.turns))
        kept, cut_threads = [], set()
        for position, turn in enumerate(self.turns[start:], start):
            record = turn.record
            if position in positions:
                if leave_gaps or record.gap is not None:
                    cut_threads.add(record.thread)
                continue
            if record.thread in cut_threads and record.gap is None:
                record = record._replace(gap=turn.reading.note.addressee if leave_gaps and turn.reading else "")
            cut_threads.discard(record.thread)
            kept.append(record)
        self.rewrite(start, kept)

    def derive(self, until: int | None = None) -> None:
        """Bring the index up to date, or up to a position: undo the turns from the first changed one, and add them."""
        index = self.index
        if self._derived == len(self.turns) == len(index.turns):
            return
        waiting = self.turns[self._derived : until]
        index.rewind(self._derived)
        for turn in waiting:
            index.open_turn(turn)
            note_secrets(index, turn)
            if turn.record.origin:
                index.link(f"origin|{scope_of(turn.record.thread)}|{turn.record.origin}", turn.record.id)
            self.genre.tie(index, turn, self.header.makes_knots_of(turn.record))
            if replaced := self._replaced_by(turn):
                replace_turn(index, replaced, turn)
            self.by_id[turn.record.id] = turn  # a cache stores its number, which may have changed
            self._derived += 1

    def _replaced_by(self, turn: IndexedTurn) -> IndexedTurn | None:
        """The turn that a fact `replaces`, if it is still there and comes before the fact."""
        old = self.by_id.get(turn.record.replaces) if turn.record.replaces else None
        # The number of a later turn is out of date until it is derived.
        return old if old and old.number < turn.number and self.turns[old.number].record.id == old.record.id else None
