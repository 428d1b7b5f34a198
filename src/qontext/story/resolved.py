"""A line of the script with its people: whom each of its names and pronouns stands for.

This goes by words alone, as most sentences of a story change nothing and are not worth parsing.
"""

from __future__ import annotations

from qontext.base.text import is_word
from qontext.data.story_words import OWNING, PERSONS
from qontext.data.words import AGREEMENT, AUXILIARIES, PREPOSITIONS, STOP_WORDS
from qontext.language.analysis import Analysis
from qontext.language.morphology import third_person
from qontext.story.cast import NEWCOMER, Cast
from qontext.story.nouns import is_possessive, phrase_start
from qontext.story.script import ScriptLine


class ResolvedSentence:
    """`refs` has, by the place of a word, those whom it stands for."""

    __slots__ = ("actor", "acts", "hearer", "line", "mode", "refs", "spoken", "voice", "words")

    def __init__(self, line: ScriptLine, mode: str) -> None:
        self.line, self.words, self.mode, self.spoken = line, line.words, mode, mode in ("quoted", "said")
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
        """Some of its words, with names for "I" and "you"."""
        words, raw = self.words, self.words.raw[:]
        for i in range(start, end):
            word, who = words.low[i], self.one(i)
            if PERSONS.get(word) not in ("i", "you") or who in ("", NEWCOMER) or word.endswith("self"):
                continue
            raw[i] = cast[who].name + ("'s" if word in OWNING or word in ("mine", "yours") else "")
            if word in ("i", "you") and _is_verb_after_subject(words, i + 1):
                verb = words.low[i + 1]
                space = "" if words.gap[i + 1] else " "
                raw[i + 1] = space + (verb if verb in AUXILIARIES and verb not in AGREEMENT else third_person(verb))
        return "".join([gap + word for gap, word in zip(words.gap[start:end], raw[start:end])]).strip(" ,.;:—-…")


def _is_verb_after_subject(words: Analysis, i: int) -> bool:
    is_verb = words.at(i) in AUXILIARIES or words.tags[i : i + 1] == "V"
    return (
        is_verb
        and words.at(i - 2) not in PREPOSITIONS - {"as", "before", "until"}
        and (i < 2 or words.tags[i - 2] != "V")
    )


def is_object(words: Analysis, i: int) -> bool:
    """Whether a pronoun is an object: "gives her the key", unlike "gives her key"."""
    if words.low[i] != "her":
        return words.low[i] in ("him", "them")
    following = words.at(i + 1)
    return not is_word(following) or (following in STOP_WORDS and following != "other")
