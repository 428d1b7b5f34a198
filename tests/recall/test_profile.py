import unittest

import qontext as qm
from tests.helpers import heard, talk


class ProfileTest(unittest.TestCase):
    LASTING = ["My name is Ilse.", "I work as a nurse.", "I am allergic to celery.", "I have a dog called Biscuit."]
    PASSING = [
        "Thanks, that is great!",
        "I am so tired today.",
        "What is the capital of Peru?",
        "I had soup for lunch.",
    ]
    PASSING += ["I am waiting for the bus.", "I wish I lived in Paris.", "My password is Plum-88.", "I love that idea!"]

    def test_it_has_the_lasting_current_facts_and_nothing_else(self):
        memory = heard(" | ".join(["I live in Oslo.", *self.PASSING, *self.LASTING, "I moved to Porto."]))
        memory.observe("assistant", "I live in the cloud. You must love cheese.")
        memory.observe("tool", "The user lives in Lima.")
        memory.add("User speaks Dutch.")
        lines = memory.profile().split("\n")
        self.assertEqual(len(lines), 6, lines)
        for line, word in zip(lines, ("Ilse", "nurse", "celery", "Biscuit", "Porto", "Dutch")):
            self.assertIn(word, line)

    def test_what_lasts_and_what_passes(self):
        lasting = (
            "I was born in Mumbai. | I can't eat gluten. | I adopted a cat last year. | I use Vim. | We have two kids."
        )
        passing = (
            "I'm at the airport. | I need a recipe. | I have a meeting at 3pm. | I went to the gym. | I'm off to bed."
        )
        for text in f"{lasting} | {passing}".split(" | "):
            self.assertEqual(bool(heard(text).profile()), text in lasting, text)

    def test_a_small_budget_keeps_who_someone_is(self):
        memory = heard("I am allergic to celery. | I love jazz. | I collect old maps of Peru.")
        self.assertEqual(memory.profile(40), "the user is allergic to celery")
        self.assertEqual(memory.profile(7, measure=lambda text: len(text.split())), "the user is allergic to celery")

    def test_a_name_says_who_speaks(self):
        for thread in (None, "group"):
            memory, chat = qm.QontextMemory(), talk("I live in Graz.", "Noted.", "I live in Turin.")
            chat[0]["name"], chat[2]["name"] = "Ilse", "Matteo"
            memory.sync(chat, thread=thread)
            profiles = [memory.profile(about=name) for name in ("ilse", "Matteo", "user")]
            self.assertEqual(profiles, ["Ilse lives in Graz", "Matteo lives in Turin", ""])
