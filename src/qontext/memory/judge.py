"""*Survival*: whether a pack still holds what a question needs, judged without a model.

A *probe* is a question, and its *evidence* the turns that answer it. A turn's *key sentence* is the one that shares
most content words with the answer, counted twice, and the question.

The judge shares no rule with the memory, on purpose: a change to the memory must not move the measure.
"""

from __future__ import annotations

import functools
import itertools
import math
import re
from typing import Any, Callable, Iterable, NamedTuple, Sequence

from qontext.base.checks import FormatError
from qontext.base.json_files import file_label, json_excerpt, json_fields
from qontext.data.notation import unicode_pattern

_JUDGE_SKIPS = frozenset(
    """a an the this that these those some any all such i me my mine myself we us our ours you your yours yourself he
    him his himself she her hers herself it its they them their theirs themselves user assistant am is are was were be
    been being do does did doing have has had having can could will would should didn doesn don isn wasn d ll m re s t
    ve im ive about after as at before by for from in into of on out to up with and or but because if so than then
    while how what when where which who whom why again also here there just really too very well hey hi oh ok okay
    thank thanks wow yeah yep yes""".split()
)
JUDGE_BREAK = unicode_pattern(r"(?<=[.!?])\s+|\n+|\s{1,64}(?=\[)")
JUDGE_WORD = unicode_pattern(r"[^\W_]+")
_JUDGE_ENDING = unicode_pattern(r"(?<=\w{3})(?:ies|ied|ing|es|ed|s|y|e)$")
SURVIVAL_MEASURES = {"fragment": "Fragment", "key_sentence": "Key sentence", "whole": "Whole turns"}
_AGE_BANDS = {"0": 0, "1-2": 2, "3-5": 5, "6-10": 10, "11+": math.inf}


class Turn(NamedTuple):
    """One message of a case, or the part of it that a policy kept. `str(turn)` is how it stands in a pack."""

    id: str
    speaker: str
    text: str
    session: str | int | None = None
    timestamp: str | None = None

    def __str__(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


class Probe(NamedTuple):
    """A question, with the ids of the turns that answer it, or its answer, or both."""

    question: str
    evidence: Sequence[str] = ()
    answer: str | None = None
    tag: str | None = None
    id: str | None = None


class Outcome(NamedTuple):
    """How one probe fared in one pack."""

    case: str
    probe: Probe
    pack: str
    age: int | None  # sessions since the oldest evidence; None if the conversation does not hold it
    fragment: bool
    key_sentence: bool
    whole: bool
    evidence_share: float
    evidence: Sequence[Turn] = ()
    said: bool = True  # False if the probe has an answer, and the conversation does not
    key_spans: Sequence[tuple[int, int]] = ()  # where the key sentence lies in the text of each evidence turn


class Survival(NamedTuple):
    """How the probes fared under one policy at one budget. Rates lie between 0 and 1.

    `by` names a measure: "fragment" (something of every evidence turn was kept), "key_sentence" (the pack's text
    carries the sentence that answers) or "whole" (every evidence turn was kept word for word).
    """

    policy: str
    budget: int
    outcomes: Sequence[Outcome]
    seed: int = 0

    def rate(self, by: str = "key_sentence") -> float:
        """The share of the probes that survived."""
        return (len(self.outcomes) - len(self.lost(by))) / len(self.outcomes)

    def lost(self, by: str = "key_sentence") -> list[Outcome]:
        """The probes that did not survive, each with `.case`, `.probe`, `.evidence`, `.pack` and `.age`."""
        if by not in SURVIVAL_MEASURES:
            raise ValueError(f"by must be one of {', '.join(SURVIVAL_MEASURES)}, not {by!r}")
        return [outcome for outcome in self.outcomes if not getattr(outcome, by)]

    def interval(self, by: str = "key_sentence") -> tuple[float, float]:
        """The 95% bootstrap interval of `rate`, from 2,000 seeded resamples of the probes."""
        import random

        p, n = self.rate(by), len(self.outcomes)
        if p in (0, 1):
            return p, p
        # The survivors in a resample are binomial, so one draw does the work of n.
        logs = [
            k * math.log(p) + (n - k) * math.log(1 - p) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
            for k in range(n + 1)
        ]
        peak = max(logs)
        draws = sorted(random.Random(self.seed).choices(range(n + 1), [math.exp(x - peak) for x in logs], k=2000))
        return draws[50] / n, draws[-51] / n

    def evidence_share(self) -> float:
        """The mean share of the budget that went on evidence."""
        return math.fsum(outcome.evidence_share for outcome in self.outcomes) / len(self.outcomes)

    def by_tag(self) -> dict[str, Survival]:
        """The same result for each tag."""
        tags = [outcome.probe.tag or "untagged" for outcome in self.outcomes]
        return self._split(tags, sorted(set(tags)))

    def by_age(self) -> dict[str, Survival]:
        """The same result by how many sessions ago the oldest evidence was said: 0, 1-2, 3-5, 6-10 and 11+."""
        ages = [outcome.age for outcome in self.outcomes]
        bands = [None if age is None else next(b for b, top in _AGE_BANDS.items() if age <= top) for age in ages]
        return self._split(bands, _AGE_BANDS)

    def _split(self, labels: Sequence[str | None], order: Iterable[str]) -> dict[str, Survival]:
        groups: dict[str | None, list[Outcome]] = {}
        for label, outcome in zip(labels, self.outcomes):
            groups.setdefault(label, []).append(outcome)
        return {label: self._replace(outcomes=groups[label]) for label in order if label in groups}

    def __repr__(self) -> str:
        rates = ", ".join(f"{by} {self.rate(by):.1%}" for by in SURVIVAL_MEASURES)
        return f"<{self.policy} at {self.budget}, {len(self.outcomes)} probes: {rates}>"


def case_fields(value: object, place: str) -> dict[str, Any]:
    """Records built in a program go through the same checks as those read from a file."""
    return json_fields(value._asdict() if hasattr(value, "_asdict") else value, place)


def checked_probe(value: object, place: str) -> Probe:
    fields = case_fields(value, place)
    question, evidence, answer = fields.get("question"), fields.get("evidence"), fields.get("answer")
    if not isinstance(question, str) or not question.strip():
        raise FormatError(f'{place}: "question" must be a string with words in it, not {json_excerpt(question)}')
    marked = evidence if isinstance(evidence, (list, tuple)) else [evidence]
    ids = tuple(dict.fromkeys(filter(None, (file_label(id, place, "an evidence id") for id in marked))))
    answer = file_label(str(answer) if isinstance(answer, float) else answer, place, '"answer"')
    if not ids and not answer:
        raise FormatError(f'{place}: a probe needs "evidence" (ids of turns) or an "answer"')
    tag, id = (file_label(fields.get(key), place, f'"{key}"') for key in ("tag", "id"))
    return Probe(question.strip(), ids, answer, tag, id)


def pack_of(kept: Iterable[Turn]) -> str:
    return "\n".join(map(str, kept))


def sessions_of(turns: Iterable[Turn]) -> list[list[Turn]]:
    """Runs of turns with one session or, where they have none, one day."""
    runs = itertools.groupby(turns, lambda turn: (turn.timestamp or "")[:10] if turn.session is None else turn.session)
    return [list(run) for _, run in runs]


def _judged_words(text: str) -> frozenset[str]:
    words = JUDGE_WORD.findall(text.lower())
    return frozenset(_JUDGE_ENDING.sub("", word) for word in words if word not in _JUDGE_SKIPS)


def _judged_spans(text: str) -> list[tuple[int, int]]:
    """Where each sentence starts and ends."""
    edges = [0, *(edge for gap in JUDGE_BREAK.finditer(text) for edge in gap.span()), len(text)]
    return list(zip(edges[::2], edges[1::2]))


class Judge:
    """Scores packs drawn from one conversation."""

    def __init__(self, case: str, turns: Sequence[Turn], measure: Callable[[str], int]) -> None:
        self.case, self.measure = case, measure
        self.turns = {turn.id: turn for turn in turns}
        self.ages = {turn.id: age for age, run in enumerate(reversed(sessions_of(turns))) for turn in run}
        self.names = _judged_words(" ".join({turn.speaker for turn in turns}))
        self.words = functools.lru_cache(maxsize=100_000)(_judged_words)
        self.evidence = functools.lru_cache(maxsize=None)(self._evidence)
        self.said = functools.lru_cache(maxsize=None)(self._said)
        self.key_span = functools.lru_cache(maxsize=None)(self._key_span)

    def holds(self, text: str, answer: str) -> bool:
        """Whether one line has all the answer's content words. Answers like "yes" or "北京" must stand as written."""
        wanted = self.words(answer)
        if wanted and any(wanted <= self.words(line) for line in text.split("\n")):
            return True
        return re.search(f"(?<![a-z0-9]){re.escape(answer.lower())}(?![a-z0-9])", text.lower()) is not None

    def _evidence(self, probe: Probe) -> Sequence[str]:
        """The marked turns or, for a probe with only an answer, the last turn that holds it."""
        holders = (turn.id for turn in reversed(self.turns.values()) if self.holds(str(turn), probe.answer or ""))
        return probe.evidence or list(itertools.islice(holders, 1))

    def _said(self, probe: Probe) -> bool:
        """An answer that has marked evidence may reword it, so there one word of it anywhere will do."""
        if not probe.evidence:
            return bool(self.evidence(probe))
        wanted = self.words(probe.answer or "")
        texts = map(str, self.turns.values())
        return not wanted or any(wanted & self.words(text) or (probe.answer or "") in text for text in texts)

    def _content_words(self, text: str) -> frozenset[str]:
        return self.words(text) - self.names

    def _key_span(self, probe: Probe, turn: Turn) -> tuple[int, int]:
        asked, answered = self._content_words(probe.question), self._content_words(probe.answer or "")

        def rank(span: tuple[int, int]) -> tuple[int, int]:
            words = self._content_words(turn.text[span[0] : span[1]])
            return 2 * len(words & answered) + len(words & asked), len(words)

        return max(_judged_spans(turn.text), key=rank)

    def carries(self, pack: str, probe: Probe) -> bool:
        """Whether, for each evidence turn, two neighbouring sentences of the pack carry its key sentence.

        To carry it is to have 70% of its content words, and among them all that are in the answer.
        """
        answered = self._content_words(probe.answer or "")
        packed = [*map(self.words, JUDGE_BREAK.split(pack)), frozenset()]
        for id in probe.evidence:
            start, end = self.key_span(probe, self.turns[id])
            key = self._content_words(self.turns[id].text[start:end])
            shared = [key & words for words in packed]
            pairs = map(frozenset.union, shared, shared[1:])
            if not any(10 * len(pair) >= 7 * len(key) and key & answered <= pair for pair in pairs):
                return False
        return True

    def _useful(self, probe: Probe, kept: Sequence[Turn]) -> list[Turn]:
        if probe.evidence:
            return [part for part in kept if part.id in probe.evidence]
        return [part for part in kept if self.holds(str(part), probe.answer or "")]

    def _survived(self, probe: Probe, pack: str, useful: list[Turn]) -> tuple[bool, bool, bool]:
        """By each of the three measures."""
        if not probe.evidence:
            return bool(useful), bool(useful), bool(useful)
        fragment = len({part.id for part in useful}) == len(probe.evidence)
        if any(id not in self.turns for id in probe.evidence):
            return fragment, False, False
        whole = fragment and all(self._is_whole(id, useful) for id in probe.evidence)
        return fragment, self.carries(pack, probe), whole

    def outcome(self, probe: Probe, kept: Sequence[Turn], budget: int) -> Outcome:
        pack, useful, ids = pack_of(kept), self._useful(probe, kept), self.evidence(probe)
        turns = [self.turns[id] for id in ids if id in self.turns]
        age = max(self.ages[id] for id in ids) if ids and len(turns) == len(ids) else None
        share = self.measure(pack_of(useful)) / budget if useful and budget else 0.0
        spans = [self.key_span(probe, turn) for turn in turns]
        survived = self._survived(probe, pack, useful)
        return Outcome(self.case, probe, pack, age, *survived, share, turns, self.said(probe), spans)

    def _is_whole(self, id: str, kept: Sequence[Turn]) -> bool:
        text = " ".join(part.text for part in kept if part.id == id)
        return "".join(self.turns[id].text.split()) in "".join(text.split())
