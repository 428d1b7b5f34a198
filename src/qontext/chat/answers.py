"""The statements that short answers and corrections make of what was said before."""

from __future__ import annotations

from qontext.chat.values import value_spans
from qontext.chat.wording import uncapitalised
from qontext.data.chat_patterns import SHORT_ANSWERS
from qontext.data.notation import word_pairs, word_set
from qontext.data.words import DENYING, NON_ANSWERS, PREPOSITIONS
from qontext.language.analysis import Analysis, analyse

_SWAPS = word_pairs("your=my yours=mine yourself=myself you=me my=your me=you i=you")
_ASKING_NAMES, _NO_NAME_TAGS = word_set("call called name named"), word_set("P G R ,")
_NO_PLAIN_QUESTION = word_set("or , ? you i mind not")


def _swapped(words: Analysis, start: int, end: int) -> str:
    """Some of a question's words as its answerer would say them."""
    return Analysis(list(map(_SWAPS.get, words.low, words.raw)), words.low, words.gap, []).text(start, end)


def yes_or_no(asked: Analysis, yes: bool) -> str:
    """The statement that "yes" or "no" makes of a question about the one who answers, if it has a plain shape."""
    verb, start = asked.at(0), 3 if asked.at(2) in ("ever", "still") else 2
    if asked.at(1) != "you" or verb not in ("do", "did", "are", "were", "have", "can"):
        return ""
    if any(word in _NO_PLAIN_QUESTION or (yes and word[:3] == "any") for word in asked.low[2:]):
        return ""
    verb = "" if yes and verb == "do" else {"are": "am", "were": "was"}.get(verb, verb) + " "
    return f"I {verb}{'' if yes else 'not '}{_swapped(asked, start, len(asked.low))}"


def filled_in(asked: Analysis, answer: Analysis) -> str:
    """The statement that a short answer makes of a question with a plain shape."""
    line = asked.line()
    if "and" in asked.low or "?" in asked.low or not (NON_ANSWERS | DENYING).isdisjoint(answer.low):
        return ""
    if "me" in answer.low or (len(answer.low) > 2 and answer.tags[0] in "VZG"):
        return ""
    if not _ASKING_NAMES.isdisjoint(asked.low) and not _NO_NAME_TAGS.isdisjoint(analyse("it is " + answer.line()).tags):
        return ""  # "Dead, sadly"
    for pattern, template in SHORT_ANSWERS:
        match = pattern.match(line)
        if match:
            start = line.count(" ", 0, line.index(" " + match[1])) + 1
            before = template.replace("{q}", _swapped(asked, start, start + match[1].count(" ") + 1))[:-3]
            if answer.at(0) in PREPOSITIONS and before.split(" ")[-2] in PREPOSITIONS:
                before = before[: before.rindex(" ", 0, -1) + 1]
            return before + uncapitalised(answer)
    return ""


def put_right(old: Analysis, said: Analysis, sure: bool) -> str:
    """A statement with a corrected value in place of the only one that it can be meant for, or nothing."""
    end = next((i for i, word in enumerate(said.low) if word in _AFTER_VALUE), len(said.low))
    value, wrong = analyse("to " + said.text(0, end)), said.terms(said.low.index("not")) if "not" in said.low else []
    given = value_spans(value)
    spans = [(i, i + 1) for i in range(len(old.low)) if wrong and old.terms(i, i + 1) == wrong]
    if not (spans and end == 1) and len(given) == 1 and (sure or given[0][2] != "N"):
        first, last, kind = given[0]
        if not set(old.terms()).issuperset(value.terms(0, first) + value.terms(last)):
            return ""
        value, spans = value.cut(first - 1, last), [span[:2] for span in value_spans(old) if span[2] == kind]
        if len(spans) == 1 and spans[0][1] - spans[0][0] > last - first and kind == "D":
            return ""  # "the 5th" does not say whether the month stays
    elif end != 1:
        return ""
    if len(spans) != 1:
        return ""
    first, last = spans[0]
    return f"{old.text(0, first)} {value.text(1)}{''.join(old.gap[last : last + 1])}{old.text(last)}".strip(" ")


_AFTER_VALUE = word_set(", . ! not - ( * sorry actually typo i rather")
