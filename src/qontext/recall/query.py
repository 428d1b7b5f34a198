"""What a query asks of an index: which terms, whose facts, which days and what kind of answer."""

from __future__ import annotations

from functools import lru_cache
from typing import Iterable

from qontext.base.arithmetic import ln
from qontext.base.records import ADDRESSES, HAS_NAME, HAS_NUMBER, HAS_TIME, PAST, ROLES
from qontext.base.text import HAS_DIGIT, WORD, lower
from qontext.base.time import calendar_date, days_meant, period_of
from qontext.data.concepts import CALLS_FOR, QUERY_IDIOMS
from qontext.data.notation import ascii_pattern, first_group
from qontext.data.words import ASKING_WORDS, FIRST_PERSON, MONTH_NUMBERS, RELATIVE_TIMES
from qontext.language.meaning import direction_of_sum, term_vector
from qontext.language.terms import concept_tables, term_set, word_roots, word_terms
from qontext.recall.index import Index
from qontext.recall.weave import Weave

# What a query's term counts for, beside a plain word.
_CONCEPT_SHARE = 0.55
_CUE_SHARE = 0.8  # a word that asks for a concept, and so counts a second time
_IDLE_SHARE = 0.35
_MOST_TERMS = 24  # of a long query, the rarest
# The kind of answer that a word, or two words, of a query ask for.
_ANSWER_KINDS = {
    phrase.replace("_", " "): flag
    for flag, phrases in (
        (HAS_TIME, "when what_day which_day what_date what_time what_month which_month what_year which_year"),
        (HAS_NUMBER, "how_many how_much how_old how_often how_far how_tall number price cost"),
        (HAS_TIME | HAS_NUMBER, "how_long"),
        (HAS_NAME, "where which who whom whose name names named called title"),
        (HAS_NAME, "what_book what_books what_city what_country what_movie what_game what_brand what_band what_show"),
        (PAST, "did was has"),
        (ADDRESSES, "say said tell told advice advise suggest recommend offer describe think"),
    )
    for phrase in phrases.split()
}
_ASKS_ASSISTANT = ascii_pattern(
    r"\b(?:did you|you (?:[a-z]+ly )?(?:[a-z]+ed|said|told|gave|wrote|made|sent)|your (?:[a-z]+ )?(?:advice|suggestion"
    r"|recommendation|answer)|(?:previous|earlier|last) (?:chat|conversation)|assistant)"
)
# A request is about the one who makes it, with or without a "me".
_ASKS_FAVOUR = ascii_pattern(
    r"(?:^|[.?!,] )(?:please )?(?:recommend|suggest|help|plan|find|write) "
    r"|\b(?:can|could|would) you (?!remind|recall|tell)|\b(?:should|shall|can) (?:i|we) |\bthink (?:i|we) should "
    r"|\b(?:any|some) (?:[a-z]+ ){0,2}(?:ideas|tips|suggestions|recommendations|advice)"
)
_QUERY_IDIOM = ascii_pattern(" (?:" + "|".join(f"({idiom})" for idiom in QUERY_IDIOMS.values()) + r")\b")
_DATE_WORDS = RELATIVE_TIMES | frozenset(MONTH_NUMBERS)
_DATE_IN_DIGITS = ascii_pattern(r"\b(\d\d?)[./-](\d\d?)[./-]((?:19|20)\d\d)\b")
_ASKS_LIST = ascii_pattern(
    r"(?:what|which|who|where|in what)(?: [a-z]+){0,4}? ha(?:s|ve) |what (?:are|were) |how many "
    r"|(?:what|which)(?: [a-z']+){0,3}? [a-z]{2,}[^su ]s (?:of [a-z]+ )?(?:did|does|do|are|were|is|can|could) "
)
_ASKS_PROFILE = ascii_pattern(
    r"\b(?:who (?:am i|i am|is the user)|(?:about|describe|introduce) (?:me|myself|the user)(?!'| [a-z]+ing\b)"
    r"|(?:my|an?|the) (?:[a-z]+ ){0,2}(?:bio|biography|profile|introduction) (?:for|of) me"
    r"|(?:write|draft) (?:me an?|my) (?:[a-z]+ ){0,2}(?:bio|biography|profile))\b"
)
# A question, or a few words to look up.
_ASKS_FACT = ascii_pattern(
    r"\?|^(?:wh[a-z]+|how|do|does|did|is|are|am|was|were|have|has|tell|remind)\b|^(?!(?:i|we)\b)[^ ]+(?: [^ ]+){0,2}$"
)
ASKS_ONE_THING = ascii_pattern(r"(?:when|where|who|what|how [a-z]+)(?: [a-z]*[^s ])?(?:'s| is| am| do| does) ")


def _near_words(word: str) -> Iterable[str]:
    """The words that are one typing slip away: two letters swapped, one too many, one missing or one wrong."""
    cuts = [(word[:i], word[i:]) for i in range(1, len(word))]
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-1])
    yield from (head + tail[1:] for head, tail in cuts)
    yield from (head + letter + tail for head, tail in cuts for letter in "aeiou" + head[-1] + "chnrst")
    yield from (head + letter + tail[1:] for head, tail in cuts if tail[0] in "aeiouy" for letter in "aeiouy")


@lru_cache(maxsize=30_000)
def _query_word(word: str) -> tuple[tuple[str, float, tuple[str, ...]], ...]:
    """The terms of a word in a query, each with its share and the concepts that it asks for."""
    found = []
    for term in word_terms(word):
        idle = term in term_set(ASKING_WORDS)
        concepts = () if idle else tuple(concept_tables()[0].get(term, ()))
        found.append((term, _IDLE_SHARE if idle else _CUE_SHARE if concepts else 1.0, concepts))
    return tuple(found)


class Query:
    """What a query asks of an index: which terms, whose facts, which days and what kind of answer."""

    def __init__(self, index: Index, text: str, weave: Weave | None) -> None:
        self.index, self.low = index, lower(text)
        plain = self.low.replace("for a living", "for work")  # it does not ask where one lives
        words = WORD.findall(plain)
        self.asks_list, self.asks_profile = bool(_ASKS_LIST.match(plain)), bool(_ASKS_PROFILE.search(plain))
        self.wants, self.asks_favour = 0, bool(_ASKS_FAVOUR.search(plain))
        self.speakers: list[str] = []
        self.needs: list[tuple[str, ...]] = []  # for each word that matters, the terms that would cover it
        self.phrases: dict[str, str] = {}  # a term -> the one after it
        dated = index.days and (not _DATE_WORDS.isdisjoint(words) or HAS_DIGIT.search(self.low))
        self.periods = self._periods() if dated else []
        shares = self._word_shares(words)
        self._add_concepts(shares)
        if not self.speakers:
            self._find_role(words)
        self.with_assistant = self.speakers[0] in ROLES if self.speakers else not index.speakers
        self.is_remark = self.with_assistant and (self.asks_favour or not _ASKS_FACT.search(plain))
        if weave:
            for need in self.needs[:_MOST_TERMS]:
                for term, strength, _ in weave._related(need[0], index, 3):
                    shares.setdefault(term, strength * _CONCEPT_SHARE)
        postings = index.postings
        self.direction = self._direction(shares)
        known = [term for term in shares if term in postings]
        if self.needs and term_set(ASKING_WORDS).issuperset(known):
            known = []
        self.terms = sorted(known, key=lambda term: len(postings[term]))[:_MOST_TERMS]
        self.weights = [shares[term] * self.rarity(term) for term in self.terms]

    def rarity(self, term: str) -> float:
        """Near 1 for a term of a single knot among many, and near 0 for one that all have."""
        return 1 - ln(2 * len(self.index.postings.get(term, ())) + 1) / ln(2 * len(self.index.knots) + 8)

    def _direction(self, shares: dict[str, float]) -> bytes:
        """What the query is about. A word counts for less if it only shapes a question, or if many knots have it."""
        total = 0
        for term in list(shares)[: 10 * _MOST_TERMS]:
            if term not in self.index.speakers and (vector := term_vector(term)):
                total += vector * int(4 * (1 + (shares[term] > _IDLE_SHARE)) * (0.3 + self.rarity(term)))
        return direction_of_sum(total)

    def _periods(self) -> list[tuple[int, int]]:
        """The days asked about. A date without a year, or "last week", is reckoned from the latest turn."""
        if digits := _DATE_IN_DIGITS.search(self.low):  # the day may come first or the month, so both readings count
            one, other, year = map(int, digits.groups())
            dates = dict.fromkeys([(one, other), (other, one)])
            return [period_of(year, month, day) for month, day in dates if 0 < month < 13 and 0 < day < 32]
        named, latest = calendar_date(self.low), self.index.turns[-1].record.when
        if named and named[0]:
            return [period_of(*named)]
        if named and latest:
            return [period_of(int(latest[:4]) - back, named[1], named[2]) for back in (0, 1)]
        days = days_meant(self.low, latest) if latest else None
        return [days] if days else []

    def _find_role(self, words: list[str]) -> None:
        if not {"you", "your", "assistant", "previous"}.isdisjoint(words) and _ASKS_ASSISTANT.search(self.low):
            self.speakers.append("assistant")
        elif "user" in words or "i'm" in words or not FIRST_PERSON.isdisjoint(words) or self.asks_favour:
            self.speakers.append("user")

    def _word_shares(self, words: list[str]) -> dict[str, float]:
        postings, speakers, shares = self.index.postings, self.index.speakers, {}
        previous, before, mended = "", "", 0
        for word in words:
            self.wants |= _ANSWER_KINDS.get(word, 0) | _ANSWER_KINDS.get(f"{before} {word}", 0)
            for term, share, concepts in _query_word(word):
                if term in speakers:
                    if not self.speakers or before in ("and", "or"):
                        self.speakers.append(speakers[term])
                    shares[term] = 0.2
                    continue
                if share == 1 and term not in postings and 5 < len(word) < 20 and mended < 2 and word.isascii():
                    mended += 1
                    term = next((near for near in _near_words(term) if near in postings and len(near) > 4), term)
                if term not in postings:  # a word of another language may be known under another ending
                    concepts += tuple(root for root in word_roots(word) if root in postings)
                shares[term] = _IDLE_SHARE if self.periods and word in MONTH_NUMBERS else share
                if share > _IDLE_SHARE:
                    self.needs.append((term, *concepts))
                self.phrases[previous], previous = term, term
            before = word
        self.needs = list(dict.fromkeys(self.needs))
        if len(self.needs) > 1:
            # In "my sister's name" the name is the answer, and not a word that the fact must have.
            shares.update((need[0], _IDLE_SHARE) for need in self.needs if "#name" in need)
            self.needs = [need for need in self.needs if "#name" not in need]
        return shares

    def _add_concepts(self, shares: dict[str, float]) -> None:
        asked = {concept: _CONCEPT_SHARE for need in self.needs for concept in need[1:]}
        asked.update([("#" + CALLS_FOR[concept[1:]], 1.0) for concept in asked if concept[1:] in CALLS_FOR])
        for idiom in _QUERY_IDIOM.finditer(" " + self.low):
            asked.update(("#" + name, 1.0) for name in list(QUERY_IDIOMS)[first_group(idiom)].split())
        for concept, share in asked.items():
            shares[concept], shares["#" + concept] = share, 0.15
