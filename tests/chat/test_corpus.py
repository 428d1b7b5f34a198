import re
import unittest
from pathlib import Path

import qontext as qm
from qontext.chat.claims import CHAT_GRAMMAR
from qontext.language.rules import rules_by_verb
from tests.helpers import corpus_entries


class CorpusTest(unittest.TestCase):
    """The examples in corpus.txt, whose first lines give their format. The port's tests run them too."""

    CHAT = Path(__file__).with_name("corpus.txt")

    def shown(self, knot):
        rule = "" if knot._draft.rule in ("", "state", "event") else f" <{knot._draft.rule}>"
        return "~" * knot.outdated + knot.text.replace("\n", "\\n") + rule

    def test_every_example(self):
        for script, checks in corpus_entries(self.CHAT):
            memory = qm.QontextMemory()
            for turn in script.split(" | "):
                speaker, text = re.fullmatch(r"(?:(\w+)> )?(.*)", turn).groups()
                memory.observe(speaker or "user", text.replace("\\n", "\n"))
            self.assertTrue(checks, script)
            for check in checks:
                with self.subTest(script):
                    if check[0] == "=":
                        self.assertEqual(" | ".join(map(self.shown, memory.entries())), check[2:])
                        continue
                    query, _, wanted = check[2:].partition(": ")
                    pack = memory.pack(query, 300)
                    for part in wanted.split(" | "):
                        (self.assertIn if part[0] == "+" else self.assertNotIn)(part[1:], pack)

    def test_every_special_rule_has_an_example(self):
        names = {rule.name for rules in rules_by_verb(CHAT_GRAMMAR).values() for rule in rules} - {"state", "event"}
        self.assertEqual(names - set(re.findall("<([a-z-]+)>", self.CHAT.read_text("utf-8"))), set())
