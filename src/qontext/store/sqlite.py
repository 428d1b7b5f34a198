"""A namespace of a SQLite file, as a `Store`. A write locks the whole file, but only while it writes."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, Sequence

from qontext.base.checks import FormatError
from qontext.store.interface import ABSENT, ROOT_PAGE, Changes, Snapshot, Stamp, Store, WriteConflict
from qontext.store.sqlite_file import CACHE_TABLE, SqliteFile, namespace_hint

_MOST_PARAMETERS = 900  # older versions of SQLite allow 999 in a statement
_FORMAT_ONE = -1  # the number of any namespace in a file of format 1, which keys rows by name and has no cache


class SqliteStore(Store):
    def __init__(self, path: str, namespace: str, mode: str, timeout: float) -> None:
        super().__init__(path, namespace)
        self.file = SqliteFile(path, mode, timeout)

    # Reading

    def _counters(self) -> tuple[Stamp, int]:
        """The namespace's stamp, and the number of its next automatic id."""
        if self.file.version() == 1:
            query = "SELECT ?, revision, next_id FROM memories WHERE namespace = ?"
            rows = self.file.run(query, _FORMAT_ONE, self.namespace)
        else:
            query = "SELECT id, revision, next_id FROM memories WHERE hint = ? AND namespace = ?"
            rows = self.file.run(query, namespace_hint(self.namespace), self.namespace)
        number, revision, next_id = rows[0] if rows else (*ABSENT, 1)
        if not (isinstance(revision, int) and isinstance(next_id, int)):
            raise FormatError(f"{self.name}: damaged memory: its counters are not numbers")
        return Stamp(number, revision), next_id

    def _check(self, stamp: Stamp) -> None:
        if self._counters()[0] != stamp:
            raise WriteConflict

    def _column(self, column: str, table: str, stamp: Stamp, order: str = "") -> list[Any]:
        key, value = ("namespace", self.namespace) if stamp.number == _FORMAT_ONE else ("memory", stamp.number)
        return [row[0] for row in self.file.run(f"SELECT {column} FROM {table} WHERE {key} = ? {order}", value)]

    def snapshot(self, known: Stamp | None = None) -> Snapshot:
        with self.file.transaction():
            stamp, next_id = self._counters()
            if stamp in (known, ABSENT):
                return Snapshot(stamp)
            headers = self._column("header", "headers", stamp)
            header = self._parsed_header(headers[0] if headers else None)
            if stamp.number == _FORMAT_ONE:
                return Snapshot(stamp, next_id, header)
            [end] = self._column("ifnull(max(position) + 1, 0)", "records", stamp)
            return Snapshot(stamp, next_id, header, end, self.pages(stamp, [ROOT_PAGE]).get(ROOT_PAGE))

    def records(self, stamp: Stamp) -> list[Any]:
        with self.file.transaction():
            self._check(stamp)
            texts = self._column("record", "records", stamp, "ORDER BY position")
        return [self._parsed(text) for text in texts]

    def pages(self, stamp: Stamp, names: Sequence[str] | None) -> dict[str, object]:
        if names is None:
            return self._pages(stamp, "", ())
        found = {}
        for start in range(0, len(names), _MOST_PARAMETERS):
            some = names[start : start + _MOST_PARAMETERS]
            found.update(self._pages(stamp, f"AND page IN ({', '.join('?' * len(some))})", some))
        return found

    def _pages(self, stamp: Stamp, chosen: str, names: Sequence[str]) -> dict[str, object]:
        query = f"SELECT page, data FROM memories LEFT JOIN cache ON memory = id {chosen} WHERE id = ? AND revision = ?"
        with suppress(FormatError):  # the cache may be lost or damaged, as the records give it again
            rows = self.file.run(query, *names, *stamp)
            if not rows:
                raise WriteConflict
            return {name: data for name, data in rows if name is not None}
        return {}

    def namespaces(self, counting: bool) -> dict[str, int]:
        with self.file.transaction():
            link = "r.namespace = m.namespace" if self.file.version() == 1 else "r.memory = m.id"
            count = f"(SELECT count(*) FROM records r WHERE {link})" if counting else "0"
            return self._parsed_names(self.file.run(f"SELECT namespace, {count} FROM memories m"))

    # Writing

    def may_keep_cache(self, stamp: Stamp) -> bool:
        return stamp.number != _FORMAT_ONE

    def _begin_writing(self) -> None:
        """Take the write lock, in a file that has today's tables."""
        self.file.begin_writing()
        if self.file.version() == 1:
            self.release()
            self.file.upgrade_format_one()
            self.file.begin_writing()
        self.file.run(CACHE_TABLE)

    def write(self, stamp: Stamp, changes: Changes) -> Stamp:
        file = self.file
        self._begin_writing()
        self._check(stamp)
        if changes.header is not None or changes.records:
            file.mark_as_current()
        number = stamp.number or file.put_namespace(self.namespace, None, 0, changes.next_id)
        if changes.header is not None:
            file.put("headers", number, changes.header)
        file.run("DELETE FROM records WHERE memory = ? AND position >= ?", number, changes.first)
        for position, record in enumerate(changes.records, changes.first):
            file.put("records", number, position, record)
        self._write_pages(number, changes)
        file.put_namespace(self.namespace, number, changes.revision, changes.next_id)
        file.run("COMMIT")
        if changes.erases:
            file.empty_log()
        return Stamp(number, changes.revision)

    def _write_pages(self, number: int, changes: Changes) -> None:
        if changes.all_pages:
            self.file.run("DELETE FROM cache WHERE memory = ?", number)
        for name, data in changes.pages.items():
            if data is None:
                self.file.run("DELETE FROM cache WHERE memory = ? AND page = ?", number, name)
            elif changes.all_pages or not self._replace_page(number, name, data):
                self.file.put("cache", number, name, data)

    def _replace_page(self, number: int, name: str, data: bytes) -> bool:
        """Change a page where it stands, which spares the table's index. Say whether it was there."""
        statement = "UPDATE cache SET pad = zeroblob(?), data = ? WHERE memory = ? AND page = ?"
        before = self.file.connection.total_changes
        self.file.run(statement, self.file.padding(len(data)), data, number, name)
        return self.file.connection.total_changes > before

    def drop(self) -> bool:
        if self._counters()[0] == ABSENT:
            return False
        self._begin_writing()
        number = self._counters()[0].number
        self.file.run("DELETE FROM memories WHERE id = ?", number)
        for table in ("headers", "records", "cache"):
            self.file.run(f"DELETE FROM {table} WHERE memory = ?", number)
        self.file.run("COMMIT")
        self.file.empty_log()
        return number > 0

    # Locks

    def lock(self, writing: bool) -> None:
        self.file.run("BEGIN IMMEDIATE" if writing else "BEGIN DEFERRED")

    def release(self) -> None:
        self.file.roll_back()

    @property
    def locked(self) -> bool:
        return self.file.in_transaction

    def close(self) -> None:
        self.file.connection.close()
