"""Whether a pack that the caller has fed back may be sent again. All that we have of it is its text."""

from __future__ import annotations

from qontext.base.records import IndexedTurn
from qontext.data.notation import ascii_pattern
from qontext.language.terms import terms_of
from qontext.recall.index import Index
from qontext.recall.packing import DATE_LABEL

_PACK_WORDING = ascii_pattern(r"^(?:\([^()\n]*\) )+|\[hidden\]")
_MOST_SOURCES = 32  # of the knots with a line's rarest term, the latest


def is_still_held(index: Index, pack: str) -> bool:
    """Whether the memory still has, and may show, what each line says."""
    return all(_is_line_held(index, _PACK_WORDING.sub("", line)) for line in DATE_LABEL.sub("", pack).split("\n"))


def _is_line_held(index: Index, line: str) -> bool:
    if knot := index.texts.get(line):
        return not knot.withheld
    # A line may also quote several knots of one turn, or a part of one.
    terms = set(terms_of(line))
    rarest = min(filter(None, (index.postings.get(term) for term in sorted(terms))), key=len, default=[])
    return not terms or any(terms <= _shown_terms(index.knots[number]._turn) for number in rarest[-_MOST_SOURCES:])


def _shown_terms(turn: IndexedTurn) -> set[str]:
    return set(terms_of("\n".join([turn.record.speaker, *(knot.text for knot in turn.knots if not knot.withheld)])))
