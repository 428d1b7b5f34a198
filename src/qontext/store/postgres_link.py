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

    def _is_idle(self) -> bool:
        return bool(self.connection.info.transaction_status == self._psycopg.pq.TransactionStatus.IDLE)

    def _connected(self) -> Any:
        """Our own connection is replaced if it was lost, or was interrupted in the middle of a statement."""
        if self._closed:
            raise ValueError(f"{self.name}: the memory is closed")
        if self._parameters is None or self.began or (self.connection is not None and self._is_idle()):
            return self.connection
        if self.connection is not None:
            self.connection.close()
        usual = {"connect_timeout": max(ceil(min(self._timeout, _CONNECT_SECONDS)), 1), **_KEEPALIVES}
        try:
            self.connection = self._psycopg.connect(autocommit=True, **{**usual, **self._parameters})
            return self.connection
        except self._psycopg.Error as error:
            cause = " ".join(str(error).split())
        raise OSError(f"{self.name}: {cause}")  # not chained: psycopg's error holds the password

    @property
    def joined(self) -> bool:
        """Whether the caller has a transaction open."""
        return self._parameters is None and not (self.began or self.connection.closed or self._is_idle())

    @property
    def lock_timeout(self) -> str | None:
        """In milliseconds, of which 0 would be no limit. None in the caller's transaction, which has its own."""
        return None if self.joined else str(max(ceil(1000 * self._timeout), 1))

    def run(self, statement: str, arguments: Mapping[str, object] | None = None) -> list[Any]:
        """One round trip. Whatever kinds of cursor and row the caller has chosen, it uses the plain ones."""
        connection = self._connected()
        joined, autocommit = self.joined, connection.autocommit
        try:
            self._set_autocommit(True)
            cursor = self._psycopg.Cursor(connection, row_factory=self._psycopg.rows.tuple_row)
            cursor.execute(statement, arguments, prepare=False, binary=True)
            return list(cursor.fetchall()) if cursor.description else []
        except self._psycopg.Error as error:
            if error.sqlstate == _OVERTAKEN and not joined:
                raise WriteConflict from None
            raise self._explained(error) from error
        finally:
            self._set_autocommit(autocommit)

    def _explained(self, error: Any) -> OSError:
        cause = " ".join((error.diag.message_primary or str(error)).split())
        if self.connection.closed:
            cause = f"the connection was lost, and the call took effect whole or not at all: {cause}"
        return (MissingTables if error.sqlstate == _NO_TABLE else OSError)(f"{self.name}: {cause}")

    def _set_autocommit(self, autocommit: bool) -> None:
        """It is psycopg's setting and not the server's. It means nothing in a transaction, and cannot change there."""
        if self._is_idle() and self.connection.autocommit != autocommit:
            self.connection.autocommit = autocommit

    def begin(self, mode: str) -> None:
        connection = self._connected()
        self._autocommit = connection.autocommit
        self.began = True
        self.run(f"BEGIN ISOLATION LEVEL {mode}")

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
