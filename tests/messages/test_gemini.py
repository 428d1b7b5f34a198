import json
import unittest

import qontext as qm
from tests.helpers import saved_texts
from tests.messages.test_shapes import installed, random_outputs

SIGNED = {"thoughtSignature": "c2ln"}


def content(role, *parts):
    return {"role": role, "parts": [{"text": part} if isinstance(part, str) else part for part in parts]}


def call(name, **more):
    return {"functionCall": {"name": name, "args": {}}, **more}


def response(name, **fields):
    return {"functionResponse": {"name": name, "response": fields}}


def as_gemini(messages):
    """A transcript in Anthropic's shape as Gemini's contents, whose calls have no ids."""

    def part(block, names):
        if block["type"] == "tool_use":
            names[block["id"]] = f"look{block['id'][-1]}"
            return call(names[block["id"]], **(SIGNED if block["id"].endswith("0") else {}))
        if block["type"] != "tool_result":
            return {"text": block["thinking"], "thought": True} if "thinking" in block else block["text"]
        text = block["content"][0]["text"]
        fields = json.loads(text) if text[0] == "{" else {"result": text}
        return response(names[block["tool_use_id"]], **({"error": text} if block["is_error"] else fields))

    contents, names = [], {}
    for message in messages[1:]:
        blocks = message["content"]
        parts = [blocks] if isinstance(blocks, str) else [part(block, names) for block in blocks]
        contents.append(content("user" if message["role"] == "user" else "model", *parts))
    return contents


def held(message, field):
    return [part for part in message.get("parts", ()) if field in part]


class GeminiTest(unittest.TestCase):
    def assert_accepted(self, contents):
        """Gemini's rules of order, written without the module's own reader."""
        for before, message in zip([{}, *contents], contents):
            self.assertEqual(message.keys(), {"role", "parts"})
            self.assertIn(message["role"], ("user", "model") if before else ("user",))
            self.assertTrue(message["parts"])
            responses = [part["functionResponse"] for part in held(message, "functionResponse")]
            self.assertEqual(
                [r["name"] for r in responses], [p["functionCall"]["name"] for p in held(before, "functionCall")]
            )
            self.assertTrue(all(isinstance(each["response"], dict) for each in responses))
            if calls := held(message, "functionCall"):
                self.assertEqual((before["role"], calls[0].get("thoughtSignature")), ("user", "c2ln"))

    def test_generated_transcripts_stay_valid(self):
        for seed in range(12):
            for number, (messages, live, output) in enumerate(random_outputs(seed, "anthropic", as_gemini)):
                with self.subTest(seed=seed, output=number):
                    self.assert_accepted(output)
                    self.assertEqual(output[len(output) - live :], messages[len(messages) - live :])

    def test_a_long_turn_keeps_its_request(self):
        step = [content("model", call("order", **SIGNED)), content("user", response("order", result="Sent."))]
        chat = [content("user", "Check my orders, and cancel none."), *step * 4]
        self.assertEqual(qm.QontextMemory().context(chat, keep_recent=2), chat)

    def test_words_and_results_are_stored_in_every_spelling_and_thoughts_are_not(self):
        nulls = dict.fromkeys(("media_resolution", "function_call", "function_response", "text", "thought"))
        for role in ("user", "tool"):
            memory = qm.QontextMemory()
            memory.sync(
                [
                    {"role": None, "parts": [{**nulls, "text": "I live in Oslo."}]},
                    content("model", {**nulls, "function_call": {"id": "a", "name": "order", "args": None}}),
                    content(role, {**nulls, "function_response": {"name": "order", "response": {"result": "ZX1991"}}}),
                    content("model", {"text": "A pilot?", "thought": True}, {**SIGNED, "text": "It has shipped."}),
                ]
            )
            self.assertEqual(saved_texts(memory), ["I live in Oslo.", "ZX1991", "It has shipped."])

    def test_the_pack_is_a_content_too(self):
        chat = [{"parts": ["I live in Oslo."]}, content("model", "I see."), {"parts": ["Where do I live?"]}]
        pack, filler, request = qm.QontextMemory().context(chat, keep_recent=1)
        self.assertEqual((pack["role"], filler, request), ("user", content("model", "[noted]"), chat[-1]))
        self.assertIn("Oslo", pack["parts"][0]["text"])

    def test_the_steps_of_the_server_and_media_pass_through(self):
        steps = [{"executableCode": {"code": "1+1"}}, {"codeExecutionResult": {"output": "2"}}]
        steps += [{"tool_call": {"id": "a", "args": {}}}, {"tool_response": {"id": "a", "response": {}}}]
        chat = [
            content("user", {"inlineData": {"data": "QUJD" * 99}}),
            content("model", *steps, "2"),
            content("user", "So"),
        ]
        result = qm.compact(chat, qm.drop_failed_results(), qm.drop_reasoning())
        self.assertEqual((result.messages, result.report.before), (chat, 7))

    @installed("google", "google.genai")
    def test_the_objects_of_the_sdk_come_back_as_dicts_that_it_reads_as_the_same(self):
        from google.genai import types

        asking = types.Part(
            function_call=types.FunctionCall(name="look", args={"a_b": 1}), thought_signature=b"\xff\xfe"
        )
        answer = types.Part.from_function_response(name="look", response={"c_d": None})
        chat = [types.UserContent("Go."), types.ModelContent([asking]), types.Content(role="tool", parts=[answer])]
        expected = [message.model_dump() for message in chat]
        for given in (chat, expected, [{"role": message.role, "parts": message.parts} for message in chat]):
            sent = qm.QontextMemory().context(given, keep_recent=1)
            self.assertEqual([types.Content.model_validate(message).model_dump() for message in sent], expected)
        for seed in range(4):
            for _, _, output in random_outputs(seed, "anthropic", as_gemini):
                self.assertTrue(all(types.Content.model_validate(message).parts for message in output))
