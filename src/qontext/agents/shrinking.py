"""Keeps what an agent's next steps are likely to use, with no plan to go by."""

from __future__ import annotations

import heapq
from collections import Counter
from functools import lru_cache
from typing import Container, Iterable, Iterator, NamedTuple, Sequence

from qontext.agents.pieces import (
    CODE_WORD,
    Piece,
    Pieces,
    exact_values,
    key_terms,
    piece_idf,
    salience_of,
    term_weights,
)
from qontext.agents.strategies import Job, Strategy, has_failed, unreasoned
from qontext.base.checks import check_count
from qontext.data.notation import unicode_pattern
from qontext.messages.groups import Group, call_answers, recent_groups, sendable, ungrouped, with_ties
from qontext.messages.parts import Part, message_size

_FAIR_SHARE = 800  # characters; once so many of a result are kept, the rest of it is worth half as much
_CROWD = 40  # among so many values of one shape in one result, each is worth half as much
_SHAPE_RUN = unicode_pattern(r"([a-z]+)|([A-Z0-9]+)")
_JSON_KEY = unicode_pattern(r'"(\w{1,80})":')
_BAD_ENDING = unicode_pattern(
    r"(?m)^(?:ERROR|Traceback|FAILED)\b|(?i:exit (?:code|status)):? [1-9]|\b[1-9]\d* failed\b"
)
TROUBLE = unicode_pattern(r"(?i:\b(?:error|failed|fatal|denied|refused|not found)\b)|\wError\b|\wException\b")


def went_wrong(result: Part) -> bool:
    """Unlike `drop_failed_results`, this also counts a command that ran and failed."""
    return has_failed(result) or bool(_BAD_ENDING.search(f"{result.text[:100]}\n{result.text[-300:]}"))


@lru_cache(maxsize=4096)
def _value_shape(value: str) -> str:
    """What values of one kind share: "HAT136" and "HAT057", or "src/a.py" and "lib/b/c.py"."""
    if "/" in value:
        return "/" + value.rpartition("/")[2].partition(".")[2]
    return _SHAPE_RUN.sub(lambda run: "a" if run[1] else str(len(run[0])), value)


def _value_worth(groups: Sequence[Group]) -> tuple[dict[str, float], set[str]]:
    """How likely each value is to be used again, and the values that were talked of or used."""
    sources: dict[str, set[str]] = {}
    counts: Counter[str] = Counter()
    for message in ungrouped(groups):
        for part in () if message.role == "system" else message.parts:
            for value in dict.fromkeys(exact_values(part.cuttable)):
                sources.setdefault(value, set()).add(part.kind)
                counts[value] += part.kind == "result"
    used = {_value_shape(value) for value, kinds in sources.items() if "call" in kinds}
    worth: dict[str, float] = {
        value: (1 + min(max(counts[value] - 1, 0), 2))
        * (1 + 4 * (_value_shape(value) in used) + 2 * bool(CODE_WORD.search(value.rpartition("/")[2])))
        for value, kinds in sources.items()
    }
    return worth, {value for value, kinds in sources.items() if kinds != {"result"}}


class _Bid(NamedTuple):
    cost: float
    worth: float  # whatever else is kept
    values: dict[str, float]  # what each adds, unless something that is kept has it already
    needs: list[int]  # bids that must be taken with it
    source: object  # the more that is taken from one source, the less the rest of it is worth


def by_gain(bids: Sequence[_Bid], rounds: Iterable[Sequence[int]], shown: Iterable[str]) -> Iterator[int]:
    """Order the bids of each round by what they add for their cost, given all that comes before."""
    taken: set[int] = set()
    spent: dict[object, float] = {}
    known = set(shown)

    def loss(index: int) -> float:
        new = [bids[i] for i in (*bids[index].needs, index) if i not in taken]
        values = {value: worth for bid in new for value, worth in bid.values.items() if value not in known}
        cost = sum(bid.cost for bid in new) * (1 + spent.get(bids[index].source, 0) / _FAIR_SHARE)
        return -(bids[index].worth + sum(values.values())) / (cost or 1)

    for indices in rounds:
        needed_by: dict[int, list[int]] = {}
        for index in indices:
            for need in bids[index].needs:
                needed_by.setdefault(need, []).append(index)
        heap = sorted((loss(index), -index) for index in indices)
        while heap:
            was, index = heapq.heappop(heap)
            if -index in taken:
                continue
            # An estimate only gets worse, unless a need is met. Without slack, each choice would revisit all its like.
            if (now := loss(-index)) > 0.95 * was:
                heapq.heappush(heap, (now, index))
                continue
            new = [i for i in (*bids[-index].needs, -index) if i not in taken]
            yield from new
            taken.update(new)
            source = bids[-index].source
            spent[source] = spent.get(source, 0) + sum(bids[i].cost for i in new)
            known.update(value for i in new for value in bids[i].values)
            for other in {other for i in new for other in needed_by.pop(i, ())}:
                heapq.heappush(heap, (loss(other), -other))


def _piece_weights(
    pieces: Pieces, values: Sequence[list[str]], talked: Container[str]
) -> list[tuple[float, float, float]]:
    """For each piece, how much it matters, how far it stands out, and how well its words match the work in hand."""
    found = pieces.all
    spoken = [message for message in ungrouped(pieces.groups) if message.role != "system"]
    # The words of the user, and the agent's latest, say which rows and lines the work is about.
    focus = [m.said()[:4000] for m in spoken if m.role == "user"] + [m.said() + m.said("call") for m in spoken[-6:]]
    wanted = set(key_terms(" ".join(focus)))
    arguments = set(key_terms(" ".join({key for m in spoken for key in _JSON_KEY.findall(m.said("call"))})))
    terms = [key_terms(piece.member[1][:600]) for piece in found]
    rarity = piece_idf(terms)
    telling = term_weights([(piece.cutting, own) for piece, own in zip(found, terms)], rarity)
    sources = Counter(term for _, term in {(piece.cutting, term) for piece, own in zip(found, terms) for term in own})
    # A row matters as a whole if it holds a value that was talked of, or words that set it apart and recur elsewhere.
    rows: dict[int, float] = {}
    for piece, own, words in zip(found, values, telling):
        if len(piece.path) > 1 and piece.path[-1].closing == "}":
            named = piece.number in piece.path[-1].labels and any(value in talked for value in own)
            odd = sum(
                weight * (1 if sources[term] > 1 else 0.5)
                for term, weight in words.items()
                if term.isalpha() and len(term) > 3
            )
            rows[id(piece.path[-1])] = max(rows.get(id(piece.path[-1]), 0), named, 2 * min(odd, 1) ** 2)
    weights = []
    for piece, words in zip(found, telling):
        match = min(1.0, sum(weight for term, weight in words.items() if term in wanted))
        weight = 1 + match
        if piece.part.kind == "result":
            key = key_terms(piece.member[0][:80])
            weight *= 4 if key and (arguments.issuperset(key) or key[-1] == "id") else 1
            weight *= 1 + max((rows.get(id(branch), 0) for branch in piece.path), default=0)
        weights.append((weight, salience_of(piece.text, words) * min(1, piece.member[1].count(" ") / 4), match))
    return weights


def piece_bids(pieces: Pieces) -> list[_Bid]:
    """A bid for each piece, and after those one for each pair of brackets and mark that pieces bring along."""
    found, (worth, talked) = pieces.all, _value_worth(pieces.groups)
    values = [exact_values(piece.member[1]) for piece in found]
    places = {(piece.cutting, piece.number): index for index, piece in enumerate(found)}
    crowds = Counter((p.cutting, _value_shape(value)) for p, own in zip(found, values) for value in set(own))

    def gains(piece: Piece, weight: float, match: float, values: Iterable[str]) -> dict[str, float]:
        """Of a long listing, few rows will be used, unless something has pointed to them."""
        rivals = {value: crowds[piece.cutting, _value_shape(value)] * (value not in talked) for value in values}
        return {
            value: weight * worth.get(value, 1) / (1 + ((1 - match) ** 2 * count / _CROWD) ** 1.5)
            for value, count in rivals.items()
        }

    failed = {
        cutting for cutting in pieces.cuttings.values() if cutting.part.kind == "result" and went_wrong(cutting.part)
    }
    bids: list[_Bid] = []
    brackets: dict[int, tuple[int, _Bid]] = {}
    for index, (piece, (weight, salience, match)) in enumerate(zip(found, _piece_weights(pieces, values, talked))):
        needs = []
        for branch in piece.path:
            if id(branch) not in brackets:
                keys = gains(piece, weight, match, filter(CODE_WORD.search, exact_values(branch.opening)))
                cost = len(branch.opening + branch.mark) + 3 if branch is not piece.path[0] else 0
                brackets[id(branch)] = len(found) + len(brackets), _Bid(cost, 0, keys, [], piece.cutting)
            labels = [places.get((piece.cutting, number), index) for number in branch.labels]
            needs += [brackets[id(branch)][0], *(label for label in labels if label != index)]
        # Whatever their values, a failure, a short result and the ends of a reply tell how the work went.
        if piece.part.kind == "result":
            tells = 4 if piece.cutting in failed and TROUBLE.search(piece.text[:300]) else int(not piece.path)
        else:
            tells, salience = int(piece.number in (0, len(piece.cutting.pieces) - 1)), salience * 0.2
        base = (0.1 + 3 * salience) * (1 + min(len(piece.text), 200) / 40) + 1.5 * tells
        cost = len(piece.text) + (12 if piece.path and piece.path[-1].lines else 1)
        bids.append(_Bid(cost, weight * base, gains(piece, weight, match, values[index]), needs, piece.cutting))
    return bids + [bid for _, bid in brackets.values()]


def shown_values(groups: Iterable[Group]) -> list[str]:
    fixed = ungrouped(group for group in groups if group.fixed)
    return [value for message in fixed for part in message.parts for value in exact_values(part.text)]


def fetched_again(groups: Sequence[Group]) -> set[int]:
    """The ids of the results of calls that were later made again, word for word, and did not fail then."""
    newest: dict[str, list[Part]] = {}
    stale: set[int] = set()
    for _, call, _, result in call_answers(ungrouped(groups)):
        earlier = newest.setdefault("".join(call.text.split()), [])
        if call.text and not has_failed(result):
            stale.update(id(part) for part in earlier)
            earlier.clear()
        earlier.append(result)
    return stale


def shrink(budget: int, keep: int = 4) -> Strategy:
    """A strategy: make the whole transcript fit `budget`, leaving the last `keep` messages as they are.

    Old reasoning goes first, then results that were fetched again, then the lines and JSON items of other results and
    of the assistant's prose that later steps are least likely to use. Calls and the user's words go last.

    >>> rows = "\\n".join(["stock", *["a shelf is empty"] * 30, "part AX-2041 is in bay 7"])
    >>> run = [{"role": "user", "content": "Order the part."}, {"type": "function_call", "call_id": "1", "name": "ls"},
    ...        {"type": "function_call_output", "call_id": "1", "output": rows}, {"role": "user", "content": "Go on."}]
    >>> print(compact(run, shrink(80, keep=1)).messages[2]["output"])
    stock
    […30 lines cut]
    part AX-2041 is in bay 7
    """
    check_count("budget", budget, 0)
    check_count("keep", keep, 0)

    def apply(given: list[Group], job: Job) -> list[Group]:
        if message_size(sendable(job.before, given), job.measure) <= budget:
            return given
        recent = with_ties(given, set(range(recent_groups(given, keep), len(given))))
        groups = [
            g._replace(fixed=True) if index in recent or g.fixed else unreasoned(g) for index, g in enumerate(given)
        ]
        groups = [group for group in groups if group.messages]
        if message_size(sendable(job.before, groups), job.measure) > budget:
            pieces, stale = Pieces(job.before, groups, fine=True), fetched_again(groups)
            bids, task = piece_bids(pieces), next((p.cutting for p in pieces.all if p.role == "user"), None)
            rounds: list[list[int]] = [[] for _ in range(5)]
            for index, piece in enumerate(pieces.all):
                if piece.by_user or piece.part.kind == "call":
                    leads = not piece.number or (piece.cutting is task and piece.number < 20)
                    rounds[0 if leads and piece.cutting is task else 1 if leads else 2].append(index)
                else:
                    rounds[4 if id(piece.part) in stale else 3].append(index)
            order = by_gain(bids, rounds, shown_values(groups))
            groups = pieces.fitting(order, budget, job.measure)
        held = {id(group.messages[0]) for group in given if group.fixed}
        return [group._replace(fixed=id(group.messages[0]) in held) for group in groups]

    return Strategy(apply)
