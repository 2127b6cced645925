"""The open scopes. Each opens whole on its first lease, and closes when its last lease ends."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Self

from dependency_injector import containers

from hermes_scope.core.errors import OpenError, explain
from hermes_scope.scoping.graph import session_providers
from hermes_scope.scoping.scoped import LEASED, Scope

OnFailure = Callable[[Any, ExceptionGroup[Exception]], None]


def _raise(key: Hashable, failures: ExceptionGroup[Exception]) -> None:
    raise failures


@dataclass(slots=True)
class _Tenancy:
    scope: Scope
    leases: int = 0
    is_open: bool = False


class Lease:
    """Keeps a scope open until released. Inside `with`, it is the scope that providers use."""

    def __init__(self, scope: Scope, end: Callable[[], None]) -> None:
        self.key: Any = scope.key
        self._scope = scope
        self._end = [end]

    def release(self) -> None:
        """End the lease. Ending it again does nothing."""
        if self._end:
            self._end.pop()()

    def __enter__(self) -> Self:
        self._token = LEASED.set(self._scope)
        return self

    def __exit__(self, *exception: object) -> None:
        LEASED.reset(self._token)
        self.release()


class Scopes:
    """Opens and closes the `SessionScoped` providers of some containers, together, per key.

    Finalizers that fail are passed to `on_failure` as one group, which by default raises it.
    """

    def __init__(self, *declared: containers.Container, on_failure: OnFailure = _raise) -> None:
        self._providers = {p: name for c in declared for p, name in session_providers(c).items()}
        self._on_failure = on_failure
        self._lock = threading.Lock()
        self._tenancies: dict[Hashable, _Tenancy] = {}

    @property
    def open_keys(self) -> list[Hashable]:
        with self._lock:
            return [key for key, tenancy in self._tenancies.items() if tenancy.is_open]

    def lease(self, key: Hashable) -> Lease:
        """Lease the key's scope, opening it if need be. After `OpenError`, call it again."""
        with self._lock:
            tenancy = self._tenancies.get(key) or _Tenancy(Scope(key))
            self._tenancies[key] = tenancy
            tenancy.leases += 1
        lease = Lease(tenancy.scope, lambda: self._release(tenancy))
        try:
            if not tenancy.is_open:
                self._open(tenancy)
        except BaseException:
            lease.release()
            raise
        return lease

    def _open(self, tenancy: _Tenancy) -> None:
        scope = tenancy.scope
        with scope.lock, _using(scope):
            for provider, name in self._providers.items():
                try:
                    provider()
                except Exception as error:
                    self._report(scope, scope.unwind())
                    raise OpenError(
                        f"This session's memory did not open, because building {name} failed "
                        f"({explain(error)}). The next call will try again."
                    ) from error
            tenancy.is_open = True

    def _release(self, tenancy: _Tenancy) -> None:
        with self._lock:
            tenancy.leases -= 1
            if tenancy.leases:
                return
            del self._tenancies[tenancy.scope.key]
        with _using(tenancy.scope):
            self._report(tenancy.scope, tenancy.scope.close())

    def _report(self, scope: Scope, failures: list[Exception]) -> None:
        if failures:
            self._on_failure(scope.key, ExceptionGroup("Finalizers failed", failures))


@contextmanager
def _using(scope: Scope) -> Iterator[None]:
    token = LEASED.set(scope)
    try:
        yield
    finally:
        LEASED.reset(token)
