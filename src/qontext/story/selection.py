"""Which facts a query or a scene needs."""

from __future__ import annotations

from typing import Callable, Iterable, Iterator

from qontext.base.records import ASKS, PAST, UNREAL, Knot
from qontext.data.story_rules import STATE_KINDS
from qontext.data.story_words import GEAR, GESTURES
from qontext.language.ledger import LedgerRow
from qontext.language.morphology import stem_of
from qontext.language.terms import term_set, terms_of
from qontext.recall.index import Index
from qontext.recall.packing import Pack
from qontext.recall.scoring import Search
from qontext.recall.shortlist import shortlist_hits
from qontext.story.facts import Facts, is_ended, state_kind
from qontext.story.nouns import RECENT, head_nouns
from qontext.story.query import LEADING, STATE_HITS, STATE_WEIGHTS, THING_NAMED, StoryQuery


class Selection:
    """The facts and older knots that a query or a scene needs. It changes nothing."""

    def __init__(self, index: Index) -> None:
        self.story, self.index = Facts(index.links, index.journal), index

    def scene(self, budget: int, measure: Callable[[str], int]) -> list[Knot]:
        """The best present facts that fit, grouped by character."""
        cast, best, grouped = self.in_scene(), Pack(budget, measure, (), False), Pack(budget, measure, (), False)
        scored = [pair for rank, who in enumerate(cast) for pair in self.scored(who, -min(rank, 4), cast)]
        present = [(score, row) for score, row in scored if row.attribute in STATE_KINDS and row.value != row.subject]
        for score, knot in self.ordered(present, False):
            best.offer(knot, score, "present state")
        knots = [knot for _, knot in best.lines()]
        order = list(dict.fromkeys([*map(self.story.name, cast), *[knot.subject for knot in knots]]))
        for knot in sorted(knots, key=lambda knot: (order.index(knot.subject), STATE_KINDS.index(knot._draft.kind))):
            grouped.offer(knot, why="present state")
        return [knot for _, knot in grouped.lines()]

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
        knots = self.tagged(["#of " + term for term in query.terms], STATE_HITS)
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
                yield float(score), self.index.knots[side.source]

    @staticmethod
    def as_added(knot: Knot) -> Knot:
        """The added fact that a state was drawn from, so that the two are not both sent; else the knot itself."""
        added = [] if knot._turn.record.speaker else knot._turn.knots
        whole = [one for one in added if not (one.kind or one.outdated) and one._draft.sentence == knot._draft.sentence]
        return whole[0] if whole else knot

    def offer(self, pack: Pack, knot: Knot, score: float) -> None:
        pack.offer(self.as_added(knot), score, "state in doubt" if knot.outdated else "present state")

    def tagged(self, keys: Iterable[str], count: int) -> list[Knot]:
        """The latest knots under each key, newest first."""
        return [self.index.knots[n] for key in keys for n in self.index.postings.get(key, [])[-count:][::-1]]

    def past(self, query: StoryQuery) -> list[Knot]:
        """The outdated states that a question about the past asks for, newest first."""
        names = [self.story.name(who) for who in query.people]
        knots = self.tagged(["#of " + term for term in query.topics], STATE_HITS)
        knots = [knot for knot in knots if knot.kind == "possession" or not names or knot.subject in names]
        knots += self.tagged([f"#{kind} {who}" for who in query.people for kind in query.kinds], STATE_HITS)
        return [knot for knot in knots if knot.kind and knot.outdated and not knot._draft.flags & PAST][:RECENT]

    def unread(self, query: StoryQuery) -> list[Knot]:
        """The last sentences that hint at a state that the query involves, if no fact of it has come since."""
        people, kinds = (query.people, query.kinds) if query.question else (query.named, STATE_KINDS)
        things = [stem_of(noun) for noun in query.nouns if self.story.recall("holders " + noun) or noun in GEAR]
        found = []
        keys = [term for term in things if term in query.topics] + [
            f"#{kind} {who}" for kind in kinds for who in people
        ]
        for key in keys:
            for knot in self.tagged([key], 2 if query.question else 1):
                if (knot.kind and (knot._draft.sentence or not knot._draft.flags & PAST)) or self._is_handover(knot):
                    break
                found += [knot] * (not knot.kind)
        return [knot for knot in found if not knot.outdated and not knot._draft.flags & (ASKS | UNREAL)]

    def _is_handover(self, knot: Knot) -> bool:
        """Whether a change of hands was read from a knot's sentence, which then names the old holder too."""
        before = self.index.knots[max(0, knot._number - RECENT) : knot._number]
        return any(fact.kind == "possession" and fact._draft.sentence == knot._draft.sentence for fact in before)

    def older(self, query: StoryQuery, search: Search, facts: list[LedgerRow]) -> list[tuple[float, Knot]]:
        """The ordinary knots that can follow these facts, the best first."""
        ranked = [hit for hit in shortlist_hits(search) if not hit[1].kind and (query.past or not hit[1].outdated)]
        if not query.topics and not query.kinds:
            return ranked
        if not (facts and query.question and query.kinds):
            # A name alone, which a character's every deed has, would pad the pack: the best two are enough.
            topics, names = [term for term in search.terms if term not in query.idle], terms_of(" ".join(query.names))
            on_topic = [hit for hit in ranked if any(term in topics for term in hit[1]._draft.terms)]
            named = [hit for hit in ranked if any(term in names for term in terms_of(hit[1].text))]
            named = [hit for hit in named if term_set(GESTURES).isdisjoint(hit[1]._draft.terms[:3])]
            return on_topic + ([] if query.question and (on_topic or query.kinds) else named[:2])
        # The question is answered. Add only what it leaves open, or was said with the answer or of its matter since.
        answers = [self.index.knots[row.source] for row in facts]
        matter = [stem_of(noun) for row in facts if state_kind(row) != "place" for noun in head_nouns(row.value)[-2:]]
        told = [term for knot in answers for term in knot._draft.terms]
        since, kept = min(row.source for row in facts), []
        for score, knot in ranked:
            draft = knot._draft
            asked = any(term in query.topics and (query.past or term not in told) for term in draft.terms)
            follows = knot._number > since and not knot.outdated and not draft.flags & (ASKS | UNREAL)
            beside = any(draft.sentence == answer._draft.sentence for answer in answers)
            wanted = asked or (follows and (beside or any(term in matter for term in draft.terms)))
            if wanted and not (beside and state_kind(facts[0]) == "possession"):  # a handover names the old holder too
                kept.append((score, knot))
        return kept[:2]

    def fill(self, pack: Pack, search: Search, text: str) -> None:
        query = StoryQuery(self.story, text)
        for knot in [self.index.pinned[i] for i in range(len(self.index.pinned))]:
            if not knot.outdated:
                pack.offer(self.as_added(knot), why="pinned")
        facts = self.involved(query) if text else []
        ranked, hints = self.older(query, search, [row for _, row in facts]), self.unread(query)
        added = [knot for knot in self.tagged(["#added " + who for who in query.named], RECENT) if not knot.outdated]
        # When the answer is no state, it needs room first. News of those named beats the lesser facts of the others.
        for score, knot in ranked[:1] if query.question and query.topics and not (query.kinds and facts) else ():
            pack.offer(knot, score)
        for score, knot in self.ordered(facts, query.question):
            if score >= LEADING and (query.kinds or not query.question):
                self.offer(pack, knot, score)
        for knot in added:
            pack.offer(knot, why="added fact")
        for knot in () if query.question else hints:
            pack.offer(knot, why="hint of a state")
        for score, knot in self.ordered(facts, query.question):
            self.offer(pack, knot, score)
        for knot in self.past(query) if query.past else []:
            pack.offer(knot, why="past state")
        for knot in hints:
            pack.offer(knot, why="hint of a state")
        for score, knot in ranked:
            pack.offer(knot, score)
