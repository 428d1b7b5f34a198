"""A connection to Postgres, through psycopg 3: our own, made from a URL, or one that the caller lends us.

Nothing is left on the connection, neither a setting nor a prepared statement, so it may pass through a pooler in
transaction mode. A statement is a transaction by itself, unless `begin` has opened one, or the caller has: then it is
*joined* to theirs.
"""

from __future__ import annotations

import importlib
import re
from contextlib import suppress
from math import ceil
from typing import Any, Mapping

from qontext.store.interface import WriteConflict

_CONNECT_SECONDS = 10
_KEEPALIVES = {"keepalives_idle": 30, "keepalives_interval": 10, "keepalives_count": 3}  # finds a dead server
_OVERTAKEN = "40001"  # the SQLSTATE by which a level stricter than READ COMMITTED reports a concurrent write
_NO_TABLE = "42P01"


class MissingTables(OSError):
    """A statement named a table that does not exist."""


def _psycopg() -> Any:
    try:
        return importlib.import_module("psycopg")
    except ImportError as error:
        raise ImportError(f"a memory in Postgres needs psycopg 3: pip install 'psycopg[binary]' ({error})") from None


def split_server_url(url: str) -> tuple[dict[str, str], str | None]:
    """A URL's connection parameters, and the value of its `schema`, which is ours and not libpq's."""
    from urllib.parse import unquote

    # libpq would take the rest of such a password for a host or a port, and quote it in its errors.
    if "@" in re.sub(r"^\w+://[^@/]*@", "", url):
        raise ValueError('the Postgres URL has a stray "@": in a name or password, write "@" as %40 and "/" as %2F')
    login, at, place = url.rpartition("@")
    place, _, query = place.partition("?")
    pairs = query.split("&")
    schemas = [unquote(pair.partition("=")[2]) for pair in pairs if pair.startswith("schema=")]
    query = "&".join(pair for pair in pairs if not pair.startswith("schema="))
    psycopg = _psycopg()
    try:
        return psycopg.conninfo.conninfo_to_dict(f"{login}{at}{place}?{query}"), schemas[-1] if schemas else None
    except (psycopg.Error, UnicodeError) as error:
        cause = re.split("[\"']", str(error))[0].strip(": \n")  # what it quotes may be the password
    raise ValueError(f"the Postgres URL is not valid: {cause}")


def server_name(parameters: Mapping[str, Any]) -> str:
    """A URL without the password, for messages."""
    user, port = parameters.get("user"), parameters.get("port")
    login, suffix = f"{user}@" if user else "", f":{port}" if port else ""
    return f"postgresql://{login}{parameters.get('host', '')}{suffix}/{parameters.get('dbname', '')}"


class PostgresLink:
    """`source` is a psycopg connection, or the parameters for one of our own, which is made again if it is lost."""

    def __init__(self, source: Any, timeout: float) -> None:
        self._psycopg, self._timeout = _psycopg(), timeout
        self._lock_timeout = max(ceil(1000 * timeout), 1)  # in milliseconds; 0 would be no limit
        self._parameters = source if isinstance(source, dict) else None
        self.connection: Any = None if isinstance(source, dict) else source
        self.name = server_name(source if isinstance(source, dict) else self._parameters_of(source))
        self.began = False  # whether `begin` has opened a transaction
        self._autocommit = True  # the connection's own setting, while that transaction lasts
        self._closed = False

    @staticmethod
    def _parameters_of(connection: Any) -> dict[str, Any]:
        if connection.closed:
            raise OSError("the Postgres connection is closed")
        return {name: getattr(connection.info, name) for name in ("user", "host", "port", "dbname")}

    def _connected(self) -> Any:
        if self._closed:
            raise ValueError(f"{self.name}: the memory is closed")
        if self._parameters is not None and (self.connection is None or (self.connection.closed and not self.began)):
            usual = {"connect_timeout": max(ceil(min(self._timeout, _CONNECT_SECONDS)), 1), **_KEEPALIVES}
            try:
                self.connection = self._psycopg.connect(autocommit=True, **{**usual, **self._parameters})
            except self._psycopg.Error as error:
                cause = " ".join(str(error).split())
            else:
                return self.connection
            raise OSError(f"{self.name}: {cause}")  # not chained: psycopg's error holds the password
        return self.connection

    @property
    def joined(self) -> bool:
        """Whether the caller has a transaction open."""
        if self._parameters is not None or self.began or self.connection.closed:
            return False
        return bool(self.connection.info.transaction_status != self._psycopg.pq.TransactionStatus.IDLE)

    def run(self, statement: str, arguments: Mapping[str, object] | None = None) -> list[Any]:
        """One round trip."""
        connection, joined = self._connected(), self.joined
        try:
            if joined or self.began:
                return self._rows(self._sent(statement, arguments))
            return self._run_alone(statement, arguments)
        except self._psycopg.Error as error:
            cause = " ".join((error.diag.message_primary or str(error)).split())
            if connection.closed:
                cause = f"the connection was lost, and the call took effect whole or not at all: {cause}"
            elif error.sqlstate == _OVERTAKEN and not joined:
                raise WriteConflict from None
            kind = MissingTables if error.sqlstate == _NO_TABLE else OSError
            raise kind(f"{self.name}: {cause}") from error

    def _sent(self, statement: str, arguments: Mapping[str, object] | None = None) -> Any:
        """Whatever kinds of cursor and row the caller has chosen for the connection, we use the plain ones."""
        cursor = self._psycopg.Cursor(self.connection, row_factory=self._psycopg.rows.tuple_row)
        return cursor.execute(statement, arguments, prepare=False, binary=True)

    @staticmethod
    def _rows(cursor: Any) -> list[Any]:
        return list(cursor.fetchall()) if cursor.description else []

    def _run_alone(self, statement: str, arguments: Mapping[str, object] | None) -> list[Any]:
        """In a pipeline the two statements travel together and are one transaction, with which the setting ends."""
        connection, autocommit = self.connection, self.connection.autocommit
        try:
            connection.autocommit = True
            with connection.pipeline():
                self._sent(f"SELECT set_config('lock_timeout', '{self._lock_timeout}', true)")
                cursor = self._sent(statement, arguments)
            return self._rows(cursor)
        finally:
            self._set_autocommit(autocommit)

    def _set_autocommit(self, autocommit: bool) -> None:
        with suppress(self._psycopg.Error):
            self.connection.autocommit = autocommit

    def begin(self, mode: str) -> None:
        connection = self._connected()
        self._autocommit = connection.autocommit
        self._set_autocommit(True)
        self.began = True
        self.run(f"BEGIN ISOLATION LEVEL {mode}")
        self.run(f"SET LOCAL lock_timeout = {self._lock_timeout}")

    def commit(self) -> None:
        """End the transaction that `begin` opened, if it opened one."""
        if self.began:
            self.run("COMMIT")
            self._ended()

    def roll_back(self) -> None:
        if self.began:
            with suppress(self._psycopg.Error):
                self.connection.rollback()
            self._ended()

    def _ended(self) -> None:
        self._set_autocommit(self._autocommit)
        self.began = False

    def close(self) -> None:
        self.roll_back()
        self._closed = True
        if self._parameters is not None and self.connection is not None:
            self.connection.close()
