"""A *claim* is what a rule reads in a person's own asserted words. A wish, a plan or a question has none."""

from __future__ import annotations

import sys
from typing import Sequence

from qontext.base.records import Claim
from qontext.chat.classes import is_in_class, solid_terms
from qontext.chat.joining import LONGEST_SPLIT
from qontext.chat.values import value_spans
from qontext.data.chat_patterns import ADDING_MARK, CONDITION_OF, UPDATE_MARK
from qontext.data.chat_rules import CHAT_ACTIONS, CHAT_CLASSES, CHAT_RULES
from qontext.data.notation import ascii_pattern, word_pairs, word_set
from qontext.data.words import DENYING, PREPOSITIONS, SUBORDINATORS
from qontext.language.analysis import Analysis, analyse
from qontext.language.clauses import Clause, Phrase
from qontext.language.rules import Grammar, Rule, matching_rules
from qontext.language.terms import term_set, terms_of, token_terms

CHAT_GRAMMAR = Grammar(CHAT_RULES, CHAT_CLASSES, CHAT_ACTIONS)
CLAIMING = word_set(
    "live moved work quit sold stopped switched changed now longer anymore instead hired promoted turned"
)
_LIKING = word_pairs("love=like enjoy=like ador=like hate=like dislik=like")


def read_claim(words: Analysis, owner: str, standing: str) -> tuple[Claim | None, str]:
    """What a statement asserts, and the name of the rule that read it. A special rule wins over a general one.

    `standing` is "marked" if it is given as an update, and "late" if its turn has said something else before it.
    """
    found: tuple[Claim | None, str] = None, ""
    for number, clause in enumerate(words.clauses[:4]):
        if clause.link in SUBORDINATORS and clause.link not in ("so", "because", "since"):
            continue
        for rule, slots in matching_rules(CHAT_GRAMMAR, words, clause, is_in_class):
            general = rule.actions[0][0] in ("state", "event")
            claim = None if general and number else _ClaimMaker(words, clause, standing).by_rule(rule, slots, owner)
            if claim and not general:
                return claim, rule.name
            found = (claim, rule.name) if claim else found
            break
    return found


class _ClaimMaker:
    """Starts from what any clause claims, and lets each action of a rule change that."""

    def __init__(self, words: Analysis, clause: Clause, standing: str) -> None:
        self.words, self.clause, self.is_late = words, clause, standing == "late"
        self.doer = doer = clause.slot("subject")
        self.personal = not doer or words.low[doer.end - 1] in ("i", "we")
        self.subject = solid_terms(words, doer.start, doer.end) if doer and not self.personal else ()
        self.verb = _LIKING.get(clause.lemma, clause.lemma) + "ing" * ("ongoing" in clause.marks)
        self.updates = standing == "marked" or UPDATE_MARK.search(" " + words.line()) is not None
        self.mode, self.attribute = "update" if self.updates else "state", ""
        self.start, self.end = clause.verb + 1, len(words.low)  # of the tokens that are claimed of the subject
        self.ends: tuple[str, ...] = ()

    def by_rule(self, rule: Rule, slots: dict[str, list[Phrase]], owner: str) -> Claim | None:
        for action, names in rule.actions:
            self._act(action, names, slots)
        if not (self.personal or self.subject):
            return None
        if self._only_adds(rule) and (self.attribute or self.mode != "event"):
            self.mode, self.ends = "addition", ()
        return self._claim(owner)

    def _act(self, action: str, names: Sequence[str], slots: dict[str, list[Phrase]]) -> None:
        phrase = slots[names[-1]][0] if names and names[-1] in slots else None
        if action in ("set", "add", "hint"):
            self._give_attribute(action, names[0], phrase)
        elif action == "mine":
            self.personal, self.subject = True, ()
        elif action == "end":
            self.ends += ("#" + names[0],)
        elif action == "over":
            self.mode, self.ends = "event", self.ends + self._what_is_over(phrase)
        elif action == "change":
            self.subject = solid_terms(self.words, phrase.start, phrase.end) if phrase else self.subject
            self.mode, self.start = "change" if self.subject else "event", slots["to"][0].start
        elif action == "event" or not self.doer:
            self.mode = "event"

    def _give_attribute(self, action: str, name: str, value: Phrase | None) -> None:
        self.verb, self.attribute = "#" + name.partition("-")[0], "" if action == "hint" else name
        self.mode = "update" if action == "set" or self.mode == "update" else "addition"
        if value:
            self.start, self.end = value.start, value.end

    def _what_is_over(self, phrase: Phrase | None) -> tuple[str, ...]:
        """The phrase or, without one, all up to the end of the next object."""
        if phrase:
            return solid_terms(self.words, phrase.start, phrase.end)
        objects = [later.slot("object") for later in self.words.clauses if later.end > self.start]
        return solid_terms(self.words, self.start, next((found.end for found in objects if found), self.end))

    def _only_adds(self, rule: Rule) -> bool:
        """With no word of change, a state replaces another only if it says no more: not "In May I live in Nice"."""
        words = self.words
        if ADDING_MARK.search(" " + words.line()):
            return True
        if self.is_late and rule.name == "resigned":  # "I smoked for years. I quit."
            return True
        if not self.attribute or self.updates or not self.clause.marks.isdisjoint(("past", "perfect")):
            return False
        more = solid_terms(words, 0, self.doer.start if self.doer else 0) + solid_terms(words, self.end, None)
        return self.is_late or bool(more)

    def _claim(self, owner: str) -> Claim:
        words, spans = self.words, value_spans(self.words, self.start, self.end)
        values = tuple([term for first, last, _ in spans for term in words.terms(first, last)])
        link = words.at(spans[0][0] - 1) if spans else ""
        return Claim(
            key=sys.intern(f"={owner}|{' '.join(self.subject)}|{self.verb}"),
            subject=self.subject,
            verb=self.verb,
            frame=tuple([term for term in solid_terms(words, self.start, self.end) if term not in values]),
            values=values,
            kinds="".join(sorted({kind.replace("W", "D") for _, _, kind in spans})),
            ends=self.ends,
            mode=self.mode,
            negated=("not" in self.clause.marks) != (self.clause.lemma in ("hate", "dislik")),
            link=link if link in PREPOSITIONS else "",
            attribute=self.attribute,
        )


_THE_USER = ascii_pattern(r"(?:[Tt]he )?[Uu]ser( |'s )")


def added_claim(sentence: str, topic: str) -> tuple[Claim | None, str]:
    """What an added fact asserts: as if the user had said it if it is about them, and else within its topic."""
    user = _THE_USER.match(sentence)
    words = analyse(("He " if user[1] == " " else "My ") + sentence[user.end() :] if user else sentence)
    words = words.cut(0, len(words.low) - (words.low[-1] == "."))
    if len(words.low) > LONGEST_SPLIT or '"' in words.low:
        return None, ""
    if user and user[1] == " " and words.tags:
        words.low[0] = "i"  # only now, as the tagger expects a verb in the third person after "He" alone
    return read_claim(words, "user" if user or words.low[0] in ("i", "my") else "#" + topic, "")


_EMPHATIC = ascii_pattern(r"\b(?:always|never|ever|rule|must|now on|going forward)\b")  # these go first in a pack
_MANNER = ascii_pattern(" (?:in|back to) ([^ ]+)")
_INSTRUCTION_FRAME = "always never please forward future need anymore longer stop go back ask question"


def instruction_claim(words: Analysis, owner: str) -> Claim:
    """An instruction's subject is the terms of its condition, if it holds only when something comes up."""
    idle, condition = term_set(_INSTRUCTION_FRAME), CONDITION_OF.search(words.line())
    said = tuple([term for term in words.terms() if term not in idle])
    about = tuple([term for term in terms_of(condition[1]) if term not in idle]) if condition else ()
    negated = "stop" in words.low or not DENYING.isdisjoint(words.low)
    mode = "update" if _EMPHATIC.search(words.line()) else "state"
    manner = _MANNER.search(words.line())
    return Claim(f"={owner}|!", about, "!", said, token_terms(manner[1]) if manner else (), "", (), mode, negated)
