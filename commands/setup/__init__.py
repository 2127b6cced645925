"""`setup`: put the plugin in place, move in from a stock one, and make `scope` the provider.

It installs the dependencies, so this module needs none of them.
"""

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from hermes_scope import hermes
from hermes_scope.commands.setup.choices import Choices
from hermes_scope.core.errors import ScopeError
from hermes_scope.hermes import dependencies


def post_setup(home: Path, config: dict[str, Any]) -> None:
    """`hermes memory setup scope`. Saving `config` would write out all of Hermes' defaults."""
    try:
        code = _set_up(home, Choices(ask=_has_terminal()))
    except ScopeError as error:
        print(f"hermes-scope: {error}", file=sys.stderr)
        code = 2
    if code:
        sys.exit(code)  # Hermes would report success.


def run(args: Namespace) -> int:
    choices = Choices(
        owners=tuple(args.owner),
        claims=tuple(args.claim),
        move_users=args.move_users,
        recall_old=args.recall_old,
        private=args.private,
        ask=_has_terminal() and not (args.no_input or args.json),
        json=args.json,
    )
    return _set_up(hermes.current_home(), choices)


def _set_up(home: Path, choices: Choices) -> int:
    dependencies.install_for_setup()
    from hermes_scope.commands.setup.steps import set_up

    return set_up(home.resolve(), choices)


def _has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()
