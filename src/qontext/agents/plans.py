"""An agent's plan: its steps, and the words that they call for.

A term's *kin* are those that mean much the same, by the built-in word vectors. *Closeness* is by an embedder.
"""

from __future__ import annotations

import itertools
from typing import Any, Callable, Iterable, NamedTuple, Sequence

from qontext.language.meaning import Meanings, term_vector, text_direction
from qontext.recall.embedder import dot_product, embed_texts

_AKIN = 30  # percent; the cosine above which one word begins to stand for another


class Step(NamedTuple):
    """A step of a plan. `next` names those that may follow: by default the one listed after it, and () for none."""

    name: str
    description: str = ""
    next: Sequence[str] | None = None


class Plan:
    """Steps in a line, or branching.

    >>> plan = Plan([Step("test", next=["ship", "fix"]), Step("ship", next=[]), Step("fix"), Step("retest")])
    >>> [step.name for step in plan.remaining_from("fix")]
    ['fix', 'retest']
    """

    def __init__(self, steps: Iterable[Step]) -> None:
        self.steps = tuple(steps)
        for index, step in enumerate(self.steps):
            if not (isinstance(step, Step) and isinstance(step.name, str) and isinstance(step.description, str)):
                raise TypeError(f"steps[{index}] must be a Step whose name and description are str, not {step!r:.80}")
        self._next: dict[str, list[str]] = {}
        for index, step in enumerate(self.steps):
            if step.name in self._next:
                raise ValueError(f"the plan has two steps named {step.name!r}")
            self._next[step.name] = self._successors(index)
        self._order = self._topological_order()

    def _successors(self, index: int) -> list[str]:
        names = self.steps[index].next
        if names is None:
            return [later.name for later in self.steps[index + 1 : index + 2]]
        return [names] if isinstance(names, str) else list(names)

    def _topological_order(self) -> list[str]:
        waiting = dict.fromkeys(self._next, 0)  # how many of the steps that lead to each are not yet in order
        for name in itertools.chain.from_iterable(self._next.values()):
            waiting[self._known(name)] += 1
        order = [name for name, count in waiting.items() if not count]
        for name in order:  # grows as steps become ready
            for later in self._next[name]:
                waiting[later] -= 1
                if not waiting[later]:
                    order.append(later)
        stuck = [name for name, count in waiting.items() if count]
        if stuck:
            raise ValueError(f"the plan has a cycle among the steps {', '.join(map(repr, stuck[:10]))}")
        return order

    def _known(self, step: Step | str) -> str:
        name = step.name if isinstance(step, Step) else step
        if name not in self._next:
            raise ValueError(f"unknown step {name!r}; the plan has {', '.join(map(repr, list(self._next)[:20]))}")
        return name

    def remaining_from(self, step: Step | str) -> list[Step]:
        """Return `step` and all that can follow it, each after those that lead to it."""
        ahead, steps = {self._known(step)}, {step.name: step for step in self.steps}
        for name in self._order:
            if name in ahead:
                ahead.update(self._next[name])
        return [steps[name] for name in self._order if name in ahead]


def closeness_of(embedder: Any, wants: list[str], texts: list[str]) -> list[float]:
    """For each text, how much nearer it lies to the nearest of `wants` than the median text, less a margin."""
    if embedder is None or not texts:
        return [0.0] * len(texts)
    vectors = embed_texts(embedder, wants + texts)
    aims = vectors[: len(wants)]
    near = [max(dot_product(aim, vector) for aim in aims) for vector in vectors[len(wants) :]]
    usual = sorted(near)[(len(near) - 1) // 2]
    return [max(0.0, value - usual - 0.1) for value in near]


def step_text(step: Step | str) -> str:
    if not isinstance(step, (Step, str)):
        raise TypeError(f"step must be a Step or a str, not {type(step).__name__}")
    return step if isinstance(step, str) else f"{step.name}: {step.description}"


def cosines_with(texts: Iterable[Iterable[str]]) -> Callable[[Iterable[str]], bytearray]:
    """Return a function that compares some terms with those of each text: 128, plus the cosine in percent."""
    meanings, rows = Meanings(), [text_direction(terms) for terms in texts]
    return lambda terms: meanings.nearness(
        text_direction(terms), len(rows), lambda start, stop: b"".join(rows[start:stop])
    )


class Vocabulary:
    """The terms of some texts, among which those that mean much the same as another term can be found."""

    def __init__(self, terms: Iterable[str]) -> None:
        self.terms = [term for term in dict.fromkeys(terms) if term_vector(term)]
        self.nearness = cosines_with([term] for term in self.terms)

    def standing_for(self, term: str, share: float) -> dict[str, float]:
        """The term itself at 1, and its kin at up to `share`."""
        if not term_vector(term):
            return {term: 1.0}
        kin = {
            other: share * (near - 128 - _AKIN) / (100 - _AKIN)
            for other, near in zip(self.terms, self.nearness([term]))
            if near > 128 + _AKIN
        }
        return {**kin, term: 1.0}
