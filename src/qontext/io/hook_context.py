"""What a host's context holds already, so that the hook does not give it again.

It holds the chat's turns and our packs from the last compaction on. Each event is a new process, so this is kept in a
small file for each chat, beside the database. The file has no text, only ids, and losing it costs repeated lines.
"""

from __future__ import annotations

import json
import os
import time
from contextlib import suppress

from qontext.base.records import Knot
from qontext.base.text import checksum
from qontext.recall.hiding import HIDDEN_VALUE
from qontext.store.files import write_atomically
from qontext.store.opening import is_server_url

_KEPT_SECONDS = 90 * 24 * 3600  # after which the file of a chat that nobody has returned to is deleted


class HostContext:
    def __init__(self, database: str, namespace: str, thread: str) -> None:
        folder = os.path.expanduser("~/.qontext/chats") if is_server_url(database) else database + "-chats"
        self.path = os.path.join(folder, checksum(f"{namespace}\n{thread}") + ".json")
        self.is_new = False  # whether the context has begun anew, and has not been given its opening yet
        self.first_turn = 0  # how many of the thread's turns it has lost
        self.given: set[str] = set()
        self.outlasts_resume = True
        with suppress(OSError, ValueError, KeyError, TypeError), open(self.path, "rb") as file:
            saved = json.load(file)
            self.first_turn, self.given = int(saved["first_turn"]), set(saved["given"])
            self.is_new, self.outlasts_resume = saved["is_new"], saved["outlasts_resume"]

    def begin_anew(self) -> None:
        self.is_new, self.given = True, set()
        self.save()
        self._delete_old_files()

    def holds(self, knot: Knot, text: str) -> bool:
        """Whether a knot was given whole, or as this `text`, in which secrets may be hidden."""
        return _given_key(knot, knot.text) in self.given or _given_key(knot, text) in self.given

    def note_given(self, knot: Knot, text: str) -> None:
        self.given.add(_given_key(knot, text))

    def save(self) -> None:
        chats = os.path.dirname(self.path)
        for folder in (os.path.dirname(chats) or ".", chats):  # only the last that one call makes gets the mode
            os.makedirs(folder, 0o700, exist_ok=True)
        flags = {"is_new": self.is_new, "outlasts_resume": self.outlasts_resume}
        write_atomically(self.path, json.dumps({**flags, "first_turn": self.first_turn, "given": sorted(self.given)}))

    def _delete_old_files(self) -> None:
        with suppress(OSError), os.scandir(os.path.dirname(self.path)) as files:
            for file in files:
                if file.name.endswith(".json") and file.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    os.unlink(file)


def _given_key(knot: Knot, text: str) -> str:
    """Names a knot, and the places where `text` hides a secret, without its words.

    The time tells apart the records of two namespaces that have the same id.
    """
    hidden = "".join(f" {len(before)}" for before in text.split(HIDDEN_VALUE)[:-1])
    return f"{knot.source} {knot.when} {knot._turn.knots.index(knot)} {len(knot.text)}{hidden}"
