"""Promises and debts, and their ends. What is promised is the *deed*."""

from __future__ import annotations

import re

from qontext.data.story_rules import GIVING
from qontext.data.story_words import ASSENT, CONSENT, DEED_ENDS, INTENT, REQUEST, VOW, VOW_TAG, VOWING
from qontext.language.terms import term_set, terms_of, token_terms
from qontext.story.event import StoryEvent, event_around
from qontext.story.facts import CERTAIN, SURE, Fact
from qontext.story.nouns import first_of
from qontext.story.sentence import StorySentence
from qontext.story.story import Request, Story

_PROMISED = "promised "


def _commit(story: Story, who: str, value: str, confidence: int) -> None:
    same = [fact for fact in story.facts.of(who, "commitment") if fact.value == value]
    story.enter(Fact(who, "commitment", value, confidence), same)


def _promise(sentence: StorySentence, who: str, deed: str) -> None:
    if who and deed:
        _commit(sentence.story, who, _PROMISED + deed, CERTAIN if sentence.turn.is_added else 80)


def _settle(story: Story, fact: Fact, outcome: str, confidence: int) -> None:
    """End a debt or a promise, of which `outcome` says that its maker "kept" it, "broke" it or the like."""
    if fact.value.startswith(_PROMISED):
        deed = fact.value[len(_PROMISED) :]
        story.end(
            fact, confidence, wording=f"{story.cast[fact.who].name} {outcome} the promise {deed} (no longer open)"
        )
    else:
        story.end(fact, confidence, "paid" if outcome in ("kept", "paid") else "")


def _deed_after(sentence: StorySentence, match: re.Match[str]) -> str:
    """Such as "to guard the gate", from the end of a match in the sentence's line on."""
    words, start = sentence.words, sentence.words.line()[: match.end()].count(" ")
    end = next((i for i in range(start, len(words.low)) if words.low[i] in DEED_ENDS), len(words.low))
    denial = "not " if match[0].endswith("not to ") else ""
    if words.at(start) in ("not", "never"):
        denial, start = words.low[start] + " ", start + 1
    deed = sentence.told.restated(sentence.story.cast, start, end)
    return f"{denial}to {deed}" if terms_of(deed) else ""


def _read_outright(sentence: StorySentence, vow: re.Match[str]) -> None:
    """Read such as "I swear to find her" and "Promise I'll wait"."""
    at = sentence.words.line()[: vow.start()].count(" ")
    event = event_around(sentence, at)
    if at < 2 and 0 not in sentence.told.refs and sentence.told.mode != "told":
        _promise(sentence, sentence.told.voice, _deed_after(sentence, vow))
    elif event and not event.clause.marks & {"not", "relative"}:
        _promise(sentence, first_of(event.who("subject")), _deed_after(sentence, vow))


def _read_assent(sentence: StorySentence) -> None:
    """Read such as "You have my word", whose deed is what was asked for or what its speaker said they will do."""
    turn, voice, line = sentence.turn, sentence.told.voice, sentence.words.line()
    intent, assents = INTENT.search(line), ASSENT.search(line) is not None
    deed = _deed_after(sentence, intent) if intent else ""
    turn.intent = deed or turn.intent
    if turn.request and turn.request.asker != voice and not deed and (assents or CONSENT.match(line)):
        _promise(sentence, voice, turn.request.deed)
        turn.leans = True
    elif assents:
        _promise(sentence, voice, turn.intent)
        turn.intent = ""


def read_vow(sentence: StorySentence) -> None:
    """Read a promise that is asked for, made outright, or made by a word of assent."""
    told, turn, line = sentence.told, sentence.turn, sentence.words.line()
    is_speech = told.mode != "told"
    if VOWING.isdisjoint(sentence.words.low) and not (turn.request and is_speech):
        return
    request, vow = REQUEST.search(line) if is_speech else None, VOW.search(line)
    if request:
        sentence.story.scene.request = Request(told.voice, _deed_after(sentence, request))
    elif "?" in sentence.words.low:
        return
    elif vow:
        _read_outright(sentence, vow)
    elif is_speech:
        _read_assent(sentence)
    elif VOW_TAG.match(line):
        _promise(sentence, told.actor, turn.intent)


def do_settle(event: StoryEvent, people: str, outcome: str) -> None:
    for who in event.who(people):
        facts = event.story.facts.present(who, "commitment")
        for fact in [fact for fact in facts if outcome != "paid" or not fact.value.startswith(_PROMISED)][-1:]:
            _settle(event.story, fact, outcome, event.confidence(SURE))


def do_owe(event: StoryEvent, people: str) -> None:
    debt = event.told.restated(event.story.cast, event.clause.verb + 1, event.slots["object"][0].end)
    who = first_of(event.who(people))
    if who and " " in debt and not event.is_backstory():
        _commit(event.story, who, "owes " + debt, event.confidence(SURE))


def do_fulfil(event: StoryEvent, people: str, slot: str) -> None:
    """A promise is kept when its deed is done."""
    verb, giving = event.clause.lemma, term_set(GIVING + " bring")
    done = token_terms(event.words.low[event.slots[slot][0].head])
    for fact in event.story.facts.present(first_of(event.who(people)), "commitment"):
        if not fact.value.startswith(_PROMISED + "to "):
            continue
        promised, *matter = terms_of(fact.value[len(_PROMISED) :])
        if (verb == promised or {verb, promised} <= giving) and any(term in matter for term in done):
            _settle(event.story, fact, "kept", event.confidence(SURE))
