"""Keeps other people's words, and make-believe, from becoming the speaker's facts.

Such words are quoted with their *lead-in*: the speaker's own statement that says what they are. They make no claim.
"""

from __future__ import annotations

from qontext.base.records import IS_OWN, LOCAL, ROLES, UNREAL
from qontext.chat.cleaning import clean_words
from qontext.chat.joining import Judged
from qontext.chat.telling import FACT_ACTS
from qontext.chat.turn import ChatTurn, Said
from qontext.data.chat_patterns import OPENER
from qontext.data.notation import ascii_pattern
from qontext.data.words import FIRST_PERSON
from qontext.language.analysis import Analysis, analyse, joined_words
from qontext.language.kinds import Verdict, facet_of
from qontext.language.statements import Statement
from qontext.language.surroundings import FULL_BELIEF
from qontext.language.tagger import is_common_word

_SPEAKER_LABEL = ascii_pattern(
    r"(?:<[^<> \n]{1,30}>|\[[^\[\]\n]{1,40}\]:|\[(?:[Ff]rom )?[^\[\] \n]{1,30}\]"
    r"|\d[\d/.,: apmAPM]{5,24} - [^:\n]{1,30}:|[@~]?[^ :\n]{1,24}(?: [A-Z][^ :\n]{1,20})?:) +"
)
_LIKELY_LEAD_IN = FULL_BELIEF // 4
_LONGEST_LEAD_IN = 14  # tokens
_FOREIGN = Verdict("other", FULL_BELIEF, True, 0)


def _speaker_label(words: Analysis) -> str:
    """What opens a line of somebody else's, as a bridge to a group chat writes it: "<ilse> ", "Zainab: "."""
    first = words.low[0]
    if first in ("<", "["):
        label = _SPEAKER_LABEL.match(words.text(0, 24) + " ")
    elif ":" in words.low[:12] and first not in FIRST_PERSON and not FIRST_PERSON.isdisjoint(words.low[2:]):
        is_heading = is_common_word(first) and first not in ROLES
        label = None if is_heading or OPENER.match(words.line()) else _SPEAKER_LABEL.match(words.text(0, 24) + " ")
    else:
        return ""
    return label[0].rstrip(" ") if label else ""


def marked_off(sentences: list[Statement]) -> dict[str, str]:
    """The sentences that the layout shows to be someone else's, each with the label of its speaker if it has one."""
    found, label = {}, ""
    for words, sentence, block, _ in sentences:
        if block.kind == "quote" or block.element:
            found[sentence] = ""
        elif label := _speaker_label(words) or label:
            found[sentence] = label
    return found


def with_layout(statements: list[Statement], verdicts: list[Verdict], marked: dict[str, str]) -> list[Verdict]:
    return [_FOREIGN if one.sentence in marked else verdict for one, verdict in zip(statements, verdicts)]


def _lead_in(judged: Judged) -> str:
    words = clean_words(judged.statement.words, "")
    return words.text(0, _LONGEST_LEAD_IN) + ("…" if len(words.low) > _LONGEST_LEAD_IN else "")


def _introduces(verdict: Verdict) -> int:
    """A pretence opens with words of its own. Otherwise the lead-in is the speaker's, and most often a request."""
    if verdict.in_doubt:
        return verdict.introduces - _LIKELY_LEAD_IN
    return verdict.introduces + (_LIKELY_LEAD_IN + 1 if verdict.act == "ask" else 0)


def lead_ins(judged: list[Judged]) -> list[str]:
    """For each statement and for the next turn, the lead-in to quote it with: `after "…"`, `before "…"` or nothing."""
    found, best, lead, in_others = [], _LIKELY_LEAD_IN, "", False
    for one in judged:
        is_others = one.verdict.in_doubt
        if in_others and not is_others:  # the next stretch needs a lead-in of its own
            best = _LIKELY_LEAD_IN
        found.append(lead)
        if _introduces(one.verdict) > best and not (is_others and lead) and (text := _lead_in(one)):
            best, lead = _introduces(one.verdict), f'after "{text}"'
        elif not (lead or is_others) and one.verdict.act in ("ask", "event") and (text := _lead_in(one)):
            lead = f'after "{text}"'  # it serves until a likelier one comes
        in_others = is_others
    first_own = next((i for i, one in enumerate(judged) if not one.verdict.in_doubt), 0)
    if first_own and judged[first_own].verdict.act in ("ask", "event"):
        found[:first_own] = [earlier or f'before "{_lead_in(judged[first_own])}"' for earlier in found[:first_own]]
    return [*found, lead or f'after "{_lead_in(judged[0])}"']


def quote_others(turn: ChatTurn, said: Said, lead_in: str) -> None:
    if not said.words.terms():
        return
    text = (
        f'{turn.name}\'s message held "{said.words.text()}"'
        if said.act == "other"
        else f'{turn.name} wrote "{said.words.text()}"'
    )
    words = said.words
    if lead_in:
        text, words = f"{text} ({lead_in})", joined_words(words, analyse(". " + lead_in.partition(" ")[2]))
    in_play = turn.own_previous.game > FULL_BELIEF // 2 and turn.own_previous.other > 0
    # What is more likely the writer's own has a facet, by which a query finds it. No profile holds it.
    facet = facet_of(said.words, said.act) if said.act in FACT_ACTS else ""
    turn.keep(said._replace(act="other"), text, words, UNREAL | (LOCAL if in_play else 0), facet=facet)


def quote_own(turn: ChatTurn, said: Said) -> None:
    """A profile may hold these words, but they outdate nothing."""
    text = f'{turn.name} said "{said.words.text()}"'
    turn.keep(said, text, said.words, IS_OWN, facet=facet_of(said.words, said.act))
