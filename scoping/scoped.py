"""Providers for dependency-injector, whose objects are finalized when their lifetime ends.

The library's own `Resource` will not do: several threads can open it at once, it opens again after
shutdown, and one finalizer that fails stops the rest.
"""

import itertools
from collections.abc import Callable, Hashable, Iterator
from typing import Any, Self, TypeVar, cast, overload

from dependency_injector import containers, providers

from hermes_scope.scoping.lease import current_lease
from hermes_scope.scoping.scope import Scope

T = TypeVar("T")

_BUILD_ORDER = itertools.count(1)


class _Scoped(providers.Provider[T]):
    """Arguments are injected as for `Factory`. If `provides` is a generator function, what it
    yields is the object, and the rest of it is the finalizer."""

    __slots__ = ("_factory",)

    @overload
    def __init__(self, provides: Callable[..., Iterator[T]], *args: Any, **kwargs: Any) -> None: ...
    @overload
    def __init__(self, provides: Callable[..., T], *args: Any, **kwargs: Any) -> None: ...
    def __init__(self, provides: Callable[..., Any], *args: Any, **kwargs: Any) -> None:
        self._factory = providers.Callable(provides, *args, **kwargs)
        super().__init__()

    def __deepcopy__(self, memo: dict[Any, Any] | None) -> Self:
        memo = {} if memo is None else memo
        if id(self) not in memo:
            copy = memo[id(self)] = type(self)(object)
            copy._factory = providers.deepcopy(self._factory, memo)
            self._copy_overridings(copy, memo)
        return cast(Self, memo[id(self)])

    def __repr__(self) -> str:
        return f"{type(self).__name__}({getattr(self._factory.provides, '__qualname__', '…')})"

    __str__ = __repr__

    @property
    def related(self) -> Iterator[providers.Provider[Any]]:
        yield from self._factory.related
        yield from super().related


class SessionScoped(_Scoped[T]):
    """Provides one object for each session's scope, and finalizes it when that scope closes."""

    __slots__ = ()

    def _provide(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> T:
        return cast(T, current_lease().scope.provide(self, lambda: self._factory(*args, **kwargs)))


def _key() -> Hashable:
    return current_lease().scope.key


class SessionKey(SessionScoped[Any]):
    """Provides the key of the scope. In hermes-scope's own container it is a `ScopeKey`."""

    __slots__ = ()

    def __init__(self, provides: Callable[[], Any] = _key) -> None:
        super().__init__(provides)


class ProcessScoped(_Scoped[T]):
    """Provides one object, built on first use, until `close_container` finalizes it."""

    __slots__ = ("built", "scope")

    @overload
    def __init__(self, provides: Callable[..., Iterator[T]], *args: Any, **kwargs: Any) -> None: ...
    @overload
    def __init__(self, provides: Callable[..., T], *args: Any, **kwargs: Any) -> None: ...
    def __init__(self, provides: Callable[..., Any], *args: Any, **kwargs: Any) -> None:
        self.scope = Scope()
        self.built = 0
        """Its place in the order of building, which puts it after all that it depends on."""
        super().__init__(provides, *args, **kwargs)

    def _provide(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> T:
        provided = self.scope.provide(self, lambda: self._factory(*args, **kwargs))
        self.built = self.built or next(_BUILD_ORDER)
        return cast(T, provided)


def close_container(container: containers.Container) -> None:
    """Finalize every `ProcessScoped` object, newest first. Failures are raised as one group."""
    ordered = sorted(container.traverse(types=[ProcessScoped]), key=lambda each: -each.built)
    if failures := [failure for provider in ordered for failure in provider.scope.close()]:
        raise ExceptionGroup("Finalizers failed", failures)
