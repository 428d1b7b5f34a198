"""The built-in policies on all of LoCoMo by three measures, as a check against retainkit's published figures.

python -m bench.quality.baselines DATA [--peers]
"""

from __future__ import annotations

import argparse
import importlib
import math
from pathlib import Path

from bench.lib import corpora, publishing, systems
from bench.lib.ours import qm
from bench.quality import recall

TOKENS = 2048
BASELINES = ("recency", "head_tail", "session_summary", "retrieval", "fact_memory", "oracle", "random")


def tokens(pack: str) -> int:
    """retainkit's estimate: four characters to a token, and four tokens for each fragment."""
    return sum(math.ceil(len(line) / 4) + 4 for line in pack.split("\n") if line)


def three_measures(cases: list[qm.Case], peers: bool) -> publishing.Table:
    table = [["Policy", "Fragment", "95% interval", "Key sentence", "Whole turns", "Budget on evidence"]]
    for row in qm.evaluate(cases, [TOKENS], BASELINES, measure=tokens).rows:
        interval = "-".join(map(recall.percent, row.interval("fragment")))
        rest = map(recall.percent, (row.rate(), row.rate("whole"), row.evidence_share()))
        table.append([f"`{row.policy}`", recall.percent(row.rate("fragment")), interval, *rest])
    return table + (retainkit_rows(cases) if peers else [])


def retainkit_rows(cases: list[qm.Case]) -> publishing.Table:
    """What retainkit reports of its own policies, by its own scoring."""
    kit = importlib.import_module("retainkit")
    theirs = [
        kit.Case(
            kit.Transcript(case.id, systems.retainkit_transcript(case.turns).turns),
            tuple(kit.Probe(probe.id, probe.question, tuple(probe.evidence)) for probe in case.probes),
        )
        for case in cases
    ]
    table = []
    for row in kit.run(theirs, budgets=(TOKENS,)).rows:
        rate, low, high, whole = map(recall.percent, (row.recall, row.recall_low, row.recall_high, row.whole_recall))
        table.append([f"`retainkit`, {row.policy}", rate, f"{low}-{high}", "", whole, ""])
    return table


def run(args: argparse.Namespace) -> publishing.Tables:
    return {"locomo-measures": three_measures(corpora.locomo(args.data), args.peers)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--peers", action="store_true", help="also run retainkit's own scoring")
    publishing.show(run(parser.parse_args()))
