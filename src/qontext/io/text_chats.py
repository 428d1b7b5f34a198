"""Chats in text: `Name: text` lines, with or without the times that WhatsApp puts before them."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from qontext.base.checks import LONGEST_MESSAGE, FormatError
from qontext.base.file_times import CLOCK_IN_FIGURES, DATE_IN_FIGURES
from qontext.base.json_files import json_excerpt
from qontext.base.text import composed
from qontext.data.notation import unicode_pattern, word_set
from qontext.io.chat_lines import ROLE_NAMES, ChatLine
from qontext.io.exports import KNOWN_CHATS

# Marks of direction, a byte-order mark where two files were joined, and a terminal's colours.
_UNSEEN = unicode_pattern(r"[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]|\x1b\[[0-9;]{0,20}m")
_STAMPS = (
    unicode_pattern(rf"\[(?P<when>{DATE_IN_FIGURES}{CLOCK_IN_FIGURES})\] ?"),
    unicode_pattern(rf"(?P<when>{DATE_IN_FIGURES}{CLOCK_IN_FIGURES})(?: [-–](?: |$)|: | (?=[^:]{{1,60}}: ))"),
)
_GAP_AFTER_DATE = unicode_pattern(rf"^(\[?{DATE_IN_FIGURES}[,،]?)[ \t]+")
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
_WORDS_OF_NAME = 3  # a longer label may be the start of a sentence
_QUOTATION_MARK = unicode_pattern('["“”„«»「」]')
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


class _TextLine(NamedTuple):
    raw: str
    stamp: str  # the time that a phone put before it
    is_android: bool  # whether a dash follows that time
    found: re.Match[str] | None  # of _LABELLED
    label: str


def _is_quoted_colon(found: re.Match[str]) -> bool:
    """Whether the colon stands within a quotation, as in the notice `Ann created group "Trip: Skye"`."""
    return len(_QUOTATION_MARK.findall(found["name"])) % 2 == 1 and bool(_QUOTATION_MARK.search(found["text"]))


def _text_line(raw: str) -> _TextLine:
    head, colon, rest = raw.strip().partition(": ")
    line = _UNSEEN.sub("", head).replace("\u202f", " ").replace("\xa0", " ") + colon + rest
    line = _GAP_AFTER_DATE.sub(r"\1 ", line)
    stamp = next(filter(None, (pattern.match(line) for pattern in _STAMPS)), None)
    found = _LABELLED.match(line[stamp.end() :] if stamp else line)
    if found and stamp and _is_quoted_colon(found):
        found = None
    label = re.sub(r"^~\s*", "", found["name"].strip()).strip() if found else ""
    is_android = stamp is not None and stamp[0].rstrip().endswith(("-", "–"))
    return _TextLine(raw.rstrip(), stamp["when"] if stamp else "", is_android, found if label else None, label)


def _splits_time(label: str, text: str) -> bool:
    return text[:1].isdecimal() and not label[-1].isalpha()


def _cannot_be_name(label: str, text: str) -> bool:
    """Whether a label is markup, a common heading, or the start of a smiley or of a time such as 10:30."""
    if _NO_LABEL.search(label) or label.lower().rstrip("0123456789 ") in _HEADING_WORDS:
        return True
    return text.startswith((")", "(", "]")) or _splits_time(label, text)


def _names_someone(found: re.Match[str], returns: bool) -> bool:
    """Whether a label that is not known to be a speaker's is one. Prose has colons too, so it must be written as a name
    is, come back, or stand before an "I" that would otherwise be taken for the last speaker."""
    label, speaks_of_self = found["name"].strip(), bool(_SPEAKS_OF_SELF.search(found["text"]))
    words = label.lower().replace("’", "'").split()
    if not words or _cannot_be_name(label, found["text"]):
        return False
    is_phrase = any(word.islower() and (len(word) > 3 or word == words[-1]) for word in label.split()[1:])
    if not is_phrase:
        return returns or speaks_of_self or any(map(str.isalpha, label)) or len(label) > 6
    if words[-1] in _HEADING_WORDS:
        return False
    return returns or (speaks_of_self and len(words) <= 5 and _PROSE_WORDS.isdisjoint(words))


class _Transcript:
    """A text's lines, and what the whole of it shows about its labels."""

    def __init__(self, text: str) -> None:
        self.lines = [_text_line(line) for line in composed(text).split("\n")]
        self.uses = Counter(line.label.lower() for line in self.lines if line.found)
        self.speakers = dict(ROLE_NAMES)  # those found so far, by their labels in lower case
        self.has_bold_names = next((bool(line.found["bold"]) for line in self.lines if line.found), False)
        stamped = sum(1 for line in self.lines if line.stamp)
        bare = sum(1 for line in self.lines if line.found and not line.stamp)
        self.is_from_phone = stamped > max(1, bare // 4)

    def opens_turn(self, index: int, is_first: bool) -> bool:
        """Whether a line with no phone's time opens a turn."""
        raw, _, _, found, label = self.lines[index]
        if not found:
            return False
        if label.lower() in self.speakers or found["when"]:
            return True
        if is_first and len(label.split()) <= _WORDS_OF_NAME:  # it has no turn above it to belong to
            return not (_NO_LABEL.search(label) or _splits_time(label, found["text"]))
        if raw[:1].isspace() or self._is_heading(index, found):
            return False
        # A phone stamps every message, so there a bare label is part of one, unless someone speaks under it.
        if self.is_from_phone and label[0] not in "@+" and not _SPEAKS_OF_SELF.search(found["text"]):
            return False
        return _names_someone(found, self.uses[label.lower()] > 1)

    def _is_heading(self, index: int, found: re.Match[str]) -> bool:
        """Whether a label is laid out as a heading within a reply: over a list, or bold where the speakers are not."""
        text = found["text"].strip()
        below = next((line.raw for line in self.lines[index + 1 : index + 5] if line.raw), "")
        if not text and _LIST_OPENING.match(below):
            return True
        return bool(found["bold"]) and not self.has_bold_names and not _SPEAKS_OF_SELF.search(text or below)

    def turn_at(self, index: int, place: str) -> _TextTurn:
        _, stamp, is_android, found, label = self.lines[index]
        if not found:
            return _TextTurn(ChatLine(place, "", "", stamp), [""], is_android)  # a notice
        speaker = self.speakers.setdefault(label.lower(), label)
        return _TextTurn(ChatLine(place, speaker, "", stamp or found["when"]), [found["text"]], is_android)


class _TextTurn(NamedTuple):
    line: ChatLine  # still without its text
    rows: list[str]
    is_android: bool

    def own_words(self) -> str:
        """Its text without what a phone wrote for it: notices, and the stubs of media."""
        text = "\n".join(self.rows).strip() if self.line.speaker else ""
        if not self.line.when or len(text) > LONGEST_MESSAGE:
            return text
        text = _PHONE_STUB.sub("", text).strip()
        plain = _UNSEEN.sub("", text)
        # On Android a left-to-right mark is only the writer's keyboard's.
        return "" if _PHONE_NOTICE.fullmatch(plain if self.is_android else text) else plain


def _text_turns(transcript: _Transcript, name: str) -> list[_TextTurn]:
    turns: list[_TextTurn] = []
    fence = ""  # the place of the ``` that is still open
    for index, line in enumerate(transcript.lines):
        place, fence = f"{name}: line {index + 1}", "" if line.stamp else fence
        if line.stamp or (not fence and transcript.opens_turn(index, not turns)):
            turns.append(transcript.turn_at(index, place))
        elif turns:
            turns[-1].rows.append(line.raw)
        elif line.raw and not line.raw.startswith("#"):
            raise FormatError(f"{place}: expected JSON or `Name: text`, not {json_excerpt(line.raw)}. {KNOWN_CHATS}")
        if turns and line.raw.count("```") % 2:
            fence = place if not fence and turns[-1].rows[-1].lstrip().startswith("```") else ""
    if fence and not transcript.is_from_phone:
        raise FormatError(f"{fence}: this ``` block is never closed, so it would swallow the turns after it")
    return turns


def plain_chat(text: str, name: str) -> list[ChatLine]:
    """The turns of a transcript. A line with no speaker's label, and a fenced block, continues the turn above it.

    >>> [(turn.speaker, turn.text) for turn in plain_chat("USER: Hi.\\none more thing: tea\\nOld Tom: Aye.", "a.txt")]
    [('user', 'Hi.\\none more thing: tea'), ('Old Tom', 'Aye.')]
    """
    turns = _text_turns(_Transcript(text), name)
    if not turns:
        raise FormatError(f"{name}: the file holds no messages")
    if not any(turn.line.speaker for turn in turns):
        raise FormatError(f"{name}: no line has a speaker, as in `Name: text`. {KNOWN_CHATS}")
    return [turn.line._replace(text=turn.own_words()) for turn in turns]
