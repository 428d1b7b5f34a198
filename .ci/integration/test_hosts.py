"""The real Codex and Gemini CLI, with the settings that `qontext hook --config` prints, in a home of their own."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from mock_coding_model import NARRATION, MockCodingModel

DECISION, REPLY = "We decided to keep the invoices in Postgres.", "I moved the invoice tables into billing/schema.sql."
QUESTION = "Where do we keep the invoices?"


class WithHost:
    def setUp(self):
        self.assertEqual([name for _, name in socket.if_nameindex()], ["lo"], "run this through .ci/hosts")
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" it's home")))
        self.script = shutil.copy(Path(__file__).parents[2] / "qontext_memory.py", self.home)
        self.model = self.enterContext(MockCodingModel())
        self.addCleanup(self.model.shutdown)
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.home)}
        self.shop, self.blog = self.home / "shop", self.home / "blog"
        for project in (self.shop, self.blog):
            self.run_in(self.home, "git", "init", "-q", project)
            (project / "notes.txt").write_text("The courier is Zephyr Freight.\n")
        self.configure()

    def run_in(self, folder, *command):
        options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True, "timeout": 180}
        run = subprocess.run(command, cwd=folder, env=self.environment, **options)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def qontext(self, verb, *arguments):
        return self.run_in(self.home, sys.executable, self.script, verb, *arguments)

    def settings(self, host):
        return json.loads(self.qontext("hook", "~/.qontext/memory.db", "--config", host))

    def stored(self, project):
        records = json.loads(self.qontext("export", "~/.qontext/memory.db", "--project", project))["records"]
        return [(record["speaker"], record["text"]) for record in records]

    def sent(self, project, prompt, reply="Done.", resume=False):
        """What the model was last sent for a prompt."""
        self.model.replies.append(reply)
        self.run_in(project, *self.command(prompt, resume))
        return self.model.requests[-1]

    def test_a_decision_reaches_the_next_chat_of_its_project_only(self):
        self.qontext("add", "~/.qontext/memory.db", "The user lives in Tromso.")
        self.model.uses_tool = True
        self.sent(self.shop, DECISION, REPLY)
        self.assertEqual(self.sent(self.shop, QUESTION).count("in Postgres"), 1)
        self.assertEqual(self.sent(self.shop, "Which database has the invoices?", resume=True).count("in Postgres"), 1)
        elsewhere = self.sent(self.blog, QUESTION)
        self.assertEqual(("Postgres" in elsewhere, "Tromso" in elsewhere), (False, True))
        stored = self.stored(self.shop)
        self.assertEqual(stored[:3], [("user", DECISION), ("assistant", self.STORED_REPLY), ("user", QUESTION)])
        self.assertEqual(len(stored), 6)
        self.assertNotRegex(
            self.qontext("import", self.LOGS, "~/.qontext/memory.db"), r"[1-9]\d* (new|changed|removed)"
        )
        self.qontext("drop", "~/.qontext/memory.db", "--project", self.shop)
        self.qontext("import", self.LOGS, "~/.qontext/memory.db")
        self.assertEqual(self.stored(self.shop), stored)


class CodexTest(WithHost, unittest.TestCase):
    PROGRAM = os.path.join(os.environ["HOSTS"], "node_modules", ".bin", "codex")
    LOGS = "~/.codex/sessions"
    STORED_REPLY = REPLY

    def configure(self):
        folder = self.home / ".codex"
        folder.mkdir()
        (folder / "hooks.json").write_text(json.dumps(self.settings("codex")))
        config = (
            'model = "mock"\nmodel_provider = "mock"\nmodel_auto_compact_token_limit = 50000\n'
            f'[model_providers.mock]\nname = "mock"\nbase_url = "{self.model.url}"\nwire_api = "responses"\n'
        )
        (folder / "config.toml").write_text(config)
        for hook in self.listed_hooks():  # what trusting them in /hooks writes
            config += f"[hooks.state.{json.dumps(hook['key'])}]\ntrusted_hash = {json.dumps(hook['currentHash'])}\n"
        (folder / "config.toml").write_text(config)

    def listed_hooks(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        with subprocess.Popen([self.PROGRAM, "app-server"], cwd=self.shop, env=self.environment, **pipes) as server:
            opening = {"id": 1, "method": "initialize", "params": {"clientInfo": {"name": "test", "version": "1"}}}
            for request in (opening, {"method": "initialized"}, {"id": 2, "method": "hooks/list", "params": {}}):
                print(json.dumps(request), file=server.stdin, flush=True)
            answer = next(reply for reply in map(json.loads, server.stdout) if reply.get("id") == 2)
        return answer["result"]["data"][0]["hooks"]

    def command(self, prompt, resume):
        return [self.PROGRAM, "exec", "resume", "--last", prompt] if resume else [self.PROGRAM, "exec", prompt]

    def test_what_a_compaction_drops_comes_back(self):
        self.model.tokens = 60_000
        self.sent(self.shop, "Move the invoice tables.", REPLY)
        self.model.tokens = 100
        self.model.replies.append("A summary.")
        after = self.sent(self.shop, "Which file has the invoice tables?", resume=True)
        self.assertEqual((after.count("A summary."), after.count("billing/schema.sql")), (1, 1))


class GeminiTest(WithHost, unittest.TestCase):
    PROGRAM = os.path.join(os.environ["HOSTS"], "node_modules", ".bin", "gemini")
    LOGS = "~/.gemini/tmp"
    STORED_REPLY = f"{NARRATION}\n{REPLY}"  # it gives the hook all that the model wrote between its tool calls too

    def configure(self):
        folder = self.home / ".gemini"
        folder.mkdir()
        own = {"security": {"auth": {"selectedType": "gemini-api-key"}}, "privacy": {"usageStatisticsEnabled": False}}
        (folder / "settings.json").write_text(json.dumps({**own, **self.settings("gemini-cli")}))
        (folder / "trustedFolders.json").write_text(json.dumps({str(self.home): "TRUST_FOLDER"}))
        self.environment.update(GEMINI_API_KEY="mock", GOOGLE_GEMINI_BASE_URL=self.model.url)

    def command(self, prompt, resume):
        command = [self.PROGRAM, "--model", "gemini-2.5-flash", "--prompt", prompt]
        return [*command, "--resume", "latest"] if resume else command

    def test_a_file_that_a_prompt_attaches_is_not_stored(self):
        self.assertIn("Zephyr", self.sent(self.shop, "Summarise @notes.txt for me."))
        self.assertEqual(self.stored(self.shop), [("user", "Summarise @notes.txt for me."), ("assistant", "Done.")])
