"""Time one system on one chat, in a process of its own. speed.py sends the job and reads the result, both as JSON."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from typing import Any, Callable, List, Sequence, Tuple, TypeVar

NO_LIMIT = 10**9  # as in bench/lib/namesake.py, which cannot be imported without our qontext_memory beside it

BUDGET = 300
SECONDS = 20  # after which a series of timings stops early
Item = TypeVar("Item")
Turns = List[List[str]]  # speaker, text, session, time
Memory = Tuple[Callable[[Turns], None], Callable[[str, int], str]]


def qontext(dated: bool) -> Memory:
    """Ours if `dated`, or else its namesake: the environment decides which of the two this import finds."""
    from qontext_memory import QontextMemory

    memory = QontextMemory(max_entries=None if dated else NO_LIMIT)

    def observe(turns: Turns) -> None:
        for speaker, text, session, when in turns:
            if dated:
                memory.observe(speaker, text, when=when, session=session)
            else:
                memory.observe(speaker, text)

    return observe, memory.pack


def bm25() -> Memory:
    from bench.quality.search import Bm25

    index = Bm25(["A first line, since bm25s cannot index nothing."])
    return lambda turns: index.add([f"{speaker}: {text}" for speaker, text, *_ in turns]), index.pack


def milliseconds(action: Callable[[Item], object], items: Sequence[Item]) -> list[float]:
    times: list[float] = []
    for item in items:
        start = time.perf_counter()
        action(item)
        times.append(1000 * (time.perf_counter() - start))
        if len(times) >= 5 and sum(times) > 1000 * SECONDS:
            break
    return sorted(times)


def measure(system: str, turns: Turns, later: Turns, questions: list[str]) -> dict[str, Any]:
    for turn in turns:  # JSON gives each turn its own copy of the speaker, the session and the time
        turn[0], turn[2], turn[3] = (sys.intern(str(turn[field])) for field in (0, 2, 3))
    observe, pack = bm25() if system == "bm25s" else qontext(dated=system == "Qontext")
    start = time.perf_counter()
    observe(turns)
    pack(questions[0], BUDGET)  # so that work put off until the first query counts as observing
    rate = len(turns) / (time.perf_counter() - start)
    packs = milliseconds(lambda question: pack(question, BUDGET), questions[1:])
    kilobytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())]))

    def one_round(pair: tuple[list[str], str]) -> None:
        observe([pair[0]])
        pack(pair[1], BUDGET)

    rounds = milliseconds(one_round, list(zip(later, questions)))
    return {
        "rate": rate,
        "median": packs[len(packs) // 2],
        "p99": packs[len(packs) * 99 // 100],
        "round": rounds[len(rounds) // 2],
        "megabytes": kilobytes * 1024 / 1e6,
    }


if __name__ == "__main__":
    print(json.dumps(measure(**json.load(sys.stdin))))
