"""Checks of what is on the disk after kills, refused writes, crowds of writers and `forget`."""

from __future__ import annotations

import itertools
import os
import random
import resource
import sqlite3
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from bench.lib.ours import qm
from bench.stress.common import Finding, Findings, observe, scaled, started, succeeded, texts_by_id, turn_text

PROCESSES, THREADS, NOBODY = 4, 8, 65534


def opened(path: Path) -> qm.QontextMemory:
    if path.suffix == ".db":
        return qm.QontextMemory.open(path)
    return qm.QontextMemory.load(path) if path.exists() else qm.QontextMemory()


def write_turn(memory: qm.QontextMemory, path: Path, number: int) -> None:
    observe(memory, number)
    if path.suffix == ".json":
        memory.save(path)


def turns_held(path: Path) -> int:
    """How many turns a file holds, or -1 unless it is sound and they are the first so many, word for word."""
    try:
        with opened(path) as memory:
            held = texts_by_id(memory)
    except (qm.FormatError, OSError):
        return -1
    if path.suffix == ".db":
        with closing(sqlite3.connect(path)) as connection:
            if connection.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                return -1
    return len(held) if held == [(str(number), turn_text(number)) for number in range(len(held))] else -1


def write_for_ever(path: Path, first: int, acknowledgements: int) -> None:
    memory = opened(path)
    for number in itertools.count(first):
        write_turn(memory, path, number)
        os.write(acknowledgements, b".")


def kills(folder: Path, rng: random.Random, share: float) -> Findings:
    """SIGKILL a writer until 200 kills have left a journal or a temporary file, which shows that they hit a write."""
    for name, call in (("memory.json", "`save`"), ("memory.db", "`observe` on a database")):
        rounds = midway = faults = total = held = 0
        while midway < scaled(200, share) and rounds < 100 * scaled(200, share) and not faults:
            if rounds % 20 == 0:
                path, held = folder / f"{rounds} {name}" / name, 0
                path.parent.mkdir()
            before = set(path.parent.iterdir())
            reader, writer = os.pipe()
            process = started(write_for_ever, path, held, writer)
            os.close(writer)
            with open(reader, "rb") as pipe:
                first = pipe.read(1)
                time.sleep(rng.uniform(0, 0.02))
                process.kill()
                process.join()
                acknowledged = len(first + pipe.read())
            rounds, total = rounds + 1, total + acknowledged
            midway += bool(set(path.parent.iterdir()) - before - {path})
            expected, held = held + acknowledged, turns_held(path)
            faults += not first or held not in (expected, expected + 1)
        yield Finding(
            not faults and midway >= scaled(200, share),
            f"SIGKILL during {call}",
            f"{rounds:,} kills, {midway} in mid-write, {total:,} turns acknowledged, {faults} files at fault",
        )


def write_until_refused(path: Path, held: int, fault: str) -> None:
    """Succeeds if a write raises OSError, and the file then has just the turns that were acknowledged."""
    if fault == "full disk":
        room = path.stat().st_size + 300
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    elif os.getuid() == 0:
        os.setuid(NOBODY)  # no folder is read-only to root
    memory = opened(path)
    for number in range(held, held + (1000 if fault == "full disk" else 1)):
        try:
            write_turn(memory, path, number)
        except OSError:
            in_step = path.suffix == ".json" or len(texts_by_id(memory)) == number
            sys.exit(not (in_step and turns_held(path) == number))
    sys.exit("no write was refused")


def disks(folder: Path, rng: random.Random, share: float) -> Findings:
    """A limit on file size stands in for a full disk."""
    folder.chmod(0o755)
    for fault, name in itertools.product(("full disk", "read-only folder"), ("memory.json", "memory.db")):
        path = folder / f"{fault} {name}" / name
        path.parent.mkdir()
        with opened(path) as memory:
            for number in range(30):
                write_turn(memory, path, number)
        path.chmod(0o666)
        path.parent.chmod(0o555 if fault == "read-only folder" else 0o755)
        raised = succeeded(started(write_until_refused, path, 30, fault))
        path.parent.chmod(0o755)
        whole = turns_held(path) >= 30 and list(path.parent.iterdir()) == [path]
        yield Finding(
            raised and whole,
            f"A {fault}, {'JSON file' if path.suffix == '.json' else 'database'}",
            f"{'raised' if raised else 'did not raise'} `OSError` with every acknowledged turn kept; "
            f"the file is {'whole' if whole else 'damaged'}",
        )


def write_in_threads(memory: qm.QontextMemory, first: int, each: int) -> None:
    def write(start: int) -> None:
        for number in range(start, start + each):
            memory.observe("user", f"I lent book {number} to a friend.")
            if number % 10 == 0 and f"book {number} " not in memory.pack(f"book {number}", 2000):
                raise AssertionError(f"turn {number} is not in the pack that follows it")

    sys.setswitchinterval(1e-4)
    with ThreadPoolExecutor(THREADS) as pool:
        list(pool.map(write, range(first, first + THREADS * each, each)))


def writers(folder: Path, rng: random.Random, share: float) -> Findings:
    """The writers race to create the file, and leave it to the memory to choose their ids."""
    each, path, shared = scaled(100, share), folder / "memory.db", qm.QontextMemory()
    jobs = [
        started(lambda first: write_in_threads(opened(path), first, each), number * THREADS * each)
        for number in range(PROCESSES)
    ]
    finished = sum(map(succeeded, jobs)) == PROCESSES
    write_in_threads(shared, 0, each)
    with opened(path) as database:
        for memory, count, label in (
            (database, PROCESSES * THREADS * each, f"{PROCESSES} processes of {THREADS} threads on one database"),
            (shared, THREADS * each, f"{THREADS} threads on one object"),
        ):
            times = Counter(int(text.split()[3]) for _, text in texts_by_id(memory))
            once = sum(times[number] == 1 for number in range(count))
            yield Finding(finished and once == count == len(times), label, f"{once:,} of {count:,} turns exactly once")


def leaves_a_trace(path: Path, rng: random.Random) -> bool:
    """Let three users' turns of all sizes come and go, so that SQLite moves them between pages, then erase."""
    names = ["alice", "bob", "quillon"]
    memories = [qm.QontextMemory.open(path, namespace=name) for name in names]
    for _ in range(150):
        number = rng.randrange(3)
        secret = ("My password is zanzibar. ", "", "I keep alpacas. ")[number] * (rng.random() < 0.4)
        memories[number].observe("user", secret + "." * rng.randrange(rng.choice([30, 900])), id=str(rng.randrange(40)))
        memories[number].retract(str(rng.randrange(200)))
    words = [b"zanzibar", b"alpaca", b"quillon"]
    there = all(word in path.read_bytes() for word in words)
    memories[0].forget("Zanzibar")
    qm.QontextMemory.drop(path, "quillon")
    left = any(word in file.read_bytes() for word in words for file in path.parent.iterdir())
    for memory in memories:
        memory.close()
    path.unlink()
    return left or not there


def erasure(folder: Path, rng: random.Random, share: float) -> Findings:
    """The cache is left uncompressed here, so that a search of the bytes sees into it."""
    qm.COMPRESSION = 0
    rounds = scaled(40, share)
    traces = sum(leaves_a_trace(folder / f"{number}.db", rng) for number in range(rounds))
    yield Finding(not traces, "`forget` and `drop`", f"{traces} of {rounds} well-used databases kept a trace")
