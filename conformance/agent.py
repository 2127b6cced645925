"""The memory side of one Hermes `AIAgent`: Hermes' own loader and manager, with no model."""

import contextvars
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from agent.memory_manager import MemoryManager
from gateway.session_context import set_current_session_id
from hermes_constants import set_hermes_home_override
from hermes_logging import set_session_context
from plugins.memory import load_memory_provider

from hermes_scope.conformance.report import CannotCheck
from hermes_scope.conformance.witness import Witness

Messages = list[dict[str, Any]]

_WORKER_TIMEOUT = 120


class Agent:
    """Each method makes the calls of the part of Hermes that its docstring names."""

    def __init__(
        self, provider: str, home: Path, session: str, identity: Mapping[str, str], witness: Witness
    ) -> None:
        """agent/agent_init.py"""
        self.witness = witness
        self.manager = MemoryManager()
        self._turns = 0
        self._logged_session = ""
        self._context = contextvars.Context()
        self.run(set_hermes_home_override, home)
        self.move_to(session)
        self.provider = self.run(load_memory_provider, provider)
        if self.provider is None or not self.run(self.provider.is_available):
            state = "could not be loaded" if self.provider is None else "says it is not available"
            raise CannotCheck(f"{provider} {state} in a new home; an inspector can configure it")
        self.manager.add_provider(witness)
        self.run(self.manager.add_provider, self.provider)
        self.run(
            self.manager.initialize_all,
            session,
            agent_context="primary",
            agent_workspace="hermes",
            **identity,
        )

    def run(self, call: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Make a call with the context variables and thread-local that its own thread would have.

        Until this agent's first turn, the thread-local is whatever another agent left there.
        """
        if self._logged_session:
            set_session_context(self._logged_session)
        return self._context.run(call, *args, **kwargs)

    def move_to(self, session: str) -> None:
        """What every change of session does before the provider is told."""
        self.witness.session = session
        self.run(set_current_session_id, session)

    def begin_turn(self, text: str) -> str:
        """agent/turn_context.py. Returns all that the provider put in the prompt."""
        self._turns += 1
        self._logged_session = self.witness.session
        system_prompt = self.run(self.manager.build_system_prompt)
        self.run(self.manager.on_turn_start, self._turns, text)
        return f"{system_prompt}\n{self.run(self.manager.prefetch_all, text)}"

    def end_turn(self, text: str, reply: str, messages: Messages) -> None:
        """run_agent.py"""
        session = self.witness.session
        self.witness.turns_in_transit += 1
        self.run(self.manager.sync_all, text, reply, session_id=session, messages=messages)
        self.run(self.manager.queue_prefetch_all, text, session_id=session)

    def compress(self, messages: Messages, record: Callable[[], str]) -> None:
        """agent/conversation_compression.py. `record` updates state.db and returns the session."""
        old = self.witness.session
        self.run(self.manager.on_pre_compress, messages)
        self.run(self.manager.on_session_end, messages)
        if (new := record()) != old:
            self._logged_session = new
            self.move_to(new)
        self.run(self.manager.on_session_switch, new, parent_session_id=old, reason="compression")

    def delegate(self, child: str) -> None:
        """tools/delegate_tool.py. The subagent overwrites HERMES_SESSION_ID and leaves it so."""
        self._context.copy().run(set_current_session_id, child)
        self.run(self.manager.on_delegation, "Count the lockers", "Done", child_session_id=child)

    def add_to_builtin_memory(self, text: str) -> None:
        """agent/tool_executor.py, after Hermes' own `memory` tool has written to USER.md."""
        self.run(
            self.manager.notify_memory_tool_write,
            {"success": True},
            {"action": "add", "target": "user", "content": text},
            build_metadata=lambda: {"session_id": self.witness.session, "tool_name": "memory"},
        )

    def shut_down(self, messages: Messages) -> None:
        """run_agent.py: the session ends first, and only then is the worker drained."""
        self.run(self.manager.on_session_end, messages)
        self.catch_up()
        self.run(self.manager.shutdown_all)

    @property
    def is_held(self) -> bool:
        return not self.witness.worker_may_run.is_set()

    def hold(self) -> None:
        """Keep the sync worker from passing anything on."""
        self.witness.worker_may_run.clear()

    def catch_up(self) -> None:
        """Let the sync worker finish its queue."""
        self.witness.worker_may_run.set()
        if not self.manager.flush_pending(_WORKER_TIMEOUT):
            raise CannotCheck(f"the provider kept Hermes' sync worker for {_WORKER_TIMEOUT} s")
