"""Asks every probe of some cases under every policy at every budget."""

from __future__ import annotations

from typing import Any, Callable, Iterable, Iterator

from qontext.memory.judge import Judge, Outcome, Survival, Turn
from qontext.memory.memory import QontextMemory
from qontext.scoring.cases import Case, checked_case
from qontext.scoring.policies import DEFAULT_POLICIES, OWN_POLICY_NOTE, POLICY_NOTES, Policies, Policy, sees_question
from qontext.scoring.report import Report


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
