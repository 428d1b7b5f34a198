"""What was said in a transcript, as a memory reads it.

An *utterance* is one message of a person or of the assistant, in sentences without their markup. A person's sentence
has the *acts* that language/kinds.py gives its statements, such as "rule", "ask", "no" or, for pasted text, "other".
*Held* lines are those of an earlier summary.
"""

from __future__ import annotations

from typing import NamedTuple, Sequence

from qontext.base.records import Draft, Knot
from qontext.language.analysis import analyse
from qontext.language.blocks import Block
from qontext.language.kinds import act_of
from qontext.language.statements import Statement, cut_run_ons, read_sentences
from qontext.memory.memory import QontextMemory
from qontext.messages.groups import Group
from qontext.messages.parts import Message, utterances

_LONGEST_JUDGED = 400  # characters of a sentence that are read for its act


class Sentence(NamedTuple):
    text: str
    heading: str  # that of its list, if it is in one
    acts: frozenset[str]
    drafts: list[Draft]  # what the memory made of it


class Utterance(NamedTuple):
    place: int  # of its group
    message: Message
    speaker: str
    sentences: list[Sentence]
    knots: list[Knot]
    worth: float = 0  # to the memory: what eviction would spare, a summary should too

    @property
    def by_assistant(self) -> bool:
        return self.speaker == "assistant"


def headed_texts(sentences: Sequence[Sentence]) -> list[str]:
    """The texts of some sentences in a row. An item has its heading, unless what stands before it gives that."""
    texts: list[str] = []
    before = None
    for sentence in sentences:
        given = before and (before.heading == sentence.heading or before.text.rstrip(": ").endswith(sentence.heading))
        texts.append(f"{sentence.heading}: {sentence.text}" if sentence.heading and not given else sentence.text)
        before = sentence
    return texts


def acts_by_wording(sentence: str) -> frozenset[str]:
    """The acts of a sentence on its own, with nothing around it to show whether it was pasted."""
    whole = Statement(analyse(sentence[:_LONGEST_JUDGED]), sentence, Block("text", sentence), False)
    return frozenset(act_of(statement.words) for statement in cut_run_ons([whole])) if whole.words.low else frozenset()


def _acts_of(statement: Statement, drafts: Sequence[Draft], beside_paste: bool) -> frozenset[str]:
    """The memory is slow to see a rule, which would ride in every pack. A summary loses more by missing one."""
    acts = frozenset(draft.act for draft in drafts if draft.act)
    if not acts:  # the memory keeps no small talk, and gives no acts in a group's chat
        acts = acts_by_wording(statement.sentence)
        return acts - {"rule"} if beside_paste else acts
    may_be_rule = not (beside_paste or statement.sentence.endswith("?"))
    return acts | {"rule"} if may_be_rule and act_of(statement.words) == "rule" else acts


def _sentences_with_acts(speaker: str, text: str, drafts: Sequence[Draft]) -> list[Sentence]:
    drawn: dict[str, list[Draft]] = {}
    for draft in drafts:
        drawn.setdefault(draft.sentence, []).append(draft)
    has_paste = any(draft.act == "other" for draft in drafts)
    sentences = []
    for statement in read_sentences(text):
        sentence, block, own = statement.sentence, statement.block, drawn.get(statement.sentence, [])
        acts = frozenset() if speaker == "assistant" else _acts_of(statement, own, has_paste)
        shown = f"{sentence}:" if block.kind == "heading" and sentence[-1].isalnum() else sentence
        sentences.append(Sentence(shown, block.heading if block.kind == "item" else "", acts, own))
    return sentences


def _observed(memory: QontextMemory, place: int, message: Message) -> list[Utterance]:
    found = []
    for speaker, text in utterances(message):
        if speaker != "tool":
            knots = memory.observe(speaker, text)
            reading = memory._log.turns[-1].reading
            sentences = _sentences_with_acts(speaker, text, reading.drafts if reading else ())
            found.append(Utterance(place, message, speaker, sentences, knots))
    if not found and message.has("call"):
        found.append(Utterance(place, message, "assistant", [], []))
    return found


def read_dialogue(memory: QontextMemory, groups: Sequence[Group]) -> list[Utterance]:
    """Have a memory observe a transcript. A message of calls alone is an utterance with no sentences."""
    dialogue = []
    for place, group in enumerate(groups):
        for message in group.messages:
            dialogue += _observed(memory, place, message)
    log = memory._log
    return [
        one._replace(worth=log.genre.worth(log.index, one.knots[0]._turn)) if one.knots else one for one in dialogue
    ]
