"""A chat of any length with questions about it, made from LoCoMo."""

from __future__ import annotations

import itertools
import random
import re
from collections import Counter
from typing import Iterator

from bench.lib.ours import qm

WORD = re.compile(r"\b[A-Za-z]{3,}\b(?!['’])")
SENTENCE = re.compile(r"[^.!?]+")


def turns(cases: list[qm.Case]) -> Iterator[qm.Turn]:
    """The conversations end to end, over and over.

    In each repeat the sentences of four words or more trade their rarest words at random. A memory then cannot fold
    the repeats into one, and every word is as frequent as before.
    """
    originals = [turn._replace(session=f"{case.id}/{turn.session}") for case in cases for turn in case.turns]
    counts = Counter(word.lower() for turn in originals for word in WORD.findall(turn.text))

    def rarest(text: str) -> Iterator[re.Match[str]]:
        for sentence in SENTENCE.finditer(text):
            if len(sentence[0].split()) >= 4 and (words := list(WORD.finditer(text, *sentence.span()))):
                yield min(words, key=lambda word: counts[word[0].lower()])

    yield from originals
    places = [list(rarest(turn.text)) for turn in originals]
    pool = [word[0] for words in places for word in words]
    for repeat in itertools.count(1):
        traded = random.Random(repeat).sample(pool, len(pool))
        for turn, words in zip(originals, places):
            text = turn.text
            for word in reversed(words):
                text = text[: word.start()] + traded.pop() + text[word.end() :]
            yield turn._replace(text=text, session=f"{repeat}/{turn.session}")


def questions(cases: list[qm.Case], size: int, count: int) -> list[str]:
    """A seeded choice of the questions that the first `size` turns answer."""
    said = set(itertools.islice(((case.id, turn.id) for case in cases for turn in case.turns), size))
    asked = [p.question for case in cases for p in case.probes if all((case.id, id) in said for id in p.evidence)]
    return random.Random(0).sample(asked, min(count, len(asked)))
