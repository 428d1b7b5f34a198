"""The code of docs/integrations.md, as it stands there, holds two chats with a mock model."""

import asyncio
import contextlib
import inspect
import json
import os
import re
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from mock_model import MockModel

REPOSITORY = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(REPOSITORY))
SECTIONS = re.split(r"(?m)^#+ ", (REPOSITORY / "docs" / "integrations.md").read_text("utf-8"))
RECIPES = {s.partition("\n")[0]: code for s in SECTIONS for code in re.findall(r"(?s)```python\n(.*?)```", s)}
START = RECIPES.pop("Integrations")
SETTINGS = {
    "OPENAI_API_KEY": "none",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "LANGSMITH_TRACING": "false",
    "LANGCHAIN_TRACING_V2": "false",
    "OTEL_SDK_DISABLED": "true",
    "NO_PROXY": "127.0.0.1",
}
FACT = "I am allergic to shellfish."
SAID = [FACT, "Does it rain in Bergen?", "Thanks.", "Yes.", "Yes.", "Tell me a joke.", "What am I allergic to?"]


class RecipeTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.model = cls.enterClassContext(MockModel())
        cls.addClassCleanup(cls.model.shutdown)
        urls = dict.fromkeys(("OPENAI_BASE_URL", "OPENAI_API_BASE"), cls.model.url)
        cls.enterClassContext(mock.patch.dict(os.environ, {**SETTINGS, **urls}))
        cls.loop = asyncio.new_event_loop()
        asyncio.set_event_loop(cls.loop)

    @contextlib.contextmanager
    def running(self, title):
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            names = {"__name__": __name__}
            exec(START + RECIPES[title], names)
            with names["memory"]:
                yield names

    def service(self, app, user):
        from fastapi.testclient import TestClient

        def chat(text, thread):
            messages = histories.setdefault(thread, [])
            messages.append({"role": "user", "content": text})
            reply = TestClient(app).post(f"/users/{user}/threads/{thread}", json=messages).raise_for_status().json()
            messages.append({"role": "assistant", "content": reply})
            return reply

        histories = {}
        return chat

    def note(self):
        """The pack in the last request."""
        return "".join(json.dumps(m) for m in self.model.requests[-1] if "<memory>" in json.dumps(m))

    def test_each_recipe_remembers_within_a_thread_and_between_threads(self):
        self.assertEqual(len(RECIPES), 6)
        for title in RECIPES:
            with self.subTest(title), self.running(title) as names:
                chat, stored = self.service(names["app"], "marta") if "app" in names else names["chat"], []
                for text, thread in [*((text, "first") for text in SAID), (SAID[-1], "second")]:
                    reply = chat(text, thread)
                    reply = self.loop.run_until_complete(reply) if inspect.isawaitable(reply) else reply
                    self.assertEqual(reply, f"Reply {len(self.model.requests)}.")
                    used = text == SAID[1] and "weather" in RECIPES[title]
                    stored += [text, *["It rains in Bergen."] * used, reply]
                    sent = self.model.requests[-1]
                    self.assertIn(stored[-2], json.dumps(sent[-1]))
                    if text == SAID[-1]:
                        self.assertIn("shellfish", self.note())
                        self.assertNotIn(FACT, [message.get("content") for message in sent])
                        self.assertLessEqual(len(sent), 9)
                records = json.loads(names["memory"].serialize())["records"]
                self.assertEqual([record["text"] for record in records], stored)
                self.assertEqual(names["memory"].retract_thread("second"), 2)

    def test_the_service_keeps_users_apart_and_erases_one(self):
        from fastapi.testclient import TestClient

        with self.running("FastAPI") as names:
            self.service(names["app"], "ann")(FACT, "first")
            self.service(names["app"], "bob")(SAID[-1], "first")
            self.assertEqual(self.note(), "")
            self.assertIs(TestClient(names["app"]).delete("/users/ann").json(), True)
            self.assertEqual([path.name for path in Path().iterdir() if b"shellfish" in path.read_bytes()], [])
