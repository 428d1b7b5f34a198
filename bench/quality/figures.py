"""Rebuild our deterministic figures, and fail if the docs or the README disagree.

python -m bench.quality.figures DATA            # check; needs nothing installed
python -m bench.quality.figures DATA --write    # regenerate; add --minilm, --peers and --namesake PYTHON for those rows
"""

from __future__ import annotations

import argparse
import difflib
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bench.lib import corpora, publishing, systems
from bench.lib.ours import ROOT, qm
from bench.quality import agent_runs, agents, baselines, long_bench, recall, roleplay

README = ROOT / "README.md"
SCRIPTS = {script.__name__: script for script in (agent_runs, roleplay, baselines, long_bench, agents)}
HEADLINES = {
    "REALTALK": "Real people's chats",
    "PersonaChat": "A fact asked in other words",
    "PrefEval": "A request that a preference bears on",
    "LoCoMo": "Long chats between friends",
    "LongMemEval": "Long chats with an assistant",
}
RIVALS = {"MiniLM": "MiniLM, ", "MiniLM + BM25": "MiniLM + BM25, ", "BM25": "`bm25s`, "}


def best(cells: list[str]) -> str:
    """The highest figure at each budget, of cells such as "31 / 62"."""
    columns = zip(*(cell.split(" / ") for cell in cells if cell))
    return " / ".join(max(figures, key=int) for figures in columns) or "not run"


def lives_row(page: str) -> publishing.Table:
    """The held-out lives' row, if they have been scored."""
    rows = publishing.read(page, "lives")[1:] if "figures: lives " in page else []
    cells = {system: f"{small} / {large}" for system, _, small, large, *_ in rows}
    rivals = [best([cells[name] for name in cells if name.startswith(rival + ", ")]) for rival in RIVALS]
    title = "A user's next request after months of chats, at 1,200 / 4,000"
    return [[title, rows[0][1], cells["Qontext"], *rivals]] if rows else []


def headline(page: str) -> str:
    """The README's table: ours, and each rival with whichever of turns and sentences suits it better."""
    counts = {title: count for title, count, *_ in publishing.read(page, "recall")}
    (_, *titles), *rows = publishing.read(page, "recall-peers")
    table = [["Evidence in a pack of 300 / 1,200 characters (%)", "Questions", "Qontext", *RIVALS]]
    table += lives_row(page)
    for title, kind in HEADLINES.items():
        cells = {system: row[titles.index(title)] for system, *row in rows}
        rivals = (best([cells[name] for name in cells if name.startswith(start)]) for start in RIVALS.values())
        table.append([f"{kind} ({title})", counts[title], cells["Qontext"], *rivals])
    return qm.markdown_table(table)


def measure(job: str, args: argparse.Namespace) -> publishing.Tables:
    return recall.run(args, [job]) if job in corpora.SETS else dict(SCRIPTS[job].run(args))


def rebuilt(args: argparse.Namespace) -> dict[Path, str]:
    paths = [*sorted(publishing.PAGE.parent.glob("*.md")), ROOT / "bench" / "quality" / "README.md"]
    pages = {path: path.read_text("utf-8") for path in paths}
    jobs = [*corpora.SETS, *SCRIPTS]
    with ProcessPoolExecutor(args.jobs) as pool:
        for found in pool.map(measure, jobs, [args] * len(jobs)):
            for name, table in found.items():
                path = publishing.page_of(name, pages)
                pages[path] = publishing.updated(pages[path], {name: table})
    return {
        **pages,
        README: publishing.with_block(README.read_text("utf-8"), "headline", headline(pages[publishing.PAGE])),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--write", action="store_true", help="change the files instead of checking them")
    parser.add_argument("--jobs", type=int, default=2, help="how many processes to use (default 2)")
    systems.add_options(parser)
    args = parser.parse_args()
    publishing.block(README.read_text("utf-8"), "headline")  # fail now, not after minutes of work
    stale = False
    for path, text in rebuilt(args).items():
        old = path.read_text("utf-8") if path.exists() else ""
        sys.stdout.writelines(
            difflib.unified_diff(old.splitlines(True), text.splitlines(True), path.name, "rebuilt", n=0)
        )
        if args.write:
            path.write_text(text, "utf-8")
        stale |= old != text
    if stale and not args.write:
        raise SystemExit("the published figures are out of date: run this again with --write")
    print("the published figures are up to date")


if __name__ == "__main__":
    main()
