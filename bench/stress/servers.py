"""Run the Redis and Postgres recipes of docs/storage.md against real servers. `.ci/servers` starts them.

python -m bench.stress.servers REDIS_URL POSTGRES_URL
"""

from __future__ import annotations

import importlib
import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Callable

from bench.lib.ours import ROOT, qm

WRITERS, EACH = 4, 10
AWKWARD = "a NUL \0, half a pair \ud83d, שלום and '); DROP TABLE memories; --"


def recipes() -> tuple[dict[str, Any], str]:
    """The functions of the page's example, and the statement in its comment."""
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "storage.md").read_text("utf-8"), re.DOTALL)
    [code] = [block for block in blocks if "def observe_in_redis" in block]
    names = {"QontextMemory": qm.QontextMemory}
    exec(code, names)
    return names, re.findall(r"# (CREATE TABLE .*?\))", code)[0]


def texts(data: str | bytes) -> list[str]:
    return [record["text"] for record in json.loads(qm.QontextMemory.deserialize(data).serialize())["records"]]


def keeps_every_turn(connect: Callable[[], Any], observe: Callable[..., None], read: Callable[[], Any]) -> bool:
    """Writers race for one user, each on a connection of its own."""

    def write(writer: int) -> list[str]:
        said, connection = [f"I lent book {writer}-{number}. {AWKWARD}" for number in range(EACH)], connect()
        for text in said:
            observe(connection, "alice", "user", text)
        connection.close()
        return said

    with ThreadPoolExecutor(WRITERS) as pool:
        said = [text for each in pool.map(write, range(WRITERS)) for text in each]
    return sorted(texts(read())) == sorted(said)


def refuses_open_transaction(connection: Any, observe: Callable[..., None]) -> bool:
    connection.execute("SELECT 1")
    try:
        observe(connection, "bob", "user", "I keep bees.")
    except RuntimeError:
        return True
    finally:
        connection.close()
    return False


def main(redis_url: str, postgres_url: str) -> int:
    redis, psycopg = map(importlib.import_module, ("redis", "psycopg"))
    (names, table), client = recipes(), redis.Redis.from_url(redis_url)
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute(table)
        found = {
            "Redis keeps every turn": keeps_every_turn(
                lambda: redis.Redis.from_url(redis_url), names["observe_in_redis"], lambda: client.get("qontext:alice")
            ),
            "Postgres keeps every turn": keeps_every_turn(
                lambda: psycopg.connect(postgres_url),
                names["observe_in_postgres"],
                lambda: admin.execute("SELECT data FROM memories WHERE owner = 'alice'").fetchone()[0],
            ),
            "Postgres refuses a connection that is in a transaction": refuses_open_transaction(
                psycopg.connect(postgres_url), names["observe_in_postgres"]
            ),
        }
    for label, held in found.items():
        print("ok  " if held else "FAIL", label)
    return int(not all(found.values()))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)
