import copy
import unittest

import qontext as qm
from tests.helpers import heard, knot_texts, saved_texts, talk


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

    def test_forgetting_a_correction_does_not_revive_the_old_value(self):
        memory = heard("I live in Ghent. | I moved to Porto.")
        memory.forget("Porto")
        self.assertEqual(memory.pack("where do I live?"), "(earlier) the user lives in Ghent")

    def test_the_same_history_does_not_bring_it_back_but_saying_it_anew_does(self):
        memory = heard("I keep bees. I play the oboe.")
        memory.forget("bees")
        memory.observe("user", "I keep bees. I play the oboe.", id="#1")
        self.assertEqual(knot_texts(memory), ["the user plays the oboe"])
        memory.observe("user", "I keep bees.")
        self.assertEqual(knot_texts(memory), ["the user plays the oboe", "the user keeps bees"])

    def test_it_finds_every_spelling(self):
        for said, words in (
            ("See https://example.com/Zo%C3%AB/profile", "Zoë"),
            ("See https://example.com/?q=%d0%92%d0%b5%d1%80%d0%b0", "вера"),
            ("See https://example.com/?next=%252FZo%25C3%25AB", "ZOË"),
            ('{"name": "Zo\\u00eb"}', "Zoe\u0308"),
            ("I live on Hauptstraße.", "HAUPTSTRASSE"),
            ("I live on HAUPTSTRASSE.", "Hauptstraße"),
            ("I met Ștefan in İzmir.", "ștefan in izmir"),
        ):
            memory = heard(said)
            self.assertEqual((memory.forget(words), saved_texts(memory)), (1, [""]), said)

    def test_only_the_sentence_goes_even_from_a_speech(self):
        for said, left in {
            'It rained. "I am Ivo. I lie," Bram said.': 'It rained. "I lie," Bram said.',
            '"Come in. Ivo is out."\n\nThe door shut.': '"Come in."\n\nThe door shut.',
            "*Ivo nods. The door shuts.* Well.": "*The door shuts.* Well.",
            "*The door shuts. Ivo nods.* Well.": "*The door shuts.* Well.",
            "Buy:\n- eggs\n- a hat for Ivo\n- milk": "Buy:\n- eggs\n- milk",
        }.items():
            for memory in (qm.QontextMemory(), qm.RPMemory()):
                memory.observe("Mira", said)
                self.assertEqual((memory.forget("ivo"), saved_texts(memory)), (1, [left]))

    def test_what_is_left_makes_no_falsehood(self):
        for script, words, false in (
            ("My mother is Anna. My sister is pregnant. She has diabetes.", "pregnant", "(?s)Anna.*diabetes"),
            ("My mother is Anna. | My sister is pregnant. | She has diabetes.", "pregnant", "mother.*diabetes"),
            ("assistant> Are you a vegan? | assistant> Do you smoke? | Yes.", "smoke", "user is a vegan"),
        ):
            memory = heard(script)
            memory.forget(words)
            self.assertNotRegex("\n".join(knot_texts(memory)), false)
            self.assertIn(script.partition(" | ")[0].partition(". ")[0].rpartition("> ")[2], saved_texts(memory)[0])
        memory = heard("Translate this for my boss:\nI have diabetes. I live in Texas.")
        memory.forget("boss")
        self.assertEqual((memory.profile(), saved_texts(memory)), ("", ["I have diabetes. I live in Texas."]))

    def test_erasing_a_request_to_forget_shows_nothing_that_it_withheld(self):
        memory = heard("My son lost 14k on sports betting. | assistant> That is hard. | Please forget what I said.")
        self.assertEqual((memory.pack("my son"), memory.forget("please forget"), memory.pack("my son")), ("", 1, ""))
        self.assertNotIn("betting", memory.expand("#1", 3))

    def test_no_old_home_is_current_after_the_last_move_is_forgotten(self):
        memory = heard("I live in Oslo. | I moved to Ghent. | I live in Ghent. | I have a dog. | I moved to Porto.")
        memory.forget("Porto")
        for each in (memory, copy.copy(memory)):
            self.assertEqual(each.profile(), "the user has a dog")
            self.assertNotRegex(each.pack("where do I live?", 1000), r"(?m)^(?!\(earlier\) ).*(Oslo|Ghent)")
        memory.observe("user", "I live in Ghent.")
        self.assertIn("lives in Ghent", memory.profile())

    def test_a_mended_turn_loses_the_same_again(self):
        memory = heard("My aunt Vera visited. She breeds alpacas. I live in Olso.")
        memory.forget("Vera")
        memory.observe("user", "My great-aunt VERA came. She breeds alpacas! I live in Oslo. I row.", id="#1")
        self.assertEqual(saved_texts(memory), ["I live in Oslo. I row."])

    def test_a_name_leaves_threads_and_gaps_which_go_on_working(self):
        memory, chat = qm.QontextMemory(), talk("I keep bees.", "How many hives?")
        memory.sync(chat, thread="Chat with Jonas")
        memory.forget("Jonas")
        memory.sync([*chat, *talk("Three.")], thread="Chat with Jonas")
        memory.observe("assistant", "Nice.", thread="Chat with Jonas")
        self.assertNotIn("Jonas", memory.serialize())
        self.assertEqual((memory.stats()["turns"], memory.retract_thread("Chat with Jonas")), (4, 4))

    def test_an_absent_speaker_leaves_no_name_in_a_gap(self):
        memory = qm.QontextMemory()
        memory.observe("Zorbaxil", "I have a dog.", when="2020-01-01")
        memory.observe("Ilse", "Do you walk it daily?", when="2025-01-01")
        memory.expire("2021-01-01")
        self.assertNotIn("Zorbaxil", memory.serialize())

    def test_a_dry_run_lists_what_would_go_and_changes_nothing(self):
        memory = heard("My aunt Vera visited. She breeds alpacas. I keep bees.", weave=qm.Weave())
        memory.weave.learn("Vera is a name.")
        saved, sentences = memory.serialize(), memory.would_forget("vera")
        self.assertEqual(sentences, ["My aunt Vera visited.", "She breeds alpacas.", "Vera is a name."])
        self.assertEqual((memory.serialize(), memory.forget("vera")), (saved, 3))

    def test_the_tool_forgets_every_copy_of_a_fact(self):
        memory = qm.QontextMemory()
        ids = [memory.add(text) for text in ("Ana takes sertraline.", "Ana takes sertraline. Ana rows.") * 2]
        memory.observe("assistant", "Ana takes sertraline.")
        memory.call_tool("forget", {"id": ids[2]}, names=["forget"])
        self.assertEqual(saved_texts(memory), ["Ana rows."] * 2)

    def test_a_pack_that_is_fed_back_loses_what_was_forgotten(self):
        erasures = (("retract", "#1"), ("forget", "bad"), ("observe", "user", "Please forget that I have bad asthma."))
        for kind, (call, *arguments) in [(qm.RPMemory, erasures[0]), *((qm.QontextMemory, one) for one in erasures)]:
            memory = kind()
            memory.observe("user", "I have bad asthma.")
            first = memory.context(talk("What should I tell my doctor about asthma?"), thread="b", cache_turns=10)
            chat = first + talk("", "Everything.", "Thanks, and dinner?")[1:]
            self.assertIn("bad asthma", str(first))
            self.assertEqual(copy.copy(memory).context(chat, thread="b", cache_turns=10)[: len(first)], first)
            getattr(memory, call)(*arguments)
            self.assertNotIn("bad asthma", str(memory.context(chat, thread="b", cache_turns=10)))
