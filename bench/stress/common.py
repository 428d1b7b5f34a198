"""What the stress checks share: made-up turns, child processes, and a memory's records."""

from __future__ import annotations

import json
import multiprocessing
import random
from typing import Callable, Iterator, NamedTuple

from bench.lib.ours import qm


class Finding(NamedTuple):
    held: bool
    label: str  # the name of its row in the docs; empty for the details of a failure, which are only printed
    figures: str


Findings = Iterator[Finding]
KINDS = (qm.QontextMemory, qm.RPMemory)
FORK = multiprocessing.get_context("fork")
FORMS = (
    "I met {0} at the {1} market and bought {2} apples.",
    "My cousin {0} lives in {1}.",
    "Did you ever hear of {0}? It is near {1}.",
    "The {0} report is due in {2} days, and I have not started the part on {1}.",
    "Oh wow, thanks!",
)


def turn_text(number: int) -> str:
    """The text of a numbered turn. Its names are new, so that the vocabulary never stops growing."""
    rng = random.Random(number)
    names = ("".join(rng.choices("bdgklmnprstvaeiou", k=8)).title() for _ in range(2))
    return rng.choice(FORMS).format(*names, rng.randrange(2, 99))


def observe(memory: qm.QontextMemory, number: int) -> None:
    memory.observe(("user", "assistant")[number % 2], turn_text(number), id=str(number))


def texts_by_id(memory: qm.QontextMemory) -> list[tuple[str, str]]:
    return [(record["id"], record["text"]) for record in json.loads(memory.serialize())["records"]]


def started(job: Callable[..., object], *arguments: object) -> multiprocessing.process.BaseProcess:
    process = FORK.Process(target=job, args=arguments)
    process.start()
    return process


def succeeded(process: multiprocessing.process.BaseProcess) -> bool:
    process.join()
    return process.exitcode == 0


def scaled(count: int, share: float) -> int:
    return max(1, round(count * share))
