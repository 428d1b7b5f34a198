"""What is stored, and what is derived from it.

A *record* is a turn or an added fact, and records are all that is saved, so a better reader improves old memories.
Reading a record gives *drafts*. The index makes a *knot* of each draft that is not a repeat.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

from qontext.base.text import lower, tidied


class Record(NamedTuple):
    """A turn or an added fact. Everything else is derived from the records, in their order."""

    id: str
    speaker: str  # empty for an added fact
    text: str
    when: str | None = None
    session: str | None = None
    topic: str | None = None
    tags: tuple[str, ...] = ()
    pinned: bool = False
    digest: str | None = None  # of the text as it was before `forget` took something out
    gap: str | None = None  # set if the turn before this one was evicted: the one whom this turn addresses
    thinned: bool = False  # whether eviction has taken the knots of its small talk
    thread: str | None = None  # the chat that it was said in
    replaces: str | None = None  # the id of an earlier record that this one outdates
    origin: str | None = None  # the checksum of its message's own id
    erased: tuple[str, ...] = ()  # the marks of what `forget` took out: see memory/cutting.py
    settled: tuple[str, ...] = ()  # how sentences are read though `forget` took the reason: see memory/settled.py


class Claim(NamedTuple):
    """What a clause asserts, in the detail needed to tell whether a later clause revises it."""

    key: str  # speaker, subject, and the verb or attribute
    subject: tuple[str, ...]  # terms; none when speakers speak of themselves
    verb: str  # a stem, or a concept for an attribute that has one value at a time
    frame: tuple[str, ...]  # the other terms, less the values
    values: tuple[str, ...]  # the terms of its dates, numbers and names
    kinds: str  # a letter for each kind of value: see value_spans
    ends: tuple[str, ...]  # the terms of what it says is over, and attributes after a #
    mode: str  # "state"; "update" or "addition", a state marked as such; "event"; "change", an event that sets a value
    negated: bool
    link: str = ""  # the preposition before its first value
    attribute: str = ""  # its row of the ledger


# A knot's flags: what it is like, whatever the query.
IS_OWN = 1 << 0  # its speaker speaks of themself, or of someone or something of theirs
ASKS = 1 << 1  # it is a question
ADDRESSES = 1 << 2  # it has a "you"
HAS_TIME = 1 << 3
HAS_NAME = 1 << 4
HAS_NUMBER = 1 << 5
PAST = 1 << 6  # it has a verb in the past tense
UNREAL = 1 << 7  # it is a wish, a supposition or someone else's words
STANDING = 1 << 8  # it is a standing instruction
RELATIVE = 1 << 9  # it has a time such as "yesterday", which needs the turn's date
WEEKDAY = 1 << 10  # it names a day of the week, so its date is shown with one
CARRIES_ANTECEDENT = 1 << 11  # its text begins with that of the earlier knot that it points to
ABOUT_OTHERS = 1 << 12  # its subject is someone of the speaker's, such as their sister
REPLIES = 1 << 13  # it answers a question
LOCAL = 1 << 14  # it holds for its own chat only
HAS_CHANGE_WORD = 1 << 15
HAS_ANAPHOR = 1 << 16  # it has a pronoun for something said before, or no subject
DENIES = 1 << 17  # it refuses or denies what the turn before it said
RETRACTS = 1 << 18  # what it revises is taken back, and no pack shows it


class Draft(NamedTuple):
    """A knot as extraction leaves it, before the index has compared it with the others."""

    text: str
    subject: str
    terms: tuple[str, ...]  # of its own words, in order; then its concepts, with ## for one that it states outright
    sentence: str = ""  # what it was drawn from
    flags: int = 0
    claim: Claim | None = None
    extends: str = ""  # the text of the earlier knot that it carries along, to be understood
    corrects: str = ""  # the text of the earlier knot that it sets right
    days: tuple[int, int] | None = None  # the first and last day that it speaks of, as ordinals
    kind: str = ""  # the kind of roleplay state that it gives
    names: tuple[str, ...] = ()  # those of its terms that are written with a capital
    rule: str = ""  # the name of the rule that read it
    act: str = ""  # what a person does by saying it: language/kinds.py lists the acts
    facet: str = ""  # for a fact, which side of their life it tells of: one of FACETS there
    certainty: int = 0  # of the act, in eighths of a unit of log odds


class Note(NamedTuple):
    """What a turn leaves for the next ones to point back to."""

    speaker: str
    addressee: str = ""
    question: str = ""  # its last question or guess, as said
    sentence: str = ""  # its last statement, as said but with pronouns resolved...
    knot: str = ""  # ...and as a knot
    items: str = ""  # its questions and numbered lines, which can be answered by number
    options: str = ""  # the items of its list, which a reply can choose among
    instruction: str = ""  # its last standing instruction, as a knot
    lead_in: str = ""  # what it said of the game or the text that is to come
    game: int = 0  # the fields of a `Lead` in language/kinds.py
    other: int = 0
    neatness: int = -1


class Reading(NamedTuple):
    """The result of extraction for one turn, valid for as long as `text` and `context` are the same."""

    text: str
    context: tuple[Note, ...]
    drafts: tuple[Draft, ...]
    note: Note
    reach: int  # how many turns back lies the furthest that it needs to be understood


class IndexedTurn:
    """A retained record and its place in the index."""

    __slots__ = ("before", "day", "knots", "number", "place", "reading", "record", "script", "session", "undo")

    def __init__(self, record: Record) -> None:
        self.record = record
        self.reading: Reading | None = None
        self.script: Any = None  # a story's parsed sentences
        self.knots: list[Knot] = []
        self.number = self.session = self.day = 0
        self.place = 0  # how many turns of its session came before it
        self.before = -1  # the number of the previous turn of its thread
        self.undo: list[Any] = []  # its part of the journal


class Knot:
    """A short fact that names its subject. Knots are derived from turns, and derived again when those change."""

    __slots__ = ("_draft", "_extends", "_newer", "_number", "_prior", "_turn", "text")

    def __init__(self, draft: Draft, turn: IndexedTurn, number: int) -> None:
        self.text = draft.text
        self._draft, self._turn, self._number = draft, turn, number
        self._newer: Knot | None = None
        self._extends: Knot | None = None
        self._prior = 0.0

    @property
    def subject(self) -> str:
        """Whom or what it is about: a speaker, or a phrase such as "the user's sister"."""
        return self._draft.subject

    @property
    def source(self) -> str:
        """The id of its turn or added fact."""
        return self._turn.record.id

    @property
    def when(self) -> str | None:
        """When it was said, in ISO 8601, if that is known."""
        return self._turn.record.when

    @property
    def thread(self) -> str | None:
        """The chat that it was said in, if that has a name."""
        return self._turn.record.thread

    @property
    def outdated(self) -> bool:
        """Whether something said later has revised it."""
        return self._newer is not None

    @property
    def withheld(self) -> str | None:
        """Why no model is shown it, if its speaker has asked for it to be forgotten."""
        if self._draft.act == "forget":
            return "a request to forget"
        if self._newer and self._newer._draft.act == "forget":
            return f"the request to forget in {self._newer.source}"
        return None

    @property
    def kind(self) -> str | None:
        """In a roleplay: "place", "possession", "condition", "kinship" or "commitment", if it gives such a state."""
        return self._draft.kind or None

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Knot {self.text!r}{' (outdated)' * self.outdated}>"


CONTEXT_TURNS = 3  # how far back a pronoun, an answer or a correction can point
ROLES = ("user", "assistant", "system", "tool")
HAS_VALUE = HAS_TIME | HAS_NUMBER | HAS_NAME


def display_name(speaker: str) -> str:
    return "the " + speaker if speaker in ROLES else speaker


class ThreadEntry(NamedTuple):
    """What syncing needs to know of a stored turn."""

    number: int
    id: str
    speaker: str | None  # None once `forget` has changed the turn
    digest: str  # of its text as it was said


@lru_cache(maxsize=64)
def speaker_name(speaker: str) -> str:
    """A speaker on one line, with a role in small letters."""
    name = " ".join(filter(None, tidied(speaker).replace("\n", " ").split(" ")))
    if not name:
        raise ValueError("speaker must not be empty")
    return lower(name) if lower(name) in ROLES else name
