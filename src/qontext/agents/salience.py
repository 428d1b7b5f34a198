"""What makes a piece of a transcript stand out when no question is known.

A *value* is an id, path, number or name from code: what a later call may have to repeat exactly. A term's *weight* in a
piece is its rarity among all pieces, damped if it recurs within the same result. A piece's *salience* comes from its
three weightiest words.
"""

from __future__ import annotations

from collections import Counter
from typing import Hashable, Iterable, Sequence

from qontext.base.arithmetic import idf
from qontext.data.notation import unicode_pattern
from qontext.language.terms import terms_of

_ID_LIKE = unicode_pattern(r"[\w/][\w/.\-]+")
_IS_VALUE = unicode_pattern(r"\d{3}|[A-Za-z]\d|\d[A-Za-z]|\w[/_.][A-Za-z_]|\d[-.]\d|[a-z][A-Z]|^/|^[A-Z]{3,}$")
CAMEL_HUMP = unicode_pattern(r"(?<=[a-z])(?=[A-Z][a-z])")
_PAYLOAD = unicode_pattern(r"\d|\w[@_/]\w|[#$€£]\w|[a-z]\.[a-z]{2}|[a-z,] [A-Z]")  # a number, an address or a name


def exact_values(text: str) -> list[str]:
    """
    >>> exact_values("See src/tax.py for order 5521.")
    ['src/tax.py', '5521']
    """
    words = (word.rstrip("/.-") for word in _ID_LIKE.findall(text) if len(word) <= 300)
    return [word for word in words if _IS_VALUE.search(word)]


def key_terms(text: str) -> list[str]:
    """The distinct terms of a text that may hold camelCase names."""
    return list(dict.fromkeys(terms_of(CAMEL_HUMP.sub(" ", text))))


def idf_table(documents: Sequence[Iterable[str]]) -> dict[str, float]:
    """The rarity of each of their terms, scaled so that one which a single document holds has 1."""
    counts, rarest = Counter(term for terms in documents for term in terms), idf(1, len(documents))
    return {term: idf(count, len(documents)) / rarest for term, count in counts.items()}


def piece_term_weights(terms: Sequence[list[str]], sources: Sequence[Hashable]) -> list[dict[str, float]]:
    """Weigh the terms of each piece. What recurs within one source is a listing's boilerplate."""
    rarity, sizes = idf_table(terms), Counter(sources)
    counts = Counter((source, term) for source, own in zip(sources, terms) for term in own)
    # A word that only some rows have, such as "overdue", still selects them.
    damping = {key: count ** (0.75 if 4 * count <= sizes[key[0]] else 1) for key, count in counts.items()}
    return [{term: rarity[term] / damping[source, term] for term in own} for source, own in zip(sources, terms)]


def salience_of(text: str, weights: dict[str, float]) -> float:
    """How far a piece stands out, from 0 to 1: by words that few others have, and by a name, number or address."""
    words = sorted((weight for term, weight in weights.items() if term.isalpha()), reverse=True)[:3]
    return (sum(words) / 3) ** 2 * (1.0 if _PAYLOAD.search(text) else 0.4)


def line_worths(lines: Iterable[str]) -> list[float]:
    """What the lines of one text are worth: more if salient, and less if long."""
    texts = list(lines)
    weights = piece_term_weights([key_terms(text) for text in texts], [None] * len(texts))
    return [(0.1 + salience_of(text, own) ** 0.5) / (1 + len(text) / 200) for text, own in zip(texts, weights)]
