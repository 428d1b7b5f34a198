"""The actions that harm and cure, and what a word for an ailment, a disease or a part of the body shows."""

from __future__ import annotations

from functools import lru_cache

from qontext.base.text import is_capital, is_word
from qontext.data.story_words import (
    AILMENTS,
    BECOMING,
    BEFORE_HARM,
    CATCHING,
    COUNTABLE_ILLS,
    CURING,
    DISEASES,
    ENDING,
    HARMED_PARTS,
    HARMS,
    INFLICTED,
    LASTING_ILLS,
    PERILS,
    PERSONS,
    SUBSTANCES,
)
from qontext.data.words import AUXILIARIES, DENYING, DETERMINERS, NUMBER_WORDS, PREPOSITIONS, TIME_WORDS
from qontext.language.analysis import Analysis
from qontext.language.clauses import Phrase
from qontext.language.morphology import is_past, lemma_of
from qontext.language.terms import term_set
from qontext.story.event import StoryEvent, event_around
from qontext.story.facts import CERTAIN, ENDED, STATED, SURE, Fact, ailment_of
from qontext.story.nouns import first_of, is_form_of, is_modifier, noun_of, phrase_start, usual_tag, with_article
from qontext.story.sentence import StorySentence
from qontext.story.story import Story

_SLIGHT = 55  # the confidence of an ache, or of a harm that someone only recalls


def _afflict(story: Story, who: str, value: str, confidence: int) -> None:
    (ailment, limb), facts = ailment_of(value), story.facts.of(who, "condition")
    if story.facts.death(who):
        return
    replaced = [fact for fact in facts if ailment_of(fact.value) in ((ailment, limb), (ailment, ""))]
    if confidence < STATED and any(fact.status != ENDED and fact.value != value for fact in replaced):
        return  # an ache says less than the wound that causes it
    if ailment == "dead":
        value, replaced = "dead", [fact for fact in facts if fact in replaced or fact.status != ENDED]
    if story.enter(Fact(who, "condition", value, confidence), replaced):
        story.cast.note(story.facts.sufferers, ailment, who)


def _ailing(story: Story, who: str, ailments: list[str]) -> list[Fact]:
    return [fact for fact in story.facts.unended(who, "condition") if ailment_of(fact.value)[0] in ailments]


def _cure(event: StoryEvent, facts: list[Fact]) -> None:
    confidence = event.confidence(SURE)
    for fact in facts:
        ailment, limb = ailment_of(fact.value)
        remark = "healed" if limb else "cured" if ailment in ("ill", "poisoned") else ""
        event.story.end(fact, confidence, remark if confidence < CERTAIN else "")


def _can_harm(event: StoryEvent, phrase: Phrase) -> bool:
    """Whether a phrase is a means, a cause or a scene of real harm."""
    words, head = event.words, event.sentence.head(phrase)
    word = noun_of(words.low[head])[0]
    if word in PERILS or word in TIME_WORDS or head in event.told.refs or is_capital(words.raw[head]):
        return True
    link, classes = words.at(phrase.start - 1), event.sentence.classes[head]
    if "intangible" in classes and len(classes) == 1:
        return False
    if link == "with":
        return bool(classes) or phrase.start < head
    return not classes <= {"gear"}  # "at cards", "in a sketch"


def _is_figure_of_speech(event: StoryEvent) -> bool:
    """Such as "kills Bram with kindness" and "drowns in paperwork"."""
    clause = event.clause
    phrases = [one for one in event.phrases("with+at+in+of") if "," not in event.words.low[clause.verb : one.start]]
    return not all(_can_harm(event, phrase) for phrase in phrases if phrase.start > clause.verb)


def _may_have_died(event: StoryEvent, who: str) -> bool:
    """Death is the commonest figure of speech and the worst thing to get wrong, so it must be told outright.

    Nobody tells of their own or their hearer's. In prose it takes narration that names someone who is no player.
    """
    told = event.told
    if _is_figure_of_speech(event) or told.words.at(event.at + 1) in ("once", "twice"):
        return False
    places = [i for i, people in told.refs.items() if people == (who,)]
    if not places and any(who in people for people in told.refs.values()):
        return False  # one of a "we" or "they"
    if told.mode != "told" and who in (told.voice, told.hearer) and any(told.words.low[i] in PERSONS for i in places):
        return False
    if not event.turn.is_prose:
        return True
    is_named = any(is_capital(told.words.raw[i]) and told.words.low[i] not in PERSONS for i in places)
    return is_named and not told.spoken and not event.story.cast[who].speaker


def _is_recalled(event: StoryEvent) -> bool:
    """Whether someone speaks of a harm in the past tense, which may be over."""
    marks = event.clause.marks
    return event.told.spoken and ("past" in marks or "perfect" in marks)


def _is_long_over(event: StoryEvent, value: str) -> bool:
    """Whether a recalled harm is a state, as in "I was drunk", or has an occasion, as in "I was shot at Karsk"."""
    clause = event.clause
    is_state = "past" in clause.marks and clause.lemma in ("be", "have") and value not in INFLICTED.values()
    occasions = [one for one in event.phrases("at+in+during+for") if not event.is_a(one, "limb")]
    is_counted = event.words.at(event.at + 1) in ("once", "twice", "before")
    return is_state or is_counted or (bool(occasions) and ailment_of(value)[0] not in LASTING_ILLS)


def _befall(event: StoryEvent, people: list[str], value: str, stated: int) -> None:
    """What lasts is still so, however long ago it began. Anything else must be told of the present."""
    ailment = ailment_of(value)[0]
    if event.is_backstory() and ailment != "dead":
        return
    if ailment != "dead" and _is_recalled(event):
        if _is_long_over(event, value):
            return
        stated = _SLIGHT if "past" in event.clause.marks else stated
    for who in people:
        if ailment != "dead" or _may_have_died(event, who):
            _afflict(event.story, who, value, event.confidence(stated, "" if ailment in LASTING_ILLS else "ailment"))


def do_afflict(event: StoryEvent, people: str, value: str, stated: str) -> None:
    """Without a `value`, it is the verb's participle. A spoken "You wound me" reports no deed."""
    marks = event.clause.marks
    is_only_talk = event.told.mode == "quoted" and "present" in marks and marks.isdisjoint(("perfect", "passive"))
    if is_only_talk or _is_figure_of_speech(event):
        return
    value = value or {lemma_of(verb): state for verb, state in INFLICTED.items()}[event.clause.lemma]
    limbs = [phrase.head for phrase in event.phrases("in") if "limb" in event.sentence.classes[phrase.head]]
    if limbs and AILMENTS[value] == "wounded":
        value = "a wound in the " + noun_of(event.words.low[limbs[0]])[0]
        event.sentence.used.update(limbs)
    _befall(event, event.who(people), value, int(stated))


def do_cure(event: StoryEvent, people: str, ailments: str) -> None:
    nouns = [noun_of(word)[0] for word in event.words.low[event.clause.start : event.clause.end]]
    named = [DISEASES[noun] for noun in nouns if noun in DISEASES]
    for who in event.who(people):
        _cure(event, _ailing(event.story, who, named or ailments.split(" ")))


def _is_said_plainly(words: Analysis, i: int) -> bool:
    """Whether an adjective stands by itself, unlike "blinded by rage", "sick of it" and "a dead end"."""
    following = words.at(i + 1)
    has_cause = following in PREPOSITIONS and "intangible" in noun_of(words.at(i + 2))[1]
    is_longing = following == "for" and words.low[i].endswith("ing")  # "dying for a drink"
    if has_cause or is_longing or following in ("of", "about", "to") or "what" in words.low[max(i - 3, 0) : i]:
        return False
    return following in ("any", "all") or words.tags[i + 1 : i + 2] not in tuple("NSJTOMQ")


def _bearers(event: StoryEvent, i: int) -> list[str]:
    """Whom an adjective is said of."""
    words, before = event.words, i - 1
    while before > 0 and (usual_tag(words.low[before]) == "R" or words.low[before] in ("no", "longer")):
        before -= 1
    link = words.at(before)
    is_listed = link in (",", "and") and words.at(before - 1) in AILMENTS
    could_be_others = AILMENTS[words.low[i]] == "dead" and bool(event.phrases("object+at"))  # "finds the wolf, dead"
    trails = link == "," and not is_word(words.at(i + 1)) and not could_be_others
    if is_listed or trails or link in BECOMING or is_form_of(link, "become fall feel go lie"):
        return event.who("subject")
    is_made_so = before > event.clause.verb and event.clause.lemma in term_set("find knock leave shoot strike")
    return list(event.told.refs.get(before, ())) if is_made_so else []


def read_ailment_word(sentence: StorySentence, i: int) -> None:
    """Read such as "is badly hurt", "knocked Emeka unconscious" and "collapses, bleeding"."""
    words, word = sentence.words, sentence.words.low[i]
    if word == "bleeding" and words.at(i - 1) in DETERMINERS:
        read_disease_word(sentence, i)
        return
    event = event_around(sentence, i) if word in AILMENTS and sentence.told.refs else None
    is_habit = sentence.told.mode == "quoted" and words.at(i - 1) in ("get", "gets")  # "I get seasick"
    if not event or is_habit or not _is_said_plainly(words, i):
        return
    if "not" not in event.clause.marks:
        _befall(event, _bearers(event, i), word, 75)
        return
    ailments = ["wounded", "bleeding"] if AILMENTS[word] == "wounded" else [AILMENTS[word]]
    for who in _bearers(event, i):
        _cure(event, _ailing(event.story, who, ailments))


def _is_over(words: Analysis, start: int, i: int) -> bool:
    """Whether a disease is said to end, as in "the fever broke" and "free of the curse"."""
    after = [word for word in words.low[i + 1 : i + 4] if word not in AUXILIARIES and usual_tag(word) != "R"]
    is_removed = any(is_form_of(word, CURING) for word in words.low[max(start - 2, 0) : start])
    return is_removed or is_form_of(first_of(after), ENDING) or first_of(after) == "gone"


def _is_had(event: StoryEvent, start: int) -> bool:
    verb = event.clause.lemma
    is_down_with = verb in ("be", "burn", "come") and event.words.at(start - 1) in ("with", "in")
    return verb == "have" or verb in term_set(CATCHING) or is_down_with


def _end_disease(event: StoryEvent, people: list[str], ailment: str) -> None:
    """Cure the first of some people who has a disease, or else whoever last caught it."""
    story = event.story
    others = () if event.told.owner(event.at) else story.facts.sufferers.get(ailment, ())
    ailing = [_ailing(story, who, [ailment]) for who in [*people, *others]]
    _cure(event, next(filter(None, ailing), []))


def read_disease_word(sentence: StorySentence, i: int) -> None:
    """Read such as "has a fever", "his fever broke" and "free of the curse"."""
    words, noun, start = sentence.words, noun_of(sentence.words.low[i])[0], phrase_start(sentence.words, i)
    owner, ailment = sentence.told.owner(i), DISEASES.get(noun, noun)
    concerns_someone = sentence.told.refs or ailment in sentence.story.facts.sufferers
    event = event_around(sentence, i) if concerns_someone and not is_modifier(words, i) else None
    if not event:
        return
    people = [owner] if owner else event.who("to" if event.clause.lemma == "give" else "subject")
    is_denied = not DENYING.isdisjoint(words.low[: i + 4])
    if _is_over(words, start, i):
        if not is_denied:
            _end_disease(event, people, ailment)
    elif _is_had(event, start) and is_denied:
        for who in people:
            _cure(event, _ailing(event.story, who, [ailment]))
    elif _is_had(event, start) and _is_suffered(sentence, noun, i):
        _befall(event, people, with_article(noun) if noun in COUNTABLE_ILLS else noun, SURE)


def _is_suffered(sentence: StorySentence, noun: str, i: int) -> bool:
    """One can have a poison without suffering from it, and a wound in a limb is read with the limb."""
    is_in_limb = any("limb" in classes for classes in sentence.classes[i : i + 5])
    return not (noun in SUBSTANCES or is_in_limb or sentence.words.at(i + 1) == "of")


@lru_cache(maxsize=None)
def _harms() -> dict[str, str]:
    """HARMS, with a verb that is given in its base form under its stem, so that any form will do."""
    keys = [(key, *key.split(" ")) for key in HARMS]
    return {f"{side} {word if is_past(word) else lemma_of(word)}": HARMS[key] for key, side, word in keys}


def _harm_beside(words: Analysis, i: int, start: int, after: int) -> tuple[str, int]:
    """The harm that stands beside the part of the body from `start` to `i`, and where it stands."""
    noun = noun_of(words.low[i])[0]
    nearby = [("before", at) for at in range(i - 1, start - 2, -1)] + [("after" if after == i + 1 else "is", after)]
    if words.at(start - 1) in ("across", "in", "into", "on", "through", "to", "from"):
        nearby += [("in", at) for at in range(start - 2, max(start - 6, -1), -1) if _may_lodge(words, at, start, noun)]
    for side, at in nearby:
        harm = _harms().get(f"{side} {words.at(at)}") or _harms().get(f"{side} {lemma_of(words.at(at))}", "")
        if harm and noun in HARMED_PARTS.get(harm, noun).split(" "):
            return harm, at
    return "", 0


def _may_lodge(words: Analysis, at: int, start: int, limb: str) -> bool:
    """An arrow in the hand is only held, and light that cut across a face is no cut."""
    is_held = "gear" in noun_of(words.low[at])[1] and limb in ("hand", "fist", "finger", "palm")
    is_verb = is_past(words.low[at]) and usual_tag(words.at(at - 1)) in "NSM"
    return not (is_held or is_verb or "," in words.low[at:start])


def _harm_wording(words: Analysis, harm: str, start: int, i: int) -> str:
    noun = noun_of(words.low[i])[0]
    value = harm.replace("{}", f"{words.low[i - 1]} {noun}" if words.at(i - 1) in ("left", "right") else noun)
    is_counted = words.low[start] in NUMBER_WORDS and noun != words.low[i] and " the " not in harm
    return f"{words.low[start]} {value[2:]}s" if is_counted else value


def _is_mended(words: Analysis, start: int, after: int) -> bool:
    beside = (words.at(start - 1), words.at(after))
    return any(is_form_of(word, "heal mend knit") for word in beside) or words.at(after) in ("better", "fine")


def _limb_owner(event: StoryEvent, i: int, harm_at: int) -> str:
    is_subjects = event.clause.lemma in ("have", "get", "take") or event.clause.verb == harm_at
    return event.told.owner(i) or first_of(event.who("object+subject" if is_subjects else "object"))


def read_limb_word(sentence: StorySentence, i: int) -> None:
    """Read such as "a broken arm", "a gash across her forehead" and "my ankle has healed"."""
    words, story, start, after = sentence.words, sentence.story, phrase_start(sentence.words, i), i + 1
    if not sentence.told.refs:
        return
    while after < i + 4 and (words.at(after) in BEFORE_HARM or usual_tag(words.at(after)) == "R"):
        after += 1
    harm, at = _harm_beside(words, i, start, after)
    mends = _is_mended(words, start, after)
    event = event_around(sentence, i) if harm or mends else None
    owner = _limb_owner(event, i, at) if event else ""
    if not (event and owner):
        return
    if mends or "not" in event.clause.marks:
        limb = noun_of(words.low[i])[0]
        facts = [fact for fact in story.facts.unended(owner, "condition") if ailment_of(fact.value)[1] == limb]
        _cure(event, facts)
    elif not harm.startswith(("pain", "a tremor")):
        _befall(event, [owner], _harm_wording(words, harm, start, i), SURE)
    elif at < i or not sentence.turn.is_prose:  # in prose, hands shake and arms ache for a moment
        _befall(event, [owner], _harm_wording(words, harm, start, i), _SLIGHT)
