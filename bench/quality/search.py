"""Search engines as memories: rank the lines of a conversation, then take those that fit the budget."""

from __future__ import annotations

from typing import Any, Callable, Iterable

import bm25s  # type: ignore[import-untyped, unused-ignore]
import numpy as np
import Stemmer  # type: ignore[import-not-found, import-untyped, unused-ignore]

CANDIDATES = 200


def fill(lines: Iterable[str], budget: int) -> str:
    kept, used = [], -1
    for line in lines:
        if used + 1 + len(line) <= budget:
            kept.append(line)
            used += 1 + len(line)
    return "\n".join(kept)


class Bm25:
    """bm25s with English stems and stop words. It cannot add to an index, so `add` keeps the tokens and rebuilds."""

    def __init__(self, lines: list[str]) -> None:
        self.stemmer = Stemmer.Stemmer("english")
        self.lines: list[str] = []
        self.tokens: list[list[str]] = []
        self.add(lines)

    def tokenize(self, texts: list[str]) -> Any:
        return bm25s.tokenize(texts, stopwords="en", stemmer=self.stemmer, return_ids=False, show_progress=False)

    def add(self, lines: list[str]) -> None:
        self.lines += lines
        self.tokens += self.tokenize(lines)
        self.index = bm25s.BM25()
        self.index.index(self.tokens, show_progress=False)

    def pack(self, query: str, budget: int) -> str:
        count = min(len(self.lines), CANDIDATES)
        found, scores = self.index.retrieve(self.tokenize([query]), k=count, show_progress=False)
        return fill((self.lines[i] for i in found[0][scores[0] > 0].tolist()), budget)

    def scores(self, query: str) -> Any:
        words = self.tokenize([query])[0]
        return self.index.get_scores(words) if words else np.zeros(len(self.lines))


class Dense:
    """Cosine similarity of embeddings, with `lexical` of the weight given to BM25, both as standard scores."""

    def __init__(self, lines: list[str], embed: Callable[[list[str]], Any], lexical: float) -> None:
        self.lines, self.embed, self.lexical = lines, embed, lexical
        self.vectors, self.bm25 = embed(lines), Bm25(lines)

    def pack(self, query: str, budget: int) -> str:
        scores = (1 - self.lexical) * standard(self.vectors @ self.embed([query])[0])
        scores += self.lexical * standard(self.bm25.scores(query))
        return fill((self.lines[i] for i in np.argsort(-scores, kind="stable")[:CANDIDATES]), budget)


def standard(scores: Any) -> Any:
    return (scores - scores.mean()) / (scores.std() or 1)
