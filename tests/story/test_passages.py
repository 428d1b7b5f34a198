import random
import unittest

import qontext as qm
from qontext.story.passages import split_passages, story_paragraphs
from tests.helpers import play

WEATHER = "The afternoon wore on, slow and golden. Clouds gathered and thinned again over the far hills. " * 5


def passages_of(text):
    return [passage.text() for passage in split_passages(story_paragraphs(text))]


def prose_story(*turns):
    """These turns, and then so much else that only a search can find them."""
    story = qm.RPMemory()
    for speaker, text in turns:
        story.observe(speaker, text)
    for number in range(12):
        story.observe("Wren", f"*I count gull number {number}.*")
        story.observe("Mira", WEATHER)
    return story


class SplittingTest(unittest.TestCase):
    def test_a_sentence_keeps_the_marks_that_it_stands_within(self):
        self.assertEqual(
            passages_of('*She sits. She sighs.*\n\n"I was six. It rained," she said. "Go on?"'),
            ["*She sits.*", "*She sighs.*", '"I was six."', '"It rained," she said.', '"Go on?"'],
        )

    def test_an_action_without_a_stop_is_a_sentence_of_its_own(self):
        self.assertEqual(
            passages_of("*takes the key* My aunt kept a goat."), ["*takes the key*", "My aunt kept a goat."]
        )

    def test_markup_leaves_no_fragments(self):
        text = '<div style="color: red">Mira gave Wren a <b>brooch</b>.</div><p>It **shone**.</p><!-- hidden -->'
        self.assertEqual(passages_of(text), ["Mira gave Wren a brooch.", "It shone."])

    def test_what_is_out_of_character_is_no_passage(self):
        self.assertEqual(passages_of("<think>Stall.</think>She waits. ((brb))\nOOC: dinner"), ["She waits."])

    def test_no_text_raises_and_every_pack_fits(self):
        pieces = ['"', "*", "**", "_", "'", "<b>", "</b>", "\n", "?", ".", "…", ": ", "Mira", "she", "key", "dies", " "]
        rng = random.Random(1)
        for _ in range(40):
            story = qm.RPMemory()
            for _ in range(5):
                text = " ".join(rng.choices(pieces, k=rng.randint(1, 14)))
                story.observe(rng.choice(["Mira", "GM"]), text)
                budget = rng.randint(0, 80)
                self.assertLessEqual(len(story.pack(text, budget)), budget, text)
                self.assertLessEqual(len(story.pack(text, 9, measure=lambda line: len(line.split())).split()), 9, text)


class PassagePackTest(unittest.TestCase):
    def test_a_detail_is_found_by_its_neighbours_and_quoted_as_written(self):
        told = f'{WEATHER}\n"My grandmother kept a goat. We called it Bishop. It ate the curtains."\n{WEATHER}'
        pack = prose_story(("Mira", told)).pack("Wren: What was the name of your grandmother's goat?", 130)
        self.assertRegex(pack, '^Mira: … "My grandmother kept a goat. We called it Bishop.[^\n]*" …$')

    def test_a_run_reaches_back_to_show_who_she_is(self):
        told = f"{WEATHER} Old Hesper came down the pier. The tide was a long way out by then."
        told += " She had buried the sextant by the pump."
        pack = prose_story(("Mira", told)).pack("Where is the sextant buried?", 100)
        self.assertEqual(pack, "Mira: … Old Hesper came down the pier. … She had buried the sextant by the pump.")

    def test_a_question_brings_its_answer_from_anywhere_in_the_reply(self):
        story = prose_story(("Wren", '"How long have you kept the ferry?"'), ("Mira", f'{WEATHER}\n"Nineteen years."'))
        self.assertEqual(
            story.pack("How long has she kept the ferry?", 75),
            'Wren: "How long have you kept the ferry?"\nMira: … "Nineteen years."',
        )

    def test_passages_stand_in_story_order_under_their_source(self):
        story = prose_story(
            ("Mira", f"A barn owl slept. {WEATHER}"), ("Mira", f"{WEATHER} The barn owl screeched twice.")
        )
        sources = [line.source for line in story.explain("Why did the barn owl screech?", 1200)]
        self.assertEqual(sources[:2], ["#1", "#2"])

    def test_a_state_read_from_prose_is_sent_as_its_evidence(self):
        story = qm.RPMemory()
        story.observe("Mira", f"Mira pocketed the brass key. {WEATHER}")
        story.observe("Mira", f"{WEATHER} The key had grown warm.")
        self.assertEqual(story.state("Mira")["possession"], ["the brass key"])
        for query in ("What does Mira have?", "*I look at Mira.*"):
            pack = story.pack(query, 400)
            self.assertRegex(pack, "(?s)Mira pocketed the brass key.*The key had grown warm")
            self.assertNotIn("Mira has", pack)

    def test_a_message_about_nothing_in_the_story_gets_nothing(self):
        self.assertEqual(prose_story().pack("What is the tariff on imported bicycles?", 1200), "")

    def test_a_pack_that_is_fed_back_adds_nothing(self):
        story = play("Mira: My uncle sailed a red barge down the canal. He never came back.")
        count = len(story)
        story.observe("Wren", story.pack("Tell me about the red barge on the canal"))
        self.assertEqual(len(story), count)

    def test_an_embedder_finds_what_shares_no_word(self):
        def embed(texts):
            return [[1.0, 0.0] if "zorblat" in text or "wibbet" in text else [0.0, 1.0] for text in texts]

        self.assertIn("zorblat", play("Mira: A zorblat hums.", embedder=embed).pack("wibbet"))
        self.assertEqual(play("Mira: A zorblat hums.").pack("wibbet"), "")

    def test_the_profile_has_added_facts_and_lasting_states(self):
        story = play("Mira: Bram is my brother. *walks to the mill*")
        story.add("Mira grew up in the marsh.")
        self.assertEqual(story.profile(about="Mira"), "Bram is Mira's brother\nMira grew up in the marsh.")
