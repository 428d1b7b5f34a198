"""The ledger: what is true now of a user or a character, as rows of subject, attribute and value."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

from qontext.base.journal import Journal
from qontext.data.notation import table_rows

_LEDGER_ROWS = 32  # of one subject and attribute; past that, the oldest is let go


class _Attribute(NamedTuple):
    many: bool  # whether a subject can have several values at once
    lasts: int  # how long a value holds without a mention, in the reader's own unit; 0 for ever
    wording: str  # with {subject} and {value}


@lru_cache(maxsize=None)
def _parse_attributes(table: str) -> dict[str, _Attribute]:
    """Read rows like `place  one  40  {subject} is in {value}`."""
    rows = [row.split(None, 3) for row in table_rows(table)]
    return {name: _Attribute(count == "many", int(lasts), "".join(wording)) for name, count, lasts, *wording in rows}


class LedgerRow(NamedTuple):
    subject: str
    attribute: str
    value: str
    source: int  # the number of the knot or the turn that says so
    confidence: int = 100  # percent


class Ledger:
    """Rows by subject and attribute, in a dictionary of plain data whose every change a journal can undo."""

    def __init__(self, attributes: str, table: dict[str, Any], journal: Journal) -> None:
        self.attributes, self.table, self.journal = _parse_attributes(attributes), table, journal

    def rows(self, subject: str, attribute: str) -> list[LedgerRow]:
        return [LedgerRow(*row) for row in self.table.get(f"{attribute}|{subject}", ())]

    def put(self, row: LedgerRow) -> list[LedgerRow]:
        """Enter a row, and give those that it replaces: the same value said before, or any if there can be only one."""
        many = self.attributes[row.attribute].many
        replaced = self.drop(row.subject, row.attribute, row.value if many else None)
        self.add(row)
        return replaced

    def add(self, row: LedgerRow) -> None:
        """Enter a row beside the others."""
        self._write(row.subject, row.attribute, [*self.rows(row.subject, row.attribute)[1 - _LEDGER_ROWS :], row])

    def drop(self, subject: str, attribute: str, value: str | None = None) -> list[LedgerRow]:
        """Take out one value or all, and give their rows."""
        rows = self.rows(subject, attribute)
        dropped = [row for row in rows if value in (None, row.value)]
        if dropped:
            self._write(subject, attribute, [row for row in rows if value not in (None, row.value)])
        return dropped

    def _write(self, subject: str, attribute: str, rows: list[LedgerRow]) -> None:
        self.journal.put(self.table, f"{attribute}|{subject}", tuple(map(tuple, rows)))

    def wording(self, row: LedgerRow) -> str:
        before, _, after = self.attributes[row.attribute].wording.partition("{value}")
        return row.subject.join(before.split("{subject}")) + row.value + row.subject.join(after.split("{subject}"))
