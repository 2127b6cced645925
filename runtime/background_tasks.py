"""The thread for a runtime's chores: those that recur, and those that a finalizer hands over."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import Empty, SimpleQueue

from hermes_scope.core.errors import explain

logger = logging.getLogger("hermes_scope")

Chore = Callable[[], object]


class BackgroundTasks:
    def __init__(self, recurring: Mapping[Chore, float]) -> None:
        """`recurring` gives the seconds between runs of each chore."""
        self._recurring = recurring
        self._queue: SimpleQueue[Chore | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="scope-janitor", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def submit(self, chore: Chore) -> None:
        """Safe for the garbage collector to call, though it interrupts threads that hold locks."""
        self._queue.put(chore)

    def wait(self, timeout: float) -> bool:
        """Wait for all that has been submitted."""
        done = threading.Event()
        self.submit(done.set)
        return self._thread.is_alive() and done.wait(timeout)

    def stop(self, timeout: float) -> None:
        self._queue.put(None)
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join(timeout)

    def _run(self) -> None:
        soonest = min(self._recurring.values())
        due = dict.fromkeys(self._recurring, time.monotonic() + soonest)
        while True:
            with suppress(Empty):
                chore = self._queue.get(timeout=max(0, min(due.values()) - time.monotonic()))
                if chore is None:
                    return
                _attempt(chore)
            for chore, interval in self._recurring.items():
                if due[chore] <= time.monotonic():
                    _attempt(chore)
                    due[chore] = time.monotonic() + interval


def _attempt(chore: Chore) -> None:
    try:
        chore()
    except Exception as error:  # noqa: BLE001 - whoever owns the fault reports it; chores recur
        logger.debug("A chore failed: %s", explain(error))
