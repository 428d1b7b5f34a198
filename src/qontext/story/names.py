"""Whom a name, a role such as "the guard", or a call stands for."""

from __future__ import annotations

from qontext.base.text import is_capital, is_word
from qontext.data.notation import word_set
from qontext.data.story_rules import REACHING
from qontext.data.story_words import HUMAN, IMPERSONAL, PERSONAL, PERSONS, TITLES
from qontext.data.words import ADVERBS, AUXILIARIES, DETERMINERS, PREPOSITIONS, STOP_WORDS, TIME_WORDS
from qontext.language.analysis import Analysis
from qontext.language.morphology import is_past
from qontext.story.attention import Attention
from qontext.story.cast import Cast
from qontext.story.nouns import bare_word, is_form_of, is_modifier, is_rare, noun_of, phrase_start, usual_tag
from qontext.story.resolved import ResolvedSentence

OPENS_CLAUSE = word_set("_ , — as but suddenly then when while")  # "_" is the start of a sentence
_BEFORE_PLACE_NAME = word_set("in inside near outside")


def _name_end(words: Analysis, start: int) -> int:
    end = start + 1
    while end < min(start + 5, len(words.low)) and not words.low[end - 1].endswith("'s"):
        if not is_capital(words.raw[end]) or words.low[end] in STOP_WORDS:
            break
        end += 1
    return end


def _stands_for_place(words: Analysis, start: int, end: int) -> bool:
    """Whether a name is used as in "in Harrowby" or "Harrowby is a small town"."""
    if words.low[end - 1].endswith("'s"):
        return False
    if words.at(start - 1) in _BEFORE_PLACE_NAME or (
        words.at(start - 1) == "to" and is_form_of(words.at(start - 2), REACHING)
    ):
        return True
    if words.at(end) not in ("is", "was") or words.at(end + 1) not in DETERMINERS:
        return False
    last = end + 2
    while is_word(words.at(last + 1)) and words.at(last + 1) not in STOP_WORDS:
        last += 1
    return "place" in noun_of(words.at(last))[1]


def _has_verb_after(words: Analysis, end: int) -> tuple[bool, str]:
    verb = words.at(end + 1) if words.at(end) in ADVERBS or words.at(end).endswith("ly") else words.at(end)
    return is_past(verb) or verb in AUXILIARIES or (verb.endswith("s") and verb not in STOP_WORDS), verb


def _is_character(words: Analysis, start: int, end: int, is_sure: bool, is_long: bool) -> bool:
    """Whether a new name acts or owns as a person does. Unless it `is_sure`, its capital proves nothing."""
    is_unusual = is_rare(bare_word(words.low[start]))
    if words.low[end - 1].endswith("'s"):
        return (is_sure or is_unusual) and any(noun_of(word)[1] & PERSONAL for word in words.low[end : end + 2])
    has_verb, verb = _has_verb_after(words, end)
    if has_verb and is_form_of(verb, HUMAN):
        return is_sure or is_unusual or not is_long
    if words.at(start - 1) in ("beside", "with"):
        return is_unusual
    is_likely = is_sure or (is_unusual and not is_long)
    if not is_likely or words.at(start - 1) in PREPOSITIONS or is_capital(words.raw[start][1:]):
        return False
    if has_verb:
        return is_sure or not is_form_of(verb, IMPERSONAL) or words.at(end + 1) in DETERMINERS
    return not is_long and _is_listed_or_object(words, start, end)


def _is_listed_or_object(words: Analysis, start: int, end: int) -> bool:
    """Whether a name stands in a list or beside a description of its bearer, or is what a verb is done to."""
    before, following = words.at(start - 1), words.at(end + 1)
    if before in ("", ",") and words.at(end) in (",", "and"):
        return following in ("the", "my", "her", "his") or any(map(is_capital, words.raw[end + 1 : end + 2]))
    if before == "and":
        return start > 1 and is_capital(words.raw[start - 2])
    is_after_verb = is_past(before) or before == "is" or usual_tag(before) in "ZS"
    return is_after_verb and is_rare(words.low[start]) and not is_form_of(before, REACHING)


def _is_new_bearer(attention: Attention, told: ResolvedSentence, start: int, end: int) -> bool:
    """Whether a name that the cast lacks is a person's."""
    words, cast, first = told.words, attention.story.cast, bare_word(told.words.low[start])
    is_common = not told.line.classes[end - 1].isdisjoint(("place", "fixture")) or words.low[end - 1] in TITLES
    if is_common or first in TIME_WORDS or words.at(start - 1) in DETERMINERS:
        return False
    if _stands_for_place(words, start, end):
        cast.journal.put(cast.place_names, first, True)
    if first in cast.place_names:
        return False
    is_inside = is_word(words.at(start - 1)) or words.at(start - 1) == ","
    if is_inside:
        cast.journal.put(cast.capitalised, first, True)
    is_sure = is_inside or end > start + 1 or (first in cast.capitalised and is_rare(first))
    return first in TITLES or _is_character(words, start, end, is_sure, attention.is_long)


def name_at(attention: Attention, told: ResolvedSentence, start: int) -> tuple[int, str]:
    """Where the name that starts here ends, and who bears it."""
    words, cast = told.words, attention.story.cast
    end, first = _name_end(words, start), bare_word(words.low[start])
    is_name_word = first in TITLES or is_rare(first) or first in cast.by_word
    if end > start + 1 and not is_name_word and not is_word(words.at(start - 1)):
        return start + 1, ""  # its capital only opens the sentence, before the true name
    name = words.text(start, end)
    name = name[:-2] if words.low[end - 1].endswith("'s") else name
    who = "" if end > start + 1 and "place" in told.line.classes[end - 1] else cast.find(name)
    if who:  # a common word is a name only for a speaker, or with a capital that it has in the cast
        fits = cast[who].speaker != "" or (is_capital(who) and (is_capital(name) or is_rare(first)))
    else:
        fits = _is_new_bearer(attention, told, start, end)
    return end, cast.enrol(name) if fits else ""


def role_at(cast: Cast, told: ResolvedSentence, i: int) -> str:
    """The one who goes by "the guard" or "my sister"."""
    words, noun, start = told.words, bare_word(told.words.low[i]), phrase_start(told.words, i)
    describes = words.at(start - 1) in ("am", "is", "not")  # "Joren is not my brother" is of one person
    modifies = noun == words.low[i] and is_modifier(words, i) and not words.at(i + 1).endswith("s")
    if start == i or describes or modifies:
        return ""
    owner = told.owner(i)
    if owner:
        named = cast.relatives.get(f"{owner}'s {noun}", ())
        return named[0] if len(named) == 1 else cast.enrol(f"{cast[owner].name}'s {noun}")
    if "role" in told.line.classes[i] and (words.low[start] == "the" or _walks_on(told, start, i)):
        return cast.enrol(f"the {words.low[i - 1]} {noun}" if start < i - 1 else f"the {noun}")
    return ""


def _walks_on(told: ResolvedSentence, start: int, i: int) -> bool:
    """Whether narration brings someone in, as in "A guard shouts"."""
    words = told.words
    opens = words.low[start] in ("a", "an") and (words.at(start - 1) or "_") in OPENS_CLAUSE
    return opens and not told.spoken and usual_tag(words.at(i + 1)) not in ".IC"


def is_call(cast: Cast, told: ResolvedSentence, i: int) -> bool:
    """Whether a word is the name by which someone is addressed."""
    words, word = told.words, told.words.low[i]
    stands_apart = words.at(i - 1) in ("", ",") and words.at(i + 1) in ("", ",", ".", "!", "?")
    if not (stands_apart and is_capital(words.raw[i])) or word in STOP_WORDS:
        return False
    if i > 1 and not told.line.classes[i - 2].isdisjoint(("role", "kin")):
        return False  # "my uncle, Barnaby"
    is_spoken_to = words.at(i + 2) in PERSONS or (i > 0 and not PERSONS.keys().isdisjoint(words.low))
    return cast.find(words.raw[i]) != "" or (is_rare(word) and is_spoken_to and word not in cast.place_names)
