import json
import re
import unittest

import qontext as qm
from tests.agents.helpers import agent_step
from tests.transcripts import said, tool_round


class ShrinkingTest(unittest.TestCase):
    source = "\n".join(f"{n}\t    pass" if n != 70 else "70\tdef load_rates(path):" for n in range(1, 100))
    account = json.dumps({"motto": "slow and steady", "cards": [{"id": "card_7741", "colour": "plain grey"}] * 9})

    def run_of(self, *steps):
        messages = [said("system", "Be brief."), said("user", "Fix the rates. Never push to main.")]
        for number, step in enumerate([*steps, ("ls", {}, "done")]):
            messages += agent_step(str(number), *step)
        return messages

    def shrunk(self, messages, budget, keep=2, **options):
        return qm.compact(messages, qm.shrink(budget, keep), protect="step", **options).messages

    def test_it_fits_every_budget_or_names_the_least_that_would_do(self):
        messages = self.run_of(("view", {"path": "a.py"}, self.source, "Let me look."), ("get", {}, self.account))
        for measure in (len, lambda text: len(text.split())):
            whole = qm.compact(messages, measure=measure).report.before
            self.assertEqual(self.shrunk(messages, whole, measure=measure), messages)
            with self.assertRaises(qm.BudgetExceededError) as caught:
                self.shrunk(messages, 0, measure=measure)
            least = caught.exception.minimum
            self.assertRaises(qm.BudgetExceededError, self.shrunk, messages, least - 1, measure=measure)
            for budget in range(least, whole, whole // 20):
                output = self.shrunk(messages, budget, measure=measure)
                self.assertLessEqual(qm.compact(output, measure=measure).report.before, budget)
                self.assertEqual([*output[:2], *output[-2:]], [*messages[:2], *messages[-2:]])
        self.assertRaisesRegex(TypeError, "needs a budget", qm.compact, messages, qm.shrink)

    def test_results_are_cut_in_whole_lines_or_valid_json_and_every_cut_is_marked(self):
        messages = self.run_of(("view", {"path": "a.py"}, self.source), ("get", {}, self.account))
        for budget in (400, 220):  # the second cuts what is cut already
            messages = self.shrunk(messages, budget)
            self.assertIn("def load_rates", messages[3]["content"])
            lines, at = self.source.split("\n"), 0
            for line in messages[3]["content"].split("\n"):
                mark = re.fullmatch(r"\[…(?:(\d+) lines cut)?\]", line)
                self.assertTrue(mark or line == lines[at], line)
                at += int(mark[1] or 1) if mark else 1
            self.assertEqual(at, len(lines))
            self.assertIn("card_7741", str(json.loads(messages[5]["content"])["cards"]))
            self.assertIn("…", messages[5]["content"])

    def test_calls_and_the_users_words_outlast_results_and_prose(self):
        messages = self.run_of(*[("view", {"path": f"{n}.py"}, self.source, "It is long. " * 30) for n in range(5)])
        messages[6:6] = [said("assistant", "Shall I go on?"), said("user", "Yes, but leave vendor/ alone.")]
        output = self.shrunk([*messages, said("user", "Go on.")], 280, keep=1)
        for key in ("tool_calls", "tool_call_id"):
            self.assertEqual([m[key] for m in output if key in m], [m[key] for m in messages if key in m])
        self.assertEqual([m for m in output[:-1] if m["role"] == "user"], [messages[1], messages[7]])

    def test_a_long_argument_is_cut_before_its_call_goes(self):
        arguments = {"path": "a.py", "text": self.source}
        use = {"type": "tool_use", "id": "0", "name": "write", "input": arguments}
        blocks = [
            said("assistant", [use]),
            said("user", [{"type": "tool_result", "tool_use_id": "0", "content": "ok"}]),
        ]
        messages = self.run_of(("write", arguments, "ok"))
        cut = json.loads(self.shrunk(messages, 200)[2]["tool_calls"][0]["function"]["arguments"])
        self.assertEqual((list(cut), cut["path"]), (["path", "text"], "a.py"))
        self.assertIn("lines cut]", cut["text"])
        cut = self.shrunk([*messages[:2], *blocks, *messages[4:]], 200)[2]["content"][0]["input"]
        self.assertEqual((cut["path"], "lines cut]" in cut["text"]), ("a.py", True))

    def test_a_result_that_was_fetched_again_goes_first(self):
        old = self.source.replace("load_rates", "read_rates")
        messages = self.run_of(
            ("view", {"path": "a.py"}, old), ("get", {}, self.account), ("view", {"path": "a.py"}, self.source)
        )
        output = self.shrunk(messages, qm.compact(messages).report.before - len(old) + 5)
        self.assertEqual(output, [*messages[:3], {**messages[3], "content": "[…]"}, *messages[4:]])

    def test_the_line_that_says_why_a_command_failed_stays(self):
        rows = [f"tests/test_{n}.py::test_case_{n} {'FAILED' if n == 33 else 'PASSED'}" for n in range(80)]
        messages = self.run_of(("pytest", {}, "\n".join([*rows, "1 failed, 79 passed"])))
        self.assertIn(rows[33], self.shrunk(messages, 260)[3]["content"])

    def test_a_text_document_and_blocks_in_a_result_are_cut(self):
        image = {"type": "image", "source": {"type": "url", "url": "https://example.com/a.png"}}
        document = {"type": "document", "source": {"type": "text", "data": self.source}}
        call, result = tool_round("anthropic", [("a", "look", self.source, False)])
        result["content"][0]["content"].append(image)
        output = self.shrunk([said("user", [document]), call, result, said("user", "Go on.")], 200, keep=1)
        self.assertIn("load_rates", str(output))
        self.assertIn("lines cut", output[0]["content"][0]["source"]["data"])
        self.assertEqual(output[2]["content"][0]["content"][1], image)
