"""What each group of ranking signals is worth: evidence kept on LoCoMo's tuning split with its weights set to zero.

python bench/ablation.py DATA
"""

from __future__ import annotations

import argparse
from pathlib import Path
from unittest import mock

import corpora
import recall
import systems
import tables
from ours import qm

BUDGETS = (300, 1200)
GROUPS = {
    "The knot's own words": "any_word words words_in_chat words_for_time words_for_reason own_words phrase",
    "The turns around it": "beside question request window wide_window crowded_turn",
    "Its session": "session_heat session_heat_for_list",
    "Who said it": "speaker speakers_own remark someone_else",
    "The bonus for a concept": "concept attribute",
    "The days asked about": "said_then said_that_day about_then",
    "The kind of answer": "gives_time gives_name gives_number past_tense",
    "The second hop": "second_hop",
    "How fact-like it is": " ".join(qm._TRAIT_WEIGHTS),
}


def kept(cases: list[qm.Case], without: list[str]) -> list[str]:
    unknown = set(without) - {*qm._WEIGHTS, *qm._TRAIT_WEIGHTS}
    if unknown:
        raise SystemExit(f"there is no weight named {', '.join(sorted(unknown))}")
    signals, traits = ({name: 0.0 for name in without if name in table} for table in (qm._WEIGHTS, qm._TRAIT_WEIGHTS))
    with mock.patch.dict(qm._WEIGHTS, signals), mock.patch.dict(qm._TRAIT_WEIGHTS, traits):
        report = qm.evaluate(cases, BUDGETS, [systems.TextPolicy("Qontext", systems.qontext)])
    return [recall.percent(report["Qontext", budget].rate()) for budget in BUDGETS]


def run(args: argparse.Namespace) -> tables.Tables:
    cases = corpora.locomo(args.data)[:5]
    rows = [[name, *kept(cases, weights.split())] for name, weights in {"Nothing": "", **GROUPS}.items()]
    return {"ablation": [["Left out", *(f"{budget:,}" for budget in BUDGETS)], *rows]}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    tables.show(run(parser.parse_args()))
