"""Every command and its options. A command's module is imported only to run it."""

import argparse
import importlib
import sys

from hermes_scope.core.errors import ScopeError


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Session-scoped memory for Hermes."
    commands = parser.add_subparsers(dest="scope_command", metavar="COMMAND", required=True)

    commands.add_parser("demo", help="watch real Hermes file each write in the right place")

    check = commands.add_parser("check", help="hold any memory provider to the promises")
    check.add_argument("provider", metavar="PROVIDER")
    check.add_argument("--seed", type=int, default=0, metavar="N")
    check.add_argument("--examples", type=int, metavar="N")
    check.add_argument("--inspector", metavar="MODULE:NAME")
    check.add_argument("--json", action="store_true", help="print JSON for scripts")


def dispatch(args: argparse.Namespace) -> int:
    """Run `run(args)` in the command's module, and return the exit code."""
    try:
        module = importlib.import_module(f"hermes_scope.host.commands.{args.scope_command}")
        return int(module.run(args))
    except ScopeError as error:
        print(f"hermes-scope: {error}", file=sys.stderr)
        return 2
