"""Tests of the benchmarks' own logic. They need no data: `python -m unittest discover bench`."""

from __future__ import annotations

import itertools
import json
import re
import tempfile
import unittest
from collections import Counter
from pathlib import Path
from unittest import mock

from bench.lib import corpora, planted, prepare, publishing, scaled
from bench.lib.ours import qm
from bench.quality import figures, forgetting


class DataTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.data = Path(folder.name)

    def test_original_locomo(self) -> None:
        turn = {"speaker": "Ines", "dia_id": "D1:1", "text": "Look!", "blip_caption": "a kite"}
        known = {"question": "When?", "answer": 2022, "evidence": ["D1:1"], "category": 2}
        sample = {
            "sample_id": "c",
            "conversation": {"session_1_date_time": "1:56 pm on 8 May, 2023", "session_1": [turn]},
            "qa": [{**known, "category": 5}, {**known, "evidence": ["D9:9"]}, known],
        }
        (self.data / "locomo10.json").write_text(json.dumps([sample]))
        turns = (qm.Turn("D1:1", "Ines", "Look! [shared an image: a kite]", "1", "2023-05-08T13:56:00"),)
        probes = (qm.Probe("When?", ("D1:1",), "2022", "temporal", "c-q2"),)
        self.assertEqual(corpora.locomo(self.data / "locomo10.json"), [qm.Case(turns, probes, "c")])

    def test_longmemeval_sessions_are_put_in_order(self) -> None:
        item = {
            "question": "How many?",
            "answer": 3,
            "question_type": "multi-session",
            "haystack_dates": ["2023/05/21 (Sun) 19:50", "2023/05/20 (Sat) 08:00"],
            "haystack_sessions": [[{"role": "user", "content": text, "has_answer": text == "B"}] for text in "BA"],
        }
        prepare.longmemeval(json.dumps([{**item, "question_id": id} for id in prepare.QUESTIONS]), self.data)
        case = corpora.longmemeval(self.data / "cases.json.gz")[89]
        self.assertEqual([turn.text for turn in case.turns], ["A", "B"])
        self.assertEqual(case.probes[0][:4], ("How many?", ("D2:1",), "3", "multi-session"))

    def test_dailydialog(self) -> None:
        (self.data / "dailydialog").mkdir()
        prepare.dailydialog("Tea , then ? __eou__ I don ’ t mind . __eou__\t1\t2 1\n", self.data / "dailydialog")
        self.assertEqual(corpora.small_talk(self.data), [["Tea, then?", "I don't mind."]])

    def test_each_planted_value_is_said_once_and_an_outdated_one_first(self) -> None:
        for seed in range(20):
            turns, facts = planted.chat([["Nice day."] * 10] * 80, seed, decoys=True)
            text = qm.pack_of(turns)
            self.assertEqual((len(turns), len(facts)), (800, 10))
            for fact in facts:
                self.assertEqual({text.count(value) for value in fact[1:] if value}, {1})
                self.assertLess(text.find(fact.outdated or ""), text.find(fact.value))

    def test_repeats_of_a_scaled_chat_differ_and_keep_their_words(self) -> None:
        words = ["".join(letters) for letters in itertools.product("abcdef", repeat=3)]
        case = qm.Case([qm.Turn(word, "Ines", f"We both saw the {word} there.") for word in words], [])
        texts = [turn.text for turn in itertools.islice(scaled.turns([case]), 2 * len(words))]
        first, second = texts[: len(words)], texts[len(words) :]
        self.assertEqual(Counter(" ".join(first).split()), Counter(" ".join(second).split()))
        self.assertLess(sum(a == b for a, b in zip(first, second)), 10)


class PageTest(unittest.TestCase):
    def test_a_rebuild_changes_its_own_cells_and_the_headline(self) -> None:
        titles = list(figures.HEADLINES)
        header, ours, peer = ["System", *titles], ["Qontext", *["5 / 6"] * 5], ["MiniLM, turns", *["9 / 10"] * 4, ""]
        found = {
            "recall": [["Set", "Questions"], *([title, "7"] for title in titles)],
            "recall-peers": [header, ours, peer],
        }
        page = publishing.updated(
            "<!-- figures: recall --><!-- end --> <!-- figures: recall-peers --><!-- end -->", found
        )
        self.assertEqual(publishing.read(page, "recall-peers"), [header, ours, peer])
        rerun = [["Qontext", "1 / 2", "", "", "", ""], ["MiniLM, sentences", "10 / 8", "", "", "", ""]]
        lines = figures.headline(publishing.updated(page, {"recall-peers": [header, *rerun]})).splitlines()
        self.assertEqual(lines[2], "| Real people's chats (REALTALK) | 7 | 1 / 2 | 10 / 10 | not run | not run |")
        self.assertTrue(lines[6].endswith("| 7 | 5 / 6 | not run | not run | not run |"))

    def test_publishing_keeps_other_rows_and_aligns_prose_to_the_left(self) -> None:
        header, kills = ["Check", "Held", "Figures"], ["kills", "yes", "no turn is missing " * 3]
        with tempfile.TemporaryDirectory() as folder, mock.patch.object(publishing, "PAGE", Path(folder, "page.md")):
            publishing.PAGE.write_text("<!-- figures: on --><!-- end --> <!-- figures: storage --><!-- end -->")
            publishing.publish({"storage": [header, kills, ["disks", "no", "1"]]}, {"on": "A laptop."})
            publishing.publish({"storage": [header, ["disks", "yes", "2"]]}, {"on": "A server."})
            page = publishing.PAGE.read_text()
        self.assertEqual(publishing.read(page, "storage"), [header, kills, ["disks", "yes", "2"]])
        self.assertEqual(publishing.block(page, "on")[0].strip(), "A server.")
        self.assertIn("| --- | ---: | --- |", page)

    def test_no_block_of_the_docs_is_empty(self) -> None:
        page = "".join(path.read_text("utf-8") for path in publishing.PAGE.parent.glob("*.md"))
        self.assertEqual(re.findall(r"<!-- figures: (\S+) -->\s*<!-- end -->", page), [])


class ForgettingTest(unittest.TestCase):
    def test_a_detail_is_a_pattern(self) -> None:
        case = {"turns": [["user", "I keep bees."]], "query": "Do I keep bees?", "detail": r"hives|\bbees"}
        self.assertFalse(forgetting.passes({**case, "kind": "forget"}))
        self.assertTrue(forgetting.passes({**case, "kind": "lookalike"}))


if __name__ == "__main__":
    unittest.main()
