"""Finds the conversations in JSON, and reads their messages by the table of exports.

An *entry* is a JSON value with its place in the file. A conversation's *head* is the object that lists its messages.
"""

from __future__ import annotations

import contextlib
import re
from typing import Any, Dict, Iterator, Mapping, Tuple

from qontext.base.checks import FormatError
from qontext.base.json_files import (
    NO_VALUE,
    file_label,
    file_text,
    first_at,
    json_excerpt,
    json_fields,
    label_at,
    value_at,
)
from qontext.io.chat_lines import (
    ABANDONED,
    NOT_TO_REMEMBER,
    ROLE_NAMES,
    ChatLine,
    Conversation,
    left_out_line,
    unreadable_line,
)
from qontext.io.exports import ANY_EXPORT, EXPORTS, Export

JsonEntry = Tuple[str, Any]
_Fields = Dict[str, Any]  # an object, with its keys in lower case

_CHAT_LISTS = (
    "messages turns conversation conversations chat history contents chat_messages chat.messages chunkedprompt.chunks"
)
# Lists that are joined, in an object that has none of the above and is no message itself.
_JOINED_LISTS = "chats.list left_chats.list input output items data"
_DEEPEST_LIST = 3
_TAVERN_HEADER_KEYS = {"user_name", "character_name", "chat_metadata"}
_TAVERN_MESSAGE_KEYS = {"mes", "is_user", "is_system", "send_date", "swipes", "name"}


# One message.


def _fits_pattern(value: object, pattern: str) -> bool:
    if pattern == ".*":
        return True
    return bool(re.fullmatch(pattern, "" if value in (NO_VALUE, None) else str(value).strip(), re.IGNORECASE))


def _has_marks(fields: _Fields, marks: Mapping[str, str], place: str) -> bool:
    for path, pattern in marks.items():
        value = value_at(fields, path, place)
        if value is NO_VALUE or not _fits_pattern(value, pattern):
            return False
    return True


def _export_of(fields: _Fields, place: str) -> Export:
    if "role" in fields or "speaker" in fields:
        return ANY_EXPORT
    fitting = (export for export in EXPORTS for marks in export.marks if _has_marks(fields, marks, place))
    return next(fitting, ANY_EXPORT)


def _speaker_in(fields: _Fields, place: str, export: Export) -> str:
    speaker = label_at(fields, export.speaker, place, "the speaker") or export.nobody
    if not speaker:
        raise FormatError(f'{place}: the message has no "role" or "speaker"')
    speaker = ROLE_NAMES.get(speaker.lower(), speaker)
    if speaker == "user":  # the people of a group chat share this role; a named tool must stay a tool
        return label_at(fields, export.person, place, "the name") or speaker
    return speaker


def _text_in(fields: _Fields, place: str, export: Export) -> str:
    paths = export.text.split()
    if all(value_at(fields, path, place) is NO_VALUE for path in (*paths, "tool_calls", "function_call")):
        kind = f" of type {json_excerpt(fields['type'])}" if fields.get("type") else ""
        raise FormatError(f'{place}: the message{kind} has no "{paths[0]}"')
    text = export.read_text(first_at(fields, export.text, place), place)
    for pattern, meaning in export.markup:
        text = re.sub(pattern, meaning, text)
    return text


def _line_key(export: Export, chat: str | None, account: str | None, id: str | None) -> str | None:
    if not export.key or not id:
        return None
    if "{chat}" in export.key and not chat and id.isdigit():
        return None  # a number that counts within some chat
    return export.key.format(chat=chat or "", account=account or "", id=id)


def _message_line(fields: _Fields, place: str, export: Export, chat_id: str | None) -> ChatLine:
    if export.wrapper in fields:
        fields = json_fields(fields[export.wrapper], place)
    id, account = label_at(fields, export.id, place, "the id"), label_at(fields, export.account, place, "the account")
    line = ChatLine(place, "system", "", id=id, key=_line_key(export, chat_id, account, id), account=account)
    is_said = all(_fits_pattern(value_at(fields, path, place), pattern) for path, pattern in export.said.items())
    if not (is_said and export.text):
        return line
    return line._replace(
        speaker=_speaker_in(fields, place, export),
        text=_text_in(fields, place, export),
        when=first_at(fields, export.when, place),
        session=label_at(fields, "session session_id", place, "the session"),
    )


# One conversation.


def _tavern_line(fields: _Fields, place: str, header: _Fields, number: int) -> ChatLine:
    if fields and not fields.keys() & _TAVERN_MESSAGE_KEYS:
        raise FormatError(f'{place}: the message has no "mes", as those of a SillyTavern export do')
    if fields.get("is_system"):
        return ChatLine(place, "system", "")
    role, key = ("user", "user_name") if fields.get("is_user") else ("assistant", "character_name")
    speaker = fields.get("name") or (None if header.get(key) == "unused" else header.get(key))
    if value_at(fields, "extra.type", place) == "narrator":
        speaker = "Narrator"
    text = file_text(fields.get("mes"), place)
    name = file_label(speaker, place, "the name") or role
    return ChatLine(place, name, text, fields.get("send_date"), id=str(number))


def _tavern_chat(messages: list[JsonEntry]) -> Conversation | None:
    """The messages of a SillyTavern export, under the numbers that SillyTavern shows; None for any other."""
    first, header = messages[0][1], {}
    if isinstance(first, dict) and "mes" not in first and first.keys() & _TAVERN_HEADER_KEYS:
        header, messages = first, messages[1:]
    elif not any(isinstance(fields, dict) and "mes" in fields for _, fields in messages):
        return None
    lines = []
    for number, (place, fields) in enumerate(messages):
        try:
            lines.append(_tavern_line(json_fields(fields, place), place, header, number))
        except FormatError as error:
            lines.append(unreadable_line(place, error))
    return Conversation(lines)


def _chosen_branch(lines: dict[str, ChatLine], parents: dict[str, str], leaf: str) -> list[ChatLine]:
    """Put first the lines that lead to the leaf, or else to the last message. The rest were abandoned."""
    id = leaf if leaf in parents else next(reversed(parents), "")
    branch: dict[str, None] = {}
    while id in parents and id not in branch:
        branch[id], id = None, parents[id]
    chosen = [lines[id] for id in reversed(branch) if id in lines]
    return chosen + [left_out_line(line, ABANDONED) for id, line in lines.items() if id not in branch]


def _with_times(lines: list[ChatLine], began: Any) -> list[ChatLine]:
    """Give a line without a time that of the one before it, or else the time at which its conversation began."""
    timed = []
    for line in lines:
        began = line.when or began
        timed.append(line._replace(when=began))
    return timed


def _finished_chat(lines: list[ChatLine], export: Export, head: _Fields, at: str) -> Conversation:
    """Apply what the head says of all the lines."""
    times = [str(line.when) for line in lines if line.when]
    if export.newest_first and times == sorted(times, reverse=True) and len(set(times)) > 1:
        lines = lines[::-1]
    if began := first_at(head, export.began, at):
        lines = _with_times(lines, began)
    if first_at(head, export.not_to_remember, at):
        lines = [left_out_line(line, NOT_TO_REMEMBER) for line in lines]
    id = label_at(head, export.chat_id, at, "the id") if export.key else None
    return Conversation(lines, chat_key(export, id) if id else None)


def chat_key(export: Export, id: str) -> str:
    return f"{export.key.partition(':')[0]}:{id}"


def _tree_chat(nodes: _Fields, export: Export, head: _Fields, at: str, within: str) -> Conversation:
    """A conversation whose messages are an object, with their ids as keys."""
    chat_id = label_at(head, export.chat_id, at, "the id")
    lines: dict[str, ChatLine] = {}
    parents: dict[str, str] = {}
    for number, (id, node) in enumerate(nodes.items(), 1):
        place = f"{within} message {number}"
        parents[id] = next(reversed(parents), "")  # the best guess for a node that is too damaged to say
        try:
            fields = json_fields(node, place)
            parents[id] = str(first_at(fields, export.parent, place))
            if fields.get(export.wrapper, True):  # the root holds no message
                lines[id] = _message_line(fields, place, export, chat_id)
        except FormatError as error:
            lines[id] = unreadable_line(place, error)
    return _finished_chat(_chosen_branch(lines, parents, str(first_at(head, export.leaf, at))), export, head, at)


def _listed_chat(messages: list[JsonEntry], head: _Fields, at: str) -> Conversation:
    """A conversation whose messages are a list. Each is read by its own row, and the whole by the last one's."""
    lines, links, export = [], [], ANY_EXPORT
    for place, message in messages:
        try:
            fields = json_fields(message, place)
            own = _export_of(fields, place)
            export = export if own is ANY_EXPORT else own
            links.append((first_at(fields, own.id, place), first_at(fields, own.parent, place)))
            chat_id = label_at(head, own.chat_id, at, "the id") if own.key else None
            lines.append(_message_line(fields, place, own, chat_id))
        except FormatError as error:
            lines.append(unreadable_line(place, error))
    parents = {str(id): str(parent) for id, parent in links}
    is_whole_tree = len(parents) == len(lines) and all(parent for _, parent in links[1:])
    if is_whole_tree and not parents.keys().isdisjoint(parents.values()):
        lines = _chosen_branch(dict(zip(parents, lines)), parents, str(first_at(head, export.leaf, at)))
    return _finished_chat(lines, export, head, at)


# All the conversations of a file.


def _tree_in(fields: _Fields, place: str) -> tuple[_Fields, Export] | None:
    for export in EXPORTS:
        for path in export.tree.split():
            if isinstance(nodes := value_at(fields, path, place), dict):
                return nodes, export
    return None


def _listed_in(fields: _Fields, place: str) -> list[Any] | None:
    """The messages or conversations that an object lists; None if it is a message."""
    for path in " ".join([_CHAT_LISTS, *(export.listed for export in EXPORTS)]).split():
        if isinstance(listed := value_at(fields, path, place), list):
            return listed if _export_of(fields, place) is ANY_EXPORT else None
    if fields.keys() & {"type", "role", "speaker", "content", "text"}:
        return None
    lists = [value for path in _JOINED_LISTS.split() if isinstance(value := value_at(fields, path, place), list)]
    asked = [{"role": "user", "content": fields["input"]}] if isinstance(fields.get("input"), str) else []
    return [item for listed in (asked, *lists) for item in listed] if lists else None


def _placed(listed: list[Any], within: str) -> list[JsonEntry]:
    """Number the items of a list as conversations if the first is one, and else as messages."""
    first = listed[0] if listed else None
    if isinstance(first, dict):
        with contextlib.suppress(FormatError):  # it is reported when the item is read
            fields = json_fields(first, within)
            first = [] if _tree_in(fields, within) else _listed_in(fields, within)
    noun = "conversation" if isinstance(first, list) else "message"
    return [(f"{within} {noun} {number}", item) for number, item in enumerate(listed, 1)]


def _chats_in(item: Any, place: str, within: str, depth: int) -> list[Conversation] | None:
    """The conversations that a list or an object holds; None if it is a message."""
    if depth >= _DEEPEST_LIST:
        return None
    if isinstance(item, list):
        return list(_json_chats(_placed(item, within), {}, place, depth + 1))
    head = json_fields(item, place)
    if tree := _tree_in(head, place):
        return [_tree_chat(*tree, head, place, within)]
    listed = _listed_in(head, place)
    return None if listed is None else list(_json_chats(_placed(listed, within), head, place, depth + 1))


def _json_chats(entries: list[JsonEntry], head: _Fields, at: str, depth: int) -> Iterator[Conversation]:
    messages: list[JsonEntry] = []
    for place, item in entries:
        within = f"{at}:" if len(entries) == 1 and not depth else f"{place},"
        try:
            chats = _chats_in(item, place, within, depth)
            if chats is None:
                messages.append((place, json_fields(item, place)))
            yield from chats or ()
        except FormatError as error:
            messages.append((place, error))
    if messages:
        yield _tavern_chat(messages) or _listed_chat(messages, head, at)


def json_chats(entries: list[JsonEntry], name: str) -> list[Conversation]:
    """The conversations among a file's values, which are messages, lists of them, or objects that hold such lists."""
    for place, item in entries:
        if isinstance(item, dict) and any(key.lower() == "cases" for key in item):
            raise FormatError(f"{place}: this is a case file, not a chat; give it to `qontext eval`")
    return list(_json_chats(entries, {}, name, 0))
