"""Opens the DATABASE that a verb is given: the path of a SQLite file, or a server's URL."""

from __future__ import annotations

import os

from qontext.base.checks import FormatError
from qontext.memory.memory import QontextMemory
from qontext.memory.roleplay import RPMemory
from qontext.store.opening import database_name, is_server_url


def open_for_writing(database: str, namespace: str | None, roleplay: bool = False) -> QontextMemory:
    """A missing file is made, with its folder."""
    if not is_server_url(database):
        os.makedirs(os.path.dirname(database) or ".", 0o700, exist_ok=True)
    kind = RPMemory if roleplay else QontextMemory
    try:
        return kind.open(database, namespace="default" if namespace is None else namespace)
    except FormatError as error:
        hint = str(error).replace("read it with RPMemory", "give --roleplay")
        raise FormatError(hint.replace("read it with QontextMemory", "leave out --roleplay")) from None


def check_namespace(database: str, namespace: str | None) -> str:
    """Refuse a namespace that is not there, so that a slip of the keys does not pass for an erasure."""
    name = "default" if namespace is None else namespace
    if name not in QontextMemory.namespaces(database):
        place = database_name(database)
        raise ValueError(f"{place}: there is no namespace {name!r}; `qontext inspect` lists those that it has")
    return name
