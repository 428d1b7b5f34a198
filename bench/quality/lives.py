"""Whether a user's next request gets what it needs, after months of chats through the chat loop.

    python -m bench.quality.lives DATA [--peers] [--misses]    # the tuning lives
    python -m bench.quality.lives DATA --test --peers --write  # the held-out lives, in aggregate only

Requests about what the user asked to have forgotten are counted apart, and so are those that no memory can help.
"""

from __future__ import annotations

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import mean
from typing import Callable, Dict, List

from bench.lib import lives, publishing, systems
from bench.lib.ours import DATA, qm

BUDGETS = (1200, 4000)
KINDS = {
    "in_passing": "A fact that was said in passing",
    "changed": "A value that has changed",
    "implicit": "A request that a fact bears on",
    "several": "A request that needs several facts",
    "assistant_said": "What the assistant said",
    "dated": "When something happened",
    "not_theirs": "Someone else's words are not the user's",
    "withheld": "What the user took back stays out",
}
History = List[Dict[str, str]]
Builder = Callable[[History, str], systems.Packer]


def chat_loop(turns: History, asked_at: str) -> systems.Packer:
    memory = lives.replayed(turns)
    return lambda question, budget: systems.context_pack(memory, question, budget, asked_at)


def peer(sentences: bool, lexical: float) -> Builder:
    """A search over dated quotations, so that it is never charged with stating someone else's words as fact."""

    def build(turns: History, _: str) -> systems.Packer:
        from bench.quality.search import Bm25, Dense

        lines = [
            f'[{turn["time"][:10]}] {turn["speaker"]} said "{" ".join(part.split())}"'
            for turn in turns
            for part in (qm.split_sentences(turn["text"]) if sentences else [turn["text"]])
        ]
        return Bm25(lines).pack if lexical == 1 else Dense(lines, systems.embedder(), lexical).pack

    return build


PEERS = {
    f"{name}, {unit}": peer(unit == "sentences", lexical)
    for name, lexical in (("MiniLM + BM25", 0.4), ("MiniLM", 0.0), ("BM25", 1.0))
    for unit in ("turns", "sentences")
}


class Marks:
    """One system's results, by budget and kind."""

    def __init__(self, build: Builder, everyone: list[lives.Life], data: Path, show_misses: bool) -> None:
        self.passed: dict[tuple[int, str], list[bool]] = defaultdict(list)
        self.sizes: dict[tuple[int, bool], list[int]] = defaultdict(list)  # by budget, and whether no memory can help
        for life in everyone:
            ask = build(lives.history(life, data), life["asked_at"])
            for question in life["questions"]:
                for budget in BUDGETS:
                    pack = ask(question["question"], budget)
                    faults = lives.faults(question, pack)
                    self.passed[budget, question["kind"]].append(not faults)
                    self.sizes[budget, question["kind"] == "nothing"].append(len(pack))
                    if show_misses and faults and budget == BUDGETS[-1]:
                        print(f"## {life['id']}, {question['kind']}: {question['question']}  {faults}\n{pack}\n")

    def row(self, kinds: list[str]) -> list[str]:
        marks = [[mark for kind in kinds for mark in self.passed[budget, kind]] for budget in BUDGETS]
        return [str(len(marks[0])), *(f"{100 * mean(some):.0f}" if some else "" for some in marks)]


def tables(results: dict[str, Marks]) -> publishing.Tables:
    counted = [kind for kind in KINDS if kind != "withheld"]
    compared = [["System", "Requests", "1,200", "4,000", "Mean pack at 4,000", "When no memory helps"]]
    for name, marks in results.items():
        sizes = (f"{mean(marks.sizes[BUDGETS[-1], idle]):,.0f}" for idle in (False, True))
        compared.append([name, *marks.row(counted), *sizes])
    by_kind = [[title, *results["Qontext"].row([kind])] for kind, title in KINDS.items()]
    return {"lives": compared, "lives-kinds": [["Kind of request", "Requests", "1,200", "4,000"], *by_kind]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--peers", action="store_true", help="also run BM25 and MiniLM")
    blind = parser.add_mutually_exclusive_group()
    blind.add_argument("--test", action="store_true", help="score the held-out lives")
    blind.add_argument("--misses", action="store_true", help="show each of our packs that fails at 4,000")
    parser.add_argument("--write", action="store_true", help="with --test, put the figures into the docs")
    args = parser.parse_args()
    if args.write and not args.test:
        parser.error("only the held-out lives are published: add --test")
    everyone = lives.load(DATA / "lives" / "test") if args.test else lives.tuning()
    results = {"Qontext": Marks(chat_loop, everyone, args.data, args.misses)}
    if args.peers:
        results.update({name: Marks(build, everyone, args.data, False) for name, build in PEERS.items()})
    publishing.show(tables(results))
    if args.write:
        publishing.publish(tables(results), {})


if __name__ == "__main__":
    main()
