"""Where the scene is. Those who talk or act together are in the place with the most evidence."""

from __future__ import annotations

from typing import Sequence

from qontext.language.ledger import LedgerRow
from qontext.story.cast import NEWCOMER
from qontext.story.facts import is_ended, is_same
from qontext.story.nouns import CERTAIN, LIKELY, RECENT, SURE, head_nouns, is_number
from qontext.story.story import Story

_SETTING_FADES = 30  # sentences, over which the evidence for a place halves
_SETS_SCENE = 20  # the least evidence that a scene is somewhere
_MOVES_SCENE = 25  # and that it has gone somewhere else
ARRIVAL = 45  # the evidence that a move gives


class Setting:
    """Weighs the places that a turn mentions. Those who talk or act together are in the one with the most evidence."""

    def __init__(self, story: Story) -> None:
        self.story = story
        # By a place's noun: its evidence, the clock when that was reckoned, and its wording.
        self.spots: dict[str, tuple[int, int, str]] = {spot[0]: spot[1:] for spot in story.recall("spots")}
        self.described: dict[str, int] = {}  # the nouns that this turn has given evidence for -> their sentences
        self.together: list[str] = []  # who has taken part since the scene last moved
        self.moved = False  # whether this turn has taken the scene elsewhere
        self.last = ""  # the last place mentioned

    @staticmethod
    def key(where: str) -> str:
        words = head_nouns(where)
        return " ".join(words[-2:] if words[-1] == "room" or is_number(words[-1]) else words[-1:])

    def evidence(self, key: str) -> int:
        weight, clock, _ = self.spots.get(key, (0, 0, ""))
        halvings, rest = divmod(self.story.clock - clock, _SETTING_FADES)
        return (weight >> min(halvings, 20)) * _SETTING_FADES // (_SETTING_FADES + rest)

    def best(self) -> dict[str, tuple[int, int, str]]:
        return {key: self.spots[key] for key in sorted(self.spots, key=lambda key: -self.evidence(key))[:RECENT]}

    def weigh(self, where: str, weight: int, sentence: int | None) -> None:
        """Add evidence for a place. What is only spoken of has no `sentence`, and cannot move the scene by itself."""
        key, here = self.key(where), self.story.one("here")
        if not weight:
            return
        if key == "room" and here:  # "the room" is wherever they are
            key, where, weight = self.key(here), here, weight // 3
        known = self.spots[key][2] if self.evidence(key) > 5 else where
        self.spots[key] = (self.evidence(key) + weight, self.story.clock, known if is_same(known, where) else where)
        if sentence is not None:
            self.described[key], self.last = sentence, where

    def move(self, people: Sequence[str], where: str, confidence: int) -> None:
        """Move people. The scene goes along with a player, and those left behind rejoin it once they take part."""
        story, here, company = self.story, self.story.one("here"), self.story.recall("company")
        where = here if here and self.key(where) == "room" and any(who in company for who in people) else where
        for who in people:
            story.put(who, where, confidence)
        moved = [who for who in people if story.place(who) and is_same(story.place(who), where)]
        stayed = [who for who in (*company, *story.recall("behind")) if who not in moved]
        if not moved:
            return
        if here and (is_same(here, where) or is_same(where, here)):
            story.keep("company", list(dict.fromkeys([*moved, *company]))[:RECENT])
            self.weigh(where, _SETS_SCENE, None)
        elif not story.players() or any(who in story.players() or who == NEWCOMER for who in moved):
            story.keep("behind", stayed[:RECENT] if any(who in company for who in moved) or not company else ())
            story.keep("company", moved)
            story.keep("here", [where])
            self.spots = {key: (self.evidence(key) // 3, story.clock, spot[2]) for key, spot in self.best().items()}
            self.weigh(where, ARRIVAL * confidence // 80, None)
            self.together, self.described, self.moved = [], {}, True
        else:
            self.part(moved)

    def part(self, people: Sequence[str]) -> None:
        for key in ("company", "behind"):
            self.story.keep(key, [who for who in self.story.recall(key) if who not in people])

    def leave(self, people: Sequence[str], confidence: int) -> None:
        story, company = self.story, self.story.recall("company")
        if confidence < LIKELY:
            return
        for row in [row for who in people for row in story.standing(who, "place")]:
            story.end(row, confidence)
        if any(who in company and who in story.players() for who in people):
            self.spots.pop(self.key(story.one("here") or "room"), None)
            story.keep("behind", company)
            story.keep("company", ())
            story.keep("here", ())
            self.together = []
        else:
            self.part(people)

    def shift(self) -> int:
        """Move the scene to the place that the turn has described best, if any. Give the sentence that shows it."""
        story, here = self.story, self.story.one("here")
        best = max(self.described, key=self.evidence, default="")
        present = self.evidence(self.key(here)) if here else 0
        if not best or self.evidence(best) < (_MOVES_SCENE if here else _SETS_SCENE) or self.evidence(best) <= present:
            return 0
        story.keep("here", [self.spots[best][2]])
        story.keep("seen " + head_nouns(self.spots[best][2])[-1], [story.clock])
        story.keep("behind", list(dict.fromkeys(story.recall("company") + story.recall("behind")))[:RECENT])
        story.keep("company", ())
        return self.described[best]

    def gather(self, people: list[str]) -> None:
        """Bring those who have taken part together to the scene, unless they are known to be somewhere else."""
        story, here, company = self.story, self.story.one("here"), self.story.recall("company")
        people = [who for who in dict.fromkeys(people) if who and not story.is_dead(who)]
        linked = not company or NEWCOMER in company or (len(people) > 1 and any(who in company for who in people))
        fresh = here != "" and story.due(LedgerRow("", "place", here, 0, SURE)) > story.clock
        for who in people if fresh and linked else ():
            rows = story.rows(who, "place")
            lost = not rows or rows[0].attribute == "stale-place"
            lost = lost or (is_ended(rows[0]) and not is_same(here, "in " + rows[0].value))
            if lost or who in story.recall("behind"):
                story.put(who, here, SURE if rows and rows[0].confidence == CERTAIN else 60)
                story.note("company", who)
                story.keep("behind", [other for other in story.recall("behind") if other != who])
        story.keep("spots", [(key, *spot) for key, spot in self.best().items()])
