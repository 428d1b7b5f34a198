"""Which facts a query or a scene needs. A fact's score says how soon it gets room."""

from __future__ import annotations

from typing import Callable, Dict

from qontext.base.records import PAST, Knot
from qontext.data.story_rules import STATE_KINDS
from qontext.recall.hiding import Hider
from qontext.story.chronicle import Chronicle
from qontext.story.facts import ENDED, PRESENT, Fact
from qontext.story.nouns import RECENT, head_nouns
from qontext.story.query import StoryQuery
from qontext.story.runs import StoryPack

FactScores = Dict[Fact, int]
# What a fact of each kind is worth when nothing asks for it.
_STATE_WEIGHTS = {"condition": 7, "place": 6, "commitment": 4, "kinship": 3, "possession": 3}
_NAMED_BASE = 10  # what the facts of one who is named gain
LEADING = 12  # the least that the chief of those then score
_THING_NAMED = 14  # more than any fact of a character who is only named


class Selection:
    """It changes nothing."""

    def __init__(self, chronicle: Chronicle) -> None:
        self.story, self.knots = chronicle.story, chronicle.knots

    def scene(self, budget: int, measure: Callable[[str], int]) -> list[Knot]:
        """The best present facts that fit, grouped by character."""
        cast, scores = self._in_scene(), {}
        for rank, who in enumerate(cast):
            scores.update(self.scored(who, -min(rank, 4), cast))
        present = {fact: score for fact, score in scores.items() if fact.status == PRESENT and fact.value != fact.who}
        knots = _fitting_knots([knot for _, knot in self.ordered(present, False)], budget, measure)
        order = list(dict.fromkeys([*[self.story.cast[who].name for who in cast], *[knot.subject for knot in knots]]))
        knots.sort(key=lambda knot: (order.index(knot.subject), STATE_KINDS.index(knot._draft.kind)))
        return _fitting_knots(knots, budget, measure)

    def _in_scene(self) -> list[str]:
        """The players, and those who are with them or have lately acted and are not known to be elsewhere."""
        facts, scene = self.story.facts, self.story.scene
        recent = [*scene.near, *scene.company, *scene.behind]
        leads = self.story.players() or recent[:1]
        placed = [lead for lead in leads if facts.place(lead)]
        near = [who for who in recent if not placed or not all(facts.are_apart(who, lead) for lead in placed)]
        return list(dict.fromkeys(leads + near))

    def scored(self, who: str, base: int, cast: list[str]) -> FactScores:
        """Someone's facts, each by its kind and by how many of that kind are newer."""
        scores = {}
        for kind in STATE_KINDS:
            facts = sorted(self.story.facts.of(who, kind), key=lambda fact: (fact.status != PRESENT, -fact.line))
            for age, fact in enumerate(facts):
                scores[fact] = base + _STATE_WEIGHTS[kind] - min(age, 4) + self._weight_of(fact, cast)
        return scores

    def _weight_of(self, fact: Fact, cast: list[str]) -> int:
        if fact.status == ENDED:
            return 0 if fact.kind == "place" else -9
        if fact.status != PRESENT:
            return -4
        if fact.value == "dead":
            return 6
        if fact.value == fact.who:  # a relative with no name
            return -9
        return 3 if any(other.who in cast for other in self.story.mirrors(fact)) else 0

    def _mentioning(self, terms: list[str]) -> list[Knot]:
        """The state knots that have one of some terms, newest first."""
        wanted = set(terms)
        return [knot for knot in reversed(self.knots) if not wanted.isdisjoint(knot._draft.terms)]

    def _matched(self, query: StoryQuery) -> FactScores:
        """The facts whose matter a query mentions. A thing that it names counts most."""
        names = dict.fromkeys(knot.subject for knot in self._mentioning(query.terms))
        people = dict.fromkeys(map(self.story.cast.find, names))
        facts = [fact for who in people for kind in STATE_KINDS for fact in self.story.facts.of(who, kind)]
        bonuses = {fact: _bonus_for_mention(fact, query) for fact in facts}
        return {fact: bonus for fact, bonus in bonuses.items() if bonus}

    def _bases(self, query: StoryQuery, is_matched: bool) -> dict[str, int]:
        """Whom a query involves, and how much."""
        bases = dict.fromkeys(query.named, _NAMED_BASE)
        if not query.is_question:
            players = {who: 6 - min(i, 3) for i, who in enumerate(self.story.players())}
            return {**{who: 0 for who in self._in_scene() if who not in players}, **players, **bases}
        if query.is_personal and (query.kinds or not query.topics):
            return {**bases, query.asker: _NAMED_BASE}
        if query.kinds and not (bases or is_matched or query.topics):
            return dict.fromkeys(self._in_scene(), 0)
        return bases

    def involved(self, query: StoryQuery) -> FactScores:
        """The facts of the characters and things that a query involves."""
        matched, scores = self._matched(query), {}
        bases = self._bases(query, bool(matched))
        for who, base in bases.items():
            scores.update(self.scored(who, base, query.named if query.is_question else list(bases)))
        for fact, bonus in matched.items():
            if fact in scores or fact.status == PRESENT or bonus >= _THING_NAMED or query.is_question:
                scores[fact] = scores.get(fact, _STATE_WEIGHTS[fact.kind] + 3) + bonus
        if query.is_question:
            return self._asked(query, {fact: score for fact, score in scores.items() if fact.who in bases}, matched)
        return {fact: score + (4 if fact.kind in query.kinds else 0) for fact, score in scores.items() if score > 2}

    def _asked(self, query: StoryQuery, theirs: FactScores, matched: FactScores) -> FactScores:
        """Of the facts that a plain question involves, those that it asks for. `theirs` are those of its people."""
        most = max(matched.values(), default=0)
        best = [fact for fact, bonus in matched.items() if bonus == most]
        things = [fact for fact in best if fact.kind == "possession" and most >= _THING_NAMED]
        if not things:
            named = [fact for fact in best if not query.people or fact.who in query.people]
            return {**_of_kinds(theirs, query.kinds), **dict.fromkeys(named, 100)}
        found = self._whereabouts(things) if "place" in query.kinds else dict.fromkeys(things, 100)
        is_only_of_things = not query.people or "possession" in query.kinds or "place" in query.kinds
        return found if is_only_of_things else {**_of_kinds(theirs, query.kinds), **found}

    def _whereabouts(self, things: list[Fact]) -> FactScores:
        """Who has some things, and where those people are."""
        places = [place for fact in things if fact.status != ENDED for place in self.story.facts.of(fact.who, "place")]
        return {**dict.fromkeys(things, 100), **dict.fromkeys(places, 90)}

    def ordered(self, scores: FactScores, both_ways: bool) -> list[tuple[float, Knot]]:
        """The knots of facts, the best first. Of a kinship, the side that was stated will do unless `both_ways`."""
        found = []
        for fact in sorted(scores, key=lambda fact: (-scores[fact], -fact.line)):
            sides = sorted([fact, *self.story.mirrors(fact)], key=lambda side: -side.line)
            found += [(float(scores[fact]), self.knots[side.line]) for side in sides[: 2 if both_ways else 1]]
        return found

    def past(self, query: StoryQuery) -> list[Knot]:
        """The outdated states that a question about the past asks for, newest first."""
        names = [self.story.cast[who].name for who in query.people]
        knots = self._mentioning(query.topics)
        knots = [knot for knot in knots if knot.kind == "possession" or not names or knot.subject in names]
        knots += [knot for knot in reversed(self.knots) if knot.subject in names and knot.kind in query.kinds]
        return [knot for knot in knots if knot.outdated and not knot._draft.flags & PAST][:RECENT]


def _fitting_knots(knots: list[Knot], budget: int, measure: Callable[[str], int]) -> list[Knot]:
    pack = StoryPack(budget, measure, lambda knot: True, lambda knot: False, Hider([]))
    for knot in knots:
        pack.offer([knot], 0.0, "present state")
    return [line.knot for line in pack.lines()]


def _bonus_for_mention(fact: Fact, query: StoryQuery) -> int:
    words = head_nouns(fact.value)
    nouns = [noun for noun in query.nouns if noun in words and noun not in query.names]
    if fact.kind != "possession":
        return 5 * len(nouns)
    return sum(_THING_NAMED if noun == words[-1] or " of " in fact.value else 3 for noun in nouns)


def _of_kinds(scores: FactScores, kinds: list[str]) -> FactScores:
    """The facts of some kinds, and any death. What someone no longer has is an answer only if they have nothing."""
    asked = [fact for fact in scores if fact.kind in kinds or not kinds]
    asked = [fact for fact in asked if (fact.kind, fact.status) != ("possession", ENDED)] or asked[:1]
    deaths = [fact for fact in scores if fact.value == "dead" and fact.status != ENDED]
    return {**{fact: scores[fact] for fact in asked}, **dict.fromkeys(deaths, 95)}
