"""Cuts a run-on or dictated sentence where a full stop could stand, and where it turns from asking to telling.

A linear model scores the *gap* before a token by the words and tags around it. bench/train/run_ons.py learns it.
"""

from __future__ import annotations

from functools import lru_cache

from qontext.base.text import is_capital
from qontext.data.notation import word_set
from qontext.language.analysis import Analysis
from qontext.learned.run_ons import RUN_ON_WEIGHTS

WEIGHT_ZERO = 80  # a learned weight is written as one character, and this is the code of the weight 0
_PAUSES = word_set(", ; : - – — )")
# A stop within a sentence is that of "Mrs.", and what follows one of these verbs is not asserted.
_NO_CUT_AFTER = word_set(". forget pretend imagine suppose wish")
_LINKING_WORDS = word_set("and but so because since")
_WORDS_TO_A_PAUSE = 20  # at most, in a sentence that counts as punctuated
_LONGEST_UNCUT = 4  # tokens
# A cut needs a score that is so much lower in a long run without punctuation, and at a pause in a question.
_LONG_RUN, _EAGERNESS = 28, 10


@lru_cache(maxsize=None)
def _gap_weights() -> dict[str, int]:
    return {entry[1:]: ord(entry[0]) - WEIGHT_ZERO for entry in RUN_ON_WEIGHTS.split()}


def open_gaps(words: Analysis) -> list[int]:
    """The gaps at which a cut is possible: those at a space, outside quotation marks and brackets."""
    gaps, quoted, depth = [], False, 0
    for i, word in enumerate(words.low[:-1] if words.low[-1] in ".!?" else words.low):
        if (
            i
            and words.gap[i]
            and not quoted
            and depth <= 0
            and word not in _PAUSES
            and words.low[i - 1] not in _NO_CUT_AFTER
        ):
            gaps.append(i)
        quoted ^= word == '"'
        depth += (word == "(") - (word == ")")
    return gaps


def writing_style(words: Analysis) -> str:
    """A sentence with commas and a stop is seldom a run-on, but one that ends in a question often is."""
    return ("," if "," in words.low else "") + (words.low[-1] if words.low[-1] in ".?" else "")


def gap_features(words: Analysis, i: int, start: int, style: str) -> list[str]:
    """What is known of the gap before token `i`, in a statement that began at `start`."""
    before, word, after, tags = words.low[i - 1], words.low[i], words.at(i + 1), words.tags
    has_verb = any(tag in "VZDX" for tag in tags[start:i])
    opening, pause = tags[start] + ("v" if has_verb else ""), before if before in _PAUSES else ""
    return [
        f"a{word}",
        f"b{word}_{after}",
        f"c{before}",
        f"d{before}_{word}",
        f"e{words.at(i - 2)}_{before}",
        f"f{tags[i - 1 : i + 2]}",
        f"g{tags[i : i + 3]}",
        f"h{tags[max(i - 2, 0) : i + 1]}",
        f"i{word}_{tags[i + 1 : i + 3]}",
        f"j{tags[i - 1]}_{word}",
        f"k{min(i - start, 9)}{'v' if has_verb else ''}",
        f"l{min(len(tags) - i, 6)}",
        f"m{style}_{tags[i - 1]}",
        f"n{words.low[start]}_{tags[i]}",
        f"o{'A' if is_capital(words.raw[i]) else 'a'}{tags[i]}",
        f"p{after}_{words.at(i + 2)}",
        f"q{style}_{opening}_{pause}",
        f"r{style}_{pause}_{word}",
        f"s{opening}_{pause}_{tags[i]}",
    ]


def _is_punctuated(words: Analysis) -> bool:
    """Whether its writer marks their pauses. Then a statement begins only at one, or at a linking word."""
    pauses = words.low.count(",") + (words.low[-1] in ".!?")
    return is_capital(words.raw[0]) and _WORDS_TO_A_PAUSE * pauses >= len(words.low) and "i" not in words.raw


def run_on_cuts(words: Analysis) -> list[int]:
    """The tokens at which a new statement begins.

    >>> run_on_cuts(analyse("just got diagnosed with asthma, what should I do?"))
    [6]
    """
    if len(words.low) <= _LONGEST_UNCUT:
        return []
    weights, style, cuts = _gap_weights(), writing_style(words), [0]
    is_punctuated = _is_punctuated(words)
    for i in open_gaps(words):
        opens, pauses = "!" + words.low[i] in weights, words.low[i - 1] in _PAUSES
        if pauses or (opens and (not is_punctuated or words.low[i] in _LINKING_WORDS)):
            features = gap_features(words, i, max(cuts[-1], i - 40), style)
            is_long = not is_punctuated and len(words.low) - cuts[-1] > _LONG_RUN and i - cuts[-1] > 5
            eagerness = _EAGERNESS if is_long or (opens and pauses and "?" in style) else 0
            if weights["bias"] + eagerness + sum([weights.get(feature, 0) for feature in features]) > 0:
                cuts.append(i)
    return cuts[1:]
