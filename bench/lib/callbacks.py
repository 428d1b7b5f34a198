"""Roleplays in prose, and a player's messages that call back to an old detail of one."""

from __future__ import annotations

import gzip
import json
import random
from pathlib import Path
from typing import Any, Dict, List

from bench.lib.ours import DATA

Turns = List[Dict[str, str]]
Callback = Dict[str, Any]
OTHER_SESSIONS = 6  # that are read with a message's own, so that there is much to search


def sessions_in(data: Path) -> dict[str, Turns]:
    cases = json.loads(gzip.decompress((data / "roleplay" / "sessions.json.gz").read_bytes()))["cases"]
    return {case["id"]: case["turns"] for case in cases}


def read_callbacks(path: Path) -> list[Callback]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def tuning_callbacks(data: Path) -> list[Callback]:
    return read_callbacks(data / "roleplay" / "callbacks.jsonl") + read_callbacks(DATA / "callbacks" / "tune.jsonl")


def held_out_sessions(data: Path) -> list[str]:
    """The sessions that the test messages were written on."""
    used = {row["session"] for row in read_callbacks(data / "roleplay" / "callbacks.jsonl")}
    return sorted(set(sessions_in(data)) - used)[::9]


def scenario_of(session: str) -> str:
    return session.partition(":")[0]


def long_story(sessions: dict[str, Turns], name: str) -> list[str]:
    """A session's name, followed by those of some sessions of other scenarios."""
    others = [other for other in sorted(sessions) if scenario_of(other) != scenario_of(name)]
    return [name, *random.Random(name).sample(others, OTHER_SESSIONS)]
