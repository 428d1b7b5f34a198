"""Every policy at every budget, as numbers, text and a page."""

from __future__ import annotations

import itertools
import json
import math
import os
import re
from typing import Any, Callable, Iterable, NamedTuple, Sequence

from qontext.base.checks import check_path
from qontext.memory.judge import SURVIVAL_MEASURES, Judge, Outcome, Survival, Turn
from qontext.memory.memory import QontextMemory
from qontext.scoring.cases import Case, checked_case
from qontext.scoring.policies import BLIND_POLICIES, DEFAULT_POLICIES, POLICY_NOTES, Policies, Policy

_CHART_COLOURS = ("#0b6fb8", "#d55e00", "#cc79a7", "#b58900", "#009e73", "#7a5fd0", "#808080", "#56b4e9", "#a0522d")
_REPORT_TARGETS = (0.5, 0.8, 0.9)
_LOST_SHOWN, _UNSAID_SHOWN = 100, 10
_EXCERPT = 600  # characters shown of each evidence turn, and of the packs of all policies but the first
_REPORT_STYLE = """
:root{color-scheme:light dark}
body{font:15px/1.5 system-ui,sans-serif;max-width:62rem;margin:2rem auto;padding:0 1rem;overflow-wrap:break-word}
h2{margin:2rem 0 0}svg{max-width:100%;height:auto;display:block;margin:1rem 0}text{fill:currentColor}
div{overflow-x:auto}table{border-collapse:collapse;font-variant-numeric:tabular-nums}tr{border-bottom:1px solid #8884}
th,td{padding:.2rem .7rem;text-align:right}dt{font-weight:bold}dd{margin:0 0 .4rem 1rem}
tr>:first-child{text-align:left;position:sticky;left:0;background:Canvas;padding-left:0}
details details{margin-left:1rem}summary,pre{overflow-wrap:anywhere}summary{cursor:pointer;padding:.3rem 0}
pre{white-space:pre-wrap;background:#8882;padding:.6rem;margin:0 0 .5rem}
aside{border-left:4px solid #d55e00;padding-left:1rem}
@media(max-width:40rem){table{font-size:12px}th,td{padding:.2rem}}"""


class _Section(NamedTuple):
    title: str
    note: str
    table: list[list[str]]
    chart: str = ""


def _line_chart(title: str, axis: str, steps: Sequence[str], lines: dict[str, list[float]]) -> str:
    """An SVG of rates over evenly spaced steps, which reads on a light or a dark page, and on a phone.

    Lines that tie take turns along their common stretch, and their points stand side by side.
    """
    from html import escape

    def label(x: float, y: float, text: str, anchor: str = "middle") -> str:
        return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(text)}</text>'

    xs = [46 + 350 * (number + 0.5) / len(steps) for number in range(len(steps))]
    shapes = [f"<title>{escape(title)}</title>", label(0, 16, title, "start"), label(221, 274, axis)]
    stride = math.ceil(len(steps) / 7)
    shapes += [label(x, 254, step) for x, step in zip(xs[::stride], steps[::stride])]
    for percent in range(0, 101, 20):
        shapes += [f'<path d="M46 {234 - 2 * percent}h350" stroke="#8884"/>']
        shapes += [label(40, 238 - 2 * percent, f"{percent}%", "end")]
    heights = [[round(234 - 200 * rate) for rate in rates] for rates in lines.values()]

    def tied(number: int, start: int, stop: int) -> tuple[int, int]:
        """A line's place among those that run with it over these steps, and their number."""
        near = [all(abs(a - b) < 3 for a, b in zip(ys[start:stop], heights[number][start:stop])) for ys in heights]
        return sum(near[:number]), sum(near)

    strokes, dots = [], []
    for number, (name, ys) in enumerate(zip(lines, heights)):
        colour = _CHART_COLOURS[number % len(_CHART_COLOURS)]
        pen = f'stroke="{colour}" stroke-width="{2.5 if number else 4}"'
        for step, (x, y) in enumerate(zip(xs, ys)):
            place, count = tied(number, step, step + 1)
            dots += [f'<circle cx="{x + 7 * place - 3.5 * (count - 1):.1f}" cy="{y}" r="3.5" fill="{colour}"/>']
            if step:
                place, count = tied(number, step - 1, step + 1)
                dashes = f' stroke-dasharray="6 {6 * count - 6}" stroke-dashoffset="{6 * place}"' * (count > 1)
                strokes += [f'<path d="M{xs[step - 1]:.0f} {ys[step - 1]}L{x:.0f} {y}" {pen}{dashes}/>']
        # Two to a row, if the names allow.
        row, column = divmod(number, 2 if max(map(len, lines)) < 23 else 1)
        x, y = 6 + 200 * column, 298 + 20 * row
        shapes += [f'<path d="M{x} {y}h18" {pen}/>', label(x + 24, y + 4, name, "start")]
    frame = f'width="560" viewBox="0 0 400 {y + 14}" font-family="sans-serif" font-size="13.5" fill="#7d7d7d"'
    return "\n".join(
        [f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {frame}>', *shapes, *strokes, *dots, "</svg>"]
    )


def _markdown_text(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", " ".join(text.split()))


def markdown_table(table: Sequence[Sequence[str]]) -> str:
    rule = ["---"] + ["---:"] * (len(table[0]) - 1)
    return "\n".join(f"| {' | '.join(row)} |" for row in [table[0], rule, *table[1:]])


def _probe_title(outcome: Outcome) -> str:
    probe = outcome.probe
    facts = {"case": outcome.case, "probe": probe.id, "answer": probe.answer, "evidence": ", ".join(probe.evidence)}
    return f"{probe.question} ({'; '.join(f'{name} {value}' for name, value in facts.items() if value)})"


def _abridged(text: str) -> str:
    return text if len(text) <= _EXCERPT else f"{text[:_EXCERPT]}... ({len(text):,} characters in all)"


class Report:
    """What `evaluate` found. `report[policy, budget]` is a `Survival`, `rows` has all, `str(report)` is a table."""

    def __init__(self, rows: Iterable[Survival], unit: str = "characters") -> None:
        self.rows, self.unit, self._preface = list(rows), unit, ""
        self.policies = list(dict.fromkeys(row.policy for row in self.rows))
        self.budgets = sorted({row.budget for row in self.rows})
        self._own = {name for name in self.policies if name not in POLICY_NOTES}

    def __getitem__(self, key: tuple[str, int]) -> Survival:
        for row in self.rows:
            if (row.policy, row.budget) == key:
                return row
        raise KeyError(f"{key!r}: the report has the policies {self.policies} at the budgets {self.budgets}")

    def cheapest(self, target: float, policy: str | None = None, by: str = "key_sentence") -> int | None:
        """The smallest swept budget at which a policy, by default the first, reaches a rate; None if none does."""
        if not 0 <= target <= 1:
            raise ValueError(f"target must lie between 0 and 1, not {target!r}")
        return next((b for b in self.budgets if self[policy or self.policies[0], b].rate(by) >= target), None)

    def __str__(self) -> str:
        texts = []
        for section in (self._sweep(), self._targets()):
            first, *widths = (max(map(len, column)) for column in zip(*section.table))
            lines = ["  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in section.table]
            texts.append("\n".join([section.title, *lines]))
        warnings = [f"Warning: {warning}" for warning, _ in self._warnings()]
        return "\n\n".join([self._scope(), *texts, *warnings])

    def to_json(self) -> str:
        """Every figure, the probes that each policy lost, and the packs with which the first one lost them."""

        def figures(row: Survival) -> dict[str, Any]:
            rates = {by: {"rate": row.rate(by), "interval": row.interval(by)} for by in SURVIVAL_MEASURES}
            return {"probes": len(row.outcomes), **rates, "evidence_share": row.evidence_share()}

        def named(outcome: Outcome) -> dict[str, Any]:
            return {"case": outcome.case, "id": outcome.probe.id, "question": outcome.probe.question}

        rows = [
            {
                "policy": row.policy,
                "budget": row.budget,
                **figures(row),
                "by_tag": {tag: figures(part) for tag, part in row.by_tag().items()},
                "by_age": {age: figures(part) for age, part in row.by_age().items()},
                "lost": [named(outcome) for outcome in row.lost()],
            }
            for row in self.rows
        ]
        cheapest = {name: {target: self.cheapest(target, name) for target in _REPORT_TARGETS} for name in self.policies}
        lost = [
            {"policy": row.policy, "budget": row.budget, "case": lost.case, **lost.probe._asdict(), "pack": lost.pack}
            for row in self.rows
            for lost in (row.lost() if row.policy == self.policies[0] else ())
        ]
        unsaid = [named(outcome) for outcome in self.rows[0].outcomes if not outcome.said]
        found = {"unit": self.unit, "rows": rows, "cheapest": cheapest, "lost": lost, "never_said": unsaid}
        return json.dumps(found, indent=1) + "\n"

    def to_markdown(self) -> str:
        """The policies, the tables, and the probes that each policy lost."""
        blocks = ["# Survival report", _markdown_text(self._scope())]
        for warning, probes in self._warnings():
            blocks += [f"**Warning:** {warning}", "\n".join(f"- {_markdown_text(probe)}" for probe in probes)]
        blocks += ["## Policies", "\n".join(f"- **{_markdown_text(name)}**: {note}" for name, note in self._notes())]
        for title, note, table, _ in self._sections():
            blocks += [f"## {title}", note, markdown_table([list(map(_markdown_text, row)) for row in table])]
        for title, losses in itertools.chain.from_iterable(map(self._losses, self.policies)):
            blocks.append(f"## {_markdown_text(title)}")
            for question, texts in losses:
                blocks.append(f"Q: {_markdown_text(question)}")
                for name, text in texts.items():
                    blocks += [f"{name}:", "\n".join(f"    {line}" for line in text.splitlines())]
        return "\n\n".join(blocks) + "\n"

    def to_html(self) -> str:
        """The same with charts, as one page that loads nothing and runs no script."""
        from html import escape

        page = ['<!doctype html><html lang="en"><meta charset="utf-8"><title>Survival report</title>']
        page += [f'<meta name="viewport" content="width=device-width"><style>{_REPORT_STYLE}</style>']
        page += [f"<h1>Survival report</h1><p>{escape(self._scope())}</p>"]
        for warning, probes in self._warnings():
            items = "".join(f"<li>{escape(probe)}</li>" for probe in probes)
            page += [f"<aside><p><b>Warning:</b> {warning}</p><ul>{items}</ul></aside>"]
        page += ["<h2>Policies</h2><p>A policy is a way to choose what of a conversation goes into the budget.</p><dl>"]
        page += [*(f"<dt>{escape(name)}</dt><dd>{note}</dd>" for name, note in self._notes()), "</dl>"]
        for title, note, table, chart in self._sections():
            page += [f"<h2>{title}</h2><p>{note}</p>{chart}<div><table>"]
            for number, row in enumerate(table):
                tag = "td" if number else "th"
                page += ["<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>"]
            page += ["</table></div>"]
        page += ["<h2>Lost probes</h2>"]
        for policy in self.policies:
            page += [f"<h3>{escape(policy)}</h3>"]
            for title, losses in self._losses(policy):
                page += [f"<details><summary>{escape(title)}</summary>"]
                for question, texts in losses:
                    body = "".join(f"{name}<pre>{escape(text)}</pre>" for name, text in texts.items())
                    page += [f"<details><summary>{escape(question)}</summary>{body}</details>"]
                page += ["</details>"]
        return "\n".join([*page, "</html>\n"])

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
        return f"{self._preface}Probes: {len(self.rows[0].outcomes):,}. Budgets are in {self.unit}."

    def _notes(self) -> list[tuple[str, str]]:
        return [(name, "A policy of your own." if name in self._own else POLICY_NOTES[name]) for name in self.policies]

    def _warnings(self) -> Iterable[tuple[str, list[str]]]:
        """What may be wrong with the probes themselves, each with the first few that it concerns."""
        unsaid = [outcome for outcome in self.rows[0].outcomes if not outcome.said]
        for marked, result in enumerate(("counts as lost under every policy", "is judged by its evidence alone")):
            titles = [_probe_title(outcome) for outcome in unsaid if bool(outcome.probe.evidence) == marked]
            if titles:
                some = f"{len(titles):,} of the probes {'has' if len(titles) == 1 else 'have'}"
                yield f"{some} an answer that was never said. Such a probe {result}.", titles[:_UNSAID_SHOWN]

    def _sections(self) -> list[_Section]:
        by_age = self._split("Survival by age", Survival.by_age, "Sessions since the oldest evidence")
        sections = [self._sweep(), self._targets(), by_age, self._split("Survival by tag", Survival.by_tag)]
        return [section for section in sections if len(section.table[0]) > 2]

    def _sweep(self) -> _Section:
        table = [["Policy", "Budget", *SURVIVAL_MEASURES.values(), "On evidence"]]
        for row in self.rows:
            rates = ["{:.1%} ({:.0%}-{:.0%})".format(row.rate(by), *row.interval(by)) for by in SURVIVAL_MEASURES]
            table.append([row.policy, f"{row.budget:,}", *rates, f"{row.evidence_share():.1%}"])
        note = (
            "Fragment: something of every evidence turn was kept. Key sentence: the pack's text carries the sentence "
            "that answers. Whole turns: every evidence turn was kept word for word. On evidence: the share of the "
            "budget spent on it. In brackets are 95% bootstrap intervals. In the charts, lines that tie take turns "
            "along their common stretch."
        )
        lines = {name: [self[name, budget].rate() for budget in self.budgets] for name in self.policies}
        chart = _line_chart("Key sentence carried", f"Budget in {self.unit}", [f"{b:,}" for b in self.budgets], lines)
        return _Section("Survival by budget", note, table, chart)

    def _targets(self) -> _Section:
        table = [["Policy", *(f"{target:.0%}" for target in _REPORT_TARGETS)]]
        for name in self.policies:
            budgets = (self.cheapest(target, name) for target in _REPORT_TARGETS)
            table.append([name, *("not reached" if budget is None else f"{budget:,}" for budget in budgets)])
        note = "The smallest of the budgets tried at which that share of the probes kept their key sentences."
        return _Section("Cheapest budget that reaches a target", note, table)

    def _split(self, title: str, split: Callable[[Survival], dict[str, Survival]], axis: str = "") -> _Section:
        groups = split(self.rows[0])
        rates = {(row.policy, row.budget): [part.rate() for part in split(row).values()] for row in self.rows}
        table = [["Policy", "Budget", *(f"{label} ({len(part.outcomes):,})" for label, part in groups.items())]]
        table += [[name, f"{budget:,}", *(f"{rate:.1%}" for rate in row)] for (name, budget), row in rates.items()]
        middle = self.budgets[(len(self.budgets) - 1) // 2]
        lines = {name: rates[name, middle] for name in self.policies}
        label = f"Key sentence carried at {middle:,} {self.unit}"
        chart = _line_chart(label, axis, list(groups), lines) if axis and groups else ""
        return _Section(title, "Key sentence carried. In brackets is the number of probes.", table, chart)

    def _losses(self, policy: str) -> Iterable[tuple[str, list[tuple[str, dict[str, str]]]]]:
        """For each budget a title, and the lost probes with their evidence and their packs."""
        for budget in self.budgets:
            lost, shown = self[policy, budget].lost(), []
            for outcome in lost[:_LOST_SHOWN]:
                evidence = "\n".join(_abridged(f"[{turn.id}] {turn}") for turn in outcome.evidence)
                pack = outcome.pack if policy == self.policies[0] else _abridged(outcome.pack)
                texts = {"Evidence": evidence or "(never said)", "Kept": pack or "(an empty pack)"}
                shown.append((_probe_title(outcome), texts))
            more = f" (the first {_LOST_SHOWN}; the JSON report has all)" * (len(lost) > _LOST_SHOWN)
            yield f"Lost by {policy} at {budget:,}: {len(lost):,}{more}", shown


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
    for name, value in (("cases", cases), ("budgets", budgets), ("policies", policies)):
        if isinstance(value, (str, Case)) or not hasattr(value, "__iter__"):
            raise TypeError(f"{name} must be a list, not {type(value).__name__}")
    checked = [checked_case(case, f"case {number}", str(number)) for number, case in enumerate(cases, 1)]
    budgets, policies = list(budgets), list(policies)
    for budget in budgets:
        if isinstance(budget, bool) or not isinstance(budget, int):
            raise TypeError(f"budgets must be whole numbers, not {budget!r}")
    named = {_policy_name(policy): policy for policy in policies}
    total = sum(len(case.probes) for case in checked)
    if not budgets or min(budgets) < 0:
        raise ValueError(f"budgets must hold at least one budget, and none below 0, not {budgets}")
    if not named or len(named) < len(policies):
        raise ValueError("policies must hold at least one policy, and no name twice")
    if not total:
        raise ValueError("cases must hold at least one probe")

    outcomes: dict[tuple[str, int], list[Outcome]] = {(name, b): [] for b in sorted(budgets) for name in named}
    blind = {name for name, p in named.items() if (p in BLIND_POLICIES if isinstance(p, str) else not p.query_aware)}
    done = 0
    for case in checked:
        judge = Judge(case.id, case.turns, measure)
        chooser = Policies(case.turns, judge, memory, seed)
        kept: dict[tuple[str, int], list[Turn]] = {}
        for probe in case.probes:
            for (name, budget), found in outcomes.items():
                if name not in blind or (name, budget) not in kept:
                    kept[name, budget] = chooser.select(named[name], probe, budget)
                found.append(judge.outcome(probe, kept[name, budget], budget))
            done += 1
            if progress:
                progress(done, total)
    rows = [Survival(name, budget, found, seed) for (name, budget), found in outcomes.items()]
    report = Report(rows, "characters" if measure is len else "the measure's units")
    report._own = {name for name, policy in named.items() if not isinstance(policy, str)}
    return report
