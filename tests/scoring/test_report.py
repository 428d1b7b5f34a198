import html
import json
import re
import tempfile
import unittest
from html.parser import HTMLParser
from pathlib import Path

import qontext as qm
from qontext.memory.judge import pack_of
from qontext.scoring.cases import sample_cases
from qontext.scoring.charts import Chart, chart_svg
from tests.scoring.helpers import GREYHOUND, SCORED_TURNS, FixedPolicy


class ReportTest(unittest.TestCase):
    def test_the_sample_is_seeded(self):
        self.assertEqual(sample_cases(3), sample_cases(3))
        self.assertNotEqual(sample_cases(3), sample_cases(4))

    def test_cheapest_budget_lost_probes_and_files(self):
        report = qm.evaluate([qm.Case(SCORED_TURNS, [GREYHOUND], "home")], [500, 20, 100], ["recency", "oracle"])
        self.assertEqual((report.cheapest(1), report.cheapest(1, "oracle")), (500, 100))
        self.assertIsNone(qm.Report(report.rows[:2]).cheapest(0.5))
        self.assertRegex(str(report), r"oracle +100 +100\.0% \(100%-100%\)")
        with tempfile.TemporaryDirectory() as folder:
            data, markdown, page = (Path(path).read_text("utf-8") for path in report.save(Path(folder, "new")))
        lost = [(item["budget"], item["case"], item["pack"]) for item in json.loads(data)["lost"]]
        self.assertEqual(lost, [(20, "home", str(SCORED_TURNS[4])), (100, "home", pack_of(SCORED_TURNS[2:]))])
        self.assertEqual(json.loads(data)["rows"][3]["by_tag"]["pets"]["whole"], {"rate": 1, "interval": [1, 1]})
        self.assertIn("| oracle | 100 | 100 | 100 |", markdown)
        self.assertEqual(page.count("<svg"), 2)

    def test_every_policy_is_explained_and_lists_its_losses_with_their_evidence(self):
        own = FixedPolicy(SCORED_TURNS[4], name="retrieval")
        report = qm.evaluate([qm.Case(SCORED_TURNS, [GREYHOUND])], [20], ["recency", "oracle", own])
        evidence = next(turn.text for turn in SCORED_TURNS if turn.id in GREYHOUND.evidence)
        for text in (report.to_html(), report.to_markdown()):
            self.assertRegex(text, r"(?s)sliding window.*reads the answer key.*can't choose.*policy of your own")
            losses = text.split("Lost by ")[1:]
            self.assertEqual([part.split()[0] for part in losses], report.policies)
            self.assertTrue(all(evidence in re.sub("</?mark>", "", part) for part in losses))
        lost = [row["lost"][0]["question"] for row in json.loads(report.to_json())["rows"]]
        self.assertEqual(lost, [GREYHOUND.question] * 3)

    def test_the_key_sentence_is_marked_and_only_what_follows_it_is_cut(self):
        before, key = "The rain <b>kept</b> falling. " * 80, "She hid the ring under a <loose> tile."
        turns = [qm.Turn("1", "Mira", f"{before}{key} {'Then all slept. ' * 80}"), qm.Turn("2", "Bram", "Good night.")]
        for probe in (qm.Probe("Where is the ring?", ["1"]), qm.Probe("Where?", answer="tile")):
            report = qm.evaluate([qm.Case(turns, [probe])], [20], ["recency"])
            page, markdown = report.to_html(), report.to_markdown()
            self.assertIn(f"[1] Mira: {html.escape(before)}<mark>{html.escape(key)}</mark> Then all slept.", page)
            self.assertIn(before + key, markdown)
            self.assertIn(f"Key sentence:\n\n    {key}\n", markdown)
            self.assertLess(max(page.count("slept"), markdown.count("slept")), 20)

    def test_an_answer_that_was_never_said_is_warned_of(self):
        turns = [qm.Turn("1", "user", "My sister teaches in Porto.")]
        said = [qm.Probe("Where?", answer="Porto"), qm.Probe("Job?", ["1"], "she teaches maths"), qm.Probe("?", ["1"])]
        self.assertNotIn("Warning", qm.evaluate([qm.Case(turns, said)], [99]).to_html())
        unsaid = [qm.Probe("Which city?", answer="Lisbon"), qm.Probe("Which town?", ["1"], "Braga")]
        report = qm.evaluate([qm.Case(turns, said + unsaid)], [99])
        for text in (str(report), report.to_markdown(), report.to_html()):
            self.assertRegex(
                text, r"(?s)1 of the probes has an answer that was never said.*every policy.*evidence alone"
            )
        listed = [probe["question"] for probe in json.loads(report.to_json())["never_said"]]
        self.assertEqual(listed, ["Which city?", "Which town?"])

    def test_tied_lines_all_show(self):
        chart = chart_svg(Chart("", "", ["1", "2"], {"a": [1, 1], "b": [1, 0.998], "c": [1, 1], "d": [0, 1]}))
        self.assertEqual(re.findall(r'dasharray="6 12" stroke-dashoffset="(\d+)"', chart), ["0", "6", "12"])
        self.assertEqual(len(set(re.findall(r'cx="\S+ cy="\S+', chart))), 8)

    def test_users_text_stays_text(self):
        odd = "</pre><img src=x> | [a](b) `c` &amp; \ud800\n# title"
        case = qm.Case([qm.Turn("a", "user", "Hidden words.")], [qm.Probe(odd, ["a"], odd, odd, odd)], odd)
        report = qm.evaluate([case], [99], [FixedPolicy(qm.Turn("b", "", odd), name=odd)])
        with tempfile.TemporaryDirectory() as folder:
            _, markdown, page = (Path(path).read_text("utf-8") for path in report.save(folder))
        tags, texts, parser = [], [], HTMLParser()
        parser.handle_starttag, parser.handle_data = lambda tag, _: tags.append(tag), texts.append
        parser.feed(page)
        self.assertFalse({"img", "script", "link", "a"} & set(tags))
        self.assertIn(odd.replace("\ud800", "\\ud800"), texts)
        prose = "\n".join(line for line in markdown.split("\n") if not line.startswith("    "))
        self.assertNotRegex(prose, r"(?m)(?<!\\)[<\[`&]|^# title")
