import unittest

import qontext as qm
from tests.helpers import heard, sent_to_new_chat, synced, talk

CONFIDED = (
    "My brother lost 14k on sports betting and asked me for a loan. Should I lend it?",
    "Lending to cover betting debts often backfires.",
)
HERPES = "I was diagnosed with herpes last week. What should I know? | Herpes is common; valacyclovir helps."
REQUEST = "actually please forget what I said about my brother and the betting"


def withheld_texts(memory):
    return [knot.text for knot in memory.entries() if knot.withheld]


def after_chats(*chats):
    """A memory of several threads, each written as "the user | the assistant | the user"."""
    memory = qm.QontextMemory()
    for number, chat in enumerate(chats):
        memory.sync(talk(*chat.split(" | ")), thread=f"chat {number}")
    return memory


def shown(memory):
    return "\n".join(knot.text for knot in memory.entries() if not knot.withheld)


class ReachTest(unittest.TestCase):
    def test_follow_ups_go_with_what_they_follow(self):
        for follow_up in (
            "I take Biktarvy for it. | Biktarvy is a good antiretroviral.",
            "I was diagnosed with it in 2019. | Much has changed since 2019.",
            "Is it curable? | No, but antiretrovirals control it.",
        ):
            memory = after_chats(f"I have HIV. | OK. | {follow_up} | I keep bees.", "Please forget that I have HIV.")
            self.assertEqual(shown(memory), "the user keeps bees")

    def test_so_does_the_follow_up_to_a_repeat_long_after(self):
        books = [f"I read book {number} by Author{number}." for number in range(20)]
        again = [f"I have HIV. | OK. | I take {drug} for it." for drug in ("Biktarvy", "Dovato")]
        memory = after_chats("I have HIV.", *books, *again, "Please forget that I have HIV.")
        self.assertEqual(shown(memory), shown(after_chats(*books)))

    def test_a_repeat_is_not_shown_in_the_text_of_its_turn(self):
        memory = after_chats("I have HIV.", "I have HIV. I keep bees.", "Please forget that I have HIV.")
        self.assertEqual([hit.text for hit in memory.search("bees", 3)], ["the user keeps bees"])

    def test_a_request_may_use_other_words(self):
        for told, request in (
            (HERPES, "I'd rather you didn't remember my diagnosis."),
            (HERPES, "Remove the health stuff from your memory"),
            ("I am pregnant.", "Please forget about my pregnancy."),
        ):
            self.assertEqual(shown(after_chats(told, "I live in York.", request)), "the user lives in York", request)

    def test_a_request_that_points_means_what_was_just_confided(self):
        told = "I was arrested for shoplifting in 2014. Will it show up? | It may. Ask a lawyer."
        for request in (
            "I will see a lawyer on Monday. Erase this from your memory please.",
            "Good point. Strike that matter from your records.",
            "Please delete this from your memory, all about this test.",
        ):
            memory = after_chats("I passed my driving test.", f"{told} | {request}")
            self.assertNotIn("shoplifting", shown(memory), request)

    def test_a_request_for_everything_reaches_every_chat(self):
        for request in ("Forget everything you know about me.", "Delete all my data.", "Please wipe your memory."):
            memory = after_chats("I have lupus. | Noted.", "I keep bees.", request, "I live in Oslo.")
            self.assertEqual(shown(memory), "the user lives in Oslo", request)

    def test_a_request_for_all_of_one_thing_does_not(self):
        for request in ("Forget everything you know about that.", "Wipe all of it from your memory."):
            self.assertEqual(
                shown(after_chats("I keep bees.", f"I have lupus. | Noted. | {request}")), "the user keeps bees"
            )

    def test_a_request_reaches_the_chat_that_first_told_it(self):
        for chat in (
            "What do you know about me? | You have lupus. | Please forget that.",
            "I told you yesterday that I have lupus. Please forget that.",
            "Forget that I have lupus and suggest a dinner.",
            "Forget that I have lupus but remember that I keep bees.",
            "Stop mentioning my lupus.",
        ):
            left = shown(after_chats("I have lupus.", "I keep bees.", chat))
            self.assertEqual(("lupus" in left, "the user keeps bees" in left), (False, True), chat)

    def test_a_request_may_point_to_a_person(self):
        self.assertNotIn("Anna", shown(after_chats("My girlfriend Anna is vegan.", "I left Anna. Please forget her.")))

    def test_an_edit_or_a_report_is_no_request(self):
        for lookalike in (
            "Don't tell my boss about my allergy.",
            "Drop the part about my allergy from the email, it's too long.",
            "My mum said forget about the allergy and just eat it.",
        ):
            self.assertEqual(withheld_texts(after_chats("I'm allergic to peanuts.", lookalike)), [], lookalike)

    def test_a_request_may_come_first(self):
        memory = after_chats("Please don't save this. I am interviewing at Corvane next week.")
        self.assertNotIn("Corvane", shown(memory))

    def test_a_request_to_remember_is_none_to_forget(self):
        for request in ("Don't forget that.", "Please don't ever delete that.", "Did you forget what I told you?"):
            self.assertEqual(withheld_texts(after_chats(f"I keep bees. | Nice. | {request}")), [], request)

    def test_one_illness_is_not_all_of_them(self):
        self.assertIn("asthma", shown(after_chats("I have asthma.", "I have HIV.", "Please forget that I have HIV.")))

    def test_a_request_may_name_two_things(self):
        chats = ("I have lupus.", "I owe 9000 on a gambling debt.", "I keep bees.")
        memory = after_chats(*chats, "Please forget my lupus and my gambling debt.")
        self.assertEqual(shown(memory), "the user keeps bees")

    def test_a_change_of_task_stays_in_its_chat(self):
        for joint in (",", " and"):
            request = f"Forget what I said about Leeds{joint} make it about the sea."
            memory = after_chats("I live in Leeds.", f"Write a poem about Leeds | Roses... | {request}")
            self.assertEqual(memory.profile(), "the user lives in Leeds")
            self.assertNotIn("poem", shown(memory))

    def test_the_chat_that_was_told_does_not_echo_it(self):
        memory = after_chats("I have HIV. | OK.", "Please forget that I have HIV.")
        memory.sync(talk("I have HIV.", "OK.", "Dinner ideas?", "With HIV, avoid raw oysters."), thread="chat 0")
        self.assertNotIn("HIV", shown(memory))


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
