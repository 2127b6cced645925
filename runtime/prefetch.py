"""Ask every back end about this turn's message at once."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import wait
from contextlib import contextmanager
from pathlib import Path

from hermes_scope import hermes
from hermes_scope.core.backend import Backend, Notices, Session
from hermes_scope.core.errors import Unavailable, explain
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.recall import Query, Recalled
from hermes_scope.hermes.context import LiveTurn
from hermes_scope.journal.batch_delivery import store_fault
from hermes_scope.runtime.conversation import Conversation
from hermes_scope.runtime.profile import StandingProfile
from hermes_scope.runtime.recording import Recording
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
        profile: Callable[[], StandingProfile],
        notices: Notices,
    ) -> None:
        self._home = home
        self._backends = backends
        self._scopes = scopes
        self._sessions = sessions
        self._conversation = conversation
        self._profile = profile
        self._notices = notices
        self._pool = hermes.daemon_pool(_THREADS, "scope-recall")

    def prompt(self, key: ScopeKey | None) -> str:
        """The system prompt's block. With no key, no scope is open."""
        blocks = [backend.prompt for backend in self._backends.values()]
        if key:
            blocks += [session.prompt() for session in self._sessions().values()]
            blocks.append(self._standing(key) if self._profile().is_in_system_prompt else "")
        return "\n".join(filter(None, blocks))

    def prefetch(self, key: ScopeKey, message: str, recording: Recording) -> str:
        conversation = self._conversation()
        if conversation.has_recall:
            return ""
        profile = "" if self._profile().is_in_system_prompt else self._standing(key)
        block = self._recall(key, message, recording)
        conversation.recalled(block)
        return "\n".join(filter(None, [profile, block]))

    def attach(self, key: ScopeKey, message: str, recording: Recording, turn: LiveTurn) -> None:
        """Recall for a message that Hermes would not, or would leave the answer off."""
        turn.attach(self.prefetch(key, message, recording) if message.strip() else "")
        self._conversation().has_recall = True

    def _recall(self, key: ScopeKey, message: str, recording: Recording) -> str:
        deadline = time.monotonic() + DEADLINE
        conversation = self._conversation()
        visible = conversation.visibility(self._profile().block)
        query = Query(message, hermes.now(self._home), conversation.recent, visible)
        remote = [name for name, backend in self._backends.items() if not backend.is_local]
        outgoing = recording.outgoing(key, query) if remote else None
        asked = {
            name: self._pool.submit(self._ask, name, key, outgoing, deadline)
            for name in remote
            if outgoing
        }
        answers = {
            name: self._ask(name, key, query, deadline) for name in self._backends.keys() - remote
        }
        in_time, late = wait(asked.values(), max(0, deadline - time.monotonic()))
        for future in late:
            future.cancel()
        answers |= {name: future.result() for name, future in asked.items() if future in in_time}
        return render((answers.get(name, ()) for name in self._backends), query.now, visible)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _standing(self, key: ScopeKey) -> str:
        candidates: list[Recalled] = []
        for name, session in self._sessions().items():
            with self._reporting(name, key):
                candidates += session.profile()
        return self._profile().update(candidates)

    def _ask(self, name: str, key: ScopeKey, query: Query, deadline: float) -> Sequence[Recalled]:
        with self._reporting(name, key), self._scopes.lease(key):  # It may outlast the turn's.
            answer = self._sessions()[name].answer(query, deadline - time.monotonic())
            self._notices.resolve(_topic(name, key))
            return answer
        return ()

    @contextmanager
    def _reporting(self, name: str, key: ScopeKey) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # noqa: BLE001 - one back end's fault must not silence the others
            text = f"Nothing was recalled from {name}. {explain(error)}"
            if isinstance(error, Unavailable) and self._backends[name].is_local:
                text = store_fault(error)
            self._notices.report(_topic(name, key), text, key.principal)


def _topic(name: str, key: ScopeKey) -> str:
    return f"recall {name} {key.principal}"
