"""The lines of a summary that tell what tools did, and the choice of all its lines within a budget.

A *step* is a call with its result. Its *short line* has the call and how it ended, and competes with the lines of talk.
What room is left goes to pieces of the results, by their bids. A step with such pieces gets a *long line* instead.
"""

from __future__ import annotations

from typing import Callable, Container, Iterable, Mapping, NamedTuple, Sequence

from qontext.agents.auction import Auction
from qontext.agents.bids import piece_bids, protected_values
from qontext.agents.cutting import CUT_MEMBERS, CUT_SIGN, SHORT_MESSAGE, Cutting
from qontext.agents.pieces import Pieces, most_that_fit
from qontext.agents.results import FAILURE_WORD, stale_results, went_wrong
from qontext.agents.salience import exact_values, line_worths
from qontext.agents.summary_talk import LASTING_WEIGHT, SummaryLine, summary_line
from qontext.agents.tool_choice import only_looks, only_reads
from qontext.data.notation import unicode_pattern
from qontext.messages.groups import Group, call_answers
from qontext.messages.parts import Part, as_json_text, parsed_json

_SHORT_LINES_SHARE = 0.65  # of a budget, for talk and short lines, before pieces of results have their turn
_MOST_ARGUMENTS = 12
_JSON_WORD = unicode_pattern(r'(?<=[\[{,:])"([^"\\,:\[\]{} ]+)"(?=[\]},:])')


class _ToolStep(NamedTuple):
    place: int
    opening: str  # of both its lines
    short_line: str
    weight: float


def _brief_value(value: object) -> str:
    """Paths and ids stay whole, and a long text keeps its start."""
    text = " ".join(as_json_text(value).split())
    return text if len(text) <= 160 else text[:80].rpartition(" ")[0] + CUT_SIGN


def _brief_call(call: Part) -> str:
    name, given = call.tool or "tool", call.text[len(call.tool) :].strip()
    arguments = parsed_json(given)
    if isinstance(arguments, dict):
        texts = [f"{key}={_brief_value(value)}" for key, value in arguments.items()]
    else:
        texts = [_brief_value(given)]
    if len(texts) > _MOST_ARGUMENTS:
        texts[_MOST_ARGUMENTS:] = [CUT_SIGN]
    return f"{name}({', '.join(texts)})" if any(texts) else name


def _result_gist(cutting: Cutting, failed: bool) -> str:
    """A short result whole, and of a long one only the line that says why it failed."""
    if len(cutting.text) <= SHORT_MESSAGE:
        return cutting.text
    reason = next((piece for piece in cutting.pieces if failed and FAILURE_WORD.search(piece) and len(piece) > 12), "")
    return f"{reason[:SHORT_MESSAGE]} {CUT_SIGN}"


def _result_excerpt(cutting: Cutting, numbers: Container[int]) -> str:
    """Pieces of a result on one line. Here, JSON that has been cut need not parse, so it sheds its quotation marks."""
    text = cutting.joined(numbers)
    if text != cutting.text and parsed_json(text):
        text = _JSON_WORD.sub(r"\1", text.replace(CUT_MEMBERS, "\u2026"))
    return summary_line(text.replace("\n", " | "))


def _short_line_worths(lines: Mapping[str, SummaryLine]) -> dict[str, float]:
    """A line with no value in it counts for less, as no call can need it."""
    worth = {}
    for line, salience in zip(lines, line_worths(lines)):
        worth[line] = lines[line].weight * salience * (1 if exact_values(line) else 0.5)
    return worth


def best_lines(worth: Mapping[str, float], budget: int, measure: Callable[[str], int]) -> list[str]:
    """Those that fit, in their order."""
    chosen, room = set(), budget + measure("\n")
    for line in sorted(worth, key=lambda line: -worth[line]):
        if (cost := measure(line + "\n")) <= room:
            chosen.add(line)
            room -= cost
    return [line for line in worth if line in chosen]


class SummaryWriter:
    """Writes the lines for the `old` groups. `hidden` takes the secrets out of a text."""

    def __init__(self, groups: Sequence[Group], old: set[int], hidden: Callable[[str], str]) -> None:
        self.groups, self.hidden = groups, hidden
        self.pieces = Pieces([], [group._replace(fixed=place not in old) for place, group in enumerate(groups)], True)
        self.steps: dict[Cutting, _ToolStep] = {}
        stale = stale_results(groups)
        for place in sorted(old):
            for _, call, _, result in call_answers(groups[place].messages):
                cutting = self.pieces.cuttings.get(id(result))
                if cutting and id(result) not in stale:
                    self.steps[cutting] = self._step(place, call, cutting)

    def _step(self, place: int, call: Part, result: Cutting) -> _ToolStep:
        """A call that changed something matters most, and a recent one more."""
        failed = went_wrong(result.part)
        opening = self.hidden(summary_line(_brief_call(call))) + (" failed: " if failed else " returned: ")
        weight = 1 if only_reads(call.tool) or only_looks(opening.partition("=")[2]) else 4
        if failed:
            weight = 2
        short_line = opening + self.hidden(summary_line(_result_gist(result, failed)))
        return _ToolStep(place, opening, short_line, weight * (1 + place / len(self.groups)))

    def _in_order(self, short_lines: Iterable[str], known: Mapping[str, SummaryLine], chosen: list[int]) -> list[str]:
        """Some short lines, and the long lines of the chosen pieces."""
        places = {line: known[line].place for line in short_lines}
        for cutting, numbers in self.pieces.numbers(chosen).items():
            if numbers:
                step = self.steps[cutting]
                places.pop(step.short_line, None)
                places[step.opening + self.hidden(_result_excerpt(cutting, numbers))] = step.place
        return sorted(places, key=places.__getitem__)

    def _result_pieces(self, shown: list[str]) -> Iterable[int]:
        """Best first, given the lines that are there already."""
        auction = Auction(
            piece_bids(self.pieces), protected_values(self.pieces.groups) + exact_values("\n".join(shown))
        )
        return auction.order([index for index, piece in enumerate(self.pieces.all) if piece.cutting in self.steps])

    def _candidates(self, talk: Mapping[str, SummaryLine], held: list[str]) -> dict[str, SummaryLine]:
        lines = {self.hidden(line): found for line, found in talk.items()}
        lines.update({step.short_line: SummaryLine(step.place, step.weight) for step in self.steps.values()})
        return {line: found for line, found in lines.items() if line not in held}

    def lines(
        self, talk: Mapping[str, SummaryLine], held: list[str], budget: int, measure: Callable[[str], int]
    ) -> list[str]:
        """The lines to add to the held ones."""
        known = self._candidates(talk, held)
        worth = _short_line_worths(known)
        lasting = measure("\n".join(line for line in known if known[line].weight >= LASTING_WEIGHT))
        first = best_lines(worth, min(budget, max(int(_SHORT_LINES_SHARE * budget), lasting)), measure)
        order = self.pieces.within(self._result_pieces(held + first), budget, measure)

        def fit(count: int) -> bool:
            return measure("\n".join(self._in_order(first, known, order[:count]))) <= budget

        chosen = order[: most_that_fit(len(order), fit)]
        taken = {*first, *(self.steps[self.pieces.all[index].cutting].short_line for index in chosen)}
        room = budget - measure("".join(line + "\n" for line in self._in_order(first, known, chosen)))
        more = best_lines({line: worth[line] for line in worth if line not in taken}, room, measure)
        return [line for line in self._in_order(first + more, known, chosen) if line not in held]
