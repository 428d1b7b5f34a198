"""A *term* is the stem of a content word: the unit by which knots are indexed and queries are matched.

Scripts without spaces give pairs of characters, and ideographs also singly.
"""

from __future__ import annotations

from functools import lru_cache

from qontext.base.text import PLAIN, UNSPACED_RUN, WORD, is_word, lower
from qontext.data.concepts import CONCEPT_TABLE
from qontext.data.words import STOP_WORDS
from qontext.language.morphology import stem_of


@lru_cache(maxsize=30_000)
def word_terms(word: str) -> tuple[str, ...]:
    if not word.isascii():
        if UNSPACED_RUN.match(word):
            # No spaces show where these words end, so every ideograph and every pair of characters is a term.
            singles = [char for char in word if "\u3400" <= char <= "\u9fff" or len(word) == 1]
            return (*singles, *(word[i : i + 2] for i in range(len(word) - 1)))
        word = word.translate(PLAIN)
    if word in STOP_WORDS or word.endswith("n't"):
        return ()
    word = word.partition("'")[0][:40]
    return () if word in STOP_WORDS or not word else (stem_of(word),)


def terms_of(text: str) -> list[str]:
    """The stems of a text's content words, in order.

    >>> terms_of("My sister's puppies were barking")
    ['sister', 'puppy', 'bark']
    """
    return [term for word in WORD.findall(lower(text)) for term in word_terms(word)]


def word_roots(word: str) -> tuple[str, ...]:
    """The first letters of a word, by which it is found under another ending in a language other than English.

    They are concepts. A Korean letter is a whole syllable.
    """
    if UNSPACED_RUN.match(word):
        return ("#~" + word[0],) if "\uac00" <= word[0] <= "\ud7a3" and len(word) < 4 else ()
    word = word.translate(PLAIN)
    if len(word) < 3 or word in STOP_WORDS or word < "a" or not is_word(word):
        return ()
    return tuple(dict.fromkeys(["#~" + word[:4], "#~" + word[: 3 + (len(word) > 6)]]))


@lru_cache(maxsize=30_000)
def token_terms(token: str) -> tuple[str, ...]:
    return () if token == "'s" else tuple(terms_of(token))


@lru_cache(maxsize=None)
def concept_tables() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """For each term, the concepts that it asks for and those that it belongs to. A concept is a term with a `#`."""
    asks: dict[str, list[str]] = {}
    belongs: dict[str, list[str]] = {}
    for row in CONCEPT_TABLE.replace("\n    ", " ").strip().split("\n"):
        name, cues, members = row.replace("|", ":").split(":")
        for table, words in ((asks, cues), (belongs, cues + members)):
            for term in dict.fromkeys(terms_of(words)):
                table.setdefault(term, []).append("#" + name)
    return asks, belongs


@lru_cache(maxsize=None)
def term_set(words: str | frozenset[str]) -> frozenset[str]:
    """The terms of a word table, worked out on first use to keep the import quick."""
    return frozenset(terms_of(words if isinstance(words, str) else " ".join(words)))
