"""An *event* is a clause as a rule has bound it: who takes part in it, and how far it can be believed."""

from __future__ import annotations

from qontext.base.text import is_capital
from qontext.data.notation import ascii_pattern
from qontext.data.story_rules import GOING
from qontext.data.story_words import TABLEWARE
from qontext.data.words import PREPOSITIONS
from qontext.language.clauses import MOODS, Clause, Phrase
from qontext.language.terms import term_set
from qontext.story.assertion import is_asserted
from qontext.story.facts import CERTAIN, LIKELY, SURE
from qontext.story.nouns import is_possessive, is_rare
from qontext.story.sentence import StorySentence

_AS_IF = ascii_pattern(r"\b(?:if|as though)\b")
_PHRASE_TESTS = {
    "carrier": StorySentence.is_carrier,
    "gear": StorySentence.is_gear,
    "place": StorySentence.is_place,
    "site": StorySentence.is_site,
    "thing": StorySentence.is_thing,
}


class StoryEvent:
    """`at` is the place of the word that it rests on: its verb, or a noun such as "fever"."""

    def __init__(self, sentence: StorySentence, clause: Clause, slots: dict[str, list[Phrase]], at: int) -> None:
        self.sentence, self.clause, self.slots, self.at = sentence, clause, slots, at
        self.story, self.turn, self.told, self.words = sentence.story, sentence.turn, sentence.told, sentence.words

    def phrases(self, names: str) -> list[Phrase]:
        """Those in some slots, which are named with "+" between them."""
        return [phrase for name in names.split("+") for phrase in self.slots.get(name, ())]

    def is_a(self, phrase: Phrase, kind: str) -> bool:
        """Whether a phrase is in one of STORY_CLASSES."""
        sentence = self.sentence
        if kind in _PHRASE_TESTS:
            return _PHRASE_TESTS[kind](sentence, phrase)
        if kind == "person":
            return bool(self._whom(phrase)) or self._is_new_person(phrase)
        if kind == "own":
            return self.told.owner(sentence.head(phrase)) != ""
        return kind in sentence.classes[sentence.head(phrase)]

    def _whom(self, phrase: Phrase) -> tuple[str, ...]:
        """In "the lamp above her died" and "one who looks like Bram dies", the parser can take the wrong subject."""
        is_object = self.words.low[phrase.start] in ("her", "him", "them") and phrase.end == phrase.start + 1
        is_misread = is_object or self.words.at(phrase.start - 1) == "like"
        return () if is_misread and phrase == self.clause.slot("subject") else self.sentence.whom(phrase)

    def _is_new_person(self, phrase: Phrase) -> bool:
        """A bare new name is a person's, unless it is a subject or a verb of motion leads to it."""
        if phrase == self.clause.slot("subject") or not self.sentence.is_new_name(phrase):
            return False
        return not (self.clause.lemma in term_set(GOING) and self.words.at(phrase.start - 1) in PREPOSITIONS)

    def _people_in(self, phrase: Phrase) -> list[str]:
        """A pocket or a hand stands for its owner."""
        sentence, told, words = self.sentence, self.told, self.words
        if "carrier" in sentence.classes[phrase.head]:
            return [told.owner(phrase.head) or sentence.named_at(phrase.end - 1)]
        if "and" in words.low[phrase.start : phrase.end]:
            listed = [i for i in range(phrase.start, phrase.end) if not is_possessive(words.low[i])]
            return [who for i in listed for who in told.refs.get(i, ())]
        if not self._whom(phrase) and self._is_new_person(phrase):
            return [self.story.cast.enrol(words.text(phrase.start, phrase.end))]
        return list(self._whom(phrase))

    def who(self, names: str) -> list[str]:
        """The people in some slots. "you" names the hearer."""
        people = [who for phrase in self.phrases(names) for who in self._people_in(phrase)]
        return [who for who in dict.fromkeys([self.told.hearer] if names == "you" else people) if who]

    def confidence(self, stated: int, kind: str = "", phrase: Phrase | None = None) -> int:
        """A rule's confidence, less what speaks against it here.

        `kind` is "place", "gear" or "ailment" for a state that can pass, and `phrase` is the noun that it rests on.
        """
        if kind and self.sentence.is_elsewhen(self.at):
            return 0
        if self.turn.is_added:
            return CERTAIN
        doubt = self._doubt_of_noun(phrase, kind) if phrase else 0
        return stated - doubt - self._doubt_of_speech(kind) - self._doubt_of_time(kind)

    def _doubt_of_noun(self, phrase: Phrase, kind: str) -> int:
        head, is_prose = self.sentence.head(phrase), self.turn.is_prose
        if self.is_a(phrase, kind):
            return 30 if is_prose and self.sentence.noun(phrase) in TABLEWARE else 0
        is_settings_own = is_rare(self.words.low[head]) or is_capital(self.words.raw[head])
        return (10 if is_settings_own else 25) + (20 if is_prose else 0)

    def _doubt_of_speech(self, kind: str) -> int:
        if not self.told.spoken:
            return 0
        doubt = 25 if self.turn.is_prose and kind in ("gear", "place") else 0
        is_over = self.clause.lemma == "be" or not {"i", "we"}.isdisjoint(self.words.low)
        tells_where_someone_was = kind == "place" and "past" in self.clause.marks and is_over
        return doubt + 40 if tells_where_someone_was else doubt

    def _doubt_of_time(self, kind: str) -> int:
        clause = self.clause
        if "past" not in clause.marks:
            return 0
        if self.turn.is_prose and "perfect" in clause.marks:
            return 35 if kind == "place" else 20
        is_background = clause.link == "before" or (clause.link in ("", "when") and clause.start > 0)
        return 40 if is_background and kind in ("place", "ailment") else 0  # "the man we met at the market"

    def casts_doubt(self, kind: str) -> bool:
        """Whether a clause that no rule can make sense of is enough to put a state in doubt."""
        return (
            not (self.turn.is_prose or self.turn.is_added or self.told.spoken) and self.confidence(SURE, kind) >= LIKELY
        )

    def is_backstory(self) -> bool:
        """Whether this is an added fact's telling of the past, which says nothing sure of the present."""
        return self.turn.is_added and "past" in self.clause.marks


def event_around(sentence: StorySentence, i: int) -> StoryEvent | None:
    """The clause that a word is in, if that tells of what is so, or of what is not."""
    words = sentence.words
    clause = next((clause for clause in reversed(words.clauses) if clause.start <= i), None)
    if not clause or _AS_IF.search(" ".join(words.low[:i])):
        return None
    if clause.parent and words.tags[clause.first] == "P" and not clause.link:  # "an arrow buried in ..."
        clause = clause.parent
    moods = clause.marks & MOODS
    if clause.parent and clause.parent.lemma == "think" and words.at(clause.parent.verb - 1) == "i":
        moods -= {"reported"}
    if moods or "future" in clause.marks or not is_asserted(sentence.told, clause):
        return None
    return StoryEvent(sentence, clause, clause.slots, i)
