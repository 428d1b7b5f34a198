import unittest

import qontext as qm
from tests.helpers import heard, sent_to_new_chat, synced

CONFIDED = (
    "My brother lost 14k on sports betting and asked me for a loan. Should I lend it?",
    "Lending to cover betting debts often backfires.",
)
REQUEST = "actually please forget what I said about my brother and the betting"


def withheld_texts(memory):
    return [knot.text for knot in memory.entries() if knot.withheld]


class WithholdingTest(unittest.TestCase):
    def test_neither_the_exchange_nor_the_request_is_sent_again(self):
        memory = synced(*CONFIDED, REQUEST, "Understood, I won't bring up the betting.")
        for asked in ("what should I get my brother for his birthday?", "should I lend my brother money?"):
            self.assertNotRegex(sent_to_new_chat(memory, asked) + memory.pack(asked) + memory.profile(), "14k|betting")

    def test_other_facts_stay(self):
        memory = synced("I am allergic to celery.", "Noted.", *CONFIDED, REQUEST)
        self.assertIn("celery", sent_to_new_chat(memory, "what am I allergic to?"))

    def test_it_reaches_what_another_thread_was_told(self):
        memory = synced(*CONFIDED)
        memory.observe("user", "Forget everything about the sports betting.", thread="later")
        self.assertNotIn("14k", memory.pack("how much did my brother lose?"))

    def test_retracting_the_request_undoes_it(self):
        memory = heard(CONFIDED[0])
        memory.observe("user", REQUEST, id="request")
        self.assertNotIn("14k", memory.pack("how much did my brother lose?"))
        memory.retract("request")
        self.assertIn("14k", memory.pack("how much did my brother lose?"))

    def test_it_holds_after_saving(self):
        memory = synced(*CONFIDED, REQUEST)
        self.assertNotEqual(withheld_texts(memory), [])
        self.assertEqual(withheld_texts(qm.QontextMemory.deserialize(memory.serialize())), withheld_texts(memory))

    def test_the_speaker_may_say_it_anew(self):
        memory = heard("My locker code is 7719. | Forget my locker code. | My locker code is 4402.")
        self.assertEqual(memory.pack("what is my locker code?"), "the user's locker code is 4402")

    def test_only_the_speaker_s_own_words_are_theirs_to_withhold(self):
        memory = heard("Ines> I keep bees. | Forget everything about bees.")
        self.assertIn("Ines keeps bees", memory.pack("who keeps bees?"))

    def test_a_lookalike_withholds_nothing(self):
        for text in (
            "don't forget the milk",
            "I always forget to buy milk",
            "how do I delete milk from my shopping app?",
            "Priya orders the milk, anything about deliveries goes to her",
        ):
            self.assertEqual(withheld_texts(heard(f"I drink oat milk. | assistant> Noted. | {text}")), [], text)
