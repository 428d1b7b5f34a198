"""The *notes* that the hook gives a host: an *opening* when a context begins, and a pack for each prompt."""

from __future__ import annotations

from typing import NamedTuple

from qontext.base.records import Knot
from qontext.io.hook_context import HostContext
from qontext.io.hook_events import HookEvent
from qontext.memory.memory import QontextMemory, reads_knots
from qontext.memory.window import request_query
from qontext.messages.shapes import marked_message, read_message
from qontext.recall.audience import audience_of
from qontext.recall.packing import Pack
from qontext.recall.profile import profile_knots

# In characters. Together they stay below the 10,000 at which a host puts notes into a file and shows only their start.
_PROFILE_BUDGET, _RULES_BUDGET, _DECISIONS_BUDGET, _WORK_BUDGET, _PROMPT_BUDGET = 800, 1200, 1400, 800, 1500


class NoteSection(NamedTuple):
    heading: str
    lines: list[tuple[str, Knot]]


def notes_text(sections: list[NoteSection]) -> str:
    """Empty if no section has a line."""
    blocks = ["\n".join([heading, *(text for text, _ in lines)]) for heading, lines in sections if lines]
    return marked_message("memory", "\n".join(blocks)).said() if blocks else ""


@reads_knots
def user_notes(memory: QontextMemory, context: HostContext) -> NoteSection:
    pack = Pack(_PROFILE_BUDGET, len, (), False)
    knots = profile_knots(memory._log.index, "user")
    pack.admits = set(knots).__contains__
    for knot in knots:
        pack.offer(knot)
    return NoteSection("About the user:", _lines_not_held(pack, context, set()))


@reads_knots
def project_notes(memory: QontextMemory, event: HookEvent, context: HostContext) -> list[NoteSection]:
    index = memory._log.index
    thread = index.threads.get(event.thread, [])
    if context.is_new:
        context.first_turn = len(thread)
    shown = {entry.id for entry in thread[context.first_turn :]}
    sections = []
    taken: set[Knot] = set()
    if event.kind != "prompt" or context.is_new:
        admits = audience_of("", event.thread)
        rules = [table[n] for table in (index.pinned, index.standing) for n in reversed(range(len(table)))]
        work = [knot for turn in reversed(index.turns[-4:]) for knot in turn.knots[:3]]
        for heading, knots, budget in (("Rules:", rules, _RULES_BUDGET), ("Latest work:", work, _WORK_BUDGET)):
            pack = Pack(budget, len, shown, True)
            pack.admits = admits
            for knot in knots:
                pack.offer(knot)
            sections.append(NoteSection(heading, _lines_not_held(pack, context, taken)))
    if event.kind == "prompt":
        turns = [index.turns[entry.number].record for entry in thread[-2:]]
        said = [*((turn.speaker, turn.text) for turn in turns if turn.speaker), ("user", event.text)]
        query = request_query([read_message({"role": role, "content": text}) for role, text in said])
        pack = memory._retriever.packed(query, _PROMPT_BUDGET, len, shown, event.thread)[0]
        sections.append(NoteSection("For this request:", _lines_not_held(pack, context, taken)))
    return sections


def _lines_not_held(pack: Pack, context: HostContext, taken: set[Knot]) -> list[tuple[str, Knot]]:
    for knot in list(pack.chosen):
        if knot in taken or context.holds(knot):
            del pack.chosen[knot]
    taken.update(pack.chosen)
    return pack.lines()
