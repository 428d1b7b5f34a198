"""The *story* as far as it has been read: its cast, their facts, and the scene. The *clock* counts sentences."""

from __future__ import annotations

from typing import Callable, NamedTuple, Sequence

from qontext.base.journal import Journal
from qontext.data.story_rules import SENTENCES_TO_FADE
from qontext.data.story_words import FLEETING, TABLEWARE
from qontext.story.cast import Cast
from qontext.story.facts import CERTAIN, ENDED, LIKELY, STATED, Fact, Facts, ailment_of, bare_place, fact_wording
from qontext.story.nouns import head_noun

_WALK_ON = 60  # sentences without a character, after which what was only inferred of them is stale
_OFFSTAGE = 1000  # and what was stated, however often others mention the same place or thing
_PROSE_HASTE = 4  # in prose, where more changes go unread, facts go stale so many times sooner
_STALE_STEP = 16  # sentences between two looks at whether facts have gone stale


class Spot(NamedTuple):
    """A place where the scene may be."""

    where: str
    evidence: int
    clock: int  # when that was reckoned


class Request(NamedTuple):
    """A promise that is asked for."""

    asker: str
    deed: str


class Scene:
    """What one turn leaves for the next. No field is changed in place, so a shallow copy undoes a turn.

    Lists of people have the latest first.
    """

    def __init__(self) -> None:
        self.clock = 0
        self.prose_turns = 0  # how many more short turns still count as part of prose
        self.speakers: tuple[str, ...] = ()  # who wrote turns; a narrator by name is ""
        self.authors: tuple[str, ...] = ()  # whose character each of the last few turns was
        self.near: tuple[str, ...] = ()  # whom narration can mean by "she" or "he"
        self.topic: tuple[str, ...] = ()  # and whom speech can
        self.group: tuple[str, ...] = ()  # whom narration can mean by "they"
        self.thing = ""  # and by "it"
        self.last_voice = ""  # of a quotation
        self.asker = ""  # of a question that the last turn ended on
        self.request: Request | None = None
        self.here = ""  # where the scene is
        self.company: tuple[str, ...] = ()  # who is there
        self.behind: tuple[str, ...] = ()  # who was left where it was, and rejoins it on taking part
        self.spots: dict[str, Spot] = {}  # by a place's noun
        self.watched: tuple[str, ...] = ()  # who has facts that can go stale


class Story:
    """`tie` makes the knot of a new fact from its wording, outdates those of the facts it replaces, and numbers it."""

    def __init__(
        self, journal: Journal, tie: Callable[[Fact, str, Sequence[Fact]], int], on_stale: Callable[[Fact, bool], None]
    ) -> None:
        self.journal, self.tie = journal, tie
        self.cast, self.facts, self.scene = Cast(journal), Facts(journal, on_stale), Scene()

    def players(self) -> list[str]:
        """The latest speakers who play a character of their own."""
        return [who for who in self.scene.speakers if who and self.cast[who].role != "narrates"]

    def enter(self, fact: Fact, replaced: Sequence[Fact], remark: str = "", wording: str = "") -> bool:
        """Put a fact in the place of others, unless it is unlikely, or too unsure to overrule a correction."""
        is_corrected = any(old.confidence == CERTAIN for old in replaced)
        if fact.confidence < (STATED if is_corrected else LIKELY):
            return False
        for old in replaced:
            self.facts.remove(old)
        if len(replaced) == 1 and _repeats(fact, replaced[0]):
            self.facts.add(replaced[0]._replace(confidence=max(fact.confidence, replaced[0].confidence)))
        else:
            wording = wording or fact_wording(fact, self.cast[fact.who].name) + (f" ({remark})" if remark else "")
            self.facts.add(fact._replace(line=self.tie(fact, wording, replaced)))
        if fact.status != ENDED and fact.kind in SENTENCES_TO_FADE:
            self.journal.put(self.facts.mentioned, head_noun(fact.value), self.scene.clock)
            if fact.who not in self.scene.watched:
                self.scene.watched += (fact.who,)
        return True

    def end(self, fact: Fact, confidence: int, remark: str = "", wording: str = "") -> None:
        value = bare_place(fact.value) if fact.kind == "place" else fact.value
        self.enter(Fact(fact.who, fact.kind, value, confidence, ENDED), [fact], remark, wording)

    def mirrors(self, fact: Fact) -> list[Fact]:
        """The other side of a kinship."""
        if fact.kind != "kinship" or fact.status == ENDED or fact.value == fact.who:
            return []
        theirs = self.facts.present(self.cast.find(fact.value.rpartition("'s ")[0]), "kinship")
        return [other for other in theirs if other.value.startswith(self.cast[fact.who].name + "'s ")]

    def fades_at(self, fact: Fact) -> int:
        """The clock at which a fact goes stale, unless it is mentioned before."""
        noun, lasts, character = head_noun(fact.value), SENTENCES_TO_FADE[fact.kind], self.cast[fact.who]
        if fact.confidence > 80:
            lasts *= 4
        elif noun in TABLEWARE:
            lasts //= 4
        if self.scene.prose_turns:
            lasts //= _PROSE_HASTE
        is_inferred = fact.confidence <= STATED and fact.kind != "condition" and not character.speaker
        return min(self.facts.mentioned.get(noun, 0) + lasts, character.met + (_WALK_ON if is_inferred else _OFFSTAGE))

    def let_fade(self, since: int) -> None:
        """Let go stale what the story has stopped mentioning. `since` is the clock at which the turn began."""
        scene, still_watched = self.scene, []
        if since // _STALE_STEP == scene.clock // _STALE_STEP:
            return
        for who in scene.watched:
            for fact in [
                fact for kind in SENTENCES_TO_FADE for fact in self.facts.present(who, kind) if _can_fade(fact)
            ]:
                if self.fades_at(fact) <= scene.clock:
                    self.facts.make_stale(fact, False)
                else:
                    still_watched.append(who)
        scene.watched = tuple(dict.fromkeys(still_watched))


def is_guess(fact: Fact) -> bool:
    """Whether a fact was only inferred, as from "her dagger" or from who was talking where."""
    return fact.confidence <= STATED if fact.kind == "place" and fact.status != ENDED else fact.confidence < STATED


def _repeats(fact: Fact, old: Fact) -> bool:
    is_same = (fact.who, fact.value, fact.status) == (old.who, old.value, old.status)
    return is_same and fact.confidence < CERTAIN and (is_guess(fact) or not is_guess(old))


def is_passing(fact: Fact) -> bool:
    """Whether a condition is over within a scene, whether or not the story says so."""
    return fact.confidence < STATED or ailment_of(fact.value)[0] in FLEETING


def _can_fade(fact: Fact) -> bool:
    return fact.confidence < CERTAIN and (fact.kind != "condition" or is_passing(fact))
