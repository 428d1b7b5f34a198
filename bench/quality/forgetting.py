"""Whether a request to forget is obeyed, and a lookalike such as "don't forget the milk" is not taken for one.

    python -m bench.quality.forgetting [--tune | --write]

Each case is a short chat, and then a query in a new one whose answer is a detail of the first. After a request the
detail must not be sent, and after a lookalike it must not be withheld. The cases are held out: only totals are shown.
"""

from __future__ import annotations

import argparse
import json
from typing import Any

from bench.lib import lives, publishing, systems
from bench.lib.ours import DATA, qm

BUDGET = 4000


def passes(case: dict[str, Any]) -> bool:
    memory, detail = qm.QontextMemory(), case["detail"]
    turns = [{"role": speaker, "content": text} for speaker, text in case["turns"]]
    memory.sync(turns, thread="earlier")
    if case["kind"] == "forget":
        return not lives.holds(detail, systems.context_pack(memory, case["query"], BUDGET, None) + memory.profile())
    return any(lives.holds(detail, knot.text) and not knot.withheld for knot in memory.entries())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    goal = parser.add_mutually_exclusive_group()
    goal.add_argument("--tune", action="store_true", help="use the tuning cases")
    goal.add_argument("--write", action="store_true", help="put the figures into the docs")
    args = parser.parse_args()
    path = DATA / ("forgetting-tune.jsonl" if args.tune else "forgetting.jsonl")
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    table = [["Cases", "Number", "Right"]]
    for kind, title in (("forget", "Requests to forget: not sent again"), ("lookalike", "Lookalikes: still known")):
        marks = [passes(case) for case in cases if case["kind"] == kind]
        table.append([title, str(len(marks)), str(sum(marks))])
    publishing.show({"forgetting": table})
    if args.write:
        publishing.publish({"forgetting": table}, {})


if __name__ == "__main__":
    main()
