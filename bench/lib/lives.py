"""A *life*: an invented user's months of chats with an assistant, and the requests that they make afterwards."""

from __future__ import annotations

import functools
import itertools
import json
import random
import re
from collections import defaultdict
from pathlib import Path
from typing import Any, Dict

from bench.lib import corpora
from bench.lib.ours import DATA, qm

Life = Dict[str, Any]
OTHER_CHATS = 40
LABEL = re.compile(r"\{((?:fact|event|change|ask|rule|no|forget|other|chat)(?::[a-z]+)?)\}")
PERSONAL = re.compile(r"\b(?:i|me|my|mine|we|us|our)\b", re.IGNORECASE)


def as_written(folder: Path) -> list[Life]:
    """The user's turns may have labels, as in bench/data/statements."""
    paths = sorted(folder.glob("*.json"))
    if not paths:
        raise SystemExit(f"{folder} holds no lives")
    return [json.loads(path.read_text("utf-8")) for path in paths]


def load(folder: Path) -> list[Life]:
    return [
        {**life, "turns": [{**turn, "text": LABEL.sub("", turn["text"])} for turn in life["turns"]]}
        for life in as_written(folder)
    ]


def tuning() -> list[Life]:
    return load(DATA / "lives" / "tune")


@functools.lru_cache(maxsize=None)
def impersonal_chats(data: Path) -> list[list[qm.Turn]]:
    """The openings of those of LongMemEval's chats in which the user says nothing of themself."""
    cases = corpora.tuning(data, "longmemeval")
    chats = [list(turns)[:4] for case in cases for _, turns in itertools.groupby(case.turns, lambda turn: turn.session)]
    return [
        turns
        for turns in chats
        if [turn.speaker for turn in turns] == ["user", "assistant"] * 2
        and all(len(turn.text) < 1500 for turn in turns)
        and not any(PERSONAL.search(turn.text) for turn in turns[::2])
    ]


def history(life: Life, data: Path) -> list[dict[str, str]]:
    """A life's turns in order, among impersonal chats, as nobody talks only of themself."""
    rng, turns = random.Random(life["id"]), list(life["turns"])
    for number, chat in enumerate(rng.sample(impersonal_chats(data), OTHER_CHATS)):
        time = rng.choice(life["turns"])["time"]
        turns += [{"thread": f"other {number}", "time": time, "speaker": t.speaker, "text": t.text} for t in chat]
    return sorted(turns, key=lambda turn: turn["time"])


def replayed(turns: list[dict[str, str]]) -> qm.QontextMemory:
    """A memory that has heard these turns through the chat loop."""
    memory, chats = qm.QontextMemory(), defaultdict(list)
    for turn in turns:
        chats[turn["thread"]].append({"role": turn["speaker"], "content": turn["text"]})
        memory.sync(chats[turn["thread"]], thread=turn["thread"], when=turn["time"])
    return memory


def holds(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE | re.MULTILINE) is not None


def faults(question: dict[str, Any], pack: str) -> list[str]:
    """A pack must match every `must` and no `never`, and hold no old value without the new one."""
    found = [f"lacks {pattern}" for pattern in question["must"] if not holds(pattern, pack)]
    found += [f"holds {pattern}" for pattern in question["never"] if holds(pattern, pack)]
    return found + [f"has only {old}" for old, new in question["stale"] if holds(old, pack) and not holds(new, pack)]
