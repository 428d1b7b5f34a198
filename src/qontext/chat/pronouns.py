"""What "she", "it" or "there" points to. Such a word is an *anaphor*, and what it points to is its *antecedent*."""

from __future__ import annotations

from qontext.base.records import HAS_NAME
from qontext.chat.traits import flags_of
from qontext.data.chat_patterns import EMPTY_IT
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.words import AUXILIARIES, DETERMINERS, MEN, OTHER_PEOPLE, PEOPLE, WOMEN
from qontext.language.analysis import Analysis

ANAPHORS = word_set("it them that there they she he her him his")
_SOMEONE_NEW = ascii_pattern("(?<! is)(?<! as)(?<! was) an? ")  # "hired a plumber", "has a hamster"
_PERSON_NAMED = ascii_pattern("O[JN]{0,2}?N(?:,?M+)?|M+")


def person_meant(earlier: Analysis, pronoun: str) -> str:
    """The one person of the speaker's, such as "my aunt Ida", whom "she" or "he" can mean, or nothing."""
    if _SOMEONE_NEW.search(earlier.line()):
        return ""
    fitting, low = [], earlier.low
    rivals = MEN if pronoun in ("she", "her") else WOMEN
    for match in _PERSON_NAMED.finditer(earlier.tags):
        nouns = [word for word in low[match.start() : match.end()] if word in PEOPLE]
        if match[0][0] == "M" or (nouns and nouns[-1] not in rivals):
            fitting.append(earlier.text(match.start(), match.end()) if low[match.start()] == "my" else "")
    people = len([word for word in low if word in PEOPLE and word not in rivals])
    return "m" + fitting[0][1:].replace(",", "") if len(fitting) == people == 1 and fitting[0] else ""


def anaphor_at(words: Analysis) -> int:
    """Where a statement first has a pronoun for something outside itself, or -1."""
    for i, word in enumerate(words.low[:8]) if not ANAPHORS.isdisjoint(words.low) else ():
        if word in ANAPHORS:
            before, after = words.at(i - 1), words.at(i + 1)
            if word == "that" and after in ("one", "last"):
                return i
            if word == "that" or (word == "there" and (after in AUXILIARIES or before in ("out", "in", "over", "up"))):
                continue
            if word in ("she", "he", "her", "him", "his"):
                return -1 if flags_of(words, 0, i) & HAS_NAME or not PEOPLE.isdisjoint(words.low[:i]) else i
            if word == "there" or after in ("to", "up", "down"):
                return i
            mentions = len(words.terms(0, i)) > 2 or not DETERMINERS.isdisjoint(words.low[1:i])
            return -1 if mentions or EMPTY_IT.match(" ".join(words.low[i:]) + " ") else i
    return -1


def is_of_others(words: Analysis) -> bool:
    """Whether a statement opens with someone of the speaker's, such as "my sister's dog"."""
    if words.low[0] not in ("my", "our") or ("and" in words.low[:4] and "i" in words.low[:5]):
        return False
    return any(word.partition("'")[0] in OTHER_PEOPLE for word in words.low[1:4])
