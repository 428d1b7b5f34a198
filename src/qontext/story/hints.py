"""A *hint* is a passage of a short turn that may tell of a change that no rule has read.

It means a character and has a noun of some kind of state, or names a thing, and comes after the last such state.
"""

from __future__ import annotations

from typing import Iterable

from qontext.base.records import Knot
from qontext.base.text import WORD, lower
from qontext.data.notation import word_pairs, word_set
from qontext.data.story_words import GEAR
from qontext.language.terms import term_set, terms_of
from qontext.story.chronicle import LATEST_MENTIONS, Chronicle
from qontext.story.nouns import noun_of
from qontext.story.query import StoryQuery

_HINTED_KINDS = word_pairs("ailment=condition disease=condition gear=possession kin=kinship place=place")
_TO_A_PLACE = word_set("at in into to")
_MOST_HINTS = 2  # of a thing, and of each kind of state that a question asks about


def _hinted_kinds(passage: Knot) -> set[str]:
    """The kinds of state that a passage's nouns hint at. A place counts after a preposition, or as a brief answer."""
    words = WORD.findall(lower(passage.text))
    kinds: set[str] = set()
    for i, word in enumerate(words):
        is_led_to = len(words) < 4 or not _TO_A_PLACE.isdisjoint(words[max(i - 4, 0) : i])
        classes = [name for name in noun_of(word)[1] if name in _HINTED_KINDS and (is_led_to or name != "place")]
        kinds.update(_HINTED_KINDS[name] for name in classes)
    return kinds


def _latest_statements(chronicle: Chronicle, numbers: Iterable[int]) -> list[Knot]:
    """Of some passages, the statements of recent short turns that are not known to be over, newest first."""
    index = chronicle.index
    turns = [(number, index.turn_of[number]) for number in sorted(set(numbers), reverse=True)]
    recent = [number for number, turn in turns if turn >= chronicle.start and turn not in chronicle.prose]
    return [
        index.knots[number] for number in recent if number not in chronicle.past and "?" not in index.knots[number].text
    ]


def _latest_with(chronicle: Chronicle, terms: list[str]) -> list[int]:
    return [number for term in terms for number in chronicle.index.postings.get(term, [])[-LATEST_MENTIONS:]]


def _hints_of_person(chronicle: Chronicle, query: StoryQuery, who: str, states: list[Knot]) -> list[Knot]:
    character, hints = chronicle.story.cast[who], []
    names = terms_of(" ".join(character.words))
    since = {knot.kind: knot._number for knot in states if knot.subject == character.name}
    room = dict.fromkeys(query.kinds, _MOST_HINTS) if query.is_question else dict.fromkeys(_HINTED_KINDS.values(), 1)
    numbers = [*_latest_with(chronicle, ["@" + character.name, *names]), *chronicle.about.get(who, ())]
    unread = [number for number in numbers if set(names).isdisjoint(chronicle.telling.get(number, ()))]
    for passage in _latest_statements(chronicle, unread):
        kinds = [kind for kind in _hinted_kinds(passage) if room.get(kind) and passage._number > since.get(kind, -1)]
        if kinds:
            hints.append(passage)
        for kind in kinds:
            room[kind] -= 1
    return hints


def _hints_of_thing(chronicle: Chronicle, term: str, states: list[Knot]) -> list[Knot]:
    held = [knot._number for knot in states if knot.kind == "possession" and term in knot._draft.terms]
    if not held and term not in term_set(GEAR):
        return []
    since = max(held, default=-1)
    unread = [
        number for number in _latest_with(chronicle, [term]) if number > since and number not in chronicle.telling
    ]
    return _latest_statements(chronicle, unread)[:_MOST_HINTS]


def hints_for(chronicle: Chronicle, query: StoryQuery, states: list[Knot]) -> list[tuple[Knot, str]]:
    """The hints about the people and things of a query, given its states. Each is with the name of whom it is about."""
    states, hints = sorted(states, key=lambda knot: knot._number), []
    for who in query.people if query.is_question else query.named:
        name = chronicle.story.cast[who].name
        hints += [(passage, name) for passage in _hints_of_person(chronicle, query, who, states)]
    return hints + [(passage, "") for term in query.topics for passage in _hints_of_thing(chronicle, term, states)]
