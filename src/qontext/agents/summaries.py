"""Replaces a transcript's older messages by a summary of what was asked, done, refused and found.

The groups to replace are the *old* ones. The lines of an earlier summary are *held*: the next one keeps them.
"""

from __future__ import annotations

from typing import Any, Awaitable, Callable, Sequence

from qontext.agents.dialogue import read_dialogue
from qontext.agents.redaction import Redaction, asks_to_forget
from qontext.agents.salience import line_worths
from qontext.agents.strategies import Job, Strategy
from qontext.agents.summary_steps import SummaryWriter, best_lines
from qontext.agents.summary_talk import RULE_LABEL, THEN_ARROW, is_refused_proposal, talk_lines
from qontext.base.checks import check_callable, check_count
from qontext.base.sentences import split_sentences
from qontext.memory.memory import QontextMemory
from qontext.messages.groups import Group, kept_groups, recent_groups, ungrouped, with_note, with_ties
from qontext.messages.parts import MARKERS, unmarked
from qontext.messages.shapes import marked_message
from qontext.recall.hiding import Hider, without_secrets
from qontext.recall.secrets import secrets_in


def _secret_hider(groups: Sequence[Group]) -> Callable[[str], str]:
    """Return a function that takes the secrets of these messages out of a text, wherever it repeats them."""
    found = [secret for message in ungrouped(groups) for part in message.parts for secret in secrets_in(part.text)]
    hider = Hider((0, secret) for secret in found)
    return lambda text: without_secrets(hider.hidden(text))


def _old_places(groups: list[Group], keep: int) -> set[int]:
    recent = with_ties(groups, set(range(recent_groups(groups, keep), len(groups))))
    return {
        place for place, group in enumerate(groups) if not (place in recent or group.fixed or group.role in MARKERS)
    }


def _held_lines(groups: list[Group], in_prose: bool) -> list[str]:
    """A summariser's paragraph is taken in sentences, so that one can go without the rest."""
    texts = [unmarked(group.messages[0]) for group in groups if group.role == "summary"]
    lines = [line for text in texts for line in text.split("\n") if line]
    return [sentence for line in lines for sentence in split_sentences(line)] if in_prose else lines


class _SummarySource:
    """What a summary may be made from: a transcript without all that a user has asked to have forgotten."""

    def __init__(self, groups: list[Group], keep: int, in_prose: bool) -> None:
        self.groups, self.old, self.held = groups, _old_places(groups, keep), _held_lines(groups, in_prose)
        self.held_is_redacted = False
        self._memory = QontextMemory(max_entries=None)
        self._facts = {line: self._memory.add(line) for line in self.held if line.startswith("the user")}
        self.dialogue = read_dialogue(self._memory, groups) if self.old or self.held else []
        if any(map(asks_to_forget, self.dialogue)):
            self._redact(Redaction(self.held, groups))

    def _redact(self, redaction: Redaction) -> None:
        self.held_is_redacted = redaction.held != self.held
        self.groups, self.held, self.dialogue = redaction.groups, redaction.held, redaction.dialogue
        # While an echo stays in the transcript, so must the request and what it means, for the next summary to know it.
        if not redaction.echoed <= self.old:
            self.old -= with_ties(self.groups, redaction.meant)

    def is_outdated(self, line: str) -> bool:
        """Whether the user has since revised what a held line says of them."""
        return line in self._facts and any(knot.outdated for knot in self._memory._log.by_id[self._facts[line]].knots)

    def for_summariser(self) -> list[Group]:
        old = [self.groups[place] for place in sorted(self.old) if self.groups[place].messages]
        if not old:
            return []
        if not self.held_is_redacted:
            return [group for group in self.groups if group.messages and group.role == "summary"] + old
        return [Group([marked_message("summary", "\n".join(self.held))]), *old] if self.held else old


def _within_limit(lines: list[str], limit: int, measure: Callable[[str], int]) -> list[str]:
    """Rules go last, and before them the first request and the refused proposals."""
    if measure("\n".join(lines)) <= limit:
        return lines
    worth = dict(zip(lines, line_worths(lines)))
    for line in worth:
        if line.startswith(RULE_LABEL):
            worth[line] += 4
        elif is_refused_proposal(line):
            worth[line] += 1
    if THEN_ARROW in lines[0]:
        worth[lines[0]] += 2
    return best_lines(worth, limit, measure)


def _with_summary(groups: list[Group], old: set[int], text: str) -> list[Group]:
    """Put a summary in place of the old groups and the earlier summary."""
    gone = old | {place for place, group in enumerate(groups) if group.role == "summary"}
    if not text:
        return kept_groups(groups, lambda place, _: place not in gone)
    note, last = marked_message("summary", text), max(old or gone)
    before = [group for place, group in enumerate(groups[:last]) if place not in gone]
    after = [group for place, group in enumerate(groups) if place > last and place not in gone]
    if any(group.fixed and group.role == "user" for group in before):  # it tells of work on that task
        return [*before, Group([note]), *after]
    return with_note(before + after, note)


def summarise(
    keep: int = 6,
    *,
    summariser: Callable[[list[Any]], str | Awaitable[str]] | None = None,
    budget: int = 2000,
    limit: int | None = None,
    measure: Callable[[str], int] = len,
) -> Strategy:
    """A strategy: replace all but the last `keep` messages by one summary.

    By default it holds rules, requests with their outcomes, refusals, calls, knots and the best of what tools
    returned. Each compaction adds at most `budget` to what the earlier summary held, and only past `limit` (four
    budgets unless given) do the weakest lines go. A `summariser` gets the messages to replace, led by the earlier
    summary, and returns the whole new text. Neither sees what a user has asked to have forgotten.

    Pasted text gives no rule, and a fact about the user goes once it is revised. The default's lines look like these:

        rule from user: "Never push to main."
        user: "Refund order 5521." → assistant: "Done."
        assistant: "Shall I drop the table?" → user: "No, keep it."
        edit(path=src/tax.py) returned: ok
        the user lives in Oslo
    """
    if summariser is not None:
        check_callable("summariser", summariser)
    check_callable("measure", measure)
    check_count("keep", keep, 0)
    check_count("budget", budget, 0)
    most = 4 * budget if limit is None else check_count("limit", limit, 0)

    def written(source: _SummarySource, hidden: Callable[[str], str]) -> list[str]:
        held = [line for line in source.held if not source.is_outdated(line)]
        talk = talk_lines(source.dialogue, source.old, source.held)
        added = SummaryWriter(source.groups, source.old, hidden).lines(talk, held, budget, measure)
        return _within_limit(held + added, most, measure)

    def apply(groups: list[Group], job: Job) -> list[Group]:
        source = _SummarySource(groups, keep, in_prose=summariser is not None)
        if not (source.old or source.held_is_redacted):
            return groups
        hidden = _secret_hider(groups)
        if summariser is None:
            text = "\n".join(written(source, hidden))
        else:
            text = hidden(job.summary) or "\n".join(source.held)
        return _with_summary(groups, source.old, text)

    return Strategy(apply, summariser, lambda groups: _SummarySource(groups, keep, in_prose=True).for_summariser())
