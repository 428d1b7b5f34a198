"""A statement of a person's own becomes a knot: in the third person where that is sure, and else quoted."""

from __future__ import annotations

from typing import Any, NamedTuple

from qontext.base.records import (
    ABOUT_OTHERS,
    ADDRESSES,
    CARRIES_ANTECEDENT,
    DENIES,
    HAS_ANAPHOR,
    HAS_CHANGE_WORD,
    HAS_VALUE,
    IS_OWN,
    REPLIES,
    ROLES,
)
from qontext.chat.claims import CLAIMING, read_claim
from qontext.chat.cleaning import comment_start
from qontext.chat.pronouns import anaphor_at, antecedent, carried_knot, is_of_others, with_person_named
from qontext.chat.traits import flags_of, is_english
from qontext.chat.turn import ChatTurn, Said
from qontext.chat.wording import FORGED, in_third_person, own_pronouns, uncapitalised
from qontext.data.chat_patterns import ADDING_MARK, KEEPS_ITS_I, REACTION
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.words import FIRST_PERSON, PLEASANTRIES, SECOND_PERSON
from qontext.language.analysis import Analysis, analyse, joined_words
from qontext.language.kinds import facet_of
from qontext.language.terms import term_set, terms_of

HAS_CLAUSE = ascii_pattern("[NSMQY#UH][RJ]*[XZDV]|K")  # in tags
NO_SUBJECT = ascii_pattern("R*(?:[DP]|XR*[GPJ])")  # "Just turned 47", "Been busy"
_SECOND_THOUGHT_WORDS = word_set('jk kidding joking meant wait sorry " :')  # a statement with one makes no claim
FACT_ACTS = ("fact", "change", "event")


class Told(NamedTuple):
    """How a statement came about, if it was not said in so many words."""

    is_update: bool = False
    corrects: str = ""  # the text of the knot that it sets right
    answers: str = ""  # the text of the question's knot


AS_SAID = Told()


def is_empty(words: Analysis, own: bool, speaker: str) -> bool:
    """Whether a statement is only a pleasantry or a reaction."""
    low, terms, pleasantries = words.low, words.terms(), term_set(PLEASANTRIES)
    weight = len(terms) - sum(map(pleasantries.__contains__, terms))
    if not weight:
        return not (terms and low[0] in ("i", "my") and len(low) > 4 and "you" not in low)
    if weight > 1 or own or (speaker == "user" and "the" in low) or not REACTION.match(words.line()):
        return False
    return not flags_of(words, 1) & HAS_VALUE and (low[0] != "it" or speaker == "assistant")


def _is_own(words: Analysis, places: list[int]) -> bool:
    return any(words.low[i] in FIRST_PERSON for i in places)


def tell(turn: ChatTurn, said: Said, words: Analysis, told: Told = AS_SAID) -> None:
    """Keep some words, which are a statement or were made of one, as a knot."""
    places, denies = own_pronouns(words), said.flags & DENIES and turn.speaker == "user"
    if is_empty(words, _is_own(words, places), turn.speaker) and not (denies and words.terms()):
        return
    anaphor = anaphor_at(words)
    if anaphor >= 0 and (named := with_person_named(turn, words, anaphor)):
        words, places, anaphor = named, own_pronouns(named), -1
    headless = turn.speaker == "user" and not HAS_CLAUSE.search(words.tags)
    adds = headless and len(words.low) < 7 and ADDING_MARK.search(" " + words.line()) is not None
    is_slight = said.act == "ask" and len(words.terms()) < 2  # "Commit it" tells nothing of the "it"
    carried = carried_knot(turn, words, words.at(anaphor)) if adds or (anaphor >= 0 and not is_slight) else ""
    text = _wording(turn, said, words, places, headless, carried)
    flags = _flags(words, places, headless, adds) | (HAS_ANAPHOR if anaphor >= 0 else 0)
    flags |= (CARRIES_ANTECEDENT if carried else 0) | (REPLIES if told.answers else 0)
    fields = _claimed(turn, said, words, flags, text, told.is_update)
    fields.update(extends=carried or told.answers, corrects=told.corrects)
    statement = words.text()
    if adds and carried:  # "And Welsh, too" is found by the words of the statement that it adds to
        words = joined_words(analyse(antecedent(turn)[1].sentence + " ,"), words)
    _keep_with_comment(turn, said, f"{carried}; {text}" if carried else text, words, flags, fields)
    if said.sentence[:1] != "[" or not turn.note.knot:  # later pronouns point past an aside in brackets
        turn.point_here(statement)


def _flags(words: Analysis, places: list[int], headless: bool, adds: bool) -> int:
    flags = ABOUT_OTHERS if is_of_others(words) else 0
    if _is_own(words, places) or adds or (headless and NO_SUBJECT.match(words.tags)):
        flags |= IS_OWN
    if any(words.low[i] in SECOND_PERSON for i in places):
        flags |= ADDRESSES
    return flags | (HAS_ANAPHOR if headless or len(words.low) < 3 else 0)


def _wording(turn: ChatTurn, said: Said, words: Analysis, places: list[int], headless: bool, carried: str) -> str:
    """A statement as its knot says it."""
    text, name = uncapitalised(words), turn.name
    if headless and said.flags & HAS_CHANGE_WORD and not carried:  # "Sorry, 4 dogs" needs its "sorry"
        return f'{name} said "{said.whole.text().rstrip(".")}"'
    if FORGED.match(words.text()):
        return f'{name} said "{text}"'
    if places:
        is_addressed = turn.addressee and turn.addressee not in ROLES and not SECOND_PERSON.isdisjoint(words.low)
        quoted = f'{name} told {turn.addressee} "{text}"' if is_addressed else f'{name} said "{text}"'
        return in_third_person(words, places, name) or quoted
    plain = turn.speaker == "user" and not headless and text[0] != '"' and is_english(words)
    return text if plain or carried.startswith(name) else f"{turn.speaker}: {text}"


def _may_claim(turn: ChatTurn, words: Analysis, flags: int, text: str) -> bool:
    """Only a speaker's own plain words can revise their facts."""
    low, user = words.low, turn.speaker == "user"
    if flags & ADDRESSES or not _SECOND_THOUGHT_WORDS.isdisjoint(low):
        return False
    if len(low) > (20 if user else 9) and not (flags & IS_OWN and not CLAIMING.isdisjoint(low)):
        return False
    if not (user or flags & IS_OWN or flags_of(words, 1) & HAS_VALUE):
        return False
    return not (text[-1:] == '"' and KEEPS_ITS_I.search(" " + words.line()))


def _claimed(turn: ChatTurn, said: Said, words: Analysis, flags: int, text: str, is_update: bool) -> dict[str, Any]:
    """The fields of a draft that say what it asserts, and of whom."""
    fields: dict[str, Any] = {}
    if said.act in FACT_ACTS and turn.instructs:
        fields["facet"] = facet_of(words, said.act)
    if not _may_claim(turn, words, flags, text):
        return fields
    late = bool(turn.drafts) and turn.drafts[0].sentence != said.sentence
    claim, rule = read_claim(words, turn.speaker, "marked" if is_update else "late" if late else "")
    if claim and turn.previous.question and _BARE_ENDING.match(words.line()):  # it ends what was asked about
        turn.needs(turn.back)
        claim = claim._replace(ends=tuple(terms_of(turn.previous.question)[-1:]))
    if claim and claim.subject and text[-1] != '"':
        fields["subject"] = _subject(turn.name, words)
    return {**fields, "claim": claim, "rule": rule}


_BARE_ENDING = ascii_pattern("i (?:have )?(?:quit|stopped|g[ai]ven? up)$")


def _subject(name: str, words: Analysis) -> str:
    doer = words.clauses[0].slot("subject")
    if not doer or words.tags[doer.head] in "YQ":
        return name
    if words.low[doer.start] == "my":
        return f"{name}'s {words.text(doer.start + 1, doer.end)}"
    return uncapitalised(words.cut(doer.start, doer.end))


def _keep_with_comment(
    turn: ChatTurn, said: Said, text: str, words: Analysis, flags: int, fields: dict[str, Any]
) -> None:
    """A sentence without its closing comment is a knot too, for packs that have no room for the whole."""
    cut = comment_start(words) if len(words.low) > 16 and text[-1] != '"' else 0
    mark = f"{words.gap[cut]}{words.raw[cut]} {words.raw[cut + 1]} " if cut else ""
    if not (cut and text.count(mark) == words.text().count(mark) == 1):
        turn.keep(said, text, words, flags, **fields)
        return
    head = turn.keep(said, text[: text.rindex(mark)], words.cut(0, cut), flags, **fields)
    turn.keep(said, text, words.cut(cut), flags | CARRIES_ANTECEDENT, subject=head.subject, extends=head.text)
