"""JSON as people save it, for chats and cases.

Every helper takes a `place`, such as "chat.jsonl: line 3", and opens its FormatError with it.
"""

from __future__ import annotations

import contextlib
import json
import os
import re
from datetime import date, datetime, timedelta, timezone
from typing import Any, Iterable

from qontext.base.checks import LONGEST_LABEL, LONGEST_MESSAGE, FormatError, check_text
from qontext.base.text import composed
from qontext.base.time import ISO_MOMENT, iso_time
from qontext.data.notation import unicode_pattern

_JSON_START = unicode_pattern(r"[^ \t\n]")
_UNIX_TIME = unicode_pattern(r"[0-9]{9,13}(?:\.[0-9]+)?")  # fewer digits are more likely a year or a count than 1970
_TAVERN_TIME = unicode_pattern(r"(\d{4})-(\d\d?)-(\d\d?) ?@(\d\d?)h ?(\d\d?)m ?(\d\d?)s(?: ?\d{1,3}ms)?")
_FILE_CLOCK = unicode_pattern(r",? \d\d?:\d\d(:\d\d)?( ?)([ap]m)?$", re.IGNORECASE)
_FILE_DATE_FORMS = ("%B %d, %Y", "%b %d, %Y", "%d %B %Y", "%d %b %Y")
# A date in figures with the clock beside it, as a phone writes them: "1/13/25, 9:30 p.m.", "13.1.2025 klo 21.30".
DATE_IN_FIGURES = r"(?P<a>\d{4}|\d\d?)(?P<dot>[./-]) ?(?P<b>\d\d?)(?P=dot) ?(?P<c>\d{4}|\d\d?)\.?"
CLOCK_IN_FIGURES = (
    r"[,،]? (?:(?:at|à|às|kl\.?|klo|om|um) )?(?:(?P<before>[^\W\d_]{2,4}) ?)?"
    r"(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?:[:.](?P<second>\d\d))?"
    r"(?: ?(?P<after>[^\W\d_](?:[^\W\d_]|[. ]){0,15}?)(?=\]| - |$)| ?(?P<half>[AaPp]\.? ?[Mm]\b\.?))?"
)
_TIME_IN_FIGURES = unicode_pattern(f"{DATE_IN_FIGURES}(?:{CLOCK_IN_FIGURES})?")
_HALF_DAYS = {**dict.fromkeys("am 上午 午前 오전 ص".split(), 0), **dict.fromkeys("pm 下午 午後 오후 م".split(), 12)}
_UNSAID_PARTS = ("reasoning", "reasoning_text", "thinking", "blockquote", "strikethrough")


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


def json_values(text: str, name: str) -> list[tuple[str, Any]]:
    """Each top-level value with its place: one for a JSON document, many for JSON Lines, none for a blank file.

    >>> json_values('{"a": 1}\\n\\n[2]', "chat.jsonl")
    [('chat.jsonl: line 1', {'a': 1}), ('chat.jsonl: line 3', [2])]
    """
    decoder, values = json.JSONDecoder(), []
    line, counted, end = 1, 0, 0
    while found := _JSON_START.search(text, end):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        try:
            value, end = decoder.raw_decode(text, counted)
        except json.JSONDecodeError as error:
            cause = re.sub(r"(?: starting)? at$", "", error.msg)
            if cause == "Expecting value" and (rest := text[error.pos : error.pos + 80].partition("\n")[0]):
                cause += f", not {json_excerpt(rest)}"
            raise FormatError(f"{name}: line {error.lineno}, column {error.colno}: not valid JSON: {cause}") from None
        except (RecursionError, ValueError):
            raise FormatError(f"{name}: line {line}: JSON nested too deeply, or with too long a number") from None
        values.append((f"{name}: line {line}", value))
    return values


def json_excerpt(value: object) -> str:
    """A value as an error message shows it: short, and on one line."""
    if isinstance(value, (dict, list)):
        return "an object" if isinstance(value, dict) else "a list"
    shown = json.dumps(value, ensure_ascii=False, default=repr)
    return shown if len(shown) <= 60 else shown[:57] + "..."


def json_fields(value: object, place: str) -> dict[str, Any]:
    """An object's fields under lower-case keys. A null field counts as present."""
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


def file_text(content: object, place: str, joiner: str = "\n") -> str:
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
    return file_string(joiner.join(filter(None, texts)), f"{place}: text", LONGEST_MESSAGE)


def _spelled_time(text: str) -> date | str:
    """A date in a form that can be read one way only, with or without a clock time; or else the text itself."""
    clock = ""
    if found := _FILE_CLOCK.search(text):
        clock = "," * found[0].startswith(",") + (" %I:%M" if found[3] else " %H:%M") + ":%S" * bool(found[1])
        clock += found[2] + "%p" * bool(found[3])
    for form in _FILE_DATE_FORMS:
        with contextlib.suppress(ValueError):
            moment = datetime.strptime(text, form + clock)
            return moment if clock else moment.date()
    return text


def _figured_time(found: re.Match[str], day_first: bool) -> str:
    """A match of _TIME_IN_FIGURES in ISO 8601. Raises ValueError if there is no such time."""
    a, b, c = (int(found[name]) for name in "abc")
    if len(found["a"]) < 4 and len(found["c"]) < 2:
        raise ValueError("no year")
    year = c + 2000 * (c < 100)
    day = date(a, b, c) if len(found["a"]) == 4 else date(year, b, a) if day_first else date(year, a, b)
    half = re.sub("[. ]", "", found["before"] or found["after"] or found["half"] or "").lower()
    if not found["hour"] or (half and half not in _HALF_DAYS):  # "in the evening", in any language: the day is sure
        return day.isoformat()
    hour = int(found["hour"]) % 12 + _HALF_DAYS[half] if half else int(found["hour"])
    return datetime(day.year, day.month, day.day, hour, int(found["minute"]), int(found["second"] or 0)).isoformat()


def time_text(value: object) -> str:
    return "" if isinstance(value, (dict, list)) else " ".join(str(value).split())


def file_time(value: object, place: str, day_first: bool | None = None) -> str | None:
    """A time as ISO 8601, given that way, in Unix seconds or milliseconds, or as SillyTavern or a phone writes it.

    >>> [file_time(time, "chat.jsonl")[:16] for time in (1687184400, "June 19, 2023 2:20pm", "2023-6-19@14h20m00s")]
    ['2023-06-19T14:20', '2023-06-19T14:20', '2023-06-19T14:20']
    """
    text, cause = time_text(value), ""
    if value is None or text == "0" or (isinstance(value, str) and not text):
        return None
    try:
        if _UNIX_TIME.fullmatch(text):
            seconds = float(text) / (1000 if float(text) >= 1e11 else 1)
            return iso_time(datetime(1970, 1, 1, tzinfo=timezone.utc) + timedelta(seconds=int(seconds)))
        if found := _TAVERN_TIME.fullmatch(text):
            return iso_time("{}-{:0>2}-{:0>2}T{:0>2}:{:0>2}:{:0>2}".format(*found.groups()))
        if ISO_MOMENT.match(text):
            return iso_time(text)
        if not (found := _TIME_IN_FIGURES.fullmatch(text)):
            return iso_time(_spelled_time(text))
        if len(found["a"]) == 4 or day_first is not None or found["dot"] == ".":
            cause = "" if day_first is None else f" with the {'day' if day_first else 'month'} first"
            return _figured_time(found, day_first is not False)
        cause = ", as files differ on whether the day or the month is first"
    except ValueError:
        pass
    raise FormatError(
        f"{place}: cannot read the time {json_excerpt(value)}{cause}; use ISO 8601 (2024-03-01T09:30) or Unix time"
    )


def day_comes_first(times: Iterable[tuple[str, object]], in_order: bool) -> bool | None:
    """What a file's (place, time) pairs show, taken together; None if none of them is such a date as 01/02/2025.

    >>> day_comes_first([("line 1", "1/2/25"), ("line 2", "1/13/25")], False)
    False
    >>> day_comes_first([("line 1", "12/01/25"), ("line 2", "01/02/25")], True)
    True
    """
    matches = ((place, _TIME_IN_FIGURES.fullmatch(time_text(time))) for place, time in times)
    dates = [(place, found) for place, found in matches if found and len(found["a"]) < 4]
    figures = [(int(found["c"]), int(found["a"]), int(found["b"])) for _, found in dates]
    if not dates:
        return None
    for _, a, b in figures:
        if max(a, b) > 12:
            return a > 12
    if dates[0][1]["dot"] == "." or all(a == b for _, a, b in figures):
        return True
    by_day = [(year, b, a) for year, a, b in figures]
    if in_order and (by_day == sorted(by_day)) != (figures == sorted(figures)):
        return by_day == sorted(by_day)
    place, found = next(dated for dated, (_, a, b) in zip(dates, figures) if a != b)
    raise FormatError(
        f"{place}: cannot read the time {json_excerpt(found[0])}, as files differ on whether the day or the month is"
        " first, and no date in this one shows it; give --day-first or --month-first"
    )
