"""Replaces a file so that a crash leaves the old text or the new."""

from __future__ import annotations

import errno
import os
import sys
import time
from contextlib import contextmanager, suppress
from typing import Iterator

from qontext.base.text import checksum

_LOCK_SECONDS = 2


def is_database(path: str) -> bool:
    """Whether a file is SQLite. A pipe is not looked into, as that would use up its first bytes."""
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def content_hash(data: bytes) -> bytes:
    import hashlib

    return hashlib.sha256(data).digest()


def write_atomically(path: str, text: str, expected: bytes | None = None) -> None:
    """Replace a file so that a crash at any moment leaves the old text or the new.

    If a file is there, and its `content_hash` is not the `expected` one, it stays and FileExistsError is raised.
    """
    import tempfile

    target = os.path.realpath(path)
    if is_database(target) or (os.path.exists(target) and not os.path.isfile(target)):
        raise ValueError(f"path {path!r} is a database, a folder or a device, which save() will not replace")
    folder, name = os.path.split(target)
    prefix, temporary = f".{name[:40]}.{checksum(name)[:8]}.", ""
    try:
        handle, temporary = tempfile.mkstemp(".tmp", prefix, folder)
        with open(handle, "w", encoding="ascii") as file:
            if sys.platform != "win32":
                _sweep_leftovers(folder, prefix, handle)
            file.write(text)
            file.flush()
            with suppress(OSError):  # there may be no old file, and some file systems have no modes
                os.chmod(temporary, os.stat(target).st_mode)
            _flush_to_disk(handle)
            if sys.platform == "win32":
                file.close()  # an open file cannot be renamed there
            with _renaming_in(folder):
                if expected is not None:
                    _check_unchanged(target, expected)
                os.replace(temporary, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    finally:
        with suppress(OSError):
            os.unlink(temporary)


def _check_unchanged(path: str, expected: bytes) -> None:
    with suppress(FileNotFoundError), open(path, "rb") as file:
        if content_hash(file.read()) != expected:
            cause = "the file has changed since this memory loaded or saved it; load it again, or share it with open()"
            raise OSError(errno.EEXIST, cause)


@contextmanager
def _renaming_in(folder: str) -> Iterator[None]:
    """Keep other saves from renaming a file in a folder meanwhile, and then make the new name durable."""
    if sys.platform == "win32":
        yield
        return
    handle = os.open(folder, os.O_RDONLY)
    try:
        _lock_folder(handle)
        yield
        _flush_to_disk(handle)
    finally:
        os.close(handle)


def _lock_folder(handle: int) -> None:
    """A save goes on without the lock if the file system has none, or if its holder has stopped."""
    import fcntl

    deadline = time.monotonic() + _LOCK_SECONDS
    while time.monotonic() < deadline:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return
        except BlockingIOError:
            time.sleep(0.005)
        except OSError:
            return


def _flush_to_disk(handle: int) -> None:
    """On macOS, `fsync` leaves the data in the drive's own cache. Only some file systems there can do better."""
    if sys.platform != "win32":
        import fcntl

        if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
            with suppress(OSError):
                fcntl.fcntl(handle, full_sync)
                return
    os.fsync(handle)


def _sweep_leftovers(folder: str, prefix: str, own: int) -> None:
    """Delete the temporary files of saves that were killed, as they may hold text that has since been forgotten.

    A save locks its file before it writes to it, so a file that has text and no lock has no owner.
    """
    import fcntl

    with suppress(OSError):
        fcntl.flock(own, fcntl.LOCK_EX)
        for path in (os.path.join(folder, name) for name in os.listdir(folder) if name.startswith(prefix)):
            with suppress(OSError):
                if os.path.getsize(path):
                    with open(path, "rb") as file:
                        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        os.unlink(path)
