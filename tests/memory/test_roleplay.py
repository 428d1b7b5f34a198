import random
import unittest

import qontext as qm
from tests.helpers import knot_texts, play


class RPMemoryTest(unittest.TestCase):
    def test_forget_finds_its_sentence_through_markup(self):
        story = play("Wren: I keep bees. I own a **red** boat.")
        self.assertEqual(story.forget("boat"), 1)
        self.assertEqual(knot_texts(story), ["I keep bees."])

    def test_a_move_that_was_not_read_follows_the_last_known_place(self):
        story = play("GM: Ruth sat in the cottage. // GM: Odo glimpses Ruth across the lawn at the clinic.")
        self.assertEqual(
            story.pack("Where is Ruth?").split("\n"),
            ["Ruth is in the cottage", "GM: Odo glimpses Ruth across the lawn at the clinic."],
        )

    SCRIPT = (
        "Mira: *picks up the brass key* I wait at the shrine. I was born in Dunmere. // "
        "Bram: I swear I will guard the gate. // Mira: *hands the key to Bram and walks to the docks* // "
        "GM: An arrow strikes Bram in the leg. The tide turns at midnight. Pell hides in the far lighthouse."
    )

    def test_a_whole_turn_gets_the_present_state_first(self):
        lines = (
            play(self.SCRIPT)
            .pack("*looks at Bram* Can you unlock it with the key before the tide turns?", 600)
            .split("\n")
        )
        self.assertEqual(lines[:2], ["Bram has the brass key", "Bram has an arrow wound in the leg"])
        self.assertIn("The tide turns at midnight", lines[-1])
        self.assertNotIn("shrine", str(lines))

    def test_an_old_state_comes_only_when_asked_for_and_is_marked(self):
        story = play(self.SCRIPT)
        self.assertEqual(story.pack("Where is Mira?", 2000).split("\n")[0], "Mira is at the docks")
        self.assertNotIn("shrine", story.pack("Where is Mira?", 2000))
        self.assertIn("(earlier) Mira is at the shrine", story.pack("Where was Mira before?"))
        self.assertIn("Mira: … I was born in Dunmere.", story.pack("Where was Mira born?"))
        self.assertEqual(story.pack("Where is Zed?"), "")
        self.assertEqual(story.pack("Bram: What do I have?").split("\n")[0], "Bram has the brass key")

    def test_the_scene_leaves_out_those_who_are_elsewhere(self):
        story = play(self.SCRIPT)
        self.assertIn("Mira is at the docks", story.scene())
        self.assertNotIn("Pell", story.scene())
        for budget in range(0, 150, 7):
            self.assertLessEqual(len(story.scene(budget)), budget)
        self.assertLessEqual(len(story.scene(9, measure=lambda text: len(text.split())).split()), 9)

    def test_state_knots_are_tagged(self):
        knots = play("Mira: I carry a lamp. I am hurt. I am in the mill. Bram is my twin. I vow to win.").entries()
        self.assertEqual({knot.kind for knot in knots} - {None}, set(qm.RPMemory().state("Mira")))

    def test_bad_arguments(self):
        story = qm.RPMemory()
        self.assertRaisesRegex(TypeError, "name", story.state, None)
        self.assertRaisesRegex(ValueError, "budget", story.scene, -1)
        self.assertRaisesRegex(TypeError, "measure", story.scene, measure=3)
        self.assertRaisesRegex(qm.FormatError, "RPMemory", qm.QontextMemory.deserialize, story.serialize())

    def test_forgetting_and_added_facts(self):
        story = play("GM: Bram enters the mill. He picks up the lamp.")
        story.add("Mira is in the tower.")
        story.forget("Bram")
        self.assertEqual(
            [knot.text for knot in story.entries()],
            ["He picks up the lamp.", "Mira is in the tower.", "Mira is in the tower"],
        )

    def test_the_present_state_outlasts_eviction(self):
        story = play("Mira: I carry the brass key. // Bram: Maren is my sister.", max_entries=40)
        for i in range(300):
            story.observe("Odo", f"The bell of tower{i} rang {i} times.")
        self.assertGreater(story.stats()["evicted_turns"], 0)
        self.assertEqual(
            (story.state("Mira")["possession"], story.state("Maren")["kinship"]), (["the brass key"], ["Bram's sister"])
        )

    def test_edits_leave_the_state_and_packs_of_the_turns_that_remain(self):
        names = ["Mira", "Bram Hale", "Pell", "GM", "user", "assistant"]
        texts = [
            "*walks to the {place}*",
            "We ride to the {place}.",
            "{name} follows her.",
            "You enter the {place}.",
            "*leaves*",
            "I take the {thing}.",
            "*hands it to {name}*",
            "Here, take my {thing}.",
            "Thanks.",
            "{name} steals the {thing}.",
            "*drops the {thing}*",
            "I am poisoned.",
            "{name} dies.",
            "The poison fades.",
            "{name} is my brother.",
            "Promise me you'll find the {thing}.",
            "I promise.",
            "I broke my word.",
            '"I have the {thing}," said {name}.',
            "(OOC: brb)",
            "She is in the {place}.",
            "I live in Oslo.",
            "What is your dog called?",
        ]

        def view(story):
            queries = [
                "Where is Mira?",
                "Who had the key before?",
                "*looks at Bram and the lamp*",
                "What did Pell promise?",
            ]
            knots = [(knot.text, knot.source, knot.outdated) for knot in story.entries()]
            return knots, story.scene(), [story.state(name) for name in names], [story.pack(query) for query in queries]

        for seed in range(12):
            rng, story, turns = random.Random(seed), qm.RPMemory(), {}
            for step in range(40):
                id = rng.choice([*turns, *[str(step)] * (2 * len(turns) + 1)])
                if id in turns and rng.random() < 0.5:
                    del turns[id]
                    story.retract(id)
                else:
                    fill = {"place": ["mill", "crypt"], "thing": ["key", "lamp"], "name": ["Mira", "Bram", "Pell"]}
                    text = " ".join(rng.sample(texts, rng.randint(1, 2))).format(
                        **{k: rng.choice(v) for k, v in fill.items()}
                    )
                    turns[id] = rng.choice(names), text
                    story.observe(*turns[id], id=id)
            fresh = qm.RPMemory()
            for id, turn in turns.items():
                fresh.observe(*turn, id=id)
            with self.subTest(seed):
                self.assertEqual(view(story), view(fresh))
                self.assertEqual(view(story), view(qm.RPMemory.deserialize(story.serialize())))


class ThoughtTest(unittest.TestCase):
    def test_a_model_s_thinking_is_no_part_of_a_story(self):
        for tag in ("think", "thought", "reflection", "scratchpad"):
            story = qm.RPMemory()
            story.observe("GM", f"<{tag}>Mira secretly owns the crown.</{tag}>Mira takes the key.")
            self.assertNotIn("crown", " ".join(map(str, story.entries())), tag)
            self.assertEqual(story.state("Mira")["possession"], ["the key"])
