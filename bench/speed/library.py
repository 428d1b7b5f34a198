"""Speed, import time and memory, beside bm25s and qontext-memory in the same run.

python -m bench.speed.library DATA [--sizes 1000 10000 100000] [--namesake PYTHON] [--write]
"""

from __future__ import annotations

import argparse
import ast
import itertools
import json
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.lib import corpora, publishing, scaled
from bench.lib.ours import ROOT, qm

WORKER = str(Path(__file__).with_name("worker.py"))
STANDARD = "the standard modules that Qontext imports"
QUESTIONS, ROUNDS, TIME_LIMIT = 400, 100, 300
# Short runs are at the mercy of whatever else the machine does, so they are repeated and the best is kept.
REPEATS_UP_TO = {1000: 5, 10_000: 2}


def run_as(system: str, python: str, *args: str, job: str = "", cache: str = "") -> str:
    """Run Python where `import qontext_memory` finds the module that `system` means."""
    env = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
    env["PYTHONPATH"] = str(ROOT) if system in ("Qontext", "bm25s") else ""
    command, folder = [os.path.abspath(python) if os.sep in python else python, *args], Path(WORKER).parent
    return subprocess.check_output(command, input=job, text=True, env=env, cwd=folder, timeout=TIME_LIMIT)


def import_table(pythons: dict[str, str]) -> publishing.Table:
    source = Path(qm.__file__).read_text("utf-8")
    imports = [node for node in ast.parse(source).body if isinstance(node, (ast.Import, ast.ImportFrom))]
    needed = ", ".join(str(node.module) if isinstance(node, ast.ImportFrom) else node.names[0].name for node in imports)
    modules = {name: "bm25s" if name == "bm25s" else "qontext_memory" for name in pythons}
    modules[STANDARD] = needed
    best = dict.fromkeys(modules, float("inf"))
    with tempfile.TemporaryDirectory() as cache:  # the first round compiles, as an install would
        for _, (name, module) in itertools.product(range(9), modules.items()):
            code = f"import time; start = time.perf_counter(); import {module}; print(time.perf_counter() - start)"
            best[name] = min(
                best[name], float(run_as(name, pythons.get(name, sys.executable), "-c", code, cache=cache))
            )
    rows = [[name, f"{1000 * time:.1f}", f"{time / best[STANDARD]:.1f}"] for name, time in best.items()]
    return [["Import", "ms", "Times those standard modules"], *rows]


def timings(cases: list[qm.Case], size: int, pythons: dict[str, str]) -> dict[str, dict[str, float]]:
    """Each system's best figures. One that passes the time limit has none."""
    turns = [[t.speaker, t.text, t.session, t.timestamp] for t in itertools.islice(scaled.turns(cases), size + ROUNDS)]
    job = {"turns": turns[:size], "later": turns[size:], "questions": scaled.questions(cases, size, QUESTIONS)}
    best: dict[str, dict[str, float]] = {name: {} for name in pythons}
    for _ in range(next((repeats for top, repeats in REPEATS_UP_TO.items() if size <= top), 1)):
        for name, python in pythons.items():
            try:
                result = json.loads(run_as(name, python, WORKER, job=json.dumps({"system": name, **job})))
            except subprocess.TimeoutExpired:
                continue
            for key, value in result.items():
                best[name][key] = (max if key == "rate" else min)(value, best[name].get(key, value))
    return best


def speed_tables(cases: list[qm.Case], sizes: list[int], pythons: dict[str, str]) -> publishing.Tables:
    formats = {"rate": ",.0f", "median": ",.2f", "p99": ",.2f", "round": ",.2f", "megabytes": ",.0f"}
    times = [["System", "Turns", "Turns/s", "`pack` median ms", "`pack` p99 ms", "`observe` + `pack` ms", "MB"]]
    ratios = [["Turns", "`pack` time, Qontext / bm25s", "`observe` + `pack` time, bm25s / Qontext"]]
    ratios[0] += [f"`observe` time per turn / that at {sizes[0]:,}", "Turns/s, Qontext / qontext-memory"]
    first_rate = 0.0
    for size in sizes:
        print(f"timing {size:,} turns", file=sys.stderr)
        results = timings(cases, size, pythons)
        for name, found in results.items():
            cells = [format(found[key], form) if found else f"over {TIME_LIMIT} s" for key, form in formats.items()]
            times.append([name, f"{size:,}", *cells])
        ours, bm25s, namesake = results["Qontext"], results["bm25s"], results.get("qontext-memory")
        if ours and bm25s:
            first_rate = first_rate or ours["rate"]
            row = [ours["median"] / bm25s["median"], bm25s["round"] / ours["round"], first_rate / ours["rate"]]
            last = f"{ours['rate'] / namesake['rate']:.2f}" if namesake else "not measured"
            ratios.append([f"{size:,}", *(f"{ratio:,.2f}" for ratio in row), last])
    return {"speed": times, "speed-ratios": ratios, "speed-import": import_table(pythons)}


def machine() -> str:
    cpu_info = Path("/proc/cpuinfo")
    lines = cpu_info.read_text().splitlines() if cpu_info.exists() else []
    cpu = next((line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine())
    return f"Measured on {cpu}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 10_000, 100_000], help="in turns")
    parser.add_argument("--namesake", metavar="PYTHON", help="a Python that has qontext-memory 1.0.0")
    parser.add_argument("--write", action="store_true", help="put the tables into docs/benchmarks.md")
    args = parser.parse_args()
    if min(args.sizes) < 100:
        parser.error("--sizes must be at least 100")
    pythons = {"Qontext": sys.executable, "bm25s": sys.executable}
    if args.namesake:
        pythons["qontext-memory"] = args.namesake
    found = speed_tables(corpora.locomo(args.data), sorted(args.sizes), pythons)
    publishing.show(found)
    if args.write:
        page = publishing.with_block(publishing.PAGE.read_text("utf-8"), "speed-machine", machine())
        for name, table in found.items():
            page = publishing.with_block(page, name, qm.markdown_table(table))
        publishing.PAGE.write_text(page, "utf-8")


if __name__ == "__main__":
    main()
