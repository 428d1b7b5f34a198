"""Has the judge score a memory's own packs."""

from __future__ import annotations

from typing import Callable, Iterable

from qontext.base.json_files import json_excerpt
from qontext.memory.judge import Judge, Probe, Survival, Turn, checked_probe
from qontext.memory.retrieval import Retriever


def packed_turns(retriever: Retriever, query: str, budget: int, measure: Callable[[str], int]) -> list[Turn]:
    """The lines of a pack, each under the id of the turn that it came from."""
    return [Turn(line.source, "", line.text) for line in retriever.lines(query, budget, measure)]


def survival_of(retriever: Retriever, probes: Iterable[Probe], budget: int, measure: Callable[[str], int]) -> Survival:
    log = retriever.log
    checked = [checked_probe(probe, f"probes[{number}]") for number, probe in enumerate(probes)]
    if not checked:
        raise ValueError("probes must hold at least one probe")
    # Only the latest evicted ids are remembered; past those, a mistyped id cannot be told from a lost one.
    for id in (id for probe in checked for id in probe.evidence):
        if not log.has_seen(id) and log.header.evicted_turns <= len(log.header.removed):
            raise ValueError(f"probes: the evidence {json_excerpt(id)} is no turn or fact of this memory")
    records = [turn.record for turn in log.turns if not turn.record.digest]
    judge = Judge("", [Turn(r.id, r.speaker, r.text, r.session, r.when) for r in records], measure)
    outcomes = [
        judge.outcome(probe, packed_turns(retriever, probe.question, budget, measure), budget) for probe in checked
    ]
    return Survival("qontext", budget, outcomes)
