import io
import json
import os
import shutil
import subprocess
import sys
from unittest import mock

import qontext as qm
from qontext.io.console import print_safely
from qontext.io.verbs import _DEMO_QUESTIONS
from tests.helpers import BUILT, EXAMPLES, FIXTURES
from tests.io.helpers import WithChats


class CommandLineTest(WithChats):
    def test_pack(self):
        arguments = ("pack", EXAMPLES / "chat.json", "when is the report due?")
        self.assertEqual(self.output(*arguments), "the report is due March 3rd\n")
        self.assertEqual(self.output(*arguments, "--budget", 5), "")
        self.assertRegex(
            self.output(*arguments, "--explain"), r"^the report is due March 3rd\n +turn 5, score .+: [\w ]+ \+\d"
        )

    def test_a_roleplay_pack_has_the_present_state(self):
        pack = self.output("pack", "--roleplay", EXAMPLES / "sillytavern.jsonl", "Where is Mira?")
        self.assertIn("harbour", pack.split("\n")[0])
        self.assertNotIn("mill", pack)

    def test_saved_memories_are_read_as_the_library_reads_them_and_left_as_they_are(self):
        for name in os.listdir(FIXTURES):
            shutil.copy(FIXTURES / name, self.folder)
        before, question = self.on_disk(), "Where are Jonas and Mira?"
        chat = qm.QontextMemory.load(FIXTURES / "memory-v1.json").pack(question)
        story = qm.RPMemory.load(FIXTURES / "story-v1.json").pack(question)
        for expected, name, *options in [
            (chat, "memory-v1.json"),
            (chat, "memory-v1.db"),
            (story, "story-v1.json"),
            (story, "memory-v1.db", "--namespace", "story"),
        ]:
            self.assertEqual(self.output("pack", self.folder / name, question, *options), expected + "\n")
        self.assertIn("roleplay memory: turns 3", self.output("inspect", self.folder / "memory-v1.db", "--roleplay"))
        self.assertEqual(self.on_disk(), before)

    def test_inspect(self):
        listed = self.output("inspect", EXAMPLES / "chat.jsonl")
        self.assertRegex(listed, r"^chat memory: turns 3, .*\nm1  \[2025-01-13\] Marta lives in Oslo \(outdated\)\n")
        self.opened(namespace="alice").add("The gate code is 4417.", pinned=True)
        self.assertEqual(self.output("inspect", self.db), 'namespace "alice": 1 record\n')
        self.assertIn("4417. (pinned)", self.output("inspect", self.db, "--namespace", "alice"))

    def test_a_database_with_a_write_cut_short_is_not_mended_by_reading(self):
        memory = self.opened()
        memory.add("The gate code is 4417.")
        database = memory._storage.database
        database.lock(writing=True)
        database.file.run("PRAGMA cache_size = 1")
        database.file.put("headers", 1, "." * 200_000)
        for ending in ("", "-journal"):
            shutil.copy(f"{self.db}{ending}", self.folder / f"crashed.db{ending}")
        database.release()
        before = self.on_disk()
        self.assertIn("a write was cut short", self.run_main("inspect", self.folder / "crashed.db")[2])
        self.assertEqual(self.on_disk(), before)
        qm.QontextMemory.open(self.folder / "crashed.db").close()
        self.assertIn("4417", self.output("inspect", self.folder / "crashed.db"))

    def test_eval(self):
        out = self.folder / "new" / "report"
        status, table, progress = self.run_main(
            "eval", EXAMPLES / "cases.json", "--budget=60", "--budget=900", "--out", out
        )
        self.assertEqual((status, progress), (0, "1 of 2 probes\n2 of 2 probes\n"))
        self.assertRegex(table, r"(?s)qontext +60 +100.0%.*recency +60 +0.0%.*recency +900 +100.0%")
        self.assertEqual(sorted(os.listdir(out)), ["report.html", "report.json", "report.md"])

    def test_eval_scores_a_story_by_the_roleplay_memory(self):
        turns = [{"speaker": "Mira", "text": "*picks up the brass key and hands it to Bram*"}]
        cases = self.folder / "story.json"
        cases.write_text(json.dumps({"turns": turns, "probes": [{"question": "Who has the key?", "answer": "Odo"}]}))
        story = qm.RPMemory()
        story.observe(**turns[0])
        packs = []
        for flags in (["--roleplay"], []):
            _, table, _ = self.run_main("eval", cases, "--policy=qontext", "--budget=300", "--out", self.folder, *flags)
            self.assertEqual("RPMemory" in table, bool(flags))
            packs.append(json.loads((self.folder / "report.json").read_text("utf-8"))["lost"][0]["pack"])
        self.assertEqual(packs[0], story.pack("Who has the key?", 300))
        self.assertNotEqual(packs[0], packs[1])

    def test_eval_without_a_file_is_seeded(self):
        first, again, other = (self.output("eval", "--policy=random", "--budget=2000", "--seed", n) for n in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_demo_help_and_version(self):
        for answer in ("due March 3rd", "works as a nurse", "Biscuit", "Berlin"):
            self.assertIn(answer, self.output("demo").split(_DEMO_QUESTIONS[0])[1])
        self.assertIn("--budget", self.output("pack", "--help"))
        self.assertEqual(self.output("--version"), f"qontext {qm.__version__}\n")

    def test_anything_wrong_is_one_line_and_status_2(self):
        chat, empty = EXAMPLES / "chat.txt", self.written("", "empty.db")
        for cause, arguments in {
            "VERB": [],
            "invalid choice": ["unpack"],
            "QUESTION": ["pack", chat],
            "--budget: must be a whole number": ["pack", chat, "who?", "--budget", "-5"],
            "memory.db: No such file": ["pack", self.db, "who?", "--namespace", "alice"],
            "two lines": ["inspect", self.folder / "two\nlines"],
            "empty.db: the file holds no messages": ["inspect", empty],
            "no namespace 'bob'": ["pack", FIXTURES / "memory-v1.db", "who?", "--namespace", "bob"],
            "only a SQLite memory has namespaces": ["inspect", chat, "--namespace", "bob"],
            "newer release": ["inspect", self.written({"format": "qontext", "version": 99})],
            "chat.txt: line 1": ["eval", chat],
            "memory-v1.db: this is a saved memory": ["eval", FIXTURES / "memory-v1.db"],
            "empty.db": ["eval", "--out", empty],
        }.items():
            with self.subTest(cause):
                status, out, errors = self.run_main(*arguments)
                self.assertEqual((status, out, errors.count("\n")), (2, "", 1))
                self.assertIn(cause, errors)
        self.assertEqual(sorted(self.on_disk()), ["chat.json", "empty.db"])

    def test_a_file_cannot_steer_a_terminal(self):
        terminal = mock.Mock(wraps=io.StringIO(), encoding="utf-8", isatty=lambda: True)
        print_safely("red\x1b[31m\nnext", terminal)
        self.assertEqual(terminal.getvalue(), "red\\x1b[31m\nnext\n")

    def test_the_file_alone_on_an_ascii_console_and_into_a_closed_pipe(self):
        command = [sys.executable, shutil.copy(BUILT, self.folder), "inspect", str(EXAMPLES / "chat.txt")]
        run = subprocess.run(command, capture_output=True, env={**os.environ, "PYTHONIOENCODING": "ascii"})
        self.assertEqual((run.returncode, run.stderr), (0, b""))
        self.assertIn(b"Malm\\xf6", run.stdout)
        reader, writer = os.pipe()
        os.close(reader)
        with open(writer, "wb") as pipe:
            run = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE)
        self.assertEqual((run.returncode, run.stderr.count(b"\n")), (2, 1), run.stderr)
