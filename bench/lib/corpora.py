"""Read the data sets from a data folder. bench/README.md says how to fill one."""

from __future__ import annotations

import json
from datetime import datetime
from pathlib import Path
from typing import Any

from bench.lib.ours import qm

LOCOMO_TAGS = {1: "multi-hop", 2: "temporal", 3: "open-domain", 4: "single-hop"}  # 5 is adversarial: it has no answer
# Each set's title, and the first case of its reporting half. The cases before that one are for tuning.
SETS = {
    "realtalk": ("REALTALK", 3),
    "personachat": ("PersonaChat", 12),
    "personaext": ("PersonaExt", 15),
    "prefeval": ("PrefEval", 15),
    "locomo": ("LoCoMo", 5),
    "longmemeval": ("LongMemEval", 45),
    "beam": ("BEAM", 5),
    "sgd": ("SGD", 10),
}


def existing(*paths: Path) -> Path:
    for path in paths:
        if path.is_file():
            return path
    raise SystemExit(f"{paths[-1]} is missing; bench/README.md says how to get it")


def locomo(data: Path) -> list[qm.Case]:
    """LoCoMo's ten conversations, from a data folder, from a case file or from the original locomo10.json."""
    path = existing(data, data / "locomo/cases.json", data / "locomo/locomo10.json")
    samples = json.loads(path.read_text("utf-8-sig"))
    if isinstance(samples, list) and samples and "conversation" in samples[0]:
        return [locomo_case(sample) for sample in samples]
    return qm.load_cases(path)


def locomo_case(sample: dict[str, Any]) -> qm.Case:
    conversation, turns, session = sample["conversation"], [], 1
    while f"session_{session}" in conversation:
        when = datetime.strptime(conversation[f"session_{session}_date_time"], "%I:%M %p on %d %B, %Y").isoformat()
        for turn in conversation[f"session_{session}"]:
            caption = f" [shared an image: {turn['blip_caption']}]" if turn.get("blip_caption") else ""
            turns.append(qm.Turn(turn["dia_id"], turn["speaker"], turn["text"] + caption, str(session), when))
        session += 1
    ids, name = {turn.id for turn in turns}, sample["sample_id"]
    probes = [
        qm.Probe(qa["question"], tuple(qa["evidence"]), str(qa["answer"]), LOCOMO_TAGS[qa["category"]], f"{name}-q{n}")
        for n, qa in enumerate(sample["qa"])
        if qa["category"] in LOCOMO_TAGS and qa["evidence"] and ids.issuperset(qa["evidence"])
    ]
    return qm.Case(tuple(turns), tuple(probes), name)


def longmemeval(data: Path) -> list[qm.Case]:
    """90 questions of LongMemEval-S, each with its own history."""
    return qm.load_cases(existing(data, data / "longmemeval/cases.json.gz"))


def cases(data: Path, name: str) -> list[qm.Case]:
    return locomo(data) if name == "locomo" else qm.load_cases(existing(data / name / "cases.json.gz"))


def tuning(data: Path, name: str) -> list[qm.Case]:
    return cases(data, name)[: SETS[name][1]]


def reporting(data: Path, name: str) -> list[qm.Case]:
    return cases(data, name)[SETS[name][1] :]


def small_talk(data: Path) -> list[list[str]]:
    """DailyDialog's dialogues, each a list of utterances."""
    return list(json.loads(existing(data / "dailydialog/dailydialog.json").read_text("utf-8"))["dialogues"])
