"""A typed turn as *statements*: its sentences, with run-ons cut into their parts. They depend on the text alone."""

from __future__ import annotations

from typing import NamedTuple

from qontext.base.sentences import split_sentences
from qontext.data.notation import ascii_pattern
from qontext.language.analysis import Analysis, analyse
from qontext.language.blocks import Block, read_blocks
from qontext.language.run_ons import run_on_cuts

_TIME_STAMP = ascii_pattern(r"\[[^\[\]\n]{0,40}\d:\d\d[^\[\]\n]{0,20}\] +")
_SHORT_ITEM = 40  # characters


class Statement(NamedTuple):
    words: Analysis
    sentence: str  # the one that it is, or is a part of
    block: Block
    goes_on: bool  # whether it was cut from the statement before it


def _with_short_lists_joined(blocks: list[Block]) -> list[Block]:
    """A list of a few words to an item says one thing, together with the line that brings it in."""
    joined: list[Block] = []
    listing = False
    for block in blocks:
        short = block.kind == "item" and len(block.text) <= _SHORT_ITEM and block.text[-1:] not in ".!?"
        last = joined[-1] if joined else block
        if short and listing and block.place > 1:
            joined[-1] = last._replace(text=f"{last.text}, {block.text}")
        elif short and last.kind != "item" and block.heading and last.text.rstrip(": ").endswith(block.heading):
            joined[-1], listing = last._replace(kind="text", text=f"{last.text.rstrip(': ')}: {block.text}"), True
        else:
            joined.append(block)
            listing = False
    return joined


def read_sentences(text: str) -> list[Statement]:
    """Each sentence as one statement."""
    found = []
    for block in _with_short_lists_joined(read_blocks(text)):
        for sentence in split_sentences(block.text):
            stamp = _TIME_STAMP.match(sentence) if sentence[0] == "[" else None
            words = analyse(sentence[stamp.end() :] if stamp else sentence)
            if words.low:
                found.append(Statement(words, sentence, block, False))
    return found


def cut_run_ons(sentences: list[Statement]) -> list[Statement]:
    found = []
    for sentence in sentences:
        cuts = [] if "`" in sentence.sentence[:1] else run_on_cuts(sentence.words)
        if not cuts:
            found.append(sentence)
            continue
        for start, end in zip([0, *cuts], [*cuts, len(sentence.words.low)]):
            found.append(sentence._replace(words=sentence.words.cut(start, end), goes_on=start > 0))
    return found
