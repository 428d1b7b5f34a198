"""Which knots a pack may hold, given who asks for what."""

from __future__ import annotations

from typing import Callable

from qontext.base.records import ASKS, IS_OWN, LOCAL, Knot
from qontext.base.sentences import LONG_SENTENCE
from qontext.base.text import WORD, lower
from qontext.data.notation import ascii_pattern, first_group, word_set
from qontext.data.words import STOP_WORDS
from qontext.language.terms import term_set, word_terms
from qontext.recall.secrets import LOOSE_SECRET_NAMES, SECRET_NAME, SECRET_NAMES, SECRET_REACH

_ANY_ONE = word_set("a an any some every each")
_THIS_ONE = word_set("my our the your his her their that")
# After the word for a secret, these show that the talk is of such things in general.
_ABOUT_SECRETS = ascii_pattern(
    r" (?:manager|polic|reset|hash|field|strength|rule|generat|rotat|game|fee|limit|debt|form)"
)
_NO_QUALIFIERS = "user new old current"
_ASKS_OWN = ascii_pattern(r"\b(?:what|tell|give|remind|show|send|paste|use)\b")


def _named_kinds(low: str) -> list[tuple[str, str, list[str]]]:
    """Each mention of a particular secret: its kind, the word for it, and the words back to its determiner."""
    named = []
    for match in SECRET_NAME.finditer(low):
        group, words = (
            first_group(match),
            WORD.findall(low[max(match.start() - SECRET_REACH, 0) : match.start()])[-3:],
        )
        starts = [i for i, word in enumerate(words) if word in STOP_WORDS or word.endswith("'s")]
        words = words[starts[-1] :] if starts else words
        plural = not match[0].endswith(match[group + 1])
        general = (words[0] in _ANY_ONE if words else False) or (plural and _THIS_ONE.isdisjoint(words))
        if not (general or _ABOUT_SECRETS.match(low, match.end())):
            named.append((list(SECRET_NAMES)[group], match[group + 1], words))
    return named


def _qualifiers(words: list[str]) -> list[str]:
    """The terms that say which secret is meant, as "wifi" does in "my wifi password"."""
    return [term for word in words for term in word_terms(word) if term not in term_set(_NO_QUALIFIERS)]


def _asks_for(query: str, knot: Knot) -> bool:
    """Whether a query asks for the secret that a knot holds."""
    low, terms = lower(query), knot._draft.terms
    own = [term for _, _, words in _named_kinds(lower(knot.text)) for term in _qualifiers(words)]
    for kind, name, words in _named_kinds(low):
        wanted = _qualifiers(words)
        if kind not in knot._secret or (own and wanted and not any(term in terms for term in wanted)):
            continue
        if name not in LOOSE_SECRET_NAMES or (words in (["my"], ["our"]) and _ASKS_OWN.search(low)):
            return True
        if any(term in terms for term in _qualifiers([word for word in WORD.findall(low) if word != name])):
            return True
    return False


def audience_of(query: str, thread: str | None) -> Callable[[Knot], bool]:
    """Which knots a pack may hold: none that is withheld, belongs to another chat, or has a secret not asked for."""
    asked = query[-LONG_SENTENCE:]

    def admits(knot: Knot) -> bool:
        flags = knot._draft.flags
        confined = flags & LOCAL or (thread is not None and flags & (ASKS | IS_OWN) == ASKS)
        if knot.withheld or (confined and knot._turn.record.thread != thread):
            return False
        return not knot._secret or _asks_for(asked, knot)

    return admits
