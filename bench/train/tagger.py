"""Rebuild the part-of-speech tagger's table, by teaching a small linear model what spaCy's English model says.

Needs numpy, scipy, spacy and en_core_web_md 3.8.0 (Explosion, MIT), and NLTK's corpora gutenberg, masc_tagged and
wordnet, unzipped. tagger_texts.py credits the texts. Afterwards run extension/generate_tables.py.
"""

from __future__ import annotations

import argparse
import importlib
import json
import math
import re
import textwrap
from array import array
from collections import ChainMap, Counter, defaultdict
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from bench.lib.ours import LEARNED, qm
from bench.train.tagger_teacher import label
from bench.train.tagger_texts import Row, Variations, sources, wordnet_nouns, wordnet_verbs

LETTERS = qm.TAG_LETTERS
LEXICON_BYTES, WEIGHT_BYTES = 58_000, 70_000
LISTABLE = re.compile(r"""[a-z]+(?:[-.][a-z]+)?$|[-.,;:!?()"'*&]$""")
NARRATIVES, ACTION = ("stories", "novels", "fiction", "verbs"), re.compile("[MQC]R?[DZ]")  # these count twice
LARGEST_WEIGHT, STEPS = 45, 7  # what one character holds, and how many such steps make a unit of log odds


def taught(data: Path, nltk: Path, kept: Path) -> dict[str, list[Row]]:
    """Each source's sentences with the teacher's tags, which are kept in `kept`."""
    kept.mkdir(parents=True, exist_ok=True)
    found = {}
    for name, read in sources(data, nltk).items():
        path = kept / f"{name}.json"
        if not path.exists():
            rows = read()
            nlp = importlib.import_module("spacy").load(
                "en_core_web_md", exclude=["ner", "lemmatizer", "attribute_ruler"]
            )
            path.write_text(json.dumps(list(zip(rows, label(nlp, rows)))), "utf-8")
        found[name] = [
            (words, "".join(map(settled, words, tags))) for words, tags in json.loads(path.read_text("utf-8"))
        ]
    return found


@cache
def shape(word: str) -> str:
    return qm.tag_traits(word, {})[0]


def settled(word: str, tag: str) -> str:
    """The teacher's tag, unless the word's shape leaves no choice."""
    choices = shape(word)
    return choices if len(choices) == 1 and word != "&" else tag


def with_names(corpus: dict[str, list[Row]]) -> dict[str, list[Row]]:
    """The teacher takes some invented names for other words. One that it mostly calls a name is always a name."""
    tagged = Counter(pair for rows in corpus.values() for row in rows for pair in zip(*row))
    counts = Counter(word for rows in corpus.values() for words, _ in rows for word in words)
    names = {word for word, n in counts.items() if word.lower() not in counts and 3 * tagged[word, "M"] > n}
    return {
        source: [(words, "".join("M" if w in names else tag for w, tag in zip(words, tags))) for words, tags in rows]
        for source, rows in corpus.items()
    }


def kind_of(word: str, seen: Counter[str], nouns: set[str], verbs: set[str]) -> str:
    """A word's tags: the likeliest, the other usual ones, and the rare ones in small letters."""
    if len(seen) > 1:
        seen = seen - Counter(M=seen["M"] * 3 // 4)  # a capital makes any word a possible name
    total, (first, _), *others = sum(seen.values()), *seen.most_common()
    least = {
        "M": total / (200 if first == "X" else 5),
        "U": total,
        ".": total,
        "R": total / (25 if first == "I" else 80),
    }
    kept = [(tag, n) for tag, n in others if n >= max(2, least.get(tag, total / 80))]
    usual, rare = {tag for tag, n in kept if n > total / 6}, {tag for tag, _ in kept}
    if first == "M" and word in nouns:
        first, usual = "N", {"M"}
    if first in "NJ" and word in verbs:
        rare.add("V")
    if first in "SZ" and word[:-1] in verbs and word[:-1] in nouns:
        rare.update("SZ")
    if word.endswith("ed") and {first, *rare} & set("DP"):
        rare.update("DP")
    return first + "".join(sorted(usual)) + "".join(sorted(rare - usual - {first})).lower()


def make_lexicon(corpus: dict[str, list[Row]], varied: list[Row], nltk: Path) -> dict[str, str]:
    """The words that are most worth their bytes, each with its kind."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    spread = defaultdict(set)
    for source, rows in corpus.items():
        for (word, tag), n in Counter(pair for row in rows for pair in zip(*row)).items():
            if LISTABLE.match(word.lower()):
                counts[word.lower()][tag] += n
                spread[word.lower()].add(source)
    for (word, tag), n in Counter(pair for row in varied for pair in zip(*row) if pair[1] in "VZ").items():
        if word.lower() in counts:
            counts[word.lower()][tag] += n // 3
    nouns, verbs = wordnet_nouns(nltk), wordnet_verbs(nltk)
    kinds = {word: kind_of(word, +seen, nouns, verbs) for word, seen in counts.items()}
    kinds = {word: kind for word, kind in kinds.items() if kind[0] != "U" and (kind[0] != "M" or len(spread[word]) > 2)}
    common = {word: kind for word, kind in kinds.items() if sum(counts[word].values()) > 5}

    def worth(word: str) -> float:
        choices, _, guess, *_ = qm.tag_traits(word, ChainMap({word: ""}, common))
        missed = sum(n for tag, n in counts[word].items() if tag not in choices and tag != "M")
        share = 0.08 if "-" in guess else 0.15 if "-" in word else 0.5 if kinds[word][0] == "M" else 1
        return (sum(counts[word].values()) * share + missed) * math.sqrt(len(spread[word])) / (len(word) + 1)

    lexicon, size, used = {}, 0, set()
    for word in sorted(kinds, key=lambda word: (-worth(word), word)):
        size += len(word) + 1 + (len(kinds[word]) + 2) * (kinds[word] not in used)
        if size > LEXICON_BYTES:
            break
        lexicon[word] = kinds[word]
        used.add(kinds[word])
    return lexicon


def examples(rows: list[Row], lexicon: dict[str, str]) -> tuple[list[str], Any, Any, Any]:
    """The features' names and, for each word with a choice, its features, its possible tags and the right one.

    The features are those that `_tags` adds up.
    """
    ids: dict[str, int] = defaultdict(lambda: len(ids))
    described: dict[str, Any] = {}
    columns, ends, masks, right = array("i"), [0], [], []
    for words, tags in rows:
        padded = ["", *words, "", ""]
        for word in padded:
            if word not in described:
                choices, *traits, spelling = qm.tag_traits(word, lexicon)
                seats = [[ids[trait + seat] for trait in traits] for seat in "012"]
                seats[0] += [ids[feature] for feature in spelling]
                look = ">" + (choices[0] if traits[2][1] == "a" or choices[0] == "Q" else "M")
                described[word] = choices, traits, seats, look, sum(1 << LETTERS.index(tag) for tag in set(choices))
        row, before, last, verb = [described[word] for word in padded], ".", ".", "=.="
        for tag, near, word, after, beyond in zip(tags, row, row[1:], row[2:], row[3:]):
            choices, (name, kind, case), seats, _, mask = word
            if len(choices) > 1 and tag in choices:
                contexts = (before + last, last + after[3], after[3] + beyond[0][0], verb + last)
                joined = (name + last, name + after[3], kind + last, *[case + context for context in contexts])
                columns.extend([*seats[0], *near[2][1], *after[2][2], *map(ids.__getitem__, joined)])
                ends.append(len(columns))
                masks.append(mask)
                right.append(LETTERS.index(tag))
            before, last = last, tag if tag in choices else choices[0]
            if last in "VZDXBW":
                verb = name if last == "X" else "<" + last
    sparse = importlib.import_module("scipy.sparse")
    features = sparse.csr_matrix((np.ones(len(columns), np.float32), columns, ends), (len(right), len(ids)))
    kept = np.flatnonzero(np.bincount(features.indices, minlength=len(ids)) >= 6)
    allowed = (np.array(masks)[:, None] >> np.arange(len(LETTERS)) & 1).astype(bool)
    names, order = list(ids), np.random.default_rng(0).permutation(len(right))
    return [names[i] for i in kept], features[order][:, kept], allowed[order], np.array(right)[order]


def fit(names: list[str], features: Any, allowed: Any, right: Any) -> Any:
    """Logistic regression by AdaGrad with an L1 penalty, pruned step by step until the table has its size."""
    weights = np.zeros((len(names), len(LETTERS)), np.float32)
    squares, alive = weights + 1, weights == 0
    lengths, batch = np.array([len(name) + 2 for name in names]), 8192
    for room in (0, 0, 4, 2, 1.4, 1, 0, 0):
        if room:
            value = np.abs(weights) * squares**0.3
            low, high = 0.0, float(value.max())
            for _ in range(24):
                cut = (low + high) / 2
                alive = value > cut
                too_big = 2 * alive.sum() + lengths[alive.any(1)].sum() > room * WEIGHT_BYTES
                low, high = (cut, high) if too_big else (low, cut)
            weights *= alive
        for start in range(0, len(right), batch):
            part, span = features[start : start + batch], slice(start, start + batch)
            scores = np.where(allowed[span], part @ weights, np.float32(-60))
            odds = np.exp(scores - scores.max(1, keepdims=True))
            odds /= odds.sum(1, keepdims=True)
            odds[np.arange(len(odds)), right[span]] -= 1
            slope = part.T @ odds
            squares += slope * slope
            rate = 0.35 / np.sqrt(squares)
            weights -= rate * slope
            penalty = rate * (0.7 * batch / len(right))
            weights -= np.clip(weights, -penalty, penalty)
            weights *= alive
    return np.clip(np.rint(weights * STEPS), -LARGEST_WEIGHT, LARGEST_WEIGHT).astype(int)


def encode(lexicon: dict[str, str], names: list[str], weights: Any) -> dict[str, str]:
    groups = defaultdict(list)
    for word in sorted(lexicon):
        groups[lexicon[word]].append(word)
    codes = ("".join(tag + chr(qm.TAG_ZERO + n) for tag, n in zip(LETTERS, row) if n) for row in weights.tolist())
    texts = {
        "TAG_LEXICON": "|".join(" ".join([kind, *groups[kind]]) for kind in sorted(groups)),
        "TAG_WEIGHTS": " ".join(f"{name} {code}" for name, code in sorted(zip(names, codes)) if code),
    }
    lines = {name: textwrap.fill(text, 120, break_on_hyphens=False) for name, text in texts.items()}
    return {name: f"\n{text}\n" for name, text in lines.items()}


def agreement(rows: list[Row]) -> float:
    return sum(a == b for words, tags in rows for a, b in zip(qm.tag_words(words), tags)) / sum(
        len(row[1]) for row in rows
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder that bench/README.md describes")
    parser.add_argument("nltk", type=Path, help="an nltk_data folder")
    parser.add_argument("cache", type=Path, help="a folder in which to keep the teacher's tags")
    parser.add_argument("--target", type=Path, default=LEARNED / "tags.py", help="the file that has the table")
    options = parser.parse_args()
    corpus = with_names(taught(options.data, options.nltk, options.cache))
    held_out = {name: rows[: len(rows) // 20] for name, rows in corpus.items()}
    corpus = {name: rows[len(held_out[name]) :] for name, rows in corpus.items()}
    rows = [row for rows in corpus.values() for row in rows]
    variations = Variations(rows)
    told = [row for name in NARRATIVES for row in corpus[name] if ACTION.search(row[1])]
    varied = [variations.vary(row) for row in rows + told + corpus["stories"] * 2]
    lexicon = make_lexicon(corpus, varied, options.nltk)
    names, *matrices = examples(rows[::2] + corpus["stories"] + varied, lexicon)
    source = options.target.read_text("utf-8")
    for name, text in encode(lexicon, names, fit(names, *matrices)).items():
        start = source.index(f'{name} = r"""') + len(f'{name} = r"""')
        source = source[:start] + text + source[source.index('"""', start) :]
        setattr(qm, name, text)
    options.target.write_text(source, "utf-8")
    for cached in (qm.tag_tables, qm.tag_row, qm.tag_word):
        cached.cache_clear()
    print(f"{len(lexicon)} words. Agreement with the teacher on held-out tokens, as written and varied:")
    for name, held in {**held_out, "all": [row for part in held_out.values() for row in part]}.items():
        print(f"{name:12}{agreement(held):7.1%}{agreement([variations.vary(row) for row in held]):7.1%}")


if __name__ == "__main__":
    main()
