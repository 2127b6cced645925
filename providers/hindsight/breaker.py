"""Remembers that the server is down, so that turns do not pay to learn it again."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from hermes_scope.core.backend import Notices
from hermes_scope.core.errors import Unavailable

_TOPIC = "hindsight"
_FIRST_PAUSE = 0.25
_LONGEST_PAUSE = 15.0

Probe = Callable[[], Awaitable[None]]
"""Raises `Unavailable` unless the server is well."""


class Breaker:
    """`check` may be called from any thread, and the rest only on the event loop."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._outage: tuple[str, float] | None = None
        """Why the server is down, and the time before which it asked to be left alone."""
        self._watch: asyncio.Task[None] | None = None

    def check(self) -> None:
        if outage := self._outage:
            reason, until = outage
            raise Unavailable(reason, retry_after=max(0.0, until - time.monotonic()))

    def trip(self, error: Unavailable, probe: Probe) -> None:
        """Refuse every call until `probe` succeeds."""
        self._note(error)
        if self._watch is None:
            self._watch = asyncio.create_task(self._hold_open(probe))

    async def _hold_open(self, probe: Probe) -> None:
        try:
            await self._await_recovery(probe)
        finally:  # If probing itself breaks, calls must go through and meet that error.
            self._outage = self._watch = None
        self._notices.resolve(_TOPIC, "Hindsight is back, and what waited is being delivered.")

    async def _await_recovery(self, probe: Probe) -> None:
        # The first probe is prompt and comes before any notice: one lost reply is not an outage.
        pause = 0.0
        while True:
            await asyncio.sleep(pause)
            while self._outage and (asked := self._outage[1] - time.monotonic()) > 0:
                await asyncio.sleep(asked)
            try:
                await probe()
                return
            except Unavailable as error:
                self._note(error)
                self._report(error)
                pause = min(2 * pause or _FIRST_PAUSE, _LONGEST_PAUSE)

    def _note(self, error: Unavailable) -> None:
        until = time.monotonic() + error.retry_after
        self._outage = str(error), max(until, self._outage[1] if self._outage else 0.0)
        if error.retry_after > _LONGEST_PAUSE:
            self._report(error)

    def _report(self, error: Unavailable) -> None:
        self._notices.report(_TOPIC, f"{error}. New memories are kept until it is back.")
