"""Hides the values of secrets in what a model is shown, except from a query that asks for that one.

The index lists each secret once, with the turn that gave it. A line is cleaned only as it goes out, so a value is
hidden wherever it stands: in an echo, in another chat, or in a turn from before it was known for a secret.
"""

from __future__ import annotations

from typing import Iterable, Iterator, NamedTuple

from qontext.base.records import IndexedTurn
from qontext.base.sentences import LONG_SENTENCE
from qontext.base.text import LETTERS, WORD, lower
from qontext.data.chat_patterns import SECOND_THOUGHTS
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.secret_words import (
    ABOUT_SECRETS,
    LOOSE_SECRET_NAMES,
    MANAGING_WORDS,
    NUMBER_WORDS_ASKED,
    NUMBERED_THINGS,
    SECRET_ASKING_WORDS,
)
from qontext.recall.index import Index
from qontext.recall.secrets import (
    GOES_ON_TO_OWNER,
    NAMES_SIGNING_IN,
    Mention,
    Secret,
    corrections_of,
    label_of,
    label_terms,
    noun_phrase,
    secret_mentions,
    secrets_in,
)
from qontext.recall.withholding import without_withheld_repeats

HIDDEN_VALUE = "[hidden]"
_SECRET_ECHO = 160  # characters at the end of a turn that may name a secret of the next
_OPENING_REACH = 48  # characters
_SECRETS_TO_A_LINK = 64
_CORRECTED_WITHIN = 4  # turns
_LETTER_RUN = ascii_pattern(f"[{LETTERS}]+")
_WIDEST_GAP = 3  # characters between the runs of letters and digits of one value
_STEM_LENGTH = 3
# A plain word, a year or a short number has other uses, and to hide those would even give it away.
_COMMONPLACE = ascii_pattern(r"[^\d]{0,15}$|\d{1,3}$|(?:19|20)\d\d$")
_ANY_ONE = word_set("a an any some every each")
_THIS_ONE = word_set("my our the your his her their that")
_TALK_OF_SECRETS = ascii_pattern(f" (?:{ABOUT_SECRETS})")
_ASKING = ascii_pattern(rf"\b(?:{SECRET_ASKING_WORDS})\b")
_MANAGING = ascii_pattern(rf"\b(?:{MANAGING_WORDS})[a-z]*(?: [^ ,.?]+){{0,4}} $")
_NUMBERED_THING = ascii_pattern(NUMBERED_THINGS)
_ASKS_FOR_DIGITS = ascii_pattern(NUMBER_WORDS_ASKED)
_SIGNS_OF_ENGLISH = word_set("my the i our your")
_FEW_WORDS = 5  # a query that is no longer is little more than the name


def without_secrets(text: str) -> str:
    """A text that is of no memory, with its own secrets hidden."""
    return Hider((0, secret) for secret in secrets_in(text)).hidden(text)


def _bare(value: str) -> str:
    """A value's letters and digits, as it may be repeated with other spacing."""
    return "".join(_LETTER_RUN.findall(value))


def _lead_up(index: Index, turn: IndexedTurn) -> str:
    """What may name a turn's secret: the end of the turn before or, for "And hers is ...", the speaker's last."""
    if turn.before < 0:
        return ""
    last = index.turns[turn.before]
    if not GOES_ON_TO_OWNER.match(lower(turn.record.text[:_OPENING_REACH])):
        return last.record.text[-_SECRET_ECHO:] + "\n"
    if last.record.speaker != turn.record.speaker and last.before >= 0:
        last = index.turns[last.before]
    return last.record.text[-_SECRET_ECHO:].rstrip(" \n.!") + ". "


def _listed_on(index: Index, page: int) -> list[tuple[int, Secret]]:
    return [
        (number, Secret(value, kind, tuple(label.split()), tuple(around.split())))
        for number, value, kind, label, around in index.links[f"secrets|{page}"]
    ]


def _corrected(index: Index, turn: IndexedTurn, own: list[Secret]) -> list[Secret]:
    """What a turn such as "Sorry, 4812" gives in place of the last secret, which may be one of its `own`."""
    count = index.links.get("secrets", 0)
    if not (own or count) or len(turn.record.text) > _SECRET_ECHO:
        return []
    low = lower(turn.record.text)
    words = WORD.findall(low)
    if SECOND_THOUGHTS.isdisjoint(words) and (own or len(words) > _FEW_WORDS):
        return []
    number, last = (turn.number, own[-1]) if own else _listed_on(index, (count - 1) // _SECRETS_TO_A_LINK)[-1]
    return corrections_of(last, low) if turn.number - number <= _CORRECTED_WITHIN else []


def note_secrets(index: Index, turn: IndexedTurn) -> None:
    """List the secrets that the last turn of the index gives. The turn before it may have asked for one."""
    record = turn.record
    asked = _lead_up(index, turn)
    found = secrets_in(asked + record.text)
    found += _corrected(index, turn, found)
    earlier, low = (lower(asked), lower(record.text)) if found else ("", "")
    for secret in found:
        if record.speaker == "assistant" and _COMMONPLACE.match(secret.value):
            continue  # it is an example, or was misread
        # A person may have one password for two things. An echo says nothing new.
        own_label = " ".join(secret.label) if record.speaker != "assistant" else ""
        key = f"secret|{_bare(secret.value)}|"
        is_its_own = secret.value not in earlier or secret.value in low
        if is_its_own and key + own_label not in index.links:
            count = index.links.get("secrets", 0)
            page = f"secrets|{count // _SECRETS_TO_A_LINK}"
            entry = (turn.number, secret.value, secret.kind, " ".join(secret.label), " ".join(secret.around))
            index.link(page, (*index.links.get(page, ()), entry))
            index.link("secrets", count + 1)
            index.link(key, True)
            index.link(key + own_label, True)


class Hider:
    """Hides these secrets, each given with the number of its turn, but for those that a query asks for.

    A pinned turn is shown as it is to any query.
    """

    def __init__(self, secrets: Iterable[tuple[int, Secret]], query: str = "", in_story: bool = False) -> None:
        self._shows_pinned = bool(query)
        self._index: Index | None = None
        self._secrets: dict[str, tuple[int, str]] = {}  # a bare value -> its first turn's number, and the value
        self._longest: dict[str, int] = {}  # the first letters of bare values -> the length of the longest
        self._phrases: dict[int, set[str]] = {}  # a turn's number -> the words of its values that have several
        listed = list(secrets)
        requests = _requests(lower(query[-LONG_SENTENCE:]), in_story) if listed else []
        shown = {_bare(one.value) for _, one in listed if any(_asks_for(request, one) for request in requests)}
        for number, secret in listed:
            bare = _bare(secret.value)
            if len(bare) >= _STEM_LENGTH and bare not in shown:
                self._secrets.setdefault(bare, (number, secret.value))
                self._longest[bare[:_STEM_LENGTH]] = max(self._longest.get(bare[:_STEM_LENGTH], 0), len(bare))
                if " " in secret.value:
                    self._phrases.setdefault(number, set()).update(_LETTER_RUN.findall(secret.value))

    @classmethod
    def of(cls, index: Index, query: str = "", in_story: bool = False) -> Hider:
        pages = range(-(-index.links.get("secrets", 0) // _SECRETS_TO_A_LINK))
        hider = cls([one for page in pages for one in _listed_on(index, page)], query, in_story)
        hider._index = None if in_story else index
        return hider

    def hidden(self, text: str, turn: IndexedTurn | None = None) -> str:
        """A text with its secrets hidden. Its `turn` shows whether a commonplace value is the secret there.

        The whole text of a turn is also rid of what is withheld.
        """
        if self._index and turn and text is turn.record.text and turn.record.speaker:
            text = without_withheld_repeats(self._index, turn)
        if not self._secrets or (turn and turn.record.pinned and self._shows_pinned):
            return text
        low, parts, done = lower(text), [], 0
        found = list(self._occurrences(low))
        names_a_secret = bool(found) and any(secret_mentions(low))
        for start, end, number, value in found:
            if start >= done and (names_a_secret or not _COMMONPLACE.match(value) or _may_repeat(turn, number)):
                parts += [text[done:start], HIDDEN_VALUE]
                done = end
        text = "".join([*parts, text[done:]])
        return _without_words(text, self._phrases[turn.number]) if turn and turn.number in self._phrases else text

    def _occurrences(self, low: str) -> Iterator[tuple[int, int, int, str]]:
        """Where values start and end, in order and the longest first, each with its turn's number."""
        runs = list(_LETTER_RUN.finditer(low))
        for first, run in enumerate(runs):
            stem = "".join(each[0] for each in runs[first : first + _STEM_LENGTH])[:_STEM_LENGTH]
            longest, bare, found = self._longest.get(stem, 0), "", []
            for last in range(first, len(runs)):
                if len(bare) >= longest or (last > first and runs[last].start() - runs[last - 1].end() > _WIDEST_GAP):
                    break
                bare += runs[last][0]
                if bare in self._secrets:
                    number, value = self._secrets[bare]
                    found.append((*_with_signs(low, run.start(), runs[last].end(), value), number, value))
            yield from reversed(found)


def _without_words(text: str, words: set[str]) -> str:
    """The reader may cut a dictated phrase, so that no knot has all of it."""
    parts, done = [], 0
    for run in _LETTER_RUN.finditer(lower(text)):
        if run[0] in words and text[run.start() - 1 : run.end() + 1] != HIDDEN_VALUE:
            gap = text[done : run.start()]
            parts += [] if done and gap == " " else [gap, HIDDEN_VALUE]
            done = run.end()
    return "".join([*parts, text[done:]])


def _with_signs(low: str, start: int, end: int, value: str) -> tuple[int, int]:
    """A value may begin or end with signs, which are hidden with it."""
    runs = _LETTER_RUN.findall(value)
    opening, closing = value.partition(runs[0])[0], value.rpartition(runs[-1])[2]
    return (
        start - len(opening) if low.endswith(opening, 0, start) else start,
        end + len(closing) if low.startswith(closing, end) else end,
    )


def _may_repeat(turn: IndexedTurn | None, giving: int) -> bool:
    """Whether a commonplace value in a line is the secret that the turn with this number gave."""
    if turn is None or giving in (turn.number, turn.before):
        return True
    return turn.number > giving and turn.record.speaker in ("assistant", "tool")


# What a query asks for


class _Request(NamedTuple):
    """A mention by which a query asks for a particular secret."""

    mention: Mention
    label: tuple[str, ...]
    rest: set[str]  # the query's other terms


def _requests(low: str, in_story: bool) -> list[_Request]:
    words = WORD.findall(low)
    english = not _SIGNS_OF_ENGLISH.isdisjoint(words)
    # In another language, and in a story, to name a secret is to ask for it.
    if english and not in_story and len(words) > _FEW_WORDS and not _ASKING.search(low):
        return []
    rest = label_terms(_ASKING.sub(" ", low)) if english else []
    return [
        _Request(mention, label_of(mention), set(rest).difference(label_terms(mention.name)))
        for mention in secret_mentions(low)
        if _is_particular(mention) and (_ASKS_FOR_DIGITS.search(low) or not _NUMBERED_THING.search(mention.name))
    ]


def _is_particular(mention: Mention) -> bool:
    if NAMES_SIGNING_IN.match(mention.name):
        return False
    words = noun_phrase(mention)
    general = not _ANY_ONE.isdisjoint(words[:1]) or (mention.plural and _THIS_ONE.isdisjoint(words))
    return not (general or _TALK_OF_SECRETS.match(mention.after) or _MANAGING.search(mention.before))


def _owners(label: tuple[str, ...]) -> set[str]:
    return {term[:-2] for term in label if term.endswith("'s")}


def _asks_for(request: _Request, secret: Secret) -> bool:
    mention, rest = request.mention, request.rest
    asked, own = ({term.replace("'s", "") for term in label} for label in (request.label, secret.label))
    near = own.union(secret.around)
    if mention.kind != secret.kind or not (_owners(request.label) <= near and _owners(secret.label) <= rest | asked):
        return False
    if asked:
        return not asked.isdisjoint(own or near) and (asked <= near or own <= asked)
    loose = mention.name in LOOSE_SECRET_NAMES
    if not rest:  # "What is my password?"
        return not loose or noun_phrase(mention) in (["my"], ["our"])
    return not rest.isdisjoint(own) or not (loose or own)
