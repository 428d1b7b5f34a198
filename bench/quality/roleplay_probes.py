"""Stories with probes of their state: the model-labelled long stories, and bAbI's tasks 1, 2 and 8."""

from __future__ import annotations

import json
import random
import re
from pathlib import Path
from typing import NamedTuple

from bench.lib.ours import DATA

STORIES = DATA / "stories"
BABI_TASKS = {"1": "qa1_single-supporting-fact", "2": "qa2_two-supporting-facts", "8": "qa8_lists-sets"}
BABI_WORDS = "Mary John Sandra Daniel bathroom bedroom garden hallway kitchen office apple football milk".split()
PARTING = "dropped|discarded|left|put down"
STILL_HELD = f"^(?!.*(?:{PARTING}|no longer))"


class Probe(NamedTuple):
    """A query after so many turns. Each inner list holds regexes that one line of the pack must match together."""

    after: int
    form: str
    query: str
    present: list[list[list[str]]]  # ways to carry the state; a way is carried if each of its lines is there
    outdated: list[list[str]]


class Story(NamedTuple):
    turns: list[list[str]]
    probes: list[Probe]


def long_stories(split: str) -> list[Story]:
    stories = [json.loads(path.read_text("utf-8")) for path in sorted((STORIES / split).glob("*.json"))]
    return [
        Story(
            s["turns"], [Probe(p["after"], p["form"], p["query"], [[p["present"]]], p["outdated"]) for p in s["probes"]]
        )
        for s in stories
    ]


def invented(text: str, rng: random.Random) -> str:
    """A bAbI story with a made-up word for each name, place and thing."""
    for word in BABI_WORDS:
        new = "".join(rng.choice("bdfgklmnprstvz") + rng.choice("aeiou") for _ in range(3)) + rng.choice(
            ["", *"klmnrx"]
        )
        text = text.replace(word, new.capitalize() if word.istitle() else new)
    return text


def babi_probe(task: str, question: str, answer: str, told: list[list[str]]) -> Probe:
    """The labels of a question, worked out from the statements before it, each as [person, verb, place or thing]."""
    asked = question.rstrip("? ").split()[2 if task == "8" else -1]
    moves = [(who, where) for who, verb, where in told if verb.endswith(" to")]
    handled = [(who, verb, what) for who, verb, what in told if not verb.endswith(" to")]
    person = asked if task != "2" else [who for who, _, what in handled if what == asked][-1]
    places = [where for who, where in moves if who == person]
    old_places = [[person, where, f"^(?!.*{asked})" if task == "2" else ""] for where in places if where != places[-1]]
    if task == "1":
        return Probe(len(told), "question", question, [[[person, answer]]], old_places)
    if task == "2":
        # Having put the thing down and walked on, a person's old place is the very answer.
        stale = [line for line in old_places if line[1] != answer]
        stale += [[who, asked, STILL_HELD] for who, _, what in handled if what == asked and who != person]
        return Probe(len(told), "question", question, [[[asked, answer]], [[person, asked], [person, answer]]], stale)
    held = [] if answer == "nothing" else answer.split(",")
    gone = [[person, what, STILL_HELD] for who, _, what in handled if who == person and what not in held]
    return Probe(len(told), "question", question, [[[person, what, STILL_HELD] for what in held]], gone)


def babi(data: Path, task: str, split: str, invent: bool) -> list[Story]:
    rng, stories = random.Random(task), []
    for text in re.split(r"(?m)^(?=1 )", (data / "babi" / f"{BABI_TASKS[task]}_{split}.txt").read_text("utf-8"))[1:]:
        story, told = Story([], []), []  # type: Story, list[list[str]]
        for line in (invented(text, rng) if invent else text).splitlines():
            sentence, *labels = line.split(" ", 1)[1].split("\t")
            statement = re.match(r"(\w+) (.*) the (\w+)", sentence)
            if labels:
                story.probes.append(babi_probe(task, sentence.strip(), labels[0], told))
            elif statement:
                story.turns.append(["Narrator", sentence])
                told.append(list(statement.groups()))
        stories.append(story)
    return stories
