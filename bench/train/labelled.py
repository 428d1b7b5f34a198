"""Reads the labelled threads of bench/data/statements. bench/data/README.md gives their format."""

from __future__ import annotations

import re
from collections import Counter
from pathlib import Path
from typing import List, NamedTuple

from bench.lib import corpora, lives
from bench.lib.ours import DATA, qm

PLAIN = "plain"  # a label for text of which we only know that it is the speaker's own talk
OUR_EXAMPLES = "examples"  # the file of phrasings that the tests name. It counts several times, and is never held out


class LabelledTurn(NamedTuple):
    speaker: str
    parts: list[tuple[str, str]]  # each label with its text; the label is "" where there is none

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.parts)


Thread = List[LabelledTurn]


def labelled_turn(speaker: str, text: str) -> LabelledTurn:
    pieces = ["", *lives.LABEL.split(text)]
    return LabelledTurn(speaker, [part for part in zip(pieces[::2], pieces[1::2]) if part[1]])


def threads_in_lives() -> list[Thread]:
    """Those threads of the tuning lives that have labels."""
    threads: dict[tuple[str, str], Thread] = {}
    for life in lives.as_written(DATA / "lives" / "tune"):
        for turn in life["turns"]:
            threads.setdefault((life["id"], turn["thread"]), []).append(labelled_turn(turn["speaker"], turn["text"]))
    return [thread for thread in threads.values() if any(label for turn in thread for label, _ in turn.parts)]


def threads_of(path: Path) -> list[Thread]:
    threads = []
    for written in path.read_text("utf-8").split("\n===\n"):
        thread = []
        for role, text in re.findall(r"(?m)^([UA]): (.*(?:\n\|.*)*)", written):
            thread.append(labelled_turn("user" if role == "U" else "assistant", re.sub(r"\n\| ?", "\n", text)))
        threads.append(thread)
    return threads


def by_author() -> dict[str, list[Thread]]:
    found = {path.stem: threads_of(path) for path in sorted((DATA / "statements").glob("*.txt"))}
    return {**found, "lives": found["lives"] + threads_in_lives()}


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text)


class Aligner:
    """Finds, in their order, pieces of a turn's text that have lost their markup."""

    def __init__(self, turn: LabelledTurn) -> None:
        self.letters = _letters(turn.text)
        self.parts = [number for number, (_, text) in enumerate(turn.parts) for _ in _letters(text)]
        self.turn, self.at = turn, 0

    def parts_of(self, text: str) -> list[int]:
        """The number of the turn's part for each letter of the next piece."""
        letters = _letters(text)
        start = self.letters.find(letters, self.at)
        if start < 0:
            return []
        self.at = start + len(letters)
        return self.parts[start : self.at]

    def label_of(self, statement: qm.Statement) -> str:
        """The label of most of the next statement."""
        counts = Counter(self.turn.parts[number][0] for number in self.parts_of(statement.words.text()))
        return counts.most_common(1)[0][0] if counts else ""


def willing_replies(data: Path) -> list[str]:
    """How the assistant's turns in a tuning half begin, where they are plainly no refusal."""
    turns = [turn for case in corpora.tuning(data, "longmemeval") for turn in case.turns if turn.speaker == "assistant"]
    openings = dict.fromkeys(sentence for turn in turns for sentence in qm.split_sentences(turn.text[:400])[:2])
    return [text for text in openings if not re.search(r"\b(?:I|AI)\b.*(?:not|n't|unable)\b", text)]


def edited_sentences(data: Path) -> list[str]:
    """Long sentences of a tuning half that are well punctuated, and so need no cut."""
    turns = [turn for case in corpora.tuning(data, "longmemeval") for turn in case.turns]
    sentences: dict[str, dict[str, None]] = {"user": {}, "assistant": {}}
    for turn in turns:
        for sentence in qm.split_sentences(turn.text[:600]):
            if re.fullmatch(r"[A-Z][^\n:;*]{60,400}\.", sentence) and "," in sentence and " - " not in sentence:
                sentences[turn.speaker][sentence] = None
    return [*list(sentences["user"])[:2000], *list(sentences["assistant"])[:1000]]


def plain_turns(data: Path) -> list[str]:
    """Turns of the tuning halves in which people speak plainly for themselves."""
    cases = corpora.tuning(data, "personachat") + corpora.tuning(data, "longmemeval")
    texts = dict.fromkeys(turn.text for case in cases for turn in case.turns if turn.speaker == "user")
    return [text for text in texts if len(text) < 500 and not re.search('[\n:"]', text)]
