"""A reply that picks an item of the list before it, by its place or by a word of it, becomes a knot with that item."""

from __future__ import annotations

from qontext.base.records import IS_OWN, REPLIES
from qontext.chat.turn import ChatTurn, Said
from qontext.data.notation import ascii_pattern
from qontext.data.words import DENYING, ORDINALS, PLEASANTRIES
from qontext.language.analysis import Analysis, analyse, joined_words
from qontext.language.terms import term_set, terms_of

_BY_PLACE = ascii_pattern(
    rf"(?:^|\b(?:the|with|do|take|like|prefer|pick|choose) )(?:({'|'.join(ORDINALS)}|last)|(\d)(?:st|nd|rd|th))"
    r"(?: (?:one|option|idea|name|title|suggestion|version|choice|please|pls|definitely|is|sounds|looks|for)\b"
    r"| [,.!]|$)"
    r"|(?:\b(?:no \.|idea|with|like|do) |^)(\d)(?: [,.!]| please| it is| is| sounds|$)|(?:\b(?:option|number) |#)(\d)\b"
)
# The words with which one chooses. Any other word of a choice must be the item's.
_CHOOSING = PLEASANTRIES + " go like one option pick choose prefer try use let maybe think best love yes sold"
_LONGEST_CHOICE = 10  # tokens of a choice by a word


def _by_place(words: Analysis, options: list[tuple[str, str]]) -> list[str]:
    match = _BY_PLACE.search(" ".join(words.low[:16]))
    if not match:
        return []
    if match[1] == "last":
        return [options[-1][1]]
    place = str(ORDINALS.index(match[1]) + 1) if match[1] else match[2] or match[3] or match[4]
    return [text for number, text in options if number == place]


def _by_word(words: Analysis, options: list[tuple[str, str]]) -> list[str]:
    end = words.low.index(",") if "," in words.low[1:] else len(words.low)
    named = set(words.terms(0, end)) - term_set(_CHOOSING)
    if not named or end > _LONGEST_CHOICE:
        return []
    return [text for _, text in options if named.issubset(terms_of(text))]


def read_choice(turn: ChatTurn, said: Said) -> bool:
    """Say whether a statement picks one item. The knot quotes both, as the words may as well turn the item down."""
    lines = [line.partition(" ") for line in turn.previous.options.split("\n")]
    options, words = [(number, text) for number, _, text in lines], said.words
    picked = _by_place(words, options) or _by_word(words, options)
    if len(picked) != 1:
        return False
    turn.needs(turn.back)
    text = f'offered "{picked[0].rstrip(".")}", {turn.name} answered "{words.text()}"'
    chooses = "" if said.act == "no" or not DENYING.isdisjoint(words.low) else " . choose"
    turn.keep(
        said._replace(act=said.act if said.act == "no" else "event"),
        text,
        joined_words(analyse(picked[0] + chooses), words),
        IS_OWN | REPLIES,
        rule="choice",
    )
    turn.point_here(words.text())
    return True
