"""The *notes* that the hook gives a host: an *opening* when a context begins, and a pack for each prompt."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from qontext.base.records import Knot
from qontext.io.hook_context import HostContext
from qontext.io.hook_events import HookEvent
from qontext.io.hook_opening import later_news, opening_decisions, opening_profile, opening_rules, opening_work
from qontext.memory.memory import QontextMemory, reads_knots
from qontext.memory.window import request_query
from qontext.messages.shapes import marked_message, read_message
from qontext.recall.audience import audience_of
from qontext.recall.hiding import Hider
from qontext.recall.packing import Pack
from qontext.recall.query import Query
from qontext.recall.sequels import Sequels
from qontext.recall.topics import topic_mark

# In characters. Together they stay below the size at which a host puts notes into a file and shows only their start.
_PROFILE_BUDGET, _RULES_BUDGET, _DECISIONS_BUDGET, _WORK_BUDGET, _PROMPT_BUDGET = 800, 1200, 1400, 800, 1500
_TURNS_CHECKED_FOR_REPEATS = 12
_ENDS_OF_PROMPT = 2000  # characters: the request stands before or after a long paste


class NoteSection(NamedTuple):
    heading: str
    lines: list[tuple[str, Knot]]


def notes_text(sections: list[NoteSection]) -> str:
    """Empty if no section has a line."""
    blocks = ["\n".join([heading, *(text for text, _ in lines)]) for heading, lines in sections if lines]
    return marked_message("memory", "\n".join(blocks)).said() if blocks else ""


class _NoteWriter:
    """Writes sections from one memory, with no line that the host's context or an earlier section has."""

    def __init__(self, memory: QontextMemory, event: HookEvent, context: HostContext) -> None:
        self.index, self.retriever, self.context = memory._log.index, memory._retriever, context
        self.thread = memory._log.thread_label(event.thread) or event.thread
        self.entries = list(self.index.threads.get(self.thread, []))
        self.shown: set[str] = set()  # the ids of the turns that the context holds
        self.written: set[Knot] = set()

    def opening(self, heading: str, knots: list[Knot], budget: int) -> NoteSection:
        index, audience = self.index, audience_of(self.thread)
        sequels = Sequels(Query(index, ""), [])
        pack = Pack(budget, len, self.shown, True, Hider.of(index))
        pack.admits, pack.topic_mark = audience, partial(topic_mark, index)
        pack.repeats = {topic_mark(index, knot) + knot.text for knot in self.written}
        pack.sequels = lambda knot: sequels.of(knot) + [(news, True) for news in later_news(index, knot)]
        for knot in knots:
            if pack.may_fit(knot) and not knot.outdated and knot._draft.facet != "private":
                pack.offer(knot, depth=1)  # at this depth it brings only the sequels that it must not go without
        return self._section(heading, pack)

    def for_prompt(self, prompt: str) -> NoteSection:
        held = [entry for entry in self.entries[-_TURNS_CHECKED_FOR_REPEATS:] if entry.id in self.shown]
        readings = [self.index.turns[entry.number].reading for entry in held]
        # What this chat has said again has its knot in the chat that said it first.
        repeats = {draft.text for reading in readings if reading for draft in reading.drafts}
        pack = self.retriever.packed(self._query(prompt), _PROMPT_BUDGET, len, self.shown, self.thread, repeats)[0]
        return self._section("For this request:", pack)

    def _query(self, prompt: str) -> str:
        """A prompt such as "yes, do that" needs the exchange before it."""
        if len(prompt) > 2 * _ENDS_OF_PROMPT:
            prompt = f"{prompt[:_ENDS_OF_PROMPT]}\n{prompt[-_ENDS_OF_PROMPT:]}"
        records = [self.index.turns[entry.number].record for entry in self.entries[-2:]]
        said = [(record.speaker, record.text) for record in records if record.speaker in ("user", "assistant")]
        return request_query(
            [read_message({"role": role, "content": text}) for role, text in [*said, ("user", prompt)]]
        )

    def _section(self, heading: str, pack: Pack) -> NoteSection:
        texts = {knot: pack.hider.hidden(knot.text, knot._turn) for knot in pack.chosen}
        lines = pack.lines(without={knot for knot, text in texts.items() if self.context.holds(knot, text)})
        for _, knot in lines:
            self.context.note_given(knot, texts[knot])
        self.written.update(pack.chosen)
        return NoteSection(heading, lines)


@reads_knots
def user_notes(memory: QontextMemory, event: HookEvent, context: HostContext) -> NoteSection:
    """The part of an opening that comes from the default namespace."""
    writer = _NoteWriter(memory, event, context)
    return writer.opening("About the user:", opening_profile(writer.index), _PROFILE_BUDGET)


@reads_knots
def project_notes(memory: QontextMemory, event: HookEvent, context: HostContext) -> list[NoteSection]:
    writer, sections = _NoteWriter(memory, event, context), []
    if context.is_new:
        context.first_turn = len(writer.entries)
    writer.shown = {entry.id for entry in writer.entries[context.first_turn :]}
    if context.is_new or event.kind == "resume":
        sections += [
            writer.opening("The user's rules:", opening_rules(writer.index), _RULES_BUDGET),
            writer.opening("Decisions and facts:", opening_decisions(writer.index), _DECISIONS_BUDGET),
            writer.opening("The latest work:", opening_work(writer.index, writer.thread), _WORK_BUDGET),
        ]
    if event.kind == "prompt":
        sections.append(writer.for_prompt(event.text))
    return sections
