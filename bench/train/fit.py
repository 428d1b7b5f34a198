"""Fit the ranking weights, on the tuning halves only.

    python -m bench.train.fit DATA [--embedder] [--write [FILE ...]]

A knot's score is linear in the weights, so scoring with unit vectors for weights yields its signals. Each piece of
evidence is a softmax over its query's candidates, in which the knots that carry the key sentence are right.
"""

from __future__ import annotations

import argparse
import functools
import json
import random
import re
from pathlib import Path
from typing import Any, Callable, Iterator, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bench.lib import corpora
from bench.lib.ours import LEARNED, ROOT, qm

TRAITS, SIGNALS = list(qm.TRAIT_WEIGHTS), list(qm.WEIGHTS)
UNITS: list[Any] = list(np.eye(len(TRAITS + SIGNALS), dtype=np.float32))
RIVALS = 70
CHARACTERS = 1200  # the size of pack that candidates are gathered for
RIDGES = np.array([1.0, 2.0, 8.0, 4.0, 4.0])  # by column of the weights
# What a question of each set counts for. Small sets count for more, and those made from templates for less.
WORTH = {
    "locomo": 0.7,
    "realtalk": 1.5,
    "longmemeval": 3.0,
    "beam": 3.0,
    "personachat": 1.0,
    "personaext": 1.5,
    "prefeval": 1.5,
    "sgd": 0.2,
    "behaviour": 0.8,
}
EMBEDDED = ("locomo", "realtalk", "personachat", "personaext", "prefeval")  # the others take too long to embed
PERSONAL = re.compile(r"(?i)\b(?:i|me|my|we|us|our|you|your)\b")  # filler with these could answer a case's question
Matrix = NDArray[Any]


class Question(NamedTuple):
    memory: qm.QontextMemory
    query: str
    tests: list[Callable[[qm.Knot], bool]]  # one for each piece of evidence


class Example(NamedTuple):
    signals: Matrix  # a row for each candidate: its traits, and then its signals
    rights: list[Matrix]  # for each piece of evidence among them, which candidates carry it
    settings: tuple[bool, ...]  # the columns of the weights that apply
    worth: float


def from_cases(cases: list[qm.Case], embedder: object) -> Iterator[Question]:
    for case in cases:
        memory, judge = qm.QontextMemory(embedder=embedder), qm.Judge(case.id, case.turns, len)
        for turn in case.turns:
            memory.observe(turn.speaker, turn.text, when=turn.timestamp, session=turn.session, id=turn.id)

        def carrier(probe: qm.Probe, id: str, judge: qm.Judge = judge) -> Callable[[qm.Knot], bool]:
            return lambda knot: (
                knot.source == id
                and judge.carries(knot.text.rpartition(knot._draft.extends or "\0")[2], probe._replace(evidence=(id,)))
            )

        for probe in case.probes:
            yield Question(memory, probe.question, [carrier(probe, id) for id in probe.evidence])


def from_behaviour(data: Path) -> Iterator[Question]:
    """Short cases of everyday questions, each said after the same small talk."""
    talk = [line for dialogue in corpora.small_talk(data) for line in dialogue if not PERSONAL.search(line)]
    memory = qm.QontextMemory()
    for i, line in enumerate([*random.Random(0).sample(talk, 399), "Okay."]):
        memory.observe(("user", "assistant")[i % 2], line)

    def matcher(pattern: str) -> Callable[[qm.Knot], bool]:
        return lambda knot: re.search(pattern, knot.text, re.IGNORECASE) is not None

    for path in [*sorted((ROOT / "bench/data/behaviour").glob("chat-*.jsonl")), *data.glob("behaviour-hard.jsonl")]:
        for case in map(json.loads, path.read_text("utf-8").splitlines()):
            if case["mode"] == "chat" and case["must"] and case["kind"] not in ("standing", "about_me"):
                turns = [*case["turns"], ["assistant", "Okay."]]
                for i, (speaker, text, *when) in enumerate(turns):
                    memory.observe(speaker, text, when=when[0] if when else None, id=f"{case['id']}/{i}")
                yield Question(memory, case["query"], [matcher(pattern) for pattern in case["must"]])
                for i in reversed(range(len(turns))):
                    memory.retract(f"{case['id']}/{i}")


def shortened(case: qm.Case, most: int) -> qm.Case:
    """A case with its evidence's sessions, and an even share of the others, to about so many characters."""
    needed = {id for probe in case.probes for id in probe.evidence}
    step = 1 + sum(len(turn.text) for turn in case.turns) // most
    sessions = list(dict.fromkeys(turn.session for turn in case.turns))
    kept = {*sessions[::step], *(turn.session for turn in case.turns if turn.id in needed)}
    return case._replace(turns=tuple(turn for turn in case.turns if turn.session in kept))


def questions(data: Path, name: str, embedder: object = None) -> Iterator[Question]:
    if name == "behaviour":
        return from_behaviour(data)
    return from_cases([shortened(case, 100_000) for case in corpora.tuning(data, name)], embedder)


@functools.lru_cache(maxsize=None)
def traits(knot: qm.Knot, index: qm.Index) -> Any:
    return index.prior(knot, dict(zip(TRAITS, UNITS)))


def example(question: Question, name: str) -> tuple[Example, list[qm.Knot]]:
    """The candidates are those that carry evidence, and the rivals that today's weights rank highest."""
    question.memory.stats()  # derives the knots
    search = question.memory._retriever.search(question.query, CHARACTERS)
    ranked = [knot for _, knot in sorted(search.ranked(), key=lambda pair: -pair[0])]
    carriers = [set(filter(test, ranked)) for test in question.tests]
    kept = set(ranked[:RIVALS]).union(*carriers)
    scored = search.score(sorted({knot._turn.number for knot in kept}), dict(zip(SIGNALS, UNITS[len(TRAITS) :])))
    rows = {knot: row - knot._prior + traits(knot, search.index) for row, knot in scored if knot in kept}
    rights = [np.array([knot in found for knot in rows]) for found in carriers if found]
    signals = np.array([*rows.values()]).reshape(-1, len(UNITS))
    signals[:, (TRAITS + SIGNALS).index("recent")] *= name != "behaviour"  # those cases are always said last
    return Example(signals, rights, search.settings, WORTH[name] / len(carriers) ** 0.5), list(rows)


def fit(data: list[Example], start: Matrix, free: Matrix) -> Matrix:
    """Newton's method on the penalised likelihood. The weights have a row for each setting; only the free ones move."""
    weights, ridge, moving = start * ~free, np.repeat(RIDGES, start.shape[1]), free.ravel()
    for _ in range(25):
        gradient, curvatures = ridge * weights.ravel(), {}  # type: ignore[var-annotated]
        for signals, rights, settings, worth in data:
            scores = signals @ (settings @ weights).astype(np.float32)
            odds = np.exp(scores - scores.max()) + np.float32(1e-30)
            rivals = odds * ~np.any(rights, axis=0)  # the question's other evidence is no rival
            chances = np.array([(rivals + odds * right) / (rivals.sum() + odds[right].sum()) for right in rights])
            truths = sum(odds * right / odds[right].sum() for right in rights)
            expected, total = chances @ signals, chances.sum(axis=0)
            gradient += worth * np.outer(settings, (total - truths) @ signals).ravel()
            curvature = (signals.T * total) @ signals - expected.T @ expected
            curvatures[settings] = curvatures.get(settings, 0) + worth * curvature
        whole = np.diag(ridge) + sum(np.kron(np.outer(key, key), value) for key, value in curvatures.items())
        step = np.linalg.solve(whole[moving][:, moving], gradient[moving])
        weights[free] -= step / max(1.0, np.abs(step).max())
        if np.abs(step).max() < 0.01:
            break
    return np.asarray(weights)


def refitted(data: list[Example], embedder: bool) -> Matrix:
    start = np.array([*((weight, 0, 0, 0, 0) for weight in qm.TRAIT_WEIGHTS.values()), *qm.WEIGHTS.values()]).T
    free = np.zeros(start.shape, bool)
    free[-1 if embedder else slice(-1), len(TRAITS) :] = True
    free[0, : len(TRAITS)] = not embedder
    return fit([item for item in data if item.rights], start, free)


def write(path: Path, weights: Matrix) -> None:
    source = path.read_text("utf-8")
    for name, row in zip(TRAITS + SIGNALS, (weights.round(2) + 0).T.tolist()):
        old, new = (r"-?[\d.]+", row[0]) if name in TRAITS else (r"\([-\d., ]+\)", tuple(row))
        source = re.sub(rf'(?m)^    "{name}": {old},', f'    "{name}": {new},', source)
    path.write_text(source, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--embedder", action="store_true", help="fit only what MiniLM as the embedder adds to them")
    parser.add_argument("--write", type=Path, nargs="*", metavar="FILE", help="put them in the source")
    args, embedder = parser.parse_args(), None
    if args.embedder:
        from bench.lib.minilm import MiniLM

        embedder = MiniLM(quantised=True)
    names = EMBEDDED if args.embedder else WORTH
    data = [example(question, name)[0] for name in names for question in questions(args.data, name, embedder)]
    weights = refitted(data, args.embedder)
    print(f"{len(data)} questions", *(f"{n:20}{row.round(2)}" for n, row in zip(TRAITS + SIGNALS, weights.T)), sep="\n")
    for path in () if args.write is None else args.write or [LEARNED / "ranking.py"]:
        write(path, weights)


if __name__ == "__main__":
    main()
