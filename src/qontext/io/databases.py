"""Opens the DATABASE that a verb is given: the path of a SQLite file, or a server's URL."""

from __future__ import annotations

import os
from contextlib import contextmanager
from typing import Iterator

from qontext.base.checks import FormatError
from qontext.io.console import print_notice
from qontext.memory.memory import QontextMemory
from qontext.memory.roleplay import RPMemory
from qontext.store.files import is_database
from qontext.store.opening import (
    CHOOSING_NAMESPACES,
    database_name,
    database_namespaces,
    is_server_url,
    missing_namespace,
)

_OTHER_FILES = (".json", ".jsonl", ".txt", ".md", ".csv", ".zip", ".gz")
# The library's advice, and what it is on the command line.
_ADVICE = {
    "read it with RPMemory": "give --roleplay",
    "read it with QontextMemory": "leave out --roleplay",
    "is read with load(), not open()": "`qontext import` can copy into a database",
}


@contextmanager
def _advice_for_commands() -> Iterator[None]:
    try:
        yield
    except FormatError as error:
        message = str(error)
        for in_library, on_command_line in _ADVICE.items():
            message = message.replace(in_library, on_command_line)
        raise FormatError(message) from None


def _check_new_name(path: str) -> None:
    ending = os.path.splitext(path)[1]
    if ending.lower() in _OTHER_FILES and not (os.path.exists(path) and os.path.getsize(path)):
        advice = "name it like memory.db; `qontext export` gives JSON or Markdown"
        raise ValueError(f"{path}: DATABASE would be a SQLite file, not {ending}; {advice}")


def check_database(database: str) -> None:
    """Refuse a file that `open_for_writing` would refuse, without making or changing it. No server is called."""
    if is_server_url(database):
        return
    _check_new_name(database)
    if os.path.isdir(database) or (os.path.exists(database) and os.path.getsize(database)):
        with _advice_for_commands():
            database_namespaces(database, counting=False)


def open_for_writing(database: str, namespace: str | None, roleplay: bool = False) -> QontextMemory:
    """A missing file is made, with its folder."""
    if not is_server_url(database):
        _check_new_name(database)
        os.makedirs(os.path.dirname(database) or ".", 0o700, exist_ok=True)
    kind = RPMemory if roleplay else QontextMemory
    with _advice_for_commands():
        return kind.open(database, namespace="default" if namespace is None else namespace)


def check_namespace(database: str, namespace: str | None) -> str:
    """Refuse a namespace that is not there, so that a slip of the keys does not pass for an erasure."""
    name = "default" if namespace is None else namespace
    with _advice_for_commands():
        names = QontextMemory.namespaces(database)
    if name not in names:
        raise missing_namespace(database_name(database), name)
    return name


def tell_of_other_namespaces(database: str, chosen: str | None) -> None:
    """Whoever chose no namespace may not know that the hook and `import` keep one for each project."""
    if chosen is not None or not (is_server_url(database) or is_database(database)):
        return
    others = [name for name in database_namespaces(database, counting=False) if name != "default"]
    if others:
        rest = f" and {len(others) - 1:,} more" if len(others) > 1 else ""
        print_notice(f"this covers only the namespace 'default', not {others[0]!r}{rest}; {CHOOSING_NAMESPACES}")
