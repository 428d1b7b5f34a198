"""*Pieces*: a long message as the whole sentences, lines and JSON items that it can be cut down to."""

from __future__ import annotations

import itertools
import json
import re
from collections import Counter
from typing import Any, Callable, Container, Iterable, Iterator, NamedTuple, Sequence

from qontext.base.arithmetic import ln
from qontext.base.sentences import split_sentences
from qontext.data.notation import unicode_pattern
from qontext.language.terms import terms_of
from qontext.messages.groups import Group, kept_groups, sendable
from qontext.messages.parts import MARKERS, Message, Part, message_size, parsed_json
from qontext.messages.writing import edited

SHORT_MESSAGE = 160  # characters; no longer than this, a message is one piece
_WHOLE_ITEM = 600  # characters; no longer than this, an item of a JSON list is one piece, unless the cutting is fine
_LONG_LINE = 300  # characters; a longer line of a result is prose, and is cut between sentences
CUT_SIGN = "[\u2026]"
_CUT_MARK = unicode_pattern(r'\[\u2026(?:(\d{1,9}) lines? cut)?\]$|"\u2026"(?:: ?"\u2026")?$')
_ID_LIKE = unicode_pattern(r"[\w/][\w/.\-]+")
CODE_WORD = unicode_pattern(r"[A-Za-z][_-]?\d|\d[A-Z]{2}")  # letters and digits that nobody could guess
_IS_VALUE = unicode_pattern(r"\d{3}|[A-Za-z]\d|\d[A-Za-z]|\w[/_.][A-Za-z_]|\d[-.]\d|[a-z][A-Z]|^/|^[A-Z]{3,}$")
_JSON_GAP = unicode_pattern(r"[\s,:]*")
_NAMING_KEY = unicode_pattern(r'"(?:\w*_)?(?:id|name|title|key|path)"', re.IGNORECASE)
HUMP = unicode_pattern(r"(?<=[a-z])(?=[A-Z][a-z])")
_PAYLOAD = unicode_pattern(r"\d|\w[@_/]\w|[#$€£]\w|[a-z]\.[a-z]{2}|[a-z,] [A-Z]")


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


class _Branch(NamedTuple):
    opening: str
    joint: str
    closing: str
    children: list[_Branch | int]  # a number stands for that piece
    labels: Sequence[int] = ()  # pieces that the others cannot be read without: a table's header, an object's id
    mark: str = CUT_SIGN  # what stands for children that are left out
    lines: Sequence[int] = ()  # if the children are lines, how many of the uncut text's each stands for


class Cutting:
    """The `pieces` of a part, and the way to put some of them together again, with every cut marked."""

    def __init__(self, part: Part, fine: bool = False) -> None:
        self.part, self.fine = part, fine
        self.pieces: list[str] = []
        self.keys: list[str] = []  # for each piece, the JSON keys that lead to it
        self.text = text = part.cuttable
        parsed = part.slot and parsed_json(text)
        plain_call = part.kind == "call" and (len(text) <= _WHOLE_ITEM or not isinstance(parsed, dict))
        if plain_call or not part.slot or (len(text) <= SHORT_MESSAGE and not parsed):
            self.root = self._piece(text)
        elif parsed:
            self.root = self._json("", text.strip(), "", 0)
        elif part.kind == "text" and "```" in text:
            self.root = _Branch("", "\n", "", [self._piece(sentence) for sentence in split_sentences(text)])
        else:
            self.root = self._lines("", text, "", "")
        if not self.pieces:
            self.root = self._piece(text)

    def _piece(self, text: str, keys: str = "") -> _Branch | int:
        self.pieces.append(text)
        self.keys.append(keys)
        return len(self.pieces) - 1

    def _lines(self, opening: str, text: str, closing: str, keys: str) -> _Branch:
        def piece(text: str) -> _Branch | int:
            return self._piece(json.dumps(text, ensure_ascii=False)[1:-1] if closing else text, keys)

        rows: list[_Branch | int] = []
        counts: list[int] = []
        for line in text.split("\n"):
            if line.strip():
                sentences = (
                    split_sentences(line) if len(line) > (80 if self.part.kind == "text" else _LONG_LINE) else ()
                )
                rows.append(_Branch("", " ", "", [*map(piece, sentences)]) if len(sentences) > 1 else piece(line))
                counts.append(int(mark[1] or 1) if (mark := _CUT_MARK.match(line)) else 1)
            elif counts:
                counts[-1] += 1
        first = rows[0] if len(rows) > 3 and self.part.kind == "result" else None
        header = [first] if isinstance(first, int) and len(self.pieces[first]) < 120 else []
        return _Branch(opening, "\\n" if closing else "\n", closing, rows, header, lines=counts)

    def _json(self, key: str, text: str, keys: str, depth: int) -> _Branch | int:
        calls = self.part.kind == "call"
        most = SHORT_MESSAGE if key or not depth else _WHOLE_ITEM
        if self.fine and not calls and text[0] != '"':
            most = 0
        if depth > 8 or len(text) <= max(most, 24) or text[0] not in '[{"':
            return self._piece(key + text, keys)
        keys = (keys + key)[-200:]
        if text[0] == '"':
            return self._lines(key + '"', json.loads(text), '"', keys)
        colon = ":" if self.fine else ": "
        members = [
            (name, self._json(name and name + colon, value, keys, depth + 1)) for name, value in _json_members(text)
        ]
        short = [(name, child) for name, child in members if isinstance(child, int)]
        labels = [child for name, child in short if _NAMING_KEY.match(name)][:2]
        if calls and not depth:
            labels = [child for _, child in short]
        elif self.fine and text[0] == "{":
            coded = [child for name, child in short if CODE_WORD.search(self.pieces[child], len(name))]
            # The call says what the whole is about, and a key that is an id says it of its object.
            labels = [*labels, *coded][:1] if depth and not CODE_WORD.search(key) else []
        mark = '"\u2026":"\u2026"' if text[0] == "{" else '"\u2026"'
        return _Branch(
            key + text[0], "," if self.fine else ", ", text[-1], [child for _, child in members], labels, mark
        )

    def joined(self, chosen: Container[int]) -> str:
        """Return the part's text with only the chosen pieces, in their order. JSON stays JSON."""

        def join(node: _Branch | int, needed: bool = False) -> str:
            if isinstance(node, int):
                return self.pieces[node] if node in chosen and not _CUT_MARK.match(self.pieces[node]) else ""
            # A call keeps the name of every argument.
            texts = [join(child, needed and node is self.root and calls) for child in node.children]
            if any(texts) or (needed and calls):
                texts = [
                    self.pieces[c] if isinstance(c, int) and c in node.labels else t
                    for c, t in zip(node.children, texts)
                ]
            elif not needed:
                return ""
            shown, counts = [], iter(node.lines)
            for kept, run in itertools.groupby(texts, bool):
                members = list(run)
                count = sum(itertools.islice(counts, len(members)))
                marked = f"[\u2026{count} lines cut]" if count > 1 and any(texts) else node.mark
                shown += members if kept else [marked]
            if node.closing == "}" and node.mark in shown:  # a key may stand only once
                shown = [*(text for text in shown if text != node.mark), node.mark]
            return node.opening + node.joint.join(shown) + node.closing

        part, calls = self.part, self.part.kind == "call"
        if all(n in chosen or _CUT_MARK.match(piece) for n, piece in enumerate(self.pieces)):
            return part.text
        if isinstance(self.root, int):
            stub = (
                {"{": '{"\u2026":"\u2026"}', "[": '["\u2026"]'}[self.text.strip()[0]]
                if parsed_json(self.text)
                else CUT_SIGN
            )
            return part.text if calls or not part.slot else min(part.text, stub, key=len)
        return min(part.text, part.text[: len(part.text) - len(self.text)] + join(self.root, True), key=len)

    def paths(self) -> Iterator[tuple[int, tuple[_Branch, ...]]]:
        """Yield the number of each piece that is no mark of an earlier cut, with the branches that hold it."""
        stack: list[tuple[_Branch | int, tuple[_Branch, ...]]] = [(self.root, ())]
        while stack:
            node, path = stack.pop()
            if not isinstance(node, int):
                stack += [(child, (*path, node)) for child in reversed(node.children)]
            elif not _CUT_MARK.match(self.pieces[node]):
                yield node, path


def exact_values(text: str) -> list[str]:
    """The ids, paths, numbers and names from code in a text: what a later call may have to repeat exactly."""
    words = (word.rstrip("/.-") for word in _ID_LIKE.findall(text) if len(word) <= 300)
    return [word for word in words if _IS_VALUE.search(word)]


def key_terms(text: str) -> list[str]:
    """The distinct terms of a text that may hold camelCase names."""
    return list(dict.fromkeys(terms_of(HUMP.sub(" ", text))))


def piece_idf(documents: Sequence[Iterable[str]]) -> dict[str, float]:
    """For each term, 1 if one document has it, falling towards 0 as all do."""
    counts, top = Counter(term for terms in documents for term in terms), ln(len(documents) + 2)
    return {term: (top - ln(count)) / top for term, count in counts.items()}


def term_weights(pieces: Sequence[tuple[Any, list[str]]], rarity: dict[str, float]) -> list[dict[str, float]]:
    """Weigh the terms of (source, terms) pairs. What recurs within one source is a listing's boilerplate."""
    sizes = Counter(source for source, _ in pieces)
    counts = Counter((source, term) for source, terms in pieces for term in terms)
    # A word that only some rows have, such as "overdue", still selects them.
    damping = {key: count ** (0.75 if 4 * count <= sizes[key[0]] else 1) for key, count in counts.items()}
    return [{term: rarity[term] / damping[source, term] for term in terms} for source, terms in pieces]


def salience_of(text: str, telling: dict[str, float]) -> float:
    """How far a piece stands out, from 0 to 1: by words that few others have, and by a name, number or address."""
    words = sorted((weight for term, weight in telling.items() if term.isalpha()), reverse=True)[:3]
    return (sum(words) / 3) ** 2 * (1.0 if _PAYLOAD.search(text) else 0.4)


class BudgetExceededError(ValueError):
    """The messages that always stay are larger than `budget`. `minimum` is the smallest budget that would do."""

    def __init__(self, budget: int, minimum: int) -> None:
        super().__init__(budget, minimum)
        self.budget, self.minimum = budget, minimum

    def __str__(self) -> str:
        return f"the protected messages need a budget of at least {self.minimum}, not {self.budget}"


class Piece(NamedTuple):
    group: int
    role: str
    cutting: Cutting
    number: int
    path: tuple[_Branch, ...]

    @property
    def text(self) -> str:
        return self.cutting.pieces[self.number]

    @property
    def part(self) -> Part:
        return self.cutting.part

    @property
    def member(self) -> tuple[str, str]:
        """Its name and the rest: in an object its key and value, and in a list the list's key and the item."""
        closing = self.path[-1].closing if self.path else ""
        if closing == "}":
            key, _, value = self.text.partition('":')
            return key, value
        return self.path[-1].opening if closing == "]" else "", self.text

    @property
    def by_user(self) -> bool:
        return self.part.kind == "text" and self.role != "assistant"


class Pieces:
    """A transcript whose unprotected messages are in pieces, and what is left of it when only some are kept."""

    def __init__(self, before: Sequence[Message], groups: Sequence[Group], fine: bool) -> None:
        self.before, self.groups = before, groups
        self.cuttings: dict[int, Cutting] = {}
        self.all: list[Piece] = []
        for index, group in enumerate(groups):
            for message in () if group.fixed else group.messages:
                for part in message.parts:
                    if part.kind != "reasoning" and (part.text or part.kind == "result"):
                        whole = message.role in MARKERS or (part.kind == "call" and not fine)
                        cutting = self.cuttings[id(part)] = Cutting(part._replace(slot=()) if whole else part, fine)
                        self.all += [Piece(index, message.role, cutting, *found) for found in cutting.paths()]

    def numbers(self, chosen: Iterable[int]) -> dict[Cutting, set[int]]:
        numbers: dict[Cutting, set[int]] = {cutting: set() for cutting in self.cuttings.values()}
        for index in chosen:
            numbers[self.all[index].cutting].add(self.all[index].number)
        return numbers

    def keeping(self, chosen: Sequence[int]) -> list[Group]:
        numbers, wanted = self.numbers(chosen), {self.all[index].group for index in chosen}

        def cut(part: Part) -> str:
            cutting = self.cuttings.get(id(part))
            return cutting.joined(numbers[cutting]) if cutting else part.text

        kept = kept_groups(self.groups, lambda index, _: index in wanted)
        return [group if group.fixed else group._replace(messages=edited(group.messages, cut)) for group in kept]

    def size(self, chosen: Sequence[int], measure: Callable[[str], int]) -> int:
        return message_size(sendable(self.before, self.keeping(chosen)), measure)

    def within(self, order: Iterable[int], room: int, measure: Callable[[str], int]) -> list[int]:
        """Read `order` only as far as its pieces could fit. One that never could does not hold up the rest."""
        found, total = [], 0
        for index in order:
            if index < len(self.all) and (size := measure(self.all[index].text)) <= room:
                found.append(index)
                total += size
            if total > 2 * room:  # a summary writes JSON more briefly than it came
                break
        return found

    def fitting(self, order: Iterable[int], budget: int, measure: Callable[[str], int]) -> list[Group]:
        """Keep as many pieces as fit, from the first in `order`."""
        minimum = self.size((), measure)
        if minimum > budget:
            raise BudgetExceededError(budget, minimum)
        found = self.within(order, budget - minimum, measure)
        return self.keeping(found[: most_that_fit(len(found), lambda n: self.size(found[:n], measure) <= budget)])


def most_that_fit(count: int, fit: Callable[[int], bool]) -> int:
    fits, too_many = 0, count + 1
    while too_many - fits > 1:
        middle = (fits + too_many) // 2
        fits, too_many = (middle, too_many) if fit(middle) else (fits, middle)
    return fits
