"""Ask every back end about this turn's message at once."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import wait
from pathlib import Path

from hermes_scope import hermes
from hermes_scope.core.backend import Backend, Notices, Session
from hermes_scope.core.errors import Unavailable, explain
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.recall import Query, Recalled
from hermes_scope.journal.batch_delivery import store_fault
from hermes_scope.runtime.conversation import Conversation
from hermes_scope.scoping.scopes import Scopes
from hermes_scope.search.render import render

DEADLINE = 3.0
"""Seconds that a turn waits for a back end that is not on this machine."""

_THREADS = 32


class Prefetcher:
    """The caller of each method holds a lease on the session's scope."""

    def __init__(
        self,
        home: Path,
        backends: Mapping[str, Backend],
        scopes: Scopes,
        sessions: Callable[[], Mapping[str, Session]],
        conversation: Callable[[], Conversation],
        notices: Notices,
    ) -> None:
        self._home = home
        self._backends = backends
        self._scopes = scopes
        self._sessions = sessions
        self._conversation = conversation
        self._notices = notices
        self._pool = hermes.daemon_pool(_THREADS, "scope-recall")

    def prompt(self, key: ScopeKey | None) -> str:
        """The system prompt's block. With no key, no scope is open."""
        blocks = [backend.prompt for backend in self._backends.values()]
        blocks += [session.prompt() for session in self._sessions().values()] if key else []
        return "\n".join(filter(None, blocks))

    def prefetch(self, key: ScopeKey, message: str) -> str:
        deadline = time.monotonic() + DEADLINE
        query = Query(message, hermes.now(self._home), self._conversation().recent)
        asked = {
            name: self._pool.submit(self._ask, name, key, query, deadline)
            for name, backend in self._backends.items()
            if not backend.is_local
        }
        answers = {
            name: self._ask(name, key, query, deadline)
            for name in self._backends.keys() - asked.keys()
        }
        in_time, late = wait(asked.values(), max(0, deadline - time.monotonic()))
        for future in late:
            future.cancel()
        answers |= {name: future.result() for name, future in asked.items() if future in in_time}
        return render(answers.get(name, ()) for name in self._backends)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _ask(self, name: str, key: ScopeKey, query: Query, deadline: float) -> Sequence[Recalled]:
        topic = f"recall {name} {key.principal}"
        try:
            with self._scopes.lease(key):  # Its own lease, since it may outlast the turn.
                answer = self._sessions()[name].answer(query, deadline - time.monotonic())
        except Exception as error:  # noqa: BLE001 - one back end's fault must not silence the others
            text = f"Nothing was recalled from {name}. {explain(error)}"
            if isinstance(error, Unavailable) and self._backends[name].is_local:
                text = store_fault(error)
            self._notices.report(topic, text, key.principal)
            return ()
        self._notices.resolve(topic)
        return answer
