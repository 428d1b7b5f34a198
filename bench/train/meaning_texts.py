"""The words and sentences that the table of meanings is learned from. bench/README.md credits them."""

from __future__ import annotations

import gzip
import json
import random
import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import Iterator, NamedTuple

from bench.lib.ours import qm

# The sets whose terms allow it, and the first case of each one's reporting half.
OPEN_SETS = {"personachat": 12, "personaext": 15, "longmemeval": 45}
STEMS = 17_000
EXAMPLES = 5  # sentences sought for each stem
EVERYDAY_FIELDS = "04 05 06 08 13 18 26".split()  # WordNet's acts, animals, things, body, food, people and states
PERSONAL = re.compile(r"\b(?:I|i|my|me)\b")
MARKUP = re.compile(r"^[-*#\d.) ]+|\*\*")
PROSE = re.compile(r"""[A-Za-z][\w ,.'"!?:;()&$%/-]{11,170}""", re.ASCII)


class Texts(NamedTuple):
    spellings: dict[str, str]  # a stem -> its commonest word; the most useful stems first
    sentences: dict[str, float]  # each with its weight


class Said(NamedTuple):
    speaker: str  # "user" or "assistant", or "person" in a chat between people
    session: str
    text: str


class Sense(NamedTuple):
    kind: str  # the first word of the sense above it
    gloss: str
    everyday: bool
    proper: bool


def sentences_of(cases: list[dict[str, list[dict[str, str]]]]) -> Iterator[Said]:
    for number, case in enumerate(cases):
        for turn in case["turns"]:
            for part in re.split(r"(?<=[.!?]) +|\n+", turn["text"]):
                yield Said(turn["speaker"], f"{number}:{turn['session']}", MARKUP.sub("", part).strip())


def tuning_sentences(data: Path) -> list[Said]:
    said: list[Said] = []
    reported: set[str] = set()
    for name, first in OPEN_SETS.items():
        cases = json.loads(gzip.decompress((data / name / "cases.json.gz").read_bytes()))["cases"]
        said += [
            row if name == "longmemeval" else row._replace(speaker="person") for row in sentences_of(cases[:first])
        ]
        reported.update(row.text for row in sentences_of(cases[first:]))
    return [row for row in said if row.text not in reported]  # the halves share some of their filler


def first_senses(wordnet: Path) -> dict[str, Sense]:
    """For each single word of WordNet, its commonest sense, as a noun if it is one."""
    found: dict[str, Sense] = {}
    for part in ("noun", "verb", "adj"):
        rows = {line[:8]: line for line in (wordnet / f"data.{part}").read_text("utf-8").splitlines()}
        for line in (wordnet / f"index.{part}").read_text("utf-8").splitlines():
            fields = line.split()
            if line[0] != " " and fields[0].isalpha() and fields[0] not in found:
                head, _, gloss = rows[fields[-int(fields[2])]].partition(" | ")
                above = re.search(r" @i? (\d{8})", head)
                kind = rows[above[1]].split()[4].replace("_", " ") if above else ""
                everyday = head[9:11] in EVERYDAY_FIELDS and " @i " not in head
                found[fields[0]] = Sense(kind, gloss.split(";")[0].strip(), everyday, fields[0] not in head.split())
    return found


def vocabulary(said: list[Said], senses: dict[str, Sense], pieces: list[str]) -> dict[str, str]:
    """The stems, by how many conversations use them and how common they are elsewhere, each with its commonest word."""
    forms, places = Counter[str](), defaultdict(set)
    for speaker, session, text in said:
        for word in re.findall("[a-z]+", text.lower()):
            forms[word] += 1
            places[qm.word_terms(word)].update([session, session + speaker * (speaker != "assistant")])
    worth = defaultdict(float, {terms: float(len(sessions)) for terms, sessions in places.items()})
    defining = Counter(word for sense in senses.values() for word in re.findall(r"\b[a-z]+", sense.gloss))
    for word, bonus in [
        *((word, 20_000 / (rank + 1000)) for rank, word in enumerate(pieces) if word.isascii()),
        *((word, min(count, 12) / 4) for word, count in defining.items()),
        *((word, 4.0) for word in re.findall("[a-z]+", qm.CONCEPT_TABLE)),
    ]:
        forms[word] += 0
        worth[qm.word_terms(word)] += bonus
    spellings: dict[str, str] = {}
    for word, _ in forms.most_common():
        for stem in qm.word_terms(word):
            if stem not in spellings and stem.isalpha() and len(stem) > 1:
                spellings[stem], sense = word, senses.get(word) or senses.get(stem)
                worth[stem,] *= 0.5 if sense is None else 0.7 if sense.proper else 1.8 if sense.everyday else 1
    return {stem: spellings[stem] for stem in sorted(spellings, key=lambda stem: (-worth[stem,], stem))[:STEMS]}


def gather(data: Path, wordnet: Path, pieces: list[str]) -> Texts:
    """`pieces` is the teacher's vocabulary, which is in order of frequency."""
    said, senses = tuning_sentences(data), first_senses(wordnet)
    spellings = vocabulary(said, senses, pieces)
    speakers = {text: speaker for speaker, _, text in said if PROSE.fullmatch(text)}
    chosen = dict.fromkeys(text for text, speaker in speakers.items() if speaker == "person")
    seen, pool = Counter(stem for text in chosen for stem in qm.terms_of(text)), list(speakers)
    random.Random(0).shuffle(pool)
    pool.sort(key=lambda text: (speakers[text] != "user", len(text) > 100))
    terms = {text: spellings.keys() & qm.terms_of(text) for text in pool}
    for enough in (2, EXAMPLES):
        for text in pool:
            wanted = enough * (3 if speakers[text] == "user" else 1)
            if text not in chosen and any(seen[stem] < wanted for stem in terms[text]):
                chosen[text] = None
                seen.update(terms[text])
    weights = {text: 1.3 if PERSONAL.search(text) else 0.7 for text in chosen}  # a memory holds mostly the first kind
    for stem, word in spellings.items():
        word = word if word in senses else stem
        if word in senses and len(senses[word].gloss) < 90:
            weights[f"{word}, {senses[word].kind}: {senses[word].gloss}"] = 0.4
    return Texts(spellings, weights)
