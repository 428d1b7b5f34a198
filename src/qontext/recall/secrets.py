"""Finds the *secrets* in a text: passwords, keys, and the numbers of cards, accounts and identity papers.

A secret is known by its shape, or by standing near a *mention*: a name such as "password". A mention's *label* is
the terms that say which one is meant, as "wifi" and "bank" do in "my wifi password" and "the PIN for the bank".
"""

from __future__ import annotations

import re
from itertools import takewhile
from typing import Iterator, NamedTuple

from qontext.base.text import HAS_DIGIT, UNSPACED, WORD, lower
from qontext.data.notation import ascii_pattern, first_group
from qontext.data.secret_words import (
    DETERMINERS_ELSEWHERE,
    ENGLISH_TYPED_NAMES,
    LOOSE_SECRET_NAMES,
    NO_PASSWORD,
    NO_QUALIFIERS,
    SECRET_IS_ELSEWHERE,
    SECRET_NAMES,
    SECRET_NAMES_ELSEWHERE,
    SECRET_OPENS,
    WIFI_NAMES,
)
from qontext.data.words import STOP_WORDS
from qontext.language.terms import term_set, terms_of

SECRET_REACH = 80  # characters between a secret and its name
_SECRET_KINDS = [*SECRET_NAMES, *SECRET_NAMES_ELSEWHERE]
_SECRET_NAME = ascii_pattern(
    "(?<![a-z])(?:" + "|".join(f"({names})" for names in SECRET_NAMES.values()) + ")s?(?![a-z])"
    "|(?=[^\\x00-\\x7f])(?:" + "|".join(f"({names})" for names in SECRET_NAMES_ELSEWHERE.values()) + ")"
)
_ENGLISH_NAME = ascii_pattern(ENGLISH_TYPED_NAMES)
_TYPED_SECRETS = ("password", "pin", "card code", "key")  # the others are numbers of cards, accounts and papers
_WHAT_IT_OPENS = ascii_pattern(rf" (?:{SECRET_OPENS}) ((?:[^\s,:=?!]{{1,40}} ?){{1,4}})")
_WIFI = ascii_pattern(rf"\b(?:{WIFI_NAMES})\b")
_EARLIER_CLAUSES = ascii_pattern(r"^[\d\D]*(?:[.!?,;:] |[\n。，])")

# Values that are known by their shape
_KEY_SHAPE = ascii_pattern(
    r"\b((?:sk|pk|rk|gh[opsru]|github_pat|glpat|gsk|xai|xox[a-z]|hf|npm|whsec)[-_](?=[\w-]{0,60}\d|[\w-]{30})[\w-]{12,}"
    r"|a[ks]ia[a-z0-9]{16}\b|aiza[\w-]{30,}|eyj[\w-]{8,200}\.[\w.-]{16,})"
    r"|(?:\bbearer (?=[\w.~+/-]{0,60}\d|[\w.~+/-]{20})|authorization[\"']?: [\"']?(?:basic|token) )([\w.~+/-]{8,})"
    r"|private key-----([\w+/=\s]{20,})"
)
_PASSWORD_IN_URL = ascii_pattern(r"://[^\s:/@]{0,100}:([^\s/@]{1,100})@")
_CARD_SHAPE = ascii_pattern(r"(?<![\w.-])[2-6]\d{3}(?:[ -]?\d{3,6}){2,4}(?![\w-])")
_IBAN_SHAPE = ascii_pattern(r"\b[a-z]{2}\d\d(?: ?[a-z0-9]{4}){2,7}(?: ?[a-z0-9]{1,3})?\b")
_SOCIAL_SECURITY_SHAPE = ascii_pattern(r"(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])")
_SHORTEST_IBAN = 15

# Values that are known by their name
_AFTER_NAME = ascii_pattern(r"(?:[^\n]{0,40}[:?] *\n+)?[^\n]{0,240}")  # a question's answer is on the next line
_NAMED_AFTERWARDS = ascii_pattern(r" (?:is|as) (?:my|the|our)(?: [^ ]+)? $")
_SECRET_WORD = ascii_pattern(
    rf"""[^\s"'`“”(),;:=<>，。：、{UNSPACED}]{{0,200}}[^\s"'`“”(),;:=<>.?!*，。：、！？{UNSPACED}]"""
)
_SECRET_FOLLOWS = ascii_pattern(
    r"""(?:(?: (?:for|to|on|at|of)(?: [^\s,]+){1,4}?)??(?:["']? ?[:=]|'s| is| was)|(?: for [^\s,]+)? to)"""
    r"""(?: now| still| just)?(?=[ :"'`“])[ :]*"""
)
_FOLLOWS_ELSEWHERE = ascii_pattern(
    rf"(?: (?:{SECRET_OPENS})(?: [^\s,:]+){{1,3}}?)??(?: (?:{SECRET_IS_ELSEWHERE})[ :]| ?[:：=—是为為は는은])[ :：]*"
)
_QUOTED_VALUE = ascii_pattern(r"""["`“]([^"`”\n]{3,100})["`”]|'([^'\n]{3,100})'""")
_SECRET_WHOLE_VALUE = ascii_pattern(rf"""[^\s"`，。{UNSPACED}]{{0,200}}[^\s"'`.,;:?!)*，。！{UNSPACED}]""")
_ENDS_VALUE = ascii_pattern(
    r"""["'`”，。]|[.!,;)]*(?:\n|$)|[.!,;] | (?:and|but|now|for|so|if|in case|btw|by the way)\b"""
)
_NEXT_WORDS = ascii_pattern(r"(?: [a-z0-9]+(?!['a-z0-9])){1,23}")  # of a passphrase
_NOT_ONE_WORD = ascii_pattern(r"[\d!@#$%&*+]|[a-z]-[a-z]+-")
# Letters with digits, but no amount, address, code or name of an algorithm.
_LOOKS_RANDOM = ascii_pattern(
    r"(?=.*[a-z])(?=.*\d)(?!.*(?://|[\[{]|[a-z]\.[a-z]{2})|\$?\d*/|\d+[a-z]+$|(?:sha|aes|base|oauth|pbkdf|argon)-?\d+$)"
)
_LOOKS_LIKE_CODE = ascii_pattern(
    r"<|\$(?:[{(]|[a-z_]+$)|..?$|[\w.]*\.\w+\(|\W*%s|\D*[\[{._(]\D*$|(?:none|null|true|false|str|string)$"
)
_SECRET_DIGITS = ascii_pattern(r"\d{3,12}#?$")
_PAPER_NUMBER = ascii_pattern(
    r"(?<![a-z0-9$€£+.,/-])(?:(?!is|no|at|to|on|in|of)[a-z]{2} (?=\d\d ))?[a-z]{0,8}\d[a-z0-9]{0,30}"
    r"(?:[ ./-][a-z]{0,4}\d[a-z0-9]{0,30}){0,8}(?: [b-d]\b| a(?![ a-z]))?"
)
_DATE_OR_AMOUNT = ascii_pattern(r"\d{4}([./-])\d\d?\1\d\d?$|\d\d?([./-])\d\d?\2\d{4}$|\d{4}[/-]\d{4}$|\d+\.\d\d$")
_SIX_DIGITS = ascii_pattern(r"(?:\D*\d){6}|(?=[a-z0-9-]{8,}$)(?:\D*\d){4}")
_ONLY_A_LINK = ascii_pattern(r"(?:'s| is)?[ :#(]*$")


class Mention(NamedTuple):
    kind: str
    name: str
    plural: bool
    before: str  # the text on either side of the name
    after: str


class Secret(NamedTuple):
    value: str  # in small letters
    kind: str
    label: tuple[str, ...]  # the terms of its mention's label; an owner's has 's after it
    around: tuple[str, ...]  # the other terms near it


def secret_mentions(low: str) -> Iterator[Mention]:
    for match in _SECRET_NAME.finditer(low):
        group, after = first_group(match), _AFTER_NAME.match(low, match.end())
        name, before = match[group + 1], low[max(match.start() - SECRET_REACH, 0) : match.start()]
        yield Mention(_SECRET_KINDS[group], name, match[0] != name, before, after[0] if after else "")


def _is_grammar(word: str) -> bool:
    return (word[:-2] if word.endswith("'s") else word) in STOP_WORDS or word in DETERMINERS_ELSEWHERE


def noun_phrase(mention: Mention) -> list[str]:
    """The words before a name, back to and with its determiner."""
    words = WORD.findall(_WIFI.sub("wifi", _EARLIER_CLAUSES.sub("", mention.before)))[-3:]
    return words[max((place for place, word in enumerate(words) if _is_grammar(word)), default=0) :]


def label_terms(text: str) -> list[str]:
    return [term for term in terms_of(_WIFI.sub("wifi", text)) if term not in term_set(NO_QUALIFIERS)]


def label_of(mention: Mention, value: str = "") -> tuple[str, ...]:
    words = [word for word in noun_phrase(mention) if not _is_grammar(word)]
    opened = _WHAT_IT_OPENS.match(mention.after.partition(value)[0] if value else mention.after)
    for place, word in enumerate(WORD.findall(_WIFI.sub("wifi", opened[1])) if opened else []):
        if not _is_grammar(word):
            words.append(word)
        elif place:
            break
    return tuple(term + ("'s" if word.endswith("'s") else "") for word in words for term in label_terms(word))


def secrets_in(text: str) -> list[Secret]:
    """
    >>> [secret[:3] for secret in secrets_in("The wifi password is Plum-88, and the house key is under the mat.")]
    [('plum-88', 'password', ('wifi',))]
    """
    low = lower(text)
    found: dict[str, Secret] = {}
    mentions = list(secret_mentions(low))
    for mention in mentions:
        for value in _named_values(mention):
            around = f"{mention.before} {mention.after[:SECRET_REACH]}"
            found.setdefault(value, _secret(value, mention.kind, label_of(mention, value), around))
    speaks_of_cards = any(mention.kind == "card" for mention in mentions)
    for value, kind, start in _shaped_values(low, speaks_of_cards):
        if value not in found or found[value].kind != kind:
            before = low[max(start - SECRET_REACH, 0) : start]
            named = [mention for mention in secret_mentions(before) if mention.kind == kind]
            label = label_of(named[-1], value) if named else ()
            found[value] = _secret(value, kind, label, before + low[start : start + len(value) + SECRET_REACH])
    return list(found.values())


def _secret(value: str, kind: str, label: tuple[str, ...], around: str) -> Secret:
    return Secret(value, kind, label, tuple(dict.fromkeys(label_terms(around.replace(value, " ")))))


def _shaped_values(low: str, speaks_of_cards: bool) -> Iterator[tuple[str, str, int]]:
    """Each value with its kind, and where its match starts."""
    for match in _KEY_SHAPE.finditer(low):
        for value in _SECRET_WORD.findall(match[first_group(match) + 1]):
            yield value, "key", match.start()
    for match in _PASSWORD_IN_URL.finditer(low):
        yield match[1], "password", match.start()
    if not HAS_DIGIT.search(low):  # most turns have none, and every turn is looked at
        return
    for match in _CARD_SHAPE.finditer(low):
        digits = re.sub("[ -]", "", match[0])
        if 13 <= len(digits) <= 19 and (speaks_of_cards or _passes_luhn(digits)):
            yield match[0], "card", match.start()
    for match in _IBAN_SHAPE.finditer(low):
        groups = match[0].split(" ")  # the last ones may be words that follow it
        starts = (" ".join(groups[:count]) for count in range(len(groups), 0, -1))
        if value := next(filter(_is_iban, starts), None):
            yield value, "account", match.start()
    for match in _SOCIAL_SECURITY_SHAPE.finditer(low):
        yield match[0], "social security", match.start()


def _passes_luhn(digits: str) -> bool:
    weighted = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return len(digits) > 14 and sum(value // 10 + value % 10 for value in weighted) % 10 == 0


def _is_iban(text: str) -> bool:
    code = text.replace(" ", "")
    return len(code) >= _SHORTEST_IBAN and int("".join(str(int(sign, 36)) for sign in code[4:] + code[:4])) % 97 == 1


def _named_values(mention: Mention) -> list[str]:
    """What near a name may be the thing itself."""
    kind, name, _, before, after = mention
    if kind == "card":
        return []
    named_afterwards = _NAMED_AFTERWARDS.search(before)
    earlier = before[: named_afterwards.start()] if named_afterwards else ""
    if kind not in _TYPED_SECRETS:
        return [*_paper_number_after(mention), *filter(_is_paper_number, _PAPER_NUMBER.findall(earlier)[-1:])]
    near = _SECRET_WORD.findall(earlier)[-3:]
    near += [match[0] for match in _SECRET_WORD.finditer(after) if match.start() < SECRET_REACH]
    if kind in ("pin", "card code"):
        digits = list(filter(_SECRET_DIGITS.match, near[:8]))[:1]
        return digits or (_given_values(mention) if name.startswith("pass") else [])
    loose = name in LOOSE_SECRET_NAMES
    random = [word for word in near if len(word) >= (12 if loose else 6) and _LOOKS_RANDOM.match(word)][:2]
    return random if loose and _ENGLISH_NAME.search(name) else _given_values(mention) + random


def _is_paper_number(text: str) -> bool:
    return _SIX_DIGITS.match(text) is not None and not _DATE_OR_AMOUNT.match(text)


def _paper_number_after(mention: Mention) -> list[str]:
    """The first number after the name of an account or a paper."""
    for match in _PAPER_NUMBER.finditer(mention.after):
        link = mention.after[: match.start()]
        if len(link) > SECRET_REACH // 2 or (mention.name in LOOSE_SECRET_NAMES and not _ONLY_A_LINK.match(link)):
            break
        if _is_paper_number(match[0]):
            return [match[0]]
    return []


def _given_values(mention: Mention) -> list[str]:
    """What follows "is", a colon or the like."""
    name, after = mention.name, mention.after
    link = _SECRET_FOLLOWS.match(after) or (None if _ENGLISH_NAME.search(name) else _FOLLOWS_ELSEWHERE.match(after))
    if not link:
        return []
    quoted, whole = _QUOTED_VALUE.match(after, link.end()), _SECRET_WHOLE_VALUE.match(after, link.end())
    value = quoted[first_group(quoted) + 1] if quoted else whole and whole[0]
    if not value or value in STOP_WORDS or _LOOKS_LIKE_CODE.match(value):
        return []
    if quoted or _NOT_ONE_WORD.search(value):
        return [value]
    return [] if name in LOOSE_SECRET_NAMES else _plain_value(value, after[link.end() + len(value) :], link[0])


def _plain_value(first: str, rest: str, link: str) -> list[str]:
    """A value that begins with a plain word, unless that only says something about the secret."""
    if first.endswith(("ed", "ing", "ly")):
        return []
    if _ENDS_VALUE.match(rest):
        return [] if first in NO_PASSWORD else [first]
    more = _NEXT_WORDS.match(rest) if link.endswith((" is ", ": ")) else None
    words = list(takewhile(lambda word: word not in STOP_WORDS, more[0].split() if more else []))
    return [" ".join([first, *words])] if words else []
