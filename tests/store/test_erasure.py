import json
import os
import unittest
from unittest import mock

import qontext as qm
from tests.helpers import InFolder, heard, saved_texts, talk
from tests.store.backends import OnPostgres


class ErasureTest(InFolder):
    def test_a_forgotten_word_is_in_no_pack_layer_weave_or_byte(self):
        memory = self.opened(weave=qm.Weave())
        memory.observe("user", "I sail to Zanzibar in May. I keep bees.", session="Zanzibar trip")
        memory.observe("Ann", "What is the weather like there?")
        memory.observe("user", "ZANZIBAR is hot. " + "The ferry is slow. " * 600, id="long")
        memory.add("The ticket is paid.", topic="zanzibar", tags=["Zanzibar", "travel"])
        memory.weave.learn("The ferry leaves Zanzibar at noon.")
        other = self.opened()
        memory.save(self.json)
        self.assertIn("Zanzibar", other.pack("where do I sail?"))
        memory.forget("zanzibar")
        memory.save(self.json)
        for reader in (memory, other):
            seen = [reader.pack("sail ferry weather ticket", 9000), *reader.entries(), *reader.weave.related("ferry")]
            seen += [hit for layer in (1, 2, 3) for hit in reader.search("sail ferry weather ticket", layer)]
            self.assertNotIn("zanzibar", " ".join(map(str, seen)).lower())
            self.assertIn("bees", reader.pack("bees"))
        self.assertEqual([name for name, data in self.on_disk().items() if b"zanzibar" in data.lower()], [])

    def test_words_beside_signs_and_escapes(self):
        for text, word in [
            ("The door code is 4821#.", "4821"),
            ("My mail is vera+shop@example.com.", "vera"),
            (json.dumps({"body": "Dear team,\nVera is ill."}), "Vera"),
            (json.dumps({"patient": "José Núñez"}), "Núñez"),
            (json.dumps(json.dumps({"patient": "José\tNúñez"})), "José Núñez"),
            ("See https://example.com/?q=Dr%20Vera", "Vera"),
            ("It is in C:\\notes.", "notes"),
        ]:
            memory = qm.QontextMemory()
            memory.observe("tool", text)
            self.assertEqual((memory.forget(word), saved_texts(memory)), (1, [""]), text)
        memory = heard("I write C++. | I write C.")
        self.assertEqual((memory.forget("C"), saved_texts(memory)), (1, ["I write C++.", ""]))

    def test_one_weave_carries_no_text_between_namespaces(self):
        for user, text in (("alice", "Alice has lupus."), ("bob", "Bob bakes sourdough.")):
            self.opened(namespace=user, weave=qm.Weave()).weave.learn(text)
        weave = qm.Weave()
        for user in ("alice", "bob", "carol"):
            memory = self.opened(namespace=user, weave=weave)
            self.assertEqual(
                ["lupus" in memory.serialize(), "bakes" in memory.serialize()], [user == "alice", user == "bob"]
            )


class PostgresErasureTest(OnPostgres, ErasureTest):
    pass


class FileErasureTest(InFolder):
    def test_private_text_is_only_in_overflow_pages(self):
        with mock.patch("qontext.store.pages.COMPRESSION", 0):
            memory = self.opened(namespace="§")
            memory.sync(talk(*("§ " * size for size in [*range(1, 80), 700])))
        data, tables = self.db.read_bytes(), 0
        for start in range(512, len(data), 512):
            if data[start]:  # an overflow page begins with the number of the next, and so with a zero
                tables += 1
                self.assertNotRegex(data[start : start + 512], rb'u00|0a7|text"|"}')
        self.assertGreater(tables, 20)

    def test_a_write_ahead_log_keeps_nothing(self):
        self.opened().close()
        self.sql("PRAGMA journal_mode = WAL")
        memory = self.opened()
        for erase in (lambda: memory.forget("zanzibar"), memory.clear, lambda: memory.drop(self.db, "default")):
            memory.observe("user", "My password is zanzibar.")
            self.assertIn(b"zanzibar", b"".join(self.on_disk().values()))
            erase()
            self.assertNotIn(b"zanzibar", b"".join(self.on_disk().values()))

    def test_erasing_touches_only_its_own_namespace_and_nothing_if_nothing_matches(self):
        self.opened(namespace="other").observe("tool", "." * 900_000)
        memory, statements = self.opened(), []
        memory.observe("user", "My password is zanzibar.")
        before = self.db.read_bytes()
        self.assertEqual((memory.forget("timbuktu"), self.db.read_bytes() == before), (0, True))
        memory._storage.database.file.connection.set_trace_callback(statements.append)
        memory.forget("zanzibar")
        after = self.db.read_bytes()
        self.assertEqual([text for text in statements if text in ("COMMIT", "VACUUM")][-1], "COMMIT")
        self.assertLess(sum(before[i : i + 512] != after[i : i + 512] for i in range(0, len(after), 512)), 60)

    @unittest.skipUnless(os.name == "posix", "needs modes")
    def test_a_new_database_is_private(self):
        self.addCleanup(os.umask, os.umask(0o022))
        self.opened()
        self.assertEqual(self.db.stat().st_mode & 0o777, 0o600)
