"""What a report says, whatever its format: its tables, its warnings and the probes that were lost.

A *row* is how the probes fared under one policy at one budget.
"""

from __future__ import annotations

from typing import Callable, Iterator, NamedTuple, Sequence

from qontext.memory.judge import SURVIVAL_MEASURES, Outcome, Survival
from qontext.scoring.charts import Chart

REPORT_TARGETS = (0.5, 0.8, 0.9)
_LOST_SHOWN, _UNSAID_SHOWN = 100, 10
_EXCERPT = 600  # characters; so many are shown of a long text


class ReportSection(NamedTuple):
    title: str
    note: str
    table: list[list[str]]
    chart: Chart | None = None


class ShownEvidence(NamedTuple):
    """A turn from its start to its key sentence, and a little beyond."""

    before: str
    key_sentence: str
    after: str


class Loss(NamedTuple):
    title: str
    evidence: list[ShownEvidence]
    pack: str


class ReportOutline(NamedTuple):
    scope: str
    warnings: list[tuple[str, list[str]]]  # each with the first few probes that it concerns
    notes: dict[str, str]  # what each policy is
    sections: list[ReportSection]
    losses: dict[str, list[tuple[str, list[Loss]]]]  # by policy, and under a title for each budget


def rows_by_policy(rows: Sequence[Survival]) -> dict[str, list[Survival]]:
    """Each policy's rows, from the smallest budget up."""
    found: dict[str, list[Survival]] = {row.policy: [] for row in rows}
    for row in sorted(rows, key=lambda row: row.budget):
        found[row.policy].append(row)
    return found


def cheapest_budget(rows: Sequence[Survival], target: float, by: str = "key_sentence") -> int | None:
    return min((row.budget for row in rows if row.rate(by) >= target), default=None)


def budget_section(rows: Sequence[Survival], unit: str) -> ReportSection:
    table = [["Policy", "Budget", *SURVIVAL_MEASURES.values(), "On evidence"]]
    for row in rows:
        rates = ["{:.1%} ({:.0%}-{:.0%})".format(row.rate(by), *row.interval(by)) for by in SURVIVAL_MEASURES]
        table.append([row.policy, f"{row.budget:,}", *rates, f"{row.evidence_share():.1%}"])
    note = (
        "Fragment: something of every evidence turn was kept. Key sentence: the pack's text carries the sentence "
        "that answers. Whole turns: every evidence turn was kept word for word. On evidence: the share of the "
        "budget spent on it. In brackets are 95% bootstrap intervals. In the charts, lines that tie take turns "
        "along their common stretch."
    )
    lines = {name: [row.rate() for row in own] for name, own in rows_by_policy(rows).items()}
    steps = [f"{budget:,}" for budget in sorted({row.budget for row in rows})]
    chart = Chart("Key sentence carried", f"Budget in {unit}", steps, lines)
    return ReportSection("Survival by budget", note, table, chart)


def target_section(rows: Sequence[Survival]) -> ReportSection:
    table = [["Policy", *(f"{target:.0%}" for target in REPORT_TARGETS)]]
    for name, own in rows_by_policy(rows).items():
        budgets = (cheapest_budget(own, target) for target in REPORT_TARGETS)
        table.append([name, *("not reached" if budget is None else f"{budget:,}" for budget in budgets)])
    note = "The smallest of the budgets tried at which that share of the probes kept their key sentences."
    return ReportSection("Cheapest budget that reaches a target", note, table)


def _split_section(
    title: str, rows: Sequence[Survival], split: Callable[[Survival], dict[str, Survival]]
) -> ReportSection:
    table = [["Policy", "Budget", *(f"{label} ({len(part.outcomes):,})" for label, part in split(rows[0]).items())]]
    for row in rows:
        table.append([row.policy, f"{row.budget:,}", *(f"{part.rate():.1%}" for part in split(row).values())])
    return ReportSection(title, "Key sentence carried. In brackets is the number of probes.", table)


def _age_chart(rows: Sequence[Survival], unit: str) -> Chart:
    """At the middle budget."""
    middle = [own[(len(own) - 1) // 2] for own in rows_by_policy(rows).values()]
    lines = {row.policy: [part.rate() for part in row.by_age().values()] for row in middle}
    title = f"Key sentence carried at {middle[0].budget:,} {unit}"
    return Chart(title, "Sessions since the oldest evidence", list(middle[0].by_age()), lines)


def report_sections(rows: Sequence[Survival], unit: str) -> list[ReportSection]:
    sections = [budget_section(rows, unit), target_section(rows)]
    if rows[0].by_age():
        sections.append(_split_section("Survival by age", rows, Survival.by_age)._replace(chart=_age_chart(rows, unit)))
    return [*sections, _split_section("Survival by tag", rows, Survival.by_tag)]


def _probe_title(outcome: Outcome) -> str:
    probe = outcome.probe
    facts = {"case": outcome.case, "probe": probe.id, "answer": probe.answer, "evidence": ", ".join(probe.evidence)}
    return f"{probe.question} ({'; '.join(f'{name} {value}' for name, value in facts.items() if value)})"


def probe_warnings(outcomes: Sequence[Outcome]) -> Iterator[tuple[str, list[str]]]:
    """What may be wrong with the probes themselves."""
    unsaid = [outcome for outcome in outcomes if not outcome.said]
    for has_evidence, result in (
        (False, "counts as lost under every policy"),
        (True, "is judged by its evidence alone"),
    ):
        titles = [_probe_title(outcome) for outcome in unsaid if bool(outcome.probe.evidence) == has_evidence]
        if titles:
            some = f"{len(titles):,} of the probes {'has' if len(titles) == 1 else 'have'}"
            yield f"{some} an answer that was never said. Such a probe {result}.", titles[:_UNSAID_SHOWN]


def _abridged(text: str, start: int = 0) -> str:
    """A text from `start`, as far as an excerpt of the whole would run, but with some of what follows `start`."""
    end = max(_EXCERPT, start + _EXCERPT // 4)
    return text[start:] if len(text) <= end else f"{text[start:end]}... ({len(text):,} characters in all)"


def _shown_loss(outcome: Outcome, whole_pack: bool) -> Loss:
    evidence = []
    for turn, (start, end) in zip(outcome.evidence, outcome.key_spans):
        before = f"[{turn.id}] {turn._replace(text=turn.text[:start])}"
        evidence.append(ShownEvidence(before, turn.text[start:end], _abridged(turn.text, end)))
    pack = outcome.pack if whole_pack else _abridged(outcome.pack)
    return Loss(_probe_title(outcome), evidence, pack or "(an empty pack)")


def row_losses(row: Survival, whole_packs: bool) -> tuple[str, list[Loss]]:
    lost = row.lost()
    title = f"Lost by {row.policy} at {row.budget:,}: {len(lost):,}"
    if len(lost) > _LOST_SHOWN:
        title += f" (the first {_LOST_SHOWN}; the JSON report has all)"
    return title, [_shown_loss(outcome, whole_packs) for outcome in lost[:_LOST_SHOWN]]
