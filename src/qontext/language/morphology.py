"""The forms of English words, given in small letters. A *stem* is what the forms of one word have in common."""

from __future__ import annotations

from functools import lru_cache

from qontext.data.notation import ascii_pattern, word_pairs
from qontext.data.words import AGREEMENT, AUXILIARIES, BASE_FORMS, ENDINGS, NUMBER_WORDS, PRESENT_IN_ED, SPELLINGS


@lru_cache(maxsize=30_000)
def is_past(word: str) -> bool:
    return word in BASE_FORMS or (word.endswith("ed") and word not in PRESENT_IN_ED)


def third_person(verb: str) -> str:
    """
    >>> [third_person(verb) for verb in ("am", "study", "teach", "play", "went", "can")]
    ['is', 'studies', 'teaches', 'plays', 'went', 'can']
    """
    if verb in AGREEMENT:
        return AGREEMENT[verb]
    if verb in AUXILIARIES or is_past(verb):
        return verb
    if verb.endswith(("s", "sh", "ch", "x", "z", "go", "do")):
        return verb + "es"
    return verb[:-1] + "ies" if verb.endswith("y") and verb[-2:-1] not in "aeiou" else verb + "s"


@lru_cache(maxsize=256)
def _endings_in(row: int, letter: str) -> list[tuple[str, str, int]]:
    return [entry for entry in ENDINGS[row] if entry[0][-1] == letter]


def _without_ending(word: str, row: int) -> str:
    for ending, replacement, shortest in _endings_in(row, word[-1:]):
        if word.endswith(ending) and len(word) - len(ending) >= shortest:
            stem = word[: -len(ending)] + replacement
            return _base_of_verb(stem) or word if ending in ("ed", "ing") else stem
    return word


def _base_of_verb(stem: str) -> str:
    """Undo what "-ed" or "-ing" did to a verb's spelling. What has no vowel, as the "str" of "string", is no verb."""
    if not _HAS_VOWEL.search(stem):
        return ""
    if stem[-1] == stem[-2] and stem[-1] not in "lsfzeo" and len(stem) > 3:
        return stem[:-1]
    return stem + "e" if _SHORT_STEM.match(stem) or stem.endswith("is") else stem


def stem_of(word: str) -> str:
    """What the forms of a word, given in small letters, have in common.

    >>> {stem_of(word) for word in ("move", "moves", "moved", "moving")}, stem_of("ran") == stem_of("running")
    ({'move'}, True)
    >>> {stem_of(word) for word in ("organise", "organised", "organizing")}
    {'organiz'}
    """
    word = SPELLINGS.get(word) or (word[-1:] == "s" and SPELLINGS.get(word[:-1])) or word
    word = BASE_FORMS.get(word, word)
    if word in NUMBER_WORDS and word != "one":
        return str(NUMBER_WORDS[word])
    if "0" <= word[:1] <= "9":
        return word[:-2] if word.endswith(("st", "nd", "rd", "th")) else word
    for row in range(len(ENDINGS)):
        word = _without_ending(word, row)
    # A silent e tells "care" from "car" and "plane" from "plan"; elsewhere it only tells forms of one word apart.
    if word.endswith("e") and len(word) > 3 and not _SHORT_STEM.match(word[:-1]):
        return word[:-1]
    return word[:-1] if word.endswith("ll") and len(word) > 5 else word


_HAS_VOWEL = ascii_pattern("[aeiouy]")
_SHORT_STEM = ascii_pattern("[^aeiou]+[aeiou][^aeiouwxy]$")
LEMMAS = word_pairs(
    "be=be am=be is=be are=be was=be were=be been=be being=be have=have has=have had=have does=do did=do done=do"
)


@lru_cache(maxsize=30_000)
def lemma_of(word: str) -> str:
    """The stem of a verb in small letters, by which rules know it."""
    return LEMMAS.get(word) or stem_of(word)
