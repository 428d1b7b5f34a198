"""Decides which of a turn's statements make one knot, and which must stand apart.

Cutting and classifying are both guesses. So what was cut is joined again unless its parts do different things, and a
condition never leaves the statement that it limits.
"""

from __future__ import annotations

from typing import NamedTuple

from qontext.chat.pronouns import ANAPHORS, anaphor_at
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.words import BREAKS, COORDINATORS, PREPOSITIONS, SUBORDINATORS
from qontext.language.analysis import Analysis, joined_words
from qontext.language.clauses import MOODS, REPORTING, Clause
from qontext.language.kinds import Verdict
from qontext.language.statements import Statement
from qontext.language.terms import term_set

_TELLING_ACTS = ["change", "fact", "event", "chat", ""]  # a joined statement has the first act that a part of it has
_LONGEST_JOINED = 32  # tokens
_LONGEST_FRAME = 8  # tokens
_OPEN_ENDED = "VZDPGJLIBCW"  # the tags of a last word that a clause may complete
_OPENS_PHRASE = ascii_pattern("[E,]*I")  # in tags: "Please, for this chat"
_HAS_VERB = ascii_pattern("[VZDX]")  # in tags
_LINKS = COORDINATORS | SUBORDINATORS | word_set("which who")
_OPENS_CONDITION = ascii_pattern(
    r"(?:(?:and|but|so|also|,) )*(?:if|when|whenever|unless|(?:every|each|any) time|before|after) "
)
_LIMITS = ascii_pattern(r"(?:but |and )?(?:only (?:if|when)|unless|except|as long as|provided|providing|until) ")
# How a reason is given, for a statement or for a request.
GIVES_REASON = ascii_pattern(r"(?:because|cos|cause|since|seeing as|as|given|considering|now that)(?: that)? ")
_REPORTS = ascii_pattern(
    r"\b(?:said|says|goes|like|told [a-z]+|wrote|texted|thinks?|wish|if|whether)(?: ,| that)?(?: (?:i|my)\b|$)"
)
_JOINS_OWN = ascii_pattern(r" (?:and|but|[,;]) (?:(?:now |then )?(?:i|my) |(?:am|drive|live|study|work) )")
_DANGLING = ascii_pattern(r" (?:so|when|(?:so|that) (?:now|then)|(?:and|but) (?:[a-z]+ ){0,3}(?:later|ago|while))$")
_UNSPLIT_WORDS = word_set('" : ( mean meant sorry wait')
_STATES = word_set("am drive live study work")  # these are split off even without an "I" of their own
_UNSPLIT = MOODS | word_set("dependent relative")
LONGEST_SPLIT = 26  # tokens; the parts of a longer sentence seldom stand alone


class Judged(NamedTuple):
    statement: Statement
    verdict: Verdict


def _limits_the_sentence_before(last: Judged, this: Judged) -> bool:
    """Whether a sentence is only a condition or a reason: "Only if they pay.", "Because of my knee."."""
    words = this.statement.words
    if last.statement.block is not this.statement.block or last.statement.words.low[-1] != "." or "," in words.low:
        return False
    line = words.line()
    return line.startswith("because ") or _LIMITS.match(line) is not None


def _may_frame(last: Judged, this: Judged) -> bool:
    """Whether the words before a cut may govern those after it: "im scared" or "he told his boss", and "i have flu"."""
    before, words = last.statement.words, this.statement.words
    if _REPORTS.search(" ".join(before.low[-8:])):
        return True
    if before.low[-1] in BREAKS or words.low[0] in _LINKS:
        return False
    is_slight = len(before.low) <= _LONGEST_FRAME and (last.verdict.act in ("event", "chat") or "D" in before.tags)
    return last.verdict.act in _TELLING_ACTS and (is_slight or before.tags[-1] in _OPEN_ENDED)


def _cannot_stand(last: Judged, this: Judged) -> bool:
    """Whether either side of a cut is only a condition or a fragment."""
    before, words = last.statement.words, this.statement.words
    if _OPENS_CONDITION.match(before.line()) and len(before.low) < _LONGEST_JOINED:
        return True
    is_phrase = _OPENS_PHRASE.match(before.tags) and not _HAS_VERB.search(before.tags)
    if is_phrase and last.verdict.act not in ("fact", "change"):
        return True
    is_verbless = words.low[-1] != "?" and not _HAS_VERB.search(words.tags)  # "..., hard deadline."
    if is_verbless and (len(words.low) < 4 or this.verdict.act in ("event", "chat")):
        return True
    if _LIMITS.match(words.line()) or _DANGLING.search(before.line()):
        return True
    return words.low[0] == "if" and last.verdict.act != "chat"


def _is_same_statement(last: Judged, this: Judged) -> bool:
    """Whether the two sides of a cut belong together after all."""
    before, words = last.statement.words, this.statement.words
    tells = this.verdict.act in _TELLING_ACTS
    if tells and _may_frame(last, this):
        return True
    if "other" in (this.verdict.act, last.verdict.act):
        return last.verdict.in_doubt and this.verdict.in_doubt and len(before.low) < _LONGEST_JOINED
    if _cannot_stand(last, this):
        return True
    if tells and words.low[-1] == "?":  # it may be what is asked
        return not (before.low[-1] == "," or GIVES_REASON.match(words.line()))
    alike = last.verdict.act in _TELLING_ACTS if tells else last.verdict.act == this.verdict.act
    linked = before.low[-1] in BREAKS or words.low[0] in _LINKS or (tells and anaphor_at(words) >= 0)
    return alike and linked and (len(before.low) + len(words.low) <= _LONGEST_JOINED or before.low[-1] == ":")


def _joined(last: Judged, this: Judged) -> Judged:
    words, acts = this.statement.words, [last.verdict.act, this.verdict.act]
    spaced = Analysis(words.raw, words.low, [" ", *words.gap[1:]], words.spelled)
    order = ["other", "forget", "rule", "ask", "no", *_TELLING_ACTS]
    verdict = last.verdict if order.index(acts[0]) <= order.index(acts[1]) else this.verdict
    verdict = verdict._replace(
        in_doubt=last.verdict.in_doubt or this.verdict.in_doubt, quoted=last.verdict.quoted or this.verdict.quoted
    )
    return Judged(last.statement._replace(words=joined_words(last.statement.words, spaced)), verdict)


def rejoined(statements: list[Statement], verdicts: list[Verdict]) -> list[Judged]:
    found: list[Judged] = []
    for this in map(Judged, statements, verdicts):
        belongs = _is_same_statement if this.statement.goes_on else _limits_the_sentence_before
        if found and len(found[-1].statement.words.low) < 3 * _LONGEST_JOINED and belongs(found[-1], this):
            found[-1] = _joined(found[-1], this)
        else:
            found.append(this)
    return found


def _ends_plain_part(words: Analysis, clause: Clause) -> bool:
    """Whether all that follows a clause may be only supposed or reported, or may lean on it."""
    quotes = words.at(clause.verb + 1) in (",", "like")  # "she goes, I'm a pilot", "he was like I quit"
    doubtful = clause.marks & MOODS or clause.link in SUBORDINATORS or clause.lemma in term_set(REPORTING)
    return bool(doubtful or quotes or not clause.slots)


def _own_clause_start(words: Analysis, clause: Clause) -> int:
    """Where a clause of the speaker's begins that could stand alone, or 0."""
    low, subject = words.low, clause.slot("subject")
    if not subject or clause.marks & _UNSPLIT or low[subject.start] not in ("i", "my"):
        return 0
    if "shared" in clause.marks:
        at = clause.first
        stands = clause.link == "and" and low[at] in _STATES and low[subject.start] == "i"
    else:
        at = subject.start - (words.at(subject.start - 1) in ("now", "then"))
        stands = words.at(at - 1) in ("and", "but", ",", ";") and "and" not in low[at : subject.end]
    whole = len(low) - at < 14 and ANAPHORS.isdisjoint(low[at:]) and words.terms(clause.verb, clause.end)
    return at if stands and whole and not _DANGLING.search(" ".join(low[: clause.start])) else 0


def split_own_clauses(words: Analysis, longest: int) -> list[Analysis]:
    """Split "I work at Bosch and live in Graz", so that each fact can be packed and revised alone."""
    low = words.low
    if len(low) > longest or low[0] in PREPOSITIONS or not _JOINS_OWN.search(words.line()):
        return [words]
    if not _UNSPLIT_WORDS.isdisjoint(low):
        return [words]
    parts, start, subject = [], 0, None
    for before, clause in zip(words.clauses, words.clauses[1:]):
        if _ends_plain_part(words, before):
            break
        if clause.start > before.verb + 1 and (at := _own_clause_start(words, clause)):
            parts.append(joined_words(subject, words.cut(start, clause.start)))
            start, subject = at, words.cut(*clause.slots["subject"][0][:2]) if "shared" in clause.marks else None
    return [*parts, joined_words(subject, words.cut(start))] if parts else [words]
