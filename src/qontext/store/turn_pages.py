"""Turns and their knots, as the cache keeps them: a few to a page, as neighbours are read together and pack well.

Each turn is two lines of JSON. Its *front line* has what a query needs: the record and the knots. Its *back line* has
what only a change needs: its reading, and its part of the journal. The front lines are the page's front, and end with
a list of the other pages that their knots link to, or once did.
"""

from __future__ import annotations

from typing import Any, Iterable, Mapping, cast

from qontext.base.records import Draft, IndexedTurn, Knot, Reading, Record
from qontext.recall.index import Index
from qontext.store.document import to_json
from qontext.store.encoding import Codec
from qontext.store.paged import PagedList
from qontext.store.pages import Pages, own_json, page_front, page_rest

_TURNS_IN_PAGE = 8


class _TurnPage:
    def __init__(self, data: bytes) -> None:
        self.data = data
        *self.fronts, self._links = page_front(data).decode().split("\n")
        self._backs: list[str] = []

    @property
    def links(self) -> list[int]:
        return list(own_json(self._links))

    def back(self, number: int) -> str:
        self._backs = self._backs or page_rest(self.data).decode().split("\n")
        return self._backs[number % _TURNS_IN_PAGE]


class StoredTurn(IndexedTurn):
    """A turn whose back line is decoded when it is needed. That reads nothing from the database."""

    __slots__ = ("_reading", "origin", "undo_is_stored")
    origin: tuple[Codec, _TurnPage, int, list[Knot]]  # with its number and its knots as they were stored
    undo_is_stored: bool
    _reading: Reading | None

    @property
    def reading(self) -> Reading | None:
        self._reading = self._reading or self._stored_reading()
        return self._reading

    @reading.setter
    def reading(self, reading: Reading | None) -> None:
        self._reading = reading

    def _stored_reading(self) -> Reading | None:
        codec, page, number, knots = self.origin
        stored = codec.decoded(own_json(page.back(number))[0])
        if stored is None:
            return None
        text = self.record.text if stored.text is None else stored.text
        drafts = tuple(knots[draft]._draft if type(draft) is int else draft for draft in stored.drafts)
        return cast(Reading, stored._replace(text=text, drafts=drafts))

    def load_undo(self, tables: Mapping[str, Any]) -> None:
        """It must be called while all the knots that its part of the journal names are there."""
        if not self.undo_is_stored:
            return
        codec, page, number, knots = self.origin
        undo = codec.decoded_items(own_json(page.back(number))[1])
        for at in range(0, len(undo), 3):
            if undo[at] == "texts" and type(undo[at + 1]) is int:
                undo[at + 1] = knots[undo[at + 1]].text
            undo[at] = tables[undo[at]]
        self.undo, self.undo_is_stored = undo, False


class _LinkedKnot(Knot):
    """A knot whose links stay numbers until they are followed, which may load another turn.

    A caller may keep a knot after the call, so its public properties never load one.
    """

    __slots__ = ("extends", "index", "newer", "reason")
    index: Index
    extends: Knot | int | None
    newer: Knot | int | None
    reason: str | None  # `withheld`, as it was stored

    @property
    def _extends(self) -> Knot | None:
        if isinstance(self.extends, int):
            self.extends = self.index.knots[self.extends]
        return self.extends

    @_extends.setter
    def _extends(self, knot: Knot | None) -> None:
        self.extends = knot

    @property
    def _newer(self) -> Knot | None:
        if isinstance(self.newer, int):
            self.newer = self.index.knots[self.newer]
        return self.newer

    @_newer.setter
    def _newer(self, knot: Knot | None) -> None:
        self.newer = knot

    @property
    def outdated(self) -> bool:
        return self.newer is not None

    @property
    def withheld(self) -> str | None:
        return self.reason if isinstance(self.newer, int) else super().withheld


class TurnPages:
    """`turns` is the index's list of them."""

    def __init__(self, pages: Pages, codec: Codec, count: int) -> None:
        self.pages, self.codec = pages, codec
        self.turns = PagedList(count, 1, self._load, self.guess)
        self._unpacked: dict[int, _TurnPage] = {}

    # Reading

    def expect(self, numbers: Iterable[int]) -> None:
        pages = self._unread({number // _TURNS_IN_PAGE for number in numbers})
        self.pages.expect(f"turns.{page}" for page in pages)
        self._guess_pages(pages)

    def guess(self, numbers: Iterable[int]) -> None:
        if self.pages.reads_ahead:
            self._guess_pages(self._unread({number // _TURNS_IN_PAGE for number in numbers}))

    def _unread(self, pages: Iterable[int]) -> list[int]:
        return [page for page in pages if page not in self._unpacked and 0 <= page * _TURNS_IN_PAGE < self.turns.intact]

    def _guess_pages(self, pages: list[int]) -> None:
        def guess_links() -> None:
            self._guess_pages(self._unread({link for page in pages for link in self._page(page).links}))

        if pages:
            self.pages.guess((f"turns.{page}" for page in pages), guess_links)

    def _page(self, number: int) -> _TurnPage:
        if number not in self._unpacked:
            self._unpacked[number] = _TurnPage(self.pages.data(f"turns.{number}"))
        return self._unpacked[number]

    def _load(self, number: int) -> list[IndexedTurn]:
        page, codec = self._page(number // _TURNS_IN_PAGE), self.codec
        record, numbers, knots = own_json(page.fronts[number % _TURNS_IN_PAGE])
        turn = StoredTurn(codec.named_tuple(Record, record))
        turn.number, turn.origin, turn.undo_is_stored = number, (codec, page, number, turn.knots), True
        turn.day, turn.session, turn.place, turn.before, first = numbers
        knot: Knot
        for knot_number, (fields, prior, links) in enumerate(knots, first):
            draft = codec.named_tuple(Draft, fields)
            if links:
                knot = linked = _LinkedKnot(draft, turn, knot_number)
                linked.index, (linked.extends, linked.newer, linked.reason) = codec.index, links
            else:
                knot = Knot(draft, turn, knot_number)
            knot._prior = prior
            turn.knots.append(knot)
        return [turn]

    # Writing

    def _front_line(self, turn: IndexedTurn) -> str:
        items = self.codec.encoded_items
        knots = [[items(knot._draft), knot._prior, _stored_links(knot)] for knot in turn.knots]
        numbers = turn.day, turn.session, turn.place, turn.before, turn.knots[0]._number if turn.knots else 0
        return to_json([items(turn.record), numbers, knots])

    def _back_line(self, turn: IndexedTurn) -> str:
        """What the front line has is not repeated: a knot's draft or text is its place, and the record's text None."""
        reading, undo = turn.reading, turn.undo[:]
        if reading:
            places: dict[int, Any] = {id(knot._draft): place for place, knot in enumerate(turn.knots)}
            text: Any = None if reading.text == turn.record.text else reading.text
            reading = reading._replace(text=text, drafts=tuple(places.get(id(each), each) for each in reading.drafts))
        texts = {knot.text: place for place, knot in enumerate(turn.knots)}
        for at in range(0, len(undo), 3):
            undo[at] = undo[at].name
            if undo[at] == "texts":
                undo[at + 1] = texts.get(undo[at + 1], undo[at + 1])
        return to_json([self.codec.encoded(reading), self.codec.encoded_items(undo)])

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
        front = "\n".join([*fronts, to_json(sorted(links - {page}))])
        self.pages.put(f"turns.{page}", front.encode(), "\n".join(backs).encode())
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


def _stored_links(knot: Knot) -> list[Any] | None:
    links = knot._extends, knot._newer
    return [*(link and link._number for link in links), knot.withheld] if any(links) else None


def _linked_pages(turn: IndexedTurn) -> list[int]:
    links = [link for knot in turn.knots for link in (knot._newer, knot._extends) if link]
    return [link._turn.number // _TURNS_IN_PAGE for link in links]
