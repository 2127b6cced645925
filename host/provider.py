"""The `MemoryProvider` that Hermes sees. Nothing that fails behind it goes unreported.

Setup has to find this provider before it installs the dependencies, so they are imported late.
"""

import hashlib
import inspect
import json
import logging
import os
import sys
import threading
import time
import traceback
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from agent.memory_provider import MemoryProvider

from hermes_scope import hermes
from hermes_scope.core.errors import ScopeError, SettingsError, explain
from hermes_scope.host.loading import applications

if TYPE_CHECKING:
    from hermes_scope.runtime.agent import Agent

logger = logging.getLogger("hermes_scope")

_HERMES_WAITS = 7.5

Messages = list[dict[str, Any]]


@dataclass(frozen=True, slots=True)
class RecallStatus:
    """For the line in which Hermes, after 0.19, says that something was recalled."""

    count: int
    provider_label: str = "Scope"
    glyph: str = "🧠"


class ScopeProvider(MemoryProvider):  # type: ignore[misc]
    name = "scope"
    pre_compress_checkpoint_api_version = 2

    def __init__(self) -> None:
        self._session = ""
        self._given: dict[str, Any] | None = None
        self._agent: Agent | None = None
        self._lock = threading.Lock()
        self._recalled = 0
        self._warn: Callable[[], Callable[[str], object] | None] = lambda: None
        # Faults that kept the agent from being built, and whether each has been told.
        self._faults: dict[str, bool] = {}

    def is_available(self) -> bool:
        """Always: Hermes drops an unavailable provider without a word, and we have one to say."""
        return True

    def initialize(self, session_id: str, **kwargs: Any) -> None:
        # `hermes -z` passes a callback, but discards all that it prints.
        is_muted = getattr(sys.stdout, "name", None) == os.devnull
        callback = None if is_muted else kwargs.get("warning_callback")
        # Callbacks are methods of Hermes' agent, which holding them would keep alive.
        self._warn = (
            weakref.WeakMethod(callback) if inspect.ismethod(callback) else lambda: callback
        )
        given = {name: value for name, value in kwargs.items() if not callable(value)}
        given["hermes_home"] = given.get("hermes_home") or hermes.current_home()
        self._session, self._given, self._agent = session_id or "", given, None
        with self._guard("initialize"):
            self.agent.open()

    @property
    def agent(self) -> "Agent":
        """Built at the first call that can, so that a repair needs no restart."""
        with self._lock:
            if self._agent is None:
                if self._given is None:
                    raise ScopeError("Hermes has not initialized the memory provider yet")
                home = Path(self._given["hermes_home"])
                self._agent = applications().new_agent(home, self._session, self._given)
                self._faults.clear()
            return self._agent

    def get_tool_schemas(self) -> list[dict[str, Any]]:
        with self._guard("get_tool_schemas"):
            if self._agent is not None:
                return self._agent.tool_schemas()
            try:
                return applications().get(hermes.current_home()).toolbox().schemas(for_owner=True)
            except SettingsError:  # Hermes asks once. Each call will say what to mend.
                from hermes_scope.containers.backends import default_tools

                return [dict(tool.schema) for tool in default_tools()]
        return []

    def handle_tool_call(self, tool_name: str, args: dict[str, Any], **kwargs: Any) -> str:
        try:
            return self.agent.call(tool_name, args)
        except Exception as error:  # noqa: BLE001 - the model is told
            return json.dumps({"error": _describe(error)})

    def system_prompt_block(self) -> str:
        with self._guard("system_prompt_block"):
            return self.agent.prompt()
        return ""

    def on_turn_start(self, turn_number: int, message: str, **kwargs: Any) -> None:
        self._session = hermes.turn_session() or self._session
        self._recalled = 0  # Hermes asks for no recall for a bare "yes".
        with self._guard("on_turn_start"):
            self.agent.start_turn(turn_number, message, kwargs)

    def prefetch(self, query: str, *, session_id: str = "", **kwargs: Any) -> str:
        recalled, began, self._recalled = "", time.monotonic(), 0
        with self._guard("prefetch"):
            recalled = self.agent.prefetch(query, session_id)
        if time.monotonic() - began > _HERMES_WAITS:
            return recalled  # No one is listening any more, so the news must keep.
        self._recalled = recalled.count("\n- ")
        # With no callback to warn through, the model has to pass the news on.
        news = [f"Memory notice, to pass on to the user: {text}" for text in self._take_news()]
        return "\n".join(filter(None, [*news, recalled]))

    def recall_status(self) -> RecallStatus | None:
        is_shown = self._recalled and self._agent is not None and self._agent.shows_status
        return RecallStatus(self._recalled) if is_shown else None

    def queue_prefetch(self, query: str, *, session_id: str = "", **kwargs: Any) -> None:
        with self._guard("queue_prefetch"):
            self.agent.relay("queue_prefetch", session_id, query, session_id=session_id)

    def sync_turn(
        self,
        user_content: str,
        assistant_content: str,
        *,
        session_id: str = "",
        messages: Messages | None = None,
        turn_author: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        extras = {"messages": messages, "turn_author": turn_author}
        with self._guard("sync_turn"):
            self.agent.sync(user_content or "", assistant_content or "", session_id, extras)

    def on_session_switch(
        self,
        new_session_id: str,
        *,
        parent_session_id: str = "",
        reset: bool = False,
        rewound: bool = False,
        reason: str = "",
        **kwargs: Any,
    ) -> None:
        if not new_session_id:
            return
        self._session = new_session_id
        with self._guard("on_session_switch"):
            self.agent.switch(
                new_session_id, parent_session_id or "", reset=reset, rewound=rewound, reason=reason
            )

    def on_session_end(self, messages: Messages, **kwargs: Any) -> None:
        with self._guard("on_session_end"):
            self.agent.end_session(messages)

    def on_pre_compress(
        self, messages: Messages, *, require_checkpoint: bool = False, **kwargs: Any
    ) -> str:
        if require_checkpoint:  # An error here keeps Hermes from compressing, and it says so.
            self.agent.checkpoint()
        with self._guard("on_pre_compress"):
            return self.agent.before_compression(messages)
        return ""

    def on_memory_write(
        self, action: str, target: str, content: str, metadata: Any = None, **kwargs: Any
    ) -> None:
        with self._guard("on_memory_write"):
            self.agent.mirror(action, target, content, metadata or {})

    def on_delegation(self, task: str, result: str, **kwargs: Any) -> None:
        with self._guard("on_delegation"):
            self.agent.relay("on_delegation", "", task, result, **kwargs)

    def shutdown(self) -> None:
        with self._guard("shutdown"):
            if self._agent is not None:
                self._agent.shutdown()

    def identity_signature(self) -> dict[str, str]:
        """When this changes the gateway builds new agents, so that new settings take effect."""
        written = repr(hermes.setting(None, "memory", "scope"))  # It may hold a password.
        return {"scope.settings": hashlib.sha256(written.encode(errors="replace")).hexdigest()}

    @contextmanager
    def _guard(self, hook: str) -> Iterator[None]:
        """Hermes would only log a hook's failure."""
        try:
            yield
        except Exception as error:  # noqa: BLE001 - the user is told
            text = _describe(error)
            if self._agent is not None:
                self._agent.failed(hook, error, text)
            elif text not in self._faults:
                logger.warning("%s", text)
                self._faults[text] = False
        else:
            if self._agent is not None:
                self._agent.worked(hook)
        if warn := self._warn():
            for text in self._take_news():
                warn(f"Memory: {text}")

    def _take_news(self) -> list[str]:
        if self._agent is not None:
            return self._agent.notices.take(self._agent.principal)
        untold = [text for text, told in self._faults.items() if not told]
        self._faults |= dict.fromkeys(untold, True)
        return untold


def _describe(error: Exception) -> str:
    if isinstance(error, SettingsError):
        return f"Nothing is being remembered until this is mended: {error}"
    if not isinstance(error, ScopeError):
        # The frames without the message, which may quote a memory.
        logger.error("%s\n%s", type(error), "".join(traceback.format_tb(error.__traceback__)))
        return f"hermes-scope failed unexpectedly ({explain(error)}); Hermes' log says where."
    return str(error)
