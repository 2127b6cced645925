"""The commands, as `hermes scope …` and as `hermes-scope …`.

Hermes runs this file on every start, outside the package and maybe without our dependencies.
"""

import argparse
import runpy
import sys
from pathlib import Path


def register_cli(parser: argparse.ArgumentParser) -> None:
    runpy.run_path(str(Path(__file__).with_name("__init__.py")))["make_importable"]()
    from hermes_scope.commands.parser import declare

    declare(parser)


def scope_command(args: argparse.Namespace) -> None:
    from hermes_scope.commands.parser import dispatch

    sys.exit(dispatch(args))  # Hermes ignores what a command returns.


def main() -> None:
    parser = argparse.ArgumentParser(prog="hermes-scope")
    register_cli(parser)
    scope_command(parser.parse_args())
