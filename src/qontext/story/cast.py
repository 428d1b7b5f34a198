"""The *cast*: a story's characters, in plain data whose every change goes through the journal."""

from __future__ import annotations

from typing import Any, Iterable

from qontext.base.journal import Journal
from qontext.base.text import is_capital, lower
from qontext.data.notation import ascii_pattern
from qontext.data.story_words import TITLES
from qontext.data.words import MEN, WOMEN
from qontext.story.nouns import RECENT, noun_of

NEWCOMER = "the player"  # who "you" is before anyone has played
SEVERAL_FORMS = {"is": "are", "has": "have", "was": "were", "no longer has": "no longer have"}
_DOCTOR = "doc doctor dr".split()
GENDERS = "she he they".split()
NARRATOR = ascii_pattern(r"\b(?:narrat(?:or|ion)|storyteller|(?:game|dungeon) ?master|gm|dm)\b|^(?:system|all|tool)$|&")
WHERE = ascii_pattern(r"(?:at|in|on(?! the way)|aboard) ")
WALK_ON = 60  # sentences without a character, after which what was only inferred of them is stale
OFFSTAGE = 1000  # and what was stated, however often others mention the same place or thing
STALE_STEP = 16  # sentences between two looks at whether a fact has gone stale


def _name_words(name: str) -> tuple[str, ...]:
    """The words of a name, less any title that is not all of it. "Mira's cat" is one word, since it is not Mira."""
    low = [lower(name)] if "'s " in name else lower(name).replace(".", "").split(" ")
    titled = low[0] != "the"
    return tuple(word for word in low if not (titled and word in TITLES) and word not in ("the", "of")) or (low[-1],)


def gender_of(word: str) -> str:
    base = word.rpartition("-")[2]
    return "she" if base in WOMEN else "he" if base in MEN else TITLES.get(word, "")


class Cast:
    """The characters, in plain data whose every change goes through the journal, so that a turn is undone exactly."""

    def __init__(self, table: dict[str, Any], journal: Journal) -> None:
        self.table, self.journal = table, journal

    def recall(self, key: str) -> tuple[Any, ...]:
        found: tuple[Any, ...] = self.table.get("~" + key, ())
        return found

    def keep(self, key: str, items: Iterable[Any]) -> None:
        kept = tuple(items)
        if self.recall(key) != kept:
            self.journal.put(self.table, "~" + key, kept or None)

    def note(self, key: str, item: str) -> None:
        """Put an item first among the latest few."""
        self.keep(key, [item, *[other for other in self.recall(key) if other != item]][:RECENT])

    def one(self, key: str) -> str:
        return "".join(self.recall(key)[:1])

    def count(self, key: str) -> int:
        return int(max(self.recall(key), default=0))

    def name(self, who: str) -> str:
        return self.one("called " + who) or who

    def find(self, name: str) -> str:
        """Who goes by this name: in full, in part, by a title, or by its first letters."""
        if not name or self.recall("words " + name):
            return name
        words, gender, fitting = _name_words(name), TITLES.get(lower(name).split(" ")[0].rstrip("."), ""), []
        for who in [who for word in words for who in self.recall("name " + word)]:
            known = self.recall("words " + who)
            fits = len(words) == 1 or all(w in known for w in words) or all(w in words for w in known)
            if fits and (not gender or self.gender(who) in ("", gender)):
                fitting.append(who)
        if fitting:  # of two who share a surname, it means the one who is taking part
            return str(
                next((who for who in self.recall("speakers") + self.recall("near") if who in fitting), fitting[0])
            )
        longer = self.recall("short " + words[0][:3]) if len(words) == 1 and is_capital(name) else ()
        return "".join([who for who in longer if self.recall("words " + who)[0][:-3].startswith(words[0])][:1])

    def enrol(self, name: str, speaks: bool = False) -> str:
        """The id of the one so named, who joins the cast if new."""
        who = self.find(name)
        if speaks and self.one("spoke " + who) not in ("", lower(name)):
            who = ""  # two speakers are two people, however alike their names
        words = _name_words(name)
        if not who or (is_capital(name) and len(words) > len(self.recall("words " + who))):
            who = who or name
            self.christen(who, name)
        if speaks and not self.recall("spoke " + who):
            self.keep("spoke " + who, [lower(name)])
            self.keep("called " + who, [name] * (len(words) == len(self.recall("words " + who))))
        return who

    def christen(self, who: str, name: str) -> None:
        words, low = _name_words(name), lower(name).replace(".", "").split(" ")
        self.keep("words " + who, words)
        for word in [*words, *(_DOCTOR if low[0] in _DOCTOR else low[:1] if low[0] in TITLES else ())]:
            self.note("name " + word, who)
        if is_capital(name) and "'s " not in name:
            self.note("short " + words[0][:3], who)
        gender = gender_of(low[0]) if "'s " not in name else ""
        gender = gender or gender_of(low[-1]) or "they" * (not is_capital(name) and self.is_plural(who))
        if not self.recall("votes " + who) and (gender or (is_capital(name) and words[0].endswith("a"))):
            self.vote(who, gender or "she", 4 if gender else 1)  # an ending is only a hint

    def vote(self, who: str, gender: str, weight: int) -> None:
        """Count evidence of someone's pronoun. One mistake is soon outvoted."""
        votes = self.recall("votes " + who) or (0, 0, 0)
        self.keep("votes " + who, [min(n + weight, 12) if g == gender else n for g, n in zip(GENDERS, votes)])

    def gender(self, who: str) -> str:
        votes = self.recall("votes " + who)
        return GENDERS[votes.index(max(votes))] if votes and max(votes) > 1 else ""

    def may_be(self, who: str, gender: str) -> bool:
        votes = self.recall("votes " + who)
        return bool(votes[GENDERS.index(gender)] == max(votes)) if votes else gender != "they"

    def is_plural(self, who: str) -> bool:
        last = who.split(" ")[-1]
        return " " in who and not is_capital(last) and (noun_of(last)[0] != last or last.endswith(("men", "children")))

    def players(self) -> list[str]:
        """The latest speakers who play a character of their own. A narrator by name is among the speakers as ""."""
        return [who for who in self.recall("speakers") if who and self.one("role " + who) != "narrates"]
