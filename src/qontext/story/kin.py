"""Who is whose relative. A kinship is entered both ways, and a relative with no name is a character too."""

from __future__ import annotations

from qontext.base.text import is_word
from qontext.data.notation import ascii_pattern
from qontext.data.story_words import KIN_MARKS, MUTUAL_KIN, NAME_IS, PERSONS
from qontext.language.analysis import Analysis
from qontext.story.cast import gender_of, is_unnamed_relative
from qontext.story.event import StoryEvent, event_around
from qontext.story.facts import CERTAIN, ENDED, STATED, Fact
from qontext.story.nouns import converse_kin, first_of, noun_of, phrase_start
from qontext.story.sentence import StorySentence

_KIN_CONFIDENCE = 80
_INTRODUCING = ascii_pattern(r"\b(?:(?:this|that|here) is|these are|meet|(?:i|we) have)$")
_KIN_IN_NAME = ascii_pattern(r"in (?:all|arms|faith|law|name|spirit)$")


def _enter_kinship(sentence: StorySentence, who: str, relation: str, other: str) -> None:
    """`who` is the `relation` of `other`, and so the other way round."""
    story, cast, word = sentence.story, sentence.story.cast, relation.split(" ")[-1]
    confidence = CERTAIN if sentence.turn.is_added else _KIN_CONFIDENCE
    if gender_of(word):
        cast.vote(who, gender_of(word), 4)
    converse = ("twin " if relation.startswith("twin ") else "") + converse_kin(word, cast.gender(other))
    unnamed = story.facts.present(f"{cast[other].name}'s {word}", "kinship")
    for one, role, two in ((other, converse, who), (who, relation, other)):
        whose = f"{cast[two].name}'s "
        old = [fact for fact in story.facts.of(one, "kinship") if fact.value.startswith(whose)]
        if one == who or all(fact.status == ENDED for fact in old):
            story.enter(Fact(one, "kinship", whose + role, confidence), old + unnamed if one == who else old)
            cast.note(cast.relatives, f"{two}'s {role.split(' ')[-1]}", one)


def do_relate(event: StoryEvent, people: str, relation: str) -> None:
    """Without a `relation`, it is the one that a word such as "married" or "twins" gives."""
    both = event.who(people)
    if len(both) == 2:
        relation = relation or next(MUTUAL_KIN[word] for word in event.words.low if word in MUTUAL_KIN)
        _enter_kinship(event.sentence, both[0], relation, both[1])


def _may_be_call(sentence: StorySentence, start: int, is_told: bool) -> bool:
    """Whether the name in "my father, Bram" may be the hearer's. It is not in "This is my father, Bram"."""
    words, told = sentence.words, sentence.told
    is_talk = told.spoken or (told.mode == "plain" and ("you" in words.low or not is_told))
    is_introduced = _INTRODUCING.search(" ".join(words.low[:start])) is not None
    return is_talk and not is_introduced and not (start == 0 and bool(words.clauses))


def _name_places(sentence: StorySentence, start: int, i: int, is_told: bool) -> list[int]:
    """Where the relative from `start` to `i` may be named. A name after "is" counts only if the clause `is_told`."""
    words, after, places = sentence.words, i + 1, []
    link, is_closed = words.at(start - 1), not is_word(words.at(i + 1))
    if link in (",", "—") and (is_closed or words.tags[i + 1] in "CIf"):  # unlike "Bram, my father is ill"
        places.append(start - 2)
    if link in ("is", "am", "are", "was") and is_told and not sentence.is_elsewhen(i):
        places.append(start - 2)
    for skipped in ((",", "—"), ("is", "was"), ("called", "named")):
        if words.at(after) in skipped:
            after += 1
    if words.at(i + 1) == ",":
        is_next_subject = words.tags[after + 1 : after + 2] in ("X", "Z", "D")
        is_told = not is_next_subject and not _may_be_call(sentence, start, is_told)
    if is_told and words.at(after) not in PERSONS:
        places += [after, after + 2] if words.at(after + 1) == "and" and words.low[i].endswith("s") else [after]
    return places


def _named_relatives(sentence: StorySentence, start: int, i: int, is_told: bool) -> list[str]:
    """Those who are named as the relative from `start` to `i`."""
    found = [who for who in map(sentence.named_at, _name_places(sentence, start, i, is_told)) if who]
    if not found and sentence.turn.named and start == 0 and not sentence.words.clauses:
        return [sentence.turn.named]  # "That's Al. My son."
    return found


def _doubt_kinship(event: StoryEvent, value: str) -> None:
    """Words such as "You are not my father" may be said in anger, so they only put the kinship in doubt."""
    story = event.story
    for fact in story.facts.present(first_of(event.who("subject")), "kinship"):
        if fact.value == value and fact.confidence < CERTAIN and not event.turn.is_added:
            for side in [fact, *story.mirrors(fact)]:
                story.facts.make_stale(side, True)


def _kin_owner(sentence: StorySentence, event: StoryEvent | None, start: int, i: int) -> str:
    """Whose relative it is, by a possessive, by "of", or by "has"."""
    if sentence.words.at(i + 1) == "of":
        return sentence.named_at(i + 2)
    is_had = event is not None and event.clause.lemma == "have" and event.clause.verb == start - 1
    return sentence.told.owner(i) or (first_of(event.who("subject")) if event and is_had else "")


def _is_no_relative(words: Analysis, start: int, i: int) -> bool:
    """Such as "like a brother", "my brother in arms" and the first word of "twin sister"."""
    is_figure = words.at(start - 1) == "like" or _KIN_IN_NAME.match(" ".join(words.low[i + 1 : i + 3])) is not None
    return is_figure or "kin" in noun_of(words.at(i + 1))[1]


def read_kin_word(sentence: StorySentence, i: int) -> None:
    """Read such as "Maren is my sister", "my father, Hale," and "the son of Maelis"."""
    words, start, noun = sentence.words, phrase_start(sentence.words, i), noun_of(sentence.words.low[i])[0]
    if _is_no_relative(words, start, i):
        return
    event = event_around(sentence, i)
    owner = _kin_owner(sentence, event, start, i)
    if not owner:
        return
    is_told = not words.clauses or (event is not None and "not" not in event.clause.marks)
    holds = is_told or words.at(i + 1) == ","
    named = _named_relatives(sentence, start, i, is_told) if holds and "'" not in words.low[i] else []
    relation = " ".join([*[word for word in words.low[start:i] if word in KIN_MARKS], noun])
    if event and words.at(start - 1) in ("longer", "never", "not") and event.clause.lemma == "be":
        _doubt_kinship(event, f"{sentence.story.cast[owner].name}'s {relation}")
        return
    for who in [who for who in named if who != owner][: 2 if words.low[i].endswith("s") else 1]:
        _enter_kinship(sentence, who, relation, owner)
    sentence.turn.relative = ("", "") if named else (noun, owner)
    if not named and (holds or not sentence.turn.is_added):
        _note_unnamed(sentence, start, i)


def _note_unnamed(sentence: StorySentence, start: int, i: int) -> None:
    """A relative without a name is still someone, unless the words only call to the hearer or taunt them."""
    words, story, owner = sentence.words, sentence.story, sentence.told.owner(i)
    noun = noun_of(words.low[i])[0]
    is_call = sentence.told.spoken and words.at(start - 1) == "," and not is_word(words.at(i + 1))
    if not owner or is_call or words.low[start] == "your" or is_unnamed_relative(owner):
        return
    if f"{owner}'s {noun}" not in story.cast.relatives:
        who = story.cast.enrol(f"{story.cast[owner].name}'s {noun}")
        if not story.facts.of(who, "kinship"):
            story.enter(Fact(who, "kinship", who, STATED), [], wording=f"The story mentions {who}")


def read_relatives_name(sentence: StorySentence) -> None:
    """Read "His name is Hale" after "I have a father"."""
    relation, owner = sentence.turn.relative
    who = sentence.named_at(3) if relation and NAME_IS.match(sentence.words.line()) else ""
    if who and who != owner:
        _enter_kinship(sentence, who, relation, owner)
