"""Reads an export, whether a file, an archive or a folder, into a memory."""

from __future__ import annotations

import contextlib
import functools
import itertools
import os
import re
import unicodedata
import zlib
from collections import Counter
from contextlib import closing
from typing import Callable, Iterator, Sequence

from qontext.base.checks import FormatError, check_label, check_text, optional_label
from qontext.base.json_files import (
    day_comes_first,
    decoded_text,
    file_label,
    file_time,
    json_fields,
    json_values,
    read_text,
    time_text,
)
from qontext.base.records import Record, speaker_name
from qontext.base.text import checksum, composed
from qontext.data.notation import unicode_pattern
from qontext.io.json_chats import KNOWN_CHATS, ROLE_NAMES, ChatLine, Conversation, first_at, json_chats
from qontext.io.text_chats import plain_chat
from qontext.memory.memory import QontextMemory
from qontext.memory.roleplay import RPMemory
from qontext.scoring.cases import listed_cases
from qontext.store.document import to_json
from qontext.store.files import is_database
from qontext.store.opening import database_document, database_name, is_server_url, open_store

_LOOKS_LIKE_JSON = unicode_pattern(r'\s*(?:\{|\[\s*(?:[\[\]{"]|$))')
# The files of an archive that hold its chats, by the first of these that any matches.
_CHAT_MEMBERS = (
    r"conversations(?:-\d+)?\.json",  # ChatGPT and Claude
    r"result\.json",  # Telegram
    r"\d{4}-\d\d-\d\d\.json",  # Slack: a folder for each channel
    r"messages\.json",  # Discord: likewise
    r"_chat\.txt|.*WhatsApp.*\.txt",
)
_LARGEST_MEMBER = 2**32  # bytes, unpacked


@contextlib.contextmanager
def _open_archive(path: str) -> Iterator[dict[str, Callable[[], str]] | None]:
    """The files of a folder or a zip archive, each with a function that reads it; None for any other path."""
    import zipfile
    from pathlib import Path

    def read(member: zipfile.ZipInfo) -> str:
        name = f"{path}/{member.filename}"
        if member.file_size > _LARGEST_MEMBER:
            raise FormatError(f"{name}: it unpacks to {member.file_size:,} bytes, and the limit is {_LARGEST_MEMBER:,}")
        return decoded_text(archive.open(member), name)

    if os.path.isdir(path):
        files = (file for file in Path(path).rglob("*") if file.is_file())
        yield {file.relative_to(path).as_posix(): functools.partial(read_text, file) for file in files}
        return
    start = b""
    if os.path.isfile(path):  # a pipe is not looked into, as that would use up its first bytes
        with open(path, "rb") as file:
            start = file.read(4)
    if start not in (b"PK\3\4", b"PK\5\6"):
        yield None
        return
    try:
        with zipfile.ZipFile(path) as archive:
            yield {m.filename: functools.partial(read, m) for m in archive.infolist() if not m.is_dir()}
    except (zipfile.BadZipFile, EOFError, zlib.error, RuntimeError) as error:
        raise FormatError(f"{path}: cannot unpack this zip archive; it may be damaged or cut short: {error}") from None
    except SavedMemory:
        raise FormatError(f"{path}: this archive holds a saved memory; unpack it first") from None


def _archive_chats(path: str, files: dict[str, Callable[[], str]]) -> tuple[list[Conversation], bool]:
    bases = {name: base for name in sorted(files) if not (base := name.rpartition("/")[2]).startswith(".")}
    chosen = [name for name, base in bases.items() if base.lower().endswith((".json", ".jsonl", ".txt"))]
    for pattern in _CHAT_MEMBERS:
        if matching := [name for name in chosen if re.fullmatch(pattern, bases[name], re.IGNORECASE)]:
            chosen = matching
            break
    else:
        if len(chosen) != 1:
            found = f"{len(chosen)} files could be the chat; name one of them" if chosen else "there is no chat in it"
            raise FormatError(f"{path}: {found}. {KNOWN_CHATS}")
    chats: dict[object, Conversation] = {}
    in_order = len(chosen) == 1
    for name in chosen:
        read, in_text = _text_chats(files[name](), f"{path}/{name}")
        in_order &= in_text
        for number, chat in enumerate(read):
            if pattern in _CHAT_MEMBERS[2:4] and "/" in name:
                chat = chat._replace(
                    key=f"{'slack' if pattern == _CHAT_MEMBERS[2] else 'discord'}:{name.split('/')[-2]}"
                )
            chats.setdefault(chat.key or (name, number), chat._replace(lines=[])).lines.extend(chat.lines)
    people = {}
    for name in bases:
        if bases[name] == "users.json" and pattern == _CHAT_MEMBERS[2]:
            for place, users in json_values(files[name](), f"{path}/{name}"):
                for user in (json_fields(user, place) for user in listed_cases(users, place, "users")):
                    real = first_at(user, "real_name profile.real_name profile.display_name name", place)
                    people[str(user.get("id"))] = file_label(real, place, "the name") or str(user.get("id"))
    return _with_slack_names(list(chats.values()), people), in_order


def _with_slack_names(chats: list[Conversation], people: dict[str, str]) -> list[Conversation]:
    """Slack writes ids for people, in mentions and in most messages. Give each the one name that it is known by."""
    slack = [
        (chat.lines, number, line.key.split(":")[1])
        for chat in chats
        for number, line in enumerate(chat.lines)
        if line.text and line.key and line.key.startswith("slack:")
    ]
    people = {**{id: lines[n].speaker for lines, n, id in slack if id and lines[n].speaker != id}, **people}
    for lines, number, id in slack:
        text = re.sub(r"<@(\w+)>", lambda found: "@" + people.get(found[1], found[1]), lines[number].text)
        lines[number] = lines[number]._replace(speaker=people.get(id, lines[number].speaker), text=text)
    return chats


class SavedMemory(Exception):
    """A file that was read as a chat is a saved memory, which is this error's argument."""


def _text_chats(text: str, name: str) -> tuple[list[Conversation], bool]:
    """The conversations in a file's text, and whether it is a transcript, whose times are in order."""
    if not _LOOKS_LIKE_JSON.match(text):
        return [Conversation(plain_chat(text, name))], True
    values = json_values(text, name)
    if len(values) == 1 and isinstance(values[0][1], dict) and values[0][1].get("format") == "qontext":
        raise SavedMemory(values[0][1])
    return list(json_chats(values, {}, name)), False


def _usual_spellings(names: list[str]) -> dict[str, str]:
    """Map "Mira", "MIRA" and "Mira." to one spelling: the commonest, and of equals the plainest."""
    uses = Counter(names)
    plain = {name: unicodedata.normalize("NFKC", name).rstrip(".") for name in uses}
    usual = {role: role for role in ROLE_NAMES.values()}
    ranked = sorted(uses, key=lambda name: (-uses[name], name != plain[name], name.isupper() or name.islower()))
    return {name: usual.setdefault(plain[name].casefold(), name) for name in ranked}


def read_chats(path: str, day_first: bool | None = None, user: str | None = None) -> list[Conversation]:
    """The conversations of an export, with times in ISO 8601 and one spelling for each name."""
    with _open_archive(path) as files:
        chats, in_order = _text_chats(read_text(path), path) if files is None else _archive_chats(path, files)
    chats = _with_slack_names(chats, {}) if files is None else chats
    lines = [line for chat in chats for line in chat.lines]
    if day_first is None:
        day_first = day_comes_first(((line.place, line.when) for line in lines), in_order)
    names = _usual_spellings([line.speaker for line in lines if line.text.strip()])
    if user is not None:
        meant = {usual for name, usual in names.items() if name.casefold() == composed(user).strip().casefold()}
        if not meant:
            some = ", ".join(list(dict.fromkeys(names.values()))[:12])
            raise ValueError(f"{path}: --user names nobody who speaks in this chat; there are {some}")
        names = {name: "user" if usual in meant else usual for name, usual in names.items()}
    for chat in chats:
        shape = ""
        for number, line in enumerate(chat.lines):
            when, text = file_time(line.when, line.place, day_first), line.text if line.text.strip() else ""
            if text:
                line_record(line._replace(when=None), "", None)  # refuses what is too long, before anything is written
            # With no key, a message is known by its time or else by the lengths of those before it. Their words would
            # serve better, but would leave in each id a means to guess a turn that has been erased.
            anchor = time_text(line.when) if when and "T" in when else shape
            key = line.key or text and "\n".join((anchor, line.speaker.casefold(), text))
            shape = checksum(f"{shape} {len(text)}") if text else shape
            chat.lines[number] = line._replace(speaker=names.get(line.speaker, ""), text=text, when=when, key=key)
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


def memory_of_file(
    path: str, namespace: str | None, roleplay: bool, day_first: bool | None = None, user: str | None = None
) -> QontextMemory:
    """What a chat file or a saved memory holds, with nothing evicted. The file is only read."""
    if is_server_url(path) or is_database(path):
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
            memory = (RPMemory if roleplay else QontextMemory)(max_entries=None)
            observe_chats(memory, read_chats(path, day_first, user))
            return memory
        except SavedMemory as saved:
            document = saved.args[0]
    if roleplay and document.get("kind") == "chat":
        document["kind"] = "roleplay"  # both kinds hold the same records
    try:
        return (RPMemory if document.get("kind") == "roleplay" else QontextMemory).deserialize(to_json(document))
    except FormatError as error:
        raise FormatError(f"{database_name(path)}: {error}") from None
