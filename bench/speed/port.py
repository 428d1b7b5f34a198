"""Python's half of port.mjs: `job DATA TURNS` prints the chat and its questions, and `time` times such a job."""

from __future__ import annotations

import hashlib
import itertools
import json
import platform
import sys
import time
from pathlib import Path
from typing import Any

from bench.lib import corpora, scaled
from bench.lib.ours import qm


def make_job(data: Path, size: int) -> dict[str, Any]:
    cases = corpora.locomo(data)
    turns = [[t.speaker, t.text, t.session, t.timestamp] for t in itertools.islice(scaled.turns(cases), size)]
    return {"turns": turns, "questions": scaled.questions(cases, size, sys.maxsize)}


def measure(kind: str, turns: list[list[str]], questions: list[str], budgets: list[int]) -> dict[str, Any]:
    memory = (qm.RPMemory if kind == "roleplay" else qm.QontextMemory)(max_entries=None)
    start = time.process_time()
    for speaker, text, session, when in turns:
        memory.observe(speaker, text, session=session, when=when)
    seconds = [time.process_time() - start]
    packs = []
    for budget in budgets:
        start = time.process_time()
        packs += [memory.pack(question, budget) for question in questions]
        seconds.append(time.process_time() - start)
    checksum = hashlib.sha256("\n".join(packs).encode()).hexdigest()
    return {"seconds": seconds, "checksum": checksum, "version": f"Python {platform.python_version()}"}


if __name__ == "__main__":
    making = sys.argv[1] == "job"
    print(
        json.dumps(make_job(Path(sys.argv[2]), int(sys.argv[3])) if making else measure(**json.load(sys.stdin.buffer)))
    )
