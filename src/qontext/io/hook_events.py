"""The hosts' side of the hook: the events that they send, the answer that they take, and their settings.

Claude Code and Codex name their events alike. Gemini CLI has names of its own, and the same fields.
"""

from __future__ import annotations

import json
import os
import sys
from datetime import datetime
from typing import NamedTuple

from qontext.base.checks import FormatError, check_label, check_text
from qontext.base.json_files import json_excerpt
from qontext.base.time import clock_time, iso_time
from qontext.io.host_chats import host_thread, without_notices
from qontext.messages.parts import Json


class HookEvent(NamedTuple):
    name: str  # the host's name for it
    kind: str  # "start", "resume", "compaction", "prompt" or "reply"
    thread: str
    folder: str | None
    when: str
    text: str  # of a prompt or a reply


class _Host(NamedTuple):
    settings_file: str
    events: dict[str, str]  # name -> the matcher that narrows it, if one does
    timeout: int  # in the host's unit


# name -> its kind, and the field with its text
_EVENT_KINDS = {
    "SessionStart": ("start", ""),
    "UserPromptSubmit": ("prompt", "prompt"),
    "Stop": ("reply", "last_assistant_message"),
    "BeforeAgent": ("prompt", "prompt"),
    "AfterAgent": ("reply", "prompt_response"),
    "PreCompress": ("compaction", ""),
}
_USUAL_EVENTS = {"SessionStart": "", "UserPromptSubmit": "", "Stop": ""}
_GEMINI_EVENTS = {"SessionStart": "", "BeforeAgent": "", "AfterAgent": "", "PreCompress": "manual"}
HOOK_HOSTS = {
    "claude-code": _Host("~/.claude/settings.json", _USUAL_EVENTS, 15),
    "codex": _Host("~/.codex/hooks.json", _USUAL_EVENTS, 15),
    "gemini-cli": _Host("~/.gemini/settings.json", _GEMINI_EVENTS, 15_000),
}
HOOK_HOST_NAMES = {"claude": "claude-code", "gemini": "gemini-cli"}  # as their commands are called


def event_fields(data: bytes) -> Json:
    """An event's JSON, with the present time if the host has not dated it."""
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise FormatError(f"the event on standard input is not valid JSON: {error}") from None
    if not isinstance(fields, dict):
        raise FormatError(f"the event must be a JSON object, not {json_excerpt(fields)}")
    return {**fields, "timestamp": fields.get("timestamp") or clock_time().isoformat()}


def read_event(fields: Json) -> HookEvent | None:
    """None for an event that is no part of the exchange between the user and the host's main agent."""
    try:
        name = check_label("hook_event_name", fields.get("hook_event_name"))
        if name not in _EVENT_KINDS:
            raise ValueError(f"{json_excerpt(name)} is none of {', '.join(_EVENT_KINDS)}")
        kind, text_field = _EVENT_KINDS[name]
        thread = host_thread(check_label("session_id", fields.get("session_id")))
        folder = None if fields.get("cwd") is None else check_label("cwd", fields["cwd"])
        has_text = kind == "prompt" or fields.get(text_field) is not None
        text = without_notices(check_text(text_field, fields.get(text_field))) if has_text else ""
        when = _local_time(check_text("timestamp", fields["timestamp"]))
    except (TypeError, ValueError) as error:
        raise FormatError(f"cannot use this event: {error}") from None
    if _is_machinery(kind, fields) or (text_field and not text):
        return None
    if kind == "start" and fields.get("source") in ("resume", "fork"):
        kind = "resume"
    return HookEvent(name, kind, thread, folder, when, text)


def _is_machinery(kind: str, fields: Json) -> bool:
    """Whether an event is a subagent's, a prompt that the host has made itself, or no real compaction."""
    if fields.get("agent_id"):
        return True
    if kind == "prompt":
        return fields.get("source") not in (None, "user", "sdk")
    # Gemini CLI announces an "auto" compaction before each call of the model, and only then sees if one is needed.
    return kind == "compaction" and fields.get("trigger") != "manual"


def _local_time(timestamp: str) -> str:
    """Packs show the day on which something was said, and that should be the user's day, not Greenwich's."""
    moment = datetime.fromisoformat(iso_time(timestamp) or "")
    return moment.astimezone().isoformat()


def event_answer(event: HookEvent, notes: str) -> str:
    return json.dumps({"hookSpecificOutput": {"hookEventName": event.name, "additionalContext": notes}})


def own_command() -> list[str]:
    """The words that run this program from any folder.

    Python compiles a script anew each time, which takes longer than the hook's work, so the file is imported instead.
    `-I` keeps the modules of the project at hand from standing in for those of the standard library.
    """
    path = os.path.abspath(__file__)
    if __name__.startswith("qontext."):  # the source package, not the built file
        path = os.path.dirname(os.path.dirname(path))
    folder, name = os.path.split(path)
    module = name[: -len(".py")] if name.endswith(".py") else name
    if not module.isidentifier() or (module == name and os.path.isfile(path)):
        return [sys.executable, "-I", path]
    code = f"import sys; sys.path.insert(0, sys.argv.pop(1)); import {module}; {module}.main()"
    return [sys.executable, "-I", "-c", code, folder]


def host_settings(host: str, arguments: list[str]) -> str:
    """The JSON that makes a host run this program with these arguments."""
    import shlex
    import subprocess

    words = [*own_command(), *arguments]
    if sys.platform == "win32":  # where a host may use Git's bash, which takes a backslash for an escape
        command = subprocess.list2cmdline([word.replace("\\", "/") for word in words])
    else:
        command = shlex.join(words)
    hooks = [{"type": "command", "command": command, "timeout": HOOK_HOSTS[host].timeout}]
    events = {}
    for name, matcher in HOOK_HOSTS[host].events.items():
        events[name] = [{"matcher": matcher, "hooks": hooks} if matcher else {"hooks": hooks}]
    return json.dumps({"hooks": events}, indent=2)
