"""From a sentence as it was typed to bare statements. A *statement* is what one knot is made of."""

from __future__ import annotations

from qontext.base.records import HAS_VALUE
from qontext.base.text import is_capital, is_word, lower
from qontext.chat.pronouns import ANAPHORS
from qontext.chat.traits import flags_of
from qontext.data.chat_patterns import CLOSER_ENDS, CLOSERS, GREETING, OPENER
from qontext.data.concepts import SYNONYMS
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.words import BREAKS, EMPHASIS, PLEASANTRIES, PREPOSITIONS, STOP_WORDS, SUBORDINATORS
from qontext.language.analysis import Analysis, joined_words
from qontext.language.clauses import MOODS, REPORTING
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


def closing_start(words: Analysis, start: int, called: str) -> int:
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


def clean_words(words: Analysis, addressee: str) -> Analysis:
    """A sentence without greetings, fillers, the name of the one addressed, and its last punctuation."""
    if words.low and words.low[0] + words.low[-1] in ("[]", "()") and words.low.count(words.low[0]) == 1:
        words = words.cut(1, -1)
    called = lower(addressee)
    start = _opening_length(words, called)
    words = words.cut(start, closing_start(words, start, called))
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


LONGEST_SPLIT = 26  # tokens; the parts of a longer sentence seldom stand alone


def split_statements(words: Analysis, thorough: bool) -> list[Analysis]:
    """Split where plain statements of the speaker's are joined, so that each can be packed and revised alone."""
    low = words.low
    joined = _JOINED.search(words.line()) or (words.raw[0] == low[0] and ("i" in low[3:] or "my" in low[3:]))
    if not joined or len(low) > (LONGEST_SPLIT if thorough else 16) or not _UNSPLIT_WORDS.isdisjoint(low):
        return [words]
    parts, start, clauses, opening = [], 0, words.clauses, None
    for before, clause in zip(clauses, clauses[1:]):
        doubtful = before.marks & MOODS or before.link in SUBORDINATORS or before.lemma in term_set(REPORTING)
        quotes = words.at(before.verb + 1) in (",", "like")  # "she goes, I'm a pilot", "he was like I quit"
        if doubtful or quotes or not before.slots or low[0] in PREPOSITIONS:
            break
        subject, repeats = clause.slot("subject"), "shared" in clause.marks
        if not subject or clause.marks & _UNSPLIT or low[subject.start] not in ("i", "my"):
            continue
        at = clause.first if repeats else subject.start - (words.at(subject.start - 1) in ("now", "then"))
        if repeats:
            splits = clause.link == "and" and low[at] in _STATES and low[subject.start] == "i"
        elif clause.link:
            splits = low[at - 1] in ("and", "but", ",", ";") and "and" not in low[at : subject.end]
        else:  # typed without stops
            splits = words.raw[0] == low[0] and len(before.slots) > 1 < len(clause.slots) and "the" not in low[:at]
        whole = clause.start > before.verb + 1 and words.terms(clause.verb, clause.end)
        splits = splits and not _DANGLING.search(" ".join(low[: clause.start]))
        if splits and whole and len(low) - at < 14 and ANAPHORS.isdisjoint(low[at:]):
            parts.append(joined_words(opening, words.cut(start, clause.start)))
            start, opening = at, words.cut(subject.start, subject.end) if repeats else None
    return [*parts, joined_words(opening, words.cut(start))] if parts else [words]


_JOINED = ascii_pattern(r" (?:and|but|[,;]) (?:(?:now |then )?(?:i|my) |(?:am|drive|live|study|work) )")  # a first look
_DANGLING = ascii_pattern(r" (?:so|when|(?:so|that) (?:now|then)|(?:and|but) (?:[a-z]+ ){0,3}(?:later|ago|while))$")
_UNSPLIT_WORDS = word_set('" : ( mean meant sorry wait')
_STATES = word_set("am drive live study work")
_UNSPLIT = MOODS | word_set("dependent relative")


def comment_start(words: Analysis) -> int:
    """Where a long sentence turns to a brief comment such as ", which was a nice surprise", or 0."""
    low = words.low
    for i in range(len(low) - 5, len(low) // 2, -1):
        if low[i] in (",", "-", "–") and low[i + 1] in ("which", "and", "so", "it"):
            tells = flags_of(words, i) & HAS_VALUE or "not" in low[i:]
            is_clause = low[i + 1] != "and" or low[i + 2] in ("i", "it", "they")
            return i if not tells and is_clause and 3 * len(words.terms(i)) < len(words.terms()) else 0
    return 0
