"""What a knot is found by beside its terms: the words inside its identifiers, and the day that it speaks of."""

from __future__ import annotations

from qontext.base.records import Draft
from qontext.data.notation import ascii_pattern
from qontext.language.terms import terms_of

_HUMP = ascii_pattern("[a-z][A-Z]")
_IDENTIFIER = ascii_pattern(r"\b[A-Za-z]*[a-z][A-Z][A-Za-z]*")
_IDENTIFIER_WORD = ascii_pattern(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def identifiers_in(text: str) -> list[tuple[str, str]]:
    """Each word in camel case, with the words that it is made of.

    >>> identifiers_in("We shipped enableDarkCheckout.")
    [('enableDarkCheckout', 'enable Dark Checkout')]
    """
    found = _IDENTIFIER.findall(text) if _HUMP.search(text) else []
    return [(identifier, " ".join(_IDENTIFIER_WORD.findall(identifier))) for identifier in found]


def day_key(day: int) -> str:
    return f"@@on {day}"


def search_keys(draft: Draft) -> list[str]:
    keys = [term for _, words in identifiers_in(draft.text) for term in terms_of(words)]
    if draft.days and draft.days[0] == draft.days[1]:
        keys.append(day_key(draft.days[0]))
    return keys
