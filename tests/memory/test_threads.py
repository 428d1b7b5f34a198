import copy
import itertools
import json
import random
from unittest import mock

import qontext as qm
from tests.helpers import InFolder, knot_texts, saved_texts, talk


def thread_texts(memory, thread):
    return [record["text"] for record in json.loads(memory.serialize())["records"] if record.get("thread") == thread]


class ThreadTest(InFolder):
    def after(self, *lists):
        """A thread's texts once each list was synced, by one memory and by a new one for each list."""
        warm, cold = qm.QontextMemory(), qm.QontextMemory()
        for messages in lists:
            cold = copy.copy(cold)
            for memory in (warm, cold):
                memory.sync(messages, thread="t")
        self.assertEqual(warm.serialize(), cold.serialize())
        return thread_texts(warm, "t")

    def test_a_new_chat_does_not_answer_another_chats_question(self):
        memory = qm.QontextMemory()
        memory.sync(talk("I have a dog.", "What is your dog called?"), thread="a")
        memory.sync(talk("Refund"), thread="b")
        memory.sync(talk("I have a dog.", "What is your dog called?", "Biscuit."), thread="a")
        named = [text for text in knot_texts(memory) if "dog is called" in text]
        self.assertEqual(named, ["the user's dog is called Biscuit"])

    def test_a_fact_restated_in_a_new_chat_counts(self):
        memory = qm.QontextMemory()
        for thread, text in enumerate(("I live in Oslo.", "I live in Porto.", "I live in Oslo.")):
            memory.sync(talk(text), thread=str(thread))
        self.assertEqual(memory.profile(), "the user lives in Oslo")
        self.assertEqual((memory.retract_thread("2"), memory.retract_thread("2")), (1, 0))
        self.assertEqual(memory.profile(), "the user lives in Porto")

    def test_any_change_to_a_whole_list_is_followed(self):
        for seed in range(30):
            rng, chat, lists = random.Random(seed), talk("Hello there.", "ok"), []
            for step in range(14):
                chat, place = list(chat), rng.randrange(1, len(chat) + 1)
                new = talk(f"Point {step}.", rng.choice(["ok", f"Reply {step}."]))
                change = rng.choice(["grow"] * 4 + ["edit", "branch", "remove", "insert", "repeat"])
                if change in ("grow", "repeat"):
                    chat += new if change == "grow" else talk("yes", "ok")
                elif change == "edit":
                    chat[place - 1] = {**chat[place - 1], "content": f"Edit {step}."}
                else:
                    chat[place : {"branch": 99, "remove": place + 1, "insert": place}[change]] = new * (
                        change != "remove"
                    )
                lists.append(chat)
            with self.subTest(seed):
                self.assertEqual(self.after(*lists), [message["content"] for message in chat])

    def test_a_list_cut_at_the_front_loses_nothing_and_repeats_count(self):
        for seed, size in itertools.product(range(4), (4, 6, 7)):
            rng, chat, lists = random.Random(seed), [], []
            for step in range(12):
                for message in talk("yes" if step % 2 else f"Point {step}.", rng.choice(["ok", "More?"])):
                    chat.append(message)
                    lists += [chat[-size:]] * (message["role"] == "user" or seed % 2)
            with self.subTest(seed=seed, size=size):
                self.assertEqual(self.after(*lists, chat[-size:]), [message["content"] for message in chat])

    def test_edits_within_a_cut_list(self):
        chat = talk(*"a b c d e f g h".split())
        for cut, expected in {"e f g X": "a b c d e f g X", "e X g h": "a b c d e X g h", "c d e": "a b c d e"}.items():
            self.assertEqual(self.after(chat, talk(*cut.split())), expected.split())

    def test_a_list_that_shares_nothing_goes_on_unless_it_rewords_the_only_exchange(self):
        first = talk("My dog is called Rex.", "Nice.")
        self.assertEqual(len(self.after(first, [], talk("Where is Oslo?", "In Norway."))), 4)
        self.assertEqual(self.after(first, talk("My dog is called Max.")), ["My dog is called Max."])

    def test_what_a_summary_stands_for_is_not_removed(self):
        chat = talk(*(f"I read book {number} last year." for number in range(21)))
        self.assertEqual(len(self.after(chat, qm.compact(chat, qm.summarise(2)).messages)), 21)

    def test_an_edit_keeps_its_time_place_and_pin(self):
        memory = qm.QontextMemory()
        memory.sync(talk("I live in Olso.", "Nice."), thread="a", when="2025-01-01")
        memory.pin(memory.entries()[0].source)
        memory.sync(talk("I moved to Porto."), thread="b", when="2025-02-01")
        memory.sync(talk("I live in Oslo.", "Nice."), thread="a", when="2025-03-01")
        first = json.loads(memory.serialize())["records"][0]
        self.assertEqual((first["text"], first["when"], first["pinned"]), ("I live in Oslo.", "2025-01-01", True))
        self.assertEqual(memory.profile(), "the user moved to Porto")

    def test_what_was_retracted_forgotten_or_expired_stays_away(self):
        chat = talk("Hi", "Hello", "I live in Oslo.", "Nice.", "I keep bees.", "Lovely.", "My aunt is in Oslo.")

        def retract(memory):
            for hit in memory.search("Oslo"):
                memory.retract(hit.id)

        for thread, erase in itertools.product(
            ("t", None), (retract, lambda memory: memory.forget("oslo"), lambda memory: memory.expire("2025-02-01"))
        ):
            memory = qm.QontextMemory()
            memory.sync(chat, thread=thread, when="2025-01-01")
            erase(memory)
            longer = chat + talk("", "Good.", "Any news?")[1:]
            for messages in (chat, longer, longer[2:], longer[4:], longer):
                memory = copy.copy(memory)
                memory.sync(messages, thread=thread)
                self.assertNotIn("Oslo", memory.serialize())
            self.assertEqual(thread_texts(memory, thread)[-2:], ["Good.", "Any news?"])

    @mock.patch("qontext.memory.header._LEAST_REMEMBERED", 40)
    def test_evicted_turns_stay_away_even_once_their_ids_are_let_go(self):
        memory, chat = qm.QontextMemory(max_entries=20), talk(*(f"I read book {number}." for number in range(120)))
        memory.sync(chat, thread="t")
        memory, saved = copy.copy(memory), memory.serialize()
        memory.sync(chat, thread="t")
        self.assertEqual(memory.serialize(), saved)

    def test_a_message_removed_from_its_thread_leaves_no_checksum(self):
        chat, memory, clean = talk("Hi", "Hello", "My PIN is 4821.", "Noted."), qm.QontextMemory(), qm.QontextMemory()
        other = talk("Hi", "Hello", "My PIN is 1111.", "Noted.")
        for each, messages in ((memory, chat), (clean, other)):
            each.sync(messages, thread="t")
            self.assertTrue(each.retract(json.loads(each.serialize())["records"][2]["id"]))
            each.sync(messages[:2] + messages[3:], thread="t")
        self.assertEqual(memory.serialize(), clean.serialize())

    def test_without_a_thread_a_trimmed_list_keeps_a_turn_that_repeats_an_old_one(self):
        texts = ["Hi", "Where now?", "I live in Oslo.", "Where now?", "I live in Porto.", "Fine.", "a", "b", "c"]
        chat = talk(*texts, "Where now?", "I live in Oslo.", "Where now?", "I live in Porto.")
        for reopen in (lambda memory: memory, copy.copy):
            memory = qm.QontextMemory()
            for end in range(1, len(chat) + 1, 2):
                memory = reopen(memory)
                memory.sync(chat[:end][-6:])
            memory.sync(chat)
            self.assertEqual(saved_texts(memory), [message["content"] for message in chat])

    def test_a_chats_own_instructions_and_the_assistants_questions_stay_out_of_other_chats(self):
        memory = qm.QontextMemory()
        chat = talk(
            "I keep bees.",
            "Which hive suits your bees best?",
            "Please, for this chat, always answer in French.",
            "Oui.",
        )
        memory.sync(chat, thread="a")
        for thread, before, expected in (("a", chat, ["keeps", "suits", "French"]), ("b", [], ["keeps"])):
            note = memory.context([*before, *talk("Tell me about my bees and their hive.")], 600, 1, thread=thread)[0]
            self.assertEqual([word for word in ("keeps", "suits", "French") if word in note["content"]], expected)

    def test_an_instruction_for_more_than_this_chat_reaches_the_others(self):
        memory = qm.QontextMemory()
        memory.sync(talk("Always answer in French, and not just in this chat.", "Oui."), thread="a")
        self.assertIn("French", memory.context(talk("Name a river."), thread="b")[0]["content"])

    def test_a_bad_thread_or_message_changes_nothing(self):
        memory = qm.QontextMemory()
        self.assertRaisesRegex(TypeError, "thread", memory.sync, talk("Hi"), thread=7)
        self.assertRaisesRegex(ValueError, "thread", memory.retract_thread, "")
        self.assertRaisesRegex(TypeError, r"messages\[1\]", memory.sync, [*talk("Hi"), None], thread="t")
        self.assertEqual(saved_texts(memory), [])

    def test_an_edited_first_message_replaces_the_chat(self):
        chat = talk("I have HIV. Plan my meals for the week.", "Here is a plan.", "Less rice.", "Done.")
        for length in (2, 4):
            edited = "Plan my meals for the week."
            self.assertEqual(self.after(chat[:length], talk(edited)), [edited])
        books = [talk(f"I read book {number} last year.", f"Reply {number}.") for number in range(3)]
        self.assertEqual(len(self.after(books[0] + books[1], books[2])), 6)

    def test_a_chat_that_comes_piecemeal_is_not_lost_to_a_message_like_its_first(self):
        texts = ("How is the weather in Oslo?", "Wet.", "I keep bees.", "Nice.", "How is the weather in Rome?", "Dry.")
        self.assertEqual(self.after(*(talk(*texts[first : first + 2]) for first in (0, 2, 4))), list(texts))

    def test_a_name_replaced_throughout_is_an_edit(self):
        texts = [
            "Vera is my sister.",
            "Noted.",
            "Vera lives in Porto.",
            "Lucky Vera.",
            "What can I buy Vera?",
            "A hat.",
        ]
        redacted = [text.replace("Vera", "Xia") for text in texts]
        self.assertEqual(self.after(talk(*texts), talk(*redacted)), redacted)
        self.assertEqual(self.after(talk(*texts), talk(*redacted, "Which?")[2:]), [*texts[:2], *redacted[2:], "Which?"])

    def test_a_messages_own_id_counts_for_more_than_its_words(self):
        def numbered(first, *texts):
            return [{**message, "id": f"m{number}"} for number, message in enumerate(talk(*texts), first)]

        self.assertEqual(self.after(numbered(1, "a", "b", "c"), numbered(1, "X", "Y", "Z")), ["X", "Y", "Z"])
        repeated = [numbered(first, "yes", "ok") for first in (5, 7)]
        self.assertEqual(self.after(numbered(1, "a", "b", "yes", "ok"), *repeated), ["a", "b", *["yes", "ok"] * 3])
        for first in (1, 50):  # ids that only count a trimmed list's messages, and ids that are new with each request
            self.assertEqual(self.after(numbered(1, *"abcd"), numbered(first, *"cdef")), list("abcdef"))

    def test_without_a_thread_only_a_long_id_shows_an_edit(self):
        for id, expected in (("m1", ["I keep bees.", "I row."]), ("5f0c1c1e-7d1b-4a55", ["I row."])):
            memory = qm.QontextMemory()
            for text in ("I keep bees.", "I row."):
                memory = copy.copy(memory)
                memory.sync([{"role": "user", "content": text, "id": id}])
            self.assertEqual(saved_texts(memory), expected)

    def test_mending_a_typo_does_not_undo_forget(self):
        chat = talk("I have HIV. I live in Olso.", "Noted.", "Any dinner ideas?", "Soup.")
        mended = talk("I have HIV. I live in Oslo.")
        for thread, length in itertools.product(("a", "fork", None), (1, 2, 4)):
            memory = qm.QontextMemory()
            memory.sync(chat, thread=thread and "a")
            memory.forget("HIV")
            memory.sync(mended + chat[1:length], thread=thread)
            self.assertNotIn("HIV", memory.serialize())
            self.assertIn("I live in Oslo.", saved_texts(memory))

    def erased_and_synced(self, texts, edited):
        """The stored texts, for each way to erase Vera from a chat and to give it again."""
        threads = (("a", "a"), ("a", "fork"), ("a", None), (None, None))
        for (first, second), erase in itertools.product(threads, ("forget", "expire")):
            memory = qm.QontextMemory()
            memory.sync(talk(*texts), thread=first, when="2025-01-01")
            getattr(memory, erase)("Vera" if erase == "forget" else "2025-02-01")
            for messages in (talk(*edited), talk(*edited, "Any dinner ideas?")):
                memory = copy.copy(memory)
                memory.sync(messages, thread=second)
            with self.subTest(first=first, second=second, erase=erase, edited=edited):
                self.assertNotRegex(memory.serialize(), "Vera|drinks")
                self.assertEqual(saved_texts(memory)[-1], "Any dinner ideas?")
                if first == second and " ".join(edited).split() == " ".join(texts).split():
                    self.assertLessEqual(len(saved_texts(memory)), len(texts) + 1)

    CONFIDED = (
        "I live in Leeds.\nMy sister Vera is in rehab. She drinks.",
        "I'm sorry about Vera. Rehab is hard.",
        "What gift should I bring Vera?",
        "Bring Vera a book.\n\n- a novel",
    )

    def test_other_white_space_brings_nothing_back(self):
        for respaced in (lambda text: text + "\n", lambda text: " ".join(text.split()), "\u00a0{}\r\n".format):
            for texts in (self.CONFIDED, self.CONFIDED[:2]):
                self.erased_and_synced(texts, list(map(respaced, texts)))

    def test_an_edit_brings_back_neither_its_message_nor_the_next(self):
        for place, edit in itertools.product(range(3), ("{} Please be brief, as I am in a hurry.", "Well. {} Hm.")):
            edited = list(self.CONFIDED)
            edited[place] = edit.format(edited[place])
            self.erased_and_synced(self.CONFIDED, edited)

    def test_a_chat_with_the_same_stock_replies_as_an_expired_one_is_stored(self):
        for replies in (["Got it, I will remember that."], ["OK.", "Thanks!"]):
            memory = qm.QontextMemory()
            memory.sync(talk("I keep bees.", *replies), when="2020-01-01")
            memory.expire("2021-01-01")
            memory.sync(talk("I row on Sundays.", *replies))
            self.assertIn("I row on Sundays.", saved_texts(memory))

    def test_what_was_erased_can_be_said_anew(self):
        for thread, erase in itertools.product(("t", None), ("forget", "expire")):
            memory, chat = qm.QontextMemory(), talk("Hi.", "Hello.", "I live in Oslo.", "Nice.")
            memory.sync(chat, thread=thread, when="2020-01-01")
            getattr(memory, erase)("Oslo" if erase == "forget" else "2021-01-01")
            memory.sync(chat + talk("I live in Oslo.", "Still?"), thread=thread)
            memory.sync(talk("I live in Oslo."), thread="other")
            self.assertEqual(saved_texts(memory).count("I live in Oslo."), 2, (thread, erase))

    def test_an_expired_chat_stays_away_however_many_turns_have_gone_since(self):
        memory, chat = qm.QontextMemory(), talk("I live in Oslo.", "Noted.")
        memory.sync(chat, thread="old", when="2020-01-01")
        memory.sync(talk(*(f"ok {number}" for number in range(2001))), thread="other", when="2020-02-01")
        memory.expire("2024-01-01")
        for thread in ("old", "fork", None):
            memory.sync([*chat, *talk("Any dinner ideas?")], thread=thread)
        self.assertEqual(saved_texts(memory), ["Any dinner ideas?"] * 3)

    def test_damaged_losses_are_reported(self):
        memory = qm.QontextMemory()
        memory.sync(talk("Hi", "Hello"), thread="t", when="2020-01-01")
        memory.expire("2021-01-01")
        saved = json.loads(memory.serialize())
        saved["lost"] = dict.fromkeys(saved["lost"], "nonsense")
        damaged = qm.QontextMemory.deserialize(json.dumps(saved))
        self.assertRaisesRegex(qm.FormatError, "damaged", damaged.sync, talk("Hi", "Hello"), thread="t")
