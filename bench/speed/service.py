"""A memory behind a web service: the time of a cold request, and the throughput of workers while users are erased.

python -m bench.speed.service DATA [cold] [workers] [--sizes 1000 10000 100000] [--users 2000] [--seconds 30] [--write]
"""

from __future__ import annotations

import argparse
import itertools
import json
import multiprocessing
import random
import re
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Callable, NamedTuple

from bench.lib import corpora, publishing, scaled
from bench.lib.ours import qm

BUDGET, REQUESTS = 1200, 60
WORKERS, TURNS_EACH, DELETIONS_A_SECOND, ROUNDS = 3, 60, 5, 3


def messages(texts: list[str]) -> list[dict[str, str]]:
    return [{"role": ("user", "assistant")[number % 2], "content": text} for number, text in enumerate(texts)]


def request(path: Path, user: str, thread: str, text: str) -> None:
    with qm.QontextMemory.open(path, namespace=user) as memory:
        memory.context(messages([text]), BUDGET, thread=thread)


def fts_request(path: Path, text: str) -> str:
    """The same job with SQLite's full-text search: store the message as durably, and fill the budget by BM25."""
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA synchronous = EXTRA")
        query = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", text) if word.lower() not in qm.STOP_WORDS)
        pack = ""
        for (line,) in connection.execute("SELECT text FROM turns(?) ORDER BY rank LIMIT 50", [query or "none"]):
            pack += line + "\n" if len(pack + line) <= BUDGET else ""
        connection.execute("INSERT INTO turns VALUES (?)", [text])
    return pack


def timed(job: Callable[..., object], *arguments: object) -> tuple[float, float]:
    """Milliseconds by the clock, and of the processor."""
    clock, processor = time.perf_counter(), time.process_time()
    job(*arguments)
    return 1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - processor)


def fill(path: Path, user: str, texts: list[str]) -> None:
    with qm.QontextMemory.open(path, namespace=user) as memory:
        for start in range(0, len(texts), 1000):
            memory.sync(messages(texts[start : start + 1000]), thread=f"old {start}")


def cold(cases: list[qm.Case], folder: Path, sizes: list[int]) -> publishing.Table:
    rows = [["Turns", "Qontext ms", "of which processor", "FTS5 ms", "of which processor", "Qontext MB", "FTS5 MB"]]
    for size in sizes:
        ours, theirs = folder / f"{size}.db", folder / f"{size} fts.db"
        texts = [turn.text for turn in itertools.islice(scaled.turns(cases), size)]
        fill(ours, "user", texts)
        with closing(sqlite3.connect(theirs)) as connection, connection:
            connection.execute("CREATE VIRTUAL TABLE turns USING fts5(text, tokenize = porter)")
            connection.executemany("INSERT INTO turns VALUES (?)", zip(texts))
        times = [
            (*timed(request, ours, "user", f"new {number}", question), *timed(fts_request, theirs, question))
            for number, question in enumerate(scaled.questions(cases, size, REQUESTS))
        ]
        figures = [*map(statistics.median, zip(*times)), *(path.stat().st_size / 1e6 for path in (ours, theirs))]
        rows.append([f"{size:,}", *(f"{figure:,.1f}" for figure in figures)])
        print(rows[-1], file=sys.stderr)
    return rows


class Job(NamedTuple):
    path: Path
    name: str
    users: range
    texts: list[str]
    seconds: float


def serve(job: Job) -> list[tuple[str, str, float]]:
    """Requests of random users until the time is up: the user, the thread and the milliseconds of each."""
    rng, end, done = random.Random(job.name), time.monotonic() + job.seconds, list[tuple[str, str, float]]()
    while time.monotonic() < end:
        user, thread = f"user-{rng.choice(job.users)}.", f"{job.name} {len(done)}"
        done.append((user, thread, timed(request, job.path, user, thread, rng.choice(job.texts))[0]))
    return done


def erase(job: Job) -> list[tuple[str, str, float]]:
    """Drop, clear and forget by turns, at a steady rate, each user once."""

    def one(user: str, kind: str) -> None:
        if kind == "drop":
            qm.QontextMemory.drop(job.path, user)
            return
        with qm.QontextMemory.open(job.path, namespace=user) as memory:
            memory.clear() if kind == "clear" else memory.forget(mark(user))

    start, done = time.monotonic(), list[tuple[str, str, float]]()
    for number, kind in zip(job.users, itertools.cycle(("drop", "clear", "forget"))):
        time.sleep(max(start + len(done) / DELETIONS_A_SECOND - time.monotonic(), 0))
        if time.monotonic() < start + job.seconds:
            done.append((f"user-{number}.", kind, timed(one, f"user-{number}.", kind)[0]))
    return done


def mark(user: str) -> str:
    """A word that only this user has said."""
    return f"zq{user[5:-1]}qz"


def workers(cases: list[qm.Case], folder: Path, users: int, seconds: float) -> tuple[publishing.Table, bool]:
    """Rounds with and without deletions take turns, so that both meet the same machine. An error ends the run."""
    path, turns, questions = folder / "users.db", scaled.turns(cases), scaled.questions(cases, 6000, 1000)
    share = min(int(seconds / ROUNDS * DELETIONS_A_SECOND) + 1, users // (2 * ROUNDS))
    for number in range(users):
        texts = [turn.text for turn in itertools.islice(turns, TURNS_EACH - 1)]
        fill(path, f"user-{number}.", [f"My boat is called {mark(f'user-{number}.')}.", *texts])
    served: dict[bool, list[tuple[str, str, float]]] = {False: [], True: []}
    erased, staying = [], range(ROUNDS * share, users)
    with multiprocessing.Pool(WORKERS + 1) as pool:
        pool.map(serve, [Job(path, f"warm {n}", staying, questions, 1) for n in range(WORKERS + 1)], 1)
        for lap, deleting in itertools.product(range(ROUNDS), served):
            jobs = [Job(path, f"{lap} {deleting} {n}", staying, questions, seconds / ROUNDS) for n in range(WORKERS)]
            doomed = range(lap * share, (lap + deleting) * share)
            eraser = pool.apply_async(erase, [Job(path, "", doomed, [], seconds / ROUNDS)])
            served[deleting] += itertools.chain(*pool.map(serve, jobs, 1))
            erased += eraser.get()
    held, short = set[tuple[str, str]](), 0
    for user in (f"user-{number}." for number in staying):
        records = qm.database_document(str(path), user)["records"]
        held.update((user, record["thread"]) for record in records)
        short += TURNS_EACH - sum(record["thread"] == "old 0" for record in records)
    traces = set(re.findall(rb"zq\d+qz", path.read_bytes()))
    left = sum(mark(user).encode() in traces for user, _, _ in erased)
    rows = [["Run", "Requests a second", "Median ms", "p99 ms", "Turns lost", "Deletions", "Median deletion ms"]]
    for deleting, done in served.items():
        times, lost = sorted(ms for _, _, ms in done), short + sum(each[:2] not in held for each in done)
        rows.append([f"with{'out' * (not deleting)} deletions", f"{len(done) / seconds:.1f}"])
        rows[-1] += [f"{statistics.median(times):.0f}", f"{times[len(times) * 99 // 100]:.0f}", str(lost)]
        rows[-1] += (
            [str(len(erased)), f"{statistics.median(ms for _, _, ms in erased):.0f}"] if deleting else ["0", "-"]
        )
    ratio = len(served[True]) / len(served[False])
    print(json.dumps({"throughput with deletions": round(ratio, 2), "erased words left in the file": left}))
    return rows, ratio >= 0.5 and not left and all(row[4] == "0" for row in rows[1:])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("parts", nargs="*", metavar="cold | workers", help="default: both")
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 10_000, 100_000], help="in turns")
    parser.add_argument("--users", type=int, default=2000)
    parser.add_argument("--seconds", type=float, default=30, help="of serving with deletions, and again without")
    parser.add_argument("--write", action="store_true", help="put the tables into docs/storage.md")
    args = parser.parse_args()
    if not {"cold", "workers"}.issuperset(args.parts) or min(args.sizes) < 100 or args.users < 12 or args.seconds < 1:
        parser.error("choose cold or workers, sizes of at least 100, at least 12 users and at least one second")
    cases, found, held = corpora.locomo(args.data), {}, True
    with tempfile.TemporaryDirectory() as folder:
        if "cold" in args.parts or not args.parts:
            found["service-cold"] = cold(cases, Path(folder), sorted(args.sizes))
        if "workers" in args.parts or not args.parts:
            found["service-workers"], held = workers(cases, Path(folder), args.users, args.seconds)
    publishing.show(found)
    if args.write:
        publishing.publish(found, {"storage-machine": publishing.machine()})
    return int(not held)


if __name__ == "__main__":
    sys.exit(main())
