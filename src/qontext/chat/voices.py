"""Which parts of a turn are its speaker's own words."""

from __future__ import annotations

from qontext.base.records import ROLES
from qontext.base.text import lower, tidied
from qontext.data.chat_patterns import BORROWED, HELD_LINE, HOUSE_RULE, MARKUP, OPENER, SPEAKER_LABEL
from qontext.data.notation import ascii_pattern
from qontext.data.words import FIRST_PERSON
from qontext.language.analysis import Analysis
from qontext.language.blocks import THOUGHT_TAGS, UNFINISHED, WRAPPING_TAGS
from qontext.language.tagger import tag_tables


def _marked_up(text: str) -> list[tuple[str, str]]:
    """A text in parts, each with the name of the element that holds it, if any."""
    tags = list(MARKUP.finditer(text)) if "<" in text and "```" not in text[: text.find("<")] else []
    last = {lower(tag[2]): tag.start() for tag in tags if tag[1]}  # where each element closes for the last time
    parts, start, inside = [], 0, ""
    for tag in tags:
        name = lower(tag[2])
        whole = name in THOUGHT_TAGS or (
            last.get(name, -1) > tag.start() and text[tag.start() - 1 : tag.start()] in "\n>"
        )
        if (name == inside and tag[1]) or (not inside and whole and name not in WRAPPING_TAGS):
            # A model's template may open its thinking for it, so that only the closing tag is in the text.
            parts.append((name if tag[1] else "", text[start : tag.start()]))
            start, inside = tag.end(), "" if tag[1] else name
    return [*parts, (inside, text[start:])]


def voiced(text: str, typed: bool) -> list[tuple[bool, str]]:
    """A turn in parts, each with whether it is the speaker's own words. A model's thinking is left out.

    What a person typed may have been wrapped by a host, or hold a quotation.
    """
    parts = []
    for element, part in _marked_up(text):
        if element in THOUGHT_TAGS:
            continue
        start = 0
        for held in HELD_LINE.finditer(part) if typed and not element and "```" not in part else ():
            parts += [(True, part[start : held.start()]), (False, held[0].lstrip("\n >"))]
            start = held.end()
        parts.append((not (typed and element), part[start:]))
    return parts


def is_common_word(word: str) -> bool:
    """Whether the tagger knows a word, or its singular, as something other than a name."""
    lexicon = tag_tables()[0]
    return (lexicon.get(word) or lexicon.get(word.rstrip("s"), "M"))[0] != "M"


def speaker_label(sentence: str, whole: Analysis, words: Analysis) -> str:
    """What opens a line of somebody else's, as a bridge to a group chat writes it: "<ilse> ", "Zainab: "."""
    bracketed = whole.at(0) in ("<", "[")
    label = SPEAKER_LABEL.match(sentence) if bracketed or ":" in whole.low else None
    if not label or whole.low[0] in FIRST_PERSON or (not bracketed and FIRST_PERSON.isdisjoint(whole.low[2:])):
        return ""
    if whole.at(1) == ":" and is_common_word(whole.low[0]) and whole.low[0] not in ROLES:  # a heading
        return ""
    line = words.line()
    return "" if OPENER.match(whole.line()) or BORROWED.search(line) or HOUSE_RULE.match(line) else label[0]


_LIST_ITEM = ascii_pattern(r"(?:[-*•]|\d\d?[.)]) +(.{0,39}[^.!?])$")


def unwrapped(text: str) -> str:
    """Join the lines of a sentence that was wrapped, and a list of short items to the line that brings it in."""
    out: list[str] = []
    last, listing = "", False
    for line in tidied(text).split("\n"):
        line = line.strip(" ")
        item = _LIST_ITEM.match(line)
        unfinished = line and not item and last[last.rfind(" ") + 1 :] in UNFINISHED
        if item and (listing or last.endswith(":")):
            out.append((", " if listing else " ") + item[1])
        elif unfinished or (len(last) > 55 and "a" <= last[-1] <= "z" and "a" <= line[:1] <= "z"):
            out.append(" " + line)
        else:
            out.append("\n" + line)
        last, listing = line, out[-1][0] != "\n" and item is not None
    return "".join(out)
