"""The `qontext` command: its arguments and its exit status."""

from __future__ import annotations

import os
import re
import sys
from typing import Any, NoReturn, Sequence

from qontext.base.checks import check_path
from qontext.base.version import __version__
from qontext.io.console import cause_of, print_notice, print_safely
from qontext.io.hook_events import HOOK_HOST_NAMES, HOOK_HOSTS
from qontext.io.host_chats import project_namespace
from qontext.io.verbs import (
    add_verb,
    demo_verb,
    drop_verb,
    eval_verb,
    export_verb,
    forget_verb,
    hook_verb,
    import_verb,
    inspect_verb,
    mcp_verb,
    pack_verb,
)
from qontext.scoring.policies import DEFAULT_POLICIES
from qontext.store.opening import is_server_url


def _budget_argument(text: str) -> int:
    import argparse

    if not re.fullmatch(r"[0-9]{1,12}", text):
        raise argparse.ArgumentTypeError(f"must be a whole number of characters, such as 1200, not {text!r}")
    return int(text)


def _path_argument(text: str) -> str:
    import argparse

    try:
        return check_path(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error).replace("open()", "DATABASE")) from None


def _database_argument(text: str) -> str:
    return text if is_server_url(text) else _path_argument(text)


def _project_argument(text: str) -> str:
    import argparse

    folder = _path_argument(text)
    if not os.path.isdir(folder):
        raise argparse.ArgumentTypeError(f"{folder} is not a folder")
    return project_namespace(folder)


def _add_verb(verbs: Any, name: str, run: object, purpose: str) -> Any:
    command = verbs.add_parser(name, help=purpose, description=purpose)
    command.set_defaults(run=run)
    return command


def _add_namespace(command: Any, required: bool = False) -> None:
    either = command.add_mutually_exclusive_group(required=required)
    either.add_argument("--namespace", metavar="NAME", help="which memory of the database")
    purpose = "the memory that the hook keeps for this folder's project"
    either.add_argument("--project", type=_project_argument, dest="namespace", metavar="FOLDER", help=purpose)


def _add_database(command: Any, needs_namespace: bool = False) -> None:
    command.add_argument(
        "database", type=_database_argument, metavar="DATABASE", help="a SQLite file or a Postgres URL"
    )
    _add_namespace(command, needs_namespace)


def _add_chat(command: Any, kind: object, purpose: str) -> None:
    option = command.add_argument
    option("chat", type=kind, metavar="CHAT", help=purpose)
    option("--user", metavar="NAME", help='read this speaker as "the user"')
    for flag, first, day in (("--day-first", True, "1 February"), ("--month-first", False, "January 2")):
        option(flag, action="store_const", const=first, dest="day_first", help=f"01/02/2025 is {day}")


def _add_roleplay(*commands: Any) -> None:
    for command in commands:
        command.add_argument(
            "--roleplay", action="store_true", help="read it as a story: places, possessions, promises"
        )


def _add_reading_verbs(verbs: Any) -> None:
    pack = _add_verb(verbs, "pack", pack_verb, "print what a question needs of a chat")
    inspect = _add_verb(verbs, "inspect", inspect_verb, "list what a chat or a saved memory holds")
    for command in (pack, inspect):
        _add_chat(command, _database_argument, "a chat export (a file, a zip archive or a folder) or a saved memory")
        _add_namespace(command)
        _add_roleplay(command)
    option = pack.add_argument
    option("question", metavar="QUESTION", help="a question, or the next message")
    option("--budget", type=_budget_argument, default=300, metavar="N", help="the most characters to print (300)")
    option("--explain", action="store_true", help="show each line's turn, score and reasons")

    export = _add_verb(verbs, "export", export_verb, "print a memory as the JSON that load() reads")
    _add_database(export)
    export.add_argument("--markdown", action="store_true", help="as Markdown instead, for a person to read")


def _add_writing_verbs(verbs: Any) -> None:
    importing = _add_verb(verbs, "import", import_verb, "add a chat export to a memory; again, only what is new")
    _add_chat(importing, _path_argument, "a chat export or logs (a file, a zip archive or a folder), or saved JSON")
    _add_database(importing)

    add = _add_verb(verbs, "add", add_verb, "store a fact, and print its id")
    _add_database(add)
    add.add_argument("text", metavar="TEXT", help="a statement that names its subject")
    add.add_argument("--topic", metavar="NAME", help="a word or two to group it with others")
    add.add_argument("--tag", action="append", default=[], dest="tags", metavar="NAME", help="repeatable")
    add.add_argument("--pin", action="store_true", help="put it in every pack that has room")
    add.add_argument("--replaces", metavar="ID", help="the fact or turn that it outdates")

    forget = _add_verb(verbs, "forget", forget_verb, "erase the sentences that have these words, and print them")
    _add_database(forget)
    forget.add_argument("text", metavar="TEXT", help="whole words, in any letter case")
    forget.add_argument("--dry-run", action="store_true", help="only print them")

    _add_roleplay(importing, add, forget)
    _add_database(_add_verb(verbs, "drop", drop_verb, "erase a whole namespace"), needs_namespace=True)


def _add_serving_verbs(verbs: Any) -> None:
    import argparse

    def host(name: str) -> str:
        return HOOK_HOST_NAMES.get(name, name)

    hook = _add_verb(verbs, "hook", hook_verb, "be a coding agent's memory: serve its event on standard input")
    _add_database(hook)
    hook.add_argument("--config", type=host, choices=HOOK_HOSTS, help="print this host's settings instead")
    hook.add_argument("--background", action="store_true", help=argparse.SUPPRESS)  # see Hook._hand_over

    mcp = _add_verb(verbs, "mcp", mcp_verb, "serve a memory to an MCP client, over standard input and output")
    _add_database(mcp)
    _add_roleplay(mcp)


def _add_trying_verbs(verbs: Any) -> None:
    scoring = _add_verb(verbs, "eval", eval_verb, "score what each policy keeps of your conversations")
    _add_roleplay(scoring)
    option = scoring.add_argument
    option("cases", nargs="?", type=_path_argument, metavar="CASES", help="a case file; without one, made-up chats")
    option("--budget", type=_budget_argument, action="append", dest="budgets", metavar="N", help="repeatable")
    option("--policy", action="append", dest="policies", choices=(*DEFAULT_POLICIES, "random"), help="repeatable")
    option("--out", type=_path_argument, metavar="DIR", help="write report.json, report.md and report.html there")
    option("--seed", type=int, default=0, metavar="N", help="for the intervals and the sample chats (default 0)")
    _add_verb(verbs, "demo", demo_verb, "show packs of a small built-in chat")


def _parse_arguments(arguments: list[str]) -> Any:
    import argparse

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            before_url, url, _ = message.partition("://")  # a misplaced URL may hold a password
            message = f"{before_url}://..." if url else message
            raise ValueError(f"{message} (see {self.prog} --help)")

    parser = Parser(prog="qontext", description="A conversation memory for language models.")
    parser.add_argument("--version", action="version", version=f"qontext {__version__}")
    verbs = parser.add_subparsers(required=True, metavar="VERB")
    for add_verbs in (_add_serving_verbs, _add_reading_verbs, _add_writing_verbs, _add_trying_verbs):
        add_verbs(verbs)
    return parser.parse_args(arguments)


def _status_of_failure(arguments: list[str]) -> int:
    """A host takes its hook's status 2 for an order to reject the prompt."""
    serves_event = arguments[:1] == ["hook"] and not any(word.startswith("--config") for word in arguments)
    return 0 if serves_event else 2


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line. Returns 0, or 2 after one line on standard error that names what was wrong."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        options = _parse_arguments(arguments)
        output = "\n".join(options.run(options))
        if output and sys.stdout:
            print_safely(output, sys.stdout)
        return 0
    except SystemExit:  # --help and --version
        return 0
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        print_notice(cause_of(error))
        return _status_of_failure(arguments)
