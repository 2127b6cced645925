"""Hermes' way to the MemoryProvider `scope`, when it came as a wheel.

Setup copies this file to plugins/scope as both `__init__.py` and `cli.py`. It runs the installed
package, so an upgrade takes effect at once, or else the spare copy, if an update removed that.
"""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent


def register(ctx: Any) -> None:
    make_importable()
    import hermes_scope
    from hermes_scope.commands.setup.placement import refresh

    hermes_scope.register(ctx)
    refresh(_FOLDER)


def register_cli(parser: argparse.ArgumentParser) -> None:
    make_importable()
    from hermes_scope import cli

    cli.register_cli(parser)


def scope_command(args: argparse.Namespace) -> None:
    from hermes_scope import cli

    cli.scope_command(args)


def make_importable() -> None:
    if find_spec("hermes_scope") is None:
        sys.path.append(str(_FOLDER / "spare"))
