"""Fits scores that share a probability of one among a query's knots and, if it is given odds, "nothing here"."""

from __future__ import annotations

from typing import Any, NamedTuple, Sequence

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[Any]
EPOCHS = 20


class Example(NamedTuple):
    signals: Matrix  # a row for each knot
    evidence: list[list[int]]  # for each thing that the query needs, the rows that give it; none if nothing helps
    worth: float
    noise: float = 0.0  # the chance that a label is of no use, and as good as drawn at random


class Net(NamedTuple):
    hidden: Matrix  # a row for each signal, and a last one for the bias
    output: Matrix

    def scores(self, signals: Matrix) -> Matrix:
        return np.asarray(np.maximum(signals @ self.hidden[:-1] + self.hidden[-1], 0) @ self.output)


class Batch:
    """Some examples, with their rows end to end."""

    def __init__(self, examples: Sequence[Example]) -> None:
        sizes = [len(example.signals) for example in examples]
        self.signals = np.concatenate([example.signals for example in examples])
        self.starts, self.owner = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes)
        self.worth = np.array([example.worth for example in examples], np.float32)
        needs = [
            (
                start + np.array(rows),
                example.worth / len(example.evidence),
                example.noise * len(rows) / len(example.signals),
                place,
            )
            for place, (start, example) in enumerate(zip(self.starts, examples))
            for rows in example.evidence
        ]
        self.rights = np.array([row for rows, *_ in needs for row in rows], int)
        self.need = np.repeat(np.arange(len(needs)), [len(rows) for rows, *_ in needs])
        self.need_worth, self.by_chance = (np.array([need[i] for need in needs]) for i in (1, 2))
        self.need_owner = np.array([need[3] for need in needs], int)

    def slopes(self, scores: Matrix, nothing: float) -> Matrix:
        """The gradient of the negative log likelihood by the scores. `nothing` is the odds of "nothing here"."""
        odds = np.exp(np.clip(scores, -40, 40))
        chances = odds / (nothing + np.add.reduceat(odds, self.starts))[self.owner]
        right = chances[self.rights]
        found = np.bincount(self.need, right, len(self.need_worth))
        pull = self.need_worth / (found + self.by_chance + 1e-30)
        doubted = np.bincount(self.need_owner, pull * self.by_chance, len(self.worth))
        slopes = chances * (self.worth - doubted)[self.owner]
        np.subtract.at(slopes, self.rights, right * pull[self.need])
        return np.asarray(slopes / len(self.worth), np.float32)


class Adam:
    """Steps that shrink evenly to nothing, and that pull the weights towards zero."""

    def __init__(self, weights: Matrix, steps: int, rate: float, decay: Any) -> None:
        self.weights, self.steps, self.rate, self.decay = weights, steps, rate, decay
        self.mean, self.square, self.taken = np.zeros_like(weights), np.zeros_like(weights), 0

    def step(self, gradient: Matrix) -> None:
        self.taken += 1
        gradient = gradient + self.decay * self.weights
        self.mean += 0.1 * (gradient - self.mean)
        self.square += 0.01 * (gradient * gradient - self.square)
        size = np.sqrt(self.square / (1 - 0.99**self.taken)) + 1e-8
        self.weights -= self.rate * (1 - self.taken / (self.steps + 1)) * self.mean / size


def batches(examples: Sequence[Example], size: int, rng: np.random.Generator) -> list[Batch]:
    parts = np.array_split(rng.permutation(len(examples)), 1 + len(examples) // size)
    return [Batch([examples[i] for i in part]) for part in parts]


def fit_linear(examples: Sequence[Example], epochs: int = 60) -> Matrix:
    """Weights that rank the knots of queries that have evidence."""
    rng, weights = np.random.default_rng(0), np.zeros(examples[0].signals.shape[1], np.float32)
    parts = batches(examples, 48, rng)
    adam = Adam(weights, epochs * len(parts), 0.05, 3e-3)
    for _ in range(epochs):
        for batch in parts:
            adam.step(batch.slopes(batch.signals @ weights, nothing=0) @ batch.signals)
    return weights


def fit_net(examples: Sequence[Example], units: int, seed: int, decay: float, nothing: float, size: int = 48) -> Net:
    rng = np.random.default_rng(seed)
    parts = batches(examples, size, rng)
    sample = np.concatenate([batch.signals for batch in parts[::4]])
    # A rare flag is not blown up to the size of the others, as there is little to learn its weight from.
    mean, spread = sample.mean(axis=0), np.maximum(sample.std(axis=0), np.maximum(0.4, np.abs(sample).max(axis=0) / 8))
    for batch in parts:
        batch.signals = np.column_stack([(batch.signals - mean) / spread, np.ones(len(batch.signals), np.float32)])
    hidden = rng.normal(0, 0.08, (len(mean) + 1, units)).astype(np.float32)
    output = np.resize(np.array([0.3, -0.3], np.float32), units)
    decays = np.array([[decay]] * len(mean) + [[0]], np.float32)
    adams = Adam(hidden, EPOCHS * len(parts), 0.01, decays), Adam(output, EPOCHS * len(parts), 0.01, decay)
    for _ in range(EPOCHS):
        for place in rng.permutation(len(parts)):
            batch = parts[place]
            active = np.maximum(batch.signals @ hidden, 0)
            slopes = batch.slopes(active @ output, nothing)
            adams[0].step(batch.signals.T @ ((active > 0) * slopes[:, None]) * output)
            adams[1].step(slopes @ active)
    return Net(np.vstack([hidden[:-1] / spread[:, None], hidden[-1] - (mean / spread) @ hidden[:-1]]), output)


def averaged(nets: Sequence[Net]) -> Net:
    """One wider net that gives the mean of their scores."""
    return Net(np.hstack([net.hidden for net in nets]), np.concatenate([net.output for net in nets]) / len(nets))
