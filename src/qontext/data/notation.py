"""The small notations in which the tables of this folder are written: word sets, pairs, rows and patterns."""

from __future__ import annotations

import re
from typing import cast


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def word_pairs(table: str) -> dict[str, str]:
    """Read entries like `key=two_words`."""
    return {key: value.replace("_", " ") for key, value in (entry.split("=") for entry in table.split())}


class _LazyPattern:
    """Compiled on first use, because compiling every pattern would take several times as long as the import."""

    def __init__(self, source: str, flags: int) -> None:
        self.pattern, self._flags = source, flags

    def __getattr__(self, name: str) -> object:
        value = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, value)
        return value


def ascii_pattern(source: str) -> re.Pattern[str]:
    """A pattern with the ASCII meaning of the classes and of the word boundary, which is also JavaScript's."""
    return cast("re.Pattern[str]", _LazyPattern(source, re.ASCII))


def first_group(match: re.Match[str]) -> int:
    """Which of a pattern's alternatives matched, counting from 0, where each is one group."""
    return (match.lastindex or 1) - 1


def unicode_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """A pattern with Python's own meanings, for the sections that have no JavaScript twin."""
    return cast("re.Pattern[str]", _LazyPattern(source, flags))


def table_rows(table: str) -> list[str]:
    """The rows of a table. An indented line goes on from the one before, and one that starts with # is a comment."""
    return [row for row in table.replace("\n    ", " ").split("\n") if row and row[0] != "#"]


def word_classes(table: str) -> dict[str, str]:
    """Read rows like `class: word word;` into the class of each word."""
    rows = (row.split(":") for row in table.split(";"))
    return {word: name.strip() for name, words in rows for word in words.split()}
