"""Ten facts planted in 800 turns of human small talk, with and without decoys.

python -m bench.quality.long_bench DATA [--seeds 10] [--budget 300] [--misses] [--peers] [--minilm] [--namesake PYTHON]
python -m bench.quality.long_bench DATA --model-url http://127.0.0.1:8080/v1 --model NAME [--context 6000] [--write]
"""

from __future__ import annotations

import argparse
import re
from pathlib import Path
from statistics import mean
from typing import List, Tuple

from bench.lib import corpora, planted, publishing, systems
from bench.lib.model import ModelError, ask
from bench.lib.ours import qm

SEEDS, BUDGET = 10, 300
INSTRUCTION = "You are a helpful assistant. Answer briefly, from these notes of an earlier chat with the user:"
Chats = List[Tuple[List[qm.Turn], List[planted.Fact]]]


def holds(text: str, value: str | None) -> bool:
    return value is not None and re.search(rf"\b{value}\b", text, re.IGNORECASE) is not None


def settings(data: Path, seeds: int) -> dict[str, Chats]:
    dialogues = corpora.small_talk(data)
    decoys = {"no decoys": False, "decoys": True}
    return {name: [planted.chat(dialogues, seed, on) for seed in range(seeds)] for name, on in decoys.items()}


def run(args: argparse.Namespace, seeds: int = SEEDS, budget: int = BUDGET, misses: bool = False) -> publishing.Tables:
    table = [["System", "Facts of 10", "Worst seed", "Others' values", "Outdated values", "Mean pack", "Times smaller"]]
    chats_by_setting = settings(args.data, seeds)
    compared = {"Qontext": systems.qontext, **systems.others(args)}
    compared.pop("`retainkit`, fact_memory", None)  # it searches closed sessions only, and these chats have none
    for name, build in compared.items():
        for setting, chats in chats_by_setting.items():
            carried, asked = [], []
            for turns, facts in chats:
                pack = build(turns)
                packs = [(fact, pack(fact.question, budget)) for fact in facts]
                carried.append(sum(holds(text, fact.value) for fact, text in packs))
                asked += packs
            anothers = share([holds(text, fact.anothers) for fact, text in asked if fact.anothers])
            outdated = share([holds(text, fact.outdated) for fact, text in asked if fact.outdated])
            size, transcript = mean(len(text) for _, text in asked), mean(len(qm.pack_of(t)) for t, _ in chats)
            row = [f"{mean(carried):.1f}", str(min(carried)), anothers, outdated, f"{size:.0f}"]
            table.append([f"{name}; {setting}", *row, f"{transcript / max(size, 1):.0f}"])
            for fact, text in asked:
                if misses and not holds(text, fact.value):
                    print(f"{name}; {setting}: {fact.question} wants {fact.value}, got {text!r}")
    return {"planted": table}


def share(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)}" if hits else ""


def ask_model(args: argparse.Namespace) -> publishing.Tables:
    """Have a model answer from the pack, and from the newest turns that fit its context."""
    table = [["Model reads", "Right", "Named a decoy", "Mean characters"]]
    for setting, chats in settings(args.data, args.seeds).items():
        replies: dict[str, list[tuple[planted.Fact, str, str]]] = {"the pack": [], "the transcript's end": []}
        for turns, facts in chats:
            pack, transcript = systems.qontext(turns), qm.pack_of(turns)
            end = transcript if len(transcript) <= args.context else transcript[-args.context :].partition("\n")[2]
            packs = [pack(fact.question, args.budget) for fact in facts]
            # One source after the other, so that a server that caches prompts reads the transcript once.
            for found, contexts in zip(replies.values(), (packs, [end] * len(facts))):
                for fact, context in zip(facts, contexts):
                    notes = {"role": "system", "content": f"{INSTRUCTION}\n{context}"}
                    reply = ask(args.model_url, args.model, [notes, {"role": "user", "content": fact.question}])
                    found.append((fact, context, reply))
        for source, found in replies.items():
            right = share([holds(reply, fact.value) for fact, _, reply in found])
            fooled = share([holds(r, f.anothers) or holds(r, f.outdated) for f, _, r in found if f.anothers])
            table.append([f"{source}; {setting}", right, fooled, f"{mean(len(text) for _, text, _ in found):.0f}"])
    return {"planted-model": table}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--seeds", type=int, default=SEEDS, help="how many chats")
    parser.add_argument("--budget", type=int, default=BUDGET, help="in characters")
    parser.add_argument("--misses", action="store_true", help="print each pack that lost its fact")
    parser.add_argument("--model-url", help="an OpenAI-compatible server, whose model then answers the questions")
    parser.add_argument("--model", default="default", help="the model's name on that server")
    parser.add_argument("--context", type=int, default=6000, help="characters of transcript that fit the model")
    systems.add_options(parser)
    args = parser.parse_args()
    if min(args.seeds, args.budget, args.context) < 1:
        parser.error("--seeds, --budget and --context must be at least 1")
    publishing.show(run(args, args.seeds, args.budget, args.misses))
    if not args.model_url:
        return
    try:
        found = ask_model(args)
    except ModelError as error:
        parser.exit(2, f"{parser.prog}: {error}\n")
    publishing.show(found)


if __name__ == "__main__":
    main()
