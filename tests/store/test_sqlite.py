"""What holds of a SQLite file alone."""

import contextlib
import os
import shutil
import sqlite3
from pathlib import Path
from unittest import mock

import qontext as qm
from tests.helpers import EXAMPLES, FIXTURES, InFolder, saved_texts


class SqliteTest(InFolder):
    def test_a_write_does_the_same_work_however_much_is_stored(self):
        def steps(memory):
            counted = []
            memory._storage.database.file.connection.set_progress_handler(lambda: counted.append(1), 1)
            memory.observe("user", "One more thing: I keep bees.")
            memory._storage.database.file.connection.set_progress_handler(None, 1)
            return len(counted)

        counts = []
        for size in (60, 600):
            memory = self.opened(namespace=str(size))
            memory.sync([{"role": "user", "content": f"I read book {number}."} for number in range(size)])
            counts.append(steps(memory))
        self.assertGreater(counts[0], 0)
        self.assertLess(counts[1], 1.5 * counts[0])

    def test_a_write_that_cannot_commit_leaves_the_memory_as_it_was(self):
        memory = self.opened(timeout=0)
        memory.observe("user", "I keep bees.")
        with contextlib.closing(sqlite3.connect(self.db)) as other:
            other.executescript("BEGIN; SELECT * FROM records;")
            self.assertRaisesRegex(OSError, "locked", memory.observe, "user", "I keep goats.")
        self.assertEqual(saved_texts(memory), ["I keep bees."])

    def test_foreign_newer_and_damaged_files_are_refused_and_left_alone(self):
        for cause, damage in {
            "not a Qontext memory": lambda: self.sql("PRAGMA application_id = 7"),
            "newer release": lambda: self.sql("PRAGMA user_version = 99"),
            "invalid JSON": lambda: self.sql("UPDATE records SET record = '{'"),
            "no such table": lambda: self.sql("DROP TABLE records"),
            "header": lambda: self.sql("DELETE FROM headers"),
            "malformed": lambda: self.db.write_bytes(self.db.read_bytes()[:3000]),
            "not a database": lambda: self.db.write_text("User: hello\n" * 20),
            "not a memory database": lambda: self.db.write_text("x"),
            "JSON, which is read with load": lambda: self.db.write_text(qm.QontextMemory().serialize()),
        }.items():
            with self.subTest(cause):
                shutil.copyfile(FIXTURES / "memory-v1.db", self.db)
                damage()
                before = self.on_disk()
                self.assertRaisesRegex(qm.FormatError, "memory.db: .*" + cause, qm.QontextMemory.open, self.db)
                self.assertEqual(self.on_disk(), before)

    def test_a_path_given_to_the_class_is_pointed_to_open(self):
        self.assertRaisesRegex(TypeError, r"call QontextMemory\.open\(path\)", qm.QontextMemory, "memories.db")
        self.assertRaisesRegex(TypeError, r"call RPMemory\.open\(path\)", qm.RPMemory, self.db)

    def test_a_path_is_a_file_name_and_nothing_else(self):
        for path in ("", ":memory:"):
            self.assertRaisesRegex(ValueError, "path", qm.QontextMemory.open, path)
        self.assertRaisesRegex(OSError, "missing", qm.QontextMemory.open, self.folder / "missing" / "memory.db")
        qm.QontextMemory.open(self.folder / "50% #1 é.db").close()
        self.assertEqual(len(self.on_disk()), 1)
        self.assertRegex(next(iter(self.on_disk())), r"^50% #1 .+\.db$")

    def test_one_is_dropped_from_a_file_of_format_one(self):
        shutil.copyfile(FIXTURES / "memory-v1.db", self.db)
        self.assertTrue(qm.QontextMemory.drop(self.db, "story"))
        self.assertEqual(qm.QontextMemory.namespaces(self.db), ["default", "zoë"])
        self.assertNotIn(b"harbour", self.db.read_bytes())

    def test_a_missing_file_is_an_error_and_is_not_made(self):
        self.assertRaises(FileNotFoundError, qm.QontextMemory.namespaces, self.db)
        self.assertRaises(FileNotFoundError, qm.QontextMemory.drop, self.db, "alice")
        self.assertEqual(self.on_disk(), {})

    def test_a_commit_reaches_the_drive_on_macos_too(self):
        file = self.opened()._storage.database.file
        self.assertEqual([file.value(f"PRAGMA {name}") for name in ("fullfsync", "checkpoint_fullfsync")], [1, 1])

    def test_a_tilde_is_the_home_folder_in_every_path(self):
        with mock.patch.dict(os.environ, HOME=str(self.folder), USERPROFILE=str(self.folder)):
            with qm.QontextMemory.open("~/memory.db", namespace="ann") as memory:
                memory.add("The gate is blue.")
                memory.save(Path("~/memory.json"))
            self.assertEqual(saved_texts(qm.QontextMemory.load("~/memory.json")), ["The gate is blue."])
            self.assertEqual(qm.QontextMemory.namespaces("~/memory.db"), ["ann"])
            self.assertTrue(qm.QontextMemory.drop("~/memory.db", "ann"))
            shutil.copy(EXAMPLES / "cases.json", self.folder)
            qm.evaluate(qm.load_cases("~/cases.json")).save("~")
        self.assertEqual(
            sorted(self.on_disk()),
            ["cases.json", "memory.db", "memory.json", "report.html", "report.json", "report.md"],
        )

    def test_a_servers_address_is_never_taken_for_a_file_or_shown(self):
        url = "postgresql://ann:hunter2@127.0.0.1/shop"
        for call, path in [
            (qm.QontextMemory.load, url),
            (qm.QontextMemory().save, url),
            (qm.QontextMemory.open, Path(url)),
            (qm.QontextMemory.open, url.replace("postgresql", "postgresql+psycopg")),
            (qm.QontextMemory.open, url.replace("postgresql", "mysql")),
            (qm.QontextMemory.open, "host=127.0.0.1 password=hunter2"),
        ]:
            with self.subTest(path), self.assertRaisesRegex(ValueError, "postgresql://") as raised:
                call(path)
            self.assertNotIn("hunter2", str(raised.exception))

    def test_wrong_options_are_refused_before_a_file_is_made(self):
        for error, options in [
            (ValueError, {"schema": "a"}),
            (ValueError, {"timeout": -1}),
            (TypeError, {"timeout": "2"}),
        ]:
            self.assertRaisesRegex(error, next(iter(options)), self.opened, **options)
        self.assertRaisesRegex(TypeError, "psycopg 3 Connection, not object", qm.QontextMemory.open, object())
        self.assertEqual(self.on_disk(), {})

    def test_postgres_without_psycopg_says_what_to_install(self):
        with mock.patch.dict("sys.modules", psycopg=None):
            self.assertRaisesRegex(ImportError, "pip install", qm.QontextMemory.open, "postgresql://127.0.0.1/shop")
