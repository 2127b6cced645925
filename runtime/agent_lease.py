"""One agent's lease on the scope of its current session."""

import threading
from collections.abc import Collection

from hermes_scope.core.keys import ScopeKey
from hermes_scope.scoping.lease import Lease
from hermes_scope.scoping.scopes import Scopes


class AgentLease:
    """Keeps a scope open between calls. It owns no thread or file, only leases."""

    def __init__(self, scopes: Scopes) -> None:
        self.key: ScopeKey | None = None
        self._scopes = scopes
        self._lock = threading.RLock()
        self._leases: dict[ScopeKey, Lease] = {}
        self._awaited: Collection[ScopeKey] = ()

    def enter(self, key: ScopeKey) -> Lease:
        """Make the key current and lease its scope for one call.

        The new scope opens before the old one retires, so a failure changes nothing.
        """
        with self._lock:
            if key != self.key:
                if key not in self._leases:
                    self._leases[key] = self._scopes.lease(key)
                self.key = key
                self._retire()
            return self._scopes.lease(key)

    def expect(self, keys: Collection[ScopeKey]) -> None:
        """Keep these scopes open past a switch, because a late call is coming for them."""
        with self._lock:
            self._awaited = keys
            self._retire()

    def release(self) -> None:
        with self._lock:
            self.key = None
            self.expect(())

    def _retire(self) -> None:
        for key in self._leases.keys() - {self.key, *self._awaited}:
            self._leases.pop(key).release()
