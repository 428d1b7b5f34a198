"""Whom a pronoun stands for. What could be either of two people stands for no one."""

from __future__ import annotations

from qontext.base.text import is_capital
from qontext.data.notation import ascii_pattern
from qontext.data.story_words import OWNING, PERSONS
from qontext.data.words import PREPOSITIONS
from qontext.story.attention import Attention
from qontext.story.cast import NEWCOMER
from qontext.story.nouns import RECENT, first_of
from qontext.story.resolved import ResolvedSentence, is_object

_PLURAL_YOU = ascii_pattern(r"\byou (?:\w+ )?(?:all|both|guys|two|three)\b|\b(?:all|both|two|three|four|five) of you\b")


def party_of(attention: Attention, told: ResolvedSentence) -> tuple[str, ...]:
    """Those who go about together: the players and the named characters of the scene, unless known to be apart."""
    facts, scene = attention.story.facts, attention.story.scene
    hearer = told.hearer if told.hearer != NEWCOMER or "you" in told.words.low else ""
    lead = told.voice or hearer or first_of(attention.near)
    people = [lead, *attention.others]
    if not (told.voice and len(attention.others) > 1):
        people += filter(is_capital, [*scene.company, *scene.behind, *attention.near])
    beside = [who for who in dict.fromkeys(people) if who and not facts.are_apart(who, lead)]
    return tuple([who for who in beside if not facts.death(who)][:RECENT])


def _learn_gender(attention: Attention, told: ResolvedSentence, i: int, seen: list[str]) -> None:
    """A pronoun soon after one person alone is most likely theirs, and so shows what they go by."""
    cast, gender = attention.story.cast, PERSONS[told.words.low[i]]
    has_rival = any(cast.gender(who) == gender for who in attention.near[:3] if who not in attention.last)
    alone = seen or (attention.last if i == 0 and not has_rival else [])
    if len(alone) != 1 or told.actor != first_of(seen):
        return
    owns = bool(seen) and told.words.low[i] in OWNING
    is_singular = alone[0] == attention.author or (owns and told.acts and told.words.at(i - 1) not in PREPOSITIONS)
    if gender != "they" or is_singular:
        cast.vote(alone[0], gender, 2 if owns else 1)


def _likeliest(attention: Attention, told: ResolvedSentence, i: int, people: list[str]) -> str:
    """Which of several people from earlier sentences narration means. The nearest is first."""
    first, last, author = people[0], attention.last, attention.author
    known = [who for who in people[:3] if attention.story.cast.gender(who)]  # to go by this pronoun
    if first in last and people[1] in last:
        is_subject = told.words.low[i] in ("he", "she", "they")
        return first if is_subject and (first == author or known == [first]) else ""
    was_subject = first == first_of(last)
    if attention.focus() in known and (told.line.opens or not was_subject):
        return attention.focus() if told.line.opens or first not in known or first not in last else first
    if not known or first in known:
        return first
    if not was_subject and first in attention.players:
        return known[0]
    return "" if known[0] == author and not is_capital(first) else first


def _third_person(attention: Attention, told: ResolvedSentence, i: int, seen: list[str]) -> str:
    """The nearest who can be "she", "he" or one "they". `seen` has the people of this sentence so far."""
    story, is_other = attention.story, is_object(told.words, i)
    if not (told.spoken or is_other):
        _learn_gender(attention, told, i, seen)
    earlier = attention.last + attention.near
    if told.spoken:
        earlier = attention.topics
    elif told.mode == "plain" and story.scene.asker:
        earlier = attention.topics + earlier
    barred = (told.actor if is_other else "", told.voice if told.spoken or attention.first_person else "")
    gender = PERSONS[told.words.low[i]]
    people = [who for who in dict.fromkeys(seen + earlier) if who not in barred and story.cast.may_be(who, gender)]
    if len(people) < 2 or people[0] in seen or told.spoken:
        return first_of(people)
    return _likeliest(attention, told, i, people)


def _several(attention: Attention, told: ResolvedSentence, i: int) -> tuple[str, ...]:
    """Whom a "they" stands for that fits no one person."""
    if told.spoken or attention.first_person or told.words.low[i] not in ("they", "them"):
        return ()
    if len(attention.last) > 1:
        return tuple(attention.last)
    return attention.story.scene.group or party_of(attention, told)


def pronoun_at(attention: Attention, told: ResolvedSentence, i: int, seen: list[str]) -> tuple[str, ...]:
    person = PERSONS[told.words.low[i]]
    if told.line.implied and i == 0:
        who = attention.author if attention.first_person else first_of(attention.near)
    elif person == "i":
        who = told.voice
    elif person == "we":
        return party_of(attention, told) if told.voice else ()
    elif person == "you" and _PLURAL_YOU.search(" ".join(told.words.low[max(i - 2, 0) : i + 3])):
        return () if told.spoken else party_of(attention, told)
    elif person == "you":
        who = told.hearer
    else:
        who = _third_person(attention, told, i, seen)
    return (who,) if who else _several(attention, told, i)
