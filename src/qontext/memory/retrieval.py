"""The one path from a query to a pack, which `pack`, `explain`, `context` and `search` share."""

from __future__ import annotations

from typing import Any, Callable, Collection

from qontext.base.checks import LONGEST_QUERY, check_callable, check_count, check_label, check_text
from qontext.base.records import Knot, speaker_name
from qontext.base.text import lower
from qontext.memory.log import TurnLog
from qontext.recall.audience import audience_of
from qontext.recall.embedder import Embeddings
from qontext.recall.filling import core_of, fill_pack
from qontext.recall.floor import floor_in_chat
from qontext.recall.hiding import Hider
from qontext.recall.packing import Pack, PackLine
from qontext.recall.profile import later_changes, profile_knots
from qontext.recall.scoring import Search
from qontext.recall.topics import topic_mark

# The size of this line in a caller's measure tells about how many characters their budget holds.
_PROSE = "the user went to the market with a friend last week and bought some apples for a pie\n"


class Retriever:
    def __init__(self, log: TurnLog, embedder: Any) -> None:
        self.log, self.embeddings = log, Embeddings(embedder)

    def search(
        self,
        query: str,
        characters: int,
        shown: Collection[str] = (),
        thread: str | None = None,
        only: Callable[[Knot], bool] | None = None,
    ) -> Search:
        """A search that looks far enough to fill about so many characters, among the knots that `only` lets through."""
        log, audience = self.log, audience_of(thread)
        hidden = {log.by_id[id].number for id in shown if id in log.by_id}
        admits = (lambda knot: audience(knot) and only(knot)) if only else audience
        embedded = self.embeddings.nearness(log.index, query)
        return Search(log.index, query, 4 + characters // 70, log.header.weave, embedded, hidden, admits)

    def packed(
        self,
        query: str,
        budget: int,
        measure: Callable[[str], int],
        shown: Collection[str] = (),
        thread: str | None = None,
        repeats: Collection[str] = (),
        core: bool = False,
        only: Callable[[Knot], bool] | None = None,
    ) -> tuple[Pack, Search]:
        """The knots chosen for a query, after the `core` of the profile if that is wanted.

        Those of the turns in `shown` are left out, and so are the lines in `repeats`.
        """
        query, budget = check_text("query", query, LONGEST_QUERY), check_count("budget", budget, 0)
        search = self.search(query, budget * len(_PROSE) // max(_size_of_prose(measure), 1), shown, thread, only)
        pack = Pack(budget, measure, shown, True, Hider.of(self.log.index, query))
        pack.admits, pack.repeats = search.admits, repeats
        if core:
            search.floor = floor_in_chat(search.query, search.floor)
            pack.core = core_of(self.log.index, budget // 4, measure, audience_of(thread))
        fill_pack(pack, search)
        return pack, search

    def lines(
        self,
        query: str,
        budget: int,
        measure: Callable[[str], int],
        shown: Collection[str] = (),
        thread: str | None = None,
        repeats: Collection[str] = (),
        core: bool = False,
    ) -> list[PackLine]:
        """A pack's lines, without the reasons that take time to work out."""
        return _pack_lines(self.packed(query, budget, measure, shown, thread, repeats, core)[0])

    def explained(self, query: str, budget: int, measure: Callable[[str], int]) -> list[PackLine]:
        pack, search = self.packed(query, budget, measure)
        return [line._replace(reasons=line.reasons or search.reasons(line.knot)) for line in _pack_lines(pack)]

    def profile(self, about: str, budget: int, measure: Callable[[str], int]) -> str:
        name = lower(speaker_name(check_label("about", about)))
        _size_of_prose(measure)
        pack = Pack(check_count("budget", budget, 0), measure, (), False, Hider.of(self.log.index))
        knots = profile_knots(self.log.index, "user" if name == "the user" else name)
        pack.sequels = lambda knot: [(change, True) for change in later_changes(self.log.index, knot)]
        pack.topic_mark = lambda knot: topic_mark(self.log.index, knot)
        for knot in knots:
            pack.offer(knot)
        return pack.text()


def _size_of_prose(measure: Callable[[str], int]) -> int:
    """This also checks the measure."""
    check_callable("measure", measure)
    return check_count("the result of measure", measure(_PROSE), 0)


def _pack_lines(pack: Pack) -> list[PackLine]:
    lines = []
    for text, knot in pack.lines():
        score, why = pack.chosen[knot]
        lines.append(PackLine(text, knot, score, {why: score} if why else {}, knot.source))
    return lines
