"""How the command line writes its output and its errors."""

from __future__ import annotations

import contextlib
import os
import sys
from typing import TextIO

from qontext.data.notation import unicode_pattern

_CONTROL_CHARACTER = unicode_pattern(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def print_safely(text: str, stream: TextIO, end: str = "\n") -> None:
    """Print what the stream cannot encode as escapes, and let no text from a file steer a terminal."""
    encoding = stream.encoding or "utf-8"
    if stream.isatty():
        text = _CONTROL_CHARACTER.sub(lambda found: ascii(found[0])[1:-1], text)
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, end=end, flush=True)
    except OSError:
        # Python flushes once more as it exits, and would print a second error for what is left in the buffer.
        with contextlib.suppress(OSError), open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        raise


def print_notice(text: str) -> None:
    """Write one line on standard error, unless that is closed."""
    with contextlib.suppress(OSError, AttributeError):
        print_safely("qontext: " + " ".join(text.splitlines()), sys.stderr)


def cause_of(error: Exception) -> str:
    if isinstance(error, BrokenPipeError):
        return "the output was closed before all of it was written"
    if isinstance(error, OSError) and error.filename is not None:
        return f"{error.filename}: {error.strerror}"
    if isinstance(error, (OSError, ValueError, ImportError)):
        return str(error)
    return f"internal error, please report it: {error!r}"


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
