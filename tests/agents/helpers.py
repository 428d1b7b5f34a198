"""What the tests of this folder share."""

import json

from tests.transcripts import said


def agent_step(key, tool, arguments, result, text=None):
    call = {"id": key, "type": "function", "function": {"name": tool, "arguments": json.dumps(arguments)}}
    return [{**said("assistant", text), "tool_calls": [call]}, {**said("tool", result), "tool_call_id": key}]
