"""The core of the profile, with which `context` opens its pack."""

import unittest

import qontext as qm
from tests.helpers import talk

FACTS = (
    "I have a hernia, so I can't lift anything heavy.",
    "I'm allergic to penicillin.",
    "I have two daughters.",
    "I owe the bank forty thousand pounds and nobody knows.",
    "I bought a telescope yesterday.",
    "The invoice is due June 9th.",
)


class CoreTest(unittest.TestCase):
    def setUp(self):
        self.memory = qm.QontextMemory()
        for day, fact in enumerate(FACTS, 1):
            self.memory.sync(talk(fact, "Noted."), thread=str(day), when=f"2025-02-0{day}")

    def lines(self, request, budget=4000):
        sent = self.memory.context(talk(request), budget, thread="new")
        self.memory.retract_thread("new")
        return sent[0]["content"].split("\n")[2:-1] if sent[1:] else []

    def test_every_request_opens_with_the_same_core(self):
        core = self.lines("Why is the sky red at sunset?")
        for word in ("hernia", "penicillin", "daughters"):
            self.assertIn(word, "\n".join(core))
        for request in ("Talk me through shifting the wardrobe.", "When is the invoice due?", "What am I allergic to?"):
            with self.subTest(request):
                self.assertEqual(self.lines(request)[: len(core)], core)

    def test_pack_has_the_lines_of_the_query_alone(self):
        self.assertEqual(self.memory.pack("Why is the sky red at sunset?", 4000), "")

    def test_a_private_fact_comes_only_when_it_bears_on_the_request(self):
        self.assertNotIn("owe", str(self.lines("Why is the sky red at sunset?")))
        self.assertIn("forty thousand", str(self.lines("How much do I owe the bank?")))

    def test_the_core_takes_at_most_a_quarter_and_yields_to_a_likely_answer(self):
        self.assertTrue(0 < len("\n".join(self.lines("Why is the sky red at sunset?", 300))) <= 75)
        self.assertEqual(self.lines("When is the invoice due?", 45), ["[2025-02-06] the invoice is due June 9th"])

    def test_an_undated_line_does_not_seem_to_share_a_date_of_the_core(self):
        self.memory.add("The gate opens at six.")
        self.assertIn("(undated) The gate opens at six.", self.lines("When does the gate open?"))

    def test_a_cached_chat_is_sent_the_core_once(self):
        chat = []
        for request in ("Why is the sky red at sunset?", "And why is it blue by day?", "What is a rainbow?"):
            chat += talk(request)
            sent = self.memory.context(chat, thread="new", cache_turns=10)
            chat.append({"role": "assistant", "content": "Because of scattering."})
        self.assertEqual(str(sent).count("penicillin"), 1)

    def test_a_question_that_was_asked_many_times_does_not_crowd_out_its_answer(self):
        self.memory.sync(talk("My boat is called Zephyrine."), thread="boat")
        for number in range(90):
            chat = talk(f"I read book {number}.", "Noted.", "What is my boat called?")
            sent = self.memory.context(chat, 1200, thread=f"again {number}")
        self.assertIn("Zephyrine", str(sent))
