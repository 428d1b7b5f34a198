"""Plan-aware retention and tool filtering on the workflows in bench/data, and how compaction's time grows.

python -m bench.quality.agents [--tune] [--tokenizer tokenizer.json] [--minilm] [--no-timing] [--write]
"""

from __future__ import annotations

import argparse
import importlib
import json
import re
import time
from statistics import mean
from typing import Any, Callable, Dict, List

from bench.lib import publishing
from bench.lib.ours import DATA, qm

Json = Dict[str, Any]
Messages = List[Json]
Groups = Dict[str, List[Json]]  # workflows, under the label of their columns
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


def shortened(workflow: Json, measure: Measure, embedder: Any) -> dict[str, qm.Compacted]:
    """A workflow's transcript as each method leaves it."""
    messages = transcript(workflow)
    plan = qm.Plan(qm.Step(step["name"], step["description"]) for step in workflow["plan"])
    options: Json = {"plan": plan, "current_step": workflow["current_step"], "measure": measure}
    default = qm.compress_for_plan(messages, **options)
    quarter = default.report.before // 4
    results = {
        "`compress_for_plan`": default,
        "`keep_recent`, at most that size": recent_within(messages, default.report.after, measure),
        "`keep_recent`, at least that size": recent_beyond(messages, default.report.after, measure),
        "`compress_for_plan`, `quality=1`, a quarter as budget": qm.compress_for_plan(
            messages, quality=1, budget=quarter, **options
        ),
        "`shrink` (no plan), to a quarter": qm.compact(messages, qm.shrink(quarter, 1), measure=measure),
        "`summarise` (no plan), a quarter as budget": qm.compact(
            messages, qm.summarise(1, budget=quarter, measure=measure), measure=measure
        ),
    }
    if embedder:
        results["`compress_for_plan`, MiniLM"] = qm.compress_for_plan(messages, embedder=embedder, **options)
    return results


def share(part: int, whole: int) -> str:
    return f"{part / whole:.1%} ({part} of {whole})"


def retention(groups: Groups, measure: Measure, embedder: Any, misses: bool) -> publishing.Table:
    table = [["Method", *(f"{label}: {figure}" for label in groups for figure in ("fewer tokens", "facts kept"))]]
    workflows = {workflow["name"]: workflow for group in groups.values() for workflow in group}
    results = {name: shortened(workflow, measure, embedder) for name, workflow in workflows.items()}
    for method in next(iter(results.values())):
        table.append([method])
        for group in groups.values():
            found = [(workflow, results[workflow["name"]][method]) for workflow in group]
            saved = sum(result.report.saved for _, result in found) / sum(result.report.before for _, result in found)
            needed = sum(len(workflow["needed"]) for workflow in group)
            lost = sum(len(missing(workflow, result.messages)) for workflow, result in found)
            table[-1] += [f"{saved:.1%}", share(needed - lost, needed)]
    for name, workflow in workflows.items() if misses else ():
        print(f"{name}: lost {missing(workflow, results[name]['`compress_for_plan`'].messages)}")
    return table


def tool_filtering(groups: Groups, embedder: Any, misses: bool) -> publishing.Table:
    catalogue = json.loads((DATA / "tools.json").read_text("utf-8"))
    table = [["Method", *(f"{label}: {figure}" for label in groups for figure in ("tools dropped", "needed kept"))]]
    methods: dict[str, Json] = {"`filter_tools`": {}, "`filter_tools`, `limit=30`": {"limit": 30}}
    if embedder:
        methods["`filter_tools`, MiniLM"] = {"embedder": embedder}
    for method, options in methods.items():
        table.append([method])
        for group in groups.values():
            found, dropped = [], []
            for step in (step for workflow in group for step in workflow["plan"]):
                tools = qm.filter_tools(catalogue, qm.Step(step["name"], step["description"]), **options)
                kept = {tool["name"] for tool in tools}
                found += [name in kept for name in step["tools"]]
                dropped.append(1 - len(kept) / len(catalogue))
                if misses and not options and (lost := [name for name in step["tools"] if name not in kept]):
                    print(f"{step['name']}: {step['description']}: kept {len(kept)}, lost {lost}")
            table[-1] += [f"{mean(dropped):.1%}", share(sum(found), len(found))]
    return table


def run(
    args: argparse.Namespace, tuning: bool = False, measure: Measure = rough_tokens, misses: bool = False
) -> publishing.Tables:
    """The figures that do not depend on the machine. With `tuning`, the held-out workflows are left out."""
    workflows = [json.loads(path.read_text("utf-8")) for path in sorted((DATA / "workflows").glob("*.json"))]
    tune, test = ([workflow for workflow in workflows if workflow["split"] == split] for split in ("tune", "test"))
    groups = {"Tuning": tune} if tuning else {"All": workflows, "Held out": test}
    embedder = importlib.import_module("minilm").MiniLM() if args.minilm else None
    return {
        "agents-retention": retention(groups, measure, embedder, misses),
        "agents-tools": tool_filtering(groups, embedder, misses),
    }


def long_transcript(count: int) -> Messages:
    messages: Messages = []
    for n in range(count // 4):
        messages.append({"role": "user", "content": f"I ordered lamp {n} on Monday. Where is my parcel P-{n * 7}?"})
        messages += exchange(n, "track", {"parcel": n * 7}, {"depot": n % 97} if n % 5 else "Error: timed out")
        messages.append({"role": "assistant", "content": f"Parcel P-{n * 7} reached depot {n % 97} this morning."})
    return messages


def scaling() -> publishing.Tables:
    strategies = qm.drop_reasoning(), qm.drop_failed_results(), qm.summarise()
    transcripts = long_transcript(1_000), long_transcript(10_000)

    def seconds(messages: Messages) -> float:
        """Both sizes are timed over 10,000 messages, as the best of several short runs would dodge more noise."""
        rounds, start = 10_000 // len(messages), time.process_time()
        for _ in range(rounds):
            qm.compact(messages, *strategies)
        return (time.process_time() - start) / rounds

    small, large = map(min, zip(*[[seconds(messages) for messages in transcripts] for _ in range(5)]))
    row = ["`compact`", f"{small:.3f}", f"{large:.3f}", f"{large / small:.1f}"]
    return {"agents-speed": [["Call", "1,000 messages, s", "10,000 messages, s", "Ratio"], row]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tune", action="store_true", help="use the tuning split only, and list what was lost")
    parser.add_argument("--tokenizer", help="a Hugging Face tokenizer.json (needs `tokenizers`); else a rough count")
    parser.add_argument("--minilm", action="store_true", help="add rows with all-MiniLM-L6-v2 as the embedder")
    parser.add_argument("--no-timing", action="store_true")
    parser.add_argument("--write", action="store_true", help="put the tables into bench/quality/README.md")
    args = parser.parse_args()
    if args.write and (args.tune or args.tokenizer):
        parser.error("--write publishes the default figures only: leave out --tune and --tokenizer")
    measure = tokenizer_count(args.tokenizer) if args.tokenizer else rough_tokens
    found = run(args, args.tune, measure, misses=args.tune)
    if not args.no_timing:
        found.update(scaling())
    publishing.show(found)
    if args.write:
        publishing.publish(found, {} if args.no_timing else {"agents-machine": publishing.machine()})


if __name__ == "__main__":
    main()
