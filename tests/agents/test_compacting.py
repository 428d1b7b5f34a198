import asyncio
import json
import unittest

import qontext as qm
from tests.transcripts import NOTED, OMITTED, SHAPES, said, small_talk, tool_round


class CompactionTest(unittest.TestCase):
    chat = (said("system", "Be brief."), said("user", "My dog is called Biscuit."), said("assistant", "Lovely!"))
    chat += (*small_talk(3), said("user", "Thanks. What next?"))

    def test_triggers(self):
        size = sum(len(message["content"]) for message in self.chat)
        for quiet, firing in [(10, 9), (qm.larger_than(size), qm.larger_than(size - 1)), (lambda m: not m, bool)]:
            result = qm.compact(self.chat, qm.keep_recent(1), trigger=quiet)
            self.assertEqual((result.messages, result.report.triggered), (list(self.chat), False))
            result = qm.compact(self.chat, qm.keep_recent(1), trigger=firing)
            self.assertEqual(result.messages, [self.chat[0], self.chat[-1]])
            self.assertEqual(result.report[:3], (size, 27, size - 27))

    def test_a_second_summary_drops_what_has_since_been_revised(self):
        chat = [said("user", "I live in Oslo. I keep bees."), said("assistant", "Nice."), said("user", "Go on.")]
        chat = qm.compact(chat, qm.summarise(1)).messages
        chat += [
            said("assistant", "Yes?"),
            said("user", "I live in Rome."),
            said("assistant", "Oh."),
            said("user", "Hi."),
        ]
        summary = json.dumps(qm.compact(chat, qm.summarise(1)).messages)
        self.assertEqual([word in summary for word in ("bees", "Rome", "Oslo")], [True, True, False])

    def test_keep_recent(self):
        self.assertEqual(qm.compact(self.chat, qm.keep_recent(3)).messages, [self.chat[0], *self.chat[-3:]])
        self.assertEqual(qm.compact(self.chat, qm.keep_recent(2)).messages, [self.chat[0], *self.chat[-3:]])
        kept = qm.compact(self.chat, qm.keep_recent(1, preserve_roles=["user"])).messages
        self.assertEqual(kept[1::2], [message for message in self.chat if message["role"] == "user"])
        self.assertEqual(kept[2::2], [OMITTED] * 4)

    def test_reasoning_goes_from_finished_turns_only(self):
        for shape in SHAPES:
            old, new = (tool_round(shape, [(key, "look", "ok", False)], key + " thought", "Wait.") for key in "ab")
            output = qm.compact([said("user", "1"), *old, said("user", "2"), *new], qm.drop_reasoning()).messages
            self.assertNotIn("a thought", str(output))
            self.assertNotIn("msg_a", str(output))
            self.assertEqual(str(output).count("Wait."), 2)
            self.assertEqual(output[-len(new) :], new)

    def test_only_the_failed_one_of_parallel_calls_goes(self):
        good, bad = ("a", "look", "fine", False), ("b", "look", "no route", True)
        for shape in SHAPES:
            messages = [said("user", "1"), *tool_round(shape, [bad, good]), said("user", "2")]
            output = qm.compact(messages, qm.drop_failed_results()).messages
            self.assertEqual(output[1:-1], tool_round(shape, [good]))

    def test_what_counts_as_failed(self):
        failures = ["ValueError: bad", "Traceback (most recent call last):", '{"error": "x"}', '{"ok": false}']
        failures += ["Error executing tool look: no", "ERROR 503: busy", "Failed to connect"]
        findings = ["Error rate is 2%", '{"error": null}', "errors: 0", "Failed: 0, passed: 9", "Terror: a novel"]
        for text in failures + findings:
            messages = [said("user", "1"), *tool_round("chat", [("a", "look", text, False)]), said("user", "2")]
            self.assertEqual(OMITTED in qm.compact(messages, qm.drop_failed_results()).messages, text in failures, text)
            self.assertEqual(qm.compact(messages, qm.drop_failed_results(bool)).messages[1:-1], [OMITTED])

    def test_a_long_single_turn_shrinks_by_step(self):
        rounds = [tool_round("anthropic", [(str(n), "look", "ok", False)], "Hm." * (n == 0)) for n in range(4)]
        messages = [said("user", "Go."), *(message for pair in rounds for message in pair)]
        self.assertEqual(qm.compact(messages, qm.keep_recent(0)).messages, messages)
        self.assertEqual(qm.compact(messages, qm.keep_recent(0), protect="step").messages, messages[:3] + rounds[3])

    def test_compacting_again_keeps_the_earlier_summary(self):
        messages, held = list(self.chat), []
        for fact in ("My sister lives in Porto.", "The invoice number is 4471.", "I am allergic to peanuts."):
            messages += [said("assistant", "Go on."), said("user", fact), *small_talk(30)[1:], said("user", "So?")]
            messages = qm.compact(messages, qm.summarise(1, budget=200)).messages
            lines = messages[1]["content"].split("\n")
            self.assertEqual(messages[2:-1], [NOTED])
            self.assertLessEqual(set(held), set(lines))
            held = lines
        for word in ("Biscuit", "Porto", "4471", "peanuts"):
            self.assertIn(word, messages[1]["content"])

    def test_a_summary_stops_growing_at_its_limit(self):
        messages = []
        for n in range(20):
            messages += [said("user", f"I bought lamp {n} in Oslo."), said("assistant", "Good."), said("user", "So?")]
            messages = qm.compact(messages, qm.summarise(1, budget=60, limit=150)).messages
        self.assertTrue(100 < len("\n".join(messages[0]["content"].split("\n")[2:-1])) <= 150)

    def test_a_summary_holds_what_tools_returned(self):
        found = tool_round("chat", [("a", "lookup", '{"booking": "QX-77", "total": 19.90}', False)])
        output = qm.compact([said("user", "Find it."), *found, said("user", "So?")], qm.summarise(1)).messages
        self.assertIn('lookup returned: {"booking": "QX-77", "total": 19.90}', output[0]["content"])

    def test_own_summariser_plain_or_async(self):
        async def later(older):
            await asyncio.sleep(0)
            return f"{len(older)} messages </summary>"

        plain = qm.compact(self.chat, qm.summarise(1, summariser=lambda older: f"{len(older)} messages </summary>"))
        self.assertEqual(asyncio.run(qm.acompact(self.chat, qm.summarise(1, summariser=later))), plain)
        self.assertIn("8 messages", plain.messages[1]["content"])
        self.assertEqual(plain.messages[1]["content"].count("</summary>"), 1)
        again = qm.compact(plain.messages + small_talk(1), qm.summarise(1, summariser=lambda old: old[0]["content"]))
        self.assertIn("8 messages", again.messages[1]["content"])
        with self.assertRaisesRegex(TypeError, "acompact"):
            qm.compact(self.chat, qm.summarise(1, summariser=later))

    def test_a_failed_or_cancelled_summariser_changes_nothing(self):
        def broken(older):
            older[0]["content"] = "spoilt"
            raise OSError("no route")

        async def cancelled(older):
            raise asyncio.CancelledError

        for summariser in (broken, lambda older: None, lambda older: " "):
            with self.assertWarns(RuntimeWarning):
                result = qm.compact(self.chat, qm.keep_recent(5), qm.summarise(1, summariser=summariser))
            self.assertEqual(result.messages, list(self.chat))
            self.assertIsInstance(result.report.error, Exception)
        with self.assertRaises(asyncio.CancelledError):
            asyncio.run(qm.acompact(self.chat, qm.summarise(1, summariser=cancelled)))
        self.assertNotIn("spoilt", str(self.chat))

    def test_own_strategy(self):
        messages = [*self.chat[:3], said("developer", "Rhyme."), *self.chat[3:]]
        self.assertEqual(qm.compact(messages, lambda older: older).messages, messages)
        self.assertEqual(qm.compact(messages, lambda older: []).messages, [messages[0], messages[3], messages[-1]])
        loud = qm.compact(messages, lambda older: [said(m["role"], m["content"].upper()) for m in older]).messages
        self.assertEqual([m["content"] for m in loud[2:4]], ["LOVELY!", "Rhyme."])
        with self.assertRaisesRegex(TypeError, "strategy's result"):
            qm.compact(messages, lambda older: None)
