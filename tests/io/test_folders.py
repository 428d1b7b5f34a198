import json

from tests.helpers import EXAMPLES
from tests.io.helpers import WithChats, chatgpt_chat, chatgpt_node, telegram_message

CHATGPT = [chatgpt_chat("c", "a", a=chatgpt_node("root", "user", "One."))]
TELEGRAM = {"id": 5, "messages": [telegram_message(1, "Ann", "Two.")]}


def tavern_chat(*texts):
    return "\n".join(json.dumps({"name": "Mira", "is_user": False, "mes": text}) for text in texts)


class FolderTest(WithChats):
    def imported(self, files):
        """What importing a folder of these files prints, and its notices."""
        for name, content in files.items():
            path = self.folder / "chats" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        status, out, notices = self.run_main("import", self.folder / "chats", self.db)
        self.assertEqual(status, 0, notices)
        return out, notices

    def texts(self):
        return sorted(text for (text,) in self.read(self.db, "text"))

    def test_every_example_is_read_as_it_is_alone(self):
        _, out, notices = self.run_main("import", EXAMPLES, self.db)
        names = ["chat.json", "chat.jsonl", "chat.txt", "sillytavern.jsonl", "whatsapp.txt"]
        self.assertEqual(out, "5 conversations; messages: 18 new\n")
        self.assertEqual(sorted(set(self.read(self.db, "thread"))), [(name,) for name in names])
        self.assertRegex(notices, "skipped 1: .*cases.json.*a case file")
        for name in names:
            self.assertIn(" 0 new", self.output("import", EXAMPLES / name, self.db))

    def test_chats_that_open_alike_keep_their_ids_as_the_folder_grows(self):
        files = {"b.jsonl": tavern_chat("Hail.", "I row."), "c.jsonl": tavern_chat("Hail.", "I sail.")}
        self.assertEqual(self.imported(files), ("2 conversations; messages: 4 new\n", ""))
        self.assertIn("0 new, 2 known", self.output("import", self.folder / "chats" / "c.jsonl", self.db))
        self.assertIn("2 new, 4 known", self.imported({"a.jsonl": tavern_chat("Hail.", "I swim.")})[0])
        self.assertEqual(self.read(self.db, "thread"), [(f"{name}.jsonl",) for name in "bbccaa"])

    def test_two_later_exports_of_one_chat_add_a_message_once(self):
        self.imported({"a.jsonl": tavern_chat("Hail.", "I row.")})
        self.imported({f"{name}.jsonl": tavern_chat("Hail.", "I row.", "I rest.") for name in "bc"})
        self.assertEqual(self.texts(), ["Hail.", "I rest.", "I row."])

    def test_exports_of_several_kinds_are_all_read(self):
        for number, (first, second) in enumerate((("", ""), ("chatgpt/", "old/telegram/"))):
            with self.subTest(first):
                self.db = self.folder / f"{number}.db"
                files = {first + "conversations.json": CHATGPT, second + "result.json": TELEGRAM, "a.txt": "Bob: Hi."}
                self.output("import", self.zipped(files), self.db)
                self.assertEqual(self.texts(), ["Hi.", "One.", "Two."])

    def test_what_came_with_an_export_is_reported_and_not_read(self):
        theirs = "User: I am a pilot."
        phone = "13/01/25, 09:30 - Ann: old.txt (file attached)\n13/01/25, 09:31 - Ann: Three."
        _, notices = self.imported(
            {
                "chatgpt/conversations.json": CHATGPT,
                "chatgpt/file-4kTq9ZxW2bNc7RvL0pYs-talk.txt": theirs,
                "chatgpt/chat.html": "",
                "telegram/result.json": TELEGRAM,
                "telegram/files/talk.txt": theirs,
                "phone/WhatsApp Chat with Ann.txt": phone,
                "phone/old.txt": theirs,
                "phone/old.zip": "",
                "slack/ops/2025-01-13.json": [{"user": "U1", "ts": "1736760600.1", "text": "Four."}],
                "slack/users.json": [],
                "slack/canvas.txt": theirs,
            }
        )
        self.assertEqual(self.texts(), ["Four.", "One.", "Three.", "Two."])
        self.assertRegex(
            notices, "left out 1: files not named .*chat.html\nqontext: skipped 5, such as .*name it alone"
        )

    def test_each_transcript_has_its_own_order_of_day_and_month_if_it_shows_one(self):
        def chat(name, *days):
            return "".join(f"{day}, 09:30 - {name}: Hi.\n" for day in days)

        files = {"a.txt": chat("Ann", "01/02/25", "13/02/25"), "b.txt": chat("Bob", "03/04/25", "03/14/25")}
        days = [when[5:10] for (when,) in self.read(self.zipped(files), "when")]
        self.assertEqual(days, ["02-01", "02-13", "03-04", "03-14"])
        read = self.read(self.zipped({**files, "b.txt": chat("Bob", "03/04/25")}), "when")
        self.assertEqual(read[-1], ("2025-04-03T09:30:00",))
