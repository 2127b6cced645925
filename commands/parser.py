"""Every command and its options. A command's module is imported only to run it.

Hermes imports this module on every start, so it needs nothing but the standard library.
"""

import importlib
import json
import logging
import os
import sys
from argparse import Action, ArgumentParser, Namespace
from functools import partial
from importlib.util import find_spec
from io import TextIOWrapper
from typing import Any

from hermes_scope.commands import browsing_options, options
from hermes_scope.core.errors import ScopeError


def declare(parser: ArgumentParser) -> None:
    parser.description = "Session-scoped memory for Hermes."
    commands = parser.add_subparsers(dest="scope_command", metavar="COMMAND", required=True)
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    for group in (
        _declare_setup,
        browsing_options.declare,
        _declare_looking,
        _declare_changing,
        _declare_trying,
    ):
        group(partial(_command, commands))


def dispatch(args: Namespace) -> int:
    """Run `run(args)` in the command's module, and return the exit code."""
    try:
        _prepare(args.scope_command)
        name = args.scope_command
        if name == "import":
            name = "import_file" if args.file else "import_history"
        module = importlib.import_module(f"hermes_scope.commands.{name}")
        return int(module.run(args))
    except ScopeError as error:
        if getattr(args, "json", False):
            print(json.dumps({"error": str(error)}))
        print(f"hermes-scope: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # As in `| head`. Python would fail again, flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _prepare(command: str) -> None:
    from hermes_scope.commands import home
    from hermes_scope.hermes import dependencies

    if find_spec("hermes_cli") is None:
        raise ScopeError(
            "Hermes is not in this Python environment; "
            "install hermes-scope into the one that runs `hermes`"
        )
    if isinstance(sys.stdout, TextIOWrapper):  # Not every terminal has every character.
        sys.stdout.reconfigure(errors="backslashreplace")
    for name in ("hermes_scope", "mnemosyne"):  # With no handler, Python would print their logs.
        logging.getLogger(name).addHandler(logging.NullHandler())
    if command not in {"check", "demo"}:  # These keep to a scratch home.
        home.enter()
    if command not in {"setup", "doctor"}:  # One installs what is missing, and one reports it.
        dependencies.ensure()


def _declare_setup(command: options.Declare) -> None:
    setup = command("setup", "move in from a stock plugin, and make scope the provider")
    for option, metavar, purpose in (
        ("--owner", "PLATFORM:ID", "a gateway account that is you; may be repeated"),
        ("--disown", "PLATFORM:ID", "reverse --owner, and give the account its memories back"),
        ("--claim", "SESSION", "take as yours an old session whose speaker is unknown"),
    ):
        setup.add_argument(
            option, action="append", type=options.text, default=[], metavar=metavar, help=purpose
        )
    for option, purpose in (
        ("--move-users", "move each gateway user's old memories to their own bank"),
        ("--recall-old", "make old session-only memories recallable in later sessions"),
        ("--private", "turn off MEMORY.md, USER.md and session_search, which all users share"),
        ("--yes", "merge the accounts named by --owner, and not only preview it"),
        ("--rebuild", "import again the turns of a bank that was deleted or started afresh"),
        ("--no-history", "do not import Hermes' past conversations"),
        ("--no-input", "ask nothing, even on a terminal"),
    ):
        setup.add_argument(option, action="store_true", help=purpose)

    bring = command("import", "bring in Hermes' past conversations, or a file from `export`")
    bring.add_argument("file", nargs="?", type=options.path, metavar="FILE", help="an export")
    options.yes(bring)


def _declare_looking(command: options.Declare) -> None:
    command("status", "show back ends, banks, undelivered writes and notices")

    sessions = command("sessions", "list sessions with their banks, branches as a tree")
    sessions.add_argument("--principal", help=options.PRINCIPAL)
    sessions.add_argument(
        "--limit", type=options.count, metavar="N", help="show the latest N (default: 50)"
    )

    command("doctor", "look for faults, and name the remedy for each")

    export = command("export", "write all that is stored on a principal, as JSON")
    export.add_argument("principal", metavar="PRINCIPAL", help=options.PRINCIPAL)
    export.add_argument(
        "-o", "--output", type=options.path, metavar="FILE", help="a new file, to save it in"
    )


def _declare_changing(command: options.Declare) -> None:
    retry = command("retry", "deliver pending and set-aside writes now")
    drop = command("drop", "list set-aside writes, and delete them for good")
    for parser in (retry, drop):
        parser.add_argument("ids", nargs="*", metavar="ID", help="as `drop` lists (default: all)")

    move = command("move", "move a misfiled session, or triples, to another bank")
    move.add_argument("--to", required=True, metavar="BANK", help="a bank, or whose bank it is")
    move.add_argument("--from", dest="origin", metavar="BANK", help="where to look")
    session = move.add_argument_group("a session's memories, and the triples that it wrote")
    session.add_argument("--session", type=options.text, metavar="ID")
    session.add_argument("--principal", help="whose, if two principals have used that id")
    triples = move.add_argument_group("or the triples that meet all of these")
    triples.add_argument("--subject", type=options.text, help="in any case")
    triples.add_argument("--source", type=options.text)
    triples.add_argument(
        "--since", type=options.day, metavar="DATE", help="written on or after this day"
    )
    triples.add_argument(
        "--until", type=options.day, metavar="DATE", help="written on or before this day"
    )

    forget = command("forget", "remove a fact from a principal's memory, and leave the rest")
    forget.add_argument(
        "text", nargs="*", type=options.text, metavar="WORD", help="clauses with all of these go"
    )
    forget.add_argument("--id", default="", type=options.text, help="or one memory, by its id")
    options.principal(forget)

    erase = command("erase", "delete all that is stored on a principal")
    erase.add_argument("principal", metavar="PRINCIPAL", help=options.PRINCIPAL)

    for parser in (drop, move, forget, erase):
        options.yes(parser)


def _declare_trying(command: options.Declare) -> None:
    command("demo", "watch real Hermes file each write in the right place")

    check = command("check", "hold any memory provider to the promises")
    check.add_argument(
        "provider", metavar="PROVIDER", help="an installed provider's name, or a provider's folder"
    )
    check.add_argument(
        "--inspector",
        metavar="FILE.py:CLASS",
        help="how to read its storage; or `mnemosyne` or `hindsight`, if it uses one of those",
    )
    check.add_argument("--wrapped", action="store_true", help="run it as a back end of scope")
    check.add_argument("--seed", type=int, default=0, metavar="N", help="vary the conversations")
    check.add_argument(
        "--examples", type=options.count, metavar="N", help="how many conversations to try"
    )


def _command(commands: Any, name: str, purpose: str) -> ArgumentParser:
    description = f"{purpose[0].upper()}{purpose[1:]}."
    parser: ArgumentParser = commands.add_parser(name, help=purpose, description=description)
    parser.add_argument("--json", action="store_true", help="print JSON for scripts")
    return parser


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from hermes_scope.hermes.dependencies import VERSION

        print(f"hermes-scope {VERSION}")
        parser.exit()
