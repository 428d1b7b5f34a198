"""Reads a story's sentences for who is where, holding what, in what condition, kin to whom and under what promise."""

from __future__ import annotations

import re
from typing import Sequence

from qontext.base.text import is_capital, is_word, lower
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.story_rules import GIVING, GOING, STATE_KINDS, STIRRING
from qontext.data.story_words import (
    AILMENTS,
    ANNOUNCED,
    AS_PROMISED,
    ASSENT,
    BEARING_OF,
    BEARINGS,
    BECOMING,
    BEFORE_HARM,
    CATCHING,
    CONSENT,
    COUNTABLE_ILLS,
    CURING,
    DEED_ENDS,
    DISEASES,
    ENDING,
    FIGURES,
    HALF_PLACES,
    HARMED_PARTS,
    HOMES,
    INTENT,
    KIN_MARKS,
    LASTING_ILLS,
    LOOKING,
    MUTUAL_KIN,
    NAME_IS,
    OPEN_PLACES,
    OWNING,
    PERSONS,
    REQUEST,
    SETTING_CUES,
    STANDING_AT,
    SUBSTANCES,
    TABLEWARE,
    VAGUE_OPENERS,
    VOW,
    VOW_TAG,
    VOWING,
    WORD_READINGS,
    YONDER,
)
from qontext.data.words import (
    AUXILIARIES,
    DENYING,
    DETERMINERS,
    DOUBTING,
    NUMBER_WORDS,
    PREPOSITIONS,
    STOP_WORDS,
    TIME_WORDS,
)
from qontext.language.analysis import Analysis
from qontext.language.clauses import MOODS, Clause, Phrase
from qontext.language.ledger import LedgerRow
from qontext.language.morphology import is_past, lemma_of
from qontext.language.rules import matching_rules
from qontext.language.terms import term_set, terms_of, token_terms
from qontext.story.cast import NEWCOMER, WHERE
from qontext.story.coreference import Coreference
from qontext.story.facts import bare_place, is_ended
from qontext.story.nouns import (
    CERTAIN,
    INFLICTED,
    LIKELY,
    PROSE_LENGTH,
    RECENT,
    STORY_GRAMMAR,
    SURE,
    harms,
    head_nouns,
    is_modifier,
    is_number,
    is_possessive,
    is_rare,
    noun_of,
    phrase_start,
    usual_tag,
    with_article,
)
from qontext.story.resolved import ResolvedSentence
from qontext.story.script import ScriptLine
from qontext.story.setting import ARRIVAL, Setting
from qontext.story.story import Story

_NAMING = ascii_pattern(r"(?:\w+ ,? ?)?(?:i am|my name is|(?:the )?name's|call me) ([a-z]+)(?: [,.!]|$)")
# Verbs that can change the state with no listed noun beside them.
_DECISIVE = "arrive awake awaken buy die faint heal kill marry murder owe pocket recover slay stab steal wake"
_PROSE_TURNS = 3  # how many short turns after a long one are still part of prose
_AS_IF = ascii_pattern(r"\b(?:if|as though)\b")
_THING_PRONOUNS = word_set("it that them this")
_PARTS = word_set("floor gate gates steps wing")  # after a place, these are of it: "the casino floor"


class StoryReader:
    """Reads a turn sentence by sentence: its clauses by the rules, and then each listed word that no rule has used.

    `_do_X` is the rules' action X, and `_X_word` reads a word of the class X.
    """

    def __init__(self, story: Story, speaker: str, passages: list[ScriptLine]) -> None:
        self.story, self.added = story, not speaker
        story.clock = self.opened = story.count("clock")
        self.long = sum(len(passage.text) for passage in passages) > PROSE_LENGTH
        self.prose = not self.added and (self.long or story.recall("prose") != ())  # or a reply to prose
        self.referents = Coreference(story, speaker, passages, self.long and self.prose)
        self.sentences = self.referents.read()
        self.setting = Setting(story)
        self.it, self.request, self.offer = story.one("it"), story.recall("request"), story.recall("offer")
        self.intent, self.assented = "", False  # the last "I will ...", and whether an "I promise" awaits one
        self.relative = ("", "")  # the last relation mentioned without a name, and whose it is
        self.named = ""  # the one whose name ended the last sentence
        self.leans = False  # whether the turn needs the one before it to be understood
        for key in ("it", "request", "offer"):
            story.keep(key, ())

    def open(self) -> None:
        """Note the speaker. The first to play takes over what was said of "you" before."""
        story, author = self.story, self.referents.author
        if not self.added:
            story.note("speakers", self.referents.speaker)
        for row in [row for kind in STATE_KINDS for row in story.ledger.rows(NEWCOMER, kind)] if author else ():
            if row.attribute == "possession":
                story.hold(author, row.value, row.confidence, row)
            elif row.attribute != "place" or not story.place(author):
                story.enter(row._replace(subject=author), [row])
        if author and NEWCOMER in story.recall("company") and not story.rows(author, "place"):
            self.setting.gather([author])

    def close(self) -> None:
        story, author = self.story, self.referents.author
        # Prose, and whatever is said in quotation marks, answers the last to play.
        replies = (self.long and self.prose) or any(told.mode == "quoted" and told.voice for told in self.sentences)
        addressed = (
            [author, *[who for who in story.recall("lately") if who != author][:1]]
            if replies and not self.added and (self.prose or not self.setting.moved)
            else []
        )
        self.setting.gather(self.setting.together + addressed)
        if not self.added:
            left = _PROSE_TURNS if self.long else story.count("prose") - 1
            story.keep("prose", [left] * (left > 0))
        story.keep("lately", [author, *story.recall("lately")][:4] if author else story.recall("lately"))
        if not self.added:
            speech = [told for told in self.sentences if told.mode not in ("told", "aside")][-3:]
            story.keep("asked", [told.voice for told in speech if told.voice and "?" in told.passage.text[-3:]][-1:])
        story.close(self.opened)

    def read(self, told: ResolvedSentence) -> None:
        story, words = self.story, told.words
        self.told, self.words, self.classes, self.line = told, words, told.passage.classes, words.line()
        self.doubted: list[LedgerRow] = []  # the facts that the sentence may have changed
        self.used: list[int] = []  # the nouns that a rule has dealt with
        story.clock += 1
        if told.mode == "aside":
            return
        for noun in told.passage.nouns:
            if story.recall("seen " + noun):
                story.keep("seen " + noun, [story.clock])
        self._meet()
        self._name_relative()
        self._vow()
        for clause in words.clauses if not (self.prose and self.long) or self._is_eventful() else ():
            self._read_clause(clause)
        for i in told.passage.listed:
            for name in WORD_READINGS:
                if name in self.classes[i] and i not in self.used:
                    self._turn_to(i)
                    getattr(self, f"_{name}_word")(i)
        if self.added and any("not" in clause.marks for clause in words.clauses[:1]):
            self._deny()
        self.named = told.one(len(words.low) - 2) or (self._named_at(len(words.low) - 2) if words.at(1) == "is" else "")
        self._take_part()

    def _turn_to(self, i: int) -> None:
        self.elsewhen = not self.added and i >= self.told.passage.elsewhen

    def _meet(self) -> None:
        """With "I'm Kade", the speaker `user` gets a name."""
        story, naming = self.story, _NAMING.match(self.line) if self.told.voice == "the user" else None
        if naming and is_rare(naming[1]) and not story.recall("called the user")[1:]:
            name = self.words.raw[self.words.low.index(naming[1])]
            if is_capital(name) and not story.recall("spoke " + story.find(name)):
                story.christen("the user", name)
                story.keep("called the user", [name, "introduced"])

    def _take_part(self) -> None:
        """Note who speaks, is spoken to or is shown moving, and so is in the scene."""
        told, story = self.told, self.story
        hears = "you" in self.words.low and (
            told.hearer in self.referents.players or story.recall("met " + told.hearer)
        )
        people = [told.voice, told.hearer if hears else ""] if told.mode != "told" else []
        actor = told.actor if told.acts and not told.spoken and told.passage.elsewhen else ""
        # In prose, those who are remembered act as readily as those who are there.
        stirs = not self.prose and not term_set(STIRRING).isdisjoint(map(lemma_of, self.words.low[:5]))
        for who in filter(None, [*people, actor]):
            known = who in people or story.recall("spoke " + who)
            if not self.added and (known or stirs):
                self.setting.together.append(who)
            story.keep("met " + who, [story.clock])

    def _deny(self) -> None:
        """An added denial ends whatever its subject's facts share a word with it, however it is put."""
        story, told = self.story, self.told
        nouns = [
            noun_of(word)[0] for i, word in enumerate(self.words.low) if i not in told.refs or "kin" in self.classes[i]
        ]
        for row in [row for kind in STATE_KINDS for row in story.standing(told.actor, kind)]:
            words = head_nouns(row.value)
            if any(word in nouns for word in (words[1:] if row.attribute == "commitment" else words[-1:])):
                for denied in [row, *story.mirrors(row)]:
                    story.end(denied, CERTAIN)

    # Clauses ----------------------------------------------------------------------------------------------------------

    def _is_eventful(self) -> bool:
        """Whether a sentence of prose is worth parsing: it has a person, a verb of the rules and a noun for them."""
        told, low = self.told, self.words.low
        if not term_set(_DECISIVE).isdisjoint(told.passage.verbs):
            return True
        if told.spoken:
            return False
        nouns = any("gear" in self.classes[i] or "place" in self.classes[i] for i in told.passage.listed)
        it = self.it != "" and ("it" in low or "them" in low)
        if self.it and not (nouns or it) and not DETERMINERS.isdisjoint(low[1:]):
            self._think_of("")  # "it" may now be something else
        return bool(told.refs and told.passage.verbs) and (nouns or it or not BEARINGS.isdisjoint(low))

    def _read_clause(self, clause: Clause) -> None:
        self.clause, self.slots, families = clause, clause.slots, []
        self._turn_to(clause.verb)
        subjects = self._who("subject")
        if subjects[1:] and not self.told.spoken:
            self.story.keep("group", subjects)
        for rule, slots in matching_rules(STORY_GRAMMAR, self.words, clause, self._is_a):
            self.slots = slots
            if rule.name.partition("-")[0] not in families and "future" not in clause.marks:
                families.append(rule.name.partition("-")[0])
                for action, arguments in rule.actions:
                    getattr(self, "_do_" + action)(*["" if argument == "-" else argument for argument in arguments])
        objects = clause.slots.get("object", [])
        for phrase in [*clause.slots.get("subject", ()), *objects]:
            if self.words.tags[phrase.head] not in "NSM" or phrase.head in self.told.refs:
                continue
            if self._is_a(self.words, phrase, "gear" if self.prose else "thing"):
                self._think_of(self._wording(phrase))
            elif self.prose and phrase in objects and "limb" not in self.classes[phrase.head]:
                self._think_of("")

    def _do_doubt(self, slot: str, kind: str) -> None:
        """Something may have changed that no rule can name. A thing is "handled" only by one who does not have it."""
        if self.prose or self.told.spoken or self._confidence(SURE, "gear") < LIKELY or self.added:
            return
        doers = self._who("subject")
        if kind == "place":
            rows = [row for who in doers for row in self.story.ledger.rows(who, kind)]
        else:
            rows = [
                row for row in [self._thing(self.slots[slot][0], doers)[1]] if row and row.attribute == "possession"
            ]
        self.doubted += [
            row for row in rows if row.confidence < CERTAIN and not (kind == "handled" and row.subject in doers)
        ]

    def _do_nothing(self) -> None:
        """The rule is there to keep a later one of its family from matching."""

    def _think_of(self, thing: str) -> None:
        self.it = thing
        self.story.keep("it", [thing] * bool(thing))

    def _clause_of(self, i: int) -> Clause | None:
        """The clause that a word is in, if that tells of what is so, or of what is not."""
        clause = next((clause for clause in self.words.clauses[::-1] if clause.start <= i), None)
        if not clause:
            return None
        if clause.parent and self.words.tags[clause.first] == "P" and not clause.link:  # "an arrow buried in ..."
            clause = clause.parent
        self.clause, self.slots, parent = clause, clause.slots, clause.parent
        owned = parent is not None and parent.lemma == "think" and self.words.at(parent.verb - 1) == "i"
        doubted = any(mark in clause.marks for mark in MOODS if not (owned and mark == "reported"))
        return None if doubted or "future" in clause.marks or _AS_IF.search(" ".join(self.words.low[:i])) else clause

    def _is_a(self, words: Analysis, phrase: Phrase, kind: str) -> bool:
        told, head, opener = self.told, self._head(phrase), words.tags[phrase.start]
        word, classes, tag = words.low[head], self.classes[head], words.tags[head]
        tag = "N" if tag == "M" and opener in "TO" and not is_capital(words.raw[head]) else tag
        if kind == "person":  # a bare new name is one, unless it is a subject or a verb of motion leads to it
            new = is_capital(words.raw[phrase.start]) and (tag == opener == "M" or (opener in "MN" and is_rare(word)))
            new = new and not classes and phrase != self.clause.slot("subject")
            goes = self.clause.lemma in term_set(GOING) and words.at(phrase.start - 1) in PREPOSITIONS
            return bool(self._whom(phrase)) or (new and not goes and noun_of(word)[0] not in self.setting.spots)
        if kind == "own":
            return told.owner(head) != ""
        if kind == "carrier":
            return kind in classes and (
                is_possessive(words.low[phrase.start])
                or is_capital(words.raw[phrase.end - 1])
                or phrase.end - 1 in told.refs
            )
        if head in told.refs and word != "them":
            return False
        unlisted = not classes and tag in "NSM" and word not in TIME_WORDS and word not in BEARINGS
        held = tag in "NS" and self.story.recall("holders " + noun_of(word)[0]) != ()
        if kind in ("thing", "gear") and word in _THING_PRONOUNS:
            return self.it != "" and (word != "them" or self.it.endswith("s"))
        if kind in ("thing", "gear"):
            return held or "gear" in classes or (kind == "thing" and unlisted and tag != "M" and opener in "TO#")
        if kind in ("place", "site") and words.low[phrase.start] not in ("no", "any", "every", "each"):
            listed = "place" in classes and (opener in "TOM" or noun_of(word)[0] not in HALF_PLACES)
            titled = head > phrase.start + 1 and is_capital(words.raw[head - 1])  # "the San Ysidro mission"
            compound = (
                head > phrase.start and (titled or "place" in self.classes[head - 1]) and classes <= {"intangible"}
            )
            listed = listed or (compound and not word.endswith("ing")) or noun_of(word)[0] in self.setting.spots
            return listed or (
                kind == "site" and unlisted and not held and (words.low[phrase.start] == "the" or tag == "M")
            )
        return kind in classes and kind != "place"

    def _head(self, phrase: Phrase) -> int:
        """The noun that says what a phrase is: the last of "a coil of rope" and "the edge of the forest"."""
        classes, head, last = self.classes, phrase.head, phrase.end - 1
        whole = "place" if "fixture" in classes[head] else "" if classes[head] else "gear"
        if "of" in self.words.low[head:last] and whole in classes[last]:
            return last
        return head - (self.words.low[head] in _PARTS and head > phrase.start and "place" in classes[head - 1])

    def _whom(self, phrase: Phrase) -> tuple[str, ...]:
        """The members of the cast whom a phrase stands for."""
        words, refs, last = self.words, self.told.refs, phrase.end - 1
        if last > phrase.head and words.low[last] in ("us", "you", "them"):  # "the two of them"
            people = refs.get(last, ()) if words.low[phrase.head] != "one" else ()
            return people if people[1:] or words.low[last] == "you" else ()
        if words.tags[last] == "M" and last in refs and "of" not in words.low[phrase.head : last]:
            return refs[last]
        return refs.get(phrase.head, ()) if words.low[phrase.head] == "her" or words.tags[phrase.head] != "O" else ()

    def _who(self, slots: str) -> list[str]:
        """The people in the slots that an action names. A pocket or a hand stands for its owner."""
        told, words, people = self.told, self.words, [self.told.hearer] * (slots == "you")
        for phrase in [phrase for slot in slots.split("+") for phrase in self.slots.get(slot, ())]:
            if "carrier" in self.classes[phrase.head]:
                people.append(told.owner(phrase.head) or self._named_at(phrase.end - 1))
            elif "and" in words.low[phrase.start : phrase.end]:
                listed = [i for i in range(phrase.start, phrase.end) if not is_possessive(words.low[i])]
                people += [who for i in listed for who in told.refs.get(i, ())]
            elif not self._whom(phrase) and self._is_a(words, phrase, "person"):
                people.append(self.story.enrol(words.text(phrase.start, phrase.end)))
            else:
                people += self._whom(phrase)
        return [who for who in dict.fromkeys(people) if who]

    def _confidence(self, stated: int, kind: str = "", phrase: Phrase | None = None) -> int:
        """A rule's confidence, less what speaks against it here. `kind` is the class of the noun that it rests on."""
        marks, doubt = self.clause.marks, 50 * (self.elsewhen and kind != "")
        if phrase and not self._is_a(self.words, phrase, kind):
            rare = is_rare(self.words.low[self._head(phrase)]) or is_capital(self.words.raw[self._head(phrase)])
            doubt += (10 if rare else 25) + 20 * self.prose
        if self.prose and phrase and noun_of(self.words.low[self._head(phrase)])[0] in TABLEWARE:
            doubt += 30
        if self.told.spoken:
            own = not {"i", "we"}.isdisjoint(self.words.low)  # one who says where they went is no longer there
            doubt += 25 * (self.prose and kind in ("gear", "place")) + 40 * (
                kind == "place" and own and "past" in marks
            )
        if self.prose and "perfect" in marks and "past" in marks:
            doubt += 35 if kind == "place" else 20
        background = self.clause.link == "before" or (self.clause.link in ("", "when") and self.clause.start > 0)
        if kind in ("place", "ailment") and "past" in marks and background and "dependent" not in marks:
            doubt += 40  # "the man we met at the market", "before she got sick"
        return CERTAIN if self.added else stated - doubt

    def _wording(self, phrase: Phrase) -> str:
        """A place or thing as it can stand alone: "the brass key", "a cell", "Tanner's Ferry"."""
        words, (start, end, head), rest = self.words, phrase, phrase.start
        owned = head + 2 < end and words.low[head + 1] == "of" and words.low[head + 2] in DETERMINERS
        if owned and "gear" in self.classes[end - 1]:
            return self._wording(Phrase(head + 2, end, end - 1))  # "the hilt of my sword"
        for i in range(start, head):
            word, owns = words.low[i], words.low[i].endswith("'s") and not is_capital(words.raw[i + 1])
            if owns or word in STOP_WORDS or word in (",", "own", "same") or usual_tag(word) == "R":
                rest = i + 1
        if "of" in words.low[head:end]:
            whole = self._head(phrase) > head or words.at(head + 2) not in DETERMINERS
        else:
            whole = is_capital(words.raw[end - 1]) or is_number(words.low[end - 1])
        text = words.text(rest, end if whole else head + 1)
        if rest == 0 and not is_rare(words.low[0]) and not words.low[0].endswith("'s"):
            text = lower(text[0]) + text[1:]
        if words.low[start] in ("a", "an", "another"):
            return with_article(text)
        return text if rest == start else ("some " if words.low[start] == "some" else "the ") + text

    # Places -----------------------------------------------------------------------------------------------------------

    def _where(self, phrase: Phrase, link: str) -> str:
        """Such as "in the cellar", from a phrase and the preposition before it."""
        noun, owner = noun_of(self.words.low[self._head(phrase)])[0], self.told.owner(phrase.head)
        text, link = self._wording(phrase), STANDING_AT.get(link, "in")
        if owner and text.startswith("the ") and (noun.endswith("room") or noun in HOMES):
            text = f"{self.story.name(owner)}'s {text[4:]}"
        if link in ("in", "on", "at") and self._head(phrase) == phrase.head:
            link = "on" if noun in OPEN_PLACES else "at" if link == "on" and self.prose else link
        return f"{link} {text}"

    def _movers(self, people: str) -> list[str]:
        """Those in the slots and those "with" them. A narrator's "you" who came together go on together."""
        referents, company = self.referents, self.story.recall("company")
        movers = self._who(people) + [who for one in self.clause.slots.get("with", ()) for who in self._whom(one)]
        you = any(self.words.low[one.head] == "you" for name in people.split("+") for one in self.slots.get(name, ()))
        if you and self.told.hearer in company and not (referents.author or referents.called or self.told.spoken):
            movers += [who for who in company if who in referents.players]
        return list(dict.fromkeys(movers))

    def _do_move(self, people: str, slot: str, stated: str, link: str = "") -> None:
        phrase = max(self.slots[slot]) if slot == "to" else min(self.slots[slot])
        movers, head = self._movers(people), self._head(phrase)
        where = self._where(phrase, link or ("to" if self.clause.lemma == "reach" else self.words.at(phrase.start - 1)))
        confidence = self._confidence(int(stated), "place", phrase)
        if self.prose:
            # Prose is full of steps across a room and of places remembered. Such a one only adds to the evidence.
            known = (self.referents.author, NEWCOMER)
            movers = [
                who for who in movers if who in known or (self.story.recall("met " + who) and self.clause.lemma != "be")
            ]
            if head != phrase.head or not movers or confidence < SURE:
                return
            if (
                self.words.at(phrase.start - 1) in ("at", "to")
                and self.story.one("here")
                and self.clause.lemma != lemma_of("arrive")
            ):
                self.used.append(head)
                self.setting.weigh(where, ARRIVAL, self.told.passage.source)
                return
        self.used += range(phrase.start, phrase.end)
        self.setting.move(movers, where, confidence)

    def _do_approach(self, people: str, slot: str, stated: str) -> None:
        if self.prose or self.told.mode == "quoted":  # what comes next will show whether they get there
            self.used.append(self._head(self.slots[slot][0]))
            self.setting.weigh(self._where(self.slots[slot][0], "in"), ANNOUNCED, None)
        else:
            self._do_move(people, slot, stated, "toward")

    def _do_follow(self, people: str, leader: str, stated: str) -> None:
        for where in filter(None, map(self.story.place, self._who(leader)[:1])):
            self.setting.move(self._who(people), where, self._confidence(int(stated), "place"))

    def _do_arrive(self, people: str, stated: str) -> None:
        """Come to the place that was last described: "The cafeteria is silent when we arrive"."""
        for i in [i for i in range(self.clause.start) if "place" in self.classes[i] and i not in self.used][-1:]:
            self._place_word(i)
            self.used.append(i)
        if self.setting.last and not self.slots.keys() & {"at", "in", "object"}:
            self.setting.move(self._who(people), self.setting.last, self._confidence(int(stated), "place"))

    def _do_leave(self, people: str, slot: str, stated: str) -> None:
        heads = [self._head(phrase) for phrase in self.slots.get(slot, [])[:1]]
        noun, self.used = noun_of(self.words.low[heads[0]])[0] if heads else "room", self.used + heads
        rows = [row for who in self._who(people) for row in self.story.standing(who, "place")]
        there = [row.subject for row in rows if noun == "room" or noun in head_nouns(row.value)]
        self.setting.leave(there, self._confidence(int(stated), "place"))

    def _do_turn(self, people: str, stated: str) -> None:
        """Go "home", or "outside" or "upstairs" of where one is."""
        words, movers, confidence = self.words, self._who(people), self._confidence(int(stated), "place")
        at = next((i for i in range(self.clause.start, len(words.low)) if words.low[i] in BEARINGS), -1)
        alone = words.tags[at + 1 : at + 2] not in ("T", "O", "N") and words.at(at - 1) not in DETERMINERS
        if not (movers and alone and self.clause.verb < at <= self.clause.verb + 2):
            return
        word, base = words.low[at], BEARING_OF.sub("", self.story.place(movers[0]))
        inward = word.startswith("in")
        if word == "home":
            self.setting.move(movers, "at home", confidence)
        elif self.prose:  # what comes next will show where that is
            self.setting.leave([] if inward or self.clause.lemma == "be" else movers, confidence)
        elif base and base not in BEARINGS and "way to " not in base and word not in ("ashore", "aboard"):
            link = "in" if inward else "outside" if word.startswith("out") else word + " in"
            self.setting.move(movers, f"{link} {base}", confidence)
        elif not inward:
            self.setting.move(movers, word, confidence)

    def _place_word(self, i: int) -> None:
        """Weigh a place that no rule has moved anyone to."""
        words, told, start, noun = self.words, self.told, phrase_start(self.words, i), noun_of(self.words.low[i])[0]
        end = i + 1 + is_number(words.at(i + 1))
        while start and i < start + 3 and is_capital(words.raw[i]) and is_capital(words.raw[start - 1]):
            start -= 1
        opener, before, owns = words.low[start], words.at(start - 1), words.low[i].endswith("'s")
        modifies = owns or is_modifier(words, i)
        doubtful = noun in HALF_PLACES or words.low[i] in HALF_PLACES or (noun == "bar" and start < i - 1)
        doubtful = doubtful and not (i == 1 and words.at(end) in ("is", "was"))  # "The roof is still warm"
        looks = before in ("at", "on", "to") and any(lemma_of(word) in term_set(LOOKING) for word in words.low[:start])
        yonder = words.at(end) in YONDER and not is_word(words.at(end + 1))
        vague = end - start < 2 or opener in VAGUE_OPENERS or (modifies and "place" in noun_of(words.at(i + 1))[1])
        if self.added or doubtful or looks or yonder or vague:
            return
        weight = 0 if words.at(start - 2) in ("out", "kind", "sort") else SETTING_CUES.get(before or "_", 10)
        weight = min(weight, 12) if modifies else weight
        if opener in ("a", "an") and before not in ("into", "in"):
            weight //= 2
        if told.acts and (told.actor in self.referents.players or told.actor == self.referents.author):
            weight = weight * 3 // 2
        unreal = words.at(end) in DOUBTING or "?" in words.low or not FIGURES.isdisjoint(words.low[:start])
        if self.elsewhen or unreal or not (self.prose or DENYING.isdisjoint(words.low[:start])):
            weight //= 5
        where = self._where(Phrase(start, end, i), before if before in ("at", "on", "aboard") else "in")
        if told.spoken:
            weight = ANNOUNCED * (before in ("to", "into") or opener == "this")
        self.setting.weigh(where[:-2] if owns else where, weight, None if told.spoken else told.passage.source)

    # Things -----------------------------------------------------------------------------------------------------------

    def _thing(self, phrase: Phrase, holders: Sequence[str]) -> tuple[str, LedgerRow | None]:
        """A thing's wording and its row, if known: by choice that of one of `holders`. "My key" is no one else's."""
        story, head = self.story, self._head(phrase)
        self.used.append(head)
        pronoun = self.words.low[head] in _THING_PRONOUNS
        self.leans = self.leans or (pronoun and not story.recall("it"))
        value, owner = self.it if pronoun else self._wording(phrase), self.told.owner(phrase.head)
        definite = pronoun or value.startswith("the ") or self.added
        rows = [row for row in story.things(value, definite) if definite or row.value == value]
        own = [row for who in [owner, *holders] for row in rows if row.subject == who]
        lent = definite and (not owner or head_nouns(value)[-1] in story.recall("parted " + owner))
        rows = sorted(own, key=is_ended) + sorted(rows, key=is_ended) * lent
        return value, rows[0] if rows else None

    def _do_hold(self, people: str, slot: str, stated: str) -> None:
        doers = self._who("subject")
        for who in (self._who(people) or doers * (people == "in"))[:1]:
            for phrase in self.slots[slot][:RECENT]:
                confidence = self._confidence(int(stated), "gear", phrase)
                value, row = self._thing(phrase, [*self._who("from"), *doers, who])
                if confidence < 60 and row and row.subject != who and not is_ended(row):
                    row = None  # merely handling a thing takes it from no one
                self.story.hold(who, value, confidence, row)
                for giver in doers[:1] if who not in doers and confidence >= LIKELY else ():
                    self.story.note("parted " + giver, head_nouns(value)[-1])

    def _do_lose(self, people: str, slot: str, fate: str, stated: str) -> None:
        losers = self._who(people)
        for phrase in self.slots[slot][:RECENT]:
            row = self._thing(phrase, losers)[1]
            if row and not is_ended(row) and (row.subject in losers or not people or fate in ("destroyed", "used up")):
                where = self.story.place(row.subject) if fate == "left" and not self.prose else ""
                where = "at " + bare_place(where) if WHERE.match(where) else where
                self.story.end(row, self._confidence(int(stated), "gear"), f"{fate} {where}".strip(" "))

    def _do_offer(self, people: str, slot: str, stated: str) -> None:
        self._do_hold(people, slot, stated)
        self.story.keep("offer", [*self._who(people)[:1], self._thing(self.slots[slot][0], ())[0]])

    def _gear_word(self, i: int) -> None:
        """What is called "her dagger" is hers, though no verb says so."""
        words, told, story, owner = self.words, self.told, self.story, self.told.owner(i)
        trifle = self.prose and noun_of(words.low[i])[0] in TABLEWARE
        if not owner or trifle or self.elsewhen or is_possessive(words.low[i]) or is_modifier(words, i):
            return
        start = phrase_start(words, i)
        value = self._wording(Phrase(start, i + 1, i))
        offered = words.at(start - 1) in ("take", "is") and told.mode != "told" and owner == told.voice
        rows = [row for row in story.things(value, True) if row.subject == owner][:1]
        gone = head_nouns(value)[-1] in story.recall("parted " + owner) or any(map(is_ended, rows))
        doubtful = "?" in words.low or (told.spoken and (self.prose or owner != told.voice))
        if not gone and (offered or not doubtful):
            story.hold(owner, value, 55, rows[0] if rows else None)
            self._think_of(value)
        if offered:
            story.keep("offer", [owner, value])

    # Conditions -------------------------------------------------------------------------------------------------------

    def _do_afflict(self, people: str, value: str, stated: str) -> None:
        """Without a `value`, it is the verb's participle."""
        value = value or INFLICTED[self.clause.lemma]
        limbs = [phrase.head for phrase in self.clause.slots.get("in", ()) if "limb" in self.classes[phrase.head]]
        if limbs and AILMENTS[value] == "wounded":
            value, self.used = "a wound in the " + noun_of(self.words.low[limbs[0]])[0], self.used + limbs
        for who in self._who(people):
            self.story.afflict(who, value, self._confidence(int(stated), "" if value == "dead" else "ailment"))

    def _do_cure(self, people: str, ailments: str) -> None:
        nouns = [noun_of(word)[0] for word in self.words.low[self.clause.start : self.clause.end]]
        named = [DISEASES[noun] for noun in nouns if noun in DISEASES]
        for who in self._who(people):
            self.story.cure(who, named or ailments.split(" "), "", self._confidence(SURE))

    def _ailment_word(self, i: int) -> None:
        """Read such as "is badly hurt", "knocked Emeka unconscious" and "collapses, bleeding"."""
        words, word, following, before = self.words, self.words.low[i], self.words.at(i + 1), i - 1
        if word == "bleeding" and words.at(i - 1) in DETERMINERS:
            self._disease_word(i)
            return
        cause = following in PREPOSITIONS and "intangible" in noun_of(words.at(i + 2))[1]  # "blinded by rage"
        if word not in AILMENTS or not self.told.refs or cause or following in ("of", "about", "to"):
            return
        while before > 0 and (usual_tag(words.low[before]) == "R" or words.low[before] in ("no", "longer")):
            before -= 1
        link, earlier = words.at(before), words.at(before - 1)
        linking = link in BECOMING or lemma_of(link) in term_set("become fall feel go lie remain")
        listed = link in (",", "and") and (earlier in AILMENTS or (link == "," and not is_word(following)))
        if not (linking or listed or before in self.told.refs) or "what" in words.low[max(i - 3, 0) : i]:
            return
        clause = self._clause_of(i)
        if not clause or (words.tags[i + 1 : i + 2] in tuple("NSJTOMQ") and following not in ("any", "all")):
            return
        made = before > clause.verb and clause.lemma in term_set("find knock leave shoot strike")
        for who in self._who("subject") if linking or listed else self.told.refs[before] * made:
            if "not" in clause.marks:
                ailments = [AILMENTS[word], *["bleeding"] * (AILMENTS[word] == "wounded")]
                self.story.cure(who, ailments, "", self._confidence(SURE))
            else:
                self.story.afflict(who, word, self._confidence(75, "" if AILMENTS[word] in LASTING_ILLS else "ailment"))

    def _disease_word(self, i: int) -> None:
        """Read such as "has a fever", "his fever broke" and "free of the curse"."""
        words, story, noun, start = self.words, self.story, noun_of(self.words.low[i])[0], phrase_start(self.words, i)
        owner, ailment = self.told.owner(i), DISEASES.get(noun, noun)
        mass = start == i and (noun == "fever" or noun not in COUNTABLE_ILLS) and usual_tag(words.low[i]) in "NSM?"
        if (
            not (start < i or mass)
            or is_modifier(words, i)
            or not (self.told.refs or story.recall("ailing " + ailment))
        ):
            return
        clause = self._clause_of(i)
        if not clause:
            return
        after = [
            lemma_of(word) for word in words.low[i + 1 : i + 4] if word not in AUXILIARIES and usual_tag(word) != "R"
        ]
        ends = any(verb in term_set(ENDING) for verb in after[:1]) or words.at(i + 2) == "gone"
        removed = any(lemma_of(word) in term_set(CURING) for word in words.low[max(start - 2, 0) : start])
        denied = not DENYING.isdisjoint(words.low[: i + 4])
        people = [owner] if owner else self._who("to" if clause.lemma == "give" else "subject")
        has = (
            clause.lemma == "have"
            or clause.lemma in term_set(CATCHING)
            or (clause.lemma in ("be", "burn", "come") and words.at(start - 1) in ("with", "in"))
        )
        if (ends or removed) != denied and (ends or removed or has):
            ailing = [who for who in [*people, *story.recall("ailing " + ailment)] if story.ailing(who, [ailment], "")]
            for who in [owner] if owner else ailing[:1] if ends or removed else people:
                story.cure(who, [ailment], "", self._confidence(SURE))
        elif (has or (owner and noun != "curse")) and not (ends or removed or denied):
            other = noun in SUBSTANCES or words.at(i + 1) == "of" or any("limb" in c for c in self.classes[i : i + 5])
            for who in () if other else people:
                value = with_article(noun) if noun in COUNTABLE_ILLS else noun
                story.afflict(who, value, self._confidence(55 if owner else SURE, "ailment"))

    def _harm(self, i: int, start: int, after: int) -> tuple[str, int]:
        """The harm that stands beside the part of the body from `start` to `i`, and where it stands."""
        words, noun = self.words, noun_of(self.words.low[i])[0]
        nearby = [("before", at) for at in range(i - 1, start - 2, -1)] + [("after" if after == i + 1 else "is", after)]
        if words.at(start - 1) in ("across", "in", "into", "on", "through", "to", "from"):
            nearby += [
                ("in", at) for at in range(start - 2, start - 6, -1) if at >= 0 and "," not in words.low[at:start]
            ]
        for side, at in nearby:
            harm = harms().get(f"{side} {words.at(at)}") or harms().get(f"{side} {lemma_of(words.at(at))}", "")
            held = side == "in" and "gear" in self.classes[at] and noun in ("hand", "fist", "finger", "palm")
            verb = side == "in" and usual_tag(words.at(at - 1)) in "NSM" and is_past(words.at(at))  # "light cut"
            if harm and not held and not verb and noun in HARMED_PARTS.get(harm, noun).split(" "):
                return harm, at
        return "", 0

    def _limb_word(self, i: int) -> None:
        """Read such as "a broken arm", "a gash across her forehead" and "my ankle has healed"."""
        words, told, story, start, after = self.words, self.told, self.story, phrase_start(self.words, i), i + 1
        if not told.refs:
            return
        while after < i + 4 and (words.at(after) in BEFORE_HARM or usual_tag(words.at(after)) == "R"):
            after += 1
        (harm, at), noun, owner = self._harm(i, start, after), noun_of(words.low[i])[0], told.owner(i)
        mends = lemma_of(words.at(after)) in ("heal", "mend", "knit") or words.at(after) in ("better", "fine")
        slight = harm.startswith(("pain", "a tremor"))
        if not (harm or mends) or (is_modifier(words, i) and at != i + 1 and not mends):
            return
        if slight and at > i and self.prose and owner not in story.recall("ailing trembling"):
            # Hands shake and arms ache for a moment. It is a condition once another turn has told of it too.
            first = story.recall(f"felt {owner} {harm}") or (self.opened,)
            story.keep(f"felt {owner} {harm}", first)
            if first == (self.opened,):
                return
        clause = self._clause_of(i)
        if clause and not owner and words.low[start] not in OWNING:
            own = clause.lemma in ("have", "get", "take") or clause.verb == at
            owner = "".join((self._who("object") or self._who("subject") * own)[:1])
        if not owner or (words.clauses and not clause):
            return
        if mends or (clause and "not" in clause.marks):
            story.cure(owner, [], noun, CERTAIN if self.added else SURE)
            return
        noun = "hand" if slight and noun in ("finger", "knuckle") else noun
        value = harm.replace("{}", f"{words.low[i - 1]} {noun}" if words.at(i - 1) in ("left", "right") else noun)
        if words.low[start] in NUMBER_WORDS and noun != words.low[i] and " the " not in harm:
            value = f"{words.low[start]} {value[2:]}s"
        story.afflict(owner, value, CERTAIN if self.added else (55 if slight else SURE) - 50 * self.elsewhen)

    # Kin and promises -------------------------------------------------------------------------------------------------

    def _do_relate(self, people: str, relation: str) -> None:
        both, relation = (
            self._who(people),
            relation or next(MUTUAL_KIN[word] for word in self.words.low if word in MUTUAL_KIN),
        )
        if len(both) == 2:
            self.story.relate(both[0], relation, both[1], self._confidence(80))

    def _named_at(self, i: int) -> str:
        """The one whose name, or whose pronoun as a subject, is the word at `i`. Here a new name will do."""
        words, word = self.words, self.words.at(i)
        if not is_word(word) or is_possessive(word) or word in ("me", "him", "them"):
            return ""
        if i in self.told.refs:
            return self.told.one(i) if "'s " not in self.told.one(i) else ""
        hasty = not any(map(is_capital, words.raw)) and not is_word(words.at(i + 1))
        start, end = i, i + 1
        while start and all(map(is_capital, words.raw[start - 1 : i + 1])) and is_rare(words.low[start - 1]):
            start -= 1
        if not ((is_capital(words.raw[i]) or hasty) and is_rare(words.low[start])):
            return ""
        end += end < len(words.raw) and is_capital(words.raw[end]) and words.low[end] != "i"
        return self.story.enrol(word.capitalize() if hasty and word.isascii() else words.text(start, end))

    def _relatives(self, start: int, i: int) -> list[str]:
        """Those who are named as the relative from `start` to `i`."""
        words, after = self.words, i + 1 + (self.words.at(i + 1) in (",", "—"))
        places = [start - 2] * (words.at(start - 1) in (",", "is", "am", "are", "was", "—"))
        after += words.at(after) in ("is", "was")
        after += words.at(after) in ("called", "named")
        acts = words.at(i + 1) == "," and words.tags[after + 1 : after + 2] in ("X", "Z", "D")
        if words.at(i + 1) != "of" and words.at(after) not in PERSONS and not acts:
            places += [after, after + 2] if words.at(after + 1) == "and" and words.low[i].endswith("s") else [after]
        found = [who for who in map(self._named_at, places) if who]
        return found or [self.named] * (self.named != "" and start == 0 and not words.clauses)  # "That's Al. My son."

    def _kin_word(self, i: int) -> None:
        """Read such as "Maren is my sister", "my father, Hale," and "the son of Maelis"."""
        words, told, story, start = self.words, self.told, self.story, phrase_start(self.words, i)
        noun, owner, following = noun_of(words.low[i])[0], told.owner(i), words.at(i + 1)
        if (start == i and following != "of") or words.at(start - 1) == "like" or "kin" in noun_of(following)[1]:
            return
        clause = self._clause_of(i)
        if following == "of":
            owner = self._named_at(i + 2)
        elif clause and clause.lemma == "have" and not owner and clause.verb == start - 1:
            owner = "".join(self._who("subject")[:1])
        if not owner:
            return
        holds = not words.clauses or following == "," or (clause is not None and "not" not in clause.marks)
        named = self._relatives(start, i) if holds and "'" not in words.low[i] else []
        found = [who for who in named if who != owner]
        for who in found[: 2 if words.low[i].endswith("s") else 1]:
            relation = " ".join([*[word for word in words.low[start:i] if word in KIN_MARKS], noun])
            story.relate(who, relation, owner, CERTAIN if self.added else 80)
        self.relative = ("", "") if named else (noun, owner)
        # Without a name it is still someone, unless the words only call to the hearer or taunt them.
        calls = words.at(start - 1) == "," and not is_word(following) and told.spoken
        known = named or story.recall(f"kin {owner} {noun}")
        if told.owner(i) and not (known or calls or "'s " in owner or words.low[start] == "your"):
            who = story.enrol(f"{story.name(owner)}'s {noun}")
            if not story.rows(who, "kinship") and not (self.added and not holds):
                story.enter(LedgerRow(who, "kinship", who, 0, 60), [], "", f"The story mentions {who}")
        if following in ("death", "grave", "funeral") or words.at(i - 1) in ("late", "dead"):
            for who in found[:1] or told.refs.get(i, ()):
                story.afflict(who, "dead", SURE)

    def _name_relative(self) -> None:
        """Read "His name is Hale" after "I have a father"."""
        who = self._named_at(3) if self.relative[0] and NAME_IS.match(self.line) else ""
        if who:
            self.story.relate(who, *self.relative, CERTAIN if self.added else 80)

    def _deed(self, match: re.Match[str]) -> str:
        """What is promised, from the end of a match on."""
        words, start = self.words, self.line[: match.end()].count(" ")
        end = next((i for i in range(start, len(words.low)) if words.low[i] in DEED_ENDS), len(words.low))
        denial = words.low[start] + " " if words.at(start) in ("not", "never") else ""
        deed = self.told.restated(self.story, start + bool(denial), end)
        if words.at(start + bool(denial) + 1) == "it" and self.it:
            deed = f"{deed.partition(' it')[0]} {self.it}{deed.partition(' it')[2]}"
        return f"{denial or 'not ' * match[0].endswith('not to ')}to {deed}" if terms_of(deed) else ""

    def _vow(self) -> None:
        """Read a promise, whose matter stands after its verb, or before or after a word of assent."""
        told, story, line = self.told, self.story, self.line
        if self.offer[1:] and self.words.at(0) in ("thanks", "thank") and told.voice not in ("", self.offer[0]):
            story.hold(told.voice, self.offer[1], SURE, next(iter(story.things(self.offer[1], True)), None))
            self.leans = True
        if VOWING.isdisjoint(self.words.low) and not (self.request and told.mode != "told"):
            return
        if AS_PROMISED.search(line):
            for row in story.ledger.rows(told.actor or told.voice, "commitment")[-1:]:
                story.settle(row, "kept", SURE)
        request, vow = REQUEST.search(line) if told.mode != "told" else None, VOW.search(line)
        if request:
            story.keep("request", [told.voice, self._deed(request)])
        elif vow and "?" not in self.words.low:
            at, deed = line[: vow.start()].count(" "), self._deed(vow)
            clause, bare = self._clause_of(at), told.mode != "told" and self.words.low[:at] in ([], ["pinky"])
            people = [told.voice] if bare else self._who("subject") if clause and "not" not in clause.marks else []
            for who in filter(None, people[:1] if deed else ()):
                story.commit(who, "promised " + deed, CERTAIN if self.added else 80)
        elif told.mode == "told" and self.intent and told.actor and VOW_TAG.match(line):
            story.commit(told.actor, "promised " + self.intent, 80)
        elif told.mode != "told" and told.voice and "?" not in self.words.low:
            self._assent()

    def _assent(self) -> None:
        voice, intent, assent = self.told.voice, INTENT.search(self.line), ASSENT.search(self.line)
        deed = self._deed(intent) if intent else ""
        asked = self.request[1] if self.request and self.request[0] != voice else ""
        self.intent = deed or self.intent
        if asked and not deed and (assent or CONSENT.match(self.line)):
            self.story.commit(voice, "promised " + asked, 80)
            self.leans = True
        elif self.intent and (assent or (self.assented and deed)):
            self.story.commit(voice, "promised " + self.intent, 80)
            self.intent = ""
        else:
            self.assented = assent is not None

    def _do_settle(self, people: str, outcome: str) -> None:
        for who in self._who(people):
            rows = self.story.ledger.rows(who, "commitment")
            for row in [row for row in rows if outcome != "paid" or row.value.startswith("owes")][-1:]:
                self.story.settle(row, outcome, self._confidence(SURE))

    def _do_owe(self, people: str) -> None:
        debt = self.told.restated(self.story, self.clause.verb + 1, self.slots["object"][0].end)
        for who in self._who(people)[:1] if " " in debt else ():
            self.story.commit(who, "owes " + debt, self._confidence(SURE))

    def _do_fulfil(self, people: str, slot: str) -> None:
        """A promise is kept when its deed is done."""
        verb, giving = self.clause.lemma, term_set(GIVING + " bring")
        for row in [row for who in self._who(people)[:1] for row in self.story.ledger.rows(who, "commitment")]:
            terms, done = terms_of(row.value), token_terms(self.words.low[self.slots[slot][0].head])
            same = verb in terms[1:2] or (verb in giving and not giving.isdisjoint(terms[1:2]))
            if same and row.value.startswith("promised to") and any(term in terms[2:] for term in done):
                self.story.settle(row, "kept", self._confidence(SURE))
