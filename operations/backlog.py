"""Undelivered writes: which are stuck, and delivering them now."""

import time
from collections.abc import Callable, Collection, Sequence

from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError, unknown
from hermes_scope.core.moving import Progress, unseen
from hermes_scope.core.wording import iso
from hermes_scope.journal import inspection, repairs
from hermes_scope.journal.inspection import Waiting

PATIENCE = 60.0
"""Seconds for which a command waits while delivery gets nowhere."""


def stranded(
    application: Application, waiting: Sequence[Waiting], ids: Collection[str]
) -> list[Waiting]:
    """The writes that will not arrive by themselves; or, given ids, those among them."""
    found = [w for w in waiting if w.set_aside or w.backend not in application.backends()]
    known = {write.id for write in found}
    for given in ids:
        if not (given and any(id_.startswith(given) for id_ in known)):
            raise ScopeError(unknown("set-aside write", given, known))
    return [write for write in found if not ids or write.id.startswith(tuple(ids))]


def deliver(
    application: Application, outstanding: Callable[[], list[Waiting]], progress: Progress = unseen
) -> list[Waiting]:
    """Try afresh until nothing is outstanding or an attempt fails, and return what is left."""
    repairs.retry(application.database(), outstanding())
    if not (left := outstanding()):
        return []
    application.delivery().start()
    attempted, deadline = False, time.monotonic() + PATIENCE
    with progress("Delivering", len(left)) as advance:
        while left and time.monotonic() < deadline:
            if attempted:
                if any(write.error for write in left):
                    break
                time.sleep(0.2)  # Another process is delivering them, or a server is at work.
            attempted = application.delivery().drain(1.0) or attempted
            before, left = len(left), outstanding()
            if len(left) < before:
                advance(before - len(left))
                deadline = time.monotonic() + PATIENCE
    return left


def deliver_own(
    application: Application, principal: str, backends: Collection[str], progress: Progress
) -> list[Waiting]:
    """Deliver a principal's pending writes to these back ends, and return what is left."""

    def pending() -> list[Waiting]:
        waiting = inspection.waiting(application.database(), principal)
        return [write for write in waiting if write.backend in backends and not write.set_aside]

    return deliver(application, pending, progress)


def retry(
    application: Application, ids: Collection[str] = (), progress: Progress = unseen
) -> tuple[int, list[Waiting]]:
    """Deliver all that waits, or these set-aside writes. Return how many went, and the rest."""
    journal, backends = application.database(), application.backends()
    application.delivery().require_saved()
    waiting = inspection.waiting(journal)
    chosen = stranded(application, waiting, ids) if ids else waiting
    keys = {(write.id, write.backend) for write in chosen if write.backend in backends}

    def outstanding() -> list[Waiting]:
        return [w for w in inspection.waiting(journal) if (w.id, w.backend) in keys]

    left = deliver(application, outstanding, progress)
    homeless = (write for write in chosen if write.backend not in backends)
    left += (write._replace(error="it is not in memory.scope.backends") for write in homeless)
    return len(chosen) - len(left), left


def describe(write: Waiting) -> dict[str, object]:
    fields = ("id", "backend", "principal", "bank", "session", "kind", "set_aside", "error")
    return {name: getattr(write, name) for name in fields} | {"written_at": iso(write.written_at)}
