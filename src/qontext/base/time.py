"""When a turn was said, and which days a sentence speaks of.

A *moment* is a time in one spelling of ISO 8601. A *day* is a date's ordinal, and a *period* a first and a last day.
"""

from __future__ import annotations

from datetime import date, datetime
from functools import lru_cache

from qontext.base.text import DIGITS
from qontext.data.notation import ascii_pattern
from qontext.data.words import MONTH_NUMBERS, MONTHS, NUMBER_WORDS, WEEKDAY_NUMBERS

ISO_MOMENT = ascii_pattern(
    r"(\d{4})-?(\d\d)-?(\d\d)(?:[Tt ](\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,]\d{1,9})?)?)? ?([Zz]|[-+]\d\d(?::?\d\d)?)?)?$"
)
MONTH = "|".join(sorted(MONTH_NUMBERS, reverse=True))
_DAY = r"(\d\d?)(?:st|nd|rd|th)?"
_CALENDAR_DATE = ascii_pattern(
    rf"\b(?:(\d{{4}})-(\d\d)-(\d\d)|(?:{_DAY} (?:of )?)?({MONTH})\b\.?(?: {_DAY}\b)?(?: ?,? ?(?:of )?(\d{{4}}))?"
    r"|(?:in|during|of) ((?:19|20)\d\d))\b"
)
_RELATIVE_DATE = ascii_pattern(
    rf"\b(?:(yesterday|last night|today|tonight|tomorrow)"
    rf"|(last|past|next|(?:on|this)(?= [a-z]+day)) (week|weekend|month|year|{'|'.join(WEEKDAY_NUMBERS)})"
    r"|([a-z0-9]+) (?:of )?(day|week|month|year)s? ago)\b"
)
_DAYS_AHEAD = {"yesterday": -1, "last night": -1, "today": 0, "tonight": 0, "tomorrow": 1}
_DAYS_IN = {"day": 1, "weekend": 5, "week": 7, "month": 30, "year": 365}


def clock_time() -> datetime:
    """Now, with the local offset. Only the chat loop reads the clock, since it sees turns as they are said."""
    return datetime.now().astimezone()


def iso_time(when: object) -> str | None:
    """A turn's time in one spelling of ISO 8601, to the second. The date stays the speaker's own, whatever the zone.

    >>> iso_time("2025-03-10 09:00Z"), iso_time(date(2025, 3, 10))
    ('2025-03-10T09:00:00+00:00', '2025-03-10')
    """
    if when is None:
        return None
    if isinstance(when, date):
        when = when.isoformat()
    if not isinstance(when, str):
        raise TypeError(f"when must be a datetime, a date or an ISO 8601 string, not {type(when).__name__}")
    return _iso_moment(when[:100])


@lru_cache(maxsize=64)
def _iso_moment(when: str) -> str:
    match = ISO_MOMENT.match(when.strip(" \r\n"))
    if not match:
        raise ValueError(f"when must be an ISO 8601 date such as 2025-03-10 or 2025-03-10T09:00, not {when[:40]!r}")
    year, month, day, hour, minute, second = (int(part or 0) for part in match.groups()[:6])
    zone = (match[7] or "").replace(":", "").replace("z", "Z").replace("Z", "+00")
    try:
        moment = datetime(year, month, day, hour, minute, second).isoformat()
        datetime(year, month, day, int(zone[1:3] or 0), int(zone[3:] or 0))
    except ValueError:
        raise ValueError(f"when is no real date and time: {when!r}") from None
    return moment + (zone and f"{zone[:3]}:{zone[3:] or '00'}") if match[4] else moment[:10]


def _day_number(year: int, month: int, day: int) -> int:
    """The number of a day, from 1 for 1 January of the year 1. A day or month past its end runs into the next."""
    year, month = year + (month + 9) // 12 - 1, (month + 9) % 12
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day - 306


@lru_cache(maxsize=64)
def day_of(when: str | None) -> int:
    return _day_number(int(when[:4]), int(when[5:7]), int(when[8:10])) if when else 0


def minute_of(when: str) -> int:
    """A time in minutes, in UTC if it has an offset."""
    offset = (60 * int(when[20:22] or 0) + int(when[23:25] or 0)) * (-1 if when[19:20] == "-" else 1)
    return 1440 * day_of(when) + 60 * int(when[11:13] or 0) + int(when[14:16] or 0) - offset


def is_before(one: str | None, other: str | None) -> bool:
    """Whether one moment is surely before another.

    They are compared as instants if both have an offset, by their days if one has no time, and else by their clocks.
    """
    if not (one and other):
        return False
    length = min(len(one), len(other))
    if length > len("2025-03-10T09:00:00"):
        return (minute_of(one), one[17:19]) < (minute_of(other), other[17:19])
    return one[:length] < other[:length]


def calendar_date(low: str) -> tuple[int, int, int] | None:
    """The first date that a text names, as (year, month, day), with 0 for what it leaves open."""
    for match in _CALENDAR_DATE.finditer(low):
        iso_year, iso_month, iso_day, day_before, month, day_after, year, year_alone = match.groups()
        if not month:
            return int(iso_year or year_alone), int(iso_month or 0), int(iso_day or 0)
        day = day_before or day_after
        if day or year or (month in MONTHS and month != "may") or low.endswith("in ", 0, match.start()):
            return int(year or 0), MONTH_NUMBERS[month], int(day or 0)
    return None


def period_of(year: int, month: int, day: int) -> tuple[int, int]:
    if day:
        return _day_number(year, month, day), _day_number(year, month, day)
    return _day_number(year, month or 1, 1), _day_number(year, (month or 12) + 1, 0)


def days_meant(low: str, when: str) -> tuple[int, int] | None:
    """The first and last day that a text said at `when` can mean. It guides ranking only, so it may be generous."""
    today, named = day_of(when), calendar_date(low)
    if named:
        return period_of(named[0] or int(when[:4]), named[1], named[2])
    match = _RELATIVE_DATE.search(low)
    if not match:
        return None
    near, direction, unit, count, counted_unit = match.groups()
    if near:
        day = today + _DAYS_AHEAD[near]
        return day, day
    if direction:
        sign = -1 if direction in ("last", "past") else 1
        if unit in WEEKDAY_NUMBERS:
            day = today + sign * ((sign * (WEEKDAY_NUMBERS[unit] - (today - 1)) + 6) % 7 + 1)
            return day, day
        if unit in ("month", "year"):
            year, month = int(when[:4]), int(when[5:7])
            return (
                period_of(year + sign, 0, 0)
                if unit == "year"
                else period_of(year + (month + sign - 1) // 12, (month + sign + 11) % 12 + 1, 0)
            )
        day, slack = today + sign * _DAYS_IN[unit], 4
    else:
        number = int(count) if DIGITS.match(count) else NUMBER_WORDS.get(count, 1 if count == "a" else 3)
        day, slack = today - number * _DAYS_IN[counted_unit], _DAYS_IN[counted_unit] // 2 + 1
    return day - slack, day + slack
