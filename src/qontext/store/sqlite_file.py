"""A SQLite file of memories: its tables, how rows are laid out so that they can be erased, and its older formats."""

from __future__ import annotations

import os
import threading
import zlib
from contextlib import contextmanager, suppress
from typing import Any, Iterator

from qontext.base.checks import FormatError
from qontext.store.document import FORMAT_VERSION, check_version

_APPLICATION_ID = 0x514F4E54  # "QONT", in the header of our SQLite files
_MACHINE_FAULTS = ("disk", "lock", "readonly", "unable to", "permission", "interrupted")  # in SQLite's messages
_PAGE_SIZE = 512  # the least, as a row takes up whole pages: see SqliteFile.padding
CACHE_TABLE = "CREATE TABLE IF NOT EXISTS cache (memory INTEGER, page TEXT, pad BLOB, data BLOB, UNIQUE (memory, page))"
_SQLITE_SCHEMA = [
    """CREATE TABLE memories (id INTEGER PRIMARY KEY AUTOINCREMENT, hint INTEGER NOT NULL,
        revision INTEGER NOT NULL, next_id INTEGER NOT NULL, pad BLOB, namespace TEXT NOT NULL)""",
    "CREATE INDEX memories_by_hint ON memories (hint)",
    "CREATE TABLE headers (memory INTEGER PRIMARY KEY, pad BLOB, header TEXT NOT NULL)",
    """CREATE TABLE records (
        memory INTEGER NOT NULL, position INTEGER NOT NULL, pad BLOB, record TEXT NOT NULL,
        UNIQUE (memory, position))""",
    CACHE_TABLE,
    # A record that is changed by hand must not live on in the cache.
    *(
        f"""CREATE TRIGGER after_{change} AFTER {change} ON records
        BEGIN UPDATE memories SET revision = revision + 1 WHERE id = old.memory; END"""
        for change in ("update", "delete")
    ),
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
]
# The last two are for macOS, where a plain fsync leaves the data in the drive's own cache.
_SQLITE_SETTINGS = ("secure_delete = ON", "synchronous = EXTRA", "fullfsync = ON", "checkpoint_fullfsync = ON")
# For SQLite's own cache. Little is read twice, but a write that outgrows it has to wait for the disk more often.
_READING_KILOBYTES, _WRITING_KILOBYTES = 64, 2000
_CREATING = threading.Lock()  # closing a file drops all of this process's locks on it, even another thread's


def namespace_hint(namespace: str) -> int:
    """What finds a namespace's row. SQLite may leave copies of it behind, so it is too short to tell the name."""
    return zlib.crc32(namespace.encode()) & 0x3FFF


def _is_saved_json(path: str) -> bool:
    """Only for a file that SQLite has refused, since closing it here would drop SQLite's locks."""
    with suppress(OSError), open(path, "rb") as file:
        return b'"format":"qontext"' in b"".join(file.read(100).split())
    return False


class SqliteFile:
    """A connection to a file. `mode` is SQLite's: "ro" to read, "rw" to write too, "rwc" to create it too."""

    def __init__(self, path: str, mode: str, timeout: float) -> None:
        import sqlite3
        from pathlib import Path

        self.path, self._page_size = path, _PAGE_SIZE
        if path == ":memory:":
            raise ValueError('path must name a file, not be ":memory:"; a memory made without open() has none')
        with _CREATING, suppress(FileExistsError):
            if mode == "rwc":
                os.close(os.open(os.path.realpath(path), os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        if os.path.getsize(path) == 1:  # SQLite would take it for empty, and overwrite it
            raise FormatError(f"{path}: not a memory database: it has one byte")
        address = f"{Path(path).absolute().as_uri()}?mode={mode}"
        try:
            self.connection = sqlite3.connect(
                address, timeout=timeout, isolation_level=None, check_same_thread=False, uri=True
            )
        except sqlite3.Error as error:
            raise OSError(f"{path}: {error}") from None
        try:
            self._prepare(mode)
        except BaseException:
            self.connection.close()
            raise

    def _prepare(self, mode: str) -> None:
        for setting in _SQLITE_SETTINGS:
            self.run(f"PRAGMA {setting}")
        self.run(f"PRAGMA cache_size = -{_READING_KILOBYTES}")
        if mode != "ro" and self._is_blank():
            self.run(f"PRAGMA page_size = {_PAGE_SIZE}")
            with self.transaction("IMMEDIATE"):
                if self._is_blank():  # another process may have come first
                    self._make_tables()
        if self.value("PRAGMA application_id") != _APPLICATION_ID:
            raise FormatError(f"{self.path}: a SQLite database, but not a Qontext memory")

    def _is_blank(self) -> bool:
        return not self.run("SELECT 1 FROM sqlite_master LIMIT 1")

    def _make_tables(self) -> None:
        for statement in _SQLITE_SCHEMA:
            self.run(statement)

    # Statements and transactions

    def run(self, statement: str, *arguments: object) -> list[Any]:
        try:
            return self.connection.execute(statement, arguments).fetchall()
        except (self.connection.Error, UnicodeError, OverflowError, MemoryError) as error:
            raise self._explained(error) from None

    def value(self, statement: str, *arguments: object) -> Any:
        return self.run(statement, *arguments)[0][0]

    def _explained(self, error: BaseException) -> Exception:
        """OSError if the machine is at fault, and FormatError if the file is."""
        if isinstance(error, self.connection.ProgrammingError):
            return ValueError(f"{self.path}: the memory is closed")
        cause = str(error) or "a size in it is out of range"
        if "readonly" in cause and os.path.exists(self.path + "-journal"):
            return OSError(
                f"{self.path}: a write was cut short; open() it once, with leave to write, to roll that back"
            )
        machine = isinstance(error, self.connection.OperationalError) and any(w in cause for w in _MACHINE_FAULTS)
        if machine and "malformed" not in cause:
            return OSError(f"{self.path}: {cause}")
        if "not a database" in cause and _is_saved_json(self.path):
            return FormatError(f"{self.path}: a memory saved as JSON, which is read with load(), not open()")
        return FormatError(f"{self.path}: not a memory database, or a damaged one: {cause}")

    @property
    def in_transaction(self) -> bool:
        with suppress(self.connection.ProgrammingError):
            return self.connection.in_transaction
        return False

    @contextmanager
    def transaction(self, kind: str = "DEFERRED") -> Iterator[None]:
        """A transaction, unless one is open. If it fails, the caller must roll it back or close the file."""
        own = not self.in_transaction
        if own:
            self.run(f"BEGIN {kind}")
        yield
        if own:
            self.run("COMMIT")

    def roll_back(self) -> None:
        with suppress(self.connection.Error):
            self.connection.rollback()

    # Rows that can be erased

    def begin_writing(self) -> None:
        if not self.in_transaction:
            self.run("BEGIN IMMEDIATE")
        self._page_size = self.value("PRAGMA page_size")
        self.run(f"PRAGMA cache_size = -{_WRITING_KILOBYTES}")

    def padding(self, size: int) -> int:
        """How many zeros before a value of this size push all of it, and nothing else, into overflow pages.

        SQLite moves rows between the pages of a table and leaves stale copies behind, which only rewriting the whole
        file would remove. Overflow pages never move, and `secure_delete` wipes them when their row goes. A row keeps
        less than an eighth of a page in the table if the rest fills its overflow pages, which hold four bytes less.
        """
        return self._page_size // 8 + -size % (self._page_size - 4)

    def put(self, table: str, *values: Any) -> None:
        """Store a row whose last value is private, and in ASCII if it is text."""
        statement = f"INSERT OR REPLACE INTO {table} VALUES ({'?, ' * (len(values) - 1)}zeroblob(?), ?)"
        self.run(statement, *values[:-1], self.padding(len(values[-1])), values[-1])

    def put_namespace(self, namespace: str, number: int | None, revision: int, next_id: int) -> int:
        self.put("memories", number, namespace_hint(namespace), revision, next_id, namespace)
        return int(self.value("SELECT last_insert_rowid()"))

    def empty_log(self) -> None:
        """If a tool has given the file a write-ahead log, move it into the file and empty it: it holds erased text."""
        with suppress(OSError):
            if not self.value("PRAGMA wal_checkpoint(TRUNCATE)"):
                return
        import warnings

        warnings.warn(f"{self.path}-wal may hold erased text until its next checkpoint", RuntimeWarning, stacklevel=2)

    # Formats. Those from 2 on have the same tables, and differ in what a header and a record may hold.

    def version(self) -> int:
        version: int = self.value("PRAGMA user_version")
        check_version(version, f"{self.path}: ")
        return version

    def mark_as_current(self) -> None:
        """Keep older releases from reading what is about to be written."""
        if self.version() < FORMAT_VERSION:
            self.run(f"PRAGMA user_version = {FORMAT_VERSION}")

    def upgrade_format_one(self) -> None:
        """Each of the two steps is atomic, and the first changes no content."""
        if (fault := self.value("PRAGMA quick_check(1)")) != "ok":  # VACUUM may call damage a full disk
            raise FormatError(f"{self.path}: damaged memory: {' '.join(fault.split())}")
        if self.value("PRAGMA page_size") != _PAGE_SIZE:
            self.run(f"PRAGMA page_size = {_PAGE_SIZE}")
            self.run("VACUUM")
        self.begin_writing()
        if self.version() == 1:  # another process may have come first
            self._copy_format_one()
        self.run("COMMIT")
        self.empty_log()

    def _copy_format_one(self) -> None:
        tables = ("memories", "headers", "records")
        for table in tables:
            self.run(f"ALTER TABLE {table} RENAME TO old_{table}")
        self._make_tables()
        for namespace, revision, next_id in self.run("SELECT namespace, revision, next_id FROM old_memories"):
            number = self.put_namespace(str(namespace), None, revision, next_id)
            for (header,) in self.run("SELECT header FROM old_headers WHERE namespace = ?", namespace):
                self.put("headers", number, str(header))
            rows = self.run("SELECT record FROM old_records WHERE namespace = ? ORDER BY position", namespace)
            for position, (record,) in enumerate(rows):
                self.put("records", number, position, str(record))
        for table in tables:
            self.run(f"DROP TABLE old_{table}")
