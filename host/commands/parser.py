"""Every command and its options. A command's module is imported only to run it.

Hermes imports this module on every start, so it needs nothing but the standard library.
"""

import importlib
import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date
from typing import Any

from hermes_scope.core.errors import ScopeError

_PRINCIPAL = "owner, an account such as telegram:12345, or a name that `sessions` shows"


def declare(parser: ArgumentParser) -> None:
    parser.description = "Session-scoped memory for Hermes."
    commands = parser.add_subparsers(dest="scope_command", metavar="COMMAND", required=True)
    commands.add_parser("setup", help="install the plugin, carry over old memory, and activate it")
    _declare_looking(commands)
    _declare_changing(commands)
    _declare_trying(commands)


def dispatch(args: Namespace) -> int:
    """Run `run(args)` in the command's module, and return the exit code."""
    from hermes_scope.host import dependencies

    try:
        if args.scope_command != "setup":
            dependencies.ensure()
        module = importlib.import_module(f"hermes_scope.host.commands.{args.scope_command}")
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


def _declare_looking(commands: Any) -> None:
    _command(commands, "status", "show back ends, banks and undelivered writes")
    _command(commands, "doctor", "look for faults, and name the remedy for each")


def _declare_changing(commands: Any) -> None:
    pass


def _declare_trying(commands: Any) -> None:
    _command(commands, "demo", "watch real Hermes file each write in the right place")

    check = _command(commands, "check", "hold any memory provider to the promises")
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
    check.add_argument("--examples", type=_count, metavar="N", help="how many conversations to try")


def _command(commands: Any, name: str, purpose: str) -> ArgumentParser:
    description = f"{purpose[0].upper()}{purpose[1:]}."
    parser: ArgumentParser = commands.add_parser(name, help=purpose, description=description)
    parser.add_argument("--json", action="store_true", help="print JSON for scripts")
    return parser


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _day(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2026-12-31") from None
