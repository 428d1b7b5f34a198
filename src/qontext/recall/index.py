"""The index: knots by term, with repeats collapsed and revisions marked.

A term's *postings* are the numbers of the knots that have it. Beside plain stems, the index has these keys:

    #pet        a concept that a word of the knot belongs to
    ##pet       a concept that the knot states outright
    #~haus      the first letters of a word of another language
    @user       the speaker
    @@health    the facet under which it belongs in a profile
    @@on 738000 the one day that it speaks of
    =user||own  a claim's speaker, subject and verb

In a database the same code runs over paged lists and tables, so derived state must be plain data in
`index.table(...)` or `index.links`, and be read by key.
"""

from __future__ import annotations

from bisect import bisect_left
from typing import Any, Callable, Iterable

from qontext.base.journal import Journal, RevisionMarks
from qontext.base.records import (
    CARRIES_ANTECEDENT,
    CONTEXT_TURNS,
    RELATIVE,
    ROLES,
    STANDING,
    Draft,
    IndexedTurn,
    Knot,
    Note,
    Record,
    ThreadEntry,
)
from qontext.base.text import checksum, lower
from qontext.base.time import day_of, minute_of
from qontext.data.chat_patterns import GREETING
from qontext.data.notation import ascii_pattern
from qontext.language.meaning import Meanings, text_direction
from qontext.language.terms import terms_of, token_terms
from qontext.recall.audience import stays_in_its_thread
from qontext.recall.lasting import profile_keys
from qontext.recall.prior import prior_of
from qontext.recall.search_keys import search_keys

_SESSION_PAUSE = 120  # minutes
_SESSION_TURNS = 30  # where nothing else shows that a session has ended
_PACK_MARKS = ascii_pattern(
    r" {0,8}(?:[-*•] )?(?:\[(?:[A-Z][a-z]{2} )?\d{4}-\d\d-\d\d\] )?(?:\([a-z]+\) )?(?:\(topic: [^()]{0,60}\) )?"
)
_LINES = ascii_pattern(r"(?:```[^`]*(?:`{1,2}[^`]+)*```|[^\n])+")


def _without_marks(line: str) -> str:
    marks = _PACK_MARKS.match(line)
    return line[marks.end() if marks else 0 :].rstrip(" \r")


def are_filed_apart(one: Record, other: Record) -> bool:
    """Whether two facts have different topics or else no tag in common, so that "the database" may be two."""
    if one.topic and other.topic:
        return one.topic != other.topic
    return bool(one.tags and other.tags) and set(one.tags).isdisjoint(other.tags)


class Index:
    """Everything derived from a run of turns. Turns are added at the end and taken off the end, exactly.

    A turn can be taken off even if an interrupt came halfway through adding it, or through taking it off.
    """

    def __init__(self) -> None:
        self.journal = Journal()
        self.memos: dict[str, Any] = {}  # see `memo`
        self.marks: Any = RevisionMarks(self.memos)
        self.turns: list[IndexedTurn] = []
        self.knots: list[Knot] = []
        self.turn_of: list[int] = []  # by knot number
        self.speaker_of: list[str] = []  # by turn number, to pass over turns that a database would have to load
        self.session_starts: list[int] = []  # turn numbers
        self.postings: dict[str, list[int]] = self.table("postings")  # term -> knot numbers, rising
        self.days: dict[int, list[int]] = self.table("days")  # day -> turn numbers, rising
        self.threads: dict[str, list[ThreadEntry]] = self.table("threads")  # "" for the turns without one
        self.texts: dict[str, Knot] = self.table("texts")  # the latest knot with each text
        self.speakers: dict[str, str] = self.table("speakers")  # a word of a name -> the speaker
        self.pinned: dict[int, Knot] = self.table("pinned")  # like `standing`, a list that the journal can undo
        self.standing: dict[int, Knot] = self.table("standing")
        self.links: dict[str, Any] = self.table("links")  # plain data that is never changed in place: see `link`
        self.meanings: Any = None  # the knots' directions, from the first query that needs them
        self.story: Any = None  # a roleplay's state, from the first call that needs it

    def table(self, name: str) -> dict[Any, Any]:
        """A new dictionary of derived data. In a database it is cached under this name."""
        return {}

    def copy_of_turns(self) -> list[IndexedTurn]:
        return list(self.turns)

    def memo(self, name: str, version: object, compute: Callable[[], Any]) -> Any:
        """Plain data that every query needs and few turns change. A database keeps it from request to request.

        It is computed again once a knot has been outdated or restored, a turn has been taken off, or `version` differs.
        """
        if name not in self.memos or self.memos[name][0] != version:
            self.memos[name] = version, compute()
        return self.memos[name][1]

    def outline(self, number: int) -> tuple[int, str, int]:
        """A turn's session, its speaker and how many knots it has, which a database gives without loading it."""
        turn = self.turns[number]
        return turn.session, turn.record.speaker, len(turn.knots)

    # Hints, by which a database reads in one go what it would read piece by piece. They change no result.

    def expect_turns(self, numbers: Iterable[int]) -> None:
        """These turns are about to be read."""

    def guess_turns(self, numbers: Iterable[int]) -> None:
        """These turns may be read."""

    def guess_knots(self, numbers: Iterable[int]) -> None:
        """These knots may be read."""

    def guess_keys(self, table: dict[Any, Any], keys: Iterable[Any]) -> None:
        """These keys may be looked up."""

    def directions(self, start: int, stop: int) -> bytes:
        """The directions of a run of knots, one after another."""
        return b"".join([text_direction(knot._draft.terms) for knot in self.knots[start:stop]])

    def link(self, key: str, value: Any) -> None:
        """Set one of `links` on behalf of the last turn, or delete it if the value is None."""
        self.journal.put(self.links, key, value)

    def open_turn(self, turn: IndexedTurn) -> None:
        record, number = turn.record, len(self.turns)
        listed = self.threads.get(record.thread or "")
        last = self.turns[listed[-1].number] if listed else None
        turn.number, turn.day, turn.knots = number, day_of(record.when), []
        turn.before = last.number if last else -1
        self.journal.entries = turn.undo = []
        self.turns.append(turn)
        self.speaker_of.append(record.speaker)
        if last and not self._opens_session(record, last.record, last.place + 1):
            turn.session, turn.place = last.session, last.place + 1
        else:
            turn.session, turn.place = len(self.session_starts), 0
            self.session_starts.append(number)
        self.threads.setdefault(record.thread or "", []).append(
            ThreadEntry(
                number, record.id, None if record.digest else record.speaker, record.digest or checksum(record.text)
            )
        )
        if turn.day:
            self.days.setdefault(turn.day, []).append(number)
        if record.speaker not in ROLES:
            for term in token_terms(record.speaker):
                if term not in self.speakers:
                    self.journal.put(self.speakers, term, record.speaker)

    @staticmethod
    def _opens_session(record: Record, last: Record, length: int) -> bool:
        if record.session is not None and last.session is not None:
            return record.session != last.session
        if record.when and last.when:
            return abs(minute_of(record.when) - minute_of(last.when)) > _SESSION_PAUSE or length >= 2 * _SESSION_TURNS
        return length >= _SESSION_TURNS or (length > 5 and GREETING.match(lower(record.text[:20])) is not None)

    def context(self, turn: IndexedTurn) -> tuple[Note, ...]:
        """The notes of its thread that a turn can point back to, nearest first. Only who spoke carries over a pause."""
        notes: list[Note] = []
        later = turn
        while len(notes) < CONTEXT_TURNS and later.before >= 0 and later.record.gap is None:
            later = self.turns[later.before]
            note = later.reading.note if later.reading else Note(later.record.speaker)
            paused = later.session != turn.session and (turn.record.when or turn.record.session)
            notes.append(Note(note.speaker, note.addressee) if paused else note)
        return tuple(notes)

    def without_echoes(self, text: str) -> str:
        """A text less the lines of our own packs, so that feeding one back in adds nothing."""
        lines = _LINES.findall(text) if "\n" in text else [text]
        kept, unmarked = [], [_without_marks(line) for line in lines]
        self.guess_keys(self.texts, unmarked)
        for line, knot in zip(lines, map(self.texts.get, unmarked)):
            # What is said in the very words of an outdated knot is said anew.
            if knot is None or (knot.outdated and len(lines) == 1 and knot.text == line):
                kept.append(line)
        return text if len(kept) == len(lines) else "\n".join(kept)

    def new_knot(self, draft: Draft, turn: IndexedTurn) -> Knot | None:
        """The next knot of the last turn, ready to be appended, unless the draft repeats one that still holds."""
        twin = self.texts.get(draft.text)
        event = twin and (draft.flags & RELATIVE or draft.claim and draft.claim.mode == "event")
        apart = twin and stays_in_its_thread(twin) and twin._turn.record.thread != turn.record.thread
        apart = apart or (twin and are_filed_apart(twin._turn.record, turn.record))
        if twin and not (twin.outdated or twin.withheld or apart or (event and twin._turn.day != turn.day)):
            if turn.record.pinned:
                self.journal.put(self.pinned, len(self.pinned), twin)
            return None
        knot = Knot(draft, turn, len(self.knots))
        knot._extends = self.texts.get(draft.extends)
        knot._prior = prior_of(knot, self.postings, self.turns)
        return knot

    def append(self, knot: Knot) -> Knot:
        """Index the next knot of the last turn as it is, without comparing it with any other."""
        draft, turn = knot._draft, knot._turn
        self.turn_of.append(turn.number)
        self.knots.append(knot)
        postings, number = self.postings, knot._number
        for term in self._keys(knot):
            postings.setdefault(term, []).append(number)
        self.journal.put(self.texts, draft.text, knot)
        turn.knots.append(knot)
        if turn.record.pinned:
            self.journal.put(self.pinned, len(self.pinned), knot)
        if draft.flags & STANDING:
            self.journal.put(self.standing, len(self.standing), knot)
        return knot

    @staticmethod
    def _keys(knot: Knot) -> Iterable[str]:
        draft, record = knot._draft, knot._turn.record
        keys = dict.fromkeys((*draft.terms, "@" + record.speaker, *search_keys(draft)))
        if draft.act:
            keys.update(dict.fromkeys(profile_keys(knot)))
        if draft.claim:
            keys[draft.claim.key] = keys[draft.claim.key + "!" * draft.claim.negated] = None
        if record.topic or record.tags:
            keys.update(dict.fromkeys(terms_of(" ".join([record.topic or "", *record.tags]))))
        return keys

    def nearness(self, query: bytes) -> bytearray:
        """The `nearness_of` of each knot to a direction. Only now are new knots looked at, to keep `observe` quick."""
        self.meanings = self.meanings or Meanings()
        found: bytearray = self.meanings.nearness(query, len(self.knots), self.directions)
        return found

    def outdate(self, old: Knot, newer: Knot) -> None:
        """Mark a knot as revised by another. One of the two belongs to the last turn."""
        if old._newer is None and old is not newer:
            self.journal.put(self.marks, old, newer)
            for later in self.knots[old._number + 1 : old._number + 8]:
                if later._extends is old and later._draft.flags & CARRIES_ANTECEDENT and later is not newer._extends:
                    self.outdate(later, newer)

    def restore(self, knot: Knot) -> None:
        """Make an outdated knot current again, on behalf of the last turn, with those that fell because it did."""
        newer = knot._newer
        if newer:
            self.journal.put(self.marks, knot, None)
            for later in self.knots[knot._number + 1 : knot._number + 8]:
                if later._extends is knot and later._draft.flags & CARRIES_ANTECEDENT and later._newer is newer:
                    self.restore(later)

    def rewind(self, count: int) -> None:
        """Take off every turn but the first `count`."""
        turns, turn_of, starts = self.turns, self.turn_of, self.session_starts
        if len(turns) > count:
            self.memos.clear()
        if self.meanings is not None and len(turns) > count:
            self.meanings.cut(bisect_left(turn_of, count))
        if self.story is not None:
            self.story.cut(count)
        while len(turns) > count:
            turn, number = turns[-1], len(turns) - 1
            self.journal.undo(turn.undo)
            while turn_of and turn_of[-1] == number:
                last = len(turn_of) - 1
                if len(self.knots) > last:
                    for term in self._keys(self.knots[last]):
                        self._unlist(self.postings, term, last)
                    self.knots.pop()
                turn_of.pop()
            if starts and starts[-1] == number:
                starts.pop()
            self._unlist(self.days, turn.day, number)
            thread = turn.record.thread or ""
            listed = self.threads.get(thread)
            self._unlist(self.threads, thread, listed[-1] if listed and listed[-1].number == number else None)
            self.speaker_of[number:] = []
            turns.pop()

    @staticmethod
    def _unlist(table: dict[Any, list[Any]], key: object, item: object) -> None:
        """Take an item off the end of a list, if it got there, and let no empty list stay."""
        items = table.setdefault(key, [])
        if items and items[-1] == item:
            items.pop()
        if not items:
            del table[key]
