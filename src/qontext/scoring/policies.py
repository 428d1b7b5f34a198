"""A *policy* is a way to choose a context. These are the usual ones, for comparison.

A *part* is a turn, or a sentence of one under its turn's id. The *live* session is the last, and the others are closed.
"""

from __future__ import annotations

import functools
import itertools
import math
from collections import Counter
from typing import Any, Callable, Iterable, Protocol, Sequence

from qontext.memory.judge import JUDGE_BREAK, JUDGE_WORD, Judge, Probe, Turn, pack_of, sessions_of
from qontext.memory.memory import QontextMemory
from qontext.memory.survival import packed_turns

POLICY_NOTES = {
    "qontext": "The pack that Qontext makes for the question.",
    "recency": "The newest turns that fit: a plain sliding window.",
    "head_tail": "The first turns in 30% of the budget, and the newest in the rest.",
    "session_summary": "The live session in 40% of the budget, then the opening sentences of each earlier session.",
    "retrieval": "Whole turns that share words with the question, ranked by BM25.",
    "fact_memory": "The live session in 40% of the budget, then single sentences ranked by BM25.",
    "oracle": "The evidence turns, whole, if they fit. It reads the answer key, so it is a yardstick: you can't "
    "choose it for an application.",
    "random": "Turns drawn at random, as a control.",
}
DEFAULT_POLICIES = tuple(name for name in POLICY_NOTES if name != "random")
OWN_POLICY_NOTE = "A policy of your own."
_BLIND_POLICIES = ("recency", "head_tail", "session_summary")
_HEAD_SHARE, _LIVE_SHARE = 0.3, 0.4


class Policy(Protocol):
    name: str
    query_aware: bool

    def select(self, turns: Sequence[Turn], question: str, budget: int, measure: Callable[[str], int], /) -> Any: ...


def sees_question(policy: str | Policy) -> bool:
    return policy not in _BLIND_POLICIES if isinstance(policy, str) else policy.query_aware


class _PlainSearch:
    """Textbook BM25 over lower-case words, with no stems: the baseline that most applications start from.

    It shares no code with the memory's search, so that a change to the memory cannot move the baseline.
    """

    def __init__(self, parts: Sequence[Turn]) -> None:
        self.parts = parts
        self.postings: dict[str, list[tuple[int, float]]] = {}
        texts = [JUDGE_WORD.findall(part.text.lower()) for part in parts]
        mean_length = sum(map(len, texts)) / max(len(texts), 1)
        for number, words in enumerate(texts):
            for word, count in Counter(words).items():
                weight = count / (count + 1.5 * (0.25 + 0.75 * len(words) / mean_length))
                self.postings.setdefault(word, []).append((number, weight))

    def ranked(self, question: str) -> list[Turn]:
        scores: dict[int, float] = {}
        for word in JUDGE_WORD.findall(question.lower()):
            found = self.postings.get(word, [])
            rarity = math.log(1 + (len(self.parts) - len(found) + 0.5) / (len(found) + 0.5))
            for number, weight in found:
                scores[number] = scores.get(number, 0) + rarity * weight
        return [self.parts[number] for number in sorted(scores, key=lambda number: (-scores[number], -number))]


def sentence_parts(turns: Iterable[Turn]) -> list[Turn]:
    return [turn._replace(text=text) for turn in turns for text in JUDGE_BREAK.split(turn.text) if text.strip()]


class Policies:
    """The built-in policies on one conversation. Each is the method of its name, from a probe and a budget to turns."""

    def __init__(self, turns: Sequence[Turn], judge: Judge, memory: Callable[[], QontextMemory], seed: int) -> None:
        self.turns, self.judge, self.new_memory, self.seed = turns, judge, memory, seed
        *self.closed, self.live = sessions_of(turns) or [[]]
        self.line_break = judge.measure("\n")
        self.cost = functools.lru_cache(maxsize=None)(lambda part: judge.measure(str(part)) + self.line_break)

    @functools.cached_property
    def _memory(self) -> QontextMemory:
        memory = self.new_memory()
        for turn in self.turns:
            memory.observe(turn.speaker, turn.text, when=turn.timestamp, session=turn.session, id=turn.id)
        return memory

    @functools.cached_property
    def _turn_search(self) -> _PlainSearch:
        return _PlainSearch(self.turns)

    @functools.cached_property
    def _sentence_search(self) -> _PlainSearch:
        return _PlainSearch(sentence_parts(self.turns))

    @functools.cached_property
    def _positions(self) -> dict[Turn, tuple[int, int]]:
        pieces = ([turn, *sentence_parts([turn])] for turn in self.turns)
        return {part: (i, j) for i, parts in enumerate(pieces) for j, part in enumerate(parts)}

    def _fill(self, kept: list[Turn], offered: Iterable[Turn], budget: float, *, gaps: bool = True) -> list[Turn]:
        """`kept`, and what fits of the turns that it does not draw on, in the order said. A window has no `gaps`."""
        taken, room = {part.id for part in kept}, budget + self.line_break - sum(map(self.cost, kept))
        chosen = list(kept)
        for part in dict.fromkeys(part for part in offered if part.id not in taken):
            if self.cost(part) <= room:
                chosen.append(part)
                room -= self.cost(part)
            elif not gaps:
                break
        # A tokenizer may count the joined text as more than its lines.
        while chosen and self.judge.measure(pack_of(sorted(chosen, key=self._positions.__getitem__))) > budget:
            chosen.pop()
        return sorted(chosen, key=self._positions.__getitem__)

    def _beside_live_session(self, offered: Iterable[Turn], budget: int) -> list[Turn]:
        live = self._fill([], reversed(self.live), budget * _LIVE_SHARE, gaps=False)
        return self._fill(self._fill(live, offered, budget), reversed(self.live), budget, gaps=False)

    def qontext(self, probe: Probe, budget: int) -> list[Turn]:
        return packed_turns(self._memory._retriever, probe.question, budget, self.judge.measure)

    def recency(self, probe: Probe, budget: int) -> list[Turn]:
        return self._fill([], reversed(self.turns), budget, gaps=False)

    def head_tail(self, probe: Probe, budget: int) -> list[Turn]:
        head = self._fill([], self.turns, budget * _HEAD_SHARE, gaps=False)
        return self._fill(head, reversed(self.turns), budget, gaps=False)

    def session_summary(self, probe: Probe, budget: int) -> list[Turn]:
        # Every session's first sentence comes before any session's second, so that old sessions keep their share.
        leads = map(sentence_parts, reversed(self.closed))
        return self._beside_live_session(filter(None, itertools.chain(*itertools.zip_longest(*leads))), budget)

    def retrieval(self, probe: Probe, budget: int) -> list[Turn]:
        return self._fill([], self._turn_search.ranked(probe.question), budget)

    def fact_memory(self, probe: Probe, budget: int) -> list[Turn]:
        return self._beside_live_session(self._sentence_search.ranked(probe.question), budget)

    def oracle(self, probe: Probe, budget: int) -> list[Turn]:
        return self._fill([], [self.judge.turns[id] for id in self.judge.evidence(probe)], budget)

    def random(self, probe: Probe, budget: int) -> list[Turn]:
        import random

        rng = random.Random(ascii((self.seed, self.judge.case, probe.question)))
        return self._fill([], rng.sample(self.turns, len(self.turns)), budget, gaps=False)

    def select(self, policy: str | Policy, probe: Probe, budget: int) -> list[Turn]:
        """What a built-in or a user's policy keeps. The latter never sees the evidence or the answer."""
        if isinstance(policy, str):
            return list(getattr(self, policy)(probe, budget))
        chosen = policy.select(self.turns, probe.question if policy.query_aware else "", budget, self.judge.measure)
        kept = list(chosen) if hasattr(chosen, "__iter__") else [chosen]
        for part in kept:
            if not isinstance(part, Turn):
                raise TypeError(f"policy {policy.name!r}: select must return Turns, not {type(part).__name__}")
        if kept and (size := self.judge.measure(pack_of(kept))) > budget:
            raise ValueError(f"policy {policy.name!r} kept {size} with a budget of {budget}, in case {self.judge.case}")
        return kept
