"""Read and write the tables in docs/. Each stands between `<!-- figures: NAME -->` and `<!-- end -->`."""

from __future__ import annotations

import os
import platform
import re
from pathlib import Path
from typing import Dict, List

from bench.lib.ours import ROOT, qm

PAGE = ROOT / "docs" / "benchmarks.md"
PROSE_WIDTH = 40
Table = List[List[str]]  # a header, then rows that are known by their first cell
Tables = Dict[str, Table]


def block(page: str, name: str) -> re.Match[str]:
    found = re.search(f"(?<=<!-- figures: {name} -->).*?(?=<!-- end -->)", page, re.DOTALL)
    if not found:
        raise SystemExit(f"the page has no <!-- figures: {name} --> ... <!-- end --> block")
    return found


def with_block(page: str, name: str, text: str) -> str:
    start, end = block(page, name).span()
    return f"{page[:start]}\n\n{text}\n\n{page[end:]}"


def read(page: str, name: str) -> Table:
    return [line[2:-2].split(" | ") for line in block(page, name)[0].splitlines() if re.match(r"\| (?!---)", line)]


def markdown(table: Table) -> str:
    """Figures are aligned to the right, and columns of prose to the left."""
    header, _, *rows = qm.markdown_table(table).split("\n")
    widths = [max(map(len, column[1:]), default=0) for column in zip(*table)]
    rule = " | ".join(["---", *("---" if width > PROSE_WIDTH else "---:" for width in widths[1:])])
    return "\n".join([header, f"| {rule} |", *rows])


def updated(page: str, tables: Tables) -> str:
    """The page with these rows put in. Rows and cells that were not run again, such as the peers', stay as they are."""
    for name, (header, *rows) in tables.items():
        old = read(page, name)
        merged = {row[0]: row for row in old[1:] if old[0] == header}
        for row in rows:
            merged[row[0]] = [cell or before for cell, before in zip(row, merged.get(row[0], row))]
        page = with_block(page, name, markdown([header, *merged.values()]))
    return page


def page_of(name: str, pages: dict[Path, str]) -> Path:
    return next((path for path, page in pages.items() if f"<!-- figures: {name} -->" in page), PAGE)


def pages_with(tables: Tables, notes: dict[str, str]) -> dict[Path, str]:
    """The pages that have these blocks, with the rows and the notes put in."""
    paths = [*sorted(PAGE.parent.glob("*.md")), *sorted(PAGE.parents[1].glob("bench/*/README.md"))]
    pages, changed = {path: path.read_text("utf-8") for path in paths}, {}
    for name in [*tables, *notes]:
        path = page_of(name, pages)
        page = pages[path]
        page = updated(page, {name: tables[name]}) if name in tables else with_block(page, name, notes[name])
        pages[path] = changed[path] = page
    return changed


def machine() -> str:
    cpu_info = Path("/proc/cpuinfo")
    lines = cpu_info.read_text().splitlines() if cpu_info.exists() else []
    cpu = next((line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine())
    return f"Measured on {cpu}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}."


def publish(tables: Tables, notes: dict[str, str]) -> None:
    """Put the rows of a run that CI does not repeat into the page, and the sentences that say how it was made."""
    for path, page in pages_with(tables, notes).items():
        path.write_text(page, "utf-8")


def show(tables: Tables) -> None:
    for name, table in tables.items():
        print(f"{name}\n{qm.markdown_table(table)}\n", flush=True)
