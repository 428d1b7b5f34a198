"""Writes a report as plain text, Markdown, HTML or JSON. Whatever comes from the cases stays text."""

from __future__ import annotations

import itertools
import json
import re
from typing import Any, Sequence

from qontext.memory.judge import SURVIVAL_MEASURES, Outcome, Survival
from qontext.scoring.charts import chart_svg
from qontext.scoring.outline import REPORT_TARGETS, Loss, ReportOutline, ReportSection, cheapest_budget, rows_by_policy

_NO_EVIDENCE = "(never said)"
_REPORT_STYLE = """
:root{color-scheme:light dark}
body{font:15px/1.5 system-ui,sans-serif;max-width:62rem;margin:2rem auto;padding:0 1rem;overflow-wrap:break-word}
h2{margin:2rem 0 0}svg{max-width:100%;height:auto;display:block;margin:1rem 0}text{fill:currentColor}
div{overflow-x:auto}table{border-collapse:collapse;font-variant-numeric:tabular-nums}tr{border-bottom:1px solid #8884}
th,td{padding:.2rem .7rem;text-align:right}dt{font-weight:bold}dd{margin:0 0 .4rem 1rem}
tr>:first-child{text-align:left;position:sticky;left:0;background:Canvas;padding-left:0}
details details{margin-left:1rem}summary,pre{overflow-wrap:anywhere}summary{cursor:pointer;padding:.3rem 0}
pre{white-space:pre-wrap;background:#8882;padding:.6rem;margin:0 0 .5rem}
mark{background:#ffe08a;color:#000}
aside{border-left:4px solid #d55e00;padding-left:1rem}
@media(max-width:40rem){table{font-size:12px}th,td{padding:.2rem}}"""


def plain_section(section: ReportSection) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*section.table))
    lines = ["  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in section.table]
    return "\n".join([section.title, *lines])


def _markdown_text(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", " ".join(text.split()))


def markdown_table(table: Sequence[Sequence[str]]) -> str:
    rule = ["---"] + ["---:"] * (len(table[0]) - 1)
    return "\n".join(f"| {' | '.join(row)} |" for row in [table[0], rule, *table[1:]])


def _markdown_loss(loss: Loss) -> list[str]:
    texts = {"Evidence": "\n".join(map("".join, loss.evidence)) or _NO_EVIDENCE}
    if any(turn.key_sentence for turn in loss.evidence):
        texts["Key sentence"] = "\n".join(turn.key_sentence for turn in loss.evidence)
    texts["Kept"] = loss.pack
    blocks = [f"Q: {_markdown_text(loss.title)}"]
    for name, text in texts.items():
        blocks += [f"{name}:", "\n".join(f"    {line}" for line in text.splitlines())]
    return blocks


def markdown_report(outline: ReportOutline) -> str:
    blocks = ["# Survival report", _markdown_text(outline.scope)]
    for warning, probes in outline.warnings:
        blocks += [f"**Warning:** {warning}", "\n".join(f"- {_markdown_text(probe)}" for probe in probes)]
    notes = [f"- **{_markdown_text(name)}**: {note}" for name, note in outline.notes.items()]
    blocks += ["## Policies", "\n".join(notes)]
    for title, note, table, _ in outline.sections:
        blocks += [f"## {title}", note, markdown_table([list(map(_markdown_text, row)) for row in table])]
    for title, losses in itertools.chain.from_iterable(outline.losses.values()):
        blocks.append(f"## {_markdown_text(title)}")
        blocks += itertools.chain.from_iterable(map(_markdown_loss, losses))
    return "\n\n".join(blocks) + "\n"


def _html_text(text: str) -> str:
    import html

    return html.escape(text)


def _html_element(tag: str, text: str) -> str:
    return f"<{tag}>{_html_text(text)}</{tag}>"


def _html_section(section: ReportSection) -> list[str]:
    chart = chart_svg(section.chart) if section.chart else ""
    lines = [f"<h2>{section.title}</h2><p>{section.note}</p>{chart}<div><table>"]
    for number, row in enumerate(section.table):
        lines.append("<tr>" + "".join(_html_element("td" if number else "th", cell) for cell in row) + "</tr>")
    return [*lines, "</table></div>"]


def _html_loss(loss: Loss) -> str:
    turns = [
        _html_text(before) + _html_element("mark", key) + _html_text(after) for before, key, after in loss.evidence
    ]
    evidence = "\n".join(turns) or _NO_EVIDENCE
    body = f"Evidence<pre>{evidence}</pre>Kept{_html_element('pre', loss.pack)}"
    return f"<details>{_html_element('summary', loss.title)}{body}</details>"


def html_report(outline: ReportOutline) -> str:
    page = [
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Survival report</title>',
        f'<meta name="viewport" content="width=device-width"><style>{_REPORT_STYLE}</style>',
        "<h1>Survival report</h1>" + _html_element("p", outline.scope),
    ]
    for warning, probes in outline.warnings:
        items = "".join(_html_element("li", probe) for probe in probes)
        page.append(f"<aside><p><b>Warning:</b> {warning}</p><ul>{items}</ul></aside>")
    page.append("<h2>Policies</h2><p>A policy is a way to choose what of a conversation goes into the budget.</p><dl>")
    page += [f"{_html_element('dt', name)}<dd>{note}</dd>" for name, note in outline.notes.items()]
    page.append("</dl>")
    for section in outline.sections:
        page += _html_section(section)
    page.append("<h2>Lost probes</h2><p>The <mark>key sentence</mark> is what the pack had to carry.</p>")
    for policy, budgets in outline.losses.items():
        page.append(_html_element("h3", policy))
        for title, losses in budgets:
            page += ["<details>" + _html_element("summary", title), *map(_html_loss, losses), "</details>"]
    return "\n".join([*page, "</html>\n"])


def _json_figures(row: Survival) -> dict[str, Any]:
    rates = {by: {"rate": row.rate(by), "interval": row.interval(by)} for by in SURVIVAL_MEASURES}
    return {"probes": len(row.outcomes), **rates, "evidence_share": row.evidence_share()}


def _json_probe(outcome: Outcome) -> dict[str, Any]:
    return {"case": outcome.case, "id": outcome.probe.id, "question": outcome.probe.question}


def _json_row(row: Survival) -> dict[str, Any]:
    return {
        "policy": row.policy,
        "budget": row.budget,
        **_json_figures(row),
        "by_tag": {tag: _json_figures(part) for tag, part in row.by_tag().items()},
        "by_age": {age: _json_figures(part) for age, part in row.by_age().items()},
        "lost": list(map(_json_probe, row.lost())),
    }


def _json_loss(row: Survival, lost: Outcome) -> dict[str, Any]:
    return {"policy": row.policy, "budget": row.budget, "case": lost.case, **lost.probe._asdict(), "pack": lost.pack}


def json_report(rows: Sequence[Survival], unit: str) -> str:
    policies = rows_by_policy(rows)
    cheapest = {
        name: {target: cheapest_budget(own, target) for target in REPORT_TARGETS} for name, own in policies.items()
    }
    found = {
        "unit": unit,
        "rows": list(map(_json_row, rows)),
        "cheapest": cheapest,
        "lost": [_json_loss(row, lost) for row in policies[rows[0].policy] for lost in row.lost()],
        "never_said": [_json_probe(outcome) for outcome in rows[0].outcomes if not outcome.said],
    }
    return json.dumps(found, indent=1) + "\n"
