"""The thread for tasks that recur, and for those that the garbage collector hands over."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from queue import Empty, SimpleQueue

from hermes_scope.core.backend import Notices
from hermes_scope.core.errors import Unavailable, explain

logger = logging.getLogger("hermes_scope")

Task = Callable[[], object]

_CLOSE_WAIT = 5.0


class BackgroundTasks:
    def __init__(
        self, notices: Notices, every_second: Iterable[Task], every_minute: Iterable[Task]
    ) -> None:
        self._notices = notices
        self._recurring = dict.fromkeys(every_second, 1) | dict.fromkeys(every_minute, 60)
        self._queue: SimpleQueue[Task | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="scope-background", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def submit(self, task: Task) -> None:
        """Safe for the garbage collector to call, though it interrupts threads that hold locks."""
        self._queue.put(task)

    def wait(self, timeout: float) -> bool:
        """Wait for all that has been submitted."""
        done = threading.Event()
        self.submit(done.set)
        return self._thread.is_alive() and done.wait(timeout)

    def close(self) -> None:
        self._queue.put(None)
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join(_CLOSE_WAIT)

    def _run(self) -> None:
        soonest = min(self._recurring.values())
        due = dict.fromkeys(self._recurring, time.monotonic() + soonest)
        while True:
            with suppress(Empty):
                task = self._queue.get(timeout=max(0, min(due.values()) - time.monotonic()))
                if task is None:
                    return
                self._attempt(task)
            for task, interval in self._recurring.items():
                if due[task] <= time.monotonic():
                    self._attempt(task)
                    due[task] = time.monotonic() + interval

    def _attempt(self, task: Task) -> None:
        name = getattr(task, "__qualname__", type(task).__name__)
        try:
            task()
        except Unavailable as outage:  # Its store's fault has a notice of its own, and tasks recur.
            logger.debug("%s failed: %s", name, outage)
        except Exception as error:  # noqa: BLE001 - the other tasks must go on
            self._notices.report(name, f"A background task, {name}, failed: {explain(error)}.")
        else:
            self._notices.resolve(name)
