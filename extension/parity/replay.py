"""Replay scenarios through qontext_memory.py: one JSON scenario to a line in, one list of results to a line out.

The twin of replay.mjs, which describes the steps.
"""

from __future__ import annotations

import json
import re
import sys
import traceback
from pathlib import Path
from typing import Any, Callable

sys.path.insert(0, sys.argv[1] if len(sys.argv) > 1 else str(Path(__file__).resolve().parents[2]))
from qontext_memory import FormatError, Knot, QontextMemory, RPMemory, Weave  # noqa: E402

KINDS = {"chat": QontextMemory, "roleplay": RPMemory}
MEASURES: dict[str, Callable[[str], int]] = {
    "characters": len,
    "words": lambda text: len(re.findall(r"[^ \n]+", text)),
    "tokens": lambda text: 3 + len(text) // 4,
}
PYTHON_ONLY_STATS = ("embedder_failures", "fetches")


def plain(value: Any) -> Any:
    """Named tuples and dictionaries as objects, with their keys as JavaScript spells them."""
    fields = value._asdict() if hasattr(value, "_asdict") else value
    if not isinstance(fields, dict):
        return value
    return {re.sub("_(.)", lambda match: match[1].upper(), name): plain(item) for name, item in fields.items()}


def described(knot: Knot) -> dict[str, Any]:
    public = {name: getattr(knot, name) for name in ("text", "subject", "source", "when", "outdated", "kind")}
    return {**public, "draft": plain(knot._draft), "prior": knot._prior}


class Replay:
    def __init__(self, kind: str, options: dict[str, Any]) -> None:
        weave = Weave(options["weave"]) if "weave" in options else None
        self.memory: Any = KINDS[kind](options.get("maxEntries"), options.get("speakers", "all"), weave)

    def observe(self, speaker: str, text: str, options: dict[str, Any] | None = None) -> Any:
        return [described(knot) for knot in self.memory.observe(speaker, text, **options or {})]

    def add(self, text: str, options: dict[str, Any] | None = None) -> Any:
        return self.memory.add(text, **options or {})

    def pin(self, id: str, on: bool = True) -> Any:
        return self.memory.pin(id, on)

    def retract(self, id: str) -> Any:
        return self.memory.retract(id)

    def retractThread(self, thread: str) -> Any:
        return self.memory.retract_thread(thread)

    def expire(self, before: str) -> Any:
        return self.memory.expire(before)

    def profile(self, budget: int, about: str) -> Any:
        return self.memory.profile(budget, about=about)

    def forget(self, text: str) -> Any:
        return self.memory.forget(text)

    def clear(self) -> Any:
        return self.memory.clear()

    def learn(self, text: str) -> Any:
        return self.memory.weave.learn(text)

    def related(self, word: str, count: int = 10) -> Any:
        return self.memory.weave.related(word, count)

    def share(self) -> None:
        self.memory = type(self.memory)(weave=self.memory.weave)

    def pack(self, query: str, budget: int = 300, measure: str = "characters") -> Any:
        return self.memory.pack(query, budget, measure=MEASURES[measure])

    def unshown(self, query: str, budget: int, shown: list[str]) -> Any:
        len(self.memory)  # derives the knots
        return [line.text for line in self.memory._retriever.lines(query, budget, len, set(shown))]

    def explain(self, query: str, budget: int = 300, measure: str = "characters") -> Any:
        lines = self.memory.explain(query, budget, measure=MEASURES[measure])
        return [{**line._asdict(), "knot": line.knot.text, "rule": line.rule} for line in lines]

    def state(self, name: str) -> Any:
        return self.memory.state(name)

    def scene(self, budget: int = 600, measure: str = "characters") -> Any:
        return self.memory.scene(budget, measure=MEASURES[measure])

    def entries(self) -> Any:
        return [described(knot) for knot in self.memory.entries()]

    def stats(self) -> Any:
        return plain({name: value for name, value in self.memory.stats().items() if name not in PYTHON_ONLY_STATS})

    def load(self, data: str) -> None:
        self.memory = type(self.memory).deserialize(data)

    def reload(self, saved_by_javascript: str) -> Any:
        saved = self.memory.serialize()
        self.load(saved_by_javascript)
        return saved

    def run(self, name: str, *arguments: Any) -> Any:
        try:
            return getattr(self, name)(*arguments)
        except FormatError:
            return {"refused": "format"}
        except ValueError:
            return {"refused": "value"}
        except TypeError:
            return {"refused": "type"}
        except Exception:
            return {"crash in Python": traceback.format_exc(-2)}


def main() -> None:
    for line in sys.stdin.buffer:
        scenario = json.loads(line)
        replay = Replay(scenario["kind"], scenario.get("options", {}))
        print(json.dumps([replay.run(*step) for step in scenario["steps"]]), flush=True)


if __name__ == "__main__":
    main()
