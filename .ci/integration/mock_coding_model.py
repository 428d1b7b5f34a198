"""A model on loopback that streams as Codex and Gemini CLI expect."""

from __future__ import annotations

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

NARRATION = "Let me list the files."


class MockCodingModel(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests: list[str] = []  # the messages of each, as JSON
        self.replies: list[str] = []  # the next ones to give
        self.tokens = 100  # what it says that the context holds
        self.uses_tool = False  # whether it calls a tool before its next reply
        threading.Thread(target=self.serve_forever, daemon=True).start()


def response_events(text: str, calls: bool, tokens: int) -> list[dict[str, Any]]:
    content = [{"type": "output_text", "text": text}]
    items: list[dict[str, Any]] = [{"type": "message", "role": "assistant", "content": content}]
    if calls:
        items.append({"type": "function_call", "call_id": "c1", "name": "exec_command", "arguments": '{"cmd": "ls"}'})
    usage = {"input_tokens": tokens, "output_tokens": 1, "total_tokens": tokens + 1}
    return [
        {"type": "response.created", "response": {"id": "r"}},
        *({"type": "response.output_item.done", "item": item} for item in items),
        {"type": "response.completed", "response": {"id": "r", "usage": usage}},
    ]


def gemini_events(text: str, calls: bool, tokens: int) -> list[dict[str, Any]]:
    parts: list[dict[str, Any]] = [{"text": text}]
    if calls:
        parts.append({"functionCall": {"name": "list_directory", "args": {"dir_path": "."}}})
    candidate = {"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}
    return [{"candidates": [candidate], "usageMetadata": {"promptTokenCount": tokens}}]


class Handler(BaseHTTPRequestHandler):
    server: MockCodingModel

    def do_POST(self) -> None:
        model, request = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        model.requests.append(json.dumps(request.get("input") or request["contents"]))
        calls, model.uses_tool = model.uses_tool, False
        text = NARRATION if calls else model.replies.pop(0)
        events = (response_events if "input" in request else gemini_events)(text, calls, model.tokens)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.wfile.write("".join(f"data: {json.dumps(event)}\n\n" for event in events).encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass
