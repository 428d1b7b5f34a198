"""*Layers*: a hit as a headline (1), a summary (2) or its whole source (3)."""

from __future__ import annotations

from typing import Any, NamedTuple

from qontext.base.checks import check_count
from qontext.base.records import IndexedTurn
from qontext.recall.packing import EARLIER
from qontext.recall.secrets import find_secrets

HEADLINE, TOPIC_SUMMARY = 100, 500  # characters
_LAYER_NOISE = {1: 0.0, 2: 0.15, 3: 0.3}


class _HitFields(NamedTuple):
    id: str
    topic: str
    headline: str
    text: str  # at the layer that was asked for
    score: float  # what the noise filter gave it
    tags: tuple[str, ...]


class Hit(_HitFields):
    """A turn or an added fact that `search` found. It unpacks as six fields; `when` and `outdated` are attributes."""

    when: str | None = None  # in ISO 8601
    outdated: bool = False  # whether something said later has revised what matched

    def __new__(cls, *fields: Any, when: str | None = None, outdated: bool = False, **named: Any) -> Hit:
        hit = super().__new__(cls, *fields, **named)
        hit.when, hit.outdated = when, outdated
        return hit


def reference_noise_filter(query: str, layer: int, relevance: float) -> float:
    """Score a fetch: a deeper layer brings more that was not asked for.

    >>> [reference_noise_filter("dog", layer, 1.0) for layer in (1, 2, 3)]
    [1.0, 0.85, 0.7]
    """
    return min(max(relevance, 0.0), 1.0) * (1 - _LAYER_NOISE[check_layer(layer)])


def check_layer(layer: object) -> int:
    if check_count("layer", layer, 1) not in _LAYER_NOISE:
        raise ValueError(f"layer must be 1, 2 or 3, not {layer}")
    return check_count("layer", layer, 1)


def clipped(text: str, length: int) -> str:
    """Return the text on one line, cut at a word and ended with an ellipsis if it is longer than `length`."""
    text = " ".join(text.split())
    if len(text) <= length:
        return text
    cut = text.rfind(" ", length // 2, length)
    return text[: cut if cut > 0 else length - 1] + "…"


def statements_of(turn: IndexedTurn) -> list[str]:
    """What a turn says that still holds; failing that, what it once said, so marked. A secret is left to layer 3."""
    told = [(knot, "(a secret)" if knot._secret else knot.text) for knot in turn.knots]
    current = [text for knot, text in told if not knot.outdated]
    whole = "(a secret)" if not told and find_secrets(turn.record.text) else turn.record.text
    return current or [EARLIER + text for _, text in told] or [whole]


def topic_of(turn: IndexedTurn) -> str:
    return turn.record.topic or next((knot.subject for knot in turn.knots if knot.subject), turn.record.speaker)
