import math
import unittest

import qontext as qm
from qontext.scoring.cases import sample_cases
from qontext.scoring.policies import DEFAULT_POLICIES
from tests.scoring.helpers import GREYHOUND, SCORED_TURNS, FixedPolicy, scored


class PoliciesTest(unittest.TestCase):
    def pack(self, policy, budget):
        return scored(policy, budget).outcomes[0].pack.split("\n")

    def test_what_each_policy_keeps(self):
        a, b, c, d, e = map(str, SCORED_TURNS)
        self.assertEqual(self.pack("recency", 100), [c, d, e])
        self.assertEqual(self.pack("recency", len(d) + len(e)), [e])
        self.assertEqual(self.pack("head_tail", 200), [b, c, d, e])
        self.assertEqual(self.pack("retrieval", 80), [a])
        self.assertEqual(self.pack("oracle", 1000), [a])
        self.assertEqual(
            self.pack("session_summary", 100), ["Ines: Wow!", "Karl: Lovely.", "Ines: The boiler broke again.", d, e]
        )
        self.assertEqual(self.pack("fact_memory", 95), ["Ines: I adopted a greyhound called Comet last week.", d, e])

    def test_head_tail_drops_the_middle(self):
        turns = [qm.Turn(str(n), "Ines", f"{n:03}") for n in range(50)]
        pack = scored("head_tail", 100, [qm.Probe("Which?", ["0"])], turns).outcomes[0].pack
        self.assertEqual([int(line[5:]) for line in pack.split("\n")], [0, 1, 2, *range(43, 50)])

    def test_no_policy_passes_the_budget_by_any_measure(self):
        measures = [len, lambda text: len(text.split()), lambda text: math.ceil(len(text) ** 1.2 / 9)]
        for measure in measures:
            policies = [*DEFAULT_POLICIES, "random"]
            for row in qm.evaluate(sample_cases()[:1], [0, 7, 60, 400], policies, measure=measure).rows:
                self.assertLessEqual(max(measure(o.pack) for o in row.outcomes), row.budget, row.policy)

    def test_a_policy_sees_the_question_only_if_it_says_so(self):
        blind, aware = FixedPolicy(name="blind"), FixedPolicy(name="aware", query_aware=True)
        qm.evaluate([qm.Case(SCORED_TURNS, [GREYHOUND] * 2)], [50], [blind, aware])
        self.assertEqual((blind.questions, aware.questions), ([""], [GREYHOUND.question] * 2))

    def test_memory_settings_and_progress(self):
        steps, turns = [], [qm.Turn("a", "assistant", "The greyhound is called Comet.")]
        self.assertEqual(scored("qontext", turns=turns, progress=lambda *step: steps.append(step)).rate(), 1)
        self.assertEqual(scored("qontext", turns=turns, memory=lambda: qm.QontextMemory(speakers="user")).rate(), 0)
        self.assertEqual(steps, [(1, 1)])

    def test_a_case_without_turns(self):
        report = qm.evaluate([qm.Case([], [qm.Probe("Who?", answer="Ines")])])
        self.assertEqual({row.rate() for row in report.rows}, {0})
        self.assertNotIn("by age", report.to_html())

    def test_bad_arguments(self):
        cases = [qm.Case(SCORED_TURNS, [GREYHOUND])]
        for error, cause, args in [
            (ValueError, "at least one probe", ([],)),
            (TypeError, "cases must be a list", ("cases.json",)),
            (TypeError, "budgets must be a list", (cases, 300)),
            (TypeError, "budgets must be whole", (cases, [1.5])),
            (ValueError, "none below 0", (cases, [-1])),
            (ValueError, "unknown policy 'select'", (cases, [9], ["select"])),
            (ValueError, "no name twice", (cases, [9], ["oracle", FixedPolicy(name="oracle")])),
            (TypeError, "query_aware", (cases, [9], [object()])),
            (TypeError, "must return Turns, not str", (cases, [9], [FixedPolicy("text")])),
            (ValueError, "'fixed' kept 19 with a budget of 9", (cases, [9], [FixedPolicy(SCORED_TURNS[3])])),
            (ValueError, '"z" is not the id', ([qm.Case(SCORED_TURNS, [qm.Probe("Who?", ["z"])])],)),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(error, cause):
                qm.evaluate(*args)
