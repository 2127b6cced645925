"""One session's instance of a provider, called as Hermes would call it.

Its methods block for as long as the provider does, so only the dispatcher's threads call them.
"""

import inspect
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import Context
from dataclasses import asdict
from functools import cached_property
from typing import Any

from hermes_scope.core.backend import Outbox
from hermes_scope.core.entries import Entry, Turn
from hermes_scope.core.errors import Unavailable, WiringError
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.text import sanitize_value
from hermes_scope.hermes import profile_context
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.providers.wrapped.faults import INITIALIZE, Faults, pinpoint
from hermes_scope.providers.wrapped.source import CannotStart, Source

Messages = list[dict[str, Any]]


def address_of(key: ScopeKey) -> str:
    return f"{key.principal} {key.session}"


class Instance:
    def __init__(
        self, key: ScopeKey, source: Source, faults: Faults, transcript: Transcript, outbox: Outbox
    ) -> None:
        self._outbox = outbox
        self._key = key
        self._source = source
        self._faults = faults
        self._transcript = transcript
        self._provider: Any = None
        # The messages that Hermes ends a session with may be the next session's, so keep our own.
        self._messages: Messages = []
        self._was_rewound = False

    @cached_property
    def _context(self) -> Context:
        return profile_context(self._key.home)

    def start(self) -> None:
        """Initialize a new provider, unless there is one. After a failure, call it again."""
        if self._provider is None:
            try:
                self._provider = self._context.run(self._initialized)
            except CannotStart:
                raise
            except Exception as error:
                raise CannotStart(
                    f"{self._source.name} did not start ({pinpoint(error)}). "
                    "Each call tries again, and turns are kept for it."
                ) from error

    def call(self, hook: str, /, *args: Any, **kwargs: Any) -> Any:
        self._ensure_started()
        return self._context.run(_call, self._provider, hook, *args, **kwargs)

    def sync(self, user: str, assistant: str, messages: Messages, author: object) -> None:
        """Hand over this turn, if it is still in the journal, after any that wait before it."""
        waiting, turn = self._waiting(), Turn(user, assistant)
        if turn in (bodies := [entry.body for entry in waiting]):
            *earlier, own = waiting[: bodies.index(turn) + 1]
            for entry in earlier:
                self._hand_over(entry)
            self._hand_over(own, messages, author)

    def before_compression(self, messages: Messages) -> Any:
        self._messages, self._was_rewound = messages, False
        return self.call("on_pre_compress", sanitize_value(messages))

    def switch(self, *args: Any, **kwargs: Any) -> None:
        self._was_rewound |= bool(kwargs.get("rewound"))
        self.call("on_session_switch", *args, reset=False, **kwargs)

    def end(self) -> None:
        for entry in self._waiting():
            self._hand_over(entry)
        if self._provider is not None:
            messages, self._messages = self._messages, []
            # Hermes does not say which turns were undone, and one may be synced after its undo.
            if self._was_rewound:
                messages = self._transcript.conversation(self._key.session)
            self.call("on_session_end", sanitize_value(messages))

    def shut_down(self) -> None:
        if self._provider is not None:
            self.call("shutdown")

    def _waiting(self) -> Sequence[Entry]:
        with suppress(Unavailable, WiringError):  # The journal is faulty or closed: they stay.
            return self._outbox.waiting(address_of(self._key))
        return ()

    def _hand_over(
        self, entry: Entry, messages: Messages | None = None, author: object = None
    ) -> None:
        """A provider would store each attempt, so the turn leaves the journal first."""
        self._ensure_started()
        if (taken := self._outbox.take(entry.id)) and isinstance(turn := taken.body, Turn):
            said = {"user": turn.user, "assistant": turn.assistant}
            exchange = [{"role": role, "content": text} for role, text in said.items()]
            self._messages = messages or [*self._messages, *exchange]
            optional = {"messages": messages, "turn_author": author}
            given = {name: value for name, value in optional.items() if value}
            self.call("sync_turn", *said.values(), session_id=self._key.session, **given)

    def _ensure_started(self) -> None:
        if self._provider is None:
            self.start()
            self._faults.worked(self._key.principal, INITIALIZE)

    def _initialized(self) -> Any:
        key, provider = self._key, self._source.create_available()
        known = asdict(key.caller) | {
            "hermes_home": str(key.home),
            "parent_session_id": key.parent,
            "session_title": self._transcript.title(key.session),
        }
        given = {name: value for name, value in known.items() if value}
        try:
            _call(provider, INITIALIZE, session_id=key.session, **given)
        except Exception:
            with suppress(Exception):  # Free what it did open. The first failure is the one told.
                provider.shutdown()
            raise
        return provider


def _call(provider: Any, hook: str, /, *args: Any, **kwargs: Any) -> Any:
    """Call a hook with what its signature takes: older providers lack hooks and keywords."""
    method: Callable[..., Any] | None = getattr(provider, hook, None)
    if method is None:
        return None
    parameters = inspect.signature(method).parameters
    if all(each.kind is not each.VAR_KEYWORD for each in parameters.values()):
        if "metadata" in kwargs.keys() - parameters.keys() and len(parameters) > len(args):
            args = (*args, kwargs["metadata"])  # Hermes passes it by position, under any name.
        kwargs = {name: value for name, value in kwargs.items() if name in parameters}
    if "messages" in kwargs:
        kwargs["messages"] = sanitize_value(kwargs["messages"])
    return method(*args, **kwargs)
