"""Linear models over named features, and their weights as text."""

from __future__ import annotations

import textwrap
from collections import Counter
from typing import Any, Callable, Sequence

import numpy as np
from scipy import optimize, sparse, special  # type: ignore[import-untyped]

from bench.lib.ours import qm

Matrix = Any
LARGEST = 45  # the largest weight that one printable character holds


def vocabulary(rows: Sequence[Sequence[str]], least: int) -> list[str]:
    counts = Counter(feature for row in rows for feature in set(row))
    return sorted(
        name
        for name, count in counts.items()
        if count >= least and name.isascii() and "`" not in name and '""' not in name
    )


def matrix(rows: Sequence[Sequence[str]], names: Sequence[str]) -> Matrix:
    columns = {name: column for column, name in enumerate(names)}
    cells = [(i, columns[feature]) for i, row in enumerate(rows) for feature in row if feature in columns]
    return sparse.csr_matrix((np.ones(len(cells)), tuple(zip(*cells))), (len(rows), len(names)))


def choice_loss(scores: Matrix, allowed: Matrix) -> tuple[Matrix, Matrix]:
    """Each row's loss for giving its chance to classes that are not `allowed`, and the gradient."""
    chances = special.softmax(scores, axis=1) + 1e-12
    right = (chances * allowed).sum(axis=1, keepdims=True)
    return -np.log(right[:, 0]), chances - chances * allowed / right


def yes_no_loss(scores: Matrix, wanted: Matrix) -> tuple[Matrix, Matrix]:
    return (np.logaddexp(0, scores) - wanted * scores).sum(axis=1), special.expit(scores) - wanted


def fit(inputs: Matrix, outputs: int, loss: Callable[[Matrix], tuple[Matrix, Matrix]], decay: float) -> Matrix:
    """The weights, a row for each column of `inputs`, with the least loss and squared size."""
    transposed = inputs.T.tocsr()

    def objective(flat: Matrix) -> tuple[float, Matrix]:
        weights = flat.reshape(-1, outputs)
        losses, gradient = loss(inputs @ weights)
        return losses.sum() + decay * (flat @ flat) / 2, (transposed @ gradient).ravel() + decay * flat

    start = np.zeros(inputs.shape[1] * outputs)
    options = {"maxiter": 60, "maxcor": 5}
    return optimize.minimize(objective, start, jac=True, method="L-BFGS-B", options=options).x.reshape(-1, outputs)


def rounded(weights: Matrix) -> Matrix:
    return np.clip(np.rint(weights), -LARGEST, LARGEST).astype(int)


def coded(weights: Sequence[int]) -> str:
    return "".join(chr(qm.WEIGHT_ZERO + weight) for weight in weights)


def module_text(docstring: str, tables: dict[str, list[str]]) -> str:
    """A module of learned/, in which each table is its entries between spaces."""
    texts = [f'"""{docstring}\n"""\n']
    for name, entries in tables.items():
        lines = textwrap.fill(" ".join(entries), 120, break_on_hyphens=False, break_long_words=False)
        texts.append(f'{name} = r"""\n{lines}\n"""')
    return "\n".join(texts) + "\n"
