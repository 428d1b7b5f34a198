"""What each verb of the command line does. A verb takes the parsed options, and yields the lines to print."""

from __future__ import annotations

import contextlib
import json
import os
import sys
from collections import Counter
from typing import Any, Iterator

from qontext.base.checks import LONGEST_QUERY, FormatError
from qontext.base.json_files import file_string
from qontext.base.time import clock_time
from qontext.io.chat_files import SavedMemory, check_no_chat_options, memory_of_file, observe_chats, read_chats
from qontext.io.chat_lines import NOT_TO_REMEMBER, Conversation, skipped_report
from qontext.io.console import counted, print_notice, print_safely
from qontext.io.databases import check_database, check_namespace, open_for_writing, tell_of_other_namespaces
from qontext.io.hook import Hook, hook_arguments
from qontext.io.hook_events import HOOK_HOSTS, host_settings
from qontext.io.host_chats import project_namespace
from qontext.io.importing import import_chats
from qontext.io.markdown_export import memory_markdown
from qontext.io.mcp import McpServer
from qontext.io.text_chats import plain_chat
from qontext.memory.memory import QontextMemory
from qontext.memory.roleplay import RPMemory
from qontext.messages.parts import Json
from qontext.scoring.cases import load_cases, sample_cases
from qontext.scoring.evaluation import evaluate
from qontext.store.files import is_database
from qontext.store.opening import database_namespaces, is_server_url

_DEMO_CHAT = """\
User: Hi! People call me Marta and I work as a nurse.
Assistant: Nice to meet you, Marta. What can I do for you today?
User: Just thinking aloud. I live in Oslo. It has rained all week.
Assistant: That sounds dreary. Do you have any company at home?
User: I adopted a beagle last month.
Assistant: Lovely! What is your dog called?
User: Biscuit.
Assistant: A fine name. Is there anything else that I should keep in mind?
User: I'm allergic to shellfish. The report is due March 3rd, hard deadline.
Assistant: Noted. Good luck with the writing!
User: Thanks! By the way, I moved to Berlin."""
_DEMO_QUESTIONS = ("When is the report due?", "What is my job?", "What is my dog called?", "Where do I live?")


# Reading


def _given_memory(options: Any) -> QontextMemory:
    return memory_of_file(options.chat, options.namespace, options.roleplay, options.day_first, options.user)


def pack_verb(options: Any) -> Iterator[str]:
    with _given_memory(options) as memory:
        lines = memory.explain(file_string(options.question, "QUESTION", LONGEST_QUERY), options.budget)
    tell_of_other_namespaces(options.chat, options.namespace)
    for line in lines:
        yield line.text
        if options.explain:
            reasons = sorted(line.reasons.items(), key=lambda reason: -abs(reason[1]))
            parts = ", ".join(f"{name} {part:+.2f}" for name, part in reasons)
            yield f"    turn {line.source}, score {line.score:.2f}: {parts}"


def inspect_verb(options: Any) -> Iterator[str]:
    if options.namespace is None and (is_server_url(options.chat) or is_database(options.chat)):
        namespaces = database_namespaces(options.chat)
        for name, count in namespaces.items():
            yield f"namespace {json.dumps(name, ensure_ascii=False)}: {counted(count, 'record')}"
        if "default" not in namespaces:
            return
    with _given_memory(options) as memory:
        yield from _memory_listing(memory)


def _memory_listing(memory: QontextMemory) -> Iterator[str]:
    counts = {name.replace("_", " "): count for name, count in memory.stats().items() if isinstance(count, int)}
    told = [f"{name} {count}" for name, count in counts.items() if count or name == "knots"]
    yield f"{memory._GENRE.kind} memory: {', '.join(told)}"
    knots = memory.entries()
    width = min(max((len(knot.source) for knot in knots), default=0), 36)
    for knot in knots:
        day = f"[{knot.when[:10]}] " if knot.when else ""
        outdated = " (outdated)" if knot.outdated else ""
        state = " (withheld)" if knot.withheld else outdated
        pinned = " (pinned)" if knot._turn.record.pinned else ""
        yield f"{knot.source:<{width}}  {day}{knot.text}{state}{pinned}"


def export_verb(options: Any) -> Iterator[str]:
    with memory_of_file(options.database, options.namespace, roleplay=False) as memory:
        yield memory_markdown(memory) if options.markdown else memory.serialize()
    tell_of_other_namespaces(options.database, options.namespace)


# Writing


def add_verb(options: Any) -> Iterator[str]:
    with open_for_writing(options.database, options.namespace, options.roleplay) as memory:
        filing = {"topic": options.topic, "tags": options.tags, "pinned": options.pin, "replaces": options.replaces}
        yield memory.add(options.text, when=clock_time(), **filing)


def forget_verb(options: Any) -> Iterator[str]:
    namespace = check_namespace(options.database, options.namespace)
    with open_for_writing(options.database, namespace, options.roleplay) as memory:
        sentences = memory.would_forget(options.text)
        if not options.dry_run:
            memory.forget(options.text)
    yield from (f"    {sentence}" for sentence in sentences)
    action = "would erase" if options.dry_run else "erased"
    yield f"{action} {counted(len(sentences), 'sentence')} from the namespace {namespace!r}"
    tell_of_other_namespaces(options.database, options.namespace)


def drop_verb(options: Any) -> Iterator[str]:
    QontextMemory.drop(options.database, check_namespace(options.database, options.namespace))
    yield f"dropped the namespace {options.namespace!r}"


def import_verb(options: Any) -> Iterator[str]:
    def progress(done: int, total: int) -> None:
        _show_state(f"{done:,} of {total:,} turns")

    name = os.path.basename(os.path.abspath(options.chat))
    try:
        _show_state("reading")
        for namespace, chats in _by_namespace(_chats_to_import(options), options.namespace).items():
            with open_for_writing(options.database, namespace, options.roleplay) as memory:
                report = _import_report(chats, import_chats(memory, chats, name, progress))
            yield report if namespace == options.namespace else f"{namespace}: {report}"
    except SavedMemory as saved:
        yield _copy_saved_memory(saved.args[0], options)
    finally:
        _show_state("")


def _show_state(state: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        sys.stderr.write(f"\r{state:<40}\r")
        sys.stderr.flush()


def _chats_to_import(options: Any) -> list[Conversation]:
    if is_database(options.chat):
        raise FormatError(f"{options.chat}: this is a saved memory, not a chat; CHAT comes before DATABASE")
    chats = read_chats(options.chat, options.day_first, options.user)
    _show_state("")
    for notice in skipped_report(chats):
        print_notice(notice)
    if not any(line.text or line.left_out == NOT_TO_REMEMBER for chat in chats for line in chat.lines):
        raise FormatError(f"{options.chat}: the file holds no messages")
    return [chat for chat in chats if any(line.key for line in chat.lines)]


def _copy_saved_memory(document: Json, options: Any) -> str:
    check_no_chat_options(options.chat, options.day_first, options.user)
    with open_for_writing(options.database, options.namespace, document.get("kind") == "roleplay") as memory:
        state = "new" if memory._storage.take_document(document) else "known"
    return f"a saved memory; records: {len(document['records']):,} {state}"


def _has_messages(chat: Conversation) -> bool:
    return any(line.text for line in chat.lines)


def _by_namespace(chats: list[Conversation], chosen: str | None) -> dict[str | None, list[Conversation]]:
    """Unless a namespace was chosen, a coding agent's chat goes to its project's, where the hook will look for it."""
    groups: dict[str | None, list[Conversation]] = {}
    for chat in chats:
        if chosen is None and chat.folder and os.path.isabs(chat.folder):
            groups.setdefault(project_namespace(chat.folder), []).append(chat)
        else:
            groups.setdefault(chosen, []).append(chat)
    return groups


def _import_report(chats: list[Conversation], counts: Counter[str]) -> str:
    kinds = [kind for kind in ("new", "changed", "removed", "known") if counts[kind] or kind == "new"]
    messages = ", ".join(f"{counts[kind]:,} {kind}" for kind in kinds)
    return f"{counted(sum(map(_has_messages, chats)), 'conversation')}; messages: {messages}"


# Serving


def mcp_verb(options: Any) -> list[str]:
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    memory = open_for_writing(options.database, options.namespace, options.roleplay)
    with memory, contextlib.redirect_stdout(sys.stderr):
        McpServer(memory).serve(requests, replies)
    return []


def hook_verb(options: Any) -> Iterator[str]:
    if options.config:
        check_database(options.database)
        yield host_settings(options.config, hook_arguments(options.database, options.namespace))
        print_notice(f"merge this into {HOOK_HOSTS[options.config].settings_file}")
        return
    hook = Hook(options.database, options.namespace)
    # Python aborts as it exits if a thread is still waiting on the buffered input.
    source = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    if options.background:
        hook.serve(source, answering=False)
    else:
        yield hook.serve_in_time(source)


# Trying it out


def eval_verb(options: Any) -> Iterator[str]:
    def progress(done: int, total: int) -> None:
        steps = 100 if sys.stderr.isatty() else 4
        if steps * done // total > steps * (done - 1) // total:
            print_safely(f"{done:,} of {total:,} probes", sys.stderr, "\r" if steps == 100 and done < total else "\n")

    if options.cases is not None and is_database(options.cases):
        raise FormatError(f"{options.cases}: this is a saved memory, not a case file; its survival() method scores it")
    cases = sample_cases(options.seed) if options.cases is None else load_cases(options.cases)
    if options.out is not None:
        os.makedirs(options.out, exist_ok=True)  # a folder that cannot be made should not cost the whole run
    given = {name: getattr(options, name) for name in ("budgets", "policies") if getattr(options, name)}
    memory = RPMemory if options.roleplay else QontextMemory
    report = evaluate(cases, **given, memory=memory, seed=options.seed, progress=progress)
    if options.cases is None:
        report.preface = "These are made-up sample chats; `qontext eval CASES.json` scores your own."
    if options.roleplay:
        report.preface += " The policy qontext is an RPMemory."
    written = [] if options.out is None else report.save(options.out)
    yield str(report)
    if written:
        yield "\nWrote " + ", ".join(written)


def demo_verb(options: Any) -> Iterator[str]:
    memory = QontextMemory()
    observe_chats(memory, [Conversation(plain_chat(_DEMO_CHAT, "demo"))])
    yield f"A chat of {len(_DEMO_CHAT)} characters:\n"
    yield from (f"    {line}" for line in _DEMO_CHAT.split("\n"))
    for question in _DEMO_QUESTIONS:
        pack = memory.pack(question, 120)
        yield f"\n{question}  ({len(pack)} characters)"
        yield from (f"    {line}" for line in pack.split("\n"))
