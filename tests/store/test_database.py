import contextlib
import random
import shutil
import sqlite3
from unittest import mock

import qontext as qm
from tests.helpers import FIXTURES, InFolder, saved_texts


class DatabaseTest(InFolder):
    def test_every_write_is_in_the_file_when_it_returns(self):
        memory = self.opened(weave=qm.Weave())
        for write in (
            lambda: memory.observe("user", "I live in Oslo.", id="home"),
            lambda: memory.add("The gate code is 4417.", tags=["house"]),
            lambda: memory.pin("home"),
            lambda: memory.observe("user", "I live in Bergen. I keep bees.", id="home"),
            lambda: memory.weave.learn("Bees make honey."),
            lambda: memory.forget("bees"),
            lambda: memory.retract("home"),
            memory.clear,
        ):
            before = memory.serialize()
            write()
            self.assertNotEqual(memory.serialize(), before)
            with qm.QontextMemory.open(shutil.copy(self.db, self.folder / "copy.db")) as other:
                self.assertEqual(other.serialize(), memory.serialize())

    def test_a_write_does_the_same_work_however_much_is_stored(self):
        def steps(memory):
            counted = []
            memory._storage.database._connection.set_progress_handler(lambda: counted.append(1), 1)
            memory.observe("user", "One more thing: I keep bees.")
            memory._storage.database._connection.set_progress_handler(None, 1)
            return len(counted)

        counts = []
        for size in (60, 600):
            memory = self.opened(namespace=str(size))
            memory.sync([{"role": "user", "content": f"I read book {number}."} for number in range(size)])
            counts.append(steps(memory))
        self.assertGreater(counts[0], 0)
        self.assertLess(counts[1], 1.5 * counts[0])

    def test_two_connections_follow_each_other_as_one_memory_would(self):
        rng, plain = random.Random(1), qm.QontextMemory(max_entries=12)
        both = [self.opened(max_entries=12), self.opened()]
        for _ in range(120):
            id, town = str(rng.randrange(40)), rng.choice(["Oslo", "Ghent", "Porto", "Cork"])
            text = rng.choice(
                ["I live in {0}.", "I visited {0} with {1} friends.", "Is {0} nice?", "It has {1} parks."]
            )
            call, arguments, options = rng.choice(
                [("observe", (rng.choice(["user", "Ann"]), text.format(town, id)), {"id": id})] * 8
                + [("add", (f"Locker {id} is in {town}.",), {}), ("retract", (id,), {}), ("forget", (town,), {})]
            )
            for memory in (plain, rng.choice(both)):
                getattr(memory, call)(*arguments, **options)
            reader = rng.choice(both)
            self.assertEqual((reader.serialize(), reader.pack(town)), (plain.serialize(), plain.pack(town)))
        self.assertGreater(plain.stats()["evicted_turns"], 0)

    def test_nothing_crosses_between_namespaces(self):
        names = ["alice", "Alice", "a%", "x'; DROP TABLE records; --", "a\0b", "a\0c", "\ud800", "1", "01"]
        memories = [self.opened(namespace=name) for name in names]
        for number, memory in enumerate(memories):
            memory.observe("user", f"My locker is number {number}.", id="same")
        memories[0].forget("locker")
        memories[1].clear()
        memories[2].retract("same")
        for number, name in enumerate(names):
            expected = f"the user's locker is number {number}" if number > 2 else ""
            self.assertEqual(self.opened(namespace=name).pack("which locker?"), expected)

    def test_a_slow_reader_keeps_no_writer_waiting(self):
        def measure(text):
            writer.add("The shop shuts at six.")
            return len(text)

        with mock.patch("qontext.store.sqlite._BUSY_SECONDS", 0):
            reader, writer = self.opened(), self.opened()
        reader.pack("shop", measure=measure)
        self.assertIn("The shop shuts at six.", saved_texts(reader))

    def test_a_write_that_cannot_commit_leaves_the_memory_as_it_was(self):
        with mock.patch("qontext.store.sqlite._BUSY_SECONDS", 0):
            memory = self.opened()
        memory.observe("user", "I keep bees.")
        with contextlib.closing(sqlite3.connect(self.db)) as other:
            other.executescript("BEGIN; SELECT * FROM records;")
            self.assertRaisesRegex(OSError, "locked", memory.observe, "user", "I keep goats.")
        self.assertEqual(saved_texts(memory), ["I keep bees."])

    def test_a_closed_memory_says_so(self):
        with qm.RPMemory.open(self.db) as story:
            self.assertIsInstance(story, qm.RPMemory)
        self.assertRaisesRegex(ValueError, "closed", story.observe, "Mira", "I am at the mill.")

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
        }.items():
            with self.subTest(cause):
                shutil.copyfile(FIXTURES / "memory-v1.db", self.db)
                damage()
                before = self.on_disk()
                self.assertRaisesRegex(qm.FormatError, "memory.db: .*" + cause, qm.QontextMemory.open, self.db)
                self.assertEqual(self.on_disk(), before)

    def test_a_path_is_a_file_name_and_nothing_else(self):
        for path in ("", ":memory:"):
            self.assertRaisesRegex(ValueError, "path", qm.QontextMemory.open, path)
        self.assertRaisesRegex(OSError, "missing", qm.QontextMemory.open, self.folder / "missing" / "memory.db")
        qm.QontextMemory.open(self.folder / "50% #1 é.db").close()
        self.assertEqual(len(self.on_disk()), 1)
        self.assertRegex(next(iter(self.on_disk())), r"^50% #1 .+\.db$")


class NamespaceTest(InFolder):
    def test_they_are_listed_and_dropped_name_and_all(self):
        for name in ("zoë", "quillon", "a\\b"):
            self.opened(namespace=name).observe("user", f"I live in {name}ville.")
        dropped = self.opened(namespace="quillon")
        self.assertEqual(qm.QontextMemory.namespaces(self.db), ["a\\b", "quillon", "zoë"])
        self.assertEqual([qm.QontextMemory.drop(self.db, "quillon") for _ in range(2)], [True, False])
        self.assertEqual(
            (dropped.pack("where do I live?"), qm.QontextMemory.namespaces(self.db)), ("", ["a\\b", "zoë"])
        )
        self.assertNotIn(b"quillon", self.db.read_bytes())
        self.assertEqual(self.sql("SELECT count(DISTINCT memory) FROM cache"), [(2,)])
        dropped.observe("user", "I keep bees.")
        self.assertEqual(saved_texts(self.opened(namespace="quillon")), ["I keep bees."])

    def test_reading_creates_none_but_a_setting_does(self):
        memory = self.opened(namespace="reader", max_entries=None)
        memory.pack("bees"), memory.profile(), memory.forget("bees"), memory.clear(), memory.context([])
        self.opened(namespace="bounded", max_entries=5)
        self.assertEqual(qm.QontextMemory.namespaces(self.db), ["bounded"])

    def test_one_is_dropped_from_a_file_of_format_one(self):
        shutil.copyfile(FIXTURES / "memory-v1.db", self.db)
        self.assertTrue(qm.QontextMemory.drop(self.db, "story"))
        self.assertEqual(qm.QontextMemory.namespaces(self.db), ["default", "zoë"])
        self.assertNotIn(b"harbour", self.db.read_bytes())

    def test_a_missing_file_is_an_error_and_is_not_made(self):
        self.assertRaises(FileNotFoundError, qm.QontextMemory.namespaces, self.db)
        self.assertRaises(FileNotFoundError, qm.QontextMemory.drop, self.db, "alice")
        self.assertEqual(self.on_disk(), {})
