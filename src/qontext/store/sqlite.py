"""Memories in a SQLite file, each in a *namespace*. A namespace's *stamp* changes with every write to it."""

from __future__ import annotations

import os
import threading
import zlib
from contextlib import closing, contextmanager, suppress
from typing import Any, Iterator, NamedTuple, Tuple

from qontext.base.checks import FormatError
from qontext.store.document import FORMAT_VERSION, check_version, from_json, saved_document, to_json

_APPLICATION_ID = 0x514F4E54  # "QONT", in the header of our SQLite files
_BUSY_SECONDS = 120
_MACHINE_FAULTS = ("disk", "lock", "readonly", "unable to", "permission", "interrupted")  # in SQLite's messages
_PAGE_SIZE = 512  # the least, as a row takes up whole pages: see Database._padding
_CACHE_TABLE = (
    "CREATE TABLE IF NOT EXISTS cache (memory INTEGER, page TEXT, pad BLOB, data BLOB, UNIQUE (memory, page))"
)
_SCHEMA = [
    """CREATE TABLE memories (id INTEGER PRIMARY KEY AUTOINCREMENT, hint INTEGER NOT NULL,
        revision INTEGER NOT NULL, next_id INTEGER NOT NULL, pad BLOB, namespace TEXT NOT NULL)""",
    "CREATE INDEX memories_by_hint ON memories (hint)",
    "CREATE TABLE headers (memory INTEGER PRIMARY KEY, pad BLOB, header TEXT NOT NULL)",
    """CREATE TABLE records (
        memory INTEGER NOT NULL, position INTEGER NOT NULL, pad BLOB, record TEXT NOT NULL,
        UNIQUE (memory, position))""",
    _CACHE_TABLE,
    # A record that is changed by hand must not live on in the cache.
    *(
        f"""CREATE TRIGGER after_{change} AFTER {change} ON records
        BEGIN UPDATE memories SET revision = revision + 1 WHERE id = old.memory; END"""
        for change in ("update", "delete")
    ),
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
]
_CREATING = threading.Lock()  # closing a file drops all of this process's locks on it, even another thread's
Stamp = Tuple[int, int]  # a namespace's number and its revision
ABSENT, FORMAT_ONE = (0, 0), -1  # the stamp of no namespace; the number of any in a file of format 1


class WriteConflict(BaseException):
    """A call must begin again, as another process has written to its namespace, or a page of the cache is damaged.

    A page gives the stamp that it was sought under, which in the second case is still current.
    No `except Exception` may swallow this.
    """


class Changes(NamedTuple):
    """What one call writes to its namespace."""

    next_id: int
    header: str | None
    first: int  # the position from which `records` take the place of those stored
    records: list[str]
    pages: dict[str, bytes | None]  # of the cache; None removes one
    anew: bool  # whether these are all of its pages


class Database:
    """One namespace of a SQLite file.

    Transactions are short: a call reads and works without a lock, and its changes are written only if the namespace's
    stamp is still the one that it started from.
    """

    def __init__(self, path: str, namespace: str, mode: str = "rwc") -> None:
        import sqlite3
        from pathlib import Path

        self.path, self.namespace = path, to_json(namespace)[1:-1]
        self.stamp: Stamp | None = None  # of what the memory holds
        self._page_size = _PAGE_SIZE
        if path == ":memory:":
            raise ValueError('path must name a file, not be ":memory:"; a memory made without open() has none')
        with _CREATING, suppress(FileExistsError):
            if mode == "rwc":
                os.close(os.open(os.path.realpath(path), os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        if os.path.getsize(path) == 1:  # SQLite would take it for empty, and overwrite it
            raise FormatError(f"{path}: not a memory database: it has one byte")
        address = f"{Path(path).absolute().as_uri()}?mode={mode}"
        try:
            self._connection = sqlite3.connect(
                address, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
            )
        except sqlite3.Error as error:
            raise OSError(f"{path}: {error}") from None
        try:
            self._run("PRAGMA secure_delete = ON")
            self._run("PRAGMA synchronous = EXTRA")
            if mode != "ro" and self._is_blank():
                self._run(f"PRAGMA page_size = {_PAGE_SIZE}")
                with self.transaction("IMMEDIATE"):
                    for statement in _SCHEMA if self._is_blank() else ():
                        self._run(statement)
            if self._run("PRAGMA application_id")[0][0] != _APPLICATION_ID:
                raise FormatError(f"{path}: a SQLite database, but not a Qontext memory")
        except BaseException:
            self.close()
            raise

    def _is_blank(self) -> bool:
        return not self._run("SELECT 1 FROM sqlite_master LIMIT 1")

    def _run(self, statement: str, *arguments: object) -> list[Any]:
        """Raises OSError if the machine is at fault, and FormatError if the file is."""
        try:
            return self._connection.execute(statement, arguments).fetchall()
        except (self._connection.Error, UnicodeError, OverflowError, MemoryError) as error:
            if isinstance(error, self._connection.ProgrammingError):
                raise ValueError(f"{self.path}: the memory is closed") from None
            cause = str(error) or "a size in it is out of range"
            machine = isinstance(error, self._connection.OperationalError) and any(w in cause for w in _MACHINE_FAULTS)
            if "readonly" in cause and os.path.exists(self.path + "-journal"):
                cause = "a write was cut short; open() it once, with leave to write, to roll that back"
            elif not machine or "malformed" in cause:
                raise FormatError(f"{self.path}: not a memory database, or a damaged one: {cause}") from None
            raise OSError(f"{self.path}: {cause}") from None

    @contextmanager
    def transaction(self, kind: str = "DEFERRED") -> Iterator[None]:
        """A transaction, unless one is open. If it fails, the caller must `release` or `close`."""
        own = not self.locked
        if own:
            self._run(f"BEGIN {kind}")
        yield
        if own:
            self._run("COMMIT")

    @property
    def locked(self) -> bool:
        with suppress(self._connection.ProgrammingError):
            return self._connection.in_transaction
        return False

    def lock(self, kind: str) -> None:
        """Keep others from overtaking a call: "DEFERRED" for one that reads, "IMMEDIATE" for one that writes."""
        self._run(f"BEGIN {kind}")

    def release(self) -> None:
        with suppress(self._connection.Error):
            self._connection.rollback()

    def close(self) -> None:
        self._connection.close()

    # Reading ----------------------------------------------------------------------------------------------------------

    def _is_format_one(self) -> bool:
        version = self._run("PRAGMA user_version")[0][0]
        check_version(version, f"{self.path}: ")
        return bool(version == 1)

    @staticmethod
    def _hint(namespace: str) -> int:
        """What finds a namespace's row. SQLite may leave copies of it behind, so it is too short to tell the name."""
        return zlib.crc32(namespace.encode()) & 0x3FFF

    def state(self) -> tuple[Stamp, int]:
        """The namespace's stamp, and the number of its next automatic id."""
        if self._is_format_one():
            rows = self._run(
                "SELECT ?, revision, next_id FROM memories WHERE namespace = ?", FORMAT_ONE, self.namespace
            )
        else:
            query = "SELECT id, revision, next_id FROM memories WHERE hint = ? AND namespace = ?"
            rows = self._run(query, self._hint(self.namespace), self.namespace)
        number, revision, next_id = rows[0] if rows else (*ABSENT, 1)
        if not (isinstance(revision, int) and isinstance(next_id, int)):
            raise FormatError(f"{self.path}: damaged memory: its counters are not numbers")
        return (number, revision), next_id

    def _parsed(self, column: str, table: str, stamp: Stamp, order: str = "") -> list[Any]:
        key = ("namespace", self.namespace) if stamp[0] == FORMAT_ONE else ("memory", stamp[0])
        rows = self._run(f"SELECT {column} FROM {table} WHERE {key[0]} = ? {order}", key[1]) if stamp[0] else []
        if not all(isinstance(text, str) for (text,) in rows):
            raise FormatError(f"{self.path}: damaged memory: a {column} is not text")
        return [from_json(text, f"{self.path}: ") for (text,) in rows]

    def header(self, stamp: Stamp) -> dict[str, Any]:
        headers = self._parsed("header", "headers", stamp)
        if not (headers and isinstance(headers[0], dict)):
            raise FormatError(f"{self.path}: damaged memory: its header is missing")
        return headers[0]

    def records(self, stamp: Stamp) -> list[Any]:
        return self._parsed("record", "records", stamp, "ORDER BY position")

    def is_numbered(self, stamp: Stamp, count: int) -> bool:
        """Whether the records' positions run from 0 without a gap, as they do unless one was deleted by hand."""
        query = "SELECT ifnull(max(position), -1) FROM records WHERE memory = ?"
        return stamp[0] > 0 and bool(self._run(query, stamp[0])[0][0] == count - 1)

    def page(self, stamp: Stamp, name: str) -> object:
        """A page of the cache, or None if it is lost or the stamp is no longer current."""
        query = "SELECT data FROM cache, memories WHERE memory = id AND id = ? AND revision = ? AND page = ?"
        with suppress(FormatError):
            for (data,) in self._run(query, *stamp, name):
                return data
        return None

    def counts(self, counting: bool = True) -> dict[str, int]:
        """All of the file's namespaces, with the number of records in each if `counting`."""
        with self.transaction():
            link = "r.namespace = m.namespace" if self._is_format_one() else "r.memory = m.id"
            count = f"(SELECT count(*) FROM records r WHERE {link})" if counting else "0"
            rows = self._run(f"SELECT namespace, {count} FROM memories m")
        return dict(sorted((from_json(f'"{name}"', f"{self.path}: "), count) for name, count in rows))

    # Writing ----------------------------------------------------------------------------------------------------------

    def _padding(self, size: int) -> int:
        """How many zeros before a value of this size push all of it, and nothing else, into overflow pages.

        SQLite moves rows between the pages of a table and leaves stale copies behind, which only rewriting the whole
        file would remove. Overflow pages never move, and `secure_delete` wipes them when their row goes. A row keeps
        less than an eighth of a page in the table if the rest fills its overflow pages, which hold four bytes less.
        """
        return self._page_size // 8 + -size % (self._page_size - 4)

    def _put(self, table: str, *values: Any) -> None:
        """Store a row whose last value is private, and in ASCII if it is text."""
        statement = f"INSERT OR REPLACE INTO {table} VALUES ({'?, ' * (len(values) - 1)}zeroblob(?), ?)"
        self._run(statement, *values[:-1], self._padding(len(values[-1])), values[-1])

    def _replace_page(self, number: int, name: str, data: bytes) -> bool:
        """Change a page of the cache where it stands, which spares the table's index. Say whether it was there."""
        statement = "UPDATE cache SET pad = zeroblob(?), data = ? WHERE memory = ? AND page = ?"
        before = self._connection.total_changes
        self._run(statement, self._padding(len(data)), data, number, name)
        return self._connection.total_changes > before

    def _put_namespace(self, namespace: str, number: int | None, revision: int, next_id: int) -> int:
        self._put("memories", number, self._hint(namespace), revision, next_id, namespace)
        return int(self._run("SELECT last_insert_rowid()")[0][0])

    def _begin_writing(self) -> None:
        """Take the write lock, in a file of today's format."""
        if not self.locked:
            self.lock("IMMEDIATE")
        if self._is_format_one():
            self.release()
            self._upgrade()
            raise WriteConflict
        self._page_size = self._run("PRAGMA page_size")[0][0]

    def _upgrade(self) -> None:
        """Bring a file from format 1 to today's. Each of the two steps is atomic, and the first changes no content."""
        if (fault := self._run("PRAGMA quick_check(1)")[0][0]) != "ok":  # VACUUM may call damage a full disk
            raise FormatError(f"{self.path}: damaged memory: {' '.join(fault.split())}")
        if self._run("PRAGMA page_size")[0][0] != _PAGE_SIZE:
            self._run(f"PRAGMA page_size = {_PAGE_SIZE}")
            self._run("VACUUM")
        with self.transaction("IMMEDIATE"):
            if self._is_format_one():  # another process may have come first
                self._copy_format_one()
        self.empty_log()

    def _copy_format_one(self) -> None:
        self._page_size, tables = self._run("PRAGMA page_size")[0][0], ("memories", "headers", "records")
        for statement in [*(f"ALTER TABLE {table} RENAME TO old_{table}" for table in tables), *_SCHEMA]:
            self._run(statement)
        for namespace, revision, next_id in self._run("SELECT namespace, revision, next_id FROM old_memories"):
            number = self._put_namespace(str(namespace), None, revision, next_id)
            for (header,) in self._run("SELECT header FROM old_headers WHERE namespace = ?", namespace):
                self._put("headers", number, str(header))
            rows = self._run("SELECT record FROM old_records WHERE namespace = ? ORDER BY position", namespace)
            for position, (record,) in enumerate(rows):
                self._put("records", number, position, str(record))
        for table in tables:
            self._run(f"DROP TABLE old_{table}")

    def write(self, changes: Changes) -> Stamp:
        self._begin_writing()
        stamp = self.state()[0]
        if stamp != self.stamp:
            raise WriteConflict
        number = stamp[0] or self._put_namespace(self.namespace, None, 0, changes.next_id)
        if changes.header is not None:
            self._put("headers", number, changes.header)
        self._run("DELETE FROM records WHERE memory = ? AND position >= ?", number, changes.first)
        for position, record in enumerate(changes.records, changes.first):
            self._put("records", number, position, record)
        self._run(_CACHE_TABLE)
        if changes.anew:
            self._run("DELETE FROM cache WHERE memory = ?", number)
        for name, data in changes.pages.items():
            if data is None:
                self._run("DELETE FROM cache WHERE memory = ? AND page = ?", number, name)
            elif changes.anew or not self._replace_page(number, name, data):
                self._put("cache", number, name, data)
        self._put_namespace(self.namespace, number, stamp[1] + 1, changes.next_id)
        self._run("COMMIT")
        self.stamp = number, stamp[1] + 1
        return self.stamp

    def drop(self) -> bool:
        """Remove the namespace, and say whether it was there."""
        if self.state()[0] == ABSENT:
            return False
        try:
            self._begin_writing()
        except WriteConflict:
            self._begin_writing()
        number = self.state()[0][0]
        self._run(_CACHE_TABLE)
        self._run("DELETE FROM memories WHERE id = ?", number)
        for table in ("headers", "records", "cache"):
            self._run(f"DELETE FROM {table} WHERE memory = ?", number)
        self._run("COMMIT")
        self.empty_log()
        return number > 0

    def empty_log(self) -> None:
        """If a tool has given the file a write-ahead log, move it into the file and empty it: it holds erased text."""
        with suppress(OSError):
            if not self._run("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
                return
        import warnings

        warnings.warn(f"{self.path}-wal may hold erased text until its next checkpoint", RuntimeWarning, stacklevel=2)


def database_namespaces(path: str) -> dict[str, int]:
    """The namespaces of a SQLite file, with the number of records in each."""
    with closing(Database(path, "", "ro")) as database:
        return database.counts()


def database_document(path: str, namespace: str) -> dict[str, Any]:
    """One namespace as the document that `serialize` would give, read without leave to write."""
    with closing(Database(path, namespace, "ro")) as database, database.transaction():
        stamp, next_id = database.state()
        if stamp == ABSENT:
            raise ValueError(f"{path}: there is no namespace {namespace!r}; `qontext inspect` lists those that it has")
        return saved_document(database.header(stamp), next_id, database.records(stamp))
