"""Gives each statement of a person's turn its kind, by a small model that bench/train/kinds.py learns.

A statement's *act* is what its writer does with it:

    fact    tells a lasting fact about themself or theirs     rule    gives a standing instruction
    event   tells of an event, a plan or a choice             no      refuses or denies what was just said
    change  says that something has changed or was wrong      forget  asks for something to be forgotten
    ask     asks a question, or for something now             other   gives someone else's words, or a pretence
    chat    only chats

A fact's *facet* is the side of life that it tells of. The model has two layers. The first adds up the weights of a
statement's words. The second is a net over that and the statement's surroundings. All of it is in integers. To add
many numbers at once, they stand side by side in one big integer, each in a *lane* of its own.
"""

from __future__ import annotations

import struct
from functools import lru_cache
from math import isqrt
from operator import mul
from typing import NamedTuple, Sequence

from qontext.data.notation import word_set
from qontext.language.analysis import Analysis
from qontext.language.background import is_background
from qontext.language.meaning import text_direction
from qontext.language.run_ons import WEIGHT_ZERO
from qontext.language.statements import Statement
from qontext.language.surroundings import (
    ASK_BELIEF,
    CUES,
    FULL_BELIEF,
    LEADS_CUE,
    OTHER_CUE,
    OWN_ACTS,
    TRAILS_CUE,
    Lead,
    lead_after,
    turn_inputs,
)
from qontext.language.terms import concept_tables
from qontext.language.wishes import wish_features, wish_of
from qontext.learned.kinds import FACET_DIRECTIONS, FACET_WORDS, KIND_HIDDEN, KIND_OUTPUT, KIND_WORDS

FACETS = "name health household home work tools limits tastes private misc".split()
KIND_UNIT = 8  # of a score, to one unit of log odds
HIDDEN_DIVISOR, OUTPUT_DIVISOR, DIRECTION_DIVISOR = 64, 64, 512
_MOST_WORDS, _OPENING_WORDS = 40, 5  # of a statement, that are looked at
PLAIN_FORGETTING = word_set("forget erase delete wipe scrub strike scratch scrap disregard retain remember memory")
# These acts are rarer in life than in the training data, and a wrong guess at one reaches far. So this much is taken
# off the act's score, unless the statement has one of the act's plain words.
_CAUTION = {
    "rule": (8, word_set("always never ever forward future henceforth whenever rule stop only")),
    "no": (12, word_set("no not nope nah naw never skip stop wrong neither pass rather")),
    "forget": (18, PLAIN_FORGETTING),
}
# In place of that for "forget", if the statement has a wish: a missed request does more harm than a false one.
_WISH_CAUTION = {"drop": -8, "hold": 24, "tell": 18}
_LEAST_FACET_MARGIN = 3
_AKIN_FACETS = ("health", "limits")  # an allergy is both, so doubt between them is no doubt
_TRUST = 16  # taken off the odds of others' words in a brief turn that nothing frames
_BACKGROUND_TRUST = 12  # and in a turn that is background
_PRETENDING = word_set(
    "pretend pretending imagine imagining suppose hypothetical hypothetically roleplay role-play rp daydream fantasy"
)  # after one of these in a turn, as much is added
_DOUBT = -13  # from these log odds on, about one in six, words may be someone else's


class Verdict(NamedTuple):
    act: str
    margin: int  # how far its score lies above the next act's
    in_doubt: bool  # whether the words may be someone else's
    introduces: int  # the belief that it stands before or after someone else's words, and speaks of them
    quoted: bool = False  # it is taken for the writer's own only because its turn is background, so it is not rewritten


def _in_one_integer(code: str) -> int:
    return sum([ord(weight) - WEIGHT_ZERO << 32 * lane for lane, weight in enumerate(code)])


@lru_cache(maxsize=None)
def _lane_offset(count: int) -> int:
    return sum(1 << 32 * lane + 31 for lane in range(count))


def _lanes_of(total: int, count: int) -> tuple[int, ...]:
    """The offset keeps a negative lane from borrowing."""
    offset = _lane_offset(count)
    return struct.unpack(f"<{count}i", ((total + offset) ^ offset).to_bytes(4 * count, "little"))


class _Features:
    """Rows of weights by their feature, each decoded when it is first needed."""

    def __init__(self, table: str, width: int) -> None:
        self.width, self.coded = width, {entry[width:]: entry[:width] for entry in table.split()}
        self.decoded = lru_cache(maxsize=None)(_in_one_integer)

    def scores(self, features: list[str]) -> list[int]:
        """The sum of their weights, over the root of their number, so that a long statement is no surer."""
        total = sum(map(self.decoded, filter(None, map(self.coded.get, features))))
        size = isqrt(4 * len(features))
        return [4 * score // size for score in _lanes_of(total, self.width)]


@lru_cache(maxsize=None)
def _feature_table(table: str, width: int) -> _Features:
    return _Features(table, width)


@lru_cache(maxsize=None)
def _dense_rows(table: str) -> list[int]:
    return list(map(_in_one_integer, table.split()))


def _weighted(table: str, inputs: Sequence[int]) -> tuple[int, ...]:
    """A table has a row of weights for each input."""
    return _lanes_of(sum(map(mul, _dense_rows(table), inputs)), len(table[:99].split()[0]))


def word_features(words: Analysis, speaker: str) -> list[str]:
    if speaker == "assistant":  # only asked whether it refuses, which it does in words of its own
        return ["@" + feature for feature in word_features(words, "user")]
    low = ["^", *words.low[:_MOST_WORDS], "$"]
    tags = words.tags
    shape = [f"<{tags[:1]}", f"<{tags[:2]}", f"<{tags[:3]}", f"<{low[1]}_{low[2]}", f">{min(len(low) // 3, 6)}"]
    return [
        *low,
        "~" + words.at(tags[:_OPENING_WORDS].find("V")),  # the verb of a command
        *map("_".join, zip(low, low[1:])),
        *shape,
        *["!" + act for act, (_, plain) in _CAUTION.items() if not plain.isdisjoint(low)],
        *wish_features(words),
        *(["!pretence"] if _opens_pretence(words) else []),
        *["=" + term for term in words.terms(0, _MOST_WORDS)],
        *["&" + tag for tag in dict.fromkeys(tags)],
    ]


def _beliefs_from(scores: Sequence[int]) -> list[int]:
    second, best = sorted(scores[: len(OWN_ACTS)])[-2:]
    margins = [score - (second if score == best else best) for score in scores[: len(OWN_ACTS)]]
    even = FULL_BELIEF // 2
    return [
        0 if odds < -even else FULL_BELIEF if odds > even else odds + even
        for odds in (*margins, *scores[len(OWN_ACTS) :])
    ]


def _word_scores(words: Analysis, speaker: str) -> list[int]:
    return _feature_table(KIND_WORDS, len(OWN_ACTS) + len(CUES)).scores(word_features(words, speaker))


def beliefs_of(words: Analysis) -> list[int]:
    return _beliefs_from(_word_scores(words, "user"))


def _best_act(scores: Sequence[int], words: Analysis) -> tuple[str, int]:
    """The act with the best score after caution, and its margin."""
    caution = {act: points for act, (points, plain) in _CAUTION.items() if plain.isdisjoint(words.low)}
    if wish := wish_of(words):
        caution["forget"] = _WISH_CAUTION[wish]
    weighed = [score - caution.get(act, 0) for act, score in zip(OWN_ACTS, scores)]
    second, best = sorted(weighed)[-2:]
    return OWN_ACTS[weighed.index(best)], best - second


def _verdict(scores: Sequence[int], beliefs: list[int], words: Analysis) -> Verdict:
    """The scores are those of the writer's own acts, and then the odds that the words are someone else's."""
    other, introduces = scores[OTHER_CUE], max(beliefs[LEADS_CUE], beliefs[TRAILS_CUE])
    act, margin = ("other", other) if other > 0 else _best_act(scores, words)
    # A request to forget that is most likely the writer's own is obeyed, as that can be undone.
    return Verdict(act, margin, other > _DOUBT and act != "forget", introduces)


def _trust_in(statements: list[Statement], beliefs: list[list[int]], lead: Lead) -> int:
    """Few paste a sentence or two with no lead-in, and not many a paragraph with neither a lead-in nor a request."""
    sentences, paragraphs = sum(not one.goes_on for one in statements), {one.block.paragraph for one in statements}
    framing = max(lead.game, *[row[LEADS_CUE] for row in beliefs])
    if len(statements) < 6 and sentences <= 2 and framing < FULL_BELIEF // 3:
        return _TRUST
    only_tells = max(framing, *[row[ASK_BELIEF] for row in beliefs]) < FULL_BELIEF // 2
    return _TRUST // 2 if only_tells and len(paragraphs) == 1 and sentences < 7 else 0


def _opens_pretence(words: Analysis) -> bool:
    """Not so "I suppose" or "I can't imagine"."""
    return any(word in _PRETENDING and words.at(i - 1) not in ("i", "not") for i, word in enumerate(words.low))


def judge_turn(statements: list[Statement], lead: Lead, replies: bool) -> tuple[list[Verdict], Lead]:
    """Each statement's verdict, and what the turn leaves for the writer's next.

    >>> turn = cut_run_ons(read_sentences("My son is six. Can you proofread this?\\n\\nI am a dentist in Ohio."))
    >>> [verdict.act for verdict in judge_turn(turn, Lead(), False)[0]]
    ['fact', 'ask', 'other']
    """
    if not statements:
        return [], lead
    beliefs = [beliefs_of(statement.words) for statement in statements]
    background = lead.game < FULL_BELIEF // 4 and is_background(statements, beliefs)
    verdicts, trust = [], max(_trust_in(statements, beliefs, lead), _BACKGROUND_TRUST * background)
    for statement, own, inputs in zip(statements, beliefs, turn_inputs(statements, beliefs, lead, replies)):
        hidden = [total // HIDDEN_DIVISOR if total > 0 else 0 for total in _weighted(KIND_HIDDEN, inputs)]
        scores = [total // OUTPUT_DIVISOR for total in _weighted(KIND_OUTPUT, [*hidden, *own, FULL_BELIEF])]
        scores[OTHER_CUE] -= trust
        verdict = _verdict(scores, own, statement.words)
        if background and verdict.in_doubt:
            verdict = Verdict(*_best_act(scores, statement.words), False, verdict.introduces, quoted=True)
        verdicts.append(verdict)
        if _opens_pretence(statement.words):
            trust, background = -_TRUST, False
    return verdicts, lead_after(statements, beliefs, lead)


def act_of(words: Analysis, speaker: str = "user") -> str:
    """A statement's act by its own words alone."""
    return _best_act(_word_scores(words, speaker), words)[0]


def plainly_refuses(words: Analysis) -> bool:
    """Whether a statement is a refusal in one of the plain words. That spares most statements the model."""
    return not _CAUTION["no"][1].isdisjoint(words.low) and act_of(words) == "no"


def facet_features(words: Analysis, act: str) -> list[str]:
    low, terms = ["^", *words.low[:_MOST_WORDS]], words.terms(0, _MOST_WORDS)
    concepts = [concept for term in terms for concept in concept_tables()[1].get(term, ())]
    return ["^", "<" + act, *terms, *concepts, *map("_".join, zip(low, low[1:]))]


def facet_direction(words: Analysis) -> list[int]:
    return [byte - 128 for byte in text_direction(words.terms(0, _MOST_WORDS))]


def facet_of(words: Analysis, act: str) -> str:
    """
    >>> facet_of(analyse("I have a hernia"), "fact")
    'health'
    """
    by_words = _feature_table(FACET_WORDS, len(FACETS)).scores(facet_features(words, act))
    by_meaning = _weighted(FACET_DIRECTIONS, facet_direction(words))
    scores = [one + other // DIRECTION_DIVISOR for one, other in zip(by_words, by_meaning)]
    facet = FACETS[scores.index(max(scores))]
    akin = _AKIN_FACETS if facet in _AKIN_FACETS else (facet,)
    rival = max([score for other, score in zip(FACETS, scores) if other not in akin])
    return facet if max(scores) - rival >= _LEAST_FACET_MARGIN or facet == "private" else "misc"
