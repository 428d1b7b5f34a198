"""What is true of the cast now, as far as it is only read."""

from __future__ import annotations

from typing import Any

from qontext.base.journal import Journal
from qontext.data.story_rules import STORY_ATTRIBUTES
from qontext.data.story_words import AILMENTS, ALIKE, DISEASES, LIMBS
from qontext.language.ledger import Ledger, LedgerRow
from qontext.story.cast import SEVERAL_FORMS, WHERE, Cast
from qontext.story.nouns import head_nouns


def bare_place(where: str) -> str:
    """A place without its "in" or "at"."""
    return where.partition(" ")[2] if WHERE.match(where) else where


def is_same(where: str, other: str) -> bool:
    """Whether `other` names the place `where`, in the same or fewer words."""
    known, words = head_nouns(where), head_nouns(other)
    inside = (WHERE.match(where) is None) == (WHERE.match(other) is None)
    return inside and known[-1] == words[-1] and all(word in known for word in words)


def is_ended(row: LedgerRow) -> bool:
    return row.attribute.startswith("ended")


def state_kind(row: LedgerRow) -> str:
    return row.attribute.rpartition("-")[2]


def ailment_of(value: str) -> tuple[str, str]:
    """The class of a condition, and the part of the body that it is in."""
    words = head_nouns(value)
    ailments = [AILMENTS.get(word) or DISEASES[word] for word in words if word in AILMENTS or word in DISEASES]
    return ailments[-1] if ailments else "wounded", words[-1] if words[-1] in LIMBS else ""


class Facts(Cast):
    """The cast with their rows in a ledger."""

    def __init__(self, table: dict[str, Any], journal: Journal) -> None:
        super().__init__(table, journal)
        self.ledger = Ledger(STORY_ATTRIBUTES, table, journal)

    def rows(self, who: str, kind: str) -> list[LedgerRow]:
        """Someone's rows of a kind: the present ones, the stale ones and the ended ones."""
        return [row for prefix in ("", "stale-", "ended-") for row in self.ledger.rows(who, prefix + kind)]

    def standing(self, who: str, kind: str) -> list[LedgerRow]:
        """The rows that nothing has ended."""
        return self.ledger.rows(who, kind) + self.ledger.rows(who, "stale-" + kind)

    def place(self, who: str) -> str:
        return "".join(row.value for row in self.ledger.rows(who, "place"))

    def is_apart(self, who: str, other: str) -> bool:
        """Whether two are known to be in different places."""
        return bool(self.place(who) and self.place(other)) and not is_same(self.place(who), self.place(other))

    def is_dead(self, who: str) -> bool:
        return any(row.value == "dead" for row in self.ledger.rows(who, "condition"))

    def wording(self, row: LedgerRow) -> str:
        had = row.attribute.endswith("condition") and row.value.split(" ")[-1] not in AILMENTS
        attribute = row.attribute.replace("condition", "possession") if had else row.attribute
        name = self.name(row.subject)
        text = self.ledger.wording(row._replace(subject=name, attribute=attribute))
        for one, several in SEVERAL_FORMS.items() if self.is_plural(name) else ():
            text = text.replace(f"{name} {one} ", f"{name} {several} ")
        return text

    def things(self, value: str, definite: bool) -> list[LedgerRow]:
        """The rows that a phrase could mean: "the key" fits the vault key, and "the iron key" does not."""
        words, found = head_nouns(value), []
        for who in self.recall("holders " + ALIKE.get(words[-1], words[-1])):
            found += self.rows(who, "possession")[::-1]
        exact, alike = [], []
        for row in found:
            known = head_nouns(row.value)
            if words[-1] == known[-1] or (words[-1] in known and " of " in row.value):
                exact += [row] * (all(w in known for w in words) or all(w in words for w in known))
            elif definite and ALIKE.get(words[-1], "") == ALIKE.get(known[-1]):
                alike.append(row)
        return exact or alike

    def ailing(self, who: str, ailments: list[str], limb: str) -> list[LedgerRow]:
        """Someone's conditions of some classes, or in a part of the body."""
        rows = self.standing(who, "condition")
        return [
            row for row in rows if ailment_of(row.value)[0] in ailments or (limb and ailment_of(row.value)[1] == limb)
        ]

    def mirrors(self, row: LedgerRow) -> list[LedgerRow]:
        """The other side of a kinship."""
        if row.attribute != "kinship" or row.value == row.subject:
            return []
        rows = self.ledger.rows(self.find(row.value.rpartition("'s ")[0]), "kinship")
        return [other for other in rows if other.value.startswith(self.name(row.subject) + "'s ")]
