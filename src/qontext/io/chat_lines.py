"""What every reader of chat files returns: conversations, made of lines.

A *line* is an entry of a file. One that is not read as something said stays in its list, without text and with the
reason, so that a report can account for it.
"""

from __future__ import annotations

import re
from typing import Any, Iterable, NamedTuple

from qontext.base.checks import FormatError

ROLE_NAMES = {
    **{role: role for role in ("system", "user", "assistant", "tool")},
    "developer": "system",
    **dict.fromkeys(("function", "function_call", "observation"), "tool"),
    **dict.fromkeys(("human", "me"), "user"),
    **dict.fromkeys(("ai", "bot", "chatbot", "chatgpt", "copilot", "gpt", "model"), "assistant"),
}
# Why a line is left out on purpose.
NO_WORDS = "notices, media, reasoning, tool calls, or hidden or empty messages"
ABANDONED = "on a branch that was abandoned"
NOT_TO_REMEMBER = "in a chat that is marked as not to be remembered"
_MOST_CAUSES = 8  # that a report spells out


class ChatLine(NamedTuple):
    """A message, and where its file has it. One with a key and no text is no part of the chat, or no longer."""

    place: str
    speaker: str
    text: str
    when: Any = None  # as the file writes it, until the whole file has shown how to read it
    session: str | None = None
    id: str | None = None
    key: str | None = None  # names it in every export that holds it
    account: str | None = None  # the id of its speaker, where the export names people by id
    left_out: str = NO_WORDS  # why, if it has no text
    error: str = ""  # why it cannot be read, beginning with the place


class Conversation(NamedTuple):
    lines: list[ChatLine]
    key: str | None = None  # names it in every export that holds it
    folder: str | None = None  # where a coding agent held it
    file: str = ""  # its file's path within a folder or an archive, if several were read and it has no key
    is_transcript: bool = False  # then it is a whole file, and its times are in order


def unreadable_line(place: str, error: FormatError | str) -> ChatLine:
    """It has no key, so it does not take back what an earlier import made of the same message."""
    return ChatLine(place, "", "", error=str(error))


def left_out_line(line: ChatLine, reason: str) -> ChatLine:
    return line._replace(text="", left_out=reason) if line.text else line


def unreadable_report(chats: Iterable[Conversation]) -> list[str]:
    """For each cause, how many entries could not be read, and the first of them."""
    by_cause: dict[str, list[str]] = {}
    for chat in chats:
        for line in chat.lines:
            if line.error:
                cause = re.sub(r'"[^"]*"|\d[\d,]*', "", line.error[len(line.place) :])
                by_cause.setdefault(cause, []).append(line.error)
    ranked = sorted(by_cause.values(), key=len, reverse=True)
    report = [
        f"skipped {len(errors):,}{', such as' if len(errors) > 1 else ':'} {errors[0]}"
        for errors in ranked[:_MOST_CAUSES]
    ]
    if rest := sum(map(len, ranked[_MOST_CAUSES:])):
        report.append(f"skipped {rest:,} more, for other causes")
    return report


def skipped_report(chats: list[Conversation]) -> list[str]:
    """How many entries are not stored, and why: those left out on purpose, and then those that cannot be read."""
    reasons = [line.left_out for chat in chats for line in chat.lines if not line.text and not line.error]
    report = [f"left out {reasons.count(reason):,}: {reason}" for reason in dict.fromkeys(reasons)]
    return report + unreadable_report(chats)
