"""Pass Hermes' hooks on to the back ends that listen for them."""

from collections.abc import Callable, Mapping
from typing import Any

from hermes_scope.core.backend import Backend, Session
from hermes_scope.core.keys import ScopeKey
from hermes_scope.scoping.scopes import Scopes


class Listeners:
    def __init__(
        self,
        backends: Mapping[str, Backend],
        scopes: Scopes,
        sessions: Callable[[], Mapping[str, Session]],
    ) -> None:
        self.names = [name for name, backend in backends.items() if backend.listens]
        self._scopes = scopes
        self._sessions = sessions

    def tell(self, key: ScopeKey, hook: str, /, *args: Any, **kwargs: Any) -> str:
        """Tell them in the scope that the call belongs to, and return what they answer."""
        with self._scopes.lease(key):
            sessions = self._sessions()
            heard = [sessions[name].hear(hook, *args, **kwargs) for name in self.names]
        return "\n\n".join(filter(None, heard))
