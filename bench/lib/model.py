"""Ask a chat model that sits behind an OpenAI-compatible URL (llama.cpp, Ollama, vLLM, a hosted service)."""

from __future__ import annotations

import http.client
import json
import os
import urllib.error
import urllib.request
from typing import Any, Mapping, Sequence


class ModelError(OSError):
    """The server could not be reached, refused the request, or answered with something other than a completion."""


def ask(
    url: str, model: str, messages: Sequence[Mapping[str, Any]], *, max_tokens: int = 64, timeout: float = 600
) -> str:
    """Return the model's reply at temperature 0. `url` is the API's base, such as http://127.0.0.1:8080/v1.

    The environment variable QONTEXT_API_KEY, if set, is sent as the bearer token.
    """
    if not url.lower().startswith(("http://", "https://")):
        raise ModelError(f"the model's URL must start with http:// or https://, not {url!r}")
    endpoint = url.rstrip("/")
    if not endpoint.endswith("/chat/completions"):
        endpoint += "/chat/completions"
    body = {"model": model, "messages": list(messages), "temperature": 0, "max_tokens": max_tokens}
    request = urllib.request.Request(endpoint, json.dumps(body).encode(), {"Content-Type": "application/json"})
    if key := os.environ.get("QONTEXT_API_KEY"):
        request.add_unredirected_header("Authorization", f"Bearer {key}")
    try:
        with urllib.request.urlopen(request, timeout=timeout) as response:
            reply = response.read()
    except urllib.error.HTTPError as error:
        raise ModelError(f"{endpoint} answered {error.code}: {error.read(300).decode(errors='replace')}") from error
    except (OSError, http.client.HTTPException) as error:
        raise ModelError(f"cannot reach {endpoint}: {error}") from error
    try:
        return str(json.loads(reply)["choices"][0]["message"]["content"] or "").strip()
    except (ValueError, LookupError, TypeError) as error:
        raise ModelError(f"{endpoint} did not return a chat completion: {reply[:200]!r}") from error
