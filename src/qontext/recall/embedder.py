"""Nearness by the caller's own embedding model, in place of the table of meanings."""

from __future__ import annotations

from operator import mul
from typing import Any, Sequence

# Sentences about nothing in particular. Where there are few knots, these show what an embedder calls unrelated.
CONTROLS = ("The ledger column was left blank.", "Gravel lay along the verge.", "Each clause is numbered in turn.")
ENOUGH_TO_COMPARE = 12


def embed_texts(embedder: Any, texts: list[str]) -> list[Sequence[float]]:
    """Unit vectors for texts, from a callable or an object with `.encode`."""
    from array import array

    encode = getattr(embedder, "encode", embedder)
    vectors = [array("f", vector) for i in range(0, len(texts), 64) for vector in encode(texts[i : i + 64])]
    if len(vectors) != len(texts) or len({len(vector) for vector in vectors}) > 1:
        raise ValueError(f"the embedder must return one vector for each of {len(texts)} texts, all of one length")
    norms = [dot_product(vector, vector) ** 0.5 or 1.0 for vector in vectors]
    if not all(norm < float("inf") for norm in norms):
        raise ValueError("the embedder returned a vector that is not finite")
    return [array("f", [x / norm for x in vector]) for vector, norm in zip(vectors, norms)]


def dot_product(these: Sequence[float], those: Sequence[float]) -> float:
    return float(sum(map(mul, these, those)))


def as_nearness(cosines: list[float]) -> bytes:
    """Cosines on the table's scale. Some embedders call any two texts alike, so what most texts get counts as zero."""
    usual = sorted(cosines)[len(cosines) // 3]
    scale = 100 / max(1 - usual, 1e-6)
    return bytes([128 + min(max(round((cosine - usual) * scale), -100), 100) for cosine in cosines])
