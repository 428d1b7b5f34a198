"""`qontext hook`: stores a host's prompts and replies, and answers them with notes, without ever holding the host up.

The work is done in a thread, which is given a few seconds. A lock, a long paste, or an index that must be built again
after an upgrade can take longer. Then the host gets what is ready, and a process of its own stores the turn.
"""

from __future__ import annotations

import json
import os
import threading
from typing import BinaryIO

from qontext.base.checks import FormatError
from qontext.io.console import cause_of, print_notice
from qontext.io.databases import open_for_writing
from qontext.io.hook_context import HostContext
from qontext.io.hook_events import HookEvent, event_answer, event_fields, own_command, read_event
from qontext.io.hook_notes import NoteSection, notes_text, project_notes, user_notes
from qontext.io.host_chats import host_line_key, project_namespace
from qontext.io.importing import key_stem
from qontext.memory.memory import QontextMemory, reads_knots
from qontext.messages.parts import Json
from qontext.store.opening import is_server_url

_HOOK_SECONDS = 3
_LONGEST_EVENT = 2**25  # bytes: room for the longest text, were it all written as escapes


class Hook:
    """Serves one event. Without a `namespace`, it takes that of the event's project."""

    def __init__(self, database: str, namespace: str | None) -> None:
        self.database, self.namespace = database, namespace
        self.fields: Json | None = None  # the event, once it has been read
        self.answer = ""  # for standard output
        self.fault = ""  # for standard error

    def serve_in_time(self, source: BinaryIO) -> str:
        """Return the answer, if there is one. Whatever goes wrong is told on standard error, and not raised."""
        worker = threading.Thread(target=self._serve_or_note_fault, args=(source,), daemon=True)
        worker.start()
        worker.join(_HOOK_SECONDS)
        answer = self.answer
        if worker.is_alive():
            print_notice(self._hand_over())
        elif self.fault:
            print_notice(self.fault)
        return answer

    def _serve_or_note_fault(self, source: BinaryIO) -> None:
        try:
            self.serve(source)
        except Exception as error:
            self.fault = cause_of(error)

    def serve(self, source: BinaryIO, answering: bool = True) -> None:
        self.fields = event_fields(_whole_input(source))
        event = read_event(self.fields)
        if event is None:
            return
        namespace = self._namespace_of(event)
        context = HostContext(self.database, namespace, event.thread)
        begins = event.kind in ("start", "compaction") or (event.kind == "resume" and not context.outlasts_resume)
        if answering and begins:
            context.begin_anew()  # before any wait, so that the next prompt gets the opening if this event cannot
        if event.kind == "compaction":
            return
        with open_for_writing(self.database, namespace) as memory:
            try:
                if answering and event.kind != "reply":
                    self._answer(memory, namespace, event, context)
            finally:
                _store_turn(memory, event)
        if not answering:
            self._user_notes(event, context)  # that index may be the one that has to be built again

    def _namespace_of(self, event: HookEvent) -> str:
        if self.namespace is not None:
            return self.namespace
        if event.folder is None:
            raise FormatError("cannot use this event: it has no cwd to tell the project by; give --namespace")
        return project_namespace(event.folder)

    def _user_notes(self, event: HookEvent, context: HostContext) -> list[NoteSection]:
        try:
            with QontextMemory.open(self.database) as personal:
                return [user_notes(personal, event, context)]
        except FormatError as error:  # as when the default namespace holds a story
            self.fault = f"there is no profile to give: {error}"
            return []

    def _answer(self, memory: QontextMemory, namespace: str, event: HookEvent, context: HostContext) -> None:
        sections = project_notes(memory, event, context)
        if namespace != "default" and (context.is_new or event.kind == "resume"):
            sections = self._user_notes(event, context) + sections
        if notes := notes_text(sections):
            self.answer = event_answer(event, notes)
        if event.name == "BeforeAgent":  # Gemini CLI resumes a chat without the messages that begin with notes
            context.outlasts_resume = False
        context.is_new = False
        context.save()

    def _hand_over(self) -> str:
        """Leave the event to a process that may take its time, and return what to tell the user."""
        import subprocess

        if self.fields is None:
            return f"no whole event came on standard input within {_HOOK_SECONDS} seconds"
        process = subprocess.Popen(
            [*own_command(), *hook_arguments(self.database, self.namespace), "--background"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        assert process.stdin
        with process.stdin:
            process.stdin.write(json.dumps(self.fields).encode())
        threading.Thread(target=process.wait, daemon=True).start()
        return f"the memory is locked, or has much to read; after {_HOOK_SECONDS} seconds it goes on in the background"


def hook_arguments(database: str, namespace: str | None) -> list[str]:
    """The arguments that reach this memory from any folder."""
    place = database if is_server_url(database) else os.path.abspath(database)
    return ["hook", place] if namespace is None else ["hook", place, f"--namespace={namespace}"]


def _whole_input(source: BinaryIO) -> bytes:
    data = bytearray()
    while chunk := source.read(2**16):
        data += chunk
        if len(data) > _LONGEST_EVENT:
            raise FormatError(f"an event may have {_LONGEST_EVENT:,} bytes at most")
    return bytes(data)


@reads_knots
def _store_turn(memory: QontextMemory, event: HookEvent) -> None:
    """Store a prompt or a reply under the id that importing the host's log would give it.

    For another event, this only brings the index up to date.
    """
    if not event.text:
        return
    log, speaker = memory._log, "user" if event.kind == "prompt" else "assistant"
    stem, label = key_stem(host_line_key(event.thread, speaker, event.text)), log.thread_label(event.thread)
    count = 1
    while log.has_seen(f"{stem}-{count}", label):
        count += 1
    thread = log.index.threads.get(label or "")
    if thread and thread[-1].id == f"{stem}-{count - 1}":
        return  # the same event again, as when both the user's settings and the project's name the hook
    memory.observe(speaker, event.text, when=event.when, id=f"{stem}-{count}", thread=event.thread)
