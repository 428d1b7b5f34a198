import json
import unittest
from unittest import mock

import qontext as qm
from qontext.recall.index import Index
from tests.helpers import LIFE, heard, knot_texts, saved_texts


def chatter(memory, count):
    for number in range(count):
        memory.observe(("user", "assistant")[number % 2], f"The number {number} bus looked rather crowded.")
        yield memory


class EvictionTest(unittest.TestCase):
    def test_old_turns_are_not_indexed_again_while_newer_ones_can_make_room(self):
        memory = qm.QontextMemory(max_entries=120)
        for number in range(114):
            memory.add(f"Locker {number} belongs to Name{number}.")
        with mock.patch.object(Index, "rewind", autospec=True, side_effect=Index.rewind) as rewind:
            for number in range(40):
                memory.observe("user", f"Is shop {number} open?")
        self.assertGreater(memory.stats()["evicted_turns"], 30)
        self.assertGreaterEqual(min(call.args[1] for call in rewind.call_args_list), 114)

    def test_the_bound_holds_and_what_went_is_counted(self):
        for limit in (1, 7, 40):
            with self.subTest(limit):
                memory = qm.QontextMemory(max_entries=limit)
                self.assertEqual(max(map(len, chatter(memory, 100))), limit)
                stats = memory.stats()
                self.assertEqual(stats["turns"] + stats["evicted_turns"], 100)
                self.assertEqual(stats["knots"] + stats["evicted_knots"], 100)

    def test_there_is_no_bound_unless_one_is_given(self):
        *_, memory = chatter(qm.QontextMemory(), 100)
        self.assertEqual((len(memory), memory.stats()["max_entries"]), (100, None))

    def test_turns_without_knots_are_bounded_too(self):
        memory = heard(" | ".join(["I keep bees."] + ["Okay."] * 200), max_entries=10)
        self.assertLess(memory.stats()["turns"], 30)
        self.assertEqual(knot_texts(memory), ["the user keeps bees"])

    def test_what_matters_outlives_later_small_talk(self):
        for script, expected in {
            "I'm allergic to shellfish.": "the user is allergic to shellfish",
            "Always answer in German.": 'the user said "Always answer in German"',
            "I live in Ghent. | I moved to Porto.": "the user moved to Porto",
            "assistant> Are you allergic to nuts? | Yes.": "the user is allergic to nuts",
        }.items():
            with self.subTest(script):
                *_, memory = chatter(heard(script, max_entries=20), 120)
                self.assertIn(expected, knot_texts(memory))

    def test_a_pinned_turn_is_never_evicted(self):
        memory = heard("It was cloudy.", max_entries=3)
        memory.pin("#1")
        for turn in LIFE.split(" | "):
            memory.observe("user", turn)
        self.assertEqual((knot_texts(memory)[0], len(memory)), ("it was cloudy", 3))

    def test_a_turn_with_more_knots_than_the_bound_goes_alone(self):
        memory = heard("I keep bees. | I row. I knit socks. I play the oboe. I drive a Skoda.", max_entries=3)
        self.assertEqual((knot_texts(memory), memory.stats()["evicted_turns"]), (["the user keeps bees"], 1))

    def test_an_evicted_turn_is_gone_for_good(self):
        memory = heard("I keep bees. | I row. I knit socks. I play the oboe.", max_entries=2)
        self.assertEqual(memory.observe("user", "I row. I knit socks. I play the oboe.", id="#2"), [])
        self.assertEqual((memory.retract("#2"), memory.stats()["evicted_turns"]), (False, 1))
        self.assertEqual(saved_texts(memory), ["I keep bees."])

    def test_only_the_latest_evicted_ids_are_remembered(self):
        memory = heard(" | ".join(["Okay."] * 2300), max_entries=50)
        self.assertGreater(memory.stats()["evicted_turns"], 2000)
        self.assertEqual(len(json.loads(memory.serialize())["evicted"]["ids"]), 2000)


class ThinningTest(unittest.TestCase):
    def chat(self, **settings):
        memory = qm.QontextMemory(**settings)
        for n in range(12):
            text = f"That lamp looks lovely. I sold {n + 2} goats at the Ostrava fair. Do you sketch birds{'s' * n}?"
            memory.observe(("Ines", "Tom")[n % 2], text.replace("lamp", "lamp" + "a" * n), id=str(n))
        return memory

    def test_small_talk_goes_before_any_turn_does(self):
        self.assertEqual(len(self.chat()), 36)
        memory = self.chat(max_entries=24)
        self.assertEqual(sum("goats" in knot.text for knot in memory.entries()), 12)
        self.assertLessEqual(len(memory), 24)
        self.assertEqual((memory.stats()["evicted_turns"], memory.stats()["evicted_knots"]), (0, 36 - len(memory)))
        self.assertIn("looks lovely", memory.expand("0", layer=3))

    def test_a_thinned_turn_stays_so_when_reloaded_or_synced_and_is_whole_when_pinned(self):
        memory = self.chat(max_entries=24)
        saved = memory.serialize()
        self.assertEqual(
            list(map(str, qm.QontextMemory.deserialize(saved).entries())), list(map(str, memory.entries()))
        )
        self.assertEqual(memory.observe("Ines", json.loads(saved)["records"][0]["text"], id="0"), [])
        self.assertEqual(memory.serialize(), saved)
        memory.pin("0")
        self.assertEqual(sum(knot.source == "0" for knot in memory.entries()), 3)
