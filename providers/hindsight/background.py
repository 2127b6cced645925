"""Runs a request that its caller may not wait for."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """Each gets a thread of its own: requests to one hanging bank would fill a pool."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:  # noqa: BLE001 - whoever reads the result meets it
            future.set_exception(error)

    threading.Thread(target=run, name="scope-hindsight", daemon=True).start()
    return future
