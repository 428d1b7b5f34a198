"""Plan-aware retention and tool filtering on the workflows in bench/data, and how compaction's time grows.

python bench/agents.py [--split tune|test|all] [--tokenizer tokenizer.json] [--minilm] [--misses] [--no-timing]
"""

from __future__ import annotations

import argparse
import importlib
import json
import re
import time
from pathlib import Path
from statistics import mean
from typing import Any, Callable, Dict, List

from ours import qm

DATA = Path(__file__).resolve().parent / "data"
Json = Dict[str, Any]
Messages = List[Json]
Measure = Callable[[str], int]


def rough_tokens(text: str) -> int:
    """Count runs of letters, groups of up to three digits and punctuation marks."""
    return len(re.findall(r"[^\W\d_]+|\d{1,3}|\S", text))


def tokenizer_count(path: str) -> Measure:
    tokenizer = importlib.import_module("tokenizers").Tokenizer.from_file(path).compile()
    return lambda text: len(tokenizer.encode(text, add_special_tokens=False).ids)


def exchange(number: int, tool: str, arguments: Any, result: Any) -> Messages:
    function = {"name": tool, "arguments": json.dumps(arguments)}
    call = {"id": f"call_{number}", "type": "function", "function": function}
    content = result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)
    return [
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": call["id"], "content": content},
    ]


def transcript(workflow: Json) -> Messages:
    """The workflow in the Chat Completions shape, ending with a request to go on, which gives nothing away."""
    messages = [{"role": "system", "content": workflow["system"]}, {"role": "user", "content": workflow["task"]}]
    for number, event in enumerate(workflow["history"]):
        if "tool" in event:
            messages += exchange(number, event["tool"], event["arguments"], event["result"])
        else:
            messages += [{"role": role, "content": text} for role, text in event.items()]
    return [*messages, {"role": "user", "content": "Go on."}]


def missing(workflow: Json, messages: Messages) -> list[str]:
    calls = [call["function"]["arguments"] for message in messages for call in message.get("tool_calls", ())]
    text = "\n".join([message["content"] or "" for message in messages] + calls)
    return [fact for fact in workflow["needed"] if fact not in text]


def recent_within(messages: Messages, size: int, measure: Measure) -> qm.Compacted:
    """Keep-recent with as many messages as fit in `size`."""
    results = [qm.compact(messages, qm.keep_recent(count), measure=measure) for count in range(len(messages) + 1)]
    return next((result for result in reversed(results) if result.report.after <= size), results[0])


def recent_beyond(messages: Messages, size: int, measure: Measure) -> qm.Compacted:
    """Keep-recent with the fewest messages that reach `size`, so that coarse steps do not count against it."""
    results = (qm.compact(messages, qm.keep_recent(count), measure=measure) for count in range(len(messages) + 1))
    return next(result for result in results if result.report.after >= size)


def retention(workflows: list[Json], measure: Measure, embedder: Any, show_misses: bool) -> None:
    rows: dict[str, list[tuple[qm.CompactionReport, int]]] = {}
    for workflow in workflows:
        messages = transcript(workflow)
        plan = qm.Plan(qm.Step(step["name"], step["description"]) for step in workflow["plan"])
        options: Json = {"plan": plan, "current_step": workflow["current_step"], "measure": measure}
        options["embedder"] = embedder
        default = qm.compress_for_plan(messages, **options)
        quarter = default.report.before // 4
        results = {
            "compress_for_plan, defaults": default,
            "keep_recent, at most that size": recent_within(messages, default.report.after, measure),
            "keep_recent, at least that size": recent_beyond(messages, default.report.after, measure),
            "compress_for_plan, quality=1, a quarter as budget": qm.compress_for_plan(
                messages, quality=1, budget=quarter, **options
            ),
            "summarise (no plan), a quarter as budget": qm.compact(
                messages, qm.summarise(1, budget=quarter, measure=measure), measure=measure
            ),
        }
        for name, result in results.items():
            rows.setdefault(name, []).append((result.report, len(missing(workflow, result.messages))))
        if show_misses:
            print(f"{workflow['name']}: {default.report.ratio:.0%} left, lost {missing(workflow, default.messages)}")
    needed = sum(len(workflow["needed"]) for workflow in workflows)
    print("| Method | Fewer tokens | Needed facts kept |\n|---|---|---|")
    for name, row in rows.items():
        saved = sum(report.saved for report, _ in row) / sum(report.before for report, _ in row)
        kept = needed - sum(lost for _, lost in row)
        print(f"| {name} | {saved:.1%} | {kept / needed:.1%} ({kept} of {needed}) |")


def tool_filtering(workflows: list[Json], embedder: Any, show_misses: bool) -> None:
    catalogue = json.loads((DATA / "tools.json").read_text("utf-8"))
    found, dropped = [], []
    for step in (step for workflow in workflows for step in workflow["plan"]):
        tools = qm.filter_tools(catalogue, qm.Step(step["name"], step["description"]), embedder=embedder)
        kept = {tool["name"] for tool in tools}
        found += [name in kept for name in step["tools"]]
        dropped.append(1 - len(kept) / len(catalogue))
        if show_misses and (lost := [name for name in step["tools"] if name not in kept]):
            print(f"{step['name']}: {step['description']}: kept {len(kept)}, lost {lost}")
    print(
        f"\nfilter_tools, {len(dropped)} steps: keeps {mean(found):.1%} of the needed tools ({sum(found)} of "
        f"{len(found)}) and drops {mean(dropped):.1%} of the {len(catalogue)} in the catalogue"
    )


def long_transcript(count: int) -> Messages:
    messages: Messages = []
    for n in range(count // 4):
        messages.append({"role": "user", "content": f"I ordered lamp {n} on Monday. Where is my parcel P-{n * 7}?"})
        messages += exchange(n, "track", {"parcel": n * 7}, {"depot": n % 97} if n % 5 else "Error: timed out")
        messages.append({"role": "assistant", "content": f"Parcel P-{n * 7} reached depot {n % 97} this morning."})
    return messages


def scaling() -> None:
    strategies = qm.drop_reasoning(), qm.drop_failed_results(), qm.summarise()
    transcripts = long_transcript(1_000), long_transcript(10_000)

    def seconds(messages: Messages) -> float:
        start = time.process_time()
        qm.compact(messages, *strategies)
        return time.process_time() - start

    small, large = map(min, zip(*[[seconds(messages) for messages in transcripts] for _ in range(5)]))
    print(f"\ncompact, best CPU time of 5: 1,000 messages {small:.3f} s, 10,000 {large:.3f} s, {large / small:.1f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--split", choices=("tune", "test", "all"), default="all")
    parser.add_argument("--tokenizer", help="a Hugging Face tokenizer.json (needs `tokenizers`); else a rough count")
    parser.add_argument("--minilm", action="store_true", help="give both functions all-MiniLM-L6-v2 as the embedder")
    parser.add_argument("--misses", action="store_true", help="list the facts and tools that were lost")
    parser.add_argument("--no-timing", action="store_true")
    args = parser.parse_args()
    workflows = [json.loads(path.read_text("utf-8")) for path in sorted((DATA / "workflows").glob("*.json"))]
    workflows = [workflow for workflow in workflows if args.split in ("all", workflow["split"])]
    print(f"{len(workflows)} workflows, split: {args.split}\n")
    embedder = importlib.import_module("minilm").MiniLM() if args.minilm else None
    retention(workflows, tokenizer_count(args.tokenizer) if args.tokenizer else rough_tokens, embedder, args.misses)
    tool_filtering(workflows, embedder, args.misses)
    if not args.no_timing:
        scaling()


if __name__ == "__main__":
    main()
