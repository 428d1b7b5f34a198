"""How often a model answers rightly from the pack alone, at the default budget, on two reporting halves.

    python -m bench.quality.answers export DATA FOLDER    # writes packs.jsonl and gold.jsonl
    python -m bench.quality.answers total FOLDER [--write]

In between, one model answers each line of packs.jsonl without sight of gold.jsonl, and writes answers.jsonl with lines
of {"id": ..., "answer": ...}. Another compares those with gold.jsonl, and writes marks.jsonl with lines of
{"id": ..., "correct": true or false}. The instructions for both are written to FOLDER/instructions.txt.
"""

from __future__ import annotations

import argparse
import itertools
import json
import math
import random
from pathlib import Path
from statistics import mean
from typing import Any, Iterator

from bench.lib import corpora, publishing, systems
from bench.lib.ours import qm

BUDGET, SAMPLE = 4000, 100
INSTRUCTIONS = """To answer: each line of packs.jsonl has a question, and notes from earlier chats in "pack". A date
at the start of a note is the day on which it and the following notes were said. Answer from that line's notes alone, in
a sentence or less, or say that they do not tell. Write {"id": ..., "answer": ...} to answers.jsonl.

To mark: an answer is correct if it gives what the gold answer gives, in any words, and nothing that contradicts it. A
list must be whole, and a date must mean the same day or period. "The notes do not tell" is wrong. Write
{"id": ..., "correct": true or false} to marks.jsonl.
"""


def longmemeval_packs(data: Path) -> Iterator[tuple[qm.Case, qm.Probe, str]]:
    """Through the chat loop: each session is a thread, and the question opens a new one."""
    for case in corpora.reporting(data, "longmemeval"):
        memory, when = qm.QontextMemory(), None
        for session, group in itertools.groupby(case.turns, lambda turn: turn.session):
            turns = list(group)
            when = turns[0].timestamp
            memory.sync([{"role": t.speaker, "content": t.text} for t in turns], thread=str(session), when=when)
        for probe in case.probes:
            yield case, probe, systems.context_pack(memory, probe.question, BUDGET, when)


def locomo_packs(data: Path) -> Iterator[tuple[qm.Case, qm.Probe, str]]:
    cases = corpora.reporting(data, "locomo")
    sample = set(random.Random(0).sample([probe.id for case in cases for probe in case.probes], SAMPLE))
    for case in cases:
        pack = systems.qontext(case.turns)
        yield from ((case, probe, pack(probe.question, BUDGET)) for probe in case.probes if probe.id in sample)


def write_lines(path: Path, rows: list[dict[str, Any]]) -> None:
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")


def read_lines(path: Path) -> dict[str, dict[str, Any]]:
    lines = corpora.existing(path).read_text("utf-8-sig").split("\n")
    return {row["id"]: row for row in map(json.loads, filter(str.strip, lines))}


def export(data: Path, folder: Path) -> None:
    packs, gold = [], []
    for title, found in (("LongMemEval", longmemeval_packs(data)), ("LoCoMo", locomo_packs(data))):
        for case, probe, pack in found:
            asked = {"id": probe.id, "question": probe.question}
            packs.append({**asked, "last_chat": (case.turns[-1].timestamp or "")[:10], "pack": pack})
            history = sum(len(str(turn)) + 1 for turn in case.turns)
            gold.append({**asked, "set": title, "gold": probe.answer, "pack": len(pack), "history": history})
    folder.mkdir(parents=True, exist_ok=True)
    write_lines(folder / "packs.jsonl", packs)
    write_lines(folder / "gold.jsonl", gold)
    (folder / "instructions.txt").write_text(INSTRUCTIONS, "utf-8")


def total(folder: Path) -> publishing.Table:
    gold, marks = read_lines(folder / "gold.jsonl"), read_lines(folder / "marks.jsonl")
    unmarked = [id for id in gold if not isinstance(marks.get(id, {}).get("correct"), bool)]
    if unmarked:
        raise SystemExit(f"marks.jsonl has no true or false for {len(unmarked)} questions, such as {unmarked[0]}")
    table = [["Set", "Questions", "Right", "Tokens in the pack", "Tokens in the whole history"]]
    for title in dict.fromkeys(row["set"] for row in gold.values()):
        rows = [row for row in gold.values() if row["set"] == title]
        tokens = (f"{mean(math.ceil(row[size] / 4) for row in rows):,.0f}" for size in ("pack", "history"))
        table.append([title, str(len(rows)), str(sum(marks[row["id"]]["correct"] for row in rows)), *tokens])
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    verbs = parser.add_subparsers(dest="verb", required=True)
    exporting, totalling = verbs.add_parser("export"), verbs.add_parser("total")
    exporting.add_argument("data", type=Path, help="the data folder")
    exporting.add_argument("folder", type=Path)
    totalling.add_argument("folder", type=Path)
    totalling.add_argument("--write", action="store_true", help="put the figures into the docs")
    args = parser.parse_args()
    if args.verb == "export":
        export(args.data, args.folder)
        return
    tables = {"answers": total(args.folder)}
    publishing.show(tables)
    if args.write:
        publishing.publish(tables, {})


if __name__ == "__main__":
    main()
