"""Tells which tool results have failed, and which are *stale*: fetched again by a later call."""

from __future__ import annotations

import re
from typing import Any, Mapping, Sequence

from qontext.data.notation import unicode_pattern
from qontext.messages.groups import Group, call_answers, ungrouped
from qontext.messages.parts import Part, parsed_json

_FAILURE_OPENING = unicode_pattern(
    r"\s{0,9}(?:failed to |Traceback \(most recent|<(?:tool_use_)?error>|\[error\]|an error occurred"
    r"|(?:tool |[\w.]{1,60}(?-i:(?=E[a-z])))?(?:error|exception|failed|fatal)"
    r"(?: \d{3}| (?:executing|calling|running) [^:\n]{0,80})?"
    r"(?::(?! *(?:0|none|null|false)\s*(?:$|[,;\n]))|\(|\.?\s*$))",
    re.IGNORECASE,
)
_FAILED_COMMAND = unicode_pattern(
    r"(?m)^(?:ERROR|Traceback|FAILED)\b|(?i:exit (?:code|status)):? [1-9]|\b[1-9]\d* failed\b"
)
# Within a failed result, this finds the line that says why.
FAILURE_WORD = unicode_pattern(r"(?i:\b(?:error|failed|fatal|denied|refused|not found)\b)|\wError\b|\wException\b")


def _reports_failure(fields: Mapping[str, Any]) -> bool:
    return (
        bool(fields.get("error"))
        or fields.get("isError") is True
        or fields.get("ok", fields.get("success")) is False
        or fields.get("status") == "error"
        or fields.get("part_kind") == "retry-prompt"
    )


def has_failed(result: Part) -> bool:
    """Whether the call itself failed."""
    body = result.body
    if isinstance(body.get("is_error"), bool):
        return bool(body["is_error"])
    if _FAILURE_OPENING.match(result.text) or _reports_failure(body):
        return True
    # Inside a result's own JSON, "failed" may be the status of a job that the call only looked up.
    if "failed" in (body.get("status"), body.get("outcome")):
        return True
    parsed = parsed_json(result.text)
    return isinstance(parsed, dict) and _reports_failure(parsed)


def went_wrong(result: Part) -> bool:
    """Whether the call failed, or ran a command that did."""
    return has_failed(result) or bool(_FAILED_COMMAND.search(f"{result.text[:100]}\n{result.text[-300:]}"))


def stale_results(groups: Sequence[Group]) -> set[int]:
    """The ids of the results of calls that were later made again, word for word, and did not fail then."""
    results_by_call: dict[str, list[Part]] = {}
    stale: set[int] = set()
    for _, call, _, result in call_answers(ungrouped(groups)):
        earlier = results_by_call.setdefault("".join(call.text.split()), [])
        if call.text and not has_failed(result):
            stale.update(id(part) for part in earlier)
            earlier.clear()
        earlier.append(result)
    return stale
