"""Start an application's threads, and finish its work before the process exits."""

import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from hermes_scope.core.backend import Backend
from hermes_scope.core.errors import Unavailable, explain
from hermes_scope.journal.database import Database
from hermes_scope.journal.delivery import Delivery
from hermes_scope.journal.notices import NoticeBoard
from hermes_scope.runtime.background_tasks import BackgroundTasks
from hermes_scope.runtime.live_agents import LiveAgents

DRAIN_WAIT = 5.0
"""Seconds that a shutdown waits for delivery."""

SYNC_WAIT = 1.0
"""Seconds that an exit waits for the sync of a turn that has begun."""


@dataclass(eq=False)
class Lifecycle:
    backends: Mapping[str, Backend]
    delivery: Delivery
    database: Database
    notices: NoticeBoard
    background_tasks: BackgroundTasks
    live_agents: LiveAgents
    is_started: bool = field(default=False, init=False)
    _warm: set[str] = field(default_factory=set, init=False)
    _lock: threading.Lock = field(default_factory=threading.Lock, init=False)

    def start(self) -> None:
        """Call it for each agent. A back end that failed to start is then tried again."""
        with self._lock:
            for name in (name for name in self.backends if name not in self._warm):
                self._start_backend(name)
            if not self.is_started:
                self.delivery.start()
                self.background_tasks.start()
                self.is_started = True

    def drain(self, timeout: float = DRAIN_WAIT) -> None:
        """The process may be about to exit: give delivery a bounded chance."""
        if self.is_started:
            deadline = time.monotonic() + timeout
            self.delivery.drain(timeout)
            for backend in self.backends.values():
                backend.drain(deadline - time.monotonic())
            with suppress(Unavailable):  # The journal's fault is the very notice being saved.
                self.notices.save()
                self.database.scrub()

    def shut_down(self) -> None:
        """Shut down the agents that Hermes did not: ACP exits without calling any hook."""
        self.live_agents.await_syncs(SYNC_WAIT)
        self.live_agents.remove_all()
        self.drain()

    def close(self) -> None:
        self.is_started = False

    def _start_backend(self, name: str) -> None:
        topic = f"start {name}"
        try:
            self.backends[name].start()
        except Exception as error:  # noqa: BLE001 - one back end must not stop the others
            text = f"{name} did not start ({explain(error)}). The next session will try again."
            self.notices.report(topic, text)
        else:
            self._warm.add(name)
            self.notices.resolve(topic, f"{name} has started.")
