"""The index's values as JSON: a tuple of scalars is an array, and any other kind an object whose one key names it."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Iterable

from qontext.base.records import IndexedTurn, Knot
from qontext.recall.index import Index

_SCALARS = frozenset((str, int, float, bool, type(None)))
_SCALAR_NAMES = frozenset(("str", "int", "float", "bool", "None"))


@lru_cache(maxsize=None)
def _nested_fields(kind: Any) -> list[int]:
    """The places of a named tuple's fields that may hold more than a scalar, by their annotations."""
    hints = [getattr(hint, "__forward_arg__", str(hint)) for hint in kind.__annotations__.values()]
    return [place for place, hint in enumerate(hints) if not _SCALAR_NAMES.issuperset(hint.split(" | "))]


@lru_cache(maxsize=None)
def _container_kinds() -> dict[str, Any]:
    """Three of Python's, and every named tuple that the package, or the file that is built from it, defines."""
    home = __name__.partition(".store.")[0] + "."
    names = {kind.__name__: kind for kind in tuple.__subclasses__() if f"{kind.__module__}.".startswith(home)}
    ours = {name: globals().get(name, kind) for name, kind in names.items()}  # the file may have been loaded twice
    return {"tuple": tuple, "list": list, "frozenset": frozenset, **ours}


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
        kind = self.kinds[name]
        return self.named_tuple(kind, content) if hasattr(kind, "_fields") else kind(self.decoded_items(content))

    def guess(self, value: Any) -> None:
        """Guess the turn that an encoded knot or turn would load."""
        if type(value) is dict and "knot" in value:
            self.index.guess_knots([value["knot"]])
        elif type(value) is dict and "turn" in value:
            self.index.guess_turns([value["turn"]])

    def named_tuple(self, kind: Any, fields: list[Any]) -> Any:
        """Most of a cold request's decoding is here, so it looks only at the fields that may need it."""
        for place in _nested_fields(kind):
            value = fields[place]
            if value is not None:
                fields[place] = tuple(value) if type(value) is list else self.decoded(value)
        return tuple.__new__(kind, fields)

    def decoded_items(self, items: list[Any]) -> list[Any]:
        return [item if type(item) in _SCALARS else self.decoded(item) for item in items]
