"""A terminal chat that remembers across restarts, against any OpenAI-compatible URL.

    python -m bench.quality.live_agent --url http://127.0.0.1:8080/v1 --model NAME --memory chat.db

Each turn shows the pack that was sent, and the request's size. /forget WORDS erases; /quit or Ctrl-D ends the chat.
"""

from __future__ import annotations

import argparse
import json
import sys
from typing import Any, Iterator

from bench.lib.model import ModelError, ask
from bench.lib.ours import qm

SYSTEM = "You are a helpful assistant. Answer briefly. Use the notes about the user when they are relevant."


def typed_lines() -> Iterator[str]:
    while True:
        try:
            line = input("you> ").strip()
        except EOFError:
            return
        if line == "/quit":
            return
        if line:
            yield line


def size(messages: list[dict[str, Any]]) -> int:
    return sum(len(message["content"]) for message in messages)


def chat(memory: qm.QontextMemory, args: argparse.Namespace) -> None:
    system = {"role": "system", "content": args.system}
    messages = [system]
    earlier = sum(len(record["text"]) for record in json.loads(memory.serialize())["records"])
    print(f"{len(memory)} knots remembered in {args.memory}")
    for line in typed_lines():
        command, _, words = line.partition(" ")
        if command == "/forget":
            try:
                print(f"forgot {memory.forget(words)}")
            except ValueError as error:
                print(error, file=sys.stderr)
                continue
            earlier += size(messages[1:])
            messages = [system]  # the recent turns may hold the words too
            continue
        asked = [*messages, {"role": "user", "content": line}]
        sent = memory.context(asked, budget=args.budget, keep_recent=args.keep_recent)
        pack = next((message["content"] for message in sent if message not in asked), "(no pack)")
        whole = earlier + size(asked)
        print(*(f"  | {row}" for row in pack.split("\n")), sep="\n")
        print(f"  | sent {size(sent)} characters in place of {whole}")
        try:
            reply = ask(args.url, args.model, sent, max_tokens=args.max_tokens)
        except ModelError as error:
            print(error, file=sys.stderr)
            continue
        print(f"model> {reply}")
        messages = [*asked, {"role": "assistant", "content": reply}]
        memory.sync(messages)  # stores the reply now, in case this turn is the last


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--url", required=True, help="the API's base; QONTEXT_API_KEY holds its key, if it needs one")
    parser.add_argument("--model", default="default")
    parser.add_argument("--memory", default="live_agent.db", help="an SQLite file (default: %(default)s)")
    parser.add_argument("--system", default=SYSTEM)
    parser.add_argument("--budget", type=int, default=300)
    parser.add_argument("--keep-recent", type=int, default=6)
    parser.add_argument("--max-tokens", type=int, default=200)
    args = parser.parse_args()
    try:
        with qm.QontextMemory.open(args.memory) as memory:
            chat(memory, args)
    except KeyboardInterrupt:
        print()
    except (OSError, ValueError) as error:
        parser.exit(2, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
