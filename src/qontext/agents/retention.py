"""Keeps the messages that the steps of a plan will need.

A piece *matches* directly by the terms that it shares with the steps ahead, or their kin. A step says "the order" and
only the transcript says which, so terms that stand beside a match are *linked* to the plan too. A piece's *relevance*
counts both, and its salience if its group matches. This differs from the bids of `shrink` on purpose: a relevance must
be 0 for what no step needs, so that a threshold can drop it, while every piece bids something.
"""

from __future__ import annotations

import itertools
from collections import Counter
from typing import Any, Callable, Iterable, Sequence

from qontext.agents.cutting import Cutting
from qontext.agents.dialogue import acts_by_wording
from qontext.agents.pieces import Piece, Pieces
from qontext.agents.plans import Plan, Step, Vocabulary, closeness_of, step_text
from qontext.agents.salience import key_terms, piece_term_weights, salience_of
from qontext.agents.strategies import Compacted, compaction_report
from qontext.agents.tool_choice import filter_tools
from qontext.base.checks import check_callable, check_count, check_share
from qontext.base.sentences import split_sentences
from qontext.messages.groups import plain_items, protected, sendable, without_stale_thinking
from qontext.messages.parts import Json, message_size
from qontext.messages.shapes import read_messages


def _plan_terms(steps: Sequence[Step], known: Iterable[str]) -> dict[str, float]:
    """The terms of the steps at 1, and their kin among the `known` terms at less."""
    vocabulary = Vocabulary(known)
    wanted: dict[str, float] = {}
    for own in key_terms(" ".join(map(step_text, steps))):
        for term, weight in vocabulary.standing_for(own, 0.4).items():
            wanted[term] = max(weight, wanted.get(term, 0))
    return wanted


def _term_matches(weights: list[dict[str, float]], wanted: dict[str, float]) -> list[float]:
    return [sum(wanted.get(term, 0) * weight for term, weight in own.items()) for own in weights]


def _linked_terms(terms: list[list[str]], direct: list[float], requests: str) -> dict[str, float]:
    """The user's own words, and those of a matching piece that some other piece has too."""
    holders = Counter(term for own in terms for term in own)
    linked = dict.fromkeys(key_terms(requests), 0.5)
    for own, match in zip(terms, direct):
        for term in own:
            if holders[term] > 1 and len(term) > 2:
                linked[term] = max(linked.get(term, 0), min(0.5, match / 2))
    return linked


def _match_scores(pieces: Sequence[Piece], steps: Sequence[Step], requests: str, embedder: Any) -> list[float]:
    """Score each piece by its words: 0 if no step needs it, 1 or more if one plainly does."""
    terms = [key_terms(piece.cutting.keys[piece.number] + piece.text) for piece in pieces]
    weights = piece_term_weights(terms, [piece.cutting for piece in pieces])
    wanted = _plan_terms(steps, itertools.chain.from_iterable(terms))
    closeness = closeness_of(embedder, list(map(step_text, steps)), [piece.text for piece in pieces])
    direct = [min(1.5, match + 2 * near) for match, near in zip(_term_matches(weights, wanted), closeness)]
    beside = _linked_terms(terms, direct, requests)
    linked = _term_matches(weights, {term: weight for term, weight in beside.items() if wanted.get(term, 0) < 0.2})
    group_match: dict[int, float] = {}
    for piece, match in zip(pieces, direct):
        group_match[piece.group] = max(group_match.get(piece.group, 0), min(1.0, 2 * match))
    scores = []
    for index, piece in enumerate(pieces):
        salience = salience_of(piece.text, weights[index])
        score = direct[index] + group_match[piece.group] * (0.6 * salience + min(0.4, linked[index]))
        if piece.number:  # it may go on about the piece before it
            score += 0.4 * min(1.0, direct[index - 1]) * salience
        scores.append(score)
    return scores


def _raise_user_scores(pieces: Sequence[Piece], scores: list[float]) -> None:
    """The task and the user's rules hold for every step, and a correction must stay if what it corrects does."""
    best_said = 0.0  # the best score in the user's last message
    for index, piece in enumerate(pieces):
        if not piece.by_user:
            continue
        acts = frozenset().union(*map(acts_by_wording, split_sentences(piece.text)))
        if piece.group == pieces[0].group or "rule" in acts:
            scores[index] += 0.6
        if acts & {"change", "no"}:
            scores[index] = max(scores[index], best_said)
        goes_on = index > 0 and pieces[index - 1].group == piece.group
        best_said = max(scores[index], best_said) if goes_on else scores[index]


def _plan_relevance(pieces: Pieces, steps: Sequence[Step], embedder: Any) -> list[float]:
    """Each piece's relevance, with the best at 1 or more. Of a long text that recurs, only the last has any."""
    requests = " ".join(message.said() for message in pieces.before if message.role == "user")
    scores = _match_scores(pieces.all, steps, requests, embedder)
    _raise_user_scores(pieces.all, scores)
    last = {piece.text: index for index, piece in enumerate(pieces.all)}
    for index, piece in enumerate(pieces.all):
        if len(piece.text) > 40 and last[piece.text] != index:
            scores[index] = 0
    full = min(1.5, max(scores, default=0)) or 1
    return [score / full for score in scores]


def _relevant_pieces(pieces: Sequence[Piece], relevance: list[float], threshold: float) -> list[int]:
    """Best first. A call is of little use without some of its result, so each part of a group brings its best piece."""
    ranked = sorted(range(len(pieces)), key=lambda index: (-relevance[index], -index))
    best: dict[int, dict[Cutting, int]] = {}
    for index in ranked:
        best.setdefault(pieces[index].group, {}).setdefault(pieces[index].cutting, index)
    chosen = []
    for index in ranked:
        if relevance[index] >= threshold:
            chosen += [index, *best.pop(pieces[index].group, {}).values()]
    return list(dict.fromkeys(chosen))


def compress_for_plan(
    history: Sequence[Any],
    *,
    plan: Plan,
    current_step: Step | str,
    tools: Sequence[Json] | None = None,
    quality: float = 0.85,
    threshold: float | None = None,
    budget: int | None = None,
    measure: Callable[[str], int] = len,
    embedder: Any = None,
    protect: str = "turn",
) -> Compacted:
    """Keep what `current_step` and the steps after it will need, and the tools for `current_step`.

    Each sentence or JSON item gets a relevance from 0 to 1, and stays if that reaches `threshold`, by default
    `1 - quality`. Then the weakest go until the messages fit `budget`.
    """
    if not isinstance(plan, Plan):
        raise TypeError(f"plan must be a Plan, not {type(plan).__name__}")
    steps = plan.remaining_from(current_step)
    check_share("quality", quality)
    check_share("threshold", threshold or 0)
    check_callable("measure", measure)
    before = read_messages(history, "history")
    groups = protected(before, protect)
    if budget is not None:
        check_count("budget", budget, 0)
    chosen_tools = filter_tools(() if tools is None else tools, steps[0], embedder=embedder)
    pieces = Pieces(before, groups, fine=False)
    relevance = _plan_relevance(pieces, steps, embedder)
    chosen = _relevant_pieces(pieces.all, relevance, 1 - quality if threshold is None else threshold)
    result = relevant = sendable(before, pieces.keeping(chosen))
    if budget is not None and message_size(result, measure) > budget:
        result = sendable(before, pieces.fitting(chosen, budget, measure))
    if len(chosen_tools) < len(tools or ()):  # thinking is bound to the tools too, and those change from step to step
        result, relevant = (without_stale_thinking(messages, lambda _: False) for messages in (result, relevant))
    report = compaction_report(before, result, measure)
    if budget is not None:
        dropped = len(relevant) - report.messages_after
        report = report._replace(budget=budget, utilisation=report.after / (budget or 1), dropped_for_budget=dropped)
    return Compacted(plain_items(result, before), chosen_tools, report)
