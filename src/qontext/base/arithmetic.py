"""Arithmetic that gives the same bits in Python and JavaScript, whose own logarithms differ in the last bit."""

from __future__ import annotations

from functools import lru_cache


@lru_cache(maxsize=8192)
def ln(n: int) -> float:
    """The natural logarithm of a positive integer, by arithmetic that rounds alike in every language."""
    x, halvings = float(n), 0
    while x > 1.5:
        x, halvings = x / 2, halvings + 1
    y = (x - 1) / (x + 1)
    square = y * y
    return halvings * 0.6931471805599453 + 2 * y * (1 + square * (1 / 3 + square * (1 / 5 + square / 7)))


def exp(x: float) -> float:
    """e to a power between about -100 and 100, likewise."""
    step = x / 256
    power = 1 + step * (1 + step * (0.5 + step / 6))
    for _ in range(8):
        power *= power
    return power


def idf(holders: int, total: int) -> float:
    """A term's rarity, or inverse document frequency: near 1 if one text of many holds it, and near 0 if all do.

    >>> [round(idf(holders, 1000), 2) for holders in (0, 1, 30, 1000)]
    [1.0, 0.86, 0.46, 0.0]
    """
    return 1 - ln(2 * holders + 1) / ln(2 * total + 8)
