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
