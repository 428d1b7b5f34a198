import json
import random

import qontext as qm
from qontext.io.chat_files import read_chats
from tests.io.helpers import WithChats, chatgpt_chat, chatgpt_node, telegram_message
from tests.io.samples import SAMPLES

HELLO, BYE = ({"role": "user", "content": text} for text in ("Hello.", "Bye."))


class OddEntryTest(WithChats):
    def imported(self, path, *options):
        """The texts that an import stores, and its notices."""
        status, _, notices = self.run_main("import", path, self.db, *options)
        self.assertEqual(status, 0, notices)
        return [text for (text,) in self.read(self.db, "text")], notices

    def test_an_odd_message_is_skipped_with_its_place_and_cause(self):
        for number, (cause, odd) in enumerate(
            {
                'expected an object, not "Hi."': "Hi.",
                'the message has no "role"': {"content": "Hi."},
                'the message has no "content"': {"role": "user", "body": "Hi."},
                "the text must be a string": {**HELLO, "content": 7},
                'the key "ROLE" is there twice': {**HELLO, "ROLE": "tool"},
                'cannot read the time "soon"': {**HELLO, "date": "soon"},
                "text has 2,000,001 characters": {**HELLO, "content": "a" * 2_000_001},
            }.items()
        ):
            with self.subTest(cause):
                self.db = self.folder / f"{number}.db"
                texts, notices = self.imported(self.written([HELLO, odd, BYE], "chat.json"))
                self.assertEqual(texts, ["Hello.", "Bye."])
                self.assertRegex(notices, f"^qontext: skipped 1: .*chat.json: message 2: {cause}.*\n$")

    def test_damaged_lines_are_counted_by_cause_and_every_verb_says_so(self):
        lines = [json.dumps(HELLO), '{"role": "us', json.dumps(BYE), "{}", '{"content": "By']
        path = self.written("\n".join(lines), "chat.jsonl")
        texts, notices = self.imported(path)
        self.assertEqual(texts, ["Hello.", "Bye."])
        self.assertRegex(notices, "skipped 2, such as .*line 2, column 10: not valid JSON.*\n.*skipped 1: .*line 4")
        self.assertEqual(self.run_main("inspect", path)[2], notices)

    def test_what_is_left_out_on_purpose_is_counted(self):
        chat = chatgpt_chat(
            "c",
            "c",
            a=chatgpt_node("root", "user", "Paris."),
            b=chatgpt_node("root", "user", "Oslo."),
            c=chatgpt_node("b", "assistant", "Hm.", kind="thoughts"),
        )
        self.assertRegex(self.imported(self.written(chat))[1], "left out 1: notices.*\n.*left out 1: on a branch")

    def test_an_unsupported_message_of_telegram_takes_nothing_back(self):
        messages = [telegram_message(1, "Ann", "One."), telegram_message(2, "Ann", "Two.")]
        self.imported(self.written({"id": 5, "messages": messages}))
        texts, notices = self.imported(
            self.written({"id": 5, "messages": [messages[0], {"id": 2, "type": "unsupported"}]})
        )
        self.assertEqual(texts, ["One.", "Two."])
        self.assertRegex(notices, 'skipped 1: .*message 2: the message of type "unsupported" has no "text"')

    def test_an_odd_node_does_not_cut_its_branch(self):
        nodes = {id: chatgpt_node(parent, "user", id) for parent, id in (("root", "a"), ("a", "b"), ("b", "c"))}
        nodes["b"]["message"]["content"]["parts"] = 7
        self.assertEqual(self.imported(self.written([chatgpt_chat("c", "c", **nodes), None]))[0], ["a", "c"])
        chat = chatgpt_chat("c", "c", **nodes)
        chat["mapping"]["b"] = None
        self.assertEqual(self.imported(self.written(chat))[0], ["a", "c"])

    def test_a_stray_date_is_skipped_but_a_doubtful_order_is_refused(self):
        days = ["13/01/25", "01/14/25", "31/02/25", "01/03/25"]
        path = self.written("".join(f"{day}, 09:30 - Ann: {number}\n" for number, day in enumerate(days)))
        texts, notices = self.imported(path)
        self.assertEqual(texts, ["0", "3"])
        self.assertRegex(notices, 'skipped 2, such as .*line 2: cannot read the time "01/14/25')
        self.assertRegex(self.run_main("import", path, self.db, "--month-first")[2], "line 1: .* with the month first")

    def test_a_damaged_file_of_an_archive_spoils_only_itself(self):
        chat = chatgpt_chat("c", "a", a=chatgpt_node("root", "user", "One."))
        files = {"conversations-000.json": [chat], "conversations-001.json": "[{", "files/_chat.txt": "Bob: I fly."}
        texts, notices = self.imported(self.zipped(files))
        self.assertEqual(texts, ["One."])
        self.assertRegex(
            notices, "conversations-001.json: line 1.*not valid JSON.*\n.*_chat.txt: it came with an export"
        )

    def test_a_chat_that_is_not_to_be_remembered_stays_out_and_is_taken_back(self):
        kept, private = (chatgpt_chat(id, "a", a=chatgpt_node("root", "user", id)) for id in ("Oslo.", "Epilepsy."))
        marked = {**private, "is_do_not_remember": True}
        self.assertEqual(self.records([kept, marked], "text"), [("Oslo.",)])
        self.assertEqual(len(self.imported(self.written([kept, {**private, "is_do_not_remember": None}]))[0]), 2)
        texts, notices = self.imported(self.written([marked]))
        self.assertEqual(texts, ["Oslo."])
        self.assertIn("left out 1: in a chat that is marked as not to be remembered", notices)

    def test_no_value_in_any_place_raises_anything_but_a_format_error(self):
        def paths(value):
            for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
                yield value, key
                yield from paths(value[key])

        rng, odd = random.Random(1), [None, True, -1.5, "", "x", [], [[]], [{}], {}, {"type": []}, 10**30]
        for name, sample in SAMPLES.items():
            for _ in range(60):
                export = json.loads(json.dumps(sample))
                holder, key = rng.choice(list(paths(export)))
                holder[key] = rng.choice(odd)
                text = "\n".join(map(json.dumps, export))
                with self.subTest(name, text=text):
                    try:
                        chats = read_chats(str(self.written(text)))
                    except qm.FormatError as error:
                        self.assertIn("chat.json", str(error))
                    else:
                        self.assertTrue(all(line.key for chat in chats for line in chat.lines if line.text))
