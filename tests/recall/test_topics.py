import unittest

import qontext as qm


class TopicsTest(unittest.TestCase):
    def filed(self, *facts):
        memory = qm.QontextMemory()
        for text, topic in facts:
            memory.add(text, topic=topic)
        return memory

    def test_a_topic_tells_two_facts_apart(self):
        memory = self.filed(("The database is Postgres.", "Heron"), ("The database is SQLite.", "Osprey (v2)\nold"))
        lines = ["(topic: Heron) The database is Postgres.", "(topic: Osprey v2 old) The database is SQLite."]
        self.assertEqual(memory.pack("Heron database"), "\n".join(lines))
        self.assertEqual(memory.pack("Heron database", 60), lines[0])
        for budget in range(100):
            self.assertLessEqual(len(memory.pack("Heron database", budget)), budget)

    def test_tags_stand_in_for_a_topic(self):
        memory = self.filed(("The default branch is trunk.", None))
        memory.add("The default branch is main.", tags=["Heron"])
        self.assertIn("(topic: Heron) The default branch is main.", memory.pack("Heron default branch"))

    def test_a_topic_that_tells_nothing_is_left_out(self):
        for facts in (
            [("Heron deploys to Fly.", "Heron"), ("Osprey deploys to Render.", "Osprey")],
            [("The site deploys to Fly.", "Heron"), ("The worker deploys at night.", "Heron")],
            [("The user deploys to Fly.", "work"), ("The user keeps bees.", "hobbies")],
        ):
            self.assertRegex(self.filed(*facts).pack("Who deploys to Fly?"), r"^[^(]*Fly[^(]*$")

    def test_a_fact_neither_outdates_nor_hides_one_of_another_topic(self):
        for filing in (lambda name: {"topic": name}, lambda name: {"tags": [name]}):
            memory = qm.QontextMemory()
            for port, project in ((80, "Heron"), (81, "Osprey"), (81, "Kite"), (82, "Heron")):
                memory.add(f"The port is {port}.", **filing(project))
            self.assertEqual([knot.outdated for knot in memory.entries()], [True, False, False, False])
        memory = self.filed(("The user lives in Oslo.", "home"), ("The user lives in Porto.", "moving"))
        self.assertEqual([knot.outdated for knot in memory.entries()], [True, False])

    def test_the_profile_shows_topics_and_an_echo_of_them_adds_nothing(self):
        memory = self.filed(("The user indents with tabs.", "Heron"), ("The user indents with spaces.", "Osprey"))
        self.assertIn("(topic: Heron) The user indents with tabs.", memory.profile())
        self.assertEqual(memory.observe("assistant", memory.profile()), [])
