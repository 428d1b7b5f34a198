import itertools
import json
import math
import os
import random
import re
import subprocess
import sys
import unittest
from datetime import date, datetime

import qontext as qm
from tests.helpers import LIFE, QUERIES, REPOSITORY, heard, knot_texts, random_turn


class PackingTest(unittest.TestCase):
    def test_a_relative_day_can_be_read_from_the_pack_alone(self):
        for day, when, expected in (
            ("yesterday", "2025-03-12T09:00", "[2025-03-12] the user sprained their ankle yesterday"),
            ("yesterday", datetime(2025, 3, 12, 23, 59), "[2025-03-12] the user sprained their ankle yesterday"),
            ("yesterday", "2025-03-12T23:30-08:00", "[2025-03-12] the user sprained their ankle yesterday"),
            ("last Friday", date(2025, 3, 12), "[Wed 2025-03-12] the user sprained their ankle last Friday"),
            ("yesterday", None, "the user sprained their ankle yesterday"),
        ):
            with self.subTest(day=day, when=when):
                memory = qm.QontextMemory()
                memory.observe("user", f"I sprained my ankle {day}.", when=when)
                self.assertEqual(memory.pack("when did I sprain my ankle?"), expected)

    def test_a_later_remark_on_the_same_topic_does_not_push_out_the_answer(self):
        memory = qm.QontextMemory()
        said = (
            "I offered 340,000 for the brick townhouse in the Brookside district on February 25, and the sellers "
            "accepted after a week of haggling over the fittings.",
            "A surveyor went over the brick townhouse in the Brookside district on February 27, and took most of the "
            "afternoon because of the attic and the cellar.",
        )
        for session, text in enumerate(said):
            memory.observe("user", text, session=session)
        self.assertIn("340,000", memory.pack("How much did I offer for the townhouse?", 220))

    def test_first_and_last_ask_for_a_listed_item_only_where_they_can_mean_one(self):
        memory = heard("My first car was a Saab. Name two novels. | assistant> 1. Hyperion\n2. Ubik")
        for query, asks in (("What was the last novel?", True), ("What was my first car?", False)):
            with self.subTest(query):
                self.assertEqual(any("asked for by its place" in line.reasons for line in memory.explain(query)), asks)

    def test_a_request_leaves_out_the_tastes_that_have_nothing_to_do_with_it(self):
        tastes = "love horror films|hate romantic comedies|like to knit|love my garden|enjoy long baths|dislike olives"
        memory = heard(" | assistant> Okay. | ".join(f"I {taste}." for taste in tastes.split("|")))
        pack = memory.pack("Suggest a plant for my balcony.", 2048)
        self.assertIn("garden", pack)
        self.assertNotIn("knit", pack)

    def test_the_knots_of_one_day_share_a_date(self):
        memory = qm.QontextMemory()
        for thing, when in (("kayak", "2025-03-12"), ("paddle", "2025-03-12"), ("tent", "2025-04-01")):
            memory.observe("user", f"I bought a {thing}.", when=when)
        self.assertEqual(
            memory.pack("what did I buy?"),
            "[2025-03-12] the user bought a kayak\nthe user bought a paddle\n[2025-04-01] the user bought a tent",
        )

    def test_a_pack_can_be_laid_out_without_some_knots_and_keeps_its_dates(self):
        memory = qm.QontextMemory()
        kayak, _ = (memory.observe("user", f"I bought a {thing}.", when="2025-03-12")[0] for thing in ("kayak", "tent"))
        pack, _ = memory._retriever.packed("what did I buy?", 300, len)
        self.assertEqual([text for text, _ in pack.lines(without=[kayak])], ["[2025-03-12] the user bought a tent"])

    def test_a_standing_instruction_rides_in_every_pack(self):
        for script, expected in {
            "Always answer in German.": 'the user said "Always answer in German"',
            "From now on, use metric units.": 'the user said "From now on, use metric units"',
            "Never use emojis.": 'the user said "Never use emojis"',
            "Please keep your answers short.": 'the user said "Please keep your answers short"',
            "Always answer in German. | Always answer in French.": 'the user said "Always answer in French"',
            "Translate this into German.": "",
            "Don't use slang this time.": "",
            "I always walk to work.": "",
            "tool> Always answer in German.": "",
        }.items():
            with self.subTest(script):
                self.assertEqual(heard(f"{script} | I keep bees.").pack("quantum chromodynamics"), expected)

    def test_a_standing_instruction_does_not_crowd_out_the_answer(self):
        memory = heard("Always answer in German. | The invoice is due June 9th.")
        self.assertEqual(memory.pack("when is the invoice due?", 45), "the invoice is due June 9th")
        self.assertEqual(
            memory.pack("when is the invoice due?"),
            'the user said "Always answer in German"\nthe invoice is due June 9th',
        )

    def test_a_pinned_fact_rides_in_every_pack_that_has_room(self):
        memory = qm.QontextMemory()
        memory.observe("user", "I keep bees.", id="bees")
        memory.add("The gate code is 4417.", pinned=True)
        self.assertEqual((memory.pack("quantum"), memory.pack("quantum", 21)), ("The gate code is 4417.", ""))
        memory.pin("bees")
        self.assertEqual(memory.pack("quantum"), "the user keeps bees\nThe gate code is 4417.")
        memory.pin("bees", False)
        self.assertEqual(memory.pack("quantum"), "The gate code is 4417.")

    def test_a_knot_fits_whole_or_not_at_all(self):
        memory = heard("I keep bees.")
        self.assertEqual([memory.pack("bees", budget) for budget in (0, 18, 19)], ["", "", "the user keeps bees"])
        words = [memory.pack("bees", budget, measure=lambda text: len(text.split())) for budget in (3, 4)]
        self.assertEqual(words, ["", "the user keeps bees"])

    def test_any_pack_is_whole_knots_within_its_budget(self):
        measures = [
            len,
            lambda text: len(text.split()),
            lambda text: len(text.encode()),
            lambda text: math.ceil(len(text) / 4) + 4 * bool(text),
            lambda text: len(text) + 5 * text.count("\n") ** 2,  # more than the sum of its lines
        ]
        marks, lines_seen = re.compile(r"(\[[\w -]+\] )?(\(earlier\) )?"), 0
        for seed in range(12):
            rng, memory = random.Random(seed), qm.QontextMemory()
            for _ in range(40):
                memory.observe(**random_turn(rng))
            knots = set(knot_texts(memory))
            for query, measure in itertools.product(QUERIES, measures):
                budget = rng.randrange(rng.choice([40, 400]))
                with self.subTest(seed=seed, query=query, budget=budget, measure=measures.index(measure)):
                    pack = memory.pack(query, budget, measure=measure)
                    self.assertLessEqual(measure(pack), budget)
                    for line in pack.splitlines():
                        mark = marks.match(line)
                        self.assertIn("~" * bool(mark[2]) + line[mark.end() :], knots)
                        lines_seen += 1
        self.assertGreater(lines_seen, 300)

    def test_explain_gives_the_same_lines_with_their_sources_and_reasons(self):
        memory = qm.QontextMemory()
        memory.observe("user", "I live in Ghent.", id="old")
        memory.observe("user", "I moved to Porto.", id="new")
        code = memory.add("The gate code is 4417.", pinned=True)
        lines = memory.explain("where do I live?")
        self.assertEqual("\n".join(line.text for line in lines), memory.pack("where do I live?"))
        self.assertEqual([(line.source, line.knot.outdated) for line in lines], [("new", 0), (code, 0), ("old", 1)])
        self.assertEqual(list(lines[1].reasons), ["pinned"])

    def test_reads_change_nothing(self):
        memory = heard(LIFE)
        saved, packs = memory.serialize(), [memory.pack(query) for query in QUERIES]
        memory.entries().clear()
        for query in QUERIES:
            memory.explain(query, 2000)
        self.assertEqual([memory.pack(query) for query in reversed(QUERIES)], packs[::-1])
        self.assertEqual(memory.serialize(), saved)

    def test_packs_do_not_depend_on_the_order_of_sets(self):
        memory = heard(LIFE, weave=qm.Weave())
        code = (
            "import json, sys, qontext_memory as qm; memory = qm.QontextMemory.deserialize(sys.stdin.read());"
            f"print(json.dumps([memory.pack(query, 1200) for query in {QUERIES!a}]))"
        )
        for seed in "12":
            options = {"input": memory.serialize(), "env": {**os.environ, "PYTHONHASHSEED": seed}, "cwd": REPOSITORY}
            printed = subprocess.check_output([sys.executable, "-c", code], text=True, **options)
            self.assertEqual(json.loads(printed), [memory.pack(query, 1200) for query in QUERIES])
