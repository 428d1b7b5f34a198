"""Folders and zip archives: which of their files hold chats. A *member* is a file, under its path within.

A folder may be an unpacked export, or chats that someone has gathered. So every member is read that may be a chat,
unless it came with an export, since an attachment may be somebody else's chat.
"""

from __future__ import annotations

import contextlib
import functools
import os
import re
import zlib
from typing import IO, Callable, Dict, Iterator, NamedTuple

from qontext.base.checks import FormatError
from qontext.base.json_files import decoded_text
from qontext.io.chat_lines import ChatLine, unreadable_line
from qontext.io.exports import EXPORTS, Export
from qontext.io.host_logs import HOST_LOG_FILES

Members = Dict[str, Callable[[], IO[bytes]]]  # each with a function that opens it
_LARGEST_MEMBER = 2**32  # bytes, unpacked
_DEEPEST_ZIP = 2  # levels of archives within the one given
_WHATSAPP_FILES = r"_chat\.txt|[^/]*WhatsApp[^/]*\.txt"
_WHATSAPP_ATTACHMENT = r": \u200e?([^\n:<>]{1,200}\.(?:txt|jsonl?))(?:>| \()"  # as a chat names it
_CHATGPT_UPLOAD = r"file[-_][A-Za-z0-9]{16}"  # how its name begins
_CHAT_ENDINGS = (".json", ".jsonl", ".txt")


class ChatMember(NamedTuple):
    name: str
    export: Export | None = None  # the one that names its files so
    chat_id: str | None = None  # if the name shows it
    files: str = ""  # the pattern that its name fits


class SortedMembers(NamedTuple):
    chats: list[ChatMember]  # those to read
    attached: list[str]  # those that may be chats, but came with an export
    others: list[str]  # such as pictures


@contextlib.contextmanager
def unpacking(name: str) -> Iterator[None]:
    """Turn what a damaged archive raises into a FormatError."""
    import zipfile

    try:
        yield
    except (zipfile.BadZipFile, EOFError, zlib.error, RuntimeError) as error:
        raise FormatError(f"{name}: cannot unpack this zip archive; it may be damaged or cut short: {error}") from None


def _zip_members(file: str | IO[bytes], name: str, stack: contextlib.ExitStack) -> Members:
    import zipfile

    def opened(member: zipfile.ZipInfo) -> IO[bytes]:
        if member.file_size > _LARGEST_MEMBER:
            size = f"it unpacks to {member.file_size:,} bytes, and the limit is {_LARGEST_MEMBER:,}"
            raise FormatError(f"{name}/{member.filename}: {size}")
        return archive.open(member)

    archive = stack.enter_context(zipfile.ZipFile(file))
    return {member.filename: functools.partial(opened, member) for member in archive.infolist() if not member.is_dir()}


def _opener(file: os.PathLike[str]) -> Callable[[], IO[bytes]]:
    return lambda: open(file, "rb")


def _visible(members: Members) -> Members:
    return {name: members[name] for name in sorted(members) if not name.rpartition("/")[2].startswith(".")}


def archive_members(path: str, stack: contextlib.ExitStack) -> Members | None:
    """The files of a folder or a zip archive, readable until `stack` closes; None for any other path."""
    from pathlib import Path

    if os.path.isdir(path):
        files = (file for file in Path(path).rglob("*") if file.is_file())
        return _visible({file.relative_to(path).as_posix(): _opener(file) for file in files})
    if not os.path.isfile(path):  # a pipe is not looked into, as that would use up its first bytes
        return None
    with open(path, "rb") as file:
        if file.read(4) not in (b"PK\3\4", b"PK\5\6"):
            return None
    with unpacking(path):
        return _visible(_zip_members(path, path, stack))


def _named_members(members: Members) -> dict[str, ChatMember]:
    """The members that are named as some export names its files."""
    kinds: dict[str, Export | None] = {export.files: export for export in EXPORTS if export.files}
    kinds.update({_WHATSAPP_FILES: None, HOST_LOG_FILES: None})
    named: dict[str, ChatMember] = {}
    for files, export in kinds.items():
        pattern = re.compile(rf"(?:^|(?<=/))(?:{files})$", re.IGNORECASE)
        for name in members:
            if found := pattern.search(name):
                named.setdefault(name, ChatMember(name, export, next(iter(found.groups()), None), files))
    return named


def open_inner_zips(members: Members, path: str, stack: contextlib.ExitStack) -> list[ChatLine]:
    """While no member has an export's name, put the files of the archives among them in their place.

    So an archive that was only attached to a chat stays shut. Returns a line for each that cannot be opened.
    """
    damaged = []
    for _ in range(_DEEPEST_ZIP):
        if _named_members(members):
            break
        for name in [name for name in members if name.lower().endswith(".zip")]:
            place = f"{path}/{name}"
            try:
                with unpacking(place):
                    inner = _visible(_zip_members(stack.enter_context(members.pop(name)()), place, stack))
                members.update({f"{name}/{within}": opener for within, opener in inner.items()})
            except FormatError as error:
                damaged.append(unreadable_line(place, error))
    return damaged


def _folders_of(name: str) -> tuple[str, ...]:
    return tuple(name.split("/")[:-1])


def _export_folder(member: ChatMember) -> tuple[tuple[str, ...], bool]:
    """The top folder of a member's export, and whether the export has files of its own throughout it."""
    folders = _folders_of(member.name)
    if member.files == HOST_LOG_FILES:
        return (), True
    depth = member.export.depth if member.export and member.chat_id else 0
    return folders[: max(len(folders) - depth, 0)], depth > 0


def _whatsapp_attachments(members: Members, chats: list[str]) -> set[str]:
    attached: set[str] = set()
    for name in chats:
        with contextlib.suppress(FormatError, OSError), unpacking(name):  # it is reported when the chat is read
            files = re.findall(_WHATSAPP_ATTACHMENT, decoded_text(members[name](), name))
            attached.update("/".join([*_folders_of(name), file]) for file in files)
    return attached


def _attached_members(members: Members, named: dict[str, ChatMember], candidates: list[str]) -> set[str]:
    """Those that lie within another kind of export, or that a chat has beside it as attachments."""
    exports = {(member.files, *_export_folder(member)) for member in named.values() if member.files != _WHATSAPP_FILES}
    attached = _whatsapp_attachments(members, [name for name in named if named[name].files == _WHATSAPP_FILES])
    for name in candidates:
        folders, own_kind = _folders_of(name), named[name].files if name in named else None
        for files, top, is_throughout in exports:
            if files == own_kind or folders[: len(top)] != top:
                continue
            is_upload = re.match(_CHATGPT_UPLOAD, name.rpartition("/")[2])
            if is_upload or (own_kind is None if is_throughout else folders != top):
                attached.add(name)
    return attached


def sorted_members(members: Members) -> SortedMembers:
    named = _named_members(members)
    candidates = [name for name in members if name in named or name.lower().endswith(_CHAT_ENDINGS)]
    attached = _attached_members(members, named, candidates) if len(candidates) > 1 else set()
    shut = [name for name in members if name.lower().endswith(".zip")]
    return SortedMembers(
        [named.get(name) or ChatMember(name) for name in candidates if name not in attached],
        [name for name in candidates if name in attached] + shut,
        sorted(members.keys() - {*candidates, *shut}),
    )
