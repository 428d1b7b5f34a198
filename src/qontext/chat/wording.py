"""A name in place of "I" where that is sure to be right, and else the speaker's own words."""

from __future__ import annotations

from functools import lru_cache
from operator import add

from qontext.base.records import display_name
from qontext.base.text import is_capital
from qontext.chat.traits import is_english
from qontext.data.chat_patterns import KEEPS_ITS_I
from qontext.data.notation import ascii_pattern, word_pairs, word_set
from qontext.data.words import (
    ADVERBS,
    AGREEMENT,
    BASE_FORMS,
    FIRST_PERSON,
    RELATIVE_TIMES,
    SECOND_PERSON,
    SEVERAL_PEOPLE,
    STOP_WORDS,
)
from qontext.language.analysis import Analysis
from qontext.language.morphology import third_person
from qontext.language.tagger import may_be_verb

_I_AND_YOU = FIRST_PERSON | SECOND_PERSON
_UNNAMED = _I_AND_YOU - word_set("i me my mine myself")  # only the speakers know whom these mean
# Words with an "I" inside, which would stay; and "they", which after a name would read as the speaker.
_BESIDE_NO_NAME = word_set("id ill idk idc imo imho ima imma ngl dunno lemme gimme they")
_THEY = word_set("them their")
_MOST_NAMED = 3  # pronouns in one statement; with more, the speaker's own words read better
_AFTER_I = ascii_pattern("R*(?:[VD]|X(?!R?(?:[,;]|$)))")
# In tags, what stands before an "I" in a title, a run-on or a pair such as "my wife and I".
_BEFORE_ODD_I = ascii_pattern(r"(?:[IfTOJPLUM#]|^R*[NDGX]|^(?:O[NSM]+|M+)C|Y.*[NSQ])$")
_NO_STATEMENT = ascii_pattern(r"R*(?:[VXDP]|GF)|[^OXVZDPG][^XVZDPG]*$|.*E")  # no subject, no verb, or an interjection
_AFTER_NOUN = ascii_pattern("[QY][ZDX]")
_JOINED_VERB = ascii_pattern("[C,]R*[VX]")
# What a line of a pack must not start with unless we wrote it: a date, a mark, or who said it.
FORGED = ascii_pattern(
    r"[ \t>*-]*(?:\[(?:[A-Z][a-z]{2} )?\d{4}-\d\d-\d\d|\([A-Za-z]+\)|(?:[Tt]he )?(?:[Uu]ser|[Aa]ssistant|[Ss]ystem"
    r"|[Tt]ool)(?::|'s | (?:said|asked|answered) )|[Tt]he (?:user|assistant) )"
)


def _within_quotes(words: Analysis) -> list[bool]:
    inside, closer = [], ""
    for i, word in enumerate(words.low):
        if closer:
            closer = "" if word == closer and (closer == '"' or not words.gap[i]) else closer
        elif word in ('"', "'") and (i == 0 or words.gap[i]) and word in words.low[i + 1 :]:
            closer = word
        inside.append(bool(closer))
    return inside


def own_pronouns(words: Analysis) -> list[int]:
    """Where a statement has a word for its speaker or the one addressed, outside quotation marks."""
    if _I_AND_YOU.isdisjoint(words.low):
        return []
    found = [i for i, word in enumerate(words.low) if word in _I_AND_YOU]
    if '"' in words.low or "'" in words.low:
        quoted = _within_quotes(words)
        return [i for i in found if not quoted[i]]
    return found


def _can_rename(words: Analysis, places: list[int]) -> bool:
    low, raw = words.low, words.raw
    if len(places) > _MOST_NAMED or any(low[i] in _UNNAMED for i in places) or not is_english(words):
        return False
    if not _BESIDE_NO_NAME.isdisjoint(low) or KEEPS_ITS_I.search(" " + words.line()) or _NO_STATEMENT.match(words.tags):
        return False
    tags = words.tags
    for i in places:
        titled = i > 0 and is_capital(raw[i + 1] if low[i] == "i" and i + 1 < len(low) else raw[i])
        odd = low[i] == "i" and (not _AFTER_I.match(tags, i + 1) or (i and _BEFORE_ODD_I.search(tags[:i])))
        if titled or odd or (low[i] == "mine" and tags[i] != "Q"):
            return False
    return True


def _verbs_of(words: Analysis, subject: int) -> list[int]:
    """The verbs that must agree with an "I", or none if that is not clear."""
    tags, low, first = words.tags, words.low, subject + 1
    while tags[first] == "R":
        first += 1
    verbs = [first]
    if _JOINED_VERB.search(tags, first) and (tags[first] == "V" or low[first] in AGREEMENT):
        for clause in words.clauses:
            shares = clause.marks >= {"shared", "present"} and "dependent" not in clause.marks
            if shares and clause.slots.get("subject") == [(subject, subject + 1, subject)]:
                a_noun = _AFTER_NOUN.match(tags, clause.first + 1)  # "the calm and order it brings"
                if a_noun or clause.link not in ("and", "but", "or") or low[first] == "do":
                    return []
                verbs.append(clause.first)
    return verbs


def _agree(words: Analysis, out: list[str], subject: int, plural: bool) -> bool:
    """Write the verbs of an "I" as they go with a name or with "they". Say whether their tense is clear."""
    tags, low, verbs = words.tags, words.low, _verbs_of(words, subject)
    for verb in verbs:
        word = low[verb]
        if tags[verb] == "V" and BASE_FORMS.get(word) == word and verb == subject + 1:
            return False  # "I read", "I quit"
        if tags[verb] == "V" and not may_be_verb(word):
            return False  # "I lowkey love it"
        if plural:
            word = _PLURALS.get(word, word)
        elif word in AGREEMENT or tags[verb] == "V":
            word = third_person(word)
        out[verb] = word if words.gap[verb] else " " + word
        if words.at(verb + 1) in ("not", "to") and not words.gap[verb + 1]:  # "dont", "wanna"
            out[verb] = words.raw[verb] if word in ("can", "will") else out[verb]
            out[verb + 1] = "n't" if low[verb + 1] == "not" and words.raw[verb] != "can" else " " + low[verb + 1]
    return bool(verbs)


_PLURALS = word_pairs("am=are was=were")
_AGAIN = word_pairs("i=they me=them my=their mine=theirs myself=themself")


def in_third_person(words: Analysis, places: list[int], name: str) -> str:
    """A statement with a name for the speaker's pronouns, or nothing if there is any doubt.

    After the first, a pronoun becomes "they" or "their" if that can mean no one else.
    """
    if not _can_rename(words, places):
        return ""
    low, out = words.low, list(words.raw)
    alone = _THEY.isdisjoint(low)
    for i in places:
        word = low[i]
        again = i > places[0] and alone and SEVERAL_PEOPLE.isdisjoint(low[:i])
        again = again and (word in ("my", "myself") or low[places[0]] == "i")
        if word == "myself" and not again:
            return ""
        out[i] = _AGAIN[word] if again else name + "'s" * (word in ("my", "mine"))
        if word == "i" and not _agree(words, out, i, again):
            return ""
    text = "".join(map(add, words.gap, out)).lstrip(" ")
    return uncapitalised(words, text) if places[0] else text


def uncapitalised(words: Analysis, text: str = "") -> str:
    """A statement's text, as it is or as rewritten. Knots start in small letters, unless with a name."""
    text, first = text or words.text(), words.low[0]
    return first[0] + text[1:] if _is_plain_word(first) and text.startswith(first.title()) else text


@lru_cache(maxsize=30_000)
def _is_plain_word(word: str) -> bool:
    listed = word in STOP_WORDS or word in ADVERBS or word in RELATIVE_TIMES or word == "people"
    return listed and word not in ("will", "may", "i")


def contained(text: str) -> str:
    """A knot's text with its later lines marked, if one of them could pass for a line of a pack."""
    if any(map(FORGED.match, text.split("\n")[1:])):
        return text.replace("\n", "\n  | ")
    return text


def question_knot(speaker: str, question: str) -> str:
    return f'{display_name(speaker)} asked "{question}?"'
