"""A provider that stands ahead of the one under test, in the same `MemoryManager`.

It hears each call just before the other does. So it can hold up Hermes' sync worker, as any slow
hook would, and it can tell which awkward orderings the other provider really met.
"""

import threading
from typing import Any

from agent.memory_provider import MemoryProvider

from hermes_scope.conformance.report import Ordering


class Witness(MemoryProvider):  # type: ignore[misc]
    name = "builtin"  # The one name that Hermes accepts beside an external provider.

    def __init__(self, orderings: set[Ordering]) -> None:
        self.worker_may_run = threading.Event()
        self.worker_may_run.set()
        self._orderings = orderings
        self._front_end = threading.current_thread()
        self._turns_started: set[str] = set()
        self._resumed = ""
        self.session = ""
        """The session that Hermes is really in."""
        self.turns_in_transit = 0

    def is_available(self) -> bool:
        return True

    def get_tool_schemas(self) -> list[dict[str, Any]]:
        return []

    def initialize(self, session_id: str, **_: object) -> None:
        self.session = session_id

    def on_turn_start(self, *_: object) -> None:
        self._turns_started.add(self.session)

    def sync_turn(self, *_: object, session_id: str) -> None:
        self.worker_may_run.wait()
        self.turns_in_transit -= 1
        if self._resumed == self.session != session_id:
            self._orderings.add(Ordering.LATE_SYNC)

    def on_session_end(self, _: object) -> None:
        if threading.current_thread() is not self._front_end:
            self.worker_may_run.wait()
        elif self.turns_in_transit:
            self._orderings.add(Ordering.END_BEFORE_SYNC)

    def on_session_switch(self, session: str, *, reason: str = "", **_: object) -> None:
        if reason == "resume":
            self._resumed = session
        if reason == "new_session" and session in self._turns_started:
            self._orderings.add(Ordering.TURN_BEFORE_SWITCH)
        if reason == "new_session" and self._resumed == self.session != session:
            self._orderings.add(Ordering.STALE_SWITCH)
