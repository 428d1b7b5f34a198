"""The classes of phrases that the rules of chat name, such as "town" in `to:town`."""

from __future__ import annotations

from qontext.chat.traits import token_traits
from qontext.chat.values import value_spans
from qontext.data.concepts import JOBS
from qontext.data.notation import ascii_pattern, word_pairs, word_set
from qontext.data.words import OTHER_PEOPLE
from qontext.language.analysis import Analysis
from qontext.language.clauses import Phrase
from qontext.language.meaning import likeness, term_vector
from qontext.language.morphology import stem_of
from qontext.language.tagger import is_common_word
from qontext.language.terms import term_set

_IDLE = """now new current currently nowadays actually finally recently still anymore longer instead days back last week
    month year yesterday ago lately officially really honestly completely good old"""
_CLASS_CONCEPTS = word_pairs("region=#region dwelling=#house vehicle=#car")
_TOOL_CONCEPTS = word_set("#code #database #editor #phone #computer")
_PLACE_OR_PRODUCT = ["city town village", "software app department"]  # one can move to either
_AGE = ascii_pattern(r"(?:\d\d?|[a-z]+teen|[a-z]+ty(?:-[a-z]+)?)(?: years? old| now| today| last| ,|$)")


def solid_terms(words: Analysis, start: int, end: int | None) -> tuple[str, ...]:
    """The terms of some tokens, less idle ones such as "now" and "really"."""
    idle = term_set(_IDLE)
    return tuple([term for term in words.terms(start, end) if term not in idle])


def _value_kinds(words: Analysis, phrase: Phrase) -> list[str]:
    return [kind for _, _, kind in value_spans(words, phrase.start, phrase.end)]


def _concepts_in(words: Analysis, phrase: Phrase) -> set[str]:
    return {concept for raw in words.raw[phrase.start : phrase.end] for concept in token_traits(raw)[2]}


def _is_proper(words: Analysis, phrase: Phrase) -> bool:
    """Whether a phrase is a bare name, or a word that may be one typed in small letters."""
    tags = words.tags[phrase.start : phrase.end]
    return not tags.strip("M") or (tags in ("N", "J", "S") and not term_vector(stem_of(words.low[phrase.head])))


def _is_town(words: Analysis, phrase: Phrase) -> bool:
    place, product = likeness(words.terms(phrase.start, phrase.end), _PLACE_OR_PRODUCT)
    named = _value_kinds(words, phrase) == ["N"] or place > 0.25 or _is_proper(words, phrase)
    plain = words.tags[phrase.start] == "T" or (place <= 0.15 and is_common_word(words.low[phrase.head]))
    is_tool = not _TOOL_CONCEPTS.isdisjoint(_concepts_in(words, phrase)) or product >= max(place, 0) + 0.15
    return named and not plain and not is_tool


def is_in_class(words: Analysis, phrase: Phrase, kind: str) -> bool:
    start, head = phrase.start, phrase.head
    if kind in ("person", "thing"):
        return (words.tags[head] in "YM" or words.low[head] in OTHER_PEOPLE) == (kind == "person")
    if kind == "own":
        return words.low[start] == "my" and not solid_terms(words, start, head)
    if kind == "age":
        return _AGE.match(" ".join(words.low[start : start + 3])) is not None
    if kind == "job":
        return stem_of(words.low[head]) in term_set(JOBS)
    if kind == "proper":
        return _is_proper(words, phrase)
    if kind == "town":
        return _is_town(words, phrase)
    if kind == "name":
        return "N" in _value_kinds(words, phrase)
    if kind == "value":
        return bool(_value_kinds(words, phrase))
    return _CLASS_CONCEPTS[kind] in _concepts_in(words, phrase)
