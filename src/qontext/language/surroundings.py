"""What the second layer of `language/kinds.py` sees around a statement: its neighbours, the layout and the manner.

A statement's *beliefs* come from its own words alone: one for each act, and one for each *cue* to others' words. Every
input is on the scale of a belief.
"""

from __future__ import annotations

from typing import NamedTuple

from qontext.base.text import is_capital
from qontext.language.analysis import Analysis
from qontext.language.statements import Statement

OWN_ACTS = "fact event change ask rule no forget chat".split()
# These are someone else's words; such words come next; they have just ended; they come in the writer's next turn.
CUES = "other leads trails game".split()
ASK_BELIEF = OWN_ACTS.index("ask")
OTHER_CUE, LEADS_CUE, TRAILS_CUE, _GAME_CUE = range(len(OWN_ACTS), len(OWN_ACTS) + len(CUES))
FULL_BELIEF = 48  # a belief runs from 0, at three units of log odds below even, to three above
_NO_BELIEFS = [0] * (len(OWN_ACTS) + len(CUES))
_GAME_FADES = 3  # by so much belief in a turn


class Lead(NamedTuple):
    """What a writer's turn leaves for judging their next one."""

    game: int = 0  # the belief that others' words or a pretence come next
    other: int = 0  # the belief that it ended in those
    neatness: int = -1


def _neatness(words: Analysis) -> int:
    """From 0 to FULL_BELIEF, for a capital at the start, a stop at the end and no small "i"."""
    marks = is_capital(words.raw[0]) + (words.low[-1] in '.!?",:') + ("i" not in words.raw)
    return FULL_BELIEF * marks // 3


def _mean(values: list[int]) -> int:
    return sum(values) // len(values) if values else 0


def _running_max(values: list[int]) -> list[int]:
    """For each place, the highest value before it."""
    highest = [0]
    for value in values[:-1]:
        highest.append(max(highest[-1], value))
    return highest


def is_set_off(statement: Statement) -> bool:
    return statement.block.kind in ("quote", "code") or statement.block.element != ""


def _paragraph_spans(statements: list[Statement]) -> list[range]:
    keys = [(statement.block.paragraph, is_set_off(statement)) for statement in statements]
    starts = [i for i, key in enumerate(keys) if i == 0 or key != keys[i - 1]]
    return [range(start, end) for start, end in zip(starts, [*starts[1:], len(keys)])]


def _marks(*tests: bool) -> list[int]:
    return [FULL_BELIEF if test else 0 for test in tests]


def _paragraph_inputs(statements: list[Statement], beliefs: list[list[int]], span: range) -> list[int]:
    within, first, last = beliefs[span.start : span.stop], span.start == 0, span.stop == len(statements)
    return [
        _mean([row[OTHER_CUE] for row in within]),
        max([row[ASK_BELIEF] for row in within]),
        0 if first else beliefs[span.start - 1][LEADS_CUE],
        0 if last else beliefs[span.stop][TRAILS_CUE],
        8 * min(len(span), 6),
        *_marks(first, last, not first and statements[span.start - 1].words.low[-1] == ":"),
    ]


def _extremes(beliefs: list[list[int]]) -> list[tuple[int, ...]]:
    """For each statement, the strongest signs of a request and of others' words before it and after it."""
    earlier = [_running_max([row[lane] for row in beliefs]) for lane in (ASK_BELIEF, OTHER_CUE, LEADS_CUE)]
    later = [_running_max([row[lane] for row in beliefs[::-1]])[::-1] for lane in (ASK_BELIEF, OTHER_CUE, TRAILS_CUE)]
    return list(zip(*earlier, *later))


def turn_inputs(statements: list[Statement], beliefs: list[list[int]], lead: Lead, replies: bool) -> list[list[int]]:
    """For each statement, the inputs of the second layer. `replies` says whether another's turn came before."""
    padded = [_NO_BELIEFS, *beliefs, _NO_BELIEFS]  # so that the neighbours of statement i are at i and i + 2
    neat, extremes = [_neatness(statement.words) for statement in statements], _extremes(beliefs)
    rows, all_neatness = [], sum(neat)
    quoted = closed = colon = False  # in quotation marks; after text that showed where it ends; after a colon
    for span in _paragraph_spans(statements):
        neatness, rest = neat[span.start : span.stop], len(statements) - len(span)
        elsewhere = (all_neatness - sum(neatness)) // rest if rest else lead.neatness
        paragraph = [
            *_paragraph_inputs(statements, beliefs, span),
            _mean(neatness) - elsewhere if elsewhere >= 0 else 0,
        ]
        opened = 0  # the belief that a statement of this paragraph has brought in others' words, which have not ended
        for i in span:
            statement, low = statements[i], statements[i].words.low
            opened = min(opened, FULL_BELIEF - beliefs[i][TRAILS_CUE])
            place = _marks(True, i == 0, i == span.start, i == span.stop - 1, statement.goes_on, replies and i < 2)
            layout = _marks(colon, quoted or low[0] == '"', is_set_off(statement), closed)
            manner = [neat[i], neat[i] - neat[0], neat[i] - neat[-1], opened, lead.game, lead.other]
            rows.append([*beliefs[i], *padded[i], *padded[i + 2], *paragraph, *extremes[i], *place, *layout, *manner])
            colon, quoted = low[-1] == ":", quoted != (low.count('"') % 2 == 1)
            opened = max(opened, beliefs[i][LEADS_CUE], 2 * FULL_BELIEF // 3 if colon else 0)
            closed = closed or is_set_off(statement) or low[-1].endswith("```")
    return rows


def lead_after(statements: list[Statement], beliefs: list[list[int]], lead: Lead) -> Lead:
    """A game goes on from turn to turn, until it fades or a statement ends it."""
    going_on = min(lead.game - _GAME_FADES, FULL_BELIEF - max([row[TRAILS_CUE] for row in beliefs]))
    game = max(going_on, *[row[_GAME_CUE] for row in beliefs])
    return Lead(game, beliefs[-1][OTHER_CUE], _mean([_neatness(statement.words) for statement in statements]))
