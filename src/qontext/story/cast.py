"""The *cast*: a story's characters, and the names that they go by.

A character is known by an id, `who`, which is the name that they were first met under. Characters are never changed
in place and every table is changed through the journal, so that a turn is undone exactly.
"""

from __future__ import annotations

from typing import NamedTuple

from qontext.base.journal import Journal
from qontext.base.text import is_capital, lower
from qontext.data.story_words import TITLES
from qontext.data.words import MEN, WOMEN
from qontext.story.nouns import latest_first, noun_of

NEWCOMER = "the player"  # who "you" is before anyone has played
_DOCTOR = "doc doctor dr".split()
_GENDERS = "she he they".split()
_MOST_VOTES = 12


class Character(NamedTuple):
    name: str  # as it is shown
    words: tuple[str, ...] = ()  # of their fullest name, in small letters
    speaker: str = ""  # the name, in small letters, under which they write turns
    role: str = ""  # for such a one, "plays" or "narrates" once that is known
    quotes: bool = False  # whether they put speech in quotation marks
    votes: tuple[int, ...] = ()  # the evidence for each of the pronouns "she", "he" and "they"
    met: int = 0  # the clock when they last took part
    parted_with: tuple[str, ...] = ()  # the nouns of the last things that they gave up


def is_unnamed_relative(who: str) -> bool:
    """Whether someone is known only as such as "Mira's sister"."""
    return "'s " in who


def _name_words(name: str) -> tuple[str, ...]:
    """The words of a name, less any title that is not all of it. "Mira's cat" is one word, since it is not Mira."""
    if is_unnamed_relative(name):
        return (lower(name),)
    low = lower(name).replace(".", "").split(" ")
    words = [word for word in low if word not in ("the", "of") and (low[0] == "the" or word not in TITLES)]
    return tuple(words or low[-1:])


def gender_of(word: str) -> str:
    base = word.rpartition("-")[2]
    return "she" if base in WOMEN else "he" if base in MEN else TITLES.get(word, "")


def is_plural_name(name: str) -> bool:
    last = name.split(" ")[-1]
    return " " in name and not is_capital(last) and (noun_of(last)[0] != last or last.endswith(("men", "children")))


class Cast:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.characters: dict[str, Character] = {}
        self.by_word: dict[str, tuple[str, ...]] = {}  # a word of a name -> who has it
        self.by_start: dict[str, tuple[str, ...]] = {}  # the same, for a name's first three letters
        self.relatives: dict[str, tuple[str, ...]] = {}  # such as "Mira's sister" -> who that is
        self.capitalised: dict[str, bool] = {}  # the words that have had a capital inside a sentence
        self.place_names: dict[str, bool] = {}  # and those that have stood for a place

    def __getitem__(self, who: str) -> Character:
        return self.characters.get(who) or Character(who)

    def __setitem__(self, who: str, character: Character) -> None:
        if character != self[who]:
            self.journal.put(self.characters, who, character)

    def note(self, table: dict[str, tuple[str, ...]], key: str, who: str) -> None:
        self.journal.put(table, key, latest_first(who, table.get(key, ())))

    def find(self, name: str) -> str:
        """Who goes by this name: in full, in part, by a title, or by its first letters."""
        if not name or self[name].words:
            return name
        words, gender = _name_words(name), TITLES.get(lower(name).split(" ")[0].rstrip("."), "")
        fitting = [who for word in words for who in self.by_word.get(word, ()) if self._fits(who, words, gender)]
        if fitting:  # of two who share a surname, it means a player, or the one who took part last
            return max(fitting, key=lambda who: (self[who].speaker != "", self[who].met))
        if len(words) > 1 or not is_capital(name):
            return ""
        longer = self.by_start.get(words[0][:3], ())
        return next((who for who in longer if self[who].words[0][:-3].startswith(words[0])), "")

    def _fits(self, who: str, words: tuple[str, ...], gender: str) -> bool:
        known = set(self[who].words)
        is_same_name = len(words) == 1 or known.issuperset(words) or known.issubset(words)
        return is_same_name and (not gender or self.gender(who) in ("", gender))

    def enrol(self, name: str) -> str:
        """The one so named, who joins the cast if new."""
        who = self.find(name)
        if not who or (is_capital(name) and len(_name_words(name)) > len(self[who].words)):
            who = who or name
            self.christen(who, name)
        return who

    def enrol_speaker(self, name: str) -> str:
        """Two speakers are two people, however alike their names."""
        if self[self.find(name)].speaker not in ("", lower(name)):
            self.christen(name, name)
        who = self.enrol(name)
        if not self[who].speaker:
            is_in_full = len(_name_words(name)) == len(self[who].words)
            self[who] = self[who]._replace(speaker=lower(name), name=name if is_in_full else who)
        return who

    def christen(self, who: str, name: str) -> None:
        words, low = _name_words(name), lower(name).replace(".", "").split(" ")
        self[who] = self[who]._replace(words=words)
        titles = _DOCTOR if low[0] in _DOCTOR else [word for word in low[:1] if word in TITLES]
        for word in [*words, *titles]:
            self.note(self.by_word, word, who)
        if is_capital(name) and not is_unnamed_relative(name):
            self.note(self.by_start, words[0][:3], who)
        if not self[who].votes:
            self._guess_gender(who, name, low)

    def _guess_gender(self, who: str, name: str, low: list[str]) -> None:
        gender = gender_of(low[-1]) if is_unnamed_relative(name) else gender_of(low[0]) or gender_of(low[-1])
        if gender:
            self.vote(who, gender, 4)
        elif not is_capital(name) and is_plural_name(name):
            self.vote(who, "they", 4)
        elif is_capital(name) and self[who].words[0].endswith("a"):
            self.vote(who, "she", 1)  # an ending is only a hint

    def vote(self, who: str, gender: str, weight: int) -> None:
        """Count evidence of someone's pronoun. One mistake is soon outvoted."""
        votes, place = list(self[who].votes or (0, 0, 0)), _GENDERS.index(gender)
        votes[place] = min(votes[place] + weight, _MOST_VOTES)
        self[who] = self[who]._replace(votes=tuple(votes))

    def gender(self, who: str) -> str:
        votes = self[who].votes
        return _GENDERS[votes.index(max(votes))] if votes and max(votes) > 1 else ""

    def may_be(self, who: str, gender: str) -> bool:
        votes = self[who].votes
        return votes[_GENDERS.index(gender)] == max(votes) if votes else gender != "they"

    def part_with(self, who: str, noun: str) -> None:
        self[who] = self[who]._replace(parted_with=latest_first(noun, self[who].parted_with))
