"""What each thread has lost. A chat's list or export still holds an erased message, and must not bring it back.

A *loss* knows its message by checksums alone. Losses are kept under their thread's *scope*, which is the checksum of
its name, until the thread or the message itself is deleted.
"""

from __future__ import annotations

from typing import Callable, Dict, Iterator, NamedTuple, Optional

from qontext.base.checks import FormatError, check_text
from qontext.base.text import checksum
from qontext.data.notation import ascii_pattern
from qontext.store.document import ERASURE_MARK

SYNCED_ID = ascii_pattern(r"[0-9a-f]{16}(?:-\d+(?:@[0-9a-f]+)?|:[\d.e-]+)\+*$")  # as `sync` and `import` give them
_HIDDEN_THREAD = ascii_pattern(r"#[0-9a-f]{16}$")
_LOSS_LINE = ascii_pattern(
    rf"[^,]+(?:,[0-9a-f]*){{3}},\d{{0,7}},[^,]*,(?:{ERASURE_MARK})?,"
    rf"(?:(?:{ERASURE_MARK})(?:\+(?:{ERASURE_MARK}))*)?(?:,[0-9a-f]{{16}})?$"
)
NEIGHBOUR_DIGITS = 4  # of each neighbour's checksum


class TurnLoss(NamedTuple):
    """A turn that was retracted or has expired, or from which `forget` has cut something."""

    id: str
    digest: str  # of its text as it was said
    before: str = ""  # the beginnings of the plain digests of the two turns before it, nearest first
    after: str = ""  # and of the two after it
    day: str = ""  # its date as an ordinal, if it had one
    origin: str = ""  # as a record has it
    mark: str = ""  # of its text, if all of it is lost
    erased: str = ""  # or else the marks of what was cut from it, joined by +
    plain: str = ""  # its plain digest, if that is not `digest`: see memory/cutting.py

    def plain_digest(self) -> str:
        return self.plain or self.digest

    def line(self) -> str:
        return ",".join(self if self.plain else self[:-1])


LossChanges = Dict[str, Dict[str, Optional[TurnLoss]]]  # scope -> id -> the new loss, or None to drop it


def hidden_thread(name: str) -> str:
    """What stands for a thread's name once words of that were forgotten."""
    return "#" + checksum(name)


def scope_of(thread: str | None, id: str = "") -> str:
    if id[16:17] == ":":  # the ids that `sync` gives in a thread begin with its scope
        return id[:16]
    return thread[1:] if thread and _HIDDEN_THREAD.match(thread) else checksum(thread or "")


def neighbour_places(place: int, count: int) -> tuple[range, range]:
    """The places before and after one of so many turns, nearest first."""
    return range(place - 1, max(place - 3, -1), -1), range(place + 1, min(place + 3, count))


def neighbours(digest_at: Callable[[int], str], place: int, count: int) -> tuple[str, str]:
    """The `before` and `after` of one of so many turns."""
    before, after = ("".join(digest_at(n)[:NEIGHBOUR_DIGITS] for n in side) for side in neighbour_places(place, count))
    return before, after


class Losses:
    """The losses of all threads. It is never changed, only replaced, so that a call that fails can put it back.

    A scope's losses are saved as one string, which is read only when that thread is met.
    """

    def __init__(self, saved: dict[str, str]) -> None:
        self.saved = saved
        self._read: dict[str, dict[str, TurnLoss]] = {}

    @classmethod
    def restored(cls, saved: object) -> Losses:
        if not isinstance(saved, dict):
            raise TypeError(f"lost must be an object, not {type(saved).__name__}")
        return cls({scope: check_text("each of lost", lines, 2**40) for scope, lines in saved.items()})

    @classmethod
    def of_format_two(cls, removed: dict[str, str]) -> Losses:
        """Formats 1 and 2 kept only the id and the digest of the latest removed turns, in one list."""
        changes: LossChanges = {}
        for id, digest in removed.items():
            if SYNCED_ID.match(id):
                changes.setdefault(scope_of(None, id), {})[id] = TurnLoss(id, digest)
        return cls({}).changed(changes)

    def of(self, scope: str) -> dict[str, TurnLoss]:
        """A thread's losses by id."""
        if scope not in self.saved:
            return {}
        if scope not in self._read:
            if not all(map(_LOSS_LINE.match, lines := self.saved[scope].split(" "))):
                raise FormatError("damaged memory: its header: a thread's losses cannot be read")
            self._read[scope] = {loss.id: loss for loss in (TurnLoss(*line.split(",")) for line in lines)}
        return self._read[scope]

    def __iter__(self) -> Iterator[tuple[str, TurnLoss]]:
        return ((scope, loss) for scope in self.saved for loss in self.of(scope).values())

    def changed(self, changes: LossChanges) -> Losses:
        result = Losses(dict(self.saved))
        result._read = dict(self._read)
        for scope, own in changes.items():
            losses = result._read[scope] = {id: loss for id, loss in {**self.of(scope), **own}.items() if loss}
            result.saved[scope] = " ".join(map(TurnLoss.line, losses.values()))
            if not losses:
                del result.saved[scope], result._read[scope]
        return result
