"""Whom a query to a story involves and, if it is a plain question, what it asks about them."""

from __future__ import annotations

from qontext.base.records import display_name
from qontext.base.text import is_capital
from qontext.data.notation import ascii_pattern, word_classes
from qontext.data.story_words import COLLECTIVES, PERSONS, TITLES
from qontext.data.words import ASKING_WORDS, AUXILIARIES, DETERMINERS, QUESTION_WORDS, STOP_WORDS
from qontext.language.analysis import Analysis, analyse
from qontext.language.morphology import is_past
from qontext.language.terms import terms_of
from qontext.story.cast import Cast
from qontext.story.nouns import bare_word, first_of, noun_of
from qontext.story.passages import Passage
from qontext.story.script import LONGEST_PASSAGE, voice_runs
from qontext.story.story import Story

_STATE_CUES = word_classes(
    """place: where whereabouts location located; possession: has have carry carrying hold holding own inventory pocket
    wield wear wearing possess belongings item weapon armed equipment gear; condition: hurt wound wounded injured injury
    condition wrong health healthy alive dead die died ill sick well okay ok feel feeling heal healed state shape happen
    happened poisoned cursed bleeding conscious awake survive survived kill killed; kinship: related relation
    relationship relative family kin married; commitment: promise promised swear swore sworn vow vowed oath owe debt
    pledge word agree agreed commitment bound obligation"""
)
_ASKS_PAST = ascii_pattern(
    r"\b(?:before|earlier|previous(?:ly)?|former(?:ly)?|original(?:ly)?|first|used to|ever|been|once|past|history"
    r"|did|was|were|had)\b|^who [a-z]+(?:ed|ave|ook|ole|old|ought) "
)
_IDLE_IN_QUESTIONS = "anyone currently faring moment now right still"
_MOST_RUNS = 128  # of a query, counted from its end
_MOST_QUERY_WORDS = 256


def _is_known_name(cast: Cast, words: Analysis, i: int) -> bool:
    name = bare_word(words.low[i])
    is_title_of_another = name in TITLES and is_capital("".join(words.raw[i + 1 : i + 3]).lstrip("."))
    return name in cast.by_word and (name not in STOP_WORDS or name == "user") and not is_title_of_another


def _people_named(cast: Cast, words: Analysis) -> list[str]:
    people: list[str] = []
    for i in [i for i in range(len(words.low)) if _is_known_name(cast, words, i)]:
        name, beside = bare_word(words.low[i]), {bare_word(words.at(i - 1)), bare_word(words.at(i + 1))}
        who = first_of([who for who in cast.by_word[name] if beside.intersection(cast[who].words)]) or cast.find(name)
        if words.low[i].endswith("'s"):  # "Mira's sister" involves the sister too
            people += cast.relatives.get(f"{who}'s {words.at(i + 1)}", ())
            people.append(cast.find(f"{cast[who].name}'s {words.at(i + 1)}"))
        people.append(who)
    return [who for who in people if who]


def _kind_cued(low: list[str], i: int) -> str:
    """The kind of state that a word asks about."""
    noun, classes = noun_of(low[i])
    if "kin" in classes:
        return "kinship"
    if low[0] == "how" and "limb" in classes:
        return "condition"
    return _STATE_CUES.get(low[i]) or _STATE_CUES.get(noun, "")


def _is_auxiliary_have(low: list[str], i: int) -> bool:
    later = range(i + 1, min(i + 5, len(low)))
    return low[i] in ("has", "have") and any(
        is_past(low[at]) and low[at] != "got" and low[at - 1] not in DETERMINERS for at in later
    )


def _is_plain_question(modes: list[str], low: list[str]) -> bool:
    if modes != ["plain"] or not 0 < len(low) < 20:
        return False
    return low[0] in QUESTION_WORDS or low[0] in AUXILIARIES or low[0] in ("tell", "list")


class StoryQuery:
    """`label` is the message's speaker. Without one, the asker is the user or, failing that, the last to play."""

    def __init__(self, story: Story, message: list[Passage], label: str) -> None:
        cast, runs = story.cast, list(voice_runs(message))[-_MOST_RUNS:]
        speakers = [who for who in (cast.find(display_name(label)), "the user") if cast[who].speaker]
        self.asker = first_of(speakers + story.players())
        sentences = [analyse(run.text).cut(0, LONGEST_PASSAGE) for run in runs]
        low = [word for words in sentences for word in words.low]
        self.terms = list(dict.fromkeys(term for one in message for term in terms_of(one.sentence)))[
            -_MOST_QUERY_WORDS:
        ]
        self.nouns = list(dict.fromkeys(noun_of(word)[0] for word in low if word not in STOP_WORDS))[
            -_MOST_QUERY_WORDS:
        ]
        self.named = list(dict.fromkeys(who for words in sentences for who in _people_named(cast, words)))
        self.names = [word for who in self.named for word in cast[who].words]
        self.is_question = _is_plain_question([run.mode for run in runs], low)
        self.asks_past = self.is_question and _ASKS_PAST.search(" ".join(low)) is not None
        self.is_personal = any(PERSONS.get(word) in ("i", "we", "you") for word in low)
        self.people = self.named or ([self.asker] if self.is_personal else [])
        self.topics = self._topics(low, label)  # what it speaks of, besides people and kinds of state
        self.kinds = self._kinds(low)

    def _topics(self, low: list[str], label: str) -> list[str]:
        idle = [ASKING_WORDS, _IDLE_IN_QUESTIONS, label, *self.names, *[word for word in low if word in COLLECTIVES]]
        if self.is_question:
            idle += [word for i, word in enumerate(low) if _kind_cued(low, i) and "kin" not in noun_of(word)[1]]
        idle_terms = terms_of(" ".join(idle))
        return [term for term in self.terms if term not in idle_terms]

    def _kinds(self, low: list[str]) -> list[str]:
        cued = [_kind_cued(low, i) for i in range(len(low)) if not _is_auxiliary_have(low, i)]
        kinds = list(dict.fromkeys(filter(None, cued)))
        asks_how_they_are = self.is_question and low[0] == "how" and not self.topics
        return kinds or (["condition"] if asks_how_they_are else [])
