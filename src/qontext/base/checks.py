"""Checks of arguments, made before anything changes: a wrong type is a TypeError, and a wrong value a ValueError."""

from __future__ import annotations

import os
from typing import Any, Iterable, SupportsIndex

from qontext.data.notation import ascii_pattern


class FormatError(ValueError):
    """A file or a saved memory is damaged, is not ours, or was written by a newer release."""


LONGEST_MESSAGE = 2_000_000  # characters
LONGEST_QUERY = 200_000
LONGEST_LABEL = 1000  # a speaker, an id, a session, a topic or a tag
_SURROGATE_PAIR = ascii_pattern("[\ud800-\udbff][\udc00-\udfff]")
_URL_SCHEME = ascii_pattern(r" *[A-Za-z][\w+]+:/")  # a Path keeps only one of the slashes; one letter is a drive


def check_text(name: str, value: object, longest: int = LONGEST_MESSAGE) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {type(value).__name__}")
    if len(value) > longest:
        raise ValueError(f"{name} has {len(value):,} characters, and the limit is {longest:,}")
    if not value.isascii() and _SURROGATE_PAIR.search(value):
        # JSON would join the halves of a pair on the way back, and the text would no longer be the same.
        return value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    return str.__str__(value)


def check_label(name: str, value: object) -> str:
    label = check_text(name, value, LONGEST_LABEL)
    if not label.strip(" \t\r\n"):
        raise ValueError(f"{name} must not be empty")
    return label


def optional_label(name: str, value: object) -> str | None:
    return None if value is None else check_label(name, value)


def check_count(name: str, value: object, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    if value.__index__() < least:
        raise ValueError(f"{name} must be at least {least}, not {value}")
    return value.__index__()


def check_flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be True or False, not {type(value).__name__}")
    return value


def check_tags(tags: object) -> tuple[str, ...]:
    if isinstance(tags, (str, bytes, dict)) or not isinstance(tags, Iterable):
        raise TypeError(f"tags must be a list of strings, not {type(tags).__name__}")
    checked = [check_label("each of tags", tag) for tag in tags]
    return tuple(sorted(checked) if isinstance(tags, (set, frozenset)) else checked)


def check_path(path: object) -> str:
    """A file's name, with a leading ~ expanded. A URL is refused without being shown, as it may hold a password."""
    if not isinstance(path, (str, os.PathLike)):
        raise TypeError(f"path must be a string or a path, not {type(path).__name__}")
    name = os.fsdecode(path)
    if url := _URL_SCHEME.match(name):
        raise ValueError(f"path must name a file, not be a {url[0].rstrip(':/')} URL; open() takes a postgresql:// one")
    if not name or "\0" in name:
        raise ValueError(f"path must name a file, not be {name[:40]!r}")
    return os.path.expanduser(name)


def check_callable(name: str, value: object) -> None:
    if not callable(value):
        raise TypeError(f"{name} must be a function, not {type(value).__name__}")


def check_share(name: str, value: Any) -> float:
    if isinstance(value, bool) or not hasattr(value, "__float__"):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    if not 0 <= value <= 1:
        raise ValueError(f"{name} must lie between 0 and 1, not {value}")
    return float(value)
