"""Nearness by the caller's own embedding model, in place of the table of meanings."""

from __future__ import annotations

import warnings
from operator import mul
from typing import Any, Sequence

from qontext.recall.index import Index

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


class Embeddings:
    """The vectors of a memory's knots. They are made when a query needs them, so no write depends on the embedder."""

    def __init__(self, embedder: Any) -> None:
        if embedder is not None and (isinstance(embedder, str) or not callable(getattr(embedder, "encode", embedder))):
            raise TypeError(f"embedder must be callable or have an encode method, not be {type(embedder).__name__}")
        self.embedder, self.failures = embedder, 0
        self.vectors: dict[str, Sequence[float]] = {}  # by a knot's text

    def nearness(self, index: Index, query: str) -> bytes | None:
        """Each knot's nearness to a query, or None if there is no embedder or it fails."""
        if self.embedder is None or not index.knots or not query.strip():
            return None
        try:
            self._embed_new(index)
            controls = CONTROLS if len(index.texts) < ENOUGH_TO_COMPARE else ()
            aim, *others = embed_texts(self.embedder, [query, *controls])
        except Exception as error:
            self.failures += 1
            message = f"the embedder failed, so this query is ranked without it: {error!r}"
            warnings.warn(message, RuntimeWarning, stacklevel=5)
            return None
        if len(self.vectors) > len(index.texts):
            self.vectors = {text: self.vectors[text] for text in index.texts}
        vectors = [*(self.vectors[knot.text] for knot in index.knots), *others]
        return as_nearness([dot_product(aim, vector) for vector in vectors])[: len(index.knots)]

    def _embed_new(self, index: Index) -> None:
        missing = [text for text in index.texts if text not in self.vectors]
        for start in range(0, len(missing), 256):
            batch = missing[start : start + 256]
            self.vectors.update(zip(batch, embed_texts(self.embedder, batch)))
