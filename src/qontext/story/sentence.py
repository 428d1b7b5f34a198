"""A turn and a sentence as they are being read: what phrases are, whom they mean, and how they are worded."""

from __future__ import annotations

from qontext.base.text import is_capital, is_word, lower
from qontext.data.notation import word_set
from qontext.data.story_words import BEARINGS, HALF_PLACES
from qontext.data.words import DETERMINERS, STOP_WORDS, TIME_WORDS
from qontext.language.clauses import Phrase
from qontext.story.attention import Attention
from qontext.story.cast import is_unnamed_relative
from qontext.story.nouns import PROSE_LENGTH, is_number, is_possessive, is_rare, noun_of, usual_tag, with_article
from qontext.story.resolved import ResolvedSentence
from qontext.story.script import ScriptLine
from qontext.story.setting import Setting
from qontext.story.story import Story

THING_PRONOUNS = word_set("it that them this")


class StoryTurn:
    """What the sentences of one turn share. It is *prose* if it is long, or comes soon after one that is."""

    def __init__(self, story: Story, speaker: str, script: list[ScriptLine]) -> None:
        scene = story.scene
        self.story, self.is_added = story, not speaker
        self.is_long = not self.is_added and sum(len(line.text) for line in script) > PROSE_LENGTH
        self.is_prose = self.is_long or (not self.is_added and scene.prose_turns > 0)
        self.attention, self.setting = Attention(story, speaker, script, self.is_long), Setting(story)
        self.thing, self.request = scene.thing, scene.request  # these reach no further than the next turn
        scene.thing, scene.request = "", None
        self.intent = ""  # the last "I will ..."
        self.relative = ("", "")  # the last relation mentioned without a name, and whose it is
        self.named = ""  # the one whose name ended the last sentence
        self.leans = False  # whether the turn needs the one before it to be understood

    def think_of(self, thing: str) -> None:
        self.thing = self.story.scene.thing = thing


class StorySentence:
    def __init__(self, turn: StoryTurn, told: ResolvedSentence) -> None:
        self.turn, self.story, self.told = turn, turn.story, told
        self.words, self.classes = told.words, told.line.classes
        self.used: set[int] = set()  # the nouns that a rule has dealt with

    def is_elsewhen(self, i: int) -> bool:
        """Whether a word is in a part that tells of another time."""
        return i >= self.told.line.elsewhen

    def head(self, phrase: Phrase) -> int:
        """The noun that says what a phrase is: the last of "a coil of rope" and "the edge of the forest"."""
        head, last = phrase.head, phrase.end - 1
        if "of" not in self.words.low[head:last]:
            return head
        is_part_of_place = "fixture" in self.classes[head] and "place" in self.classes[last]
        return last if is_part_of_place or (not self.classes[head] and "gear" in self.classes[last]) else head

    def noun(self, phrase: Phrase) -> str:
        return noun_of(self.words.low[self.head(phrase)])[0]

    def _tag(self, phrase: Phrase) -> str:
        """Its noun's tag. A word without a capital after a determiner is no name, however rare."""
        head, tags = self.head(phrase), self.words.tags
        return (
            "N"
            if tags[head] == "M" and tags[phrase.start] in "TO" and not is_capital(self.words.raw[head])
            else tags[head]
        )

    def _is_unlisted(self, phrase: Phrase) -> bool:
        head = self.head(phrase)
        word = self.words.low[head]
        return not self.classes[head] and self._tag(phrase) in "NSM" and word not in TIME_WORDS and word not in BEARINGS

    def is_gear(self, phrase: Phrase) -> bool:
        """Whether a phrase is a listed thing, one that someone has had, or an "it" that stands for one."""
        head = self.head(phrase)
        word, thing = self.words.low[head], self.turn.thing
        if word in THING_PRONOUNS:
            return thing != "" and (word != "them" or thing.endswith("s"))
        was_held = self._tag(phrase) in "NS" and self.noun(phrase) in self.story.facts.holders
        return head not in self.told.refs and (was_held or "gear" in self.classes[head])

    def is_thing(self, phrase: Phrase) -> bool:
        """Whether it is gear, or any common noun that is not known to be something else."""
        is_common = self._tag(phrase) != "M" and self.words.tags[phrase.start] in "TO#"
        return self.is_gear(phrase) or (
            is_common and self._is_unlisted(phrase) and self.head(phrase) not in self.told.refs
        )

    def is_place(self, phrase: Phrase) -> bool:
        head = self.head(phrase)
        if head in self.told.refs or self.words.low[phrase.start] in ("no", "any", "every", "each"):
            return False
        is_listed = "place" in self.classes[head]
        is_listed = is_listed and (self.words.tags[phrase.start] in "TOM" or self.noun(phrase) not in HALF_PLACES)
        is_part = head > phrase.start and "place" in self.classes[head - 1] and self.classes[head] <= {"intangible"}
        return is_listed or is_part or self.noun(phrase) in self.story.scene.spots

    def is_site(self, phrase: Phrase) -> bool:
        """Whether it is a place, or any name or definite noun that is not known to be something else."""
        is_definite = self.words.low[phrase.start] == "the" or self._tag(phrase) == "M"
        is_free = self.head(phrase) not in self.told.refs and not self.is_gear(phrase)
        return self.is_place(phrase) or (is_definite and is_free and self._is_unlisted(phrase))

    def is_carrier(self, phrase: Phrase) -> bool:
        """Whether it is someone's pocket, hand or the like."""
        words = self.words
        is_owned = is_possessive(words.low[phrase.start]) or is_capital(words.raw[phrase.end - 1])
        return is_owned and "carrier" in self.classes[self.head(phrase)]

    def is_new_name(self, phrase: Phrase) -> bool:
        head, tags = self.head(phrase), self.words.tags
        word = self.words.low[head]
        is_proper = tags[head] == tags[phrase.start] == "M" or (tags[phrase.start] in "MN" and is_rare(word))
        is_known_place = word in self.story.cast.place_names or noun_of(word)[0] in self.story.scene.spots
        return is_proper and is_capital(self.words.raw[phrase.start]) and not (self.classes[head] or is_known_place)

    def whom(self, phrase: Phrase) -> tuple[str, ...]:
        """The members of the cast whom a phrase stands for."""
        words, refs, last = self.words, self.told.refs, phrase.end - 1
        if last > phrase.head and words.low[last] in ("us", "you", "them"):  # "the two of them"
            people = refs.get(last, ())
            return people if len(people) > 1 and words.low[phrase.head] != "one" else ()
        is_landmark = words.tags[phrase.head : last].rstrip("M").endswith("I")  # "the guard beside Bram"
        if words.tags[last] == "M" and last in refs and not (is_landmark or "of" in words.low[phrase.head : last]):
            return refs[last]
        return refs.get(phrase.head, ()) if words.low[phrase.head] == "her" or words.tags[phrase.head] != "O" else ()

    def named_at(self, i: int) -> str:
        """The one whose name, or whose pronoun as a subject, is the word at `i`. Here a new name will do."""
        words, word = self.words, self.words.at(i)
        if not is_word(word) or is_possessive(word) or word in ("me", "him", "them"):
            return ""
        if i in self.told.refs:
            return "" if is_unnamed_relative(self.told.one(i)) else self.told.one(i)
        if not is_capital(words.raw[i]):
            is_hasty = is_rare(word) and word.isascii() and not any(map(is_capital, words.raw))
            return self.story.cast.enrol(word.capitalize()) if is_hasty and not is_word(words.at(i + 1)) else ""
        return self._enrol_name_around(i)

    def _enrol_name_around(self, i: int) -> str:
        words, start, end = self.words, i, i + 1
        while start and is_capital(words.raw[start - 1]) and is_rare(words.low[start - 1]):
            start -= 1
        if end < len(words.raw) and is_capital(words.raw[end]) and words.low[end] != "i":
            end += 1
        is_name = is_rare(words.low[start]) and words.low[start] not in self.story.cast.place_names
        return self.story.cast.enrol(words.text(start, end)) if is_name else ""

    def _own_words(self, phrase: Phrase) -> tuple[int, int]:
        """Where a phrase's own words start and end, without its determiner, its owner and what trails it."""
        words, (start, end, head) = self.words, phrase
        for i in range(start, head):
            word = words.low[i]
            owns = word.endswith("'s") and not is_capital(words.raw[i + 1])
            if owns or word in STOP_WORDS or word in (",", "own", "same") or usual_tag(word) == "R":
                start = i + 1
        if "of" in words.low[head:end]:
            is_whole = self.head(phrase) > head or words.at(head + 2) not in DETERMINERS
        else:
            is_whole = is_capital(words.raw[end - 1]) or is_number(words.low[end - 1])
        return start, end if is_whole else head + 1

    def wording(self, phrase: Phrase) -> str:
        """A place or thing as it can stand alone: "the brass key", "a cell", "Tanner's Ferry"."""
        words, (start, end) = self.words, self._own_words(phrase)
        text, opener = words.text(start, end), words.low[phrase.start]
        if start == 0 and not is_rare(words.low[0]) and not words.low[0].endswith("'s"):
            text = lower(text[0]) + text[1:]
        if opener in ("a", "an", "another"):
            return with_article(text)
        if start == phrase.start:
            return text
        return f"some {text}" if opener == "some" else f"the {text}"
