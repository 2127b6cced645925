"""The open scopes. Each opens whole on its first lease, and closes when its last lease ends."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

from dependency_injector import containers

from hermes_scope.core.errors import OpenError, explain
from hermes_scope.scoping.graph import session_providers
from hermes_scope.scoping.lease import Lease
from hermes_scope.scoping.scope import Scope

OnFailure = Callable[[Any, ExceptionGroup[Exception]], None]


def _raise(key: Hashable, failures: ExceptionGroup[Exception]) -> None:
    raise failures


@dataclass(slots=True)
class _Slot:
    """A key's place. It lasts until the finalizers have run, so the key is never open twice."""

    lock: threading.RLock = field(default_factory=threading.RLock)
    scope: Scope | None = None
    leases: int = 0
    users: int = 0
    """Leases, and the threads that are still opening or closing the scope, or waiting to."""


class Scopes:
    """Opens and closes the `SessionScoped` providers of some containers, together, per key.

    Finalizers that fail are passed to `on_failure` as one group, which by default raises it.
    `shared` gives the part of a lease's key that a scope may keep, since others will use it too.
    """

    def __init__(
        self,
        *declared: containers.Container,
        on_failure: OnFailure = _raise,
        shared: Callable[[Any], Hashable] = lambda key: key,
    ) -> None:
        self._providers = {p: name for c in declared for p, name in session_providers(c).items()}
        self._on_failure = on_failure
        self._shared = shared
        self._lock = threading.Lock()
        self._slots: dict[Hashable, _Slot] = {}

    @property
    def open_keys(self) -> list[Hashable]:
        with self._lock:
            return [key for key, slot in self._slots.items() if slot.scope]

    def lease(self, key: Hashable) -> Lease:
        """Lease the key's scope, opening it if need be. After `OpenError`, call it again."""
        with self._lock:
            if (slot := self._slots.get(key)) is None:
                slot = self._slots[key] = _Slot()
            slot.users += 1
        try:
            with slot.lock:
                slot.scope = scope = slot.scope or self._open(key)
                slot.leases += 1
        except BaseException:
            self._leave(key, slot)
            raise
        return Lease(key, scope, lambda: self._release(key, slot, scope))

    def _open(self, key: Hashable) -> Scope:
        scope = Scope(self._shared(key))
        with _using(scope):
            for provider, name in self._providers.items():
                try:
                    provider()
                except Exception as error:
                    self._close(scope)
                    raise OpenError(
                        f"This session's memory did not open, because building {name} failed "
                        f"({explain(error)}). The next call will try again."
                    ) from error
        return scope

    def _release(self, key: Hashable, slot: _Slot, scope: Scope) -> None:
        try:
            with slot.lock:
                slot.leases -= 1
                if not slot.leases:
                    slot.scope = None
                    self._close(scope)
        finally:
            self._leave(key, slot)

    def _close(self, scope: Scope) -> None:
        with _using(scope):
            if failures := scope.close():
                self._on_failure(scope.key, ExceptionGroup("Finalizers failed", failures))

    def _leave(self, key: Hashable, slot: _Slot) -> None:
        with self._lock:
            slot.users -= 1
            if not slot.users:
                del self._slots[key]


def _using(scope: Scope) -> Lease:
    """Lets constructors and finalizers call the scope's other providers."""
    return Lease(scope.key, scope, end=lambda: None)
