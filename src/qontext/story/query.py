"""Whom a query to a story involves and, if it is a plain question, what it asks about them."""

from __future__ import annotations

from typing import Iterator

from qontext.base.records import display_name
from qontext.base.text import is_capital
from qontext.data.notation import ascii_pattern, word_classes
from qontext.data.story_words import COLLECTIVES, PERSONS, TITLES
from qontext.data.words import ASKING_WORDS, AUXILIARIES, DETERMINERS, QUESTION_WORDS, STOP_WORDS
from qontext.language.analysis import Analysis, analyse
from qontext.language.morphology import is_past
from qontext.language.terms import terms_of
from qontext.story.cast import Cast
from qontext.story.facts import Facts
from qontext.story.nouns import noun_of
from qontext.story.passages import Passage
from qontext.story.script import LONGEST_PASSAGE, voice_runs

# What a fact of each kind is worth when nothing asks for it.
STATE_WEIGHTS = {"condition": 7, "place": 6, "commitment": 4, "kinship": 3, "possession": 3}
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
THING_NAMED = 14  # more than any fact of a character who is only named
LEADING = 12  # the least that a fact of one who is named scores
STATE_HITS = 32


class StoryQuery:
    """Whom a query involves and, if it is a plain question, what it asks about them."""

    def __init__(self, story: Facts, message: list[Passage], label: str) -> None:
        # "Mira: where am I?" says who asks. Else it is the user or, failing that, the last to speak.
        speaker = story.find(display_name(label))
        speaker = speaker if story.recall("spoke " + speaker) else ""
        self.asker = speaker or ("the user" if story.recall("spoke the user") else "".join(story.players()[:1]))
        text = " ".join([passage.sentence for passage in message])
        runs = list(voice_runs(message))[-4 * STATE_HITS :]
        sentences = [analyse(sentence).cut(0, LONGEST_PASSAGE) for _, sentence, _, _ in runs]
        low = [word for words in sentences for word in words.low]
        self.terms = list(dict.fromkeys(terms_of(text)))[-8 * STATE_HITS :]
        self.nouns = list(dict.fromkeys(noun_of(word)[0] for word in low if word not in STOP_WORDS))[-8 * STATE_HITS :]
        self.named = list(dict.fromkeys(who for words in sentences for who in self._names(story, words)))
        opens = bool(low) and (low[0] in QUESTION_WORDS or low[0] in AUXILIARIES or low[0] in ("tell", "list"))
        self.question = len(runs) == 1 and runs[0][0] == "plain" and opens and len(low) < 20
        self.past = self.question and _ASKS_PAST.search(" ".join(low)) is not None
        self.personal = any(PERSONS.get(word) in ("i", "we", "you") for word in low)
        self.people = self.named or ([self.asker] if self.personal else [])
        self.names = [word for who in self.named for word in story.recall("words " + who)]
        self.idle = terms_of(" ".join([ASKING_WORDS, _IDLE_IN_QUESTIONS, *self.names, story.name(speaker)]))
        self.kinds: list[str] = []
        for i, word in enumerate(low):
            noun, classes = noun_of(word)
            kind = "kinship" if "kin" in classes else _STATE_CUES.get(word) or _STATE_CUES.get(noun, "")
            kind = "condition" if self.question and low[0] == "how" and "limb" in classes else kind
            helps = word in ("has", "have") and any(
                is_past(low[at]) and low[at] != "got" and low[at - 1] not in DETERMINERS
                for at in range(i + 1, min(i + 5, len(low)))
            )
            if kind and not helps and kind not in self.kinds:
                self.kinds.append(kind)
            if (kind and self.question and "kin" not in classes) or word in COLLECTIVES:
                self.idle += terms_of(word)
        self.topics = [term for term in self.terms if term not in self.idle]  # besides people and kinds of state
        if self.question and low[0] == "how" and not self.topics and not self.kinds:
            self.kinds.append("condition")

    @staticmethod
    def _names(story: Cast, words: Analysis) -> Iterator[str]:
        for i, word in enumerate(words.low):
            name = word.partition("'")[0]
            known = story.recall("name " + name) and (name not in STOP_WORDS or name == "user")
            if not known or (name in TITLES and is_capital("".join(words.raw[i + 1 : i + 3]).lstrip("."))):
                continue
            whole = [words.at(at).partition("'")[0] for at in (i - 1, i + 1)]
            fuller = [
                who for who in story.recall("name " + name) if any(w in story.recall("words " + who) for w in whole)
            ]
            who = fuller[0] if fuller else story.find(name)
            if word.endswith("'s"):  # "Mira's sister" involves the sister too
                yield from story.recall(f"kin {who} {words.at(i + 1)}")
                yield from filter(None, [story.find(f"{story.name(who)}'s {words.at(i + 1)}")])
            yield who
