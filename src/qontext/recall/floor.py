"""The *floor*: the least probability for which a line of the usual length is packed.

A larger budget says that room is cheap, so it lowers the floor. A request for something general raises it: "how far is
the moon?" needs no long shots, while "plan my Saturday" may need any. A learned model tells the two apart by the
request's words alone.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import repeat
from math import sqrt

from qontext.base.arithmetic import exp
from qontext.base.text import WORD
from qontext.learned.requests import REQUEST_WORDS
from qontext.recall.query import Query

REQUEST_UNIT = 8  # of a weight, to one unit of log odds
_FLOOR_TIMES_EFFORT = 0.005  # an effort is about the number of lines that a budget holds
_GENERAL_WEIGHT = 15  # of the odds that a request is general
_HIGHEST_FLOOR = 0.004
_QUESTION_FLOOR = 0.0005
_REQUEST_OPENING = 50  # words; the rest of a long request is most often its material


@lru_cache(maxsize=None)
def _request_weights() -> dict[str, int]:
    return {feature: weight for weight, features in REQUEST_WORDS.items() for feature in features.split()}


def request_features(low: str) -> list[str]:
    """Its words and their pairs, each once."""
    words = ["^", *WORD.findall(low)[:_REQUEST_OPENING], "$"]
    return list(dict.fromkeys([*words, *map("_".join, zip(words, words[1:]))]))


def odds_of_general(low: str) -> float:
    """The odds that nothing about the one who makes a request would change its answer.

    >>> odds_of_general("how far is the moon?") > 1 > odds_of_general("plan my saturday")
    True
    """
    features = request_features(low)
    return exp(sum(map(_request_weights().get, features, repeat(0))) / sqrt(len(features)) / REQUEST_UNIT)


def floor_for(query: Query, effort: int) -> float:
    odds = odds_of_general(query.low) if query.with_assistant else 0.0
    return min(_FLOOR_TIMES_EFFORT / effort * (1 + _GENERAL_WEIGHT * odds), _HIGHEST_FLOOR)


def floor_in_chat(query: Query, floor: float) -> float:
    """A chat gets a pack for every message. Many of its questions have no answer, so they get fewer long shots."""
    return floor if query.is_remark else max(floor, _QUESTION_FLOOR)
