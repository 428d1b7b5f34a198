"""Likeness word by word: for each word of a query, the closest word of a text.

The mean of a text's vectors blurs the one word that matters. This finds "perfume" for "fragrance" in a long sentence.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import compress
from typing import Iterable

from qontext.language.meaning import Meanings, term_vector, text_direction
from qontext.recall.query import Query

_MOST_COMPARED = 8  # of a query's words, the weightiest
_LEAST_ALIKE = 20  # a cosine in percent; unrelated words reach this by chance
_IS_ALIKE = bytes(near > 128 + _LEAST_ALIKE for near in range(256))


@lru_cache(maxsize=30_000)
def _term_direction(term: str) -> bytes:
    return text_direction([term]) if term_vector(term) else b""


class WordLikeness:
    """Compares a query's words with a vocabulary all at once, and then answers for any text that is made of it."""

    def __init__(self, query: Query, vocabulary: Iterable[str]) -> None:
        words = [word for word in dict.fromkeys(need[0] for need in query.needs) if _term_direction(word)]
        words = sorted(words, key=query.weight, reverse=True)[:_MOST_COMPARED]
        self._weights = [int(100 * query.weight(word)) + 1 for word in words]
        self._alike: dict[str, list[tuple[int, int]]] = {}  # a term -> each word's place, and how far above chance
        terms = list(filter(_term_direction, vocabulary))
        meanings = Meanings()

        def directions(start: int, stop: int) -> bytes:
            return b"".join(map(_term_direction, terms[start:stop]))

        for place, word in enumerate(words):
            near = meanings.nearness(_term_direction(word), len(terms), directions)
            for at in compress(range(len(terms)), near.translate(_IS_ALIKE)):
                self._alike.setdefault(terms[at], []).append((place, near[at] - 128 - _LEAST_ALIKE))

    def closest(self, terms: Iterable[str]) -> dict[int, int]:
        """By a word's place, how far above chance the closest of these terms is to it, if any is."""
        best: dict[int, int] = {}
        for term in self._alike.keys() & terms:
            for place, above in self._alike[term]:
                if above > best.get(place, 0):
                    best[place] = above
        return best

    def mean(self, closest: dict[int, int]) -> int:
        """The mean of `closest` over all the words, by their weights."""
        return sum([self._weights[place] * above for place, above in closest.items()]) // sum(self._weights)
