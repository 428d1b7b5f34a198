"""A passage with its people: whom each of its names and pronouns stands for."""

from __future__ import annotations

from operator import add

from qontext.base.text import is_word
from qontext.data.notation import ascii_pattern, word_pairs, word_set
from qontext.data.story_words import OWNING, PERSONS
from qontext.data.words import AGREEMENT, AUXILIARIES, PREPOSITIONS, STOP_WORDS
from qontext.language.analysis import Analysis
from qontext.language.clauses import PARTICLES
from qontext.language.morphology import is_past, third_person
from qontext.story.cast import GENDERS, NEWCOMER, Cast
from qontext.story.nouns import is_possessive, phrase_start
from qontext.story.script import ScriptLine

# This goes by words alone, as most sentences of a story change nothing and are not worth parsing.

PLURAL_YOU = ascii_pattern(r"\byou (?:\w+ )?(?:all|both|guys|two|three)\b|\b(?:all|both|two|three|four|five) of you\b")
OPENS_CLAUSE = word_set("_ , — as but suddenly then when while")
OWN_NOUNS = word_set("breath expression gaze grin heels smile tone voice")  # like a limb, these stand for their owner
_SELVES = word_pairs("he=himself she=herself")


class ResolvedSentence:
    """A passage with its people. `refs` has, by the place of a word, those whom it stands for."""

    __slots__ = ("actor", "acts", "hearer", "mode", "passage", "refs", "spoken", "voice", "words")

    def __init__(self, passage: ScriptLine, mode: str) -> None:
        self.passage, self.words, self.mode, self.spoken = passage, passage.words, mode, mode in ("quoted", "said")
        self.refs: dict[int, tuple[str, ...]] = {}
        self.voice = self.hearer = self.actor = ""  # who "I" and "you" are, and whom it opens with
        self.acts = False  # whether it shows the actor doing something now

    def one(self, i: int) -> str:
        """The one person whom a word stands for."""
        return self.refs[i][0] if len(self.refs.get(i, ())) == 1 else ""

    def owner(self, noun: int) -> str:
        """Whose a noun is, by the possessive that opens its phrase."""
        start = phrase_start(self.words, noun)
        return self.one(start) if start < noun and is_possessive(self.words.low[start]) else ""

    def restated(self, cast: Cast, start: int, end: int) -> str:
        """Some of its words, with names for "I" and "you", and for a "she" or "he" whom they do not name."""
        words, raw, named = self.words, self.words.raw[:], []
        for i in self.refs:
            word, who, person = words.low[i], self.one(i), PERSONS.get(words.low[i], "")
            if not (start <= i < end and who) or who == NEWCOMER or person == "we":
                continue
            if person and word.endswith(("self", "selves")):
                raw[i] = raw[i] if person in GENDERS else _SELVES.get(cast.gender(who), "themself")
            elif person in ("i", "you") or (person and who not in named and not self.spoken):
                owns = word in ("mine", "yours", "hers") or (word in OWNING and not is_object(words, i))
                raw[i] = cast.name(who) + "'s" * owns
                if words.gap[i + 1 : i + 2] == [""] and words.at(i + 1) in AUXILIARIES and words.low[i + 1] != "is":
                    raw[i + 1] = " " + words.low[i + 1]
                for verb in _present_verbs(words, i) if word in ("i", "you", "they") else ():
                    raw[verb] = " " * (words.gap[verb] == "") + third_person(words.low[verb])
            named.append(who)
        return "".join(map(add, words.gap[start:end], raw[start:end])).strip(" ,.;:—-…")


def _present_verbs(words: Analysis, subject: int) -> list[int]:
    """Where the verbs are that must agree with a new subject."""
    if words.at(subject - 1) in PREPOSITIONS or is_past(words.at(subject + 1)):
        return []
    clauses = [clause for clause in words.clauses if clause.slot("subject") == (subject, subject + 1, subject)]
    verbs = [clause.first for clause in clauses if "dependent" not in clause.marks]
    if not clauses and words.low[subject] != "you" and words.tags[subject + 1 : subject + 2] == "N":
        return [subject + 1]
    return [i for i in verbs if words.low[i] in AGREEMENT or (words.tags[i] == "V" and words.low[i] not in AUXILIARIES)]


def is_object(words: Analysis, i: int) -> bool:
    """Whether a pronoun is an object: "gives her the key", unlike "gives her key"."""
    if words.low[i] != "her":
        return words.low[i] in ("him", "them")
    following = words.at(i + 1)
    if following in PARTICLES and following not in STOP_WORDS:
        return words.at(i - 1) not in PREPOSITIONS
    return not is_word(following) or (following in STOP_WORDS and following != "other")
