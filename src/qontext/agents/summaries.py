"""Summaries of what was asked, done, refused and found, with no model to write them."""

from __future__ import annotations

import itertools
import re
from typing import Any, Awaitable, Callable, Container, Iterable, Mapping, Sequence

from qontext.agents.auction import Auction
from qontext.agents.bids import piece_bids, protected_values
from qontext.agents.cutting import CUT_SIGN, SHORT_MESSAGE, Cutting
from qontext.agents.pieces import Pieces, most_that_fit
from qontext.agents.results import FAILURE_WORD, stale_results, went_wrong
from qontext.agents.salience import exact_values, line_worths
from qontext.agents.strategies import Job, Strategy
from qontext.agents.tool_choice import only_looks, only_reads
from qontext.base.checks import check_callable, check_count
from qontext.base.records import STANDING, Knot
from qontext.base.sentences import split_sentences
from qontext.base.text import lower
from qontext.data.notation import unicode_pattern
from qontext.language.terms import term_set, terms_of
from qontext.memory.memory import QontextMemory
from qontext.memory.window import ASKER, GO_AHEAD_WORDS
from qontext.messages.groups import Group, call_answers, kept_groups, recent_groups, ungrouped, with_note, with_ties
from qontext.messages.parts import MARKERS, Part, as_json_text, defused, parsed_json, unmarked, utterances
from qontext.messages.shapes import marked_message
from qontext.recall.secrets import find_secrets

_RULE_LABEL, _THEN_ARROW, _SECRET_MASK = "rule from ", " \u2192 ", "[hidden]"
_LONGEST_REMARK = 400  # characters
_STORY_SHARE = 0.65  # of a budget, for what was said and done before what tools returned has its turn
_LEAD_IN_WORDS = (
    r"\W*(?:(?:ok|okay|yes|and|also|now|then|so|but|great|thanks|oh|actually|please|just|first|next)\b\W*)*"
)
DEMAND = unicode_pattern(
    r"\b(?:always|never|must|only|do not|don['’]t|avoid|make sure|remember|at most)\b", re.IGNORECASE
)
_STATES_RULE = unicode_pattern(
    _LEAD_IN_WORDS
    + r"(?:always|never(?! mind)|(?:do not|don['’]t) (?!worry|be\b|you\b|mention it|bother|know|think)\w+ \w+"
    r"|avoid|only|use|prefer|stick to|make sure|we (?:always|never|only|use|don['’]t|do not))\b"
    r"|(?!I\b).*\b(?:(?<!I )(?<!we )must(?! be\b| have\b)|must be \w+ed|(?:should|to) (?:always|never)"
    r"|from now on|going forward|(?:rule|convention|policy)s?:|off.limits|(?:not allowed|forbidden|mandatory)"
    r"|in this (?:repo|repository|project|codebase))",
    re.IGNORECASE,
)
_ASKS_FOR_WORK = unicode_pattern(
    r".*\b(?:please|(?:can|could|would|will) (?:you|we)|(?:need|want|like) (?:you )?to|let['’]s|needs? to be)\b"
    rf"|{_LEAD_IN_WORDS}(?!\w+(?:ing|ly|ed|s)\b|(?:is|was|are|were|am|has|had|have|all|both|in|on|at|for|with|when|if|after"
    r"|love|thank|what|how|why|where|who|which|such|to|of|not|by|from|that|this|it|i|we|you|they|he|she)\b)"
    r"[a-z]+ (?:up |out |off )?(?:the|an?|my|our|this|that|these|those|all|every|it|them|me|\S*[\d/_.`]\S|\w+ #?\d)\b",
    re.IGNORECASE,
)
_OFFERS_WORK = unicode_pattern(
    r"\b(?:(?:shall|should|can|may) (?:I|we)|(?:I|we)(?:['’]ll|['’]d| will| would| can| could| should| suggest| propose"
    r"| recommend| plan)|going to|let me(?! know)|let['’]s|(?:want|like) (?:me )?to|how about|one option)\b",
    re.IGNORECASE,
)
_DECLINES_WORK = unicode_pattern(
    _LEAD_IN_WORDS
    + r"(?:no(?! problem| worries)|nope|nah|not|don['’]t|do not|never|stop|wait|hold|cancel that|leave|skip"
    r"|absolutely not|(?:I['’]d|I would) (?:rather|prefer) not|I (?:don['’]t|do not) want|let['’]s not)\b",
    re.IGNORECASE,
)
_DONE_VERB = r"(?!noted|agreed|acknowledged)(?:\w+ed|sent|made|built|written|ran|run|paid|set|put|gone|taken)\b"
_REPORTS_WORK = unicode_pattern(
    rf"^\W*{_DONE_VERB}|\b(?:I|I['’]ve|I have|been|now|it|is|are|was|were) (?:\w+ly |just |now )?{_DONE_VERB}"
    r"|\b(?:done|finished|complete|success\w*|all set|fail\w+|unable|can['’]?not|can['’]t|couldn['’]t|could not)\b",
    re.IGNORECASE,
)

_JSON_WORD = unicode_pattern(r'(?<=[\[{,:])"([^"\\,:\[\]{} ]+)"(?=[\]},:])')


def _summary_line(text: str) -> str:
    return defused(" ".join(text.split()))


def _short_quotation(speaker: str, sentences: Sequence[str]) -> str:
    """Whole sentences, from the first, as far as a quotation may run."""
    sizes = itertools.accumulate(len(sentence) + 1 for sentence in sentences)
    kept = [sentence for sentence, size in zip(sentences, sizes) if size <= _LONGEST_REMARK] or sentences[:1]
    return _summary_line(f'{speaker}: "{" ".join(kept)}{f" {CUT_SIGN}" * (len(kept) < len(sentences))}"')


def _brief_call(call: Part) -> str:
    """A call on one line. Paths and ids stay whole, and long arguments keep their start."""
    given = call.text[len(call.tool) :].strip()
    arguments = parsed_json(given)
    pairs = arguments.items() if isinstance(arguments, dict) else [("", given)]
    texts = [(f"{key}=" * bool(key), " ".join(as_json_text(value).split())) for key, value in pairs]
    cut = [key + (text if len(text) <= 160 else text[:80].rpartition(" ")[0] + CUT_SIGN) for key, text in texts[:12]]
    listed = ", ".join(filter(None, cut + [CUT_SIGN] * (len(texts) > 12)))
    return (call.tool or "tool") + f"({listed})" * bool(listed)


def _excerpt(cutting: Cutting, numbers: Container[int]) -> str:
    """Pieces of a result on one line. Here, JSON that has been cut need not parse, so it sheds its quotation marks."""
    text = cutting.joined(numbers)
    if text != cutting.text and parsed_json(text):
        text = _JSON_WORD.sub(r"\1", text.replace('"\u2026":"\u2026"', "\u2026"))
    return _summary_line(text.replace("\n", " | "))


class _SummaryEntry:
    """A line of a summary. Remarks that would mislead apart, as a request and its outcome, share one."""

    def __init__(self, place: int, weight: float, *remarks: str, knot: Knot | None = None) -> None:
        self.place, self.weight, self.remarks, self.knot = place, weight, list(remarks), knot
        self.outcome = ""
        self.tools: dict[str, None] = {}  # those called for a request

    @property
    def text(self) -> str:
        return _THEN_ARROW.join(filter(None, [*self.remarks, self.outcome]))


class _SummaryBuilder:
    """Reads a transcript into entries. Messages that stay make none, but may give an earlier one its outcome."""

    def __init__(self, held: list[str]) -> None:
        self.memory = QontextMemory(max_entries=None)
        self.added = {line: self.memory.add(line) for line in held if line.startswith("the user")}
        self.rules = [set(terms_of(line.partition(": ")[2])) for line in held if line.startswith(_RULE_LABEL)]
        self.entries: list[_SummaryEntry] = []
        self.quoted: list[set[str]] = []  # the terms of the latest sentences that are quoted
        self.request: _SummaryEntry | None = None  # the latest, while its outcome is open
        self.asked_back, self.waited, self.begun = False, 0, bool(held)
        self.reply: tuple[list[str], list[_SummaryEntry]] = [], []  # the assistant's last sentences, and their entries

    def read(self, groups: Sequence[Group], old: Container[int]) -> None:
        messages = [(place, message) for place, group in enumerate(groups) for message in group.messages]
        worked, answers = False, {}
        for _, message in reversed(messages):  # whether work was done for each of the user's messages
            if message.role == "user":
                answers[id(message)], worked = worked, False
            elif message.role == "assistant":
                worked = worked or message.has("call") or bool(_REPORTS_WORK.search(message.said()[:120]))
        for place, message in messages:
            for speaker, text in utterances(message):
                if speaker == "assistant":
                    self._answered(place, text, place in old, final=not message.has("call"))
                elif speaker != "tool":
                    self._told(place, speaker, text, place in old, answers.get(id(message), False))
            if self.request and not self.waited and message.has("call"):
                self.request.tools.update(
                    {part.tool or "a tool": None for part in message.parts if part.kind == "call"}
                )
                self.request.outcome = "assistant called " + ", ".join(self.request.tools)

    def _knots(self, place: int, knots: Iterable[Knot], quoted: Iterable[str], weight: float) -> list[_SummaryEntry]:
        """Enter the knots that neither repeat nor carry along a sentence which is quoted, or set aside."""
        self.quoted = [*self.quoted[-8:], *({*terms_of(sentence)} for sentence in quoted)]
        entries = []
        for knot in knots:
            terms = {*terms_of(knot.text)} - term_set("user assistant said asked")
            if not knot._secret and all(
                3 * len(terms & own) < 2 * min(len(terms), max(len(own), 2)) for own in self.quoted
            ):
                entries.append(_SummaryEntry(place, weight, _summary_line(knot.text), knot=knot))
        self.entries += entries
        return entries

    def _told(self, place: int, speaker: str, text: str, old: bool, worked: bool) -> None:
        sentences, (offered, claims) = split_sentences(text), self.reply
        refusals = [sentence for sentence in sentences[:3] if _DECLINES_WORK.match(sentence)]
        proposals = [sentence for sentence in offered if _OFFERS_WORK.search(sentence)][-2:]
        self.reply, self.waited = ([], []), self.waited + 1
        if self.waited > 4:
            self.request = None
        if offered and (proposals or refusals):
            answer = list(dict.fromkeys([*sentences[:1], *refusals]))
            remarks = (
                _short_quotation("assistant", proposals or offered[-2:]),
                _short_quotation(speaker, sentences[:3] if refusals else answer),
            )
            self.entries.append(_SummaryEntry(place - 1, (50 if proposals else 2) if refusals else 0.4, *remarks))
            self.quoted += [{*terms_of(sentence)} for sentence in offered[-2:] if refusals]
            for entry in claims if refusals else ():
                entry.weight = 0
        if not old:
            self.request = self.request if self.asked_back else None
            return
        knots = self.memory.observe(speaker, text)
        rules = [sentence for sentence in sentences if self._is_rule(sentence, knots)]
        for rule in rules:
            self.entries.append(_SummaryEntry(place, 1000, _RULE_LABEL + _short_quotation(speaker, [rule])))
        others = [s for s in sentences if s not in rules and set(terms_of(s)) - term_set(GO_AHEAD_WORDS)]
        asks = [sentence for sentence in others if _ASKS_FOR_WORK.match(sentence)]
        asks = asks or [
            sentence for sentence in others if worked and not self.asked_back and not ASKER.search(sentence)
        ]
        if asks:
            if not (self.request and self.asked_back):
                self.request = _SummaryEntry(place, (3 if self.begun else 100) if worked else 0.7)
                self.entries.append(self.request)
            self.request.remarks[1:] = [*self.request.remarks[1:][-1:], _short_quotation(speaker, asks)]
            self.request.outcome, self.waited = "", 0
        self.begun = True
        self._knots(place, knots, [*rules, *(asks if len(" ".join(asks)) < _LONGEST_REMARK else asks[:1])], 1)

    def _is_rule(self, sentence: str, knots: Sequence[Knot]) -> bool:
        """A sentence that returns to a rule may lift it, so it lasts as long."""
        terms = set(terms_of(sentence))
        if not terms or sentence.endswith("?"):
            return False
        standing = [set(terms_of(knot.text)) for knot in knots if knot._draft.flags & STANDING]
        if _STATES_RULE.match(sentence[:_LONGEST_REMARK]) or any(2 * len(terms & own) > len(terms) for own in standing):
            self.rules = [*self.rules[-50:], terms]
            return True
        return any(len(terms & rule) > max(1, len(rule) / 2) for rule in self.rules)

    def _answered(self, place: int, text: str, old: bool, final: bool) -> None:
        sentences = split_sentences(text)
        plans = [sentence for sentence in sentences if _OFFERS_WORK.search(sentence) or sentence.endswith("?")]
        reports = [sentence for sentence in sentences[:4] if _REPORTS_WORK.search(sentence) and sentence not in plans]
        quoted: list[str] = []
        if final:
            self.asked_back = not reports and any(sentence.endswith("?") for sentence in sentences)
        if final and self.request and (reports or not self.waited):
            quoted = reports or sentences[: 1 + (len(sentences[0]) < 20)] if sentences else []
            self.request.outcome = _short_quotation("assistant", quoted)
            self.request.weight = max(self.request.weight, 3 * bool(reports))
            self.request = None if reports else self.request
        elif final and old and reports:
            quoted = reports
            self.entries.append(_SummaryEntry(place, 1.5, _short_quotation("assistant", reports)))
        if old:
            claims = self._knots(place, self.memory.observe("assistant", text), plans + quoted, 0.4)
            self.reply = sentences, claims

    def lines(self) -> dict[str, tuple[int, float]]:
        """Each line with its place and its weight. What eviction would spare, a summary should too."""
        log = self.memory._log
        worth = {turn: log.genre.worth(log.index, turn) for turn in log.turns}
        carried = {
            entry.knot._extends for entry in self.entries if entry.knot and entry.weight and not entry.knot.outdated
        }
        return {
            entry.text: (entry.place, entry.weight * (0.5 + worth[entry.knot._turn] / 2 if entry.knot else 1))
            for entry in self.entries
            if entry.weight and not (entry.knot and (entry.knot.outdated or entry.knot in carried))
        }

    def stands(self, line: str) -> bool:
        return line not in self.added or not any(
            knot.outdated for knot in self.memory._log.by_id[self.added[line]].knots
        )


def _best_lines(worth: Mapping[str, float], budget: int, measure: Callable[[str], int]) -> list[str]:
    chosen, room = set(), budget + measure("\n")
    for line in sorted(worth, key=lambda line: -worth[line]):
        if (cost := measure(line + "\n")) <= room:
            chosen.add(line)
            room -= cost
    return [line for line in worth if line in chosen]


def _secret_hider(groups: Sequence[Group]) -> Callable[[str], str]:
    """Return a function that takes the secrets of these messages out of a text, wherever it repeats them."""
    found = {secret for message in ungrouped(groups) for part in message.parts for secret in find_secrets(part.text)}

    def hidden(text: str) -> str:
        low = lower(text)
        present = sorted({*(secret for secret in found if secret in low), *find_secrets(text)} - {"hidden"}, key=len)
        words = "|".join(map(re.escape, reversed(present)))
        return re.sub(rf"(?i)(?<![a-z0-9])(?:{words})(?![a-z0-9])", _SECRET_MASK, text) if present else text

    return hidden


def _new_lines(
    groups: list[Group],
    old: set[int],
    minutes: _SummaryBuilder,
    held: list[str],
    budget: int,
    measure: Callable[[str], int],
) -> list[str]:
    """The lines for the `old` groups: first what was said and done, then the best of what tools returned."""
    hidden, stale = _secret_hider(groups), stale_results(groups)
    pieces = Pieces([], [group._replace(fixed=place not in old) for place, group in enumerate(groups)], fine=True)
    story = {hidden(line): found for line, found in minutes.lines().items()}
    steps: dict[Cutting, tuple[int, str, str]] = {}  # a result -> its place, how its line opens, its line in the story
    for place in sorted(old):
        for _, call, _, result in call_answers(groups[place].messages):
            if id(result) in pieces.cuttings and id(result) not in stale:
                cutting, failed = pieces.cuttings[id(result)], went_wrong(result)
                opening = hidden(_summary_line(_brief_call(call))) + (" failed: " if failed else " returned: ")
                gist = next(
                    (piece for piece in cutting.pieces if failed and FAILURE_WORD.search(piece) and len(piece) > 12), ""
                )
                gist = result.text if len(result.text) <= SHORT_MESSAGE else f"{gist[:SHORT_MESSAGE]} {CUT_SIGN}"
                line = opening + hidden(_summary_line(gist))
                steps[cutting] = place, opening, line
                reads = only_reads(call.tool) or only_looks(opening.partition("=")[2])
                story[line] = place, (2 if failed else 1 if reads else 4) * (1 + place / len(groups))
    story = {line: found for line, found in story.items() if line not in held}
    worth = {line: story[line][1] * value for line, value in zip(story, line_worths(story))}
    lasting = measure("\n".join(line for line in story if story[line][1] >= 50))
    told = _best_lines(worth, min(budget, max(int(_STORY_SHARE * budget), lasting)), measure)

    def written(chosen: Sequence[int], lines: Iterable[str]) -> list[str]:
        placed = {line: story[line][0] for line in lines}
        for cutting, numbers in pieces.numbers(chosen).items():
            if numbers:
                place, opening, short = steps[cutting]
                placed.pop(short, None)
                placed[opening + hidden(_excerpt(cutting, numbers))] = place
        return sorted(placed, key=placed.__getitem__)

    bids, shown = piece_bids(pieces), protected_values(pieces.groups) + exact_values("\n".join(held + told))
    found = [index for index, piece in enumerate(pieces.all) if piece.cutting in steps]
    order = pieces.within(Auction(bids, shown).order(found), budget, measure)
    chosen = order[: most_that_fit(len(order), lambda n: measure("\n".join(written(order[:n], told))) <= budget)]
    lines = written(chosen, told)
    taken = {*told, *(steps[pieces.all[index].cutting][2] for index in chosen)}
    room = budget - measure("".join(line + "\n" for line in lines))
    lines = written(
        chosen, told + _best_lines({line: worth[line] for line in worth if line not in taken}, room, measure)
    )
    return [line for line in lines if line not in held]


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
    summary, and returns the whole new text.
    """
    check_callable("summariser", str if summariser is None else summariser)
    check_callable("measure", measure)
    check_count("keep", keep, 0)
    check_count("budget", budget, 0)
    most = 4 * budget if limit is None else check_count("limit", limit, 0)

    def older(groups: list[Group]) -> list[Group]:
        stay = with_ties(groups, set(range(recent_groups(groups, keep), len(groups))))
        old = [g for index, g in enumerate(groups) if not (index in stay or g.fixed or g.role in MARKERS)]
        return old and [group for group in groups if group.role == "summary"] + old

    def written(groups: list[Group], old: set[int]) -> str:
        held = [line for g in groups if g.role == "summary" for line in unmarked(g.messages[0]).split("\n") if line]
        minutes = _SummaryBuilder(held)
        minutes.read(groups, old)
        held = [line for line in held if minutes.stands(line)]
        lines = held + _new_lines(groups, old, minutes, held, budget, measure)
        if measure("\n".join(lines)) > most:
            worth = dict(zip(lines, line_worths(lines)))
            for place, line in enumerate(lines):
                refused = _DECLINES_WORK.match(
                    line.partition(_THEN_ARROW)[2].partition(": ")[2]
                ) and _OFFERS_WORK.search(line)
                worth[line] += (
                    4 * line.startswith(_RULE_LABEL) + 2 * (not place and _THEN_ARROW in line) + bool(refused)
                )
            lines = _best_lines(worth, most, measure)
        return "\n".join(lines)

    def apply(groups: list[Group], job: Job) -> list[Group]:
        gone = {id(group) for group in older(groups)}
        old = {place for place, group in enumerate(groups) if id(group) in gone and group.role != "summary"}
        if not old:
            return groups
        text = _secret_hider(groups)(job.summary) if summariser else written(groups, old)
        if not text:
            return kept_groups(groups, lambda _, group: id(group) not in gone)
        note = marked_message("summary", text)
        if any(group.fixed and group.role == "user" for group in groups[: max(old)]):  # it tells of work on that task
            return [
                g if i != max(old) else Group([note])
                for i, g in enumerate(groups)
                if id(g) not in gone or i == max(old)
            ]
        return with_note([group for group in groups if id(group) not in gone], note)

    return Strategy(apply, summariser, older)
