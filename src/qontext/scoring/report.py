"""The result of an evaluation: every policy at every budget, as numbers, text and a page."""

from __future__ import annotations

import os
from typing import Iterable

from qontext.base.checks import check_path
from qontext.memory.judge import Survival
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
from qontext.scoring.policies import OWN_POLICY_NOTE, POLICY_NOTES


class Report:
    """What `evaluate` found. `report[policy, budget]` is a `Survival`, `rows` has all, `str(report)` is a table."""

    def __init__(self, rows: Iterable[Survival], unit: str = "characters") -> None:
        self.rows, self.unit = list(rows), unit
        self.preface = ""  # a sentence or two that the report opens with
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
        return f"{self.preface} Probes: {len(self.rows[0].outcomes):,}. Budgets are in {self.unit}.".lstrip()

    def _outline(self) -> ReportOutline:
        losses = {
            name: [row_losses(row, whole_packs=name == self.policies[0]) for row in rows]
            for name, rows in rows_by_policy(self.rows).items()
        }
        warnings = list(probe_warnings(self.rows[0].outcomes))
        return ReportOutline(self._scope(), warnings, self.notes, report_sections(self.rows, self.unit), losses)
