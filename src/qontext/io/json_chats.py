"""Chats in JSON. Each exporter is a row of data."""

from __future__ import annotations

import re
from typing import Any, Iterator, Mapping, NamedTuple, Sequence

from qontext.base.checks import FormatError
from qontext.base.json_files import file_label, file_text, json_fields

KNOWN_CHATS = (
    "Qontext reads the exports of ChatGPT, Claude, WhatsApp, Telegram, Discord, Slack and SillyTavern; ShareGPT,"
    " Gemini, OpenAI, Anthropic and LangChain messages; and `Name: text` lines"
)
ROLE_NAMES = {
    **{role: role for role in ("system", "user", "assistant", "tool")},
    "developer": "system",
    **dict.fromkeys(("function", "function_call", "observation"), "tool"),
    **dict.fromkeys(("human", "me"), "user"),
    **dict.fromkeys(("ai", "bot", "chatbot", "chatgpt", "copilot", "gpt", "model"), "assistant"),
}
_TAVERN_HEADER_KEYS = {"user_name", "character_name", "chat_metadata"}
_TAVERN_MESSAGE_KEYS = {"mes", "is_user", "is_system", "send_date", "swipes"}


class ChatLine(NamedTuple):
    """A message, and where its file has it. One with no text is no part of the chat, or no longer."""

    place: str
    speaker: str
    text: str
    when: Any = None  # as the file writes it, until the whole file has shown how to read it
    session: str | None = None
    id: str | None = None
    key: str | None = None  # names it in every export that holds it


class Conversation(NamedTuple):
    lines: list[ChatLine]
    key: str | None = None  # likewise


class _Export(NamedTuple):
    """How an exporter writes a message. A path is keys joined by dots; of several, the first with a value counts."""

    marks: Mapping[str, str]  # paths that tell its messages from others', with a pattern for each value
    speaker: str
    text: str
    when: str = ""
    id: str = "id"
    source: str = ""  # set if its ids last from one export to the next
    said: Mapping[str, str] = {}  # what somebody's own words have at these paths; a missing value is ""
    name: str = ""  # of a speaker whose role is "user"
    nobody: str = ""  # the speaker, if there is none
    joiner: str = "\n"
    markup: Sequence[tuple[str, str]] = ()  # patterns in the text, and what they stand for


_TEXT_PATHS = "content text message value parts"
_TIME_PATHS = "when timestamp created_at create_time send_date datetime date time"
_TELEGRAM = _Export(
    {"date": ".+", "from_id": ".*", "type": ".+"},
    "from from_id",
    "text",
    "date",
    source="telegram",
    said={"type": "message"},
    nobody="Someone",
    joiner="",
)
_SLACK = _Export(
    {"ts": r"[\d.]+", "user": ".+"},
    "user_profile.real_name user_profile.display_name user_profile.name username bot_profile.name user",
    "text",
    "ts",
    "ts",
    source="slack",
    said={"subtype": "|bot_message|file_share|me_message|thread_broadcast"},
    nobody="Someone",
    markup=(
        (r"<([@#])\w+\|([^<>]+)>", r"\1\2"),
        (r"<!(here|channel|everyone)[^<>]*>", r"@\1"),
        (r"<(?:mailto|tel):[^<>|]+\|([^<>]+)>", r"\1"),
        (r"<(http[^<>|]+)\|([^<>]+)>", r"\2 (\1)"),
        (r"<(http[^<>|]+)>", r"\1"),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&amp;", "&"),
    ),
)
_LANGCHAIN_TYPES = "human|ai|system|tool|function|chat"
_EXPORTS = (
    _Export(
        {"author.role": ".+", "content.content_type": ".+"},
        "author.role",
        "content.parts",
        "create_time",
        source="chatgpt",
        said={
            "author.role": "user|assistant",
            "recipient": "|all",
            "channel": "|final",
            "content.content_type": "text|multimodal_text",
            "metadata.is_visually_hidden_from_conversation": "|False",
        },
        markup=(
            ('\ue200entity\ue202\\["[^"\ue200]*", ?"([^"\ue200]*)"[^\ue200\ue201]*\ue201', r"\1"),
            ("\ue200url\ue202([^\ue200-\ue202]*)(?:\ue202[^\ue200\ue201]*)?\ue201", r"\1"),
            (" ?\ue200[^\ue200\ue201]*\ue201|[\ue203-\ue206]|【[\\d:]+†[^【】]*】", ""),  # citations
        ),
    ),
    _Export({"uuid": ".+", "sender": "human|assistant"}, "sender", _TEXT_PATHS, _TIME_PATHS, "uuid", "claude"),
    _TELEGRAM._replace(marks={"date": ".+", "forwarded_from": ".*"}, speaker="forwarded_from"),
    _TELEGRAM,
    _TELEGRAM._replace(marks={"date": ".+", "type": "service|unsupported"}),
    _TELEGRAM._replace(marks={"date": ".+", "text_entities": ".*"}),
    _Export(
        {"author.discriminator": ".*", "timestamp": ".+"},
        "author.nickname author.global_name author.name author.username",
        "content",
        "timestamp",
        source="discord",
        said={"type": "|Default|Reply|0|19|20|23"},
    ),
    # The package that Discord sends on request holds one's own messages only.
    _Export({"contents": ".*", "attachments": ".*"}, "", "contents", "timestamp", source="discord", nobody="user"),
    _SLACK,
    _SLACK._replace(marks={"ts": r"[\d.]+", "subtype": ".+"}),
    _SLACK._replace(marks={"ts": r"[\d.]+", "bot_id": ".+"}),
    _Export({"type": _LANGCHAIN_TYPES, "data.content": ".*"}, "data.role type", "data.content", name="data.name"),
    _Export(
        {"lc": "1", "kwargs.content": ".*"}, "kwargs.role kwargs.type", "kwargs.content", id="", name="kwargs.name"
    ),
    _Export({"type": _LANGCHAIN_TYPES, "content": ".*", "additional_kwargs": ".*"}, "type", "content", name="name"),
    # The items of OpenAI's Responses that are not messages.
    _Export({"type": "(function|custom_tool)_call_output"}, "", "output", nobody="tool"),
    _Export({"type": r"reasoning|compaction|item_reference|mcp_\w+|\w+_(call|output)"}, "", "", nobody="tool"),
)
_ANY_EXPORT = _Export(
    {},
    "speaker role from author.role author.name author sender name",
    _TEXT_PATHS,
    _TIME_PATHS,
    said={"isthought": "|False"},
    name="name",
)
_CHAT_LISTS = (
    "messages turns conversation conversations chat history contents chat_messages chat.messages chunkedprompt.chunks"
)
# Lists that are joined, in an object that has none of the above and is no message itself.
_JOINED_LISTS = "chats.list left_chats.list input output items data"
_MISSING: Any = object()


def _value_at(fields: dict[str, Any], path: str, place: str) -> Any:
    first, *rest = path.split(".")
    value = fields.get(first, _MISSING)
    for key in rest:
        value = json_fields(value, place).get(key, _MISSING) if isinstance(value, dict) else _MISSING
    return value


def first_at(fields: dict[str, Any], paths: str, place: str) -> Any:
    values = (_value_at(fields, path, place) for path in paths.split())
    return next((value for value in values if value not in (_MISSING, None, "", [])), None)


def _fits_export(value: object, pattern: str) -> bool:
    if pattern == ".*":
        return True
    return bool(re.fullmatch(pattern, "" if value in (_MISSING, None) else str(value).strip(), re.IGNORECASE))


def _export_of(fields: dict[str, Any], place: str) -> _Export:
    if "role" not in fields and "speaker" not in fields:
        for export in _EXPORTS:
            values = ((_value_at(fields, path, place), pattern) for path, pattern in export.marks.items())
            if all(value is not _MISSING and _fits_export(value, pattern) for value, pattern in values):
                return export
    return _ANY_EXPORT


def _json_message(fields: dict[str, Any], place: str, export: _Export) -> ChatLine:
    def label(paths: str, what: str) -> str | None:
        return file_label(first_at(fields, paths, place), place, what)

    id = label(export.id, "the id")
    if not all(_fits_export(_value_at(fields, path, place), pattern) for path, pattern in export.said.items()):
        return ChatLine(place, "system", "", id=id)
    speaker = label(export.speaker, "the speaker") or export.nobody
    if not speaker:
        raise FormatError(f'{place}: the message has no "role" or "speaker". {KNOWN_CHATS}')
    if export is _ANY_EXPORT and not fields.keys() & {*export.text.split(), "tool_calls", "function_call"}:
        raise FormatError(f'{place}: the message has no "content" or "text". {KNOWN_CHATS}')
    speaker = ROLE_NAMES.get(speaker.lower(), speaker)
    if speaker == "user":  # the people of a group chat share this role; a named tool must stay a tool
        speaker = label(export.name, "the name") or speaker
    text = file_text(first_at(fields, export.text, place), place, export.joiner)
    for pattern, meaning in export.markup:
        text = re.sub(pattern, meaning, text)
    when, session = first_at(fields, export.when, place), label("session session_id", "the session")
    return ChatLine(place, speaker, text, when, session, id)


def _tavern_chat(messages: list[tuple[str, dict[str, Any]]]) -> Iterator[ChatLine]:
    """The visible messages of a SillyTavern export, under the numbers that SillyTavern shows."""
    header: dict[str, Any] = {}
    if "mes" not in messages[0][1] and messages[0][1].keys() & _TAVERN_HEADER_KEYS:
        header, messages = messages[0][1], messages[1:]
    for number, (place, fields) in enumerate(messages):
        if fields and not fields.keys() & (_TAVERN_MESSAGE_KEYS | {"name"}):
            raise FormatError(f'{place}: the message has no "mes", as those of a SillyTavern export do')
        if fields.get("is_system"):
            continue
        role, key = ("user", "user_name") if fields.get("is_user") else ("assistant", "character_name")
        speaker = fields.get("name") or (None if header.get(key) == "unused" else header.get(key))
        if isinstance(fields.get("extra"), dict) and json_fields(fields["extra"], place).get("type") == "narrator":
            speaker = "Narrator"
        text, when = file_text(fields.get("mes"), place), fields.get("send_date")
        yield ChatLine(place, file_label(speaker, place, "the name") or role, text, when, id=str(number))


def _on_branch(parents: dict[str, str], leaf: str) -> dict[str, None]:
    """The ids from a tree's root down to a leaf, in that order."""
    branch: dict[str, None] = {}
    while leaf in parents and leaf not in branch:
        branch[leaf], leaf = None, parents[leaf]
    return dict.fromkeys(reversed(branch))


def _chosen_branch(
    messages: list[tuple[str, dict[str, Any]]], tree: list[tuple[Any, Any]], leaf: object
) -> tuple[list[tuple[str, dict[str, Any]]], int]:
    """Given each one's (id, parent), put first those that lead to the leaf, or else to the last, and count them."""
    parents = {str(id): str(parent) for id, parent in tree}
    branch = _on_branch(parents, str(leaf) if str(leaf) in parents else next(reversed(parents), ""))
    by_id = {str(id): message for (id, _), message in zip(tree, messages) if message[1]}
    chosen = [by_id[id] for id in branch if id in by_id]
    return chosen + [message for id, message in by_id.items() if id not in branch], len(chosen)


def _json_conversation(head: dict[str, Any], messages: list[tuple[str, dict[str, Any]]], at: str) -> Conversation:
    """Read the messages of one conversation; `head` is the object that lists them."""
    if any("mes" in fields for _, fields in messages) or (messages and messages[0][1].keys() & _TAVERN_HEADER_KEYS):
        return Conversation(list(_tavern_chat(messages)))
    chosen = len(messages)
    if isinstance(head.get("mapping"), dict):  # ChatGPT keeps every edit and retry, in a tree of nodes
        tree = [(id, node.get("parent")) for id, (_, node) in zip(head["mapping"], messages)]
        messages = [(place, json_fields(node.get("message") or {}, place)) for place, node in messages]
        messages, chosen = _chosen_branch(messages, tree, head.get("current_node"))
    elif all(fields.get("parent_message_uuid") for _, fields in messages[1:]):  # and so does Claude
        tree = [(fields.get("uuid"), fields.get("parent_message_uuid")) for _, fields in messages]
        if len({str(id) for id, _ in tree}.intersection(str(parent) for _, parent in tree)):
            messages, chosen = _chosen_branch(messages, tree, head.get("current_leaf_message_uuid"))
    own = file_label(first_at(head, "conversation_id uuid channel.id", at), at, "the id")
    lines, source = [], ""
    for number, (place, fields) in enumerate(messages):
        export = _export_of(fields, place)
        line = _json_message(fields, place, export)
        if export.source and line.id:
            source, own = export.source, own or file_label(head.get("id"), at, "the id")
            # The ids of Telegram count within a chat, and those of Slack are only times.
            scope = {"slack": first_at(fields, "user bot_id", place), "discord": ""}.get(source, own)
            line = line._replace(key=f"{source}:{scope or ''}:{line.id}" if own or source != "telegram" else None)
        lines.append(line if number < chosen else line._replace(text=""))
    times = [str(line.when) for line in lines if line.when]
    if source in ("discord", "slack") and times == sorted(times, reverse=True) and len(set(times)) > 1:
        lines.reverse()  # their APIs give the newest first
    return Conversation(lines, f"{source}:{own}" if source and own else None)


def _listed_in(fields: dict[str, Any], place: str) -> list[Any] | None:
    """The messages or conversations that an object holds; None if it is a message."""
    if isinstance(fields.get("mapping"), dict):
        return list(fields["mapping"].values())
    for path in _CHAT_LISTS.split():
        if isinstance(listed := _value_at(fields, path, place), list):
            return listed
    if fields.keys() & {"type", "role", "speaker", "content", "text"}:
        return None
    lists = [value for path in _JOINED_LISTS.split() if isinstance(value := _value_at(fields, path, place), list)]
    asked = [{"role": "user", "content": fields["input"]}] if isinstance(fields.get("input"), str) else []
    return [item for listed in (asked, *lists) for item in listed] if lists else None


def json_chats(items: list[tuple[str, Any]], head: dict[str, Any], at: str, depth: int = 0) -> Iterator[Conversation]:
    """The conversations among placed values, which are messages, lists of them, or objects that hold such lists."""
    messages = []
    for place, item in items:
        fields = {} if isinstance(item, list) and depth < 3 else json_fields(item, place)
        if "cases" in fields and not depth:
            raise FormatError(f"{place}: this is a case file, not a chat; give it to `qontext eval`")
        listed = item if isinstance(item, list) else _listed_in(fields, place) if depth < 3 else None
        if listed is None or (depth and _export_of(fields, place) is not _ANY_EXPORT):
            messages.append((place, fields))
            continue
        within = f"{at}:" if len(items) == 1 and not depth else f"{place},"
        first = listed[0] if listed else None
        if isinstance(first, dict):
            first = _listed_in(json_fields(first, f"{within} message 1"), place)
        noun = "conversation" if isinstance(first, list) else "message"
        placed = [(f"{within} {noun} {number}", each) for number, each in enumerate(listed, 1)]
        yield from json_chats(placed, fields, place, depth + 1)
    if messages:
        yield _json_conversation(head, messages, at)
