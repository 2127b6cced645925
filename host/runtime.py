"""One Hermes home's process-lifetime objects, assembled from its settings."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Protocol
from weakref import WeakSet

from hermes_scope import hermes
from hermes_scope.containers.application import Application
from hermes_scope.core.backend import Backend, Session
from hermes_scope.core.errors import Unavailable, explain
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.settings import Settings
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.host.backends import container_for
from hermes_scope.journal.delivery import BackendOutbox
from hermes_scope.runtime.agent_lease import AgentLease
from hermes_scope.runtime.background_tasks import BackgroundTasks
from hermes_scope.runtime.toolbox import Toolbox
from hermes_scope.runtime.undo import UndoWatcher

HAND_OVER = 5.0
"""Seconds that a shutdown waits for delivery."""

SYNC_WAIT = 1.0
"""Seconds that an exit waits for the sync of a turn that has begun."""

_RECALL_THREADS = 32


class Talker(Protocol):
    def await_syncs(self, timeout: float) -> None: ...


class Runtime:
    """Building one starts no thread and touches no file. `start` does."""

    def __init__(self, home: Path, settings: Settings) -> None:
        self.home = home
        self.settings = settings
        self.application = application = Application(home=home, settings=settings)
        self.notices = application.notices()
        self.delivery = application.delivery()
        self.ledger = application.ledger()

        self.containers = {name: container_for(name, application) for name in settings.backends}
        self.backends: dict[str, Backend] = {}
        for name, container in self.containers.items():
            container.services.override(application.services(BackendOutbox(self.delivery, name)))
            self.backends[name] = container.backend()
            self.delivery.attach(name, self.backends[name])
        self.scopes = application.scopes(*self.containers.values(), on_failure=self._report_close)
        self.toolbox = Toolbox(self.backends, settings, self.notices)

        self.transcript = Transcript(home, self.notices)
        self.undo = UndoWatcher(
            home, self.transcript, self.ledger, application.writer(), self.delivery
        )
        self.recall_pool = hermes.daemon_pool(_RECALL_THREADS, "scope-recall")
        self.janitor = BackgroundTasks(
            {self.delivery.save: 1, self.notices.save: 1, self.undo.sweep: 60}
        )
        self.holds: set[AgentLease] = set()
        """One for each live agent."""
        self.talkers: WeakSet[Talker] = WeakSet()
        """The agents that have not been shut down, and so may have a sync on its way."""
        self.is_started = False

    def start(self) -> None:
        if not self.is_started:
            self.is_started = True
            for backend in self.backends.values():
                backend.start()
            self.delivery.start()
            self.janitor.start()

    def session(self, backend: str) -> Session:
        """A back end's part of the scope that this thread has leased."""
        session: Session = self.containers[backend].session()
        return session

    def release(self, hold: AgentLease) -> None:
        """An agent has gone, so no turn is coming to fill its session's batch."""
        if hold.key:
            self.delivery.flush(hold.key)
        hold.release()
        self.holds.discard(hold)

    def wind_up(self) -> None:
        """Shut down for the agents that Hermes did not: ACP exits without calling any hook."""
        deadline = time.monotonic() + SYNC_WAIT
        for talker in list(self.talkers):
            talker.await_syncs(deadline - time.monotonic())
        self._release_all()
        self.hand_over()

    def hand_over(self, timeout: float = HAND_OVER) -> None:
        """The process may be about to exit: give delivery a bounded chance."""
        if self.is_started:
            deadline = time.monotonic() + timeout
            self.delivery.drain(timeout)
            for backend in self.backends.values():
                backend.drain(deadline - time.monotonic())
            with suppress(Unavailable):  # The journal's fault is the very notice being saved.
                self.notices.save()
                self.application.database().scrub()

    def close(self) -> None:
        """Stop at once. What is undelivered stays in the journal for the next process."""
        self.is_started = False
        self.janitor.stop(HAND_OVER)
        self.delivery.stop(1.0)
        self._release_all()
        self.recall_pool.shutdown(wait=False, cancel_futures=True)
        for name, backend in self.backends.items():
            backend.close()
            self.containers[name].shutdown_resources()
        self.transcript.close()
        self.application.database().close()

    def _release_all(self) -> None:
        for hold in self.holds.copy():
            self.release(hold)

    def _report_close(self, key: ScopeKey, failures: ExceptionGroup[Exception]) -> None:
        self.notices.report(
            f"close {key.principal} {key.session}",
            f"Part of session {key.session}'s memory did not close cleanly: {explain(failures)}.",
            key.principal,
        )
