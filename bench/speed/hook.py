"""The whole process of `qontext hook`, in a project whose memory holds LongMemEval's conversations.

python -m bench.speed.hook DATA [--sizes 1000 10000] [--runs 15] [--write]
"""

from __future__ import annotations

import argparse
import itertools
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from datetime import datetime, timedelta
from pathlib import Path

from bench.lib import publishing
from bench.lib.ours import ROOT, qm
from bench.speed.importing import sessions

COLUMNS = ["Start", "Prompt", "Reply", "Prompt, as a script"]


def fill(memory: qm.QontextMemory, chats: list[tuple[tuple[str, str], ...]], size: int) -> None:
    turns = ((number, turn) for number, chat in enumerate(chats) for turn in chat)
    for number, (speaker, text) in itertools.islice(turns, size):
        memory.observe(speaker, text, when=datetime(2025, 1, 1) + timedelta(hours=8 * number), thread=str(number))
    if memory.stats()["turns"] != size:
        raise SystemExit(f"the data has fewer than {size:,} turns")


def seconds_of(command: list[str], event: dict[str, str], processor: bool) -> float:
    started, before = time.perf_counter(), os.times()
    run = subprocess.run(command, input=json.dumps(event), capture_output=True, text=True, check=True)
    seconds, after = time.perf_counter() - started, os.times()
    if run.stderr or (event["hook_event_name"] == "SessionStart" and not run.stdout):
        raise SystemExit(f"the hook did not do its work: {run.stderr}")
    used = after.children_user + after.children_system - before.children_user - before.children_system
    return used if processor else seconds


def row(chats: list[tuple[tuple[str, str], ...]], size: int, runs: int, processor: bool) -> list[str]:
    """Each run is a new chat of two exchanges that the memory has not heard."""
    times: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        database = os.path.join(folder, "memory.db")
        with qm.QontextMemory.open(database) as personal:
            personal._storage.run(lambda: fill(personal, chats[-200:], 200))
        with qm.QontextMemory.open(database, namespace=qm.project_namespace(folder)) as memory:
            memory._storage.run(lambda: fill(memory, chats[:-300], size))
        script = [sys.executable, shutil.copy(ROOT / "qontext_memory.py", folder), "hook", database]
        settings = json.loads(subprocess.run([*script, "--config", "codex"], capture_output=True, check=True).stdout)
        command = shlex.split(settings["hooks"]["Stop"][0]["hooks"][0]["command"])
        for number, chat in enumerate([chat for chat in chats[-300:-200] if len(chat) >= 4][:runs]):
            for column, words, name, fields in [
                ("Start", command, "SessionStart", {"source": "startup"}),
                ("Prompt", command, "UserPromptSubmit", {"prompt": chat[0][1]}),
                ("Reply", command, "Stop", {"last_assistant_message": chat[1][1]}),
                ("Prompt, as a script", script, "UserPromptSubmit", {"prompt": chat[2][1]}),
            ]:
                event = {"session_id": f"new-{number}", "cwd": folder, "hook_event_name": name, **fields}
                times[column].append(seconds_of(words, event, processor))
    return [f"{size:,}", *(f"{statistics.median(times[column]):.2f}" for column in COLUMNS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 10_000])
    parser.add_argument("--runs", type=int, default=15)
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--processor", action="store_true", help="processor time, for a machine that is busy")
    either.add_argument("--write", action="store_true", help="put the table into the docs")
    options = parser.parse_args()
    chats = list(dict.fromkeys(sessions(options.data)))
    table = [["Turns", *COLUMNS], *(row(chats, size, options.runs, options.processor) for size in options.sizes)]
    print(publishing.markdown(table))
    if options.write:
        publishing.publish({"hook": table}, {"hook-machine": publishing.machine()})


if __name__ == "__main__":
    main()
