"""Keeps a knot as it was after `forget` has erased the reason for that: to forget a move is not to move back.

Each of a record's `settled` is a *ruling* and the checksum of a sentence. The place of one of that sentence's drafts
follows if the ruling is not for all of them.

    earlier    what it says is no longer so
    quoted     these are not the speaker's own words
    withheld   the speaker had asked for it to be forgotten
"""

from __future__ import annotations

from typing import Callable, Iterator, Sequence

from qontext.base.records import IS_OWN, STANDING, UNREAL, Draft, Record, display_name
from qontext.base.text import checksum
from qontext.recall.packing import EARLIER
from qontext.store.document import RULINGS


def _named_drafts(drafts: Sequence[Draft]) -> Iterator[tuple[Draft, str, str]]:
    """Each draft with the name of its sentence, and its own."""
    counts: dict[str, int] = {}
    for draft in drafts:
        sentence = checksum(draft.sentence)[:8]
        counts[sentence] = counts.get(sentence, 0) + 1
        yield draft, sentence, f"{sentence}.{counts[sentence]}"


def with_ruling(record: Record, drafts: Sequence[Draft], ruling: str, is_meant: Callable[[Draft], bool]) -> Record:
    named = list(_named_drafts(drafts))
    mixed = {sentence for draft, sentence, _ in named if not is_meant(draft)}
    new = [f"{ruling} {own if sentence in mixed else sentence}" for draft, sentence, own in named if is_meant(draft)]
    return record._replace(settled=tuple(dict.fromkeys([*record.settled, *new])))


def drafts_to_index(record: Record, drafts: Sequence[Draft]) -> Sequence[Draft]:
    """A record's drafts, as its rulings leave them."""
    if not record.settled:
        return drafts
    settled, kept = set(record.settled), []
    for draft, sentence, own in _named_drafts(drafts):
        rulings = {ruling for ruling in RULINGS if f"{ruling} {sentence}" in settled or f"{ruling} {own}" in settled}
        if "withheld" in rulings:
            continue
        if "quoted" in rulings:
            kept.append(_claiming_nothing(draft, f'{display_name(record.speaker)} wrote "{draft.sentence}"'))
        else:
            kept.append(_claiming_nothing(draft, EARLIER + draft.text) if rulings else draft)
    return kept


def _claiming_nothing(draft: Draft, text: str) -> Draft:
    flags = draft.flags & ~(STANDING | IS_OWN) | UNREAL
    return draft._replace(text=text, flags=flags, claim=None, corrects="", act="", facet="")
