"""Reads a turn for state: each sentence's clauses by the rules, then each listed word that no rule has used."""

from __future__ import annotations

from typing import Callable

from qontext.base.text import is_capital
from qontext.data.notation import ascii_pattern
from qontext.data.story_rules import STATE_KINDS, STIRRING
from qontext.data.story_words import BEARINGS
from qontext.data.words import DETERMINERS
from qontext.language.clauses import Clause
from qontext.language.morphology import lemma_of
from qontext.language.rules import matching_rules
from qontext.language.terms import term_set
from qontext.story.assertion import is_asserted
from qontext.story.body import do_afflict, do_cure, read_ailment_word, read_disease_word, read_limb_word
from qontext.story.cast import NEWCOMER
from qontext.story.event import StoryEvent
from qontext.story.facts import CERTAIN, Fact
from qontext.story.kin import do_relate, read_kin_word, read_relatives_name
from qontext.story.nouns import (
    STORY_GRAMMAR,
    first_of,
    head_noun,
    head_nouns,
    is_form_of,
    is_rare,
    latest_first,
    noun_of,
)
from qontext.story.places import (
    do_approach,
    do_doubt_place,
    do_follow,
    do_leave,
    do_move,
    do_remain,
    do_turn,
    read_place_word,
)
from qontext.story.promises import do_fulfil, do_owe, do_settle, read_vow
from qontext.story.resolved import ResolvedSentence
from qontext.story.sentence import StorySentence, StoryTurn
from qontext.story.things import do_doubt_thing, do_hold, do_lose, give_thing, read_gear_word

_NAMING = ascii_pattern(r"(?:\w+ ,? ?)?(?:i am|my name is|(?:the )?name's|call me) ([a-z]+)(?: [,.!]|$)")
# Verbs that can change the state with no listed noun beside them.
_DECISIVE = "awake awaken buy die faint heal kill marry murder owe pocket recover slay stab steal wake"
_DENIED_STATES = "agree be carry get have hold keep marry owe own promise steal swear take vow wear".split()
_PROSE_TURNS = 3  # how many short turns after a long one are still part of prose


def _do_nothing(event: StoryEvent) -> None:
    """The rule is there to keep a later one of its family from matching."""


# What the rules' actions do. Each takes the event, and then the rule's arguments.
RULE_ACTIONS: dict[str, Callable[..., None]] = {
    "afflict": do_afflict,
    "approach": do_approach,
    "cure": do_cure,
    "doubt_place": do_doubt_place,
    "doubt_thing": do_doubt_thing,
    "follow": do_follow,
    "fulfil": do_fulfil,
    "hold": do_hold,
    "leave": do_leave,
    "lose": do_lose,
    "move": do_move,
    "nothing": _do_nothing,
    "owe": do_owe,
    "relate": do_relate,
    "remain": do_remain,
    "settle": do_settle,
    "turn": do_turn,
}
# How a word of each class is read, in this order.
_WORD_READERS = {
    "kin": read_kin_word,
    "ailment": read_ailment_word,
    "disease": read_disease_word,
    "limb": read_limb_word,
    "gear": read_gear_word,
    "place": read_place_word,
}


def open_story_turn(turn: StoryTurn) -> None:
    """Note the speaker. The first to play takes over what was said of "you" before."""
    story, author = turn.story, turn.attention.author
    if not turn.is_added:
        story.scene.speakers = latest_first(turn.attention.speaker, story.scene.speakers)
    if not author:
        return
    for fact in [fact for kind in STATE_KINDS for fact in story.facts.present(NEWCOMER, kind)]:
        if fact.kind == "possession":
            give_thing(story, author, fact.value, fact.confidence, fact)
        elif fact.kind != "place" or not story.facts.place(author):
            story.enter(Fact(author, fact.kind, fact.value, fact.confidence), [fact])


def _those_present(turn: StoryTurn, sentences: list[ResolvedSentence]) -> list[str]:
    """Who has been in the scene during a turn."""
    story, author, people = turn.story, turn.attention.author, turn.setting.together
    if turn.is_long or any(told.mode == "quoted" and told.voice for told in sentences):  # it answers the last to play
        people = [*people, author, first_of([who for who in story.scene.authors if who != author])]
    if turn.is_prose:  # where those who are only remembered or overheard would be gathered too
        return [who for who in people if who == NEWCOMER or story.cast[who].speaker]
    return people


def close_story_turn(turn: StoryTurn, sentences: list[ResolvedSentence]) -> None:
    scene, author = turn.story.scene, turn.attention.author
    if turn.is_added:
        return
    turn.setting.gather(_those_present(turn, sentences))
    speech = [told for told in sentences if told.mode not in ("told", "aside")][-3:]
    scene.asker = first_of([told.voice for told in reversed(speech) if told.voice and "?" in told.line.text[-3:]])
    scene.prose_turns = _PROSE_TURNS if turn.is_long else max(scene.prose_turns - 1, 0)
    if author:
        scene.authors = (author, *scene.authors)[:4]


def read_story_sentence(turn: StoryTurn, told: ResolvedSentence) -> None:
    story, words, sentence = turn.story, told.words, StorySentence(turn, told)
    story.scene.clock += 1
    if told.mode == "aside":
        return
    for noun in told.line.nouns:
        if noun in story.facts.mentioned:
            story.journal.put(story.facts.mentioned, noun, story.scene.clock)
    _doubt_death_of_speaker(sentence)
    _read_users_name(sentence)
    read_relatives_name(sentence)
    read_vow(sentence)
    if not turn.is_long or _is_eventful(sentence):
        for clause in words.clauses:
            _read_story_clause(sentence, clause)
    for i in told.line.listed:
        for name, read_word in _WORD_READERS.items():
            if name in sentence.classes[i] and i not in sentence.used:
                read_word(sentence, i)
    if turn.is_added:
        _read_denial(sentence)
    else:
        _note_presence(sentence)
    last = len(words.low) - 2
    turn.named = sentence.named_at(last) if words.at(1) == "is" and not turn.is_added else told.one(last)


def _doubt_death_of_speaker(sentence: StorySentence) -> None:
    """Someone who goes on speaking, or writing their own actions, is not dead."""
    told = sentence.told
    death = sentence.story.facts.death(told.voice) if told.mode != "told" or told.line.implied else None
    if death and death.confidence < CERTAIN:
        sentence.story.facts.make_stale(death, True)


def _read_users_name(sentence: StorySentence) -> None:
    """With "I'm Kade", the speaker `user` gets a name."""
    cast, words = sentence.story.cast, sentence.words
    is_nameless = sentence.told.voice == "the user" == cast["the user"].name
    naming = _NAMING.match(words.line()) if is_nameless else None
    if naming and is_rare(naming[1]):
        name = words.raw[words.low.index(naming[1])]
        if is_capital(name) and not cast[cast.find(name)].speaker:
            cast.christen("the user", name)
            cast["the user"] = cast["the user"]._replace(name=name)


def _note_presence(sentence: StorySentence) -> None:
    """Note who speaks, is spoken to or is shown moving, and so is in the scene."""
    told, turn, cast = sentence.told, sentence.turn, sentence.story.cast
    talkers = [] if told.mode == "told" else [told.voice]
    if talkers and "you" in told.words.low and (told.hearer in turn.attention.players or cast[told.hearer].met):
        talkers.append(told.hearer)
    actor = told.actor if told.acts and not told.spoken and not sentence.is_elsewhen(0) else ""
    # In prose, those who are remembered act as readily as those who are there.
    stirs = not turn.is_prose and any(is_form_of(word, STIRRING) for word in told.words.low[:5])
    for who in filter(None, [*talkers, actor]):
        if stirs or who in talkers or cast[who].speaker:
            turn.setting.together.append(who)
        cast[who] = cast[who]._replace(met=sentence.story.scene.clock)


def _read_denial(sentence: StorySentence) -> None:
    """An added denial of a state, unlike "does not like the cellar", ends the facts that share a word with it."""
    story, told, words = sentence.story, sentence.told, sentence.words
    clause = words.clauses[0] if words.clauses else None
    if not (clause and "not" in clause.marks and clause.lemma in map(lemma_of, _DENIED_STATES)):
        return
    nouns = [noun_of(word)[0] for i, word in enumerate(words.low) if i not in told.refs or "kin" in sentence.classes[i]]
    for fact in [fact for kind in STATE_KINDS for fact in story.facts.unended(told.actor, kind)]:
        matter = head_nouns(fact.value)[1:] if fact.kind == "commitment" else [head_noun(fact.value)]
        if any(word in nouns for word in matter):
            for denied in [fact, *story.mirrors(fact)]:
                story.end(denied, CERTAIN)


def _is_eventful(sentence: StorySentence) -> bool:
    """Whether a sentence of prose is worth parsing: it has a person, a verb of the rules and a noun for them."""
    told, turn, low = sentence.told, sentence.turn, sentence.words.low
    if not term_set(_DECISIVE).isdisjoint(told.line.verbs):
        return True
    if told.spoken:
        return False
    has_noun = any(not sentence.classes[i].isdisjoint(("gear", "place")) for i in told.line.listed)
    has_noun = has_noun or (turn.thing != "" and ("it" in low or "them" in low))
    if not has_noun and not DETERMINERS.isdisjoint(low[1:]):
        turn.think_of("")  # "it" may now be something else
    return bool(told.refs and told.line.verbs) and (has_noun or not BEARINGS.isdisjoint(low))


def _read_story_clause(sentence: StorySentence, clause: Clause) -> None:
    """Carry out the first rule that the clause meets in each family."""
    whole, families = StoryEvent(sentence, clause, clause.slots, clause.verb), set()
    subjects = whole.who("subject")
    if len(subjects) > 1 and not sentence.told.spoken:
        sentence.story.scene.group = tuple(subjects)
    rules = matching_rules(STORY_GRAMMAR, sentence.words, clause, lambda _, phrase, kind: whole.is_a(phrase, kind))
    for rule, slots in rules:
        family = rule.name.partition("-")[0]
        if family in families or "future" in clause.marks or not is_asserted(sentence.told, clause):
            continue
        families.add(family)
        event = StoryEvent(sentence, clause, slots, clause.verb)
        for action, arguments in rule.actions:
            RULE_ACTIONS[action](event, *["" if argument == "-" else argument for argument in arguments])
    _note_things(whole)


def _note_things(event: StoryEvent) -> None:
    """Keep in mind what "it" can now stand for."""
    sentence, turn = event.sentence, event.turn
    for phrase in event.phrases("subject+object"):
        if event.words.tags[phrase.head] not in "NSM" or phrase.head in event.told.refs:
            continue
        if event.is_a(phrase, "gear" if turn.is_prose else "thing"):
            turn.think_of(sentence.wording(phrase))
        elif turn.is_prose and phrase in event.phrases("object") and "limb" not in sentence.classes[phrase.head]:
            turn.think_of("")
