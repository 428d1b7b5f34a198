"""How often a player's message gets the old detail that it calls back to, after six more roleplays have been read.

python -m bench.quality.callbacks DATA [--tune] [--peers] [--misses] [--write]

A message passes when its pack matches each of its patterns. It is sent as "Speaker: message", and also without the
name, since the other roleplays have other players and so the name tells more than it would in one long story.
"""

from __future__ import annotations

import argparse
import re
from pathlib import Path
from typing import Any, Callable, Iterator

from bench.lib import publishing
from bench.lib.callbacks import Callback, Turns, long_story, read_callbacks, sessions_in, tuning_callbacks
from bench.lib.ours import DATA, qm

BUDGETS = (1200, 3000)
Packer = Callable[[str, int], str]


def remembering(memory: Any, turns: Turns) -> Packer:
    for turn in turns:
        memory.observe(turn["speaker"], turn["text"])
    packer: Packer = memory.pack
    return packer


def paragraph_search(turns: Turns) -> Packer:
    from bench.quality.search import Bm25

    return Bm25(
        [f"{turn['speaker']}: {part}" for turn in turns for part in turn["text"].split("\n") if part.strip()]
    ).pack


SYSTEMS: dict[str, Callable[[Turns], Packer]] = {
    "`RPMemory`": lambda turns: remembering(qm.RPMemory(), turns),
    "`bm25s` over paragraphs": paragraph_search,
}


def holds_detail(row: Callback, pack: str) -> bool:
    return all(re.search(pattern, pack, re.IGNORECASE) for pattern in row["must"])


def packs(system: str, data: Path, rows: list[Callback]) -> Iterator[tuple[Callback, list[str]]]:
    """Each message with its packs: at each budget with the speaker's name, and then without."""
    sessions = sessions_in(data)
    for name in dict.fromkeys(row["session"] for row in rows):
        pack = SYSTEMS[system]([turn for part in long_story(sessions, name) for turn in sessions[part]])
        for row in (row for row in rows if row["session"] == name):
            queries = f"{row['speaker']}: {row['message']}", row["message"]
            yield row, [pack(query, budget) for query in queries for budget in BUDGETS]


def run(args: argparse.Namespace, tune: bool = False, misses: bool = False) -> publishing.Tables:
    rows = tuning_callbacks(args.data) if tune else read_callbacks(DATA / "callbacks" / "test.jsonl")
    table = [["Detail in a pack of 1,200 / 3,000 characters (%)", "With the player's name", "Without"]]
    for system in list(SYSTEMS)[: None if args.peers else 1]:
        passed = []
        for row, found in packs(system, args.data, rows):
            passed.append([holds_detail(row, pack) for pack in found])
            if misses and not passed[-1][0]:
                print(f"## {row['message']} => {row['expected']}\n{found[0]}\n")
        shares = [f"{100 * sum(column) / len(rows):.0f}" for column in zip(*passed)]
        table.append([system, " / ".join(shares[:2]), " / ".join(shares[2:])])
    return {"callbacks": table}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--tune", action="store_true", help="use the messages that the scorer is trained on")
    parser.add_argument("--peers", action="store_true", help="also run bm25s")
    parser.add_argument("--misses", action="store_true", help="with --tune, print the packs that fail")
    parser.add_argument("--write", action="store_true", help="put the table into docs/roleplay.md")
    args = parser.parse_args()
    if (args.misses and not args.tune) or (args.write and args.tune):
        parser.error("--misses is for --tune and --write is not: the test messages are held out")
    tables = run(args, args.tune, args.misses)
    publishing.show(tables)
    if args.write:
        publishing.publish(tables, {})


if __name__ == "__main__":
    main()
