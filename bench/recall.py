"""Key-sentence survival of several systems on a set of cases, as tables."""

from __future__ import annotations

import argparse
from pathlib import Path

import systems
from ours import qm
from tables import Table

BUDGETS = (300, 1200, 2048, 8192)


def arguments(description: str | None, held_out: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder, or the set's file")
    parser.add_argument("--cases", type=case_slice, default=held_out, help=f"a slice of the cases (default {held_out})")
    systems.add_options(parser)
    return parser.parse_args()


def case_slice(text: str) -> slice:
    start, stop = (int(end) if end else None for end in text.split(":"))
    return slice(start, stop)


def percent(rate: float) -> str:
    return f"{100 * rate:.1f}"


def sweep(cases: list[qm.Case], compared: systems.Systems, built_in: tuple[str, ...] = ()) -> qm.Report:
    policies = [systems.TextPolicy(name, build) for name, build in compared.items()]
    return qm.evaluate(cases, BUDGETS, [*policies, *built_in])


def header(first: str) -> list[str]:
    return [first, *(f"{budget:,}" for budget in BUDGETS)]


def by_system(report: qm.Report) -> Table:
    names = {name: f"`{name}` policy" if name.isidentifier() and name.islower() else name for name in report.policies}
    rows = [[shown, *(percent(report[name, budget].rate()) for budget in BUDGETS)] for name, shown in names.items()]
    return [header("System"), *rows]


def by_tag(report: qm.Report) -> Table:
    """The first system's figures for each kind of question, and its intervals."""
    results = [report[report.policies[0], budget] for budget in BUDGETS]
    table = [header("Questions")]
    for tag, part in results[0].by_tag().items():
        table.append([f"{tag} ({len(part.outcomes)})", *(percent(result.by_tag()[tag].rate()) for result in results)])
    intervals = ["-".join(map(percent, result.interval())) for result in results]
    return [*table, [f"all ({len(results[0].outcomes)}), 95% interval", *intervals]]
