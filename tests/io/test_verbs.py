import json
import os
from unittest import mock

import qontext as qm
from tests.helpers import EXAMPLES
from tests.io.helpers import WithChats


class VerbsTest(WithChats):
    def test_an_export_is_imported_whole_and_only_into_an_empty_namespace(self):
        self.opened(qm.RPMemory, namespace="tale").observe("Mira", "I hide the key in the mill.", thread="one")
        saved = self.written(self.output("export", self.db, "--namespace=tale"))
        for state in ("new", "known"):
            self.assertIn(f"1 {state}", self.output("import", saved, self.db, "--namespace=copy"))
        self.assertEqual(*(self.output("export", self.db, "--namespace", name) for name in ("tale", "copy")))
        self.opened(qm.RPMemory).observe("Jonas", "I wait.")
        self.assertIn("needs an empty namespace", self.run_main("import", saved, self.db)[2])

    def test_add_and_export(self):
        id = self.output("add", self.db, "Deploys freeze on Fridays.", "--topic=releases", "--tag=ops", "--pin").strip()
        exported = self.output("export", self.db)
        self.assertEqual(exported, self.opened().serialize() + "\n")
        record = json.loads(exported)["records"][0]
        self.assertEqual([record[key] for key in ("id", "topic", "tags", "pinned")], [id, "releases", ["ops"], True])
        self.assertRegex(qm.QontextMemory.deserialize(exported).pack("deploys?"), r"^\[.+\] Deploys freeze")
        self.output("add", self.db, "We ship on any day.", "--replaces", id)
        self.assertIn("Fridays. (outdated)", self.output("inspect", self.db))

    def test_markdown_keeps_what_was_said_as_text(self):
        memory = self.opened()
        memory.observe("user", "I live in Oslo.", when="2025-01-13T09:30", thread="a`b\n# c", id="1")
        memory.observe("user", "I moved to Porto.\n```\n<img src=x>\n```", id="2")
        memory.add("Tea is free.", topic="office", tags=["food"], id="3")
        expected = [
            "# Memory",
            "## Facts on `office`",
            "id `3`, tags `food`",
            "```text\nTea is free.\n```",
            "## Chat `` a`b # c ``",
            "**`user`**, 2025-01-13 09:30, id `1`, outdated",
            "```text\nI live in Oslo.\n```",
            "## Chat",
            "**`user`**, id `2`",
            "````text\nI moved to Porto.\n```\n<img src=x>\n```\n````\n",
        ]
        self.assertEqual(self.output("export", self.db, "--markdown"), "\n\n".join(expected))

    def test_forget_and_its_dry_run(self):
        self.output("add", self.db, "The dog is called Biscuit. The cat is shy.")
        before = self.on_disk()
        shown = "    The dog is called Biscuit.\n{} 1 sentence from the namespace 'default'\n"
        self.assertEqual(self.output("forget", self.db, "biscuit", "--dry-run"), shown.format("would erase"))
        self.assertEqual(self.on_disk(), before)
        self.assertEqual(self.output("forget", self.db, "biscuit"), shown.format("erased"))
        self.assertNotIn(b"Biscuit", self.db.read_bytes())
        self.assertIn("shy", self.output("inspect", self.db))

    def test_drop(self):
        for name in ("alice", "bob"):
            self.output("add", self.db, f"The gate is {name}'s.", "--namespace", name)
        self.output("drop", self.db, "--namespace", "alice")
        self.assertEqual(qm.QontextMemory.namespaces(self.db), ["bob"])

    def test_a_slip_erases_nothing_and_makes_no_file(self):
        self.output("add", self.db, "The gate is red.")
        before, missing = self.on_disk(), self.folder / "missing.db"
        for cause, *arguments in [
            ("--namespace --project is required", "drop", self.db),
            ("no namespace 'bob'", "drop", self.db, "--namespace=bob"),
            ("no namespace 'bob'", "forget", self.db, "gate", "--namespace=bob"),
            ("no namespace 'bob'", "export", self.db, "--namespace=bob"),
            ("No such file", "forget", missing, "gate"),
            ("No such file", "export", missing),
            ("No such file", "drop", missing, "--namespace=bob"),
            ("CHAT comes before DATABASE", "import", self.db, missing),
            ("must hold a word", "forget", self.db, "?"),
            ("must not be empty", "add", self.db, " "),
            ("is not a folder", "add", self.db, "Tea is free.", "--project", missing),
        ]:
            with self.subTest(arguments[0], cause=cause):
                status, out, errors = self.run_main(*arguments)
                self.assertEqual((status, out), (2, ""))
                self.assertIn(cause, errors)
        self.assertEqual(self.on_disk(), before)

    def test_a_verb_that_was_given_no_namespace_tells_of_the_others(self):
        self.opened(namespace="/work/shop").observe("user", "I am allergic to nuts.")
        verbs = (["forget", self.db, "nuts"], ["pack", self.db, "any allergies?"], ["export", self.db])
        for arguments in verbs:
            self.assertRegex(self.run_main(*arguments)[2], "no namespace 'default'; .*--project FOLDER")
        self.output("add", self.db, "Tea is free.")
        for arguments in verbs:
            status, _, notice = self.run_main(*arguments)
            self.assertEqual(status, 0)
            self.assertRegex(notice, "only the namespace 'default', not '/work/shop'; .*--project FOLDER")
            self.assertEqual(self.run_main(*arguments, "--namespace=default")[2], "")
        self.output("drop", self.db, "--namespace=/work/shop")
        self.assertEqual([self.run_main(*arguments)[2] for arguments in verbs], [""] * 3)

    def test_an_option_or_a_file_of_the_wrong_kind_is_refused(self):
        self.output("add", self.db, "The gate is red.")
        saved, notes = self.written(self.output("export", self.db)), self.written("Some notes of mine.", "notes")
        before = self.on_disk()
        for cause, *arguments in [
            ("--user is for a chat file", "pack", self.db, "gate?", "--user=Jonas"),
            ("--day-first is for a chat file", "inspect", saved, "--day-first"),
            ("--user is for a chat file", "import", saved, self.folder / "new.db", "--user=Jonas"),
            ("not a memory database", "hook", notes, "--config=codex"),
            (self.folder.name, "hook", self.folder, "--config=codex"),
            ("a SQLite file, not .txt", "hook", self.folder / "n.txt", "--config=codex"),
            ("a SQLite file, not .json", "import", EXAMPLES / "chat.txt", self.folder / "m.json"),
            ("`qontext import` can copy", "add", saved, "Tea is free."),
            ("`qontext import` can copy", "forget", saved, "gate"),
        ]:
            with self.subTest(arguments[0], cause=cause):
                status, out, errors = self.run_main(*arguments)
                self.assertEqual((status, out), (2, ""))
                self.assertIn(cause, errors)
        self.assertIn("hooks", self.output("hook", self.db, "--config=codex"))
        self.assertEqual(self.on_disk(), before)

    def test_no_error_shows_a_password(self):
        url = "postgresql://me:Plum 88@/memory?host=" + str(self.folder)
        for arguments in (
            [url],
            ["import", url, self.db],
            ["eval", url],
            ["add", self.db, "Tea is free.", url],
            ["add", url.replace("postgresql", "mysql"), "Tea is free."],
            *([verb, url, "tea"] for verb in ("add", "forget", "pack")),
            *([verb, url, "--namespace=a"] for verb in ("export", "inspect", "drop")),
        ):
            with self.subTest(arguments[0]):
                status, _, errors = self.run_main(*arguments)
                self.assertEqual((status, errors.count("\n")), (2, 1))
                self.assertNotRegex(errors.replace(str(self.folder), ""), "Plum|88|internal")
        self.assertEqual(self.on_disk(), {})

    def test_a_tilde_is_the_home_in_every_path(self):
        database = "~/.qontext/memory.db"
        self.written((EXAMPLES / "whatsapp.txt").read_bytes(), "chat.txt")
        self.written((EXAMPLES / "cases.json").read_bytes(), "cases.json")
        with mock.patch.dict(os.environ, HOME=str(self.folder), USERPROFILE=str(self.folder)):
            self.output("import", "~/chat.txt", database)
            self.output("add", database, "Tea is free.", "--project=~")
            for arguments in (
                ["pack", database, "where does Marta live?"],
                ["inspect", database],
                ["export", database],
            ):
                self.assertIn("Marta", self.output(*arguments))
            self.output("forget", database, "Marta")
            self.output("drop", database, "--project=~")
            self.output("eval", "~/cases.json", "--budget=60", "--out=~/report")
        self.assertEqual(sorted(os.listdir(self.folder)), [".qontext", "cases.json", "chat.txt", "report"])
