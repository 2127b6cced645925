"""`setup`: put the plugin in place, move in from a stock one, and make `scope` the provider.

It installs the dependencies, so this module needs none of them.
"""

import sys
from argparse import Namespace
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hermes_scope import hermes
from hermes_scope.core.errors import ScopeError
from hermes_scope.core.moving import Choices
from hermes_scope.hermes import dependencies


@dataclass(frozen=True, slots=True)
class Options:
    choices: Choices = field(default_factory=Choices)
    disown: tuple[str, ...] = ()
    yes: bool = False
    history: bool = True
    rebuild: bool = False
    ask: bool = False
    """Whether there is someone at a terminal to decide the rest."""
    json: bool = False


def post_setup(home: Path, config: dict[str, Any]) -> None:
    """`hermes memory setup scope`. Saving `config` would write out all of Hermes' defaults."""
    try:
        code = _set_up(home, Options(ask=_has_terminal()))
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
    )
    ask = _has_terminal() and not (args.no_input or args.json)
    options = Options(
        choices, tuple(args.disown), args.yes, not args.no_history, args.rebuild, ask, args.json
    )
    return _set_up(hermes.current_home(), options)


def _set_up(home: Path, options: Options) -> int:
    dependencies.install_for_setup()
    from hermes_scope.commands.setup.steps import set_up

    return set_up(home.resolve(), options)


def _has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()
