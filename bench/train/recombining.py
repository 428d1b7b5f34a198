"""Makes new threads of labelled sentences, so that the kinds are learned from a text's framing and not its subject.

The authors paste far more often than people do, and seldom have someone just tell a few things. So here the same
sentences, whoever's they were, stand now as the writer's own and now as pasted text.
"""

from __future__ import annotations

import itertools
import random
import re

from bench.lib.ours import qm
from bench.train.labelled import PLAIN, LabelledTurn, Thread


class Recombiner:
    def __init__(self, turns: list[list[tuple[str, qm.Statement]]], rng: random.Random) -> None:
        self.turns, self.rng = turns, rng
        self.sentences: list[tuple[str, str]] = []  # labels and texts, of what could be anyone's account of themself
        for turn in turns:
            for (before, _), (label, statement) in zip([("", None), *turn], turn):
                text, act = statement.words.text().rstrip(".,!"), label.partition(":")[0]
                if act in (*qm.FACT_ACTS, PLAIN) and not statement.goes_on and len(statement.words.low) > 2:
                    self.sentences.append((label, text))
                elif before == act == "other" and re.match(r'(?:I|My|We)\b(?!.*(?:\byou|"))', text):
                    self.sentences += [(PLAIN, text)] * 2
        self.asks = [turn[0][1].sentence for turn in turns if [label for label, _ in turn] == ["ask"]]
        self.framed = [turn for turn in turns if {"other", "ask"} <= {label for label, _ in turn}]

    def told(self, count: int) -> list[tuple[str, str]]:
        chosen = self.rng.sample(self.sentences, count)
        if self.rng.random() < 0.75:
            chosen = [(label, re.sub(r"^.|\bi\b", lambda letter: letter[0].upper(), text)) for label, text in chosen]
        return [(label, text + ". ") for label, text in chosen]

    def telling(self) -> LabelledTurn:
        parts = self.told(self.rng.choice([1, 1, 1, 2, 2, 3]))
        if len(parts) > 1 and self.rng.random() < 0.3:
            parts[0] = (parts[0][0], parts[0][1][:-2] + self.rng.choice([" and ", ", ", " "]))
        if self.rng.random() < 0.25:
            parts.insert(self.rng.choice([0, len(parts)]), ("ask", self.rng.choice(self.asks) + " "))
        return LabelledTurn("user", parts)

    def pasting(self) -> LabelledTurn:
        quotes, parts = self.rng.random() < 0.3, []
        for is_other, run in itertools.groupby(self.rng.choice(self.framed), lambda pair: pair[0] == "other"):
            if is_other:
                text = "".join(text for _, text in self.told(self.rng.randint(1, 4)))
                parts.append(("other", f"\n> {text}\n" if quotes else f"\n\n{text}\n\n"))
            else:
                parts += [(label, statement.words.text() + " ") for label, statement in run]
        return LabelledTurn("user", parts + self.told(int(quotes)))

    def threads(self) -> list[Thread]:
        pause, count = [LabelledTurn("assistant", [])], len(self.turns)
        own = [[self.telling(), *pause * self.rng.randint(0, 1), self.telling()] for _ in range(count // 4)]
        return own + [[self.pasting()] for _ in range(count // 8)]
