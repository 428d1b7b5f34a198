"""A *claim* is what a rule reads in a person's own asserted words. A wish, a plan or a question has none."""

from __future__ import annotations

import sys
from functools import lru_cache

from qontext.base.records import Claim
from qontext.base.text import is_capital
from qontext.base.time import MONTH
from qontext.chat.joining import LONGEST_SPLIT
from qontext.chat.traits import token_traits
from qontext.data.chat_patterns import ADDING_MARK, CONDITION_OF, UPDATE_MARK
from qontext.data.chat_rules import CHAT_ACTIONS, CHAT_CLASSES, CHAT_RULES
from qontext.data.concepts import JOBS
from qontext.data.notation import ascii_pattern, first_group, word_pairs, word_set
from qontext.data.words import (
    COLOURS,
    DENYING,
    NUMBER_WORDS,
    OTHER_PEOPLE,
    PREPOSITIONS,
    SUBORDINATORS,
    WEEKDAY_NUMBERS,
)
from qontext.language.analysis import Analysis, analyse
from qontext.language.clauses import Clause, Phrase
from qontext.language.meaning import likeness, term_vector
from qontext.language.morphology import stem_of
from qontext.language.rules import Grammar, Rule, matching_rules
from qontext.language.tagger import is_common_word
from qontext.language.terms import term_set, terms_of, token_terms

CHAT_GRAMMAR = Grammar(CHAT_RULES, CHAT_CLASSES, CHAT_ACTIONS)
CLAIMING = word_set(
    "live moved work quit sold stopped switched changed now longer anymore instead hired promoted turned"
)
_IDLE = """now new current currently nowadays actually finally recently still anymore longer instead days back last week
    month year yesterday ago lately officially really honestly completely good old"""
_LIKING = word_pairs("love=like enjoy=like ador=like hate=like dislik=like")
_TOOL_CONCEPTS = word_set("#code #database #editor #phone #computer")
_PLACE_OR_PRODUCT = ["city town village", "software app department"]  # one can move to either
_AGE = ascii_pattern(r"(?:\d\d?|[a-z]+teen|[a-z]+ty(?:-[a-z]+)?)(?: years? old| now| today| last| ,|$)")
# A letter for each kind of token, by the first pattern that matches it.
_TOKEN_KINDS = [
    (ascii_pattern(r"\d\d?(?::\d\d(?:[ap]m)?|(?:\.\d\d)?[ap]m)$|noon$|midnight$"), "t"),
    (ascii_pattern(r"\d\d?(?:st|nd|rd|th)$|\d{4}-\d\d-\d\d$|\d\d?/\d\d?(?:/\d+)?$"), "d"),
    (ascii_pattern(rf"[$€£]?\d[\d,.]*[a-z%]{{0,4}}$|(?:{'|'.join(NUMBER_WORDS)})$"), "#"),
    (ascii_pattern(r".*\d|.+[@/\\]."), "c"),
    (ascii_pattern(r"(?:may|mar|march)$"), "y"),
    (ascii_pattern(rf"(?:{MONTH})$"), "m"),
    (ascii_pattern(rf"(?:{'|'.join(WEEKDAY_NUMBERS)})s?$|(?:today|tomorrow|tonight)$"), "w"),
    (ascii_pattern(r"(?:[ap]\.?m|o'clock)$"), "p"),
    (ascii_pattern(rf"(?:{'|'.join(sorted(COLOURS))})$"), "h"),
    (ascii_pattern("at$"), "a"),
    (ascii_pattern("of$"), "o"),
]
# In those letters, and N for a name: a Date, a Weekday, a Time, a number (#), a Code, a colour (Hue), a Name.
_VALUE = ascii_pattern("([#d]o?[my]#?|[my][#d]|[md])|(w)|([#t]p|t|(?<=a)#)|(#+)|(c)|(h)|(N+)")
_VALUE_KINDS = "DWT#CHN"


@lru_cache(maxsize=30_000)
def _token_kind(word: str) -> str:
    return next((kind for pattern, kind in _TOKEN_KINDS if pattern.match(word)), " ")


def value_spans(words: Analysis, start: int = 0, end: int | None = None) -> list[tuple[int, int, str]]:
    """The dates, numbers and names among some tokens, as (start, end, kind)."""
    letters = list(map(_token_kind, words.low))
    for i, (raw, tag) in enumerate(zip(words.raw, words.tags)):
        if letters[i] in " hy" and (tag == "M" or (i and tag in "NSJ" and is_capital(raw))):
            letters[i] = "m" if letters[i] == "y" else "N"
    found = _VALUE.finditer("".join(letters[:end]), start)
    return [(value.start(), value.end(), _VALUE_KINDS[first_group(value)]) for value in found]


def _is_in_class(words: Analysis, phrase: Phrase, kind: str) -> bool:
    """Whether a phrase is of a class that the rules of chat name."""
    head, opening = words.low[phrase.head], words.tags[phrase.start]
    if kind in ("person", "thing"):
        person = words.tags[phrase.head] in "YM" or head in OTHER_PEOPLE
        return person == (kind == "person")
    if kind == "own":
        return words.low[phrase.start] == "my" and all(
            word in term_set(_IDLE) for word in words.terms(phrase.start, phrase.head)
        )
    if kind == "age":
        return _AGE.match(" ".join(words.low[phrase.start : phrase.start + 3])) is not None
    if kind == "proper":  # a bare name, or a word that may be one typed in small letters
        unknown = phrase.end == phrase.start + 1 and opening in "NJS" and not term_vector(stem_of(head))
        return unknown or not words.tags[phrase.start : phrase.end].strip("M")
    if kind == "job":
        return stem_of(head) in term_set(JOBS)
    kinds = [kind for _, _, kind in value_spans(words, phrase.start, phrase.end)]
    concepts = {concept for raw in words.raw[phrase.start : phrase.end] for concept in token_traits(raw)[2]}
    if kind == "town":
        place, product = likeness(words.terms(phrase.start, phrase.end), _PLACE_OR_PRODUCT)
        named = opening != "T" and (kinds == ["N"] or place > 0.25 or _is_in_class(words, phrase, "proper"))
        named = named and (place > 0.15 or not is_common_word(head))
        return named and concepts.isdisjoint(_TOOL_CONCEPTS) and product < max(place, 0) + 0.15
    if kind in ("name", "value"):
        return "N" in kinds or (kind == "value" and bool(kinds))
    return _CLASS_CONCEPTS[kind] in concepts


_CLASS_CONCEPTS = word_pairs("region=#region dwelling=#house vehicle=#car")


def _solid_terms(words: Analysis, start: int, end: int | None) -> tuple[str, ...]:
    idle = term_set(_IDLE)
    return tuple([term for term in words.terms(start, end) if term not in idle])


def read_claim(words: Analysis, owner: str, standing: str) -> tuple[Claim | None, str]:
    """What a statement asserts, and the name of the rule that read it. A special rule wins over a general one.

    `standing` is "marked" if it is given as an update, and "late" if its turn has said something else before it.
    """
    found: tuple[Claim | None, str] = None, ""
    for number, clause in enumerate(words.clauses[:4]):
        if clause.link in SUBORDINATORS and clause.link not in ("so", "because", "since"):
            continue
        for rule, slots in matching_rules(CHAT_GRAMMAR, words, clause, _is_in_class):
            general = rule.actions[0][0] in ("state", "event")
            claim = None if general and number else _claim_of(words, clause, rule, slots, owner, standing)
            if claim and not general:
                return claim, rule.name
            found = (claim, rule.name) if claim else found
            break
    return found


def _claim_of(
    words: Analysis, clause: Clause, rule: Rule, slots: dict[str, list[Phrase]], owner: str, standing: str
) -> Claim | None:
    doer, line = clause.slot("subject"), " " + words.line()
    personal = not doer or words.low[doer.end - 1] in ("i", "we")
    subject = _solid_terms(words, doer.start, doer.end) if doer and not personal else ()
    verb = _LIKING.get(clause.lemma, clause.lemma) + "ing" * ("ongoing" in clause.marks)
    updates = standing == "marked" or UPDATE_MARK.search(line) is not None
    mode, attribute = "update" if updates else "state", ""
    start, end, ends = clause.verb + 1, len(words.low), []
    for action, names in rule.actions:
        phrase = slots[names[-1]][0] if names and names[-1] in slots else None
        if action in ("set", "add", "hint"):
            verb, attribute = "#" + names[0].partition("-")[0], "" if action == "hint" else names[0]
            mode = "update" if action == "set" else mode if mode == "update" else "addition"
            start, end = (phrase.start, phrase.end) if phrase else (start, end)
        elif action == "mine":
            personal, subject = True, ()
        elif action == "end":
            ends.append("#" + names[0])
        elif action == "over":
            objects = [
                later.slots["object"][0].end for later in words.clauses if later.end > start and "object" in later.slots
            ]
            ends += _solid_terms(words, *(phrase[:2] if phrase else (start, objects[0] if objects else end)))
            mode = "event"
        elif action == "change":
            subject = _solid_terms(words, phrase.start, phrase.end) if phrase else subject
            mode, start = "change" if subject else "event", slots["to"][0].start
        elif action == "event" or not doer:
            mode = "event"
    if not (personal or subject):
        return None
    # With no word of change, a state replaces another only if it says nothing more: not "In August I live in Nice".
    stative = attribute and not updates and clause.marks.isdisjoint(("past", "perfect"))
    limited = stative and (
        standing == "late" or _solid_terms(words, 0, doer.start if doer else 0) + _solid_terms(words, end, None)
    )
    limited = limited or (standing == "late" and rule.name == "resigned")  # "I smoked for years. I quit."
    if (limited or ADDING_MARK.search(line)) and (attribute or mode != "event"):
        mode, ends = "addition", []
    spans = value_spans(words, start, end)
    values = tuple([term for first, last, _ in spans for term in words.terms(first, last)])
    link = words.at(spans[0][0] - 1) if spans else ""
    return Claim(
        sys.intern(f"={owner}|{' '.join(subject)}|{verb}"),
        subject,
        verb,
        tuple([term for term in _solid_terms(words, start, end) if term not in values]),
        values,
        "".join(sorted({kind.replace("W", "D") for _, _, kind in spans})),
        tuple(ends),
        mode,
        ("not" in clause.marks) != (clause.lemma in ("hate", "dislik")),
        link if link in PREPOSITIONS else "",
        attribute,
    )


_THE_USER = ascii_pattern(r"(?:[Tt]he )?[Uu]ser( |'s )")


def added_claim(sentence: str, topic: str) -> tuple[Claim | None, str]:
    """What an added fact asserts: as if the user had said it if it is about them, and else within its topic."""
    user = _THE_USER.match(sentence)
    words = analyse(("He " if user[1] == " " else "My ") + sentence[user.end() :] if user else sentence)
    words = words.cut(0, len(words.low) - (words.low[-1] == "."))
    if len(words.low) > LONGEST_SPLIT or '"' in words.low:
        return None, ""
    if user and user[1] == " " and words.tags:
        words.low[0] = "i"  # only now, as the tagger expects a verb in the third person after "He" alone
    return read_claim(words, "user" if user or words.low[0] in ("i", "my") else "#" + topic, "")


_EMPHATIC = ascii_pattern(r"\b(?:always|never|ever|rule|must|now on|going forward)\b")  # these go first in a pack
_MANNER = ascii_pattern(" (?:in|back to) ([^ ]+)")
_INSTRUCTION_FRAME = "always never please forward future need anymore longer stop go back ask question"


def instruction_claim(words: Analysis, owner: str) -> Claim:
    """An instruction's subject is the terms of its condition, if it holds only when something comes up."""
    idle, condition = term_set(_INSTRUCTION_FRAME), CONDITION_OF.search(words.line())
    said = tuple([term for term in words.terms() if term not in idle])
    about = tuple([term for term in terms_of(condition[1]) if term not in idle]) if condition else ()
    negated = "stop" in words.low or not DENYING.isdisjoint(words.low)
    mode = "update" if _EMPHATIC.search(words.line()) else "state"
    manner = _MANNER.search(words.line())
    return Claim(f"={owner}|!", about, "!", said, token_terms(manner[1]) if manner else (), "", (), mode, negated)
