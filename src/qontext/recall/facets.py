"""Which side of a life a query is about. The reader files each fact under a *facet*, such as health or work.

"What do I take?" shares no word with "warfarin at teatime", but both lie near the words that are typical of health.
"""

from __future__ import annotations

from functools import lru_cache

from qontext.language.meaning import nearness_of, text_direction
from qontext.learned.scorer import FACET_TERMS


@lru_cache(maxsize=None)
def _facet_directions() -> dict[str, bytes]:
    return {facet: text_direction(terms.split(" ")) for facet, terms in FACET_TERMS.items()}


def facet_cosines(direction: bytes) -> dict[str, int]:
    """Each facet's cosine with a direction, in percent."""
    return {facet: nearness_of(direction, own) - 128 for facet, own in _facet_directions().items()}
