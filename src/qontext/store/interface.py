"""What a memory needs of a database. `sqlite.py` and `postgres.py` each provide it.

A *store* is one *namespace* of a database: a header, a numbered run of records, and the named pages of a cache. Its
*stamp* changes with every write. A call reads and works without a lock, and each of its reads and its one write names
the stamp that it began with. If that is no longer current, the store raises `WriteConflict`, and the call begins again.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, NamedTuple, Sequence

from qontext.base.checks import FormatError
from qontext.store.document import from_json, to_json

USUAL_TIMEOUT = 120  # seconds to wait for a lock
ROOT_PAGE = "root"  # the page from which the others are found


class WriteConflict(BaseException):
    """A call must begin again, as another has written to its namespace. No `except Exception` may swallow this."""


class Stamp(NamedTuple):
    number: int  # of the namespace; one that is dropped and made again has another
    revision: int  # random, as a counter would repeat itself after a rollback or a restored backup


ABSENT = Stamp(0, 0)  # of a namespace that does not exist


class Snapshot(NamedTuple):
    """What a call needs to know of a namespace before it begins."""

    stamp: Stamp
    next_id: int = 1
    header: dict[str, Any] | None = None
    end: int = 0  # the position after the last record's: their number, unless one was deleted by hand
    root: object = None  # the root page, if there is one


class Changes(NamedTuple):
    """What one call writes to its namespace."""

    revision: int
    next_id: int
    header: str | None  # None if it has not changed
    first: int  # the position from which `records` take the place of those stored
    records: list[str]
    pages: dict[str, bytes | None]  # None removes one
    all_pages: bool  # whether every other page is to be removed
    erases: bool  # whether any stored text may be removed or replaced


class Store(ABC):
    """Its methods raise OSError if the machine or the server is at fault, and FormatError if what is stored is."""

    is_remote = False  # whether every read is a round trip, so that pages are worth reading before they are needed

    def __init__(self, name: str, namespace: str) -> None:
        self.name = name  # of the database, fit for a message
        self.namespace = to_json(namespace)[1:-1]  # as it is stored: in ASCII, escaped as in JSON

    @abstractmethod
    def snapshot(self, known: Stamp | None = None) -> Snapshot:
        """The namespace as it is now. If its stamp is the `known` one, the rest may be left out."""

    @abstractmethod
    def records(self, stamp: Stamp) -> list[Any]:
        """All of the records, parsed, in order."""

    @abstractmethod
    def pages(self, stamp: Stamp, names: Sequence[str] | None) -> dict[str, object]:
        """Those of the named pages that exist, or all for None. A damaged one may be anything."""

    @abstractmethod
    def write(self, stamp: Stamp, changes: Changes) -> Stamp:
        """Make all of the changes or none, release any lock, and return the new stamp."""

    @abstractmethod
    def lock(self, writing: bool) -> None:
        """Keep others from overtaking a call that has met a conflict, until `write` or `release`."""

    @abstractmethod
    def release(self) -> None:
        """Give up any lock, and undo a write that was cut short. It never fails."""

    @property
    @abstractmethod
    def locked(self) -> bool:
        """Whether a transaction of the store's own is open."""

    @abstractmethod
    def may_keep_cache(self, stamp: Stamp) -> bool:
        """Whether a call that only reads may write the pages that it had to derive."""

    @abstractmethod
    def namespaces(self, counting: bool) -> dict[str, int]:
        """All of the database's namespaces, sorted, each with the number of its records if `counting`."""

    @abstractmethod
    def drop(self) -> bool:
        """Remove the namespace, and say whether it was there."""

    @abstractmethod
    def close(self) -> None:
        """After this, any other call raises ValueError."""

    def _parsed(self, text: object) -> Any:
        if not isinstance(text, (str, bytes)):
            raise FormatError(f"{self.name}: damaged memory: a header or a record is not text")
        return from_json(text, f"{self.name}: ")

    def _parsed_header(self, text: object) -> dict[str, Any]:
        header = None if text is None else self._parsed(text)
        if not isinstance(header, dict):
            raise FormatError(f"{self.name}: damaged memory: its header is missing")
        return header

    def _parsed_names(self, rows: list[Any]) -> dict[str, int]:
        return dict(sorted((self._parsed(f'"{name}"'), count) for name, count in rows))
