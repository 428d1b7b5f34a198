"""A knot's *sequel* is a later knot that answers, corrects or returns to it.

Sequels are found when packing, so they cost nothing to store.
"""

from __future__ import annotations

from typing import Iterable

from qontext.base.arithmetic import ln
from qontext.base.records import (
    ADDRESSES,
    ASKS,
    CARRIES_ANTECEDENT,
    DENIES,
    HAS_ANAPHOR,
    HAS_CHANGE_WORD,
    HAS_NUMBER,
    HAS_TIME,
    HAS_VALUE,
    IS_OWN,
    PAST,
    RETRACTS,
    ROLES,
    STANDING,
    IndexedTurn,
    Knot,
)
from qontext.base.time import is_before
from qontext.chat.pronouns import LONGEST_CARRIED
from qontext.data.words import MONTH_NUMBERS
from qontext.language.meaning import likeness
from qontext.recall.index import Index
from qontext.recall.query import ASKS_ONE_THING, Query

# We cannot understand every change, and need not: the model will, if it sees it. So a packed knot brings the later
# turns that return to it. Each sign of that has a weight, and their sum is the bond between the two knots.
_SEQUEL_WEIGHTS = {
    "next_turn": 2.0,  # the speaker's next turn, or the one after it
    "turn_after": 1.75,
    "far": -2.0,  # another session, or beyond _NEAR_TURNS
    "change_word": 1.5,
    "news": 1.0,  # in a short statement of something that has happened, or of a value
    "points": 1.5,  # a pronoun or a missing subject, close by
    "impersonal": 0.5,  # close by, and not a new statement about the speaker
    "unprompted": -1.0,  # it has no word of change, no pronoun and no word in common
    "understood": -3.5,  # it has no word in common, and a rule has read it as being about something else
    "words": 2.5,  # times the rarity of the words that they share
    "value": 1.25,  # another date, number or name
    "asked_for": 1.0,  # and it is the kind of value that the query asks for
    "rival": 3.0,  # another number beside the same word: "45 sources", "52 sources"
    "concept": 0.75,  # with a word of change, they have a concept in common
    "query": 0.6,  # more for a word that the query has too
    "meaning": 6.0,  # times their cosine, less that of texts on different topics
    "long": -2.0,  # times the logarithm of the turn's length
    "wordy": -1.5,  # and of the knot's, as a long one has these signs by chance
    "rambling": -1.5,  # and of the earlier turn's, unless both have a date or number that is asked for
    "remark": -1.5,  # the query asks for no fact, so a pack should range widely
    "unmatched": -2.0,  # and the earlier knot holds none of its words
    "standing": -2.0,  # an instruction's sequel rides in every pack, so it must come next or have a word in common
    "friends": -2.7,  # people who chat stay on a topic without revising it
}
_LOOSE_BOND = 3.0  # from here on, a sequel follows its knot into a pack that has room
_FIRM_BOND = 5.0  # and from here on it goes first, and its knot is not packed without it
_NEAR_TURNS = 12
_RIVALS = 6  # the best hits, among which a far sequel is looked for
LEADING_HITS = 3  # only these bring loose sequels
_MOST_SEQUELS = 3
_MOST_FOR_WORDS = 1.5  # many words in common show one topic, and no more of a change than a few do
_BRIEF, _LONG_TURN = 64, 150  # characters
_UNRELATED = 0.15  # a cosine


def _numbers_beside(terms: tuple[str, ...]) -> dict[str, str]:
    """For the words that stand next to a number, or next but one before it, that number."""
    found = {}
    for i, term in enumerate(terms):
        if "0" <= term[0] <= "9":
            found.update({word: term for word in terms[max(i - 2, 0) : i + 2] if word[0] > "9"})
    return found


def _settles(query: Query, knot: Knot) -> bool:
    """Whether the query asks for one present fact, and this knot states it."""
    claim = knot._draft.claim
    if claim is None or claim.mode == "event" or not query.needs or not ASKS_ONE_THING.match(query.low):
        return False
    asked = [term for need in query.needs for term in need]
    news = any(term not in asked for term in claim.frame + claim.values)
    if not (claim.kinds if query.wants & (HAS_TIME | HAS_NUMBER) else news) or query.is_someone_elses(knot._draft):
        return False
    return (claim.verb[0] == "#" or bool(claim.subject)) and query.is_covered_by(knot)


def _tells_change(knot: Knot) -> bool:
    return knot._draft.flags & (HAS_CHANGE_WORD | ASKS) == HAS_CHANGE_WORD and len(knot.text) < _BRIEF


def guess_sequels(index: Index, knots: Iterable[int]) -> None:
    """Tell a database that the knots with these numbers, and the turns after them, may be read."""
    index.guess_turns(index.turn_of[number] + step for number in knots for step in range(_NEAR_TURNS + 1))


class Sequels:
    """Finds the later knots that answer, correct or return to one: among the next turns, and among a query's hits."""

    def __init__(self, query: Query, hits: list[Knot]) -> None:
        self.query, self.index = query, query.index
        changes = [knot for knot in hits[_RIVALS:] if knot._draft.flags & HAS_CHANGE_WORD and len(knot.text) < _BRIEF]
        self.rivals = [knot for knot in hits[:_RIVALS] + changes[:_RIVALS] if knot._turn.record.speaker == "user"]
        self.leading = hits[: 1 if query.is_remark else LEADING_HITS]
        guess_sequels(self.index, (knot._number for knot in hits))

    def of(self, old: Knot) -> list[tuple[Knot, bool]]:
        """A knot's sequels, the newest first, each with whether it must go first."""
        turn, draft = old._turn, old._draft
        found = self._reply(old) + [(knot, False) for knot in self._beside(old)]
        if draft.flags & CARRIES_ANTECEDENT and old._extends:  # it holds that knot's words too
            found += [(knot, True) for knot, firm in self.of(old._extends) if firm and knot._turn.number > turn.number]
        if turn.record.speaker in ("", "assistant", "system", "tool"):
            return found
        if draft.flags & RETRACTS or (draft.claim and draft.claim.ends):
            found += [(knot, False) for knot in turn.knots if 0 < knot._number - old._number < 3]  # what took its place
        return found + self._bonded(old)

    def _beside(self, old: Knot) -> list[Knot]:
        """One clause often qualifies the next: "I left school early, and joined the navy instead"."""
        knots = old._turn.knots
        at = old._number - knots[0]._number
        beside = knots[max(at - 1, 0) : at] + knots[at + 1 : at + 2]
        beside = [knot for knot in beside if knot._draft.sentence == old._draft.sentence and not knot._newer]
        if old._draft.flags & STANDING:  # it rides in every pack, and what is said beside it must not
            return [knot for knot in beside if knot._draft.act == "rule"]
        return [] if beside and _settles(self.query, old) else beside

    def _bonded(self, old: Knot) -> list[tuple[Knot, bool]]:
        least = _LOOSE_BOND if old in self.leading or old._draft.flags & (STANDING | RETRACTS) else _FIRM_BOND
        best: dict[IndexedTurn, tuple[float, Knot]] = {}
        for knot, apart in self._later(old).items():
            bond = self._bond(old, knot, apart, least)
            if bond >= least and bond > best.get(knot._turn, (0.0,))[0] and not is_before(knot.when, old.when):
                best[knot._turn] = bond, knot
        strongest, found = sorted(best.values(), key=lambda pair: -pair[0])[:_MOST_SEQUELS], []
        for bond, knot in sorted(strongest, key=lambda pair: -pair[1]._number):
            found.append((knot, bond >= _FIRM_BOND))
            if len(knot._turn.record.text) < LONGEST_CARRIED and least == _LOOSE_BOND:
                # What took its place is often in the next sentence: "Sold the bike. I take the tram."
                found += [(other, False) for other in knot._turn.knots if other is not knot]
        return found

    def _reply(self, old: Knot) -> list[tuple[Knot, bool]]:
        """A "no" is a sequel of the question that it answers, or of all that the turn before it said.

        A short reply to what the assistant offers, or says of the user, may be a "no" in any words.
        """
        turn = old._turn
        for number in range(turn.number + 1, min(turn.number + 3, len(self.index.turns))):
            reply = self.index.turns[number]
            if reply.record.thread != turn.record.thread or reply.record.speaker == turn.record.speaker:
                break
            if reply.knots:
                first = reply.knots[0]
                flags, asked = first._draft.flags, first._extends is old and old._draft.flags & ASKS
                # After a long turn, a "no" may be only to its last question, or to one point of many.
                whole = len(turn.knots) < 7 or (len(reply.record.text) < _BRIEF and "?" not in turn.record.text[-3:])
                if (asked and flags & HAS_CHANGE_WORD) or (flags & DENIES and (first._extends is old or whole)):
                    return [(first, turn.record.speaker in ROLES)]
                offers = turn.record.speaker == "assistant" and old._draft.flags & (IS_OWN | ADDRESSES)
                brief = len(turn.knots) < 4 and len(reply.record.text) < 100
                return [(first, False)] if offers and brief and old in self.leading else []
        return []

    def _later(self, old: Knot) -> dict[Knot, int]:
        """The knots that may return to one, each with how many of the speaker's turns on it is, or 0 if it is far."""
        turn, record, apart = old._turn, old._turn.record, 0
        user = record.speaker == "user"
        found = {knot: 0 for knot in self.rivals if user and knot._turn.number > turn.number}
        speakers = self.index.speaker_of[turn.number + 1 : turn.number + 1 + (_NEAR_TURNS if user else 2)]
        for number in [i for i, speaker in enumerate(speakers, turn.number + 1) if speaker == record.speaker]:
            later = self.index.turns[number]
            if later.record.thread == record.thread:
                apart += 1
                if later.record.session == record.session:
                    found.update(dict.fromkeys(later.knots[:6], apart))
        free = user and not old._draft.flags & STANDING  # else only a word of change or an instruction counts
        return {
            knot: apart for knot, apart in found.items() if free or knot._draft.flags & (HAS_CHANGE_WORD | STANDING)
        }

    def _bond(self, old: Knot, new: Knot, apart: int, least: float) -> float:
        """How surely a later knot returns to an earlier one."""
        shared = [term for term in dict.fromkeys(old._draft.terms) if term[0] != "#" and term in new._draft.terms]
        bond = _bond_by_place(old, new, apart) + _bond_by_change(old, new) + self._bond_by_query(old, new)
        bond += self._bond_by_words(old, new, shared) if shared else _bond_without_words(old, new, apart)
        within_reach = 2 if _tells_change(new) else 1
        if least - within_reach < bond < _FIRM_BOND + 0.5:  # elsewhere their meaning would change nothing
            cosine = likeness(old._draft.terms, [new._draft.terms])[0]
            bond += _SEQUEL_WEIGHTS["meaning"] * max(cosine - _UNRELATED, -0.08)
        return bond

    def _bond_by_query(self, old: Knot, new: Knot) -> float:
        w, query, bond = _SEQUEL_WEIGHTS, self.query, 0.0
        asked_for = old._draft.flags & new._draft.flags & query.wants
        if not asked_for & (HAS_TIME | HAS_NUMBER):
            bond += w["rambling"] * ln(1 + len(old._turn.record.text) // _LONG_TURN)
        if asked_for & HAS_VALUE:
            bond += w["asked_for"]
        if query.is_remark and not old._draft.flags & STANDING:
            bond += w["remark"]
            if not any(term in old._draft.terms for term in query.terms):
                bond += w["unmatched"]
        return bond

    def _bond_by_words(self, old: Knot, new: Knot, shared: list[str]) -> float:
        w, query, terms, topic = _SEQUEL_WEIGHTS, self.query, new._draft.terms, 0.0
        size = len({term for term in old._draft.terms if term[0] != "#"}) + len(terms)
        for term in shared:
            topic += (w["words"] / (1 + size / 16) + (w["query"] if term in query.terms else 0)) * query.rarity(term)
        bond = min(topic, _MOST_FOR_WORDS)
        if not old._draft.flags & new._draft.flags & HAS_NUMBER:
            return bond
        before, after = _numbers_beside(old._draft.terms), _numbers_beside(terms)
        if len(new._turn.record.text) >= _LONG_TURN:  # it has many numbers, so only those asked about count
            shared = [term for term in shared if term in query.terms and term not in MONTH_NUMBERS]
        rival = any(term in before and term in after and after[term] not in old._draft.terms for term in shared)
        return bond + w["rival"] if rival else bond


def _bond_by_place(old: Knot, new: Knot, apart: int) -> float:
    w, flags = _SEQUEL_WEIGHTS, new._draft.flags
    bond = w["friends"] if old._turn.record.speaker != "user" else 0.0
    if not apart:
        return bond + w["far"]
    bond += w["long"] * ln(1 + len(new._turn.record.text) // _LONG_TURN)
    if apart > 2:
        return bond
    bond += w["next_turn"] if apart == 1 else w["turn_after"]
    if flags & HAS_ANAPHOR and (new._extends is old or not flags & CARRIES_ANTECEDENT):
        bond += w["points"]
    return bond if flags & (IS_OWN | ASKS) else bond + w["impersonal"]


def _bond_by_change(old: Knot, new: Knot) -> float:
    w, flags = _SEQUEL_WEIGHTS, new._draft.flags
    bond = w["wordy"] * ln(1 + len(new.text) // 100)
    if flags & old._draft.flags & HAS_VALUE:
        bond += w["value"]
    if flags & HAS_CHANGE_WORD:
        bond += w["change_word"]
    if _tells_change(new):
        if flags & (PAST | HAS_NUMBER):
            bond += w["news"]
        if any(term[0] == "#" and term in new._draft.terms for term in old._draft.terms):
            bond += w["concept"]
    return bond


def _bond_without_words(old: Knot, new: Knot, apart: int) -> float:
    w, claim, bond = _SEQUEL_WEIGHTS, new._draft.claim, 0.0
    if not new._draft.flags & (HAS_CHANGE_WORD | HAS_ANAPHOR | ASKS):
        bond += w["unprompted"]
    if old._draft.flags & STANDING and apart != 1:
        bond += w["standing"]
    if claim and claim.attribute and claim.verb not in old._draft.terms:
        bond += w["understood"]
    return bond
