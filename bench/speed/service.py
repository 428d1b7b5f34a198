"""A memory behind a web service: the time of a cold request on each back end, and the size of a database.

python -m bench.speed.service DATA [--sizes 1000 10000 100000] [--write]

Needs psycopg and Postgres's programs, and starts a server of its own. Fails if a request on a connection from a pool
takes more than twice as long as on SQLite, or if a database of assistant chats is more than five times its text.
"""

from __future__ import annotations

import argparse
import importlib
import itertools
import re
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any, Callable
from unittest import mock

from bench.lib import corpora, publishing, scaled
from bench.lib.ours import qm
from bench.lib.servers import running_postgres

BUDGET, REQUESTS, SIZED_USERS = 1200, 60, 3
MOST_SLOWDOWN, MOST_GROWTH = 2, 5
ON_SQLITE, ON_POSTGRES = "Qontext on SQLite, ms", "Qontext on Postgres, ms"
TABLE_BYTES = """SELECT sum(pg_total_relation_size(oid)) FROM pg_class
    WHERE relnamespace = %s::text::regnamespace AND relkind = 'r'"""


def messages(texts: list[str]) -> list[dict[str, str]]:
    return [{"role": ("user", "assistant")[number % 2], "content": text} for number, text in enumerate(texts)]


def fill(target: Any, schema: str | None, texts: list[str]) -> None:
    with qm.QontextMemory.open(target, schema=schema) as memory:
        for start in range(0, len(texts), 1000):
            memory.sync(messages(texts[start : start + 1000]), thread=f"old {start}")


def request(target: Any, schema: str | None, text: str) -> None:
    with qm.QontextMemory.open(target, schema=schema) as memory:
        memory.context(messages([text]), BUDGET, thread=text)


# The same job with a database's own full-text search: store the message as durably, and fill the budget by rank.


def search_words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text) if word.lower() not in qm.STOP_WORDS] or ["none"]


def filled_budget(rows: Any) -> str:
    pack = ""
    for (line,) in rows:
        if len(pack + line) <= BUDGET:
            pack += line + "\n"
    return pack


def fill_fts5(path: Path, texts: list[str]) -> None:
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE VIRTUAL TABLE turns USING fts5(text, tokenize = porter)")
        connection.executemany("INSERT INTO turns VALUES (?)", zip(texts))


def fts5_request(path: Path, text: str) -> None:
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA synchronous = EXTRA")
        query = " OR ".join(f'"{word}"' for word in search_words(text))
        filled_budget(connection.execute("SELECT text FROM turns(?) ORDER BY rank LIMIT 50", [query]))
        connection.execute("INSERT INTO turns VALUES (?)", [text])


def fill_tsvector(connection: Any, schema: str, texts: list[str]) -> None:
    words = "words tsvector GENERATED ALWAYS AS (to_tsvector('english', text)) STORED"
    connection.execute(f"CREATE SCHEMA {schema}; CREATE TABLE {schema}.turns (text text, {words})")
    connection.execute(f"INSERT INTO {schema}.turns SELECT unnest(%s::text[])", [texts])
    connection.execute(f"CREATE INDEX ON {schema}.turns USING gin (words)")


def tsvector_request(connection: Any, schema: str, text: str) -> None:
    query = f"""SELECT text FROM {schema}.turns, to_tsquery('english', %s) query
        WHERE words @@ query ORDER BY ts_rank(words, query) DESC LIMIT 50"""
    filled_budget(connection.execute(query, [" | ".join(search_words(text))]))
    connection.execute(f"INSERT INTO {schema}.turns VALUES (%s)", [text])


def milliseconds(job: Callable[[str], None], question: str) -> float:
    start = time.perf_counter()
    job(question)
    return 1000 * (time.perf_counter() - start)


def round_trips(job: Callable[[str], None], question: str) -> float:
    with mock.patch.object(qm.PostgresLink, "run", autospec=True, side_effect=qm.PostgresLink.run) as run:
        job(question)
    return run.call_count


def cold(cases: list[qm.Case], size: int, folder: Path, url: str, connection: Any) -> dict[str, float]:
    """The systems take turns at each question. A question that is put twice is put in two wordings, to be new."""
    path, fts5, schema, theirs = folder / f"{size}.db", folder / f"{size} fts.db", f"ours{size}", f"theirs{size}"
    texts = [turn.text for turn in itertools.islice(scaled.turns(cases), size)]
    fill(path, None, texts)
    fill(connection, schema, texts)
    fill_fts5(fts5, texts)
    fill_tsvector(connection, theirs, texts)
    connection.execute("VACUUM ANALYZE")
    jobs: dict[str, tuple[Any, Callable[[str], None]]] = {
        ON_SQLITE: (milliseconds, lambda text: request(path, None, text)),
        "SQLite's FTS5, ms": (milliseconds, lambda text: fts5_request(fts5, text)),
        ON_POSTGRES: (milliseconds, lambda text: request(connection, schema, text)),
        "and connecting by URL, ms": (milliseconds, lambda text: request(url, schema, "So " + text)),
        "its round trips": (round_trips, lambda text: request(connection, schema, "And " + text)),
        "Postgres's full-text search, ms": (milliseconds, lambda text: tsvector_request(connection, theirs, text)),
    }
    runs = [[measure(job, text) for measure, job in jobs.values()] for text in scaled.questions(cases, size, REQUESTS)]
    return {
        **{name: statistics.median(figures) for name, figures in zip(jobs, zip(*runs))},
        "Qontext on SQLite, MB": path.stat().st_size / 1e6,
        "Qontext on Postgres, MB": int(connection.execute(TABLE_BYTES, [schema]).fetchone()[0]) / 1e6,
    }


def growth(cases: list[qm.Case], folder: Path, connection: Any) -> tuple[float, float]:
    """How many times its text a database of assistant chats is, on SQLite and on Postgres."""
    path, text = folder / "chats.db", 0
    for case in cases[:SIZED_USERS]:
        for session, turns in itertools.groupby(case.turns, lambda turn: turn.session):
            chat = [{"role": turn.speaker, "content": turn.text} for turn in turns]
            text += sum(len(message["content"].encode()) for message in chat)
            for target, schema in ((path, None), (connection, "chats")):
                with qm.QontextMemory.open(target, namespace=case.id, schema=schema) as memory:
                    memory.sync(chat, thread=str(session))
            connection.execute("VACUUM chats.qontext_cache")  # as autovacuum would, at the pace of real chats
    return path.stat().st_size / text, int(connection.execute(TABLE_BYTES, ["chats"]).fetchone()[0]) / text


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 10_000, 100_000], help="in turns")
    parser.add_argument("--write", action="store_true", help="put the figures into docs/storage.md")
    args = parser.parse_args()
    if min(args.sizes) < 100:
        parser.error("sizes must be at least 100")
    cases, psycopg = corpora.locomo(args.data), importlib.import_module("psycopg")
    with tempfile.TemporaryDirectory() as folder, running_postgres() as server:
        connection = psycopg.connect(server.url, autocommit=True)
        columns = [cold(cases, size, Path(folder), server.url, connection) for size in args.sizes]
        in_file, in_server = growth(corpora.longmemeval(args.data), Path(folder), connection)
        connection.close()
    rows = [[name, *(f"{column[name]:,.1f}".removesuffix(".0") for column in columns)] for name in columns[0]]
    table = {"service-cold": [["Turns", *(f"{size:,}" for size in args.sizes)], *rows]}
    size = (
        f"LongMemEval's assistant chats take {in_file:.1f} times their text in SQLite, and {in_server:.1f} in Postgres."
    )
    publishing.show(table)
    print(size)
    if args.write:
        publishing.publish(table, {"service-size": size, "storage-machine": publishing.machine()})
    too_slow = any(column[ON_POSTGRES] > MOST_SLOWDOWN * column[ON_SQLITE] for column in columns)
    return int(too_slow or in_file > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
