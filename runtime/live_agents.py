"""The agents that Hermes has not yet shut down or dropped, each known by its lease."""

import time
import weakref
from functools import partial

from hermes_scope.journal.delivery import Delivery
from hermes_scope.runtime.agent_lease import AgentLease
from hermes_scope.runtime.background_tasks import BackgroundTasks
from hermes_scope.runtime.session_tracker import SessionTracker


class LiveAgents:
    def __init__(self, delivery: Delivery, background_tasks: BackgroundTasks) -> None:
        self._delivery = delivery
        self._background_tasks = background_tasks
        self._trackers: dict[AgentLease, SessionTracker] = {}

    def __len__(self) -> int:
        return len(self._trackers)

    def add(self, agent: object, lease: AgentLease, tracker: SessionTracker) -> None:
        self._trackers[lease] = tracker
        # Hermes often drops an agent without shutting it down.
        remove = partial(self.remove, lease)
        weakref.finalize(agent, self._background_tasks.submit, remove).atexit = False

    def remove(self, lease: AgentLease) -> None:
        if lease.key:  # No turn is coming to fill its session's batch.
            self._delivery.flush(lease.key)
        lease.release()
        self._trackers.pop(lease, None)

    def await_syncs(self, timeout: float) -> None:
        deadline = time.monotonic() + timeout
        for tracker in self._trackers.copy().values():
            tracker.await_syncs(deadline - time.monotonic())

    def remove_all(self) -> None:
        for lease in self._trackers.copy():
            self.remove(lease)

    def close(self) -> None:
        """Close their scopes, and start no delivery: the workers are about to stop."""
        for lease in self._trackers.copy():
            lease.release()
        self._trackers.clear()
