"""Evidence kept on the public sets, by Qontext and its peers.

python -m bench.quality.recall DATA [--sets NAME ...] [--tune] [--peers] [--minilm] [--namesake PYTHON]
    [--only RE] [--write]
"""

from __future__ import annotations

import argparse
import re
from pathlib import Path
from statistics import mean

from bench.lib import corpora, publishing, systems
from bench.lib.ours import qm

BUDGETS, LARGE = (300, 1200), 8192


def percent(rate: float) -> str:
    return f"{100 * rate:.1f}"


def sweep(cases: list[qm.Case], name: str, build: systems.Builder, budgets: tuple[int, ...]) -> list[qm.Survival]:
    report = qm.evaluate(cases, budgets, [systems.TextPolicy(name, build)])
    return [report[name, budget] for budget in budgets]


def details(title: str, results: list[qm.Survival]) -> list[str]:
    middle = results[1]
    several = middle.by_tag().get("multi-hop")
    return [
        title,
        f"{len(middle.outcomes):,}",
        *(percent(result.rate()) for result in results),
        "-".join(map(percent, middle.interval())),
        percent(several.rate()) if several else "",
        f"{mean(len(outcome.pack) for outcome in middle.outcomes):,.0f}",
    ]


def run(args: argparse.Namespace, names: list[str], tune: bool = False, only: str = "") -> publishing.Tables:
    """Qontext's own figures, and a cell for each system and set. A cell that was not run is empty."""
    everyone = {"Qontext": systems.qontext, **systems.VARIANTS, **systems.others(args)}
    compared = {name: build for name, build in everyone.items() if re.search(only, name)}
    cells = {name: dict.fromkeys(corpora.SETS, "") for name in compared}
    own = [["Set", "Questions", "300", "1,200", "8,192", "95% interval at 1,200", "Multi-hop at 1,200", "Mean pack"]]
    for name in names:
        cases = (corpora.tuning if tune else corpora.reporting)(args.data, name)
        for system, build in compared.items():
            if system in systems.VARIANTS and name != "locomo":
                continue
            results = sweep(cases, system, build, (*BUDGETS, LARGE) if system == "Qontext" else BUDGETS)
            cells[system][name] = " / ".join(f"{100 * result.rate():.0f}" for result in results[:2])
            own += [details(corpora.SETS[name][0], results)] if system == "Qontext" else []
    header = ["System", *(title for title, _ in corpora.SETS.values())]
    return {"recall": own, "recall-peers": [header, *([system, *row.values()] for system, row in cells.items())]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--sets", nargs="+", choices=corpora.SETS, default=list(corpora.SETS), metavar="NAME")
    parser.add_argument("--only", default="", metavar="PATTERN", help="run only the systems whose names match")
    goal = parser.add_mutually_exclusive_group()
    goal.add_argument("--tune", action="store_true", help="use the tuning halves")
    goal.add_argument("--write", action="store_true", help="put the figures into the docs")
    systems.add_options(parser)
    args = parser.parse_args()
    found = run(args, args.sets, args.tune, args.only)
    publishing.show(found)
    if args.write:
        publishing.publish(found, {})


if __name__ == "__main__":
    main()
