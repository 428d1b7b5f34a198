"""Finds the *secrets* in a text: passwords, keys, and the numbers of cards, accounts and identity papers.

A secret is known by its shape, or by standing near a *mention*: a name such as "password". A mention's *label* is
the terms that say which one is meant, as "wifi" and "bank" do in "my wifi password" and "the PIN for the bank".
A mention is *implied* where a text goes on to another of the kind without the name: "... and my son's is 9917".
"""

from __future__ import annotations

import re
from itertools import takewhile
from typing import Iterator, NamedTuple

from qontext.base.text import HAS_DIGIT, UNSPACED, WORD, lower
from qontext.data.notation import ascii_pattern, first_group
from qontext.data.secret_words import (
    BEFORE_AMOUNTS,
    DETERMINERS_ELSEWHERE,
    ENGLISH_TYPED_NAMES,
    LOCK_SECRET_NAMES,
    LOCKS,
    LOOSE_SECRET_NAMES,
    NO_PASSWORD,
    NO_QUALIFIERS,
    SECRET_IS_ELSEWHERE,
    SECRET_NAMES,
    SECRET_NAMES_ELSEWHERE,
    SECRET_OPENS,
    SIGNING_IN,
    SPOKEN_DIGITS,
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
NAMES_SIGNING_IN = ascii_pattern(f"(?:{SIGNING_IN})$")
_LOCK_BEFORE = ascii_pattern(rf"\b(?:{LOCKS})(?:'s)? $")
_LOCK_AFTER = ascii_pattern(rf" (?:for|to|on|of) (?:[a-z']+ ){{0,3}}(?:{LOCKS})\b")
_LOCK_REACH = 16  # characters before a name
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
_SPOKEN_DIGIT = rf"(?:{SPOKEN_DIGITS}|\d)\b"
_DICTATED = ascii_pattern(rf"\b{_SPOKEN_DIGIT}(?:(?:,? |-)(?:dash )?{_SPOKEN_DIGIT}){{2,30}}")
_LEAST_DICTATED = 5  # words, for the number of a card, an account or a paper
_BEFORE_AMOUNT = ascii_pattern(rf"\b(?:{BEFORE_AMOUNTS}) $")
_IN_A_YEAR = ascii_pattern(r" in (?:19|20)\d\d$")
_CODE_SHAPE = ascii_pattern(r"(?=(?:\D*\d){3})[a-z0-9#*-]{4,16}$")
_USED_TO = ascii_pattern(r"\bused? (\S{6,60}) to $")
_COUNTED_THINGS = ascii_pattern(r"(?: [a-z]+)? [a-z]+s\b")
_USER_AND_PASSWORD = ascii_pattern(
    r"(?:[^\n.?!]{0,40}?(?: is| are| with| as| using|[:=]))? ?[^\s/,]{2,60}"
    r"(?: ?/ ?| and | with |, | - |:)([^\s,]{5,60}[^\s,.?])"
)

# Further values of a kind
_OWNER_S = r"(?:[a-z]+ ){0,2}?(?:[a-z]+'s|hers|his|mine|ours|theirs|[a-z]+ one)"
GOES_ON_TO_OWNER = ascii_pattern(rf"(?:(?:and|but|oh|also),? ){{0,2}}{_OWNER_S}(?: is| was|:) ")
_ANOTHER_OWNER = ascii_pattern(rf"(?:[,;.]|,? and|,? but) (?:and )?({_OWNER_S})(?= is | was |: | [a-z]{{0,2}}\d)")
_ANOTHER_IN_LIST = ascii_pattern(
    r"(?:[,;]|,? and|,? or) ((?:(?:[a-z']+ ){1,4}?(?:is|was|it's) |[a-z]+:? )?)(?=[a-z]*\d)"
)
_LONGEST_PIN = 5  # digits, as most are
_LINK_AT_END = ascii_pattern(r"\b(?:is|was|it's) $")
_DIGIT_OR_LETTER = ascii_pattern(r"(\d)|[a-z]")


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
        mention = Mention(_SECRET_KINDS[group], name, match[0] != name, before, after[0] if after else "")
        if name not in LOCK_SECRET_NAMES or _is_of_a_lock(mention):
            yield mention


def _is_of_a_lock(mention: Mention) -> bool:
    return bool(_LOCK_BEFORE.search(mention.before[-_LOCK_REACH:]) or _LOCK_AFTER.match(mention.after))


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
    named_values = [(mention, value) for mention in mentions for value in _named_values(mention)]
    further = [pair for mention, value in named_values for pair in _further_values(mention, value)]
    for mention, value in sorted(further + named_values, key=lambda pair: _distance_to(*pair)):
        if value not in found:
            other = _ANOTHER_OWNER.search(mention.after)
            own = mention.after[: other.start()] if other else mention.after
            around = f"{mention.before} {own[:SECRET_REACH]}"
            found[value] = _secret(value, mention.kind, label_of(mention, value), around)
    speaks_of_cards = any(mention.kind == "card" for mention in mentions)
    for value, kind, start in _shaped_values(low, speaks_of_cards):
        if value not in found or found[value].kind != kind:
            before = low[max(start - SECRET_REACH, 0) : start]
            named = [mention for mention in secret_mentions(before) if mention.kind == kind]
            label = label_of(named[-1], value) if named else ()
            found[value] = _secret(value, kind, label, before + low[start : start + len(value) + SECRET_REACH])
    return list(found.values())


def _distance_to(mention: Mention, value: str) -> int:
    """From a name to its value. Of the mentions that give one value, the nearest says best which it is."""
    return len(mention.after.partition(value)[0]) if value in mention.after else 0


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
        return _dictated(mention, _LEAST_DICTATED)
    if NAMES_SIGNING_IN.match(name):
        return _password_of_pair(mention)
    named_afterwards = _NAMED_AFTERWARDS.search(before)
    earlier = before[: named_afterwards.start()] if named_afterwards else ""
    if kind not in _TYPED_SECRETS:
        following = _paper_number_after(mention) or _dictated(mention, _LEAST_DICTATED)
        return [*following, *filter(_is_paper_number, _PAPER_NUMBER.findall(earlier)[-1:])]
    near = _SECRET_WORD.findall(earlier)[-3:]
    near += [match[0] for match in _SECRET_WORD.finditer(after) if match.start() < SECRET_REACH]
    if kind in ("pin", "card code"):
        return _code_among(near[:8], mention)
    loose = name in LOOSE_SECRET_NAMES
    random = [word for word in near if len(word) >= (12 if loose else 6) and _LOOKS_RANDOM.match(word)][:2]
    if loose and _ENGLISH_NAME.search(name):
        return random + (_password_of_pair(mention) if kind == "password" else [])
    return _given_values(mention) + random


def _code_among(near: list[str], mention: Mention) -> list[str]:
    """A PIN or the like. Only a passcode may be without digits."""
    digits = [word for word in near if _SECRET_DIGITS.match(word) and not _is_amount(word, mention)][:1]
    if found := digits or _dictated(mention):
        return found
    return [value for value in _given_values(mention) if mention.name.startswith("pass") or _CODE_SHAPE.match(value)]


def _password_of_pair(mention: Mention) -> list[str]:
    """The second of "dez99 / Blaze420x", or what is used to sign in."""
    pair = _USER_AND_PASSWORD.match(mention.after) or _USED_TO.search(mention.before)
    return [pair[1]] if pair and _LOOKS_RANDOM.match(pair[1]) else []


def _dictated(mention: Mention, least: int = 0) -> list[str]:
    """A run of at least so many digits after a name, in words or one by one."""
    run = _DICTATED.search(mention.after)
    return [run[0]] if run and run.start() <= SECRET_REACH // 2 and len(WORD.findall(run[0])) >= least else []


def _is_amount(digits: str, mention: Mention) -> bool:
    """Whether a number after a name counts something, as in "my pin collection is 300 badges"."""
    link, found, rest = mention.after.partition(digits)
    given = _SECRET_FOLLOWS.match(mention.after)
    if not found or (given and given[0] == link) or (len(digits) > 3 and _ONLY_A_LINK.match(link)):
        return False
    if mention.name in LOCK_SECRET_NAMES and "=" in link:  # the code is a program
        return True
    if _BEFORE_AMOUNT.search(link) or _IN_A_YEAR.search(link + digits):
        return True
    if len(digits) == 3 and mention.kind == "pin" and not _ONLY_A_LINK.match(link):
        return True
    counted = _COUNTED_THINGS.match(rest)
    return counted is not None and not any(map(_is_grammar, counted[0].split()))


def _shape_of(value: str) -> str:
    return _DIGIT_OR_LETTER.sub(lambda sign: "0" if sign[1] else "a", value)


def corrections_of(secret: Secret, low: str) -> list[Secret]:
    """The words of a text that could stand in a secret's place, as the same secret."""
    if not HAS_DIGIT.search(secret.value):
        return []
    shape, is_random = _shape_of(secret.value), _LOOKS_RANDOM.match(secret.value)
    alike = [
        word
        for word in _SECRET_WORD.findall(low)
        if _shape_of(word) == shape or (is_random and _LOOKS_RANDOM.match(word))
    ]
    return [secret._replace(value=word) for word in alike]


def _further_values(mention: Mention, first: str) -> list[tuple[Mention, str]]:
    """The values that follow a mention's first, each with its implied mention."""
    rest = mention.after.partition(first)[2]
    return [*_values_of_owners(mention, rest), *_values_in_list(mention, first, rest)]


def _values_of_owners(mention: Mention, rest: str) -> Iterator[tuple[Mention, str]]:
    for match in _ANOTHER_OWNER.finditer(rest):
        implied = mention._replace(before=match[1] + " ", after=rest[match.end() :])
        for value in _named_values(implied)[:1]:
            if _distance_to(implied, value) <= len(" was "):
                yield implied, value


def _values_in_list(mention: Mention, first: str, rest: str) -> Iterator[tuple[Mention, str]]:
    """Unless the name is plural, they must have the shape of the first."""
    for match in _ANOTHER_IN_LIST.finditer(rest):
        before = _LINK_AT_END.sub("", match[1]) or mention.before
        implied = mention._replace(before=before, after=": " + rest[match.end() :])
        for value in _named_values(implied)[:1]:
            if not _BEFORE_AMOUNT.search(match[1]) and implied.after.startswith(value, len(": ")):
                # After words of its own, as in "and rent is 1450", a short number is likely something else.
                may_be_alike = len(value) > _LONGEST_PIN or not match[1] or label_of(mention, first)
                if mention.plural or (may_be_alike and _shape_of(value) == _shape_of(first)):
                    yield implied, value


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
