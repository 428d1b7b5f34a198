"""The logs that coding agents keep of their chats. Only what the hook stores is read: prompts and final replies.

A reply is *final* if no tool call follows it in its turn. Hosts treat their formats as internal and add to them often,
so an entry of an unknown type is taken for bookkeeping.
"""

from __future__ import annotations

import contextlib
import os
from collections import Counter
from typing import Any, Callable, Dict

from qontext.base.checks import FormatError
from qontext.base.json_files import file_text, first_at, json_fields, label_at, read_text
from qontext.io.chat_lines import ABANDONED, ChatLine, Conversation, left_out_line, unreadable_line
from qontext.io.host_chats import host_line_key, host_thread, without_notices
from qontext.io.json_chats import JsonEntry

_LogFields = Dict[str, Any]
HOST_LOG_FILES = r"(?:(?:rollout|session)-[^/]+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\.jsonl?(?:\.zst)?"
_CODEX_RULES = "# AGENTS.md instructions"
_GEMINI_FILES = "--- Content from referenced files ---"


class _HostLog:
    """What has been read of a log so far."""

    def __init__(self) -> None:
        self.session: str | None = None
        self.folder: str | None = None
        self.is_subagent = False  # then its prompts are another model's, not the user's
        self.has_prompt_events = False  # in Codex's
        self.turn_texts: dict[str | None, str] = {}  # in Gemini CLI's: all that the model has said in this turn, by id
        self.lines: list[ChatLine] = []
        self.standing: list[int] = []  # the places in `lines` of those that were not taken back
        self.returns: dict[str, int] = {}  # the id of a point that the chat may return to -> its place in `lines`
        self.uses: Counter[str] = Counter()  # of each text
        self._reply: ChatLine | None = None  # the turn's latest, which may yet prove not to be final

    def prompt(self, line: ChatLine) -> None:
        """Begin a turn. The host's own notices begin one too, but are not kept."""
        self.end_turn()
        if text := without_notices(line.text):
            self._add(line._replace(speaker="user", text=text))

    def reply(self, line: ChatLine) -> None:
        if text := without_notices(line.text):
            self._reply = line._replace(speaker="assistant", text=text)

    def tool_step(self) -> None:
        self._reply = None

    def end_turn(self) -> None:
        if self._reply:
            self._add(self._reply)
        self._reply = None

    def rewind(self, place: int) -> None:
        """Take back the lines from a place on."""
        self.end_turn()
        while self.standing and self.standing[-1] >= place:
            last = self.standing.pop()
            self.lines[last] = left_out_line(self.lines[last], ABANDONED)

    def _add(self, line: ChatLine) -> None:
        self.uses[line.text] += 1
        self.standing.append(len(self.lines))
        self.lines.append(line._replace(key=line.text))  # its session is known at the end

    def conversation(self) -> Conversation:
        self.end_turn()
        if self.is_subagent or not self.session:
            return Conversation([])
        thread = host_thread(self.session)
        lines = [
            line._replace(key=host_line_key(thread, line.speaker, line.key)) if line.key else line
            for line in self.lines
        ]
        return Conversation(lines, thread, self.folder)


def _log_line(fields: _LogFields, place: str, content: Any) -> ChatLine:
    id = label_at(fields, "uuid id", place, "the id")
    return ChatLine(place, "", file_text(content, place), fields.get("timestamp"), id=id)


def _blocks_of(content: Any) -> list[_LogFields]:
    return [block for block in content if isinstance(block, dict)] if isinstance(content, list) else []


def _is_typed(fields: _LogFields, place: str) -> bool:
    """Whether a prompt of Claude Code's is the user's own, and not a skill's text, a summary or an agent's message."""
    flags = (fields.get(flag) for flag in ("ismeta", "iscompactsummary", "isvisibleintranscriptonly"))
    return not any(flags) and first_at(fields, "origin.kind", place) in (None, "human")


def _claude_code_prompt(log: _HostLog, fields: _LogFields, place: str, content: Any) -> None:
    log.end_turn()
    if not _is_typed(fields, place):
        return
    # After a rewind, the new prompt has the parent of the first one that was taken back.
    if parent := label_at(fields, "parentuuid", place, "the parent"):
        log.rewind(log.returns.setdefault(parent, len(log.lines)))
    log.prompt(_log_line(fields, place, content))


def _claude_code_entry(log: _HostLog, fields: _LogFields, place: str) -> None:
    if fields.get("issidechain") or fields.get("isapierrormessage"):
        return
    content = first_at(fields, "message.content", place)
    if content:
        log.session = label_at(fields, "sessionid", place, "the session") or log.session
        log.folder = log.folder or label_at(fields, "cwd", place, "the folder")
    if any(block.get("type") in ("tool_use", "tool_result") for block in _blocks_of(content)):
        log.tool_step()
    elif fields.get("type") == "user":
        _claude_code_prompt(log, fields, place, content)
    elif fields.get("type") == "assistant" and first_at(fields, "message.model", place) != "<synthetic>":
        log.reply(_log_line(fields, place, content))
    elif first_at(fields, "attachment.type", place) == "queued_command":  # typed while the agent was at work
        queued = json_fields(fields["attachment"], place)
        if queued.get("commandmode", "prompt") == "prompt" and _is_typed(queued, place):
            log.prompt(_log_line(fields, place, queued.get("prompt")))


def _codex_prompt(payload: _LogFields, place: str) -> Any:
    """The content of an event that shows what the user typed, in Codex's earlier form or its later; else None."""
    if payload.get("type") == "item_completed" and first_at(payload, "item.type", place) == "UserMessage":
        return first_at(payload, "item.content", place)
    return payload.get("message") if payload.get("type") == "user_message" else None


def _codex_message(log: _HostLog, message: _LogFields, line: ChatLine) -> None:
    """A message as the model got it. There Codex's own instructions have the user's role too, so events come first."""
    if message.get("role") == "assistant" and message.get("phase") != "commentary":
        log.reply(line)
    elif message.get("role") == "user" and not log.has_prompt_events and not line.text.startswith(_CODEX_RULES):
        log.prompt(line)


def _codex_rollback(log: _HostLog, turns: object, place: str) -> None:
    if not isinstance(turns, int):
        raise FormatError(f'{place}: "num_turns" must be a whole number')
    log.end_turn()
    while turns > 0 and log.standing:
        if log.lines[log.standing[-1]].speaker == "user":
            turns -= 1
        log.rewind(log.standing[-1])


def _codex_entry(log: _HostLog, fields: _LogFields, place: str) -> None:
    if fields.get("type") not in ("session_meta", "response_item", "event_msg"):
        return
    payload = json_fields(fields.get("payload"), place)
    kind = str(payload.get("type"))
    if fields["type"] == "session_meta" and not log.session:  # a fork repeats its origin's after its own
        log.session = label_at(payload, "id", place, "the session")
        log.folder = label_at(payload, "cwd", place, "the folder")
        log.is_subagent = first_at(payload, "source.subagent source.internal", place) is not None
    elif kind == "message":
        _codex_message(log, payload, _log_line(fields, place, payload.get("content")))
    elif typed := _codex_prompt(payload, place):
        log.prompt(_log_line(fields, place, typed))
    elif kind == "task_complete":
        log.end_turn()
    elif fields["type"] == "response_item" and kind.endswith("_call"):
        log.tool_step()
    elif kind == "thread_rolled_back":
        _codex_rollback(log, payload.get("num_turns"), place)


def _gemini_prompt(log: _HostLog, fields: _LogFields, place: str) -> None:
    line = _log_line(fields, place, first_at(fields, "displaycontent content", place))
    if any("functionResponse" in block for block in _blocks_of(fields.get("content"))):
        log.tool_step()
    elif "<state_snapshot>" not in line.text:  # the summary of a compressed chat
        log.end_turn()
        log.turn_texts.clear()
        log.returns[str(line.id)] = len(log.lines)
        log.prompt(line._replace(text=line.text.partition(_GEMINI_FILES)[0]))


def _gemini_reply(log: _HostLog, fields: _LogFields, place: str) -> None:
    """Gemini CLI gives its hooks the whole of a turn's text as the reply, with what was said between tool calls."""
    line = _log_line(fields, place, fields.get("content"))
    log.turn_texts[line.id] = line.text
    if fields.get("toolcalls"):
        log.tool_step()
    else:
        log.reply(line._replace(text="\n".join(filter(None, log.turn_texts.values()))))


def _drop_copied_prompt(log: _HostLog) -> None:
    """On compressing a chat, Gemini CLI writes its last turns again, with each reply as parts and not as a string."""
    last = log.lines[-1] if log.lines else None
    if last and last.speaker == "user" and log.uses[last.text] > 1:
        log.lines.pop()
        log.standing.pop()


def _gemini_entry(log: _HostLog, fields: _LogFields, place: str) -> None:
    """An entry is the log's head, a message, a message again with more to it, or a change."""
    if "projecthash" in fields:
        log.session = label_at(fields, "sessionid", place, "the session")
        log.is_subagent = fields.get("kind") == "subagent"
    elif str(fields.get("$rewindto")) in log.returns:
        log.rewind(log.returns[str(fields["$rewindto"])])
    elif fields.get("type") == "user" and str(fields.get("id")) not in log.returns:
        _gemini_prompt(log, fields, place)
    elif fields.get("type") == "gemini":
        if isinstance(fields.get("content"), list):
            _drop_copied_prompt(log)
        else:
            _gemini_reply(log, fields, place)


def _gemini_folder(name: str) -> str | None:
    """Gemini CLI's logs hold only a hash of their project's path. It keeps the path beside their folder."""
    marker = os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(name))), ".project_root")
    return read_text(marker).strip() or None if os.path.isfile(marker) else None


def _read_log(
    log: _HostLog, entries: list[JsonEntry], read_entry: Callable[[_HostLog, _LogFields, str], None]
) -> Conversation:
    errors = []
    for place, entry in entries:
        try:
            read_entry(log, json_fields(entry, place), place)
        except FormatError as error:
            errors.append(unreadable_line(place, error))
    chat = log.conversation()
    return chat._replace(lines=chat.lines + errors)


def _codex_log(entries: list[JsonEntry]) -> Conversation:
    log = _HostLog()
    for place, entry in entries:
        with contextlib.suppress(FormatError):  # it is reported when the entry is read
            payload = json_fields(json_fields(entry, place).get("payload"), place)
            if _codex_prompt(payload, place):
                log.has_prompt_events = True
                break
    return _read_log(log, entries, _codex_entry)


def _gemini_log(entries: list[JsonEntry], name: str) -> Conversation:
    log, head = _HostLog(), entries[0][1]
    log.folder = _gemini_folder(name)
    if isinstance(head, dict) and isinstance(head.get("messages"), list):  # its earlier versions wrote one object
        listed = [(f"{name}: message {number}", message) for number, message in enumerate(head["messages"], 1)]
        entries = [entries[0], *listed, *entries[1:]]
    return _read_log(log, entries, _gemini_entry)


def host_log(entries: list[JsonEntry], name: str) -> Conversation | None:
    """The chat in a log of Claude Code, Codex or Gemini CLI; None for any other file."""
    if len(entries) == 1 and isinstance(entries[0][1], list):  # someone has made one list of its lines
        entries = [(f"{name}: entry {number}", entry) for number, entry in enumerate(entries[0][1], 1)]
    for _, entry in entries:
        keys = {key.lower() for key in entry} if isinstance(entry, dict) else set()
        if {"sessionid", "parentuuid"} <= keys:
            return _read_log(_HostLog(), entries, _claude_code_entry)
        if "payload" in keys and "session_meta" in entry.values():
            return _codex_log(entries)
        if {"sessionid", "projecthash"} <= keys:
            return _gemini_log(entries, name)
    return None
