"""The parser. Patterns over a sentence's tags find *chunks* (a noun phrase, a verb group), and those make clauses."""

from __future__ import annotations

import re
from typing import NamedTuple

from qontext.data.notation import ascii_pattern, word_set
from qontext.data.words import DENYING, DOUBT_WORDS, DOUBTING, SUBORDINATORS
from qontext.language.morphology import LEMMAS, lemma_of
from qontext.language.terms import term_set

GET = word_set("get gets got gotten getting")
_NOUNS = r"(?:[TO](?:[TOJ#PG]|R(?=[JP])|[NM](?=[NM]*O)|(?<=J)[,C](?=J)){0,9}|(?:[JO]|#(?=J)|[NM](?=[NM]{0,3}O)){0,9})"
_NOUNS += r"(?:[NSMU#]|H(?=[NS])){1,12}"
# Each group is one kind of chunk, named by the letter at its place in _CHUNK_KINDS.
_CHUNK = ascii_pattern(
    r"(Y)|([TOJ#]{0,3}H+(?![NS])#?)|(FR?X*[VX]P?|R?[GP](?![NS])|R?G)|((?:R{0,3}X){0,4}R{0,3}[VZDPG])|((?:R{0,3}X){1,4})"
    rf"|(Q|[TOJNM]{{0,4}}K|{_NOUNS})((?:f(?:Q|{_NOUNS})){{0,3}})|(R{{0,3}}J+)|."
)
_CHUNK_KINDS = "ytgvxnna"
# A clause opens with its links, its subject and its verb, or with the verb first as in a question.
_CLAUSE = ascii_pattern(
    r"""(?:(?<![^,;"CBWE])|(?<=Wn)|(?<=Wa))x(?<!n,x)([yn])[Rt]{0,3}([vg])?"""
    r"""|((?:(?<![^,;"BEt])[yn](?:,n){0,3},?C)?(?:y|(?<![If])n(?:In){0,2}(?:,n,)?))[Rt]{0,3}([vx])|([vxg])"""
)
_LINKING = 'CBW,;"ER'
PARTICLES = word_set("apart aside away back down in off on out over up")
# What follows one of these verbs is only said or thought.
REPORTING = "say tell claim write ask hear think believe wish hope dream imagine suppose pretend guess bet seem assume"
# What follows one of these with "to" or "-ing" does happen.
_REALISING = "start begin manage continue keep end"


class Phrase(NamedTuple):
    """The tokens from `start` up to `end`, of which the one at `head` says what kind of thing they are."""

    start: int
    end: int
    head: int


class Clause:
    """A verb and what belongs to it.

    `slots` holds phrases by their role: "subject", "object", "complement" (an adjective), "time", and each
    preposition. The first of two objects is under "to". `marks` holds the tense ("present", "past" or "future") and
    any of "not", "passive", "perfect", "ongoing", "shared" (the subject is that of an earlier clause), "relative",
    "dependent" (it has "to" or "-ing" and no tense of its own), and the moods "asks", "orders", "unreal", "reported".
    """

    __slots__ = ("end", "first", "lemma", "link", "marks", "parent", "particle", "slots", "start", "verb")

    def __init__(self, start: int, link: str, first: int, verb: int) -> None:
        self.start = self.end = start
        self.link = link  # the word that joins it to what comes before, such as "and", "if", "who", "to" or ","
        self.first, self.verb = first, verb  # where its first verb is, and its main one
        self.lemma = self.particle = ""  # the main verb's stem, and a word such as the "up" of "give up"
        self.parent: Clause | None = None  # the clause that it completes
        self.slots: dict[str, list[Phrase]] = {}
        self.marks: set[str] = set()

    def slot(self, role: str) -> Phrase | None:
        return self.slots[role][0] if role in self.slots else None


MOODS = word_set("asks orders unreal reported")


class ClauseParser:
    """Groups tags into chunks, finds each verb's subject among them, and gives it the chunks that follow."""

    def __init__(self, low: list[str], tags: str) -> None:
        self.low, self.tags = low, tags
        self.chunks = list(_CHUNK.finditer(self.tags))
        self.kinds = "".join(
            [_CHUNK_KINDS[chunk.lastindex - 1] if chunk.lastindex else chunk[0] for chunk in self.chunks]
        )
        self.waiting: Phrase | None = None  # a subject that a relative clause keeps from its verb

    def phrase(self, at: int, last: int) -> Phrase:
        """The phrase of the chunks from `at` to `last`. The head of "my sister Ana" is "sister"."""
        chunk = self.chunks[at]
        head = (chunk.end(6) if self.kinds[at] == "n" else chunk.end()) - 1
        noun = head
        while noun > chunk.start() and self.tags[noun] in "M#U":
            noun -= 1
        return Phrase(chunk.start(), self.chunks[last].end(), noun if self.tags[noun] in "NS" else head)

    def clauses(self) -> list[Clause]:
        found: list[Clause] = []
        done = 0
        for match in _CLAUSE.finditer(self.kinds):
            start = match.start()
            while start > done and self.kinds[start - 1] in _LINKING:
                start -= 1
            while start < match.start() and found and self.kinds[start] == "R":
                start += 1
            if found:
                self._complete(found[-1], done, start)
            elif start and self.kinds[0] == "n":
                self.waiting = self.phrase(0, 0)
            found.append(self._open(match, start, found[-1] if found else None))
            if len(found) == 1:
                self._fill(found[0], 0, start, False)
            done = match.end()
        if found:
            self._complete(found[-1], done, len(self.kinds))
            found[0].start = 0
            self._spread_moods(found)
        return found

    def _link(self, start: int, end: int) -> str:
        """The last word among some chunks that links two clauses or, if there is none, the last such mark."""
        for linking in ("CBW", ',;"'):
            for i in range(end - 1, start - 1, -1):
                if self.kinds[i] in linking:
                    return self.low[self.chunks[i].start()]
        return ""

    def _open(self, match: re.Match[str], start: int, before: Clause | None) -> Clause:
        chunks, kinds, low = self.chunks, self.kinds, self.low
        inverted, at = match[1] is not None, match.start()
        group = chunks[at if inverted and not match[2] else match.end() - 1]
        first = chunks[at].start() if inverted else group.start()
        while self.tags[first] == "R":
            first += 1
        clause = Clause(chunks[start].start(), self._link(start, at), first, group.end() - 1)
        self._conjugate(clause, low[clause.start : chunks[at].start()], low[min(first, group.start()) : group.end()])
        dependent = kinds[match.end() - 1] == "g" and not inverted
        if "W" in kinds[start:at] and kinds[start - 1 : start] == "n" and clause.link not in ("when", "how", "why"):
            clause.marks.add("relative")
        self._find_subject(clause, match, start, before, dependent)
        if dependent:
            clause.marks.add("dependent")
            clause.link = "to" if self.tags[first] == "F" else clause.link
        if "relative" not in clause.marks and (dependent or clause.link in ("", "that", "to", "like", ":", '"')):
            clause.parent = before
        return clause

    def _find_subject(
        self, clause: Clause, match: re.Match[str], start: int, before: Clause | None, dependent: bool
    ) -> None:
        at, named = match.start(), match[3]
        is_object = self.waiting and before and "relative" in before.marks and named == "n" and not clause.link
        if match[1] is not None:
            clause.marks.add("asks")
            clause.slots["subject"] = [self.phrase(at + 1, at + 1)]
        elif named and not is_object:
            clause.slots["subject"] = [self.phrase(at, at + len(named) - 1)]
        elif "relative" in clause.marks:
            clause.slots["subject"] = [self.phrase(start - 1, start - 1)]
        elif self.waiting and before and not dependent:
            clause.slots["subject"], self.waiting = [self.waiting], None
        elif before:
            self._share(clause, before, dependent)
        elif self.tags[clause.first] == "V" or self.low[clause.first] in ("do", "be"):
            clause.marks.add("orders")

    def _conjugate(self, clause: Clause, opening: list[str], group: list[str]) -> None:
        """Set a clause's verb, tense and voice, by the words that open it and those of its verb group."""
        word, first = self.low[clause.verb], self.low[clause.first]
        tag, marks = self.tags[clause.verb], clause.marks
        clause.lemma = lemma_of(word)
        helpers = ["be" if low in GET else LEMMAS.get(low) for low in self.low[clause.first : clause.verb]]
        past = first in ("was", "were", "had", "did", "got") or (self.tags[clause.first] in "DP")
        marks.add("future" if first in ("will", "shall") else "past" if past else "present")
        if "be" in helpers and tag in "GPD":
            marks.add("ongoing" if tag == "G" else "passive")
        if "have" in helpers and word == "got":
            clause.lemma = "have"
        elif "have" in helpers:
            marks.add("perfect")
        if not DENYING.isdisjoint(group) or "neither" in opening:
            marks.add("not")
        if first in DOUBTING or not DOUBT_WORDS.isdisjoint(opening + group):
            marks.add("unreal")

    def _share(self, clause: Clause, before: Clause, dependent: bool) -> None:
        """A verb without a subject goes on from an earlier one: "I peel and dice", "I want to go"."""
        bare = self.tags[clause.first] == "V" and not dependent
        while not (bare or dependent) and before.parent and "dependent" in before.marks:
            before = before.parent
        unlike = self.tags[before.verb] != "V" and self.low[before.verb] != "am"
        if bare and clause.link and (unlike or (clause.link == "," and before.link in SUBORDINATORS)):
            clause.marks.add("orders")
            return
        if "subject" in before.slots:
            clause.slots["subject"] = before.slots["subject"]
        clause.marks.add("shared")
        clause.marks |= before.marks & MOODS
        if dependent or (self.tags[clause.first] == self.tags[before.verb] and before.first < before.verb):
            clause.marks -= TENSES
            clause.marks |= before.marks & TENSES
            if "not" in before.marks and not dependent and clause.link == "or":
                clause.marks.add("not")
        if bare and "dependent" in before.marks:
            clause.marks.add("dependent")

    def _complete(self, clause: Clause, start: int, end: int) -> None:
        clause.end = self.chunks[end - 1].end()
        self._fill(clause, start, end, True)

    def _fill(self, clause: Clause, start: int, end: int, after: bool) -> None:
        """Put chunks into a clause's slots. Of those before its subject, only times and prepositions count."""
        kinds, role = self.kinds, "object" if after else ""
        for i in range(start, end):
            kind, word = kinds[i], self.low[self.chunks[i].start()]
            if kind in "nyta":
                self._place(clause, i, role, i > start)
            elif after and word in PARTICLES and (kind != "I" or kinds[i + 1 : i + 2] not in ("n", "t")):
                clause.particle = clause.particle or word
                role = word if kinds[i + 1 : i + 2] == "f" else role
            elif kind in "IF" or (kind == "f" and role == "object"):
                role = word
            elif kind == "R" and word in DENYING and i == start and after:
                clause.marks.add("not")
            elif kind in ';"BW' or (kind == "," and not _LISTED.match(kinds, i)):
                role = ""

    def _place(self, clause: Clause, at: int, role: str, follows: bool) -> None:
        """Put a chunk into the slot of its role, unless it is an adjective or a time."""
        kind, last, slots = self.kinds[at], self.kinds[at - 1], clause.slots
        if follows and kind == last == "n" and role == "object" and role in slots:
            slots.setdefault("to", slots.pop("object"))
        name = "complement" if kind == "a" else "time" if kind == "t" and last != "I" else role
        if name:
            slots.setdefault(name, []).append(self.phrase(at, at))
        if name in ("object", "complement") and len(slots[name]) == 1 and self.low[self.chunks[at].start()] in DENYING:
            clause.marks.add("not")

    def _spread_moods(self, clauses: list[Clause]) -> None:
        low = self.low
        asks = "?" in low[-2:] and not any("asks" in clause.marks for clause in clauses)
        supposed = any(clause.link in ("if", "unless") for clause in clauses)
        for before, clause in zip([None, *clauses], clauses):
            parent, marks = clause.parent, clause.marks
            if parent:
                marks |= parent.marks & MOODS
                if "dependent" not in marks:
                    marks.update(["reported"] * (parent.lemma in term_set(REPORTING)))
                elif "not" in parent.marks or (clause.link in ("", "to") and parent.lemma not in term_set(_REALISING)):
                    marks.add("unreal")
            elif before and clause.link in ("and", "or", "but", ","):
                marks |= before.marks & (MOODS - {"orders", "unreal"})
            if asks:
                marks.add("asks")
            if supposed and "past" not in marks:
                marks.add("unreal")


TENSES = word_set("present past future")
_LISTED = ascii_pattern("(?:,[na]){0,9},?C[na]")
