"""Which side of a life a query is about. The reader files each fact under a *facet*, such as health or work.

"What do I take?" shares no word with "warfarin at teatime", but both lie near the words that are typical of health.
"""

from __future__ import annotations

from qontext.language.meaning import nearness_of
from qontext.learned.scorer import FACET_CENTRES


def facet_cosines(direction: bytes) -> dict[str, int]:
    """Each facet's cosine with a direction, in percent."""
    return {facet: nearness_of(direction, bytes.fromhex(centre)) - 128 for facet, centre in FACET_CENTRES.items()}
