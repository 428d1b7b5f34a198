import contextlib
import itertools
import random
import shutil
import sqlite3
import zlib
from unittest import mock

import qontext as qm
from qontext.memory.genre import Genre
from qontext.recall.filling import core_of
from qontext.store.cache import _ENGINE
from qontext.store.sqlite import SqliteStore
from tests.helpers import FIXTURES, InFolder, saved_texts, talk
from tests.store.backends import OnPostgres


def books(count, first=0):
    return [{"role": "user", "content": f"My cousin Name{i} lent me book {i}."} for i in range(first, first + count)]


class WithCache(InFolder):
    QUERIES = ("Where do I live?", "Who lent me book 7?", "What did I visit in March?", "bees")

    def view(self, memory):
        packs = [memory.pack(query, 400) for query in self.QUERIES]
        packs.append(memory._storage.run(lambda: self.core(memory)))
        return packs, [(knot.text, knot.outdated, knot.source, knot._prior) for knot in memory.entries()]

    def core(self, memory):
        """As a memo gives it, which must be as it is found afresh."""
        index = memory._log.index
        kept = [knot.text for knot in core_of(index, 400, len, bool)]
        with mock.patch.dict(index.memos, clear=True):
            self.assertEqual(kept, [knot.text for knot in core_of(index, 400, len, bool)])
        return kept

    def readings(self, call):
        """How many turns are read while a call runs."""
        with mock.patch.object(Genre, "tie", autospec=True, side_effect=Genre.tie) as tie:
            call()
        return tie.call_count

    def filled(self, count=40):
        plain = qm.QontextMemory(max_entries=None)
        with qm.QontextMemory.open(self.db) as memory:
            for each in (plain, memory):
                each.sync([{"role": "user", "content": "I live in Oslo."}, *books(count)])
        return plain

    def cached_text(self):
        return b"".join(zlib.decompress(data) for (data,) in self.sql("SELECT data FROM cache")).lower()


class CacheTest(WithCache):
    DAMAGE = (
        "DELETE FROM cache WHERE page = 'root'",
        "DELETE FROM cache WHERE page LIKE 'postings%'",
        "DELETE FROM cache WHERE page = 'turns.0'",
        "UPDATE cache SET data = '7' WHERE page != 'root'",
        "UPDATE cache SET data = substr(data, 2) WHERE page LIKE 'turns.%'",
        "UPDATE cache SET data = (SELECT data FROM cache WHERE page = 'turns.3') WHERE page = 'turns.0'",
    )

    @mock.patch.multiple("qontext.store.pages", _SMALL_CACHE=0, _BYTES_OF_A_TRIP=300)
    @mock.patch.multiple("qontext.store.paged", _KEYS_IN_PAGE=2, _INLINE_NUMBERS=3, _SMALL_TABLE=2)
    @mock.patch.dict("qontext.store.paged._PAGE_LENGTHS", dict.fromkeys(("numbers", "column", "strings", "values"), 4))
    @mock.patch.multiple("qontext.store.turn_pages", _TURNS_IN_PAGE=3)
    @mock.patch.multiple("qontext.store.directions", DIRECTIONS_IN_PAGE=3)
    @mock.patch.multiple("qontext.store.cache", DIRECTIONS_IN_PAGE=3, _LATEST_TURNS=1)
    def test_a_memory_opened_for_each_call_is_the_same_as_one_in_ram(self):
        for seed, kind in enumerate((qm.QontextMemory, qm.QontextMemory, qm.RPMemory)):
            rng, settings = random.Random(seed), {"max_entries": (None, 25, None)[seed]}
            plain, memory = kind(**settings), self.opened(kind, namespace=str(seed), **settings)
            for step in range(70):
                id, town = str(rng.randrange(50)), rng.choice(["Oslo", "Ghent", "Porto", "Cork"])
                text = rng.choice(
                    ["I live in {0}.", "I visited {0} with {1} friends.", "Is {0} nice?", "It has {1} parks.", "Yes."]
                    + ["*takes the key and walks to the {0} docks*", "*hands the key to Ann*"] * (seed == 2)
                    + ["My aunt keeps bees in {0}. She has {1} hives.", "Always answer in {1} words.", "No, {0}."]
                    + ["I am allergic to {0} cheese.", "I am no longer allergic to {0} cheese."]
                ).format(town, id)
                said = {"id": id, "thread": rng.choice(["a", "b", None]), "when": f"2025-03-{1 + step // 9:02}"}
                call, arguments, options = rng.choice(
                    [("observe", (rng.choice(["user", "user", "Ann"]), text), said)] * 24
                    + [("add", (f"Locker {id} is in {town}.",), {"pinned": True}), ("retract", (id,), {})] * 2
                    + [("context", (talk(text),), {"thread": f"chat {step}", "when": said["when"]})] * 6
                    + [("forget", (town,), {}), ("retract_thread", ("b",), {}), ("expire", ("2025-03-02",), {})]
                )
                if rng.random() < 0.7:
                    memory.close()
                    memory = self.opened(kind, namespace=str(seed))
                results = [str(getattr(each, call)(*arguments, **options)) for each in (memory, plain)]
                self.assertEqual(*results)
                if step % 5 == 4:
                    with kind.open(self.db, namespace=str(seed)) as cold:
                        self.assertEqual(self.view(cold), self.view(plain))
            self.assertEqual((memory.serialize(), memory._storage._damaged), (plain.serialize(), None))
            memory.clear()
        self.assertNotRegex(self.cached_text(), rb"oslo|ghent|porto|cork|locker")
        self.assertNotRegex(str(self.sql("SELECT page FROM cache")), r"turn|-|directions|session|speaker_of|knot")

    def test_a_damaged_cache_is_made_again_and_kept(self):
        expected = self.view(self.filled())
        for damage in self.DAMAGE:
            with self.subTest(damage):
                self.sql(damage)
                self.assertGreater(self.readings(lambda: self.assertEqual(self.view(self.opened()), expected)), 40)
                self.assertEqual(self.readings(lambda: self.view(self.opened())), 0)

    def test_damage_that_a_write_meets_halfway_loses_nothing(self):
        plain = self.filled()
        self.sql("DELETE FROM cache WHERE page LIKE 'texts%'")
        for memory in (plain, self.opened()):
            memory.add("Bees are kept on the roof.", tags=iter(["bees"]))
        self.assertEqual(self.opened().serialize(), plain.serialize())

    def test_another_engine_does_not_trust_it(self):
        self.filled()
        with mock.patch("qontext.store.cache._ENGINE", "other"):
            self.assertEqual(self.readings(lambda: len(self.opened())), 41)
        self.assertRegex(_ENGINE, r" [0-9a-f]{8}$")

    def test_a_reader_that_is_overtaken_begins_again(self):
        def measure(text):
            if len(writer) > 40:
                writer.forget("Oslo")
            return len(text)

        self.filled()
        reader, writer = self.opened(timeout=0), self.opened(timeout=0)
        self.assertNotIn("Oslo", reader.pack("Where do I live?", measure=measure))
        self.assertIsNone(reader._storage._damaged)

    def test_a_long_chain_of_revisions_is_read_without_recursion(self):
        towns = ["".join(letters).title() for letters in itertools.product("bdfgk", "aeiou", "lmnr", "aiou", "x")]
        self.opened().sync([{"role": "user", "content": f"I live in {town}."} for town in towns])
        self.assertIn(towns[-1], self.opened().pack(towns[0], 100))


class PostgresCacheTest(OnPostgres, CacheTest):
    pass


class FileCacheTest(WithCache):
    def test_a_cold_request_reads_only_its_own_turn_and_few_pages(self):
        self.filled(600)
        memory = self.opened()
        with mock.patch.object(SqliteStore, "pages", autospec=True, side_effect=SqliteStore.pages) as page:
            self.assertEqual(self.readings(lambda: memory.context(talk("Where do I live?"), thread="new")), 1)
        self.assertLess(page.call_count, 200)

    def test_a_record_deleted_by_hand_is_gone_and_no_other_is_lost(self):
        self.filled(3)
        memory = self.opened()
        self.assertIn("Oslo", memory.pack("Where do I live?"))
        self.sql("DELETE FROM records WHERE position = 0")
        self.assertNotIn("Oslo", memory.pack("Where do I live?"))
        memory.observe("user", "I keep bees.")
        self.assertEqual(self.sql("SELECT position FROM records"), [(0,), (1,), (2,), (3,)])
        self.assertNotIn(b"oslo", self.cached_text())

    def test_no_lock_is_held_while_turns_are_read(self):
        def tie(*arguments):
            with contextlib.closing(sqlite3.connect(self.db, timeout=0)) as other:
                other.execute("BEGIN EXCLUSIVE")
            original(*arguments)

        self.filled(3)
        self.sql("DELETE FROM cache")
        original = Genre.tie
        with mock.patch.object(Genre, "tie", tie):
            self.opened().context(books(3, 3))
        self.assertEqual(len(saved_texts(self.opened())), 7)
        shutil.copyfile(FIXTURES / "memory-v1.db", self.db)
        with mock.patch.object(Genre, "tie", tie):
            self.opened().context(books(3))

    def test_a_lost_table_is_made_again(self):
        expected = self.view(self.filled())
        self.sql("DROP TABLE cache")
        self.assertEqual(self.view(self.opened()), expected)
        self.assertEqual(self.readings(lambda: self.view(self.opened())), 0)
