import itertools
import math
import re
import unittest
import zlib
from unittest import mock

from tests.helpers import LIFE, heard


class StarEmbedder:
    """Puts texts about the sky on one axis and all others on another, and records its calls."""

    def __init__(self):
        self.calls = []

    def encode(self, texts):
        self.calls.append(list(texts))
        return [[3.0, 0.0] if re.search("telescope|NGC", text) else [0.0, 2.0] for text in texts]


class EmbedderTest(unittest.TestCase):
    def test_an_object_or_a_function_adds_matches_by_meaning(self):
        self.assertEqual(heard(LIFE).pack("NGC"), "")
        for embedder in (StarEmbedder(), StarEmbedder().encode):
            self.assertEqual(heard(LIFE, embedder=embedder).pack("NGC"), "the user bought a telescope")

    def test_knots_are_embedded_once_and_in_batches(self):
        embedder = StarEmbedder()
        memory = heard(" | ".join(f"I read book number {number}." for number in range(150)), embedder=embedder)
        self.assertEqual(embedder.calls, [])
        memory.pack("NGC")
        self.assertLess(len(embedder.calls), 10)
        self.assertCountEqual(itertools.chain(*embedder.calls), [knot.text for knot in memory.entries()] + ["NGC"])
        embedder.calls.clear()
        memory.observe("user", "I bought a telescope.")
        memory.retract("#1")
        memory.pack("comet")
        self.assertEqual(embedder.calls, [["the user bought a telescope"], ["comet"]])

    def test_a_failing_embedder_loses_no_turn_and_is_tried_again(self):
        for name, failure in {
            "raises": OSError("no connection"),
            "too few vectors": lambda texts: [],
            "not numbers": lambda texts: [["a"] for _ in texts],
            "not finite": lambda texts: [[math.nan] for _ in texts],
        }.items():
            with self.subTest(name):
                embedder = mock.Mock(spec=["__call__"], side_effect=failure)
                memory = heard(LIFE, embedder=embedder)
                with self.assertWarnsRegex(RuntimeWarning, "embedder failed"):
                    self.assertEqual(memory.pack("what is my job?"), heard(LIFE).pack("what is my job?"))
                self.assertEqual((len(memory), memory.stats()["embedder_failures"]), (15, 1))
                embedder.side_effect = StarEmbedder().encode
                self.assertIn("the user bought a telescope", memory.pack("NGC"))

    def test_an_embedder_that_calls_everything_alike_counts_the_same(self):
        def embedder(alike):
            def encode(texts):
                axes = [
                    0 if re.search("telescope|NGC", text) else 1 + zlib.crc32(text.encode()) % 997 for text in texts
                ]
                return [[alike, *(float(i == axis) for i in range(998))] for axis in axes]

            return encode

        for script in (LIFE, "I bought a telescope.", "I bought a telescope. | I live in Ghent."):
            for alike in (0.0, 3.0):  # unrelated texts have a cosine of 0, or of 0.9
                with self.subTest(script=script, alike=alike):
                    memory = heard(script, embedder=embedder(alike))
                    self.assertEqual((memory.pack("NGC"), memory.pack("Peru")), ("the user bought a telescope", ""))

    def test_an_embedder_takes_the_place_of_the_table(self):
        self.assertIn("telescope", heard(LIFE).pack("any tips on astronomy?"))
        self.assertNotIn("telescope", heard(LIFE, embedder=StarEmbedder()).pack("any tips on astronomy?"))
