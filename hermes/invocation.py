"""Who typed a slash command. Hermes gives a plugin's handler nothing but the arguments.

On the gateway, the hook `pre_gateway_dispatch` sees the message first, in the same task.
"""

import re
import sys
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hermes_scope.core.identity import Caller
from hermes_scope.hermes.callers import caller_of
from hermes_scope.hermes.profiles import current_home

_EVENT: ContextVar[Any] = ContextVar("hermes_scope.event", default=None)
# What ends a code block, and what the gateway takes for a file or a picture to send.
_DIRECTIVE = re.compile(r"`(?=``)|MEDIA(?=:)|!(?=\[)|<(?=img)|\[(?=\[)")
_ZERO_WIDTH = "\u200b"


@dataclass(frozen=True, slots=True)
class Invocation:
    home: Path
    caller: Caller
    is_in_chat: bool = False
    """Whether the answer goes through the gateway, and not to a terminal."""


def note_event(event: Any = None, **_: object) -> None:
    """The hook. It runs before Hermes has authorized the sender, so it only takes note."""
    _EVENT.set(event)


def invocation(command: str, arguments: str) -> Invocation | None:
    """Call it at once, in the handler. None unless the caller is known for certain."""
    if (event := _EVENT.get()) is None:
        return Invocation(current_home(), Caller()) if _is_local_front_end() else None
    _EVENT.set(None)  # Tasks that this one starts would inherit it.
    if (event.get_command(), event.get_command_args().strip()) != (command, arguments):
        return None
    caller = caller_of(vars(event.source) | {"platform": event.source.platform.value})
    return None if caller.is_unknown else Invocation(_home_of(event.source), caller, True)


def as_code_block(text: str) -> str:
    """A text that a chat shows as it is, and in which the gateway finds no order."""
    return f"```\n{_DIRECTIVE.sub(lambda match: match[0] + _ZERO_WIDTH, text)}\n```"


def _home_of(source: Any) -> Path:
    from agent.secret_scope import is_multiplex_active
    from hermes_cli.profiles import get_profile_dir, profile_exists

    profile = getattr(source, "profile", None)
    is_routed = profile and is_multiplex_active() and profile_exists(profile)
    return Path(get_profile_dir(profile)) if is_routed else current_home()


def _is_local_front_end() -> bool:
    """Whether this is the interactive CLI, or the TUI or desktop app with nobody signed in."""
    if (tui := sys.modules.get("tui_gateway.transport")) and (client := tui.current_transport()):
        return not getattr(client, "auth_identity", None)
    cli = sys.modules.get("prompt_toolkit.application.current")
    return cli is not None and cli.get_app_or_none() is not None
