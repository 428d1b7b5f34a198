"""Scores a story's passages for a message. It needs no parse and no state.

The sentence with the answer seldom has the message's words, but its neighbours do. So a passage is scored by the
*cover* of several stretches around it: the summed rarity of the message's terms that each stretch holds. These and
a few traits of the sentence are its *features*, all in hundredths, and `bench/train/passages.py` learns their weights.
A score is the logarithm of the odds that the passage is the one wanted, in ten-thousandths.
"""

from __future__ import annotations

from bisect import bisect_left
from math import sqrt
from typing import Callable, NamedTuple

from qontext.base.arithmetic import idf, ln
from qontext.base.records import Knot
from qontext.base.text import lower
from qontext.data.notation import ascii_pattern
from qontext.language.meaning import text_direction
from qontext.language.terms import terms_of
from qontext.learned.passages import PASSAGE_WEIGHTS
from qontext.recall.index import Index
from qontext.story.passages import Passage

SCORE_UNIT = 10_000
_MESSAGE_TERMS = 30  # only the rarest count, each as one bit of a mask
_HOLDERS = 1000  # how many of the latest passages with a term are looked at
_CENTRES = 40  # how many of the best matches, by words and by meaning, have their surroundings scored
_AROUND = 3  # passages on each side of such a match
_REPLY_LENGTH = 12  # passages of the turn after it, if it is in a turn's last few
_ALIKE_ENOUGH = 128 + 35  # the nearness from which a passage is a match without sharing a word
_ADDED_BONUS = 2 * SCORE_UNIT  # someone took the trouble to write an added fact
# A stretch's first and last passage, counted from the one that is scored.
_STRETCHES = ((0, 0), (-1, 0), (0, 1), (-2, 2), (-4, 0), (-12, 12))
_NAME_INSIDE = ascii_pattern(r"[a-z,] [A-Z][a-z]")
_AMOUNT = ascii_pattern(
    r"\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|(?:twen|thir|for|fif|six)ty|hundred)\b"
)
_INDEFINITE = ascii_pattern(r"\ban? ")
_WANTS_AMOUNT = ascii_pattern(
    r"\bhow (?:many|much|long|old|far|often)|\bwhat (?:time|year|number)|\bwhen (?:did|was|is)"
)
_WANTS_NAME = ascii_pattern(r"\b(?:who|whose|name|called|where|which)\b")
_WANTS_SPEECH = ascii_pattern(r"\b(?:say|said|tell|told|call|called|words?|ask|asked|warned|mentioned)\b")
_ABOUT_HEARER = ascii_pattern(r"\byour?\b")
_ABOUT_SELF = ascii_pattern(r"\b(?:did i|was i|my|i said|i told)\b")
PASSAGE_FEATURES = """
    own with_previous with_next within_two four_before within_twelve turn turn_before speech_in_reply first_mention
    meaning meaning_nearby meaning_around
    speech question action length name amount indefinite new_terms rarity other_terms
    asker_present askers_own speaker_named wanted_amount wanted_name wanted_speech about_hearer about_self
""".split()


class Ranked(NamedTuple):
    score: int
    passage: Knot


def _hundredths_of_ln(number: int) -> int:
    return int(100 * ln(number))


def _term_weights(index: Index, message: list[Passage]) -> dict[str, int]:
    """The message's rarest terms. Beside a question or speech, the words of an action count for half."""
    spoken = [one for one in message if "?" in one.sentence or '"' in one.text()] or message
    stressed = {term for one in spoken for term in terms_of(one.sentence)}
    weights = {}
    for term in [term for one in message for term in terms_of(one.sentence)]:
        holders = len(index.postings.get(term, ()))
        if holders:
            weights[term] = 1 + int(idf(holders, len(index.knots)) * (120 if term in stressed else 60))
    return dict(sorted(weights.items(), key=lambda pair: -pair[1])[:_MESSAGE_TERMS])


class PassageSearch:
    """A message at work on the passages. `asker` is its speaker, if known, and `near` is an embedder's nearness."""

    def __init__(self, index: Index, message: list[Passage], asker: str, near: bytes | None = None) -> None:
        self.index, self.asker, self.count = index, asker, len(index.knots)
        self.weights = _term_weights(index, message)
        self.scale = max(int(10 * sqrt(sum(self.weights.values()))), 1)
        self.covers = {0: 0}  # by mask
        self.masks: dict[int, int] = {}  # by passage: which terms it holds
        self.turn_masks: dict[int, int] = {}
        self.first_masks: dict[int, int] = {}  # and which it is the first to hold
        for place, term in enumerate(self.weights):
            self._mark(index.postings[term], 1 << place)
        terms = [term for one in message for term in terms_of(one.sentence)]
        self.speakers_named = {index.speakers[term] for term in terms if term in index.speakers}
        self.near = near or index.nearness(text_direction(terms))
        whole = lower(" ".join([one.sentence for one in message]))
        asking = lower(" ".join([one.sentence for one in message if "?" in one.sentence])) or whole
        self.wants_amount = _WANTS_AMOUNT.search(whole) is not None
        self.wants_speech = _WANTS_SPEECH.search(whole) is not None
        self.wants_name = _WANTS_NAME.search(asking) is not None
        self.about_hearer = _ABOUT_HEARER.search(asking) is not None
        self.about_self = _ABOUT_SELF.search(asking) is not None

    def _mark(self, holders: list[int], bit: int) -> None:
        self.first_masks[holders[0]] = self.first_masks.get(holders[0], 0) | bit
        for number in holders[-_HOLDERS:]:
            turn = self.index.turn_of[number]
            self.masks[number] = self.masks.get(number, 0) | bit
            self.turn_masks[turn] = self.turn_masks.get(turn, 0) | bit

    def _cover(self, mask: int) -> int:
        if mask not in self.covers:
            held = [weight for place, weight in enumerate(self.weights.values()) if mask >> place & 1]
            self.covers[mask] = 100 * sum(held) // self.scale
        return self.covers[mask]

    def _stretch_cover(self, masks: dict[int, int], first: int, last: int) -> int:
        mask = 0
        for number in range(first, last + 1):
            mask |= masks.get(number, 0)
        return self._cover(mask)

    def _promise(self, number: int) -> int:
        """A quick guess at a match's score, from the postings alone."""
        turn = self.index.turn_of[number]
        words = self._cover(self.masks.get(number, 0)) + self._stretch_cover(self.masks, number - 2, number + 2)
        return (
            words + self._cover(self.turn_masks.get(turn, 0)) // 2 + self.near[number] + 100 * self._is_with_asker(turn)
        )

    def _is_with_asker(self, turn: int) -> bool:
        return self.asker != "" and self.asker in self.index.speaker_of[max(turn - 1, 0) : turn + 2]

    def candidates(self, is_wanted: Callable[[int], bool]) -> list[int]:
        """The passages worth scoring in the wanted turns, by number: the best matches and those around them."""
        turn_of = self.index.turn_of
        alike = [number for number, nearness in enumerate(self.near) if nearness >= _ALIKE_ENOUGH]
        matches = [number for number in sorted({*self.masks, *alike}, reverse=True) if is_wanted(turn_of[number])]
        found: set[int] = set()
        for centre in sorted(matches, key=lambda number: -self._promise(number))[:_CENTRES]:
            found.update(range(max(centre - _AROUND, 0), min(centre + _AROUND + 1, self.count)))
            reply = bisect_left(turn_of, turn_of[centre] + 1, centre, min(centre + _AROUND + 1, self.count))
            if reply <= centre + _AROUND:
                found.update(range(reply, bisect_left(turn_of, turn_of[centre] + 2, reply, self.count))[:_REPLY_LENGTH])
        return [number for number in sorted(found) if is_wanted(turn_of[number])]

    def features(self, passage: Knot) -> list[int]:
        """In the order of PASSAGE_FEATURES."""
        is_speech = '"' in passage.text
        number, turn = passage._number, passage._turn.number
        before = self._cover(self.turn_masks.get(passage._turn.before, 0))
        words = [self._stretch_cover(self.masks, number + first, number + last) for first, last in _STRETCHES]
        words += [self._cover(self.turn_masks.get(turn, 0)), before, before if is_speech else 0]
        words.append(self._stretch_cover(self.first_masks, number - 2, number + 2))
        return words + self._meanings(number) + self._traits(passage, is_speech)

    def _meanings(self, number: int) -> list[int]:
        around = self.near[max(number - 5, 0) : number + 6]
        nearby = max(self.near[max(number - 2, 0) : number + 3])
        return [3 * (nearness - 128) for nearness in (self.near[number], nearby, sum(around) // len(around))]

    def _traits(self, passage: Knot, is_speech: bool) -> list[int]:
        text, low, terms = passage.text, lower(passage.text), dict.fromkeys(passage._draft.terms)
        postings = [self.index.postings[term] for term in terms]
        has_name, has_amount = _NAME_INSIDE.search(text) is not None, _AMOUNT.search(low) is not None
        is_own = self.asker != "" and passage._turn.record.speaker == self.asker
        form = [100 * is_speech, 100 * ("?" in text), 100 * ("*" in text), _hundredths_of_ln(len(text) + 20)]
        content = [
            100 * has_name,
            100 * has_amount,
            100 * (_INDEFINITE.search(low) is not None),
            _hundredths_of_ln(1 + sum(holders[0] == passage._number for holders in postings)),
            sum(int(100 * idf(len(holders), self.count)) for holders in postings) // max(len(postings), 1),
            _hundredths_of_ln(1 + sum(term not in self.weights for term in terms)),
        ]
        fits = [
            self._is_with_asker(passage._turn.number),
            is_own,
            passage._turn.record.speaker in self.speakers_named,
            self.wants_amount and has_amount,
            self.wants_name and has_name,
            self.wants_speech and is_speech,
            self.about_hearer and is_own,
            self.about_self and is_own,
        ]
        return form + content + [100 * fit for fit in fits]

    def score(self, passage: Knot) -> int:
        total = sum([PASSAGE_WEIGHTS[name] * value for name, value in zip(PASSAGE_FEATURES, self.features(passage))])
        return total if passage._turn.record.speaker else total + _ADDED_BONUS

    def ranked(self, is_wanted: Callable[[int], bool]) -> list[Ranked]:
        """The candidates, by their odds for each character that they cost. Of equals, the later comes first."""
        numbers = self.candidates(is_wanted)
        self.index.guess_knots(numbers)
        passages = [self.index.knots[number] for number in reversed(numbers)]
        self.index.guess_keys(self.index.postings, (term for passage in passages for term in passage._draft.terms))
        scored = [Ranked(self.score(passage), passage) for passage in passages]
        return sorted(scored, key=lambda one: 100 * _hundredths_of_ln(len(one.passage.text) + 20) - one.score)
