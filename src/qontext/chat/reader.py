"""Reads a turn of chat into drafts, in the light of the notes that the turns before it left."""

from __future__ import annotations

from typing import Any

from qontext.base.records import (
    ABOUT_OTHERS,
    ADDRESSES,
    ASKS,
    CARRIES_ANTECEDENT,
    DENIES,
    HAS_ANAPHOR,
    HAS_CHANGE_WORD,
    HAS_NUMBER,
    HAS_TIME,
    HAS_VALUE,
    IS_OWN,
    LOCAL,
    REPLIES,
    RETRACTS,
    ROLES,
    STANDING,
    UNREAL,
    Claim,
    Draft,
    Note,
    Reading,
    Record,
    display_name,
)
from qontext.base.sentences import split_sentences
from qontext.base.text import lower
from qontext.base.time import days_meant
from qontext.chat.answers import filled_in, put_right, yes_or_no
from qontext.chat.claims import CLAIMING, added_claim, instruction_claim, read_claim, value_spans
from qontext.chat.pronouns import anaphor_at, is_of_others, person_meant
from qontext.chat.statements import clean_words, closing_start, comment_start, split_statements
from qontext.chat.traits import flags_of, is_english, traits_of
from qontext.chat.voices import speaker_label, unwrapped, voiced
from qontext.chat.wording import FORGED, contained, in_third_person, own_pronouns, question_knot, uncapitalised
from qontext.data.chat_patterns import (
    ADDING_MARK,
    BORROWED,
    BORROWING_WORDS,
    CONDITION_OF,
    CORRECTING,
    DENIAL,
    DRAFTING,
    FACT_IN_DISGUISE,
    FORGETTING,
    FORGETTING_FRAME,
    GAME_OVER,
    GAME_TURNS,
    HEDGE,
    HOUSE_RULE,
    KEEPS_ITS_I,
    LASTING,
    NO,
    ONCE,
    PASTING,
    PRETENCE,
    QUESTION,
    REACTION,
    SECOND_THOUGHTS,
    STAMP,
    STATEMENT_THEN_QUESTION,
    SURE_SLIP,
    TAKING_BACK,
    THIS_CHAT,
    YES,
)
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.words import (
    AUXILIARIES,
    FIRST_PERSON,
    MODALS,
    ORDINALS,
    PLEASANTRIES,
    QUESTION_WORDS,
    SECOND_PERSON,
    SUBORDINATORS,
)
from qontext.language.analysis import Analysis, analyse, joined_words
from qontext.language.terms import term_set, terms_of

_STYLE = ascii_pattern(
    r"\*\*|</?(?:b|i|u|p|em|strong|span|query|question|request|task|message|user|input|user_[a-z]+)>"
)
_OFFERING = word_set("want like need me")  # a "no" to such a question refuses what its turn proposed
_NUMBERED = ascii_pattern(r"(?:^|[\n ,;]+)(\d(?=[.):] )|[a-e](?=\) )).")
_ITEM = ascii_pattern(r"(?:(\d\d?)[.)]|([a-e])\)|[-*•]) +")
_BETWEEN_ANSWERS = ascii_pattern(r"[,.!]*\n+|[,.!] | and ")
_NO_NOTE = Note("")
_IN_PLAY, _HELD = " said in play", "'s message held"
LONGEST_CARRIED = 160  # characters; a longer chain of sentences would crowd other knots out of a pack
_SMALL_TALK = PLEASANTRIES + " go new happen"
_HAS_CLAUSE = ascii_pattern("[NSMQY#UH][RJ]*[XZDV]|K")
_NO_SUBJECT = ascii_pattern("R*(?:[DP]|XR*[GPJ])")  # "Just turned 47", "Been busy"
_IT_IS = ascii_pattern("(?:it|she|he) is (?:called |named )?")
_REASON = ascii_pattern(
    " (?:since|because|as) (i (?:am|have|do|live|work)(?: [^ ]+){1,6})$"
)  # as in "..., as I have no oven?"
_ASKED_BACK = ascii_pattern(r"(no|nope|nah|not really|yes|yeah|yep) , (?:and |what about |how about |do |are )?you \?")
_ELLIPSIS = ascii_pattern(
    r"(?:(?:so|neither|nor) (?:am|do|have|did|can) i|me (?:too|neither)|i (?:am|do|have|did|can)(?: not)?"
    r"(?: (?:any ?more|either|too))?)$"
)


class ChatReader:
    """Reads one turn, in the light of the notes that the turns before it left."""

    def __init__(self, record: Record, text: str, context: tuple[Note, ...]) -> None:
        self.record, self.text, self.context, self.speaker = record, text, context, record.speaker
        self.name, self.addressee = display_name(record.speaker), self._addressee()
        self.drafts: list[Draft] = []
        last = next((note for note in context if note.speaker == self.speaker), _NO_NOTE)
        self.game = max(last.game - 1, 0)
        self.note = Note(self.speaker, self.addressee, game=self.game)
        self.back = self._replied_to()
        replied = context[self.back - 1] if context else _NO_NOTE
        self.previous = replied if replied.speaker != self.speaker else _NO_NOTE
        self.marked_off = "```" in text or "\n>" in text  # what it holds of others' text shows by itself where it ends
        self.reach = self.heard = self.cues = self.place = 0  # `cues` are flags that the sentence gives all its knots
        self.sentence = self.label = ""
        # How words that are not the speaker's own are introduced, after the speaker's name.
        self.borrowing = _IN_PLAY if self.game else _HELD if last.announces else ""

    def _addressee(self) -> str:
        if self.record.gap is not None:
            return self.record.gap
        speakers = dict.fromkeys([note.speaker for note in self.context])
        others = [name for name in speakers if name not in (self.speaker, "", "system", "tool")]
        if self.speaker == "assistant" and len(others) != 1:
            return "user"
        if len(others) > 1:
            called = [name for name in others if name + "," in self.text or ", " + name in self.text]
            return called[0] if len(called) == 1 else ""
        last = next((note.addressee for note in self.context if note.speaker == self.speaker), "")
        return others[0] if others else last or ("assistant" if self.speaker == "user" else "")

    def _replied_to(self) -> int:
        """How far back lies the turn that this one replies to: past an empty "ok", or another's answer in a group."""
        if len(self.context) < 2 or self.context[1].speaker in (self.speaker, self.context[0].speaker):
            return 1
        near, far = self.context[:2]
        group = len({self.speaker, near.speaker, far.speaker}) == 3
        return 2 if not near.question and (not near.knot or (group and far.question)) else 1

    def read(self) -> Reading:
        speaker, addressee, typed = self.speaker, self.addressee, self.speaker != "assistant"
        if speaker in ("", "system", "tool"):
            for sentence in split_sentences(self.text):
                self.sentence = sentence
                self.verbatim(sentence)
        elif not (typed and self.previous.items and len(self.text) < 1000 and self._answer_items()):
            for own, part in voiced(self.text, typed):
                wrapped = typed and "\n" in part and "```" not in part
                for sentence in split_sentences(unwrapped(part) if wrapped else part):
                    self.sentence, self.cues = sentence, 0
                    if own:
                        self.hear(sentence, speaker, addressee)
                    else:
                        self._quote(self.name + _HELD, clean_words(analyse(sentence), ""), UNREAL)
        return Reading(self.text, self.context, tuple(self.drafts), self.note, self.reach)

    def keep(self, text: str, subject: str, words: Analysis, flags: int, **more: Any) -> None:
        """Keep a text as a knot, to be found by these words. `more` has other fields of its draft."""
        terms, names, flags = traits_of(words, flags | self.cues, more.get("claim"))
        days = (
            days_meant(words.line(), self.record.when) if self.record.when and flags & (HAS_TIME | HAS_NUMBER) else None
        )
        text = contained(text) if "\n" in text else text
        self.drafts.append(Draft(text, subject, terms, self.sentence, flags, days=days, names=names, **more))

    def _noted(self, said: str) -> None:
        """Make the last knot the one that later pronouns and corrections point to."""
        self.note = Note(*self.note[:3], said, self.drafts[-1].text, *self.note[5:])

    def _quote(self, opening: str, words: Analysis, flags: int) -> None:
        if words.terms():
            self.keep(f'{opening} "{words.text()}"', self.name, words, flags)

    def verbatim(self, sentence: str) -> None:
        """System and tool text speaks for nobody, and an added fact is as the program wrote it."""
        words, topic = analyse(sentence), self.record.topic or ""
        if words.terms() and self.speaker:
            self.keep(f'{self.speaker}: "{sentence}"'.replace("\n", "\\n"), self.speaker, words, 0)
        elif words.terms():
            claim, rule = added_claim(sentence, topic)
            forged = sentence[0] in "([" and FORGED.match(sentence)
            self.keep(f'"{sentence}"' if forged else sentence, topic, words, 0, claim=claim, rule=rule)

    def hear(self, sentence: str, speaker: str, addressee: str) -> None:
        """Read a sentence that someone says."""
        self.speaker, self.addressee, self.name = speaker, addressee, display_name(speaker)
        self.heard += 1
        if ("*" in sentence or "<" in sentence) and "`" not in sentence:
            sentence = _STYLE.sub("", sentence)
        stamp = STAMP.match(sentence) if sentence[:1] == "[" else None
        sentence = sentence[stamp.end() :] if stamp else sentence
        item = _ITEM.match(sentence)
        whole = analyse(sentence[item.end() :] if item else sentence)
        if not whole.low:  # it was only markup
            return
        words = clean_words(whole, addressee)
        asks = sentence.rstrip(" !')*").endswith(("?", "？"))
        asks = asks or (sentence[-1:] not in ".!" and QUESTION.match(words.line()) is not None)
        self.place = int(item[1]) if item and item[1] else self.place + bool(item or asks)
        if (asks or (item and item.lastindex)) and len(self.note.items) < 1000:
            self.note = self.note._replace(items=f"{self.note.items}{item and item[2] or self.place} {words.text()}\n")
        if speaker == "assistant":
            self._assistants(words, asks, item is not None)
        elif not (self._borrowed(sentence, whole, words) or self._returns(whole, words, asks)) and words.low:
            self._own(words, asks, whole.low[0] in ("actually", "update", "correction"))
        self.cues = 0

    def _own(self, words: Analysis, asks: bool, marked: bool) -> None:
        """Read a person's own words, which are `marked` if they are given as an update."""
        telling = FACT_IN_DISGUISE.match(words.line()) if words.low[0] in _TELLING_WORDS else None
        start = telling[0].strip(" ").count(" ") + 1 if telling else 0
        if 0 < start < len(words.low) - 2:
            words, asks = words.cut(start), False
        if (not asks or words.low[0] in MODALS) and self._is_standing(words):
            flags = STANDING | IS_OWN | LOCAL * bool(THIS_CHAT.search(words.line()))
            claim = instruction_claim(words, self.speaker)
            self.keep(f'{self.name} said "{words.text()}"', self.name, words, flags, claim=claim, rule="instruction")
            self._noted(words.text())
        elif asks:
            self._question(words)
        else:
            for statement in split_statements(words, self.speaker == "user" or not CLAIMING.isdisjoint(words.low)):
                self._statement(statement, marked)

    def _assistants(self, words: Analysis, asks: bool, listed: bool) -> None:
        """What the assistant says stays in its own words. A guess about the user is no fact until they confirm it."""
        own, addresses = not FIRST_PERSON.isdisjoint(words.low), not SECOND_PERSON.isdisjoint(words.low)
        terms, said = words.terms(), words.text()
        if asks:
            self._question(words)
        elif addresses and len(words.low) < 16 and HEDGE.search(words.line()):
            self.note = self.note._replace(question=said)
        elif not self._is_empty(words, terms, own):
            text, request = uncapitalised(words, said), f"{self.previous.sentence} {self.previous.question}"
            drafted = own and (DRAFTING.search(lower(request)) or lower(self.text[:5]) == "dear ")
            carried = "" if listed or drafted else self._carried(words, anaphor_at(words), len(terms))
            rule = "list-item" * (listed and 0 < self.place <= len(ORDINALS))
            if rule:  # it can be asked for by its place
                text = f"{self.place}. {text}"
                words = joined_words(analyse(f"{ORDINALS[self.place - 1]} {self.place}."), words)
            opening = carried + "; " if carried else "assistant: "
            text = f'the assistant drafted "{text}"' if drafted else opening + text
            flags = ADDRESSES * addresses | IS_OWN * (own and not drafted) | CARRIES_ANTECEDENT * bool(carried)
            self.keep(text, self.name, words, flags, extends=carried, rule=rule)
            self._noted(said)

    def _borrowed(self, sentence: str, whole: Analysis, words: Analysis) -> bool:
        """Keep pasted text and make-believe from becoming the speaker's facts. Say whether this is such."""
        marked = ":" in whole.low or sentence[:1] in "<["
        if not (marked or self.borrowing or "\n" in self.text[:2000] or not BORROWING_WORDS.isdisjoint(words.low)):
            return False
        label, heads = speaker_label(sentence, whole, words), whole.at(len(whole.low) - 1) == ":"
        if label:
            self.label, self.borrowing, sentence = label, " wrote", sentence[len(label) :]
        if self.game and GAME_OVER.search(words.line()):
            self.game, self.borrowing, self.note = 0, "", self.note._replace(game=0)
        heads = heads or (self.heard < 4 and sentence + "\n" in self.text[:2000])
        closed = self.marked_off or (":" in whole.low and whole.low[-1] == '"')
        if not (self.borrowing or closed) and (heads or ":" in whole.low or not BORROWING_WORDS.isdisjoint(words.low)):
            greets = self.heard > 1 and whole.low[-1:] == [","]
            line = (whole if greets else words).line()
            pretence = PRETENCE.search(line) if self.speaker == "user" else None
            pasting = PASTING.match(line + " :" * heads) if self.speaker == "user" else None
            quotes = BORROWED.search(line + " :" * (whole.low[-1] == ":"))
            self.borrowing = _IN_PLAY if pretence else " quoted" if quotes else _HELD if pasting else ""
            if self.borrowing:
                self.game = GAME_TURNS * bool(pretence and pretence[1])
                announces = whole.low[-1] == ":" or (pasting is not None and not heads)
                self.note = self.note._replace(game=self.game, sentence=words.text(), knot="", announces=announces)
                self._quote(f"{self.name} said", words, UNREAL | LOCAL * bool(pretence))
        elif self.borrowing:
            said = analyse(self.label + sentence.rstrip(".")) if self.label else words
            self.note = self.note._replace(announces=False)
            self._quote(self.name + self.borrowing, said, UNREAL | LOCAL * (self.borrowing == _IN_PLAY))
        return bool(self.borrowing)

    def _is_standing(self, words: Analysis) -> bool:
        opens_chat = not self.context and not self.addressee
        if not (self.addressee == "assistant" or opens_chat) or len(words.low) > 60:
            return False
        line = words.line()
        if HOUSE_RULE.match(line):
            return True
        if not LASTING.search(line) or ONCE.search(line) or _NO_SUBJECT.match(words.tags):
            return False
        if words.low[0] in ("always", "never") and words.tags[1] == "N" and CONDITION_OF.search(line):
            return True  # its verb was taken for a noun: "Always format dates when I ask"
        for clause in words.clauses:  # the first that stands alone decides
            doer = clause.slot("subject")
            if clause.link not in SUBORDINATORS and "dependent" not in clause.marks:
                to_you = not doer or words.low[doer.head] == "you" or "you" in words.low[clause.verb : clause.verb + 2]
                return to_you and "past" not in clause.marks
        return True

    def _question(self, words: Analysis) -> None:
        opening = STATEMENT_THEN_QUESTION.match(words.line()) if self.speaker != "assistant" else None
        if opening and '"' not in opening[0] and " if " not in opening[0]:
            self._statement(words.cut(0, opening[0].count(" ") - 1))
            words = words.cut(opening[0].count(" "))
        reason = _REASON.search(words.line()) if self.speaker == "user" else None
        if reason:
            self._statement(words.cut(len(words.low) - reason[1].count(" ") - 1))
        # Several questions stand together if a short reply could answer any of them.
        earlier = self.note.question
        closed = lower(earlier.partition(" ")[0]) in AUXILIARIES and words.at(0) in AUXILIARIES
        together = 0 < len(earlier) < 400 and (closed or _ITEM.match(self.sentence) is not None)
        self.note = self.note._replace(question=f"{earlier}? " * together + words.text())
        if not term_set(_SMALL_TALK).issuperset(words.terms()):
            own = "my" in words.low or "i" in words.low
            self.keep(question_knot(self.speaker, words.text()), self.name, words, ASKS | IS_OWN * own)

    # Statements -------------------------------------------------------------------------------------------------------

    def _statement(self, words: Analysis, marked: bool = False, corrects: str = "", asked: str = "") -> None:
        terms, places = words.terms(), own_pronouns(words)
        pronouns = [words.low[i] for i in places]
        own = not FIRST_PERSON.isdisjoint(pronouns)
        if self._is_empty(words, terms, own) and not (self.cues & DENIES and terms and self.speaker == "user"):
            return
        pointer = anaphor_at(words)
        named = self._named(words, pointer) if pointer >= 0 else None
        if named:
            words, places, own, pointer = named, own_pronouns(named), True, -1
        headless = self.speaker == "user" and not _HAS_CLAUSE.search(words.tags)
        adds = headless and len(words.low) < 7 and bool(ADDING_MARK.search(" " + words.line()))
        carried, said = self._carried(words, 0 if adds else pointer, len(terms)), words.text()
        text = self._wording(words, said, places, headless, carried)
        flags = IS_OWN * (own or adds or (headless and _NO_SUBJECT.match(words.tags) is not None))
        flags |= ADDRESSES * (not SECOND_PERSON.isdisjoint(pronouns)) | ABOUT_OTHERS * is_of_others(words)
        flags |= CARRIES_ANTECEDENT * bool(carried) | REPLIES * bool(asked)
        flags |= HAS_ANAPHOR * (pointer >= 0 or headless or len(words.low) < 3)
        claim, rule = self._claim(words, flags, text, marked)
        subject = self._subject(words) if claim and claim.subject and text[-1] != '"' else self.name
        text = f"{carried}; {text}" if carried else text
        if adds and carried:  # "And Welsh, too" is found by the words of the statement that it adds to
            words = joined_words(analyse(self._antecedent()[1].sentence + " ,"), words)
        cut = comment_start(words) if len(words.low) > 16 and text[-1] != '"' else 0
        mark = f"{words.gap[cut]}{words.raw[cut]} {words.raw[cut + 1]} " if cut else ""
        cut = cut if cut and text.count(mark) == said.count(mark) == 1 else 0
        # The sentence without its closing comment is a knot too, for packs that have no room for the whole.
        head, first = (text[: text.rindex(mark)], words.cut(0, cut)) if cut else (text, words)
        self.keep(head, subject, first, flags, claim=claim, rule=rule, extends=carried or asked, corrects=corrects)
        if cut:
            self.keep(text, subject, words.cut(cut), flags | CARRIES_ANTECEDENT, extends=self.drafts[-1].text)
        if self.sentence[:1] != "[" or not self.note.knot:  # later pronouns point past an aside in brackets
            self._noted(said)

    def _is_empty(self, words: Analysis, terms: list[str], own: bool) -> bool:
        """Whether a statement is only a pleasantry or a reaction."""
        low, pleasantries = words.low, term_set(PLEASANTRIES)
        weight = len(terms) - sum(map(pleasantries.__contains__, terms))
        if not weight:
            return not (terms and low[0] in ("i", "my") and len(low) > 4 and "you" not in low)
        if weight > 1 or own or (self.speaker == "user" and "the" in low) or not REACTION.match(words.line()):
            return False
        return not flags_of(words, 1) & HAS_VALUE and (low[0] != "it" or self.speaker == "assistant")

    def _wording(self, words: Analysis, said: str, places: list[int], headless: bool, carried: str) -> str:
        """A statement as its knot says it."""
        said, forged = uncapitalised(words, said), FORGED.match(said)
        if headless and self.cues & HAS_CHANGE_WORD and not carried:  # "Sorry, 4 dogs" needs its "sorry"
            return f'{self.name} said "{self.sentence.rstrip(".")}"'
        if places or forged:
            to = self.addressee and self.addressee not in ROLES and not SECOND_PERSON.isdisjoint(words.low)
            renamed = "" if forged else in_third_person(words, places, self.name)
            return renamed or (f'{self.name} told {self.addressee} "{said}"' if to else f'{self.name} said "{said}"')
        plain = self.speaker == "user" and not headless and said[0] != '"' and is_english(words)
        return said if plain or carried.startswith(self.name) else f"{self.speaker}: {said}"

    def _claim(self, words: Analysis, flags: int, text: str, marked: bool) -> tuple[Claim | None, str]:
        """Only a speaker's own plain words can revise their facts."""
        low = words.low
        if flags & ADDRESSES or '"' in low or ":" in low or not _JOKES.isdisjoint(low):
            return None, ""
        if len(low) > (20 if self.speaker == "user" else 9) and not (flags & IS_OWN and not CLAIMING.isdisjoint(low)):
            return None, ""
        if self.speaker != "user" and not (flags & IS_OWN or flags_of(words, 1) & HAS_VALUE):
            return None, ""
        if text[-1:] == '"' and KEEPS_ITS_I.search(" " + words.line()):
            return None, ""
        late = bool(self.drafts) and self.drafts[0].sentence != self.sentence
        claim, rule = read_claim(words, self.speaker, "marked" if marked else "late" * late)
        if claim and low == ["i", "quit"] and self.previous.question:
            self.reach = max(self.reach, self.back)  # a bare "I quit" ends what was asked about
            return claim._replace(ends=tuple(terms_of(self.previous.question)[-1:])), rule
        return claim, rule

    def _subject(self, words: Analysis) -> str:
        doer = words.clauses[0].slot("subject")
        if not doer or words.tags[doer.head] in "YQ":
            return self.name
        if words.low[doer.start] == "my":
            return f"{self.name}'s {words.text(doer.start + 1, doer.end)}"
        return uncapitalised(words.cut(doer.start, doer.end))

    # Pronouns ---------------------------------------------------------------------------------------------------------

    def _antecedent(self) -> tuple[int, Note]:
        """Within reach are the speaker's own last statement, and the other's if the speaker has made none since."""
        if self.note.knot:
            return 0, self.note
        notes = [(far + 1, note) for far, note in enumerate(self.context) if note.knot] or [(0, self.note)]
        far, note = next((pair for pair in notes if pair[1].speaker == self.speaker), notes[0])
        asked = self.previous.question if far else ""
        if asked and self.speaker not in ROLES and not term_set(PLEASANTRIES).issuperset(terms_of(asked)):
            # The pronoun points into the question that this turn answers.
            return self.back, self.previous._replace(sentence="", knot=question_knot(self.previous.speaker, asked))
        return notes[0] if far > 1 and self.speaker != "user" and notes[0][0] == 1 and not asked else (far, note)

    def _named(self, words: Analysis, at: int) -> Analysis | None:
        """A statement with the person in place of "she" or "he", where only one fits."""
        far, note = self._antecedent()
        word = words.low[at]
        if word not in ("she", "he", "his") or note.speaker != self.speaker or len(note.sentence) > 200:
            return None
        person = person_meant(analyse(note.sentence), word) if note.sentence else ""
        if not person:
            return None
        self.reach = max(self.reach, far)
        shortened = at + 1 < len(words.low) and not words.gap[at + 1] and words.low[at + 1] in AUXILIARIES
        person += " " + words.low[at + 1] if shortened else "'s" * (word == "his")
        return analyse(f"{words.text(0, at)} {person} {words.text(at + 1 + shortened)}")

    def _carried(self, words: Analysis, at: int, weight: int) -> str:
        """The earlier knot that a statement needs beside it to be understood, if it is short enough to carry."""
        if at < 0 or weight > 9:
            return ""
        far, note = self._antecedent()
        # A change comes with the fact that it changes anyway, and must fit where that fact does not.
        longest = 48 if far and flags_of(words) & HAS_CHANGE_WORD else LONGEST_CARRIED
        reachable = far < 1 if self.speaker == "assistant" else far < 2 or note.speaker == self.speaker
        if not (reachable and 0 < len(note.knot) <= longest) or "\n" in note.knot:
            return ""
        self.reach = max(self.reach, far)
        return note.knot

    # Turns that return to an earlier one ------------------------------------------------------------------------------

    def _returns(self, whole: Analysis, words: Analysis, asks: bool) -> bool:
        """Read a sentence that takes back, corrects, answers or denies. Say whether that used it up."""
        if not 0 < len(whole.low) <= 40:
            return False
        first, question = whole.low[0], self.previous.question
        turning = not SECOND_THOUGHTS.isdisjoint(whole.low[: max(len(whole.low) - len(words.low) - 1, 1)])
        turning = turning or (first in ("not", "nope") and self.speaker == "user")
        self.cues = (HAS_CHANGE_WORD | HAS_ANAPHOR) * turning
        if not _RETRACTING.isdisjoint(whole.low) and self._take_back(words):
            return True
        if asks and self.heard == 1 and question and (verdict := _ASKED_BACK.match(whole.line())):
            whole = words = whole.cut(0, verdict[1].count(" ") + 1)
        elif asks or self.heard > 2:
            self.cues |= DENIES * (self.heard == 1 and whole.at(1) == "not")  # "Isn't it Thursday?"
            return False
        if (turning or not SURE_SLIP.isdisjoint(whole.low)) and self._correct(whole):
            return True
        if self.drafts or not self.context or not (question or self.speaker == "user" or DENIAL.match(whole.line())):
            return False
        if self._is_standing(words):
            return False
        said = whole.cut(0, closing_start(whole, 0, ""))
        if self.heard == 1 and question and len(words.low) <= 8 and self._answer(question, said, words):
            return True
        return (self.speaker == "user" and not question and self._echo(words)) or self._deny(said, words)

    def _echo(self, words: Analysis) -> bool:
        """A "so am I" or "I don't" after the user's statement about someone else travels with it."""
        far, note = self._antecedent()
        if not (_ELLIPSIS.match(words.line()) and far and note.speaker == self.speaker) or note.sentence[:2] == "I ":
            return False
        self.reach, text = max(self.reach, far), f'{note.knot}; {self.name} added "{words.text()}"'
        self.keep(text, self.name, analyse(note.sentence), IS_OWN | CARRIES_ANTECEDENT, extends=note.knot)
        return True

    def _deny(self, said: Analysis, words: Analysis) -> bool:
        """A short refusal carries what it refuses. A longer one is a statement, which that turn's knots bring along."""
        previous = self.previous
        target = question_knot(previous.speaker, previous.question) if previous.question else previous.knot
        if not target or not DENIAL.match(said.line()):
            return False
        self.cues, self.reach = self.cues | DENIES | HAS_CHANGE_WORD, max(self.reach, self.back)
        if len(words.terms()) > 2 or (words.terms() and words.low[0] in ("i", "my") and words.low[0] != said.low[0]):
            return False
        text, denied = f'{self.name} answered "{said.text()}"', previous.question or previous.sentence
        if len(target) <= LONGEST_CARRIED and "\n" not in target:
            self.keep(
                f"{target}; {text}",
                self.name,
                joined_words(analyse(denied), said),
                REPLIES | CARRIES_ANTECEDENT,
                extends=target,
            )
        else:
            self.keep(f'{text} to "…{denied[-60:]}"', self.name, said, REPLIES)
        return True

    def _own_last(self) -> tuple[int, Note]:
        """The note with what the speaker said last, in this turn or the one before."""
        notes = [(far, note) for far, note in enumerate((self.note, *self.context)) if note.speaker == self.speaker]
        return next((pair for pair in notes[:2] if pair[1].knot or pair[1].question), (0, self.note))

    def _take_back(self, words: Analysis) -> bool:
        """A joke, a "wrong chat" or a request to forget: what it takes back is no longer packed as it was said."""
        line, text, flags = words.line(), f'{self.name} said "{words.text()}"', RETRACTS | HAS_CHANGE_WORD | HAS_ANAPHOR
        forgetting, joke = FORGETTING.search(line) if self.addressee == "assistant" else None, TAKING_BACK.match(line)
        if forgetting and forgetting[1]:
            named = tuple([term for term in terms_of(forgetting[1]) if term not in term_set(FORGETTING_FRAME)])
            if 0 < len(named) < 5:
                claim = Claim(f"={self.speaker}|~", (), "~", (), (), "", named, "event", False)
                self.keep(text, self.name, words, flags, claim=claim, rule="forget")
            return 0 < len(named) < 5
        far, note = self._own_last()
        if not (note.knot and note.sentence and (forgetting or joke)):
            return False
        doubtful = (forgetting or (joke and joke[2])) and (self.previous.knot or self.previous.question)
        if far and (doubtful or note.question or (joke and joke[1])):
            return False
        if not forgetting:
            text = f'{self.name} took back the earlier words "{note.sentence}", saying "{words.text()}"'
            words = joined_words(analyse(note.sentence + " ."), words)
        self.keep(text, self.name, words, flags | UNREAL, rule="take-back", corrects=note.knot)
        self.reach = max(self.reach, far)
        self._noted("")
        return True

    def _correct(self, whole: Analysis) -> bool:
        """Say the speaker's last statement again with the value that this sentence corrects, if it plainly does."""
        opening = CORRECTING.match(whole.line() + " ")
        start, (far, note) = opening[0].count(" ") if opening else 0, self._own_last()
        cues = [word for word in whole.low if word in SECOND_THOUGHTS and (word != "*" or self.text.count("*") == 1)]
        answers = self.previous.question != "" and far > 0 and SURE_SLIP.isdisjoint(cues)
        if answers or not (cues and note.knot and start < len(whole.low) < start + 9):
            return False
        statement = put_right(analyse(note.sentence), whole.cut(start), not SURE_SLIP.isdisjoint(cues))
        if statement in ("", note.sentence):
            return False
        self.reach, self.cues = max(self.reach, far), 0
        self._statement(analyse(statement), True, note.knot)
        return True

    def _answer_items(self) -> bool:
        """Tie short answers to a list of questions, by their numbers or else by their order. Say whether they were."""
        if self.previous.items.count("\n") < 2 and not _NUMBERED.match(self.text):
            return False
        items = dict(line.partition(" ")[::2] for line in self.previous.items.split("\n") if line)
        parts = _NUMBERED.split(self.text.strip(" \n"))
        answers = list(zip(parts[1::2], parts[2::2])) if not parts[0] else []
        if len(parts) == 1 and self.previous.question:
            lines = _BETWEEN_ANSWERS.split(parts[0])
            plain = "\n" in parts[0] or all(
                YES.match(low) or NO.match(low) for low in [lower(line).rstrip(".!") for line in lines]
            )
            answers = (
                list(zip(items, lines)) if plain and len(lines) == len(items) > 1 and max(map(len, lines)) < 25 else []
            )
        if not answers or any(number not in items for number, _ in answers):
            return False
        for number, answer in answers:
            for count, sentence in enumerate(split_sentences(answer)):
                self.sentence, self.cues, whole = sentence, 0, analyse(sentence)
                said, words = whole.cut(0, closing_start(whole, 0, "")), clean_words(whole, "")
                if count or not self._answer(items[number], said, words):
                    self.heard = 3  # too late in the turn to be taken for the answer to another question
                    self.hear(self.sentence, self.speaker, self.addressee)
        return True

    def _answer(self, question: str, said: Analysis, words: Analysis) -> bool:
        """Join a short answer to its question. Say whether that used the sentence up."""
        asked, line = analyse(question), said.line() if NO.match(said.line()) or not words.low else words.line()
        no = NO.match(line)
        verdict = no or YES.match(line) or YES.match(said.line())
        rest = line[verdict.end() :] if verdict and line.startswith(verdict[0]) else line
        bare = verdict is not None and not terms_of(rest.replace("thanks", "")) and (bool(no) or " not" not in rest)
        if bare and (asked.at(0) in QUESTION_WORDS or (not no and asked.at(0).startswith("any"))):
            return False
        if not bare:
            named = _IT_IS.match(words.line())
            if named and asked.at(0) in QUESTION_WORDS and value_spans(words):
                words = words.cut(named[0].count(" "))
            if not self._fills_gap(words) or (DENIAL.match(said.line()) and asked.at(0) not in QUESTION_WORDS):
                return False
        statement = yes_or_no(asked, not no) if bare else filled_in(asked, words)
        personal = "else" in asked.low or (statement != "" and _OFFERING.isdisjoint(asked.low))
        self.reach, self.cues = max(self.reach, self.back), self.cues | DENIES * bool(no and not personal)
        count, asking = len(self.drafts), question_knot(self.previous.speaker, question)
        if statement:
            self._statement(analyse(statement), asked=asking)
        if len(self.drafts) == count and (asked.terms() or no or not bare):
            answer = said if verdict else words
            text = f'asked "{question}?", {self.name} answered "{answer.text()}"'
            own = not SECOND_PERSON.isdisjoint(asked.low) or self.speaker != "user"
            self.keep(text, self.name, analyse(f"{question} {answer.text()}"), IS_OWN * own | REPLIES, extends=asking)
        return True

    def _fills_gap(self, words: Analysis) -> bool:
        """Whether a few words can be an answer: not small talk, a statement or the start of a long reply."""
        first = words.at(0)
        if not first or (term_set(PLEASANTRIES).issuperset(words.terms()) and first not in ("the", "both")):
            return False
        if (first in FIRST_PERSON and first != "my") or not SECOND_PERSON.isdisjoint(words.low):
            return False
        if len(words.low) > 2 and (_HAS_CLAUSE.search(words.tags.partition(",")[0]) or _NO_SUBJECT.match(words.tags)):
            return False
        lively = len(self.text) > 100 or "!" in self.sentence
        return self.speaker == "user" or (len(words.low) < 6 and not (lively and not value_spans(words)))


_TELLING_WORDS = word_set("can could will would please remember note make keep bear did have you")
_JOKES = word_set("jk kidding joking meant wait sorry")
_RETRACTING = word_set(
    """kidding joking jk j/k pulling messing teasing sarcastic april wish if lied joke lie not made ignore disregard
    scratch strike mind nevermind take wrong forget remember store save delete erase wipe remove scrub"""
)
