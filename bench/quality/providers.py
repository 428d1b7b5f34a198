"""The real clients of OpenAI, Anthropic and Gemini run a tool loop of 30 turns against mocks of the providers' rules.

python -m bench.quality.providers [--write]

It fails if a request is refused, or if less than 70% of what `cache_turns` sends lies in a cached prefix.
"""

from __future__ import annotations

import argparse
import importlib
import json
from typing import Any, Callable, Dict, List

from bench.lib import mock_providers as mocks
from bench.lib import publishing
from bench.lib.ours import qm

Prepare = Callable[[List[Any]], List[Any]]
Json = Dict[str, Any]
TURNS, LEAST_CACHED = 30, 70
SYSTEM = "You help the customers of a garden shop. Look orders up before you answer, and be brief."
THINGS = ("hose", "ladder", "shed", "mower", "bench", "greenhouse", "barrow")
CACHING = "`context`, `cache_turns=10`"


def client(package: str, name: str, provider: mocks.Provider) -> Any:
    """A client whose requests go to `provider` in this process, and never to a socket."""
    http = importlib.import_module("httpx2")

    def handle(request: Any) -> Any:
        try:
            return http.Response(200, json=provider.respond(json.loads(request.content)))
        except mocks.RefusedError as error:
            return http.Response(400, json={"error": {"type": "invalid_request_error", "message": str(error)}})

    transport = http.Client(transport=http.MockTransport(handle), trust_env=False)
    make = getattr(importlib.import_module(package), name)
    if package == "google.genai":
        options = {"base_url": "http://127.0.0.1", "httpx_client": transport}
        return make(api_key="mock", vertexai=False, http_options=options)
    return make(api_key="mock", base_url="http://127.0.0.1", http_client=transport, max_retries=0)


def refusal_of(package: str) -> type[Exception]:
    """What a client raises when it is answered 400."""
    module = importlib.import_module(package)
    error: type[Exception] = module.errors.ClientError if package == "google.genai" else module.BadRequestError
    return error


def chat_step(sdk: Any, sent: list[Any], result: str) -> list[Any]:
    reply = sdk.chat.completions.create(model="mock", messages=sent).choices[0].message
    return [reply, *({"role": "tool", "tool_call_id": call.id, "content": result} for call in reply.tool_calls or ())]


def responses_step(sdk: Any, sent: list[Any], result: str) -> list[Any]:
    output = sdk.responses.create(model="mock", input=sent).output
    calls = [item for item in output if item.type == "function_call"]
    return [*output, *({"type": "function_call_output", "call_id": call.call_id, "output": result} for call in calls)]


def anthropic_step(sdk: Any, sent: list[Any], result: str) -> list[Any]:
    content = sdk.messages.create(model="mock", max_tokens=99, system=SYSTEM, messages=sent).content
    results = [{"type": "tool_result", "tool_use_id": b.id, "content": result} for b in content if b.type == "tool_use"]
    reply = {"role": "assistant", "content": content}
    return [reply, {"role": "user", "content": results}] if results else [reply]


def gemini_step(sdk: Any, sent: list[Any], result: str) -> list[Any]:
    types = importlib.import_module("google.genai.types")
    config = {"system_instruction": SYSTEM, "automatic_function_calling": {"disable": True}}
    response = sdk.models.generate_content(model="mock", contents=sent, config=config)
    answers = {"look_up": json.loads(result), "check_stock": {"result": "In stock."}}
    calls = response.function_calls or ()
    parts = [types.Part.from_function_response(name=call.name, response=answers[call.name]) for call in calls]
    reply = response.candidates[0].content
    return [reply, types.UserContent(parts)] if parts else [reply]


APIS = {
    "Chat Completions": (mocks.ChatCompletions, "openai", "OpenAI", chat_step),
    "Responses": (mocks.Responses, "openai", "OpenAI", responses_step),
    "Anthropic": (mocks.AnthropicMessages, "anthropic", "Anthropic", anthropic_step),
    "Gemini": (mocks.GeminiContents, "google.genai", "Client", gemini_step),
}


def talk(api: str, prepare: Prepare, keeps: bool = False) -> mocks.Provider:
    """Turns take none, one and two calls in rotation. If the caller `keeps` what was sent, it goes on from that."""
    mock, package, name, step = APIS[api]
    provider: mocks.Provider = mock()
    sdk = client(package, name, provider)
    messages: list[Any] = [{"role": "system", "content": SYSTEM}] if package == "openai" else []
    for turn in range(TURNS):
        thing, order = THINGS[turn % len(THINGS)], 4000 + 17 * turn
        text = f"I ordered a {thing} as order {order}. When will my {thing} come?"
        messages.append({"role": "user", **({"parts": [{"text": text}]} if api == "Gemini" else {"content": text})})
        if turn == 3 and api != "Gemini":  # it has no instructions in mid-chat
            messages.append({"role": "system", "content": "Give dates in full from here on."})
        provider.calls_left = turn % 3
        provider.answer = f"The {thing} of order {order} has left our depot, and should reach you on May {turn + 1}."
        while provider.calls_left >= 0:
            stops = [{"depot": f"D{order % 89 + n}", "state": "scanned", "day": turn + n} for n in range(6)]
            sent = prepare(messages)
            messages = [*(sent if keeps else messages), *step(sdk, sent, json.dumps({"order": order, "stops": stops}))]
    return provider


def layouts() -> dict[str, tuple[Prepare, bool]]:
    plain, caching, stepping = qm.QontextMemory(), qm.QontextMemory(), qm.QontextMemory()
    large = qm.larger_than(8000)
    return {
        "The whole transcript": (list, False),
        "`context`": (plain.context, False),
        CACHING: (lambda messages: caching.context(messages, cache_turns=10), False),
        '`context`, `protect="step"`, `keep_recent=2`': (lambda m: stepping.context(m, 300, 2, protect="step"), False),
        "`shrink(4000)` above 8,000": (lambda m: qm.compact(m, qm.shrink(4000), trigger=large).messages, True),
        "`summarise(budget=1000)` above 8,000": (
            lambda messages: qm.compact(messages, qm.summarise(budget=1000), trigger=large).messages,
            True,
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--write", action="store_true", help="put the table into bench/quality/README.md")
    args = parser.parse_args()
    rows = {layout: [layout] for layout in layouts()}
    for api, (_, package, _, _) in APIS.items():
        try:  # a mock that refused nothing would prove nothing
            talk(api, lambda messages: messages[-2:] if len(messages) > 9 else messages)
        except refusal_of(package):
            pass
        else:
            raise SystemExit(f"the mock of {api} took a list that was cut anywhere")
        for layout, (prepare, keeps) in layouts().items():
            provider = talk(api, prepare, keeps)
            share = 100 * provider.cached / provider.sent
            rows[layout].append(f"{share:.0f}% of {provider.sent // provider.count:,}")
            if layout == CACHING and share < LEAST_CACHED:
                raise SystemExit(f"only {share:.0f}% of what went to {api} was cached")
    found = {"agents-cache": [["Cached share of the characters in a request", *APIS], *rows.values()]}
    publishing.show(found)
    if args.write:
        publishing.publish(found, {})


if __name__ == "__main__":
    main()
