"""Chats in text: `Name: text` lines, with or without the times that WhatsApp puts before them."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from qontext.base.checks import LONGEST_MESSAGE, FormatError
from qontext.base.json_files import CLOCK_IN_FIGURES, DATE_IN_FIGURES, json_excerpt
from qontext.base.text import composed
from qontext.data.notation import unicode_pattern, word_set
from qontext.io.json_chats import KNOWN_CHATS, ROLE_NAMES, ChatLine

# Marks of direction, a byte-order mark where two files were joined, and a terminal's colours.
_UNSEEN = unicode_pattern(r"[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]|\x1b\[[0-9;]{0,20}m")
_STAMPS = (
    unicode_pattern(rf"\[(?P<when>{DATE_IN_FIGURES}{CLOCK_IN_FIGURES})\] ?"),
    unicode_pattern(rf"(?P<when>{DATE_IN_FIGURES}{CLOCK_IN_FIGURES})(?: [-–](?: |$)|: | (?=[^:]{{1,60}}: ))"),
)
_LABELLED = unicode_pattern(
    r"(?:\[(?P<when>[^\]]{0,20}\d[^\]]{0,20})\] {0,3})?(?P<bold>\*\*)?(?P<name>[^\x00-\x1f:：]{1,60}?)"
    r"(?:\*\*[:：]|[:：]\*\*(?=\s|$)|[:：])(?![:\\]|//)(?P<text>.*)"
)
# What no label has: the opening of a list, a quotation or an action, the marks of code, or the end of a sentence.
_NO_LABEL = unicode_pattern(r"""^(?:[-+•] |\d+[.)] |[*#>|"“'`(])|[=;{}`]|[!?] |^[^"]*"[^"]*$|\([^)]*$""")
_LIST_OPENING = unicode_pattern(r"\s*(?:[-+*•] |\d+[.)] |```|\|)")
_SPEAKS_OF_SELF = unicode_pattern(r"\b(?:i|me|my|we|our)\b", re.IGNORECASE)
_HEADING_WORDS = word_set(
    """added address also answer asked background btw caveat conclusion context correction edit example fact fyi idea
    important issue location nb news note notes ooc option p.s p.s. plan point poll pps problem ps question reason
    reminder replied result said says step subject summary thing thought tip tl;dr tldr todo update warning wrote
    anyway but finally first honestly listen look ok okay second seriously so today tomorrow tonight week yesterday
    monday tuesday wednesday thursday friday saturday sunday"""
)
_PROSE_WORDS = word_set(
    """after also am and are because before but he here here's his i i'm if is it it's just me my one our she so that
    there they this was we were what when you your"""
)
# WhatsApp's own words. In any language, iOS opens them with a left-to-right mark and Android puts brackets round them.
_PHONE_NOTICE = unicode_pattern(
    r"\u200e.*|<[^<> ]+ [^<>]+>|null|(?:This message was deleted|You deleted this message)\.?|Waiting for this message"
    r"|Missed (?:voice|video) call|POLL:.*|(?:image|video|audio|sticker|GIF|Contact card) omitted"
    r"|Messages and calls are end-to-end encrypted.*",
    re.DOTALL,
)
_PHONE_STUB = unicode_pattern(
    r"\u200e<[^<>]{1,300}>|\u200e\w{1,20} omitted|<This message was edited>"
    r"|\A\u200e?[^\n]{1,200}\.\w{2,4} \(file attached\)"
    r"|\A\u200e?(?:IMG|VID|PTT|AUD|STK|DOC)-\d{8}-WA\d+\.\w* \([^()]{1,40}\)"
)


def _names_someone(found: re.Match[str], returns: bool) -> bool:
    """Whether a label that is not known to be a speaker's is one. Prose has colons too, so it must be written as a name
    is, come back, or stand before an "I" that would otherwise be taken for the last speaker."""
    label, text = found["name"].strip(), found["text"]
    words = label.lower().replace("’", "'").split()
    if not words or _NO_LABEL.search(label) or re.match(r"[)(\]]|\d", text) and not label[-1].isalpha():
        return False
    if label.lower().rstrip("0123456789 ") in _HEADING_WORDS or re.match(r"[)(\]]", text):
        return False
    if not any(word.islower() and (len(word) > 3 or word == words[-1]) for word in label.split()[1:]):
        return returns or any(map(str.isalpha, label)) or len(label) > 6 or bool(_SPEAKS_OF_SELF.search(text))
    prose = words[-1] in _HEADING_WORDS or len(words) > 5 or not _PROSE_WORDS.isdisjoint(words)
    return (returns and words[-1] not in _HEADING_WORDS) or (not prose and bool(_SPEAKS_OF_SELF.search(text)))


class _TextLine(NamedTuple):
    raw: str
    stamp: str  # the time that a phone put before it
    found: re.Match[str] | None  # of _LABELLED
    label: str


def _text_line(raw: str) -> _TextLine:
    head = raw.strip()
    colon = head.find(": ") if ": " in head else len(head)
    line = _UNSEEN.sub("", head[:colon]).replace("\u202f", " ").replace("\xa0", " ") + head[colon:]
    stamp = next(filter(None, (pattern.match(line) for pattern in _STAMPS)), None)
    found = _LABELLED.match(line[stamp.end() :] if stamp else line)
    if found and stamp and (re.search('["“«„]', found["name"]) and not re.search('["“«„].*["”»“]', found["name"])):
        found = None  # a notice that quotes a colon
    label = re.sub(r"^~\s*", "", found["name"].strip()).strip() if found else ""
    return _TextLine(raw.rstrip(), stamp["when"] if stamp else "", found if label else None, label)


def _is_heading(found: re.Match[str], below: str, bold: bool) -> bool:
    """Whether a label is laid out as a heading within a reply: over a list, or bold where the speakers are not."""
    text = found["text"].strip()
    if not text and _LIST_OPENING.match(below):
        return True
    return bool(found["bold"]) and not bold and not _SPEAKS_OF_SELF.search(text or below)


def plain_chat(text: str, name: str) -> list[ChatLine]:
    """The turns of a transcript. A line with no speaker's label, and a fenced block, continues the turn above it.

    >>> [(turn.speaker, turn.text) for turn in plain_chat("USER: Hi.\\none more thing: tea\\nOld Tom: Aye.", "a.txt")]
    [('user', 'Hi.\\none more thing: tea'), ('Old Tom', 'Aye.')]
    """
    lines = [_text_line(line) for line in composed(text).split("\n")]
    uses = Counter(line.label.lower() for line in lines if line.found)
    # A phone stamps every message, so there a bare label is part of one, unless someone speaks under it.
    phone = sum(bool(line.stamp) for line in lines) > max(1, sum(bool(x.found and not x.stamp) for x in lines) // 4)
    bold = next((bool(line.found["bold"]) for line in lines if line.found), False)
    speakers = dict(ROLE_NAMES)
    turns: list[tuple[ChatLine, list[str]]] = []
    fenced, opened = False, ""
    for number, (line, stamp, found, label) in enumerate(lines, 1):
        place, fenced = f"{name}: line {number}", fenced and not stamp
        opens = bool(stamp)
        if found and not stamp and not fenced:
            if label.lower() in speakers or found["when"]:
                opens = True
            elif not turns:
                opens = not _NO_LABEL.search(label)
            elif not line[:1].isspace():
                below = next((after.raw for after in lines[number : number + 4] if after.raw), "")
                opens = _names_someone(found, uses[label.lower()] > 1) and not _is_heading(found, below, bold)
                opens &= not phone or label[0] in "@+" or bool(_SPEAKS_OF_SELF.search(found["text"]))
        if opens and found:
            speaker = speakers.setdefault(label.lower(), label)
            turns.append((ChatLine(place, speaker, "", stamp or found["when"]), [found["text"]]))
        elif opens:
            turns.append((ChatLine(place, "", "", stamp), [""]))  # a notice
        elif turns:
            turns[-1][1].append(line)
        elif line.strip() and not line.startswith("#"):
            raise FormatError(f"{place}: expected JSON or `Name: text`, not {json_excerpt(line)}. {KNOWN_CHATS}")
        if turns and (turns[-1][1][-1].lstrip().startswith("```") or fenced) and line.count("```") % 2:
            fenced, opened = not fenced, place
    if fenced and not phone:
        raise FormatError(f"{opened}: this ``` block is never closed, so it would swallow the turns after it")
    if not turns:
        raise FormatError(f"{name}: the file holds no messages")
    if not any(turn.speaker for turn, _ in turns):
        raise FormatError(f"{name}: no line has a speaker, as in `Name: text`. {KNOWN_CHATS}")
    return [turn._replace(text=_own_words("\n".join(said).strip(), turn)) for turn, said in turns]


def _own_words(text: str, turn: ChatLine) -> str:
    """A turn's text without what a phone wrote for it: notices, and the stubs of media."""
    if turn.when and len(text) <= LONGEST_MESSAGE:
        text = _PHONE_STUB.sub("", text).strip()
        text = "" if _PHONE_NOTICE.fullmatch(text) else _UNSEEN.sub("", text)
    return text if turn.speaker else ""
