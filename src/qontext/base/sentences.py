"""Where sentences end: at stops, but not within a quotation, code, a URL, an abbreviation or "14. Oktober"."""

from __future__ import annotations

from typing import Iterator

from qontext.base.text import CODE, is_capital, lower, tidied
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.words import ABBREVIATIONS, MONTH_NUMBERS

LONG_SENTENCE = 500  # characters; a longer run without a full stop is cut at a comma or a space
_BOUNDARY = ascii_pattern(
    rf"""(?=[`"\[.!?…。！？\n])(?:({CODE}|"[^"\n]{{1,400}}[^ .!?"\n]"|\[[^\[\]\n]{{1,400}}\]\()"""
    r"""|("[^ "\n][^"\n]{0,400}")( +(?=[A-Z]))?"""
    r"""|(?<![.!?…])([.!?…]+[)'’*_]{0,3})(?: +|(?=\n))|([。！？]+[」』]?|(?<=[^.!?] )(?=\[[a-z]+ )"""
    r"""|(?<=[a-z]{2})[.!?](?=(?:I|It|He|She|We|They|You|The|My|His|Her|That|This|But|And)[ ']))|\n)"""
)
_OPENS_SENTENCE = ascii_pattern(
    r"(?:I|It|He|She|We|You|They|My|Our|Your|His|Her|The|A|This|That|There|But|And|So|Then|If|Is|Are|Do|Does|Can|Could"
    r"|Would|Will|Shall|Please|What|When|Where|Who|Why|How|Also|Thanks)[ ,'’]"
)
# Many languages write a stop after an ordinal number: "am 14. Oktober", "im 4. Stock".
_ORDINAL_DOT = ascii_pattern(
    r"(?<! I)(?<! i) (?:am|im|vom|zum|zur|dem|den|der|das|ab|bis|seit) \d\d?\. [^a-z]..$"
    r"|(?<! am)(?<!'m) \d\d?\. (?:[Jj]an|[Ff]eb|Mär|[Aa]pr|[Mm]a[ij]|[Jj]u[nl]|[Aa]ug|[Ss]ep|[Oo]kt|[Nn]ov|[Dd]ez)$"
)

_SHORT_FORM = ascii_pattern("[A-Z][bcdfgj-np-tv-z]{1,3}$")  # before a number: "Rs. 400", "Apt. 3"
_MAY_END_SENTENCE = word_set("a.m p.m etc inc ltd co corp u.s u.k ph.d rd ln blvd hwy sq")  # abbreviations


def _ends_sentence(text: str, stop: int, after: int) -> bool:
    """Whether the full stop at `stop` ends more than an abbreviation, an initial or the number of a list item."""
    if text[after : after + 1] in ("", "\n"):
        return True
    head = text[max(0, stop - 12) : stop]
    line = head[head.rfind("\n") + 1 :]
    word, following = line[line.rfind(" ") + 1 :].lstrip("(*"), text[after : after + 1]
    low = lower(word)
    if low in MONTH_NUMBERS or low == "no":
        return not "0" <= following <= "9"
    if "0" <= following <= "9" and _SHORT_FORM.match(word):
        return False
    if low in _MAY_END_SENTENCE:
        return _OPENS_SENTENCE.match(text, after) is not None
    if _ORDINAL_DOT.search(f" {line}. {text[after : after + 3]}") and not _OPENS_SENTENCE.match(text, after):
        return False
    initial = is_capital(word[-1:]) and word != "I" and (word[-2:-1] == "." or len(word) == 1)
    initial = initial and not _OPENS_SENTENCE.match(text[after : after + 6])
    numbered = 0 < len(word) < 3 and line.lstrip(" *#") == word and "0" <= word[0] <= "9"
    return not (low in ABBREVIATIONS or initial or numbered)


def _sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where the sentences of a text start and end. Quotations and code are never split."""
    start = 0
    for match in _BOUNDARY.finditer(text):
        whole, quotation, after_quotation, stop, _ = match.groups()
        if whole or (quotation and not after_quotation):
            continue
        if stop == "." and not _ends_sentence(text, match.start(), match.end()):
            continue
        if stop and stop[-1] in ".…" and len(stop) > 1 and "a" <= text[match.end() : match.end() + 1] <= "z":
            continue
        if not text.startswith("```", match.end()) or text[match.start() - 1 : match.start()] != ":":
            yield start, match.end()
            start = match.end()
    yield start, len(text)


def split_sentences(text: str) -> list[str]:
    """
    >>> split_sentences('Dr. Oz runs v2.1 now. He said "Stop. Go home" twice!')
    ['Dr. Oz runs v2.1 now.', 'He said "Stop. Go home" twice!']
    """
    text, found = tidied(text), []
    for start, end in _sentence_spans(text):
        if end - start > LONG_SENTENCE and text.find("```", start, end) < 0:
            while end - start > LONG_SENTENCE:
                limit = start + LONG_SENTENCE
                cut = max(text.rfind(mark, start + 100, limit) for mark in (", ", "; ", "，", "、"))
                cut = cut if cut > 0 else text.rfind(" ", start + 100, limit)
                cut = cut if cut > 0 else text.find(" ", limit, end)
                if cut < 0:
                    break
                found.append(text[start : cut + 1])
                start = cut + 1
        found.append(text[start:end])
    return [sentence for sentence in (part.strip(" \n") for part in found) if sentence]
