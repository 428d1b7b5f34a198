"""Takes the greetings, fillers and idle asides off a statement."""

from __future__ import annotations

from qontext.base.records import HAS_VALUE
from qontext.base.text import is_capital, is_word, lower
from qontext.chat.traits import flags_of
from qontext.data.chat_patterns import CLOSER_ENDS, CLOSERS, GREETING, OPENER
from qontext.data.concepts import SYNONYMS
from qontext.data.words import BREAKS, EMPHASIS, PLEASANTRIES, STOP_WORDS
from qontext.language.analysis import Analysis
from qontext.language.morphology import stem_of
from qontext.language.terms import term_set


def _is_emoji(token: str) -> bool:
    return "\u2190" <= token < "\u2c00" or token in ("\u200d", "\ufe0f") or "\U0001f000" <= token < "\U0001fb00"


def _is_addressee(words: Analysis, i: int, called: str) -> bool:
    """Whether a token is the name `called`, in small letters, or a short form of it."""
    return len(words.at(i)) > 1 and called.startswith(words.low[i]) and is_capital(words.raw[i])


def _opening_length(words: Analysis, called: str) -> int:
    """How many tokens at the start only greet, fill a pause or call to someone: "Oh,", "Thanks Ben", "Hi Sam!"."""
    low, start, offset = words.low, 0, 0
    line = " ".join(low[:24]) + " "
    while start < len(low):
        word, match = low[start], OPENER.match(line, offset)
        if match:
            count = match[0].count(" ")
        elif word in STOP_WORDS:
            break
        elif ((after := words.at(start + 1)) in (",", "!", "-") and _is_addressee(words, start, called)) or not (
            is_word(word) or word in "\"*('[¿¡<{"
        ):
            count = 1
        elif (_is_addressee(words, start + 1, called) and stem_of(word) in term_set(PLEASANTRIES)) or (
            start and after in ("", ",", "!", ".") and is_capital(words.raw[start]) and GREETING.match(line)
        ):
            count = 2
        else:
            break
        offset += sum(map(len, low[start : start + count])) + count
        start += count
    return start


def _closing_start(words: Analysis, start: int, called: str) -> int:
    """Where a sentence ends before its closing fillers and punctuation."""
    low, end = words.low, len(words.low)
    while end > start:
        last = low[end - 1]
        starts = range(max(start, end - 6), end) if last in CLOSER_ENDS else ()
        if closers := [at for at in starts if " ".join(low[at:end]) in CLOSERS]:
            end = closers[0]
        elif (last == "-" and not words.gap[end - 1]) or (last == "!" and "password" in low):
            break  # the mark may belong to a value, such as a grade
        elif last in BREAKS or last in "?。！？" or _is_emoji(last):
            end -= 1
        elif end > 1 and low[end - 2] == "," and _is_addressee(words, end - 1, called):
            end -= 2
        else:
            break
    return max(start, end)


def without_closing(words: Analysis) -> Analysis:
    return words.cut(0, _closing_start(words, 0, ""))


def clean_words(words: Analysis, addressee: str) -> Analysis:
    """A sentence without greetings, fillers, the name of the one addressed, and its last punctuation."""
    if words.low and words.low[0] + words.low[-1] in ("[]", "()") and words.low.count(words.low[0]) == 1:
        words = words.cut(1, -1)
    called = lower(addressee)
    start = _opening_length(words, called)
    words = words.cut(start, _closing_start(words, start, called))
    low = words.low
    if low.count("*") == 1 and "*" in (low[0], low[-1]):  # an action that runs over several sentences
        return words.cut(1) if low[0] == "*" else words.cut(0, -2 if low[-2] == "." else -1)
    comma = low.index(",") if "," in low[-4:] else 0
    if comma > max(len(low) - 5, 2):  # a closing aside goes if it only says again, with emphasis, what its clause said
        said = words.terms(0, comma)
        said += [word for row in map(term_set, SYNONYMS) if not row.isdisjoint(said) for word in row]
        if all(stem_of(word) in said for word in low[comma + 1 :] if word not in EMPHASIS):
            return words.cut(0, comma)
    return words


def comment_start(words: Analysis) -> int:
    """Where a long sentence turns to a brief comment such as ", which was a nice surprise", or 0."""
    low = words.low
    for i in range(len(low) - 5, len(low) // 2, -1):
        if low[i] in (",", "-", "–") and low[i + 1] in ("which", "and", "so", "it"):
            tells = flags_of(words, i) & HAS_VALUE or "not" in low[i:]
            is_clause = low[i + 1] != "and" or low[i + 2] in ("i", "it", "they")
            return i if not tells and is_clause and 3 * len(words.terms(i)) < len(words.terms()) else 0
    return 0
