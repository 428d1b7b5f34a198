"""Changes to the facts of a story."""

from __future__ import annotations

from typing import Any, Callable

from qontext.base.journal import Journal
from qontext.data.story_words import ALIKE, FLEETING, TABLEWARE
from qontext.language.ledger import LedgerRow
from qontext.story.cast import OFFSTAGE, STALE_STEP, WALK_ON, gender_of
from qontext.story.facts import Facts, ailment_of, bare_place, is_ended, is_same, state_kind
from qontext.story.nouns import CERTAIN, LIKELY, SURE, converse_kin, head_nouns


class Story(Facts):
    """Changes the facts.

    `tie` makes the knot of a new row from its text, outdates those of the rows that it replaces, and gives its number.
    """

    def __init__(
        self, table: dict[str, Any], journal: Journal, tie: Callable[[LedgerRow, str, list[LedgerRow]], int]
    ) -> None:
        super().__init__(table, journal)
        self.tie = tie
        self.clock = 0  # sentences read; `close` stores it

    def enter(self, row: LedgerRow, replaced: list[LedgerRow], remark: str = "", text: str = "") -> bool:
        """Put a row in the place of others, unless it is unlikely, or too unsure to overrule a correction."""
        corrected = any(old.confidence == CERTAIN for old in replaced)
        if row.confidence < (SURE if corrected else LIKELY):
            return False
        same = [old for old in replaced if old[:3] == row[:3]]
        if same and len(replaced) == 1 and row.confidence < CERTAIN:
            self.ledger.put(same[0]._replace(confidence=max(row.confidence, same[0].confidence)))
        else:
            for old in replaced:
                self.ledger.drop(old.subject, old.attribute, old.value)
            text = text or self.wording(row) + (f" ({remark})" if remark else "")
            self.ledger.put(row._replace(source=self.tie(row, text, replaced)))
        if self.ledger.attributes[row.attribute].lasts:
            self.keep("seen " + head_nouns(row.value)[-1], [self.clock])
            self._watch(row.subject, row.attribute, max(self.due(row), self.clock))
        return True

    def end(self, row: LedgerRow, confidence: int, remark: str = "", text: str = "") -> None:
        value = bare_place(row.value) if state_kind(row) == "place" else row.value
        self.enter(LedgerRow(row.subject, "ended-" + state_kind(row), value, 0, confidence), [row], remark, text)

    def doubt(self, row: LedgerRow) -> bool:
        """Let a fact go stale at once, with no new knot. Say whether it was still present."""
        present = row in self.ledger.rows(row.subject, row.attribute)
        if present:
            self.ledger.drop(row.subject, row.attribute, row.value)
            self.ledger.put(row._replace(attribute="stale-" + row.attribute))
        return present

    def _watch(self, who: str, kind: str, due: int) -> None:
        key = f"due {due // STALE_STEP + 1}"
        if f"{kind} {who}" not in self.recall(key):
            self.keep(key, [*self.recall(key), f"{kind} {who}"])

    def due(self, row: LedgerRow) -> int:
        """When a fact goes stale unless it is mentioned; -1 for never."""
        noun, lasts = head_nouns(row.value)[-1], self.ledger.attributes[row.attribute].lasts
        passing = row.confidence < 60 or ailment_of(row.value)[0] in FLEETING
        if not lasts or row.confidence == CERTAIN or (row.attribute == "condition" and not passing):
            return -1
        lasts = 4 * lasts if row.confidence > 80 else lasts // 4 if noun in TABLEWARE else lasts
        inferred = row.confidence <= 60 and row.attribute != "condition" and not self.recall("spoke " + row.subject)
        absence = WALK_ON if inferred else OFFSTAGE
        return min(self.count("seen " + noun) + lasts, self.count("met " + row.subject) + absence)

    def close(self, since: int) -> None:
        """Let go stale what the story has stopped mentioning."""
        self.keep("clock", [self.clock])
        for step in range(since // STALE_STEP + 1, self.clock // STALE_STEP + 1):
            for kind, _, who in [watched.partition(" ") for watched in self.recall(f"due {step}")]:
                for row in self.ledger.rows(who, kind):
                    due = self.due(row)
                    if due > self.clock:
                        self._watch(who, kind, due)
                    elif due >= 0:
                        self.enter(row._replace(attribute="stale-" + kind), [row])
            self.keep(f"due {step}", ())

    def put(self, who: str, where: str, confidence: int) -> None:
        """Have someone be somewhere, such as "in the cellar". Fewer words for the same place change nothing."""
        rows = self.rows(who, "place")
        same = bool(rows) and rows[0].attribute == "place" and confidence < CERTAIN and is_same(rows[0].value, where)
        self.enter(LedgerRow(who, "place", rows[0].value if same else where, 0, confidence), rows)

    def hold(self, who: str, value: str, confidence: int, old: LedgerRow | None) -> None:
        """Put a thing in someone's hands, and out of those of its `old` row."""
        if old and len(head_nouns(old.value)) >= len(head_nouns(value)):
            value = old.value
        words = head_nouns(value)
        twins = [row for row in self.rows(who, "possession") if row.value == value and row != old]
        if self.enter(LedgerRow(who, "possession", value, 0, confidence), [old, *twins] if old else twins):
            for word in words[-1:] + words[: 2 * (" of " in value)]:
                self.note("holders " + ALIKE.get(word, word), who)
            if old and old.subject != who:
                self.note("parted " + old.subject, words[-1])

    def afflict(self, who: str, value: str, confidence: int) -> None:
        (ailment, limb), rows = ailment_of(value), self.rows(who, "condition")
        if self.is_dead(who):
            return
        alike = [row for row in rows if ailment_of(row.value) in ((ailment, limb), (ailment, ""))]
        if confidence < 60 and any(row.attribute == "condition" and row.value != value for row in alike):
            return  # an ache says less than the wound that causes it
        if ailment == "dead":
            value, alike = "dead", [row for row in rows if row in alike or row.attribute != "ended-condition"]
        if self.enter(LedgerRow(who, "condition", value, 0, confidence), alike):
            self.note("ailing " + ailment, who)

    def cure(self, who: str, ailments: list[str], limb: str, confidence: int) -> None:
        for row in self.ailing(who, ailments, limb):
            ailment, part = ailment_of(row.value)
            remark = "healed" if part else "cured" if ailment in ("ill", "poisoned") else ""
            self.end(row, confidence, remark if confidence < CERTAIN else "")

    def relate(self, who: str, relation: str, other: str, confidence: int) -> None:
        """`who` is the `relation` of `other`, and so the other way round."""
        word = relation.split(" ")[-1]
        if who == other:
            return
        if gender_of(word):
            self.vote(who, gender_of(word), 4)
        unnamed = self.ledger.rows(f"{self.name(other)}'s {word}", "kinship")
        back = relation[: -len(word)] * relation.startswith("twin ") + converse_kin(word, self.gender(other))
        for one, role, two in ((other, back, who), (who, relation, other)):
            tie = f"{self.name(two)}'s "
            old = [row for row in self.rows(one, "kinship") if row.value.startswith(tie)]
            if one == who or all(map(is_ended, old)):
                self.enter(LedgerRow(one, "kinship", tie + role, 0, confidence), old + unnamed * (one == who))
                self.note(f"kin {two} {role.split(' ')[-1]}", one)

    def commit(self, who: str, value: str, confidence: int) -> None:
        rows = [row for row in self.rows(who, "commitment") if row.value == value]
        self.enter(LedgerRow(who, "commitment", value, 0, confidence), rows)

    def settle(self, row: LedgerRow, outcome: str, confidence: int) -> None:
        """End a debt or a promise, of which `outcome` says that its maker "kept" it, "broke" it or the like."""
        if row.value.startswith("owes"):
            self.end(row, confidence, "paid" if outcome in ("kept", "paid") else "")
        elif outcome != "paid":
            text = f"{self.name(row.subject)} {outcome} the promise {row.value[9:]} (no longer open)"
            self.end(row, confidence, "", text)
