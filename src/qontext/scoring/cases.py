"""A *case* is a conversation with probes, from a file or from a seed."""

from __future__ import annotations

import itertools
import os
from datetime import datetime, timedelta
from typing import NamedTuple, Sequence

from qontext.base.checks import FormatError, check_path
from qontext.base.file_times import file_time
from qontext.base.json_files import (
    file_label,
    file_text,
    first_field,
    json_excerpt,
    json_fields,
    json_values,
    read_text,
)
from qontext.memory.judge import Probe, Turn, case_fields, checked_probe


class Case(NamedTuple):
    """A conversation, and the probes that are asked once it is over."""

    turns: Sequence[Turn]
    probes: Sequence[Probe]
    id: str = ""


def load_cases(path: str | os.PathLike[str]) -> list[Case]:
    """Read `{"cases": [...]}`, a list of cases, or one case to a line. Raises FormatError, naming the place."""
    name = check_path(path)
    values = json_values(read_text(name), name)
    cases: list[Case] = []
    for line, value in values:
        place = line if len(values) > 1 else name
        listed = value if isinstance(value, list) else json_fields(value, place).get("cases", [value])
        for item in listed_cases(listed, place, "cases"):
            cases.append(checked_case(item, f"{place}: case {len(cases) + 1}", str(len(cases) + 1)))
    if not any(case.probes for case in cases):
        raise FormatError(f"{name}: there is no case with a probe in this file")
    return cases


def listed_cases(value: object, place: str, key: str) -> Sequence[object]:
    if value is None:
        raise FormatError(f'{place}: "{key}" is missing; a case is {{"turns": [...], "probes": [...]}}')
    if not isinstance(value, (list, tuple)):
        raise FormatError(f'{place}: "{key}" must be a list, not {json_excerpt(value)}')
    return value


def _checked_turn(value: object, place: str, default_id: str) -> Turn:
    fields = case_fields(value, place)
    speaker = file_label(first_field(fields, "speaker", "role"), place, '"speaker"')
    if speaker is None or not fields.keys() & {"text", "content"}:
        raise FormatError(f'{place}: a turn needs a "speaker" and a "text"')
    return Turn(
        file_label(fields.get("id"), place, '"id"') or default_id,
        speaker.lower() if speaker.lower() in ("user", "assistant", "system", "tool") else speaker,
        file_text(first_field(fields, "text", "content"), place),
        file_label(fields.get("session"), place, '"session"'),
        file_time(first_field(fields, "timestamp", "when"), place),
    )


def checked_case(value: object, place: str, default_id: str) -> Case:
    fields = case_fields(value, place)
    turns: dict[str, Turn] = {}
    for number, item in enumerate(listed_cases(fields.get("turns"), place, "turns"), 1):
        turn = _checked_turn(item, f"{place}, turn {number}", str(number))
        if turns.setdefault(turn.id, turn) is not turn:
            raise FormatError(f"{place}, turn {number}: an earlier turn also has the id {json_excerpt(turn.id)}")
    probes = []
    for number, item in enumerate(listed_cases(fields.get("probes"), place, "probes"), 1):
        probes.append(checked_probe(item, f"{place}, probe {number}"))
        for id in probes[-1].evidence:
            if id not in turns:
                raise FormatError(f"{place}, probe {number}: the evidence {json_excerpt(id)} is not the id of a turn")
    return Case(tuple(turns.values()), tuple(probes), file_label(fields.get("id"), place, '"id"') or default_id)


# A tag, a statement, a question, and the answers that a seed chooses from.
_SAMPLE_FACTS = """\
people|My brother has just moved to {}.|Where does my brother live?|Tartu,Cork,Graz
people|Our new neighbour is called {}.|What is our neighbour's name?|Ilse,Tomasz,Benedikt
people|We took in a stray cat and named her {}.|What is my pet called?|Pickle,Juno,Saffron
people|My aunt keeps {} on her farm.|Which animals does my aunt have?|goats,alpacas,geese
plans|The lease on the flat runs out in {}.|When does the lease end?|October,January,August
plans|I booked a week in {} for the summer.|Where am I going on holiday?|Madeira,Crete,Orkney
plans|The dentist can see me on {}.|When is my dental appointment?|Tuesday,Thursday,Friday
plans|I am saving up for a {}.|What am I saving for?|kayak,piano,telescope
self|I work as a {} these days.|What is my job?|surveyor,midwife,translator
self|I am badly allergic to {}.|Which food must I avoid?|sesame,walnuts,celery
self|I have been learning {} since the spring.|Which language am I learning?|Finnish,Greek,Korean
self|I play the {} in a small band.|Which instrument do I play?|trombone,cello,banjo"""
_SAMPLE_TOPICS = "weather,news,traffic,match,new film,market,election,concert,bus strike,book fair".split(",")
_SAMPLE_TALK = {
    "user": "What do you make of the {}?|Everyone at work is on about the {}.|I keep hearing about the {}.".split("|"),
    "assistant": "Opinions on the {} differ.|The {} is hard to call. Time will tell.|Ah, the {} again!".split("|"),
}


def sample_cases(seed: int = 0) -> list[Case]:
    """Four made-up chats of 14 sessions, with a fact in most sessions: enough to show a report, not to rank by."""
    import random

    rng, cases = random.Random(seed), []
    for number in range(1, 5):
        turns, probes = [], []
        facts = dict(zip(rng.sample(range(14), 14), _SAMPLE_FACTS.split("\n")))
        for session, position in itertools.product(range(14), range(16)):
            id, speaker = f"{session + 1}:{position + 1}", ("user", "assistant")[position % 2]
            text = rng.choice(_SAMPLE_TALK[speaker]).format(rng.choice(_SAMPLE_TOPICS))
            if position == session % 8 * 2 and session in facts:
                tag, statement, question, answers = facts[session].split("|")
                answer = rng.choice(answers.split(","))
                text = f"{statement.format(answer)} {text}"
                probes.append(Probe(question, (id,), answer, tag))
            when = datetime(2025, 3, 3, 18) + timedelta(days=3 * session, minutes=position)
            turns.append(Turn(id, speaker, text, session + 1, when.isoformat()))
        cases.append(Case(turns, probes, f"sample-{number}"))
    return cases
