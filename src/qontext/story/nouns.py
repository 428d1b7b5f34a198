"""What can be told of a story's words without parsing them."""

from __future__ import annotations

from functools import lru_cache
from typing import Sequence

from qontext.base.text import WORD, is_word, lower
from qontext.data.story_rules import STORY_ACTIONS, STORY_CLASSES, STORY_RULES
from qontext.data.story_words import KIN, KIN_WORD, NOUN_CLASSES, NOUN_ENDINGS, OWNING, SINGULARS
from qontext.data.words import DETERMINERS, NUMBER_WORDS, STOP_WORDS, TIME_WORDS
from qontext.language.analysis import Analysis
from qontext.language.clauses import PARTICLES
from qontext.language.morphology import is_past, lemma_of
from qontext.language.rules import Grammar, rules_by_verb
from qontext.language.tagger import tag_tables
from qontext.language.terms import term_set

STORY_GRAMMAR = Grammar(STORY_RULES, STORY_CLASSES, STORY_ACTIONS)
RECENT = 8  # how many people or things a word can point back to: it keeps the work for a turn constant
PROSE_LENGTH = 400  # a longer turn is prose, where an unlisted noun is more often a figure of speech than a prop


@lru_cache(maxsize=30_000)
def noun_of(word: str) -> tuple[str, frozenset[str]]:
    """A word in small letters as a singular noun without its 's, and the classes that it is in.

    >>> noun_of("knives")[0], sorted(noun_of("boathouse's")[1])
    ('knife', ['place'])
    """
    word = word[:-2] if word.endswith("'s") else word
    plural = word.endswith("s") and not word.endswith("ss")
    forms = [word, word[:-1]] if plural else [word]
    forms += [word[: -len(ending)] + singular for ending, singular in SINGULARS.items() if word.endswith(ending)]
    for form in forms:
        classes = [name for name, words in NOUN_CLASSES.items() if form in words]
        if converse_kin(form, ""):
            classes.append("kin")
        if classes:
            return form, frozenset(classes)
    form = forms[1] if plural else word
    return form, frozenset(name for name, ending in NOUN_ENDINGS.items() if ending.search(form))


def first_of(items: Sequence[str]) -> str:
    return items[0] if items else ""


def latest_first(item: str, earlier: Sequence[str]) -> tuple[str, ...]:
    """An item, and the latest few others."""
    return (item, *[other for other in earlier if other != item])[:RECENT]


def bare_word(word: str) -> str:
    return word.partition("'")[0]


def is_form_of(word: str, verbs: str) -> bool:
    return lemma_of(word) in term_set(verbs)


def with_article(phrase: str) -> str:
    return ("an " if lower(phrase[0]) in "aeiou" else "a ") + phrase


def is_possessive(word: str) -> bool:
    return word in OWNING or word.endswith("'s")


@lru_cache(maxsize=30_000)
def usual_tag(word: str) -> str:
    """What a word in small letters is most often, by the tagger's lexicon: "M" if a name, and "?" if unknown."""
    lexicon = tag_tables()[0]
    if word in lexicon or not is_word(word):
        return "M" if "M" in lexicon.get(word, "") and not noun_of(word)[1] - {"role"} else lexicon.get(word, ".")[0]
    stems = [word[:-cut] + ending for cut in (2, 3, 4) for ending in ("", "e", "y") if len(word) > cut + 2]
    if word.endswith(("ed", "ing", "ly")) and (len(word) > 7 or any(stem in lexicon for stem in stems)):  # not "Emily"
        return {"d": "P", "g": "G", "y": "R"}[word[-1]]
    return (
        "N" if noun_of(word)[1] else "S" if word.endswith("s") and lexicon.get(noun_of(word)[0], "M")[0] != "M" else "?"
    )


def is_rare(word: str) -> bool:
    """Whether a word is no common one, and so may well be a name or a setting's own noun."""
    return usual_tag(word) in "M?" and word not in TIME_WORDS and word not in STOP_WORDS


def phrase_start(words: Analysis, noun: int) -> int:
    """Where the determiner or possessive of a noun is, if only a few words that describe it lie between."""
    for i in range(noun - 1, max(noun - 5, -1), -1):
        word = words.low[i]
        if word in DETERMINERS or word.endswith("'s") or word in NUMBER_WORDS:
            return i - (word in NUMBER_WORDS and words.at(i - 1) in DETERMINERS)
        listed = word == "," and usual_tag(words.at(i - 1)) == "J"
        verb = is_past(word) and words.at(i - 1) not in DETERMINERS and not words.at(i - 1).endswith("'s")
        other = "limb" in noun_of(word)[1] or (word in STOP_WORDS and word != "other") or usual_tag(word) in ".ZSR"
        if not listed and (verb or other):
            break
    return noun


def is_modifier(words: Analysis, noun: int) -> bool:
    """Whether a noun only describes the next one: "the kitchen table"."""
    following = words.at(noun + 1)
    if following in STOP_WORDS or following in PARTICLES or is_past(following) or following.endswith("ing"):
        return False
    tag, classes = usual_tag(following), noun_of(following)[1]
    verb = following.endswith("s") and lemma_of(following) in story_verbs()
    return not verb and (tag == "N" or (tag != "J" and ("fixture" in classes or "intangible" in classes)))


def is_number(word: str) -> bool:
    return "0" <= word[:1] <= "9"


def converse_kin(relation: str, gender: str) -> str:
    """What one is in return to one's `relation`; nothing if that is no word of kinship.

    >>> converse_kin("half-sister", "he"), converse_kin("grandson", ""), converse_kin("sword", "")
    ('half-brother', 'grandparent', '')
    """
    match, column = KIN_WORD.match(relation), {"she": 0, "he": 1}.get(gender, 2)
    if not match or match[2] not in KIN:
        return KIN[relation].split(" ")[column] if relation in KIN else ""
    return match[1] + KIN[match[2]].split(" ")[column].replace("_", " ") + (match[3] or "")


@lru_cache(maxsize=None)
def story_verbs() -> frozenset[str]:
    return frozenset(trigger.partition("_")[0] for trigger in rules_by_verb(STORY_GRAMMAR))


@lru_cache(maxsize=4096)
def head_nouns(value: str) -> list[str]:
    """The nouns by which sentences refer to a place, thing or condition, its head last."""
    whole, _, part = lower(value).replace("on the way to", "").partition(" of ")
    return [noun_of(word)[0] for word in WORD.findall(f"{part} {whole}") if word not in STOP_WORDS] or [value]


def head_noun(value: str) -> str:
    return head_nouns(value)[-1]
