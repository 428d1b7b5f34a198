import unittest

import qontext as qm
from tests.helpers import heard, knot_texts


class RepeatTest(unittest.TestCase):
    def test_the_same_deed_on_another_day_is_no_repeat(self):
        memory = qm.QontextMemory()
        for day in ("2025-03-12", "2025-03-14", "2025-03-14"):
            memory.observe("user", "I swam a mile today.", when=day)
        self.assertEqual([knot.when for knot in memory.entries()], ["2025-03-12", "2025-03-14"])

    def test_feeding_a_pack_back_adds_nothing(self):
        for speaker in ("user", "assistant", "system", "Ines"):
            with self.subTest(speaker):
                memory = qm.QontextMemory()
                memory.observe("user", "I live in Ghent. Always answer in German.", when="2025-03-12")
                memory.observe("user", "I moved to Porto last Friday.", when="2025-04-01")
                before, pack = knot_texts(memory), memory.pack("where do I live?")
                self.assertEqual(len(pack.split("\n")), 3)
                self.assertEqual(memory.observe(speaker, pack), [])
                self.assertEqual(knot_texts(memory), before)


class SessionTest(unittest.TestCase):
    def test_sessions_are_given_or_inferred_from_pauses(self):
        for name, values, expected in (
            ("session", [1, 1, "1", 2], 2),
            ("session", ["a", "b", "c"], 3),
            ("when", ["2025-03-12T09:00", "2025-03-12T09:40", "2025-03-12T10:20"], 1),
            ("when", ["2025-03-12T09:00", "2025-03-12T18:00", "2025-03-13T09:00"], 3),
        ):
            with self.subTest(values):
                memory = qm.QontextMemory()
                for value in values:
                    memory.observe("user", "I keep bees.", **{name: value})
                self.assertEqual(memory.stats()["sessions"], expected)

    def test_a_long_chat_with_no_marks_still_has_sessions(self):
        self.assertGreater(heard(" | ".join(["I keep bees."] * 100)).stats()["sessions"], 1)

    def test_a_reply_does_not_answer_a_question_of_another_session(self):
        for session, joined in ((1, True), (2, False)):
            memory = qm.QontextMemory()
            memory.observe("assistant", "Where do you live?", session=1)
            memory.observe("user", "Utrecht.", session=session)
            self.assertEqual("the user lives in Utrecht" in knot_texts(memory), joined)


class IndexJournalTest(unittest.TestCase):
    def test_links_and_restored_knots_are_undone_with_their_turn(self):
        memory = qm.QontextMemory()
        for text in ("I live in Oslo.", "I moved to Ghent.", "I like tea."):
            memory.observe("user", text)
        index, oslo = memory._log.index, memory.entries()[0]
        index.link("test", (1, "a"))
        index.restore(oslo)
        self.assertEqual((index.links["test"], oslo.outdated, memory.stats()["outdated"]), ((1, "a"), False, 0))
        index.rewind(2)
        self.assertEqual((index.links.get("test"), oslo.outdated), (None, True))
