"""Reads a turn of chat into drafts, in the light of the notes that the turns before it left.

A person's turn is cut into statements, each is given its act, and the act decides which module reads it.
"""

from __future__ import annotations

from qontext.base.records import DENIES, HAS_ANAPHOR, HAS_CHANGE_WORD, Note, Reading, Record
from qontext.base.sentences import split_sentences
from qontext.chat.asking import is_asked, keep_instruction, keep_question, note_item
from qontext.chat.assistant import read_assistant
from qontext.chat.choices import read_choice
from qontext.chat.claims import CLAIMING, added_claim
from qontext.chat.cleaning import clean_words
from qontext.chat.corrections import (
    has_second_thoughts,
    keep_request_to_forget,
    opens_with_request_to_forget,
    read_correction,
    read_taking_back,
)
from qontext.chat.joining import GIVES_REASON, LONGEST_SPLIT, rejoined, split_own_clauses
from qontext.chat.replies import numbered_answers, read_answer, read_echo, read_refusal, without_asking_back
from qontext.chat.telling import FACT_ACTS, Told, tell
from qontext.chat.turn import NO_NOTE, ChatTurn, Said
from qontext.chat.voices import lead_ins, marked_off, quote_others, quote_own, with_layout
from qontext.chat.wording import FORGED
from qontext.data.chat_patterns import FACT_IN_DISGUISE
from qontext.language.analysis import Analysis, analyse
from qontext.language.kinds import Verdict, facet_of, judge_turn, plainly_refuses
from qontext.language.statements import Statement, cut_run_ons, read_sentences
from qontext.language.surroundings import FULL_BELIEF, Lead

_UPDATE_WORDS = ("actually", "update", "correction")
_OPENING = 2  # only so many statements at the start of a turn can reply to the turn before
_LONGEST_REPLY = 40  # tokens


def read_turn(record: Record, text: str, context: tuple[Note, ...]) -> Reading:
    turn = ChatTurn(record, text, context)
    if record.speaker in ("", "system", "tool"):
        for sentence in split_sentences(text):
            _keep_verbatim(turn, sentence)
    elif record.speaker == "assistant":
        read_assistant(turn)
    elif answers := numbered_answers(turn):
        for question, answer in answers:
            _read_person(turn, answer, question)
    else:
        _read_person(turn, text, turn.previous.question)
    return turn.reading()


def _keep_verbatim(turn: ChatTurn, sentence: str) -> None:
    """System and tool text speaks for nobody, and an added fact is as the program wrote it."""
    words, topic = analyse(sentence), turn.record.topic or ""
    if not words.terms():
        return
    said = Said(words, words, sentence)
    if turn.speaker:
        turn.keep(said, f'{turn.speaker}: "{sentence}"'.replace("\n", "\\n"), words, 0, subject=turn.speaker)
        return
    claim, rule = added_claim(sentence, topic)
    text = f'"{sentence}"' if sentence[0] in "([" and FORGED.match(sentence) else sentence
    turn.keep(said, text, words, 0, subject=topic, claim=claim, rule=rule, act="fact", facet=facet_of(words, "fact"))


def _judged(turn: ChatTurn, sentences: list[Statement]) -> tuple[list[Statement], list[Verdict]]:
    """Between friends little is pasted and nothing is dictated, so the model reads their turns only after a colon."""
    typed_to_us = turn.instructs or turn.speaker == "user"
    if not (typed_to_us or any(":" in one.words.low and one.sentence[0] != "[" for one in sentences)):
        verdicts = [Verdict("", 0, False, 0)] * len(sentences)
        if sentences and len(sentences[0].words.low) < 8 and plainly_refuses(sentences[0].words):
            verdicts[0] = Verdict("no", 0, False, 0)
        return sentences, verdicts
    statements, last = cut_run_ons(sentences), turn.own_previous
    verdicts, lead = judge_turn(statements, Lead(last.game, last.other, last.neatness), turn.previous is not NO_NOTE)
    turn.note = turn.note._replace(game=lead.game, other=lead.other, neatness=lead.neatness)
    if not typed_to_us:
        verdicts = [
            Verdict("other", *one[1:]) if one.act == "other" else Verdict("", 0, False, one.introduces)
            for one in verdicts
        ]
    return statements, verdicts


def _read_person(turn: ChatTurn, text: str, question: str) -> None:
    sentences = read_sentences(text)
    marked = marked_off(sentences)
    statements, verdicts = _judged(turn, sentences)
    judged = rejoined(statements, with_layout(statements, verdicts, marked) if marked else verdicts)
    leads = lead_ins(judged) if (judged and turn.note.game) or any(one.verdict.in_doubt for one in judged) else []
    for number, (statement, verdict) in enumerate(judged):
        whole = without_asking_back(statement.words) if question and not number else statement.words
        said = Said(whole, clean_words(whole, turn.addressee), statement.sentence, verdict.act, verdict.margin, number)
        if verdict.in_doubt and verdict.act not in ("ask", "no", "chat"):
            label = marked.get(statement.sentence, "")
            lead_in = f'after "{label}"' if label and label not in statement.sentence else leads[number]
            quote_others(turn, said, lead_in or turn.own_previous.lead_in)
        elif verdict.quoted and verdict.act in FACT_ACTS and said.words.terms():
            quote_own(turn, said)
        elif number >= _OPENING or not _read_return(turn, said, question):
            _read_own(turn, said, statement)
    if leads and turn.note.game > FULL_BELIEF // 4:
        turn.note = turn.note._replace(lead_in=turn.own_previous.lead_in or leads[-1])


def _return_flags(turn: ChatTurn, said: Said) -> int:
    flags = HAS_CHANGE_WORD | HAS_ANAPHOR if has_second_thoughts(turn, said) else 0
    refuses = said.act == "no" and not turn.drafts and (turn.previous.question or turn.previous.knot)
    if refuses:
        flags |= DENIES | HAS_CHANGE_WORD
    elif said.number == 0 and said.whole.at(1) == "not" and said.whole.low[-1] == "?":  # "Isn't it Thursday?"
        flags |= DENIES
    return flags


def _read_return(turn: ChatTurn, said: Said, question: str) -> bool:
    """Read a statement that takes back, corrects, answers, chooses or refuses. Say whether that used it up."""
    if len(said.whole.low) > _LONGEST_REPLY or said.act == "rule" or is_asked(said):
        return False
    flagged = said.with_flags(_return_flags(turn, said))
    if read_taking_back(turn, said) or read_correction(turn, flagged):
        return True
    if said.act == "forget":
        return False
    if turn.previous.options and said.words.low and read_choice(turn, said):
        return True
    if question and not said.number and read_answer(turn, said, question):
        return True
    if turn.speaker == "user" and not (question or turn.drafts) and read_echo(turn, said):
        return True
    return flagged.flags & DENIES > 0 and read_refusal(turn, flagged)


def _read_own(turn: ChatTurn, said: Said, statement: Statement) -> None:
    """Read a person's own words, which stand by themselves."""
    if not said.words.low or (said.number >= _OPENING and read_taking_back(turn, said)):
        return
    said = said.with_flags(_return_flags(turn, said))
    words = _without_frame(said, statement)
    asks = words is said.words and is_asked(said) and not (statement.goes_on and said.act in FACT_ACTS)
    if asks or statement.block.label:
        note_item(turn, statement.block.label, words)
    if said.act == "forget" and words is not said.words:  # "Remember that ..." has a word of such requests
        said = said._replace(act="fact")
    elif said.act in ("rule", "forget") and not turn.instructs:
        said = said._replace(act="ask")
    elif turn.instructs and words is said.words and opens_with_request_to_forget(words):
        said = said._replace(act="forget")
    if said.act == "forget":
        keep_request_to_forget(turn, said)
    elif said.act == "rule":
        keep_instruction(turn, said)
    elif asks:
        keep_question(turn, said, statement.block.kind == "item")
    else:
        thorough = turn.speaker == "user" or not CLAIMING.isdisjoint(words.low)
        for part in split_own_clauses(words, LONGEST_SPLIT if thorough else 16):
            tell(turn, said, part, Told(said.whole.low[0] in _UPDATE_WORDS))


def _without_frame(said: Said, statement: Statement) -> Analysis:
    """The fact in "Did I mention that I ...?", or in a request's "since I ..."."""
    words, frame = said.words, FACT_IN_DISGUISE.match(said.words.line())
    if not frame and said.act in FACT_ACTS and (statement.goes_on or said.whole.low[-1] == ","):
        frame = GIVES_REASON.match(words.line())
        if not frame or words.at(frame[0].count(" ")) not in ("i", "my", "we", "our"):
            return words
    start = frame[0].strip(" ").count(" ") + 1 if frame else 0
    return words.cut(start) if 0 < start < len(words.low) - 2 else words
