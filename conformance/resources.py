"""Watch the session-scoped resources of `scope` open and close, and make them fail on demand."""

import errno
import threading
from collections import Counter
from collections.abc import Iterator
from typing import Any

from dependency_injector import providers

from hermes_scope.conformance.model import Violation
from hermes_scope.conformance.report import Promise
from hermes_scope.containers.application import Application
from hermes_scope.core.keys import ScopeKey
from hermes_scope.scoping.scoped import SessionKey, SessionScoped

RESOURCES = ("mnemosyne.memories", "mnemosyne.triples", "hindsight.session")


def twin(provider: providers.Provider[Any]) -> Any:
    """A provider that builds the same thing from the very same dependencies, for an override."""
    shared: list[object] = list(provider.traverse())
    return providers.deepcopy(provider, {id(each): each for each in shared})


class Resources:
    def __init__(self) -> None:
        self.cannot_open: str | None = None
        self.cannot_close: str | None = None
        self.closings = 0
        self._lock = threading.Lock()
        self._open: Counter[tuple[ScopeKey, str]] = Counter()

    def watch(self, application: Application) -> None:
        for name in RESOURCES:
            container, attribute = name.split(".")
            provider = getattr(getattr(application, container), attribute)
            provider.override(SessionScoped(self._watched, name, SessionKey(), twin(provider)))

    def violations(self, agents: int) -> list[Violation]:
        """Scopes that are not open whole and once, or that outnumber the agents to hold them."""
        with self._lock:
            counts = {
                key: [self._open[key, name] for name in RESOURCES]
                for (key, _), count in self._open.items()
                if count
            }
        faults = [
            f"of {key.session}'s {', '.join(RESOURCES)}, the numbers open are {numbers}"
            for key, numbers in counts.items()
            if set(numbers) != {1}
        ]
        if len(counts) > agents:
            faults.append(f"{len(counts)} scopes are open for {agents} agents")
        return [Violation(Promise.TOGETHER, fault, overdue=True) for fault in faults]

    def _watched(self, name: str, key: ScopeKey, resource: Any) -> Iterator[Any]:
        if name == self.cannot_open:
            raise OSError(errno.EMFILE, "Too many open files")
        with self._lock:
            self._open[key, name] += 1
        yield resource
        with self._lock:
            self._open[key, name] -= 1
            self.closings += 1
        if name == self.cannot_close:
            raise OSError(errno.EIO, "Input/output error")
