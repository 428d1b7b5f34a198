"""Lists and tables that are loaded from a database a page at a time.

They are not SQLite's own tables and indexes, because those leave stale copies of erased text in the file. A *page* is
one opaque value, which is wiped whole when it is replaced.
"""

from __future__ import annotations

import json
import zlib
from contextlib import suppress
from typing import Any, Callable, Iterator, MutableMapping, Sequence, TypeVar

from qontext.store.document import to_json
from qontext.store.interface import ROOT_PAGE, Snapshot, Store, WriteConflict

_ItemType = TypeVar("_ItemType")
SCALARS = frozenset((str, int, float, bool, type(None)))
COMPRESSION = 1  # zlib's level; its checksum is what shows damage
_BUCKET_KEYS = 8  # the mean number of a table's keys in a page


class DamagedCache(WriteConflict):
    """A page is lost or damaged, so the call must begin again from the records."""


class Pages:
    """A namespace's cache, as named pages of JSON or bytes."""

    def __init__(self, database: Store, found: Snapshot) -> None:
        self.database, self.stamp, self._root = database, found.stamp, found.root
        self.unsaved: dict[str, bytes | None] = {}
        self.lists: dict[str, PagedList[Any]] = {}  # those in tables that may have changed

    def read_bytes(self, name: str) -> bytes:
        data = self.unsaved.get(name) or (
            self._root if name == ROOT_PAGE else self.database.pages(self.stamp, [name]).get(name)
        )
        with suppress(zlib.error):
            head, _, body = zlib.decompress(data if isinstance(data, bytes) else b"").partition(b"\n")
            if head == name.encode():
                return body
        raise DamagedCache

    def read(self, name: str) -> Any:
        return json.loads(self.read_bytes(name))

    def put_bytes(self, name: str, body: bytes, level: int = 0) -> None:
        self.unsaved[name] = zlib.compress(b"%b\n%b" % (name.encode(), body), level)

    def put(self, name: str, value: object) -> None:
        self.put_bytes(name, to_json(value).encode(), COMPRESSION)

    def changed(self, name: str, items: PagedList[Any], size: int) -> Iterator[tuple[str, int, int]]:
        """The name, start and stop of each page to store anew for a list. Those past its end are removed."""
        end = max(items.length, items.stored)
        for start in range(items.intact - items.intact % size, end, size) if items.intact < end else ():
            if start < items.length:
                yield f"{name}.{start // size}", start, min(start + size, items.length)
            else:
                self.unsaved[f"{name}.{start // size}"] = None


class PagedList(Sequence[_ItemType]):
    """A list whose items are loaded a page at a time, when they are first needed."""

    __slots__ = ("intact", "length", "load", "name", "pages", "size", "stored")

    def __init__(self, name: str, length: int, size: int, load: Callable[[int], list[_ItemType]]) -> None:
        self.name, self.size, self.load = name, size, load
        self.length = self.stored = self.intact = length  # `intact` counts the first items that are as stored
        self.pages: dict[int, list[_ItemType]] = {}

    def _page(self, number: int) -> list[_ItemType]:
        if number not in self.pages:
            self.pages[number] = self.load(number) if number * self.size < self.length else []
        return self.pages[number]

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, at: Any) -> Any:
        size = self.size
        if type(at) is slice:
            start, stop, step = at.indices(self.length)
            if step != 1:
                return [self[i] for i in range(start, stop, step)]
            items: list[_ItemType] = []
            for number in range(start // size, (stop + size - 1) // size) if start < stop else ():
                items += self._page(number)[max(start - number * size, 0) : stop - number * size]
            return items
        if not 0 <= at < self.length:
            at = range(self.length)[at]
        return (self.pages.get(at // size) or self._page(at // size))[at % size]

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


class PagedTable(MutableMapping[Any, Any]):
    """A dictionary whose keys are spread over pages by linear hashing, so that it grows by a page at a time.

    Every page exists, even if it is empty, so a lost one is never taken for absent keys. No value is None.
    """

    def __init__(self, name: str, pages: Pages, decoded: Callable[[Any], Any], state: Sequence[int]) -> None:
        self.name, self.pages, self.decoded = name, pages, decoded
        self.length, self.count, self.serial = state or (0, 1, 0)  # of its keys; of its pages; of the next key
        self.buckets: dict[int, dict[Any, list[Any]]] = {} if state else {0: {}}  # key -> [serial, encoded value]
        self.known: dict[Any, Any] = {}  # the values that have been decoded or set
        self.changed: set[Any] = set()
        self.is_new = not state

    @staticmethod
    def _address(code: int, count: int) -> int:
        span = 1 << (count - 1).bit_length()
        return code % span if code % span < count else code % (span // 2)

    def _number(self, key: object) -> int:
        return self._address(zlib.crc32(ascii(key).encode()), self.count) if self.count > 1 else 0

    def _bucket(self, number: int) -> dict[Any, list[Any]]:
        if number not in self.buckets:
            self.buckets[number] = dict(zip(*self.pages.read(f"{self.name}.{number}")))
        return self.buckets[number]

    def get(self, key: Any, default: Any = None) -> Any:
        value = self.known.get(key)
        if value is None:
            entry = self._bucket(self._number(key)).get(key)
            if entry is None:
                return default
            value = self.known[key] = self.decoded(entry[1])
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
            self._bucket(self._number(key))[key] = [self.serial, None]
            self.length, self.serial = self.length + 1, self.serial + 1
        self.known[key] = value
        self.changed.add(key)

    def __delitem__(self, key: Any) -> None:
        del self._bucket(self._number(key))[key]
        self.known.pop(key, None)
        self.changed.add(key)
        self.length -= 1

    def setdefault(self, key: Any, default: Any = None) -> Any:
        """The way to a list that is about to be changed in place."""
        self[key] = value = self.get(key, default)
        if type(value) is PagedList:
            self.pages.lists[value.name] = value
        return value

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Any]:
        entries = [(entry[0], key) for number in range(self.count) for key, entry in self._bucket(number).items()]
        return (key for _, key in sorted(entries))

    def save(self, encoded: Callable[[PagedTable, Any], Any]) -> tuple[int, int, int]:
        """Store the pages that have changed, and return the state to start from next time."""
        changed = {0} if self.is_new else set()
        for key in self.changed:
            number = self._number(key)
            changed.add(number)
            if key in self.known:
                self.buckets[number][key][1] = encoded(self, key)
        added = range(self.count, self.length // _BUCKET_KEYS + 1)
        split = {self._address(number, self.count) for number in added}
        entries = [entry for number in split for entry in self._bucket(number).items()]
        self.buckets.update((number, {}) for number in (*split, *added))
        self.count += len(added)
        for key, entry in entries:
            self.buckets[self._number(key)][key] = entry
        for number in changed.union(split, added):
            self.pages.put(f"{self.name}.{number}", [list(self.buckets[number]), list(self.buckets[number].values())])
        self.changed, self.is_new = set(), False
        return self.length, self.count, self.serial
