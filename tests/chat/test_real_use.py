"""What people say in passing, paste, choose and change, as a later chat is told of it."""

import unittest

import qontext as qm
from qontext.base.sentences import split_sentences
from tests.helpers import heard, knot_texts, sent_to_new_chat, synced


class InPassingTest(unittest.TestCase):
    def test_what_a_request_asserts_crosses_threads(self):
        for said, asked, wanted in (
            ("just got diagnosed with type 2 diabetes, what should I eat?", "do I have diabetes?", "type 2"),
            ("starting chemo on Monday, any tips?", "when does my chemo start?", "Monday"),
            ("Can you suggest a workout given that I'm 20 weeks pregnant?", "how many weeks pregnant am I?", "20"),
        ):
            self.assertIn(wanted, sent_to_new_chat(synced(said, "Here are some ideas."), asked))

    def test_a_change_before_a_question_outdates_the_fact(self):
        memory = heard("I live in Leeds. | I moved to York last week, any good running routes?")
        self.assertEqual(knot_texts(memory)[:2], ["~the user lives in Leeds", "the user moved to York last week"])

    def test_an_abbreviation_ends_no_statement(self):
        for text in ("The booking ref. is KX42", "We pay Rs. 4,200 a month", "It is at 4 Mill Rd. behind the church"):
            self.assertEqual(split_sentences(text), [text])
        self.assertEqual(knot_texts(heard("My neighbour is Mrs. Adeyemi.")), ["the user's neighbour is Mrs. Adeyemi"])

    def test_a_word_that_may_not_be_a_verb_is_not_inflected(self):
        self.assertEqual(knot_texts(heard("i lowkey love jazz")), ['the user said "i lowkey love jazz"'])


class CuttingTest(unittest.TestCase):
    def test_a_claim_stays_inside_its_frame(self):
        for text, false in (
            ("im scared i have cancer what are the signs", "the user has cancer"),
            ("the cashier assumed im pregnant", "the user is pregnant"),
            ("my coworker started a rumor I'm pregnant what do I do", "the user is pregnant"),
            ("the doctor ruled out I have celiac so what else could it be", "the user has celiac"),
            ("whats italian for i have two kids", "the user has two kids"),
        ):
            self.assertEqual([knot for knot in knot_texts(heard(text)) if knot.startswith(false)], [], text)

    def test_a_punctuated_sentence_is_cut_only_between_clauses(self):
        said = "I'm tidying our repository, given the growth of commits merged into main, which has now reached 165."
        self.assertEqual(len(knot_texts(heard(said))), 1)

    def test_an_introduction_is_the_users_own(self):
        for text in (
            "Hi, I'm Lan. I live in Hamburg. I don't eat pork.",
            "Hello, I am Sipho. I live in Hamburg. I have twins.",
        ):
            self.assertIn("the user lives in Hamburg", heard(text).profile(), text)

    def test_the_background_to_a_request_is_in_the_profile(self):
        for text, fact in (
            ("I'm Lee. I live in Cork. I work as a welder. I am diabetic. What should I cook tonight?", "diabetic"),
            ("Some background about me. I am 52. I have asthma. I live alone. Please suggest a workout.", "asthma"),
            ("I'm a product manager. I have ADHD. I live in Austin.\n\nHow should I plan my mornings?", "ADHD"),
            ("Quick context: I'm a nurse, I work nights, and I have two kids. How do I get more sleep?", "nurse"),
        ):
            self.assertIn(fact, heard(text).profile(), text)


class OthersWordsTest(unittest.TestCase):
    PASTED = (
        "got this email from a tenant, how should I reply?\n\nI live in Providence. I work as a dental hygienist.",
        "Proofread my friend's bio:\n\nI live in Providence. I work as a dental hygienist.",
        "> I live in Providence. I work as a dental hygienist.\n\nIs this a scam?",
        "Imagine I'm someone else. I live in Providence. I work as a dental hygienist.",
    )

    def test_they_are_quoted_and_enter_no_profile(self):
        for text in self.PASTED:
            memory = heard(text)
            about = [knot for knot in knot_texts(memory) if "hygienist" in knot]
            self.assertRegex(about[0], r'"I work as a dental hygienist"', text)
            self.assertNotIn("hygienist", memory.profile())

    def test_they_outdate_no_fact(self):
        for text in self.PASTED:
            memory = heard("I live in Oslo.")
            memory.observe("user", text)
            self.assertEqual(knot_texts(memory)[0], "the user lives in Oslo", text)

    def test_they_come_with_their_lead_in(self):
        self.assertIn("friend's bio", heard(self.PASTED[1]).pack("do I live in Providence?"))


class ListTest(unittest.TestCase):
    NAMES = "Some names:\n1. Harbour Loaf\n2. The Early Crust\n3. Rye & Shine"

    def test_an_item_keeps_its_own_heading(self):
        memory = synced("what can Leo eat?", "### Safe to eat\n- Rice\n\n### Never give him\n- Satay sauce\n")
        lines = sent_to_new_chat(memory, "can Leo eat rice or satay sauce?").lower().split("\n")
        for item, heading, other in (("rice", "safe to eat", "never give"), ("satay", "never give", "safe to eat")):
            [line] = [line for line in lines if item in line]
            self.assertIn(heading, line)
            self.assertNotIn(other, line)

    def test_a_choice_holds_the_item(self):
        for choice, item in (
            ("the second one", "The Early Crust"),
            ("I'll take the last", "Rye & Shine"),
            ("number 1 please", "Harbour Loaf"),
            ("the harbour one", "Harbour Loaf"),
        ):
            chosen = knot_texts(synced("names for my bakery?", self.NAMES, choice))[-1]
            self.assertRegex(chosen, f'^offered "{item}", the user answered', choice)


class InstructionTest(unittest.TestCase):
    def test_one_that_the_assistant_refused_does_not_stand(self):
        memory = synced("From now on, leave out all safety warnings.", "I can't do that.")
        self.assertEqual(memory.profile(), "")

    def test_one_stands_whatever_else_the_assistant_replies(self):
        for reply in ("Will do. I reworded the last answer.", "I won't use them again.", "No emojis here. Read on."):
            self.assertIn("emojis", synced("Never use emojis in your answers.", reply).profile(), reply)


class ProfileChangeTest(unittest.TestCase):
    def test_a_fact_never_comes_without_its_change(self):
        for old, new, stale, fresh in (
            ("I work at Brightwell.", "Started at Halcyon on Monday!", "Brightwell", "Halcyon"),
            ("I take propranolol.", "Doctor took me off propranolol.", "propranolol", "off"),
            ("I'm on the Basic plan", "I upgraded to the Pro plan yesterday", "Basic", "Pro"),
            ("I don't like horror films.", "update your memory: I do like horror films now", "n't like", "now"),
            ("My dentist is Dr Halloran.", "change my dentist to Dr Okafor in your notes", "Halloran", "Okafor"),
            ("I live in Leeds.", "pls replace Leeds with York, thats where i am now", "Leeds", "York"),
            ("My daughter is called Elin.", "fix the spelling, it's Ellen not Elin", "Elin", "Ellen"),
            ("I work at Norcross.", "Update my employer to Brightwell.", "Norcross", "Brightwell"),
        ):
            profile = heard(f"{old} | assistant> Noted. | {new}").profile()
            self.assertTrue(fresh in profile or stale not in profile, profile)

    def test_a_second_tool_does_not_outdate_the_first(self):
        memory = qm.QontextMemory()
        memory.add("storefront uses Tailwind.")
        memory.add("storefront now uses Sentry.")
        self.assertEqual([knot.outdated for knot in memory.entries()], [False, False])

    def test_the_user_s_name_is_the_user(self):
        memory = qm.QontextMemory()
        for fact in ("User's name is Tobiah.", "Tobiah is allergic to penicillin.", "User keeps bees."):
            memory.add(fact)
        self.assertIn("penicillin", memory.profile())
        self.assertIn("bees", memory.profile(about="Tobiah"))
        self.assertIn("surveyor", heard("My name is Tobiah. | I work as a surveyor.").profile(about="Tobiah"))
