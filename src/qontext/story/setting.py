"""Where the scene is. Each place that a turn mentions gains *evidence*, and the scene is where that is greatest.

Those who talk or act together are then gathered there, unless they are known to be somewhere else.
"""

from __future__ import annotations

from typing import Sequence

from qontext.story.cast import NEWCOMER
from qontext.story.facts import CERTAIN, ENDED, PRESENT, STATED, SURE, Fact, is_same_place
from qontext.story.nouns import RECENT, head_noun, head_nouns, is_number, latest_first
from qontext.story.story import Spot, Story

_SETTING_FADES = 30  # sentences, over which the evidence for a place halves
_SETS_SCENE = 20  # the least evidence that a scene is somewhere
_MOVES_SCENE = 25  # and that it has gone somewhere else
_ARRIVAL = 45  # the evidence that a move gives


def _spot_key(where: str) -> str:
    words = head_nouns(where)
    return " ".join(words[-2:] if words[-1] == "room" or is_number(words[-1]) else words[-1:])


def _other_than(people: Sequence[str], gone: Sequence[str]) -> tuple[str, ...]:
    return tuple([who for who in dict.fromkeys(people) if who not in gone][:RECENT])


class Setting:
    """The scene's place during one turn."""

    def __init__(self, story: Story) -> None:
        self.story, self.scene = story, story.scene
        self.scene.spots = dict(self.scene.spots)  # this turn's own, which it may change
        self.described: dict[str, int] = {}  # the spots that this turn has described -> the last passage that did
        self.together: list[str] = []  # who has taken part since the scene last moved

    def _evidence(self, key: str) -> int:
        spot = self.scene.spots.get(key)
        if not spot:
            return 0
        halvings, rest = divmod(self.scene.clock - spot.clock, _SETTING_FADES)
        return (spot.evidence >> min(halvings, 20)) * _SETTING_FADES // (_SETTING_FADES + rest)

    def _best_keys(self) -> list[str]:
        return sorted(self.scene.spots, key=lambda key: -self._evidence(key))[:RECENT]

    def weigh(self, where: str, weight: int, passage: int | None) -> None:
        """Add evidence for a place. What is only spoken of has no `passage`, and cannot move the scene by itself."""
        scene = self.scene
        if not weight:
            return
        if _spot_key(where) == "room" and scene.here:  # "the room" is wherever they are
            where, weight = scene.here, weight // 3
        key = _spot_key(where)
        if self._evidence(key) > 5 and is_same_place(scene.spots[key].where, where):
            where = scene.spots[key].where
        scene.spots[key] = Spot(where, self._evidence(key) + weight, scene.clock)
        if passage is not None:
            self.described[key] = passage

    def _put(self, who: str, where: str, confidence: int) -> bool:
        """Have someone be somewhere. Fewer words for the same place change nothing."""
        known = self.story.facts.place(who)
        if known and confidence < CERTAIN and is_same_place(known, where):
            where = known
        return self.story.enter(Fact(who, "place", where, confidence), self.story.facts.of(who, "place"))

    def move(self, people: Sequence[str], where: str, confidence: int) -> None:
        """Move people. The scene goes along with a player."""
        scene, players = self.scene, self.story.players()
        if scene.here and _spot_key(where) == "room" and any(who in scene.company for who in people):
            where = scene.here
        moved = [who for who in people if self._put(who, where, confidence)]
        if not moved:
            return
        if scene.here and is_same_place(scene.here, where):
            scene.company = _other_than([*moved, *scene.company], ())
            self.weigh(where, _SETS_SCENE, None)
        elif not players or any(who in players or who == NEWCOMER for who in moved):
            self._take_scene(moved, where, confidence)
        else:
            self._part(moved)

    def _take_scene(self, moved: list[str], where: str, confidence: int) -> None:
        scene = self.scene
        was_with_them = not scene.company or any(who in scene.company for who in moved)
        scene.behind = _other_than([*scene.company, *scene.behind], moved) if was_with_them else ()
        scene.here, scene.company = where, tuple(moved)
        scene.spots = {
            key: Spot(scene.spots[key].where, self._evidence(key) // 3, scene.clock) for key in self._best_keys()
        }
        self.weigh(where, _ARRIVAL * confidence // 80, None)
        self.together, self.described = [], {}

    def _part(self, people: Sequence[str]) -> None:
        self.scene.company = _other_than(self.scene.company, people)
        self.scene.behind = _other_than(self.scene.behind, people)

    def leave_behind(self, people: Sequence[str]) -> None:
        """Those who do not go along with a scene that has just moved are not gathered there."""
        self._part([who for who in people if who in self.scene.behind])

    def leave(self, places: list[Fact], confidence: int) -> None:
        """End some people's places. When a player goes, the scene is nowhere until another place is described."""
        story, scene = self.story, self.scene
        for fact in places:
            story.end(fact, confidence)
        gone = [fact.who for fact in places if not story.facts.unended(fact.who, "place")]
        if scene.here and any(who in story.players() for who in gone):
            scene.spots.pop(_spot_key(scene.here), None)
            scene.here, scene.company, scene.behind = "", (), scene.company
            self.together = []
        else:
            self._part(gone)

    def shift(self) -> int:
        """Move the scene to the place that the turn has described best, if any. Give the passage that shows it."""
        scene = self.scene
        best = max(self.described, key=self._evidence, default="")
        least = max(_MOVES_SCENE, self._evidence(_spot_key(scene.here)) + 1) if scene.here else _SETS_SCENE
        if self._evidence(best) >= least:
            scene.here = scene.spots[best].where
            scene.company, scene.behind = (), _other_than([*scene.company, *scene.behind], ())
            self.story.journal.put(self.story.facts.mentioned, head_noun(scene.here), scene.clock)
        scene.spots = {key: scene.spots[key] for key in self._best_keys()}
        return self.described.get(_spot_key(scene.here), 0) if scene.here else 0

    def _is_unplaced(self, who: str) -> bool:
        places = self.story.facts.of(who, "place")
        if not places or who in self.scene.behind:
            return True
        has_left_here = places[0].status == ENDED and is_same_place(self.scene.here, "in " + places[0].value)
        return places[0].status != PRESENT and not has_left_here

    def gather(self, people: list[str]) -> None:
        """Bring those who have taken part together to the scene, unless they are known to be somewhere else."""
        story, scene = self.story, self.scene
        people = [who for who in dict.fromkeys(people) if who and not story.facts.death(who)]
        is_open = not scene.company or NEWCOMER in scene.company
        if not (scene.here and (is_open or (len(people) > 1 and any(who in scene.company for who in people)))):
            return
        if story.fades_at(Fact("", "place", scene.here, SURE)) <= scene.clock:
            return
        for who in filter(self._is_unplaced, people):
            self._put(who, scene.here, STATED)
            scene.company, scene.behind = latest_first(who, scene.company), _other_than(scene.behind, [who])
