"""The weave: which words go together."""

from __future__ import annotations

from typing import Any, Callable

from qontext.base.checks import check_count, check_text
from qontext.base.sentences import LONG_SENTENCE, split_sentences
from qontext.base.text import WORD, lower
from qontext.language.terms import terms_of, word_terms
from qontext.recall.index import Index


class Weave:
    """Learns which words go together, so that a query can reach a knot that shares no word with it.

    It draws on the turns of the memory that it is given to, and on the last `max_sentences` that it was taught.

    >>> weave = Weave()
    >>> weave.learn("Sourdough needs a starter. Feed the starter, then bake the sourdough.")
    >>> weave.related("sourdough")[0]
    'starter'
    """

    def __init__(self, max_sentences: int = 20_000) -> None:
        self._limit = check_count("max_sentences", max_sentences, 1)
        self._sentences: list[str] = []
        self._postings: dict[str, list[tuple[str, tuple[str, ...]]]] = {}
        self._on_read: Callable[[Callable[[Index], Any]], Any] = Weave._alone
        self._given: list[str] | None = None  # what it knew before it was given to a database
        self._on_learn: Callable[[Weave, list[str]], None] = Weave._extend

    def learn(self, text: str) -> None:
        """Learn from any text. Past `max_sentences`, the oldest tenth is let go."""
        self._on_learn(self, split_sentences(check_text("text", text)))

    def related(self, word: str, count: int = 10) -> list[str]:
        """The words that go with this one, strongest first."""
        terms = terms_of(check_text("word", word))
        count = check_count("count", count, 0)
        found = self._on_read(lambda index: self._related(terms[0], index, count)) if terms else []
        return [
            next((word for word in WORD.findall(lower(sentence)) if term in word_terms(word)), term)
            for term, _, sentence in found
        ]

    @staticmethod
    def _alone(read: Callable[[Index], Any]) -> Any:
        return read(Index())

    def _unattached(self) -> Weave:
        """This weave, or a copy if it has a memory already, whose text must not reach another."""
        if self._on_learn is Weave._extend:
            return self
        weave = Weave(self._limit)
        weave._reset(self._sentences if self._given is None else self._given)
        return weave

    def _extend(self, sentences: list[str]) -> None:
        sentences = [sentence for sentence in sentences if len(sentence) <= LONG_SENTENCE]
        if len(self._sentences) + len(sentences) > self._limit:
            self._reset((self._sentences + sentences)[self._limit // 10 - self._limit :])
            return
        self._sentences += sentences
        for sentence in sentences:
            terms = tuple(dict.fromkeys(terms_of(sentence)))
            for term in terms:
                self._postings.setdefault(term, []).append((sentence, terms))

    def _reset(self, sentences: list[str]) -> None:
        self._sentences, self._postings = [], {}
        self._extend(sentences)

    def _related(self, term: str, index: Index, count: int) -> list[tuple[str, float, str]]:
        """Related terms as (term, strength within 0 and 1, a sentence that has it), by their Dice coefficient."""
        passages = self._postings.get(term, [])[-_WEAVE_SAMPLE:]
        for number in index.postings.get(term, [])[-_WEAVE_SAMPLE:]:
            draft = index.knots[number]._draft
            passages.append((draft.sentence, tuple(dict.fromkeys(draft.terms))))
        together: dict[str, tuple[int, str]] = {}
        for sentence, terms in passages:
            for other in terms:
                if other != term and other[0] != "#":
                    together[other] = (together.get(other, (0,))[0] + 1, sentence)
        found = []
        for other, (times, sentence) in together.items():
            alone = len(self._postings.get(other, ())) + len(index.postings.get(other, ()))
            found.append((other, 2 * times / (len(passages) + alone + 2), sentence))
        return sorted(found, key=lambda entry: -entry[1])[:count]


_WEAVE_SAMPLE = 200  # the latest sentences with a word that are looked at
