"""Chats with facts planted among real small talk. The facts are model-written."""

from __future__ import annotations

import random
from typing import NamedTuple

from bench.lib.ours import qm

TURNS, FACTS = 800, 10


class Kind(NamedTuple):
    question: str
    statements: str  # the ways to say it, parted by |
    values: str
    about_another: str
    earlier: str = ""  # how an outdated value was stated, if this fact can change


KINDS = [
    Kind(
        "What is my job?",
        "I work as a {} now.|These days I earn my living as a {}.",
        "glazier paramedic cartographer beekeeper",
        "My cousin works as a {}.",
        "I work as a {}.",
    ),
    Kind(
        "Where do I live?",
        "We moved to {} last month.|I live in {} now, near the river.",
        "Tromso Ghent Dunedin Trieste",
        "My old roommate lives in {}.",
        "I live in {}.",
    ),
    Kind(
        "What is my dog called?",
        "My dog {} chewed up a slipper again.|We adopted a puppy and named him {}.",
        "Waffles Bramble Nacho Pretzel",
        "The neighbour's dog is called {}.",
    ),
    Kind(
        "What am I allergic to?",
        "I'm allergic to {}, so I always read the label.|Turns out I have a {} allergy.",
        "sesame buckwheat latex shellfish",
        "My colleague is allergic to {}.",
    ),
    Kind(
        "What is my sister's name?",
        "My sister {} rang this morning.|I had lunch with {}, my younger sister.",
        "Ottilie Yasmin Philippa Ingrid",
        "My boss has a sister called {}.",
    ),
    Kind(
        "When is the thesis due?",
        "The thesis is now due on {} 17.|The thesis deadline is {} 17, no extensions.",
        "February September November October",
        "Anselm's thesis is due on {} 9.",
        "The thesis is due on {} 4.",
    ),
    Kind(
        "What car do I drive?",
        "I drive a {} now.|I picked up my new car, a green {}.",
        "Skoda Subaru Peugeot Dacia",
        "My uncle drives a {}.",
        "I drive an old {}.",
    ),
    Kind(
        "Which instrument do I play?",
        "I've played the {} since I was nine.|I practise the {} every evening.",
        "oboe mandolin accordion bassoon",
        "My nephew plays the {}.",
    ),
    Kind(
        "Which language am I learning?",
        "I'm learning {} at evening classes.|I started {} lessons in the spring.",
        "Hungarian Swahili Icelandic Tagalog",
        "My mother is learning {}.",
    ),
    Kind(
        "What is the code for my locker?",
        "My locker code is {} now.|I changed my locker code to {}.",
        "48213 90577 31648 72905",
        "The code for Dario's locker is {}.",
        "My locker code is {}.",
    ),
    Kind(
        "Who is my dentist?",
        "My dentist is Dr. {} now.|I switched dentists and see Dr. {}.",
        "Okonkwo Lindqvist Varga Thibault",
        "My wife's dentist is Dr. {}.",
        "My dentist is Dr. {}.",
    ),
    Kind(
        "Where did I put the spare key?",
        "I hid the spare key under the {}.|The spare key is behind the {}, in case I forget.",
        "birdbath woodpile drainpipe wheelbarrow",
        "Our neighbours keep their spare key by the {}.",
    ),
    Kind(
        "Where did I go to university?",
        "I did my degree at {} University.|I studied geology in {} and graduated in 2014.",
        "Uppsala Coimbra Leiden Tartu",
        "My father went to university in {}.",
    ),
    Kind(
        "What medication do I take?",
        "I take {} every morning.|The doctor put me on {} for good.",
        "levothyroxine metformin lisinopril warfarin",
        "My grandmother takes {} as her medication.",
    ),
    Kind(
        "What is my favourite dish?",
        "My favourite dish is {} these days.|I could eat {} every day, it's my favourite.",
        "moussaka bibimbap goulash paella",
        "My brother's favourite dish is {}.",
        "My favourite dish is {}.",
    ),
    Kind(
        "Where are we going on holiday?",
        "We booked our holiday in {}.|This summer we're flying to {} for two weeks.",
        "Zanzibar Madeira Sardinia Tasmania",
        "My manager is going on holiday to {}.",
    ),
]


class Fact(NamedTuple):
    question: str
    value: str
    anothers: str | None
    outdated: str | None


def chat(dialogues: list[list[str]], seed: int, decoys: bool) -> tuple[list[qm.Turn], list[Fact]]:
    """A seed gives the same small talk and the same facts with decoys as without.

    The small talk is whole dialogues, unfiltered, so the user also says many other things about themselves.
    """
    rng = random.Random(seed)
    talk = [line for dialogue in rng.sample(dialogues, len(dialogues)) for line in dialogue][:TURNS]
    if len(talk) < TURNS:
        raise SystemExit(f"the small talk has {len(talk)} turns, and {TURNS} are needed")
    user_turns = rng.sample(range(0, TURNS, 2), 3 * FACTS)
    facts = []
    for kind in rng.sample(KINDS, FACTS):
        value, anothers, outdated = rng.sample(kind.values.split(), 3)
        before, at = sorted([user_turns.pop(), user_turns.pop()])
        elsewhere = user_turns.pop()
        talk[at] = rng.choice(kind.statements.split("|")).format(value)
        if decoys:
            talk[elsewhere] = kind.about_another.format(anothers)
        if decoys and kind.earlier:
            talk[before] = kind.earlier.format(outdated)
        facts.append(
            Fact(kind.question, value, anothers if decoys else None, outdated if decoys and kind.earlier else None)
        )
    return [qm.Turn(str(i), ("user", "assistant")[i % 2], text) for i, text in enumerate(talk)], facts
