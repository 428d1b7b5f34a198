"""Letters and words, treated alike in every version of Python and in JavaScript.

So the character classes are spelled out, and case folding has a table of its own.
"""

from __future__ import annotations

import unicodedata
import zlib

from qontext.data.notation import ascii_pattern

UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7a3"
LETTERS = (
    "A-Za-z0-9\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02af\u0300-\u060b\u0620-\u06d3\u06d5-\u0963\u0966-\u0dff"
    "\u0f00-\u0fff\u10a0-\u177f\u1e00-\u1fff"
)
LETTER = f"[{LETTERS}{UNSPACED}]"
CODE = r"```[^`]*(?:`{1,2}[^`]+)*```|`[^`\n]{1,200}`"
_COMPOSED_PIECE = ascii_pattern(r"[\d\D]{1,300}(?:[ \n。]|(?![\d\D]))|[\d\D]{300}")
_SPACE = ascii_pattern("[\t\x0b\x0c\u00a0\u2000-\u200a\u202f\u3000]")
_LINE_BREAK = ascii_pattern("\r\n?|[\x1c-\x1e\x85\u2028\u2029]")
WORD = ascii_pattern(f"[{UNSPACED}]+|[{LETTERS}]+(?:'[a-z]+)?")
UNSPACED_RUN = ascii_pattern(f"[{UNSPACED}]")
_STARTS_WORD = ascii_pattern(f"[$€£#@~./]{{0,3}}{LETTER}|`.")
_ACCENTS = dict(
    zip(
        "àáâãäåāăąçćčďèéêëēėęěğìíîïīıłñńňòóôõöøōőřśşšţťùúûüūůűýÿźżžё",
        "aaaaaaaaacccdeeeeeeeegiiiiiilnnnoooooooorsssttuuuuuuuyyzzzе",
    )
)
# Only the alphabets whose cases are the same in every Unicode version that Python 3.8 and later know.
_CAPITALS = {
    chr(code): chr(code).lower()[0]
    for start, end in ((0x41, 0x5B), (0xC0, 0x180), (0x386, 0x3AC), (0x400, 0x500), (0x531, 0x557), (0x1E00, 0x1F00))
    for code in range(start, end)
    if chr(code).lower() != chr(code)
}
_LOWER = str.maketrans({**_CAPITALS, "’": "'", "‘": "'", "ς": "σ"})
PLAIN = str.maketrans({**_ACCENTS, "ß": "ss", **{chr(code): "" for code in range(0x300, 0x370)}})


def lower(text: str) -> str:
    """Small letters and straight apostrophes, character for character."""
    return text.lower() if text.isascii() else text.translate(_LOWER)


def composed(text: str) -> str:
    """Unicode's composed form. It is made piece by piece, as `normalize` is quadratic in a run of combining marks."""
    return text if text.isascii() else _COMPOSED_PIECE.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)


def is_capital(word: str) -> bool:
    return word[:1] in _CAPITALS


def is_word(token: str) -> bool:
    return _STARTS_WORD.match(token) is not None


def checksum(text: str) -> str:
    """A checksum that recognises a text seen before without keeping it."""
    data = text.encode("utf-8", "surrogatepass")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def tidied(text: str) -> str:
    """Plain spaces, line breaks and double quotes, outside code blocks."""
    if text.isascii() and text.isprintable():
        return text
    parts = _LINE_BREAK.sub("\n", text).split("```")
    parts[::2] = [_SPACE.sub(" ", part).replace("“", '"').replace("”", '"') for part in parts[::2]]
    return "```".join(parts)


DIGITS = ascii_pattern(r"\d{1,4}$")
HAS_DIGIT = ascii_pattern(r"\d")
