"""A turn of a story as *passages*: its sentences in their own words. They are the knots of a roleplay.

Nothing here parses, so a long story is indexed quickly. A passage's `sentence` is as it was written, and its `text`
adds the quotation marks or asterisks that it stands within, so that it can be shown alone.
"""

from __future__ import annotations

from typing import NamedTuple

from qontext.base.records import Draft, IndexedTurn, Knot, Note, Reading, display_name
from qontext.base.sentences import split_sentences
from qontext.base.text import WORD, lower, tidied
from qontext.data.notation import ascii_pattern
from qontext.language.blocks import read_blocks
from qontext.language.terms import terms_of
from qontext.recall.index import Index

PAST_MARK = "(earlier) "
ELISION = "…"
_OUT_OF_CHARACTER = ascii_pattern(
    r"\(\([^()]*(?:\)\)|$)|[(\[{]{1,3} ?ooc\b(?:[^()\[\]{}]|\([^()]{0,200}\))*[)\]}]*"
    r"|(?:^|\n)[ *]{0,3}(?:ooc ?[:-]|//)[^\n]*|\booc:[^\n]*"
)
_OTHER_MARKUP = ascii_pattern(r"(?<![^ \n])(?:_([^_\n]{1,400})_|'([A-Z][^\n\"]{0,400}?[,.!?])')(?![A-Za-z0-9])")
_LEADING_ACTION = ascii_pattern(r'(\*[^* ]+ [^*]+\*) (?=["A-Z])')  # it needs no stop; one word may be only stressed
_SPAN_MARK = ascii_pattern(r'["*]')


class Passage(NamedTuple):
    sentence: str
    within: str  # the marks that are open where it starts, the outer one first
    left_open: str  # and where it ends
    opens: bool  # whether it is the first of a paragraph

    def text(self) -> str:
        return self.within + self.sentence + self.left_open[::-1]


def _in_character(text: str) -> str:
    low, kept, start = lower(text), [], 0
    if "ooc" not in low and "((" not in low and "//" not in low:
        return text
    for match in _OUT_OF_CHARACTER.finditer(low):
        kept.append(text[start : match.start()].strip(" "))
        start = match.end()
    return " ".join([*kept, text[start:].strip(" ")])


def story_paragraphs(text: str) -> list[str]:
    """A turn without HTML, remarks out of character and a model's thinking. Actions get asterisks, and speech quotes.

    >>> story_paragraphs("<think>Be brief.</think>_nods_ (OOC: back in five)<div>'Go,' she says.</div>")
    ['*nods*', '"Go," she says.']
    """
    paragraphs = []
    for block in read_blocks(_in_character(tidied(text))):
        line = block.text.replace("\n", " ")
        paragraphs.append(_OTHER_MARKUP.sub(lambda span: f"*{span[1]}*" if span[1] else f'"{span[2]}"', line))
    return paragraphs


def _paragraph_sentences(paragraph: str) -> list[str]:
    """Unlike a chat's sentences, these also end within a quotation, since a speech can be long."""
    sentences: list[list[str]] = []  # each in its pieces, as joining them one by one would take quadratic time
    unquoted, end = paragraph.replace('"', "'"), 0
    for piece in split_sentences(unquoted):
        start = max(unquoted.find(piece, end), end)
        end = start + len(piece)
        sentence = paragraph[start:end]
        is_speech_tag = "a" <= sentence[:1] <= "z" and paragraph[max(start - 2, 0) : start] == '" '
        if sentences and (is_speech_tag or not WORD.search(sentence)):
            sentences[-1].append(sentence)
        elif action := _LEADING_ACTION.match(sentence):
            sentences += [[action[1]], [sentence[action.end() :]]]
        else:
            sentences.append([sentence])
    return list(map(" ".join, sentences))


def _marks_after(sentence: str, marks: str) -> str:
    for mark in _SPAN_MARK.findall(sentence):
        marks = marks.replace(mark, "") if mark in marks else marks + mark
    return marks


def split_passages(paragraphs: list[str]) -> list[Passage]:
    """
    >>> [passage.text() for passage in split_passages(['*She nods.* "Go. Now!" she says.'])]
    ['*She nods.*', '"Go."', '"Now!" she says.']
    """
    passages, marks = [], ""
    stars_pair_up = sum(paragraph.count("*") for paragraph in paragraphs) % 2 == 0
    for paragraph in paragraphs:
        marks = "*" if "*" in marks and stars_pair_up else ""  # only an action goes on into the next paragraph
        for place, sentence in enumerate(_paragraph_sentences(paragraph)):
            within, marks = marks, _marks_after(sentence, marks)
            if WORD.search(sentence):
                passages.append(Passage(sentence, within, marks, place == 0))
    return passages


def _is_echo(index: Index, paragraph: str) -> bool:
    """Whether a paragraph is a line of one of our own packs, which adds nothing when it is fed back in."""
    if paragraph.startswith(PAST_MARK):
        return True
    label, _, quoted = paragraph.partition(": ")
    if len(label) > 60 or not quoted:
        return False
    knots = [index.texts.get(passage.text()) for passage in split_passages(quoted.split(ELISION + " "))]
    return any(knot is not None and knot.subject == label and len(knot._draft.terms) > 3 for knot in knots)


def _drafts(passages: list[Passage], speaker: str) -> tuple[Draft, ...]:
    name = display_name(speaker)
    return tuple([Draft(one.text(), name, tuple(terms_of(one.sentence)), one.sentence) for one in passages])


def tie_passages(index: Index, turn: IndexedTurn, wanted: bool) -> None:
    """Index the passages of a turn that the index has just opened, if they are `wanted`."""
    record = turn.record
    paragraphs = turn.reading.text.split("\n") if turn.reading and ": " not in record.text else None
    if paragraphs is None:
        paragraphs = [one for one in story_paragraphs(record.text) if not (record.speaker and _is_echo(index, one))]
    text = "\n".join(paragraphs)
    if not (turn.reading and turn.reading.text == text):
        turn.reading = Reading(text, (), _drafts(split_passages(paragraphs), record.speaker), Note(record.speaker), 0)
        turn.script = None
    if wanted:
        for draft in turn.reading.drafts:
            index.append(Knot(draft, turn, len(index.knots)))


def quoted_run(run: list[Knot]) -> str:
    """Passages that follow one another, as they were written."""
    first, last = run[0], run[-1]
    opening = first.text[: first.text.index(first._draft.sentence)]
    closing = last.text[last.text.index(last._draft.sentence) + len(last._draft.sentence) :]
    return opening + " ".join([knot._draft.sentence for knot in run]) + closing
