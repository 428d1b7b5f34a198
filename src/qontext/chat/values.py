"""Finds the *values* in a statement: its dates, times, numbers, codes, colours and names."""

from __future__ import annotations

from functools import lru_cache

from qontext.base.text import is_capital
from qontext.base.time import MONTH
from qontext.data.notation import ascii_pattern, first_group
from qontext.data.words import COLOURS, NUMBER_WORDS, WEEKDAY_NUMBERS
from qontext.language.analysis import Analysis

# A letter for each kind of token, by the first pattern that matches it.
_TOKEN_KINDS = [
    (ascii_pattern(r"\d\d?(?::\d\d(?:[ap]m)?|(?:\.\d\d)?[ap]m)$|noon$|midnight$"), "t"),
    (ascii_pattern(r"\d\d?(?:st|nd|rd|th)$|\d{4}-\d\d-\d\d$|\d\d?/\d\d?(?:/\d+)?$"), "d"),
    (ascii_pattern(rf"[$€£]?\d[\d,.]*[a-z%]{{0,4}}$|(?:{'|'.join(NUMBER_WORDS)})$"), "#"),
    (ascii_pattern(r".*\d|.+[@/\\]."), "c"),
    (ascii_pattern(r"(?:may|mar|march)$"), "y"),
    (ascii_pattern(rf"(?:{MONTH})$"), "m"),
    (ascii_pattern(rf"(?:{'|'.join(WEEKDAY_NUMBERS)})s?$|(?:today|tomorrow|tonight)$"), "w"),
    (ascii_pattern(r"(?:[ap]\.?m|o'clock)$"), "p"),
    (ascii_pattern(rf"(?:{'|'.join(sorted(COLOURS))})$"), "h"),
    (ascii_pattern("at$"), "a"),
    (ascii_pattern("of$"), "o"),
]
# In those letters, and N for a name: a Date, a Weekday, a Time, a number (#), a Code, a colour (Hue), a Name.
_VALUE = ascii_pattern("([#d]o?[my]#?|[my][#d]|[md])|(w)|([#t]p|t|(?<=a)#)|(#+)|(c)|(h)|(N+)")
_VALUE_KINDS = "DWT#CHN"


@lru_cache(maxsize=30_000)
def _token_kind(word: str) -> str:
    return next((kind for pattern, kind in _TOKEN_KINDS if pattern.match(word)), " ")


def value_spans(words: Analysis, start: int = 0, end: int | None = None) -> list[tuple[int, int, str]]:
    """The dates, numbers and names among some tokens, as (start, end, kind)."""
    letters = list(map(_token_kind, words.low))
    for i, (raw, tag) in enumerate(zip(words.raw, words.tags)):
        if letters[i] in " hy" and (tag == "M" or (i and tag in "NSJ" and is_capital(raw))):
            letters[i] = "m" if letters[i] == "y" else "N"
    found = _VALUE.finditer("".join(letters[:end]), start)
    return [(value.start(), value.end(), _VALUE_KINDS[first_group(value)]) for value in found]
