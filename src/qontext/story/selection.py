"""Which facts a query or a scene needs."""

from __future__ import annotations

from typing import Callable, Iterator

from qontext.base.records import PAST, Knot
from qontext.data.story_rules import STATE_KINDS
from qontext.language.ledger import LedgerRow
from qontext.story.chronicle import Chronicle
from qontext.story.facts import is_ended, state_kind
from qontext.story.nouns import RECENT, head_nouns
from qontext.story.query import STATE_WEIGHTS, THING_NAMED, StoryQuery
from qontext.story.runs import StoryPack


class Selection:
    """The facts that a query or a scene needs. It changes nothing."""

    def __init__(self, chronicle: Chronicle) -> None:
        self.story, self.chronicle = chronicle.story, chronicle

    def scene(self, budget: int, measure: Callable[[str], int]) -> list[Knot]:
        """The best present facts that fit, grouped by character."""
        cast = self.in_scene()
        best, grouped = StoryPack(budget, measure, bool, bool), StoryPack(budget, measure, bool, bool)
        scored = [pair for rank, who in enumerate(cast) for pair in self.scored(who, -min(rank, 4), cast)]
        present = [(score, row) for score, row in scored if row.attribute in STATE_KINDS and row.value != row.subject]
        for score, knot in self.ordered(present, False):
            best.offer([knot], score, "present state")
        knots = [line.knot for line in best.lines()]
        order = list(dict.fromkeys([*map(self.story.name, cast), *[knot.subject for knot in knots]]))
        for knot in sorted(knots, key=lambda knot: (order.index(knot.subject), STATE_KINDS.index(knot._draft.kind))):
            grouped.offer([knot], 0, "present state")
        return [line.knot for line in grouped.lines()]

    def in_scene(self) -> list[str]:
        """The players, and those who are with them or have lately acted and are not known to be elsewhere."""
        story = self.story
        recent = [*story.recall("near"), *story.recall("company"), *story.recall("behind")]
        leads = story.players() or recent[:1]
        placed = [lead for lead in leads if story.place(lead)]
        near = [who for who in recent if not placed or not all(story.is_apart(who, lead) for lead in placed)]
        return list(dict.fromkeys(leads + near))

    def scored(self, who: str, base: int, cast: list[str]) -> list[tuple[int, LedgerRow]]:
        """Someone's facts, each by its kind and by how many of that kind are newer."""
        scored = []
        for kind in STATE_KINDS:
            rows = sorted(self.story.rows(who, kind), key=lambda row: (row.attribute != kind, -row.source))
            for age, row in enumerate(rows):
                score = base + STATE_WEIGHTS[kind] - min(age, 4)
                if row.attribute != kind:
                    score -= 4 if not is_ended(row) else 0 if kind == "place" else 9
                elif row.value == "dead":
                    score += 6
                elif kind == "kinship":
                    score += -9 if row.value == who else 3 * any(one.subject in cast for one in self.story.mirrors(row))
                scored.append((score, row))
        return scored

    def matched(self, query: StoryQuery) -> dict[LedgerRow, int]:
        """The facts whose matter a query mentions. A thing that it names counts most."""
        matched: dict[LedgerRow, int] = {}
        knots = self.mentioning(query.terms)
        for who in dict.fromkeys(self.story.find(knot.subject) for knot in knots):
            for row in [row for kind in STATE_KINDS for row in self.story.rows(who, kind)]:
                words = head_nouns(row.value)
                for noun in [noun for noun in query.nouns if noun in words and noun not in query.names]:
                    names_it = noun == words[-1] or " of " in row.value
                    bonus = 5 if state_kind(row) != "possession" else THING_NAMED if names_it else 3
                    matched[row] = matched.get(row, 0) + bonus
        return matched

    def involved(self, query: StoryQuery) -> list[tuple[int, LedgerRow]]:
        """The facts of the characters and things that a query involves, scored."""
        players, matched, bases = self.story.players(), self.matched(query), dict.fromkeys(query.named, 10)
        if not query.question:
            others = [who for who in self.in_scene() if who not in players]
            bases = {**dict.fromkeys(others, 0), **{who: 6 - min(i, 3) for i, who in enumerate(players)}, **bases}
        elif query.personal and (query.kinds or not query.topics):
            bases.setdefault(query.asker, 10)
        elif not bases and not matched and query.kinds and not query.topics:
            bases = dict.fromkeys(self.in_scene(), 0)
        cast = query.named if query.question else list(bases)
        scores = {row: score for who, base in bases.items() for score, row in self.scored(who, base, cast)}
        for row, bonus in matched.items():
            if row in scores or row.attribute in STATE_KINDS or bonus >= THING_NAMED or query.question:
                scores[row] = scores.get(row, STATE_WEIGHTS[state_kind(row)] + 3) + bonus
        if query.question:
            return self._asked(query, [(score, row) for row, score in scores.items() if row.subject in bases], matched)
        return [(score + 4 * (state_kind(row) in query.kinds), row) for row, score in scores.items() if score > 2]

    def _asked(
        self, query: StoryQuery, theirs: list[tuple[int, LedgerRow]], matched: dict[LedgerRow, int]
    ) -> list[tuple[int, LedgerRow]]:
        """Of the facts that a plain question involves, those that it asks for. `theirs` are those of its people."""
        kinds, most = query.kinds, max(matched.values(), default=0)
        best = [row for row, bonus in matched.items() if bonus == most]
        things = [row for row in best if state_kind(row) == "possession" and most >= THING_NAMED]
        kept = [(100, row) for row in things or best if things or not query.people or row.subject in query.people]
        holders = [row.subject for row in things if "place" in kinds and not is_ended(row)]
        kept += [(90, row) for who in holders for row in self.story.rows(who, "place")]
        if things and (not query.people or "possession" in kinds or "place" in kinds):
            return kept
        asked = [(score, row) for score, row in theirs if state_kind(row) in kinds or not kinds]
        # What someone no longer has is an answer only if they have nothing.
        asked = [(score, row) for score, row in asked if row.attribute != "ended-possession"] or asked[:1]
        return kept + asked + [(95, row) for _, row in theirs if row[1:3] == ("condition", "dead")]

    def ordered(self, scored: list[tuple[int, LedgerRow]], both_ways: bool) -> Iterator[tuple[float, Knot]]:
        """The knots of facts, the best first. Of a kinship, the side that was stated will do unless `both_ways`."""
        for score, row in sorted(scored, key=lambda pair: (-pair[0], -pair[1].source)):
            for side in sorted([row, *self.story.mirrors(row)], key=lambda side: -side.source)[: 1 + both_ways]:
                yield float(score), self.chronicle.knots[side.source]

    def mentioning(self, terms: list[str]) -> list[Knot]:
        """The state knots that have one of some terms, newest first."""
        wanted = set(terms)
        return [knot for knot in reversed(self.chronicle.knots) if not wanted.isdisjoint(knot._draft.terms)]

    def past(self, query: StoryQuery) -> list[Knot]:
        """The outdated states that a question about the past asks for, newest first."""
        names = [self.story.name(who) for who in query.people]
        knots = self.mentioning(query.topics)
        knots = [knot for knot in knots if knot.kind == "possession" or not names or knot.subject in names]
        knots += [knot for knot in reversed(self.chronicle.knots) if knot.subject in names and knot.kind in query.kinds]
        return [knot for knot in knots if knot.outdated and not knot._draft.flags & PAST][:RECENT]
