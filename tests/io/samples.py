"""Small exports and logs, written after their formats. In each log the user asks, and the agent looks and is done."""

from tests.io.helpers import chatgpt_chat, chatgpt_node, telegram_message

ASKED, WHEN = "We deploy from the release branch.", "2025-03-14T18:00:00.000Z"


def claude_entry(id, parent, role, content, **more):
    entry = {"type": role, "uuid": id, "parentUuid": parent, "sessionId": "claude", "timestamp": WHEN}
    return {**entry, "message": {"role": role, "content": content}, **more}


def codex_entry(kind, **payload):
    return {"timestamp": WHEN, "type": kind, "payload": payload}


def codex_message(role, text, **more):
    content = [{"type": "output_text" if role == "assistant" else "input_text", "text": text}]
    return codex_entry("response_item", type="message", role=role, content=content, **more)


def gemini_entry(id, kind, content, **more):
    return {"id": id, "timestamp": WHEN, "type": kind, "content": content, **more}


def webui_message(id, parent, role, content):
    return {"id": id, "parentId": parent, "role": role, "content": content, "timestamp": 1741975200}


CLAUDE_CODE = [
    {"type": "file-history-snapshot", "messageId": "a", "snapshot": {}},
    claude_entry("a", None, "user", f"<ide_opened_file>The user opened a.py</ide_opened_file>\n{ASKED}"),
    claude_entry("b", "a", "assistant", [{"type": "thinking", "thinking": "A spy?"}]),
    claude_entry("c", "b", "assistant", [{"type": "text", "text": "Let me look."}]),
    claude_entry("d", "c", "assistant", [{"type": "tool_use", "id": "t", "name": "Read", "input": {}}]),
    claude_entry("e", "d", "user", [{"type": "tool_result", "tool_use_id": "t", "content": "I am a file."}]),
    claude_entry("f", "e", "assistant", [{"type": "text", "text": "Done."}]),
    {"type": "summary", "summary": "Deploying", "leafUuid": "f"},
]
CODEX = [
    codex_entry("session_meta", id="codex", cwd="shop", source="cli"),
    codex_message("developer", "Be careful."),
    codex_message("user", "# AGENTS.md instructions for shop\n\nI am a rule."),
    codex_message("user", "<environment_context>\n<cwd>shop</cwd>\n</environment_context>"),
    codex_entry("turn_context", cwd="shop"),
    codex_message("user", ASKED),
    codex_entry("event_msg", type="user_message", message=ASKED),
    codex_entry("response_item", type="reasoning", summary=[]),
    codex_message("assistant", "Let me look.", phase="commentary"),
    codex_entry("response_item", type="function_call", name="shell", call_id="t", arguments="{}"),
    codex_entry("response_item", type="function_call_output", call_id="t", output="I am a file."),
    codex_entry("event_msg", type="agent_message", message="Done."),
    codex_message("assistant", "Done.", phase="final_answer"),
    codex_entry("event_msg", type="task_complete", last_agent_message="Done."),
]
GEMINI_CLI = [
    {"sessionId": "gemini", "projectHash": "0f", "startTime": WHEN, "kind": "main"},
    gemini_entry("s", "user", [{"text": "<session_context>\nToday is Friday.\n</session_context>"}]),
    gemini_entry("a", "user", [{"text": ASKED}, {"text": "<hook_context>I am a pack.</hook_context>"}]),
    {"$set": {"lastUpdated": WHEN}},
    gemini_entry("b", "gemini", "Let me look.", thoughts=[{"description": "A spy?"}]),
    gemini_entry("b", "gemini", "Let me look.", toolCalls=[{"id": "t", "name": "read_file"}]),
    gemini_entry("c", "user", [{"functionResponse": {"id": "t", "response": {"output": "I am a file."}}}]),
    gemini_entry("d", "info", "An update is available."),
    gemini_entry("e", "gemini", "Done."),
]
_THOUGHT = '<details type="reasoning" done="true">\n<summary>Thought</summary>\n> A spy?\n</details>\n'
_WEBUI_MESSAGES = [
    webui_message("a", None, "user", ASKED),
    webui_message("c", "a", "assistant", _THOUGHT + "Done."),
    webui_message("b", "a", "assistant", "A first try."),
]
OPEN_WEBUI = {
    "id": "w",
    "chat": {"history": {"currentId": "c", "messages": {message["id"]: message for message in _WEBUI_MESSAGES}}},
    "created_at": 1741975200,
}
_RICH = {"blocks": [{"type": "paragraph", "text": {"type": "text_link", "href": "a.org", "text": ["Hi."]}}]}
# Each is the values of a file of JSON Lines.
SAMPLES = {
    "Claude Code": CLAUDE_CODE,
    "Codex": CODEX,
    "Gemini CLI": GEMINI_CLI,
    "Open WebUI": [[OPEN_WEBUI]],
    "ChatGPT": [[{**chatgpt_chat("c", "a", a=chatgpt_node("root", "user", "Hi.")), "create_time": 1736760600}]],
    "Claude": [
        {
            "uuid": "c",
            "chat_messages": [{"uuid": id, "sender": "human", "text": id, "parent_message_uuid": "a"} for id in "ab"],
        }
    ],
    "Telegram": [{"id": 5, "messages": [telegram_message(1, "Ann", "", rich_message=_RICH)]}],
    "Slack": [[{"user": "U1", "ts": "1736760600.1", "text": "Hi.", "user_profile": {"real_name": "Ann"}}]],
    "SillyTavern": [{"user_name": "Ann"}, {"is_user": True, "mes": "Hi.", "extra": {"type": "narrator"}}],
}
