"""One attempt at one batch, and what follows from each way that it can end."""

import time
from collections.abc import Sequence

from hermes_scope.core.backend import Backend, Notices
from hermes_scope.core.batching import Queued
from hermes_scope.core.entries import Accepted, Batch
from hermes_scope.core.errors import Rejected, Unavailable, explain
from hermes_scope.journal.backlog import Backlog, batch_id

FIRST_DELAY = 0.25
LONGEST_DELAY = 30.0
MAX_FAILURES = 8
SET_ASIDE_DELAY = 3600.0


def store_fault(outage: Unavailable) -> str:
    """The same words whether a read or a write meets the fault, so that it is told once."""
    return f"{outage} Meanwhile writes are kept, and recall may miss things."


def set_aside_topic(backend: str, entry: str) -> str:
    return f"set aside {backend} {entry}"


class BatchDelivery:
    def __init__(self, backend: Backend, backlog: Backlog, notices: Notices) -> None:
        self.backend = backend
        self.backlog = backlog
        self._notices = notices

    def attempt(self, rows: Sequence[Queued]) -> bool:
        """Deliver a batch, and say whether the rest of the plan that it came from still stands."""
        head = rows[0]
        if head.batch is None and not self.backend.deduplicates:
            self.backlog.seal(rows)
        principal = None
        try:
            entries = self.backlog.load(rows)
            if not entries:  # Another process delivered them, or the user undid them.
                return True
            principal = entries[0].key.principal
            batch = Batch(batch_id(rows), head.address, entries, head.receipt, head.failures)
            outcome = self.backend.deliver(batch)
        except Unavailable as outage:
            self._postpone(rows, outage, wait=outage.retry_after)
            if self.backend.is_local:  # A server's outage is for its back end to tell everyone.
                self._notices.report(self._topic(head), store_fault(outage), principal)
            return False
        except Exception as error:  # noqa: BLE001 - no back end's bug may stop delivery
            self._fail(rows, error, principal)
            return False
        if isinstance(outcome, Accepted):
            due_at = time.time() + outcome.ask_again_in
            self.backlog.update(rows, receipt=outcome.receipt, due_at=due_at, set_aside=False)
        else:
            self.backlog.finish(rows)
            self._notices.resolve(self._topic(head), f"Memory bank {head.address} works again.")
            self._notices.resolve(set_aside_topic(self.backlog.backend, head.id))
        return True

    def _fail(self, rows: Sequence[Queued], error: Exception, principal: str | None) -> None:
        hopeless = isinstance(error, Rejected)
        failures = rows[0].failures + 1
        # After any other failure a server may hold the batch, and its parts would double it.
        if len(rows) > 1 and (hopeless or self.backend.deduplicates):
            self.backlog.seal(*([row._replace(batch=None)] for row in rows))
        elif hopeless or failures >= MAX_FAILURES:
            self.backlog.update(
                rows,
                set_aside=True,
                receipt=None,
                failures=failures,
                error=explain(error),
                due_at=None if hopeless else time.time() + SET_ASIDE_DELAY,
            )
            topic = set_aside_topic(self.backlog.backend, rows[0].id)
            if not rows[0].set_aside:  # The user has retried it, and it is news that it failed.
                self._notices.resolve(topic)
            self._notices.report(
                topic,
                f"{self.backlog.backend} did not take a write ({explain(error)}). "
                "It is kept: see `hermes scope doctor`.",
                principal,
            )
        else:
            self._postpone(rows, error, failures=failures, receipt=None)

    def _postpone(
        self, rows: Sequence[Queued], error: Exception, wait: float = 0.0, **columns: object
    ) -> None:
        attempts = rows[0].attempts
        delay = max(wait, min(LONGEST_DELAY, FIRST_DELAY * 2 ** min(attempts, 16)))
        self.backlog.update(
            rows, attempts=attempts + 1, due_at=time.time() + delay, error=explain(error), **columns
        )

    def _topic(self, row: Queued) -> str:
        return f"{self.backlog.backend} {row.address}"
