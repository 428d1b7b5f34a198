import io
import json
import os
import shutil
import subprocess
import sys
from unittest import mock

from qontext.io.mcp import McpServer
from tests.helpers import BUILT, InFolder


class McpTest(InFolder):
    META = {"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}

    def request(self, method, id=1, **params):
        return {"jsonrpc": "2.0", "id": id, "method": method, "params": params}

    def tool(self, name, **arguments):
        return self.request("tools/call", name=name, arguments=arguments, _meta=self.META)

    def lines(self, messages):
        return b"".join((m if isinstance(m, bytes) else json.dumps(m).encode()) + b"\n" for m in messages)

    def served(self, *messages):
        replies = io.BytesIO()
        McpServer(self.opened()).serve(io.BytesIO(self.lines(messages)), replies)
        return [json.loads(line) for line in replies.getvalue().splitlines()]

    def called(self, name, **arguments):
        result = self.served(self.tool(name, **arguments))[0]["result"]
        self.assertFalse(result["isError"], result)
        return result["content"][0]["text"]

    def test_the_stateless_revision(self):
        found, listed = self.served(*(self.request(m, _meta=self.META) for m in ("server/discover", "tools/list")))
        self.assertIn("2026-07-28", found["result"]["supportedVersions"])
        for result in (found["result"], listed["result"]):
            self.assertEqual((result["resultType"], result["cacheScope"]), ("complete", "public"))
        hints = {tool["name"]: tool["annotations"] for tool in listed["result"]["tools"]}
        self.assertEqual([n for n in hints if hints[n]["readOnlyHint"]], ["recall", "profile", "search", "expand"])
        self.assertEqual([n for n in hints if hints[n]["destructiveHint"]], ["forget"])
        future = {**self.META, "io.modelcontextprotocol/protocolVersion": "2099-01-01"}
        error = self.served(self.request("tools/list", _meta=future))[0]["error"]
        self.assertEqual((error["code"], error["data"]["requested"]), (-32022, "2099-01-01"))

    def test_the_handshake(self):
        for asked, agreed in {"2024-11-05": "2024-11-05", "2025-06-18": "2025-06-18", "1999": "2025-11-25"}.items():
            notice = {"jsonrpc": "2.0", "method": "notifications/initialized"}
            opened, pong = self.served(
                self.request("initialize", protocolVersion=asked), notice, self.request("ping", 0)
            )
            self.assertEqual(opened["result"]["protocolVersion"], agreed)
            self.assertEqual(pong, {"jsonrpc": "2.0", "id": 0, "result": {}})

    def test_only_one_revision_has_batches(self):
        batch = [self.request("ping", "a"), {"jsonrpc": "2.0", "method": "notifications/cancelled"}]
        refused, _, answered = self.served(batch, self.request("initialize", protocolVersion="2025-03-26"), batch)
        self.assertEqual((refused["error"]["code"], [reply["id"] for reply in answered]), (-32600, ["a"]))

    def test_errors_and_it_goes_on(self):
        for code, id, message in [
            (-32700, None, b"{oops"),
            (-32700, None, b'"\xff"'),
            (-32700, None, b"[" * 100_000),
            (-32600, None, b" " * 300_000 + b"{}"),
            (-32600, None, 7),
            (-32600, 1, {"id": 1, "method": "ping"}),
            (-32600, None, self.request("ping", True)),
            (-32601, 1, self.request("resources/list")),
            (-32602, 1, {**self.request("ping"), "params": [1]}),
            (-32602, 1, self.request("initialize")),
            (-32602, 1, self.request("server/discover")),
            (-32602, 1, self.request("tools/call", name=["recall"])),
            (-32602, 1, self.request("tools/call", name="recall", arguments="dog")),
            (-32602, 1, self.tool("erase")),
        ]:
            with self.subTest(str(message)[-80:]), mock.patch("qontext.io.mcp._LONGEST_REQUEST", 200_000):
                first, second = self.served(message, b"\r", {"id": 5, "result": {}}, self.request("ping", 2))
                self.assertEqual((first["error"]["code"], first["id"], second["result"]), (code, id, {}))

    def test_wrong_arguments_get_the_error_that_the_revision_wants(self):
        for arguments in ({}, {"query": 1}, {"query": "a", "budget": True}):
            old = self.request("tools/call", name="recall", arguments=arguments)
            opening = self.request("initialize", protocolVersion="2025-06-18")
            _, refused, failed = self.served(opening, old, self.tool("recall", **arguments))
            self.assertEqual((refused["error"]["code"], failed["result"]["isError"]), (-32602, True))
        for call in (self.tool("forget"), self.tool("forget", text="a", id="b"), self.tool("remember", text=" ")):
            self.assertTrue(self.served(call)[0]["result"]["isError"])

    def test_remember_recall_and_forget(self):
        id = json.loads(self.called("remember", text="The bus route is 4417 \ud83d."))["id"]
        self.called("remember", text="The dog is called Biscuit.")
        self.assertIn("4417", self.called("recall", query="bus route?", budget=100.0))
        self.assertIn("4417", self.called("expand", id=id))
        self.assertEqual(json.loads(self.called("forget", id=id))["erased"], 1)
        self.assertEqual(self.called("recall", query="tuba"), "Nothing is remembered about that.")
        self.assertEqual(json.loads(self.called("forget", text="biscuit"))["sentences"], ["The dog is called Biscuit."])
        self.assertIn("memory is empty", self.called("recall", query="bus route or dog?"))
        self.assertNotRegex(self.db.read_bytes(), b"route is 4417|Biscuit")

    def test_unused_and_extra_arguments_are_no_error(self):
        self.called("remember", text="The user lives in Oslo.", topic="", tags=[], wait_for_previous=False)
        self.assertIn("Oslo", self.called("recall", query="Where do I live?", wait_for_previous=True))
        self.assertIn("Oslo", self.called("profile", about="", budget=1200))
        self.assertEqual(json.loads(self.called("forget", text="Oslo", id=""))["erased"], 1)

    def test_two_servers_share_a_database_from_the_file_alone(self):
        command = [sys.executable, shutil.copy(BUILT, self.folder), "mcp", "~/new/memory.db"]
        home = {**os.environ, "HOME": str(self.folder), "USERPROFILE": str(self.folder), "PYTHONIOENCODING": "ascii"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": home}
        with subprocess.Popen(command, **pipes) as first, subprocess.Popen(command, **pipes) as second:
            for server, call, expected in [
                (second, self.tool("recall", query="ferry"), "empty"),
                (first, self.tool("remember", text="The ferry leaves from Malmö."), "id"),
                (second, self.tool("recall", query="ferry"), "Malmö"),
            ]:
                server.stdin.write(self.lines([call]))
                server.stdin.flush()
                self.assertIn(expected, json.loads(server.stdout.readline())["result"]["content"][0]["text"])
            for server in (first, second):
                self.assertEqual((server.communicate(), server.returncode), ((b"", b""), 0))
        self.assertTrue((self.folder / "new" / "memory.db").exists())
