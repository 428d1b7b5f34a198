"""The lines of a summary that tell what was said: rules, requests, proposals and knots.

An *entry* is such a line while it is being written. Remarks that would mislead apart share one: a request with its
*outcome*, which is the assistant's report on it, and a *proposal* of the assistant's with the user's answer. An entry's
weight says how long it should last. The acts of a person's sentences are learned; the assistant's are read by patterns.
"""

from __future__ import annotations

import itertools
import re
from typing import Container, Iterable, NamedTuple, Sequence

from qontext.agents.cutting import CUT_SIGN
from qontext.agents.dialogue import Sentence, Utterance, acts_by_wording, headed_texts
from qontext.base.records import Knot
from qontext.data.notation import unicode_pattern
from qontext.language.terms import term_set, terms_of
from qontext.memory.window import ASKER, GO_AHEAD_WORDS
from qontext.messages.parts import defused

RULE_LABEL, THEN_ARROW = "rule from ", " \u2192 "
_LONGEST_REMARK = 400  # characters
_RULE_WEIGHT, _TASK_WEIGHT = 1000, 100
LASTING_WEIGHT = 50  # of a refused proposal; from here up, a line comes before any result of a tool
_DONE_WEIGHT, _IDLE_WEIGHT = 3, 0.7  # of a request that was worked on, and of one that was not
_REPORT_WEIGHT, _ASSISTANT_WEIGHT = 1.5, 0.4  # of a report that nobody asked for, and of the assistant's other words
_OPEN_TURNS = 4  # of the user's, for which a request waits for its outcome
_OFFERS_WORK = unicode_pattern(
    r"\b(?:(?:shall|should|can|may) (?:I|we)|(?:I|we)(?:['’]ll|['’]d| will| would| can| could| should| suggest| propose"
    r"| recommend| plan)|going to|let me(?! know)|let['’]s|(?:want|like) (?:me )?to|how about|one option)\b",
    re.IGNORECASE,
)
_DONE_VERB = r"(?!noted|agreed|acknowledged)(?:\w+ed|sent|made|built|written|ran|run|paid|set|put|gone|taken)\b"
_REPORTS_WORK = unicode_pattern(
    rf"^\W*{_DONE_VERB}|\b(?:I|I['’]ve|I have|been|now|it|is|are|was|were) (?:\w+ly |just |now )?{_DONE_VERB}"
    r"|\b(?:done|finished|complete|success\w*|all set|fail\w+|unable|can['’]?not|can['’]t|couldn['’]t|could not)\b",
    re.IGNORECASE,
)


class SummaryLine(NamedTuple):
    place: int  # of the group that it tells of
    weight: float


def summary_line(text: str) -> str:
    return defused(" ".join(text.split()))


def _short_quotation(speaker: str, sentences: Sequence[Sentence]) -> str:
    """Whole sentences, from the first, as far as a quotation may run."""
    texts = headed_texts(sentences)
    sizes = itertools.accumulate(len(text) + 1 for text in texts)
    kept = [text for text, size in zip(texts, sizes) if size <= _LONGEST_REMARK] or texts[:1]
    if len(kept) < len(sentences):
        kept.append(CUT_SIGN)
    return summary_line(f'{speaker}: "{" ".join(kept)}"')


def is_refused_proposal(line: str) -> bool:
    proposal, _, answer = line.partition(THEN_ARROW)
    if not (answer and proposal.startswith("assistant") and _OFFERS_WORK.search(proposal)):
        return False
    return "no" in acts_by_wording(answer.partition(": ")[2].strip('"'))


def _joined_text(sentences: Sequence[Sentence]) -> str:
    return " ".join(headed_texts(sentences))


def _sentence_terms(sentence: Sentence) -> set[str]:
    return set(terms_of(sentence.text))


def _is_plan(sentence: Sentence) -> bool:
    return sentence.text.endswith("?") or _OFFERS_WORK.search(sentence.text) is not None


def _worked_on(dialogue: Sequence[Utterance]) -> set[int]:
    """The indices of the people's utterances after which the assistant called a tool or reported work."""
    found, latest = set(), -1
    for index, utterance in enumerate(dialogue):
        if not utterance.by_assistant:
            latest = index
        elif utterance.message.has("call") or _REPORTS_WORK.search(_joined_text(utterance.sentences)[:120]):
            found.add(latest)
    return found


def _refused_instructions(knots: Sequence[Knot]) -> set[str]:
    """The sentences that the assistant declined to follow."""
    return {knot._draft.sentence for knot in knots if knot._newer and knot._newer._draft.rule == "refusal"}


class _SummaryEntry:
    def __init__(self, place: int, weight: float, *remarks: str, knot: Knot | None = None) -> None:
        self.place, self.weight, self.remarks, self.knot = place, weight, list(remarks), knot
        self.outcome = ""
        self.tools: dict[str, None] = {}  # those called for a request

    @property
    def text(self) -> str:
        return THEN_ARROW.join(filter(None, [*self.remarks, self.outcome]))


class _TalkReader:
    """Reads a dialogue into entries. Messages that stay make none, but may give an earlier entry its outcome."""

    def __init__(self, held: list[str]) -> None:
        self.entries: list[_SummaryEntry] = []
        self.rules = [set(terms_of(line.partition(": ")[2])) for line in held if line.startswith(RULE_LABEL)]
        self.quoted: list[set[str]] = []  # the terms of the latest sentences that are quoted, or set aside
        self.has_task = bool(held)  # whether the user's first message is past
        self.request: _SummaryEntry | None = None  # the latest, while its outcome is open
        self.waited = 0  # how many messages the user has sent since that request
        self.asked_back = False  # whether the assistant met it with a question
        self.reply: list[Sentence] = []  # the sentences of the assistant's last message, if it is summarised
        self.reply_entries: list[_SummaryEntry] = []

    def _enter(self, place: int, weight: float, *remarks: str, knot: Knot | None = None) -> _SummaryEntry:
        self.entries.append(_SummaryEntry(place, weight, *remarks, knot=knot))
        return self.entries[-1]

    def _repeats_quotation(self, knot: Knot) -> bool:
        terms = set(terms_of(knot.text)) - term_set("user assistant said asked")
        return any(3 * len(terms & own) >= 2 * min(len(terms), max(len(own), 2)) for own in self.quoted)

    def _enter_knots(self, utterance: Utterance, quoted: Iterable[Sentence], weight: float) -> list[_SummaryEntry]:
        self.quoted = self.quoted[-8:] + list(map(_sentence_terms, quoted))
        knots = [knot for knot in utterance.knots if not self._repeats_quotation(knot)]
        return [self._enter(utterance.place, weight, summary_line(knot.text), knot=knot) for knot in knots]

    def read_person(self, utterance: Utterance, is_old: bool, worked_on: bool) -> None:
        self.waited += 1
        if self.waited > _OPEN_TURNS:
            self.request = None
        if self.reply and utterance.sentences:
            self._enter_answer(utterance)
        self.reply, self.reply_entries = [], []
        if not is_old:
            self.request = self.request if self.asked_back else None
            return
        rules, others = self._enter_rules(utterance)
        asks = self._asks(others, worked_on)
        if asks:
            self._enter_request(utterance, asks, worked_on)
        self.has_task = True
        self._enter_knots(utterance, rules + (asks if len(_joined_text(asks)) < _LONGEST_REMARK else asks[:1]), 1)

    def _enter_answer(self, utterance: Utterance) -> None:
        """What the user made of a proposal. A refusal also voids whatever else the assistant said with it."""
        opening = utterance.sentences[:3]
        refuses = any("no" in sentence.acts for sentence in opening)
        proposals = [sentence for sentence in self.reply if _OFFERS_WORK.search(sentence.text)][-2:]
        if not (proposals or refuses):
            return
        weight = _ASSISTANT_WEIGHT
        if refuses:
            weight = LASTING_WEIGHT if proposals else 2
            self.quoted += map(_sentence_terms, self.reply[-2:])
            for entry in self.reply_entries:
                entry.weight = 0
        answer = _short_quotation(utterance.speaker, opening if refuses else opening[:1])
        self._enter(utterance.place - 1, weight, _short_quotation("assistant", proposals or self.reply[-2:]), answer)

    def _enter_rules(self, utterance: Utterance) -> tuple[list[Sentence], list[Sentence]]:
        """Return the rules, and the other sentences."""
        rules, others, refused = [], [], _refused_instructions(utterance.knots)
        for sentence in utterance.sentences:
            if sentence.text not in refused and self._is_rule(sentence):
                self._enter(utterance.place, _RULE_WEIGHT, RULE_LABEL + _short_quotation(utterance.speaker, [sentence]))
                rules.append(sentence)
            else:
                others.append(sentence)
        return rules, others

    def _is_rule(self, sentence: Sentence) -> bool:
        """A sentence that returns to a rule may lift it, so it lasts as long."""
        terms = _sentence_terms(sentence)
        if not terms or "other" in sentence.acts:
            return False
        if "rule" in sentence.acts:
            self.rules = [*self.rules[-50:], terms]
            return True
        returns = any(len(terms & rule) > max(1, len(rule) / 2) for rule in self.rules)
        return returns and not sentence.text.endswith("?")

    def _asks(self, sentences: Sequence[Sentence], worked_on: bool) -> list[Sentence]:
        """The requests among these or, if work followed without one, what prompted it: "The old bucket can go"."""
        own = [one for one in sentences if "other" not in one.acts and _sentence_terms(one) - term_set(GO_AHEAD_WORDS)]
        asks = [sentence for sentence in own if sentence.acts & {"ask", "rule"}]
        if not asks and worked_on and not self.asked_back:
            asks = [sentence for sentence in own if not ASKER.search(sentence.text)]
        return asks

    def _enter_request(self, utterance: Utterance, asks: list[Sentence], worked_on: bool) -> None:
        """After a question of the assistant's, the open request goes on. It keeps its first remark and its last two."""
        if not (self.request and self.asked_back):
            weight = _DONE_WEIGHT if self.has_task else _TASK_WEIGHT
            self.request = self._enter(utterance.place, weight if worked_on else _IDLE_WEIGHT)
        self.request.remarks.append(_short_quotation(utterance.speaker, asks))
        del self.request.remarks[1:-2]
        self.request.outcome, self.waited = "", 0

    def read_assistant(self, utterance: Utterance, is_old: bool) -> None:
        sentences = utterance.sentences
        quoted = list(filter(_is_plan, sentences))
        if utterance.message.has("call"):
            self._note_calls(utterance)
        elif sentences:
            quoted += self._enter_outcome(utterance.place, sentences, is_old)
        if is_old and sentences:
            self.reply, self.reply_entries = sentences, self._enter_knots(utterance, quoted, _ASSISTANT_WEIGHT)

    def _note_calls(self, utterance: Utterance) -> None:
        if self.request and not self.waited:
            names = [part.tool or "a tool" for part in utterance.message.parts if part.kind == "call"]
            self.request.tools.update(dict.fromkeys(names))
            self.request.outcome = "assistant called " + ", ".join(self.request.tools)

    def _enter_outcome(self, place: int, sentences: list[Sentence], is_old: bool) -> list[Sentence]:
        """Return the sentences that are quoted. Only a report of work closes a request."""
        reports = [one for one in sentences[:4] if _REPORTS_WORK.search(_joined_text([one])) and not _is_plan(one)]
        self.asked_back = not reports and any(sentence.text.endswith("?") for sentence in sentences)
        if not reports:
            return self._enter_first_reply(sentences)
        if self.request:
            self.request.outcome = _short_quotation("assistant", reports)
            self.request.weight = max(self.request.weight, _DONE_WEIGHT)
            self.request = None
        elif is_old:
            self._enter(place, _REPORT_WEIGHT, _short_quotation("assistant", reports))
        return reports

    def _enter_first_reply(self, sentences: list[Sentence]) -> list[Sentence]:
        if not self.request or self.waited:
            return []
        opening = sentences[:2] if len(sentences[0].text) < 20 else sentences[:1]
        self.request.outcome = _short_quotation("assistant", opening)
        return opening


def _current_entries(entries: list[_SummaryEntry]) -> list[_SummaryEntry]:
    """Less those that are void or revised, or whose knot another carries along."""
    current = [entry for entry in entries if entry.weight and not (entry.knot and entry.knot.outdated)]
    carried = {entry.knot._extends for entry in current if entry.knot} - {None}
    return [entry for entry in current if entry.knot not in carried]


def talk_lines(dialogue: Sequence[Utterance], old: Container[int], held: list[str]) -> dict[str, SummaryLine]:
    """The lines for the utterances whose places are `old`."""
    reader, worked_on = _TalkReader(held), _worked_on(dialogue)
    for index, utterance in enumerate(dialogue):
        if utterance.by_assistant:
            reader.read_assistant(utterance, utterance.place in old)
        else:
            reader.read_person(utterance, utterance.place in old, index in worked_on)
    worth = {knot: utterance.worth for utterance in dialogue for knot in utterance.knots}
    return {
        entry.text: SummaryLine(entry.place, entry.weight * (0.5 + worth[entry.knot] / 2 if entry.knot else 1))
        for entry in _current_entries(reader.entries)
    }
