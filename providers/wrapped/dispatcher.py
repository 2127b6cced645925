"""Makes one provider's calls: one at a time and in order within a session, on a few threads."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from hermes_scope.core.errors import Unavailable
from hermes_scope.providers.wrapped.faults import Faults
from hermes_scope.providers.wrapped.limits import Limits

Lane = tuple[str, str]
"""A principal and a session. A reopened scope's calls wait for those of the one that closed."""


@dataclass(eq=False, slots=True)
class QueuedHook:
    lane: Lane
    hook: str
    run: Callable[[], Any]
    began: float = 0.0
    is_overdue: bool = False
    is_done: bool = False
    result: Any = None
    error: BaseException | None = None


class Dispatcher:
    def __init__(self, faults: Faults, limits: Limits) -> None:
        self._faults = faults
        self._limits = limits
        self._changed = threading.Condition()
        self._waiting: list[QueuedHook] = []
        self._running: dict[Lane, QueuedHook] = {}
        self._threads = 0
        self._keeps_threads = False

    def keep_threads(self) -> None:
        """Have idle threads stay. They must for an exit, when Python may start no more."""
        with self._changed:
            self._keeps_threads = True

    def close(self) -> None:
        """The threads end once they have shut down the instances whose scopes have closed."""
        with self._changed:
            self._keeps_threads = False
            self._changed.notify_all()

    def submit(self, call: QueuedHook, *, always: bool = False) -> bool:
        """Queue a call, unless too many are waiting already."""
        with self._changed:
            self._report_hangs()
            if not always and self._is_full(call.lane):
                self._faults.overflowed(call.lane[0])
                return False
            self._waiting.append(call)
            lanes = {waiting.lane for waiting in self._waiting} | self._running.keys()
            if self._threads < min(len(lanes), self._limits.threads):
                with suppress(RuntimeError):  # Python is exiting: the kept threads will do it.
                    threading.Thread(target=self._work, name="scope-wrapped", daemon=True).start()
                    self._threads += 1
            self._changed.notify_all()
            return True

    def wait(self, call: QueuedHook, timeout: float, patience: Callable[[str], float]) -> Any:
        """The result of a submitted call, or `Unavailable`. One that has not begun is withdrawn.

        `patience` gives, by its hook, the age of an earlier call that is not worth waiting behind.
        """
        deadline = time.monotonic() + timeout
        with self._changed:
            while not call.is_done:
                ahead = self._ahead_of(call)
                hope = max((each.began + patience(each.hook) for each in ahead), default=deadline)
                if (left := min(deadline, hope) - time.monotonic()) <= 0:
                    raise self._give_up(call, ahead)
                self._changed.wait(left)
        if call.error:
            raise Unavailable(self._faults.describe(call.hook, call.error)) from call.error
        return call.result

    def is_busy(self, lane: Lane) -> bool:
        with self._changed:
            return lane in self._running or any(call.lane == lane for call in self._waiting)

    def drain(self, timeout: float) -> None:
        """Wait for the calls submitted so far, except those that a hung call is holding up."""
        deadline = time.monotonic() + timeout
        with self._changed:
            calls = [*self._running.values(), *self._waiting]
            while calls := [c for c in calls if not (c.is_done or self._is_hopeless(c))]:
                if not self._changed.wait(deadline - time.monotonic()):
                    break
            self._report_hangs()
            for call in calls:
                self._report_overdue(self._ahead_of(call) or [call])

    def _work(self) -> None:
        while self._make_next_call():
            pass

    def _make_next_call(self) -> bool:
        with self._changed:
            while not (call := self._next()):
                if not self._keeps_threads:
                    self._threads -= 1
                    return False
                self._changed.wait()
            self._waiting.remove(call)
            self._running[call.lane], call.began = call, time.monotonic()
            self._changed.notify_all()
        try:
            call.result = call.run()
        except BaseException as error:  # noqa: BLE001 - even sys.exit must not cost a thread
            call.error = error
            self._faults.failed(call.lane[0], call.hook, error)
        with self._changed:
            if not (call.error or call.is_overdue):
                self._faults.worked(call.lane[0], call.hook)
            call.is_done = True
            del self._running[call.lane]
            if not self._waiting:
                self._faults.caught_up()
            self._changed.notify_all()
        return True

    def _next(self) -> QueuedHook | None:
        return next((call for call in self._waiting if call.lane not in self._running), None)

    def _is_full(self, lane: Lane) -> bool:
        own = sum(call.lane == lane for call in self._waiting)
        return own >= self._limits.waiting_per_session or len(self._waiting) >= self._limits.waiting

    def _ahead_of(self, call: QueuedHook) -> list[QueuedHook]:
        """The running calls of which one must end before this one can begin."""
        if own := self._running.get(call.lane):
            return [] if own is call else [own]
        return [*self._running.values()] if len(self._running) >= self._limits.threads else []

    def _is_hung(self, call: QueuedHook) -> bool:
        return bool(call.began) and time.monotonic() - call.began >= self._limits.hung

    def _is_hopeless(self, call: QueuedHook) -> bool:
        return all(map(self._is_hung, self._ahead_of(call) or [call]))

    def _give_up(self, call: QueuedHook, ahead: list[QueuedHook]) -> Unavailable:
        self._report_overdue(ahead or [call])
        name = self._faults.name
        if call.began:
            return Unavailable(f"{name} did not answer in time. The call may yet take effect.")
        self._waiting.remove(call)
        call.is_done = True
        self._changed.notify_all()
        return Unavailable(f"{name} is still busy with an earlier call, so this one was not made.")

    def _report_hangs(self) -> None:
        self._report_overdue([call for call in self._running.values() if self._is_hung(call)])

    def _report_overdue(self, calls: list[QueuedHook]) -> None:
        for call in calls:
            if call.began and not call.is_overdue:
                call.is_overdue = True
                self._faults.overdue(call.lane[0], call.hook)
