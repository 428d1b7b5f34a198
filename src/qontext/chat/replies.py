"""Short answers, joined to the question that they answer, and refusals, joined to what they refuse."""

from __future__ import annotations

from qontext.base.records import CARRIES_ANTECEDENT, DENIES, IS_OWN, REPLIES
from qontext.base.text import lower
from qontext.chat.answers import filled_in, yes_or_no
from qontext.chat.cleaning import without_closing
from qontext.chat.pronouns import LONGEST_CARRIED, antecedent
from qontext.chat.telling import HAS_CLAUSE, NO_SUBJECT, Told, tell
from qontext.chat.turn import ChatTurn, Said
from qontext.chat.values import value_spans
from qontext.chat.wording import question_knot
from qontext.data.chat_patterns import IRONIC_YES, NO, YES
from qontext.data.notation import ascii_pattern, word_set
from qontext.data.words import FIRST_PERSON, PLEASANTRIES, QUESTION_WORDS, SECOND_PERSON
from qontext.language.analysis import Analysis, analyse, joined_words
from qontext.language.kinds import act_of
from qontext.language.terms import term_set, terms_of

_OFFERING = word_set("want like need me")  # a "no" to such a question refuses what its turn proposed
_NUMBERED = ascii_pattern(r"(?:^|[\n ,;]+)(\d(?=[.):] )|[a-e](?=\) )).")
_BETWEEN_ANSWERS = ascii_pattern(r"[,.!]*\n+|[,.!] | and ")
_IT_IS = ascii_pattern("(?:it|she|he) is (?:called |named )?")
_ASKED_BACK = ascii_pattern(r"(no|nope|nah|not really|yes|yeah|yep) , (?:and |what about |how about |do |are )?you \?")
_ASKS_WHY = ascii_pattern("(?:why(?: is that| not)?|how come|what happened)$")
_ELLIPSIS = ascii_pattern(
    r"(?:(?:so|neither|nor) (?:am|do|have|did|can) i|me (?:too|neither)|i (?:am|do|have|did|can)(?: not)?"
    r"(?: (?:any ?more|either|too))?)$"
)
_LONGEST_ANSWER = 8  # tokens


def without_asking_back(whole: Analysis) -> Analysis:
    """ "No" of "No, you?"."""
    verdict = _ASKED_BACK.match(whole.line())
    return whole.cut(0, verdict[1].count(" ") + 1) if verdict else whole


def numbered_answers(turn: ChatTurn) -> list[tuple[str, str]]:
    """If a turn answers a list of questions, by their numbers or in their order: each question with its answer."""
    text, asked = turn.text.strip(" \n"), turn.previous.items
    if not asked or len(text) >= 1000 or (asked.count("\n") < 2 and not _NUMBERED.match(text)):
        return []
    items = dict(line.partition(" ")[::2] for line in asked.split("\n") if line)
    parts = _NUMBERED.split(text)
    if len(parts) > 1:
        known = not parts[0] and all(number in items for number in parts[1::2])
        return [(items[number], answer) for number, answer in zip(parts[1::2], parts[2::2])] if known else []
    lines = _BETWEEN_ANSWERS.split(text)
    plain = "\n" in text or all(YES.match(low) or NO.match(low) for low in [lower(line).rstrip(".!") for line in lines])
    fits = len(lines) == len(items) > 1 and max(map(len, lines)) < 25
    return list(zip(items.values(), lines)) if turn.previous.question and plain and fits else []


def _bare_verdict(typed: Analysis, words: Analysis) -> str:
    """ "yes" or "no" if a reply says no more than that."""
    line = typed.line() if NO.match(typed.line()) or not words.low else words.line()
    no = NO.match(line)
    verdict = no or YES.match(line) or YES.match(typed.line())
    if not verdict or IRONIC_YES.match(typed.line()):
        return ""
    rest = line[verdict.end() :] if line.startswith(verdict[0]) else line
    if terms_of(rest.replace("thanks", "")):
        return ""
    return "no" if no else "" if " not" in rest else "yes"


def _fills_gap(turn: ChatTurn, said: Said, words: Analysis) -> bool:
    """Whether a few words can be an answer: not small talk, a statement or the start of a long reply."""
    first = words.at(0)
    if not first or (term_set(PLEASANTRIES).issuperset(words.terms()) and first not in ("the", "both")):
        return False
    if (first in FIRST_PERSON and first != "my") or not SECOND_PERSON.isdisjoint(words.low):
        return False
    if len(words.low) > 2 and (HAS_CLAUSE.search(words.tags.partition(",")[0]) or NO_SUBJECT.match(words.tags)):
        return False
    lively = len(turn.text) > 100 or "!" in said.sentence
    return turn.speaker == "user" or (len(words.low) < 6 and not (lively and not value_spans(words)))


def read_answer(turn: ChatTurn, said: Said, question: str) -> bool:
    """Join a short answer to its question. Say whether that used the statement up."""
    asked, typed, words = analyse(question), without_closing(said.whole), said.words
    is_open = asked.at(0) in QUESTION_WORDS
    if len(words.low) > _LONGEST_ANSWER:
        return False
    if verdict := _bare_verdict(typed, words):
        if is_open or (verdict == "yes" and asked.at(0).startswith("any")):
            return False
        _keep_answer(turn, said, asked, typed, yes_or_no(asked, verdict == "yes"))
        return True
    if is_open and (naming := _IT_IS.match(words.line())) and value_spans(words):
        words = words.cut(naming[0].count(" "))
    if not _fills_gap(turn, said, words) or (said.act == "no" and not is_open):
        return False
    has_verdict = YES.match(typed.line()) or NO.match(typed.line())
    _keep_answer(turn, said, asked, typed if has_verdict else words, filled_in(asked, words))
    return True


def _keep_answer(turn: ChatTurn, said: Said, asked: Analysis, answer: Analysis, statement: str) -> None:
    """Keep the statement that an answer makes of its question or, if it makes none, both of them quoted."""
    question, refuses = asked.text(), NO.match(answer.line()) is not None
    personal = "else" in asked.low or (statement != "" and _OFFERING.isdisjoint(asked.low))
    said = said.with_flags(DENIES if refuses and not personal else 0)
    count, asking = len(turn.drafts), question_knot(turn.previous.speaker, question)
    turn.needs(turn.back)
    if statement:
        words = analyse(statement)
        tell(turn, said._replace(act=said.act and act_of(words)), words, Told(answers=asking))
    if len(turn.drafts) > count or not (asked.terms() or refuses or answer.terms()):
        return
    text, words = f'asked "{question}?", {turn.name} answered "{answer.text()}"', analyse(f"{question} {answer.text()}")
    flags = REPLIES | (IS_OWN if turn.speaker != "user" or not SECOND_PERSON.isdisjoint(asked.low) else 0)
    far, own = turn.own_last()
    if _ASKS_WHY.match(asked.line()) and 0 < len(own.knot) <= LONGEST_CARRIED:  # a reason stays with its fact
        turn.needs(far)
        text, words = f"{own.knot}; {text}", joined_words(analyse(own.sentence + " ."), words)
        flags, asking = flags | CARRIES_ANTECEDENT, own.knot
    turn.keep(said, text, words, flags, extends=asking)


def read_echo(turn: ChatTurn, said: Said) -> bool:
    """A "so am I" or "I don't" after the user's statement about someone else travels with it."""
    if not _ELLIPSIS.match(said.words.line()):
        return False
    far, note = antecedent(turn)
    if not far or note.speaker != turn.speaker or note.sentence[:2] == "I ":
        return False
    turn.needs(far)
    text = f'{note.knot}; {turn.name} added "{said.words.text()}"'
    turn.keep(said, text, analyse(note.sentence), IS_OWN | CARRIES_ANTECEDENT, extends=note.knot)
    return True


def read_refusal(turn: ChatTurn, said: Said) -> bool:
    """A short refusal carries what it refuses. A longer one is a statement, which that turn's knots bring along."""
    previous, words, typed = turn.previous, said.words, without_closing(said.whole)
    target = question_knot(previous.speaker, previous.question) if previous.question else previous.knot
    turn.needs(turn.back)
    if len(words.terms()) > 2 or (words.terms() and words.low[0] in ("i", "my") and words.low[0] != typed.at(0)):
        return False
    text, refused = f'{turn.name} answered "{typed.text()}"', previous.question or previous.sentence
    if len(target) <= LONGEST_CARRIED and "\n" not in target:
        flags = REPLIES | CARRIES_ANTECEDENT
        turn.keep(said, f"{target}; {text}", joined_words(analyse(refused), typed), flags, extends=target)
    else:
        turn.keep(said, f'{text} to "…{refused[-60:]}"', typed, REPLIES)
    return True
