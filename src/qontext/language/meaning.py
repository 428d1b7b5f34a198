"""How alike two texts are, by the learned table of word vectors.

A text's *direction* is the mean of its words' vectors. *Likeness* is the cosine of two directions, and *nearness* is
that cosine as a byte: 128, plus the cosine in percent.
"""

from __future__ import annotations

import zlib
from binascii import a2b_base64
from functools import lru_cache
from math import sqrt
from operator import mul
from typing import Callable, Iterable, NamedTuple

from qontext.data.notation import ascii_pattern
from qontext.language.terms import terms_of
from qontext.learned.meanings import TABLE_CODES, TABLE_ROWS, TABLE_SHORT_ROWS, TABLE_TERMS

# A text's direction is the weighted mean of its words' vectors, scaled to a fixed length: a byte for each dimension,
# with 128 for zero. It is all done in integers, so that every machine and the JavaScript port get the same bits. To add
# many numbers at once, they stand side by side in one big integer, each in a lane of its own.
DIMENSIONS = 128
MEAN_SIZE = 23  # how far a direction's bytes lie from 128 on average
_MOST_SIZE = 79  # and at most
_GROUP_WEIGHTS = (10, 7, 5, 4, 3, 2)
# Words of like meaning differ little, so a row builds on another. It holds that parent's number (two bytes), its own
# weight and the parent's share (four bits each), and what to mix in: 16 codes or, for a rare word, a second parent.
ROW_BYTES, SHORT_ROW_BYTES = 19, 5
_LISTED_TERM = ascii_pattern("([0-9])([a-z]*)")  # how many letters a term shares with the one before it, and the rest
_BLOCK, _MOST_BLOCKS = 4096, 12  # directions that are compared at once, and how many whole blocks are


class _MeaningTable(NamedTuple):
    numbers: dict[str, int]  # a term -> its row
    rows: bytes
    short_rows: bytes  # numbered after the others
    codes: list[bytes]  # each is eight dimensions, in lanes of 32 bits
    sizes: bytes  # a byte -> its distance from 128
    halves: int  # what rounds a mean


def _in_lanes(values: bytes, width: int) -> bytes:
    wide = bytearray(width * len(values))
    wide[::width] = values
    return bytes(wide)


@lru_cache(maxsize=None)
def _meaning_table() -> _MeaningTable:
    numbers: dict[str, int] = {}
    term, codes = "", _in_lanes(a2b_base64(TABLE_CODES), 4)
    for number, (shared, rest) in enumerate(_LISTED_TERM.findall(TABLE_TERMS)):
        term = term[: int(shared)] + rest
        numbers[term] = number
    del numbers[""]  # the rows that are only parents
    return _MeaningTable(
        numbers,
        a2b_base64(TABLE_ROWS),
        a2b_base64(TABLE_SHORT_ROWS),
        [codes[i : i + 32] for i in range(0, len(codes), 32)],
        bytes(abs(byte - 128) for byte in range(256)),
        int.from_bytes(b"\0\0\x80\0" * DIMENSIONS, "little"),
    )


@lru_cache(maxsize=None)
def _rescaling(size: int) -> bytes:
    """What each byte becomes in a mean whose bytes lie `size` eighths from 128 on average."""
    up = [min((16 * MEAN_SIZE * step + size) // (2 * size), _MOST_SIZE) if size else 0 for step in range(129)]
    return bytes([128 - step for step in up[:0:-1]] + [128 + step for step in up[:-1]])


def direction_of_sum(total: int) -> bytes:
    """The direction of a sum of vectors. A vector has a last lane that holds its weight."""
    table, weight = _meaning_table(), total >> 32 * DIMENSIONS
    if not weight:
        return b"\x80" * DIMENSIONS
    mean = (total * (2**24 // weight) + table.halves).to_bytes(4 * DIMENSIONS + 4, "little")[3:-4:4]
    sizes = zlib.adler32(mean.translate(table.sizes), 0) & 0xFFFF  # the quickest way to add bytes
    return mean.translate(_rescaling((8 * sizes + DIMENSIONS // 2) // DIMENSIONS))


def _table_row(number: int) -> bytes:
    table = _meaning_table()
    start = (number - len(table.rows) // ROW_BYTES) * SHORT_ROW_BYTES
    if start >= 0:
        return table.short_rows[start : start + SHORT_ROW_BYTES]
    return table.rows[number * ROW_BYTES : (number + 1) * ROW_BYTES]


@lru_cache(maxsize=None)
def _row_vector(number: int) -> int:
    """A row of the table, with a weight of one."""
    row = _table_row(number)
    if len(row) == SHORT_ROW_BYTES:
        own = _row_vector(row[3] << 8 | row[4])
    else:
        own = int.from_bytes(b"".join(map(_meaning_table().codes.__getitem__, row[3:])) + b"\1", "little")
    share = row[2] & 15
    total = (16 - share) * own + (share and share * _row_vector(row[0] << 8 | row[1]))
    return int.from_bytes(_in_lanes(direction_of_sum(total) + b"\1", 4), "little")


@lru_cache(maxsize=30_000)
def term_vector(term: str) -> int:
    """A term's vector, weighted by how much it says about a sentence. It is 0 for a term that the table lacks."""
    number = _meaning_table().numbers.get(term)
    return 0 if number is None else _row_vector(number) * (1 + (_table_row(number)[2] >> 4))


def text_direction(terms: Iterable[str]) -> bytes:
    return direction_of_sum(sum(filter(None, map(term_vector, set(terms)))))


def likeness(query: str | Iterable[str], texts: Iterable[str | Iterable[str]]) -> list[float]:
    """The cosine of a query with each text. Either may be given as its terms.

    Unrelated texts lie within about 0.2 of zero, and those on one topic above 0.3.

    >>> [cosine > 0.3 for cosine in likeness("a new fragrance", ["Perfume makes me sneeze.", "The train is late."])]
    [True, False]
    """
    directions = (text_direction(terms_of(text) if isinstance(text, str) else text) for text in (query, *texts))
    aim, *others = ([byte - 128 for byte in direction] for direction in directions)
    square = sum(map(mul, aim, aim))
    return [sum(map(mul, aim, other)) / (sqrt(square * sum(map(mul, other, other))) or 1) for other in others]


@lru_cache(maxsize=None)
def coarse_steps() -> bytes:
    """A direction's bytes in 15 steps, with 7 for zero, so that the sum of sixteen of them fits in a byte."""
    up = [min((4 * size + 23) // 46, 7) for size in range(129)]
    return bytes([7 - step for step in up[:0:-1]] + [7 + step for step in up[:-1]])


@lru_cache(maxsize=8)
def _dimension_groups(query: bytes) -> list[tuple[int, list[int], list[int]]]:
    """A query's strongest dimensions, sixteen to a weight, as those above zero and those below.

    It is then compared with many directions mostly by adding. The weights bring a cosine of one percent to about 16.
    """
    order = sorted(range(DIMENSIONS), key=query.translate(_meaning_table().sizes).__getitem__, reverse=True)
    groups = ((weight, order[16 * i : 16 * i + 16]) for i, weight in enumerate(_GROUP_WEIGHTS))
    return [(w, [i for i in some if query[i] > 128], [i for i in some if query[i] < 128]) for w, some in groups]


def nearness_of(query: bytes, direction: bytes) -> int:
    """128, plus the cosine of two directions in percent."""
    steps = [step - 7 for step in direction.translate(coarse_steps())]
    total = sum(
        w * (sum(steps[i] for i in up) - sum(steps[i] for i in down)) for w, up, down in _dimension_groups(query)
    )
    return (128 + total // 16) % 256


class Meanings:
    """The directions of a list that grows at its end, kept so that a few long additions compare a query with all."""

    def __init__(self) -> None:
        # By its start, each block's count and, for each dimension, an integer with a lane of a byte to a direction.
        self._blocks: dict[int, tuple[int, list[int]]] = {}

    def cut(self, count: int) -> None:
        """Keep only the first so many."""
        for start, (held, columns) in list(self._blocks.items()):
            if start + held > count:
                kept = max(count - start, 0)
                self._blocks[start] = kept, [column & (1 << 8 * kept) - 1 for column in columns]

    @staticmethod
    def columns(rows: bytes) -> list[int]:
        """For each dimension, the coarse steps of a run of directions."""
        steps = rows.translate(coarse_steps())
        return [int.from_bytes(steps[i::DIMENSIONS], "little") for i in range(DIMENSIONS)]

    def _block(self, start: int, count: int, directions: Callable[[int, int], bytes]) -> list[int]:
        held, columns = self._blocks.get(start) or (0, [0] * DIMENSIONS)
        if held < count:
            added = self.columns(directions(start + held, start + count))
            columns = [old | new << 8 * held for old, new in zip(columns, added)] if held else added
            self._blocks[start] = count, columns
        return columns

    def nearness(self, query: bytes, count: int, directions: Callable[[int, int], bytes]) -> bytearray:
        """The nearness of each of `count` directions, or 128 if it is too old. `directions` gives a run of them."""
        first = first_compared(count)
        found = bytearray(b"\x80" * first)
        self._blocks.pop(first - _BLOCK, None)
        for start in range(first, count, _BLOCK):
            size = min(_BLOCK, count - start)
            column, pairs = self._block(start, size, directions).__getitem__, _pairs_of_lanes(size)
            ones, low = pairs * 257, pairs * 255
            # A group's sum fits its lane of a byte, but its weighted sum needs two: so the even lanes are added apart.
            even = pairs * (16 * (128 + 256) - 112 * sum(_GROUP_WEIGHTS))
            both = even * 257
            for weight, up, down in _dimension_groups(query):
                group = sum(map(column, up), ones * (112 + 7 * (len(down) - len(up)))) - sum(map(column, down))
                both, even = both + weight * group, even + weight * (group & low)
            found += ((even >> 4) & low | (both - even >> 4) & low << 8).to_bytes(size + 1, "little")[:size]
        return found


@lru_cache(maxsize=8)
def _pairs_of_lanes(count: int) -> int:
    """A one in every other byte."""
    return int.from_bytes(b"\1\0" * ((count + 1) // 2), "little")


def first_compared(count: int) -> int:
    """Only the latest blocks are compared with every query, so that its time has a limit."""
    return max(count // _BLOCK - _MOST_BLOCKS, 0) * _BLOCK
