"""Read and write the tables of docs/benchmarks.md. Each stands between `<!-- figures: NAME -->` and `<!-- end -->`."""

from __future__ import annotations

import re
from typing import Dict, List

from ours import ROOT, qm

PAGE = ROOT / "docs" / "benchmarks.md"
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


def updated(page: str, tables: Tables) -> str:
    """The page with these rows put in. Rows that were not run again, such as the peers', stay as they are."""
    for name, (header, *rows) in tables.items():
        old = read(page, name)
        merged = {row[0]: row for row in (old[1:] if old[:1] == [header] else []) + rows}
        page = with_block(page, name, qm._markdown_table([header, *merged.values()]))
    return page


def show(tables: Tables) -> None:
    for name, table in tables.items():
        print(f"{name}\n{qm._markdown_table(table)}\n", flush=True)
