"""The `qontext` command and its verbs."""

from __future__ import annotations

import contextlib
import os
import re
import sys
from typing import Any, Iterator, NoReturn, Sequence, TextIO

from qontext.base.checks import LONGEST_QUERY, FormatError, check_path
from qontext.base.json_files import file_string, json_excerpt
from qontext.base.version import __version__
from qontext.data.notation import unicode_pattern
from qontext.io.chat_files import SavedMemory, memory_of_file, observe_chats, read_chats
from qontext.io.importing import import_chats
from qontext.io.json_chats import Conversation
from qontext.io.mcp import McpServer
from qontext.io.text_chats import plain_chat
from qontext.memory.memory import QontextMemory
from qontext.memory.roleplay import RPMemory
from qontext.scoring.cases import load_cases, sample_cases
from qontext.scoring.policies import DEFAULT_POLICIES
from qontext.scoring.report import evaluate
from qontext.store.files import is_database
from qontext.store.sqlite import database_namespaces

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
_CONTROL_CHARACTER = unicode_pattern(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _print_safely(text: str, stream: TextIO, end: str = "\n") -> None:
    """Print what the stream cannot encode as escapes, and let no text from a file steer a terminal."""
    encoding = stream.encoding or "utf-8"
    if stream.isatty():
        text = _CONTROL_CHARACTER.sub(lambda found: ascii(found[0])[1:-1], text)
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, end=end, flush=True)
    except OSError:
        # Python flushes once more as it exits, and would print a second error for what is left in the buffer.
        with contextlib.suppress(OSError), open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        raise


def _given_memory(options: Any) -> QontextMemory:
    return memory_of_file(options.chat, options.namespace, options.roleplay, options.day_first, options.user)


def _pack_verb(options: Any) -> Iterator[str]:
    with _given_memory(options) as memory:
        lines = memory.explain(file_string(options.question, "QUESTION", LONGEST_QUERY), options.budget)
    for line in lines:
        yield line.text
        if options.explain:
            reasons = sorted(line.reasons.items(), key=lambda reason: -abs(reason[1]))
            parts = ", ".join(f"{name} {part:+.2f}" for name, part in reasons)
            yield f"    turn {line.source}, score {line.score:.2f}: {parts}"


def _inspect_verb(options: Any) -> Iterator[str]:
    if options.namespace is None and is_database(options.chat):
        namespaces = database_namespaces(options.chat)
        yield from (
            f"namespace {json_excerpt(name)}: {count} record{'s' * (count != 1)}" for name, count in namespaces.items()
        )
        if "default" not in namespaces:
            return
    with _given_memory(options) as memory:
        yield from _memory_listing(memory)


def _memory_listing(memory: QontextMemory) -> Iterator[str]:
    counts = {name.replace("_", " "): count for name, count in memory.stats().items() if isinstance(count, int)}
    yield f"{memory._GENRE.kind} memory: " + ", ".join(
        f"{name} {count}" for name, count in counts.items() if count or name == "knots"
    )
    knots = memory.entries()
    width = min(max((len(knot.source) for knot in knots), default=0), 36)
    for knot in knots:
        marks = " (outdated)" * knot.outdated + " (pinned)" * knot._turn.record.pinned
        yield f"{knot.source:<{width}}  {f'[{knot.when[:10]}] ' if knot.when else ''}{knot.text}{marks}"


def _opened_database(options: Any) -> QontextMemory:
    # An MCP client starts its servers with no shell to expand a tilde.
    path = check_path(os.path.expanduser(options.database))
    os.makedirs(os.path.dirname(path) or ".", 0o700, exist_ok=True)
    namespace = "default" if options.namespace is None else options.namespace
    try:
        return (RPMemory if options.roleplay else QontextMemory).open(path, namespace=namespace)
    except FormatError as error:
        hint = str(error).replace("read it with RPMemory", "give --roleplay")
        raise FormatError(hint.replace("read it with QontextMemory", "leave out --roleplay")) from None


def _import_verb(options: Any) -> Iterator[str]:
    def progress(done: int, total: int) -> None:
        show(f"{done:,} of {total:,} turns")

    def show(state: str) -> None:
        if sys.stderr and sys.stderr.isatty():
            sys.stderr.write(f"\r{state:<40}\r")
            sys.stderr.flush()

    try:
        if is_database(options.chat):
            raise SavedMemory
        show("reading")
        chats = read_chats(options.chat, options.day_first, options.user)
        spoken = sum(any(line.text for line in chat.lines) for chat in chats)
        if not spoken:
            raise FormatError(f"{options.chat}: the file holds no messages")
        with _opened_database(options) as memory:
            counts = import_chats(memory, chats, os.path.basename(os.path.abspath(options.chat)), progress)
    except SavedMemory:
        raise FormatError(f"{options.chat}: this is a saved memory, not a chat; CHAT comes before DATABASE") from None
    finally:
        show("")
    told = [
        f"{counts[kind]:,} {kind}" for kind in ("new", "changed", "removed", "known") if counts[kind] or kind == "new"
    ]
    yield f"{spoken:,} conversation{'s' * (spoken != 1)}; messages: {', '.join(told)}"


def _mcp_verb(options: Any) -> list[str]:
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    with contextlib.redirect_stdout(sys.stderr), _opened_database(options) as memory:
        McpServer(memory).serve(requests, replies)
    return []


def _eval_verb(options: Any) -> Iterator[str]:
    def progress(done: int, total: int) -> None:
        steps = 100 if sys.stderr.isatty() else 4
        if steps * done // total > steps * (done - 1) // total:
            _print_safely(f"{done:,} of {total:,} probes", sys.stderr, "\r" if steps == 100 and done < total else "\n")

    if options.cases is not None and is_database(options.cases):
        raise FormatError(f"{options.cases}: this is a saved memory, not a case file; its survival() method scores it")
    cases = sample_cases(options.seed) if options.cases is None else load_cases(options.cases)
    if options.out is not None:
        os.makedirs(options.out, exist_ok=True)  # a folder that cannot be made should not cost the whole run
    given = {name: getattr(options, name) for name in ("budgets", "policies") if getattr(options, name)}
    report = evaluate(cases, **given, seed=options.seed, progress=progress)
    if options.cases is None:
        report._preface = "These are made-up sample chats; `qontext eval CASES.json` scores your own. "
    written = [] if options.out is None else report.save(options.out)
    yield str(report)
    if written:
        yield "\nWrote " + ", ".join(written)


def _demo_verb(options: Any) -> Iterator[str]:
    memory = QontextMemory()
    observe_chats(memory, [Conversation(plain_chat(_DEMO_CHAT, "demo"))])
    yield f"A chat of {len(_DEMO_CHAT)} characters:\n"
    yield from (f"    {line}" for line in _DEMO_CHAT.split("\n"))
    for question in _DEMO_QUESTIONS:
        pack = memory.pack(question, 120)
        yield f"\n{question}  ({len(pack)} characters)"
        yield from (f"    {line}" for line in pack.split("\n"))


def _parse_arguments(argv: Sequence[str] | None) -> Any:
    import argparse

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            raise ValueError(f"{message} (see {self.prog} --help)")

    def budget(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,12}", text):
            raise argparse.ArgumentTypeError(f"must be a whole number of characters, such as 1200, not {text!r}")
        return int(text)

    parser = Parser(prog="qontext", description="A conversation memory for language models.")
    parser.add_argument("--version", action="version", version=f"qontext {__version__}")
    verbs = parser.add_subparsers(required=True, metavar="VERB")

    def verb(name: str, run: object, purpose: str) -> Any:
        command = verbs.add_parser(name, help=purpose, description=purpose)
        command.set_defaults(run=run)
        return command.add_argument

    pack = verb("pack", _pack_verb, "print what a question needs of a chat")
    inspect = verb("inspect", _inspect_verb, "list what a chat or a saved memory holds")
    importing = verb("import", _import_verb, "add a chat export to a memory; a second time, only what is new")
    mcp = verb("mcp", _mcp_verb, "serve a memory to an MCP client, over standard input and output")
    for option in (pack, inspect):
        option("chat", metavar="CHAT", help="a chat export (a file, a zip archive or a folder) or a saved memory")
    importing("chat", metavar="CHAT", help="a chat export: a file, a zip archive or a folder")
    for option in (pack, inspect, importing):
        option("--user", metavar="NAME", help='read this speaker as "the user"')
        for flag, first, day in (("--day-first", True, "1 February"), ("--month-first", False, "January 2")):
            option(flag, action="store_const", const=first, dest="day_first", help=f"01/02/2025 is {day}")
    for option in (importing, mcp):
        option("database", metavar="DATABASE", help="a SQLite memory, made if it is missing")
    for option in (pack, inspect, importing, mcp):
        option("--roleplay", action="store_true", help="read it as a story: places, possessions, promises")
        option("--namespace", metavar="NAME", help='which memory of a SQLite file (default "default")')
    pack("question", metavar="QUESTION", help="a question, or the next message")
    pack("--budget", type=budget, default=300, metavar="N", help="the most characters to print (default 300)")
    pack("--explain", action="store_true", help="show each line's turn, score and reasons")

    option = verb("eval", _eval_verb, "score what each policy keeps of your conversations")
    option("cases", nargs="?", metavar="CASES", help="a case file; without one, made-up sample chats")
    option("--budget", type=budget, action="append", dest="budgets", metavar="N", help="in characters; repeatable")
    option("--policy", action="append", dest="policies", choices=(*DEFAULT_POLICIES, "random"), help="repeatable")
    option("--out", metavar="DIR", help="write report.json, report.md and report.html there")
    option("--seed", type=int, default=0, metavar="N", help="for the intervals and the sample chats (default 0)")
    verb("demo", _demo_verb, "show packs of a small built-in chat")
    return parser.parse_args(argv)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line. Returns 0, or 2 after one line on standard error that names what was wrong."""
    try:
        options = _parse_arguments(argv)
        output = "\n".join(options.run(options))
        if output and sys.stdout:
            _print_safely(output, sys.stdout)
        return 0
    except SystemExit:  # --help and --version
        return 0
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        cause = "the output was closed before all of it was written"
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename is not None else str(error)
    except ValueError as error:
        cause = str(error)
    except Exception as error:
        cause = f"internal error, please report it: {error!r}"
    with contextlib.suppress(OSError, AttributeError):  # standard error may be closed too
        _print_safely("qontext: " + " ".join(cause.splitlines()), sys.stderr)
    return 2
