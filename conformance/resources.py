"""Watch the resources of `scope` open and close, and make them and its files fail on demand."""

import errno
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any

from dependency_injector import providers

from hermes_scope.conformance.model import Violation
from hermes_scope.conformance.report import Promise
from hermes_scope.containers.application import Application
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.resource import SessionResource
from hermes_scope.scoping.scoped import SessionKey, SessionScoped

RESOURCES = ("mnemosyne.memories", "mnemosyne.triples", "hindsight.session")
FILES = ("bank", "journal")

Opener = Callable[..., AbstractContextManager[Any]]


def twin(provider: providers.Provider[Any]) -> Any:
    """A provider that builds the same thing from the very same dependencies, for an override."""
    shared: list[object] = list(provider.traverse())
    return providers.deepcopy(provider, {id(each): each for each in shared})


@dataclass(slots=True)
class _Opened:
    key: ScopeKey
    name: str
    resource: SessionResource
    closings: int = 0


class Resources:
    """It adds no finalizer, so a resource closes only if the real container closes it."""

    def __init__(self) -> None:
        self.cannot_open: str | None = None
        self.cannot_close: str | None = None
        self.failing_files: set[str] = set()
        self._opened: list[_Opened] = []

    @property
    def closed_scopes(self) -> int:
        return sum(each.resource.closed for each in self._opened if each.name == RESOURCES[-1])

    def watch(self, application: Application) -> None:
        for name in RESOURCES:
            container, attribute = name.split(".")
            provider = getattr(getattr(application, container)(), attribute)
            provider.override(SessionScoped(self._watched, name, SessionKey(), twin(provider)))
        pool: Any = application.mnemosyne.pool()
        pool.borrow = self._unreliable("bank", pool.borrow)
        database: Any = application.database()
        database.transaction = self._unreliable("journal", database.transaction)

    def violations(self, agents: int) -> list[Violation]:
        """Scopes that are not open whole and once, or that outnumber the agents to hold them."""
        opened = self._opened.copy()
        still_open = Counter((each.key, each.name) for each in opened if not each.resource.closed)
        counts = {key: [still_open[key, name] for name in RESOURCES] for key, _ in still_open}
        faults = [
            f"of {key.session}'s {', '.join(RESOURCES)}, the numbers open are {numbers}"
            for key, numbers in counts.items()
            if set(numbers) != {1}
        ]
        faults += [
            f"{each.key.session}'s {each.name} was closed {each.closings} times"
            for each in opened
            if each.closings > 1
        ]
        if len(counts) > agents:
            faults.append(f"{len(counts)} scopes are open for {agents} agents")
        return [Violation(Promise.TOGETHER, fault, overdue=True) for fault in faults]

    def _watched(self, name: str, key: ScopeKey, resource: Any) -> Any:
        opened, real_close = _Opened(key, name, resource), resource.close

        def close() -> None:
            opened.closings += 1
            real_close()
            if name == self.cannot_close:
                raise OSError(errno.EIO, "Input/output error")

        resource.close = close
        self._opened.append(opened)
        if name == self.cannot_open:
            raise OSError(errno.EMFILE, "Too many open files")
        return resource

    def _unreliable(self, file: str, opener: Opener) -> Opener:
        """The error comes from inside the real connection, so the real code has to handle it.

        The journal can still be read, as on a full disk.
        """

        @contextmanager
        def opened(*args: Any, **kwargs: Any) -> Iterator[Any]:
            with opener(*args, **kwargs) as connection:
                if file in self.failing_files and kwargs.get("writes", True):
                    raise sqlite3.OperationalError("disk I/O error")
                yield connection

        return opened
