"""Checks that garbled files and awkward messages neither crash nor stall a memory."""

from __future__ import annotations

import contextlib
import functools
import gc
import gzip
import io
import json
import random
import signal
import sqlite3
import time
from collections import Counter
from pathlib import Path
from typing import Any, Callable, Iterator

from bench.lib.ours import ROOT, qm
from bench.stress.common import KINDS, Finding, Findings, scaled

ODD_VALUES: list[Any] = [None, True, 0, -1, 2, 1.5, 10**30, float("nan"), "", " ", "\0", "\ud800", "x" * 3000, "user"]
ODD_VALUES += ["0000-00-00", "9999-12-31T23:59", "0001-01-01", "roleplay", [], [[]], [None], ["a", "b"], {}, {"a": 1}]
ODD_BYTES = [b"\0", b"\xff", b"\xef\xbb\xbf", b"\r", b"\n", b'"', b"\\", b":", b",", b"{", b"]", b"```", b"[" * 5000]
# Each is repeated to the size asked for; {} stands for a number that counts up.
AWKWARD = ["a", "word ", "w{} ", '"', "'", "*", "`", ".", " ", "\n", "(", "<", "1", "-", "字", "😀", "\0", "\ud800"]
AWKWARD += [
    '"a" ',
    "*a* ",
    "a, ",
    "a.",
    "a@",
    "a/",
    "A ",
    "Dr. ",
    "I ",
    "my ",
    "not ",
    "I ran and ",
    "a: ",
    "a\n",
    "? ",
]
AWKWARD += ["```a\n", "(OOC: ", "<think>", "Ann's ", "I live in Town{}. ", "Name{} takes the key. ", "She said it. "]
AWKWARD += ["\u0301\u0316", "\u05d0\u200f ", "password ", "My password is pw{}x. ", "1234 "]


class Stalled(BaseException):
    """Not an Exception, so that the code under test cannot take it for one of its own."""


@contextlib.contextmanager
def time_limit(seconds: float, clock: int = signal.ITIMER_REAL) -> Iterator[None]:
    def stop(*_: object) -> None:
        raise Stalled

    signal.signal(signal.SIGALRM, stop)
    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(clock, seconds)
    try:
        yield
    finally:
        signal.setitimer(clock, 0)


def with_odd_bytes(data: bytes, rng: random.Random) -> bytes:
    for _ in range(rng.choice((1, 1, 2, 5))):
        start = rng.randrange(len(data) + 1)
        head, tail, length = data[:start], data[start:], rng.choice((1, 2, 8, 60))
        noise = bytes(rng.randrange(256) for _ in range(length))
        flipped = bytes(byte ^ 1 << rng.randrange(8) for byte in tail[:1]) + tail[1:]
        tails = [b"", tail[length:], tail[:length] + tail, rng.choice(ODD_BYTES) + tail, noise + tail[length:]]
        data = head + rng.choice([*tails, flipped, flipped])
    return data


def with_odd_value(value: Any, rng: random.Random) -> Any:
    """A JSON value with something inside it dropped or replaced."""
    if not value or not isinstance(value, (dict, list)) or rng.random() < 0.05:
        return rng.choice(ODD_VALUES)
    changed, key = value.copy(), rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del changed[key]
    else:
        changed[key] = with_odd_value(value[key], rng)
    return changed


def garble_row(path: Path, rng: random.Random) -> None:
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA synchronous = OFF")
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        columns = [(name, row[1]) for name in tables for row in connection.execute(f"PRAGMA table_info({name})")]
        table, column = rng.choice(columns + [("headers", "header"), ("records", "record")] * 8)
        row, old = rng.choice(connection.execute(f"SELECT rowid, {column} FROM {table}").fetchall())
        new = rng.choice([0, -1, 2**63 - 1, 1.5, "", '"', b"\xff"])
        if column in ("header", "record") and rng.random() < 0.9:
            new = json.dumps(with_odd_value(json.loads(old), rng))
        with contextlib.suppress(sqlite3.IntegrityError):  # a key takes only some values
            connection.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (new, row))


def garble(path: Path, data: bytes, rng: random.Random) -> None:
    """Half of the changes keep the syntax, or few would get past the parser."""
    if rng.random() < 0.5 or path.suffix in (".txt", ".gz"):
        path.write_bytes(with_odd_bytes(data, rng))
    elif path.suffix == ".db":
        path.write_bytes(data)
        garble_row(path, rng)
    else:
        values = [json.loads(part) for part in (data.splitlines() if path.suffix == ".jsonl" else [data])]
        number = rng.randrange(len(values))
        values[number] = with_odd_value(values[number], rng)
        path.write_text("\n".join(map(json.dumps, values)), "ascii")


def by_command(path: Path) -> str:
    arguments = ["pack", str(path), "where does Marta live?", *["--roleplay"] * ("tavern" in path.name)]
    if "cases" in path.name:
        arguments = ["eval", str(path), "--budget", "100", "--policy", "qontext"]
    errors = io.StringIO()
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(errors):
        status = qm.main(arguments)
    named = errors.getvalue().startswith(f"qontext: {path}: ") and errors.getvalue().count("\n") == 1
    return "loaded" if status == 0 else "refused" if status == 2 and named else errors.getvalue()


def by_library(path: Path) -> str:
    kind = qm.RPMemory if "story" in path.name else qm.QontextMemory
    try:
        with kind.open(path) if path.suffix == ".db" else kind.load(path) as memory:
            memory.observe("user", "I moved to Ghent yesterday.", when="2025-06-01")
            memory.pack("where do I live?")
            kind.deserialize(memory.serialize())
    except qm.FormatError:
        return "refused"
    return "loaded"


def mutations(folder: Path, rng: random.Random, share: float) -> Findings:
    saved = sorted((ROOT / "tests" / "store" / "fixtures").glob("*-v?.*"))
    samples = {path.name: path.read_bytes() for path in saved + sorted((ROOT / "docs" / "examples").iterdir())}
    samples["chat.jsonl.gz"] = gzip.compress(samples["chat.jsonl"], mtime=0)
    fixtures = {path.name for path in saved}
    outcomes: Counter[str] = Counter()
    for number in range(scaled(20_000, share)):
        name = rng.choice(list(samples))
        garble(folder / name, samples[name], rng)
        try:
            with time_limit(20):
                outcome = (by_library if name in fixtures and rng.random() < 0.5 else by_command)(folder / name)
        except (Exception, Stalled) as error:
            outcome = repr(error)
        if outcome not in ("loaded", "refused") and outcome not in outcomes:
            yield Finding(False, "", f"mutation {number}, of {name}: {outcome.strip()[:200]}")
        outcomes[outcome] += 1
        for path in folder.iterdir():
            path.unlink()
    total, loaded, refused = sum(outcomes.values()), outcomes["loaded"], outcomes["refused"]
    yield Finding(
        loaded + refused == total and min(loaded, refused) > 0,
        "Mutated files",
        f"of {total:,}, {loaded:,} loaded, {refused:,} got our own error, {total - loaded - refused} crashed or hung",
    )


def as_message(kind: type[qm.QontextMemory], text: str) -> None:
    memory = kind()
    memory.observe("Ann", "I have a cat. Where do you live?")
    memory.observe("user", text)
    memory.observe("Ann", "It is there, she says. I have a dog.")
    memory.pack("where does the user live?")
    memory.pack(text[: len(text) // 10])  # the limit on a query is a tenth of that on a message
    memory.forget("dog")


def as_transcript(text: str) -> None:
    with contextlib.suppress(qm.FormatError):
        qm.plain_chat(f"Ann: hello\n{text}", "chat.txt")


@contextlib.contextmanager
def fresh_start() -> Iterator[None]:
    """Keep earlier runs from showing in this one's time, as they do in two ways.

    The caches of words hold all of a small text, but not of a large one, so a second try would speed up only the small.
    And a full pass of the garbage collector over what they left costs as much as a small run, and falls on any run.
    """
    for value in vars(qm).values():
        if hasattr(value, "cache_info") and value.cache_info().maxsize:  # those without a bound hold tables
            value.cache_clear()
    gc.collect()
    gc.freeze()
    gc.collect()  # now the collector paces itself by what this run makes
    try:
        yield
    finally:
        gc.unfreeze()


def seconds(job: Callable[[str], object], unit: str, size: int) -> float:
    text = "".join(unit.replace("{}", str(number)) for number in range(size // len(unit) + 1))[:size]
    clock = time.CLOCK_THREAD_CPUTIME_ID  # under a timer, Linux moves the process's clock only in whole ticks
    try:
        with fresh_start(), time_limit(max(20, size / 10_000), signal.ITIMER_PROF):
            start = time.clock_gettime(clock)
            job(text)
            return time.clock_gettime(clock) - start
    except Stalled:
        return float("inf")


def awkward(folder: Path, rng: random.Random, share: float) -> Findings:
    """Processor time at 100 kB and 1 MB. A pair whose ratio is too high is timed again, as a machine's speed drifts."""
    jobs: dict[str, Callable[[str], object]] = {
        **{f"`{kind.__name__}`": functools.partial(as_message, kind) for kind in KINDS},
        "reading a plain-text chat": as_transcript,
    }
    size = scaled(100_000, share)
    for label, job in jobs.items():
        ratios, times = {}, {}
        job("I live in Town1. Name2 takes the key.")  # or the first small run would pay for loading the tables
        for unit in AWKWARD:
            for _ in range(3):
                small = seconds(job, unit, size)
                large = seconds(job, unit, 10 * size) if small < float("inf") else small
                ratio = large / max(small, 0.001) if small < float("inf") else small
                if ratio <= 15 or large == float("inf"):
                    break
            ratios[unit], times[unit] = ratio, large
            if ratio > 15:
                yield Finding(False, "", f"{label}, {unit!a} repeated: {small:.3f} s, then {large:.3f} s")
        worst, slowest = max(ratios, key=ratios.__getitem__), max(times, key=times.__getitem__)
        yield Finding(
            ratios[worst] <= 15,
            f"Awkward messages, {label}",
            f"{len(AWKWARD)} kinds: at worst {ratios[worst]:.1f}x the time for 10x the size (``{worst!a}``), "
            f"and {times[slowest]:.1f} s for {10 * size:,} characters (``{slowest!a}``)",
        )
