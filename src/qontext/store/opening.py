"""Opens a *target* as a store: a SQLite file's path, a Postgres URL, or a psycopg 3 connection."""

from __future__ import annotations

import os
import re
import sys
from contextlib import closing
from typing import Any

from qontext.base.checks import check_label, check_path
from qontext.store.document import saved_document
from qontext.store.interface import ABSENT, USUAL_TIMEOUT, Store
from qontext.store.postgres import PostgresStore
from qontext.store.postgres_link import PostgresLink, server_name, split_server_url
from qontext.store.sqlite import SqliteStore

CHOOSING_NAMESPACES = "`qontext inspect` lists the namespaces, and --namespace NAME or --project FOLDER chooses one"
_USUAL_SCHEMA = "qontext"
_LONGEST_TIMEOUT = 86_400  # seconds


def is_server_url(target: object) -> bool:
    return isinstance(target, str) and target.startswith(("postgresql://", "postgres://"))


def database_name(target: str) -> str:
    """A path or a URL as a message may show it, without any password."""
    return server_name(split_server_url(target)[0]) if is_server_url(target) else check_path(target)


def _check_timeout(timeout: object) -> float:
    if isinstance(timeout, bool) or not isinstance(timeout, (int, float)):
        raise TypeError(f"timeout must be a number of seconds, not {type(timeout).__name__}")
    if not 0 <= timeout <= _LONGEST_TIMEOUT:
        raise ValueError(f"timeout must lie between 0 and {_LONGEST_TIMEOUT:,} seconds, not {timeout}")
    return timeout


def _is_connection(target: object) -> bool:
    psycopg = sys.modules.get("psycopg")  # whoever has a connection has imported it
    return psycopg is not None and isinstance(target, psycopg.Connection)


def _sqlite_path(target: object, schema: str | None) -> str:
    if not isinstance(target, (str, os.PathLike)):
        kind = type(target).__name__
        raise TypeError(f"path must be a file's path, a postgresql:// URL or a psycopg 3 Connection, not {kind}")
    path = check_path(target)
    if re.search(r"(?:^| )(?:host|dbname|password) ?=", path):  # else a file would be named after the password
        raise ValueError("path is a connection string: give it as a postgresql:// URL, or give a connection")
    if schema is not None:
        raise ValueError("schema is for Postgres, and path names a SQLite file")
    return path


def open_store(
    target: Any, namespace: str, mode: str = "rwc", schema: str | None = None, timeout: float = USUAL_TIMEOUT
) -> Store:
    """`mode` is "ro" to read, "rw" to write too, and "rwc" to create a missing file too."""
    namespace, timeout = check_label("namespace", namespace), _check_timeout(timeout)
    if is_server_url(target):
        target, in_url = split_server_url(target)
        if in_url is not None and schema not in (None, in_url):
            raise ValueError("schema and the URL name different schemas")
        schema = in_url if schema is None else schema
    elif not _is_connection(target):
        return SqliteStore(_sqlite_path(target, schema), namespace, mode, timeout)
    return PostgresStore(PostgresLink(target, timeout), namespace, _USUAL_SCHEMA if schema is None else schema, mode)


def database_namespaces(target: Any, counting: bool = True) -> dict[str, int]:
    """The namespaces of a database, with the number of records in each if `counting`."""
    with closing(open_store(target, "default", "ro")) as store:
        return store.namespaces(counting)


def missing_namespace(database: str, namespace: str) -> ValueError:
    return ValueError(f"{database}: there is no namespace {namespace!r}; {CHOOSING_NAMESPACES}")


def database_document(target: Any, namespace: str) -> dict[str, Any]:
    """One namespace as the document that `serialize` would give, read without leave to write."""
    with closing(open_store(target, namespace, "ro")) as store:
        store.lock(writing=False)
        found = store.snapshot()
        if found.stamp == ABSENT:
            raise missing_namespace(store.name, namespace)
        return saved_document(found.header or {}, found.next_id, store.records(found.stamp))
