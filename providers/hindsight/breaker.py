"""Remembers that the server is down, so that turns do not pay to learn it again."""

import threading
import time
from collections.abc import Callable

from hermes_scope.core.backend import Notices
from hermes_scope.core.errors import Unavailable
from hermes_scope.providers.hindsight.background import in_background

_TOPIC = "hindsight"
_FIRST_PAUSE = 0.25
_LONGEST_PAUSE = 15.0

HealthCheck = Callable[[], None]
"""Raises `Unavailable` unless the server is well."""


class Breaker:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._reason = ""
        """Why the server is down. Empty while it is up."""
        self._until = 0.0
        """The time before which it asked to be left alone."""

    def check(self) -> None:
        if reason := self._reason:
            raise Unavailable(reason, retry_after=self._asked_to_wait())

    def trip(self, error: Unavailable, probe: HealthCheck) -> None:
        """Refuse every call until `probe` succeeds."""
        if self._note(error):
            in_background(lambda: self._watch(probe))

    def close(self) -> None:
        self._closed.set()

    def _watch(self, probe: HealthCheck) -> None:
        try:
            if self._await_recovery(probe):
                text = "Hindsight is back, and what waited is being delivered."
                self._notices.resolve(_TOPIC, text)
        finally:  # If probing itself breaks, calls must go through and meet that error.
            with self._lock:
                self._reason = ""

    def _await_recovery(self, probe: HealthCheck) -> bool:
        # The first probe is prompt and comes before any notice: one refusal is not an outage.
        pause = 0.0
        while not self._closed.wait(max(pause, self._asked_to_wait())):
            if self._asked_to_wait():
                continue
            try:
                probe()
                return True
            except Unavailable as error:
                self._note(error)
                self._report(error)
                pause = min(2 * pause or _FIRST_PAUSE, _LONGEST_PAUSE)
        return False

    def _asked_to_wait(self) -> float:
        return max(0.0, self._until - time.monotonic())

    def _note(self, error: Unavailable) -> bool:
        """Returns whether the outage is new."""
        with self._lock:
            is_new, self._reason = not self._reason, str(error)
            self._until = max(self._until, time.monotonic() + error.retry_after)
        if error.retry_after > _LONGEST_PAUSE:
            self._report(error)
        return is_new

    def _report(self, error: Unavailable) -> None:
        if not self._closed.is_set():  # Closing cuts requests off, which is no outage.
            self._notices.report(_TOPIC, f"{error}. New memories are kept until it is back.")
