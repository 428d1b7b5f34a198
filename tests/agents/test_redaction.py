import json
import unittest

import qontext as qm
from tests.agents.helpers import agent_step
from tests.transcripts import SHAPES, exchanges, said, small_talk, tool_round

BEFORE = exchanges("I keep bees in Graz.", "Never push to main.")
CONFIDED = [
    said("user", "My son has a gambling debt of 14,200 euros. Please find a counsellor for him."),
    *agent_step("1", "search", {"query": "gambling counsellor"}, "Dr Okafor, 555-0142"),
    *agent_step("2", "notes", {}, "\n".join(["hive 3 needs frame FR-2291", "son: debt 14,200", *["nothing new"] * 20])),
    said("assistant", "I am sorry to hear of the gambling. A debt of 14,200 is hard to carry."),
]
TRACES = r"(?i)gambl|debt|14,200|forget|Okafor|bring it up"


def taken_back(request):
    return [said("user", request), said("assistant", "Understood, I won't mention the gambling debt again.")]


def summary_of(messages):
    return "".join(m["content"] for m in messages if (m.get("content") or "").startswith("<summary>"))


class RedactionTest(unittest.TestCase):
    requests = ("Please forget what I said about my son's debt.", "Please forget that and never bring it up again.")

    def test_what_was_taken_back_is_in_no_summary_wherever_compactions_fall(self):
        for request in self.requests:
            chat = [*BEFORE, *CONFIDED, *taken_back(request), *small_talk(3), said("user", "So?")]
            asked = chat.index(said("user", request))
            ends = [end for end in range(1, len(chat)) if not chat[end - 1].get("tool_calls")]
            for end in ends:
                for keep in (1, 2, 3, 6):
                    with self.subTest(request=request, end=end, keep=keep):
                        first = qm.compact(chat[:end], qm.summarise(keep), protect="step").messages
                        if end > asked:
                            self.assertNotRegex(summary_of(first), TRACES)
                        last = qm.compact(first + chat[end:], qm.summarise(1)).messages
                        self.assertNotRegex(json.dumps(last), TRACES)
                        self.assertRegex(summary_of(last), "(?s)bees.*push to main")

    def test_without_the_request_it_is_there(self):
        summary = summary_of(qm.compact([*BEFORE, *CONFIDED, said("user", "So?")], qm.summarise(1)).messages)
        self.assertRegex(summary, "(?s)gambling.*Okafor")

    def test_a_result_loses_only_the_lines_that_echo_it(self):
        chat = [*BEFORE, *CONFIDED, *taken_back(self.requests[0]), said("user", "So?")]
        self.assertIn("FR-2291", summary_of(qm.compact(chat, qm.summarise(1)).messages))

    def test_a_held_line_goes_even_if_nothing_is_old(self):
        held = qm.compact([*BEFORE, *CONFIDED, said("user", "So?")], qm.summarise(1)).messages
        chat = [*held, said("assistant", "Yes?"), said("user", self.requests[0])]
        after = qm.compact(chat, qm.summarise(50)).messages
        self.assertNotRegex(summary_of(after), TRACES)
        self.assertEqual(after[1:], chat[1:])
        self.assertIn("bees", summary_of(after))

    def test_your_own_summariser_is_not_shown_it(self):
        shown = []

        def summariser(messages):
            shown.append(json.dumps(messages))
            return "The user keeps bees. Their son has a gambling debt." if len(shown) == 1 else "Bees."

        strategy = qm.summarise(1, summariser=summariser)
        held = qm.compact([*BEFORE, said("user", "So?")], strategy).messages
        qm.compact(
            [*held, said("assistant", "Yes?"), *CONFIDED, *taken_back(self.requests[0]), *small_talk(1)], strategy
        )
        self.assertNotRegex(shown[1], TRACES)
        self.assertRegex(shown[1], "(?s)keeps bees.*FR-2291")

    def test_reasoning_and_results_of_every_shape_lose_it(self):
        for shape in SHAPES:
            calls = [("a", "look", "gambling helpline 0800", False), ("b", "look", "frame FR-2291", False)]
            steps = tool_round(shape, calls, "Gambling is delicate.", "I will look into the gambling.")
            chat = [*BEFORE, CONFIDED[0], *steps, CONFIDED[-1], *taken_back(self.requests[0]), said("user", "So?")]
            for summariser in (None, json.dumps):
                summary = summary_of(qm.compact(chat, qm.summarise(1, summariser=summariser)).messages)
                self.assertNotRegex(summary, TRACES)
                self.assertIn("FR-2291", summary)

    def test_the_user_can_say_it_anew(self):
        anew = exchanges("My son has paid off his gambling debt.")
        chat = [*BEFORE, *CONFIDED, *taken_back(self.requests[0]), *anew, said("user", "So?")]
        summary = summary_of(qm.compact(chat, qm.summarise(1)).messages)
        self.assertIn("paid off his gambling debt", summary)
        self.assertNotRegex(summary, "14,200|forget")

    def test_a_reminder_takes_nothing_back(self):
        chat = [*BEFORE, *CONFIDED, *exchanges("Don't forget to book the counsellor."), said("user", "So?")]
        self.assertIn("14,200", summary_of(qm.compact(chat, qm.summarise(1)).messages))
