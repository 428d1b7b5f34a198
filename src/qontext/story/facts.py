"""A *fact* is one state of one character: a place, a possession, a condition, a kinship or a commitment.

It is *present* until it is replaced, *ended* if the story says that it is over, and *stale* if the story has stopped
mentioning it or may have changed it in a way that no rule names. Every change has a confidence in percent.
"""

from __future__ import annotations

from typing import Callable, NamedTuple

from qontext.base.journal import Journal
from qontext.data.notation import ascii_pattern
from qontext.data.story_rules import ENDED_WORDINGS, PRESENT_WORDINGS
from qontext.data.story_words import AILMENTS, DISEASES, LIMBS
from qontext.story.cast import is_plural_name
from qontext.story.nouns import head_noun, head_nouns

PRESENT, STALE, ENDED = "present", "stale", "ended"
# Confidences: the least that counts, the least that overrules a correction, a plain telling's and a correction's.
LIKELY, STATED, SURE, CERTAIN = 50, 60, 70, 100
INSIDE_LINK = ascii_pattern(r"(?:at|in|on(?! the way)|aboard) ")
_MOST_FACTS = 32  # of one character and kind; past that, the oldest is let go
_PLURAL_VERBS = {"is": "are", "has": "have", "no longer has": "no longer have"}


class Fact(NamedTuple):
    who: str
    kind: str  # one of STATE_KINDS
    value: str  # such as "in the cellar", "the brass key", "asleep", "Mira's sister" or "promised to wait"
    confidence: int
    status: str = PRESENT
    line: int = -1  # which of the chronicle's knots words it


def bare_place(where: str) -> str:
    """A place without its "in" or "at"."""
    return where.partition(" ")[2] if INSIDE_LINK.match(where) else where


def is_same_place(where: str, other: str) -> bool:
    """Whether `other` names the place `where`, in the same or fewer words."""
    same_side = (INSIDE_LINK.match(where) is None) == (INSIDE_LINK.match(other) is None)
    return same_side and head_noun(where) == head_noun(other) and set(head_nouns(where)).issuperset(head_nouns(other))


def ailment_of(value: str) -> tuple[str, str]:
    """The class of a condition, and the part of the body that it is in."""
    words = head_nouns(value)
    ailments = [AILMENTS.get(word) or DISEASES[word] for word in words if word in AILMENTS or word in DISEASES]
    return ailments[-1] if ailments else "wounded", words[-1] if words[-1] in LIMBS else ""


def fact_wording(fact: Fact, name: str) -> str:
    """
    >>> fact_wording(Fact("", "condition", "a fever", SURE, ENDED), "the guards")
    'the guards no longer have a fever'
    """
    is_had = fact.kind == "condition" and fact.value.split(" ")[-1] not in AILMENTS
    verb = (ENDED_WORDINGS if fact.status == ENDED else PRESENT_WORDINGS)["possession" if is_had else fact.kind]
    if is_plural_name(name):
        for one, several in _PLURAL_VERBS.items():
            verb = several + verb[len(one) :] if verb.startswith(one) else verb
    return " ".join(filter(None, [name, verb, fact.value]))


class Facts:
    """Everyone's facts. `on_stale` is told of each that goes stale."""

    def __init__(self, journal: Journal, on_stale: Callable[[Fact, bool], None]) -> None:
        self.journal, self.on_stale = journal, on_stale
        self.by_owner: dict[str, tuple[Fact, ...]] = {}  # by kind and character, the oldest first
        self.holders: dict[str, tuple[str, ...]] = {}  # a thing's noun -> the last to have had such a thing
        self.sufferers: dict[str, tuple[str, ...]] = {}  # the same, for a class of ailment
        self.mentioned: dict[str, int] = {}  # a fact's noun -> the clock when the story last used it

    def of(self, who: str, kind: str) -> tuple[Fact, ...]:
        return self.by_owner.get(f"{kind} {who}", ())

    def present(self, who: str, kind: str) -> list[Fact]:
        return [fact for fact in self.of(who, kind) if fact.status == PRESENT]

    def unended(self, who: str, kind: str) -> list[Fact]:
        return [fact for fact in self.of(who, kind) if fact.status != ENDED]

    def add(self, fact: Fact) -> None:
        older = self.of(fact.who, fact.kind)[1 - _MOST_FACTS :]
        self.journal.put(self.by_owner, f"{fact.kind} {fact.who}", (*older, fact))

    def remove(self, fact: Fact) -> None:
        others = tuple([other for other in self.of(fact.who, fact.kind) if other.line != fact.line])
        self.journal.put(self.by_owner, f"{fact.kind} {fact.who}", others)

    def make_stale(self, fact: Fact, is_doubted: bool) -> None:
        """A fact `is_doubted` if the sentence in hand may have changed it. Otherwise it has only faded."""
        if fact in self.present(fact.who, fact.kind):
            self.remove(fact)
            self.add(fact._replace(status=STALE))
            self.on_stale(fact, is_doubted)

    def place(self, who: str) -> str:
        places = self.present(who, "place")
        return places[0].value if places else ""

    def are_apart(self, who: str, other: str) -> bool:
        """Whether two are known to be in different places."""
        here, there = self.place(who), self.place(other)
        return bool(here and there) and not is_same_place(here, there)

    def death(self, who: str) -> Fact | None:
        return next((fact for fact in self.present(who, "condition") if fact.value == "dead"), None)
