"""Cuts a long text into pieces, and puts some of them together again with every cut marked.

A *piece* is a whole sentence, line or JSON member. A text's pieces are the leaves of a tree, whose *branches* hold the
brackets and separators between them. A branch's *labels* are the pieces that its others cannot be read without, such as
a table's header or an object's id. A *fine* cutting goes down to single members of JSON, and writes it without spaces.
"""

from __future__ import annotations

import itertools
import json
import re
from typing import Container, Iterator, NamedTuple, Sequence

from qontext.base.sentences import split_sentences
from qontext.data.notation import unicode_pattern
from qontext.messages.parts import Part, parsed_json

SHORT_MESSAGE = 160  # characters; no longer than this, a message is one piece
_WHOLE_ITEM = 600  # likewise an item of a JSON list, unless the cutting is fine
_WHOLE_VALUE = 24  # likewise any JSON value
_LONG_SPOKEN_LINE, _LONG_RESULT_LINE = 80, 300  # a longer line is cut between its sentences
_LONGEST_HEADER = 120
_DEEPEST_CUT = 8  # levels of JSON
CUT_SIGN, CUT_ITEMS, CUT_MEMBERS = "[\u2026]", '"\u2026"', '"\u2026":"\u2026"'
_CUT_MARK = unicode_pattern(r'\[\u2026(?:(\d{1,9}) lines? cut)?\]$|"\u2026"(?:: ?"\u2026")?$')
CODE_WORD = unicode_pattern(r"[A-Za-z][_-]?\d|\d[A-Z]{2}")  # letters and digits that nobody could guess
_JSON_GAP = unicode_pattern(r"[\s,:]*")
_NAMING_KEY = unicode_pattern(r'"(?:\w*_)?(?:id|name|title|key|path)"', re.IGNORECASE)


def _json_members(text: str) -> Iterator[tuple[str, str]]:
    """Yield each member's key and value as written, since parsing and printing would turn 19.90 into 19.9."""
    decode, at, key = json.JSONDecoder().raw_decode, 1, ""
    while (gap := _JSON_GAP.match(text, at)) and gap.end() < len(text) - 1:
        at = decode(text, gap.end())[1]
        if text[0] == "{" and not key:
            key = text[gap.end() : at]
        else:
            yield key, text[gap.end() : at]
            key = ""


class Branch(NamedTuple):
    opening: str
    separator: str
    closing: str
    children: list[Branch | int]  # a number stands for that piece
    labels: Sequence[int] = ()
    mark: str = CUT_SIGN  # what stands for children that are left out
    lines: Sequence[int] = ()  # if the children are lines, how many of the uncut text's each stands for

    @property
    def is_object(self) -> bool:
        return self.closing == "}"

    def written(self, texts: list[str]) -> str:
        """Its text, given its children's, with a mark for each run of those that are empty."""
        shown: list[str] = []
        line_counts = iter(self.lines)
        for kept, run in itertools.groupby(texts, bool):
            members = list(run)
            count = sum(itertools.islice(line_counts, len(members)))
            if kept:
                shown += members
            elif count > 1 and any(texts):
                shown.append(f"[\u2026{count} lines cut]")
            else:
                shown.append(self.mark)
        if self.is_object and self.mark in shown:  # a key may stand only once
            shown = [text for text in shown if text != self.mark] + [self.mark]
        return self.opening + self.separator.join(shown) + self.closing


class Cutting:
    """The `pieces` of one part of a message, and the tree over them."""

    def __init__(self, part: Part, fine: bool = False) -> None:
        self.part, self.fine, self.text = part, fine, part.cuttable
        self.is_call = part.kind == "call"
        self.pieces: list[str] = []
        self.keys: list[str] = []  # for each piece, the JSON keys that lead to it
        tree = self._tree() if part.slot else None
        self.root: Branch | int = tree if tree is not None and self.pieces else self._piece(self.text)

    def _tree(self) -> Branch | int | None:
        """None if the text stays in one piece."""
        text, parsed = self.text, parsed_json(self.text)
        if self.is_call and (len(text) <= _WHOLE_ITEM or not isinstance(parsed, dict)):
            return None
        if parsed:
            return self._json("", text.strip(), "", 0)
        if len(text) <= SHORT_MESSAGE:
            return None
        if self.part.kind == "text" and "```" in text:  # a block of code counts as one sentence
            return Branch("", "\n", "", [self._piece(sentence) for sentence in split_sentences(text)])
        return self._lines(text)

    def _piece(self, text: str, keys: str = "") -> int:
        self.pieces.append(text)
        self.keys.append(keys)
        return len(self.pieces) - 1

    def _line(self, line: str, keys: str, in_json: bool) -> Branch | int:
        longest = _LONG_SPOKEN_LINE if self.part.kind == "text" else _LONG_RESULT_LINE
        sentences = split_sentences(line) if len(line) > longest else []
        texts = sentences if len(sentences) > 1 else [line]
        if in_json:
            texts = [json.dumps(text, ensure_ascii=False)[1:-1] for text in texts]
        if len(texts) == 1:
            return self._piece(texts[0], keys)
        return Branch("", " ", "", [self._piece(text, keys) for text in texts])

    def _lines(self, text: str, keys: str = "", in_json: bool = False) -> Branch:
        rows: list[Branch | int] = []
        counts: list[int] = []
        for line in text.split("\n"):
            if line.strip():
                rows.append(self._line(line, keys, in_json))
                earlier_cut = _CUT_MARK.match(line)
                counts.append(int(earlier_cut[1] or 1) if earlier_cut else 1)
            elif counts:
                counts[-1] += 1
        return Branch("", "\n", "", rows, self._header(rows), lines=counts)

    def _header(self, rows: list[Branch | int]) -> list[int]:
        if len(rows) > 3 and self.part.kind == "result" and isinstance(rows[0], int):
            return [rows[0]] if len(self.pieces[rows[0]]) < _LONGEST_HEADER else []
        return []

    def _stays_whole(self, key: str, text: str, depth: int) -> bool:
        if depth > _DEEPEST_CUT or text[0] not in '[{"':
            return True
        if self.fine and not self.is_call and text[0] != '"':
            return len(text) <= _WHOLE_VALUE
        is_item = depth > 0 and not key
        return len(text) <= (_WHOLE_ITEM if is_item else SHORT_MESSAGE)

    def _json(self, key: str, text: str, keys: str, depth: int) -> Branch | int:
        """The tree of a JSON value. `key` is its own key with the colon, and `keys` those of the values around it."""
        if self._stays_whole(key, text, depth):
            return self._piece(key + text, keys)
        keys = (keys + key)[-200:]
        if text[0] == '"':
            lines = self._lines(json.loads(text), keys, in_json=True)
            return lines._replace(opening=key + '"', separator="\\n", closing='"')
        colon, comma = (":", ",") if self.fine else (": ", ", ")
        children: list[Branch | int] = []
        names: dict[int, str] = {}  # of the members that are one piece
        for name, value in _json_members(text):
            child = self._json(name + colon if name else "", value, keys, depth + 1)
            children.append(child)
            if isinstance(child, int):
                names[child] = name
        if text[0] == "[":
            return Branch(key + "[", comma, "]", children, mark=CUT_ITEMS)
        return Branch(key + "{", comma, "}", children, self._object_labels(key, names, depth), CUT_MEMBERS)

    def _object_labels(self, key: str, names: dict[int, str], depth: int) -> list[int]:
        if self.is_call and not depth:
            return list(names)
        naming = [number for number, name in names.items() if _NAMING_KEY.match(name)]
        if not self.fine:
            return naming[:2]
        if not depth or CODE_WORD.search(key):  # the call says what the whole is about, and an id says it of its object
            return []
        coded = [number for number, name in names.items() if CODE_WORD.search(self.pieces[number], len(name))]
        return (naming + coded)[:1]

    def joined(self, chosen: Container[int]) -> str:
        """Return the part's text with only the chosen pieces, in their order. JSON stays JSON."""
        whole = self.part.text
        if all(number in chosen or _CUT_MARK.match(piece) for number, piece in enumerate(self.pieces)):
            return whole
        if isinstance(self.root, int):
            return whole if self.is_call or not self.part.slot else min(whole, self._stub(), key=len)
        tool_name = whole[: len(whole) - len(self.text)]
        return min(whole, tool_name + self._joined(self.root, chosen, required=True), key=len)

    def _stub(self) -> str:
        if not parsed_json(self.text):
            return CUT_SIGN
        return "{" + CUT_MEMBERS + "}" if self.text.strip()[0] == "{" else f"[{CUT_ITEMS}]"

    def _joined(self, node: Branch | int, chosen: Container[int], required: bool) -> str:
        """A node with nothing chosen is empty, unless it is required: the root, or an argument of a call."""
        if isinstance(node, int):
            return self.pieces[node] if node in chosen and not _CUT_MARK.match(self.pieces[node]) else ""
        texts = [self._joined(child, chosen, self.is_call and node is self.root) for child in node.children]
        if any(texts) or (required and self.is_call):
            for place, child in enumerate(node.children):
                if isinstance(child, int) and child in node.labels:
                    texts[place] = self.pieces[child]
        elif not required:
            return ""
        return node.written(texts)

    def paths(self) -> Iterator[tuple[int, tuple[Branch, ...]]]:
        """Yield the number of each piece that is no mark of an earlier cut, with the branches that hold it."""
        stack: list[tuple[Branch | int, tuple[Branch, ...]]] = [(self.root, ())]
        while stack:
            node, path = stack.pop()
            if not isinstance(node, int):
                stack += [(child, (*path, node)) for child in reversed(node.children)]
            elif not _CUT_MARK.match(self.pieces[node]):
                yield node, path
