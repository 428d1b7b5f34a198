"""The index's values as JSON: a tuple of scalars is an array, and any other kind an object whose one key names it."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Iterable

from qontext.base.records import IndexedTurn, Knot
from qontext.recall.index import Index

_SCALARS = frozenset((str, int, float, bool, type(None)))


@lru_cache(maxsize=None)
def _container_kinds() -> dict[str, Any]:
    """Three of Python's, and every named tuple that the package, or the file that is built from it, defines."""
    ours: list[type] = [
        kind
        for kind in tuple.__subclasses__()
        if kind.__module__.startswith("qontext.") or globals().get(kind.__name__) is kind
    ]
    return {kind.__name__: kind for kind in ours + [tuple, list, frozenset]}


class Codec:
    """A knot or a turn is stored as its number in an index."""

    def __init__(self, index: Index) -> None:
        self.index, self.kinds = index, _container_kinds()

    def encoded(self, value: Any) -> Any:
        kind = type(value)
        if kind in _SCALARS or (kind is tuple and _SCALARS.issuperset(map(type, value))):
            return value
        if isinstance(value, Knot):
            return {"knot": value._number}
        if isinstance(value, IndexedTurn):
            return {"turn": value.number}
        if kind is not self.kinds.get(kind.__name__):
            raise TypeError(f"the index holds a {kind.__name__}, which is not plain data")
        return {kind.__name__: self.encoded_items(value)}

    def encoded_items(self, items: Iterable[Any]) -> list[Any]:
        return [item if type(item) in _SCALARS else self.encoded(item) for item in items]

    def decoded(self, value: Any) -> Any:
        if type(value) is not dict:
            return tuple(value) if type(value) is list else value
        [(name, content)] = value.items()
        if name == "knot":
            return self.index.knots[content]
        if name == "turn":
            return self.index.turns[content]
        kind, items = self.kinds[name], self.decoded_items(content)
        return tuple.__new__(kind, items) if issubclass(kind, tuple) else kind(items)

    def decoded_items(self, items: list[Any]) -> list[Any]:
        """Most of a cold request's decoding is here, so it calls `decoded` only where it must."""
        return [x if (kind := type(x)) in _SCALARS else tuple(x) if kind is list else self.decoded(x) for x in items]
