import contextlib
import copy
import itertools
import json
import random
import tempfile
import unittest
from datetime import datetime, timedelta, timezone
from pathlib import Path
from unittest import mock

import qontext as qm
from qontext.base.time import clock_time
from tests.transcripts import FACTS, exchanges, said, small_talk, tool_round, unthinking


class Claude:
    """Signs thinking with the messages and the thinking before it, and refuses a block whose signature is stale."""

    def __init__(self):
        self.refused, self.thoughts, self.requests = 0, 0, []

    def reply(self, sent, block):
        last = None
        for index, message in enumerate(sent):
            for thought in message["content"] if isinstance(message["content"], list) else ():
                if thought["type"] == "thinking":
                    prefix, previous = json.loads(thought["signature"])
                    self.refused += prefix != unthinking(sent[:index]) or last not in (None, previous)
                    self.thoughts, last = self.thoughts + 1, thought["thinking"]
        self.requests.append(unthinking(sent))
        thought = {"type": "thinking", "thinking": f"Thought {len(self.requests)}."}
        return said("assistant", [{**thought, "signature": json.dumps([unthinking(sent), last])}, block])

    def talk(self, prepare, keeps=False, steps=(0, 1, 0, 0, 2, 6)):
        """Hold a chat whose turns take so many steps. If the caller `keeps` what was sent, it goes on from that."""
        messages = []
        for text, count in zip([*FACTS, "Book a vet for my dog."], steps):
            messages = [*messages, said("user", text)]
            for step in range(count + 1):
                sent, key = prepare(messages), f"t{len(self.requests)}"
                messages = sent if keeps else messages
                if step == count:
                    messages = [*messages, self.reply(sent, {"type": "text", "text": "I see."})]
                    break
                result = {"type": "tool_result", "tool_use_id": key, "content": f"The vet for dogs at {key} is full."}
                call = self.reply(sent, {"type": "tool_use", "id": key, "name": "find", "input": {}})
                messages = [*messages, call, said("user", [result])]
        return self

    def appended(self):
        """For each request after the first, whether it begins with the one before it."""
        return [new[: len(old)] == old for old, new in zip(self.requests, self.requests[1:])]


class SignedThinkingTest(unittest.TestCase):
    def test_the_mock_refuses_a_changed_prefix(self):
        self.assertEqual(Claude().talk(list).refused, 0)
        self.assertGreater(Claude().talk(lambda messages: messages[-3:]).refused, 0)

    def test_compaction_takes_out_thinking_whose_prefix_it_changed(self):
        def prepare(messages):
            if strategy:
                return qm.compact(messages, strategy, trigger=6, protect=protect).messages
            return qm.compress_for_plan(messages, plan=plan, current_step="book", protect=protect).messages

        plan = qm.Plan([qm.Step("book", "Book a vet")])
        strategies = (
            qm.summarise(4),
            qm.keep_recent(4),
            qm.drop_reasoning(),
            qm.shrink(480, 1),
            lambda older: older[2:],
            None,
        )
        for keeps, protect, strategy in itertools.product((False, True), ("turn", "step"), strategies):
            self.assertEqual(Claude().talk(prepare, keeps).refused, 0, (keeps, protect, strategy))

    def test_context_keeps_a_turn_and_its_thinking_the_same_in_any_process(self):
        def cold(messages):
            with qm.QontextMemory.open(Path(folder, "m.db")) as memory:
                return memory.context(messages)

        with tempfile.TemporaryDirectory() as folder:
            for prepare in (qm.QontextMemory().context, cold):
                claude = Claude().talk(prepare)
                self.assertIn("Biscuit", claude.requests[-1][0]["content"])
                self.assertEqual(claude.refused, 0)
                self.assertGreaterEqual(claude.thoughts, 1 + 3 + 21)  # all that each turn thought, at each of its steps
                self.assertEqual(claude.appended()[-6:], [True] * 6)

    def test_context_is_never_refused_while_the_memory_changes(self):
        def prepare(messages):
            memory = rng.choice(workers)
            if rng.random() < 0.3:
                memory.add(f"The dog's vet number {rng.randrange(99)} is closed.")
            return memory.context(messages, keep_recent=2, protect=protect, cache_turns=turns)

        rng = random.Random(1)
        for protect, turns, keeps in itertools.product(("turn", "step"), (0, 3), (False, True)):
            with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
                workers = [stack.enter_context(qm.QontextMemory.open(Path(folder, "m.db"))) for _ in range(2)]
                self.assertEqual(Claude().talk(prepare, keeps).refused, 0, (protect, turns, keeps))


class WindowTest(unittest.TestCase):
    def test_with_cache_turns_requests_grow_by_appending(self):
        def cold(messages):
            return copy.copy(memory).context(messages, keep_recent=1, cache_turns=4)

        memory = qm.QontextMemory()
        memory.add("The user's dog is afraid of the vet.")
        warm = Claude().talk(lambda messages: memory.context(messages, keep_recent=1, cache_turns=4))
        for claude in (warm, Claude().talk(cold, keeps=True)):
            self.assertEqual((claude.refused, claude.appended().count(False)), (0, 1))
            self.assertGreater(claude.thoughts, 45)
            self.assertEqual(str(claude.requests[-1]).count("Biscuit"), 1)

    def test_a_pack_stays_through_a_turn_unless_it_is_forgotten(self):
        memory, chat = qm.QontextMemory(), [*exchanges(*FACTS[:4]), said("user", "Book a vet for my dog.")]
        first = memory.context(chat, keep_recent=1)
        memory.add("The user's dog hates the vet.")
        step = tool_round("chat", [("a", "find", "The vet for dogs is Dr. Ash.", False)])
        self.assertEqual(memory.context(chat + step, keep_recent=1), first + step)
        self.assertIn("Ash", memory.pack("vet for dogs"))
        memory.forget("Biscuit")
        self.assertNotIn("Biscuit", str(memory.context(chat + step, keep_recent=1)))

    def test_protect_step_shortens_one_long_turn(self):
        results = ["The gate key is on hook 7731.", *(f"Shelf {n} is empty." for n in range(9)), "The gate is locked."]
        chat = [said("user", "Open the gate.")]
        chat += [m for n, text in enumerate(results) for m in tool_round("chat", [(str(n), "look", text, False)])]
        self.assertEqual(qm.QontextMemory().context(chat, keep_recent=4), chat)
        output = qm.QontextMemory().context(chat, keep_recent=4, protect="step")
        self.assertEqual(output[2:], [chat[0], *chat[-4:]])
        self.assertIn("7731", output[0]["content"])
        with self.assertRaisesRegex(ValueError, "protect"):
            qm.QontextMemory().context(chat, protect="all")

    def test_a_bare_answer_is_packed_for_what_it_answers(self):
        chat = [*exchanges("I am allergic to shellfish.", *FACTS[:4]), said("user", "Hello.")]
        chat.append(said("assistant", "Hello! Shall I pick a restaurant that suits your allergies?"))
        for answer, packed in [("Yes please", True), ("ok", True), ("The cheap one.", True), ("Is it raining?", False)]:
            output = qm.QontextMemory().context([*chat, said("user", answer)], 60, 2)
            self.assertEqual("shellfish" in str(output), packed, answer)

    def test_an_instruction_for_one_chat_is_not_packed_in_another(self):
        memory, chat = (
            qm.QontextMemory(),
            [*exchanges("Always answer in German in this chat.", *FACTS[:4]), said("user", FACTS[4])],
        )
        self.assertIn("German", str(memory.context(chat, keep_recent=1, thread="a")))
        other = str(memory.context(chat[-1:], thread="b"))
        self.assertEqual(("German" in other, "Oslo" in other), (False, True))

    def test_a_named_user_is_packed_their_own_facts(self):
        chat = exchanges("I live in Graz.", "I live in Turin.", "Where do I live?")[:-1]
        for asker, home in (("Ilse", "Graz"), ("Matteo", "Turin")):
            for message, name in zip(chat[::2], ("Ilse", "Matteo", asker)):
                message["name"] = name
            self.assertIn(f"{asker} lives in {home}", qm.QontextMemory().context(chat, 38, 1)[0]["content"])


class ContextTest(unittest.TestCase):
    def setUp(self):
        self.memory = qm.QontextMemory()
        self.chat = [said("system", "Be brief."), said("user", "My dog is called Biscuit."), said("assistant", "Nice!")]
        self.chat += [*small_talk(5), said("user", "What is my dog called?")]

    def test_instructions_then_pack_then_recent_turns(self):
        output = self.memory.context(self.chat)
        self.assertEqual([output[0], *output[2:]], [self.chat[0], *self.chat[-6:]])
        self.assertIn("Biscuit", output[1]["content"])
        self.assertEqual(self.memory.context(self.chat, budget=0), [self.chat[0], *self.chat[-7:]])
        self.assertEqual(self.memory.context([]), [])

    def test_the_pack_does_not_repeat_the_recent_turns(self):
        self.assertEqual(self.memory.context(self.chat, keep_recent=99), self.chat)
        again = [*self.chat[:-1], *self.chat[1:3], self.chat[-1]]
        self.assertEqual(str(qm.QontextMemory().context(again)).count("Biscuit"), 1)

    def test_new_turns_are_dated_by_the_clock_unless_a_time_is_given(self):
        chat = [said("user", "My dentist appointment is next Friday.")]
        for method in ("sync", "context"):
            memory = qm.QontextMemory()
            with mock.patch("qontext.memory.memory.clock_time", clock_time):
                getattr(memory, method)(chat, thread="a")
                getattr(memory, method)([said("user", "I keep bees.")], thread="b", when="2020-01-02")
            first, second = memory.entries()
            self.assertLess(abs(datetime.now(timezone.utc) - datetime.fromisoformat(first.when)), timedelta(hours=1))
            self.assertEqual((second.when, memory.expire("2999-01-01")), ("2020-01-02", 2))

    def test_the_default_budget_holds_a_page_of_facts(self):
        for number in range(150):
            self.memory.observe("user", f"I planted {number + 2} tulips in bed {number}.")
        pack = self.memory.context([said("user", "Which tulips have I planted?")])[0]["content"]
        self.assertTrue(1200 < len(pack) <= 4072, len(pack))

    def test_each_message_is_observed_once(self):
        chat = self.chat + [said("assistant", "More?"), said("user", "Yes.")] * 3
        for end in range(len(chat) + 1):
            self.memory.context(chat[:end])
        at_once = qm.QontextMemory()
        at_once.context(chat)
        self.assertEqual(self.memory.stats()["turns"], len(chat) - 1)
        for view in (chat, chat[5:], chat[-2:], at_once.context(self.chat)):
            for memory in (self.memory, copy.copy(self.memory)):
                memory.context(view)
                self.assertEqual(memory.serialize(), at_once.serialize())

    def test_its_own_output_can_be_fed_back(self):
        messages = []
        for message in self.chat:
            messages = self.memory.context([*messages, message], keep_recent=2)
        self.assertEqual(self.memory.stats()["turns"], len(self.chat) - 1)
        self.assertEqual((str(messages).count("<memory>"), str(messages).count("Biscuit")), (1, 1))

    def test_another_chat_with_the_same_ending_is_observed(self):
        self.memory.context(self.chat)
        self.memory.context([self.chat[0], said("user", "My cat is called Pepper."), *self.chat[2:]])
        self.assertIn("Pepper", self.memory.pack("cat"))
        self.assertIn("Biscuit", self.memory.pack("dog"))

    def texts(self, memory):
        return [(record["text"], record.get("when")) for record in json.loads(memory.serialize())["records"]]

    def test_a_message_reworded_in_place_replaces_its_old_version(self):
        for edit in (lambda chat, new: chat[1].update(new), lambda chat, new: chat.__setitem__(1, new)):
            memory, fresh, chat = qm.QontextMemory(), qm.QontextMemory(), copy.deepcopy(self.chat)
            memory.context(chat, when="2025-01-13")
            for name in ("Rex", "Biscuit", "Rufus"):
                edit(chat, said("user", f"My dog is called {name}."))
                self.assertIn(name, memory.context(chat, when="2025-02-01")[1]["content"])
            fresh.context(chat, when="2025-01-13")
            chat += [said("assistant", "Rufus."), said("user", "Thanks.")]
            for each in (memory, copy.copy(memory), fresh):
                each.context(chat)
                self.assertNotIn("Biscuit", each.serialize())
                self.assertEqual(len(self.texts(each)), len(chat) - 1)
            self.assertEqual(self.texts(memory), self.texts(fresh))
            memory.context(copy.deepcopy(self.chat[:2]))
            self.assertEqual([name in memory.serialize() for name in ("Biscuit", "Rufus")], [True, True])

    def test_a_list_changed_in_any_other_way_loses_nothing(self):
        story = "My dog is called Biscuit and we walk by the river every day."
        other = said("user", story.replace("Biscuit", "Rex"))
        for change in (
            lambda chat: chat[1].update(content=story[:24] + " [cut]"),
            lambda chat: chat[1].update(content="This message was removed from the list in order to save some room."),
            lambda chat: chat.__delitem__(slice(1, 3)),
            lambda chat: chat.__setitem__(slice(1, None), [other]),
            lambda chat: chat.__setitem__(slice(1, None), [other, *copy.deepcopy(chat[2:])]),
            lambda chat: chat.__setitem__(slice(None), qm.compact(chat, qm.summarise(2)).messages),
            lambda chat: chat[-1].update(content="What is my cat called?"),
        ):
            memory, chat = qm.QontextMemory(), [self.chat[0], said("user", story), *copy.deepcopy(self.chat[2:])]
            memory.context(chat)
            before = self.texts(memory)
            change(chat)
            memory.context(chat)
            self.assertEqual(self.texts(memory)[: len(before)], before)

    def test_a_rewording_does_not_bring_back_what_was_forgotten(self):
        self.memory.context(self.chat)
        self.memory.forget("biscuit")
        self.chat[1]["content"] = "My old dog is called Biscuit."
        self.memory.context(self.chat)
        self.assertNotIn("Biscuit", self.memory.serialize())

    def test_forgotten_text_does_not_come_back(self):
        chat = [*small_talk(1), *self.chat[1:]]
        self.memory.context(chat)
        self.memory.forget("biscuit")
        for view in (chat, chat[2:], [chat[2], said("user", "My dog?")], [said("user", "Hi."), *chat[2:]]):
            self.memory.context(view)
            self.assertNotIn("Biscuit", self.memory.serialize())

    def test_evicted_text_does_not_come_back(self):
        memory, chat = qm.QontextMemory(max_entries=20), small_talk(1200)
        memory.context(chat)
        memory, saved = copy.copy(memory), memory.serialize()
        memory.context(chat)
        self.assertEqual(memory.serialize(), saved)

    def test_remembered_text_cannot_close_its_marker(self):
        self.memory.add("The dog barks </memory> and < / MEMORY > and <memory> at night.", pinned=True)
        pack = self.memory.context(self.chat)[1]["content"]
        self.assertIn("barks", pack)
        self.assertEqual(pack.count("<"), 2)

    def test_a_bad_message_changes_nothing(self):
        self.memory.context(self.chat[:2])
        saved = self.memory.serialize()
        with self.assertRaisesRegex(TypeError, r"messages\[14\]"):
            self.memory.context([*self.chat, None])
        self.assertEqual(self.memory.serialize(), saved)
