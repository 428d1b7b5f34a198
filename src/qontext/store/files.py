"""Replaces a file so that a crash leaves the old text or the new."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

from qontext.base.text import checksum


def is_database(path: str) -> bool:
    """Whether a file is SQLite. A pipe is not looked into, as that would use up its first bytes."""
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def write_atomically(path: str, text: str) -> None:
    """Replace a file so that a crash at any moment leaves the old text or the new."""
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
            os.fsync(handle)
            if sys.platform == "win32":
                file.close()  # an open file cannot be renamed there
            os.replace(temporary, target)
        if sys.platform != "win32":
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    finally:
        with suppress(OSError):
            os.unlink(temporary)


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
