"""Questions and standing instructions. Both are quoted, so they assert nothing."""

from __future__ import annotations

from qontext.base.records import ASKS, IS_OWN, LOCAL, STANDING
from qontext.base.text import lower
from qontext.chat.claims import instruction_claim
from qontext.chat.turn import ChatTurn, Said
from qontext.chat.wording import question_knot
from qontext.data.chat_patterns import QUESTION, THIS_CHAT
from qontext.data.words import AUXILIARIES, PLEASANTRIES, QUESTION_WORDS
from qontext.language.analysis import Analysis
from qontext.language.terms import term_set

_SMALL_TALK = PLEASANTRIES + " go new happen"
_MOST_ITEMS = 1000  # characters of a note's items


def is_asked(said: Said) -> bool:
    """Whether a statement is a question, with or without its mark."""
    whole, words = said.whole, said.words
    marks = [word for word in whole.low[-4:] if word not in "!')*"]
    if marks and marks[-1] in "?？":
        return True
    if whole.low[-1] in ".!":
        return False
    opens_so = words.at(0) in QUESTION_WORDS or (words.at(0) in AUXILIARIES and words.at(1) != "not")
    return (opens_so and said.act == "ask") or QUESTION.match(words.line()) is not None


def note_item(turn: ChatTurn, label: str, words: Analysis) -> None:
    """Note a question or a numbered line, so that a reply can answer it by its number."""
    items = turn.note.items
    if len(items) < _MOST_ITEMS:
        number = label or items.count("\n") + 1
        turn.note = turn.note._replace(items=f"{items}{number} {words.text()}\n")


def keep_question(turn: ChatTurn, said: Said, is_item: bool) -> None:
    """Several questions are noted together if a short reply could answer any of them."""
    words, earlier = said.words, turn.note.question
    closed = lower(earlier.partition(" ")[0]) in AUXILIARIES and words.at(0) in AUXILIARIES
    together = 0 < len(earlier) < 400 and (closed or is_item)
    turn.note = turn.note._replace(question=f"{earlier}? {words.text()}" if together else words.text())
    if not term_set(_SMALL_TALK).issuperset(words.terms()):
        own = IS_OWN if "my" in words.low or "i" in words.low else 0
        turn.keep(said._replace(act=said.act and "ask"), question_knot(turn.speaker, words.text()), words, ASKS | own)


def keep_instruction(turn: ChatTurn, said: Said) -> None:
    words = said.words
    flags = STANDING | IS_OWN | (LOCAL if THIS_CHAT.search(lower(said.sentence)) else 0)
    claim = instruction_claim(words, turn.speaker)
    draft = turn.keep(said, f'{turn.name} said "{words.text()}"', words, flags, claim=claim, rule="instruction")
    turn.point_here(words.text())
    turn.note = turn.note._replace(instruction=draft.text)
