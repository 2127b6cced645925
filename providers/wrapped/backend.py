"""Another Hermes provider, as a back end."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from hermes_scope.core.backend import Backend, Finding, Services
from hermes_scope.core.entries import UNSENT, Accepted, Batch, Body, Turn
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.tools import Tool
from hermes_scope.hermes import profile_context
from hermes_scope.hermes.memory_providers import tool_schemas
from hermes_scope.providers.wrapped.dispatcher import Dispatcher, QueuedHook
from hermes_scope.providers.wrapped.instance import address_of
from hermes_scope.providers.wrapped.limits import Limits
from hermes_scope.providers.wrapped.session import WrappedSession
from hermes_scope.providers.wrapped.source import Source
from hermes_scope.scoping.scopes import Scopes

_LONGEST_WAIT = 600.0


class WrappedBackend(Backend):
    """A provider that cannot be loaded has no tools, and leaves the other back ends working."""

    listens = True
    deduplicates = True  # A turn is taken out of the journal before the provider sees it.
    takes_past = False
    batch_size = 1000

    def __init__(
        self,
        services: Services,
        source: Source,
        dispatcher: Dispatcher,
        limits: Limits,
        scopes: Callable[[], Scopes],
    ) -> None:
        self._scopes = scopes
        self._limits = limits
        self._home = services.home
        self._source = source
        self._dispatcher = dispatcher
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

    def address(self, key: ScopeKey, body: Body) -> str | None:
        is_served = key.is_owner or self.serves_everyone
        return address_of(key) if is_served and isinstance(body, Turn) else None

    def deliver(self, batch: Batch) -> Accepted | None:
        """A session's own instance takes its turns. Those that none has taken get one opened."""
        turns = [entry for entry in batch.entries if self.address(entry.key, entry.body)]
        if not turns:
            return None
        key = replace(turns[0].key, home=self._home)
        age = time.time() - turns[0].said_at.timestamp()
        has_waited = batch.receipt or age > _LONGEST_WAIT
        if has_waited and not self._dispatcher.is_busy((key.principal, key.session)):
            self._scopes().lease(key).release()  # An instance takes what is left as it ends.
        return Accepted(UNSENT, max(self._limits.untaken, min(age, _LONGEST_WAIT)))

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
        timeout = self._limits.loading
        return self._dispatcher.wait(call, timeout, lambda hook: timeout)
