"""How often a pack carries a story's present state, and how often it passes an outdated one off as present.

python -m bench.quality.roleplay DATA [--tune] [--peers] [--misses] [--write]
"""

from __future__ import annotations

import argparse
import re
from pathlib import Path
from typing import Any, Callable, NamedTuple

from bench.lib import publishing
from bench.lib.ours import qm
from bench.quality.roleplay_probes import BABI_TASKS, Probe, Story, babi, long_stories

BUDGETS = (300, 1200)
PAST = "(earlier) "


class TurnSearch:
    """A baseline that packs whole turns, as `speaker: text`, in the order of BM25. It cannot mark a line as past."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def observe(self, speaker: str, text: str) -> None:
        self.lines.append(f"{speaker}: {' '.join(text.split())}")

    def pack(self, query: str, budget: int) -> str:
        from bench.quality.search import Bm25

        return Bm25(self.lines).pack(query, budget)


SYSTEMS: dict[str, Callable[[], Any]] = {"`RPMemory`": qm.RPMemory, "`bm25s`": TurnSearch}


class Outcome(NamedTuple):
    probe: Probe
    budget: int
    pack: str
    carried: bool
    misled: bool


def judge(probe: Probe, budget: int, pack: str) -> Outcome:
    lines = [line for line in pack.splitlines() if PAST not in line]

    def found(patterns: list[str]) -> bool:
        return any(all(re.search(pattern, line, re.IGNORECASE) for pattern in patterns) for line in lines)

    carried = any(all(map(found, way)) for way in probe.present)
    return Outcome(probe, budget, pack, carried, any(map(found, probe.outdated)))


def outcomes(build: Callable[[], Any], stories: list[Story]) -> list[Outcome]:
    found = []
    for story in stories:
        memory, seen = build(), 0
        for probe in sorted(story.probes, key=lambda probe: probe.after):
            for speaker, text in story.turns[seen : probe.after]:
                memory.observe(speaker, text)
            seen = probe.after
            found += [judge(probe, budget, memory.pack(probe.query, budget)) for budget in BUDGETS]
    return found


def percent(hits: list[bool]) -> str:
    return f"{100 * sum(hits) / len(hits):.1f}"


def story_row(found: list[Outcome]) -> list[str]:
    by_budget = [[outcome for outcome in found if outcome.budget == budget] for budget in BUDGETS]
    carried = [percent([outcome.carried for outcome in some]) for some in by_budget]
    misled = [percent([outcome.misled for outcome in some if outcome.probe.outdated]) for some in by_budget]
    return [" / ".join(carried), " / ".join(misled)]


def babi_cell(found: list[Outcome]) -> str:
    return percent([outcome.carried and not outcome.misled for outcome in found])


def show_misses(found: list[Outcome]) -> None:
    for probe, budget, pack, carried, misled in found:
        if budget == BUDGETS[0] and (misled or not carried):
            print(f"{'misled' if carried else 'missed'}: {probe.query!r} wants {probe.present}, got {pack!r}")


def run(args: argparse.Namespace, tune: bool = False, misses: bool = False) -> publishing.Tables:
    stories = [["At 300 / 1,200 characters (%)", "Carried", "Outdated as present"]]
    tasks = [["Carried, and nothing outdated (%)", *(f"Task {task}" for task in BABI_TASKS)]]
    for name in list(SYSTEMS)[: None if args.peers else 1]:
        found = outcomes(SYSTEMS[name], long_stories("tune" if tune else "test"))
        stories.append([name, *story_row(found)])
        for label, invents in ((name, False), (f"{name}, invented words", True)):
            sets = [babi(args.data, task, "train" if tune else "test", invents) for task in BABI_TASKS]
            by_task = [outcomes(SYSTEMS[name], one) for one in sets]
            found += [outcome for one in by_task for outcome in one]
            tasks.append([label, *map(babi_cell, by_task)])
        if misses and SYSTEMS[name] is qm.RPMemory:
            show_misses(found)
    return {"stories": stories, "babi": tasks}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--tune", action="store_true", help="use the tuning stories and bAbI's training files")
    parser.add_argument("--peers", action="store_true", help="also run bm25s")
    parser.add_argument("--misses", action="store_true", help="with --tune, print the probes that RPMemory fails")
    parser.add_argument("--write", action="store_true", help="put the tables into docs/roleplay.md")
    args = parser.parse_args()
    if (args.misses and not args.tune) or (args.write and args.tune):
        parser.error("--misses is for --tune and --write is not: the test probes are held out")
    tables = run(args, args.tune, args.misses)
    publishing.show(tables)
    if args.write:
        publishing.publish(tables, {})


if __name__ == "__main__":
    main()
