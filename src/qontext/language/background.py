"""Whether a turn is its writer's *background*: a few facts from an "I", and perhaps a request that they bear on.

Sentence by sentence, that looks like a pasted biography. But pasted text comes with some word about it.
"""

from __future__ import annotations

from qontext.data.notation import word_set
from qontext.language.statements import Statement
from qontext.language.surroundings import ASK_BELIEF, FULL_BELIEF, OWN_ACTS, is_set_off

_FACT_BELIEF, _EVENT_BELIEF, _CHANGE_BELIEF, _CHAT_BELIEF = map(OWN_ACTS.index, ("fact", "event", "change", "chat"))
_EVEN_BELIEF = FULL_BELIEF // 2
_LONGEST_BACKGROUND, _LONGEST_PREAMBLE = 12, 7  # statements, and tokens
_ABOUT_TEXT = word_set(
    """: above answer attached below check correct edit english fix following grammar improve mean means polish post
    proofread rephrase reply respond review reword rewrite said says scam sent shorten shorter sound summarise summarize
    text these this tidy tighten tone translate typos wrote"""
)
_NAMES_BACKGROUND = word_set("background context me situation")
_NOT_IN_BACKGROUND = word_set(': " you your')
_OPENS_BACKGROUND = word_set("i just my our we")


def _is_preamble(low: list[str], beliefs: list[int]) -> bool:
    """A greeting, or "Some background."."""
    only_opens = beliefs[_CHAT_BELIEF] >= _EVEN_BELIEF or not _NAMES_BACKGROUND.isdisjoint(low[:4])
    return only_opens and beliefs[_FACT_BELIEF] < _EVEN_BELIEF and len(low) <= _LONGEST_PREAMBLE


def _without_preamble(low: list[str]) -> list[str]:
    """Less an opening such as "Quick context:"."""
    colon = low.index(":") if ":" in low[:_LONGEST_PREAMBLE] else 0
    return low if _NAMES_BACKGROUND.isdisjoint(low[:colon]) else low[colon + 1 :]


def is_background(statements: list[Statement], beliefs: list[list[int]]) -> bool:
    if len(statements) > _LONGEST_BACKGROUND or any(map(is_set_off, statements)):
        return False
    told: list[tuple[list[str], list[int]]] = []
    for statement, row in zip(statements, beliefs):
        low = statement.words.low
        if row[ASK_BELIEF] >= _EVEN_BELIEF:
            if not _ABOUT_TEXT.isdisjoint(low):
                return False
        elif told or not _is_preamble(low, row):
            told.append((_without_preamble(low), row))
    return bool(told) and _opens_background(*told[0]) and all(_may_be_background(*one) for one in told)


def _opens_background(low: list[str], beliefs: list[int]) -> bool:
    lasts = max(beliefs[_FACT_BELIEF], beliefs[_CHANGE_BELIEF]) >= _EVEN_BELIEF
    return lasts and not _OPENS_BACKGROUND.isdisjoint(low[:1])


def _may_be_background(low: list[str], beliefs: list[int]) -> bool:
    tells = max(beliefs[_FACT_BELIEF], beliefs[_EVENT_BELIEF], beliefs[_CHANGE_BELIEF]) >= _EVEN_BELIEF // 2
    return tells and _NOT_IN_BACKGROUND.isdisjoint(low)
