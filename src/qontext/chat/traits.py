"""The terms, concepts and flags that a knot's words give it."""

from __future__ import annotations

from functools import lru_cache

from qontext.base.records import (
    ASKS,
    HAS_CHANGE_WORD,
    HAS_NAME,
    HAS_NUMBER,
    HAS_TIME,
    IS_OWN,
    PAST,
    RELATIVE,
    UNREAL,
    WEEKDAY,
    Claim,
)
from qontext.base.text import HAS_DIGIT, is_capital, lower
from qontext.data.chat_patterns import CHANGE_WORDS, SMALL_CHANGE_WORDS
from qontext.data.concepts import FACT_IDIOM, FACT_IDIOMS
from qontext.data.notation import first_group, word_set
from qontext.data.words import (
    BREAKS,
    FOREIGN_WORDS,
    NUMBER_WORDS,
    RELATIVE_TIMES,
    STOP_WORDS,
    TIME_WORDS,
    WEEKDAY_NUMBERS,
)
from qontext.language.analysis import Analysis
from qontext.language.meaning import term_vector
from qontext.language.morphology import is_past
from qontext.language.terms import concept_tables, term_set, token_terms, word_roots

_WISHING = word_set(
    """if unless would could might wish pretend imagine suppose supposing hypothetically maybe perhaps dreamt dreamed
    hope hopes hoping want wants wanted planning should someday considering almost nearly"""
)


@lru_cache(maxsize=30_000)
def token_traits(raw: str) -> tuple[int, tuple[str, ...], tuple[str, ...]]:
    """The flags, terms and concepts that a token gives to its knot."""
    low, terms = lower(raw), token_terms(raw)
    timed = low in TIME_WORDS or raw == "May"
    flags = HAS_TIME * timed | RELATIVE * (low in RELATIVE_TIMES) | UNREAL * (low in _WISHING)
    flags |= WEEKDAY * (low in WEEKDAY_NUMBERS or low == "weekend")
    flags |= HAS_NUMBER * (HAS_DIGIT.search(low) is not None or (low in NUMBER_WORDS and low != "one"))
    flags |= HAS_NAME * (is_capital(raw) and bool(terms) and not timed) | PAST * is_past(low)
    flags |= HAS_CHANGE_WORD * (low in SMALL_CHANGE_WORDS or not term_set(CHANGE_WORDS).isdisjoint(terms))
    concepts = [concept for term in terms for concept in concept_tables()[1].get(term, ())]
    concepts += ["#contact"] * ("@" in low[1:]) + ["#link"] * low.startswith(("http:", "https:", "www."))
    return flags, terms, tuple(concepts)


def flags_of(words: Analysis, start: int = 0, end: int | None = None) -> int:
    flags = 0
    for token in words.spelled[start:end]:
        flags |= token_traits(token)[0]
    return flags


def traits_of(words: Analysis, flags: int, claim: Claim | None) -> tuple[tuple[str, ...], tuple[str, ...], int]:
    """The terms, names and flags of a knot with these words."""
    terms: list[str] = []
    concepts: list[str] = []
    names: list[str] = []
    before = "."
    for token in words.spelled:
        marks, own_terms, own_concepts = token_traits(token)
        if own_terms or marks:
            if marks & HAS_NAME and before != "," and before in BREAKS:
                marks &= ~HAS_NAME  # any word has a capital here
            elif marks & HAS_NAME:
                names += own_terms
            flags |= marks
            terms += own_terms
            concepts += own_concepts
        before = token
    stated = [claim.verb] if claim and claim.verb[0] == "#" else []
    if flags & (IS_OWN | ASKS | UNREAL) == IS_OWN:
        stated += ["#" + list(FACT_IDIOMS)[first_group(idiom)] for idiom in FACT_IDIOM.finditer(" " + words.line())]
    for concept in stated:
        concepts += (concept, "#" + concept)
    if not is_english(words):
        concepts += [root for word in words.low for root in word_roots(word)]
    return (*terms, *dict.fromkeys(concepts)), tuple(names), flags


def is_english(words: Analysis) -> bool:
    low = words.low
    if not FOREIGN_WORDS.isdisjoint(low):
        return False
    if not _ENGLISH_WORDS.isdisjoint(low):
        return True
    terms = [term for term in words.terms() if term >= "a"]  # with no small word to go by, most must be known
    return words.line().isascii() and (len(terms) < 3 or 3 * sum(map(bool, map(term_vector, terms))) >= 2 * len(terms))


_ENGLISH_WORDS = STOP_WORDS - word_set("a am an as do has her im in me no on so was will")
