"""A memory's *header*: its settings, and all else that is saved beside the records."""

from __future__ import annotations

from typing import Any, Iterable

from qontext.base.checks import FormatError, check_count, check_label, check_text
from qontext.base.records import Record
from qontext.base.text import checksum
from qontext.memory.losses import LossChanges, Losses
from qontext.recall.weave import Weave

_LEAST_REMEMBERED = 2000  # ids of turns that were evicted, so that the same history does not bring them back


class Header:
    """`changed` says whether the present call has to save it."""

    def __init__(self, kind: str, max_entries: object, speakers: object, weave: Weave | None) -> None:
        self.kind, self.weave, self.changed = kind, weave, False
        self._configure(max_entries, speakers)
        self.evicted_turns = self.evicted_knots = 0
        self.removed: dict[str, str] = {}  # id -> checksum, of the latest evicted turns; replaced, never changed
        self.lost = Losses({})

    def _configure(self, max_entries: object, speakers: object) -> None:
        if check_text("speakers", speakers) not in ("all", "user"):
            raise ValueError(f'speakers must be "all" or "user", not {speakers!r}')
        self.max_entries = None if max_entries is None else check_count("max_entries", max_entries, 1)
        self.speakers = str(speakers)

    def makes_knots_of(self, record: Record) -> bool:
        return self.speakers == "all" or record.speaker in ("user", "")

    @property
    def may_have_lost_ids(self) -> bool:
        return len(self.removed) >= _LEAST_REMEMBERED

    def remember(self, removed: list[Record], dropped: Iterable[str] = ()) -> None:
        """Keep a checksum of each evicted record, so that the same history does not bring it back, and drop others."""
        gone = {record.id: record.digest or checksum(record.text) for record in removed}
        stale = {*gone, *(id for id in dropped if id in self.removed)}
        if stale:
            pairs = [pair for pair in self.removed.items() if pair[0] not in stale] + list(gone.items())
            self.removed = dict(pairs[-max(_LEAST_REMEMBERED, 2 * (self.max_entries or 0)) :])
            self.changed = True

    def change_losses(self, changes: LossChanges) -> None:
        if any(self.lost.of(scope).get(id) != loss for scope, own in changes.items() for id, loss in own.items()):
            self.lost, self.changed = self.lost.changed(changes), True

    def checkpoint(self) -> tuple[Any, ...]:
        """What a call may change, for `roll_back`."""
        return self.removed, self.lost, self.evicted_turns, self.evicted_knots

    def roll_back(self, checkpoint: tuple[Any, ...]) -> None:
        self.removed, self.lost, self.evicted_turns, self.evicted_knots = checkpoint

    def clear(self) -> None:
        """Keep only the settings."""
        before = self.to_dict()
        self.removed, self.lost, self.evicted_turns, self.evicted_knots = {}, Losses({}), 0, 0
        if self.weave:
            self.weave._reset([])
        self.changed |= before != self.to_dict()

    def to_dict(self) -> dict[str, Any]:
        weave = self.weave
        return {
            "kind": self.kind,
            "max_entries": self.max_entries,
            "speakers": self.speakers,
            "weave": {"max_sentences": weave._limit, "sentences": list(weave._sentences)} if weave else None,
            "evicted": {
                "turns": self.evicted_turns,
                "knots": self.evicted_knots,
                "ids": [list(pair) for pair in self.removed.items()],
            },
            "lost": self.lost.saved,
        }

    def restore(self, saved: Any) -> None:
        """Take in what `to_dict` gave. Damage raises KeyError, TypeError or ValueError, for the caller to place."""
        if saved["kind"] != self.kind:
            owner = {"chat": "QontextMemory", "roleplay": "RPMemory"}[saved["kind"]]
            raise FormatError(f"this is a {saved['kind']} memory: read it with {owner}")
        self._configure(saved["max_entries"], saved["speakers"])
        evicted, weave = saved["evicted"], saved["weave"]
        self.evicted_turns = check_count("turns", evicted["turns"], 0)
        self.evicted_knots = check_count("knots", evicted["knots"], 0)
        self.removed = {check_label("id", id): check_label("digest", digest) for id, digest in evicted["ids"]}
        self.lost = Losses.restored(saved["lost"]) if "lost" in saved else Losses.of_format_two(self.removed)
        self.weave = None if weave is None else self.weave or Weave()
        if self.weave:
            self.weave._limit = check_count("max_sentences", weave["max_sentences"], 1)
            self.weave._reset([check_text("sentence", sentence) for sentence in weave["sentences"]])
