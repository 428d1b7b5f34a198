"""*Attention*: who writes a turn, in what manner, and whom it has in mind as it goes on."""

from __future__ import annotations

from qontext.base.records import display_name
from qontext.base.text import is_capital, lower
from qontext.data.notation import ascii_pattern
from qontext.story.script import ScriptLine
from qontext.story.story import Story

_NARRATOR = ascii_pattern(
    r"\b(?:narrat(?:or|ion)|storyteller|(?:game|dungeon) ?master|gm|dm)\b|^(?:system|all|tool)$|&"
)


class Attention:
    """The `speaker` is "" for a narrator by name and for an added fact. The `author` is the speaker's own character."""

    def __init__(self, story: Story, label: str, script: list[ScriptLine], is_long: bool) -> None:
        cast, scene = story.cast, story.scene
        self.story, self.is_long = story, is_long
        self.speaker = cast.enrol_speaker(display_name(label)) if label and not _NARRATOR.search(lower(label)) else ""
        narration = {word for line in script if line.mode in ("told", "plain") for word in line.words.low}
        self.first_person = not narration.isdisjoint(("i", "my", "we", "us"))
        self.second_person = not narration.isdisjoint(("you", "your"))
        own_words = [word for word in cast[self.speaker].words if word != "user"]
        self.third_person = any(word in narration or word + "'s" in narration for word in own_words)
        if self.speaker:
            self._learn_manner(label, script)
        self.author = "" if cast[self.speaker].role == "narrates" else self.speaker
        self.players = story.players()
        self.others = [who for who in dict.fromkeys(scene.authors) if who in self.players]
        self.near = self._first_near()  # whom narration can mean by "she" or "he", the likeliest first
        self.last: list[str] = []  # the people of the sentence of narration just before, its subject first
        self.topics = list(scene.topic)  # the same, of the last speech that had any
        self.called = ""  # who was last addressed by name

    def _learn_manner(self, label: str, script: list[ScriptLine]) -> None:
        cast, modes = self.story.cast, {line.mode for line in script}
        acts = any(line.implied for line in script[:1]) or (label != "assistant" and "said" in modes)
        role = cast[self.speaker].role or ("narrates" if label == "assistant" else "")
        if self.first_person or self.third_person or acts:
            role = "plays"
        quotes = cast[self.speaker].quotes or "quoted" in modes
        cast[self.speaker] = cast[self.speaker]._replace(role=role, quotes=quotes)

    def _first_near(self) -> list[str]:
        """Where narration says "you", that is the other players, so they are not "she" or "he"."""
        cast = self.story.cast
        near = [who for who in self.story.scene.near if who != self.speaker]
        if self.second_person:
            near = [who for who in near if not cast[who].speaker]
        return [self.author, *near] if self.author and not self.first_person else near

    def focus(self) -> str:
        """Whom the turn is most likely about."""
        if self.author or self.second_person:
            return self.author
        return self.others[0] if self.others else ""

    def mode_of(self, line: ScriptLine) -> str:
        """Bare text is narration if it is a narrator's, or the tidy statement of one who puts speech in quotes."""
        if not self.author:
            return "told" if line.mode in ("plain", "said") else line.mode
        is_tidy = line.mode == "plain" and is_capital(line.text) and line.text[-1] == "."
        quotes = self.is_long or self.third_person or self.story.cast[self.speaker].quotes
        return "told" if is_tidy and quotes and "you" not in line.words.low else line.mode
