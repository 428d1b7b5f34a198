"""Shortening on public agent runs, and tool choice on public catalogues, beside the simple ways to do both.

python -m bench.quality.agent_runs DATA [--peers] [--write]
"""

from __future__ import annotations

import argparse
import gzip
import importlib
import json
import re
from collections import Counter
from pathlib import Path
from typing import Any, Callable, Dict, Iterator, List

from bench.lib import corpora, publishing
from bench.lib.ours import qm

Json = Dict[str, Any]
Messages = List[Json]
RUNS = {"airline": "Airline", "coding": "Coding"}
CATALOGUES = {"bfcl-multiple": "BFCL, single calls", "bfcl-turns": "BFCL, turns", "metatool": "MetaTool"}
RECENT, SHARE, TOOLS_KEPT = 4, 0.3, 5
WORD = re.compile(r"[\w/][\w/.\-]*\w")


def load(data: Path, name: str) -> Any:
    return json.loads(gzip.decompress(corpora.existing(data / "agents" / f"{name}.json.gz").read_bytes()))


def functions(messages: Messages) -> list[Json]:
    return [call["function"] for message in messages for call in message.get("tool_calls") or ()]


def strings(value: Any) -> Iterator[str]:
    if isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)
    else:
        yield str(value)


def arguments(messages: Messages) -> str:
    return "\n".join(strings([json.loads(function["arguments"] or "{}") for function in functions(messages)]))


def size(messages: Messages) -> int:
    spoken = sum(len(message.get("content") or "") for message in messages)
    return spoken + sum(len(function["name"] + function["arguments"]) for function in functions(messages))


def present(values: set[str], messages: Messages) -> set[str]:
    text = "\n".join([*(message.get("content") or "" for message in messages), arguments(messages)])
    return {v for v in values if v in text and re.search(rf"(?<![A-Za-z0-9]){re.escape(v)}(?![A-Za-z0-9])", text)}


def moments(run: Messages) -> Iterator[tuple[Messages, int, set[str]]]:
    """Before each call: the history, where its recent messages start, and the values that only the rest holds."""
    for end in range(RECENT + 3, len(run)):
        recent = next(index for index in range(end - RECENT, 0, -1) if run[index]["role"] != "tool")
        words = WORD.findall(arguments([run[end]]))
        used = {
            word for word in words if re.fullmatch(r"\d{3,}", word) or (len(word) > 3 and re.search(r"[\d/_.]", word))
        }
        if used and (values := present(used, run[2:recent]) - present(used, run[:2] + run[recent:end])):
            yield run[:end], recent, values


def last_messages(history: Messages, budget: int) -> Messages:
    room, start = budget - size(history[:2]), len(history)
    for index in range(len(history) - 1, 1, -1):
        room -= size([history[index]])
        start = index if room >= 0 and history[index]["role"] != "tool" else start
    return history[:2] + history[start:]


def masked(history: Messages, recent: int, budget: int) -> Messages:
    history, excess = list(history), size(history) - budget
    for index, message in enumerate(history[:recent]):
        if excess > 0 and message["role"] == "tool":
            history[index] = {**message, "content": "[omitted]"}
            excess -= size([message]) - size([history[index]])
    return last_messages(history, budget)


def shortened(history: Messages, recent: int) -> dict[str, Messages]:
    rest = size(history[2:recent])
    budget = size(history) - rest + int(SHARE * rest)
    summarised = qm.compact(history, qm.summarise(RECENT), protect="step").messages
    return {
        "`shrink`": qm.compact(history, qm.shrink(budget, RECENT), protect="step").messages,
        "Oldest results blanked": masked(history, recent, budget),
        "The last messages": last_messages(history, budget),
        "`summarise`, at its own size": summarised,
        "The last messages, at that size": last_messages(history, max(size(summarised), size(history) - rest)),
    }


def values_kept(data: Path) -> publishing.Table:
    columns: dict[str, dict[str, str]] = {}
    for name, title in RUNS.items():
        kept: list[Counter[str]] = [Counter(), Counter()]  # for the runs looked at in development, and the others
        for number, run in enumerate(load(data, f"runs-{name}")):
            for history, recent, values in moments(run):
                kept[number % 2]["Values"] += len(values)
                for method, messages in shortened(history, recent).items():
                    kept[number % 2][method] += len(present(values, messages))
        for label, counts in ((title, kept[0] + kept[1]), (f"{title}, unread half", kept[1])):
            total = counts["Values"]
            columns[label] = {row: f"{100 * n / total:.1f}" if row != "Values" else str(n) for row, n in counts.items()}
    rows = next(iter(columns.values()))
    return [["Values kept (%)", *columns], *([row, *(column[row] for column in columns.values())] for row in rows)]


def by_qontext(tools: Messages) -> Callable[[str], set[str]]:
    return lambda request: {tool["function"]["name"] for tool in qm.filter_tools(tools, request, limit=TOOLS_KEPT)}


def by_bm25(tools: Messages) -> Callable[[str], set[str]]:
    bm25s, stemmer = importlib.import_module("bm25s"), importlib.import_module("Stemmer").Stemmer("english")

    def tokens(texts: list[str]) -> Any:
        return bm25s.tokenize(texts, stopwords="en", stemmer=stemmer, return_ids=False, show_progress=False)

    def text(function: Json) -> str:
        fields = function["parameters"].get("properties", {})
        words = [
            function["name"],
            function["description"],
            *(f"{k} {v.get('description', '')}" for k, v in fields.items()),
        ]
        return re.sub(r"[_.]|(?<=[a-z])(?=[A-Z])", " ", " ".join(words))

    def best(request: str) -> set[str]:
        order = (-index.get_scores(tokens([request])[0] or ["none"])).argsort(kind="stable")
        return {tools[place]["function"]["name"] for place in order[:TOOLS_KEPT]}

    index = bm25s.BM25()
    index.index(tokens([text(tool["function"]) for tool in tools]), show_progress=False)
    return best


def tools_kept(data: Path, peers: bool) -> publishing.Table:
    catalogues = [load(data, f"tools-{name}") for name in CATALOGUES]
    table = [["Requests served (%), all / unused half", *CATALOGUES.values()]]
    table.append(["Tools; requests", *(f"{len(each['tools'])}; {len(each['cases'])}" for each in catalogues)])
    for method, make in [("`filter_tools`", by_qontext), *[("`bm25s`", by_bm25)] * peers]:
        table.append([method])
        for catalogue in catalogues:
            choose = make(catalogue["tools"])
            served = [choose(request).issuperset(needed) for request, needed in catalogue["cases"]]
            table[-1].append(" / ".join(f"{100 * sum(part) / len(part):.1f}" for part in (served, served[1::2])))
    return table


def run(args: argparse.Namespace) -> publishing.Tables:
    return {"agents-runs": values_kept(args.data), "agents-catalogues": tools_kept(args.data, args.peers)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--peers", action="store_true", help="also run bm25s")
    parser.add_argument("--write", action="store_true", help="put the tables into docs/agents.md")
    args = parser.parse_args()
    found = run(args)
    publishing.show(found)
    if args.write:
        publishing.publish(found, {})


if __name__ == "__main__":
    main()
