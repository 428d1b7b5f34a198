"""Checks of how the cost of a write, of a rebuild and of the memory held grows with the length of a conversation."""

from __future__ import annotations

import os
import random
import statistics
import subprocess
import time
from pathlib import Path
from typing import Callable

from bench.lib.ours import qm
from bench.stress.common import KINDS, Finding, Findings, observe, scaled


def milliseconds(job: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    job(*arguments)
    return 1000 * (time.perf_counter() - start)


def fill(memory: qm.QontextMemory, size: int) -> None:
    def work() -> None:
        for number in range(size):
            observe(memory, number)

    memory._storage.run(work)  # one write, only to save time


def costs(folder: Path, rng: random.Random, share: float) -> Findings:
    for kind in KINDS:
        yield from costs_of(kind, folder, share)


def costs_of(kind: type[qm.QontextMemory], folder: Path, share: float) -> Findings:
    """Writes go to the two databases in turn, so that both meet the same disk."""
    sizes = (100, max(100, scaled(100_000, share)))
    small_path, large_path = (folder / f"{size} {kind.__name__}.db" for size in ("small", "large"))
    with kind.open(small_path) as small, kind.open(large_path) as large:
        memories = list(zip((small, large), sizes))
        for memory, size in memories:
            fill(memory, size)
        calls: dict[str, Callable[[qm.QontextMemory, int], object]] = {
            "`observe`": observe,
            "`pin` of the last turn": lambda memory, number: memory.pin(str(number)),
            "`retract` of the last turn": lambda memory, number: memory.retract(str(number)),
            "`add`": lambda memory, number: memory.add(f"Locker {number} is taken."),
        }
        times: dict[tuple[str, int], list[float]] = {}
        for number in range(sizes[1], sizes[1] + 100):
            for memory, size in memories:
                for name, call in calls.items():
                    times.setdefault((name, size), []).append(milliseconds(call, memory, number))
        for name in calls:
            few, many = (statistics.median(times[name, size]) for size in sizes)
            figures = f"median {few:.2f} ms at {sizes[0]} turns, {many:.2f} ms at {sizes[1]:,}"
            yield Finding(many <= 1.5 * few, f"`{kind.__name__}`: {name}", figures)


def rebuild_seconds(kind: type[qm.QontextMemory], path: Path, size: int) -> dict[str, float]:
    """Each call is timed with the `pack` that follows it, since knots are derived only when they are needed."""
    with kind.open(path) as memory:
        fill(memory, size)
    seconds, start = {}, time.process_time()
    with kind.open(path) as memory:
        calls: dict[str, Callable[[], object]] = {
            "`open`": lambda: None,
            "`retract` of the first turn": lambda: memory.retract("0"),
            "`forget` of a common word": lambda: memory.forget("cousin"),
        }
        for name, call in calls.items():
            call()
            memory.pack("apples")
            seconds[name], start = time.process_time() - start, time.process_time()
    return seconds


def rebuilds(folder: Path, rng: random.Random, share: float) -> Findings:
    size = scaled(2000, share)
    for kind in KINDS:
        few, many = (rebuild_seconds(kind, folder / f"{kind.__name__} {n}.db", n) for n in (size, 10 * size))
        for name in few:
            figures = f"{few[name]:.2f} s at {size:,} turns, {many[name]:.2f} s at {10 * size:,}"
            yield Finding(many[name] <= 20 * few[name], f"`{kind.__name__}`: {name}, then `pack`", figures)


def resident(folder: Path, rng: random.Random, share: float) -> Findings:
    memory, step, sizes = qm.QontextMemory(max_entries=5000), scaled(50_000, share), []
    for number in range(10 * step):
        observe(memory, number)
        if number % 100 == 0:
            memory.pack(f"which report is due in {number} days?")
        if (number + 1) % step == 0:
            sizes.append(int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024)
    yield Finding(
        max(sizes[2:]) <= 1.1 * sizes[1] and len(memory) <= 5000,
        "Resident memory at `max_entries=5000`",
        f"MB after every {step:,} turns: {', '.join(f'{size:.0f}' for size in sizes)}",
    )
