import unittest

from tests.helpers import heard, knot_texts, saved_texts


class ForgetTest(unittest.TestCase):
    def test_it_erases_the_sentences_that_mention_whole_words(self):
        for script, words, count, left in (
            ("I keep bees. I play the oboe. | My BEES swarmed.", "Bees", 2, ["the user plays the oboe"]),
            ("I like art. | I like parties.", "art", 1, ["the user likes parties"]),
            ("I lost a red key. | I lost a red hat.", "red key", 1, ["the user lost a red hat"]),
            ("I keep bees.", "wasps", 0, ["the user keeps bees"]),
            ("My aunt Vera visited. She breeds alpacas. I keep bees.", "vera", 2, ["the user keeps bees"]),
            ("Ines> I keep bees. | Tom> I keep goats.", "ines", 1, ["Tom keeps goats"]),
            ("我住在上海。我的猫叫小白。", "上海", 1, ["user: 我的猫叫小白"]),
        ):
            with self.subTest(script):
                memory = heard(script)
                self.assertEqual((memory.forget(words), knot_texts(memory)), (count, left))
                self.assertNotRegex(" ".join(saved_texts(memory)), rf"(?i)\b{words}\b")

    def test_forgetting_a_correction_revives_the_old_value(self):
        memory = heard("I live in Ghent. | I moved to Porto.")
        memory.forget("Porto")
        self.assertEqual(memory.pack("where do I live?"), "the user lives in Ghent")

    def test_the_same_history_does_not_bring_it_back_but_saying_it_anew_does(self):
        memory = heard("I keep bees. I play the oboe.")
        memory.forget("bees")
        memory.observe("user", "I keep bees. I play the oboe.", id="#1")
        self.assertEqual(knot_texts(memory), ["the user plays the oboe"])
        memory.observe("user", "I keep bees.")
        self.assertEqual(knot_texts(memory), ["the user plays the oboe", "the user keeps bees"])
