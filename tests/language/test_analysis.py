import random
import unittest

import qontext as qm
from qontext.chat.claims import CHAT_GRAMMAR
from qontext.data.chat_rules import CHAT_ATTRIBUTES
from qontext.language.analysis import analyse
from qontext.language.ledger import _parse_attributes
from qontext.language.rules import rules_by_verb


class AnalysisTest(unittest.TestCase):
    def test_clauses_get_their_slots_and_marks(self):
        for sentence, expected in {
            "My sister, who lives in Rome, works at Fiat.": [
                "live present relative subject=My sister in=Rome",
                "work present subject=My sister at=Fiat",
            ],
            "I got hired at Bosch last week.": ["hire passive past subject=I at=Bosch time=last week"],
            "I want to sell the van.": [
                "want present subject=I",
                "sell dependent present shared unreal subject=I object=the van",
            ],
            "Tom said I won.": ["say past subject=Tom", "win past reported subject=I"],
            "Don't wake Dr. Lin.": ["wake not orders present object=Dr. Lin"],
            "Do you smoke?": ["smoke asks present subject=you"],
        }.items():
            with self.subTest(sentence):
                words, found = analyse(sentence), []
                for clause in words.clauses:
                    slots = [f"{role}={words.text(*phrases[0][:2])}" for role, phrases in clause.slots.items()]
                    found.append(" ".join([clause.lemma, *sorted(clause.marks), *slots]))
                self.assertEqual(found, expected)

    def test_a_rule_that_could_never_match_is_refused(self):
        for row, cause in (
            ("moved move to:town", "a rule reads"),
            ("moved move too:town => state()", "too:town"),
            ("moved move to:twon => state()", "unknown class twon"),
            ("moved move to:town => sett(home, to)", "unknown action sett"),
            ("moved move to:town => state", "no action"),
        ):
            with self.subTest(row), self.assertRaisesRegex(ValueError, cause):
                rules_by_verb(CHAT_GRAMMAR._replace(table=row))

    def test_the_rules_of_chat_name_only_attributes_that_there_are(self):
        actions = [
            action for rules in rules_by_verb(CHAT_GRAMMAR).values() for rule in rules for action in rule.actions
        ]
        named = {parts[0] for action, parts in actions if action in ("set", "add", "hint", "end")}
        self.assertEqual(named, set(_parse_attributes(CHAT_ATTRIBUTES)))

    def test_any_text_can_be_read(self):
        rng = random.Random(5)
        pieces = """I i my me you we don't I'm gonna not no yes sorry meant kidding forget always live moved to in Oslo
            is was and but , . ? ! : ; " ' * ( ) [ ] < > <think> </think> ``` 1. 2) a) 5pm she it there
            - é 猫 👍""".split()
        for _ in range(150):
            memory = qm.QontextMemory()
            for _ in range(6):
                text = "".join(rng.choice(pieces) + rng.choice("    \n") for _ in range(rng.randrange(9)))
                for knot in memory.observe(rng.choice(["user", "user", "assistant", "Ana"]), text):
                    self.assertTrue(knot.text.strip(), text)
            self.assertLessEqual(len(memory.pack("where do I live?", 80)), 80)
