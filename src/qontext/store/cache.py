"""The index as a database keeps it. It is only a cache: if it is lost or stale, the records give it again."""

from __future__ import annotations

import json
import zlib
from contextlib import suppress
from typing import Any, Iterable, cast

from qontext.base.journal import RevisionMarks
from qontext.base.records import Claim, Draft, IndexedTurn, Knot, Note, Reading, Record, ThreadEntry
from qontext.base.version import __version__
from qontext.language.meaning import DIMENSIONS
from qontext.recall.index import Index
from qontext.store.document import to_json
from qontext.store.pages import SCALARS, DamagedCache, PagedList, PagedTable, Pages


def _engine_version() -> str:
    """What tells the built file from any other version of it, whose cached knots may differ from ours."""
    with suppress(AttributeError, KeyError, OSError):  # a frozen program has no file
        return f"{__version__} {zlib.crc32(globals()['__loader__'].get_data(__file__)):08x}"
    return __version__


_ENGINE = _engine_version()  # now, as an upgrade may replace the file while this process runs
_LIST_PAGE = 256  # items
_INLINE_NUMBERS = 48  # a list of numbers that grows past this gets pages of its own
_DIRECTION_PAGE = 64  # knots
_CONTAINERS: dict[str, Any] = {"tuple": tuple, "list": list, "frozenset": frozenset}
_NAMED_TUPLES: dict[str, Any] = {kind.__name__: kind for kind in (Record, Claim, Draft, Note, Reading, ThreadEntry)}


class _CachedMarks(RevisionMarks):
    """Marks that note which turns' pages they change."""

    def __init__(self) -> None:
        self.turns: set[int] = set()

    def __setitem__(self, knot: Knot, newer: Knot | None) -> None:
        self.turns.add(knot._turn.number)
        knot._newer = newer


class CachedIndex(Index):
    """An index that is read from a database as its parts are needed, and whose changes are written back.

    A page that is lost or damaged, or that another process has replaced, raises `WriteConflict`.
    """

    def __init__(self, pages: Pages, root: dict[str, Any] | None = None) -> None:
        self.pages, self.is_new = pages, root is None
        self._root = root or {"turns": 0, "knots": 0, "sessions": 0, "lists": 0, "tables": {}}
        self._tables: dict[str, Any] = {}
        self._unlinked: list[tuple[Knot, int | None, int | None]] = []
        super().__init__()
        self.marks = _CachedMarks()
        self._paged: dict[str, Any] = {
            "turns": PagedList("turn", self._root["turns"], 1, self._load_turn),
            "knots": PagedList("knot", self._root["knots"], 1, self._load_knot),
            "turn_of": self._list("turn_of", self._root["knots"]),
            "speaker_of": self._list("speaker_of", self._root["turns"]),
            "session_starts": self._list("sessions", self._root["sessions"]),
        }
        vars(self).update(self._paged)

    @classmethod
    def stored(cls, pages: Pages) -> CachedIndex | None:
        """The index that a database holds, if this engine made it from the records that are there now."""
        with suppress(DamagedCache):
            root = pages.read("root")
            if root["engine"] == _ENGINE and root["revision"] == pages.stamp[1]:
                return cls(pages, root)
        return None

    def table(self, name: str) -> dict[Any, Any]:
        self._tables[name] = PagedTable(name, self.pages, self._decoded, self._root["tables"].get(name, ()))
        return cast("dict[Any, Any]", self._tables[name])

    def copy_of_turns(self) -> list[IndexedTurn]:
        return cast("list[IndexedTurn]", PagedList("", len(self.turns), 1, lambda number: [self.turns[number]]))

    def _list(self, name: str, length: int) -> PagedList[Any]:
        return PagedList(name, length, _LIST_PAGE, lambda number: self._items(self.pages.read(f"{name}.{number}")))

    def directions(self, start: int, stop: int) -> bytes:
        stored = max(min(stop, self._paged["knots"].intact), start)
        firsts = range(start - start % _DIRECTION_PAGE, stored, _DIRECTION_PAGE) if start < stored else range(0)
        rows = b"".join([self.pages.read_bytes(f"directions.{first // _DIRECTION_PAGE}") for first in firsts])
        skipped = start % _DIRECTION_PAGE * DIMENSIONS
        return rows[skipped : skipped + (stored - start) * DIMENSIONS] + super().directions(stored, stop)

    def rewind(self, count: int) -> None:
        tables = {**self._tables, "": self.marks}
        for turn in self.turns[count:]:
            if isinstance(turn.undo, str):  # it is decoded only now, while all the knots that it names are there
                turn.undo = self._items(json.loads(turn.undo))
                turn.undo[::3] = map(tables.__getitem__, turn.undo[::3])
        super().rewind(count)

    # As plain data: a tuple of scalars is an array, and any other kind an object whose one key names it ---------------

    def _encoded(self, value: Any) -> Any:
        kind = type(value)
        if kind in SCALARS:
            return value
        if kind is Knot or kind is IndexedTurn:
            return {"knot": value._number} if kind is Knot else {"turn": value.number}
        if kind is PagedList:
            return {"paged": [value.name, len(value)]}
        if kind is tuple and SCALARS.issuperset(map(type, value)):
            return value
        if kind is not _CONTAINERS.get(kind.__name__) and kind is not _NAMED_TUPLES.get(kind.__name__):
            raise TypeError(f"the index holds a {kind.__name__}, which is not plain data")
        return {kind.__name__: self._encoded_items(value)}

    def _encoded_items(self, items: Iterable[Any]) -> list[Any]:
        return [item if type(item) in SCALARS else self._encoded(item) for item in items]

    def _items(self, items: list[Any]) -> list[Any]:
        return [x if (kind := type(x)) in SCALARS else tuple(x) if kind is list else self._decoded(x) for x in items]

    def _decoded(self, value: Any) -> Any:
        if type(value) is not dict:
            return tuple(value) if type(value) in (list, tuple) else value
        [(name, content)] = value.items()
        if name in _NAMED_TUPLES:
            return tuple.__new__(_NAMED_TUPLES[name], self._items(content))
        if name in _CONTAINERS:
            return _CONTAINERS[name](self._items(content))
        if name == "paged":
            return self._list(*content)
        return self.knots[content] if name == "knot" else self.turns[content]

    def _load_knot(self, number: int) -> list[Knot]:
        knots = self.turns[self.turn_of[number]].knots
        return [knots[number - knots[0]._number]]

    def _load_turn(self, number: int) -> list[IndexedTurn]:
        record, reading, numbers, knots, undo = self.pages.read(f"turn.{number}")
        turn, nested = IndexedTurn(self._decoded(record)), bool(self._unlinked)
        turn.number, turn.reading, turn.undo = number, self._decoded(reading), undo
        turn.day, turn.session, turn.place, turn.before, first = numbers
        for draft, prior, secret, newer, extends in knots:
            draft = turn.reading.drafts[draft] if turn.reading and type(draft) is int else self._decoded(draft)
            knot = Knot(draft, turn, first + len(turn.knots))
            knot._prior, knot._secret = prior, secret
            turn.knots.append(knot)
            if newer is not None or extends is not None:
                self._unlinked.append((knot, newer, extends))
        self._paged["turns"].pages[number] = [turn]
        if not nested:  # one loop follows all the links, as a chain of revisions can be too long for recursion
            for knot, *links in self._unlinked:
                knot._newer, knot._extends = (None if link is None else self.knots[link] for link in links)
            self._unlinked.clear()
        return [turn]

    def _put_turn(self, turn: IndexedTurn) -> None:
        places = {id(draft): place for place, draft in enumerate(turn.reading.drafts if turn.reading else ())}
        knots = [
            [
                places[id(knot._draft)] if id(knot._draft) in places else self._encoded(knot._draft),
                knot._prior,
                knot._secret,
                *(link and link._number for link in (knot._newer, knot._extends)),
            ]
            for knot in turn.knots
        ]
        undo: Any = turn.undo
        if not isinstance(undo, str):
            undo = undo[:]
            undo[::3] = ["" if table is self.marks else table.name for table in undo[::3]]
            undo = to_json(self._encoded_items(undo))
        numbers = turn.day, turn.session, turn.place, turn.before, turn.knots[0]._number if turn.knots else 0
        self.pages.put(f"turn.{turn.number}", [*self._encoded_items((turn.record, turn.reading)), numbers, knots, undo])

    def _encoded_entry(self, table: PagedTable, key: object) -> Any:
        value = table.known[key]
        grows = table.name in ("postings", "days", "threads")
        if grows and type(value) is list and (len(value) > _INLINE_NUMBERS or type(value[0]) is not int):
            self._root["lists"] += 1
            items = table.known[key] = self._list(f"list{self._root['lists']}", 0)
            self.pages.lists[items.name], items[:] = items, value
        return self._encoded(table.known[key])

    def save(self, revision: int) -> None:
        """Put all that has changed among the unsaved pages."""
        pages, turns, knots = self.pages, self._paged["turns"], self._paged["knots"]
        marked = [number for number in self.marks.turns if number < turns.intact]
        for number in marked + [start for _, start, _ in pages.changed("turn", turns, 1)]:
            self._put_turn(turns[number])
        for name, start, stop in pages.changed("directions", knots, _DIRECTION_PAGE):
            pages.put_bytes(name, self.directions(start, stop))
        states = {name: table.save(self._encoded_entry) for name, table in self._tables.items()}
        lists = [*(self._paged[name] for name in ("turn_of", "speaker_of", "session_starts")), *pages.lists.values()]
        for items in lists:
            for name, start, stop in pages.changed(items.name, items, items.size):
                pages.put(name, self._encoded_items(items[start:stop]))
        for items in (turns, knots, *lists):
            items.intact = items.stored = items.length
        pages.lists, self.marks.turns = {}, set()
        counts = {"turns": len(turns), "knots": len(knots), "sessions": len(self.session_starts)}
        pages.put("root", {**self._root, **counts, "tables": states, "engine": _ENGINE, "revision": revision})
