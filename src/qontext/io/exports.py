"""The table of exports in JSON. To read another, add a row to `EXPORTS`, and a test to tests/io/test_exports.py.

The first row whose marks a message has reads it.

A *path* is keys in lower case, joined by dots. Where a field lists several paths, the first with a value counts.
A *pattern* must match the whole of a value, in either letter case; a null or missing value is "".
"""

from __future__ import annotations

from typing import Any, Callable, Mapping, NamedTuple, Sequence

from qontext.base.checks import LONGEST_MESSAGE, FormatError
from qontext.base.json_files import file_string, file_text


class Export(NamedTuple):
    """How an exporter writes a message, and the object that holds a conversation. Most need only the first six."""

    name: str  # as its users know it
    marks: Sequence[Mapping[str, str]]  # a message is this row's if it has every path of one of these, with its pattern
    speaker: str
    text: str
    when: str = ""
    said: Mapping[str, str] = {}  # the patterns that somebody's own words have at these paths, unlike a notice

    person: str = ""  # the name of a speaker whose role is "user"
    nobody: str = ""  # the speaker, if there is none
    account: str = ""  # the speaker's id, if the text mentions people as <@ID>
    wrapper: str = ""  # the object within an entry that holds the message's fields
    read_text: Callable[[Any, str], str] = file_text  # makes a string of the value at `text`, given its place
    markup: Sequence[tuple[str, str]] = ()  # patterns within the text, and what they stand for

    id: str = "id"
    key: str = ""  # if ids last from one export to the next, how they make a line's key, as in "slack:{account}:{id}"
    files: str = ""  # a pattern for the names of its files in an archive; a group in it is the conversation's id
    depth: int = 0  # how many folders lie between the top of the export and those files
    newest_first: bool = False  # whether its API lists messages so
    parent: str = ""  # the id of the message before, if edits and retries make a tree of the conversation

    # These paths start at the conversation's object.
    listed: str = ""  # its messages, if they are a list under an unusual key
    tree: str = ""  # its messages, if they are an object with their ids as keys; `marks` are not needed then
    leaf: str = ""  # the id of the last message of the chosen branch
    chat_id: str = "id"
    began: str = ""  # the time for first messages that have none
    not_to_remember: str = ""  # true if its owner has kept it out of memory


_TELEGRAM_UNSAID = ("blockquote", "quote", "strikethrough", "thinking")
_TELEGRAM_CHILDREN = {
    "title": "",
    "text": "",
    "blocks": "\n",
    "items": "\n",
    "rows": "\n",
    "cells": " | ",
    "caption": "",
}


def _telegram_words(node: Any, joiner: str = "") -> str:
    """The words of a string, a list of styled runs, or a rich message's tree of blocks."""
    if isinstance(node, list):
        return joiner.join(filter(None, map(_telegram_words, node)))
    if not isinstance(node, dict) or node.get("type") in _TELEGRAM_UNSAID:
        return node if isinstance(node, str) else ""
    children = (_telegram_words(node.get(key), between) for key, between in _TELEGRAM_CHILDREN.items())
    words = "\n".join(filter(None, children))
    return f"{words} ({node['href']})" if node.get("href") and node["href"] != words else words


def _telegram_text(content: Any, place: str) -> str:
    if not isinstance(content, (list, dict)):
        return file_text(content, place)
    try:
        return file_string(_telegram_words(content), f"{place}: text", LONGEST_MESSAGE)
    except RecursionError:
        raise FormatError(f"{place}: the text is nested too deeply") from None


_TEXT_PATHS = "content text message value parts"
_TIME_PATHS = "when timestamp created_at create_time send_date datetime date time"
_LANGCHAIN_TYPES = "human|ai|system|tool|function|chat"
_TELEGRAM = Export(
    "Telegram",
    [
        {"date": ".+", "from_id": ".*", "type": ".+"},
        {"date": ".+", "text_entities": ".*"},
        {"date": ".+", "type": "service"},
        {"date_unixtime": ".+"},
        {"id": r"-?\d+", "type": "unsupported"},
    ],
    speaker="from from_id",
    text="text text_entities rich_message",
    when="date date_unixtime",  # the first has the speaker's own day
    said={"type": "message|unsupported"},
    nobody="Someone",
    read_text=_telegram_text,
    key="telegram:{chat}:{id}",
    files=r"result\.json",
)
EXPORTS = (
    Export(
        "ChatGPT",
        [{"author.role": ".+", "content.content_type": ".+"}],
        speaker="author.role",
        text="content.parts",
        when="create_time",
        said={
            "author.role": "user|assistant",
            "recipient": "|all",
            "channel": "|final",
            "content.content_type": "text|multimodal_text",
            "metadata.is_visually_hidden_from_conversation": "|False",
        },
        wrapper="message",
        markup=(
            ('\ue200entity\ue202\\["[^"\ue200]*", ?"([^"\ue200]*)"[^\ue200\ue201]*\ue201', r"\1"),
            ("\ue200url\ue202([^\ue200-\ue202]*)(?:\ue202[^\ue200\ue201]*)?\ue201", r"\1"),
            (" ?\ue200[^\ue200\ue201]*\ue201|[\ue203-\ue206]|【[\\d:]+†[^【】]*】", ""),  # citations
        ),
        key="chatgpt:{chat}:{id}",
        files=r"conversations(?:-\d+)?\.json",
        parent="parent",
        tree="mapping",
        leaf="current_node",
        chat_id="conversation_id id",
        began="create_time",
        not_to_remember="is_do_not_remember",
    ),
    Export(
        "Claude",
        [{"uuid": ".+", "sender": "human|assistant"}],
        speaker="sender",
        text=_TEXT_PATHS,
        when=_TIME_PATHS,
        id="uuid",
        key="claude:{chat}:{id}",
        files=r"conversations(?:-\d+)?\.json",
        parent="parent_message_uuid",
        leaf="current_leaf_message_uuid",
        chat_id="conversation_id uuid id",
        began="created_at",
    ),
    Export(
        "Open WebUI",
        [],
        speaker="role",
        text="content",
        when="timestamp",
        # It shows a reply's reasoning, tool calls and code runs as folded elements within the text.
        markup=((r'(?s)<details type="(?:reasoning|tool_calls|code_interpreter)"[^<>]*>.*?(?:</details>\s*|\Z)', ""),),
        key="openwebui:{chat}:{id}",
        files=r"(?:all-chats|chat|archived-chat)-export-\d+\.json",
        parent="parentid",
        tree="chat.history.messages history.messages",
        leaf="chat.history.currentid history.currentid",
        began="created_at",
    ),
    # A forwarded message is its author's, even one who is not named.
    _TELEGRAM._replace(marks=[{"forwarded_from": ".*", "type": "message"}], speaker="forwarded_from"),
    _TELEGRAM,
    Export(
        "Slack",
        [{"ts": r"[\d.]+", key: ".+"} for key in ("user", "subtype", "bot_id")],
        speaker="user_profile.real_name user_profile.display_name user_profile.name username bot_profile.name user",
        text="text",
        when="ts",
        said={"subtype": "|bot_message|file_share|me_message|thread_broadcast"},
        nobody="Someone",
        account="user bot_id",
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
        id="ts",
        key="slack:{account}:{id}",
        files=r"(?:([^/]+)/)?\d{4}-\d\d-\d\d\.json",
        depth=1,
        newest_first=True,
        chat_id="channel.id id",
    ),
    Export(
        "Discord",  # DiscordChatExporter's files, and the API's
        [{"author.discriminator": ".*", "timestamp": ".+"}],
        speaker="author.nickname author.global_name author.name author.username",
        text="content",
        when="timestamp",
        said={"type": "|Default|Reply|0|19|20|23"},
        key="discord::{id}",
        files=r"[^/]* \[\d{15,20}\][^/]*\.json",
        newest_first=True,
        chat_id="channel.id id",
    ),
    Export(
        "Discord",  # the package that it sends on request, with one's own messages only
        [{"contents": ".*", "attachments": ".*"}],
        speaker="",
        text="contents",
        when="timestamp",
        nobody="user",
        key="discord::{id}",
        files=r"(?:([^/]+)/)?messages\.json",
        depth=2,
        newest_first=True,
    ),
    Export(
        "LangChain",
        [
            {"type": _LANGCHAIN_TYPES, "data.content": ".*"},
            {"lc": "1", "kwargs.content": ".*"},
            {"type": _LANGCHAIN_TYPES, "content": ".*", "additional_kwargs": ".*"},
        ],
        speaker="data.role kwargs.role kwargs.type type",
        text="data.content kwargs.content content",
        person="data.name kwargs.name name",
        id="data.id kwargs.id",
    ),
    # The items of Responses that are not messages.
    Export("OpenAI", [{"type": "(function|custom_tool)_call_output"}], speaker="", text="output", nobody="tool"),
    Export(
        "OpenAI",
        [{"type": r"reasoning|compaction|item_reference|program|\w+_(call|output|reminder|deadline|update)|mcp_\w+"}],
        speaker="",
        text="",
    ),
)
# For a message that has a "role" or a "speaker", or fits no row.
ANY_EXPORT = Export(
    "",
    [],
    speaker="speaker role from author.role author.name author sender name",
    text=_TEXT_PATHS,
    when=_TIME_PATHS,
    said={"isthought": "|False"},
    person="name",
)
KNOWN_CHATS = (
    f"Qontext reads the exports of {', '.join(dict.fromkeys(export.name for export in EXPORTS))}, WhatsApp and"
    " SillyTavern; the logs of Claude Code, Codex and Gemini CLI; ShareGPT, Gemini and Anthropic messages; and"
    " `Name: text` lines"
)
