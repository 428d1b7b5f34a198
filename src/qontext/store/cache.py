"""The index as a database keeps it. It is only a cache: if it is lost or stale, the records give it again."""

from __future__ import annotations

import zlib
from contextlib import suppress
from typing import Any, Iterable, cast

from qontext.base.journal import RevisionMarks
from qontext.base.records import Draft, IndexedTurn, Knot
from qontext.base.version import __version__
from qontext.language.meaning import first_compared
from qontext.recall.index import Index
from qontext.store.directions import DIRECTIONS_IN_PAGE, PackedMeanings, packed_directions, stored_directions
from qontext.store.encoding import Codec
from qontext.store.interface import ROOT_PAGE
from qontext.store.paged import ListTable, PagedList, PagedTable, StoredList, TextTable, page_numbers
from qontext.store.pages import DamagedCache, Pages
from qontext.store.turn_pages import StoredTurn, TurnPages


def _engine_version() -> str:
    """What tells the built file from any other version of it, whose cached knots may differ from ours."""
    with suppress(AttributeError, KeyError, OSError):  # a frozen program has no file
        return f"{__version__} {zlib.crc32(globals()['__loader__'].get_data(__file__)):08x}"
    return __version__


_ENGINE = _engine_version()  # now, as an upgrade may replace the file while this process runs
_LATEST_TURNS = 16  # which nearly every call reads
_TABLES_OF_LISTS = ("postings", "days", "threads")
_INDEX_LISTS = {  # each with its form
    "turn_of": "column",
    "speaker_of": "strings",
    "session_starts": "numbers",
    "session_of": "column",  # these two are by turn, and only for `outline`
    "knot_counts": "column",
}


class _CachedMarks(RevisionMarks):
    """Marks that note which turns they change."""

    name = "marks"

    def __init__(self, memos: dict[str, Any]) -> None:
        super().__init__(memos)
        self.turns: set[int] = set()

    def __setitem__(self, knot: Knot, newer: Knot | None) -> None:
        self.turns.add(knot._turn.number)
        super().__setitem__(knot, newer)


class CachedIndex(Index):
    """An index that is read from a database as its parts are needed, and whose changes are written back.

    The *root* page has its memos, and the sizes of its lists and tables. A page that is lost or damaged, or that
    another process has replaced, raises `WriteConflict`.
    """

    def __init__(self, pages: Pages, root: dict[str, Any] | None = None) -> None:
        self.pages, self.is_new, self._codec = pages, root is None, Codec(self)
        self._root = root or {"bytes": 0, "turns": 0, "knots": 0, "lists": {}, "tables": {}, "memos": {}}
        self._tables: dict[str, Any] = {}
        pages.size = self._root["bytes"]
        super().__init__()
        self.memos.update((name, self._codec.decoded(memo)) for name, memo in self._root["memos"].items())
        self.marks, self.meanings = _CachedMarks(self.memos), PackedMeanings()
        self._turn_pages = TurnPages(pages, self._codec, self._root["turns"])
        self._knots = PagedList(self._root["knots"], 1, self._load_knot, self.guess_knots)
        self._lists = {
            name: StoredList(name, self._root["lists"].get(name, 0), form, pages, self._codec)
            for name, form in _INDEX_LISTS.items()
        }
        vars(self).update(self._lists, turns=self._turn_pages.turns, knots=self._knots)
        self.guess_turns(range(len(self.turns) - _LATEST_TURNS, len(self.turns)))
        pages.guess(self._direction_pages(len(self.knots) - 1))

    @classmethod
    def stored(cls, pages: Pages) -> CachedIndex | None:
        """The index that a database holds, if this engine made it from the records that are there now."""
        with suppress(DamagedCache):
            root = pages.read_json(ROOT_PAGE)
            if root["engine"] == _ENGINE and root["revision"] == pages.stamp.revision:
                return cls(pages, root)
        return None

    def table(self, name: str) -> dict[Any, Any]:
        kind = ListTable if name in _TABLES_OF_LISTS else PagedTable
        table = kind(name, self.pages, self._codec, self._root["tables"].get(name, ()))
        self._tables[name] = TextTable(table) if name == "texts" else table
        return cast("dict[Any, Any]", self._tables[name])

    def copy_of_turns(self) -> list[IndexedTurn]:
        copy = PagedList(len(self.turns), 1, lambda number: [self.turns[number]], self.guess_turns)
        return cast("list[IndexedTurn]", copy)

    def _load_knot(self, number: int) -> list[Knot]:
        knots = self.turns[self.turn_of[number]].knots
        return [knots[number - knots[0]._number]]

    def outline(self, number: int) -> tuple[int, str, int]:
        if number >= self._turn_pages.turns.intact:
            return super().outline(number)
        return self._lists["session_of"][number], self.speaker_of[number], self._lists["knot_counts"][number]

    def directions(self, start: int, stop: int) -> bytes:
        stored = max(min(stop, self._knots.intact), start)
        return stored_directions(self.pages, start, stored) + packed_directions(super().directions(stored, stop))

    def nearness(self, query: bytes) -> bytearray:
        self.pages.expect(self._direction_pages(first_compared(len(self.knots))))
        return super().nearness(query)

    def rewind(self, count: int) -> None:
        tables = {**self._tables, self.marks.name: self.marks}
        for turn in self.turns[count:]:
            if isinstance(turn, StoredTurn):
                turn.load_undo(tables)
        super().rewind(count)

    # Reading ahead

    def expect_turns(self, numbers: Iterable[int]) -> None:
        self._turn_pages.expect(numbers)

    def guess_turns(self, numbers: Iterable[int]) -> None:
        self._turn_pages.guess(numbers)

    def guess_keys(self, table: Any, keys: Iterable[Any]) -> None:
        table.guess(keys)

    def guess_knots(self, numbers: Iterable[int]) -> None:
        self.guess_turns(self.turn_of[number] for number in numbers if number < self._knots.intact)

    def new_knot(self, draft: Draft, turn: IndexedTurn) -> Knot | None:
        if self.pages.reads_ahead and turn.reading and not turn.knots:
            self.guess_keys(self.texts, (each.text for each in turn.reading.drafts))
            self.guess_keys(self.postings, (term for each in turn.reading.drafts for term in each.terms))
        return super().new_knot(draft, turn)

    def append(self, knot: Knot) -> Knot:
        if self.pages.reads_ahead:
            self.guess_keys(self.postings, self._keys(knot))
        return super().append(knot)

    def _direction_pages(self, start: int) -> Iterable[str]:
        return (f"directions.{page}" for page in page_numbers(max(start, 0), self._knots.intact, DIRECTIONS_IN_PAGE))

    # Writing

    def save(self, revision: int) -> None:
        """Put all that has changed among the unsaved pages."""
        self.pages.expect_nothing()
        intact = self._turn_pages.turns.intact
        self._lists["session_of"][intact:] = [turn.session for turn in self.turns[intact:]]
        self._lists["knot_counts"][intact:] = [len(turn.knots) for turn in self.turns[intact:]]
        self._turn_pages.save(self.marks.turns)
        self.marks.turns = set()
        self._save_directions()
        for items in self._lists.values():
            items.save()
        root = {
            "engine": _ENGINE,
            "revision": revision,
            "turns": len(self.turns),
            "knots": len(self.knots),
            "lists": {name: len(items) for name, items in self._lists.items()},
            "memos": {name: self._codec.encoded(memo) for name, memo in self.memos.items()},
            "tables": {name: table.save() for name, table in self._tables.items()},
        }
        self.pages.put_json(ROOT_PAGE, {**root, "bytes": self.pages.size})

    def _save_directions(self) -> None:
        changed, removed = self._knots.changed_pages(DIRECTIONS_IN_PAGE)
        for page in changed:
            start = page * DIRECTIONS_IN_PAGE
            rows = self.directions(start, min(start + DIRECTIONS_IN_PAGE, len(self.knots)))
            self.pages.put(f"directions.{page}", rows, level=0)
        for page in removed:
            self.pages.remove(f"directions.{page}")
        self._knots.mark_as_saved()
