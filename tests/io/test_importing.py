import contextlib
import io
from unittest import mock

import qontext as qm
from qontext.memory.genre import Genre
from qontext.store.cache import CachedIndex
from tests.helpers import saved_texts
from tests.io.helpers import WithChats, chatgpt_chat, chatgpt_node


class ImportTest(WithChats):
    OSLO, BERLIN = "13/01/25, 09:30 - Ann: I live in Oslo.\n", "24/02/25, 10:00 - Ann: I moved to Berlin.\n"

    def imported(self, content, *options, name="chat.txt"):
        return self.output("import", self.written(content, name), self.db, *options).partition("messages: ")[2].strip()

    def stored(self, *fields):
        return self.read(self.db, *fields)

    def test_a_later_export_adds_only_what_is_new_whatever_its_name_and_start(self):
        yes = "24/02/25, 10:00 - Bob: Yes.\n"
        self.assertEqual(self.imported(self.OSLO + yes), "2 new")
        before = self.on_disk()
        self.assertEqual((self.imported(self.OSLO + yes), self.on_disk()), ("0 new, 2 known", before))
        self.assertEqual(self.imported(yes + yes + self.BERLIN, name="later.txt"), "2 new, 1 known")
        self.assertEqual(self.stored("speaker", "thread"), [(name, "chat.txt") for name in "Ann Bob Bob Ann".split()])
        self.assertEqual(self.imported(self.OSLO, "--user", "Ann"), "0 new, 1 changed")
        self.assertEqual(self.stored()[0], ("user", "I live in Oslo."))

    def test_chats_without_times_or_ids_are_told_apart(self):
        first, second = (f"User: Hi.\nAI: {question}\nUser: Yes." for question in ("A dog?", "Any cats?"))
        self.assertEqual(self.imported(first), "3 new")
        self.assertEqual(self.imported(first + "\nAI: Nice.", name="grown.txt"), "1 new, 3 known")
        self.assertEqual(self.imported(second), "3 new")
        self.assertEqual(self.imported(second, name="again.txt"), "0 new, 3 known")
        self.assertEqual(self.stored("thread"), [("chat.txt",)] * 4 + [("chat.txt (2)",)] * 3)

    def test_each_conversation_is_a_thread(self):
        asked, opened = ("assistant", "What is your dog called?"), ("user", "Refund")
        export = [chatgpt_chat(id, "a", a=chatgpt_node("root", *said)) for id, said in (("x", asked), ("y", opened))]
        self.assertEqual(self.imported(export, "--namespace", "ann"), "2 new")
        memory = self.opened(namespace="ann")
        self.assertNotRegex(memory.pack("dog") + self.output("inspect", self.written(export)), "dog is called")
        self.assertEqual((memory.retract_thread("chatgpt:x"), saved_texts(memory)), (1, ["Refund"]))

    def test_an_edit_and_a_change_of_branch_are_followed(self):
        def export(leaf, text):
            return chatgpt_chat(
                "c", leaf, a=chatgpt_node("root", "user", "Paris."), b=chatgpt_node("root", "user", text)
            )

        self.imported(export("a", "Oslo."))
        self.assertEqual(self.imported(export("b", "Oslo.")), "1 new, 1 removed")
        self.assertEqual(self.imported(export("b", "Bergen.")), "0 new, 1 changed")
        self.assertEqual(self.stored("text"), [("Bergen.",)])

    def test_what_was_forgotten_or_retracted_stays_out(self):
        self.imported(self.OSLO + self.BERLIN)
        memory = self.opened()
        memory.retract(self.stored("id")[1][0])
        memory.forget("Oslo")
        self.assertEqual(self.imported(self.OSLO + self.BERLIN), "0 new, 2 known")
        self.assertNotRegex(self.db.read_bytes(), b"Oslo|Berlin")

    def test_old_news_revises_nothing_said_since(self):
        self.opened().observe("Ann", "I moved to Rome.")
        self.imported(self.BERLIN)
        self.imported("Bob: Hi.\n" + self.OSLO)
        self.assertEqual([text.split()[-1] for (text,) in self.stored("text")], ["Hi.", "Oslo.", "Berlin.", "Rome."])
        self.assertRegex(self.opened().pack("Where does Ann live?").split("\n")[0], r"^(?!.*earlier).*Rome")

    def test_a_chat_without_times_is_older_than_all_else(self):
        self.opened().add("The user lives in Berlin.", when="2026-01-01")
        self.imported("User: I live in Oslo.\n")
        self.imported("User: I like tea.\n", name="later.txt")
        self.assertEqual([text.split()[-1] for (text,) in self.stored("text")], ["Oslo.", "tea.", "Berlin."])
        self.assertRegex(self.opened().pack("where do I live?"), r"(?m)^(?!.*earlier).*Berlin")

    def test_two_chats_that_share_a_message_stay_two(self):
        greeting = "31/12/24, 23:59 - Marta: Happy new year!\n"
        chats = {"ann.txt": greeting + self.OSLO, "ben.txt": greeting + "14/01/25, 09:30 - Ben: I have a beagle.\n"}
        chats["cy.txt"] = "30/12/24, 09:30 - Cy: I row.\n" + greeting
        for expected in ("2 new", "0 new, 2 known"):
            for name, chat in chats.items():
                self.assertEqual(self.imported(chat, "--user", "Marta", name=name), expected)
        self.assertEqual(self.opened().retract_thread("ann.txt"), 2)
        self.assertEqual(sorted(self.stored("thread")), [("ben.txt",)] * 2 + [("cy.txt",)] * 2)

    def test_a_forgotten_contact_leaves_no_name_even_when_the_export_comes_again(self):
        chat = "13/01/25, 09:30 - Jonas Berg: I have a dog.\n13/01/25, 09:31 - Marta: Nice one.\n"
        for more in ("", "13/01/25, 09:32 - Marta: Bye.\n"):
            self.imported(chat + more, name="WhatsApp Chat with Jonas Berg.txt")
            if not more:
                self.opened().forget("Jonas Berg")
            self.assertNotIn(b"Jonas", self.db.read_bytes())
        self.assertEqual(len(set(self.stored("thread"))), 1)

    def test_an_edited_message_does_not_bring_back_what_was_forgotten(self):
        rest = "13/01/25, 09:31 - Bob: Noted.\n13/01/25, 09:32 - Ann: Dinner?\n"
        self.imported("13/01/25, 09:30 - Ann: I have HIV. I live in Olso.\n" + rest)
        self.opened().forget("HIV")
        self.imported("13/01/25, 09:30 - Ann: I have HIV. I live in Oslo.\n" + rest, name="renamed.txt")
        self.assertEqual(
            [text for (text,) in self.stored("text") if "HIV" in text or "Oslo" in text], ["I live in Oslo."]
        )

    def test_a_failure_changes_nothing(self):
        for cause, chat in {
            "line 1: cannot read the time": "31/02/25, 10:00 - Ann: Hi.",
            "line 1: text has": self.BERLIN.strip() + "a" * 2_000_000,
            "holds no messages": "[]",
        }.items():
            self.assertIn(cause, self.run_main("import", self.written(chat), self.db)[2])
            self.assertFalse(self.db.exists())
        self.imported(self.BERLIN)
        before, tie, path = self.db.read_bytes(), Genre.tie, self.written(self.OSLO * 60)

        def interrupted(genre, index, turn, wanted):
            if turn.number == 55:
                raise KeyboardInterrupt
            tie(genre, index, turn, wanted)

        with mock.patch.object(Genre, "tie", interrupted):
            self.assertEqual(self.run_main("import", path, self.db)[0], 130)
        self.assertEqual(self.db.read_bytes(), before)
        self.assertIn("leave out --roleplay", self.run_main("import", path, self.db, "--roleplay")[2])

    def test_pack_uses_the_index_that_the_import_stored_and_writes_none(self):
        self.imported(self.OSLO)
        before = self.on_disk()
        with mock.patch.object(Genre, "tie", side_effect=AssertionError):
            self.assertIn("Oslo", self.output("pack", self.db, "Where does Ann live?"))
        with mock.patch.object(CachedIndex, "stored", return_value=None):
            self.assertIn("Oslo", self.output("pack", self.db, "Where does Ann live?"))
        self.assertEqual(self.on_disk(), before)

    def test_progress_is_for_a_terminal(self):
        path, terminal = self.written(self.OSLO * 60), mock.Mock(wraps=io.StringIO(), isatty=lambda: True)
        self.assertEqual(self.run_main("import", path, self.db), (0, "1 conversation; messages: 60 new\n", ""))
        with contextlib.redirect_stderr(terminal), contextlib.redirect_stdout(io.StringIO()):
            qm.main(["import", path, str(self.db), "--namespace", "other"])
        self.assertIn("50 of 60 turns", terminal.getvalue())
