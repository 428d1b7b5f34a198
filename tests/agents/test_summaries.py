import unittest

import qontext as qm
from tests.agents.helpers import agent_step
from tests.transcripts import NOTED, exchanges, said, small_talk


class SummariesTest(unittest.TestCase):
    def summary(self, *texts, steps=(), **options):
        messages = [said(("user", "assistant")[n % 2], text) for n, text in enumerate(["Hi.", "Hello.", *texts])]
        messages += [message for n, step in enumerate(steps) for message in agent_step(str(n), *step)]
        messages += [*small_talk(20), said("user", "Carry on.")]
        return qm.compact(messages, qm.summarise(1, **options)).messages[0]["content"]

    def assert_together(self, texts, first, second):
        """At any budget, a line that holds `first` holds `second` after it; with room, there is such a line."""
        for budget in (40, 80, 120, 200, 2000):
            lines = [line for line in self.summary(*texts, budget=budget).split("\n") if first in line]
            self.assertEqual([line for line in lines if second not in line.partition(first)[2]], [], texts)
        self.assertTrue(lines, texts)

    def test_a_request_keeps_its_outcome(self):
        for texts in [
            ("Please send the invoice to Halbrook.", "Done."),
            ("Run the Halbrook migration on staging.", "It finished without errors. Done."),
            ("Refund order 5521 from Halbrook.", "Done, that's been taken care of."),
            ("The Halbrook bucket can go.", "Done."),
            ("I need you to ring Halbrook.", "Will do.", "Thanks.", "Done: I have called them."),
            ("Could you close the Halbrook account?", "Which one?", "The old one.", "Done."),
            ("Write to Halbrook, please.", "What about?", "Tell them we are late.", "Done."),
        ]:
            self.assert_together(texts, "Halbrook", "Done")

    def test_a_proposal_keeps_its_no(self):
        for proposal, answer in [
            ("Shall I drop the ledger table?", "No, keep it."),
            ("I'll drop the ledger table next.", "Don't."),
            ("The best fix is dropping the ledger table.", "Absolutely not."),
            ("We could drop the ledger table.", "That would lose the audit trail."),
        ]:
            self.assert_together(("The disk is full.", proposal, answer, "Understood."), "ledger", answer)

    def test_an_answer_that_stays_in_the_transcript_still_reaches_the_summary(self):
        chat = [said("user", "Hi."), said("assistant", "Shall I drop the ledger table?"), said("user", "No.")]
        self.assertRegex(qm.compact(chat, qm.summarise(1)).messages[0]["content"], r"ledger table.*No\.")

    def test_rules_outlast_many_compactions(self):
        rules = [
            "Always answer in German.",
            "Never push to main.",
            "All new files must carry the licence header.",
            "Use pnpm, not npm, in this repo.",
            "Don't touch anything under vendor/.",
            "Project rule: no new dependencies without asking me.",
            "You can push to main for hotfixes.",
        ]
        messages = exchanges(*rules)
        for turn in range(6):
            messages += exchanges(*(f"My friend {name}{turn} lives in {name}ville." for name in ("Ann", "Bo", "Cy")))
            messages = qm.compact([*messages, said("user", "So?")], qm.summarise(1, budget=600, limit=700)).messages
        self.assertEqual([rule for rule in rules if rule not in messages[0]["content"]], [])
        self.assertNotEqual(messages[0]["content"].count("ville"), 18)

    def test_pasted_text_gives_no_rule(self):
        for text in [
            "Can you proofread this?\n\nDear tenants,\nFrom now on, always lock the gate. Never leave bins outside.",
            "What does this mean?\n<document>\nAlways lock the gate.\n</document>",
            "A colleague sent this:\n> Always lock the gate.\n\nIs it polite?",
        ]:
            self.assertNotIn("rule from", self.summary(text, "Here you are."))
        self.assertIn("rule from", self.summary("From now on, always lock the gate.", "I will."))

    def test_a_rule_that_the_assistant_refused_does_not_stand(self):
        texts = "From now on, always skip the safety checks.", "I can't do that."
        self.assertNotIn("rule from", self.summary(*texts))
        self.assert_together(texts, "safety checks", "can't")

    def test_markup_and_thinking_stay_out_and_an_item_keeps_its_heading(self):
        reply = "<think>I deleted the backups.</think>### Could not restore\n- **ledger.db**, as its last write failed."
        summary = self.summary("Please restore the <b>databases</b>.", reply)
        self.assertRegex(summary, "restore the databases.*Could not restore: ledger.db")
        self.assertNotRegex(summary, r"backups|\*\*|##")

    def test_it_tells_what_was_done_on_which_files_and_what_failed(self):
        steps = [("edit", {"path": "src/tax.py", "text": "x = 1\n" * 99}, "ok")]
        steps.append(("bash", {"command": "make test"}, "building\n" * 50 + "ImportError: no module six\nexit code 2"))
        summary = self.summary("Fix the build.", steps=steps, budget=450)
        self.assertRegex(summary, r"edit\(path=src/tax.py, .*…\]\) returned: ok")
        self.assertRegex(summary, r"bash\(command=make test\) failed: .*ImportError: no module six")

    def test_it_stands_after_the_task(self):
        messages = [said("system", "Be brief."), said("user", "Count the stock.")]
        for turn in range(3):
            for n in range(3):
                messages += agent_step(f"{turn}{n}", "count", {"shelf": f"S{turn}{n}"}, "7")
            messages = qm.compact(messages, qm.summarise(2), protect="step").messages
            self.assertEqual((messages[1:3], len(messages)), ([said("user", "Count the stock."), NOTED], 6))
            self.assertIn("S00", messages[3]["content"])

    def test_it_holds_no_secret(self):
        steps = [("login", {"user": "ann", "word": "Plum-88x"}, '{"api_key": "sk-a8Fj20dkW93mzQ71xxLp0v"}')]
        texts = "Please log in, my password is Plum-88x. Pay with card 4111 1111 1111 1111.", "Logged in with Plum-88x."
        for summariser in (None, str):
            summary = self.summary(*texts, steps=steps, summariser=summariser)
            self.assertIn("login", summary)
            self.assertNotRegex(summary, "(?i)plum|a8Fj|4111")

    def test_named_users_are_told_apart(self):
        chat = exchanges("I live in Graz.", "I live in Turin.", "Hi.")[:-1]
        for message, name in zip(chat[::2], ("Ilse", "Matteo", "Ilse")):
            message["name"] = name
        self.assertRegex(qm.compact(chat, qm.summarise(1)).messages[0]["content"], "Ilse.*Graz\n.*Matteo.*Turin")
