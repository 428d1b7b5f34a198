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
