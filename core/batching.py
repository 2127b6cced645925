"""What to deliver next from one lane: a queue of entries that must keep their order."""

import hashlib
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hermes_scope.core.backend import Backend
from hermes_scope.core.keys import ScopeKey

REMOVALS = ("retraction", "mirror", "forget")
"""The kinds of entry that may take text away."""


class Queued(NamedTuple):
    """One entry's progress towards one back end. Times are seconds since the epoch."""

    seq: int
    id: str
    lane: str
    address: str
    kind: str
    written_at: float
    batch: str | None
    receipt: str | None
    attempts: int
    failures: int
    set_aside: bool
    flushed: bool
    """Whether its session has ended, so that no later turn is worth waiting for."""
    due_at: float | None
    """None for an entry that waits for the user to retry it."""


@dataclass(frozen=True, slots=True)
class Schedule:
    ready: list[list[Queued]]
    """Batches to attempt, in order, stopping at the first that fails."""
    wake_at: float
    """When time alone will change the schedule."""


def lane_of(address: str, session: ScopeKey | None = None) -> str:
    """The name of an address's one lane, or of one session's lane to it."""
    return json.dumps([address, session.principal, session.session] if session else [address])


def batch_named_for(*entries: str) -> str:
    """The id of the batch that holds just the entries with these ids."""
    return hashlib.sha256(" ".join(entries).encode()).hexdigest()[:32]


def schedule(
    queue: Sequence[Queued], backend: Backend, now: float, *, started_at: float, eager: bool
) -> Schedule:
    """`eager` ignores back-off. What was left part-filled before `started_at` waits no longer."""
    ready: list[list[Queued]] = []
    wake_at = math.inf
    unfinished = False
    for batch in _batches(queue, backend):
        head = batch[0]
        if head.kind in REMOVALS and unfinished and not backend.deduplicates:
            break  # A deletion must not overtake a write that the store is still working on.
        blocks = not (head.set_aside or head.receipt)
        due_at = math.inf if head.due_at is None else 0.0 if eager and blocks else head.due_at
        last = batch[-1]
        may_grow = last is queue[-1] and not last.flushed and last.written_at > started_at
        if may_grow and _has_room(batch, backend):
            due_at = max(due_at, last.written_at + backend.quiet_spell)
        if due_at <= now:
            ready.append(batch)
        else:
            wake_at = min(wake_at, due_at)
            if blocks:
                break
        unfinished = unfinished or due_at <= now or not head.set_aside
    return Schedule(ready, wake_at)


def _batches(queue: Sequence[Queued], backend: Backend) -> list[list[Queued]]:
    batches: list[list[Queued]] = []
    for row in queue:
        if batches and _joins(row, batches[-1], backend):
            batches[-1].append(row)
        else:
            batches.append([row])
    return batches


def _joins(row: Queued, batch: list[Queued], backend: Backend) -> bool:
    if row.batch or batch[0].batch or row.set_aside or batch[0].set_aside:
        return row.batch is not None and row.batch == batch[0].batch
    if backend.deduplicates:
        return len(batch) < backend.batch_size
    return row.kind == "turn" and _has_room(batch, backend)


def _has_room(batch: list[Queued], backend: Backend) -> bool:
    """Whether a later turn could still join, and so is worth waiting for."""
    is_open = batch[0].batch is None and batch[0].kind == "turn" and not backend.deduplicates
    return is_open and len(batch) < backend.batch_size
