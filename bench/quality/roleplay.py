"""How often a pack carries a story's present state, and how often it passes an outdated one off as present.

python -m bench.quality.roleplay DATA [--tune] [--peers] [--misses]
"""

from __future__ import annotations

import argparse
import random
import re
from pathlib import Path
from typing import Any, Callable, NamedTuple

from bench.lib import publishing
from bench.lib.ours import qm
from bench.quality.roleplay_probes import BABI_TASKS, Probe, Story, babi, long_stories

BUDGETS = (300, 1200)
PAST = "(earlier) "


class Transcript:
    """A baseline that keeps whole turns, as `speaker: text`, and packs them in the order that `choose` gives."""

    def __init__(self, choose: Callable[[list[str], str], list[str]]) -> None:
        self.choose = choose
        self.lines: list[str] = []

    def observe(self, speaker: str, text: str) -> None:
        self.lines.append(f"{speaker}: {' '.join(text.split())}")

    def pack(self, query: str, budget: int) -> str:
        kept: list[str] = []
        for line in self.choose(self.lines, query):
            if len("\n".join([*kept, line])) <= budget:
                kept.append(line)
            elif self.choose is latest:
                break
        return "\n".join(kept)


def latest(lines: list[str], _: str) -> list[str]:
    return lines[::-1]


def shuffled(lines: list[str], query: str) -> list[str]:
    return random.Random(f"{len(lines)} {query}").sample(lines, len(lines))


def searched(lines: list[str], query: str) -> list[str]:
    from bench.quality.search import Bm25

    return Bm25(lines).pack(query, 10**9).splitlines()


SYSTEMS: dict[str, Callable[[], Any]] = {
    "`RPMemory`": qm.RPMemory,
    "`QontextMemory`": qm.QontextMemory,
    "Recency window": lambda: Transcript(latest),
    "`bm25s`": lambda: Transcript(searched),
    "Random turns": lambda: Transcript(shuffled),
}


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
    carried = [
        percent([o.carried for o in found if o.probe.form in forms]) for forms in ("question turn", "question", "turn")
    ]
    return [*carried, percent([o.misled for o in found if o.probe.outdated])]


def babi_cell(found: list[Outcome]) -> str:
    shares = [[o.carried and not o.misled for o in found], [o.carried for o in found], [o.misled for o in found]]
    return "{} ({} / {})".format(*map(percent, shares))


def run(args: argparse.Namespace, tune: bool = False, misses: bool = False) -> publishing.Tables:
    stories = [["System; budget", "Carried", "Questions", "Whole turns", "Outdated as present"]]
    tasks = [["System; words; budget", *(f"Task {task}" for task in BABI_TASKS)]]
    for name, build in SYSTEMS.items():
        if name == "`bm25s`" and not args.peers:
            continue
        found = outcomes(build, long_stories("tune" if tune else "test"))
        stories += [[f"{name}; {size}", *story_row([o for o in found if o.budget == size])] for size in BUDGETS]
        for words in ("as written", "invented"):
            sets = [babi(args.data, task, "train" if tune else "test", words == "invented") for task in BABI_TASKS]
            by_task = [outcomes(build, one) for one in sets]
            found += [outcome for one in by_task for outcome in one]
            for size in BUDGETS:
                tasks.append(
                    [f"{name}; {words}; {size}", *(babi_cell([o for o in one if o.budget == size]) for one in by_task)]
                )
        for o in found if misses and build is qm.RPMemory else []:
            if o.budget == BUDGETS[0] and (o.misled or not o.carried):
                print(
                    f"{'misled' if o.carried else 'missed'}: {o.probe.query!r} wants {o.probe.present}, got {o.pack!r}"
                )
    return {"stories": stories, "babi": tasks}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--tune", action="store_true", help="use the tuning stories and bAbI's training files")
    parser.add_argument("--peers", action="store_true", help="also run bm25s")
    parser.add_argument("--misses", action="store_true", help="with --tune, print the probes that RPMemory fails")
    args = parser.parse_args()
    if args.misses and not args.tune:
        parser.error("--misses needs --tune: the test probes are held out")
    publishing.show(run(args, args.tune, args.misses))


if __name__ == "__main__":
    main()
