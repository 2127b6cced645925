"""The thread that delivers one back end's entries, whichever process wrote them."""

import math
import threading
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import nullcontext
from queue import Empty, SimpleQueue

from hermes_scope.core.backend import Notices
from hermes_scope.core.batching import Plan, Queued, plan
from hermes_scope.core.entries import Entry
from hermes_scope.core.errors import explain
from hermes_scope.journal.batch_delivery import BatchDelivery

# How often to look for what other processes have left.
POLL = 2.0
# How long a write waits for company. Delivering at once would compete with the turn for the GIL.
LINGER = 0.05
_CLAIM_RETRY = 0.1


class Worker:
    def __init__(self, courier: BatchDelivery, notices: Notices) -> None:
        self.backend = courier.backend
        self.is_idle = False
        self._courier = courier
        self.backlog = courier.backlog
        self._notices = notices
        self._started_at = time.time()
        self._flushed_at: dict[str, float] = {}
        self._drains: SimpleQueue[threading.Event] = SimpleQueue()
        self._woken = threading.Event()
        self._hurried = threading.Event()
        self._stopping = False
        self._scrub_due = False
        self._thread = threading.Thread(
            target=self._run, name=f"scope-deliver-{self.backlog.backend}", daemon=True
        )

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self.is_idle = False
        self._woken.set()

    def flush(self, lane: str) -> None:
        """Send what the lane holds now without waiting for its batch to fill."""
        if self.backend.batch_size > 1 and not self.backend.atomic:
            self._flushed_at[lane] = time.time()
            self.wake()

    def drain(self) -> threading.Event:
        """Ask for one attempt at everything, back-off aside. The event is set when it is over."""
        done = threading.Event()
        self._drains.put(done)
        self._hurry()
        return done

    def settle(self, lane: str) -> Sequence[Entry]:
        """Deliver an atomic back end's lane on the caller's thread, and return what is left."""
        queue = self.backlog.queue(lane)
        if not queue or all(map(self._courier.attempt, self._plan(queue, eager=True).ready)):
            self._scrub_due = self._scrub_due or bool(queue)
            return ()
        return self.backlog.load([row for row in queue if not row.set_aside])

    def stop(self, timeout: float) -> None:
        self._stopping = True
        self._hurry()
        if self._thread.is_alive():
            self._thread.join(timeout)

    def _hurry(self) -> None:
        self._hurried.set()
        self.wake()

    def _run(self) -> None:
        topic = f"delivery {self.backlog.backend}"
        while not self._stopping:
            self._woken.clear()
            self._hurried.clear()
            drains = self._take_drains()
            try:
                wake_at = self._deliver_all(eager=bool(drains))
                self._notices.resolve(topic)
            except Exception as error:  # noqa: BLE001 - the entries are safe, and wait
                self._notices.report(topic, f"Memories are not being delivered. {explain(error)}")
                wake_at = math.inf
            for done in drains:
                done.set()
            if self._woken.wait(min(POLL, wake_at - time.time())):
                self._hurried.wait(LINGER)

    def _take_drains(self) -> list[threading.Event]:
        drains = []
        try:
            while True:
                drains.append(self._drains.get_nowait())
        except Empty:
            return drains

    def _deliver_all(self, *, eager: bool) -> float:
        """Give every lane a turn, and return when the next round is due."""
        flushed = self._flushed_at.copy()
        lanes = defaultdict(list)
        for row in self.backlog.queue():
            lanes[row.lane].append(row)
        for lane in flushed.keys() - lanes.keys():
            if self._flushed_at[lane] == flushed[lane]:
                del self._flushed_at[lane]
        wake_at = min((self._deliver(q, eager=eager) for q in lanes.values()), default=math.inf)
        if self._scrub_due and (eager or wake_at > time.time()) and not self._is_busy():
            self._scrub_due = False
            self.backlog.database.scrub()
        self.is_idle = wake_at == math.inf and not self._woken.is_set()
        return wake_at

    def _is_busy(self) -> bool:
        return self._woken.is_set() and not self._hurried.is_set()

    def _deliver(self, queue: Sequence[Queued], *, eager: bool) -> float:
        planned = self._plan(queue, eager=eager)
        if not planned.ready or self._stopping:
            return planned.wake_at
        lane, name = queue[0].lane, self.backlog.backend
        claim = (
            nullcontext(True) if self.backend.atomic else self.backlog.database.claim(name, lane)
        )
        with claim as ours:
            if not ours:
                return time.time() + _CLAIM_RETRY
            if not self.backend.atomic:  # Whoever held the claim before may have moved things on.
                planned = self._plan(self.backlog.queue(lane), eager=eager)
            self._scrub_due = True
            all(not self._stopping and self._courier.attempt(rows) for rows in planned.ready)
        return 0.0

    def _plan(self, queue: Sequence[Queued], *, eager: bool) -> Plan:
        # What an earlier process left part-filled goes at once.
        flush = bool(queue) and queue[-1].written_at <= self._flushed_at.get(
            queue[-1].lane, self._started_at
        )
        return plan(queue, self.backend, time.time(), flush=flush, eager=eager)
