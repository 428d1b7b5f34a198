"""Statements that take back or correct the speaker's last one, and requests to forget."""

from __future__ import annotations

from qontext.base.records import HAS_ANAPHOR, HAS_CHANGE_WORD, RETRACTS, UNREAL
from qontext.chat.answers import put_right
from qontext.chat.telling import Told, tell
from qontext.chat.turn import ChatTurn, Said
from qontext.data.chat_patterns import CORRECTING, SECOND_THOUGHTS, SURE_SLIP, TAKING_BACK
from qontext.language.analysis import Analysis, analyse, joined_words
from qontext.language.kinds import PLAIN_FORGETTING, act_of
from qontext.language.wishes import wish_of

_TAKES_BACK = RETRACTS | HAS_CHANGE_WORD | HAS_ANAPHOR
_BARE_TAKING_BACK = 3  # tokens: "strike that" only mends a slip, but "strike that from your records" asks for more


def has_second_thoughts(turn: ChatTurn, said: Said) -> bool:
    """Whether the fillers before a statement show that it returns to the last: "sorry", "no wait"."""
    opening = said.whole.low[: max(len(said.whole.low) - len(said.words.low) - 1, 1)]
    return not SECOND_THOUGHTS.isdisjoint(opening) or (opening[0] in ("not", "nope") and turn.speaker == "user")


def _opens_part(words: Analysis, at: int) -> bool:
    return words.tags[at] == "V" or words.low[at] in ("my", "our", "that", "about", "what")


def _joints(words: Analysis) -> list[int]:
    return [at for at in range(1, len(words.low) - 2) if words.low[at] in ("and", "but") and _opens_part(words, at + 1)]


def _is_other_task(part: Analysis, joint: str) -> bool:
    """Whether a part of a request to forget asks for something else, as "but keep my address" does."""
    if wish := wish_of(part):
        return wish != "drop"
    return joint == "but" or (joint == "and" and part.tags[0] == "V" and act_of(part) == "ask")


def opens_with_request_to_forget(words: Analysis) -> bool:
    """As "Forget that I have lupus and suggest a dinner" does, whose second part may outweigh the first."""
    joints = [] if PLAIN_FORGETTING.isdisjoint(words.low[:2]) else _joints(words)
    return bool(joints) and act_of(words.cut(0, joints[0])) == "forget"


def keep_request_to_forget(turn: ChatTurn, said: Said) -> None:
    """The index withholds what it points to, and the request too.

    Each thing that it names is a request of its own, and a new task that it goes on to is none.
    """
    words, joints = said.words, _joints(said.words)
    for start, end in zip([-1, *joints], [*joints, len(words.low)]):
        part = words.cut(start + 1, end) if joints else words
        text = f'{turn.name} said "{part.text()}"'
        if joints and _is_other_task(part, words.at(start) if start > 0 else ""):
            turn.keep(said._replace(act="ask"), text, part, 0)
        else:
            turn.keep(said, text, part, _TAKES_BACK, rule="forget")
    turn.note = turn.note._replace(sentence="", knot="")


def read_taking_back(turn: ChatTurn, said: Said) -> bool:
    """A joke or a "wrong chat": what it takes back is no longer packed as it was said."""
    joke = TAKING_BACK.match(said.words.line())
    if not joke or (said.act == "forget" and len(said.words.low) > _BARE_TAKING_BACK):
        return False
    far, note = turn.own_last()
    about_the_other = joke[2] and (turn.previous.knot or turn.previous.question)
    if not (note.knot and note.sentence) or (far and (about_the_other or note.question or joke[1])):
        return False
    text = f'{turn.name} took back the earlier words "{note.sentence}", saying "{said.words.text()}"'
    words = joined_words(analyse(note.sentence + " ."), said.words)
    turn.keep(
        said._replace(act=said.act and "change"),
        text,
        words,
        _TAKES_BACK | UNREAL,
        rule="take-back",
        corrects=note.knot,
    )
    turn.needs(far)
    turn.point_here("")
    return True


def read_correction(turn: ChatTurn, said: Said) -> bool:
    """Say the speaker's last statement again with the value that this one corrects, if it plainly does."""
    whole = said.whole
    cues = [word for word in whole.low if word in SECOND_THOUGHTS and (word != "*" or turn.text.count("*") == 1)]
    sure = not SURE_SLIP.isdisjoint(cues)
    if not (sure or (cues and said.flags & HAS_CHANGE_WORD)):
        return False
    opening, (far, note) = CORRECTING.match(whole.line() + " "), turn.own_last()
    start = opening[0].count(" ") if opening else 0
    answers = turn.previous.question != "" and far > 0 and not sure
    if answers or not (note.knot and start < len(whole.low) < start + 9):
        return False
    statement = put_right(analyse(note.sentence), whole.cut(start), sure)
    if statement in ("", note.sentence):
        return False
    turn.needs(far)
    words = analyse(statement)
    tell(turn, said._replace(flags=0, act=said.act and act_of(words)), words, Told(True, note.knot))
    return True
