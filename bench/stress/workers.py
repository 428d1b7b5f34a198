"""Three processes serve random users of one database, while a fourth erases others. It needs no data.

python -m bench.stress.workers [--users 2000] [--seconds 30] [--write]

It runs on SQLite and on a Postgres server of its own, which is killed and restarted once, so it needs psycopg and
Postgres's programs. Each user has a *mark*, a word that no other has said. The run fails if an acknowledged turn is
lost, a call is stored in part, a mark reaches another user or outlasts its erasure, a call fails while the server is
up, or deletions halve the throughput.
"""

from __future__ import annotations

import argparse
import importlib
import itertools
import random
import re
import sqlite3
import sys
import tempfile
import time
import zlib
from collections import Counter
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from bench.lib import publishing
from bench.lib.ours import qm
from bench.lib.servers import Postgres, running_postgres
from bench.stress.common import FORK, turn_text

WORKERS, TURNS_EACH, DELETIONS_A_SECOND, LAPS = 3, 20, 5, 3
QUIET, DELETING, RESTARTING = "quiet", "with deletions", "and a restart"
MARK = re.compile(r"zq(\d+)qz")


class Job(NamedTuple):
    database: str
    name: str
    users: range
    seconds: float


class Call(NamedTuple):
    user: int
    thread: str  # or the kind of erasure
    acknowledged: bool
    marks: frozenset[int] = frozenset()  # the users whose marks its prompt had


@lru_cache(maxsize=None)
def connection_to(url: str) -> Any:
    return importlib.import_module("psycopg").connect(url)


def target(database: str) -> Any:
    """A path, or a connection that this process keeps until it is lost, as a pool would."""
    if not qm.is_server_url(database):
        return database
    try:
        if connection_to(database).closed:
            connection_to.cache_clear()
        return connection_to(database)
    except importlib.import_module("psycopg").OperationalError as error:
        raise OSError(str(error)) from None


def chat(*texts: str) -> list[dict[str, str]]:
    return [{"role": ("user", "assistant")[number % 2], "content": text} for number, text in enumerate(texts)]


def fill(job: Job) -> None:
    for user in job.users:
        texts = [turn_text(user * TURNS_EACH + number) for number in range(TURNS_EACH - 1)]
        with qm.QontextMemory.open(target(job.database), namespace=f"user {user}") as memory:
            memory.sync(chat(f"My boat is called zq{user}qz.", *texts), thread="old")


def serve(job: Job) -> list[Call]:
    """Each request stores three turns in a new thread. A tenth go to one user, so that workers meet there."""
    rng, end, calls = random.Random(job.name), time.monotonic() + job.seconds, list[Call]()
    while time.monotonic() < end:
        user = job.users[0] if rng.random() < 0.1 else rng.choice(job.users)
        thread = f"{job.name} {len(calls)}"
        messages = chat(turn_text(rng.randrange(10**9)), "Noted.", "What is my boat called?")
        try:
            with qm.QontextMemory.open(target(job.database), namespace=f"user {user}") as memory:
                prompt = str(memory.context(messages, 1200, thread=thread))
            calls.append(Call(user, thread, True, frozenset(map(int, MARK.findall(prompt)))))
        except OSError:
            calls.append(Call(user, thread, False))
            time.sleep(0.1)
    return calls


def erase_user(database: Any, user: int, kind: str) -> None:
    if kind == "drop":
        qm.QontextMemory.drop(database, f"user {user}")
        return
    with qm.QontextMemory.open(database, namespace=f"user {user}") as memory:
        if kind == "clear":
            memory.clear()
        else:
            memory.forget(f"zq{user}qz")


def erase(job: Job) -> list[Call]:
    """Drop, clear and forget by turns, at a steady rate, each user once."""
    start, calls = time.monotonic(), list[Call]()
    for user, kind in zip(job.users, itertools.cycle(("drop", "clear", "forget"))):
        time.sleep(max(start + len(calls) * job.seconds / len(job.users) - time.monotonic(), 0))
        try:
            erase_user(target(job.database), user, kind)
            calls.append(Call(user, kind, True))
        except OSError:
            calls.append(Call(user, kind, False))
    return calls


def stored_marks(database: str) -> set[int]:
    """The users whose marks are in a record, in an unpacked page of the cache, or in any byte of a file."""
    if qm.is_server_url(database):
        with importlib.import_module("psycopg").connect(database) as connection:
            texts = [row[0] for row in connection.execute("SELECT record FROM qontext.qontext_records")]
            pages = connection.execute("SELECT data FROM qontext.qontext_cache").fetchall()
    else:
        texts = [Path(database).read_bytes().decode("latin-1")]
        with closing(sqlite3.connect(database)) as connection:
            pages = connection.execute("SELECT data FROM cache").fetchall()
    texts += [zlib.decompress(data).decode("latin-1") for (data,) in pages]
    return {int(user) for text in texts for user in MARK.findall(text)}


def audit(database: str, users: range, served: list[Call], erased: list[Call]) -> dict[str, int]:
    """Hold what the database has against what the workers were told."""
    held: Counter[tuple[int, str]] = Counter()
    crossed = sum(bool(call.marks - {call.user}) for call in served)
    if sum(call.user in call.marks for call in served) < len(served) / 2:
        raise SystemExit("most prompts lack their own user's mark, so another's would not show either")
    for user in users:
        records = qm.database_document(target(database), f"user {user}")["records"]
        held.update((user, record["thread"]) for record in records)
        crossed += set(MARK.findall(str(records))) != {str(user)}
    lost = sum(TURNS_EACH - held.pop((user, "old"), 0) for user in users)
    for call in served:
        count = held.pop((call.user, call.thread), 0)
        if call.acknowledged or count:
            lost += abs(3 - count)
    marks = stored_marks(database)
    left = sum(call.acknowledged and call.user in marks for call in erased)
    return {"Turns lost": lost, "Crossed users": crossed + len(held), "Erased words left": left}


def run(database: str, server: Postgres | None, users: int, seconds: float) -> tuple[dict[str, float], bool]:
    """Laps with and without deletions take turns, so that both meet the same machine."""
    laps = [QUIET, DELETING] * LAPS + ([RESTARTING] if server else [])
    share = min(int(seconds / LAPS * DELETIONS_A_SECOND) + 1, users // (2 * len(laps)))
    staying, lap_seconds = range(len(laps) * share, users), seconds / LAPS
    served: dict[str, list[Call]] = {kind: [] for kind in laps}
    erased: dict[str, list[Call]] = {kind: [] for kind in laps}
    with FORK.Pool(WORKERS + 1) as pool:
        pool.map(fill, [Job(database, "", range(first, users, WORKERS + 1), 0) for first in range(WORKERS + 1)], 1)
        for lap, kind in enumerate(laps):
            doomed = range(0) if kind == QUIET else range(lap * share, (lap + 1) * share)
            eraser = pool.apply_async(erase, [Job(database, "", doomed, lap_seconds)])
            jobs = [Job(database, f"{lap} {number}", staying, lap_seconds) for number in range(WORKERS)]
            workers = pool.map_async(serve, jobs, 1)
            if server and kind == RESTARTING:
                time.sleep(lap_seconds / 3)
                server.stop()
                server.start()
            served[kind] += itertools.chain(*workers.get())
            erased[kind] += eraser.get()
    faults = audit(database, staying, sum(served.values(), []), sum(erased.values(), []))
    failed = {kind: sum(not call.acknowledged for call in served[kind] + erased[kind]) for kind in laps}
    figures = {
        "Requests a second": len(served[QUIET]) / seconds,
        "With deletions": len(served[DELETING]) / seconds,
        "Calls refused": sum(failed.values()),
        **faults,
    }
    in_order = all(bool(count) == (kind == RESTARTING) for kind, count in failed.items())
    return figures, in_order and not any(faults.values()) and 2 * len(served[DELETING]) >= len(served[QUIET])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--users", type=int, default=2000)
    parser.add_argument("--seconds", type=float, default=30, help="of serving with deletions, and again without")
    parser.add_argument("--write", action="store_true", help="put the table into docs/storage.md")
    args = parser.parse_args()
    if args.users < 30 or args.seconds < 3:
        parser.error("choose at least 30 users and 3 seconds")
    with tempfile.TemporaryDirectory() as folder:
        results = {"SQLite": run(str(Path(folder, "users.db")), None, args.users, args.seconds)}
    with running_postgres() as server:
        results["Postgres"] = run(server.url, server, args.users, args.seconds)
    rows = [[name, *(f"{figure:,.0f}" for figure in figures.values())] for name, (figures, _) in results.items()]
    table = {"service-workers": [["Database", *results["SQLite"][0]], *rows]}
    publishing.show(table)
    if args.write:
        publishing.publish(table, {"storage-machine": publishing.machine()})
    return int(not all(held for _, held in results.values()))


if __name__ == "__main__":
    sys.exit(main())
