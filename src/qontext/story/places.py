"""The actions that move people, and what the mention of a place shows."""

from __future__ import annotations

from qontext.base.text import is_capital, is_word
from qontext.data.story_rules import GOING, STAYING
from qontext.data.story_words import (
    ANNOUNCED,
    BEARING_OF,
    BEARINGS,
    FIGURES,
    HALF_PLACES,
    HOMES,
    LOOKING,
    OPEN_PLACES,
    SETTING_CUES,
    STANDING_AT,
    VAGUE_OPENERS,
    YONDER,
)
from qontext.data.words import DENYING, DETERMINERS
from qontext.language.analysis import Analysis
from qontext.language.clauses import Phrase
from qontext.language.terms import term_set
from qontext.story.cast import NEWCOMER
from qontext.story.event import StoryEvent, event_around
from qontext.story.facts import STATED, SURE
from qontext.story.nouns import first_of, head_nouns, is_form_of, is_modifier, is_number, noun_of, phrase_start
from qontext.story.sentence import StorySentence

_SURE_PARTY = 3  # a larger "we" or "you" has mostly gathered bystanders, so their move is only a guess


def _where(sentence: StorySentence, phrase: Phrase, preposition: str) -> str:
    """Such as "in the cellar", from a phrase and the preposition before it."""
    noun, owner = sentence.noun(phrase), sentence.told.owner(phrase.head)
    text, link = sentence.wording(phrase), STANDING_AT.get(preposition, "in")
    if owner and text.startswith("the ") and (noun.endswith("room") or noun in HOMES):
        text = f"{sentence.story.cast[owner].name}'s {text[4:]}"
    if link in ("in", "at") and noun in OPEN_PLACES and sentence.head(phrase) == phrase.head:
        link = "on"
    return f"{link} {text}"


def _place_confidence(event: StoryEvent, stated: str, phrase: Phrase | None = None) -> int:
    """An added fact places someone only by such as "is in" and "has gone to". The rest is habit or history."""
    clause = event.clause
    if event.turn.is_added:
        is_now = clause.lemma == "be" or ("ongoing" in clause.marks and clause.lemma in term_set(f"{STAYING} {GOING}"))
        has_gone = "perfect" in clause.marks and clause.lemma in term_set(f"{GOING} leave reach")
        if event.is_backstory() or not (is_now or has_gone):
            return 0
    return event.confidence(int(stated), "place", phrase)


def _movers(event: StoryEvent, people: str) -> list[str]:
    """Those in the slots and those "with" them. In prose only a player moves, or one who has taken part and acts."""
    movers = event.who(people) + [who for phrase in event.phrases("with") for who in event.sentence.whom(phrase)]
    if event.turn.is_prose:
        cast, actor = event.story.cast, event.told.actor
        movers = [who for who in movers if who == NEWCOMER or cast[who].speaker or (who == actor and cast[who].met)]
    return list(dict.fromkeys(movers))


def do_move(event: StoryEvent, people: str, slot: str, stated: str, link: str = "") -> None:
    phrase = max(event.slots[slot]) if slot == "to" else min(event.slots[slot])
    link = link or ("to" if event.clause.lemma == "reach" else event.words.at(phrase.start - 1))
    confidence = _place_confidence(event, stated, phrase)
    if event.turn.is_prose and (confidence < SURE or event.sentence.head(phrase) != phrase.head):
        return  # prose is full of steps across a room, so this only adds to the evidence
    event.sentence.used.update(range(phrase.start, phrase.end))
    movers = _movers(event, people)
    if len(movers) > _SURE_PARTY and not event.turn.is_added:
        confidence = min(confidence, STATED)
    event.turn.setting.move(movers, _where(event.sentence, phrase, link), confidence)


def do_approach(event: StoryEvent, people: str, slot: str, stated: str) -> None:
    do_move(event, people, slot, stated, "toward")


def do_follow(event: StoryEvent, people: str, leader: str, stated: str) -> None:
    where = event.story.facts.place(first_of(event.who(leader)))
    if where:
        event.turn.setting.move(event.who(people), where, _place_confidence(event, stated))


def do_leave(event: StoryEvent, people: str, slot: str, stated: str) -> None:
    noun = "room"
    for phrase in event.phrases(slot)[:1]:
        noun = event.sentence.noun(phrase)
        event.sentence.used.add(event.sentence.head(phrase))
    places = [fact for who in event.who(people) for fact in event.story.facts.unended(who, "place")]
    there = [fact for fact in places if noun == "room" or noun in head_nouns(fact.value)]
    event.turn.setting.leave(there, _place_confidence(event, stated))


def do_remain(event: StoryEvent, people: str) -> None:
    event.turn.setting.leave_behind(event.who(people))


def do_turn(event: StoryEvent, people: str, stated: str) -> None:
    """Go "home", or "outside" or "upstairs" of where one is."""
    words, verb, movers = event.words, event.clause.verb, event.who(people)
    at = verb + 1 if words.at(verb + 1) in BEARINGS else verb + 2
    stands_alone = words.tags[at + 1 : at + 2] not in ("T", "O", "N") and words.at(at - 1) not in DETERMINERS
    if not (movers and stands_alone and words.at(at) in BEARINGS):
        return
    where = _bearing_from(words.low[at], BEARING_OF.sub("", event.story.facts.place(movers[0])))
    if where:
        event.turn.setting.move(movers, where, _place_confidence(event, stated))


def _bearing_from(bearing: str, place: str) -> str:
    """
    >>> _bearing_from("upstairs", "the inn"), _bearing_from("inside", "")
    ('upstairs in the inn', '')
    """
    if bearing == "home":
        return "at home"
    if not place or place in BEARINGS or "way to " in place or bearing in ("ashore", "aboard"):
        return "" if bearing.startswith("in") else bearing
    if bearing.startswith("in"):
        return f"in {place}"
    return f"outside {place}" if bearing.startswith("out") else f"{bearing} in {place}"


def do_doubt_place(event: StoryEvent, people: str) -> None:
    """Someone may have gone somewhere that no rule can name."""
    if not event.casts_doubt("place"):
        return
    for who in event.who(people):
        for fact in event.story.facts.present(who, "place"):
            event.story.facts.make_stale(fact, True)


def _place_phrase(words: Analysis, i: int) -> Phrase:
    start = phrase_start(words, i)
    while start and i < start + 3 and is_capital(words.raw[i]) and is_capital(words.raw[start - 1]):
        start -= 1
    return Phrase(start, i + 2 if is_number(words.at(i + 1)) else i + 1, i)


def _may_be_setting(words: Analysis, phrase: Phrase) -> bool:
    """Whether a phrase names one place, which is not merely looked at or lying off somewhere."""
    start, end, i = phrase
    if end - start < 2 or words.low[start] in VAGUE_OPENERS:
        return False
    if noun_of(words.low[i])[0] in HALF_PLACES or words.low[i] in HALF_PLACES:
        return False
    is_looked_at = words.at(start - 1) in ("at", "on", "to") and any(
        is_form_of(word, LOOKING) for word in words.low[:start]
    )
    is_yonder = words.at(end) in YONDER and not is_word(words.at(end + 1))
    modifies_place = _describes_next(words, i) and "place" in noun_of(words.at(i + 1))[1]
    return not (is_looked_at or is_yonder or modifies_place)


def _describes_next(words: Analysis, i: int) -> bool:
    return words.low[i].endswith("'s") or is_modifier(words, i)


def _is_unreal_place(sentence: StorySentence, phrase: Phrase) -> bool:
    words, before = sentence.words, sentence.words.low[: phrase.start]
    is_supposed = words.at(phrase.end) in FIGURES or "?" in words.low or not FIGURES.isdisjoint(before)
    if not sentence.turn.is_prose and words.clauses and not event_around(sentence, phrase.head):
        return True  # prose names too many places for each such sentence to be parsed
    return is_supposed or sentence.is_elsewhen(phrase.head) or not DENYING.isdisjoint(before)


def _setting_weight(sentence: StorySentence, phrase: Phrase) -> int:
    """The evidence that narration gives by mentioning a place."""
    words, told, attention = sentence.words, sentence.told, sentence.turn.attention
    before = words.at(phrase.start - 1)
    if words.at(phrase.start - 2) in ("out", "kind", "sort"):
        return 0
    weight = SETTING_CUES.get(before or "_", 10)
    if _describes_next(words, phrase.head):
        weight = min(weight, 12)
    if words.low[phrase.start] in ("a", "an") and before not in ("into", "in"):
        weight //= 2
    if told.acts and (told.actor in attention.players or told.actor == attention.author):
        weight = weight * 3 // 2
    return weight // 5 if _is_unreal_place(sentence, phrase) else weight


def read_place_word(sentence: StorySentence, i: int) -> None:
    """Weigh a place that no rule has moved anyone to."""
    words, phrase = sentence.words, _place_phrase(sentence.words, i)
    if sentence.turn.is_added or not _may_be_setting(words, phrase):
        return
    before = words.at(phrase.start - 1)
    where = _where(sentence, phrase, before if before in ("at", "aboard") else "at" if before == "on" else "in")
    where = where[:-2] if words.low[i].endswith("'s") else where
    if not sentence.told.spoken:
        sentence.turn.setting.weigh(where, _setting_weight(sentence, phrase), sentence.told.line.source)
    elif before in ("to", "into") or words.low[phrase.start] == "this":
        sentence.turn.setting.weigh(where, ANNOUNCED, None)
