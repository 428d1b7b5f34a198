"""Write the tables, patterns and weights of qontext_memory.py as the JavaScript module qontext/core/tables.js."""

from __future__ import annotations

import argparse
import json
import re
import runpy
import sys
from pathlib import Path
from typing import Any, Iterable

HERE = Path(__file__).resolve().parent
HEADER = """\
// Generated from qontext_memory.py by extension/generate_tables.py. Change that file, not this one.
import { Pattern } from "./pattern.js";
"""
PATTERN_PIECE = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{\d*,\d*\}|\{\d+\}|\(\?[^:=!<]|.", re.DOTALL)
# Python's `$` also matches before a last line break, and its `.` stops at no other line end.
OUTSIDE_CLASSES = {"$": r"(?=\n?$)", ".": r"[^\n]", r"\Z": "$", r"\A": "^", "]": r"\]", "{": r"\{", "}": r"\}"}
SPACES = {r"\s": r" \t-\r", r"\S": r"\x00-\x08\x0e-\x1f!-\u{10ffff}"}  # JavaScript's own take in Unicode's spaces


def escape(piece: str, in_class: bool) -> str:
    """One character or escape as a pattern with JavaScript's `u` flag allows it."""
    if len(piece) == 1:
        return piece
    if piece in SPACES:
        return SPACES[piece] if in_class else f"[{SPACES[piece]}]"
    if piece[1] in "dDwWbBnrtfxu^$\\.*+?()[]{}|/123456789" or (in_class and piece[1] == "-"):
        return piece
    if piece[1].isalnum():
        raise ValueError(f"{piece} does not mean the same in JavaScript: spell the characters out")
    return piece[1]


def translate(compiled: re.Pattern[str]) -> str:
    """A Python pattern in JavaScript's dialect."""
    pattern, pieces = compiled.pattern, []
    unicode_classes = not compiled.flags & re.ASCII and re.search(r"\\[bBdDsSwW]", pattern)
    if unicode_classes or compiled.flags & ~(re.ASCII | re.UNICODE | re.DOTALL):
        raise ValueError(f"the flags of {pattern} have no twin in JavaScript: make it with _pattern")
    for piece in PATTERN_PIECE.findall(pattern):
        if piece.startswith(("(?", "{,", "[]", "[^]")):
            raise ValueError(f"JavaScript has no {piece}, as in {pattern}")
        if piece == "." and compiled.flags & re.DOTALL:
            pieces.append("[^]")
        elif piece in OUTSIDE_CLASSES:
            pieces.append(OUTSIDE_CLASSES[piece])
        else:
            pieces += [escape(part, piece[0] == "[") for part in re.findall(r"\\.|.", piece, re.DOTALL)]
    return "".join(pieces)


def union(values: Iterable[Any]) -> str:
    return " | ".join(sorted({type_of(value) for value in values})) or "never"


def type_of(value: Any) -> str:
    """A value's JSDoc type."""
    if isinstance(value, dict):
        return f"ReadonlyMap<{union(value)}, {union(value.values())}>"
    if isinstance(value, (set, frozenset)):
        return f"ReadonlySet<{union(value)}>"
    if isinstance(value, tuple) and " | " in union(value):
        return f"[{', '.join(map(type_of, value))}]"
    if isinstance(value, (list, tuple)):
        return f"Array<{union(value)}>"
    return {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null"}.get(
        type(value), "Pattern"
    )


def listed(items: list[str]) -> str:
    """An array, in lines of about 120 characters where its items allow."""
    if len(", ".join(items)) < 70:
        return f"[{', '.join(items)}]"
    lines = [" "]
    for item in items:
        if len(lines[-1]) + len(item) > 118 and lines[-1].strip():
            lines.append(" ")
        lines[-1] += " " + item.replace("\n", "\n  ") + ","
    return "[\n" + "\n".join(lines) + "\n]"


def literal(value: Any) -> str:
    if isinstance(value, dict):
        return f"new Map({listed([f'[{literal(key)}, {literal(item)}]' for key, item in value.items()])})"
    if isinstance(value, (set, frozenset)):
        return f"new Set({listed(sorted(map(literal, value)))})"
    if isinstance(value, (list, tuple)):
        return listed([literal(item) for item in value])
    if hasattr(value, "pattern"):
        return f"new Pattern({json.dumps(translate(value))})"
    return json.dumps(value)


def generate(path: Path) -> str:
    """The constants that the port names as `T.NAME`, in the order of the Python file."""
    code = "".join(module.read_text("utf-8") for module in (HERE / "qontext").rglob("*.js"))
    used, parts = {"_" + name for name in re.findall(r"\bT\.(\w+)", code)}, [HEADER]
    for name, value in runpy.run_path(str(path)).items():
        if name in used:
            typed = isinstance(value, (dict, frozenset, list, tuple))
            parts.append(
                f"/** @type {{{type_of(value)}}} */\n" * typed + f"export const {name[1:]} = {literal(value)};"
            )
    return "\n".join(parts) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the module is stale")
    parser.add_argument("--source", type=Path, default=HERE.parent / "qontext_memory.py")
    parser.add_argument("--target", type=Path, default=HERE / "qontext" / "core" / "tables.js")
    options = parser.parse_args()
    wanted = generate(options.source)
    if not options.check:
        options.target.write_bytes(wanted.encode("ascii"))
    elif not options.target.exists() or options.target.read_text("utf-8") != wanted:
        sys.exit(f"{options.target.name} is stale: run `python3 extension/generate_tables.py`")


if __name__ == "__main__":
    main()
