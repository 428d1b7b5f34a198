"""How often a pack carries a story's present state, and how often it passes an outdated one off as present.

python -m bench.quality.roleplay DATA [--tune] [--peers] [--misses] [--write]
python -m bench.quality.roleplay DATA --states [--tune]
"""

from __future__ import annotations

import argparse
import json
import re
from pathlib import Path
from typing import Any, Callable, Iterator, NamedTuple

from bench.lib import publishing
from bench.lib.callbacks import sessions_in
from bench.lib.ours import DATA, qm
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


def stated_facts(story: Any) -> Iterator[tuple[str, str, str]]:
    """Who, which kind and what, for every fact that `state` gives."""
    for who in dict.fromkeys(knot.subject for knot in story.entries() if knot.kind and not knot.outdated):
        for kind, value in story.state(who).items():
            for fact in [value] if isinstance(value, str) else value or []:
                yield who, kind, fact


def matches_any(patterns: list[str], text: str) -> bool:
    return any(pattern and re.search(pattern, text, re.IGNORECASE) for pattern in patterns)


def judge_state(story: Any, cast: dict[str, str], truth: dict[str, Any]) -> tuple[list[bool], list[bool]]:
    """Whether each stated fact is true, and whether each fact that matters is stated.

    For a character and kind, `truth` has a `must` pattern for each fact that matters, and a `may` for the rest.
    """
    true, stated = [], []
    for who, kind, fact in stated_facts(story):
        names = [name for name, pattern in cast.items() if matches_any([pattern], who)]
        labels = [truth.get(name, {}).get(kind, {}) for name in names]
        true.append(any(matches_any([*label.get("must", []), label.get("may", "")], fact) for label in labels))
        stated += [(name, kind, fact) for name in names]
    found = []
    for name, kinds in truth.items():
        for kind, label in kinds.items():
            facts = [fact for who, its_kind, fact in stated if (who, its_kind) == (name, kind)]
            found += [any(matches_any([pattern], fact) for fact in facts) for pattern in label.get("must", [])]
    return true, found


def state_in_prose(data: Path, tune: bool) -> publishing.Tables:
    sessions, all_true, all_found = sessions_in(data), [], []
    path = data / "roleplay" / "states.jsonl" if tune else DATA / "states.jsonl"
    for labels in map(json.loads, path.read_text("utf-8").splitlines()):
        story, seen = qm.RPMemory(), 0
        for check in labels["checks"]:
            for turn in sessions[labels["id"]][seen : check["after"]]:
                story.observe(turn["speaker"], turn["text"])
            seen = check["after"]
            true, found = judge_state(story, labels["cast"], check["state"])
            all_true += true
            all_found += found
    return {"states": [["State in prose (%)", "True", "Found"], ["`RPMemory`", percent(all_true), percent(all_found)]]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--tune", action="store_true", help="use the tuning stories and bAbI's training files")
    parser.add_argument("--peers", action="store_true", help="also run bm25s")
    parser.add_argument("--misses", action="store_true", help="with --tune, print the probes that RPMemory fails")
    parser.add_argument("--write", action="store_true", help="put the tables into docs/roleplay.md")
    parser.add_argument("--states", action="store_true", help="instead, hold state() against labelled prose")
    args = parser.parse_args()
    if args.states and (args.peers or args.misses or args.write):
        parser.error("--states goes only with --tune")
    if (args.misses and not args.tune) or (args.write and args.tune):
        parser.error("--misses is for --tune and --write is not: the test probes are held out")
    tables = state_in_prose(args.data, args.tune) if args.states else run(args, args.tune, args.misses)
    publishing.show(tables)
    if args.write:
        publishing.publish(tables, {})


if __name__ == "__main__":
    main()
