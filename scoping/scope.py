"""A scope: objects that are built once each, and finalized together."""

import inspect
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import wraps
from typing import Any, Protocol, TypeVar

from hermes_scope.core.errors import WiringError


class Closeable(Protocol):
    def close(self) -> object: ...


C = TypeVar("C", bound=Closeable)


def closing(build: Callable[..., C]) -> Callable[..., Iterator[C]]:
    """For a scoped provider: have what `build` makes closed when its scope closes."""

    @wraps(build, updated=())
    def opened(*args: Any, **kwargs: Any) -> Iterator[C]:
        built = build(*args, **kwargs)
        yield built
        built.close()

    return opened


class Scope:
    def __init__(self, key: Hashable = None) -> None:
        self.key = key
        self._lock = threading.RLock()
        self._objects: dict[object, Any] = {}
        self._finalizers: list[Iterator[Any]] = []
        self._closed = False

    def provide(self, provider: object, build: Callable[[], Any]) -> Any:
        """The provider's object. If `build` gives a generator, the rest of it is the finalizer."""
        with suppress(KeyError):  # With no lock, or a finalizer could not wait for another thread.
            return self._objects[provider]
        with self._lock:
            if self._closed:
                raise WiringError("This scope has closed, and its objects with it.")
            if provider not in self._objects:
                built = build()
                if inspect.isgenerator(built):
                    generator, built = built, next(built)
                    self._finalizers.append(generator)
                self._objects[provider] = built
            return self._objects[provider]

    def close(self) -> list[Exception]:
        """Run every finalizer, newest first and whichever fail, and return the failures."""
        failures = []
        with self._lock:
            while self._finalizers:
                try:
                    next(self._finalizers.pop(), None)
                except Exception as failure:  # noqa: BLE001 - the caller raises them as a group
                    failures.append(failure)
            self._objects.clear()
            self._closed = True
        return failures
