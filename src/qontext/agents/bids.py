"""Guesses what an agent's next steps will use, with no plan to go by, and makes a bid of it for each piece.

The *focus* is the words of the user and the agent's latest: they say what the work is about. A value is *mentioned* if
it stands anywhere but in results. Its *shape* is what values of one kind share. A *row* is a JSON object within a
result, and a piece's *priority* multiplies all that it is worth.
"""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import Iterable, Sequence

from qontext.agents.auction import Bid
from qontext.agents.cutting import CODE_WORD, Branch
from qontext.agents.pieces import Piece, Pieces
from qontext.agents.results import FAILURE_WORD, went_wrong
from qontext.agents.salience import exact_values, key_terms, piece_term_weights, salience_of
from qontext.data.notation import unicode_pattern
from qontext.messages.groups import Group, ungrouped
from qontext.messages.parts import Message

_CROWD = 40  # among so many values of one shape in one result, each is worth half as much
_SHAPE_RUN = unicode_pattern(r"([a-z]+)|([A-Z0-9]+)")
_JSON_KEY = unicode_pattern(r'"(\w{1,80})":')


@lru_cache(maxsize=4096)
def _value_shape(value: str) -> str:
    """
    >>> [_value_shape(value) for value in ("HAT136", "HAT057", "src/a.py", "lib/b/c.py")]
    ['6', '6', '/py', '/py']
    """
    if "/" in value:
        return "/" + value.rpartition("/")[2].partition(".")[2]
    return _SHAPE_RUN.sub(lambda run: "a" if run[1] else str(len(run[0])), value)


class _ValueUse:
    """Where a transcript's values have stood."""

    def __init__(self, messages: Sequence[Message]) -> None:
        self.results: Counter[str] = Counter()  # how many hold each value
        self.mentioned: set[str] = set()
        self.called_shapes: set[str] = set()
        self.seen: set[str] = set()
        for part in [part for message in messages for part in message.parts]:
            values = set(exact_values(part.cuttable))
            self.seen |= values
            if part.kind == "result":
                self.results.update(values)
            else:
                self.mentioned |= values
            if part.kind == "call":
                self.called_shapes.update(map(_value_shape, values))

    def worth(self, value: str) -> int:
        """How likely a value is to be used again: more if it recurs, is like one that was used, or is a code."""
        if value not in self.seen:
            return 1
        worth = 1
        if _value_shape(value) in self.called_shapes:
            worth += 4
        if CODE_WORD.search(value.rpartition("/")[2]):
            worth += 2
        return worth * min(max(self.results[value], 1), 3)


def _focus_terms(messages: Sequence[Message]) -> set[str]:
    texts = [message.said()[:4000] for message in messages if message.role == "user"]
    texts += [message.said() + message.said("call") for message in messages[-6:]]
    return set(key_terms(" ".join(texts)))


def _argument_terms(messages: Sequence[Message]) -> set[str]:
    """The words in the names of the arguments that the agent has passed."""
    names = {name for message in messages for name in _JSON_KEY.findall(message.said("call"))}
    return set(key_terms(" ".join(names)))


class _Bidder:
    def __init__(self, pieces: Pieces) -> None:
        self.pieces = pieces.all
        messages = [message for message in ungrouped(pieces.groups) if message.role != "system"]
        self.use, self.focus, self.arguments = _ValueUse(messages), _focus_terms(messages), _argument_terms(messages)
        self.failed = {one for one in pieces.cuttings.values() if one.part.kind == "result" and went_wrong(one.part)}
        texts = [piece.member[1] for piece in self.pieces]
        self.values = [exact_values(text) for text in texts]
        terms = [key_terms(text[:600]) for text in texts]
        self.weights = piece_term_weights(terms, [piece.cutting for piece in self.pieces])
        self.indices = {(piece.cutting, piece.number): index for index, piece in enumerate(self.pieces)}
        self.crowds: Counter[tuple[object, str]] = Counter()  # how many values of a shape a result has
        for piece, values in zip(self.pieces, self.values):
            self.crowds.update((piece.cutting, _value_shape(value)) for value in set(values))
        self.row_priorities = self._row_priorities()
        self.branch_bids: list[Bid] = []
        self.branch_indices: dict[int, int] = {}  # by the id of the branch

    def _row_priorities(self) -> dict[int, float]:
        """A whole row matters if its label was mentioned, or it has words that set it apart and recur elsewhere."""
        held = {(piece.cutting, term) for piece, weights in zip(self.pieces, self.weights) for term in weights}
        holders = Counter(term for _, term in held)
        priorities: dict[int, float] = {}
        for piece, values, weights in zip(self.pieces, self.values, self.weights):
            if len(piece.path) > 1 and piece.path[-1].is_object:
                row = piece.path[-1]
                named = piece.number in row.labels and not self.use.mentioned.isdisjoint(values)
                priorities[id(row)] = max(priorities.get(id(row), 0), float(named), _oddness(weights, holders))
        return priorities

    def _priority(self, piece: Piece, match: float) -> float:
        priority = 1 + match
        if piece.part.kind != "result":
            return priority
        key = key_terms(piece.member[0][:80])
        if key and (self.arguments.issuperset(key) or key[-1] == "id"):
            priority *= 4
        return priority * (1 + max((self.row_priorities.get(id(branch), 0) for branch in piece.path), default=0))

    def _own_worth(self, piece: Piece, weights: dict[str, float]) -> float:
        """What a piece is worth apart from its values."""
        salience = salience_of(piece.text, weights) * min(1, piece.member[1].count(" ") / 4)
        # A failure, a short result and the ends of a reply tell how the work went.
        if piece.part.kind != "result":
            salience *= 0.2
            news = 1.5 if piece.number in (0, len(piece.cutting.pieces) - 1) else 0
        elif piece.cutting in self.failed and FAILURE_WORD.search(piece.text[:300]):
            news = 6
        else:
            news = 0 if piece.path else 1.5
        return (0.1 + 3 * salience) * (1 + min(len(piece.text), 200) / 40) + news

    def _value_worths(self, piece: Piece, values: Iterable[str], priority: float, match: float) -> dict[str, float]:
        """Of a long listing, few rows will be used, unless something has pointed to them."""
        worths = {}
        for value in values:
            rivals = 0 if value in self.use.mentioned else self.crowds[piece.cutting, _value_shape(value)]
            worths[value] = priority * self.use.worth(value) / (1 + ((1 - match) ** 2 * rivals / _CROWD) ** 1.5)
        return worths

    def _branch_index(self, branch: Branch, piece: Piece, priority: float, match: float) -> int:
        """The bid for a branch's key, brackets and mark, which is made when its first piece is met."""
        if id(branch) not in self.branch_indices:
            codes = filter(CODE_WORD.search, exact_values(branch.opening))
            cost = 0 if branch is piece.path[0] else len(branch.opening + branch.mark) + 3
            self.branch_indices[id(branch)] = len(self.pieces) + len(self.branch_bids)
            self.branch_bids.append(Bid(cost, 0, self._value_worths(piece, codes, priority, match), [], piece.cutting))
        return self.branch_indices[id(branch)]

    def bid(self, index: int) -> Bid:
        piece, weights = self.pieces[index], self.weights[index]
        match = min(1.0, sum(weight for term, weight in weights.items() if term in self.focus))
        priority = self._priority(piece, match)
        needs = []
        for branch in piece.path:
            needs.append(self._branch_index(branch, piece, priority, match))
            labels = [self.indices.get((piece.cutting, number), index) for number in branch.labels]
            needs += [label for label in labels if label != index]
        is_line = bool(piece.path and piece.path[-1].lines)
        cost = len(piece.text) + (12 if is_line else 1)  # a line brings a mark that counts the lines cut
        values = self._value_worths(piece, self.values[index], priority, match)
        return Bid(cost, priority * self._own_worth(piece, weights), values, needs, piece.cutting)


def _oddness(weights: dict[str, float], holders: Counter[str]) -> float:
    """From 0 to 2: how far a piece's words set it apart. Those that no other message holds count half."""
    words = [term for term in weights if term.isalpha() and len(term) > 3]
    return 2 * min(sum(weights[term] * (1 if holders[term] > 1 else 0.5) for term in words), 1) ** 2


def piece_bids(pieces: Pieces) -> list[Bid]:
    """A bid for each piece, and after those one for each branch."""
    bidder = _Bidder(pieces)
    bids = [bidder.bid(index) for index in range(len(pieces.all))]
    return bids + bidder.branch_bids


def protected_values(groups: Iterable[Group]) -> list[str]:
    messages = ungrouped(group for group in groups if group.fixed)
    return [value for message in messages for part in message.parts for value in exact_values(part.text)]
