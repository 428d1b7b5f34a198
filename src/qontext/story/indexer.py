"""Ties a turn of a story into knots sentence by sentence, so that a change outdates only what came before it."""

from __future__ import annotations

from qontext.base.records import ASKS, HAS_NAME, PAST, REPLIES, UNREAL, Draft, IndexedTurn, Knot, display_name
from qontext.base.text import WORD, lower
from qontext.chat.reader import ChatReader
from qontext.data.story_words import GESTURES, PERSONS
from qontext.data.words import PLEASANTRIES
from qontext.language.analysis import analyse
from qontext.language.ledger import LedgerRow
from qontext.language.morphology import stem_of
from qontext.language.terms import term_set, terms_of, token_terms
from qontext.recall.index import Index
from qontext.story.answers import answering_sentences, is_question
from qontext.story.cast import NEWCOMER
from qontext.story.facts import is_ended, state_kind
from qontext.story.nouns import RECENT, head_nouns
from qontext.story.passages import Passage
from qontext.story.query import ANSWER_LENGTH, HINTS, PLAIN_VERBS, STATE_HITS, TO_A_PLACE
from qontext.story.reader import StoryReader
from qontext.story.resolved import ResolvedSentence
from qontext.story.story import Story


class StoryIndexer:
    """Ties a turn of a story into knots sentence by sentence, so that a change outdates only what came before it."""

    def __init__(self, index: Index, turn: IndexedTurn, extractor: ChatReader, passages: list[Passage]) -> None:
        self.index, self.turn, self.extractor, self.speaker = index, turn, extractor, turn.record.speaker
        self.story = Story(index.links, index.journal, self._tie)
        self.reader = StoryReader(self.story, self.speaker, passages)
        self.known: list[str] = []  # the terms of the state drawn from the sentence

    def tell(self) -> None:
        story, reader, extractor = self.story, self.reader, self.extractor
        asked = story.recall("asked") if self.speaker else ()
        answer = answering_sentences(asked, reader.sentences)
        reader.open()
        for told in reader.sentences:
            extractor.sentence, self.known = told.passage.source, []
            reader.read(told)
            if told in answer[:1]:
                self._keep_answer(asked[1], answer)
            if self.speaker:
                count = len(self.turn.knots)
                self._keep(told, told in answer)
                for row in reader.doubted if self.turn.knots[count:] else ():  # the sentence is then the fact's sequel
                    if story.doubt(row):
                        self.index.outdate(self.index.knots[row.source], self.turn.knots[count])
        extractor.sentence = reader.setting.shift()
        reader.close()
        if self.speaker:
            story.keep("asked", self._question(reader.sentences))
        else:
            self._keep_added()
        if reader.leans or answer:
            story.keep(f"leans {self.turn.number}", ["yes"])

    def _tie(self, row: LedgerRow, text: str, replaced: list[LedgerRow]) -> int:
        index, kind, stale, terms = self.index, state_kind(row), row.attribute.startswith("stale"), terms_of(text)
        if text in index.texts:  # the same words are a new fact, not a repeat
            index.journal.put(index.texts, text, None)
        self.known += terms
        keys = (*terms, f"#{kind} {row.subject}", *["#of " + term for term in terms_of(row.value)])
        flags, sentence = HAS_NAME | PAST * (kind != row.attribute), "" if stale else self.extractor.sentence
        self.extractor.drafts.append(Draft(text, self.story.name(row.subject), keys, sentence, flags, kind=kind))
        knot = index.add(self.extractor.drafts[-1], self.turn)
        assert knot
        for old in replaced:
            index.outdate(index.knots[old.source], knot)
            goes_on = (
                old.subject == row.subject
                and not is_ended(row)
                and head_nouns(old.value)[-1] == head_nouns(row.value)[-1]
            )
            if not (goes_on or is_ended(old)):
                self._outdate(old, knot)
        return knot._number

    def _outdate(self, row: LedgerRow, newer: Knot) -> None:
        """Mark as past the ordinary knots that name both the person and the matter of a fact that is over."""
        index, names, source = self.index, self.story.recall("words " + row.subject), self.index.knots[row.source]

        for term in dict.fromkeys([stem_of(head_nouns(row.value)[-1]), *terms_of(row.value)[-2:]]):
            for other in [index.knots[number] for number in index.postings.get(term, [])[-STATE_HITS:]]:
                if not other.kind and not other.outdated:
                    words = WORD.findall(lower(other.text).replace("'s", ""))
                    if other._draft.sentence == source._draft.sentence or any(name in words for name in names):
                        index.outdate(other, newer)

    def _keep(self, told: ResolvedSentence, answers: bool) -> None:
        """Make the ordinary knots of a sentence: narration with its people named, and speech with its voice."""
        extractor, story, words, text = self.extractor, self.story, told.words, told.passage.text
        count, author = len(extractor.drafts), self.reader.referents.author
        flags = ASKS * is_question(told)
        if not (told.spoken or (told.mode == "plain" and (not told.actor or words.at(0) in ("i", "my")))):
            actor = [i for i in told.refs if told.one(i) == told.actor != "" and "'s " not in told.actor]
            terms = (term for i, word in enumerate(words.low) if i not in actor for term in token_terms(word))
            if not term_set(GESTURES).issuperset(terms):
                extractor.keep(told.restated(story, 0, len(words.low)), story.name(told.actor), words, flags)
        elif author and told.voice == author and not flags & ASKS and ("my" in words.low or "i" in words.low):
            extractor.heard = RECENT  # so far into a turn, it takes nothing for an answer: those are tied here
            extractor.hear(text, self.speaker, story.name(told.hearer) if told.hearer != NEWCOMER else "")
            extractor.cues = 0
        elif not answers and not term_set(PLEASANTRIES).issuperset(words.terms()):
            extractor.keep(
                self._quoted(told, "asked" if flags & ASKS else "said", text), story.name(told.voice), words, flags
            )
        for draft in extractor.drafts[count:]:
            own = (term for term in draft.terms if term[0] != "#" and term not in term_set(PLAIN_VERBS))
            if not self.known or any(term not in self.known for term in own):  # it says more than the state does
                self.index.add(draft._replace(terms=(*draft.terms, *self._tags(told, draft))), self.turn)

    def _keep_added(self) -> None:
        """An added fact stays as the program wrote it, and is found by whom it names."""
        people = [who for told in self.reader.sentences[:STATE_HITS] for found in told.refs.values() for who in found]
        tags, count = ["#added " + who for who in dict.fromkeys(people)], len(self.extractor.drafts)
        for draft in self.extractor.read().drafts[count:]:
            self.index.add(draft._replace(terms=(*draft.terms, *tags)), self.turn)

    def _tags(self, told: ResolvedSentence, draft: Draft) -> list[str]:
        """Index a knot under the names that it gives and, in case a change was not read, the state that it hints at."""
        people = list(dict.fromkeys(who for found in told.refs.values() for who in found))
        named = [told.one(i) for i in told.refs if told.words.low[i] in PERSONS and not told.spoken]
        tags = [term for who in dict.fromkeys(named) for term in terms_of(self.story.name(who))]
        if self.known or not people or draft.flags & (ASKS | UNREAL):
            return tags
        kinds = []
        for i in told.passage.listed:
            names = told.passage.classes[i]
            led = "place" not in names or not TO_A_PLACE.isdisjoint(told.words.low[max(i - 4, 0) : i])
            kinds += [kind for name, kind in HINTS.items() if name in names] if led else []
        return tags + [f"#{kind} {who}" for kind in dict.fromkeys(kinds) for who in people]

    def _quoted(self, told: ResolvedSentence, verb: str, text: str) -> str:
        """Speech with its voice or, where that is in doubt, with whose message held it."""
        who = self.story.name(told.voice) if told.voice else f"In {display_name(self.speaker)}'s message, someone"
        return f'{who} {verb} "{text.rstrip(",")}"'

    def _question(self, sentences: list[ResolvedSentence]) -> list[str]:
        """Who asks the question that a turn ends on, and its knot, with the words before it if it needs them."""
        speech = [i for i, told in enumerate(sentences) if told.mode not in ("told", "aside")]
        at = next((i for i in speech[::-1][:3] if is_question(sentences[i]) and sentences[i].voice), -1)
        if at < 0:
            return []
        told, before, text, lead = sentences[at], sentences[at - 1], sentences[at].passage.text, ""
        if at and len(told.words.terms()) < 3 and 2 * len(before.passage.text + text) < ANSWER_LENGTH:
            if before.mode == "told":
                lead = before.restated(self.story, 0, len(before.words.low)) + "; "
            elif before.voice == told.voice:
                text = f"{before.passage.text} {text}"
        return [told.voice, lead + self._quoted(told, "asked", text)] if len(text) <= ANSWER_LENGTH else []

    def _keep_answer(self, question: str, answer: list[ResolvedSentence]) -> None:
        said = answer[0].passage.text
        for before, told in zip(answer, answer[1:]):
            adjacent = self.reader.sentences.index(told) == self.reader.sentences.index(before) + 1
            said += (" " if adjacent else " … ") + told.passage.text
        text = f"{question}; {self._quoted(answer[0], 'said', said)}"  # it may not be an answer
        self.extractor.keep(text, self.story.name(answer[0].voice), analyse(text), REPLIES, extends=question)
        draft, words = self.extractor.drafts[-1], WORD.findall(lower(question))
        tags = [f"#place {answer[0].voice}"] * ("where" in words and "you" in words)
        self.index.add(draft._replace(terms=(*draft.terms, *tags)), self.turn)
