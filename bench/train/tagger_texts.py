"""The texts that the tagger learns from, and the variations that make them look like chat and roleplay.

Besides our own stories and cases: the tuning halves of LongMemEval (Wu et al., MIT) and of PersonaChat (Zhang et al.,
CC BY 4.0), novels from Project Gutenberg (public domain), MASC (American National Corpus, free for any development),
and the examples and word classes of WordNet 3.0 (Princeton University, WordNet licence).
"""

from __future__ import annotations

import gzip
import json
import random
import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import Callable, List, Tuple

from bench.lib.ours import ROOT, qm
from bench.train.tagger_teacher import sentences

Row = Tuple[List[str], str]  # a sentence's words and their tags
BOOKS = "bryant-stories carroll-alice chesterton-ball chesterton-brown chesterton-thursday edgeworth-parents"


def turns(path: Path, stop: int, speaker: str = "") -> list[str]:
    """The distinct turns of a case file's tuning half."""
    cases = json.loads(gzip.decompress(path.read_bytes()))["cases"][:stop]
    said = (turn for case in cases for turn in case["turns"])
    return list(dict.fromkeys(turn["text"] for turn in said if speaker in ("", turn["speaker"])))


def sample(texts: list[str], tokens: int) -> list[list[str]]:
    """Distinct sentences, drawn at random, with about that many tokens in all."""
    texts, found = random.Random(0).sample(texts, len(texts)), {}
    for words in (words for text in texts for words in sentences(text)):
        if tokens <= 0:
            break
        if (key := " ".join(words)) not in found:
            found[key], tokens = words, tokens - len(words)
    return list(found.values())


def recased(rows: list[list[str]], models: list[list[str]]) -> list[list[str]]:
    """Sentences in small letters, with the capitals that their words mostly have in other text."""
    counts = Counter(word for words in models for word in words[1:])

    def usual(word: str) -> str:
        return word.capitalize() if counts[word.capitalize()] > 6 * counts[word] else word

    return [[words[0].capitalize(), *map(usual, words[1:])] for words in rows]


def stories() -> list[str]:
    ours = ROOT / "bench/data"
    cases = [json.loads(path.read_text("utf-8")) for path in sorted(ours.glob("stories/tune/*.json"))]
    for path in sorted(ours.glob("behaviour/*-[123].jsonl")):
        cases += map(json.loads, path.read_text("utf-8").splitlines())
    return [turn[1] for case in cases for turn in case["turns"]]


def novels(nltk: Path) -> list[str]:
    books = [(nltk / f"corpora/gutenberg/{book}.txt").read_text("latin-1") for book in BOOKS.split()]
    return [
        " ".join(part.replace("--", " — ").replace("_", "").split()) for book in books for part in book.split("\n\n")
    ]


def masc(nltk: Path, genres: str) -> list[str]:
    """Sentences of the Manually Annotated Sub-Corpus, joined up again and without its tags."""
    folder, found = nltk / "corpora/masc_tagged", []
    for name, genre in map(str.split, (folder / "categories.txt").read_text("utf-8").splitlines()):
        if genre in genres.split() and (folder / name).is_file():
            for part in (folder / name).read_text("utf-8", "replace").splitlines():
                text = " ".join(token.rpartition("_")[0] for token in part.split()).replace("’", "'")
                found.append(re.sub(r" (?=n't|'(?:s|m|re|ve|ll|d)\b|[.,!?])|(?<=\bgon) |(?<=\bwan) ", "", text))
    return found


def wordnet_examples(nltk: Path, part: str) -> list[str]:
    found = re.findall(r'"([^"\n]+)"', (nltk / f"corpora/wordnet/data.{part}").read_text("utf-8"))
    return [text[0].upper() + text[1:] for text in found]


def wordnet_nouns(nltk: Path) -> set[str]:
    """The nouns whose first sense in WordNet is written without a capital."""
    folder = nltk / "corpora/wordnet"
    senses = {
        line[:8]: line.partition("|")[0].split() for line in (folder / "data.noun").read_text("utf-8").splitlines()
    }
    entries = [line.split() for line in (folder / "index.noun").read_text("utf-8").splitlines() if line[0] != " "]
    return {entry[0] for entry in entries if entry[0] in senses[entry[-int(entry[2])]]}


def wordnet_verbs(nltk: Path) -> set[str]:
    """The verbs that WordNet has seen in use, or gives more than one sense."""
    lines = (nltk / "corpora/wordnet/index.verb").read_text("utf-8").splitlines()
    entries = [line.split() for line in lines if line[0] != " "]
    return {entry[0] for entry in entries if entry[2] != "1" or entry[-2] != "0"}


def sources(data: Path, nltk: Path) -> dict[str, Callable[[], list[list[str]]]]:
    """How to read the sentences of each source."""
    long = data / "longmemeval/cases.json.gz"

    def persona() -> list[list[str]]:
        said = turns(data / "personachat/cases.json.gz", 12) + turns(data / "personaext/cases.json.gz", 15)
        return recased(sample(said, 150_000), sample(turns(long, 45), 350_000))

    return {
        "stories": lambda: sample(stories(), 100_000),
        "users": lambda: sample(turns(long, 45, "user"), 250_000),
        "assistants": lambda: sample(turns(long, 45, "assistant"), 80_000),
        "persona": persona,
        "novels": lambda: sample(novels(nltk), 130_000),
        "fiction": lambda: sample(masc(nltk, "fiction ficlets movie-script jokes"), 140_000),
        "informal": lambda: sample(masc(nltk, "blog twitter face-to-face"), 70_000),
        "verbs": lambda: sample(wordnet_examples(nltk, "verb"), 100_000),
        "nouns": lambda: sample(wordnet_examples(nltk, "noun"), 50_000),
    }


class Variations:
    """Rewrites whose tags follow from those of the original, so that the teacher only ever reads tidy text."""

    def __init__(self, rows: list[Row]) -> None:
        self.random = random.Random(0)
        words = defaultdict(set)
        for row, tags in rows:
            for word, tag in zip(row[1:], tags[1:]):
                if word.isalpha() and word.isascii() and (word.islower() or tag == "M"):
                    words[tag].add(word)
        self.words = {tag: sorted(found) for tag, found in words.items()}
        self.nouns = words["N"]
        counts = Counter(word for row, tags in rows for word, tag in zip(row, tags) if tag == "V")
        self.bases = {qm.stem_of(word): word for word in sorted(words["V"], key=lambda word: (counts[word], word))}

    def name(self, small: bool) -> str:
        """An invented name. It may be a common noun ("Ash"), unless it is about to lose its capital."""
        if self.random.random() < 0.3:
            return self.random.choice(self.words["M" if small else self.random.choice("NNNM")]).capitalize()
        first, second = self.random.choices(self.words["M"], k=2)
        return (first[: self.random.randint(2, 4)] + second[-self.random.randint(2, 4) :]).capitalize()

    def present(self, words: list[str], tags: list[str]) -> None:
        """Tell it in the present tense."""
        plural = False
        for i, (word, tag) in enumerate(zip(words, tags)):
            low = word.lower()
            if tag in "NSMQ" and (i == 0 or "I" not in tags[max(0, i - 3) : i]) and "D" not in tags[max(0, i - 2) : i]:
                plural = tag == "S" or low in ("i", "you", "we", "they")
            if tag == "D" and (base := self.bases.get(qm.stem_of(low))) and not qm.is_past(base):
                words[i], tags[i] = (base, "V") if plural else (qm.third_person(base), "Z")
            elif tag == "X" and low in ("was", "were"):
                words[i] = "is" if low == "was" else "are"

    def opening(self, words: list[str], tags: str) -> int:
        """How many words to drop at the start, to leave a sentence without its subject, or a command."""
        if re.match("[MQ]R?[ZDX]..", tags) and (tags[0] == "M" or words[0] == "I") and self.random.random() < 0.3:
            return 2 if words[1] in ("am", "have") and tags[1] == "X" else 1
        command = re.search("(?:[FX]|^Q)(?=V[TOQM#])", tags)
        return command.end() if command and self.random.random() < 0.15 else 0

    def vary(self, row: Row) -> Row:
        words, tags, chance = list(row[0]), list(row[1]), self.random.random
        small = chance() < 0.3
        if "D" in tags and chance() < 0.6:
            self.present(words, tags)
        for i, (word, tag) in enumerate(zip(words, tags)):
            low = word.lower()
            person = tag == "M" and tags[i - 1] != "T" or tag == "Q" and low in ("he", "she", "him", "her")
            if person and chance() < 0.5:
                words[i], tags[i] = self.name(small), "M"
            elif low in ("his", "her") and tag == "O" and chance() < 0.1:
                words[i] = self.name(small) + "'s"
            elif tag in "NSJZDV" and chance() < 0.06 and word.islower() and low not in ("has", "had", "have"):
                words[i] = self.random.choice(self.words[tag])
        if tags[:2] == ["M", "X"] and words[1] in ("is", "has") and chance() < 0.3:
            words[:2], tags[:2] = [words[0] + "'s"], ["K"]
        elif cut := self.opening(words, "".join(tags)):
            del words[:cut], tags[:cut]
            words[0] = words[0].capitalize() if chance() < 0.4 else words[0]
        if len(words) > 1 and words[-1] in ".?!" and chance() < 0.4:
            del words[-1], tags[-1]
        if small:
            for i in (i for name in re.finditer("(?<=[TO])J*M+", "".join(tags)) for i in range(*name.span())):
                tags[i] = "N" if tags[i] == "M" and words[i].lower() in self.nouns else tags[i]  # "the Inn", "the inn"
            kept = [i for i, word in enumerate(words) if word != "," or i == 0] if chance() < 0.4 else range(len(words))
            words, tags = [words[i].lower() for i in kept], [tags[i] for i in kept]
        elif chance() < 0.1:
            words, tags = ["*", *words, "*"], [".", *tags, "."]
        return words, "".join(tags)
