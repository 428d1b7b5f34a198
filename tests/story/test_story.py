import re
import unittest
from pathlib import Path

import qontext as qm
from tests.helpers import corpus_entries, play


class StoryTest(unittest.TestCase):
    CORPUS = Path(__file__).with_name("corpus.txt")

    def test_every_example_of_the_story_corpus(self):
        for script, checks in corpus_entries(self.CORPUS):
            story = qm.RPMemory()
            for speaker, text in (turn.replace("\\n", "\n").split("> ", 1) for turn in script.split(" | ")):
                story.add(text) if speaker == "+" else story.observe(speaker, text)
            for check in (line.strip() for line in checks):
                with self.subTest(script=script, check=check):
                    if check[0] == "@":
                        name, kind, wanted = re.fullmatch(r"@ (.+) (\w+): ?(.*)", check).groups()
                        found = story.state(name)[kind] or []
                        self.assertEqual(found if isinstance(found, str) else " | ".join(found), wanted)
                    else:
                        query, wanted = re.fullmatch(r"\? (.+?): ([+-].*)", check).groups()
                        pack = story.pack(query)
                        for part in wanted.split(" | "):
                            self.assertEqual(part[1:] in pack, part[0] == "+", pack)

    FILLER = "The afternoon wore on, slow and golden, and nobody had much of anything to say about it. " * 8

    def test_prose_sets_the_scene_by_description_and_moves_it_only_on_evidence(self):
        story = qm.RPMemory()
        story.observe("Mira", "The training yard was empty at dawn. Mira had once lived in the palace. " + self.FILLER)
        story.observe("Wren", '"Will you teach me?"')
        story.observe("Mira", "Mira walked to the window and looked toward the stables. " + self.FILLER)
        self.assertEqual([story.state(name)["place"] for name in ("Mira", "Wren")], ["the training yard"] * 2)
        story.observe("Mira", "Mira stepped into the armoury. " + self.FILLER)
        self.assertEqual([story.state(name)["place"] for name in ("Mira", "Wren")], ["the armoury"] * 2)

    def test_what_is_no_longer_mentioned_goes_stale(self):
        story = play("Mira: *walks to the mill, picks up the rope and pockets the ring*")
        story.add("Mira has the map")
        for _ in range(10):
            story.observe("GM", self.FILLER)
        self.assertIsNone(story.state("Mira")["place"])
        self.assertEqual(story.state("Mira")["possession"], ["the ring", "the map"])
        self.assertNotIn("rope", story.scene())
        self.assertEqual(
            story.pack("Who has the rope?"), "Mira: *walks to the mill, picks up the rope and pockets the ring*"
        )
        story.observe("Mira", "*holds the rope*")
        self.assertIn("Mira has the rope", story.scene())

    def test_a_place_that_others_mention_does_not_keep_an_absent_character_there_for_ever(self):
        story = play("Mira: *walks to the mill*")
        for turns, place in ((90, "the mill"), (20, None)):
            for _ in range(turns):
                story.observe("GM", "Rain falls on the mill. " * 10)
            self.assertEqual(story.state("Mira")["place"], place)

    def test_an_added_fact_is_sent_once(self):
        story = play("Mira: *nods*")
        story.add("Mira is in the tower.", pinned=True)
        self.assertEqual(story.pack("Where is Mira?"), "Mira is in the tower.")
        self.assertEqual(story.scene(), "Mira is in the tower")

    def test_the_number_of_speakers_changes_no_reading(self):
        for count in (0, 7):
            story = play(
                " // ".join([*(f"Guest{'abcdefg'[i]}: Hello." for i in range(count)), "Mira: I took the key."])
            )
            self.assertEqual(story.state("Mira")["possession"], ["the key"])

    def test_names_in_full_and_in_short(self):
        story = play(
            "GM: Captain Elara Voss enters the mill. Tomas Voss waits in the inn. // GM: Elara goes to the pier."
        )
        places = [story.state(name)["place"] for name in ("Elara Voss", "captain voss", "Tomas", "Nobody")]
        self.assertEqual(places, ["the pier", "the pier", "the inn", None])

    def test_a_thing_is_found_where_it_was_left(self):
        story = play(
            "GM: Mary took the milk. Mary went to the office. // GM: Mary dropped it. Mary went to the garden."
        )
        self.assertEqual(
            story.pack("Where is the milk?").split("\n")[0], "Mary no longer has the milk (left at the office)"
        )

    def test_kinship_reads_both_ways(self):
        for text in (
            "Hale is my father.",
            "My father, Hale, snores.",
            "I have a father named Hale.",
            "I am Hale's child.",
            "I have a father. His name is Hale.",
        ):
            with self.subTest(text):
                story = play(f"Mira: {text}")
                self.assertRegex(story.state("Hale")["kinship"][0], "^Mira's (father|parent)")
                self.assertRegex(story.state("Mira")["kinship"][0], "^Hale's child")

    def test_a_promise_is_open_until_kept_broken_or_released(self):
        for turn, outcome in (
            ("Bram: *gives Mira the ring*", "kept"),
            ("Bram: I have kept my word.", "kept"),
            ("Bram: I couldn't keep my promise.", "broke"),
            ("Mira: I release you from your promise.", "was released"),
        ):
            with self.subTest(turn):
                story = play(f"Bram: I promise to return the ring to you, Mira. // {turn}")
                self.assertEqual(story.state("Bram")["commitment"], [])
                self.assertTrue(story.pack("What did Bram promise?").startswith(f"Bram {outcome} "))
