"""The memories that the benchmarks compare. Each sees the turns once, then questions, and returns plain text."""

from __future__ import annotations

import argparse
import functools
import importlib
from typing import Any, Callable, Dict, Sequence

from bench.lib.namesake import NO_LIMIT, Namesake
from bench.lib.ours import qm

Packer = Callable[[str, int], str]
Builder = Callable[[Sequence[qm.Turn]], Packer]
Systems = Dict[str, Builder]


def qontext(turns: Sequence[qm.Turn], **options: Any) -> Packer:
    memory = qm.QontextMemory(**options)
    for turn in turns:
        memory.observe(turn.speaker, turn.text, when=turn.timestamp, session=turn.session)
    return memory.pack


def context_pack(memory: qm.QontextMemory, question: str, budget: int, when: str | None) -> str:
    """The notes that `context` sends with a question that opens a new thread, which is then removed again."""
    sent = memory.context([{"role": "user", "content": question}], budget, thread="question", when=when)
    memory.retract_thread("question")
    return "\n".join(sent[0]["content"].split("\n")[2:-1]) if sent[1:] else ""


VARIANTS: Systems = {
    "Qontext, `max_entries=500`": lambda turns: qontext(turns, max_entries=500),
    "Qontext, `weave=Weave()`": lambda turns: qontext(turns, weave=qm.Weave()),
}


# Peers are imported on first use, so that our own figures need nothing installed.
@functools.lru_cache(maxsize=None)
def embedder() -> Callable[[list[str]], Any]:
    from bench.lib.minilm import MiniLM

    return MiniLM(quantised=True)


def searched(turns: Sequence[qm.Turn], sentences: bool, lexical: float) -> Packer:
    from bench.quality.search import Bm25, Dense

    lines = [str(part) for part in (qm.sentence_parts(turns) if sentences else turns)]
    return Bm25(lines).pack if lexical == 1 else Dense(lines, embedder(), lexical).pack


def searches(name: str, lexical: float) -> Systems:
    return {
        f"{name}, turns": lambda turns: searched(turns, False, lexical),
        f"{name}, sentences": lambda turns: searched(turns, True, lexical),
    }


def retainkit_transcript(turns: Sequence[qm.Turn]) -> Any:
    kit = importlib.import_module("retainkit")
    numbered = ((number, turn) for number, run in enumerate(qm.sessions_of(turns), 1) for turn in run)
    return kit.Transcript(
        "case", tuple(kit.Turn(turn.id, number, turn.speaker, turn.text) for number, turn in numbered)
    )


def retainkit(turns: Sequence[qm.Turn], name: str) -> Packer:
    kit = importlib.import_module("retainkit")
    policy, transcript = getattr(kit, name)(), retainkit_transcript(turns)

    def pack(query: str, budget: int) -> str:
        probe = kit.Probe("probe", query, (turns[0].id,))  # it insists on evidence, which these policies do not read
        kept = policy.select(transcript, probe, budget + 1, lambda text: len(text) + 1)
        return "\n".join(fragment.text for fragment in kept.fragments)

    return pack


def namesake(turns: Sequence[qm.Turn], python: str, max_entries: int) -> Packer:
    memory = Namesake(python, max_entries)
    for turn in turns:
        memory.call("observe", turn.speaker, turn.text)
    return memory.pack


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--peers", action="store_true", help="also run bm25s and retainkit")
    parser.add_argument(
        "--minilm", action="store_true", help="also run MiniLM: as our embedder, and with --peers alone"
    )
    parser.add_argument("--namesake", metavar="PYTHON", help="also run qontext-memory 1.0.0, installed for this Python")


def others(args: argparse.Namespace) -> Systems:
    """The systems that the options of `add_options` ask for."""
    systems: Systems = {}
    if args.minilm:
        systems["Qontext, MiniLM as `embedder`"] = lambda turns: qontext(turns, embedder=embedder())
    if args.minilm and args.peers:
        systems.update({**searches("MiniLM + BM25", 0.4), **searches("MiniLM", 0)})
    if args.peers:
        systems.update(searches("`bm25s`", 1))
        systems["`retainkit`, retrieval"] = lambda turns: retainkit(turns, "Retrieval")
        systems["`retainkit`, fact_memory"] = lambda turns: retainkit(turns, "FactMemory")
    if args.namesake:
        systems["`qontext-memory`, no limit"] = lambda turns: namesake(turns, args.namesake, NO_LIMIT)
    return systems


class TextPolicy:
    """A system as a policy for `evaluate`. Its packs name no turns, so only the key-sentence measure applies."""

    query_aware = True

    def __init__(self, name: str, build: Builder) -> None:
        self.name, self.build = name, build
        self.turns: Sequence[qm.Turn] | None = None

    def select(self, turns: Sequence[qm.Turn], question: str, budget: int, _: Callable[[str], int]) -> list[qm.Turn]:
        if turns is not self.turns:
            self.turns, self.pack = turns, self.build(turns)
        return [qm.Turn("", "", self.pack(question, budget))]
