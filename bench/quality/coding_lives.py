"""Replay months of a programmer's chats through the hook, then put each question to a new chat in its project.

python -m bench.quality.coding_lives [--tune [--show]] [--write]

A question passes if the notes for the chat's start and for that prompt match every `must` and no `never`, and hold no
old value (`stale`) without the new one. Questions of the kind "nothing" need no memory, and are not scored.
"""

from __future__ import annotations

import argparse
import io
import json
import re
import shutil
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any, Iterator, NamedTuple

from bench.lib import publishing
from bench.lib.ours import DATA, qm


class Answer(NamedTuple):
    question: dict[str, Any]
    opening: str
    pack: str


def notes_for(database: Path, project: Path, chat: str, when: str, name: str, **fields: str) -> str:
    """Serve an event as the command does, but with no limit on its time."""
    (project / ".git").mkdir(parents=True, exist_ok=True)
    event = {"session_id": chat, "cwd": str(project), "timestamp": when, "hook_event_name": name, **fields}
    hook = qm.Hook(str(database), None)
    hook.serve(io.BytesIO(json.dumps(event).encode()))
    return str(json.loads(hook.answer)["hookSpecificOutput"]["additionalContext"]) if hook.answer else ""


def answers(life: dict[str, Any]) -> Iterator[Answer]:
    with tempfile.TemporaryDirectory() as name:
        folder, database, chats = Path(name), Path(name, "memory.db"), set()
        for turn in life["turns"]:
            place = (database, folder / turn["project"], f"{turn['project']} {turn['chat']}", turn["time"])
            if place[2] not in chats:
                chats.add(place[2])
                notes_for(*place, "SessionStart", source="startup")
            notes_for(*place, "UserPromptSubmit", prompt=turn["prompt"])
            notes_for(*place, "Stop", last_assistant_message=turn["reply"])
        for number, question in enumerate(life["questions"]):
            copy = Path(shutil.copy(database, folder / "copy.db"))  # so that no question hears another
            place = (copy, folder / question["project"], f"question {number}", life["turns"][-1]["time"])
            opening = notes_for(*place, "SessionStart", source="startup")
            yield Answer(question, opening, notes_for(*place, "UserPromptSubmit", prompt=question["question"]))


def faults_of(answer: Answer) -> list[str]:
    def holds(pattern: str) -> bool:
        return re.search(pattern, f"{answer.opening}\n{answer.pack}", re.IGNORECASE | re.MULTILINE) is not None

    question = answer.question
    faults = [f"lacks {pattern}" for pattern in question["must"] if not holds(pattern)]
    faults += [f"holds {pattern}" for pattern in question["never"] if holds(pattern)]
    return faults + [f"has only the old {old}" for old, new in question["stale"] if holds(old) and not holds(new)]


def summary(found: list[Answer]) -> str:
    scored = [answer for answer in found if answer.question["kind"] != "nothing"]
    marks: dict[str, list[bool]] = defaultdict(list)
    for answer in scored:
        marks[answer.question["kind"]].append(not faults_of(answer))
    kinds = ", ".join(f"{kind} {sum(passed)}/{len(passed)}" for kind, passed in sorted(marks.items()))
    size = statistics.mean(len(answer.opening) + len(answer.pack) for answer in found)
    passed = sum(map(sum, marks.values()))
    return f"{passed} of {len(scored)} questions pass ({kinds}), with {size:,.0f} characters of notes on average."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tune", action="store_true", help="use the life that is for tuning, not the held-out ones")
    parser.add_argument("--show", action="store_true", help="print the notes of each question")
    parser.add_argument("--write", action="store_true", help="put the score into the docs")
    options = parser.parse_args()
    if (options.show and not options.tune) or (options.write and options.tune):
        parser.error("only the tuning life may be shown, and only the held-out ones published")
    paths = sorted((DATA / ("coding-tune" if options.tune else "coding-lives")).glob("*.json"))
    found = [answer for path in paths for answer in answers(json.loads(path.read_text("utf-8")))]
    if options.show:
        for project, opening in {answer.question["project"]: answer.opening for answer in found}.items():
            print(f"# {project}\n{opening}\n")
        for answer in found:
            print(f"## {answer.question['question']}  {faults_of(answer)}\n{answer.pack}\n")
    print(summary(found))
    if options.write:
        publishing.publish({}, {"coding-lives": summary(found)})


if __name__ == "__main__":
    main()
