import io
import json
import os
import sys
from unittest import mock

from qontext.io.chat_files import read_chats
from qontext.io.host_chats import project_namespace
from tests.io.helpers import WithChats
from tests.io.samples import (
    ASKED,
    CLAUDE_CODE,
    CODEX,
    GEMINI_CLI,
    claude_entry,
    codex_entry,
    codex_message,
    gemini_entry,
)

EXCHANGE = [("user", ASKED), ("assistant", "Done.")]
SESSION = "0a1b2c3d-0000-4000-8000-00000000000"


def json_lines(entries):
    return "".join(json.dumps(entry) + "\n" for entry in entries)


class HostLogTest(WithChats):
    def said(self, entries):
        return self.records(json_lines(entries))

    def test_claude_code_gives_prompts_and_final_replies(self):
        self.assertEqual((self.said(CLAUDE_CODE), self.records(CLAUDE_CODE)), (EXCHANGE, EXCHANGE))
        self.assertEqual(self.records(json_lines(CLAUDE_CODE), "when")[0], ("2025-03-14T18:00:00+00:00",))

    def test_what_claude_code_writes_in_the_users_name_is_not_the_users(self):
        for content, fields in [
            ("I am a skill.", {"isMeta": True}),
            ("The user is a spy.", {"isCompactSummary": True}),
            ("I am an agent.", {"isSidechain": True}),
            ("I am a peer.", {"origin": {"kind": "peer"}}),
            ("<command-name>/clear</command-name>\n<command-args></command-args>", {}),
            ([{"type": "text", "text": "[Request interrupted by user]"}], {}),
        ]:
            with self.subTest(content):
                self.assertEqual(self.said([*CLAUDE_CODE, claude_entry("x", "f", "user", content, **fields)]), EXCHANGE)
        failure = claude_entry("x", "f", "assistant", "API Error: 500", isApiErrorMessage=True)
        self.assertEqual(self.said([*CLAUDE_CODE, failure]), EXCHANGE)

    def test_a_prompt_typed_in_mid_turn_counts_and_an_interrupted_turn_has_no_reply(self):
        queued = {"type": "queued_command", "prompt": "And no semicolons.", "commandMode": "prompt"}
        entries = [*CLAUDE_CODE[:6], {"type": "attachment", "uuid": "q", "attachment": queued}]
        self.assertEqual(self.said(entries), [("user", ASKED), ("user", "And no semicolons.")])

    def test_a_turn_that_was_rewound_is_taken_back(self):
        claude = [("g", "f", "user", "Use Perl."), ("h", "g", "assistant", "Perl."), ("i", "f", "user", "Use Go.")]
        typed = [codex_entry("event_msg", type="user_message", message=text) for text in ("Use Perl.", "Use Go.")]
        rollback = codex_entry("event_msg", type="thread_rolled_back", num_turns=1)
        gemini = [gemini_entry("g", "user", "Use Perl."), gemini_entry("h", "gemini", "Perl."), {"$rewindTo": "g"}]
        for number, entries in enumerate(
            [
                [*CLAUDE_CODE, *(claude_entry(*entry) for entry in claude)],
                [*CODEX, typed[0], codex_message("assistant", "Perl."), rollback, typed[1]],
                [*GEMINI_CLI, *gemini, gemini_entry("i", "user", "Use Go.")],
            ]
        ):
            with self.subTest(number):
                database = self.folder / f"{number}.db"
                before = entries[: -1 if number == 0 else -2]
                self.output("import", self.written(json_lines(before)), database, "--namespace", "default")
                self.assertIn(("assistant", "Perl."), self.read(database))
                self.output("import", self.written(json_lines(entries)), database, "--namespace", "default")
                self.assertEqual([text for _, text in self.read(database)[2:]], ["Use Go."])

    def test_codex_in_each_of_its_forms(self):
        item = {"type": "UserMessage", "id": "u", "content": [{"type": "text", "text": ASKED}]}
        is_event = [entry["payload"].get("type") == "user_message" for entry in CODEX]
        paginated = list(CODEX)
        paginated[is_event.index(True)] = codex_entry("event_msg", type="item_completed", item=item)
        skill = codex_message("user", "<unheard_of>I am a skill.</unheard_of>")
        for entries in ([*CODEX, skill], [*paginated, skill], [e for e, event in zip(CODEX, is_event) if not event]):
            self.assertEqual(self.said(entries), EXCHANGE)

    def test_gemini_cli_as_lines_and_as_one_object(self):
        expected = [("user", ASKED), ("assistant", "Let me look.\nDone.")]
        self.assertEqual(self.said(GEMINI_CLI), expected)
        messages = list({entry["id"]: entry for entry in GEMINI_CLI if "id" in entry}.values())
        self.assertEqual(self.records({**GEMINI_CLI[0], "messages": messages}), expected)

    def test_a_compressed_chat_of_gemini_cli_keeps_its_history_once(self):
        texts = ["<state_snapshot>A spy.</state_snapshot>", "Got it.", ASKED, "Done."]
        copies = [gemini_entry(f"c{n}", ("user", "gemini")[n % 2], [{"text": text}]) for n, text in enumerate(texts)]
        entries = [*GEMINI_CLI, *copies, {"$patch": {"removeIds": ["a", "b"]}}, gemini_entry("z", "user", "Next.")]
        self.assertEqual(self.said(entries), [*self.said(GEMINI_CLI), ("user", "Next.")])

    def test_a_subagents_log_holds_nothing_of_the_users(self):
        spawned = codex_entry("session_meta", id="t", source={"subagent": "review"})
        for entries in (
            [{**entry, "isSidechain": True} for entry in CLAUDE_CODE],
            [spawned, *CODEX],
            [{**GEMINI_CLI[0], "kind": "subagent"}, *GEMINI_CLI[1:]],
        ):
            self.assertEqual(self.said(entries), [])

    def test_a_folder_of_logs_goes_to_each_chats_project(self):
        shop, blog = (str(self.folder / name) for name in ("shop", "blog"))
        files = {
            f"projects/shop/{SESSION}1.jsonl": json_lines({**entry, "cwd": shop} for entry in CLAUDE_CODE) + '{"ty',
            f"projects/shop/{SESSION}1/tool-results/a.txt": "Bob: I am a tool.",
            "tmp/blog/chats/session-2025-03-14T18-00-g.jsonl": json_lines(GEMINI_CLI),
            "tmp/blog/.project_root": blog,
            "tmp/blog/logs.json": "[]",
            "sessions/2025/rollout-a.jsonl.zst": "(",
        }
        for name, text in files.items():
            (self.folder / "logs" / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / "logs" / name).write_text(text, "utf-8")
        status, _, notices = self.run_main("import", self.folder / "logs", self.db)
        self.assertEqual(status, 0)
        self.assertRegex(notices, "line 9.*not valid JSON.*\n.*zstd -d")
        for project, thread in ((shop, "session:claude"), (blog, "session:gemini")):
            records = json.loads(self.opened(namespace=project_namespace(project)).serialize())["records"]
            self.assertEqual([record["thread"] for record in records], [thread] * 2)

    def test_what_the_hook_stored_is_not_imported_again(self):
        for fields in (
            {"hook_event_name": "UserPromptSubmit", "prompt": ASKED},
            {"hook_event_name": "Stop", "last_assistant_message": "Done."},
        ):
            event = json.dumps({"session_id": "codex", "cwd": os.fspath(self.folder), **fields}).encode()
            with mock.patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(event))):
                self.output("hook", self.db, "--namespace", "default")
        self.assertEqual(self.read(self.db), EXCHANGE)
        self.assertIn(
            "0 new", self.output("import", self.written(json_lines(CODEX)), self.db, "--namespace", "default")
        )
        self.assertEqual(self.read(self.db), EXCHANGE)

    def test_the_same_log_in_two_files_is_read_once(self):
        archive = self.zipped({"session-a.json": json_lines(GEMINI_CLI), "session-a.jsonl": json_lines(GEMINI_CLI)})
        self.assertEqual([len(chat.lines) for chat in read_chats(str(archive))], [2])
