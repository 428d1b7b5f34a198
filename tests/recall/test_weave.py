import unittest

import qontext as qm
from tests.helpers import heard


class WeaveTest(unittest.TestCase):
    BAKING = "Sourdough needs a starter. Feed the starter, then bake the sourdough."
    SCRIPT = "My starter smells of vinegar. | I drive a Skoda."

    def test_it_lets_a_query_reach_a_knot_that_shares_no_word_with_it(self):
        memory = heard(self.SCRIPT, weave=qm.Weave())
        self.assertEqual(memory.pack("sourdough"), "")
        memory.weave.learn(self.BAKING)
        self.assertEqual(memory.pack("sourdough"), "the user's starter smells of vinegar")
        self.assertEqual(len(memory), 2)

    def test_there_is_none_by_default(self):
        self.assertIsNone(qm.QontextMemory().weave)

    def test_related_words_come_strongest_first(self):
        weave = qm.Weave()
        weave.learn(self.BAKING)
        self.assertEqual((weave.related("Sourdough", 1), weave.related("quantum")), (["starter"], []))
        self.assertEqual(set(weave.related("sourdough")), {"starter", "needs", "feed", "bake"})

    def test_it_learns_from_the_turns_that_the_memory_holds(self):
        memory = qm.QontextMemory(weave=qm.Weave())
        memory.observe("user", "My starter smells of vinegar.", id="a")
        self.assertEqual(set(memory.weave.related("starter")), {"smells", "vinegar"})
        memory.retract("a")
        self.assertEqual(memory.weave.related("starter"), [])

    def test_it_keeps_only_its_latest_sentences(self):
        weave = qm.Weave(max_sentences=10)
        for number in range(50):
            weave.learn(f"Lock{number} needs key{number}.")
        self.assertIn(sum(bool(weave.related(f"lock{number}")) for number in range(50)), (9, 10))
        self.assertEqual((weave.related("lock0"), weave.related("lock49", 1)), ([], ["key49"]))

    def test_it_is_saved_with_its_memory(self):
        memory = heard(self.SCRIPT, weave=qm.Weave())
        memory.weave.learn(self.BAKING)
        loaded = qm.QontextMemory.deserialize(memory.serialize())
        self.assertEqual(loaded.pack("sourdough"), "the user's starter smells of vinegar")

    def test_a_second_memory_gets_a_copy_of_what_it_was_taught(self):
        weave = qm.Weave()
        weave.learn(self.BAKING)
        first, second = heard(self.SCRIPT, weave=weave), qm.QontextMemory(weave=weave)
        weave.learn("Kefir needs milk.")
        self.assertIs(first.weave, weave)
        self.assertEqual(second.weave.related("sourdough", 1), ["starter"])
        self.assertEqual(second.weave.related("vinegar") + second.weave.related("kefir"), [])
