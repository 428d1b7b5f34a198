"""Times as exporters and phones write them."""

from __future__ import annotations

import contextlib
import re
from datetime import date, datetime, timedelta, timezone
from typing import Iterable

from qontext.base.checks import FormatError
from qontext.base.json_files import json_excerpt
from qontext.base.time import ISO_MOMENT, iso_time
from qontext.data.notation import unicode_pattern

_UNIX_TIME = unicode_pattern(r"[0-9]{9,13}(?:\.[0-9]+)?")  # fewer digits are more likely a year or a count than 1970
_TAVERN_TIME = unicode_pattern(r"(\d{4})-(\d\d?)-(\d\d?) ?@(\d\d?)h ?(\d\d?)m ?(\d\d?)s(?: ?\d{1,3}ms)?")
_FILE_CLOCK = unicode_pattern(r"(,?) \d\d?:\d\d(:\d\d)?( ?)([ap]m)?$", re.IGNORECASE)
_FILE_DATE_FORMS = ("%B %d, %Y", "%b %d, %Y", "%d %B %Y", "%d %b %Y")
# A date in figures with the clock beside it, as a phone writes them: "1/13/25, 9:30 p.m.", "13.1.2025 klo 21.30".
DATE_IN_FIGURES = r"(?P<a>\d{4}|\d\d?)(?P<dot>[./-]) ?(?P<b>\d\d?)(?P=dot) ?(?P<c>\d{4}|\d\d?)\.?(?: BE)?"
CLOCK_IN_FIGURES = (
    r"[,،]? (?:(?:at|à|às|kl\.?|klo|om|um) )?(?:(?P<before>[^\W\d_]{2,4}) ?)?"
    r"(?P<hour>\d\d?)(?:[:.]| ?h ?)(?P<minute>\d\d)(?:(?:[:.]| min )(?P<second>\d\d)(?: s)?)?"
    r"(?: ?(?P<after>[^\W\d_](?:[^\W\d_]|[. ]){0,15}?)(?=\]| - |$)| ?(?P<half>[AaPp]\.? ?[Mm]\b\.?))?"
)
_TIME_IN_FIGURES = unicode_pattern(f"{DATE_IN_FIGURES}(?:{CLOCK_IN_FIGURES})?")
_OCLOCK_WORDS = ("", "h", "hs", "hrs", "uhr", "น")  # they leave the hour as it is
_BUDDHIST_ERA = 543  # the years by which Thailand's calendar is ahead
_HALF_DAYS = {**dict.fromkeys("am 上午 午前 오전 ص".split(), 0), **dict.fromkeys("pm 下午 午後 오후 م".split(), 12)}


def _spelled_time(text: str) -> date | str:
    """A date in a form that can be read one way only, with or without a clock time; or else the text itself."""
    clock = ""
    if found := _FILE_CLOCK.search(text):
        comma, seconds, space, half = found.groups()
        clock = f"{comma} {'%I' if half else '%H'}:%M{':%S' if seconds else ''}{space}{'%p' if half else ''}"
    for form in _FILE_DATE_FORMS:
        with contextlib.suppress(ValueError):
            moment = datetime.strptime(text, form + clock)
            return moment if clock else moment.date()
    return text


def _common_year(figures: str) -> int:
    """A year of the common era. Thai phones write 2025 as 2568, or as 68.

    >>> [_common_year(year) for year in ("25", "68", "99", "2025", "2568")]
    [2025, 2025, 1999, 2025, 2025]
    """
    if len(figures) < 2:
        raise ValueError("no year")
    year = int(figures)
    if len(figures) == 2:
        year += 2000 if year < 52 else 2500 if year < 90 else 1900
    return year - _BUDDHIST_ERA if 2500 <= year < 2600 else year


def _figured_day(found: re.Match[str], day_first: bool) -> date:
    a, b = int(found["a"]), int(found["b"])
    if len(found["a"]) == 4:
        return date(_common_year(found["a"]), b, int(found["c"]))
    return date(_common_year(found["c"]), b, a) if day_first else date(_common_year(found["c"]), a, b)


def _figured_time(found: re.Match[str], day_first: bool) -> str:
    """A match of _TIME_IN_FIGURES in ISO 8601. Raises ValueError if there is no such time."""
    day = _figured_day(found, day_first)
    half = re.sub("[. ]", "", found["before"] or found["after"] or found["half"] or "").lower()
    if not found["hour"] or half not in (*_HALF_DAYS, *_OCLOCK_WORDS):
        return day.isoformat()  # "in the evening", in any language: the day is sure
    hour = int(found["hour"]) % 12 + _HALF_DAYS[half] if half in _HALF_DAYS else int(found["hour"])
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


def _order_by_large_numbers(dates: list[tuple[str, re.Match[str]]], given: bool | None) -> bool | None:
    """Whether the day is first, by the dates that can be read one way only.

    A stray date of the other order is left to fail by itself. If they are not the fewer, the order is in doubt, and
    with it every date such as 01/02/2025.
    """
    shown: dict[bool, list[tuple[str, re.Match[str]]]] = {True: [], False: []}
    for place, found in dates:
        a, b = int(found["a"]), int(found["b"])
        if min(a, b) <= 12 < max(a, b):
            shown[a > b].append((place, found))
    if not shown[True] and not shown[False]:
        return given
    day_first = len(shown[True]) >= len(shown[False]) if given is None else given
    if len(shown[not day_first]) >= len(shown[day_first]):
        place, found = shown[not day_first][0]
        order = "day" if day_first else "month"
        raise FormatError(f"{place}: cannot read the time {json_excerpt(found[0])} with the {order} first")
    return day_first


def day_comes_first(times: Iterable[tuple[str, object]], in_order: bool, given: bool | None = None) -> bool | None:
    """What a file's (place, time) pairs show, taken together; None if none of them is such a date as 01/02/2025.

    >>> day_comes_first([("line 1", "1/2/25"), ("line 2", "1/13/25")], False)
    False
    >>> day_comes_first([("line 1", "12/01/25"), ("line 2", "01/02/25")], True)
    True
    """
    matches = ((place, _TIME_IN_FIGURES.fullmatch(time_text(time))) for place, time in times)
    dates = [(place, found) for place, found in matches if found and len(found["a"]) < 4]
    day_first = _order_by_large_numbers(dates, given)
    return _order_by_layout(dates, in_order) if dates and day_first is None else day_first


def _order_by_layout(dates: list[tuple[str, re.Match[str]]], in_order: bool) -> bool:
    unsure = [(place, found) for place, found in dates if int(found["a"]) != int(found["b"])]
    if not unsure or dates[0][1]["dot"] == ".":
        return True
    by_month = [(int(found["c"]), int(found["a"]), int(found["b"])) for _, found in dates]
    by_day = [(year, b, a) for year, a, b in by_month]
    if in_order and (by_day == sorted(by_day)) != (by_month == sorted(by_month)):
        return by_day == sorted(by_day)
    place, found = unsure[0]
    raise FormatError(
        f"{place}: cannot read the time {json_excerpt(found[0])}, as files differ on whether the day or the month is"
        " first, and no date in this one shows it; give --day-first or --month-first"
    )
