"""A sentence as tokens, tags and clauses. An analysis depends on the text alone, and is shared: never change one."""

from __future__ import annotations

from functools import lru_cache
from operator import add

from qontext.base.text import CODE, LETTER, lower
from qontext.data.notation import ascii_pattern, first_group, word_pairs
from qontext.data.words import ABBREVIATIONS, ADVERBS, BASE_FORMS, WEEKDAYS
from qontext.language.clauses import GET, Clause, ClauseParser
from qontext.language.morphology import is_past
from qontext.language.tagger import tag_words
from qontext.language.terms import token_terms

_TOKEN = ascii_pattern(
    rf"(?: *( ))?([A-Za-z]+(?=[ ,]|$)|{CODE}"
    r"""|(?:https?://|www\.)[^ \n]*[^ \n.,;:!?)"'\]]"""
    r"""|[A-Za-z]:\\(?:[^\\\n:]{1,60}\\)*(?:[^ \n]*[^ \n.,;:!?)"])?"""
    rf"|(?:[$€£#@]|[~.]{{0,2}}/)?{LETTER}+(?:(?:[-'’.@/_+:=\\&]|(?<=\d),(?=\d)){LETTER}+)*(?:%|\+\+)?"
    r"|[^ ])"
)


# A short form -> where it is cut, and the two words that it stands for. Casual spellings stand for one word.
_CONTRACTIONS = {
    **{
        subject + ending: (len(subject), subject, verb)
        for ending, verb, subjects in (
            ("'m", "am", "i"),
            ("m", "am", "i"),
            ("'re", "are", "you we they what"),
            ("re", "are", "you they"),
            ("'ve", "have", "i you we they could should would"),
            ("ve", "have", "i you we they"),
            ("'ll", "will", "i you we they he she it that"),
            ("ll", "will", "you they it"),
            ("'d", "would", "i you we they he she it that"),
            ("'s", "is", "he she it that there here what where when who how"),
            ("s", "is", "he she that there what where who"),
        )
        for subject in subjects.split()
    },
    **{
        verb + ending: (len(verb), {"ca": "can", "wo": "will", "ai": "is"}.get(verb, verb), "not")
        for verb in "do does did is are was were has have had could should would must ca wo ai".split()
        for ending in ("n't", "nt")
    },
    **{"cannot": (3, "can", "not"), "let's": (3, "let", "us")},
    **{"gonna": (3, "going", "to"), "wanna": (3, "want", "to"), "gotta": (3, "got", "to")},
    **{
        word: (0, "", meant)
        for word, meant in word_pairs(
            "u=you r=are ur=your n=and pls=please plz=please cuz=because bc=because abt=about"
        ).items()
    },
}
# Tags that the parser needs beyond the tagger's: H a word of time, f "of", Y a pronoun that can only be a subject.
_OWN_TAGS = {
    **dict.fromkeys([*WEEKDAYS, *(day + "s" for day in WEEKDAYS), *"yesterday today tonight tomorrow".split()], "H"),
    **dict.fromkeys("day week weekend month year hour minute".split(), "H"),
    **dict.fromkeys("morning afternoon evening night dawn dusk noon".split(), "H"),
    **dict.fromkeys("days weeks weekends months years mornings evenings nights hours minutes".split(), "H"),
    **dict.fromkeys("i we he she they".split(), "Y"),
    **dict.fromkeys("; : - – — ( ) [ ] . ! ? … *".split(), ";"),
    **{",": ",", '"': '"', "of": "f"},
}
# Where a match starts with such a word, its last tag changes: "got hired", "Dr. Lin", "we all go", "I dusted".
_RETAGGED = ascii_pattern("([VZDPG](?=P))|([NM];(?=M))|((?<=Y)[TQ])|((?<=Y)J)")
_RETAGS = [
    (ascii_pattern(f"(?:{'|'.join(sorted(words))})$"), tag)
    for words, tag in ((GET, "X"), (ABBREVIATIONS, "M"), (("all", "both"), "R"), ((".+ed",), "D"))
]


class Analysis:
    """The tokens of a sentence as written (`raw`), in small letters (`low`) and with the space before each (`gap`).

    A URL, a path, an amount or a piece of code is one token. "I'm" is two, which read "i" and "am" in `low`, and "I"
    and "am" in `spelled`. Tags and clauses are worked out on first use.
    """

    __slots__ = ("_clauses", "_line", "_tags", "gap", "low", "raw", "spelled")

    def __init__(self, raw: list[str], low: list[str], gap: list[str], spelled: list[str]) -> None:
        self.raw, self.low, self.gap, self.spelled = raw, low, gap, spelled
        self._tags = self._line = ""
        self._clauses: list[Clause] | None = None

    @property
    def tags(self) -> str:
        if not self._tags:
            self._tags = "".join(map(_OWN_TAGS.get, self.low, tag_words(self.spelled)))
            for match in _RETAGGED.finditer(self._tags):
                meant, tag = _RETAGS[first_group(match)]
                if meant.match(self.low[match.start()]):
                    self._tags = self._tags[: match.end() - 1] + tag + self._tags[match.end() :]
        return self._tags

    @property
    def clauses(self) -> list[Clause]:
        if self._clauses is None:
            self._clauses = ClauseParser(self.low, self.tags).clauses()
        return self._clauses

    def cut(self, start: int, end: int | None = None) -> Analysis:
        return Analysis(self.raw[start:end], self.low[start:end], self.gap[start:end], self.spelled[start:end])

    def at(self, i: int) -> str:
        """The token at `i` in small letters, or nothing beyond either end."""
        return self.low[i] if 0 <= i < len(self.low) else ""

    def text(self, start: int = 0, end: int | None = None) -> str:
        return "".join(map(add, self.gap[start:end], self.raw[start:end])).lstrip(" ")

    def terms(self, start: int = 0, end: int | None = None) -> list[str]:
        found: list[str] = []
        for word in self.low[start:end]:
            found += token_terms(word)
        return found

    def line(self) -> str:
        """What patterns are matched against: the tokens in small letters, one space between each two."""
        self._line = self._line or " ".join(self.low)
        return self._line


@lru_cache(maxsize=64)
def analyse(sentence: str) -> Analysis:
    """
    >>> words = analyse("My sister didn't give me the key")
    >>> clause = words.clauses[0]
    >>> clause.lemma, sorted(clause.marks), {role: words.text(*found[0][:2]) for role, found in clause.slots.items()}
    ('give', ['not', 'past'], {'subject': 'My sister', 'to': 'me', 'object': 'the key'})
    """
    tokens = _TOKEN.findall(sentence.strip(" "))
    gap, raw = [token[0] for token in tokens], [token[1] for token in tokens]
    low = list(map(str.lower if sentence.isascii() else lower, raw))
    if "`" in sentence or "\\" in sentence:
        low = [word.replace(" ", "_") for word in low]
    if _CONTRACTIONS.keys().isdisjoint(low):
        return Analysis(raw, low, gap, raw)
    spelled = list(raw)
    for i in [i for i, word in enumerate(low) if word in _CONTRACTIONS][::-1]:
        if "'" in low[i] or raw[i][-1] == low[i][-1]:  # not "IM", nor "vitamin R"
            cut, first, second = _CONTRACTIONS[low[i]]
            if cut:
                second = _PERFECT[second] if second in _PERFECT and _is_perfect(low[i + 1 : i + 3], second) else second
                raw[i : i + 1], low[i : i + 1] = (raw[i][:cut], raw[i][cut:]), (first, second)
                spelled[i : i + 1], gap[i : i + 1] = (
                    (raw[i] if lower(raw[i]) == first else first, second),
                    (gap[i], ""),
                )
            else:
                low[i] = spelled[i] = second
    return Analysis(raw, low, gap, spelled)


_PERFECT = word_pairs("is=has would=had")


def _is_perfect(following: list[str], verb: str) -> bool:
    """Whether the 's or 'd before these words is a form of "have"."""
    adverb = len(following) > 1 and following[0] in ADVERBS
    word = following[adverb] if following else ""
    past = is_past(word) and BASE_FORMS.get(word) != word and word not in ("come", "run")
    return (
        word in ("been", "got", "had") or (past and (verb == "would" or adverb)) or (verb, word) == ("would", "better")
    )


def joined_words(opening: Analysis | None, words: Analysis) -> Analysis:
    if not opening:
        return words
    return Analysis(
        opening.raw + words.raw, opening.low + words.low, opening.gap + words.gap, opening.spelled + words.spelled
    )
