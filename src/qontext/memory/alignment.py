"""Compares two runs of messages by their texts: which are the same, and which are the same but for an edit."""

from __future__ import annotations

from collections import Counter
from typing import Iterable, Sequence

from qontext.base.text import WORD, lower

EDIT_SHARE = 0.6  # the `word_share` from which one text may be an edit of another
_SURE_OPENING = 8  # turns; if two runs open with more that are the same, those need no closer look
_LONGEST_NAME = 3  # words


def overlap_length(old: Sequence[str], new: Sequence[str]) -> int:
    """The length of the longest end of `old` that `new` begins with."""
    for count in range(min(len(old), len(new)), 0, -1):
        if old[-count] == new[0] and old[-1] == new[count - 1] and old[-count:] == new[:count]:
            return count
    return 0


def only_goes_on(old: Sequence[str], new: Sequence[str]) -> bool:
    """Whether `new` has the last of `old`, and nothing unknown before that."""
    return not old or (old[-1] in new and set(old).issuperset(new[: new.index(old[-1])]))


def shared_places(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """The places of the items that two lists share, in order. Of two places in `old` that fit, the later is taken."""
    from difflib import SequenceMatcher

    blocks = SequenceMatcher(None, old[::-1], new[::-1]).get_matching_blocks()
    return [(len(old) - 1 - i - k, len(new) - 1 - j - k) for i, j, size in blocks for k in range(size)][::-1]


def aligned(old: list[str], new: list[str], replies: list[bool]) -> list[tuple[int, int]]:
    """Which turns of a thread a list of its messages still holds, as pairs of places. None, if it only goes on.

    The list may have lost its front, so what it lacks there was not removed. Where that reading and an edit both fit,
    the one that loses nothing wins. `replies` marks the assistant's turns, which are often the same by chance.
    """
    overlap = overlap_length(old, new)
    going_on = [(len(old) - overlap + j, j) for j in range(overlap)]
    same = next((i for i, (a, b) in enumerate(zip(old, new)) if a != b), min(len(old), len(new)))
    if overlap and (2 * overlap >= len(new) or overlap >= (same or 2)):
        return going_on
    start = same if same > _SURE_OPENING else 0
    pairs = [(i, i) for i in range(start)]
    pairs += [(start + i, start + j) for i, j in shared_places(old[start:], new[start:])]
    if len(pairs) <= same:
        return [(i, i) for i in range(same)]
    if overlap and pairs[0][1]:
        return going_on
    return pairs if _are_no_chance(pairs, len(old), new, replies) else going_on


def _are_no_chance(pairs: list[tuple[int, int]], stored: int, new: list[str], replies: list[bool]) -> bool:
    """Whether a list shares enough with so many stored turns to be an edit of them, and not only their sequel."""
    shares_a_request = not all(replies[j] for _, j in pairs)
    first_stored, first_listed = pairs[0]
    if first_stored <= first_listed:  # the list reaches back to the thread's start
        return shares_a_request or pairs[-1][1] <= len(pairs)
    return len({new[j] for _, j in pairs}) > 2 or (shares_a_request and stored - first_stored <= 3)


def reworded(old: str, new: str) -> bool:
    """Whether `new` corrects or extends `old`. A message that was cut short or blanked to save room does neither."""
    before, after = WORD.findall(lower(old)), WORD.findall(lower(new))
    kept = sum((Counter(before) & Counter(after)).values())
    return len(after) >= len(before) - 2 and 2 * kept >= len(before)


def word_share(old: str, new: str) -> float:
    """The share of their words that two texts have in common, from 0 to 1."""
    before, after = Counter(WORD.findall(lower(old))), Counter(WORD.findall(lower(new)))
    return 2 * sum((before & after).values()) / (sum((before + after).values()) or 1)


def replaces_a_name(texts: Iterable[tuple[str, str]]) -> bool:
    """Whether pairs of an old and a new text differ only in that one name, which several had, is in none any more.

    >>> replaces_a_name([("Vera is my sister.", "Xia is my sister."), ("Nice.", "Nice."), ("Vera's 30.", "Xia's 30.")])
    True
    """
    lost: list[set[str]] = []
    name: set[str] = set()
    present: set[str] = set()
    alike = False
    for old, new in texts:
        before, after = (set(WORD.findall(lower(text).replace("'", " "))) for text in (old, new))
        present |= after
        if old != new:
            lost.append(before - after)
            name |= lost[-1]
            alike = alike or word_share(old, new) >= 0.5
            if not lost[-1] or len(name) > _LONGEST_NAME:
                return False
    return alike and len(lost) > 1 and bool(set.intersection(*lost) - present)
