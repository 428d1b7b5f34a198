import gzip
import json
import re
import tempfile
import unittest
from pathlib import Path

import qontext as qm


class CaseFilesTest(unittest.TestCase):
    TURN = {"id": "7", "speaker": "user", "text": "I am 47.", "session": "1", "timestamp": "2024-03-01T09:30:00"}
    PROBE = {"question": "How old am I?", "evidence": ["7"], "answer": "47"}

    def load(self, content, name="cases.json"):
        data = (content if isinstance(content, str) else json.dumps(content)).encode()
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
            return qm.load_cases(Path(folder, name))

    def case(self, turn=(), probe=()):
        return {"turns": [{**self.TURN, **dict(turn)}], "probes": [{**self.PROBE, **dict(probe)}]}

    def test_the_forms_that_people_save(self):
        case = self.case()
        clean = self.load({"cases": [case]})
        self.assertEqual(clean[0].probes, (qm.Probe("How old am I?", ("7",), "47"),))
        self.assertEqual(clean[0].turns[0][:4], ("7", "user", "I am 47.", "1"))
        message = {"ID": 7, "Role": "User", "Content": [{"type": "text", "text": "I am 47."}], "Session": 1}
        for form in [
            [case],
            case,
            "\ufeff\r\n" + json.dumps({"Cases": [case]}, indent=2).replace("\n", "\r\n"),
            self.case(probe={"evidence": 7, "answer": 47}),
            self.case(probe={"evidence": ["7", "7"], "tag": None}),
            {"Turns": [{**message, "when": "2024-03-01 09:30"}], "PROBES": [self.PROBE]},
        ]:
            with self.subTest(form):
                self.assertEqual(self.load(form), clean)
        self.assertEqual(self.load([case], "cases.json.gz"), clean)
        self.assertEqual([c.id for c in self.load(f"{json.dumps(case)}\n\n{json.dumps(case)}\n")], ["1", "2"])

    def test_turns_without_ids_count_from_one(self):
        case = self.load(self.case({"id": None}, {"evidence": [1]}))[0]
        self.assertEqual((case.turns[0].id, case.probes[0].evidence), ("1", ("1",)))

    def test_errors_name_the_file_the_place_and_the_cause(self):
        for content, message in [
            ("", "no case with a probe"),
            ('{"cases": [', "line 1, column 12: not valid JSON"),
            ({"cases": 3}, '"cases" must be a list, not 3'),
            ([{"role": "user", "content": "Hi"}], 'case 1: "turns" is missing'),
            ({"turns": [self.TURN] * 2, "probes": []}, 'turn 2: an earlier turn also has the id "7"'),
            (self.case({"speaker": None}), 'turn 1: a turn needs a "speaker"'),
            (self.case({"timestamp": "01/02/2024"}), "turn 1: cannot read the time"),
            (self.case(probe={"question": " "}), 'probe 1: "question" must be'),
            (self.case(probe={"evidence": ["8"]}), 'probe 1: the evidence "8" is not the id of a turn'),
            (self.case(probe={"evidence": [], "answer": None}), "probe 1: a probe needs"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(qm.FormatError, r"cases\.json: .*" + re.escape(message)):
                self.load(content)
