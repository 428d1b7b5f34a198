"""`RPMemory`: a memory whose packs quote a story's own passages, and which follows its state."""

from __future__ import annotations

from typing import Any, Callable, Collection

from qontext.base.checks import LONGEST_QUERY, check_callable, check_count, check_label, check_text
from qontext.base.records import IndexedTurn, Knot, display_name, speaker_name
from qontext.data.story_rules import STATE_KINDS
from qontext.memory.genre import Genre
from qontext.memory.memory import QontextMemory, reads_knots
from qontext.memory.retrieval import Retriever
from qontext.recall.audience import audience_of
from qontext.recall.index import Index
from qontext.recall.packing import PackLine
from qontext.story.chronicle import recent_chronicle, whole_chronicle
from qontext.story.facts import bare_place
from qontext.story.filling import StoryFiller
from qontext.story.passages import tie_passages
from qontext.story.selection import Selection
from qontext.story.worth import story_worth


class StoryGenre(Genre):
    kind = "roleplay"
    has_small_talk = False  # a story's briefest sentences can change the state

    def tie(self, index: Index, turn: IndexedTurn, wanted: bool) -> None:
        tie_passages(index, turn, wanted)

    def worth(self, index: Index, turn: IndexedTurn) -> float:
        return story_worth(index, turn)


class StoryRetriever(Retriever):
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
        query, budget = check_text("query", query, LONGEST_QUERY), check_count("budget", budget, 0)
        _check_story_measure(measure)
        log, audience = self.log, audience_of(thread)
        hidden = {log.by_id[id].number for id in shown if id in log.by_id}
        repeated = "\n".join(repeats)

        def admits(passage: Knot) -> bool:
            return audience(passage) and passage._draft.sentence not in repeated

        near = self.embeddings.nearness(log.index, query)
        return StoryFiller(log.index, query, near, lambda turn: turn not in hidden, admits).lines(budget, measure)

    def explained(self, query: str, budget: int, measure: Callable[[str], int]) -> list[PackLine]:
        return self.lines(query, budget, measure)

    def profile(self, about: str, budget: int, measure: Callable[[str], int]) -> str:
        name = display_name(speaker_name(check_label("about", about)))
        _check_story_measure(measure)
        filler = StoryFiller(self.log.index, "", None, lambda turn: True, audience_of(None))
        return "\n".join([line.text for line in filler.profile(name, check_count("budget", budget, 0), measure)])


def _check_story_measure(measure: Callable[[str], int]) -> None:
    check_callable("measure", measure)
    check_count("the result of measure", measure("a line"), 0)


class RPMemory(QontextMemory):
    """A memory for roleplay. It also follows each character's place, possessions, condition, kin and promises.

    >>> story = RPMemory()
    >>> _ = story.observe("Mira", "*picks up the brass key and walks to the harbour*")
    >>> _ = story.observe("Mira", "*hands the key to Bram* We should go to the shrine.")
    >>> story.state("Mira")["place"], story.state("Bram")["possession"]
    ('the harbour', ['the brass key'])
    >>> story.pack("Who has the key?").splitlines()[0]
    'Bram has the brass key'
    """

    _GENRE = StoryGenre()
    _RETRIEVER = StoryRetriever

    @reads_knots
    def entries(self) -> list[Knot]:
        """Every passage in the order said, each followed by the states that were read from it."""
        index = self._log.index
        return sorted([*index.knots, *whole_chronicle(index).knots], key=lambda knot: knot._number)

    @reads_knots
    def state(self, name: str) -> dict[str, Any]:
        """A character's `place` (or None), and lists of their `possession`, `condition`, `kinship` and `commitment`."""
        check_text("name", name, LONGEST_QUERY)
        story = whole_chronicle(self._log.index).story
        who = story.cast.find(name.strip(" "))
        lists = {kind: [fact.value for fact in story.facts.present(who, kind)] for kind in STATE_KINDS}
        return {**lists, "place": bare_place(lists["place"][0]) if lists["place"] else None}

    @reads_knots
    def scene(self, budget: int = 600, *, measure: Callable[[str], int] = len) -> str:
        """The present state of those in the scene, one fact to a line, with `measure(result) <= budget`."""
        check_count("budget", budget, 0)
        check_callable("measure", measure)
        return "\n".join([knot.text for knot in Selection(recent_chronicle(self._log.index)).scene(budget, measure)])
