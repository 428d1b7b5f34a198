"""Whether a sentence *asserts* a clause: tells it as so, and not as hearsay, as a condition or of nobody."""

from __future__ import annotations

from qontext.data.story_words import CONDITIONAL, CONDITIONAL_LINKS, FACTIVE, HEARSAY, IMPLYING, NOBODY, SCARCELY
from qontext.language.analysis import Analysis
from qontext.language.clauses import Clause
from qontext.story.nouns import is_form_of
from qontext.story.resolved import ResolvedSentence


def _runs_on(words: Analysis, before: Clause, clause: Clause) -> bool:
    """Whether a clause merely follows another, as in "While they argue I take the key" and "i open it i go in"."""
    between = words.low[before.verb + 1 : clause.start]
    is_main = before.link in ("after", "as", "before", "when", "while") or "and" in between or "," in between
    is_next_act = words.low[clause.start] in ("i", "we") and ("object" in before.slots or len(between) > 1)
    return not clause.link and (is_main or is_next_act)


def _is_embedded(words: Analysis, clause: Clause) -> bool:
    """Whether a clause is only what is feared, denied or written. What is known or seen is so, as is "I think ..."."""
    parent = clause.parent
    if not parent:
        return False
    if "dependent" in clause.marks or (clause.first == clause.verb and words.tags[clause.verb] == "P"):
        return _is_embedded(words, parent)
    between = words.low[parent.verb : clause.start]
    if _runs_on(words, parent, clause) or any(is_form_of(word, FACTIVE) for word in between):
        return False
    is_own_thought = parent.lemma == "think" and words.at(parent.verb - 1) == "i"
    return "not" in parent.marks or not (is_own_thought or any(is_form_of(word, IMPLYING) for word in between))


def _is_of_nobody(words: Analysis, clause: Clause) -> bool:
    """Such as "No one stabs Bram" and "Bram is hardly hurt", which deny the clause though its verb has no "not"."""
    subject = clause.slot("subject")
    is_nobody = subject is not None and (words.low[subject.start] in NOBODY or words.at(subject.start - 1) == "nor")
    return is_nobody or not SCARCELY.isdisjoint(words.low[clause.first + 1 : clause.verb + 2])


def _is_conditional(words: Analysis) -> bool:
    """Whether speech tells of what is to come or is always so, as in "When Bram dies, I inherit"."""
    links = [clause.link for clause in words.clauses if "present" in clause.marks]
    return not CONDITIONAL_LINKS.isdisjoint(links) or CONDITIONAL.search(words.line()) is not None


def is_asserted(told: ResolvedSentence, clause: Clause) -> bool:
    words = told.words
    if _is_embedded(words, clause) or _is_of_nobody(words, clause) or HEARSAY.search(words.line()):
        return False
    return not (told.spoken and "present" in clause.marks and _is_conditional(words))
