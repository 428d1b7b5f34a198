"""The knots' directions, as the cache keeps them. A query reads nearly all of them, so they are as small as can be.

Comparing directions uses only 15 steps of each dimension. So two dimensions share a byte, which makes a *packed* one.
"""

from __future__ import annotations

from qontext.language.meaning import DIMENSIONS, Meanings, coarse_steps
from qontext.store.paged import page_numbers
from qontext.store.pages import Pages

DIRECTIONS_IN_PAGE = 128
_PACKED_BYTES = DIMENSIONS // 2


def packed_directions(rows: bytes) -> bytes:
    steps = rows.translate(coarse_steps())
    pairs = int.from_bytes(steps[::2], "little") | int.from_bytes(steps[1::2], "little") << 4
    return pairs.to_bytes(len(rows) // 2, "little")


def stored_directions(pages: Pages, start: int, stop: int) -> bytes:
    """The packed directions of a run of knots."""
    rows = b"".join([pages.read(f"directions.{page}") for page in page_numbers(start, stop, DIRECTIONS_IN_PAGE)])
    skipped = start % DIRECTIONS_IN_PAGE
    return rows[skipped * _PACKED_BYTES : (skipped + stop - start) * _PACKED_BYTES]


class PackedMeanings(Meanings):
    @staticmethod
    def columns(rows: bytes) -> list[int]:
        low_halves, found = int.from_bytes(b"\x0f" * (len(rows) // _PACKED_BYTES), "little"), []
        for place in range(_PACKED_BYTES):
            pair = int.from_bytes(rows[place::_PACKED_BYTES], "little")
            found += [pair & low_halves, pair >> 4 & low_halves]
        return found
