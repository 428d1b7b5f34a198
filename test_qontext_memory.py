"""The public API and the examples in the documentation, against the built file. The other tests are in tests/."""

import ast
import contextlib
import doctest
import io
import os
import random
import re
import shlex
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import qontext_memory as qm
from tests.helpers import BUILT, QUERIES, REPOSITORY, InFolder, heard, knot_texts, random_turn

# The shared helpers make their memories from the built file too.
BUILT_HELPERS = mock.patch("tests.helpers.qm", qm)


def setUpModule():
    BUILT_HELPERS.start()


def tearDownModule():
    BUILT_HELPERS.stop()


def knots_and_packs(memory):
    knots = [(knot.text, knot.subject, knot.source, knot.when, knot.outdated) for knot in memory.entries()]
    return knots, [memory.pack(query, budget) for query in QUERIES for budget in (80, 1200)]


class RecordTest(unittest.TestCase):
    def test_an_added_fact_keeps_its_words_and_is_found_by_its_topic_and_tags(self):
        memory = heard("I keep bees.", speakers="user")
        id = memory.add("I deploy on Fridays.", topic="releases", tags=["ops"])
        for query in ("when do we deploy?", "releases", "ops"):
            with self.subTest(query):
                best = max(memory.explain(query), key=lambda line: line.score)
                self.assertEqual((best.source, best.text), (id, "I deploy on Fridays."))

    def test_turns_and_facts_share_one_space_of_ids(self):
        memory = qm.QontextMemory()
        memory.observe("user", "I keep bees.", id="#1")
        memory.add("The gate code is 4417.")
        memory.observe("user", "I play the oboe.")
        self.assertEqual([knot.source for knot in memory.entries()], ["#1", "#2", "#3"])

    def test_stats_len_and_clear(self):
        memory = heard("I live in Ghent. | Thanks! | I moved to Porto.")
        memory.add("The gate code is 4417.", pinned=True)
        expected = {"turns": 3, "facts": 1, "knots": 3, "outdated": 1, "pinned": 1, "characters": 62, "sessions": 1}
        self.assertEqual(({name: memory.stats()[name] for name in expected}, len(memory)), (expected, 3))
        memory.clear()
        self.assertEqual((memory.stats(), memory.pack("Porto")), (qm.QontextMemory().stats(), ""))

    def test_retracting_an_update_brings_the_old_value_back(self):
        memory = heard("I live in Ghent. | I moved to Porto.")
        self.assertEqual([memory.retract("#2"), memory.retract("#2")], [True, False])
        self.assertEqual(knot_texts(memory), ["the user lives in Ghent"])

    def test_a_known_id_replaces_its_turn_in_place_and_later_turns_follow(self):
        memory = heard("My aunt visited on Sunday. | She breeds alpacas.")
        self.assertEqual(memory.observe("user", "My aunt visited on Sunday.", id="#1"), [])
        memory.observe("user", "My niece visited on Sunday.", id="#1")
        self.assertEqual(knot_texts(memory), ["the user's niece visited on Sunday", "the user's niece breeds alpacas"])

    def test_any_edits_leave_what_observing_the_remaining_turns_would(self):
        for seed in range(25):
            rng, memory, remaining = random.Random(seed), qm.QontextMemory(), {}
            for _ in range(40):
                id = f"t{rng.randrange(20)}"
                if rng.random() < 0.25:
                    self.assertEqual(memory.retract(id), remaining.pop(id, None) is not None)
                else:
                    remaining[id] = random_turn(rng)
                    memory.observe(**remaining[id], id=id)
            fresh = qm.QontextMemory()
            for id, turn in remaining.items():
                fresh.observe(**turn, id=id)
            with self.subTest(seed=seed):
                self.assertEqual(knots_and_packs(memory), knots_and_packs(fresh))
                self.assertEqual(memory.stats(), fresh.stats())


class ModuleTest(unittest.TestCase):
    source = Path(BUILT).read_text("utf-8")

    def test_it_has_every_public_name(self):
        self.assertIn("QontextMemory", qm.__all__)
        self.assertEqual({getattr(qm, name).__module__ for name in qm.__all__}, {"qontext_memory"})

    @unittest.skipUnless(hasattr(sys, "stdlib_module_names"), "Python lists its own modules from 3.10 on")
    def test_it_imports_only_the_standard_library(self):
        nodes = list(ast.walk(ast.parse(self.source)))
        modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
        modules += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
        self.assertIn("sqlite3", modules)
        self.assertEqual({name.partition(".")[0] for name in modules} - sys.stdlib_module_names, set())

    def test_the_examples_in_docstrings(self):
        with contextlib.redirect_stdout(io.StringIO()) as report:
            result = doctest.testmod(qm, verbose=False)
        self.assertEqual(result.failed, 0, report.getvalue())
        self.assertGreater(result.attempted, 10)


class DocumentationTest(unittest.TestCase):
    """A page's Python examples run in order, in one namespace and an empty folder.

    A comment after an expression is its value, if it is a literal. A `text` block right after an example is its output.
    """

    PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]
    PAGES.remove(REPOSITORY / "docs" / "integrations.md")  # its recipes need the frameworks: .ci/integrations runs them
    EXAMPLE = re.compile(r"^```python\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", re.DOTALL | re.MULTILINE)

    def run_example(self, code, namespace):
        def with_check(match):
            try:
                ast.parse(match[2], mode="eval"), ast.literal_eval(match[3])
            except (SyntaxError, ValueError):
                return match[0]
            return f"{match[1]}assert_equal({match[2]}, {match[3]})"

        with contextlib.redirect_stdout(io.StringIO()) as output:
            exec(re.sub(r"(?m)^( *)(\S.*)  # (.+)$", with_check, code), namespace)
        return output.getvalue()

    def test_python_examples_run_and_give_what_they_show(self):
        assert_equal = mock.Mock(wraps=self.assertEqual)
        for page in self.PAGES:
            with self.subTest(page.name), tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
                stack.callback(os.chdir, os.getcwd())
                os.chdir(folder)
                stack.enter_context(mock.patch("qontext_memory.clock_time", lambda: "2025-03-10T09:00"))
                namespace = {"assert_equal": assert_equal}
                for code, shown in self.EXAMPLE.findall(page.read_text("utf-8")):
                    printed = self.run_example(code, namespace)
                    if shown:
                        self.assertEqual(printed, shown)
        assert_equal.assert_any_call("the report is due March 3rd", "the report is due March 3rd")

    def test_commands_print_what_they_show(self):
        text = "".join(page.read_text("utf-8") for page in self.PAGES)
        commands = re.findall(r"```console\n\$ python qontext_memory.py (.*?)\n(.*?)```", text, re.DOTALL)
        self.assertTrue(commands)
        for command, shown in commands:
            arguments = [str(REPOSITORY / word) if word.startswith("docs/") else word for word in shlex.split(command)]
            with self.subTest(command), contextlib.redirect_stdout(io.StringIO()) as output:
                self.assertEqual((qm.main(arguments), output.getvalue()), (0, shown))


class BadArgumentTest(InFolder):
    def test_the_error_names_the_argument_and_nothing_changes(self):
        for memory in (qm.QontextMemory(), qm.RPMemory(), self.opened()):
            memory.observe("user", "I keep bees.", id="1")
            before, turn = memory.serialize(), {"speaker": "user", "text": "I keep goats."}
            for call, good, wrong_types, wrong_values in [
                (
                    memory.observe,
                    turn,
                    {"speaker": None, "text": b"hi", "when": 5, "session": 1.5, "id": []},
                    {"speaker": " ", "text": "a" * 2_000_001, "when": "2025-02-30", "id": ""},
                ),
                (memory.observe, turn, {}, {"when": "last week", "speaker": "a" * 1001}),
                (memory.add, {"text": "A fact."}, {"text": 1, "topic": 1, "tags": [1], "pinned": "no"}, {"text": ""}),
                (
                    memory.pack,
                    {"query": "bees"},
                    {"query": None, "budget": "300", "measure": 4},
                    {"query": "a" * 200_001, "budget": -1},
                ),
                (memory.pin, {"id": "1"}, {"id": None, "on": "no"}, {"id": "2"}),
                (memory.retract, {}, {"id": None}, {}),
                (memory.forget, {}, {"text": None}, {"text": " "}),
                (memory.add, {"text": "A fact."}, {"id": 1, "when": 1}, {"id": "1"}),
                (memory.expire, {}, {"before": None}, {"before": "May"}),
                (memory.profile, {}, {"budget": "9", "about": 1, "measure": 4}, {"budget": -1, "about": ""}),
                (qm.QontextMemory.drop, {"path": self.db}, {"namespace": None}, {"namespace": ""}),
                (memory.save, {}, {"path": 1}, {"path": ""}),
                (
                    qm.QontextMemory,
                    {},
                    {"max_entries": 1.5, "weave": 1, "embedder": 1},
                    {"max_entries": 0, "speakers": "me"},
                ),
                (qm.QontextMemory.open, {"path": self.db}, {"namespace": 1}, {"namespace": ""}),
            ]:
                for error, wrong in ((TypeError, wrong_types), (ValueError, wrong_values)):
                    for name, value in wrong.items():
                        with self.subTest(call=call.__name__, name=name), self.assertRaisesRegex(
                            error, name.rstrip("s")
                        ):
                            call(**{**good, name: value})
            self.assertEqual(memory.serialize(), before)
