"""Takes out of a transcript, before it is summarised, what a user has asked to have forgotten.

The memory decides what a request points to, and withholds those knots. But a transcript also has text that makes no
knot, such as calls and their results. That is known by its *telltale* terms: those that came in with something withheld
and that no person has used elsewhere. A text that has one *echoes* what is withheld.
"""

from __future__ import annotations

from typing import Iterable, Sequence

from qontext.agents.cutting import CUT_SIGN, Cutting
from qontext.agents.dialogue import Sentence, Utterance, headed_texts, read_dialogue
from qontext.agents.salience import key_terms
from qontext.base.records import Knot
from qontext.data.words import FORGETTING_WORDS, VAGUE_WORDS
from qontext.language.terms import term_set
from qontext.memory.memory import QontextMemory
from qontext.messages.groups import Group, call_answers, without_parts
from qontext.messages.parts import Message, Part
from qontext.messages.writing import edited

_SUMMARY_PLACE = -1  # the held lines come before every group


def asks_to_forget(utterance: Utterance) -> bool:
    return any(knot._draft.act == "forget" for knot in utterance.knots)


def _topic_terms(texts: Iterable[str]) -> set[str]:
    terms = {term for text in texts for term in key_terms(text)}
    return terms - term_set(FORGETTING_WORDS) - term_set(VAGUE_WORDS) - term_set("user assistant said rule")


def _replayed(memory: QontextMemory, line: str) -> list[Knot]:
    """Observe a held line as a turn, so that a request can point to it as it would to what the line replaced."""
    return memory.observe("assistant" if line.startswith(("assistant", "the assistant")) else "user", line)


class Redaction:
    """A transcript's `held` lines, `dialogue` and `groups`, without what is withheld.

    Groups keep their places, even if no message is left. `echoed` has the places of those that lost something, and
    `meant` those of the requests and of what they point to.
    """

    def __init__(self, held: list[str], groups: Sequence[Group]) -> None:
        memory = QontextMemory(max_entries=None)
        held_knots = [_replayed(memory, line) for line in held]
        dialogue = read_dialogue(memory, groups)
        # Each request of the transcript, with its place. A held line may read like one, but asks nothing.
        self._requests = {knot: one.place for one in dialogue for knot in one.knots if knot._draft.act == "forget"}
        # A sentence that repeats an earlier one has no knot of its own, so what is withheld is known by its text.
        self._withheld_until: dict[str, int] = {}
        self.meant: set[int] = set()
        for utterance in dialogue:
            self._note_withheld(utterance)
        gone = {line for line, knots in zip(held, held_knots) if any(map(self._is_withheld, knots))}
        self._telltale = self._telltale_places(held, gone, dialogue)
        self.held = [line for line in held if line not in gone and not self._echoes(line, len(groups))]
        self._new_texts: dict[int, str] = {}  # by the id of a message that has lost sentences
        self.dialogue = list(map(self._redacted_utterance, dialogue))
        self.groups = [self._redacted_group(place, group) for place, group in enumerate(groups)]
        self.echoed = {place for place, group in enumerate(groups) if self.groups[place] is not group}

    def _note_withheld(self, utterance: Utterance) -> None:
        for knot in filter(self._is_withheld, utterance.knots):
            self._withheld_until[knot.text] = max(utterance.place, self._requests.get(knot._newer or knot, 0))
            if not utterance.by_assistant:
                self.meant.add(utterance.place)

    def _is_withheld(self, knot: Knot) -> bool:
        return knot in self._requests or knot._newer in self._requests

    def _is_meant(self, sentence: Sentence, place: int) -> bool:
        return any(place <= self._withheld_until.get(draft.text, _SUMMARY_PLACE) for draft in sentence.drafts)

    def _telltale_places(self, held: list[str], gone: set[str], dialogue: list[Utterance]) -> dict[str, int]:
        """Each telltale term, with the place at which it came in. What was written before that cannot echo it."""
        places = dict.fromkeys(_topic_terms(gone), _SUMMARY_PLACE)
        elsewhere = []
        for utterance in [one for one in dialogue if not one.by_assistant]:
            for sentence in utterance.sentences:
                if self._is_meant(sentence, utterance.place):
                    for term in _topic_terms([sentence.text]):
                        places.setdefault(term, utterance.place)
                else:
                    elsewhere.append(sentence.text)
        # A held line with one such term is about something else, such as the same person. With two it is in doubt.
        elsewhere += [line for line in held if line not in gone and len(_topic_terms([line]) & places.keys()) < 2]
        innocent = _topic_terms(elsewhere)
        return {term: place for term, place in places.items() if term not in innocent}

    def _echoes(self, text: str, place: int) -> bool:
        return any(self._telltale.get(term, place + 1) <= place for term in key_terms(text))

    def _remaining_sentences(self, utterance: Utterance) -> list[Sentence]:
        in_doubt = any(map(self._is_withheld, utterance.knots))  # then a sentence that made no draft goes too
        return [
            sentence
            for sentence in utterance.sentences
            if (sentence.drafts or not in_doubt)
            and not self._is_meant(sentence, utterance.place)
            and not self._echoes(f"{sentence.heading} {sentence.text}", utterance.place)
        ]

    def _redacted_utterance(self, utterance: Utterance) -> Utterance:
        sentences = self._remaining_sentences(utterance)
        knots = [knot for knot in utterance.knots if not (knot.withheld or self._echoes(knot.text, utterance.place))]
        if len(sentences) < len(utterance.sentences):
            self._new_texts[id(utterance.message)] = "\n".join(headed_texts(sentences))
            left = {draft.text for sentence in sentences for draft in sentence.drafts}
            knots = [knot for knot in knots if knot.text in left]
        return utterance._replace(sentences=sentences, knots=knots)

    def _redacted_result(self, result: Part, place: int) -> str:
        cutting = Cutting(result, fine=True)
        text = cutting.joined({number for number, piece in enumerate(cutting.pieces) if not self._echoes(piece, place)})
        return CUT_SIGN if self._echoes(text, place) else text

    def _redacted_message(self, message: Message, place: int) -> list[Message]:
        new_text = self._new_texts.get(id(message))
        first_text = next((part for part in message.parts if part.kind == "text"), None)

        def redacted(part: Part) -> str | None:
            if part.kind == "text" and new_text is not None:
                return new_text if part is first_text and new_text else None
            if part.kind in ("text", "call") or not self._echoes(part.text, place):
                return part.text
            return self._redacted_result(part, place) if part.kind == "result" and part.slot else None

        return edited([message], redacted)

    def _without_echoing_calls(self, messages: list[Message], place: int) -> list[Message]:
        calls = [part for message in messages for part in message.parts if part.kind == "call"]
        echoing = {id(call): call for call in calls if self._echoes(call.cuttable, place)}
        results = [result for _, call, _, result in call_answers(messages) if id(call) in echoing]
        return without_parts(messages, [*echoing.values(), *results]) if echoing else messages

    def _redacted_group(self, place: int, group: Group) -> Group:
        if group.role not in ("user", "assistant", "tool"):
            return group
        messages = [new for message in group.messages for new in self._redacted_message(message, place)]
        messages = self._without_echoing_calls(messages, place)
        unchanged = [message.raw for message in messages] == [message.raw for message in group.messages]
        return group if unchanged else group._replace(messages=messages)
