"""Lists of messages in the providers' shapes, for tests."""

SHAPES = ("chat", "responses", "anthropic")


def said(role, text):
    return {"role": role, "content": text}


def tool_round(shape, calls, thought=None, text=None):
    """One reply that calls tools, and the results. `calls` holds (id, name, result, failed)."""
    if shape == "chat":
        asked = [{"id": i, "type": "function", "function": {"name": n, "arguments": "{}"}} for i, n, _, _ in calls]
        reply = {"role": "assistant", "content": text, "tool_calls": asked}
        results = [{"role": "tool", "tool_call_id": i, "content": "Error: " * bad + r} for i, _, r, bad in calls]
        return [{**reply, "reasoning_content": thought} if thought else reply, *results]
    if shape == "anthropic":
        blocks = [{"type": "thinking", "thinking": thought, "signature": "s"}] if thought else []
        blocks += [{"type": "text", "text": text}] if text else []
        blocks += [{"type": "tool_use", "id": i, "name": n, "input": {}} for i, n, _, _ in calls]
        results = [
            {"type": "tool_result", "tool_use_id": i, "content": [{"type": "text", "text": r}], "is_error": bad}
            for i, _, r, bad in calls
        ]
        return [said("assistant", blocks), said("user", results)]
    key = calls[0][0]
    items = [{"type": "reasoning", "id": "rs_" + key, "summary": [{"type": "summary_text", "text": thought}]}]
    items = items if thought else []
    if text:
        content = [{"type": "output_text", "text": text, "annotations": []}]
        items.append({"type": "message", "id": "msg_" + key, "status": "completed", **said("assistant", content)})
    for i, name, _, _ in calls:
        items.append({"type": "function_call", "call_id": i, "name": name, "arguments": "{}"})
        items[-1].update({"id": f"fc_{key}"} if thought else {})
    return items + [{"type": "function_call_output", "call_id": i, "output": "Error: " * b + r} for i, _, r, b in calls]


def unthinking(value):
    if isinstance(value, dict):
        return {key: unthinking(item) for key, item in value.items()}
    if isinstance(value, list):
        return [unthinking(item) for item in value if not (isinstance(item, dict) and item.get("type") == "thinking")]
    return value


NOTED, OMITTED = said("assistant", "[noted]"), said("assistant", "[omitted]")


def exchanges(*texts):
    return [message for text in texts for message in (said("user", text), said("assistant", "I see."))]


FACTS = ["My dog is called Biscuit.", "I live in Oslo.", "I work as a nurse.", "I like jazz.", "Where do I live?"]


def small_talk(count):
    pair = "Tell me a riddle about number {}.", "Here is riddle {} for you."
    return [said(role, text.format(n)) for n in range(count) for role, text in zip(("user", "assistant"), pair)]
