import gzip
import json
import re

import qontext as qm
from qontext.base.text import composed
from tests.helpers import EXAMPLES
from tests.io.helpers import WithChats


class ChatFileTest(WithChats):
    SAID = [("user", "I live in Malmö."), ("assistant", "Nice: tell me more.")]

    def test_every_layout_and_every_way_of_saving_it_gives_the_same_turns(self):
        messages = [{"role": role, "content": text} for role, text in self.SAID]
        layouts = [
            json.dumps(messages, indent=1, ensure_ascii=False),
            json.dumps({"model": "x", "Messages": messages}),
            "\n".join(json.dumps({"messages": [message]}) for message in messages),
            "\n".join(json.dumps({"Speaker": role.upper(), "TEXT": text}) for role, text in self.SAID),
            json.dumps([{"from": name, "value": text} for name, (_, text) in zip(("human", "gpt"), self.SAID)]),
            json.dumps([{"role": role, "content": [{"type": "image"}, {"text": text}]} for role, text in self.SAID]),
            json.dumps([*messages, {"role": "assistant", "content": None}, {"role": "assistant", "tool_calls": []}]),
            "user: I live in Malmö.\nassistant: Nice: tell me more.",
            "# My chat\n**User:** I live in Malmö.\n**AI**: Nice: tell me more.",
            "Me: I live in Malmö.\nChatGPT: Nice: tell me more.",
            "  USER :I live in Malmö.  \n  Assistant：Nice: tell me more.",
        ]
        for text in layouts:
            for saved in (text, "\ufeff" + text, text.replace("\n", "\r\n"), "\n" + text.replace("\n", "\n \n") + "\n"):
                with self.subTest(saved):
                    self.assertEqual(self.records(saved), self.SAID)
            self.assertEqual(self.records(gzip.compress(text.encode()), name="chat.GZ"), self.SAID)

    def test_times(self):
        for expected, forms in {
            "2024-06-05T14:56:50+00:00": ["2024-06-05T14:56:50.682Z", 1717599410, 1717599410.5, "1717599410682"],
            "2024-06-05T14:56:00-07:00": ["2024-06-05 14:56-0700"],
            "2024-06-05T14:56:50": ["2024-06-05@14h56m50s682ms", "2024-6-5@14h56m50s", "2024-6-5 @14h 56m 50s 682ms"],
            "2024-06-05T00:06:00": [
                "June 5, 2024 12:06am",
                "June 5, 2024 12:06 AM",
                "2024/06/05 00:06:00",
                "5 Jun 2024 0:06:00",
                "05.06.2024, 00:06",
                "Jun 5, 2024, 12:06:00 AM",
                "5 June 2024 00:06",
            ],
            "2024-06-05": ["2024-06-05", 20240605, "June 5, 2024", "2024/06/05", "5.6.2024"],
            None: [None, "", 0],
        }.items():
            for form in forms:
                with self.subTest(form):
                    chat = [{"role": "user", "content": "Hello.", "Timestamp": form}]
                    self.assertEqual(self.records(chat, "when"), [(expected,)])

    def test_a_name_tells_users_apart_but_a_tool_stays_a_tool(self):
        chat = [{"role": role, "name": "Ann", "content": "Hello."} for role in ("user", "function", "developer")]
        result = {"role": "user", "content": [{"type": "tool_result", "content": "I am a teapot."}]}
        self.assertEqual(self.records([*chat, result], "speaker"), [("Ann",), ("tool",), ("system",)])

    def test_a_name_or_a_word_spelt_two_ways_is_one(self):
        names = ["Zoë", "ZOË", "Zoe\u0308", "Ｚｏë", "Zoë.", "user."]
        chat = [{"speaker": name, "text": "Malmo\u0308"} for name in names]
        self.assertEqual(self.records(chat), [("Zoë", "Malmö")] * 5 + [("user", "Malmö")])
        for odd in ("ZOË", "zoë", "Ｚｏë", "Zoë."):
            chat = [{"speaker": name, "text": "Hello."} for name in (odd, "Zoë")]
            self.assertEqual(self.records(chat, "speaker"), [("Zoë",)] * 2)

    def test_a_long_text_is_composed_throughout(self):
        self.assertEqual(composed("Malmo\u0308 cafe\u0301 " * 500 + "字" * 999), "Malmö café " * 500 + "字" * 999)

    def test_ids_that_repeat_replace_no_turn(self):
        for given, expected in (("ab", "ab"), ("aa", "12"), (["2", None], "12")):
            chat = [{"id": id, "role": "user", "content": "Hello."} for id in given]
            self.assertEqual(self.records(chat, "id"), [(id,) for id in expected])

    def test_a_transcript_keeps_long_turns_together(self):
        said = "See this.\nhttps://example.org/a\nthe plan is simple: go\n  Note: indented\n```\nBob: code\n```"
        chat = f"[2024-06-05 14:56] Dr. Ann Lee: {said}\nBob: Hm.\nbob: Yes."
        expected = [("Dr. Ann Lee", said, "2024-06-05T14:56:00"), ("Bob", "Hm.", None), ("Bob", "Yes.", None)]
        self.assertEqual(self.records(chat, "speaker", "text", "when"), expected)

    def test_a_sillytavern_export(self):
        export = (EXAMPLES / "sillytavern.jsonl").read_text("utf-8")
        for text in (export, export.split("\n", 1)[1]):
            self.assertEqual(self.records(text, "id", "speaker"), [("0", "Mira"), ("1", "Tomas"), ("3", "Mira")])
        lines = [
            {"user_name": "Tomas", "character_name": "unused"},
            {"mes": "Hi.", "is_user": True},
            {"mes": "Ho."},
            {},
        ]
        lines += [{"name": "Mira"}, {"name": "System", "mes": "Night falls.", "extra": {"type": "narrator"}}]
        expected = [("Tomas", "Hi."), ("assistant", "Ho."), ("Narrator", "Night falls.")]
        self.assertEqual(self.records("\n".join(map(json.dumps, lines))), expected)

    def test_a_file_with_nothing_readable_is_refused_with_the_place_and_the_cause(self):
        hello = {"role": "user", "content": "Hello."}
        for message, content in {
            "the file holds no messages": " \n",
            "line 2: not UTF-8": "Ann: Hi.\nBob: Malmö".encode("cp1252"),
            "line 1: not UTF-8": "Ann: Hi.".encode("utf-16"),
            "line 1: expected JSON or `Name: text`": "role,content\nuser,Hello.",
            "line 2: this ``` block is never closed": "Ann: Hi.\n```\nBob: Ho.",
            "line 3, column 9: not valid JSON": '[\n\n{"role" "user"}\n]',
            "line 3, column 38: not valid JSON": "[\n" + ",\n".join([json.dumps(hello)] * 2),
            "line 1: JSON nested too deeply": "[" * 100_000,
            "line 1: this is a case file": {"cases": []},
            'message 1: expected an object, not "Hi."': ["Hi."],
            'message 1: the message has no "role"': [{"content": "Hello."}],
            'message 1: the message has no "content"': [{"role": "user", "body": "Hello."}],
            'message 1: the key "ROLE" is there twice': [{**hello, "ROLE": "tool"}],
            "message 1: the text must be a string": [{**hello, "content": {"a": 1}}],
            "message 1, part 1: the text must be a string": [{**hello, "content": [{"text": 1}]}],
            'message 1, part 1: the text part has no "text"': [{**hello, "content": [{"type": "text"}]}],
            'message 1: cannot read the time "01/02/2024", as files differ': [{**hello, "date": "01/02/2024"}],
            "message 1: cannot read the time 2024;": [{**hello, "date": 2024}],
            "message 1: the id has 1,001 characters": [{**hello, "id": "a" * 1001}],
            "line 1: text has 2,000,001 characters": "Bob: " + "a" * 2_000_001,
            "message 1: text has 2,000,001 characters": [{**hello, "content": "a" * 2_000_001}],
        }.items():
            with self.subTest(message), self.assertRaisesRegex(qm.FormatError, re.escape("chat.json: " + message)):
                self.records(content)
        with self.assertRaisesRegex(qm.FormatError, "chat.gz: damaged gzip"):
            self.records(gzip.compress(b"Ann: Hi.")[:-5], name="chat.gz")
