"""The one event loop on which the Hindsight client, which is not thread-safe, is used."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import CancelledError, Future
from typing import Any, TypeVar

from hermes_scope.core.errors import Unavailable

T = TypeVar("T")

_CLOSING_SECONDS = 2.0
_CLOSED = "the connection to Hindsight has been closed"


class EventLoop:
    """A loop on a thread of its own, started by the first use."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: tuple[asyncio.AbstractEventLoop, threading.Thread] | None = None
        self._closed = False

    def submit(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        with self._lock:
            if self._closed:
                work.close()
                raise Unavailable(_CLOSED)
            self._running = self._running or _start()
            return asyncio.run_coroutine_threadsafe(work, self._running[0])

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        try:
            return self.submit(work).result()
        except CancelledError:
            raise Unavailable(_CLOSED) from None

    def close(self, release: Callable[[], Awaitable[None]]) -> None:
        """Cancel what is running, so that no caller is left waiting, then `release` and stop."""
        with self._lock:
            running, self._running, self._closed = self._running, None, True
        if running:
            loop, thread = running
            asyncio.run_coroutine_threadsafe(_wind_down(release), loop)
            thread.join(_CLOSING_SECONDS)


def _start() -> tuple[asyncio.AbstractEventLoop, threading.Thread]:
    loop = asyncio.new_event_loop()

    def serve() -> None:
        loop.run_forever()
        loop.close()

    thread = threading.Thread(target=serve, name="scope-hindsight", daemon=True)
    thread.start()
    return loop, thread


async def _wind_down(release: Callable[[], Awaitable[None]]) -> None:
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    try:
        await asyncio.gather(*others, return_exceptions=True)
        await release()
    finally:
        asyncio.get_running_loop().stop()
