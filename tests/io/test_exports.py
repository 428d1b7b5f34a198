import contextlib
import io
import zipfile
from unittest import mock

import qontext as qm
from qontext.io.exports import EXPORTS, Export
from tests.io.helpers import WithChats, chatgpt_chat, chatgpt_node, telegram_message
from tests.io.samples import ASKED, OPEN_WEBUI


class ExportTest(WithChats):
    def test_chatgpt_gives_the_chosen_branch_and_only_what_was_said(self):
        spoken = [{"content_type": "image_asset_pointer"}, {"content_type": "audio_transcription", "text": "Berlin."}]
        cited = 'See \ue200entity\ue202["city","Köln",0]\ue201. \ue200cite\ue202turn0search1\ue201【4:0†source】'
        chat = chatgpt_chat(
            "c",
            "g",
            g=chatgpt_node("f", "assistant", cited),
            a=chatgpt_node("root", "user", "Hidden.", metadata={"is_visually_hidden_from_conversation": True}),
            old=chatgpt_node("a", "user", "Paris."),
            b=chatgpt_node("a", "user", spoken, kind="multimodal_text"),
            c=chatgpt_node("b", "assistant", "A spy?", kind="thoughts"),
            d=chatgpt_node("c", "assistant", "search()", recipient="web"),
            f=chatgpt_node("d", "tool", "I am a web page."),
        )
        for export in (chat, [chat], {"conversations": [chat]}):
            self.assertEqual(self.records(export), [("user", "Berlin."), ("assistant", "See Köln.")])

    def test_a_new_format_is_one_row(self):
        row = Export("Chirrup", [{"chirp_id": ".+"}], speaker="by.handle", text="body", when="sent", listed="log")
        export = {"log": [{"chirp_id": "1", "by": {"handle": "ana"}, "body": "I keep bees", "sent": "2025-03-01"}]}
        with mock.patch("qontext.io.json_chats.EXPORTS", (*EXPORTS, row)):
            self.assertEqual(self.records(export), [("ana", "I keep bees")])

    def test_a_tree_with_a_loop_or_no_leaf_ends(self):
        chat = chatgpt_chat("c", None, a=chatgpt_node("b", "user", "One."), b=chatgpt_node("a", "user", "Two."))
        self.assertEqual(self.records(chat, "text"), [("One.",), ("Two.",)])

    def test_conversations_are_read_in_the_order_said(self):
        def chat(id, *days):
            ids = ["root", *(f"{id}{day}" for day in days)]
            nodes = {i: chatgpt_node(p, "user", i, 1736760600 + d * 86400) for p, i, d in zip(ids, ids[1:], days)}
            return chatgpt_chat(id, ids[-1], **nodes)

        read = self.records([chat("a", 2, 9), chat("b", 5), chat("c", 1)], "text")
        self.assertEqual(read, [("c1",), ("a2",), ("b5",), ("a9",)])

    def test_a_message_without_a_time_has_that_of_the_one_before_or_of_its_conversation(self):
        times = {"a": None, "b": 1750000000, "c": None}
        nodes = {id: chatgpt_node(parent, "user", id, times[id]) for parent, id in zip(["root", *times], times)}
        read = self.records({**chatgpt_chat("c", "c", **nodes), "create_time": 1680000000}, "when")
        self.assertEqual([when[:10] for (when,) in read], ["2023-03-28", "2025-06-15", "2025-06-15"])

    def test_open_webui_gives_the_chosen_branch_without_its_folded_thoughts(self):
        flat = {**OPEN_WEBUI, "chat": {**OPEN_WEBUI["chat"], "messages": [{"role": "user", "content": ASKED}]}}
        for export in ([OPEN_WEBUI], [flat], [OPEN_WEBUI["chat"]]):
            self.assertEqual(self.records(export), [("user", ASKED), ("assistant", "Done.")])

    def test_claude_with_and_without_branches(self):
        blocks = [{"type": "thinking", "thinking": "A spy?"}, {"type": "text", "text": "Fine."}]
        messages = [
            {"uuid": "a", "sender": "human", "text": "Paris.", "content": []},
            {"uuid": "b", "sender": "human", "text": "Berlin."},
            {"uuid": "c", "sender": "assistant", "text": "A spy? Fine.", "content": blocks},
        ]
        chat = {"uuid": "c", "name": "Moving", "chat_messages": messages}
        said = [("user", "Paris."), ("user", "Berlin."), ("assistant", "Fine.")]
        self.assertEqual(self.records([chat, {"uuid": "empty", "name": "", "chat_messages": []}]), said)
        for message, parent in zip(messages, "00b"):
            message["parent_message_uuid"] = parent
        self.assertEqual(self.records([chat]), said[1:])
        self.assertEqual(self.records([{**chat, "current_leaf_message_uuid": "a"}]), said[:1])

    def test_telegram(self):
        styled = ["I live in ", {"type": "strikethrough", "text": "Paris"}, {"type": "bold", "text": "Oslo"}, "."]
        messages = [
            {"id": 1, "type": "service", "date": "2025-01-13T09:30:00", "actor": "Ann", "text": ""},
            telegram_message(2, "Ann", styled),
            telegram_message(3, "Ann", "I am a pilot.", forwarded_from="Bob"),
            telegram_message(4, "Ann", "I am a cook.", forwarded_from=None),
            telegram_message(5, None, "Gone."),
        ]
        chat = {"name": "Flat", "type": "private_group", "id": 1, "messages": messages}
        said = [("Ann", "I live in Oslo."), ("Bob", "I am a pilot."), ("Someone", "I am a cook."), ("7", "Gone.")]
        for export in (chat, {"about": "", "chats": {"about": "", "list": [chat]}, "left_chats": {"list": []}}):
            self.assertEqual(self.records(export), said)

    def test_the_other_fields_of_telegram(self):
        def plain(text):
            return {"type": "plain", "text": text}

        link = {"type": "text_link", "href": "https://a.org", "text": plain("Rome")}
        blocks = [
            {"type": "paragraph", "text": {"type": "concat", "text": [plain("I moved to "), link, plain(".")]}},
            {"type": "quote", "text": plain("I am a pilot.")},
            {"type": "list", "items": [{"text": plain("tea")}, {"blocks": [{"type": "code", "text": plain("x")}]}]},
            {"type": "table", "rows": [{"cells": [{"text": plain("rent")}, {"text": plain("900")}]}]},
        ]
        said = {"type": "message", "date_unixtime": "1742061600", "from": "Ann", "from_id": "user1"}
        messages = [{**said, "rich_message": {"blocks": blocks}}, {**said, "text_entities": [plain("Hi.")]}]
        texts = ["I moved to Rome (https://a.org).\ntea\nx\nrent | 900", "Hi."]
        self.assertEqual(self.records(messages, "text", "when"), [(t, "2025-03-15T18:00:00+00:00") for t in texts])

    def test_the_channels_and_parts_of_discord_are_joined_in_order(self):
        def part(channel, *days):
            author = {"name": "ann", "discriminator": "0"}
            messages = [
                {"id": day, "timestamp": f"2025-01-0{day}T09:30:00Z", "content": str(day), "author": author}
                for day in days
            ]
            return {"channel": {"id": channel}, "messages": messages}

        for id in ("8", "8" * 18):
            names = [f"Club - general [{id}].json", f"Club - general [{id}] [part 2].json", f"Club - pets [9{id}].json"]
            files = dict(zip(names, (part(id, 1, 2), part(id, 2, 3), part("9" + id, 4))))
            read = self.read(self.zipped(files), "text", "thread")
            self.assertEqual(read, [("1", "0"), ("2", "0"), ("3", "0"), ("4", "1")])

    def test_discord(self):
        def message(n, kind, text, **author):
            author = {"discriminator": "0", **author}
            return {"id": n, "type": kind, "timestamp": f"2025-01-1{n}T09:30:00Z", "content": text, "author": author}

        exported = [
            message(1, "Default", "One.", name="ann_x", nickname="Ann"),
            message(2, "ChannelPinnedMessage", "Pinned a message.", name="bob"),
            message(3, "Reply", "Two.", name="bob", nickname=None),
        ]
        fetched = [message(3, 19, "Two.", username="bob"), message(1, 0, "One.", username="ann_x", global_name="Ann")]
        for export in ({"channel": {"id": "2"}, "messages": exported}, fetched):
            self.assertEqual(self.records(export), [("Ann", "One."), ("bob", "Two.")])
        own = [{"ID": 1, "Timestamp": "2025-01-13 09:30:00", "Contents": "Mine.", "Attachments": ""}]
        self.assertEqual(self.read(self.zipped({"messages/c1/messages.json": own})), [("user", "Mine.")])

    def test_slack(self):
        first = [
            {"type": "message", "subtype": "channel_join", "user": "U1", "ts": "1736760500.1", "text": "<@U1> joined"},
            {"user": "U1", "ts": "1736760600.1", "text": "<@U2> Q&amp;A: <https://a.org|here>, <#C1|ops> &lt;3"},
            {"user": "U2", "ts": "1736760700.1", "text": "Yes.", "user_profile": {"real_name": "Bob"}},
        ]
        second = [{"subtype": "bot_message", "bot_id": "B1", "username": "CI", "ts": "1736860700.1", "text": "Green."}]
        said = [("Ann", "@Bob Q&A: here (https://a.org), #ops <3"), ("Bob", "Yes."), ("CI", "Green.")]
        files = {"ops/2025-01-14.json": second, "ops/2025-01-13.json": first, "channels.json": [{"name": "ops"}]}
        self.assertEqual(self.read(self.zipped({**files, "users.json": [{"id": "U1", "real_name": "Ann"}]})), said)
        self.assertEqual(self.records(first), [("U1", said[0][1]), said[1]])

    def test_the_messages_of_apis_and_frameworks(self):
        thought = {"text": "A spy?", "thought": True}
        reply = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Ho."}]}
        typed = [("human", "Hi."), ("ai", "Ho.")]
        for export in [
            [{"id": 0, "conversations": [{"from": "human", "value": "Hi."}, {"from": "gpt", "value": "Ho."}]}],
            {"contents": [{"role": "user", "parts": ["Hi."]}, {"role": "model", "parts": [thought, {"text": "Ho."}]}]},
            [{"role": "user", "text": "Hi."}, {"role": "model", "text": "?", "isThought": True}, reply],
            {"input": "Hi.", "output": [{"type": "reasoning", "id": "r"}, {"type": "web_search_call"}, reply]},
            [{"type": kind, "data": {"content": text, "name": None}} for kind, text in typed],
            [{"type": kind, "content": text, "name": None, "additional_kwargs": {}} for kind, text in typed],
            [{"lc": 1, "id": ["langchain"], "kwargs": {"type": kind, "content": text}} for kind, text in typed],
        ]:
            with self.subTest(export):
                self.assertEqual(self.records(export), [("user", "Hi."), ("assistant", "Ho.")])
        result = {"type": "function_call_output", "call_id": "c", "output": [{"type": "input_text", "text": "ok"}]}
        self.assertEqual(self.records([{"type": "function_call", "name": "f"}, result]), [("tool", "ok")])

    def test_archives_and_folders(self):
        first, second = (chatgpt_chat(n, "a", a=chatgpt_node("root", "user", n)) for n in ("One.", "Two."))
        files = {"x/conversations-001.json": [second], "x/conversations-000.json": [first], "x/user.json": {}}
        archive = self.zipped({**files, "__MACOSX/x/._conversations-000.json": b"\0\xff"}, "download")
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(self.folder / "unzipped")
        for path in (archive, self.folder / "unzipped"):
            self.assertEqual(self.read(path, "text"), [("One.",), ("Two.",)])
        for files in (
            {"_chat.txt": "\ufeffAnn: Hi.\r\n", "list.txt": "tea"},
            {"any.txt": "Ann: Hi.", "a.jpg": b"\xff"},
        ):
            self.assertEqual(self.read(self.zipped(files)), [("Ann", "Hi.")])
        for cause, files in {
            "there is no chat in it. Qontext reads": {"a.jpg": b""},
            "a.txt: the file holds no messages": {"a.txt": "", "b.json": ""},
            "export.zip/_chat.txt: line 1: not UTF-8": {"_chat.txt": b"\xff"},
            "a saved memory; name the file itself": {"a.json": qm.QontextMemory().serialize()},
        }.items():
            with self.subTest(cause), self.assertRaisesRegex(qm.FormatError, cause):
                self.read(self.zipped(files))
        with self.assertRaisesRegex(qm.FormatError, "damaged or cut short"):
            self.records(archive.read_bytes()[:-30])
        with mock.patch("qontext.io.archives._LARGEST_MEMBER", 9), self.assertRaisesRegex(
            qm.FormatError, "the limit is 9"
        ):
            self.read(archive)

    def test_a_zip_within_a_zip_is_opened_unless_it_is_an_attachment(self):
        chat = chatgpt_chat("c", "a", a=chatgpt_node("root", "user", "One."))
        inner = self.zipped({"conversations-000.json": [chat]}).read_bytes()
        portal = {"Activity/Conversations.zip": inner, "Activity/Files.zip": b"PK", "profile.json": {}}
        with contextlib.redirect_stderr(io.StringIO()) as notices:
            self.assertEqual(self.read(self.zipped(portal)), [("user", "One.")])
        self.assertRegex(notices.getvalue(), "skipped 1: .*Files.zip: cannot unpack")
        self.assertEqual(self.read(self.zipped({"_chat.txt": "Ann: Hi.", "theirs.zip": inner})), [("Ann", "Hi.")])
        for _ in range(3):
            inner = self.zipped({"deeper.zip": inner}).read_bytes()
        with self.assertRaisesRegex(qm.FormatError, "there is no chat in it"):
            self.records(inner)

    def test_an_unknown_format_is_told_the_known_ones(self):
        for content in ({"a": 1}, [{"name": "Ann", "body": "Hi."}], "Just prose.", "<html>", "13/01/2025, 09:30 - Hi"):
            with self.subTest(content), self.assertRaisesRegex(qm.FormatError, "exports of ChatGPT, Claude, "):
                self.records(content)
