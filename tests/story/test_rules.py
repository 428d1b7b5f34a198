import inspect
import re
import unittest
from unittest import mock

import qontext as qm
from qontext.data.story_rules import STORY_ACTIONS, STORY_RULES
from qontext.language.rules import matching_rules, rules_by_verb
from qontext.story.nouns import STORY_GRAMMAR
from qontext.story.reader import RULE_ACTIONS

RULES = {rule.name: rule for rules in rules_by_verb(STORY_GRAMMAR).values() for rule in rules}
EXAMPLES = re.findall(r"(?m)^# (.+) -> (.+)\n([a-z]+-[a-z]+)\b", STORY_RULES)


def state_after(example):
    story = qm.RPMemory()
    for turn in example.split(" | "):
        speaker, _, text = turn.rpartition("> ")
        story.observe(speaker or "GM", text)
    return "; ".join(knot.text for knot in story.entries() if knot.kind and not knot.outdated) or "nothing"


def without_rule(name):
    def others(*arguments):
        return (match for match in matching_rules(*arguments) if match[0].name != name)

    return mock.patch("qontext.story.reader.matching_rules", others)


class StoryRulesTest(unittest.TestCase):
    def test_every_rule_has_an_example(self):
        self.assertEqual(sorted(name for _, _, name in EXAMPLES), sorted(RULES))

    def test_every_example_gives_its_state_and_needs_its_rule(self):
        for example, wanted, name in EXAMPLES:
            with self.subTest(name):
                self.assertEqual(state_after(example), wanted)
                with without_rule(name):
                    self.assertNotEqual(state_after(example), wanted)

    def test_every_action_is_known_and_takes_its_arguments(self):
        used = {action for rule in RULES.values() for action, _ in rule.actions}
        self.assertEqual((used, set(RULE_ACTIONS)), (STORY_ACTIONS, STORY_ACTIONS))
        for rule in RULES.values():
            for action, arguments in rule.actions:
                inspect.signature(RULE_ACTIONS[action]).bind(None, *arguments)
