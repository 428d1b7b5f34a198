"""Finds the keys, passwords and card numbers in a text."""

from __future__ import annotations

from qontext.base.text import HAS_DIGIT, lower
from qontext.data.notation import ascii_pattern, first_group, word_set
from qontext.data.words import STOP_WORDS

# The words for each kind of secret.
SECRET_NAMES = {
    "password": "pass ?(?:word|phrase|code)|passwd|pwd|pw|credentials?|pin|login",
    "key": "(?:api|access|secret|private|licen[cs]e|auth|bearer|ssh|client)[ _-]?(?:key|token|secret)|key|token|secret",
    "card": "(?:credit|debit|bank|payment) card|card number|cv[cv]|card|visa|mastercard|amex",
}
SECRET_NAME = ascii_pattern(
    "(?:^|[^a-z])(?:" + "|".join(f"({names})" for names in SECRET_NAMES.values()) + ")s?(?![a-z])"
)
LOOSE_SECRET_NAMES = word_set("login key token secret card visa")  # these mostly mean something else
_SECRET_KEY = ascii_pattern(
    r"\b(?:(?:sk|pk|rk|gh[opsru]|github_pat|glpat|gsk|xai|xox[a-z]|hf|npm|whsec)[-_](?=[\w-]{0,60}\d|[\w-]{30})[\w-]{12,}"
    r"|a[ks]ia[a-z0-9]{16}\b|aiza[\w-]{30,}|eyj[\w-]{8,200}\.[\w.-]{16,})|private key-----([\w+/=\s]{20,})"
)
_SECRET_IN_URL = ascii_pattern(r"://[^\s:/@]{0,100}:([^\s/@]{1,100})@")
_CARD_NUMBER = ascii_pattern(r"(?:^|[^\w.-])([2-6]\d{3}(?:[ -]?\d{3,6}){2,4})(?![\w-])")
_SECRET_WORD = ascii_pattern(r"""[^\s"'`“”(),;:=<>]{0,200}[^\s"'`“”(),;:=<>.?!*]""")
_SECRET_FOLLOWS = ascii_pattern(
    r"""(?:(?: (?:for|to|on|at|of)(?: [^\s,]+){1,4}?)??(?:["']? ?[:=]|'s| is| was)|(?: for [^\s,]+)? to)"""
    r"""(?: now| still)?[ :"'`“]+"""
)
_NO_PASSWORD = word_set(
    "weak strong wrong correct incorrect long short invalid valid safe secure easy hard optional fine ok"
)
# Letters with digits, but no amount, address, code or name of an algorithm.
_LOOKS_RANDOM = ascii_pattern(
    r"(?=.*[a-z])(?=.*\d)(?!.*(?://|[\[{]|[a-z]\.[a-z]{2})|\d+[a-z]+$|(?:sha|aes|base|oauth|pbkdf|argon)-?\d+$)"
)
_LOOKS_LIKE_CODE = ascii_pattern(r"\$|..?$|\D*[\[{._]\D*$|(?:none|null|true|false|str|string)$")
_ENDS_VALUE = ascii_pattern(r"""["'`”]|[.!,;)]*(?:\n|$)|[.!,;] | (?:and|but|now|for|so)\b""")
_NOT_ONE_WORD = ascii_pattern(r"[\d!@#$%&*+]|[a-z]-[a-z]+-")
_GOES_ON = ascii_pattern(r" ([a-z]+)")
_SECRET_DIGITS = ascii_pattern(r"\d{3,12}#?$")
# Two quick tests, since every turn is looked at: most have no digit and none of these signs.
_SECRET_SIGNS = ("pass", "pw", "creden", "key", "token", "secret", "://", "_", "sk-", "akia", "aiza")
_MAY_HOLD_SECRET = ascii_pattern(
    r"p(?:ass ?[wpc]|w|ins?(?![a-z]))|creden|login|key|token|secret|cv[cv]|://|[\w-]{15}|\d{4}[ -]\d{4}"
)
SECRET_REACH = 80  # characters between a secret and the word for it
SECRET_ECHO = 160  # characters at the end of a turn that may name or hold a secret of the next


def _is_card_number(digits: str) -> bool:
    """Luhn's check."""
    weighted = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return len(digits) > 14 and sum(value // 10 + value % 10 for value in weighted) % 10 == 0


def find_secrets(text: str) -> dict[str, str]:
    """The keys, passwords and card numbers in a text, in small letters, each with its kind.

    >>> find_secrets("The wifi password is Plum-88, and the house key is under the mat.")
    {'plum-88': 'password'}
    """
    low = lower(text)
    if not ((HAS_DIGIT.search(low) or any(map(low.__contains__, _SECRET_SIGNS))) and _MAY_HOLD_SECRET.search(low)):
        return {}
    found: dict[str, str] = {}
    cards = False
    for match in SECRET_NAME.finditer(low):
        group = first_group(match)
        kind, name = list(SECRET_NAMES)[group], match[group + 1]
        cards = cards or kind == "card"
        before = low[max(match.start() - SECRET_REACH, 0) : match.start()]
        for word in _named_secrets(name, kind, before, low[match.end() : match.end() + 3 * SECRET_REACH]):
            found[word] = kind
    for match in _SECRET_KEY.finditer(low):
        found.update(dict.fromkeys(_SECRET_WORD.findall(match[1] or match[0]), "key"))
    found.update((match[1], "password") for match in _SECRET_IN_URL.finditer(low))
    for match in _CARD_NUMBER.finditer(low):
        digits = match[1].replace(" ", "").replace("-", "")
        if 13 <= len(digits) <= 19 and (cards or _is_card_number(digits)):
            found[match[1]] = "card"
    return found


def _named_secrets(name: str, kind: str, before: str, after: str) -> list[str]:
    """The words near a word such as "password" that may be the thing itself."""
    near = _SECRET_WORD.findall(before)[-3:] if before.endswith((" is my", " is the", " as my", " as the")) else []
    lines = "\n".join(after.split("\n")[: 3 if after.startswith((":", "?")) else 1])
    near += [match[0] for match in _SECRET_WORD.finditer(lines) if match.start() < SECRET_REACH]
    if name in ("pin", "cvc", "cvv", "passcode"):
        near = [word for word in near[:8] if _SECRET_DIGITS.match(word)][:1]
        return near or ([] if name != "passcode" else _given_value(after))
    if kind == "card":
        return []
    loose = name in LOOSE_SECRET_NAMES
    found = [word for word in near if len(word) >= (12 if loose else 6) and _LOOKS_RANDOM.match(word)][:2]
    return found if loose else found + _given_value(after)


def _given_value(after: str) -> list[str]:
    """The word that follows "is", a colon or the like, unless it only says something about the secret."""
    link = _SECRET_FOLLOWS.match(after)
    value = _SECRET_WORD.match(after, link.end()) if link else None
    if not (link and value) or value[0] in STOP_WORDS or _LOOKS_LIKE_CODE.match(value[0]):
        return []
    word, following = value[0], _GOES_ON.match(after, value.end())
    if _NOT_ONE_WORD.search(word):
        return [word]
    if word.endswith(("ed", "ing", "ly")):
        return []
    if _ENDS_VALUE.match(after, value.end()):
        return [] if word in _NO_PASSWORD else [word]
    return [word] if link[0].endswith(" is ") and following and following[1] not in STOP_WORDS else []  # a phrase


def secret_kinds(text: str, known: dict[str, str]) -> str:
    """The kinds of secret in a knot's text, given those that are known to be near it."""
    low, kinds = lower(text), set(find_secrets(text).values())
    kinds.update(known[word] for word in _SECRET_WORD.findall(low) + _CARD_NUMBER.findall(low) if word in known)
    return " ".join(sorted(kinds))
