"""`/scope`, in any chat. Hermes loads this at start, so the rest is imported only on use."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from hermes_scope.core.errors import ArgumentError, ScopeError
from hermes_scope.hermes import dependencies
from hermes_scope.hermes.invocation import Invocation, invocation, note_event

NAME = "scope"
UNKNOWN_CALLER = (
    "/scope cannot tell who you are here, so it has done nothing. "
    "On Hermes' own machine, `hermes scope` does the same and more."
)


def register(ctx: Any) -> None:
    ctx.register_hook("pre_gateway_dispatch", note_event)
    ctx.register_command(
        NAME,
        handle,
        description="See and steer what is remembered about you",
        args_hint="[me|why|search|forget|off|on]",
    )


def handle(arguments: str) -> str | Coroutine[Any, Any, str]:
    if (asked := invocation(NAME, arguments)) is None:
        return UNKNOWN_CALLER
    return asyncio.to_thread(_answer, asked, arguments)  # The gateway's loop serves everyone.


def _answer(asked: Invocation, arguments: str) -> str:
    try:
        dependencies.ensure()
        from hermes_scope.commands.slash_replies import reply

        return reply(asked, arguments)
    except ScopeError as error:
        if asked.is_in_chat and not isinstance(error, ArgumentError):  # It may name our files.
            return f"/{NAME} failed. On Hermes' own machine, `hermes scope doctor` says why."
        return f"/{NAME}: {error}"
