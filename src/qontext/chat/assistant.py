"""Reads an assistant's turn. What it says stays in its own words, and a list's item keeps its heading."""

from __future__ import annotations

from qontext.base.records import ADDRESSES, CARRIES_ANTECEDENT, IS_OWN, RETRACTS
from qontext.base.sentences import split_sentences
from qontext.base.text import lower
from qontext.chat.asking import is_asked, keep_question, note_item
from qontext.chat.cleaning import clean_words
from qontext.chat.pronouns import anaphor_at, carried_knot
from qontext.chat.telling import is_empty
from qontext.chat.turn import ChatTurn, Said
from qontext.chat.wording import uncapitalised
from qontext.data.chat_patterns import DRAFTING, HEDGE
from qontext.data.notation import ascii_pattern
from qontext.data.words import DENYING, FIRST_PERSON, ORDINALS, SECOND_PERSON
from qontext.language.analysis import Analysis, analyse, joined_words
from qontext.language.blocks import Block, read_blocks
from qontext.language.kinds import act_of

_SHORT_HEADING = 48  # characters; a longer one stands before each of its items only if it warns against them
_WARNING = ascii_pattern(r"\b(?:no|not|never|avoid|without|skip|unsafe|toxic|worst)\b|n't\b")
_MOST_OPTIONS, _LONGEST_OPTION = 10, 24  # items; tokens


def read_assistant(turn: ChatTurn) -> None:
    blocks, number = read_blocks(turn.text), 0
    for block, following in zip(blocks, [*blocks[1:], None]):
        if block.kind == "heading" and following and _shown_heading(following):
            continue
        sentences = [block.text] if block.kind == "row" and len(block.text) < 300 else split_sentences(block.text)
        for place, sentence in enumerate(sentences):
            whole = analyse(sentence)
            if whole.low:
                said = Said(whole, clean_words(whole, turn.addressee), sentence, number=number)
                _hear_assistant(turn, said, block if place == 0 else None)
                number += 1
    turn.note = turn.note._replace(options=_options(blocks))


def _shown_heading(block: Block) -> str:
    return block.heading if len(block.heading) <= _SHORT_HEADING or _WARNING.search(lower(block.heading)) else ""


def _options(blocks: list[Block]) -> str:
    """The items that a reply can choose among, a line each: the numbered ones, or else those of the first list."""
    items = [block for block in blocks if block.kind == "item"]
    items = [item for item in items if item.label] or [item for item in items if item.heading == items[0].heading]
    lines = []
    for item in items[:_MOST_OPTIONS] if len(items) > 1 else []:
        words = analyse(item.text[:400].replace("\n", " "))
        lines.append(f"{item.place} {words.text(0, _LONGEST_OPTION)}{'…' if len(words.low) > _LONGEST_OPTION else ''}")
    return "\n".join(lines)


def _hear_assistant(turn: ChatTurn, said: Said, opened: Block | None) -> None:
    """`opened` is the block whose first sentence this is."""
    words, is_item = said.words, opened is not None and opened.kind == "item"
    asks = is_asked(said)
    if asks or (opened and opened.label):
        note_item(turn, opened.label if opened else "", words)
    if asks:
        keep_question(turn, said, is_item)
    elif said.number < 2 and turn.previous.instruction and _refuses(said.whole):
        _refuse_instruction(turn, said)
    elif len(words.low) < 16 and not SECOND_PERSON.isdisjoint(words.low) and HEDGE.search(words.line()):
        turn.note = turn.note._replace(question=words.text())  # a guess about the user is no fact until they confirm it
    elif words.low and (is_item or not is_empty(words, not FIRST_PERSON.isdisjoint(words.low), "assistant")):
        _keep_remark(turn, said, opened)


def _refuses(words: Analysis) -> bool:
    return not DENYING.isdisjoint(words.low) and act_of(words, "assistant") == "no"


def _refuse_instruction(turn: ChatTurn, said: Said) -> None:
    turn.needs(turn.back)
    text = f'the assistant refused an instruction, saying "{said.whole.text().rstrip(".")}"'
    turn.keep(said, text, said.whole, RETRACTS, rule="refusal", corrects=turn.previous.instruction)


def _is_drafting(turn: ChatTurn) -> bool:
    """Whether the assistant writes in someone else's name, so that its "I" is not itself."""
    request = f"{turn.previous.sentence} {turn.previous.question}"
    return DRAFTING.search(lower(request)) is not None or lower(turn.text[:5]) == "dear "


def _keep_remark(turn: ChatTurn, said: Said, opened: Block | None) -> None:
    words, text, rule = said.words, uncapitalised(said.words), ""
    own, heading = not FIRST_PERSON.isdisjoint(words.low), _shown_heading(opened) if opened else ""
    is_item = opened is not None and opened.kind == "item"
    drafted = own and (_is_drafting(turn) or (opened is not None and opened.kind == "quote"))
    anaphor = "" if is_item or heading or drafted else words.at(anaphor_at(words))
    carried = carried_knot(turn, words, anaphor) if anaphor else ""
    if opened and is_item and 0 < opened.place <= len(ORDINALS):  # it can be asked for by its place
        words, rule = joined_words(analyse(f"{ORDINALS[opened.place - 1]} {opened.place}."), words), "list-item"
    if opened and opened.label:
        text = f"{opened.label}. {text}"
    if heading:
        text, words = f"{heading}: {text}", joined_words(words, analyse(". " + heading))
    flags = 0 if SECOND_PERSON.isdisjoint(said.words.low) else ADDRESSES
    if drafted:
        text = f'the assistant drafted "{text}"'
    else:
        text = f"{carried}; {text}" if carried else f"assistant: {text}"
        flags |= (IS_OWN if own else 0) | (CARRIES_ANTECEDENT if carried else 0)
    turn.keep(said, text, words, flags, extends=carried, rule=rule)
    turn.point_here(said.words.text())
