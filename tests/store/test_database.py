"""What holds of every database. Each case runs on SQLite, on Postgres, and on Postgres behind a pooler."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import qontext as qm
from qontext.store.opening import database_document
from tests.helpers import FIXTURES, InFolder, saved_texts, talk
from tests.store.backends import BehindPooler, OnPostgres


class DatabaseTest(InFolder):
    def test_every_write_is_stored_when_it_returns(self):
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
            with qm.QontextMemory.open(self.db) as other:
                self.assertEqual(other.serialize(), memory.serialize())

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
        names.append("".join(chr(0x1F300 + number * 7919 % 700) for number in range(1000)))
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

        reader, writer = self.opened(timeout=0), self.opened(timeout=0)
        reader.pack("shop", measure=measure)
        self.assertIn("The shop shuts at six.", saved_texts(reader))

    def test_workers_that_race_to_make_the_tables_and_write_to_one_user_lose_nothing(self):
        def work(worker):
            said = [f"I lent book {worker}-{number}: \0 \ud83d שלום '); --" for number in range(8)]
            for text in said:
                with qm.QontextMemory.open(self.db) as memory:
                    memory.observe("user", text)
                    self.assertIn(text, saved_texts(memory))
            return said

        with ThreadPoolExecutor(4) as pool:
            said = [text for each in pool.map(work, range(4)) for text in each]
        self.assertCountEqual(saved_texts(self.opened()), said)

    def test_a_writer_that_is_overtaken_runs_again_and_then_none_can_overtake_it(self):
        def measure(text):
            try:
                other.add(f"The shop shuts at {len(overtaken)}.")
                overtaken.append(True)
            except OSError as error:
                self.assertIn("lock", str(error))
            return len(text)

        memory, other, overtaken = self.opened(), self.opened(timeout=0), []
        memory.add("The shop is in Cork.")
        memory.context(talk("Where is the shop?"), measure=measure)
        texts = saved_texts(other)
        self.assertEqual((len(texts), texts[-1]), (2 + len(overtaken), "Where is the shop?"))
        self.assertTrue(overtaken)

    def test_a_saved_memory_goes_into_an_empty_namespace_whole(self):
        for kind, name in ((qm.QontextMemory, "memory-v3.json"), (qm.RPMemory, "story-v1.json")):
            saved = json.loads(kind.load(FIXTURES / name).serialize())
            memory = self.opened(kind, namespace=name)
            self.assertRaises(qm.FormatError, memory._storage.take_document, {**saved, "records": [7]})
            self.assertEqual([memory._storage.take_document(saved) for _ in range(2)], [True, False])
            self.assertEqual(database_document(self.db, name), saved)
            memory.add("The gate is blue.")
            self.assertRaisesRegex(ValueError, "empty namespace", memory._storage.take_document, saved)

    def test_a_refused_call_keeps_what_it_took_in_from_another_worker(self):
        memory, other = self.opened(), self.opened()
        other.sync(talk("I keep bees.", "Noted.", "My PIN is 4821."), thread="t")
        other.retract(other.search("PIN")[0].id)
        other.retract(other.add("The gate is blue."))
        self.assertRaises(ValueError, memory.add, "")
        self.assertEqual(memory.serialize(), other.serialize())

    def test_a_closed_memory_says_so(self):
        with qm.RPMemory.open(self.db) as story:
            self.assertIsInstance(story, qm.RPMemory)
        self.assertRaisesRegex(ValueError, "closed", story.observe, "Mira", "I am at the mill.")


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
        self.assertNotIn(b"quillon", b"".join(self.on_disk().values()))
        self.assertEqual(self.sql("SELECT count(DISTINCT memory) FROM cache"), [(2,)])
        dropped.observe("user", "I keep bees.")
        self.assertEqual(saved_texts(self.opened(namespace="quillon")), ["I keep bees."])

    def test_reading_creates_none_but_a_setting_does(self):
        memory = self.opened(namespace="reader", max_entries=None)
        memory.pack("bees"), memory.profile(), memory.forget("bees"), memory.clear(), memory.context([])
        self.opened(namespace="bounded", max_entries=5)
        self.assertEqual(qm.QontextMemory.namespaces(self.db), ["bounded"])


class PostgresDatabaseTest(OnPostgres, DatabaseTest):
    pass


class PoolerDatabaseTest(BehindPooler, DatabaseTest):
    pass


class PostgresNamespaceTest(OnPostgres, NamespaceTest):
    pass


class PoolerNamespaceTest(BehindPooler, NamespaceTest):
    pass
