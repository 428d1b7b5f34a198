"""Which sentences of a reply answer the question before it."""

from __future__ import annotations

from qontext.base.text import is_capital
from qontext.data.words import NUMBER_WORDS
from qontext.language.terms import terms_of
from qontext.story.nouns import is_number, is_rare
from qontext.story.query import ANSWER_LENGTH, BARE_QUESTION, STATE_HITS
from qontext.story.resolved import ResolvedSentence


def is_question(told: ResolvedSentence) -> bool:
    text = told.passage.text
    return "?" in text[-3:] or (text[-1] not in ".!,…" and BARE_QUESTION.match(told.words.line()) is not None)


def answering_sentences(asked: tuple[str, ...], sentences: list[ResolvedSentence]) -> list[ResolvedSentence]:
    """What answers a question: the first words of another's reply, and the later ones that are likeliest to."""
    reply = [told for told in sentences if asked and told.voice != asked[0] and told.mode not in ("told", "aside")]
    reply = [told for told in reply if told.voice == reply[0].voice and not is_question(told)][:STATE_HITS]
    topic, chosen, room = terms_of(asked[1].partition(' asked "')[2]) if reply else [], [], ANSWER_LENGTH

    def promise(told: ResolvedSentence) -> int:
        words = told.words
        named = is_rare(words.low[0]) or any(is_capital(raw) and raw != "I" for raw in words.raw[1:])
        counts = any(word in NUMBER_WORDS or is_number(word) for word in words.low)
        echoes = any(term in topic for term in words.terms())
        return 4 * (told is reply[0]) + 2 * (named or counts) + 2 * echoes + (len(words.low) < 5)

    for told in sorted(reply, key=lambda told: -promise(told))[:3]:
        if len(told.passage.text) <= room and (promise(told) or len(reply) < 3):
            chosen.append(told)
            room -= len(told.passage.text)
    return [told for told in reply if told in chosen]
