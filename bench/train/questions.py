"""What the scorer learns from: queries to memories, each with the knots that help it. Only tuning data is read.

An *idle* query is one that its memory cannot help: a general request, chatter, or another user's question.
"""

from __future__ import annotations

import functools
import itertools
import json
import random
import re
from datetime import date, timedelta
from pathlib import Path
from typing import Iterable, Iterator, NamedTuple

from bench.lib import corpora, lives
from bench.lib.ours import DATA, qm

SETS = (*corpora.SETS, "ikat", "lives", "behaviour", "dates")
LONGEST_CASE = 120_000  # characters
IDLE_PER_CASE = {"longmemeval": 6, "beam": 10, "ikat": 3, "prefeval": 6, "personachat": 6, "personaext": 6, "sgd": 4}
IDLE_PER_LIFE, UNANSWERED_PER_LIFE = 25, 5
DIARIES = 300
DATE_QUESTIONS = (
    "What did I do {time}?",
    "what happened {time}",
    "Do I have anything {time}?",
    "what was the {word} thing {time}?",
    "{word} {time}",
)


class Question(NamedTuple):
    memory_index: qm.Index
    query: str
    evidence: list[set[int]]  # for each thing that it needs, the numbers of the knots that give it; none if it is idle
    case: str
    thread: str | None = None
    unrelated: frozenset[int] = frozenset()  # knots that are known to be beside the point


@functools.lru_cache(maxsize=None)
def labelled_turns() -> list[str]:
    paths = sorted((DATA / "statements").glob("*.txt"))
    return [line[3:] for path in paths for line in path.read_text("utf-8").split("\n") if line.startswith("U: ")]


@functools.lru_cache(maxsize=None)
def statements(kind: str) -> list[str]:
    """The user's labelled turns that are one statement of this kind."""
    alone = [turn for turn in labelled_turns() if turn.startswith("{" + kind) and len(lives.LABEL.findall(turn)) == 1]
    return [lives.LABEL.sub("", turn) for turn in alone]


def facts_by_facet() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for turn in labelled_turns():
        for facet, text in re.findall(r"\{(?:fact|change):([a-z]+)\}([^{]*)", turn):
            found.setdefault(facet, []).append(text)
    return found


@functools.lru_cache(maxsize=None)
def general_requests(data: Path) -> list[str]:
    openings = [chat[0].text for chat in lives.impersonal_chats(data) if len(chat[0].text) < 300]
    # Many a task might well be helped by a memory, above all one that speaks of "me", so only some of those are kept.
    tasks = statements("ask") + statements("chat")[::3] + list(dict.fromkeys(openings))
    tasks = [text for place, text in enumerate(tasks) if place % 5 == 0 or not lives.PERSONAL.search(text)]
    knowledge = (DATA / "general-requests.txt").read_text("utf-8").splitlines()
    return knowledge * (2 * len(tasks) // len(knowledge)) + tasks


def idle(index: qm.Index, queries: list[str], count: int, case: str, thread: str | None = None) -> Iterator[Question]:
    said = {turn.record.text for turn in index.turns}
    for query in random.Random(case).sample(queries, count):
        if query not in said:
            yield Question(index, query, [], case, thread)


def index_of(memory: qm.QontextMemory) -> qm.Index:
    return memory._log.index if len(memory) else qm.Index()


def shortened(case: qm.Case) -> qm.Case:
    """A case with its evidence's sessions, and an even share of the others."""
    needed = {id for probe in case.probes for id in probe.evidence}
    step = 1 + sum(len(turn.text) for turn in case.turns) // LONGEST_CASE
    sessions = list(dict.fromkeys(turn.session for turn in case.turns))
    kept = {*sessions[::step], *(turn.session for turn in case.turns if turn.id in needed)}
    return case._replace(turns=tuple(turn for turn in case.turns if turn.session in kept))


def carriers(knots: list[qm.Knot], probe: qm.Probe, judge: qm.Judge) -> set[int]:
    """The knots whose own words carry the key sentence or, if it was cut into several, all that came from it."""
    own = {knot._number for knot in knots if judge.carries(knot.text.rpartition(knot._draft.extends or "\0")[2], probe)}
    return own or {knot._number for knot in knots if judge.carries(knot._draft.sentence, probe)}


def from_cases(data: Path, name: str) -> Iterator[Question]:
    cases = corpora.cases(data, name) if name == "ikat" else corpora.tuning(data, name)
    for case in cases:
        case = case if name == "locomo" else shortened(case)
        memory, judge = qm.QontextMemory(), qm.Judge(case.id, case.turns, len)
        for turn in case.turns:
            memory.observe(turn.speaker, turn.text, when=turn.timestamp, session=turn.session, id=turn.id)
        index = index_of(memory)
        for probe in case.probes:
            found = [
                carriers(memory._log.by_id[id].knots, probe._replace(evidence=(id,)), judge) for id in probe.evidence
            ]
            if any(found):
                yield Question(index, probe.question, [numbers for numbers in found if numbers], case.id)
        yield from idle(index, general_requests(data), IDLE_PER_CASE.get(name, 0), case.id)


def matching(knots: Iterable[qm.Knot], patterns: list[str]) -> list[set[int]]:
    found = [{knot._number for knot in knots if lives.holds(pattern, knot.text)} for pattern in patterns]
    return [numbers for numbers in found if numbers]


def from_lives(data: Path) -> Iterator[Question]:
    everyone = lives.tuning()
    for life in everyone:
        memory, case = lives.replayed(lives.history(life, data)), life["id"]
        memory.observe("user", "Hi.", when=life["asked_at"], thread="question")  # "tomorrow" is reckoned from this
        index = index_of(memory)
        own = [knot for knot in index.knots if not (knot._turn.record.thread or "").startswith("other ")]
        filler = frozenset(range(len(index.knots))).difference(knot._number for knot in own)
        for question in life["questions"]:
            evidence = matching(own, question["must"])
            if evidence or question["kind"] == "nothing":
                yield Question(index, question["question"], evidence, case, "question", filler)
        others = [question for other in everyone if other is not life for question in other["questions"]]
        personal = [question["question"] for question in others if question["kind"] in ("in_passing", "dated")]
        yield from idle(index, general_requests(data), IDLE_PER_LIFE, case, "question")
        yield from idle(index, personal, UNANSWERED_PER_LIFE, case, "question")


def topics(text: str) -> set[str]:
    terms, belongs = qm.terms_of(text), qm.concept_tables()[1]
    return {*terms, *(concept for term in terms for concept in belongs.get(term, ()))}


def behaviour_memory(turns: list[list[str]], facts: list[str], rng: random.Random) -> tuple[qm.Index, list[qm.Knot]]:
    """A young memory that holds a case's turns among other facts, with the case's knots. Some get them by `add`."""
    memory, cut, replies = qm.QontextMemory(), rng.randint(0, len(facts)), rng.random() < 0.5
    case = [(speaker, text, when[0] if when else None, f"case {i}") for i, (speaker, text, *when) in enumerate(turns)]
    others = [
        [("user", fact, None, None), *([("assistant", "Okay.", None, None)] if replies else [])] for fact in facts
    ]
    for speaker, text, when, id in itertools.chain(*others[:cut], case, *others[cut:]):
        memory.observe(speaker, text, when=when, id=id)
    if rng.random() < 0.2:
        knots, memory = memory.entries(), qm.QontextMemory()
        for knot in knots:
            if not knot.outdated:
                memory.add(knot.text, id=f"{knot.source} {knot._number}")
    return index_of(memory), [knot for knot in memory.entries() if knot.source.startswith("case")]


def from_behaviour(data: Path) -> Iterator[Question]:
    paths = [*sorted((DATA / "behaviour").glob("chat-*.jsonl")), *data.glob("behaviour-hard.jsonl")]
    cases = [json.loads(line) for path in paths for line in path.read_text("utf-8").splitlines()]
    cases = [c for c in cases if c["mode"] == "chat" and c["must"] and c["kind"] not in ("standing", "about_me")]
    for case in cases:
        rng, asked = random.Random(case["id"]), topics(case["query"])
        facts = [
            fact
            for fact in rng.sample(statements("fact"), rng.choice([1, 2, 4, 8, 16, 32]))
            if not asked & topics(fact)
        ]
        index, knots = behaviour_memory(case["turns"], facts, rng)
        if evidence := matching(knots, case["must"]):
            unrelated = frozenset(knot._number for knot in index.knots if knot not in knots)
            yield Question(index, case["query"], evidence, case["id"], None, unrelated)
        held = topics(" ".join(knot.text for knot in index.knots))
        unknown = [other["query"] for other in rng.sample(cases, 5) if not held & topics(other["query"])]
        yield from idle(index, unknown, min(len(unknown), 1), case["id"])
        yield from idle(index, general_requests(data), 1, case["id"])


def from_dates(data: Path) -> Iterator[Question]:
    """Questions about a day or a month, which the other sets seldom put to an assistant."""
    for number in range(DIARIES):
        rng, memory = random.Random(number), qm.QontextMemory()
        events = rng.sample(statements("event") + statements("fact"), rng.choice([3, 6, 20]))
        days = sorted(date(2024, 1, 1) + timedelta(day) for day in rng.sample(range(330), len(events)))
        asked = rng.randrange(len(events))
        day, ahead = days[asked], rng.random() < 0.5
        if ahead:  # the event names a later day, and that is the one asked about
            day = min(days[-1] + timedelta(rng.randrange(2, 30)), date(2024, 12, 31))
            events[asked] = f"{events[asked].rstrip('.!')} on {day.day} {day:%B}."
        knots = [memory.observe("user", event, when=when) for event, when in zip(events, days)][asked]
        time = rng.choice([f"on {day.day} {day:%B %Y}", f"on {day:%B} {day.day}", f"in {day:%B}", f"on {day}"])
        if ahead and rng.random() < 0.5:
            memory.observe("user", "Hello.", when=max(day - timedelta(1), days[-1]))
            time = "tomorrow" if day > days[-1] else time
        word = rng.choice(events[asked].split())
        query = rng.choice(DATE_QUESTIONS).format(word=word, time=time)
        if knots:
            index, right = index_of(memory), {knot._number for knot in knots}
            unrelated = frozenset(knot._number for knot in index.knots if (knot.when or "")[:7] != str(day)[:7]) - right
            yield Question(index, query, [right], f"diary {number}", None, unrelated)


def questions(data: Path, name: str) -> list[Question]:
    made = {"lives": from_lives, "behaviour": from_behaviour, "dates": from_dates}
    return list(made[name](data) if name in made else from_cases(data, name))
