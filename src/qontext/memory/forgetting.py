"""`forget`: takes a phrase out of all that is stored, without turning what is left into a falsehood.

Three kinds of sentence go: those that have the phrase, those whose knot has it, and those that would be *misread*
without the others, as when "she" comes to mean somebody else. What the erased sentences had outdated, shown to be
another's words or asked to have forgotten stays so.
"""

from __future__ import annotations

from typing import Callable, Collection, Sequence

from qontext.base.records import CONTEXT_TURNS, ROLES, Draft, IndexedTurn, Knot, Record
from qontext.language.terms import terms_of
from qontext.memory.cutting import erasable_pieces, forget_key, mentions_key, places_mentioning
from qontext.memory.erasing import note_losses, without_phrase, without_sentences
from qontext.memory.eviction import evict
from qontext.memory.log import TurnLog
from qontext.memory.settled import with_ruling

_ROLE_KEYS = frozenset(f"{article}{role} " for role in ROLES for article in ("", "the "))


def drafts_of(turn: IndexedTurn) -> Sequence[Draft]:
    return turn.reading.drafts if turn.reading else ()


def forget_phrase(log: TurnLog, text: str) -> list[str]:
    """Take a phrase out of the records and the weave, and return the sentences that went."""
    key = forget_key(text)
    if not key:
        raise ValueError("text must hold a word to forget")

    def erase(turn: IndexedTurn) -> tuple[Record, list[str]]:
        record, gone = without_phrase(turn.record, key)
        if key in _ROLE_KEYS:
            return record, gone
        record, implied = _without_drafts(record, [draft for draft in drafts_of(turn) if _implies(draft, key)])
        return record, gone + implied

    log.derive()
    erased = _erase(log, log.turns[:], erase)
    weave = log.header.weave
    if weave and (places := places_mentioning(weave._sentences, key)):
        erased += [weave._sentences[place] for place in sorted(places)]
        log.header.changed = True
        weave._reset([sentence for place, sentence in enumerate(weave._sentences) if place not in places])
    return erased


def _implies(draft: Draft, key: str) -> bool:
    """Whether a knot names what its sentence only points to. A pasted text is not about the words that led up to it."""
    return draft.act != "other" and mentions_key(draft.text, key) and not mentions_key(draft.sentence, key)


def erase_knots(log: TurnLog, turns: list[IndexedTurn], texts: Collection[str]) -> None:
    """Erase the sentences of these turns that give a knot with one of these texts."""
    _erase(log, turns, lambda turn: _without_drafts(turn.record, [d for d in drafts_of(turn) if d.text in texts]))


def _without_drafts(record: Record, drafts: Sequence[Draft]) -> tuple[Record, list[str]]:
    """A record less the sentences that these drafts were drawn from, and those sentences."""
    if not drafts:
        return record, []
    pieces = erasable_pieces(record.text)
    keys = [forget_key(piece) for piece in pieces]
    places: set[int] = set()
    for key in {forget_key(draft.sentence) for draft in drafts} - {""}:
        # A reader may have split the text otherwise, as by joining wrapped lines.
        places |= {place for place, own in enumerate(keys) if own == key} or places_mentioning(pieces, key)
    return without_sentences(record, pieces, places)


def _erase(
    log: TurnLog, turns: list[IndexedTurn], erase: Callable[[IndexedTurn], tuple[Record, list[str]]]
) -> list[str]:
    """Change these turns, and see to what follows from that. Return all the sentences that went."""
    changes = [(turn.number, *change) for turn in turns if (change := erase(turn))[0] != turn.record]
    if not changes:
        return []
    first = changes[0][0]
    old_records = [turn.record for turn in log.turns[first:]]
    old_drafts = [drafts_of(turn) for turn in log.turns[first:]]
    outdated, withheld = _outdated_texts(log.index.knots), _withheld_sentences(log.index.knots)
    erased = {position: gone for position, _, gone in changes}
    for _, record, _ in changes:
        log.store(record)
    for position, drafts in enumerate(old_drafts, first):
        while gone := _erase_misread(log, position, drafts):
            erased[position] = erased.get(position, []) + gone
    if log.genre.kind == "chat":  # in a story, a scene that is forgotten has not happened
        _keep_withheld(log, withheld)
        _keep_outdated(log, outdated)
    cut = [position for position in sorted(erased) if erased[position]]
    uncut = [old_records[position - first] for position in cut]
    note_losses(log, [log.turns[position].record for position in cut], whole=False, uncut=uncut)
    evict(log)
    return [sentence for position in sorted(erased) for sentence in erased[position]]


def _outdated_texts(knots: list[Knot]) -> set[str]:
    return {knot.text for knot in knots if knot.outdated} - {knot.text for knot in knots if not knot.outdated}


def _withheld_sentences(knots: list[Knot]) -> set[tuple[str, str]]:
    """Each with its turn's id."""
    return {(knot.source, knot._draft.sentence) for knot in knots if knot.withheld}


def _erase_misread(log: TurnLog, position: int, old_drafts: Sequence[Draft]) -> list[str]:
    """Read a turn again. Erase the sentences that now take other words from their context, and return them."""
    log.derive(position + 1)
    turn, known = log.turns[position], {draft.text for draft in old_drafts}
    changed = [draft for draft in drafts_of(turn) if draft.text not in known and draft.act != "other"]
    if not changed:
        return []
    before: dict[str, list[str]] = {}
    for draft in old_drafts:
        before.setdefault(draft.sentence, []).append(draft.text)
    nearby = _nearby_terms(log, turn)

    def is_misread(draft: Draft) -> bool:
        had = terms_of("\n".join([draft.sentence, *before.get(draft.sentence, [])]))
        return not nearby.isdisjoint(set(terms_of(draft.text)).difference(had))

    record, gone = _without_drafts(turn.record, list(filter(is_misread, changed)))
    not_own = {draft.sentence for draft in old_drafts if draft.act == "other"}
    not_own.intersection_update(draft.sentence for draft in changed)
    record = with_ruling(record, drafts_of(turn), "quoted", _is_of(not_own))
    if record != turn.record:
        log.store(record)
    return gone


def _nearby_terms(log: TurnLog, turn: IndexedTurn) -> set[str]:
    """The terms that a sentence of this turn could take from its context, as opposed to the reader's own wording."""
    terms = set(terms_of(turn.record.text))
    for _ in range(CONTEXT_TURNS):
        if turn.before >= 0:
            turn = log.turns[turn.before]
            speaker = "" if turn.record.speaker in ROLES else turn.record.speaker
            terms.update(terms_of(f"{speaker}\n{turn.record.text}"))
    return terms


def _keep_withheld(log: TurnLog, withheld: set[tuple[str, str]]) -> None:
    """Keep the sentences that were withheld so, though the request has been erased."""
    log.derive()
    shown = {(knot.source, knot._draft.sentence) for knot in log.index.knots if not knot.withheld} & withheld
    for id in {id for id, _ in shown}:
        turn = log.by_id[id]
        meant = {draft.sentence for draft in drafts_of(turn) if (id, draft.sentence) in shown}
        log.store(with_ruling(turn.record, drafts_of(turn), "withheld", _is_of(meant)))


def _is_of(sentences: Collection[str]) -> Callable[[Draft], bool]:
    return lambda draft: draft.sentence in sentences


def _keep_outdated(log: TurnLog, outdated: set[str]) -> None:
    """Mark as earlier the knots with these texts that have become current again, and all that they had outdated."""
    while True:
        log.derive()
        latest: dict[Knot, Knot] = {}
        for knot in reversed(log.index.knots):
            latest[knot] = latest.get(knot._newer, knot._newer) if knot._newer else knot
        revived = {knot.text for knot, end in latest.items() if not end.outdated and end.text in outdated}
        if not revived:
            return
        outdated = outdated - revived
        _rule_earlier(log, revived)


def _rule_earlier(log: TurnLog, texts: set[str]) -> None:
    for turn in log.turns[:]:
        if any(draft.text in texts for draft in drafts_of(turn)):
            log.store(with_ruling(turn.record, drafts_of(turn), "earlier", lambda draft: draft.text in texts))
