"""The actions by which things change hands, and what the mention of one shows."""

from __future__ import annotations

from typing import Sequence

from qontext.data.notation import ascii_pattern
from qontext.data.story_words import ALIKE, TABLEWARE
from qontext.language.clauses import Phrase
from qontext.language.morphology import lemma_of
from qontext.story.event import StoryEvent
from qontext.story.facts import ENDED, INSIDE_LINK, LIKELY, STATED, Fact, bare_place
from qontext.story.nouns import (
    RECENT,
    first_of,
    head_noun,
    head_nouns,
    is_modifier,
    is_possessive,
    noun_of,
    phrase_start,
)
from qontext.story.sentence import THING_PRONOUNS, StorySentence
from qontext.story.story import Story

_HAVING = "be belong carry have hold keep own wear wield".split()
_LACKING = ascii_pattern(r"\b(?:without|(?:look|search|hunt)[a-z]* for|wish[a-z]* [a-z]+ had|forg[eo]ts?)$")
_INFERRED = 55  # the confidence that "her dagger" is hers


def _facts_of_thing(story: Story, thing: str) -> list[Fact]:
    """The facts that a phrase could mean: "the key" fits the vault key, and "the iron key" does not."""
    noun, words = head_noun(thing), set(head_nouns(thing))
    holders = story.facts.holders.get(ALIKE.get(noun, noun), ())
    exact, alike = [], []
    for fact in [fact for who in holders for fact in reversed(story.facts.of(who, "possession"))]:
        known = head_nouns(fact.value)
        if noun == known[-1] or (noun in known and " of " in fact.value):
            if words.issubset(known) or words.issuperset(known):
                exact.append(fact)
        elif noun in ALIKE and ALIKE[noun] == ALIKE.get(known[-1]):
            alike.append(fact)
    return sorted(exact or alike, key=lambda fact: fact.status == ENDED)


def _thing_meant(sentence: StorySentence, phrase: Phrase, holders: Sequence[str]) -> tuple[str, Fact | None]:
    """A thing's wording and its fact, if known: by choice that of one of `holders`. "My key" is no one else's."""
    story, turn, head = sentence.story, sentence.turn, sentence.head(phrase)
    sentence.used.add(head)
    is_pronoun = sentence.words.low[head] in THING_PRONOUNS
    if is_pronoun and not story.scene.thing:
        turn.leans = True
    thing, owner = turn.thing if is_pronoun else sentence.wording(phrase), sentence.told.owner(phrase.head)
    is_definite = is_pronoun or thing.startswith("the ") or turn.is_added
    facts = [fact for fact in _facts_of_thing(story, thing) if is_definite or fact.value == thing]
    theirs = [fact for who in [owner, *holders] for fact in facts if fact.who == who]
    theirs.sort(key=lambda fact: fact.status == ENDED)
    may_be_anyones = is_definite and (not owner or head_noun(thing) in story.cast[owner].parted_with)
    return thing, next(iter(theirs + facts if may_be_anyones else theirs), None)


def give_thing(story: Story, who: str, thing: str, confidence: int, old: Fact | None) -> None:
    """Put a thing in someone's hands, and out of those of its `old` fact."""
    if old and len(head_nouns(old.value)) >= len(head_nouns(thing)):
        thing = old.value
    twins = [fact for fact in story.facts.of(who, "possession") if fact.value == thing and fact != old]
    if not story.enter(Fact(who, "possession", thing, confidence), [old, *twins] if old else twins):
        return
    nouns = [head_noun(thing), *head_nouns(thing)[:2]] if " of " in thing else [head_noun(thing)]
    for noun in nouns:
        story.cast.note(story.facts.holders, ALIKE.get(noun, noun), who)
    if old and old.who != who:
        story.cast.part_with(old.who, head_noun(thing))


def do_hold(event: StoryEvent, people: str, slot: str, stated: str) -> None:
    doers, who = event.who("subject"), first_of(event.who(people))
    if not who:
        return
    for phrase in event.slots[slot][:RECENT]:
        confidence = event.confidence(int(stated), "gear", phrase)
        thing, old = _thing_meant(event.sentence, phrase, [*event.who("from"), *doers, who])
        if (
            event.turn.is_added
            and not old
            and (event.is_backstory() or event.clause.lemma not in map(lemma_of, _HAVING))
        ):
            continue  # only of a thing that is in the story does an added "gave" or "takes" say who has it now
        if old and old.who != who and confidence < STATED:
            old = None  # merely handling a thing takes it from no one
        give_thing(event.story, who, thing, confidence, old)
        if doers and who not in doers and confidence >= LIKELY:
            event.story.cast.part_with(doers[0], head_noun(thing))


def _where_left(event: StoryEvent, who: str) -> str:
    """Where the clause says that a thing is left, or else where its holder is."""
    named = [phrase for phrase in event.phrases("in+at+on+into") if event.sentence.is_site(phrase)]
    if named:
        return "at " + event.sentence.wording(named[0])
    where = "" if event.turn.is_prose or event.turn.is_added else event.story.facts.place(who)
    return "at " + bare_place(where) if INSIDE_LINK.match(where) else where


def do_lose(event: StoryEvent, people: str, slot: str, fate: str, stated: str) -> None:
    """What is destroyed or used up is gone, whoever had it."""
    losers = event.who(people)
    for phrase in event.slots[slot][:RECENT]:
        fact = _thing_meant(event.sentence, phrase, losers)[1]
        if fact and fact.status != ENDED and (fact.who in losers or not people or fate in ("destroyed", "used up")):
            remark = f"left {_where_left(event, fact.who)}".rstrip(" ") if fate == "left" else fate
            event.story.end(fact, event.confidence(int(stated), "gear"), remark)


def do_doubt_thing(event: StoryEvent, slot: str, holder: str) -> None:
    """A thing may have gone in a way that no rule names. With "another", only if the doer is not its holder."""
    if not event.casts_doubt("gear"):
        return
    doers = event.who("subject")
    fact = _thing_meant(event.sentence, event.slots[slot][0], doers)[1]
    if fact and not (holder == "another" and fact.who in doers):
        event.story.facts.make_stale(fact, True)


def read_gear_word(sentence: StorySentence, i: int) -> None:
    """What is called "her dagger" is hers, though no verb says so."""
    words, told, story, turn = sentence.words, sentence.told, sentence.story, sentence.turn
    owner = told.owner(i)
    if not owner or turn.is_added or sentence.is_elsewhen(i) or is_possessive(words.low[i]) or is_modifier(words, i):
        return
    is_hearsay = told.spoken and (turn.is_prose or owner != told.voice)
    if is_hearsay or "?" in words.low or (turn.is_prose and noun_of(words.low[i])[0] in TABLEWARE):
        return
    start = phrase_start(words, i)
    if _LACKING.search(" ".join(words.low[:start])):
        return
    thing = sentence.wording(Phrase(start, i + 1, i))
    known = next((fact for fact in _facts_of_thing(story, thing) if fact.who == owner), None)
    if head_noun(thing) not in story.cast[owner].parted_with and not (known and known.status == ENDED):
        give_thing(story, owner, thing, _INFERRED, known)
        turn.think_of(thing)
