"""The one path from a query to a pack, which `pack`, `explain`, `context` and `search` share."""

from __future__ import annotations

from typing import Any, Callable, Collection

from qontext.base.checks import LONGEST_QUERY, check_callable, check_count, check_label, check_text
from qontext.base.records import speaker_name
from qontext.base.text import lower
from qontext.memory.log import TurnLog
from qontext.recall.audience import audience_of
from qontext.recall.embedder import Embeddings
from qontext.recall.packing import Pack, PackLine
from qontext.recall.profile import profile_knots
from qontext.recall.scoring import Search

# The size of this line in a caller's measure tells about how many characters their budget holds.
_PROSE = "the user went to the market with a friend last week and bought some apples for a pie\n"


class Retriever:
    def __init__(self, log: TurnLog, embedder: Any) -> None:
        self.log, self.embeddings = log, Embeddings(embedder)

    def search(self, query: str, characters: int, shown: Collection[str] = (), thread: str | None = None) -> Search:
        """A search that looks far enough to fill about so many characters."""
        log = self.log
        hidden = {log.by_id[id].number for id in shown if id in log.by_id}
        near, admits = self.embeddings.nearness(log.index, query), audience_of(query, thread)
        return Search(log.index, query, 4 + characters // 70, log.header.weave, near, hidden, admits)

    def packed(
        self,
        query: str,
        budget: int,
        measure: Callable[[str], int],
        shown: Collection[str] = (),
        thread: str | None = None,
        repeats: Collection[str] = (),
    ) -> tuple[Pack, Search]:
        """The knots chosen for a query. Those of the turns in `shown` are left out."""
        query, budget = check_text("query", query, LONGEST_QUERY), check_count("budget", budget, 0)
        search = self.search(query, budget * len(_PROSE) // max(_size_of_prose(measure), 1), shown, thread)
        pack = Pack(budget, measure, shown, self.log.genre.shows_dates)
        pack.admits, pack.repeats = search.admits, repeats
        self.log.genre.fill(pack, search, query)
        return pack, search

    def lines(
        self,
        query: str,
        budget: int,
        measure: Callable[[str], int],
        shown: Collection[str] = (),
        thread: str | None = None,
        repeats: Collection[str] = (),
    ) -> list[PackLine]:
        """A pack's lines, without the reasons that take time to work out."""
        return _pack_lines(self.packed(query, budget, measure, shown, thread, repeats)[0])

    def explained(self, query: str, budget: int, measure: Callable[[str], int]) -> list[PackLine]:
        pack, search = self.packed(query, budget, measure)
        lines = _pack_lines(pack)
        reasons = search.reasons([line.knot for line in lines if not line.reasons])
        return [line._replace(reasons=line.reasons or reasons[line.knot]) for line in lines]

    def profile(self, about: str, budget: int, measure: Callable[[str], int]) -> str:
        name = lower(speaker_name(check_label("about", about)))
        _size_of_prose(measure)
        pack = Pack(check_count("budget", budget, 0), measure, (), False)
        knots = profile_knots(self.log.index, "user" if name == "the user" else name)
        pack.admits = set(knots).__contains__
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
