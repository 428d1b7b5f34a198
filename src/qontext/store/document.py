"""The saved form of a memory: one JSON document in ASCII, with a header and the records.

Its keys:

    format, version, kind          "qontext"; 3; "chat" or "roleplay"
    max_entries, speakers, weave   the settings; a weave is {"max_sentences", "sentences"}
    evicted                        {"turns", "knots", "ids"}: totals, and the latest evicted ids with their checksums
    lost                           by a thread's checksum, its losses, separated by spaces: see memory/losses.py
    next_id                        the number in the next automatic id
    records                        each with id, speaker (empty for a fact) and text, and those below that are set

A record's other fields:

    when, session, thread, topic, tags, pinned, replaces
              as given; a forgotten thread's name becomes # and 16 hex digits
    digest    CRC-32 and Adler-32 of the text before `forget` changed it
    origin    the checksum of the message's own id
    erased    short checksums of what `forget` took
    settled   rulings that keep a sentence read as it was, though `forget` took the reason
    gap       whom it addresses, if the turn before it was evicted or expired
    thinned   whether eviction took the knots of its small talk

A database holds the same header and records as JSON, beside a cache whose rows may be deleted. No format stores the
embedder or its vectors.
"""

from __future__ import annotations

import json
from typing import Any

from qontext.base.checks import (
    LONGEST_LABEL,
    FormatError,
    check_flag,
    check_label,
    check_tags,
    check_text,
    optional_label,
)
from qontext.base.records import Record
from qontext.base.time import iso_time
from qontext.data.notation import ascii_pattern

FORMAT_VERSION = 3
ERASURE_MARK = r"w[1-8]\.[0-9a-f]{4}|\d{1,9}(?:\.[0-9a-f]{4}){2}\.[0-9a-f]{8}"  # see memory/cutting.py
RULINGS = ("earlier", "quoted", "withheld")  # see memory/settled.py
_CHECKSUM_LISTS = {
    "erased": ascii_pattern(f"(?:{ERASURE_MARK})$"),
    "settled": ascii_pattern(rf"(?:{'|'.join(RULINGS)}) [0-9a-f]{{8}}(?:\.\d+)?$"),
}


def to_json(value: object) -> str:
    """Compact JSON in ASCII, which holds NUL and lone surrogates in any file or database."""
    return json.dumps(value, separators=(",", ":"))


def from_json(data: str | bytes, place: str = "") -> Any:
    try:
        return json.loads(data.lstrip("\ufeff") if isinstance(data, str) else data)
    except (ValueError, RecursionError) as error:
        raise FormatError(f"{place}not a saved memory, or a damaged one: invalid JSON: {error}") from None


def record_to_dict(record: Record) -> dict[str, Any]:
    defaults = Record._field_defaults
    return {
        name: value for name, value in zip(record._fields, record) if name not in defaults or value != defaults[name]
    }


def record_from_dict(data: Any) -> Record:
    """Raises TypeError or ValueError, for the caller to place."""
    if not isinstance(data, dict):
        raise TypeError(f"a record must be an object, not {type(data).__name__}")
    for name in data:
        if name not in Record._fields:
            raise ValueError(f"a record has the unknown field {name[:40]!r}")
    session, topic, digest, gap, thread = (
        None if data.get(name) is None else check_text(name, data[name], LONGEST_LABEL)
        for name in ("session", "topic", "digest", "gap", "thread")
    )
    return Record(
        check_label("id", data.get("id")),
        check_text("speaker", data.get("speaker"), LONGEST_LABEL),
        check_text("text", data.get("text")),
        iso_time(data.get("when")),
        session,
        topic,
        check_tags(data.get("tags", ())),
        check_flag("pinned", data.get("pinned", False)),
        digest,
        gap,
        check_flag("thinned", data.get("thinned", False)),
        optional_label("thread", thread),
        optional_label("replaces", data.get("replaces")),
        optional_label("origin", data.get("origin")),
        _checksum_list("erased", data),
        _checksum_list("settled", data),
    )


def _checksum_list(name: str, data: dict[str, Any]) -> tuple[str, ...]:
    items = data.get(name, [])
    if not (isinstance(items, list) and all(_CHECKSUM_LISTS[name].match(check_text(name, item)) for item in items)):
        raise ValueError(f"{name} must be a list of checksums")
    return tuple(items)


def check_version(version: object, place: str = "") -> None:
    if isinstance(version, bool) or not isinstance(version, int) or version < 1:
        raise FormatError(f"{place}damaged memory: it has no valid format version")
    if version > FORMAT_VERSION:
        raise FormatError(
            f"{place}saved by a newer release: format {version}, and this one reads up to {FORMAT_VERSION}"
        )


def saved_document(header: dict[str, Any], next_id: int, records: list[Any]) -> dict[str, Any]:
    return {"format": "qontext", "version": FORMAT_VERSION, **header, "next_id": next_id, "records": records}
