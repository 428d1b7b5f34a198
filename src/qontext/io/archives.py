"""Folders and zip archives: which of their files hold chats. A *member* is such a file, under its path within."""

from __future__ import annotations

import contextlib
import functools
import os
import re
import zlib
from typing import IO, Callable, Dict, Iterator, NamedTuple

from qontext.base.checks import FormatError
from qontext.io.chat_lines import ChatLine, unreadable_line
from qontext.io.exports import EXPORTS, Export
from qontext.io.host_logs import HOST_LOG_FILES

Members = Dict[str, Callable[[], IO[bytes]]]  # each with a function that opens it
_LARGEST_MEMBER = 2**32  # bytes, unpacked
_DEEPEST_ZIP = 2  # levels of archives within the one given
_WHATSAPP_FILES = r"_chat\.txt|[^/]*WhatsApp[^/]*\.txt"


class ChatMember(NamedTuple):
    name: str
    export: Export | None = None  # the one that names its files so
    chat_id: str | None = None  # if the name shows it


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


def _named_members(members: Members) -> list[list[ChatMember]]:
    """For each kind of export whose names some members have, those members. The kind nearest the top is first."""
    kinds: dict[str, Export | None] = {export.files: export for export in EXPORTS if export.files}
    kinds.update({_WHATSAPP_FILES: None, HOST_LOG_FILES: None})
    named = []
    for files, export in kinds.items():
        pattern = re.compile(rf"(?:^|(?<=/))(?:{files})$", re.IGNORECASE)
        matches = ((name, pattern.search(name)) for name in members)
        named.append([ChatMember(name, export, next(iter(found.groups()), None)) for name, found in matches if found])
    return sorted(filter(None, named), key=lambda kind: min(member.name.count("/") for member in kind))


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


def chat_members(members: Members) -> tuple[list[ChatMember], list[ChatMember]]:
    """The members that have the names of one kind of export, and those that have other kinds' names.

    The others may be attachments, and so somebody else's chats.
    """
    first, *others = _named_members(members) or [[]]
    chosen = {member.name for member in first}
    return first, [member for kind in others for member in kind if member.name not in chosen]
