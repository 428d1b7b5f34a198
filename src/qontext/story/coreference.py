"""Coreference: who speaks a passage, and whom its pronouns mean. What could be either of two stands for no one."""

from __future__ import annotations

from qontext.base.text import is_capital, is_word, lower
from qontext.data.story_rules import REACHING
from qontext.data.story_words import COLLECTIVES, HUMAN, IMPERSONAL, OWNING, PERSONAL, PERSONS, REMOTE, SAYING, TITLES
from qontext.data.words import ADVERBS, AUXILIARIES, DETERMINERS, PREPOSITIONS, STOP_WORDS, TIME_WORDS
from qontext.language.morphology import is_past, lemma_of
from qontext.language.terms import term_set
from qontext.story.cast import NARRATOR, NEWCOMER
from qontext.story.nouns import RECENT, is_modifier, is_possessive, is_rare, noun_of, phrase_start, usual_tag
from qontext.story.resolved import OPENS_CLAUSE, OWN_NOUNS, PLURAL_YOU, ResolvedSentence, is_object
from qontext.story.script import SCRIPT_LINE, ScriptLine
from qontext.story.story import Story


class Coreference:
    """Settles the people of a turn's passages. What could be either of two people stands for no one."""

    def __init__(self, story: Story, speaker: str, passages: list[ScriptLine], prose: bool) -> None:
        self.story, self.prose = story, prose
        name = f"the {speaker}" if speaker in ("user", "assistant") else speaker
        self.speaker = "" if not speaker or NARRATOR.search(lower(speaker)) else story.enrol(name, True)
        narration = {word for passage in passages if passage.mode in ("told", "plain") for word in passage.words.low}
        self.first_person = not narration.isdisjoint(("i", "my", "we", "us"))
        own = [word for word in story.recall("words " + self.speaker) if word != "user"]
        self.third_person = any(word in narration or word + "'s" in narration for word in own)
        acts = bool(passages) and (
            passages[0].implied or (speaker != "assistant" and any(p.mode == "said" for p in passages))
        )
        if self.speaker and (self.first_person or self.third_person or acts):
            story.keep("role " + self.speaker, ["plays"])
        elif speaker == "assistant" and not story.recall("role " + self.speaker):
            story.keep("role " + self.speaker, ["narrates"])
        role = story.one("role " + self.speaker)
        self.author = "" if role == "narrates" else self.speaker  # the writer's own character
        # Whom narration can mean by "she" or "he", the likeliest first. Where it says "you", that is the other players.
        second = "you" in narration or "your" in narration
        self.near = [
            who for who in story.recall("near") if who != self.speaker and not (second and story.recall("spoke " + who))
        ]
        if self.author and not self.first_person and (role or is_capital(self.author)):
            self.near.insert(0, self.author)
        self.last: list[str] = []  # the people of the sentence of narration just before, its subject first
        self.topics: list[str] = list(story.recall("topics"))  # the same, of the last speech that had any
        self.players = story.players()
        self.others = [who for who in dict.fromkeys(story.recall("lately")) if who in self.players]
        self.focus = self.author or "".join(self.others[: not second])  # whom the turn is most likely about
        self.asker = story.one("asked") * (story.one("asked") == story.one("lately"))  # of a question just before
        self.called = ""  # who was last addressed by name
        if any(passage.mode == "quoted" for passage in passages):
            story.keep("quotes " + self.speaker, ["yes"])
        self.told = [
            ResolvedSentence(passage, "told" if self._narrates(passage) else passage.mode) for passage in passages
        ]

    def _narrates(self, passage: ScriptLine) -> bool:
        """Whether bare text is narration: a narrator's, or the tidy statement of one who puts speech in quotes."""
        tidy = is_capital(passage.text) and passage.text[-1] == "." and passage.mode == "plain"
        tidy = tidy and "you" not in passage.words.low and "your" not in passage.words.low
        quotes = self.prose or self.third_person or self.story.recall("quotes " + self.speaker) != ()
        return tidy and quotes if self.author else passage.mode in ("plain", "said")

    def read(self) -> list[ResolvedSentence]:
        """Narration goes first, since the tag that gives a quotation its voice can come after it."""
        story = self.story
        for told in self.told:
            label = SCRIPT_LINE.match(told.passage.text) if not self.author and told.passage.opens else None
            known = label and (story.find(label[1]) or is_rare(told.words.low[0]))
            if label and known and not NARRATOR.search(lower(label[1])):
                told.mode, told.spoken, told.voice = "said", True, story.enrol(label[1])
            elif not told.spoken and told.mode != "aside":
                told.voice = self.author
                self._mention(told, self.others)
        self._learn_role()
        voices = self._give_voices()
        others = list(dict.fromkeys([*self.others, self.author, *voices[-RECENT:], *story.recall("voiced")]))
        for told in self.told:
            if told.spoken:
                self.called = "" if told.passage.opens else self.called
                self._mention(told, others)
        story.keep("voiced", [voice for voice in voices[-1:] if voice])
        met = [told.actor for told in self.told]  # one with no name is soon forgotten
        near = [who for who in self.near if is_capital(who) or who in met or who in self.players or not any(met)]
        story.keep("near", list(dict.fromkeys(filter(None, [*near[:3], self.author, *near])))[:6])
        story.keep("topics", self.topics[:1] if any(told.refs and told.mode != "told" for told in self.told) else ())
        return self.told

    def _learn_role(self) -> None:
        """A speaker who has never been in the story, and tells what others do, is a narrator."""
        if self.author and not self.story.recall("role " + self.author):
            actors = [told.actor for told in self.told if told.actor and not told.spoken]
            if self.author in actors:
                self.story.keep("role " + self.author, ["plays"])
            elif len(actors) > is_capital(self.author) and self.author != "the user":
                self.story.keep("role " + self.author, ["narrates"])
                self.author = ""
                for told in self.told:
                    told.mode, told.voice = "told" if told.mode == "plain" else told.mode, ""

    def _give_voices(self) -> list[str]:
        """A quotation is spoken by the one in its tag, else by whoever its paragraph shows acting."""
        voices: list[str] = []
        sentences, voice = self.told, ""
        for i, told in enumerate(sentences):
            voice = "" if told.passage.opens else voice
            if told.mode == "said":
                told.voice = told.voice or self.author
            elif told.mode != "quoted":
                # One who writes "I" and has begun to speak goes on, whatever the others do meanwhile.
                goes_on = self.first_person and voice == self.author and not self._is_tag(told)
                other = "" if goes_on else self._speaking(told)
                # After the author has spoken, a walk-on's deed leaves it open who speaks next.
                doubted = other and voice == self.author != "" and not is_capital(other) and other != voice
                voice = "?" if doubted and not self._is_tag(told) else other or voice
            elif not told.passage.opens and sentences[i - 1].mode == "quoted":
                told.voice = sentences[i - 1].voice
            else:
                later = (one for one in sentences[i + 1 : i + 4 * RECENT] if one.mode != "quoted" or one.passage.opens)
                after = next(later, told)
                after = told if after.passage.opens else after
                if after is not told and self._is_tag(after):
                    voice = after.actor
                elif not voice:
                    beside = [after, *sentences[max(i - 1, 0) : i]] if not self.first_person else []
                    voice = next(filter(None, map(self._speaking, beside)), "") or self._usual_voice(voices)
                told.voice = "" if voice == "?" else voice
                voices.append(told.voice)
        return voices

    def _speaking(self, told: ResolvedSentence) -> str:
        """Who would speak a quotation beside this narration. A narrator does not speak for the players."""
        player = told.words.at(0) in ("you", "your") or (not self.author and told.actor in self.players)
        return "" if told.spoken or (player and not self._is_tag(told)) else told.actor

    def _usual_voice(self, voices: list[str]) -> str:
        """Who speaks a quotation that stands alone. After another character has spoken, that is not known."""
        if self.author:
            return self.author if all(voice == self.author for voice in voices[-2:]) else ""
        return "" if voices or self.speaker not in ("", "the assistant") else self.story.one("voiced")

    @staticmethod
    def _is_tag(told: ResolvedSentence) -> bool:
        """Whether narration is such as "he says", and so gives the quotation before it to its actor or to no one."""
        low, small = told.words.low, not is_capital(told.passage.text)
        at = next((i for i, word in enumerate(low[:4]) if lemma_of(word) in term_set(SAYING)), -1)
        before, after = told.words.at(at - 1), told.words.at(at + 1)
        plain = told.actor != "" and before != "not" and after != "nothing" and after not in DETERMINERS
        return at >= 0 and (small or plain)

    def _mention(self, told: ResolvedSentence, others: list[str]) -> None:
        """Find the people of a sentence."""
        words, classes, story, end = told.words, told.passage.classes, self.story, 0
        seen: list[str] = []
        hasty = not self.prose and not any(map(is_capital, words.raw[1:]))
        self._address(told, others)
        for i in range(len(words.low)) if hasty else told.passage.cues:
            people: tuple[str, ...] = ()
            word = words.low[i]
            if i < end or (word in STOP_WORDS and word not in PERSONS):
                continue
            end = i + 1
            if word in PERSONS:
                people = self._pronoun(told, i, seen)
            elif word in COLLECTIVES and not told.spoken and words.at(i - 1) in ("", ",", "and", "the", "our", "your"):
                people = self.party(told)
            elif is_capital(words.raw[i]) or (hasty and story.recall("name " + word.partition("'")[0])):
                end, people = self._name(told, i)
            if not people and end == i + 1 and ("role" in classes[i] or "kin" in classes[i]):
                people = self._role(told, i)
            told.refs.update(dict.fromkeys(range(i, end), people) if people else {})
            if len(people) == 1:
                self._note_actor(told, i, end)
                if PERSONS.get(word) not in ("i", "you") and not is_object(words, i) and people[0] not in seen:
                    seen.append(people[0])
        self._attend(told, seen)

    def _attend(self, told: ResolvedSentence, seen: list[str]) -> None:
        """Keep the people of a sentence in mind."""
        if told.spoken or (told.mode == "plain" and self.first_person):
            self.topics = [who for who in seen if who != told.hearer] or self.topics
        if not told.spoken:
            self.last = seen
            # In prose, one who is only mentioned is most often absent.
            named = [
                who for who in seen if who in self.players or (is_capital(who) and "'s " not in who and not self.prose)
            ]
            acts = told.acts and told.actor in seen and not (self.prose and "'s " in told.actor)
            present = [told.actor] * acts + named
            self.near = list(dict.fromkeys(present + self.near))[:RECENT]

    @staticmethod
    def _note_actor(told: ResolvedSentence, i: int, end: int) -> None:
        """The first person whose phrase stands as a subject is the actor: "Mira sighs", "her jaw tightens"."""
        words, word = told.words, told.words.low[end - 1]
        bare = word in PERSONS or (is_capital(words.raw[i]) and words.at(i - 1) != "the")
        start = i if bare else phrase_start(words, i)
        while start - 1 in told.refs and is_possessive(words.low[start - 1]):
            start -= 1
        before = words.at(start - 1) or "_"
        tagged = start < 3 and lemma_of(before) in term_set(SAYING)
        opens = tagged or before in OPENS_CLAUSE or word in ("i", "he", "she", "they")
        if told.actor or not opens or is_object(words, i):
            return
        if is_possessive(word):
            owned = [noun_of(noun) for noun in words.low[end : end + 2]]
            if any("limb" in classes or noun in OWN_NOUNS for noun, classes in owned):
                told.actor, told.acts = told.refs[i][0], True
        else:
            told.actor = told.refs[i][0]
            told.acts = words.at(end) not in REMOTE and (is_word(words.at(end)) or before not in OPENS_CLAUSE)

    def _name(self, told: ResolvedSentence, i: int) -> tuple[int, tuple[str, ...]]:
        """Where the name that starts here ends, and who bears it."""
        words, story, end = told.words, self.story, i + 1
        while end < min(i + 5, len(words.low)) and not words.low[end - 1].endswith("'s"):
            if not is_capital(words.raw[end]) or words.low[end] in STOP_WORDS:
                break
            end += 1
        first, classes = words.low[i].partition("'")[0], told.passage.classes[end - 1]
        initial = not is_word(words.at(i - 1)) and words.at(i - 1) != ","
        if initial and not (first in TITLES or is_rare(first) or story.recall("name " + first)) and end > i + 1:
            return i + 1, ()  # "Except Dr Lin"
        name = words.text(i, end)[: -2 if words.low[end - 1].endswith("'s") else None]
        who = "" if "place" in classes and end > i + 1 else story.find(name)
        if who:  # a common word is a name only for a speaker, or with a capital that it has in the cast
            fits = story.recall("spoke " + who) or (is_capital(who) and (is_capital(name) or is_rare(first)))
            return end, (story.enrol(name),) if fits else ()
        common = "place" in classes or "fixture" in classes or words.low[end - 1] in TITLES or first in TIME_WORDS
        if common or words.at(i - 1) in DETERMINERS or len(name) < 2:
            return end, ()
        if not initial:
            story.keep("written " + first, ["yes"])
        sure = end > i + 1 or not initial or (story.recall("written " + first) != () and is_rare(first))
        return end, (story.enrol(name),) if first in TITLES or self._is_character(told, i, end, sure) else ()

    def _is_character(self, told: ResolvedSentence, i: int, end: int, sure: bool) -> bool:
        """Whether a new name acts or owns as a person does. Unless it is `sure`, its capital proves nothing."""
        words, rare = told.words, is_rare(told.words.low[i].partition("'")[0])
        if words.low[end - 1].endswith("'s"):
            owned = [noun_of(word) for word in words.low[end : end + 2]]
            return (sure or rare) and any(noun in OWN_NOUNS or classes & PERSONAL for noun, classes in owned)
        verb = words.at(end + (words.at(end) in ADVERBS or words.at(end).endswith("ly")))
        inflected = is_past(verb) or verb in AUXILIARIES or (verb.endswith("s") and verb not in STOP_WORDS)
        if (inflected and lemma_of(verb) in term_set(HUMAN)) or (i == 1 and lemma_of(words.low[0]) in term_set(SAYING)):
            return sure or rare or not self.prose
        before, after = words.at(i - 1), words.at(end + 1)
        if rare and before in ("beside", "with") and not is_capital(words.raw[i][1:]):
            return True
        if not (sure or (rare and not self.prose)) or before in PREPOSITIONS or is_capital(words.raw[i][1:]):
            return False
        if verb in (",", "and") and before in ("", ",") and not self.prose:  # "Bjarke, the brother of"
            return is_capital("".join(words.raw[end + 1 : end + 2])) or after in ("the", "my", "her", "his")
        if before == "and" and i - 2 in told.refs:  # "Hathor and Quill"
            return True
        if (
            rare and not self.prose and (is_past(before) or before == "is" or usual_tag(before) in "ZS")
        ):  # "stabs Corvin"
            return inflected or lemma_of(before) not in term_set(REACHING)
        weather = not sure and lemma_of(verb) in term_set(IMPERSONAL) and usual_tag(words.low[i]) == "?"
        return inflected and not (weather and after not in DETERMINERS and after not in ("to", "back"))

    def _role(self, told: ResolvedSentence, i: int) -> tuple[str, ...]:
        """The one who goes by "the guard" or "my sister"."""
        words, story, noun = told.words, self.story, told.words.low[i].partition("'")[0]
        start, owner = phrase_start(words, i), told.owner(i)
        described = words.at(start - 1) in ("am", "is", "not")  # "Joren is not my brother" is of one person
        if start == i or described or (is_modifier(words, i) and noun == words.low[i] and words.at(i + 1)[-1] != "s"):
            return ()
        if owner:
            named = story.recall(f"kin {owner} {noun}")
            return named if len(named) == 1 else (story.enrol(f"{story.name(owner)}'s {noun}"),)
        enters = words.low[start] in ("a", "an") and not told.spoken and (words.at(start - 1) or "_") in OPENS_CLAUSE
        enters = enters and noun == words.low[i] and usual_tag(words.at(i + 1)) not in ".IC"
        if "role" not in told.passage.classes[i] or not (words.low[start] == "the" or enters):
            return ()
        return (story.enrol(f"the {words.low[i - 1] + ' ' if start < i - 1 else ''}{noun}"),)

    def _is_call(self, told: ResolvedSentence, i: int, you: bool) -> bool:
        """Whether a word is the name by which someone is addressed."""
        words, word, following = told.words, told.words.low[i], told.words.at(i + 2)
        apart = words.at(i - 1) in ("", ",") and words.at(i + 1) in ("", ",", ".", "!", "?")
        if not (apart and is_capital(words.raw[i])) or word in STOP_WORDS:
            return False
        if i > 1 and not you and not told.passage.classes[i - 2].isdisjoint(("role", "kin")):  # "my uncle, Barnaby"
            return False
        name = is_rare(word) or (told.mode == "told" and usual_tag(word) in "NSE")
        spoken_to = following in PERSONS or (i > 0 and not PERSONS.keys().isdisjoint(words.low))
        return self.story.find(words.raw[i]) != "" or (name and spoken_to and following not in DETERMINERS)

    def _address(self, told: ResolvedSentence, others: list[str]) -> None:
        """Settle who "you" is: one called by name, else the one who just asked or the only other who takes part."""
        words, story = told.words, self.story
        you = "you" in words.low or "your" in words.low
        if "," in words.low and (told.mode != "told" or (you and not self.author)):
            for i, raw in enumerate(words.raw):
                self.called = story.enrol(raw) if self._is_call(told, i, you) else self.called
        others = [who for who in others if who not in ("", told.voice)]
        if self.called not in ("", told.voice):
            told.hearer = self.called
        elif self.asker in others:
            told.hearer = self.asker
        elif len(others) == 1 or (others and not self.author and not told.spoken):
            told.hearer = others[0]
        elif not others and set(story.recall("speakers") if self.author else self.players) <= {self.author}:
            told.hearer = story.enrol("the user", True) if self.speaker == "the assistant" else NEWCOMER

    def party(self, told: ResolvedSentence) -> tuple[str, ...]:
        """Those who go about together: the players and the named characters of the scene, unless known to be apart."""
        story, behind = self.story, self.story.recall("behind")
        hearer = told.hearer if told.hearer != NEWCOMER or "you" in told.words.low else ""
        lead = told.voice or hearer or "".join(self.near[:1])
        named = [who for who in (*story.recall("company"), *behind, *self.near) if is_capital(who)]
        people = [lead, *self.others, *(() if told.voice and self.others[1:] else named)]
        beside = [who for who in people if who in behind or not story.is_apart(who, lead)]
        return tuple(who for who in dict.fromkeys(beside) if who and not story.is_dead(who))[:RECENT]

    def _pronoun(self, told: ResolvedSentence, i: int, seen: list[str]) -> tuple[str, ...]:
        words, person = told.words, PERSONS[told.words.low[i]]
        if told.passage.implied and i == 0:
            who = self.author if self.first_person else "".join(self.near[:1]) or self.author
        elif person == "i":
            who = told.voice
        elif person == "we":
            return self.party(told) if told.voice else ()
        elif person == "you" and PLURAL_YOU.search(" ".join(words.low[max(i - 2, 0) : i + 3])):
            return () if told.spoken else self.party(told)
        elif person == "you":
            who = told.hearer
        else:
            who = self._third(told, i, person, seen)
            if not who and person == "they" and not (told.spoken or self.first_person) and words.low[i] != "their":
                return tuple(self.last) if self.last[1:] else self.story.recall("group") or self.party(told)
        return (who,) if who else ()

    def _learn_gender(self, told: ResolvedSentence, i: int, gender: str, seen: list[str]) -> None:
        """A pronoun soon after one person alone is most likely theirs, and so shows what they go by."""
        rival = any(self.story.gender(who) == gender for who in self.near[:3] if who not in self.last)
        alone = seen or (self.last if i == 0 and not rival else [])
        if len(alone) == 1 and told.actor == "".join(seen):
            owns = seen != [] and told.words.low[i] in OWNING
            singular = alone[0] == self.author or (owns and told.acts and told.words.at(i - 1) not in PREPOSITIONS)
            if gender != "they" or singular:
                self.story.vote(alone[0], gender, 2 if owns else 1)

    def _third(self, told: ResolvedSentence, i: int, gender: str, seen: list[str]) -> str:
        """The nearest who can be "she", "he" or one "they"."""
        words, story, last = told.words, self.story, self.last
        other = is_object(words, i) or (words.at(i - 1) == "into" and noun_of(words.at(i + 1))[0] in ("hand", "palm"))
        replies = told.mode == "plain" and not self.third_person and story.recall("asked") != ()
        earlier = self.topics if told.spoken else self.topics * replies + last + self.near
        if not (told.spoken or other):
            self._learn_gender(told, i, gender, seen)
        barred = (told.actor if other else "", told.voice if told.spoken or self.first_person else "")
        people = [who for who in dict.fromkeys(seen + earlier) if who not in barred and story.may_be(who, gender)]
        if len(people) < 2 or people[0] in seen or told.spoken:
            return "".join(people[:1])
        first, known = people[0], [who for who in people[:3] if story.gender(who)]
        if first in last and people[1] in last:
            return first if words.low[i] == gender and (first == self.author or known[:2] == [first]) else ""
        if (
            self.focus in known
            and (told.passage.opens or first not in last[:1])
            and (self.author or self.prose or not self.players[1:])
        ):
            return self.focus if first not in known or told.passage.opens or first not in last else first
        if known and first not in known and first != self.author:  # the pronoun is known to fit only another
            if first not in last[:1] and (known[0] == self.author or first in self.players):
                return known[0]
            return "" if known[0] == self.author and not is_capital(first) else first
        return first
