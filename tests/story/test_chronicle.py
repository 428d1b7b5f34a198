import unittest
from unittest import mock

import qontext as qm
from qontext.story.script import parse_script
from tests.helpers import play


def rain(story, sentences):
    for number in range(sentences // 10):
        story.observe("GM", f"Rain falls on roof{number}. " * 10)


@mock.patch("qontext.story.chronicle._WINDOW_STEP", 20)
class LongStoryTest(unittest.TestCase):
    def test_observing_parses_nothing_and_a_pack_only_the_recent_turns(self):
        with mock.patch("qontext.story.chronicle.parse_script", wraps=parse_script) as parse:
            story = play("Mira: I hid my mother's ring under the pump.")
            rain(story, 400)
            self.assertEqual(parse.call_count, 0)
            self.assertIn("under the pump", story.pack("Where did I hide the ring?"))
            self.assertLessEqual(parse.call_count, 7)

    def test_the_state_of_a_character_is_read_from_the_whole_story(self):
        story = play("Mira: Bram is my brother.")
        rain(story, 200)
        self.assertEqual(story.state("Bram")["kinship"], ["Mira's brother"])

    def test_a_pack_is_the_same_whether_or_not_others_came_before(self):
        asked, unasked = qm.RPMemory(), qm.RPMemory()
        for number in range(70):
            for story in (asked, unasked):
                story.observe("Mira", f"*walks to the {['mill', 'crypt', 'pier'][number % 3]}* Gull{number} cries.")
            asked.pack("Where was Mira?"), asked.state("Mira")
        self.assertEqual(asked.pack("Where was Mira?"), unasked.pack("Where was Mira?"))

    def test_an_old_added_fact_that_unread_turns_may_have_ended_is_not_present(self):
        story = play("Wren: *nods*")
        for fact in ("Wren has the key.", "Wren is in the cellar.", "Wren has a locket."):
            story.add(fact)
        story.observe("Wren", "*drops the key*")
        rain(story, 200)
        story.observe("Wren", "*nods*")
        self.assertEqual(story.scene(), "Wren has a locket")
        self.assertIn("(earlier) Wren is in the cellar.", story.pack("Where is Wren?"))


class InterruptTest(unittest.TestCase):
    def test_an_interrupted_reading_leaves_no_half_turn(self):
        story = play("Mira: *takes the key* // Mira: *hands the key to Bram and walks to the mill*")
        with mock.patch("qontext.story.chronicle.close_story_turn", side_effect=[None, KeyboardInterrupt]):
            self.assertRaises(KeyboardInterrupt, story.scene)
        self.assertEqual([knot.text for knot in story.entries()].count("Bram has the key"), 1)
        self.assertEqual(story.state("Mira")["place"], "the mill")
