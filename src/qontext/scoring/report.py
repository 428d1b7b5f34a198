"""The result of an evaluation: every policy at every budget, as numbers, text and a page."""

from __future__ import annotations

import os
from typing import Any, Callable, Iterable, Iterator

from qontext.base.checks import check_path
from qontext.memory.judge import Judge, Outcome, Survival, Turn
from qontext.memory.memory import QontextMemory
from qontext.scoring.cases import Case, checked_case
from qontext.scoring.formats import html_report, json_report, markdown_report, plain_section
from qontext.scoring.outline import (
    ReportOutline,
    budget_section,
    cheapest_budget,
    probe_warnings,
    report_sections,
    row_losses,
    rows_by_policy,
    target_section,
)
from qontext.scoring.policies import DEFAULT_POLICIES, OWN_POLICY_NOTE, POLICY_NOTES, Policies, Policy, sees_question


class Report:
    """What `evaluate` found. `report[policy, budget]` is a `Survival`, `rows` has all, `str(report)` is a table."""

    def __init__(self, rows: Iterable[Survival], unit: str = "characters") -> None:
        self.rows, self.unit = list(rows), unit
        self._preface = ""  # a sentence or two that the report opens with
        self.policies = list(dict.fromkeys(row.policy for row in self.rows))
        self.budgets = sorted({row.budget for row in self.rows})
        self.notes = {name: POLICY_NOTES.get(name, OWN_POLICY_NOTE) for name in self.policies}

    def __getitem__(self, key: tuple[str, int]) -> Survival:
        for row in self.rows:
            if (row.policy, row.budget) == key:
                return row
        raise KeyError(f"{key!r}: the report has the policies {self.policies} at the budgets {self.budgets}")

    def cheapest(self, target: float, policy: str | None = None, by: str = "key_sentence") -> int | None:
        """The smallest swept budget at which a policy, by default the first, reaches a rate; None if none does."""
        if not 0 <= target <= 1:
            raise ValueError(f"target must lie between 0 and 1, not {target!r}")
        return cheapest_budget([self[policy or self.policies[0], budget] for budget in self.budgets], target, by)

    def __str__(self) -> str:
        tables = map(plain_section, (budget_section(self.rows, self.unit), target_section(self.rows)))
        warnings = [f"Warning: {warning}" for warning, _ in probe_warnings(self.rows[0].outcomes)]
        return "\n\n".join([self._scope(), *tables, *warnings])

    def to_json(self) -> str:
        """Every figure, the probes that each policy lost, and the packs with which the first one lost them."""
        return json_report(self.rows, self.unit)

    def to_markdown(self) -> str:
        """The policies, the tables, and the probes that each policy lost."""
        return markdown_report(self._outline())

    def to_html(self) -> str:
        """The same with charts, as one page that loads nothing and runs no script."""
        return html_report(self._outline())

    def save(self, folder: str | os.PathLike[str]) -> list[str]:
        """Write report.json, report.md and report.html into a folder, made if need be. Returns their paths."""
        folder = check_path(folder)
        texts = {"json": self.to_json(), "md": self.to_markdown(), "html": self.to_html()}
        paths = [os.path.join(folder, f"report.{ending}") for ending in texts]
        os.makedirs(folder, exist_ok=True)
        for path, text in zip(paths, texts.values()):
            with open(path, "w", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
        return paths

    def _scope(self) -> str:
        return f"{self._preface}Probes: {len(self.rows[0].outcomes):,}. Budgets are in {self.unit}.".lstrip()

    def _outline(self) -> ReportOutline:
        losses = {
            name: [row_losses(row, whole_packs=name == self.policies[0]) for row in rows]
            for name, rows in rows_by_policy(self.rows).items()
        }
        warnings = list(probe_warnings(self.rows[0].outcomes))
        return ReportOutline(self._scope(), warnings, self.notes, report_sections(self.rows, self.unit), losses)


def _policy_name(policy: str | Policy) -> str:
    if isinstance(policy, str):
        if policy not in POLICY_NOTES:
            raise ValueError(f"unknown policy {policy!r}; choose from {', '.join(POLICY_NOTES)}")
        return policy
    if not (
        isinstance(getattr(policy, "name", 0), str) and hasattr(policy, "query_aware") and hasattr(policy, "select")
    ):
        raise TypeError(f"a policy needs a name, a query_aware flag and a select method; {policy!r} lacks one")
    return policy.name


def _policies_by_name(policies: list[str | Policy]) -> dict[str, str | Policy]:
    named = {_policy_name(policy): policy for policy in policies}
    if not named or len(named) < len(policies):
        raise ValueError("policies must hold at least one policy, and no name twice")
    return named


def _sorted_budgets(budgets: list[int]) -> list[int]:
    for budget in budgets:
        if isinstance(budget, bool) or not isinstance(budget, int):
            raise TypeError(f"budgets must be whole numbers, not {budget!r}")
    if not budgets or min(budgets) < 0:
        raise ValueError(f"budgets must hold at least one budget, and none below 0, not {budgets}")
    return sorted(set(budgets))


def _as_list(name: str, value: Iterable[Any]) -> list[Any]:
    if isinstance(value, (str, Case)) or not hasattr(value, "__iter__"):
        raise TypeError(f"{name} must be a list, not {type(value).__name__}")
    return list(value)


def _probe_outcomes(
    case: Case, chooser: Policies, named: dict[str, str | Policy], rows: list[tuple[str, int]]
) -> Iterator[list[Outcome]]:
    """For each probe, its outcome under each policy and budget. A policy that ignores the question is run once."""
    kept: dict[tuple[str, int], list[Turn]] = {}
    for probe in case.probes:
        for name, budget in rows:
            if sees_question(named[name]) or (name, budget) not in kept:
                kept[name, budget] = chooser.select(named[name], probe, budget)
        yield [chooser.judge.outcome(probe, kept[name, budget], budget) for name, budget in rows]


def evaluate(
    cases: Iterable[Case],
    budgets: Iterable[int] = (300, 1200, 2048, 8192),
    policies: Iterable[str | Policy] = DEFAULT_POLICIES,
    *,
    measure: Callable[[str], int] = len,
    memory: Callable[[], QontextMemory] = QontextMemory,
    seed: int = 0,
    progress: Callable[[int, int], object] | None = None,
) -> Report:
    """Ask every probe under every policy at every budget.

    A policy is a built-in's name, or an object with a `name`, a `query_aware` flag and a method
    `select(turns, question, budget, measure)` that returns the Turns to keep. `memory` makes the empty memory that
    "qontext" fills for each case. `progress(done, total)` is called after each probe.

    >>> turns = [Turn("1", "user", "My sister teaches in Porto."), Turn("2", "user", "It has rained here all week.")]
    >>> report = evaluate([Case(turns, [Probe("Where does my sister teach?", ["1"])])], [40, 80])
    >>> report["qontext", 40].rate(), report["recency", 40].rate(), report.cheapest(0.9, "recency")
    (1.0, 0.0, 80)
    """
    given = enumerate(_as_list("cases", cases), 1)
    checked = [checked_case(case, f"case {number}", str(number)) for number, case in given]
    named = _policies_by_name(_as_list("policies", policies))
    rows = [(name, budget) for budget in _sorted_budgets(_as_list("budgets", budgets)) for name in named]
    total = sum(len(case.probes) for case in checked)
    if not total:
        raise ValueError("cases must hold at least one probe")
    by_probe: list[list[Outcome]] = []
    for case in checked:
        chooser = Policies(case.turns, Judge(case.id, case.turns, measure), memory, seed)
        for outcomes in _probe_outcomes(case, chooser, named, rows):
            by_probe.append(outcomes)
            if progress:
                progress(len(by_probe), total)
    results = [Survival(name, budget, list(found), seed) for (name, budget), found in zip(rows, zip(*by_probe))]
    report = Report(results, "characters" if measure is len else "the measure's units")
    report.notes.update({name: OWN_POLICY_NOTE for name, policy in named.items() if not isinstance(policy, str)})
    return report
