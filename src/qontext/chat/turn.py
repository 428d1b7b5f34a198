"""A turn of chat while it is being read: who speaks to whom, what came before, and the drafts so far.

A turn sees the earlier ones only through their *notes*, so its reading can be cached.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from qontext.base.records import HAS_NUMBER, HAS_TIME, Draft, Note, Reading, Record, display_name
from qontext.base.time import days_meant
from qontext.chat.traits import traits_of
from qontext.chat.wording import contained
from qontext.language.analysis import Analysis

NO_NOTE = Note("")


class Said(NamedTuple):
    """A statement, ready to be read."""

    whole: Analysis  # as it was typed
    words: Analysis  # without its fillers and its last punctuation
    sentence: str
    act: str = ""
    certainty: int = 0  # of the act
    number: int = 0  # how many statements of its turn came before it
    flags: int = 0  # those that it gives to all its knots

    def with_flags(self, flags: int) -> Said:
        return self._replace(flags=self.flags | flags) if flags else self


class ChatTurn:
    def __init__(self, record: Record, text: str, context: tuple[Note, ...]) -> None:
        self.record, self.text, self.context, self.speaker = record, text, context, record.speaker
        self.name, self.addressee = display_name(record.speaker), self._addressee()
        self.drafts: list[Draft] = []
        self.note = Note(self.speaker, self.addressee)
        self.reach = 0  # how many turns back lies the furthest that it needs to be understood
        self.back = self._replied_to()
        replied = context[self.back - 1] if context else NO_NOTE
        self.previous = replied if replied.speaker != self.speaker else NO_NOTE  # of the turn that it replies to
        self.own_previous = next((note for note in context if note.speaker == self.speaker), NO_NOTE)
        # Only an assistant is given instructions. Whoever speaks alone is taken to speak to one.
        alone = not self.addressee and all(note.speaker == self.speaker for note in context)
        self.instructs = self.addressee == "assistant" or alone

    def _addressee(self) -> str:
        if self.record.gap is not None:
            return self.record.gap
        speakers = dict.fromkeys([note.speaker for note in self.context])
        others = [name for name in speakers if name not in (self.speaker, "", "system", "tool")]
        if self.speaker == "assistant" and len(others) != 1:
            return "user"
        if len(others) > 1:
            called = [name for name in others if name + "," in self.text or ", " + name in self.text]
            return called[0] if len(called) == 1 else ""
        last = next((note.addressee for note in self.context if note.speaker == self.speaker), "")
        return others[0] if others else last or ("assistant" if self.speaker == "user" else "")

    def _replied_to(self) -> int:
        """How far back lies the turn that this one replies to: past an empty "ok", or another's answer in a group."""
        if len(self.context) < 2 or self.context[1].speaker in (self.speaker, self.context[0].speaker):
            return 1
        near, far = self.context[:2]
        group = len({self.speaker, near.speaker, far.speaker}) == 3
        return 2 if not near.question and (not near.knot or (group and far.question)) else 1

    def own_last(self) -> tuple[int, Note]:
        """The note with what the speaker said last, in this turn or the one before, and how far back it lies."""
        notes = [(far, note) for far, note in enumerate((self.note, *self.context)) if note.speaker == self.speaker]
        return next((pair for pair in notes[:2] if pair[1].knot or pair[1].question), (0, self.note))

    def needs(self, far: int) -> None:
        self.reach = max(self.reach, far)

    def keep(self, said: Said, text: str, words: Analysis, flags: int, **more: Any) -> Draft:
        """Keep a text as a knot, to be found by these words. `more` has other fields of its draft."""
        terms, names, flags = traits_of(words, flags | said.flags, more.get("claim"))
        when = self.record.when
        days = days_meant(words.line(), when) if when and flags & (HAS_TIME | HAS_NUMBER) else None
        fields = {"subject": self.name, "act": said.act, "certainty": said.certainty, **more}
        text = contained(text) if "\n" in text else text
        self.drafts.append(
            Draft(text, terms=terms, sentence=said.sentence, flags=flags, days=days, names=names, **fields)
        )
        return self.drafts[-1]

    def point_here(self, statement: str) -> None:
        """Make the last knot the one that later pronouns and corrections point to."""
        self.note = Note._make(
            (*self.note[:3], statement, self.drafts[-1].text, *self.note[5:])
        )  # quicker than _replace

    def reading(self) -> Reading:
        return Reading(self.text, self.context, tuple(self.drafts), self.note, self.reach)
