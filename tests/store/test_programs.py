"""The built file as a program, on Postgres."""

import json
import subprocess
import sys

import qontext as qm
from tests.helpers import BUILT, FIXTURES, InFolder, talk
from tests.store.backends import OnPostgres


class PostgresProgramTest(OnPostgres, InFolder):
    def output(self, *arguments, given=""):
        run = subprocess.run([sys.executable, BUILT, *map(str, arguments)], input=given, capture_output=True, text=True)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def test_a_user_goes_from_sqlite_to_postgres_and_back_whole(self):
        first, last = self.folder / "first.db", self.folder / "last.db"
        chat = talk("I keep bees \0 \ud83d.", "How many hives?", "My PIN is 4821.", "Noted.", "I live in Cork.")
        self.output("import", FIXTURES / "memory-v3.json", first, "--namespace=zoë")
        with qm.QontextMemory.open(first, namespace="zoë", weave=qm.Weave()) as memory:
            memory.sync(chat, thread="hives")
            memory.retract(memory.search("Cork")[0].id)
            memory.forget("4821")
            memory.weave.learn("Bees make honey.")
            saved, pack = memory.serialize(), memory.pack("What do I keep?")
        for source, target in ((first, self.db), (self.db, last)):
            exported = self.written(self.output("export", source, "--namespace=zoë"))
            self.output("import", exported, target, "--namespace=zoë")
            with qm.QontextMemory.open(target, namespace="zoë") as memory:
                memory.sync(chat, thread="hives")
                self.assertEqual((memory.serialize(), memory.pack("What do I keep?")), (saved, pack))

    def test_the_mcp_server_and_the_verbs_share_a_memory(self):
        def call(name, **arguments):
            request = {
                "jsonrpc": "2.0",
                "id": 1,
                "method": "tools/call",
                "params": {"name": name, "arguments": arguments},
            }
            return json.dumps(request) + "\n"

        client = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
        hello = json.dumps({"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": client}) + "\n"
        self.output("add", self.db, "The gate code is 4417.")
        calls = call("recall", query="gate code?") + call("remember", text="The dog is called Biscuit.")
        self.assertIn("4417", self.output("mcp", self.db, given=hello + calls + call("forget", text="gate")))
        self.assertIn("Biscuit", self.output("pack", self.db, "What is the dog called?"))
        self.assertNotIn("4417", self.output("export", self.db))
