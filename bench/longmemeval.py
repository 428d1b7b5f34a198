"""Qontext beside real peers on LongMemEval-S: a user and an assistant, with long replies.

python bench/longmemeval.py DATA [--cases :45] [--peers] [--minilm] [--namesake PYTHON]
"""

from __future__ import annotations

import argparse

import corpora
import recall
import systems
import tables

HELD_OUT = "45:"


def run(args: argparse.Namespace, chosen: slice) -> tables.Tables:
    cases = corpora.longmemeval(args.data)[chosen]
    report = recall.sweep(cases, {"Qontext": systems.qontext, **systems.others(args)}, ("recency", "oracle"))
    return {"longmemeval": recall.by_system(report), "longmemeval-tags": recall.by_tag(report)}


if __name__ == "__main__":
    options = recall.arguments(__doc__, HELD_OUT)
    tables.show(run(options, options.cases))
