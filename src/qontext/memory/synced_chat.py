"""A caller's list of messages, read into turns."""

from __future__ import annotations

from typing import Any

from qontext.base.checks import check_label, check_text
from qontext.base.records import ROLES, Record, speaker_name
from qontext.base.text import checksum
from qontext.memory.alignment import reworded
from qontext.memory.reconciling import Listing
from qontext.messages.objects import snapshot
from qontext.messages.parts import Json, Message, own_id, utterances
from qontext.messages.shapes import read_message


class SyncedChat(Listing):
    """A list of messages as `context` last saw it, so that the next call need only read what was appended."""

    def __init__(self, thread: str | None) -> None:
        super().__init__(thread)
        self.source: object = None  # the caller's own list
        self.given: list[Any] = []  # the caller's own items
        self.raws: list[Json] = []  # copies of those, as dicts
        self.messages: list[Message] = []
        self.own_ids: list[str | None] = []  # of the turns' messages
        self.resumes = 0  # how many of the turns come before the last summary
        self.whole = True  # whether the list is known to begin where its chat did
        self._last = ""
        self._counts: dict[str, int] = {}

    def begins(self, items: list[Any]) -> bool:
        """Whether a list begins with this chat's messages."""
        if items[: len(self.raws)] == self.raws:
            return True
        pairs = enumerate(zip(items, self.raws))
        return len(items) >= len(self.raws) and all(
            snapshot(item, f"messages[{at}]") == raw for at, (item, raw) in pairs
        )

    def extend(self, items: list[Any], source: object) -> None:
        self.given, self.source = items, source
        start = len(self.raws)
        for message in [read_message(items[at], f"messages[{at}]", at) for at in range(start, len(items))]:
            if message.role == "summary":
                self.resumes = len(self.turns)
            self.raws.append(message.raw)
            self.messages.append(message)
            for speaker, text in utterances(message):
                # An id rests on a turn and the one before it: it outlasts trimming, yet tells one "yes" from another.
                own = checksum(f"{speaker if speaker in ROLES else 'user'}\n{text}")
                self.digests.append(checksum(text))
                self.own_ids.append(own_id(message))
                pair, self._last = checksum(self._last + own), own
                self._counts[pair] = self._counts.get(pair, 0) + 1
                self.turns.append((f"{pair}-{self._counts[pair]}", speaker, text))

    def origin(self, place: int) -> str | None:
        """A checksum of a turn's own id. One message can hold a tool's result and a person's words."""
        own, from_tool = self.own_ids[place], self.turns[place][1] == "tool"
        return None if own is None else checksum(f"{own} tool" if from_tool else own)

    def record(self, place: int, when: str | None) -> Record:
        id, speaker, text = self.turns[place]
        name = speaker_name(check_label("speaker", speaker))
        return Record(id, name, check_text("text", text), when, thread=self.thread, origin=self.origin(place))

    def corrects(self, old: SyncedChat) -> bool:
        """Whether this is `old`, perhaps grown, with messages reworded in place.

        Equal text cannot tell an edit from a like chat, and a wrong guess would lose a turn. So the caller must have
        changed the very dict, or the very list, and what follows the message must show that the chat went on.
        """
        if len(self.raws) < len(old.raws):
            return False
        changed = [index for index, raw in enumerate(old.raws) if raw != self.raws[index]]
        went_on = self.source is old.source and bool(old.given) and self.given[len(old.given) - 1] is old.given[-1]
        same_dicts = all(self.given[index] is old.given[index] for index in changed)
        if not changed or changed[-1] == len(self.raws) - 1 or not (same_dicts or (went_on and len(changed) == 1)):
            return False
        return all(_rewords_message(old.messages[index], self.messages[index]) for index in changed)


def _rewords_message(old: Message, new: Message) -> bool:
    before, after = utterances(old), utterances(new)
    if [speaker for speaker, _ in before] != [speaker for speaker, _ in after]:
        return False
    return all(a == b or (speaker != "tool" and reworded(a, b)) for (speaker, a), (_, b) in zip(before, after))
