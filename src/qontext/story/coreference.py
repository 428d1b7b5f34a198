"""Coreference: settles who speaks each line of a turn's script, who hears it, and whom its words stand for."""

from __future__ import annotations

from qontext.base.text import is_capital
from qontext.data.notation import word_set
from qontext.data.story_words import COLLECTIVES, PERSONS, REMOTE, SAYING
from qontext.data.words import STOP_WORDS
from qontext.story.attention import Attention
from qontext.story.cast import NEWCOMER, is_unnamed_relative
from qontext.story.names import OPENS_CLAUSE, is_call, name_at, role_at
from qontext.story.nouns import RECENT, bare_word, first_of, is_form_of, is_possessive, noun_of, phrase_start
from qontext.story.pronouns import party_of, pronoun_at
from qontext.story.resolved import ResolvedSentence, is_object
from qontext.story.script import ScriptLine
from qontext.story.voices import give_voices

_OWN_NOUNS = word_set("breath expression gaze grin heels smile tone voice")  # like a limb, these stand for their owner
_BEFORE_COLLECTIVE = word_set("_ , and the our your")


def resolve_script(attention: Attention, script: list[ScriptLine]) -> list[ResolvedSentence]:
    """Narration goes first, since the tag that gives a quotation its voice can come after it."""
    sentences = [ResolvedSentence(line, attention.mode_of(line)) for line in script]
    for told in sentences:
        if not told.spoken and told.mode != "aside":
            told.voice = attention.author
            _find_people(attention, told, attention.others)
    _learn_role(attention, sentences)
    voices = give_voices(attention, sentences)
    present = [*attention.others, attention.author, *voices[-RECENT:], attention.story.scene.last_voice]
    for told in sentences:
        if told.spoken:
            attention.called = "" if told.line.opens else attention.called
            _find_people(attention, told, list(dict.fromkeys(present)))
    attention.story.scene.last_voice = voices[-1] if voices else ""
    _leave_in_mind(attention, sentences)
    return sentences


def _leave_in_mind(attention: Attention, sentences: list[ResolvedSentence]) -> None:
    """Keep whom the next turn can point back to. One with no name is soon forgotten."""
    scene, actors = attention.story.scene, [told.actor for told in sentences if told.actor]
    near = [who for who in attention.near if is_capital(who) or who in actors or who in attention.players or not actors]
    scene.near = tuple(dict.fromkeys(filter(None, [*near[:3], attention.author, *near])))[:6]
    scene.topic = tuple(attention.topics[:1]) if any(told.refs and told.mode != "told" for told in sentences) else ()


def _learn_role(attention: Attention, sentences: list[ResolvedSentence]) -> None:
    """A speaker who has never been in the story, and tells what others do, is a narrator."""
    cast, author = attention.story.cast, attention.author
    if not author or cast[author].role or author == "the user":
        return
    actors = [told.actor for told in sentences if told.actor]
    if author in actors:
        cast[author] = cast[author]._replace(role="plays")
    elif len(actors) > (1 if is_capital(author) else 0):
        cast[author] = cast[author]._replace(role="narrates")
        attention.author = ""
        for told in sentences:
            told.mode, told.voice = "told" if told.mode == "plain" else told.mode, ""


def _hearer_of(attention: Attention, told: ResolvedSentence, present: list[str]) -> str:
    """Who "you" is: one called by name, else the one who just asked or the only other who takes part."""
    scene, others = attention.story.scene, [who for who in present if who not in ("", told.voice)]
    if attention.called not in ("", told.voice):
        return attention.called
    if scene.asker in others and scene.asker == first_of(scene.authors):
        return scene.asker
    if others:
        return others[0] if len(others) == 1 or not (attention.author or told.spoken) else ""
    if any(who != attention.author for who in (scene.speakers if attention.author else attention.players)):
        return ""
    return attention.story.cast.enrol_speaker("the user") if attention.speaker == "the assistant" else NEWCOMER


def _note_calls(attention: Attention, told: ResolvedSentence) -> None:
    low, cast = told.words.low, attention.story.cast
    if "," in low and (told.mode != "told" or (not attention.author and ("you" in low or "your" in low))):
        for i, raw in enumerate(told.words.raw):
            if is_call(cast, told, i):
                attention.called = cast.enrol(raw)


def _people_at(attention: Attention, told: ResolvedSentence, i: int, seen: list[str]) -> tuple[int, tuple[str, ...]]:
    """Where the word or name that starts here ends, and whom it stands for."""
    words, cast, word = told.words, attention.story.cast, told.words.low[i]
    if word in PERSONS:
        return i + 1, pronoun_at(attention, told, i, seen)
    if word in COLLECTIVES and not told.spoken and (words.at(i - 1) or "_") in _BEFORE_COLLECTIVE:
        return i + 1, party_of(attention, told)
    end, who = i + 1, ""
    if is_capital(words.raw[i]) or (bare_word(word) in cast.by_word and _is_hasty(attention, told)):
        end, who = name_at(attention, told, i)
    if not who and end == i + 1 and not told.line.classes[i].isdisjoint(("role", "kin")):
        who = role_at(cast, told, i)
    return end, (who,) if who else ()


def _is_hasty(attention: Attention, told: ResolvedSentence) -> bool:
    """Whether a sentence is typed without capitals, so that any word may be a name."""
    return not attention.is_long and not any(map(is_capital, told.words.raw[1:]))


def _find_people(attention: Attention, told: ResolvedSentence, present: list[str]) -> None:
    words, end = told.words, 0
    seen: list[str] = []
    _note_calls(attention, told)
    told.hearer = _hearer_of(attention, told, present)
    for i in range(len(words.low)) if _is_hasty(attention, told) else told.line.cues:
        if i < end or (words.low[i] in STOP_WORDS and words.low[i] not in PERSONS):
            continue
        end, people = _people_at(attention, told, i, seen)
        if people:
            told.refs.update(dict.fromkeys(range(i, end), people))
        if len(people) == 1:
            _note_actor(told, i, end)
            if PERSONS.get(words.low[i]) not in ("i", "you") and not is_object(words, i) and people[0] not in seen:
                seen.append(people[0])
    _keep_in_mind(attention, told, seen)


def _keep_in_mind(attention: Attention, told: ResolvedSentence, seen: list[str]) -> None:
    if told.spoken or (told.mode == "plain" and attention.first_person):
        attention.topics = [who for who in seen if who != told.hearer] or attention.topics
    if told.spoken:
        return
    present = [told.actor] if told.acts and told.actor in seen else []
    for who in seen:  # in prose, one who is only mentioned is most often absent
        if who in attention.players or (is_capital(who) and not is_unnamed_relative(who) and not attention.is_long):
            present.append(who)
    attention.last, attention.near = seen, list(dict.fromkeys(present + attention.near))[:RECENT]


def _stands_as_subject(told: ResolvedSentence, i: int, end: int) -> bool:
    words, word = told.words, told.words.low[end - 1]
    start = i if word in PERSONS or is_capital(words.raw[i]) else phrase_start(words, i)
    while start - 1 in told.refs and is_possessive(words.low[start - 1]):
        start -= 1
    before = words.at(start - 1) or "_"
    is_after_tag = start < 3 and is_form_of(before, SAYING)
    return (is_after_tag or before in OPENS_CLAUSE or word in ("i", "he", "she", "they")) and not is_object(words, i)


def _note_actor(told: ResolvedSentence, i: int, end: int) -> None:
    """The first person whose phrase stands as a subject is the actor: "Mira sighs", "her jaw tightens"."""
    words = told.words
    if told.actor or not _stands_as_subject(told, i, end):
        return
    if not is_possessive(words.low[end - 1]):
        told.actor, told.acts = told.one(i), words.at(end) not in REMOTE
    elif any("limb" in classes or noun in _OWN_NOUNS for noun, classes in map(noun_of, words.low[end : end + 2])):
        told.actor, told.acts = told.one(i), True
