"""A memory as Markdown, for a person to read. What was said stands in code blocks, so none of it becomes markup."""

from __future__ import annotations

import re
from typing import Iterator

from qontext.base.records import IndexedTurn
from qontext.memory.memory import QontextMemory, reads_knots


@reads_knots
def memory_markdown(memory: QontextMemory) -> str:
    """The added facts by topic, then the chats by thread."""
    facts: dict[str, list[IndexedTurn]] = {}
    chats: dict[str, list[IndexedTurn]] = {}
    for turn in memory._log.turns:
        record = turn.record
        if record.text and record.speaker:
            heading = f"Chat {_code_span(record.thread)}" if record.thread else "Chat"
            chats.setdefault(heading, []).append(turn)
        elif record.text:
            heading = f"Facts on {_code_span(record.topic)}" if record.topic else "Facts"
            facts.setdefault(heading, []).append(turn)
    blocks = ["# Memory"]
    for heading, turns in {**facts, **chats}.items():
        blocks.append(f"## {heading}")
        for turn in turns:
            fence = _longer_backticks(turn.record.text, 3)
            blocks += [", ".join(_record_details(turn)), f"{fence}text\n{turn.record.text}\n{fence}"]
    return "\n\n".join(blocks)


def _record_details(turn: IndexedTurn) -> Iterator[str]:
    record = turn.record
    if record.speaker:
        yield f"**{_code_span(record.speaker)}**"
    if record.when:
        yield record.when[: len("2025-03-10T09:00")].replace("T", " ")
    yield f"id {_code_span(record.id)}"
    if record.tags:
        yield "tags " + " ".join(map(_code_span, record.tags))
    if record.pinned:
        yield "pinned"
    outdated = [knot for knot in turn.knots if knot.outdated]
    if outdated:
        yield "outdated" if outdated == turn.knots else "partly outdated"


def _longer_backticks(text: str, least: int) -> str:
    """A run of backticks that no run in the text can close."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _code_span(label: str) -> str:
    ticks, line = _longer_backticks(label, 1), " ".join(label.split())
    return f"{ticks} {line} {ticks}" if "`" in line else f"`{line}`"
