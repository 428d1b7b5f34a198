"""Lists and tables that are loaded from a database a page at a time.

They are not the database's own tables and indexes, because SQLite's leave stale copies of erased text in the file. A
page is one opaque value, which is wiped whole when it is replaced, and which any database can hold.
"""

from __future__ import annotations

import sys
import zlib
from array import array
from typing import Any, Callable, Iterable, Iterator, MutableMapping, Sequence, TypeVar

from qontext.base.text import checksum
from qontext.store.document import to_json
from qontext.store.encoding import Codec
from qontext.store.pages import Pages, own_json

_ItemType = TypeVar("_ItemType")
# How many items a page has, by the form in which a list is stored.
_PAGE_LENGTHS = {
    "numbers": 1024,  # in binary
    "column": 1024,  # likewise, but not compressed, as every query reads most of it
    "strings": 1024,
    "values": 128,  # any plain data
}
_KEYS_IN_PAGE = 32  # on average
_INLINE_NUMBERS = 64  # in a table, a list of numbers that grows past this gets pages of its own
_SMALL_TABLE, _SMALL_LIST = 256, 512  # pages; so many are guessed as soon as a table or a list is met


def page_numbers(start: int, stop: int, size: int) -> range:
    """The pages that hold a run of items, with so many to a page."""
    return range(start // size, (stop + size - 1) // size) if start < stop else range(0)


class PagedList(Sequence[_ItemType]):
    """A list whose items `load` gives a page at a time. `guess` is told of the run that a slice is about to need."""

    __slots__ = ("guess", "intact", "length", "load", "pages", "size", "stored")

    def __init__(
        self,
        length: int,
        size: int,
        load: Callable[[int], list[_ItemType]],
        guess: Callable[[range], None] | None = None,
    ) -> None:
        self.size, self.load, self.guess = size, load, guess
        self.length = self.stored = self.intact = length  # `intact` counts the first items that are as stored
        self.pages: dict[int, list[_ItemType]] = {}

    def changed_pages(self, size: int) -> tuple[range, range]:
        """With so many items to a page: the numbers of the pages to store anew, and of those to remove."""
        if self.intact == self.length == self.stored:
            return range(0), range(0)
        count = len(page_numbers(0, self.length, size))
        return range(self.intact // size, count), page_numbers(0, self.stored, size)[count:]

    def mark_as_saved(self) -> None:
        self.intact = self.stored = self.length

    def _page(self, number: int) -> list[_ItemType]:
        if number not in self.pages:
            self.pages[number] = self.load(number) if number * self.size < self.length else []
        return self.pages[number]

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, at: Any) -> Any:
        if type(at) is slice:
            return self._slice(*at.indices(self.length))
        if not 0 <= at < self.length:
            at = range(self.length)[at]
        size = self.size
        return (self.pages.get(at // size) or self._page(at // size))[at % size]

    def _slice(self, start: int, stop: int, step: int) -> list[_ItemType]:
        if self.guess:
            self.guess(range(start, stop, step))
        if step != 1:
            return [self[at] for at in range(start, stop, step)]
        items: list[_ItemType] = []
        for number in page_numbers(start, stop, self.size):
            first = number * self.size
            items += self._page(number)[max(start - first, 0) : stop - first]
        return items

    def __iter__(self) -> Iterator[_ItemType]:
        yield from self[:]

    def __setitem__(self, span: slice, items: list[_ItemType]) -> None:
        start, stop, _ = span.indices(self.length)
        if stop - start == len(items):
            self.intact = min(self.intact, start)
            for at, item in enumerate(items, start):
                self._page(at // self.size)[at % self.size] = item
            return
        rest = self[stop:]
        while self.length > start:
            self.pop()
        for item in items + rest:
            self.append(item)

    def append(self, item: _ItemType) -> None:
        self._page(self.length // self.size).append(item)
        self.length += 1

    def pop(self) -> _ItemType:
        item = self._page((self.length - 1) // self.size).pop()
        self.length -= 1
        self.intact = min(self.intact, self.length)
        return item


class StoredList(PagedList[Any]):
    """A list that has pages of its own. Its `form` is one of those in `_PAGE_LENGTHS`."""

    __slots__ = ("cache", "codec", "form", "name")

    def __init__(self, name: str, length: int, form: str, cache: Pages, codec: Codec) -> None:
        super().__init__(length, _PAGE_LENGTHS[form], self._load)
        self.name, self.form, self.cache, self.codec = name, form, cache, codec
        cache.guess(f"{name}.{number}" for number in page_numbers(0, length, self.size)[-_SMALL_LIST:])

    def _load(self, number: int) -> Any:
        name = f"{self.name}.{number}"
        if self.form == "strings":
            return self.cache.read_json(name)
        if self.form == "values":
            return self.codec.decoded_items(self.cache.read_json(name))
        return _little_endian(array("I", self.cache.read(name)))

    def _put(self, number: int) -> None:
        name, items = f"{self.name}.{number}", self._page(number)
        if self.form == "strings":  # they repeat, so the quickest level is enough
            self.cache.put(name, to_json(items).encode(), level=1)
        elif self.form == "values":
            self.cache.put_json(name, self.codec.encoded_items(items))
        else:
            self.cache.put(name, _little_endian(array("I", items)).tobytes(), level=0 if self.form == "column" else 1)

    def save(self) -> None:
        changed, removed = self.changed_pages(self.size)
        for number in changed:
            self._put(number)
        for number in removed:
            self.cache.remove(f"{self.name}.{number}")
        self.mark_as_saved()


class _ListInTable(StoredList):
    """Its table has its last item too, which is often all that is asked for."""

    __slots__ = ("last",)
    last: Any

    def __getitem__(self, at: Any) -> Any:
        if not self.pages and at in (-1, self.length - 1):  # with no page loaded, nothing has changed
            return self.last
        return super().__getitem__(at)


def _little_endian(numbers: array[int]) -> array[int]:
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


class PagedTable(MutableMapping[Any, Any]):
    """A dictionary whose keys are spread over pages by linear hashing, so that it grows by a page at a time.

    Every page exists, even if it is empty, so a lost one is never taken for absent keys. No value is None. A key's
    *serial* keeps the order in which it was added.
    """

    def __init__(self, name: str, pages: Pages, codec: Codec, state: Sequence[int]) -> None:
        self.name, self.pages, self.codec = name, pages, codec
        self.length, self.count, self.serial = state or (0, 1, 0)  # of its keys; of its pages; the next key's serial
        # By page, each key's serial and its value as JSON, which is parsed only if that key is asked for.
        self.buckets: dict[int, dict[Any, tuple[int, str]]] = {} if state else {0: {}}
        self.known: dict[Any, Any] = {}  # the values that have been decoded or set
        self.changed: set[Any] = set()
        self.is_new = not state
        if state and self.count <= _SMALL_TABLE:
            self._guess_all()

    @staticmethod
    def _address(code: int, count: int) -> int:
        span = 1 << (count - 1).bit_length()
        return code % span if code % span < count else code % (span // 2)

    def _number(self, key: object) -> int:
        return self._address(zlib.crc32(ascii(key).encode()), self.count) if self.count > 1 else 0

    def _bucket(self, number: int) -> dict[Any, tuple[int, str]]:
        if number not in self.buckets:
            keys, serials, values = self.pages.read_json(f"{self.name}.{number}")
            self.buckets[number] = dict(zip(keys, zip(serials, values)))
        return self.buckets[number]

    def guess(self, keys: Iterable[Any]) -> None:
        """Guess the pages of these keys, and then those that their values lead to."""

        def follow() -> None:
            for key, number in wanted.items():
                if entry := self._bucket(number).get(key):
                    self._guess_value(key, entry[1])

        if self.pages.reads_ahead and not self.is_new:
            wanted = {key: self._number(key) for key in keys if key not in self.known}
            self.pages.guess((f"{self.name}.{number}" for number in wanted.values()), follow)

    def _guess_value(self, key: Any, stored: str) -> None:
        if key not in self.known:
            self.codec.guess(own_json(stored))

    def _guess_all(self) -> None:
        self.pages.guess(f"{self.name}.{number}" for number in range(self.count))

    def _decoded(self, value: Any) -> Any:
        return self.codec.decoded(value)

    def _encoded(self, key: Any, serial: int) -> Any:
        return self.codec.encoded(self.known[key])

    def get(self, key: Any, default: Any = None) -> Any:
        value = self.known.get(key)
        if value is None:
            entry = self._bucket(self._number(key)).get(key)
            if entry is None:
                return default
            value = self.known[key] = self._decoded(own_json(entry[1]))
        return value

    def __contains__(self, key: object) -> bool:
        return key in self.known or (self.length > 0 and key in self._bucket(self._number(key)))

    def __getitem__(self, key: Any) -> Any:
        value = self.get(key)
        if value is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: Any, value: Any) -> None:
        if key not in self:
            self._bucket(self._number(key))[key] = self.serial, ""
            self.length, self.serial = self.length + 1, self.serial + 1
        self.known[key] = value
        self.changed.add(key)

    def __delitem__(self, key: Any) -> None:
        del self._bucket(self._number(key))[key]
        self.known.pop(key, None)
        self.changed.add(key)
        self.length -= 1

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Any]:
        self._guess_all()
        entries = [(entry[0], key) for number in range(self.count) for key, entry in self._bucket(number).items()]
        return (key for _, key in sorted(entries))

    def save(self) -> tuple[int, int, int]:
        """Store the pages that have changed, and return the state to start from next time."""
        changed = {0} if self.is_new else set()
        for key in self.changed:
            number = self._number(key)
            changed.add(number)
            if key in self.known:
                serial = self.buckets[number][key][0]
                self.buckets[number][key] = serial, to_json(self._encoded(key, serial))
        for number in changed | self._grow():
            bucket = self.buckets[number]
            serials, values = zip(*bucket.values()) if bucket else ((), ())
            self.pages.put_json(f"{self.name}.{number}", [list(bucket), serials, values])
        self.changed, self.is_new = set(), False
        return self.length, self.count, self.serial

    def _grow(self) -> set[int]:
        """Add the pages that the keys call for, each by splitting an old one. Return the numbers of both kinds."""
        added = range(self.count, self.length // _KEYS_IN_PAGE + 1)
        split = {self._address(number, self.count) for number in added}
        self.pages.guess(f"{self.name}.{number}" for number in split if number not in self.buckets)
        entries = [entry for number in split for entry in self._bucket(number).items()]
        self.buckets.update((number, {}) for number in (*split, *added))
        self.count += len(added)
        for key, entry in entries:
            self.buckets[self._number(key)][key] = entry
        return split.union(added)


class ListTable(PagedTable):
    """A table of lists that grow in place. A long one moves to pages of its own, so that adding to it stays cheap."""

    def __init__(self, name: str, pages: Pages, codec: Codec, state: Sequence[int]) -> None:
        super().__init__(name, pages, codec, state)
        self._touched: dict[str, StoredList] = {}  # by name; one may have been emptied and left the table since

    def _guess_value(self, key: Any, stored: str) -> None:
        self.get(key)  # a stored list guesses its own pages

    def setdefault(self, key: Any, default: Any = None) -> Any:
        """The way to a list that is about to be changed in place."""
        self[key] = items = self.get(key, default)
        if isinstance(items, StoredList):
            self._touched[items.name] = items
        return items

    def _decoded(self, value: Any) -> Any:
        """The items themselves, or else the name, length, form and last item of a stored list."""
        if value and isinstance(value[0], str):
            name, length, form, last = value
            items = _ListInTable(name, length, form, self.pages, self.codec)
            items.last = self.codec.decoded(last)
            return items
        return value

    def _encoded(self, key: Any, serial: int) -> Any:
        items = self.known[key]
        if not isinstance(items, StoredList):
            numbers = all(type(item) is int for item in items)
            if numbers and len(items) <= _INLINE_NUMBERS:
                return items
            moved = StoredList(f"{self.name}-{serial}", 0, "numbers" if numbers else "values", self.pages, self.codec)
            moved[:] = items
            items = self.known[key] = self._touched[moved.name] = moved
        return items.name, len(items), items.form, self.codec.encoded(items[-1])

    def save(self) -> tuple[int, int, int]:
        state = super().save()
        for items in self._touched.values():
            items.save()
        self._touched = {}
        return state


class TextTable(MutableMapping[str, Any]):
    """Knots by their text. Only a checksum of the text is stored, as the knot has it too."""

    def __init__(self, table: PagedTable) -> None:
        self.table, self.name = table, table.name

    def guess(self, texts: Iterable[str]) -> None:
        self.table.guess(map(checksum, texts))

    def get(self, text: str, default: Any = None) -> Any:
        knot = self.table.get(checksum(text)) if text else None
        return knot if knot is not None and knot.text == text else default

    def __getitem__(self, text: str) -> Any:
        knot = self.get(text)
        if knot is None:
            raise KeyError(text)
        return knot

    def __setitem__(self, text: str, knot: Any) -> None:
        self.table[checksum(text)] = knot

    def __delitem__(self, text: str) -> None:
        del self.table[checksum(text)]

    def __len__(self) -> int:
        return len(self.table)

    def __iter__(self) -> Iterator[str]:
        return (knot.text for knot in self.table.values())

    def save(self) -> tuple[int, int, int]:
        return self.table.save()
