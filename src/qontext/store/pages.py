"""A namespace's cache, as named *pages* of bytes, each of which is read when it is first needed.

Each read has a cost of its own, which from a server is a round trip. So a page can be *expected*: it then comes along
with the next one that is needed. One that only may be needed is *guessed*, which is the same for a server and nothing
for a local file. Neither changes any result.

A stored page is a zlib stream, then the length of its *front*, which can be unpacked without the rest, and then a
checksum of its name and of all that.
"""

from __future__ import annotations

import json
import zlib
from typing import Any, Callable, Iterable

from qontext.store.document import to_json
from qontext.store.interface import ROOT_PAGE, Snapshot, Store, WriteConflict

COMPRESSION = 6  # the highest of zlib's levels that is used
_JSON_READER = json.JSONDecoder()
# A cache is read whole if it is small, or once the round trips for its parts have cost about as much as that would.
_SMALL_CACHE, _BYTES_OF_A_TRIP = 1_500_000, 30_000


class DamagedCache(WriteConflict):
    """A page is lost or damaged, so the call must begin again from the records."""


def _page_checksum(name: str, content: bytes) -> bytes:
    return zlib.crc32(content, zlib.crc32(name.encode())).to_bytes(4, "big")


def own_json(text: str) -> Any:
    """For JSON that we wrote ourselves. On a short text the checks of `json.loads` take as long as the parsing."""
    return _JSON_READER.raw_decode(text)[0]


def page_front(data: bytes) -> bytes:
    return zlib.decompressobj().decompress(data, int.from_bytes(data[-8:-4], "big"))


def page_rest(data: bytes) -> bytes:
    return zlib.decompress(data)[int.from_bytes(data[-8:-4], "big") :]


class Pages:
    def __init__(self, store: Store, found: Snapshot) -> None:
        self.store, self.stamp = store, found.stamp
        self.unsaved: dict[str, bytes | None] = {}  # None for a page to remove
        self.size = 0  # of all the pages, about, in bytes
        self._held: dict[str, object] = {ROOT_PAGE: found.root}  # all that was read or put
        self._expected: set[str] = set()
        self._follow_ups: list[tuple[list[str], Callable[[], None]]] = []
        self._trips, self._has_all = 0, False

    @property
    def reads_ahead(self) -> bool:
        return self.store.is_remote and not self._has_all

    # Reading

    def expect(self, names: Iterable[str]) -> None:
        self._expected.update(names)

    def guess(self, names: Iterable[str], then: Callable[[], None] | None = None) -> None:
        """`then` may read these pages, to guess those that they lead to. It is called once they are here, if ever."""
        if self.reads_ahead:
            missing = [name for name in names if name not in self._held]
            self.expect(missing)
            if then:
                self._follow_ups.append((missing, then))

    def expect_nothing(self) -> None:
        self._expected, self._follow_ups = set(), []

    def _fetch(self, name: str) -> None:
        if self.reads_ahead and self.size <= _SMALL_CACHE + self._trips * _BYTES_OF_A_TRIP:
            self._held = {name: None, **self.store.pages(self.stamp, None), **self._held}
            self._has_all = True
            self.expect_nothing()
            return
        waiting, self._follow_ups = self._follow_ups, []
        for missing, then in waiting:
            if all(each in self._held for each in missing):
                then()
            else:
                self._follow_ups.append((missing, then))
        names, self._expected = [each for each in {name, *self._expected} if each not in self._held], set()
        found = self.store.pages(self.stamp, names)
        self._held.update((each, found.get(each)) for each in names)
        self._trips += 1

    def data(self, name: str) -> bytes:
        """A page as it is stored, for `page_front` and `page_rest`."""
        if name not in self._held:
            self._fetch(name)
        data = self._held[name]
        if not isinstance(data, bytes) or _page_checksum(name, data[:-4]) != data[-4:]:
            raise DamagedCache
        return data

    def read(self, name: str) -> bytes:
        return page_front(self.data(name))

    def read_json(self, name: str) -> Any:
        return own_json(self.read(name).decode())

    # Writing

    def put(self, name: str, front: bytes, rest: bytes = b"", level: int = 9) -> None:
        content = zlib.compress(front + rest, min(level, COMPRESSION)) + len(front).to_bytes(4, "big")
        self._replace(name, content + _page_checksum(name, content))

    def put_json(self, name: str, value: object) -> None:
        self.put(name, to_json(value).encode())

    def remove(self, name: str) -> None:
        self._replace(name, None)

    def _replace(self, name: str, data: bytes | None) -> None:
        old = self._held.get(name)
        self.size += len(data or b"") - (len(old) if isinstance(old, bytes) else 0)
        self._held[name] = self.unsaved[name] = data
