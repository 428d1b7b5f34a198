"""Gives each knot on a query's shortlist the probability that it helps. A knot with its probability is a *hit*.

Two learned nets share the work. The *ranker* sets the knots against each other, so that a clear answer leaves little
chance to the rest. The *gate* knows what an unrelated knot looks like, so that even the best may have none.
"""

from __future__ import annotations

from functools import cached_property
from typing import Callable, Container

from qontext.base.arithmetic import exp
from qontext.base.records import HAS_VALUE, Knot
from qontext.recall.candidates import Candidates
from qontext.recall.floor import floor_for
from qontext.recall.index import Index
from qontext.recall.network import learned_network
from qontext.recall.query import Query
from qontext.recall.shortlist import Shortlist
from qontext.recall.signals import Signals
from qontext.recall.weave import Weave

# What `explain` may say of a line, with the signals that each reason stands for. The first must not be zero.
_REASON_SIGNALS = {
    "has words of the query": "any_word words cover rarest_word unknown_words phrase",
    "is of the kind of thing asked about": "concept stated",
    "is about the side of life that the query is about": "facet_cosine",
    "is close in meaning": "cosine relative_cosine alike_words alike_word other_alike_word",
    "follows a turn that has words of the query": "words_before question_before",
    "was said in a talk on this topic": "session_meaning session_words turn_words window window_cover wide_window",
    "shares a rare word with a good match": "link",
    "was said by the one asked about": "named",
    "is a fact about its speaker": "own attribute claim act_fact act_change",
    "gives a time": "gives_time",
    "gives a number": "gives_number",
    "gives a name": "gives_name",
    "was said at the time asked about": "said_then said_that_day",
    "speaks of the time asked about": "about_then",
}
_MOST_REASONS = 3
_MOST_LOG_ODDS = 60.0
_LEAST_DOUBT = 0.01


class Search:
    """A query at work. Nothing is done until it is asked for.

    `embedded` is each knot's nearness by an embedder. The knots of `hidden` turns, and those that `admits` refuses,
    are never among its hits.
    """

    def __init__(
        self,
        index: Index,
        text: str,
        effort: int,
        weave: Weave | None = None,
        embedded: bytes | None = None,
        hidden: Container[int] = (),
        admits: Callable[[Knot], bool] = bool,
    ) -> None:
        self.index, self.text, self.effort, self.weave = index, text, effort, weave
        self.embedded, self.hidden, self.admits = embedded, hidden, admits

    @cached_property
    def query(self) -> Query:
        return Query(self.index, self.text, self.weave, self.hidden)

    @cached_property
    def floor(self) -> float:
        return floor_for(self.query, self.effort)

    @cached_property
    def candidates(self) -> Candidates:
        return Candidates(self.query, self.effort, self.embedded)

    @cached_property
    def signals(self) -> tuple[dict[str, int], dict[Knot, dict[str, int]]]:
        """Those of the query, and those of each knot on the shortlist."""
        shortlist = Shortlist(self.candidates, self.admits)
        if not shortlist.scored:
            return {}, {}
        signals = Signals(self.candidates, shortlist)
        return signals.of_query(), {knot: signals.of_knot(knot, score) for score, knot in shortlist.scored}

    @cached_property
    def ranks(self) -> dict[Knot, float]:
        """Each knot on the shortlist, with the ranker's odds for it beside the best one."""
        (of_query, of_knots), ranker = self.signals, learned_network("ranker")
        start = ranker.sums(of_query)
        scores = {knot: ranker.score(ranker.sums(signals, start)) for knot, signals in of_knots.items()}
        best = max(scores.values(), default=0.0)
        return {knot: exp(max(score - best, -_MOST_LOG_ODDS)) for knot, score in scores.items()}

    @cached_property
    def hits(self) -> dict[Knot, float]:
        """Each knot on the shortlist, with its probability."""
        (of_query, of_knots), gate = self.signals, learned_network("gate")
        if not of_knots:
            return {}
        start, hits = gate.sums(of_query), {}
        for knot, rank in self.ranks.items():
            odds_against = exp(min(-gate.score(gate.sums(of_knots[knot], start)), _MOST_LOG_ODDS))
            hits[knot] = rank / (1 + odds_against)
        if not (self.query.with_assistant and self.query.wants & HAS_VALUE):
            return hits
        # One name, time or number is wanted. A knot with no word of the query helps only if the best one is wrong.
        doubt = max(1 - max(hits.values()), _LEAST_DOUBT)
        return {knot: p * doubt if of_knots[knot].get("answered_elsewhere") else p for knot, p in hits.items()}

    def reasons(self, knot: Knot) -> dict[str, float]:
        """A hit's main reasons, each with how much the logarithm of its odds would fall without it."""
        (of_query, of_knots), ranker, found = self.signals, learned_network("ranker"), {}
        signals, start = of_knots[knot], ranker.sums(of_query)
        score = ranker.score(ranker.sums(signals, start))
        for reason, listed in _REASON_SIGNALS.items():
            names = listed.split(" ")
            if signals.get(names[0], 0) > 0:
                rest = {name: value for name, value in signals.items() if name not in names}
                found[reason] = score - ranker.score(ranker.sums(rest, start))
        best = sorted(found, key=found.__getitem__, reverse=True)[:_MOST_REASONS]
        return {reason: found[reason] for reason in best if found[reason] > 0}
