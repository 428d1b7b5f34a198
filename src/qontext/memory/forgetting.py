"""Takes a phrase out of what is stored."""

from __future__ import annotations

from qontext.base.records import ROLES, IndexedTurn, Record
from qontext.base.sentences import split_sentences
from qontext.base.text import DIGITS, LETTERS, UNSPACED, checksum, composed, lower
from qontext.data.notation import ascii_pattern
from qontext.memory.eviction import evict
from qontext.memory.log import TurnLog

_FORGET_WORD = ascii_pattern(f"[{UNSPACED}]|[A-Za-z][+#]+(?![{LETTERS}])|[{LETTERS}]+")  # C++ is not C
_ESCAPE = ascii_pattern(r"\\{1,8}u([0-9A-Fa-f]{4})|%([2-7][0-9A-Fa-f])|\\[bfnrt]")  # as in JSON and URLs
_ROLE_KEYS = frozenset(f"{article}{role} " for role in ROLES for article in ("", "the "))


def forget_key(text: str) -> str:
    """A text's words between spaces, so that a match of two keys is a match of whole words in any letter case."""
    return "".join(word + " " for word in _FORGET_WORD.findall(lower(composed(text))))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1] or escape[2] or "20", 16)), text)


def _mentions_key(text: str | None, key: str) -> bool:
    """Whether a text has the words of a key, as it stands or once its escapes are read."""
    return any(" " + key in " " + forget_key(form) for form in {text, _unescaped(text)}) if text else False


def unmentioning(sentences: list[str], key: str) -> list[str]:
    """The sentences that hold no part of a phrase, even if it runs across several of them."""
    for read in (str, _unescaped):
        keys = [forget_key(read(sentence)) for sentence in sentences]
        whole, kept, start = " " + "".join(keys), [], 0
        found = whole.find(" " + key)
        for sentence, own in zip(sentences, keys):
            while 0 <= found <= start - len(key):
                found = whole.find(" " + key, found + 1)
            if not 0 <= found < start + len(own):
                kept.append(sentence)
            start += len(own)
        sentences = kept
    return sentences


def erased_record(turn: IndexedTurn, key: str) -> tuple[Record, int]:
    """A turn's record without a phrase, and how many sentences it lost."""
    record, drafts = turn.record, turn.reading.drafts if turn.reading and key not in _ROLE_KEYS else ()
    # A sentence also mentions what its knot names, such as the one whom "she" stands for.
    implied = {draft.sentence for draft in drafts if _mentions_key(draft.text, key)}
    named = record.speaker not in ROLES and _mentions_key(record.speaker, key)
    sentences = split_sentences(record.text) if implied or named or _mentions_key(record.text, key) else []
    kept = [] if named else [sentence for sentence in unmentioning(sentences, key) if sentence not in implied]
    if _mentions_key("\n".join(kept), key):
        kept = []
    in_session = _mentions_key(record.session, key) and not DIGITS.match(key[:-1])
    cleaned = record._replace(
        speaker="" if named else record.speaker,
        session=checksum(record.session or "") if in_session else record.session,
        topic=None if _mentions_key(record.topic, key) else record.topic,
        tags=tuple(tag for tag in record.tags if not _mentions_key(tag, key)),
        gap="" if _mentions_key(record.gap, key) else record.gap,
    )
    if len(kept) < len(sentences):
        cleaned = cleaned._replace(text="\n".join(kept), digest=record.digest or checksum(record.text))
    return cleaned, len(sentences) - len(kept)


def forget_phrase(log: TurnLog, text: str) -> int:
    """Take a phrase's sentences out of the records and the weave, and derive again. Return how many there were."""
    key, total = forget_key(text), 0
    if not key:
        raise ValueError("text must hold a word to forget")
    for turn in log.turns[:]:
        record, count = erased_record(turn, key)
        if record != turn.record:
            log.store(record)
        total += count
    log.derive()
    evict(log)
    if weave := log.header.weave:
        kept = unmentioning(weave._sentences, key)
        if len(kept) < len(weave._sentences):
            total += len(weave._sentences) - len(kept)
            log.header.changed = True
            weave._reset(kept)
    return total
