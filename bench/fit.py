"""Fit the ranking weights, on the tuning splits only.

    python bench/fit.py DATA [--embedder] [--write]

A knot's score is linear in the weights, so scoring with unit vectors for weights yields its signals. Each piece of
evidence is a softmax over its query's candidates, in which the knots that carry the key sentence are right.
"""

from __future__ import annotations

import argparse
import json
import random
import re
from pathlib import Path
from typing import Any, Callable, Iterator, NamedTuple

import corpora
import numpy as np
from numpy.typing import NDArray
from ours import ROOT, qm

NAMES = [*qm._TRAIT_WEIGHTS, *qm._WEIGHTS]
CHARACTERS = 1200  # the size of pack that candidates are gathered for
RIDGE = 1.0
PERSONAL = re.compile(r"(?i)\b(?:i|me|my|we|us|our|you|your)\b")  # filler with these could answer a case's question


class Example(NamedTuple):
    signals: NDArray[np.float64]  # a row for each candidate
    right: NDArray[np.bool_]
    weight: float


def examples(
    memory: qm.QontextMemory, query: str, tests: list[Callable[[qm.Knot], bool]], weight: float
) -> Iterator[Example]:
    """One example for each test that a candidate passes."""
    units: list[Any] = list(np.eye(len(NAMES)))
    traits, weights = dict(zip(qm._TRAIT_WEIGHTS, units)), dict(zip(qm._WEIGHTS, units[len(qm._TRAIT_WEIGHTS) :]))
    search = memory._search(query, CHARACTERS)
    search.ranked()
    scored = search.score(search.candidates, weights)
    signals = np.array([np.asarray(row) - knot._prior + memory._index.prior(knot, traits) for row, knot in scored])
    rights = [np.array([test(knot) for _, knot in scored], bool) for test in tests]
    for right in rights:
        if right.any():
            others = np.any(rights, axis=0) & ~right  # the question's other evidence is no rival
            yield Example(signals[~others], right[~others], weight / len(tests))


def from_cases(cases: list[qm.Case], weight: float, embedder: object) -> Iterator[Example]:
    for case in cases:
        memory = qm.QontextMemory(embedder=embedder)
        for turn in case.turns:
            memory.observe(turn.speaker, turn.text, when=turn.timestamp, session=turn.session, id=turn.id)
        judge = qm._Judge(case.id, case.turns, len)

        def carrier(probe: qm.Probe, id: str, judge: qm._Judge = judge) -> Callable[[qm.Knot], bool]:
            return lambda knot: (
                knot.source == id
                and judge.carries(knot.text.rpartition(knot._draft.extends or "\0")[2], probe._replace(evidence=(id,)))
            )

        for probe in case.probes:
            yield from examples(memory, probe.question, [carrier(probe, id) for id in probe.evidence], weight)


def from_behaviour(path: Path, small_talk: list[str], weight: float, embedder: object) -> Iterator[Example]:
    """Short cases of everyday questions, each buried in small talk."""
    for case in map(json.loads, path.read_text("utf-8").splitlines()):
        if case["mode"] == "chat" and case["kind"] not in ("abstain", "standing"):
            memory, rng = qm.QontextMemory(embedder=embedder), random.Random(case["id"])
            filler = [[("user", "assistant")[i % 2], rng.choice(small_talk)] for i in range(400)]
            for speaker, text, *when in [
                *filler[:100],
                ["assistant", "Okay."],
                *case["turns"],
                ["assistant", "Okay."],
                *filler[100:],
            ]:
                memory.observe(speaker, text, when=when[0] if when else None)

            def matcher(pattern: str) -> Callable[[qm.Knot], bool]:
                return lambda knot: re.search(pattern, knot.text, re.IGNORECASE) is not None

            yield from examples(memory, case["query"], [matcher(pattern) for pattern in case["must"]], weight)


def fit(data: list[Example], start: NDArray[np.float64], free: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Newton's method on the penalised likelihood, moving only the free weights."""
    weights = start * ~free
    for _ in range(20):
        gradient, curvature = RIDGE * weights, RIDGE * np.eye(len(NAMES))
        for signals, right, weight in data:
            scores = signals @ weights
            odds = np.exp(scores - scores.max()) + 1e-300
            chances = odds / odds.sum()
            expected = chances @ signals
            gradient += weight * (expected - odds[right] @ signals[right] / odds[right].sum())
            curvature += weight * ((signals.T * chances) @ signals - np.outer(expected, expected))
        step = np.linalg.solve(curvature[free][:, free], gradient[free])
        weights[free] -= step / max(1.0, np.abs(step).max())
        if np.abs(step).max() < 0.002:
            break
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--embedder", action="store_true", help="fit only the weights of MiniLM's cosines, on LoCoMo")
    parser.add_argument(
        "--write", type=Path, nargs="?", const=ROOT / "qontext_memory.py", help="put them in the source"
    )
    args = parser.parse_args()
    if args.embedder:
        from minilm import MiniLM

        data = list(from_cases(corpora.locomo(args.data)[:5], 1, MiniLM()))
    else:
        talk = [line for dialogue in corpora.small_talk(args.data) for line in dialogue if not PERSONAL.search(line)]
        data = [
            *from_cases(corpora.locomo(args.data)[:5], 1, None),
            *from_cases(corpora.longmemeval(args.data)[:45], 3, None),
        ]
        for path in sorted((ROOT / "bench/data/behaviour").glob("chat-*.jsonl")):
            data += from_behaviour(path, talk, 0.7, None)
    start = np.array([*qm._TRAIT_WEIGHTS.values(), *qm._WEIGHTS.values()])
    weights = dict(
        zip(NAMES, fit(data, start, np.array([name.startswith("meaning") == args.embedder for name in NAMES])))
    )
    print(f"{len(data)} examples:", ", ".join(f"{name} {weight:.2f}" for name, weight in weights.items()))
    if args.write:
        source = args.write.read_text("utf-8")
        for name, weight in weights.items():
            source = re.sub(rf'(?m)^    "{name}": -?[\d.]+,', f'    "{name}": {round(weight, 2) + 0},', source)
        args.write.write_text(source, "utf-8")


if __name__ == "__main__":
    main()
