"""Reads a text's layout, as people and models write it in Markdown, HTML or neither.

A *block* is a paragraph, a list's item, a table's row, a quotation or a piece of code, without its markup. An *element*
is what a pair of tags such as `<context>` holds. A model's thinking is left out here, for every reader.
"""

from __future__ import annotations

from typing import NamedTuple

from qontext.base.text import lower, tidied
from qontext.data.notation import ascii_pattern, word_set

THOUGHT_TAGS = word_set("think thinking thought thoughts reasoning reflection scratchpad")
_UNSEEN_TAGS = THOUGHT_TAGS | word_set("style script")
# These only format or wrap what their writer says.
_WRAPPING_TAGS = word_set(
    "b i u p em strong span query question request task message user user_query user_message input"
)
_BREAKING_TAGS = word_set("br hr p div li tr ul ol table details summary blockquote h1 h2 h3 h4 h5 h6")
_LONE_TAGS = word_set("br hr img")
# Code, which is passed over; or a comment; or a tag, with its slash and its name.
_CODE_OR_TAG = ascii_pattern(
    r"```[^`]*(?:`{1,2}[^`]+)*```|`[^`\n]{1,200}`|(<!--[^<>]{0,2000}-->)"
    r"|<(/?)([A-Za-z][\w:-]{0,40})(?:[ \n][^<>]{0,1000}|/)?>"
)
_LINE_OR_FENCE = ascii_pattern(r"(?:```[^`]*(?:`{1,2}[^`]+)*```|[^\n])*\n")
_HEADING_LINE = ascii_pattern(r"#{1,6} +(.+)$|\*\*([^*]{1,80}[^*.!?])\*\*:?$")
_ITEM_LINE = ascii_pattern(r"(?:(\d\d?)[.)]|([a-e])\)|[-*•+]) +(?=[^ ])")
_RULE_LINE = ascii_pattern(r"[-|:*_= ]{3,}$")  # a horizontal rule, or the line under a table's head
# A line that a host has put into a message counts as a quotation.
_HOST_NOTE = ascii_pattern(r"[\[(](?:System|SYSTEM|system|Author's [Nn]ote|Context|Memory|Instructions?|Retrieved)\b")
_UNFINISHED = word_set("a an the my our and or but of in at to with from is are was")
_WRAP_WIDTH = 55  # a shorter line was not ended by wrapping
_LONGEST_HEADING = 200


class Block(NamedTuple):
    kind: str  # "text", "heading", "item", "row", "quote" or "code"
    text: str  # a row's is "Column: value; Column: value"
    heading: str = ""  # the heading above it or, for an item, the line or outer item that brings its list in
    label: str = ""  # an item's own number or letter
    place: int = 0  # an item's place in its list, from 1
    element: str = ""  # the name of the element that holds it, unless that only wraps it
    paragraph: int = 0  # blocks with no empty line between them have the same


def split_elements(text: str) -> list[tuple[str, str]]:
    """A text in parts without their tags, each with the name of the element that holds it, if any.

    >>> split_elements("<think>Hmm.</think><b>Yes</b>, a List<T>.\\n<quote>No.</quote>")
    [('', 'Yes, a List<T>.\\n'), ('quote', 'No.')]
    """
    if "<" not in text:
        return [("", text)]
    tags = [tag for tag in _CODE_OR_TAG.finditer(text) if tag[1] or tag[3]]
    closes_at = {lower(tag[3]): tag.start() for tag in tags if tag[2]}
    parts: list[tuple[str, str]] = []
    pieces, start, inside = [], 0, ""
    for tag in tags:
        name, closing = lower(tag[3] or ""), bool(tag[2])
        closed = closing or closes_at.get(name, -1) > tag.start()
        if not (closed or tag[1] or name in _LONE_TAGS or name in THOUGHT_TAGS):
            continue  # no markup, but a word in angle brackets
        pieces.append(text[start : tag.start()])
        start = tag.end()
        if _is_element_edge(name, closing, inside, text[tag.start() - 1 : tag.start()]):
            # A model's template may open its thinking for it, so that only the closing tag is in the text.
            parts.append((name if closing else inside, "".join(pieces)))
            pieces, inside = [], "" if closing else name
        elif name in _BREAKING_TAGS:
            pieces.append("\n")
    parts.append((inside, "".join(pieces) + text[start:]))
    return [(element, part) for element, part in parts if part and element not in _UNSEEN_TAGS]


def _is_element_edge(name: str, closing: bool, inside: str, before: str) -> bool:
    if inside in _UNSEEN_TAGS or (closing and inside):
        return closing and name == inside
    if name in _UNSEEN_TAGS:
        return True
    is_plain = not name or name in _WRAPPING_TAGS or name in _LONE_TAGS
    return not (closing or inside or is_plain) and before in "\n>"


def without_tags(text: str) -> str:
    """A text as its reader would see it, without tags and without a model's thinking."""
    return "\n".join([part for _, part in split_elements(text)])


def read_blocks(text: str) -> list[Block]:
    """
    >>> [block[:4] for block in read_blocks("### Avoid\\n1. **Satay** sauce")]
    [('heading', 'Avoid', '', ''), ('item', 'Satay sauce', 'Avoid', '1')]
    """
    reader = _BlockReader()
    for element, part in split_elements(tidied(text)):
        reader.element = element
        for line in _LINE_OR_FENCE.findall(part + "\n") if "```" in part else part.split("\n"):
            reader.read(line.rstrip("\n "))
        reader.read("")
    return reader.blocks


def _plain(text: str) -> str:
    return text if "`" in text else text.replace("**", "")


class _BlockReader:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.element = self.heading = ""
        self.paragraph = 0
        self.columns: list[str] = []  # of the table that is being read
        self.lists: list[tuple[int, Block]] = []  # the open lists from the outside in: their indent and last item

    def read(self, written: str) -> None:
        line = written.lstrip(" ")
        if not line:
            self.paragraph += 1
            self.columns = []
        elif _RULE_LINE.match(line):
            return
        elif item := _ITEM_LINE.match(line):
            self._item(_plain(line[item.end() :]), item[1] or item[2] or "", len(written) - len(line))
        elif line[0] == "|" and line.count("|") > 2:
            self._row([_plain(cell).strip(" ") for cell in line.strip("|").split("|")])
        elif heading := _HEADING_LINE.match(line):
            self.heading, self.lists = "", []
            self._add("heading", _plain(heading[1] or heading[2]))
            self.heading = _as_heading(self.blocks[-1].text)
        elif line[0] == ">" or _HOST_NOTE.match(line):
            self._flowing("quote", _plain(line.lstrip("> ")))
        else:
            if written[0] != " ":
                self.lists = []
            self._flowing("code" if line.startswith("```") else "text", _plain(line))

    def _add(self, kind: str, text: str) -> None:
        self.blocks.append(Block(kind, text, self.heading, "", 0, self.element, self.paragraph))

    def _flowing(self, kind: str, line: str) -> None:
        """Add a line, to the block before it if that goes on here."""
        last = self.blocks[-1] if self.blocks else None
        if last and last.element == self.element and len(last.text) < 2000:
            if kind == "code" and last.kind == "text" and last.text.endswith(":"):
                self.blocks[-1] = last._replace(text=f"{last.text}\n{line}")
                return
            if (last.kind, last.paragraph) == (kind, self.paragraph) and line and _is_wrapped(last.text, line):
                self.blocks[-1] = last._replace(text=f"{last.text} {line}")
                return
        if line:
            self._add(kind, line)

    def _item(self, text: str, label: str, indent: int) -> None:
        while self.lists and self.lists[-1][0] > indent:
            self.lists.pop()
        if self.lists and self.lists[-1][0] == indent:
            before = self.lists[-1][1]
            if before.label and not label:  # bullets under a numbered item are often not indented
                self._item(text, label, indent + 1)
                return
            self.lists.pop()
            heading, place = before.heading, before.place + 1
        else:
            heading, place = self._lead_in(), 1
        place = int(label) if label.isdigit() else place
        self.blocks.append(Block("item", text, heading, label, place, self.element, self.paragraph))
        self.lists.append((indent, self.blocks[-1]))

    def _lead_in(self) -> str:
        """What a new list stands under."""
        if self.lists:
            return _as_heading(self.lists[-1][1].text) or self.lists[-1][1].heading
        if self.blocks and self.blocks[-1].kind == "text" and self.blocks[-1].text.endswith(":"):
            return _as_heading(self.blocks[-1].text.rpartition(". ")[2]) or self.heading
        return self.heading

    def _row(self, cells: list[str]) -> None:
        if not self.columns:
            self.columns = [name[:_LONGEST_HEADING] for name in cells]
            return
        names = self.columns[: len(cells)] + [""] * (len(cells) - len(self.columns))
        self._add("row", "; ".join([f"{name}: {cell}" if name else cell for name, cell in zip(names, cells) if cell]))


def _as_heading(text: str) -> str:
    return text.rstrip(": ") if len(text) <= _LONGEST_HEADING and "\n" not in text else ""


def _is_wrapped(before: str, line: str) -> bool:
    if before[before.rfind(" ") + 1 :] in _UNFINISHED:
        return True
    return len(before) > _WRAP_WIDTH and "a" <= before[-1] <= "z" and "a" <= line[0] <= "z"
