"""`SessionScoped`: a provider whose object lives exactly as long as one session's scope."""

import inspect
import threading
from collections.abc import Callable, Hashable, Iterator
from contextvars import ContextVar
from typing import Any, Self, TypeVar, cast, overload

from dependency_injector import providers

from hermes_scope.core.errors import WiringError

T = TypeVar("T")


class Scope:
    """One session's objects, and their finalizers."""

    def __init__(self, key: Hashable) -> None:
        self.key = key
        self.lock = threading.RLock()
        self._objects: dict[object, Any] = {}
        self._finalizers: list[Iterator[Any]] = []
        self._closed = False

    def provide(self, provider: object, build: Callable[[], Any]) -> Any:
        with self.lock:
            if self._closed:
                raise WiringError("This scope has closed. Use its objects only inside a lease.")
            if provider not in self._objects:
                built = build()
                if inspect.isgenerator(built):
                    generator, built = built, next(built)
                    self._finalizers.append(generator)
                self._objects[provider] = built
            return self._objects[provider]

    def unwind(self) -> list[Exception]:
        """Run every finalizer, newest first and whichever fail, and return the failures."""
        failures = []
        with self.lock:
            while self._finalizers:
                try:
                    next(self._finalizers.pop(), None)
                except Exception as failure:  # noqa: BLE001 - the caller raises them as a group
                    failures.append(failure)
            self._objects.clear()
        return failures

    def close(self) -> list[Exception]:
        with self.lock:
            failures = self.unwind()
            self._closed = True
        return failures


LEASED: ContextVar[Scope] = ContextVar("hermes_scope.leased")


def _leased() -> Scope:
    try:
        return LEASED.get()
    except LookupError:
        raise WiringError(
            "A session-scoped provider was called outside any scope. "
            "Call it inside `with scopes.lease(key):`."
        ) from None


class SessionScoped(providers.Provider[T]):
    """Provides one object per session scope.

    Arguments are injected as for `Factory`. If `provides` is a generator function, what it yields
    is the object, and the rest of it runs when the scope closes.
    """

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
        return f"SessionScoped({getattr(self._factory.provides, '__qualname__', '…')})"

    __str__ = __repr__

    @property
    def related(self) -> Iterator[providers.Provider[Any]]:
        yield from self._factory.related
        yield from super().related

    def _provide(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> T:
        return cast(T, _leased().provide(self, lambda: self._factory(*args, **kwargs)))


def _key() -> Hashable:
    return _leased().key


class SessionKey(SessionScoped[Any]):
    """Provides the key of the scope. In hermes-scope's own container it is a `ScopeKey`."""

    __slots__ = ()

    def __init__(self, provides: Callable[[], Any] = _key) -> None:
        super().__init__(provides)
