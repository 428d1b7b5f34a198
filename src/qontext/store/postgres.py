"""A namespace of a Postgres database, as a `Store`.

Each read and each write is one statement, and so one round trip. The only lock is that on the namespace's own row, so
users never wait for each other.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Any, Sequence

from qontext.base.checks import check_label
from qontext.store.document import FORMAT_VERSION, check_version
from qontext.store.interface import ABSENT, ROOT_PAGE, Changes, Snapshot, Stamp, Store, WriteConflict
from qontext.store.postgres_link import MissingTables, PostgresLink

_TABLE_NAMES = ("memories", "records", "cache")
_LONGEST_SCHEMA = 63  # bytes; Postgres would cut a longer name, and two could then be the same
_CREATION_LOCK = 0x514F4E54  # "QONT", an advisory lock that is held while tables are made
# A namespace is found by its hash, as a long name would not fit in an index.
_POSTGRES_TABLES = [
    """CREATE TABLE IF NOT EXISTS {memories} (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, key bytea NOT NULL UNIQUE, namespace text NOT NULL,
        format integer NOT NULL, revision bigint NOT NULL, next_id bigint NOT NULL, header text NOT NULL)""",
    """CREATE TABLE IF NOT EXISTS {records} (
        memory bigint REFERENCES {memories} ON DELETE CASCADE, position integer, record text NOT NULL,
        PRIMARY KEY (memory, position))""",
    """CREATE TABLE IF NOT EXISTS {cache} (
        memory bigint REFERENCES {memories} ON DELETE CASCADE, page text COLLATE "C", data bytea NOT NULL,
        PRIMARY KEY (memory, page))""",
]
_NAMESPACE_KEY = "sha256(convert_to(%(namespace)s, 'UTF8'))"
_BY_STAMP = "id = %(number)s AND revision = %(revision)s"
# Always true. A statement that takes a lock has it among its conditions, and the setting ends with the transaction.
_IN_TIME = "set_config('lock_timeout', coalesce(%(lock_timeout)s, current_setting('lock_timeout')), true) IS NOT NULL"
_SNAPSHOT = f"""
    SELECT id, revision, format, next_id,
        CASE WHEN revision <> %(revision)s THEN header END,
        (SELECT max(position) + 1 FROM {{records}} WHERE memory = id),
        (SELECT data FROM {{cache}} WHERE memory = id AND page = '{ROOT_PAGE}')
    FROM {{memories}} WHERE key = {_NAMESPACE_KEY}"""
# These two give no row if the stamp is stale, and a row of nulls if there is nothing to read.
_RECORDS = f"SELECT record FROM {{memories}} LEFT JOIN {{records}} ON memory = id WHERE {_BY_STAMP} ORDER BY position"
_PAGES = "SELECT page, data FROM {memories} LEFT JOIN {cache} ON memory = %(number)s {chosen} WHERE " + _BY_STAMP
# A write begins with one of these two, which gives no row if another write came first. All the rest hangs on that row.
_MAKE_NAMESPACE = f"""
    INSERT INTO {{memories}} (key, namespace, format, revision, next_id, header)
    SELECT {_NAMESPACE_KEY}, %(namespace)s, {FORMAT_VERSION}, %(new_revision)s, %(next_id)s, %(header)s
    WHERE {_IN_TIME} ON CONFLICT (key) DO NOTHING RETURNING id"""
_RENEW_NAMESPACE = f"""
    UPDATE {{memories}} SET format = {FORMAT_VERSION}, revision = %(new_revision)s, next_id = %(next_id)s,
        header = coalesce(%(header)s, header)
    WHERE {_BY_STAMP} AND {_IN_TIME} RETURNING id"""
_WRITE_ROWS = """
    old_records AS (DELETE FROM {records} WHERE memory = (TABLE own) AND position >= %(end)s),
    new_records AS (
        INSERT INTO {records} SELECT id, %(first)s::integer + place - 1, record
        FROM own, unnest(%(records)b::text[]) WITH ORDINALITY AS given (record, place)
        ON CONFLICT (memory, position) DO UPDATE SET record = excluded.record),
    old_pages AS (DELETE FROM {cache} WHERE memory = (TABLE own) AND page = ANY ({removed})),
    new_pages AS (
        INSERT INTO {cache} SELECT id, page, data
        FROM own, unnest(%(names)b::text[], %(data)b::bytea[]) AS given (page, data)
        ON CONFLICT (memory, page) DO UPDATE SET data = excluded.data)
    TABLE own"""
_OTHER_PAGES = "ARRAY (SELECT page FROM {cache} WHERE memory = %(number)s EXCEPT SELECT unnest(%(names)b::text[]))"
_LOCK_NAMESPACE = f"SELECT 1 FROM {{memories}} WHERE key = {_NAMESPACE_KEY} AND {_IN_TIME} FOR NO KEY UPDATE"
_DROP_NAMESPACE = f"DELETE FROM {{memories}} WHERE key = {_NAMESPACE_KEY} AND {_IN_TIME} RETURNING id"


def _as_text(value: str | bytes) -> str:
    """psycopg gives text as bytes if the database's encoding is SQL_ASCII."""
    return value if isinstance(value, str) else value.decode()


class PostgresStore(Store):
    """The tables are made by the first write. Until then the database reads as empty."""

    is_remote = True

    def __init__(self, link: PostgresLink, namespace: str, schema: str, mode: str) -> None:
        super().__init__(link.name, namespace)
        schema = check_label("schema", schema)
        if len(schema.encode("utf-8", "replace")) > _LONGEST_SCHEMA or not schema.isprintable():
            raise ValueError(f"schema must be a printable name of at most {_LONGEST_SCHEMA} bytes")
        self.link, self._read_only = link, mode == "ro"
        self._has_tables = self._made_tables = False
        self._schema, self._quoted_schema = schema, '"' + schema.replace('"', '""') + '"'
        self._tables = {name: f"{self._quoted_schema}.qontext_{name}" for name in _TABLE_NAMES}

    def _run(self, template: str, stamp: Stamp = ABSENT, **arguments: object) -> list[Any]:
        statement = template.format_map({name: table.replace("%", "%%") for name, table in self._tables.items()})
        usual = {"namespace": self.namespace, "lock_timeout": self.link.lock_timeout, **stamp._asdict()}
        return self.link.run(statement, {**usual, **arguments})

    def _finds_tables(self) -> bool:
        query = "SELECT to_regclass(%(name)s) IS NOT NULL"
        return bool(self.link.run(query, {"name": self._tables["memories"]})[0][0])

    def _run_if_tables(self, template: str, stamp: Stamp = ABSENT) -> list[Any]:
        """No rows if there are no tables. In a transaction we must ask first, as an error would end it."""
        if not (self.link.joined or self.link.began):
            with suppress(MissingTables):
                rows = self._run(template, stamp)
                self._has_tables = True
                return rows
            self._has_tables = False
        if not (self._has_tables or self._finds_tables()):
            return []
        self._has_tables = not self._made_tables  # the caller may yet roll back the transaction that made them
        return self._run(template, stamp)

    # Reading

    def snapshot(self, known: Stamp | None = None) -> Snapshot:
        rows = self._run_if_tables(_SNAPSHOT, known or ABSENT)
        if not rows:
            return Snapshot(ABSENT)
        number, revision, version, next_id, header, end, root = rows[0]
        check_version(version, f"{self.name}: ")
        stamp = Stamp(number, revision)
        if stamp == known:
            return Snapshot(stamp)
        return Snapshot(stamp, next_id, self._parsed_header(header), end or 0, root)

    def _current_rows(self, template: str, stamp: Stamp, **arguments: object) -> list[Any]:
        rows = self._run(template, stamp, **arguments)
        if not rows:
            raise WriteConflict
        return [row for row in rows if row[0] is not None]

    def records(self, stamp: Stamp) -> list[Any]:
        return [self._parsed(record) for (record,) in self._current_rows(_RECORDS, stamp)]

    def pages(self, stamp: Stamp, names: Sequence[str] | None) -> dict[str, object]:
        template = _PAGES.replace("{chosen}", "" if names is None else "AND page = ANY (%(names)b::text[])")
        return {_as_text(name): data for name, data in self._current_rows(template, stamp, names=list(names or ()))}

    def namespaces(self, counting: bool) -> dict[str, int]:
        count = "(SELECT count(*) FROM {records} WHERE memory = id)" if counting else "0"
        rows = self._run_if_tables(f"SELECT namespace, {count} FROM {{memories}}")
        return self._parsed_names([(_as_text(name), count) for name, count in rows])

    # Writing

    def may_keep_cache(self, stamp: Stamp) -> bool:
        """Not in the caller's transaction, which would then hold the namespace's lock, or fail if it is read-only."""
        return not (self._read_only or self.link.joined)

    def _make_tables(self) -> None:
        """What exists is not made again, even with IF NOT EXISTS, since that needs the privilege to create it."""
        if self._has_tables or self._finds_tables():
            return
        if not (self.link.joined or self.link.began):
            self.link.begin("READ COMMITTED")
        self._run(f"SELECT pg_advisory_xact_lock({_CREATION_LOCK}) WHERE {_IN_TIME}")  # others may be making them too
        if not self.link.run("SELECT 1 FROM pg_namespace WHERE nspname = %(name)s", {"name": self._schema}):
            self.link.run(f"CREATE SCHEMA IF NOT EXISTS {self._quoted_schema}")
        self._made_tables = True
        for statement in _POSTGRES_TABLES:
            self._run(statement)
        self.link.commit()

    def write(self, stamp: Stamp, changes: Changes) -> Stamp:
        if self._read_only:
            raise OSError(f"{self.name}: it was opened only to be read")
        if stamp == ABSENT:
            self._make_tables()
        pages = {name: data for name, data in changes.pages.items() if data is not None}
        rest = _WRITE_ROWS.replace("{removed}", _OTHER_PAGES if changes.all_pages else "%(removed)b::text[]")
        rows = self._run(
            f"WITH own AS ({_MAKE_NAMESPACE if stamp == ABSENT else _RENEW_NAMESPACE}), {rest}",
            stamp,
            new_revision=changes.revision,
            next_id=changes.next_id,
            header=changes.header,
            first=changes.first,
            end=changes.first + len(changes.records),
            records=changes.records,
            removed=[name for name in changes.pages if name not in pages],
            names=list(pages),
            data=list(pages.values()),
        )
        if not rows:
            raise WriteConflict
        self.link.commit()
        return Stamp(rows[0][0], changes.revision)

    def drop(self) -> bool:
        while True:
            try:
                return bool(self._run_if_tables(_DROP_NAMESPACE))
            except WriteConflict:  # the server's default level of isolation is a strict one
                continue

    # Locks

    def lock(self, writing: bool) -> None:
        """A reader gets a view that stays the same instead. In the caller's transaction it can only try again."""
        if not self.link.joined:
            self.link.begin("READ COMMITTED" if writing else "REPEATABLE READ")
        if writing:
            self._run_if_tables(_LOCK_NAMESPACE)

    def release(self) -> None:
        self.link.roll_back()

    @property
    def locked(self) -> bool:
        return self.link.began

    def close(self) -> None:
        self.link.close()
