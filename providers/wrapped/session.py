"""A wrapped provider's part of a scope: it queues the session's calls, and waits only so long."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from hermes_scope.core.backend import Session
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.recall import Recalled
from hermes_scope.core.tools import Reply
from hermes_scope.providers.wrapped.dispatcher import Dispatcher, QueuedHook
from hermes_scope.providers.wrapped.faults import INITIALIZE
from hermes_scope.providers.wrapped.instance import Instance, Messages
from hermes_scope.providers.wrapped.limits import Limits


class WrappedSession(Session):
    def __init__(
        self, key: ScopeKey, instance: Instance, dispatcher: Dispatcher, limits: Limits
    ) -> None:
        self._key = key
        self._instance = instance
        self._dispatcher = dispatcher
        self._limits = limits
        self._was_called = False

    def open(self) -> None:
        self._queue(INITIALIZE, self._instance.start)

    def close(self) -> None:
        if self._was_called:
            self._queue("on_session_end", self._instance.end, always=True)
            self._queue("shutdown", self._instance.shut_down, always=True)

    def recall(self, query: str, timeout: float) -> Sequence[Recalled]:
        if not query.strip():
            return ()
        call = self._forward("prefetch", query, session_id=self._key.session)
        text = self._text(call, timeout)
        return [Recalled(text)] if text else ()

    def prompt(self) -> str:
        return self._text(self._forward("system_prompt_block"), self._limits.answer)

    def hear(self, hook: str, *args: Any, **kwargs: Any) -> str | None:
        instance = self._instance
        match hook:
            case "sync_turn":
                (user, assistant), messages = args, _copy(kwargs.get("messages"))
                author = kwargs.get("turn_author")
                self._queue(hook, partial(instance.sync, user, assistant, messages, author))
            case "on_pre_compress":
                call = self._queue(hook, partial(instance.before_compression, _copy(args[0])))
                return self._text(call, self._limits.answer)
            case "on_session_switch":
                if kwargs.get("reason") == "compression":  # Its last sight of these messages.
                    self._queue("on_session_end", instance.end)
                self._queue(hook, partial(instance.switch, *args, **kwargs))
            case _:
                self._forward(hook, *args, **kwargs)
        return None

    def use_tool(self, arguments: Mapping[str, Any], *, name: str) -> Reply:
        call = self._forward("handle_tool_call", name, dict(arguments))
        if call is None:
            raise Unavailable(f"{name} was not called: its provider is too far behind.")
        hung = self._limits.hung
        reply: Reply = self._dispatcher.wait(call, hung, lambda hook: hung)
        return reply

    def _forward(self, hook: str, /, *args: Any, **kwargs: Any) -> QueuedHook | None:
        return self._queue(hook, partial(self._instance.call, hook, *args, **kwargs))

    def _queue(
        self, hook: str, run: Callable[[], Any], *, always: bool = False
    ) -> QueuedHook | None:
        call = QueuedHook((self._key.principal, self._key.session), hook, run)
        if not self._dispatcher.submit(call, always=always):
            return None
        self._was_called = True
        return call

    def _text(self, call: QueuedHook | None, timeout: float) -> str:
        with suppress(Unavailable):  # The dispatcher has reported why.
            answer = call and self._dispatcher.wait(call, timeout, self._patience)
            if isinstance(answer, str):
                return answer.strip()
        return ""

    def _patience(self, hook: str) -> float:
        return self._limits.answer if hook == INITIALIZE else self._limits.earlier_call


def open_session(
    key: ScopeKey, serves_everyone: bool, build: Callable[[], WrappedSession]
) -> Iterator[Session]:
    """Nothing shows whether a provider tells people apart, so others get a session that is deaf."""
    if not (key.is_owner or serves_everyone):
        yield Session()
        return
    session = build()
    session.open()
    yield session
    session.close()


def _copy(messages: Messages | None) -> Messages:
    """Hermes goes on changing its list, and the messages in it."""
    return [dict(message) for message in messages or ()]
