"""Stand-ins for the APIs of OpenAI, Anthropic and Gemini that refuse what those do, and count what they would cache."""

from __future__ import annotations

import base64
import hashlib
import json
from typing import Any, Dict, List

Json = Dict[str, Any]
Messages = List[Json]


class RefusedError(Exception):
    """The provider would answer 400."""


def require(condition: object, rule: str) -> None:
    if not condition:
        raise RefusedError(rule)


def blocks(message: Json, kind: str) -> Messages:
    content = message.get("content")
    return [block for block in content if block["type"] == kind] if isinstance(content, list) else []


class Provider:
    """Replies with a call while `calls_left` lasts, and then with `answer`."""

    def __init__(self) -> None:
        self.calls_left, self.answer, self.count = 0, "", 0
        self.sent = self.cached = 0
        self._requests: set[str] = set()

    def check(self, messages: Messages) -> None:
        raise NotImplementedError

    def reply(self, messages: Messages, call: str) -> Json:
        raise NotImplementedError

    def respond(self, body: Json) -> Json:
        messages = body.get("messages") or body.get("contents") or body["input"]
        self.check(messages)
        # The strictest kind of cache: only a whole earlier request is found again, at the start of this one.
        prefix, found = json.dumps([body.get("system"), body.get("tools")]), 0
        for message in messages:
            prefix += json.dumps(message, sort_keys=True)
            found = len(prefix) if prefix in self._requests else found
        self._requests.add(prefix)
        self.sent, self.cached, self.count = self.sent + len(prefix), self.cached + found, self.count + 1
        self.calls_left -= 1
        return self.reply(messages, f"call_{self.count}" if self.calls_left >= 0 else "")


class ChatCompletions(Provider):
    """As strict as a server whose chat template demands alternating roles."""

    def check(self, messages: Messages) -> None:
        waiting: set[str] = set()
        last = "assistant"
        for message in messages:
            role = message["role"]
            if role == "tool":
                require(message["tool_call_id"] in waiting, "a result without its call")
                waiting.remove(message["tool_call_id"])
            elif role != "system":
                require(not waiting, "a call without its result")
                require((role == "user") == (last == "assistant"), "roles must alternate")
                waiting = {call["id"] for call in message.get("tool_calls") or ()}
            last = last if role == "system" else role
        require(not waiting, "a call without its result")

    def reply(self, messages: Messages, call: str) -> Json:
        calls = [{"id": call, "type": "function", "function": {"name": "look_up", "arguments": "{}"}}]
        message = {
            "role": "assistant",
            **({"content": None, "tool_calls": calls} if call else {"content": self.answer}),
        }
        choice = {"index": 0, "finish_reason": "tool_calls" if call else "stop", "message": message}
        return {"id": "reply", "object": "chat.completion", "created": 0, "model": "mock", "choices": [choice]}


class Responses(Provider):
    def check(self, messages: Messages) -> None:
        ids = [item.get("id", "") for item in messages]
        for before, own, after in zip(["", *ids], ids, [*ids[1:], ""]):
            require(not own.startswith("rs_") or after == f"item_{own[3:]}", "reasoning without the item it led to")
            require(not own.startswith("item_") or before == f"rs_{own[5:]}", "an item without its reasoning")
        calls, results = (
            [item["call_id"] for item in messages if item.get("type") == kind]
            for kind in ("function_call", "function_call_output")
        )
        require(calls == results, "calls and results must pair")
        require(all("async_" not in item for item in messages), "unknown parameter: async_")

    def reply(self, messages: Messages, call: str) -> Json:
        item: Json = {"type": "function_call", "call_id": call, "name": "look_up", "arguments": "{}", "async": False}
        if not call:
            content = [{"type": "output_text", "text": self.answer, "annotations": []}]
            item = {"type": "message", "role": "assistant", "status": "completed", "content": content}
        output = [{"type": "reasoning", "id": f"rs_{self.count}", "summary": []}, {**item, "id": f"item_{self.count}"}]
        return {"id": "reply", "object": "response", "created_at": 0, "model": "mock", "output": output}


class AnthropicMessages(Provider):
    """A thinking block is signed with the messages before it, and with the thinking block before it."""

    @staticmethod
    def digest(messages: Messages) -> str:
        bare = [
            [
                m["role"],
                m["content"] if isinstance(m["content"], str) else [b for b in m["content"] if b["type"] != "thinking"],
            ]
            for m in messages
        ]
        return hashlib.sha256(json.dumps(bare, sort_keys=True).encode()).hexdigest()[:16]

    def check(self, messages: Messages) -> None:
        require(messages[0]["role"] == "user", "the first message must be the user's")
        last = None
        for index, (message, after) in enumerate(zip(messages, [*messages[1:], {}])):
            if message["role"] == "system":
                require(messages[index - 1]["role"] == "user", "a system message must follow a user's")
                require(after.get("role", "assistant") == "assistant", "a system message must precede a reply")
            calls = [block["id"] for block in blocks(message, "tool_use")]
            require(
                calls == [block["tool_use_id"] for block in blocks(after, "tool_result")], "calls and results must pair"
            )
            for block in blocks(message, "thinking"):
                prefix, previous, own = block["signature"].split(".")
                require(prefix == self.digest(messages[:index]), "the block is bound to a different conversation")
                require(last in (None, previous), "a thinking block is missing from the middle")
                last = own

    def reply(self, messages: Messages, call: str) -> Json:
        earlier = [block["signature"].split(".")[2] for message in messages for block in blocks(message, "thinking")]
        signature = f"{self.digest(messages)}.{earlier[-1] if earlier else ''}.{self.count}"
        block = (
            {"type": "tool_use", "id": call, "name": "look_up", "input": {}}
            if call
            else {"type": "text", "text": self.answer}
        )
        return {
            "id": "reply",
            "type": "message",
            "role": "assistant",
            "model": "mock",
            "content": [{"type": "thinking", "thinking": "Let me see.", "signature": signature}, block],
            "stop_reason": "tool_use" if call else "end_turn",
            "usage": {"input_tokens": 1, "output_tokens": 1},
        }


def named_parts(content: Json, field: str) -> list[str]:
    return [part[field]["name"] for part in content.get("parts", ()) if field in part]


class GeminiContents(Provider):
    """Replies with two calls at once, without ids. Only the first of them is signed."""

    SIGNATURE = base64.urlsafe_b64encode(b"\xff\xfe signed").decode()

    def check(self, messages: Messages) -> None:
        asked = 0
        for index, (before, content) in enumerate(zip([{}, *messages], messages)):
            require(
                content.get("role") in ("user", "model") and content.get("parts"), "a content needs a role and parts"
            )
            calls, responses = named_parts(content, "functionCall"), named_parts(content, "functionResponse")
            require(not calls or before.get("role") == "user", "a call must follow the user's turn or a response")
            require(responses == named_parts(before, "functionCall"), "responses must match the calls before them")
            if content["role"] == "user" and not responses:
                asked = index
        require(not named_parts(messages[-1], "functionCall"), "a call without its response")
        for content in messages[asked:]:
            calls_made = [part for part in content["parts"] if "functionCall" in part]
            signed = not calls_made or calls_made[0].get("thoughtSignature") == self.SIGNATURE
            require(signed, "a step of the current turn is missing its thought signature")

    def reply(self, messages: Messages, call: str) -> Json:
        parts: Messages = [{"text": self.answer}]
        if call:
            parts = [{"functionCall": {"name": name, "args": {}}} for name in ("look_up", "check_stock")]
        parts[0]["thoughtSignature"] = self.SIGNATURE
        content = {"role": "model", "parts": [{"text": "Let me see.", "thought": True}, *parts]}
        return {"candidates": [{"content": content, "finishReason": "STOP"}]}
