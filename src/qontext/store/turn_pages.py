"""Turns and their knots, as the cache keeps them: a few to a page, as neighbours are read together and pack well.

Each turn is two lines of JSON. Its *front line* has what a query needs: the record and the knots. Its *back line* has
what only a change needs: its reading, and its part of the journal. The front lines are the page's front, and end with
a list of the other pages that their knots link to, or once did.
"""

from __future__ import annotations

import json
from functools import partial
from typing import Any, Callable, Iterable

from qontext.base.records import Draft, IndexedTurn, Knot, Reading, Record
from qontext.store.document import to_json
from qontext.store.encoding import Codec
from qontext.store.paged import PagedList
from qontext.store.pages import Pages, page_front, page_rest

_TURNS_IN_PAGE = 8


class _TurnPage:
    def __init__(self, data: bytes) -> None:
        self.data = data
        *self.fronts, self._links = page_front(data).split(b"\n")
        self._backs: list[bytes] = []

    @property
    def links(self) -> list[int]:
        return list(json.loads(self._links))

    def back(self, number: int) -> bytes:
        self._backs = self._backs or page_rest(self.data).split(b"\n")
        return self._backs[number % _TURNS_IN_PAGE]


class StoredTurn(IndexedTurn):
    """A turn whose back line is decoded when it is needed. That reads nothing from the database."""

    __slots__ = ("_reading", "load_reading", "load_undo")
    load_reading: Callable[[], Reading | None] | None
    load_undo: Callable[[], list[Any]] | None

    @property
    def reading(self) -> Reading | None:
        if self.load_reading:
            self.reading = self.load_reading()
        return self._reading

    @reading.setter
    def reading(self, reading: Reading | None) -> None:
        self._reading, self.load_reading = reading, None


class TurnPages:
    """`turns` is the index's list of them."""

    def __init__(self, pages: Pages, codec: Codec, count: int) -> None:
        self.pages, self.codec = pages, codec
        self.turns = PagedList(count, 1, self._load, self.expect)
        self._unpacked: dict[int, _TurnPage] = {}
        self._unlinked: list[tuple[Knot, int | None, int | None]] = []

    # Reading

    def expect(self, numbers: Iterable[int]) -> None:
        if self.pages.reads_ahead:
            self._expect_pages({number // _TURNS_IN_PAGE for number in numbers})

    def _expect_pages(self, numbers: Iterable[int]) -> None:
        def expect_links() -> None:
            self._expect_pages({link for number in wanted for link in self._page(number).links})

        wanted = [n for n in numbers if n not in self._unpacked and 0 <= n * _TURNS_IN_PAGE < self.turns.intact]
        if wanted:
            self.pages.expect((f"turns.{number}" for number in wanted), expect_links)

    def _page(self, number: int) -> _TurnPage:
        if number not in self._unpacked:
            self._unpacked[number] = _TurnPage(self.pages.data(f"turns.{number}"))
        return self._unpacked[number]

    def _load(self, number: int) -> list[IndexedTurn]:
        page, items, nested = self._page(number // _TURNS_IN_PAGE), self.codec.decoded_items, bool(self._unlinked)
        record, numbers, knots = json.loads(page.fronts[number % _TURNS_IN_PAGE].decode())
        turn = StoredTurn(tuple.__new__(Record, items(record)))
        turn.number = number
        turn.day, turn.session, turn.place, turn.before, first = numbers
        for knot_number, (draft, prior, secret, newer, extends) in enumerate(knots, first):
            knot = Knot(tuple.__new__(Draft, items(draft)), turn, knot_number)
            knot._prior, knot._secret = prior, secret
            turn.knots.append(knot)
            if newer is not None or extends is not None:
                self._unlinked.append((knot, newer, extends))
        turn.load_reading = partial(self._reading, page, number, turn.knots)
        turn.load_undo = partial(self._undo, page, number)
        self.turns.pages[number] = [turn]
        if self._unlinked and not nested:
            self._link()
        return [turn]

    def _link(self) -> None:
        """One loop follows the links of all the turns that it loads, as a chain can be too long for recursion."""
        knots = self.codec.index.knots
        for knot, newer, extends in self._unlinked:
            knot._newer = None if newer is None else knots[newer]
            knot._extends = None if extends is None else knots[extends]
        self._unlinked.clear()

    def _reading(self, page: _TurnPage, number: int, knots: list[Knot]) -> Reading | None:
        reading: Reading | None = self.codec.decoded(json.loads(page.back(number))[0])
        if reading is None:
            return None
        places: tuple[Any, ...] = reading.drafts
        drafts = [knots[draft]._draft if type(draft) is int else draft for draft in places]
        return reading._replace(drafts=tuple(drafts))

    def _undo(self, page: _TurnPage, number: int) -> list[Any]:
        return self.codec.decoded_items(json.loads(page.back(number))[1])

    # Writing

    def _front_line(self, turn: IndexedTurn) -> bytes:
        items = self.codec.encoded_items
        knots = [
            [items(knot._draft), knot._prior, knot._secret, _number_of(knot._newer), _number_of(knot._extends)]
            for knot in turn.knots
        ]
        numbers = turn.day, turn.session, turn.place, turn.before, turn.knots[0]._number if turn.knots else 0
        return to_json([items(turn.record), numbers, knots]).encode()

    def _back_line(self, turn: IndexedTurn) -> bytes:
        """A draft that became a knot is stored as that knot's place in the turn, and a table as its name."""
        reading, undo = turn.reading, turn.undo[:]
        if reading:
            places: dict[int, Any] = {id(knot._draft): place for place, knot in enumerate(turn.knots)}
            reading = reading._replace(drafts=tuple(places.get(id(draft), draft) for draft in reading.drafts))
        undo[::3] = [table.name for table in undo[::3]]
        return to_json([self.codec.encoded(reading), self.codec.encoded_items(undo)]).encode()

    def _put(self, page: int, marked: set[int]) -> None:
        first = page * _TURNS_IN_PAGE
        numbers = range(first, min(first + _TURNS_IN_PAGE, len(self.turns)))
        fronts, backs, links = [], [], set()
        for number in numbers:
            is_new = number >= self.turns.intact
            backs.append(self._back_line(self.turns[number]) if is_new else self._page(page).back(number))
            if is_new or number in marked:
                fronts.append(self._front_line(self.turns[number]))
                links.update(_linked_pages(self.turns[number]))
            else:
                fronts.append(self._page(page).fronts[number - first])
                links.update(self._page(page).links)
        front = b"\n".join([*fronts, to_json(sorted(links - {page})).encode()])
        self.pages.put(f"turns.{page}", front, b"\n".join(backs))
        self._unpacked.pop(page, None)

    def save(self, marked: set[int]) -> None:
        """Store the new turns, and the `marked` ones, whose knots have been outdated or restored."""
        changed, removed = self.turns.changed_pages(_TURNS_IN_PAGE)
        for page in {*changed, *(number // _TURNS_IN_PAGE for number in marked if number < self.turns.intact)}:
            self._put(page, marked)
        for page in removed:
            self.pages.remove(f"turns.{page}")
            self._unpacked.pop(page, None)
        self.turns.mark_as_saved()


def _number_of(knot: Knot | None) -> int | None:
    return None if knot is None else knot._number


def _linked_pages(turn: IndexedTurn) -> list[int]:
    links = [link for knot in turn.knots for link in (knot._newer, knot._extends) if link]
    return [link._turn.number // _TURNS_IN_PAGE for link in links]
