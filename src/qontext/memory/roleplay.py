"""`RPMemory`: a memory whose packs lead with the present state of a story."""

from __future__ import annotations

from typing import Any, Callable

from qontext.base.checks import LONGEST_QUERY, check_callable, check_count, check_text
from qontext.base.records import PAST, IndexedTurn, Reading
from qontext.chat.reader import ChatReader
from qontext.data.story_rules import STATE_KINDS
from qontext.memory.genre import Genre
from qontext.memory.memory import QontextMemory, reads_knots
from qontext.recall.index import Index
from qontext.recall.packing import Pack
from qontext.recall.scoring import Search
from qontext.story.facts import bare_place
from qontext.story.indexer import StoryIndexer
from qontext.story.passages import split_passages, story_text
from qontext.story.selection import Selection


class StoryGenre(Genre):
    kind = "roleplay"
    shows_dates = False  # when a turn was typed says nothing of the time in the story
    has_small_talk = False  # a story's briefest sentences can change the state

    def tie(self, index: Index, turn: IndexedTurn, wanted: bool) -> None:
        record = turn.record
        text = index.without_echoes(story_text(record.text)) if record.speaker else record.text
        reader = ChatReader(record, text, index.context(turn))
        if text and wanted:
            if not (turn.script and turn.script[0] == text):
                turn.script = text, split_passages(text, record.text)
            StoryIndexer(index, turn, reader, turn.script[1]).tell()
        turn.reading = Reading(text, reader.context, tuple(reader.drafts), reader.note, reader.reach)

    def fill(self, pack: Pack, search: Search, query: str) -> None:
        Selection(search.index).fill(pack, search, query)

    def worth(self, index: Index, turn: IndexedTurn) -> float:
        leans = Selection(index).story.recall(f"leans {turn.number + 1}")
        turns = [turn, *index.turns[turn.number + 1 : turn.number + 1 + len(leans)]]
        facts = [knot._draft.flags for one in turns for knot in one.knots if knot.kind and not knot.outdated]
        return super().worth(index, turn) + max([20 if flags & PAST else 40 for flags in facts], default=0)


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

    @reads_knots
    def state(self, name: str) -> dict[str, Any]:
        """A character's `place` (or None), and lists of their `possession`, `condition`, `kinship` and `commitment`."""
        check_text("name", name, LONGEST_QUERY)
        story = Selection(self._log.index).story
        who = story.find(name.strip(" "))
        lists = {kind: [row.value for row in story.ledger.rows(who, kind)] for kind in STATE_KINDS}
        return {**lists, "place": bare_place(lists["place"][0]) if lists["place"] else None}

    @reads_knots
    def scene(self, budget: int = 600, *, measure: Callable[[str], int] = len) -> str:
        """The present state of those in the scene, one fact to a line, with `measure(result) <= budget`."""
        check_count("budget", budget, 0)
        check_callable("measure", measure)
        return "\n".join([knot.text for knot in Selection(self._log.index).scene(budget, measure)])
