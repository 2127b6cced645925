"""The thread that delivers one back end's entries, whichever process wrote them."""

import math
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from typing import TypeVar

from hermes_scope.core.backend import Backend, Notices
from hermes_scope.core.batching import Queued, Schedule, lane_of, schedule
from hermes_scope.core.entries import Entry
from hermes_scope.core.errors import explain
from hermes_scope.journal.backlog import Backlog
from hermes_scope.journal.batch_delivery import BatchDelivery

T = TypeVar("T")
Lanes = Mapping[str, Sequence[Queued]]

# How often to look for what other processes have left.
POLL = 2.0
# How long a write waits for company. Delivering at once would compete with the turn for the GIL.
LINGER = 0.05
_CLAIM_RETRY = 0.1


@dataclass(slots=True)
class _Drain:
    """A request for one attempt at every address, back-off aside."""

    done: threading.Event
    owed: set[str]
    begun: list[Future[float]] = field(default_factory=list)


class Worker:
    def __init__(self, backend: Backend, backlog: Backlog, notices: Notices) -> None:
        self.backend = backend
        self.backlog = backlog
        self.is_idle = False
        self._delivery = BatchDelivery(backend, backlog, notices)
        self._notices = notices
        self._topic = f"delivery {backlog.backend}"
        self._started_at = time.time()
        self._flushes: SimpleQueue[str] = SimpleQueue()
        self._drain_requests: SimpleQueue[threading.Event] = SimpleQueue()
        self._drains: list[_Drain] = []
        self._attempts: dict[str, Future[float]] = {}
        """By address, while it is being delivered to. Each gives the time for the next."""
        self._woken = threading.Event()
        self._hurried = threading.Event()
        self._stopping = False
        self._scrub_due = False
        self._thread = self._new_thread(self._run)

    def start(self) -> None:
        if self._thread.ident is None and not self._stopping:
            self._thread.start()

    def wake(self) -> None:
        self.is_idle = False
        self._woken.set()

    def flush(self, lane: str) -> None:
        """Send what the lane holds now without waiting for its batch to fill."""
        if self.backend.batch_size > 1 and not self.backend.deduplicates:
            self._flushes.put(lane)
            self.wake()

    def drain(self) -> threading.Event:
        """Ask for one attempt at everything, back-off aside. The event is set when it is over."""
        done = threading.Event()
        self._drain_requests.put(done)
        self._hurry()
        if self._stopping:
            done.set()
        return done

    def settle(self, address: str, at_most: int | None) -> Sequence[Entry]:
        """See `Outbox.settle`. It delivers on the caller's thread."""
        if not (queue := self.backlog.queue(lane_of(address))):
            return ()
        pending = [row for row in queue if not row.set_aside]
        if at_most is not None and len(pending) > at_most:
            self.wake()
            older = set([row for row in pending if row.kind == "turn"][: -at_most or None])
            return self.backlog.load([row for row in pending if row not in older])
        self._scrub_due = True
        is_settled = all(map(self._delivery.attempt, self._schedule(queue, eager=True).ready))
        return () if is_settled else self.backlog.load(pending)

    def take(self, entry: str) -> Entry | None:
        """See `Outbox.take`."""
        taken = self.backlog.take(entry)
        self._scrub_due = True
        self.wake()
        return taken

    def stop(self, timeout: float) -> None:
        self._stopping = True
        self._hurry()
        if self._thread.is_alive():
            self._thread.join(timeout)

    def _hurry(self) -> None:
        self._hurried.set()
        self.wake()

    def _run(self) -> None:
        while not self._stopping:
            self._woken.clear()
            self._hurried.clear()
            requests = list(_taken(self._drain_requests))
            try:
                wake_at = self._round(requests)
            except Exception as error:  # noqa: BLE001 - the entries are safe, and wait
                self._report(error)
                wake_at = math.inf
                for done in (*requests, *(drain.done for drain in self._drains)):
                    done.set()
            if self._woken.wait(min(POLL, wake_at - time.time())):
                self._hurried.wait(LINGER)

    def _round(self, requests: Sequence[threading.Event]) -> float:
        """Give every address a turn, and return when the next round is due."""
        for lane in _taken(self._flushes):
            self.backlog.flush(lane)
        # Before the queue is read, which is then no older than these attempts' results.
        ended = {at: self._attempts.pop(at) for at, it in list(self._attempts.items()) if it.done()}
        addresses: defaultdict[str, defaultdict[str, list[Queued]]]
        addresses = defaultdict(lambda: defaultdict(list))
        for row in self.backlog.queue():
            addresses[row.address][row.lane].append(row)
        self._drains += [_Drain(done, set(addresses)) for done in requests]
        visits = [self._visit(at, lanes, ended.get(at)) for at, lanes in addresses.items()]
        wake_at = min(visits, default=math.inf)

        for drain in self._drains:
            drain.owed &= addresses.keys()
        drained = [d for d in self._drains if not d.owed and all(it.done() for it in d.begun)]
        is_busy = self._woken.is_set() and not self._hurried.is_set()
        if self._scrub_due and (drained or wake_at > time.time()) and not is_busy:
            self._scrub_due = False
            self.backlog.database.scrub()
        if not addresses:
            self._notices.resolve(self._topic)
        for drain in drained:
            drain.done.set()
        self._drains = [drain for drain in self._drains if not drain.done.is_set()]
        self.is_idle = wake_at == math.inf and not (self._attempts or self._woken.is_set())
        return wake_at

    def _visit(self, address: str, lanes: Lanes, last: Future[float] | None) -> float:
        """Begin an attempt at an address if one is due, or else return when one will be."""
        running = sum(not it.done() for it in self._attempts.values()) if self._is_parallel else 0
        if address in self._attempts or running >= self.backend.concurrency or self._stopping:
            return math.inf  # The end of an attempt wakes us.
        drains = [drain for drain in self._drains if address in drain.owed]
        for drain in drains:
            drain.owed.remove(address)
        if last and not drains and last.result() > time.time():
            self._attempts[address] = last
            return last.result()
        schedules = {
            lane: self._schedule(queue, eager=bool(drains)) for lane, queue in lanes.items()
        }
        if not (due := {lane: planned for lane, planned in schedules.items() if planned.ready}):
            return min(planned.wake_at for planned in schedules.values())
        attempt = self._begin(lambda: self._deliver(address, due, eager=bool(drains)))
        self._attempts[address] = attempt
        for drain in drains:
            drain.begun.append(attempt)
        return 0.0 if attempt.done() else math.inf

    @property
    def _is_parallel(self) -> bool:
        return self.backend.concurrency > 1

    def _begin(self, work: Callable[[], float]) -> Future[float]:
        attempt: Future[float] = Future()

        def in_parallel() -> None:
            attempt.set_result(work())
            self._hurry()

        if self._is_parallel:
            with suppress(RuntimeError):  # Python is exiting, and starts no more threads.
                self._new_thread(in_parallel).start()
                return attempt
        attempt.set_result(work())
        return attempt

    def _deliver(self, address: str, schedules: Mapping[str, Schedule], *, eager: bool) -> float:
        """Carry out the lanes' schedules, and return the time before which not to try again."""
        backlog, is_free = self.backlog, self.backend.deduplicates
        claim = nullcontext(True) if is_free else backlog.database.claim(backlog.backend, address)
        try:
            with claim as ours:
                if not ours:
                    return time.time() + _CLAIM_RETRY
                for lane, planned in schedules.items():
                    if not is_free:  # Whoever held the claim before may have moved things on.
                        planned = self._schedule(backlog.queue(lane), eager=eager)
                    all(not self._stopping and self._delivery.attempt(b) for b in planned.ready)
        except Exception as error:  # noqa: BLE001 - the entries are safe, and wait
            self._report(error)
            return time.time() + POLL
        self._scrub_due = True
        self._notices.resolve(self._topic)
        return 0.0

    def _schedule(self, queue: Sequence[Queued], *, eager: bool) -> Schedule:
        return schedule(queue, self.backend, time.time(), started_at=self._started_at, eager=eager)

    def _report(self, error: Exception) -> None:
        self._notices.report(self._topic, f"Memories are not being delivered. {explain(error)}")

    def _new_thread(self, run: Callable[[], None]) -> threading.Thread:
        name = f"scope-deliver-{self.backlog.backend}"
        return threading.Thread(target=run, name=name, daemon=True)


def _taken(queue: SimpleQueue[T]) -> Iterator[T]:
    with suppress(Empty):
        while True:
            yield queue.get_nowait()
