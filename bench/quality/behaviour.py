"""Score behaviour cases: short conversations, each with one thing that a pack must get right.

    python -m bench.quality.behaviour                                   # every committed case
    python -m bench.quality.behaviour FILE... --misses --at-least 90

Each case is buried in small talk and in other facts about the user, so that returning any personal sentence is no
answer. It passes if its pack fits the budget, matches every `must` and no `must_not`. bench/data/README.md has the
format.
"""

from __future__ import annotations

import argparse
import json
import random
import re
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(HERE.parent))
from qontext_memory import QontextMemory, RPMemory  # noqa: E402

THINGS = "gyroscope snow-globe harmonium spyglass metronome weathervane bookend lampshade tuning-fork ashtray".split()
OWN_FACTS = ["I dusted the {} once.", "My {} came in a box.", "I wrapped the {} in felt.", "I rather admire my {}."]
REMARKS = ["A {} can last for decades.", "Is a {} heavy?", "Some museums show a {}.", "Wipe a {} with a dry cloth."]
SCENERY = "draught torchlight fog hush thunder dust drizzle chatter".split()
GESTURES = ["*watches the {}*", "*shrugs* Odd, this {}.", '"Mind the {}," someone mutters.', "The {} drags on."]
BEFORE, AFTER = 20, 60  # turns of filler


def filler(case: dict[str, Any], rng: random.Random, count: int) -> list[list[str]]:
    if case["mode"] == "chat":
        lines = [("user", OWN_FACTS), ("assistant", REMARKS)] * (count // 2)
        return [[speaker, rng.choice(forms).format(rng.choice(THINGS))] for speaker, forms in lines]
    cast = sorted({turn[0] for turn in case["turns"]} - {"Narrator"} | {"Brann", "Ysolde"})
    return [[rng.choice(cast), rng.choice(GESTURES).format(rng.choice(SCENERY))] for _ in range(count)]


def pack_for(case: dict[str, Any]) -> str:
    chat, rng = case["mode"] == "chat", random.Random(case["id"])
    memory, pause = QontextMemory() if chat else RPMemory(), [["assistant", "Okay."]] * chat
    for speaker, text, *when in filler(case, rng, BEFORE) + pause + case["turns"] + pause + filler(case, rng, AFTER):
        memory.observe(speaker, text, when=when[0] if when else None)
    return memory.pack(case["query"], case["budget"])


def faults(case: dict[str, Any], pack: str) -> list[str]:
    missing = [f"lacks {pattern}" for pattern in case["must"] if not re.search(pattern, pack, re.IGNORECASE)]
    wrong = [f"holds {pattern}" for pattern in case["must_not"] if re.search(pattern, pack, re.IGNORECASE)]
    return ["over budget"] * (len(pack) > case["budget"]) + missing + wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=sorted((HERE / "data" / "behaviour").glob("*.jsonl")))
    parser.add_argument("--misses", action="store_true", help="show each case that fails, with its pack")
    parser.add_argument("--at-least", type=float, default=0, help="fail if a file scores under this percentage")
    options, lowest = parser.parse_args(), 100.0
    for path in options.files:
        cases = [json.loads(line) for line in path.read_text("utf-8-sig").splitlines() if line.strip()]
        passed = 0
        for case in cases:
            pack = pack_for(case)
            found = faults(case, pack)
            passed += not found
            if found and options.misses:
                print(f"  {case['id']}: {found[0][:80]}: {case['query']!r} -> {pack!r}")
        print(f"{path.name}: {passed} of {len(cases)} pass")
        lowest = min(lowest, 100 * passed / max(len(cases), 1))
    sys.exit(lowest < options.at_least)


if __name__ == "__main__":
    main()
