import contextlib
import json
import shutil
import sqlite3
from pathlib import Path
from unittest import mock

import qontext as qm
from qontext.base.records import Record
from qontext.store.opening import database_document
from qontext.store.sqlite_file import SqliteFile
from tests.helpers import FIXTURES, InFolder, knot_texts, saved_texts, talk


class FormatTest(InFolder):
    """Every release must open these files whole. They are never written again."""

    def assert_whole(self, memory, name):
        stored, held = json.loads((FIXTURES / name).read_text()), json.loads(memory.serialize())
        del stored["version"]
        self.assertEqual({key: held[key] for key in stored}, stored)

    def test_a_chat(self):
        shutil.copyfile(FIXTURES / "memory-v1.db", self.db)
        for memory in (qm.QontextMemory.load(FIXTURES / "memory-v1.json"), self.opened()):
            self.assert_whole(memory, "memory-v1.json")
            self.assertEqual([memory.stats()[name] for name in ("turns", "facts", "pinned")], [3, 1, 2])
            for word in ("Oslo", "nurse", "flowerpot"):
                self.assertIn(word, memory.pack("where does Jonas live?", 1000))
            self.assertIn("starter", memory.weave.related("sourdough"))
            memory.observe("Jonas", "I live in Oslo. My code word is zanzibar.", when="2025-01-14", id="t2")
            memory.observe("assistant", "Wow, thanks!", id="gone")
            self.assert_whole(memory, "memory-v1.json")

    def test_a_damaged_database_is_not_upgraded(self):
        data = bytearray((FIXTURES / "memory-v1.db").read_bytes())
        data[7055:7057] = b"\xe1\xb7"  # the size of a row, which SQLite's VACUUM takes for a full disk
        Path(self.db).write_bytes(data)
        with self.assertRaisesRegex(qm.FormatError, "damaged"):
            self.opened().observe("user", "I moved to Ghent.")
        self.assertEqual(Path(self.db).read_bytes(), data)

    def test_a_story_and_other_namespaces(self):
        shutil.copyfile(FIXTURES / "memory-v1.db", self.db)
        loaded = qm.RPMemory.load(FIXTURES / "story-v1.json")
        self.assert_whole(loaded, "story-v1.json")
        for story in (loaded, self.opened(qm.RPMemory, namespace="story")):
            self.assertEqual(saved_texts(story), saved_texts(loaded))
            self.assertIn("harbour", story.state("Mira")["place"])
        other = json.loads(self.opened(namespace="zoë").serialize())
        self.assertEqual((other["speakers"], other["records"][0]["text"]), ("user", "I keep bees."))

    def test_reading_leaves_the_file_and_the_first_write_upgrades_every_namespace(self):
        def documents():
            names = qm.QontextMemory.namespaces(self.db)
            return {name: database_document(str(self.db), name) for name in names if name != "new"}

        shutil.copyfile(FIXTURES / "memory-v1.db", self.db)
        with contextlib.closing(sqlite3.connect(self.db)) as connection:
            connection.executescript("PRAGMA page_size = 4096; VACUUM")
        before, old, reader = self.on_disk(), documents(), self.opened()
        pack = reader.pack("where does Jonas live?")
        self.assertEqual((self.on_disk(), list(old)), (before, ["default", "story", "zoë"]))
        self.opened(namespace="new").add("The gate is blue.")
        self.assertEqual((self.sql("PRAGMA user_version"), self.sql("PRAGMA page_size")), ([(3,)], [(512,)]))
        self.assertEqual((documents(), reader.pack("where does Jonas live?")), (old, pack))
        self.assertEqual(reader.add("The shed is red."), f"#{old['default']['next_id']}")

    def test_an_upgrade_that_fails_leaves_the_old_format(self):
        shutil.copyfile(FIXTURES / "memory-v1.db", self.db)
        memory, put = self.opened(), SqliteFile.put

        def full(database, table, *values):
            if table == "records":
                raise OSError("full")
            put(database, table, *values)

        with mock.patch.object(SqliteFile, "put", full):
            self.assertRaisesRegex(OSError, "full", memory.add, "The gate is blue.")
        self.assertEqual(self.sql("PRAGMA user_version"), [(1,)])
        self.assert_whole(memory, "memory-v1.json")

    def test_format_two(self):
        shutil.copyfile(FIXTURES / "memory-v2.db", self.db)
        for memory in (qm.QontextMemory.load(FIXTURES / "memory-v2.json"), self.opened()):
            memory.sync(talk("I keep bees.", "How many hives?", "My PIN is 4821.", "Noted."), thread="garden")
            self.assert_whole(memory, "memory-v2.json")
            self.assertIn("bees", memory.pack("What do I keep?"))

    def test_a_file_of_format_two_stays_so_until_a_record_is_written(self):
        shutil.copyfile(FIXTURES / "memory-v2.db", self.db)
        before = saved_texts(self.opened())
        self.opened().pack("bees")
        self.assertEqual(self.sql("PRAGMA user_version"), [(2,)])
        self.opened(namespace="new").add("The gate is blue.")
        self.assertEqual((self.sql("PRAGMA user_version"), saved_texts(self.opened())), ([(3,)], before))

    def test_format_three(self):
        said = ["I live in Ghent.", "Noted.", "I moved to Porto. I row.", "How far?", "My locker is 77.", "Fine."]
        memory = qm.QontextMemory.load(FIXTURES / "memory-v3.json")
        memory.sync(talk(*said), thread="Porto move")
        self.assert_whole(memory, "memory-v3.json")
        memory.sync(talk(*said[:2], "I moved to Porto. I row daily.", *said[3:]), thread="a fork")
        self.assertNotRegex(memory.serialize(), "Porto|locker")
        self.assertIn("I row daily.", saved_texts(memory))

    def test_a_database_of_format_three(self):
        shutil.copyfile(FIXTURES / "memory-v3.db", self.db)
        self.assert_whole(self.opened(), "memory-v3.json")
        self.assertEqual(knot_texts(self.opened()), knot_texts(qm.QontextMemory.load(FIXTURES / "memory-v3.json")))

    def test_the_fixtures_have_every_field(self):
        records = json.loads((FIXTURES / "memory-v3.json").read_text())["records"]
        self.assertEqual({name for record in records for name in record}, set(Record._fields))
