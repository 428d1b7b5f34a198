"""Fills a story's pack for a message: with state, added facts and the best passages.

A state's *evidence* is the passage that set it, and the latest that touched its matter since. A state goes in as a
line of our own only if a short turn told it outright and nothing has put it in doubt. Otherwise its evidence does.
"""

from __future__ import annotations

from bisect import bisect_left
from typing import Callable, Sequence

from qontext.base.records import Knot
from qontext.data.notation import word_set
from qontext.language.terms import terms_of
from qontext.recall.hiding import Hider
from qontext.recall.index import Index
from qontext.recall.packing import PackLine
from qontext.story.chronicle import added_passages, recent_chronicle
from qontext.story.facts import PRESENT
from qontext.story.hints import hints_for
from qontext.story.nouns import RECENT
from qontext.story.passages import Passage, split_passages, story_paragraphs
from qontext.story.query import StoryQuery
from qontext.story.runs import StoryPack, antecedent_of, naming_of
from qontext.story.scoring import SCORE_UNIT, PassageSearch, Ranked
from qontext.story.selection import LEADING, Selection

_EVIDENCE_SHARE = 5  # evidence that is not asked for gets one part in so many of the budget
_FLOOR = 7 * SCORE_UNIT  # a passage that scores this far below the best is a thousand times less likely
_MOST_MISFITS = 24  # passages in a row that do not fit, after which the pack counts as full
_ANSWER_REACH = 12  # how many passages after a question its answer is looked for
_LASTING_KINDS = word_set("commitment condition kinship")


def labelled_message(index: Index, text: str) -> tuple[str, list[Passage]]:
    """Who sends a message, if it starts with a speaker's name and a colon, and its passages."""
    label, _, rest = text.partition(": ")
    terms = terms_of(label) if rest and len(label) < 60 else []
    names = [label, *[index.speakers.get(term, "") for term in terms if len(terms) == 1]]
    speaker = next((name for name in names if name and rest and "@" + name in index.postings), "")
    return speaker, split_passages(story_paragraphs(rest if speaker else text))


class StoryFiller:
    """One pack in the making. `is_wanted` says by number which turns it may draw on, and `admits` which knots."""

    def __init__(
        self,
        index: Index,
        text: str,
        near: bytes | None,
        is_wanted: Callable[[int], bool],
        admits: Callable[[Knot], bool],
    ) -> None:
        self.index, self.is_wanted, self.admits = index, is_wanted, admits
        self.hider = Hider.of(index, text, in_story=True)
        self.chronicle = recent_chronicle(index)
        self.selection = Selection(self.chronicle)
        speaker, message = labelled_message(index, text)
        self.query = StoryQuery(self.chronicle.story, message, speaker)
        self.search = PassageSearch(index, message, speaker, near)
        self.facts = self.selection.involved(self.query) if message else {}

    def lines(self, budget: int, measure: Callable[[str], int]) -> list[PackLine]:
        query, pack = self.query, StoryPack(budget, measure, self._admits, self.chronicle.is_past, self.hider)
        for passage in [self.index.pinned[place] for place in range(len(self.index.pinned))]:
            if self.is_wanted(passage._turn.number):
                pack.offer([passage], 0.0, "pinned")
        states = list(self.selection.ordered(self.facts, query.is_question))
        is_asked = query.is_question and bool(query.kinds)
        is_answered = is_asked and bool(states) and all(self._is_worded(knot) for _, knot in states)
        ranked = self._beside_answer(states) if is_answered else self._ranked()
        # Where the answer is more likely a passage than a state, the best one gets room first.
        if not is_answered and (query.topics if query.is_question else self.chronicle.prose):
            self._offer_passages(pack, ranked[:1])
        self._offer_states(pack, states)
        if query.asks_past:
            for knot in self.selection.past(query):
                self._offer_state(pack, knot, 0.0)
        self._offer_passages(pack, ranked)
        return pack.lines()

    def profile(self, name: str, budget: int, measure: Callable[[str], int]) -> list[PackLine]:
        """What was added about someone, and their kin, promises and conditions."""
        pack, story = StoryPack(budget, measure, self._admits, self.chronicle.is_past, self.hider), self.chronicle.story
        who = story.cast.find(name)
        for passage in self._added_about(story.cast[who].words or [name]):
            pack.offer([passage], 0.0, "added fact")
        scores = self.selection.scored(who, 0, [])
        lasting = {
            fact: score for fact, score in scores.items() if fact.kind in _LASTING_KINDS and fact.status == PRESENT
        }
        for score, knot in self.selection.ordered(lasting, False):
            self._offer_state(pack, knot, score)
        return pack.lines()

    def _admits(self, knot: Knot) -> bool:
        return self.is_wanted(knot._turn.number) and self.admits(knot._extends or knot)

    def _is_worded(self, knot: Knot) -> bool:
        """Whether a state was read where our reading is good enough to be passed on as it is."""
        return knot._turn.number not in self.chronicle.prose and knot not in self.chronicle.guesses

    # Passages

    def _ranked(self) -> list[Ranked]:
        ranked = [one for one in self.search.ranked(self.is_wanted) if self._admits(one.passage)]
        best = max([one.score for one in ranked], default=0)
        return [one for one in ranked if one.score >= best - _FLOOR and self._is_news(one.passage)]

    def _is_news(self, passage: Knot) -> bool:
        """Whether a passage adds to the lines of state. One that they stand for must be asked for."""
        chronicle = self.chronicle
        told = chronicle.telling.get(passage._number, ()) if passage.subject and self._is_worded(passage) else ()
        if not (told or chronicle.is_past(passage)):
            return True
        return any(
            term in self.query.topics and (self.query.asks_past or term not in told) for term in passage._draft.terms
        )

    def _beside_answer(self, states: list[tuple[float, Knot]]) -> list[Ranked]:
        """For a question that states answer: what has words of it that they lack, or tells of their matter."""
        told = {term for _, knot in states for term in knot._draft.terms}
        wanted = {term for term in self.query.topics if self.query.asks_past or term not in told}
        found = [one for one in self._ranked() if not wanted.isdisjoint(one.passage._draft.terms)]
        return [one for one in found if self.query.asks_past or not self.chronicle.is_past(one.passage)][:2]

    def _offer_passages(self, pack: StoryPack, ranked: list[Ranked]) -> None:
        misfits = 0
        for score, passage in ranked:
            taken = pack.offer(self._with_setting(passage), score / SCORE_UNIT, "matches the message")
            misfits = 0 if taken else misfits + 1
            if misfits == _MOST_MISFITS:
                return

    def _with_setting(self, passage: Knot, name: str = "") -> list[Knot]:
        """A passage, with those that show who its "she" is, name whom it is about, and answer its question."""
        needed = (passage, antecedent_of(passage), naming_of(passage, name), self._answer_to(passage))
        return [knot for knot in dict.fromkeys(needed) if knot]

    def _answer_to(self, question: Knot) -> Knot | None:
        """The likeliest speech in the reply to a turn that ends on this question."""
        turn = question._turn
        if "?" not in question.text[-3:] or turn.knots[-1]._number - question._number > 2:
            return None
        after = self.index.turns[turn.number + 1 : turn.number + 2]
        reply = after[0].knots if after and after[0].before == turn.number and after[0].record.speaker else []
        speech = [knot for knot in reply if '"' in knot.text] or reply
        return max(speech[:_ANSWER_REACH], key=self.search.score, default=None)

    # States

    def _offer_states(self, pack: StoryPack, states: list[tuple[float, Knot]]) -> None:
        """First the states of those named, then what was added or hinted about them, then the lesser states."""
        query = self.query
        is_asked = bool(query.is_question and query.kinds)
        allowance = pack.budget if is_asked else pack.budget // _EVIDENCE_SHARE
        leading = [pair for pair in states if pair[0] >= LEADING and (is_asked or not query.is_question)]
        allowance -= self._offer_within(pack, leading, allowance)
        for passage in self._added_about(query.names):
            pack.offer([passage], 0.0, "added fact")
        hints = hints_for(self.chronicle, query, [knot for _, knot in states])
        if not query.is_question:
            self._offer_hints(pack, hints)
        self._offer_within(pack, states, allowance)
        self._offer_hints(pack, hints)

    def _offer_hints(self, pack: StoryPack, hints: list[tuple[Knot, str]]) -> None:
        for passage, name in hints:
            pack.offer(self._with_setting(passage, name), 0.0, "hint of a state")

    def _offer_within(self, pack: StoryPack, states: list[tuple[float, Knot]], allowance: int) -> int:
        """Offer states, spending about `allowance` at most on evidence from prose. Give what was spent."""
        spent = 0
        for score, knot in states:
            room = pack.room
            if knot._turn.number not in self.chronicle.prose:
                self._offer_state(pack, knot, score)
            elif spent + pack.measure(knot._draft.sentence) <= allowance:
                self._offer_state(pack, knot, score)
                spent += room - pack.room
        return spent

    def _offer_state(self, pack: StoryPack, knot: Knot, score: float) -> None:
        passage = knot._extends
        assert passage
        is_doubted = knot._newer is not None and (knot._newer is knot or not knot._newer.kind)
        if self._is_worded(knot) and passage.subject and not is_doubted:
            pack.offer([knot], score, "past state" if knot.outdated else "present state")
            return
        sequel = knot._newer if knot._newer and not knot._newer.kind else self._last_touch(knot)
        if (
            pack.offer(self._with_setting(self._setter(knot) or passage, knot.subject), score, "sets a state")
            and sequel
        ):
            pack.offer(self._with_setting(sequel), score, "touches a state")

    def _setter(self, knot: Knot) -> Knot | None:
        """For one who only joined a scene, the last passage until then that names its place."""
        if knot.kind != "place" or knot not in self.chronicle.guesses or not knot._draft.terms:
            return None
        holders = self.index.postings.get(knot._draft.terms[-1], [])
        count = bisect_left(holders, knot._number + 1)
        return self.index.knots[holders[count - 1]] if count else None

    def _last_touch(self, knot: Knot) -> Knot | None:
        """The latest passage after a state's own that has its last word."""
        holders = self.index.postings.get(knot._draft.terms[-1], []) if knot._draft.terms else []
        is_later = holders and holders[-1] > knot._number and knot.kind in ("possession", "condition")
        return self.index.knots[holders[-1]] if is_later else None

    def _added_about(self, words: Sequence[str]) -> list[Knot]:
        names = set(terms_of(" ".join(words)))
        if not names:
            return []
        added = [self.index.knots[number] for number in reversed(added_passages(self.index))]
        return [one for one in added if not names.isdisjoint(one._draft.terms) and not self.chronicle.is_past(one)][
            :RECENT
        ]
