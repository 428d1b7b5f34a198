"""Keeps the messages that the steps of a plan will need."""

from __future__ import annotations

from typing import Any, Callable, Sequence

from qontext.agents.pieces import Cutting, Piece, Pieces, key_terms, piece_idf, salience_of, term_weights
from qontext.agents.plans import Plan, Step, Vocabulary, closeness_of, step_text
from qontext.agents.strategies import Compacted, compaction_report
from qontext.agents.summaries import DEMAND
from qontext.agents.tool_choice import filter_tools
from qontext.base.checks import check_callable, check_count, check_share
from qontext.base.text import lower
from qontext.data.notation import ascii_pattern
from qontext.messages.groups import plain_items, protected, sendable, without_stale_thinking
from qontext.messages.parts import Json, message_size
from qontext.messages.shapes import read_messages

_AMENDING = ascii_pattern(
    r"^(?:sorry|actually|wait|no|update)\b|\b(?:i meant?|typo|(?:scratch|make) that|correction|my mistake)\b"
)


def _amends(text: str) -> bool:
    return _AMENDING.search(lower(text[:200]).lstrip()) is not None


def _plan_relevance(pieces: Sequence[Piece], steps: Sequence[Step], requests: str, embedder: Any) -> list[float]:
    """Score each piece for the steps ahead: 0 if none needs it, 1 or more if one plainly does."""
    texts = [step_text(step) for step in steps]
    held = [key_terms(piece.cutting.keys[piece.number] + piece.text) for piece in pieces]
    rarity = piece_idf(held)
    wanted: dict[str, float] = {}
    vocabulary = Vocabulary(rarity)
    for own in key_terms(" ".join(texts)):
        for term, weight in vocabulary.standing_for(own, 0.4).items():
            wanted[term] = max(weight, wanted.get(term, 0))
    telling = term_weights([(piece.cutting, terms) for piece, terms in zip(pieces, held)], rarity)

    def matches(weights: dict[str, float]) -> list[float]:
        return [sum(weights.get(term, 0) * weight for term, weight in terms.items()) for terms in telling]

    closeness = closeness_of(embedder, texts, [piece.text for piece in pieces])
    direct = [min(1.5, match + 2 * near) for match, near in zip(matches(wanted), closeness)]
    # A step says "the order" and only the transcript says which, so the words beside a match are wanted too.
    beside = dict.fromkeys(key_terms(requests), 0.5)
    topical: dict[int, float] = {}
    for piece, terms, score in zip(pieces, held, direct):
        topical[piece.group] = max(topical.get(piece.group, 0), min(1.0, 2 * score))
        for term in terms:
            if rarity[term] < 1 and len(term) > 2:
                beside[term] = max(beside.get(term, 0), min(0.5, score / 2))
    linked = matches({term: weight for term, weight in beside.items() if wanted.get(term, 0) < 0.2})
    newest = {piece.text: index for index, piece in enumerate(pieces)}
    scores, said = [], 0.0  # `said` is the best score in the user's last message
    for index, piece in enumerate(pieces):
        salience = salience_of(piece.text, telling[index])
        score = direct[index] + topical[piece.group] * (0.6 * salience + min(0.4, linked[index]))
        if piece.number:  # it may go on about the piece before it
            score += 0.4 * min(1.0, direct[index - 1]) * salience
        if piece.by_user and (piece.group == pieces[0].group or DEMAND.search(piece.text)):
            score += 0.6  # the task and the user's rules hold for every step, whatever its words
        if piece.by_user and said and _amends(piece.text):
            score = max(
                score, said
            )  # a correction shares no word with the steps, but must stay if what it corrects does
        if piece.by_user:
            said = max(score, said) if index and pieces[index - 1].group == piece.group else score
        scores.append(0 if len(piece.text) > 40 and newest[piece.text] != index else score)
    full = min(1.5, max(scores, default=0)) or 1
    return [score / full for score in scores]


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
    requests = " ".join(message.said() for message in before if message.role == "user")
    scores = _plan_relevance(pieces.all, steps, requests, embedder)
    ranked = sorted(range(len(scores)), key=lambda index: (-scores[index], -index))
    chosen = [index for index in ranked if scores[index] >= (1 - quality if threshold is None else threshold)]
    # A call that stays is of little use without something of its result, so each part brings its best piece.
    best: dict[int, dict[Cutting, int]] = {}
    for index in ranked:
        best.setdefault(pieces.all[index].group, {}).setdefault(pieces.all[index].cutting, index)
    chosen = list(
        dict.fromkeys(i for index in chosen for i in (index, *best.pop(pieces.all[index].group, {}).values()))
    )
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
