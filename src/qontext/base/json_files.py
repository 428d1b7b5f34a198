"""JSON as people save it, for chats and cases.

Every helper takes a `place`, such as "chat.jsonl: line 3", and opens its FormatError with it.
"""

from __future__ import annotations

import json
import os
import re
from typing import Any

from qontext.base.checks import LONGEST_LABEL, LONGEST_MESSAGE, FormatError, check_text
from qontext.base.text import composed
from qontext.data.notation import unicode_pattern

_JSON_START = unicode_pattern(r"[^ \t\n]")
_UNSAID_PARTS = ("reasoning", "reasoning_text", "thinking")
NO_VALUE: Any = object()  # what lies at a path that leads nowhere


def read_text(path: str | os.PathLike[str]) -> str:
    """The text of a UTF-8 file, unpacked if its name ends in .gz, with every line ending as a line feed."""
    import gzip
    import zlib

    name = os.fspath(path)
    opener: Any = gzip.open if name.lower().endswith(".gz") else open
    try:
        with opener(name, "rb") as file:
            return decoded_text(file, name)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise FormatError(f"{name}: damaged gzip data: {error}") from None


def decoded_text(file: Any, name: str) -> str:
    import io

    try:
        with io.TextIOWrapper(file, "utf-8-sig") as reader:
            return reader.read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FormatError(f"{name}: line {line}: not UTF-8 text; save the file as UTF-8") from None


def json_values(text: str, name: str, line: int = 1) -> list[tuple[str, Any]]:
    """Each top-level value with its place: one for a JSON document, many for JSON Lines, none for a blank file.

    >>> json_values('{"a": 1}\\n\\n[2]', "chat.jsonl")
    [('chat.jsonl: line 1', {'a': 1}), ('chat.jsonl: line 3', [2])]
    """
    decoder, values = json.JSONDecoder(), []
    first, counted, end = line, 0, 0
    while found := _JSON_START.search(text, end):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        try:
            value, end = decoder.raw_decode(text, counted)
        except json.JSONDecodeError as error:
            cause = re.sub(r"(?: starting)? at$", "", error.msg)
            if cause == "Expecting value" and (rest := text[error.pos : error.pos + 80].partition("\n")[0]):
                cause += f", not {json_excerpt(rest)}"
            place = f"{name}: line {first + error.lineno - 1}, column {error.colno}"
            raise FormatError(f"{place}: not valid JSON: {cause}") from None
        except (RecursionError, ValueError):
            raise FormatError(f"{name}: line {line}: JSON nested too deeply, or with too long a number") from None
        values.append((f"{name}: line {line}", value))
    return values


def json_entries(text: str, name: str) -> list[tuple[str, Any]]:
    """As `json_values`, but a damaged line of JSON Lines spoils only itself: its value is a FormatError."""
    try:
        return json_values(text, name)
    except FormatError:
        lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
        whole = sum(line.lstrip()[0] + line.rstrip()[-1] in ("{}", "[]") for _, line in lines)
        if len(lines) < 2 or 2 * whole < len(lines):
            raise
    entries: list[tuple[str, Any]] = []
    for number, line in lines:
        try:
            entries += json_values(line, name, number)
        except FormatError as error:
            entries.append((f"{name}: line {number}", FormatError(str(error))))
    return entries


def json_excerpt(value: object) -> str:
    """A value as an error message shows it: short, and on one line."""
    if isinstance(value, (dict, list)):
        return "an object" if isinstance(value, dict) else "a list"
    shown = json.dumps(value, ensure_ascii=False, default=repr)
    return shown if len(shown) <= 60 else shown[:57] + "..."


def json_fields(value: object, place: str) -> dict[str, Any]:
    """An object's fields under lower-case keys. A null field counts as present."""
    if isinstance(value, FormatError):  # of `json_entries`
        raise value
    if not isinstance(value, dict):
        raise FormatError(f"{place}: expected an object, not {json_excerpt(value)}")
    fields: dict[str, Any] = {}
    for key, item in value.items():
        if fields.setdefault(str(key).strip().lower(), item) is not item:
            raise FormatError(f"{place}: the key {json_excerpt(key)} is there twice, in different spellings")
    return fields


def first_field(fields: dict[str, Any], *keys: str) -> Any:
    """The value of the first of `keys` that is neither missing, null nor "", or else None."""
    return next((fields[key] for key in keys if fields.get(key) not in (None, "")), None)


def value_at(fields: dict[str, Any], path: str, place: str) -> Any:
    """The value at a *path*, which is keys in lower case joined by dots, or else NO_VALUE."""
    first, *rest = path.split(".")
    value = fields.get(first, NO_VALUE)
    for key in rest:
        value = json_fields(value, place).get(key, NO_VALUE) if isinstance(value, dict) else NO_VALUE
    return value


def first_at(fields: dict[str, Any], paths: str, place: str) -> Any:
    """The first value that is not empty at one of some paths, which spaces divide, or else None."""
    values = (value_at(fields, path, place) for path in paths.split())
    return next((value for value in values if value not in (NO_VALUE, None, "", [])), None)


def label_at(fields: dict[str, Any], paths: str, place: str, what: str) -> str | None:
    return file_label(first_at(fields, paths, place), place, what)


def file_string(text: str, what: str, longest: int) -> str:
    """A string within its limit, with accents composed, as systems differ in how they save them."""
    try:
        return composed(check_text(what, text, longest))
    except ValueError as error:
        raise FormatError(str(error)) from None


def file_label(value: object, place: str, what: str) -> str | None:
    """A name, id or session given as a string or a whole number; None if null or blank."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if value is not None and (isinstance(value, bool) or not isinstance(value, (str, int))):
        raise FormatError(f"{place}: {what} must be a string or a whole number, not {json_excerpt(value)}")
    return None if value is None else file_string(str(value), f"{place}: {what}", LONGEST_LABEL).strip() or None


def file_text(content: object, place: str) -> str:
    """The words of a message whose content is a string, null or a list of parts. Images and thoughts have none.

    >>> file_text([{"type": "text", "text": "Look."}, {"type": "image"}, "My cat."], "chat.json")
    'Look.\\nMy cat.'
    """
    if content is not None and not isinstance(content, (str, list)):
        raise FormatError(f"{place}: the text must be a string, a list of parts or null, not {json_excerpt(content)}")
    texts = []
    for number, part in enumerate(content if isinstance(content, list) else [content], 1):
        fields = json_fields(part, f"{place}, part {number}") if isinstance(part, dict) else {"text": part}
        text = fields.get("text")
        if fields.get("type") == "text" and "text" not in fields:
            raise FormatError(f'{place}, part {number}: the text part has no "text"')
        if text is not None and not isinstance(text, str):
            raise FormatError(f"{place}, part {number}: the text must be a string, not {json_excerpt(text)}")
        if not fields.get("thought") and fields.get("type") not in _UNSAID_PARTS:
            texts.append(text)
    return file_string("\n".join(filter(None, texts)), f"{place}: text", LONGEST_MESSAGE)
