"""Another Hermes provider, as a back end."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from hermes_scope.core.backend import Backend, Finding, Services
from hermes_scope.core.entries import Body
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.tools import Tool
from hermes_scope.hermes import profile_context
from hermes_scope.hermes.memory_providers import tool_schemas
from hermes_scope.providers.wrapped.dispatcher import Dispatcher, QueuedHook
from hermes_scope.providers.wrapped.limits import Limits
from hermes_scope.providers.wrapped.session import WrappedSession
from hermes_scope.providers.wrapped.source import Source


class WrappedBackend(Backend):
    """A provider that cannot be loaded has no tools, and leaves the other back ends working."""

    listens = True

    def __init__(
        self, services: Services, source: Source, dispatcher: Dispatcher, limits: Limits
    ) -> None:
        self._home = services.home
        self._source = source
        self._dispatcher = dispatcher
        self._timeout = limits.loading
        self.serves_everyone = source.name in services.settings.serve_everyone
        try:  # Hermes asks for tools before any session, so an instance that has none lists them.
            schemas = self._ask(lambda: tool_schemas(source.create()))
        except Unavailable:  # The dispatcher has reported why.
            schemas = []
        self.tools = [
            Tool(
                schema,
                partial(WrappedSession.use_tool, name=schema["name"]),
                owner_only=not self.serves_everyone,
            )
            for schema in schemas
        ]

    def start(self) -> None:
        self._dispatcher.keep_threads()

    def address(self, key: ScopeKey, body: Body) -> None:
        """The journal delivers until it is sure, and a provider would store each attempt."""

    def examine(self, *, thorough: bool) -> Iterator[Finding]:
        name = self._source.name
        try:
            self._ask(self._source.create_available)
        except Unavailable as fault:
            yield Finding(name, str(fault), f"Mend {name}, or remove it from `backends`.")
        else:
            served = "everyone" if self.serves_everyone else "the owner only"
            yield Finding(name, f"wrapped, with {len(self.tools)} tools; serves {served}")

    def backup_paths(self) -> list[Path]:
        try:
            declared = self._ask(lambda: getattr(self._source.create(), "backup_paths", list)())
        except Unavailable:  # The dispatcher has reported why.
            declared = []
        return [Path(path).expanduser() for path in declared or ()]

    def drain(self, timeout: float) -> None:
        self._dispatcher.drain(timeout)

    def _ask(self, question: Callable[[], Any]) -> Any:
        """Even importing a provider may hang, so it is not done on the caller's thread."""
        call = QueuedHook(
            (OWNER, ""), "loading", partial(profile_context(self._home).run, question)
        )
        self._dispatcher.submit(call, always=True)
        return self._dispatcher.wait(call, self._timeout, lambda hook: self._timeout)
