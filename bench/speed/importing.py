"""Time and memory of `qontext import`, on a zipped ChatGPT export made of LongMemEval's conversations.

python -m bench.speed.importing DATA [--sizes 250 500 1000 2000] [--write]
"""

from __future__ import annotations

import argparse
import itertools
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, Iterator

from bench.lib import corpora, publishing
from bench.lib.ours import ROOT

COLUMNS = ["Conversations", "Messages", "Text (MB)", "Import (s)", "Messages a second", "Peak RAM (MB)"]


def sessions(data: Path) -> Iterator[tuple[tuple[str, str], ...]]:
    for case in corpora.longmemeval(data):
        for _, turns in itertools.groupby(case.turns, lambda turn: turn.session):
            yield tuple((turn.speaker, turn.text) for turn in turns)


def conversation(number: int, turns: tuple[tuple[str, str], ...]) -> dict[str, Any]:
    mapping = {}
    for place, (role, text) in enumerate(turns):
        content, time = {"content_type": "text", "parts": [text]}, 1_680_000_000 + 40_000 * number + 60 * place
        message = {"id": str(place), "author": {"role": role}, "create_time": time, "content": content}
        mapping[str(place)] = {"parent": str(place - 1), "message": message}
    return {"conversation_id": f"c{number}", "current_node": str(len(turns) - 1), "mapping": mapping}


def write_export(data: Path, size: int, path: Path) -> tuple[int, int]:
    """Write so many different conversations, the newest first, and count their messages and characters."""
    chosen = list(dict.fromkeys(sessions(data)))[:size]
    if len(chosen) < size:
        raise SystemExit(f"the data has only {len(chosen)} conversations")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("conversations.json", json.dumps([conversation(*each) for each in enumerate(chosen)][::-1]))
    return sum(map(len, chosen)), sum(len(text) for turns in chosen for _, text in turns)


def imported(export: Path, database: Path, expected: str) -> tuple[float, float]:
    """The processor seconds and the peak megabytes of one run."""
    command = [sys.executable, str(ROOT / "qontext_memory.py"), "import", str(export), str(database)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        said = process.stdout.read() if process.stdout else ""
        usage = os.wait4(process.pid, 0)[2]
    if expected not in said:
        raise SystemExit(f"expected {expected!r}, and the import said {said!r}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def row(data: Path, size: int) -> list[str]:
    # A child's peak memory starts at its parent's, so the data is loaded elsewhere.
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as elsewhere:
        export, database = Path(folder, "export.zip"), Path(folder, "memory.db")
        messages, characters = elsewhere.submit(write_export, data, size, export).result()
        seconds, peak = imported(export, database, f"{size:,} conversations")
        again, _ = imported(export, database, ": 0 new")
        figures = [characters / 1e6, seconds, messages / seconds, peak, database.stat().st_size / 1e6, again]
        return [f"{size:,}", f"{messages:,}", *(f"{figure:,.{int(figure < 100)}f}" for figure in figures)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sizes", type=int, nargs="+", default=[250, 500, 1000, 2000])
    parser.add_argument("--write", action="store_true", help="put the table into the docs")
    options = parser.parse_args()
    table = [[*COLUMNS, "Database (MB)", "Again (s)"], *(row(options.data, size) for size in options.sizes)]
    print(publishing.markdown(table))
    if options.write:
        publishing.publish({"import": table}, {"import-machine": publishing.machine()})


if __name__ == "__main__":
    main()
