"""What "she", "it" or "there" points to. Such a word is an *anaphor*, and what it points to is its *antecedent*."""

from __future__ import annotations

from qontext.base.records import HAS_CHANGE_WORD, HAS_NAME, ROLES, Note
from qontext.chat.traits import flags_of
from qontext.chat.turn import ChatTurn
from qontext.chat.wording import question_knot
from qontext.data.chat_patterns import EMPTY_IT
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.words import AUXILIARIES, DETERMINERS, MEN, OTHER_PEOPLE, PEOPLE, PLEASANTRIES, WOMEN
from qontext.language.analysis import Analysis, analyse
from qontext.language.terms import term_set, terms_of

LONGEST_CARRIED = 160  # characters; a longer chain of sentences would crowd other knots out of a pack
ANAPHORS = word_set("it them that there they she he her him his")
_PERSON_PRONOUNS = word_set("she he her him his")
_PERSON_WORDS = OTHER_PEOPLE | _PERSON_PRONOUNS | word_set("a an")  # "a plumber"
_SOMEONE_NEW = ascii_pattern("(?<! is)(?<! as)(?<! was) an? ")  # "hired a plumber", "has a hamster"
_PERSON_NAMED = ascii_pattern("O[JN]{0,2}?N(?:,?M+)?|M+")


def _person_meant(earlier: Analysis, pronoun: str) -> str:
    """The one person of the speaker's, such as "my aunt Ida", whom "she" or "he" can mean, or nothing."""
    if _SOMEONE_NEW.search(earlier.line()):
        return ""
    fitting, low = [], earlier.low
    rivals = MEN if pronoun in ("she", "her") else WOMEN
    for match in _PERSON_NAMED.finditer(earlier.tags):
        nouns = [word for word in low[match.start() : match.end()] if word in PEOPLE]
        if match[0][0] == "M" or (nouns and nouns[-1] not in rivals):
            fitting.append(earlier.text(match.start(), match.end()) if low[match.start()] == "my" else "")
    people = len([word for word in low if word in PEOPLE and word not in rivals])
    return "m" + fitting[0][1:].replace(",", "") if len(fitting) == people == 1 and fitting[0] else ""


def anaphor_at(words: Analysis) -> int:
    """Where a statement first has a pronoun for something outside itself, or -1."""
    for i, word in enumerate(words.low[:8]) if not ANAPHORS.isdisjoint(words.low) else ():
        if word in ANAPHORS:
            before, after = words.at(i - 1), words.at(i + 1)
            if word == "that" and after in ("one", "last"):
                return i
            if word == "that" or (word == "there" and (after in AUXILIARIES or before in ("out", "in", "over", "up"))):
                continue
            if word in _PERSON_PRONOUNS:
                return -1 if flags_of(words, 0, i) & HAS_NAME or not PEOPLE.isdisjoint(words.low[:i]) else i
            if word == "there" or after in ("to", "up", "down"):
                return i
            mentions = len(words.terms(0, i)) > 2 or not DETERMINERS.isdisjoint(words.low[1:i])
            return -1 if mentions or EMPTY_IT.match(" ".join(words.low[i:]) + " ") else i
    return -1


def is_of_others(words: Analysis) -> bool:
    """Whether a statement opens with someone of the speaker's, such as "my sister's dog"."""
    if words.low[0] not in ("my", "our") or ("and" in words.low[:4] and "i" in words.low[:5]):
        return False
    return any(word.partition("'")[0] in OTHER_PEOPLE for word in words.low[1:4])


def antecedent(turn: ChatTurn) -> tuple[int, Note]:
    """The note that a pronoun points into, and how far back it lies.

    Within reach are the speaker's own last statement, and the other's if the speaker has made none since.
    """
    notes = [(far, note) for far, note in enumerate(turn.context, 1) if note.knot]
    if turn.note.knot or not notes:
        return 0, turn.note
    asked = turn.previous.question
    if asked and turn.speaker not in ROLES and not term_set(PLEASANTRIES).issuperset(terms_of(asked)):
        return turn.back, turn.previous._replace(sentence="", knot=question_knot(turn.previous.speaker, asked))
    own = next((pair for pair in notes if pair[1].speaker == turn.speaker), notes[0])
    return notes[0] if turn.speaker != "user" and notes[0][0] == 1 and not asked else own


def with_person_named(turn: ChatTurn, words: Analysis, at: int) -> Analysis | None:
    """A statement with the person in place of "she" or "he", where only one fits."""
    word = words.low[at]
    if word not in ("she", "he", "his"):
        return None
    far, note = antecedent(turn)
    if note.speaker != turn.speaker or not 0 < len(note.sentence) <= 200:
        return None
    person = _person_meant(analyse(note.sentence), word)
    if not person:
        return None
    turn.needs(far)
    if words.at(at + 1) in AUXILIARIES and not words.gap[at + 1]:  # "she's"
        return analyse(f"{words.text(0, at)} {person} {words.low[at + 1]} {words.text(at + 2)}")
    person = person + "'s" if word == "his" else person
    return analyse(f"{words.text(0, at)} {person} {words.text(at + 1)}")


def _may_mean(pronoun: str, earlier: str) -> bool:
    """ "She" and "he" need a person in the statement that they point to."""
    if pronoun not in _PERSON_PRONOUNS or not earlier:
        return True
    words = analyse(earlier)
    return "M" in words.tags or any(word.partition("'")[0] in _PERSON_WORDS for word in words.low)


def carried_knot(turn: ChatTurn, words: Analysis, anaphor: str) -> str:
    """The earlier knot that a statement with an anaphor needs beside it, if it is short enough to carry."""
    if len(words.terms()) > 9:
        return ""
    far, note = antecedent(turn)
    # A change comes with the fact that it changes anyway, and must fit where that fact does not.
    longest = 48 if far and flags_of(words) & HAS_CHANGE_WORD else LONGEST_CARRIED
    reachable = far < 1 if turn.speaker == "assistant" else far < 2 or note.speaker == turn.speaker
    if not (reachable and 0 < len(note.knot) <= longest) or "\n" in note.knot or not _may_mean(anaphor, note.sentence):
        return ""
    turn.needs(far)
    return note.knot
