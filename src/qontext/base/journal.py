"""The journal, by which the index takes a turn off again exactly."""

from __future__ import annotations

from typing import Any

from qontext.base.records import Knot


class Journal:
    """Changes to dictionaries, kept with the turn that made them so that they can be undone."""

    __slots__ = ("entries",)

    def __init__(self) -> None:
        self.entries: list[Any] = []  # a table, a key and its old value, three by three: tuples would treble the size

    def put(self, table: dict[Any, Any], key: Any, value: Any) -> None:
        """Set a key, or delete it if the value is None."""
        self.entries += table, key, table.get(key)
        self._set(table, key, value)

    def undo(self, entries: list[Any]) -> None:
        while entries:
            self._set(*entries[-3:])
            del entries[-3:]

    @staticmethod
    def _set(table: dict[Any, Any], key: Any, value: Any) -> None:
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value


class RevisionMarks:
    """Each knot's `_newer`, as a table that the journal can change. A change makes the index's `memos` stale."""

    def __init__(self, memos: dict[str, Any] | None = None) -> None:
        self.memos = {} if memos is None else memos

    def get(self, knot: Knot) -> Knot | None:
        return knot._newer

    def __setitem__(self, knot: Knot, newer: Knot | None) -> None:
        self.memos.clear()
        knot._newer = newer

    def pop(self, knot: Knot, default: None) -> None:
        self[knot] = None
