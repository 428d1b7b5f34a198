"""Finds a phrase in a text, and cuts out the sentences that hold it. All here depends on the text alone.

A phrase's *key* is its words in one letter case. A *piece* is the least that can be cut: a sentence, or one of the
sentences of a speech. A *mark* is a checksum, too short to give its text back, by which a phrase or a piece that was
erased is known again when its message is edited. A text's *plain digest* is a checksum that ignores its spacing.
"""

from __future__ import annotations

from collections import Counter
from typing import Collection, Iterable

from qontext.base.sentences import split_sentences
from qontext.base.text import LETTERS, UNSPACED, checksum, composed, tidied
from qontext.data.notation import ascii_pattern

_FORGET_WORD = ascii_pattern(f"[{UNSPACED}]|[A-Za-z][+#]+(?![{LETTERS}])|[{LETTERS}]+")  # C++ is not C
_NEXT_BYTE = "%[89ABab][0-9A-Fa-f]"
# One character as JSON or a URL writes it. A URL within a URL has its % written as %25.
_ESCAPE = ascii_pattern(
    r"\\{1,8}u([0-9A-Fa-f]{4})|\\[bfnrt]|(%[0-7][0-9A-Fa-f]"
    f"|%[CDcd][0-9A-Fa-f]{_NEXT_BYTE}|%[Ee][0-9A-Fa-f](?:{_NEXT_BYTE}){{2}}|%[Ff][0-4](?:{_NEXT_BYTE}){{3}})"
)
_ESCAPED_PERCENT = ascii_pattern("%(?:25){1,4}(?=[0-9A-Fa-f]{2})")
_SPEECH_TO_CUT = ascii_pattern(r'"([^"\n]+)"')
_SPACING = ascii_pattern("[\t-\r \x1c-\x1e\x85\u00a0\u2000-\u200b\u2028\u2029\u202f\u3000\ufeff]+")
_MARKED_WORDS = 8  # a longer phrase is known again by its first words
_LEAST_MARKED = 6  # characters at each end of a text, of which its mark is made
_LEAST_HALVED = 36  # characters; many shorter texts have a half in common
_LONGEST_SLIP = 10  # characters by which mending even the shortest text may change its length


def forget_key(text: str) -> str:
    """A text's words, each before a space, so that a match of two keys is a match of whole words in any letter case.

    >>> forget_key("Hauptstraße, İzmir") == forget_key("HAUPTSTRASSE izmir")
    True
    """
    folded = text.lower().upper().lower().replace("ς", "σ").replace("i\u0307", "i")
    return "".join(word + " " for word in _FORGET_WORD.findall(composed(folded)))


def _escaped_character(unit: str | None, escaped_bytes: str | None) -> str:
    if unit:
        return chr(int(unit, 16))
    try:
        return bytes.fromhex((escaped_bytes or "%20").replace("%", "")).decode()
    except UnicodeDecodeError:
        return " "


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda escape: _escaped_character(escape[1], escape[2]), _ESCAPED_PERCENT.sub("%", text))


def mentions_key(text: str | None, key: str) -> bool:
    """Whether a text has the words of a key, as it stands or once its escapes are read."""
    return any(" " + key in " " + forget_key(form) for form in {text, _unescaped(text)}) if text else False


def places_mentioning(pieces: list[str], key: str) -> set[int]:
    """The places of the pieces that hold a part of a phrase, which may run across several of them."""
    places = set()
    for forms in (pieces, map(_unescaped, pieces)):
        keys = [forget_key(form) for form in forms]
        whole, start = " " + "".join(keys), 0
        found = whole.find(" " + key)
        for place, own in enumerate(keys):
            while 0 <= found <= start - len(key):
                found = whole.find(" " + key, found + 1)
            if 0 <= found < start + len(own):
                places.add(place)
            start += len(own)
    return places


def erasable_pieces(text: str) -> list[str]:
    """
    >>> erasable_pieces('It rained. "I am Ivo. I lie," he said.')
    ['It rained.', 'I am Ivo.', 'I lie,', 'he said.']
    """
    return [piece for sentence in split_sentences(text) for piece in _pieces_of_speeches(sentence)]


def _pieces_of_speeches(sentence: str) -> list[str]:
    if "`" in sentence:
        return [sentence]
    pieces, done = [], 0
    for speech in _SPEECH_TO_CUT.finditer(sentence):
        spoken = split_sentences(speech[1])
        if len(spoken) > 1:
            pieces += [sentence[done : speech.start()], *spoken]
            done = speech.end()
    if not pieces:
        return [sentence]
    return [piece.strip(" ") for piece in [*pieces, sentence[done:]] if forget_key(piece)]


def without_pieces(text: str, pieces: list[str], places: Collection[int]) -> str:
    """A text less some of its `erasable_pieces`. The rest keeps its layout, and its quotes and asterisks stay paired.

    >>> text = 'It rained. "I am Ivo. I lie," he said.'
    >>> without_pieces(text, erasable_pieces(text), {1})
    'It rained. "I lie," he said.'
    """
    if len(places) == len(pieces):
        return ""
    text = tidied(text)
    edges: list[int] = []  # where each run of pieces to cut starts and ends
    end = 0
    for place, piece in enumerate(pieces):
        start = text.index(piece, end)
        end = start + len(piece)
        if place in places:
            if edges and not text[edges[-1] : start].strip(" \n"):
                edges[-1] = end
            else:
                edges += [start, end]
    edges.append(len(text))
    kept = [text[: edges[0]]]
    for start, end, following in zip(edges[::2], edges[1::2], edges[2::2]):
        kept += _closed_up(kept.pop(), text[start:end], text[end:following])
    return "".join(kept).strip(" \n")


def _closed_up(left: str, cut: str, right: str) -> list[str]:
    """What stood on the left of a cut, the space that now follows it, and what stood on the right."""
    for sign in '*"':
        if cut.count(sign) % 2 and cut.startswith(sign):
            right = sign + right.lstrip(" \n")
            return [left, "", right]
        if cut.count(sign) % 2 and cut.endswith(sign):
            return [left.rstrip(" \n") + sign, "", right]
    if left.endswith('"') and right.startswith('"'):  # nothing is left of a speech
        left, right = left[:-1], right[1:]
    elif left.endswith('"') or right.startswith('"'):
        return [left.rstrip(" \n"), "", right.lstrip(" \n")]
    before, after = left.rstrip(" \n"), right.lstrip(" \n")
    spaces = left[len(before) :], right[: len(right) - len(after)]
    return [before, max(spaces, key=lambda space: (space.count("\n"), len(space))), after]


# Marks


def _single_spaced(text: str) -> str:
    return _SPACING.sub(" ", text).strip(" ")


def plain_digest(text: str) -> str:
    """
    >>> plain_digest("I row.\\r\\n\\r\\nI swim.\\n") == checksum("I row. I swim.")
    True
    """
    return checksum(_single_spaced(text))


def short_checksum(text: str) -> str:
    return checksum(text)[:4]


def phrase_mark(key: str) -> str:
    words = key.split(" ")[:-1][:_MARKED_WORDS]
    return f"w{len(words)}.{short_checksum(' '.join(words))}"


def marked_keys(text: str, marks: Collection[str]) -> list[str]:
    """The keys of the phrases in a text that have one of these marks, in the order in which they are met."""
    keys: list[str] = []
    for size in dict.fromkeys(int(mark[1]) for mark in marks if mark[0] == "w"):
        for form in dict.fromkeys([text, _unescaped(text)]):
            words = forget_key(form).split(" ")[:-1]
            phrases = (" ".join(words[start : start + size]) + " " for start in range(len(words) - size + 1))
            keys += [key for key in phrases if phrase_mark(key) in marks]
    return list(dict.fromkeys(keys))


def _end_checksums(text: str, length: int) -> tuple[str, str]:
    reach = max(length // 2 - 1, min(length, _LEAST_MARKED), 1)
    return short_checksum(text[:reach]), short_checksum(text[-reach:])


def _odd_characters(text: str) -> int:
    """A bit for each of 32 classes of character, set if the text has an odd number of them."""
    bits = 0
    for character, count in Counter(text).items():
        bits ^= count % 2 << ord(character) % 32
    return bits


def text_mark(text: str) -> str:
    """A text's length, a checksum of each half, and its odd characters. A slip changes little of these."""
    text = _single_spaced(text)
    return ".".join([str(len(text)), *_end_checksums(text, len(text)), f"{_odd_characters(text):08x}"])


def resembles_marked(text: str, marks: Iterable[str]) -> bool:
    """Whether a text is one of those with these marks, but for a mended letter, or a little put in or taken out.

    >>> [resembles_marked(text, [text_mark("I live in Olso.")]) for text in ("I live in Oslo.", "I live in Bergen.")]
    [True, False]
    """
    text = _single_spaced(text)
    for length, head, tail, odd in (mark.split(".") for mark in marks if mark[0] != "w"):
        change = abs(len(text) - int(length))
        if change <= max(_LONGEST_SLIP, int(length) // 4):
            own_head, own_tail = _end_checksums(text, int(length))
            same_half = own_head == head or own_tail == tail
            if same_half and bin(_odd_characters(text) ^ int(odd, 16)).count("1") <= change + 2:
                return True
    return False


def shares_a_half(text: str, mark: str) -> bool:
    """Whether a text begins or ends with a half of the one with this mark, and that is too long to be chance."""
    length, head, tail, _ = mark.split(".")
    own_head, own_tail = _end_checksums(_single_spaced(text), int(length))
    return int(length) >= _LEAST_HALVED and (own_head == head or own_tail == tail)
