"""Learn the table of word meanings, and write it into the source. It takes 5 to 15 minutes of one core.

    python -m bench.train.meanings DATA WORDNET [--write [FILE]]

WORDNET is the folder of WordNet 3.0's database: /usr/share/wordnet, from Debian's wordnet-base. Each stem gets a vector
such that the sum over a sentence points where all-MiniLM-L6-v2 puts the sentence. The sentences are WordNet's
definitions and the tuning halves of the sets in meaning_texts.OPEN_SETS.
"""

from __future__ import annotations

import argparse
import base64
import json
import os
import re
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from scipy import sparse  # type: ignore[import-not-found, import-untyped, unused-ignore]

from bench.lib import minilm
from bench.lib.ours import LEARNED, qm
from bench.train import meaning_texts

Matrix = NDArray[Any]
# Of so many stems, the commonest get a row of codes, and the very commonest a second row that mends the first.
TERMS, COMMON, REFINED = 15_500, 6000, 2500  # as many as fit in 350 kB
RIDGE = 0.5  # how firmly a term is held to the teacher's vector of the word alone
SPREAD = qm.MEAN_SIZE * (np.pi / 2 * qm.DIMENSIONS) ** 0.5  # the length of a direction


def unit(rows: Matrix) -> Matrix:
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9))


def bags(sentences: list[str], stems: list[str]) -> Any:
    """A sparse matrix with a one for each stem of each sentence."""
    numbers = {stem: number for number, stem in enumerate(stems)}
    cells = [
        (row, numbers[term]) for row, text in enumerate(sentences) for term in {*qm.terms_of(text)} & numbers.keys()
    ]
    places = tuple(zip(*sorted(cells)))
    return sparse.csr_matrix((np.ones(len(cells), np.float32), places), shape=(len(sentences), len(stems)))


def least_squares(terms: Any, targets: Matrix, prior: Matrix, start: Matrix) -> Matrix:
    """Vectors whose sums come near the targets and which stay near the prior, by conjugate gradients."""
    back, vectors = terms.T.tocsr(), start.copy()
    diagonal = np.asarray(back.multiply(back).sum(axis=1)) + RIDGE
    residual = back @ (targets - terms @ vectors) + RIDGE * (prior - vectors)
    way = residual / diagonal
    size = np.vdot(residual, way)
    for _ in range(8):
        effect = back @ (terms @ way) + RIDGE * way
        step = size / np.vdot(way, effect)
        vectors += step * way
        residual -= step * effect
        last, size = size, np.vdot(residual, residual / diagonal)
        way = residual / diagonal + size / last * way
    return vectors


def learn(terms: Any, sentences: Matrix, worth: Matrix, words: Matrix) -> Matrix:
    """A vector for each term, from the teacher's vectors of the sentences and of the words alone."""
    targets = unit(sentences - np.average(sentences, axis=0, weights=worth**2)) * worth[:, None]
    axes = np.linalg.eigh(targets.T @ targets)[1][:, : -qm.DIMENSIONS - 1 : -1]
    share = np.asarray(terms.mean(axis=0)).T
    targets, prior = targets @ axes, 0.65 * unit(words - words.mean(axis=0)) @ axes / (1 + 60 * share)
    vectors: Matrix = prior
    for _ in range(2):  # only a sum's direction matters, so each round divides it by its last length
        lengths = np.maximum(np.linalg.norm(terms @ vectors, axis=1), 0.5)
        vectors = least_squares(sparse.diags(worth / lengths) @ terms, targets, prior, vectors)
    return vectors


def nearest_codes(rows: Matrix, codes: Matrix) -> Matrix:
    return np.asarray((rows.reshape(-1, 8) @ codes.T - (codes * codes).sum(axis=1) / 2).argmax(axis=1))


def codebook(rng: np.random.Generator) -> Matrix:
    """256 pieces of eight dimensions that stand best for random ones, by k-means."""
    pieces = rng.normal(0, qm.DIMENSIONS**-0.5, (60_000, 8)).astype(np.float32)
    codes = pieces[:256]
    for _ in range(25):
        members = sparse.csr_matrix((np.ones(len(pieces)), (nearest_codes(pieces, codes), range(len(pieces)))))
        codes = np.asarray(members @ pieces / members.sum(axis=1), np.float32)
    return codes


def lacking(aims: Matrix, bases: Matrix) -> Matrix:
    return unit(aims - (aims * bases).sum(axis=1, keepdims=True) * bases)


def mix(aims: Matrix, bases: Matrix, others: Matrix) -> tuple[Matrix, Matrix]:
    """The sixteenths of each base that, with the rest from another vector, come nearest its aim; and the mixtures."""
    mixtures = np.array([unit(share * bases + (16 - share) * others) for share in range(16)])
    shares = (mixtures * aims).sum(axis=2).argmax(axis=0) * bases.any(axis=1)  # the first row has no parent
    return shares, mixtures[shares, range(len(aims))]


def compress(stems: list[str], vectors: Matrix) -> dict[str, str]:
    """The constants of the table. Its rows are the nameless ones, the common stems' and the rare stems'."""
    rng = np.random.default_rng(0)
    codes, lengths = codebook(rng), np.linalg.norm(vectors, axis=1)
    aims = unit(vectors @ np.linalg.qr(rng.normal(size=(qm.DIMENSIONS,) * 2))[0].astype(np.float32))
    weights = np.clip(np.round(16 * lengths / np.percentile(lengths, 99)), 1, 16).astype(int)
    names = [""] * REFINED + sorted(stems[:COMMON]) + sorted(stems[COMMON:])
    numbers = {name: number for number, name in enumerate(names)}
    places, made = np.array([numbers[stem] for stem in stems]), np.zeros_like(aims)
    rows = np.zeros((len(names), qm.ROW_BYTES), np.uint8)

    def add_rows(at: Matrix, batch: Matrix, parents: Matrix, bases: Matrix) -> None:
        rest = lacking(aims[batch], bases)
        if batch[0] < COMMON:
            chosen = nearest_codes(rest, codes).reshape(len(batch), -1)
            others = codes[chosen].reshape(rest.shape)
        else:
            known = made[: batch[0]]
            seconds = (rest @ known.T / np.sqrt(1.05 - np.minimum((bases @ known.T) ** 2, 1))).argmax(axis=1)
            chosen, others = np.column_stack(np.divmod(places[seconds], 256)), known[seconds]
        shares, made[batch] = mix(aims[batch], bases, others)
        cells = np.column_stack([*np.divmod(parents, 256), (weights[batch] - 1) << 4 | shares, chosen])
        rows[at, : cells.shape[1]] = cells

    start = 0
    while start < len(stems):  # a row's parent is the nearest of the commoner stems
        batch = np.arange(start, min(start + 1 + start // 32, *(n for n in (REFINED, COMMON, len(stems)) if n > start)))
        parents = (aims[batch] @ made[: max(start, 1)].T).argmax(axis=1)
        add_rows(batch if start < REFINED else places[batch], batch, places[parents], made[parents])
        if start < REFINED:
            add_rows(places[batch], batch, batch, made[batch])
        start += len(batch)
    return {
        "TABLE_TERMS": listed(names),
        "TABLE_CODES": encoded(np.round(128 + SPREAD * codes).astype(np.uint8)),
        "TABLE_ROWS": encoded(rows[: REFINED + COMMON]),
        "TABLE_SHORT_ROWS": encoded(rows[REFINED + COMMON :, : qm.SHORT_ROW_BYTES]),
    }


def listed(names: list[str]) -> str:
    lines = [""]
    for before, name in zip(["", *names], names):
        shared = min(len(os.path.commonprefix([before, name])), 9)
        lines += [""] * (len(lines[-1]) + len(name) - shared >= 120)
        lines[-1] += f"{shared}{name[shared:]}"
    return "\n".join(lines)


def encoded(values: Matrix) -> str:
    return "\n".join(re.findall(".{1,120}", base64.b64encode(values.tobytes()).decode()))


def write(path: Path, constants: dict[str, str]) -> None:
    text = path.read_text("utf-8")
    for name, value in constants.items():
        text, found = re.subn(f'(?m)^{name} = """[^"]*"""', f'{name} = """\n{value}\n"""', text)
        if not found:
            raise SystemExit(f"{path} has no {name}")
    path.write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("wordnet", type=Path)
    parser.add_argument("--write", type=Path, nargs="?", const=LEARNED / "meanings.py", metavar="FILE")
    args = parser.parse_args()
    pieces = json.loads(Path(hf_hub_download(minilm.MODEL, "tokenizer.json")).read_text("utf-8"))["model"]["vocab"]
    spellings, sentences = meaning_texts.gather(args.data, args.wordnet, sorted(pieces, key=pieces.get))
    teacher, stems = minilm.MiniLM(quantised=True), list(spellings)
    worth = np.array(list(sentences.values()), np.float32)
    vectors = learn(bags(list(sentences), stems), teacher(list(sentences)), worth, teacher(list(spellings.values())))
    constants = compress(stems[:TERMS], vectors[:TERMS])
    print(f"{TERMS} terms from {len(sentences)} sentences, in {sum(map(len, constants.values()))} bytes")
    if args.write:
        write(args.write, constants)


if __name__ == "__main__":
    main()
