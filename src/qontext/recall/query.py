"""What a query asks of an index: which terms, whose facts, which days and what kind of answer."""

from __future__ import annotations

from functools import lru_cache
from typing import Container, Iterable

from qontext.base.arithmetic import idf
from qontext.base.records import ABOUT_OTHERS, ADDRESSES, HAS_NAME, HAS_NUMBER, HAS_TIME, PAST, ROLES, Draft, Knot
from qontext.base.text import HAS_DIGIT, WORD, lower
from qontext.base.time import calendar_date, days_meant, period_of
from qontext.data.concepts import CALLS_FOR, QUERY_IDIOMS
from qontext.data.notation import ascii_pattern, first_group, word_set
from qontext.data.words import ASKING_WORDS, FIRST_PERSON, MONTH_NUMBERS, OTHER_PEOPLE, RELATIVE_TIMES
from qontext.language.meaning import direction_of_sum, term_vector
from qontext.language.terms import concept_tables, term_set, terms_of, word_roots, word_terms
from qontext.recall.index import Index
from qontext.recall.search_keys import identifiers_in
from qontext.recall.weave import Weave

# What a query's term counts for, beside a plain word.
_CONCEPT_SHARE = 0.55
_CUE_SHARE = 0.8  # a word that asks for a concept, and so counts a second time
_IDLE_SHARE = 0.35
_SPEAKER_SHARE = 0.2
_STATED_SHARE = 0.15  # a concept that a knot states outright, beside the concept itself
_MOST_MENDED = 2  # typing slips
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
_OF_ASSISTANT = word_set("you u your ur assistant previous")
_ASKS_ASSISTANT = ascii_pattern(
    r"\b(?:did (?:you|u)|(?:you|u) (?:[a-z]+ly )?(?:[a-z]+ed|said|told|gave|wrote|made|sent)|assistant"
    r"|(?:your|ur) (?:[a-z]+ )?(?:advice|suggestion|recommendation|answer)"
    r"|(?:previous|earlier|last) (?:chat|conversation))"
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
# Words that point to the past or to the user's own affairs, as a question of general knowledge does not.
_ASKS_MEMORY = ascii_pattern(
    r"\b(?:did (?:i|we|you)|(?:i|we) (?:said|told|had|was|were|[a-z]+ed)|remind|remember|again|am i"
    r"|(?:do|have) (?:i|we))\b"
)
_OWN_POSSESSIVES = word_set("my our mine ours")
_OTHERS_PRONOUNS = word_set("he him his she her hers them their")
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
    """A query, read against an index. The turns whose numbers are `hidden` count as if they had not been said.

    A *need* is a word that matters, with the concepts that would cover it. `terms` are all that is looked up, the
    rarest first, and `weights` says what each counts for.
    """

    def __init__(self, index: Index, text: str, weave: Weave | None = None, hidden: Container[int] = ()) -> None:
        self.index, self.low, self.hidden = index, lower(text), hidden
        plain = self.low.replace("for a living", "for work")  # it does not ask where one lives
        self._frequencies: dict[str, int] = {}
        words = WORD.findall(plain) + self._words_of_unknown_identifiers(text)
        self.asks_list, self.asks_profile = bool(_ASKS_LIST.match(plain)), bool(_ASKS_PROFILE.search(plain))
        self.asks_favour, self.asks_memory = bool(_ASKS_FAVOUR.search(plain)), bool(_ASKS_MEMORY.search(plain))
        self.has_possessive = not _OWN_POSSESSIVES.isdisjoint(words)
        self.has_pronoun = not _OTHERS_PRONOUNS.isdisjoint(words)
        self.wants = 0  # the flags of the kind of answer
        self.speakers: list[str] = []  # those whom it asks about
        self.needs: list[tuple[str, ...]] = []
        self.phrases: dict[str, str] = {}  # a term -> the one after it
        self.shares: dict[str, float] = {}  # what each term counts for, beside a plain word
        dated = index.days and (not _DATE_WORDS.isdisjoint(words) or HAS_DIGIT.search(self.low))
        self.periods = self._periods() if dated else []
        index.guess_keys(index.postings, (term for word in words for term, _, _ in _query_word(word)))
        self._read_words(words)
        self._add_concepts()
        if not self.speakers:
            self._find_role(words)
        self.with_assistant = self.speakers[0] in ROLES if self.speakers else not index.speakers
        self.is_remark = self.with_assistant and (self.asks_favour or not _ASKS_FACT.search(plain))
        if weave:
            self._add_related(weave)
        index.guess_keys(index.postings, self.shares)
        self.direction = self._direction()
        self.terms = self._known_terms()
        self.weights = [self.weight(term) for term in self.terms]

    def frequency(self, term: str) -> int:
        """How many knots have a term. In a chat loop the query itself is the last turn, and must not count."""
        if term not in self._frequencies:
            postings = self.index.postings.get(term, ())
            count = len(postings)
            while self.hidden and count and self.index.turn_of[postings[count - 1]] in self.hidden:
                count -= 1
            self._frequencies[term] = count
        return self._frequencies[term]

    def rarity(self, term: str) -> float:
        return idf(self.frequency(term), len(self.index.knots))

    def weight(self, term: str) -> float:
        return self.shares[term] * self.rarity(term)

    def is_named(self, knot: Knot) -> bool:
        """Whether a knot's speaker is one whom the query asks about. An added fact counts as the user's."""
        return (knot._turn.record.speaker or "user") in self.speakers

    def is_someone_elses(self, draft: Draft) -> bool:
        """Whether the user asks about themself, and a knot is about a person whom the query does not name."""
        if not draft.flags & ABOUT_OTHERS or self.speakers != ["user"] or not draft.terms:
            return False
        people = term_set(OTHER_PEOPLE)
        at = next((i for i, term in enumerate(draft.terms) if term in people), 0)
        end = at + 2 if draft.flags & HAS_NAME else at + 1
        words = [*draft.terms[at:end], *concept_tables()[1].get(draft.terms[at], ())]
        return all(term not in self.terms or (term in people and term != words[0]) for term in words)

    def is_covered_by(self, knot: Knot) -> bool:
        """Whether a knot, with the one that it carries along, meets every need."""
        terms = {*knot._draft.terms, *(knot._extends._draft.terms if knot._extends else ())}
        return not any(map(terms.isdisjoint, self.needs))

    def _words_of_unknown_identifiers(self, text: str) -> list[str]:
        unknown = [words for whole, words in identifiers_in(text) if not any(map(self.frequency, terms_of(whole)))]
        return WORD.findall(lower(" ".join(unknown)))

    def _known_terms(self) -> list[str]:
        known = [term for term in self.shares if self.frequency(term)]
        if self.needs and term_set(ASKING_WORDS).issuperset(known):
            return []
        return sorted(known, key=self.frequency)[:_MOST_TERMS]

    def _direction(self) -> bytes:
        """What the query is about. A word counts for less if it only shapes a question, or if many knots have it."""
        total = 0
        for term, share in list(self.shares.items())[: 10 * _MOST_TERMS]:
            if term not in self.index.speakers and (vector := term_vector(term)):
                total += vector * int((8 if share > _IDLE_SHARE else 4) * (0.3 + self.rarity(term)))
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
        if not _OF_ASSISTANT.isdisjoint(words) and _ASKS_ASSISTANT.search(self.low):
            self.speakers.append("assistant")
        elif "user" in words or "i'm" in words or not FIRST_PERSON.isdisjoint(words) or self.asks_favour:
            self.speakers.append("user")

    def _read_words(self, words: list[str]) -> None:
        speakers, previous_term, mendable = self.index.speakers, "", _MOST_MENDED
        for before, word in zip(["", *words], words):
            self.wants |= _ANSWER_KINDS.get(word, 0) | _ANSWER_KINDS.get(f"{before} {word}", 0)
            for term, share, concepts in _query_word(word):
                if term in speakers:
                    if not self.speakers or before in ("and", "or"):
                        self.speakers.append(speakers[term])
                    self.shares[term] = _SPEAKER_SHARE
                    continue
                if mendable and share == 1 and self._may_be_mistyped(word, term):
                    mendable -= 1
                    term = self._mended(term)
                self._add_word(word, term, share, concepts)
                self.phrases[previous_term], previous_term = term, term
        self.needs = list(dict.fromkeys(self.needs))
        if len(self.needs) > 1:
            # In "my sister's name" the name is the answer, and not a word that the fact must have.
            self.shares.update((need[0], _IDLE_SHARE) for need in self.needs if "#name" in need)
            self.needs = [need for need in self.needs if "#name" not in need]

    def _may_be_mistyped(self, word: str, term: str) -> bool:
        return 5 < len(word) < 20 and word.isascii() and not self.frequency(term) and not term_vector(term)

    def _mended(self, term: str) -> str:
        known = (near for near in _near_words(term) if len(near) > 4 and near in self.index.postings)
        return next(filter(self.frequency, known), term)

    def _add_word(self, word: str, term: str, share: float, concepts: tuple[str, ...]) -> None:
        if not self.frequency(term):  # a word of another language may be known under another ending
            concepts += tuple(filter(self.frequency, word_roots(word)))
        self.shares[term] = _IDLE_SHARE if self.periods and word in MONTH_NUMBERS else share
        if share > _IDLE_SHARE:
            self.needs.append((term, *concepts))

    def _add_related(self, weave: Weave) -> None:
        for need in self.needs[:_MOST_TERMS]:
            for term, strength, _ in weave._related(need[0], self.index, 3):
                self.shares.setdefault(term, strength * _CONCEPT_SHARE)

    def _add_concepts(self) -> None:
        asked = {concept: _CONCEPT_SHARE for need in self.needs for concept in need[1:]}
        asked.update([("#" + CALLS_FOR[concept[1:]], 1.0) for concept in asked if concept[1:] in CALLS_FOR])
        for idiom in _QUERY_IDIOM.finditer(" " + self.low):
            asked.update(("#" + name, 1.0) for name in list(QUERY_IDIOMS)[first_group(idiom)].split())
        for concept, share in asked.items():
            self.shares[concept], self.shares["#" + concept] = share, _STATED_SHARE
