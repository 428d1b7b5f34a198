"""A part of speech for each word, by a linear model with a lexicon. A *tag* is one letter."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Dict, Mapping, Sequence, cast

from qontext.base.text import is_capital, lower
from qontext.data.notation import ascii_pattern
from qontext.learned.tags import TAG_LEXICON, TAG_WEIGHTS

# N noun               S plural noun      M proper name       J adjective      R adverb         # number
# V verb, base form    Z verb in -s       D past tense        P participle     G verb in -ing   X be, or an auxiliary
# T determiner         O possessive       K noun with is/has  Q pronoun        W wh-word        E interjection
# I preposition        L verb particle    F infinitive's to   C coordinator    B subordinator   U code, symbol, foreign
TAG_LETTERS = "NSMJR#VZDPGXTOKQWEILFCBU."
# The tags that a word may have if the lexicon lacks it. The first pattern to match decides.
_TAG_SHAPES = (
    (r"""[-.,;:!?()\[\]{}"'*_~/…–—“”«»]*$""", "."),
    (r"\d+(?:-[a-z]{3,})+$", "JN"),
    (r"[$€£#]?\d", "#"),
    (r"[^a-z\u00df-\u024f]|www\.|.*[^-'.&+0-9a-z\u00df-\u024f\u0300-\u036f\u1e00-\u1fff]", "U"),
    (r".*'s$", "OK"),
    (r".*s'$", "O"),
    (r".*[^s]s$", "SZMNJE"),
    (r".*ed$", "DPJNMV"),
    (r".*ing$", "GNJMV"),
    (r".*ly$", "RJNMV"),
    (r"", "NMJVRDPGSE"),
)
_TAG_SHAPE = ascii_pattern("|".join(f"({pattern})" for pattern, _ in _TAG_SHAPES))
# A regular form needs no entry if its stem has one: its tags, and the ways to cut letters off it and restore the stem.
_TAG_FORMS = {
    "S": ("SZ", [(1, ""), (2, ""), (3, "y")]),
    "D": ("DPJ", [(1, ""), (2, ""), (3, "y"), (3, "")]),
    "G": ("GNJ", [(3, "e"), (3, ""), (4, "")]),
    "R": ("RJM", [(2, ""), (3, "y")]),
}
TAG_ZERO = 80  # a weight is written as one character, and this is the code of the weight 0
_tag_lanes = {tag: 16 * i for i, tag in enumerate(TAG_LETTERS)}
_tag_floor = sum(0x8000 << lane for lane in _tag_lanes.values())  # keeps a negative score from borrowing


@lru_cache(maxsize=None)
def tag_tables() -> tuple[dict[str, str], dict[str, str]]:
    """Each listed word's kind (its tags, the likeliest first and rare ones small), and each feature's coded weights."""
    lexicon: dict[str, str] = {}
    for kind, *words in map(str.split, TAG_LEXICON.split("|")):
        lexicon.update(dict.fromkeys(words, kind))
    fields = iter(TAG_WEIGHTS.split())
    return lexicon, dict(zip(fields, fields))


def _tag_weights(*features: str) -> int:
    """The features' weights for all tags, in 16 bits each, so that one addition scores them all."""
    code = iter("".join(filter(None, map(tag_tables()[1].get, features))))
    return sum([ord(weight) - TAG_ZERO << _tag_lanes[tag] for tag, weight in zip(code, code)])


class _TagRow(Dict[str, int]):
    """The weights of the features that join one trait of a word to what is around it, decoded when first needed."""

    def __init__(self, trait: str) -> None:
        self.trait = trait

    def __missing__(self, context: str) -> int:
        feature = self.trait + context
        return self.setdefault(context, _tag_weights(feature) if feature in tag_tables()[1] else 0)


tag_row = lru_cache(maxsize=None)(_TagRow)  # the lexicon bounds the traits, and the tags bound their contexts


def tag_traits(word: str, lexicon: Mapping[str, str]) -> tuple[str, str, str, str, list[str]]:
    """A word's possible tags, and its traits: name, kind, likeliest tag with case, and spelling if it is not listed."""
    low = lower(word)
    case = "a" if low == word else "AA" if is_capital(word[1:2]) else "A"
    kind = lexicon.get(low, "")
    choices, name, spelling = kind.upper(), low if kind else "U", []
    if not kind:
        choices = kind = _TAG_SHAPES[cast(Any, _TAG_SHAPE.match(low)).lastindex - 1][1]
    if name == "U" and len(kind) > 2:
        kind, spelling = kind[0] + "?", ["-" + low[-2:], "-" + low[-3:], "-" + low[-4:], "+" + low[:2]]
        tags, cuts = _TAG_FORMS.get(kind[0], ("", []))
        for cut, restored in cuts:
            if len(low) > cut + 2 and (of := lexicon.get(low[:-cut] + restored)):
                choices, kind = tags + "M" * (of[0] == "M"), kind[0] + "-" + of[0] + "V" * ("V" in of[1:].upper())
                break
        if "-" in low:
            choices, kind = "JNSMRVZDPG", "J+" + lexicon.get(low.rpartition("-")[2], kind)[0]
    if case != "a" and choices[0] in "NSJRVZDPGE" and "M" not in choices:
        choices += "M"
    return choices, f"={name}=", f":{kind}:", choices[0] + case, spelling


@lru_cache(maxsize=30_000)
def tag_word(word: str) -> tuple[str, str, str, int, int, Any]:
    """A word's likeliest tag, name and look, what it adds to the next and the last word's scores, and its own means."""
    choices, name, kind, case, spelling = tag_traits(word, tag_tables()[0])
    by_name, by_kind, by_case, own = tag_row(name), tag_row(kind), tag_row(case), None
    if len(choices) > 1:
        scores = _tag_floor + by_name["0"] + by_kind["0"] + by_case["0"] + (_tag_weights(*spelling) if spelling else 0)
        own = scores, [(tag, _tag_lanes[tag]) for tag in choices], by_name, by_kind, by_case
    ahead, back = (by_name[side] + by_kind[side] + by_case[side] for side in "12")
    return choices[0], name, ">" + (choices[0] if case[1] == "a" or choices[0] == "Q" else "M"), ahead, back, own


def tag_words(words: Sequence[str]) -> str:
    """One letter of `TAG_LETTERS` for each token of a sentence, chosen from left to right by a linear model.

    >>> tag_words("Mira hands Kael the key .".split()), tag_words("my hands are cold".split())
    ('MZMTN.', 'OSXJ')
    """
    row = list(map(tag_word, ("", *words, "", "")))
    found, before, last, verb, ahead = [], ".", ".", "=.=", row[0][3]
    for (tag, name, _, for_next, _, own), after, beyond in zip(row[1:], row[2:], row[3:]):
        if own:
            scores, choices, by_name, by_kind, by_case = own
            look, best = after[2], -1
            scores += ahead + after[4] + by_name[last] + by_name[look] + by_kind[last] + by_case[before + last]
            scores += by_case[last + look] + by_case[look + beyond[0]] + by_case[verb + last]
            for choice, lane in choices:
                if (score := scores >> lane & 0xFFFF) > best:
                    tag, best = choice, score
        found.append(tag)
        before, last, ahead = last, tag, for_next
        if tag in "VZDXBW":
            verb = name if tag == "X" else "<" + tag
    return "".join(found)


def is_common_word(word: str) -> bool:
    """Whether the lexicon knows a word, or its singular, as something other than a name."""
    lexicon = tag_tables()[0]
    return (lexicon.get(word) or lexicon.get(word.rstrip("s"), "M"))[0] != "M"


def may_be_verb(word: str) -> bool:
    """Whether the lexicon knows a word as a verb. The tagger may take any unknown word for one."""
    return "V" in tag_tables()[0].get(word, "").upper()
