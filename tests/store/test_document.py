import copy
import errno
import json
import os
import pickle
import sys
import unittest
from unittest import mock

import qontext as qm
from tests.helpers import FIXTURES, InFolder, heard, knot_texts, saved_texts


class SavedMemoryTest(InFolder):
    def test_text_read_with_its_byte_order_mark_opens(self):
        memory = qm.QontextMemory.deserialize("\ufeff" + heard("I keep bees.").serialize())
        self.assertEqual(knot_texts(memory), ["the user keeps bees"])

    def copies(self, memory):
        memory.save(self.json)
        kind = type(memory)
        return [
            kind.load(self.json),
            kind.deserialize(memory.serialize().encode()),
            copy.deepcopy(memory),
            pickle.loads(pickle.dumps(memory)),
        ]

    def test_a_copy_gives_the_same_packs_after_eviction_and_goes_on_the_same_way(self):
        def talk(memory, numbers):
            for number in numbers:
                text = ("I am in room {}.", "Do you like film {}?", "Yes.", "My aunt sold {} goats. She was glad.")
                memory.observe(("user", "Ann", "Ann")[number % 3], text[number % 4].format(number), when="2025-03-01")
            return memory.serialize(), [memory.pack(query, 400) for query in ("which room?", "goats", "film")]

        for kind in (qm.QontextMemory, qm.RPMemory):
            memory = kind(max_entries=20, weave=qm.Weave())
            saved = talk(memory, range(80))
            self.assertGreater(memory.stats()["evicted_turns"], 0)
            copies = self.copies(memory)
            later = talk(memory, range(80, 130))
            for other in copies:
                self.assertIs(type(other), kind)
                self.assertEqual(talk(other, ()), saved)
                self.assertEqual(talk(other, range(80, 130)), later)

    def test_a_memory_in_a_database_is_not_pickled(self):
        self.assertRaisesRegex(TypeError, "serialize", pickle.dumps, self.opened())

    def test_any_text_survives(self):
        texts = ["a NUL \0 in it", "half \ud83d a pair", "\udc00", "אני גר בחיפה \u202e", "one\r\ntwo\u2028 😀"]
        memory = qm.QontextMemory()
        for target in (memory, self.opened()):
            for text in texts:
                target.observe(text, text, id=text, session=text)
        for other in [*self.copies(memory), self.opened()]:
            self.assertEqual(saved_texts(other), texts)
            self.assertIn("בחיפה", other.pack("בחיפה"))

    def test_damaged_foreign_and_newer_documents_are_refused(self):
        good = json.loads((FIXTURES / "memory-v1.json").read_text())
        for cause, content in [
            ("invalid JSON", ""),
            ("invalid JSON", json.dumps(good)[:-9]),
            ("invalid JSON", "[" * 100_000),
            ("not a saved Qontext memory", {"messages": []}),
            ("newer release", {**good, "version": 99}),
            ("records", {**good, "records": None}),
            ("record 1: text", {**good, "records": [{"id": "1", "speaker": "user", "text": 5}]}),
            ("same id", {**good, "records": good["records"] * 2}),
            ("RPMemory", {**good, "kind": "roleplay"}),
            ("open", (FIXTURES / "memory-v1.db").read_bytes()),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(qm.FormatError, "chat.json: .*" + cause):
                qm.QontextMemory.load(self.written(content))

    def test_a_failed_save_names_the_file_and_leaves_the_old_one(self):
        memory = qm.QontextMemory()
        memory.save(self.json)
        before = self.on_disk()
        memory.add("The gate code is 4417.")
        with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "full")), self.assertRaises(OSError) as caught:
            memory.save(self.json)
        self.assertEqual((caught.exception.errno, caught.exception.filename), (errno.ENOSPC, str(self.json)))
        self.assertEqual(self.on_disk(), before)

    def test_save_does_not_replace_a_database(self):
        memory = self.opened()
        memory.add("The gate code is 4417.")
        self.assertRaisesRegex(ValueError, "database", memory.save, self.db)
        self.assertEqual(len(self.opened()), 1)

    @unittest.skipUnless(os.name == "posix", "needs modes and links")
    def test_save_is_private_at_first_and_then_keeps_the_mode_and_links(self):
        memory, link = qm.QontextMemory(), self.folder / "link.json"
        memory.save(self.json)
        self.assertEqual(self.json.stat().st_mode & 0o777, 0o600)
        self.json.chmod(0o640)
        link.symlink_to(self.json)
        memory.save(link)
        self.assertEqual((link.is_symlink(), self.json.stat().st_mode & 0o777), (True, 0o640))

    @unittest.skipUnless(os.name == "posix", "needs file locks")
    def test_save_sweeps_up_after_a_killed_save_but_not_after_a_running_one(self):
        memory, replace = qm.QontextMemory(), os.replace
        with mock.patch("os.replace"), mock.patch("os.unlink"):
            memory.save(self.json)
        self.assertRegex(" ".join(self.on_disk()), r"\.tmp$")

        def overtaken(*paths):
            with mock.patch("os.replace", replace):
                memory.save(self.json)
            replace(*paths)

        with mock.patch("os.replace", overtaken):
            memory.save(self.json)
        self.assertEqual(list(self.on_disk()), ["memory.json"])

    def test_save_does_not_undo_another_writer(self):
        first = qm.QontextMemory()
        first.observe("user", "I have epilepsy.")
        first.save(self.json)
        one, other = qm.QontextMemory.load(self.json), qm.QontextMemory.load(self.json)
        for _ in range(2):
            one.forget("epilepsy")
            one.save(self.json)
        before = self.on_disk()
        for stale in (first, other):
            self.assertRaisesRegex(FileExistsError, "has changed since.*memory.json", stale.save, self.json)
        self.assertEqual(self.on_disk(), before)
        self.json.unlink()
        other.save(self.json)

    @unittest.skipIf(sys.platform == "win32", "it has no fcntl")
    def test_save_asks_the_drive_to_flush_where_it_can(self):
        with mock.patch("fcntl.F_FULLFSYNC", 51, create=True), mock.patch("fcntl.fcntl") as call:
            qm.QontextMemory().save(self.json)
        self.assertEqual([each.args[1] for each in call.call_args_list], [51, 51])  # the file, and its folder
