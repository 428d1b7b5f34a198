"""Reads an export, whether a file, an archive or a folder, into a memory."""

from __future__ import annotations

import contextlib
import itertools
import os
import re
import unicodedata
from collections import Counter
from contextlib import closing
from typing import Iterator, Mapping, NamedTuple, Sequence

from qontext.base.checks import FormatError, check_label, check_text, optional_label
from qontext.base.file_times import day_comes_first, file_time, time_text
from qontext.base.json_files import decoded_text, json_entries, json_fields, json_values, label_at, read_text
from qontext.base.records import Record, speaker_name
from qontext.base.text import checksum, composed
from qontext.data.notation import unicode_pattern
from qontext.io.archives import ChatMember, Members, archive_members, open_inner_zips, sorted_members, unpacking
from qontext.io.chat_lines import (
    NOT_TO_REMEMBER,
    ROLE_NAMES,
    ChatLine,
    Conversation,
    unreadable_line,
    unreadable_report,
)
from qontext.io.console import print_notice
from qontext.io.exports import KNOWN_CHATS
from qontext.io.host_logs import host_log
from qontext.io.json_chats import chat_key, json_chats
from qontext.io.text_chats import plain_chat
from qontext.memory.memory import QontextMemory
from qontext.memory.roleplay import RPMemory
from qontext.scoring.cases import listed_cases
from qontext.store.document import to_json
from qontext.store.files import is_database
from qontext.store.opening import database_document, database_name, is_server_url, open_store

_LOOKS_LIKE_JSON = unicode_pattern(r'\s*(?:\{|\[\s*(?:[\[\]{"]|$))')


class SavedMemory(Exception):
    """A file that was read as a chat is a saved memory, which is this error's argument."""


class _ReadChats(NamedTuple):
    chats: list[Conversation]
    people: Mapping[str, str]  # the names of Slack's accounts


def _file_chats(text: str, name: str) -> list[Conversation]:
    """The conversations in a file's text. If all of it is unreadable, the first cause is raised."""
    if not _LOOKS_LIKE_JSON.match(text):
        return [Conversation(plain_chat(text, name), is_transcript=True)]
    entries = json_entries(text, name)
    if len(entries) == 1 and isinstance(entries[0][1], dict) and entries[0][1].get("format") == "qontext":
        raise SavedMemory(entries[0][1])
    if log := host_log(entries, name):
        return [log]
    chats = json_chats(entries, name)
    if (error := _only_error(chats)) and not any(line.key for chat in chats for line in chat.lines):
        raise FormatError(f"{error}. {KNOWN_CHATS}")
    return chats


def _only_error(chats: list[Conversation]) -> str:
    """The first error, if no message could be read."""
    lines = [line for chat in chats for line in chat.lines]
    if any(line.text or line.left_out == NOT_TO_REMEMBER for line in lines):
        return ""
    return next((line.error for line in lines if line.error), "")


def _member_text(members: Members, name: str, place: str) -> str:
    if name.lower().endswith(".zst"):
        raise FormatError(f"{place}: it is compressed; unpack it with `zstd -d` first")
    try:
        with unpacking(place):
            return decoded_text(members[name](), place)
    except OSError as error:
        raise FormatError(f"{place}: {error.strerror or error}") from None


def _member_chats(members: Members, member: ChatMember, path: str) -> list[Conversation]:
    """A member that cannot be read spoils only itself."""
    place = f"{path}/{member.name}"
    try:
        chats = _file_chats(_member_text(members, member.name, place), place)
    except SavedMemory:
        return [Conversation([unreadable_line(place, f"{place}: this is a saved memory; name the file itself")])]
    except FormatError as error:
        return [Conversation([unreadable_line(place, error)])]
    if member.export and member.chat_id:
        return [chat._replace(key=chat_key(member.export, member.chat_id)) for chat in chats]
    return chats


def _passed_over(path: str, attached: list[str], others: list[str]) -> list[ChatLine]:
    """A line for each file that is not read, so that the report has it."""
    cause = "it came with an export, so it is not read; if it is a chat, name it alone"
    lines = [unreadable_line(f"{path}/{name}", f"{path}/{name}: {cause}") for name in attached]
    for name in others:
        reason = f"files not named .json, .jsonl or .txt, such as {path}/{others[0]}"
        lines.append(ChatLine(f"{path}/{name}", "", "", left_out=reason))
    return lines


def _joined_chats(chats: list[Conversation]) -> list[Conversation]:
    """Join the parts of a conversation that lie in several files, earliest first. They may overlap."""

    def start(part: Conversation) -> str:
        return next((time_text(line.when) for line in part.lines if line.when), "")

    parts_of: dict[object, list[Conversation]] = {}
    for number, chat in enumerate(chats):
        parts_of.setdefault(chat.key or number, []).append(chat)
    joined = []
    for parts in parts_of.values():
        lines: list[ChatLine] = []
        seen: set[object] = set()
        for part in sorted(parts, key=start):
            lines += [line for line in part.lines if not line.key or (line.key, line.id) not in seen]
            seen.update((line.key, line.id) for line in part.lines)
        joined.append(parts[0]._replace(lines=lines))
    return joined


def _lists_slack_people(name: str) -> bool:
    return name.rpartition("/")[2] == "users.json"


def _slack_people(members: Members, path: str) -> tuple[dict[str, str], list[ChatLine]]:
    """The names in a workspace's list of users, and a line for each list that cannot be read."""
    people, errors = {}, []
    for name in filter(_lists_slack_people, members):
        place = f"{path}/{name}"
        try:
            for _, users in json_values(_member_text(members, name, place), place):
                for user in (json_fields(user, place) for user in listed_cases(users, place, "users")):
                    real = label_at(user, "real_name profile.real_name profile.display_name name", place, "the name")
                    people[str(user.get("id"))] = real or str(user.get("id"))
        except FormatError as error:
            errors.append(unreadable_line(place, error))
    return people, errors


def _archive_chats(members: Members, path: str, stack: contextlib.ExitStack) -> _ReadChats:
    unread = open_inner_zips(members, path, stack)
    chosen, attached, others = sorted_members(members)
    if not chosen and not unread:
        raise FormatError(f"{path}: there is no chat in it. {KNOWN_CHATS}")
    files = {member.name: _member_chats(members, member, path) for member in chosen}
    spoken = [name for name, chats in files.items() if any(line.text for chat in chats for line in chat.lines)]
    if len(spoken) > 1:
        for name in spoken:
            files[name] = [chat if chat.key else chat._replace(file=name) for chat in files[name]]
    chats = _joined_chats([chat for chats in files.values() for chat in chats])
    people: dict[str, str] = {}
    if any(line.account for chat in chats for line in chat.lines):
        people, errors = _slack_people(members, path)
        unread += errors
        attached = [name for name in attached if not _lists_slack_people(name)]
    unread += _passed_over(path, attached, others)
    return _ReadChats([*chats, Conversation(unread)] if unread else chats, people)


def _name_accounts(chats: list[Conversation], listed: Mapping[str, str]) -> None:
    """Slack writes ids for people, in mentions and in most messages. Give each the one name that it is known by."""
    spoken = [line for chat in chats for line in chat.lines if line.account and line.text]
    people = {line.account: line.speaker for line in spoken if line.speaker != line.account}
    people.update(listed.items())
    for chat in chats:
        for number, line in enumerate(chat.lines):
            if line.account and line.text:
                text = re.sub(r"<@(\w+)>", lambda found: "@" + people.get(found[1], found[1]), line.text)
                chat.lines[number] = line._replace(speaker=people.get(line.account, line.speaker), text=text)


def _usual_spellings(names: list[str]) -> dict[str, str]:
    """Map "Mira", "MIRA" and "Mira." to one spelling: the commonest, and of equals the plainest."""
    uses = Counter(names)
    plain = {name: unicodedata.normalize("NFKC", name).rstrip(".") for name in uses}
    usual = {role: role for role in ROLE_NAMES.values()}
    ranked = sorted(uses, key=lambda name: (-uses[name], name != plain[name], name.isupper() or name.islower()))
    return {name: usual.setdefault(plain[name].casefold(), name) for name in ranked}


def _speaker_names(lines: list[ChatLine], user: str | None, path: str) -> dict[str, str]:
    """Map each name as written to the one to store. That of `user` becomes the role."""
    names = _usual_spellings([line.speaker for line in lines if line.text.strip()])
    if user is None:
        return names
    meant = {usual for name, usual in names.items() if name.casefold() == composed(user).strip().casefold()}
    if not meant:
        some = ", ".join(list(dict.fromkeys(names.values()))[:12])
        raise ValueError(f"{path}: --user names nobody who speaks in this chat; there are {some}")
    return {name: "user" if usual in meant else usual for name, usual in names.items()}


def _checked_lines(lines: list[ChatLine], names: Mapping[str, str], day_first: bool | None) -> Iterator[ChatLine]:
    """A conversation's lines as they will be stored, each with a key. One that could not be stored is unreadable."""
    shape = ""
    for line in lines:
        if not line.text.strip():
            yield line._replace(speaker="", text="", when=None)
            continue
        try:
            when = file_time(line.when, line.place, day_first)
            line_record(line._replace(when=None), "", None)  # refuses what is too long, before anything is written
        except FormatError as error:
            yield unreadable_line(line.place, error)
            continue
        # With no key, a message is known by its time or else by the lengths of those before it. Their words would
        # serve better, but would leave in each id a means to guess a turn that has been erased.
        anchor = time_text(line.when) if when and "T" in when else shape
        key = line.key or "\n".join((anchor, line.speaker.casefold(), line.text))
        shape = checksum(f"{shape} {len(line.text)}")
        yield line._replace(speaker=names[line.speaker], when=when, key=key)


def _day_orders(chats: list[Conversation], given: bool | None) -> list[bool | None]:
    """For each chat, whether its dates have the day first.

    Transcripts may come from different phones, so each follows the others only if its own dates do not show it.
    """

    def order_of(some: list[Conversation], in_order: bool) -> bool | None:
        return day_comes_first(((line.place, line.when) for chat in some for line in chat.lines), in_order, given)

    def transcript_order(chat: Conversation) -> bool | None:
        try:
            return order_of([chat], True)
        except FormatError:
            return order_of(chats, False)

    shared = order_of([chat for chat in chats if not chat.is_transcript], False)
    return [transcript_order(chat) if chat.is_transcript else shared for chat in chats]


def read_chats(path: str, day_first: bool | None = None, user: str | None = None) -> list[Conversation]:
    """The conversations of an export, with times in ISO 8601 and one spelling for each name.

    An entry that cannot be read becomes a line with an `error`. Only if there is nothing else is that raised.
    """
    with contextlib.ExitStack() as stack:
        members = archive_members(path, stack)
        if members is None:
            read = _ReadChats(_file_chats(read_text(path), path), {})
        else:
            read = _archive_chats(members, path, stack)
    if error := _only_error(read.chats):
        raise FormatError(error)
    _name_accounts(read.chats, read.people)
    orders = _day_orders(read.chats, day_first)
    names = _speaker_names([line for chat in read.chats for line in chat.lines], user, path)
    chats = [
        chat._replace(lines=list(_checked_lines(chat.lines, names, order))) for chat, order in zip(read.chats, orders)
    ]
    if error := _only_error(chats):
        raise FormatError(error)
    return chats


def in_time_order(chats: Sequence[Sequence[Record]]) -> list[Record]:
    """Exports list the newest conversation first, and people return to old ones, yet facts must come as they were said.

    Each conversation keeps its own order, and what it has on one day stays together. Those without times come last.
    """
    keyed = []
    for number, records in enumerate(chats):
        start = next((record.when for record in records if record.when), "~")
        for record in records:
            start = record.when if record.when and record.when[:10] > start[:10] else start
            keyed.append(((start, number), record))
    return [record for _, record in sorted(keyed, key=lambda pair: pair[0])]


def line_record(line: ChatLine, id: str, thread: str | None) -> Record:
    try:
        speaker = speaker_name(check_label("speaker", line.speaker))
        text = check_text("text", line.text)
        return Record(id, speaker, text, line.when, line.session, thread=optional_label("thread", thread))
    except ValueError as error:
        raise FormatError(f"{line.place}: {error}") from None


def observe_chats(memory: QontextMemory, chats: list[Conversation]) -> None:
    """Feed chats to a new memory. Unless the file's ids tell all its messages apart, they are numbered from 1."""
    chats = [chat for chat in chats if any(line.key or line.text for line in chat.lines)]
    ids = [line.id for chat in chats for line in chat.lines if line.text]
    own_ids, numbers = len(set(ids) - {None}) == len(ids), itertools.count(1)
    records = [
        [
            line_record(line, str(line.id if own_ids else number), str(thread) if len(chats) > 1 else None)
            for line, number in zip(chat.lines, numbers)
            if line.text
        ]
        for thread, chat in enumerate(chats)
    ]
    for record in in_time_order(records):
        memory.observe(
            record.speaker, record.text, when=record.when, session=record.session, id=record.id, thread=record.thread
        )


def _read_only_memory(path: str, namespace: str) -> QontextMemory:
    """A namespace of a database, with the index that is stored there, and with no leave to write."""
    memory = QontextMemory(max_entries=None)
    memory._storage.connect(open_store(path, namespace, "ro"))
    return memory


def check_no_chat_options(path: str, day_first: bool | None, user: str | None) -> None:
    """A saved memory's speakers and dates were settled when it was made."""
    if user is not None or day_first is not None:
        option = "--user" if user is not None else "--day-first" if day_first else "--month-first"
        advice = "give it when you import the chat"
        raise ValueError(f"{database_name(path)}: {option} is for a chat file, and this is a saved memory; {advice}")


def memory_of_file(
    path: str, namespace: str | None, roleplay: bool, day_first: bool | None = None, user: str | None = None
) -> QontextMemory:
    """What a chat file or a saved memory holds, with nothing evicted. The file is only read."""
    if is_server_url(path) or is_database(path):
        check_no_chat_options(path, day_first, user)
        namespace = "default" if namespace is None else namespace
        with closing(open_store(path, namespace, "ro")) as database:
            header = database.snapshot().header
        if not roleplay and header and header.get("kind") == "chat":
            return _read_only_memory(path, namespace)
        document = database_document(path, namespace)
    elif namespace is not None and os.path.exists(path):
        raise FormatError(f"{path}: only a SQLite memory has namespaces; leave out --namespace")
    else:
        try:
            chats = read_chats(path, day_first, user)
            for notice in unreadable_report(chats):
                print_notice(notice)
            memory = (RPMemory if roleplay else QontextMemory)(max_entries=None)
            observe_chats(memory, chats)
            return memory
        except SavedMemory as saved:
            check_no_chat_options(path, day_first, user)
            document = saved.args[0]
    if roleplay and document.get("kind") == "chat":
        document["kind"] = "roleplay"  # both kinds hold the same records
    try:
        return (RPMemory if document.get("kind") == "roleplay" else QontextMemory).deserialize(to_json(document))
    except FormatError as error:
        raise FormatError(f"{database_name(path)}: {error}") from None
