"""A lease: one call's use of one session's scope."""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from typing import Any, Self

from hermes_scope.core.errors import WiringError
from hermes_scope.scoping.scope import Scope


class Lease:
    """Keeps a scope open until released. Inside `with`, it is the scope that providers use."""

    def __init__(self, key: Hashable, scope: Scope, end: Callable[[], object]) -> None:
        self.key: Any = key
        """As this call gave it. Keys that are equal share a scope, and may still differ."""
        self.scope = scope
        self._end = [end]

    def release(self) -> None:
        """End the lease. Ending it again does nothing."""
        if self._end:
            self._end.pop()()

    def __enter__(self) -> Self:
        self._token = _CURRENT.set(self)
        return self

    def __exit__(self, *exception: object) -> None:
        _CURRENT.reset(self._token)
        self.release()


_CURRENT: ContextVar[Lease | None] = ContextVar("hermes_scope.lease", default=None)


def current_lease() -> Lease:
    if (lease := _CURRENT.get()) is None:
        raise WiringError(
            "A session-scoped provider was called outside any scope. "
            "Call it inside `with scopes.lease(key):`."
        )
    return lease


def leased_key() -> Any:
    """The key that the current call gave, or None outside a lease."""
    lease = _CURRENT.get()
    return lease and lease.key
