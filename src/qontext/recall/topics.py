"""When a pack shows a fact's topic. "The database is Postgres" misleads if another project has a database too."""

from __future__ import annotations

from qontext.base.records import Knot, Record
from qontext.data.notation import ascii_pattern
from qontext.language.terms import terms_of
from qontext.recall.index import Index

_NOT_IN_TOPIC_MARK = ascii_pattern(r"[\s()]+")
_LONGEST_TOPIC_MARK = 60  # characters
_MOST_FACTS_COMPARED = 32  # for each word, the latest


def _fact_label(record: Record) -> str:
    """What an added fact is filed under: its topic, or else its tags."""
    return record.topic or ", ".join(record.tags)


def topic_mark(index: Index, knot: Knot) -> str:
    """What goes before a fact if its text does not name its topic, and a fact filed otherwise has a word of it."""
    label = _fact_label(knot._turn.record)
    if not label or all(term in knot._draft.terms for term in terms_of(label)) or not _has_rival(index, knot, label):
        return ""
    return f"(topic: {_NOT_IN_TOPIC_MARK.sub(' ', label)[:_LONGEST_TOPIC_MARK].strip(' ')}) "


def _has_rival(index: Index, knot: Knot, label: str) -> bool:
    for term in knot._draft.terms:
        if term[0] == "#" or term == "user":
            continue
        for number in index.postings.get(term, [])[-_MOST_FACTS_COMPARED:]:
            record = index.turns[index.turn_of[number]].record
            if not record.speaker and _fact_label(record) != label:
                return True
    return False
