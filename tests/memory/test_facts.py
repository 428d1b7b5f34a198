import unittest
from datetime import date

import qontext as qm
from tests.helpers import knot_texts, saved_texts


class FactsAndExpiryTest(unittest.TestCase):
    def test_a_known_id_replaces_its_fact(self):
        memory = qm.QontextMemory()
        for text in ("The plan is Basic.", "The plan is Pro.", "The plan is Pro."):
            self.assertEqual(memory.add(text, id="plan"), "plan")
        self.assertEqual(saved_texts(memory), ["The plan is Pro."])

    def test_a_replaced_fact_does_not_lose_to_what_was_said_since(self):
        memory = qm.QontextMemory()
        memory.add("The user lives in Oslo.", id="home")
        memory.observe("user", "I moved to Porto.")
        memory.add("The user lives in Rome.", id="home")
        self.assertEqual(memory.profile(), "The user lives in Rome.")

    def test_expire_takes_dated_unpinned_turns(self):
        memory = qm.QontextMemory()
        times = [
            None,
            "2025-01-31T23:59",
            "2025-02-01",
            "2025-02-01T11:00+03:00",
            "2025-02-01T07:00-03:00",
            "2020-01-01",
        ]
        for number, when in enumerate(times):
            memory.observe("user", f"I read book {number}.", when=when, id=str(number))
        memory.pin("5")
        self.assertEqual([memory.expire(date(2025, 2, 1)), memory.expire("2025-02-01T09:00Z")], [1, 1])
        self.assertEqual([knot.source for knot in memory.entries()], ["0", "2", "4", "5"])

    def test_an_answer_whose_question_expired_answers_no_other(self):
        memory = qm.QontextMemory()
        memory.observe("assistant", "What is your dog called?")
        memory.observe("assistant", "What is your boat called?", when="2025-01-01")
        memory.observe("user", "Pickle.")
        memory.expire("2025-02-01")
        self.assertNotIn("dog is called", " ".join(knot_texts(memory)))


class MomentOrderTest(unittest.TestCase):
    def test_expiry_compares_times_with_offsets_as_instants(self):
        for before, count in (("2025-03-10T06:59:59Z", 0), ("2025-03-10T07:00:00Z", 0), ("2025-03-10T07:00:01Z", 1)):
            memory = qm.QontextMemory()
            memory.observe("user", "I live in Oslo.", when="2025-03-10T09:00:00+02:00")
            self.assertEqual(memory.expire(before), count, before)

    def test_the_later_of_two_values_within_one_minute_holds(self):
        memory = qm.QontextMemory()
        memory.observe("user", "I live in Oslo.", when="2025-03-10T09:00:40")
        memory.observe("user", "I live in Ghent.", when="2025-03-10T09:00:10")
        self.assertEqual([knot.outdated for knot in memory.entries()], [False, True])
