"""What each of Hermes' hooks does, for one agent. It owns no thread and no file."""

import json
import weakref
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from hermes_scope import hermes
from hermes_scope.core.entries import Mirror, Turn
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.speech import spoken
from hermes_scope.core.text import fingerprint, sanitize, sanitize_arguments
from hermes_scope.host.runtime import SYNC_WAIT
from hermes_scope.host.runtimes import RUNTIMES
from hermes_scope.runtime.prefetch import prefetch
from hermes_scope.runtime.session_tracker import SessionTracker
from hermes_scope.scoping.scopes import Lease
from hermes_scope.search.render import quote_json


class Agent:
    def __init__(self, home: Path, session: str, given: Mapping[str, Any]) -> None:
        self.runtime, self._hold = RUNTIMES.join(home)
        # Hermes often drops an agent without shutting it down.
        release = partial(self.runtime.release, self._hold)
        weakref.finalize(self, self.runtime.janitor.submit, release).atexit = False
        parent = given.get("parent_session_id") or ""
        self.router = SessionTracker(self.runtime, hermes.caller_of(given), session, parent)
        self.is_owner = self.router.principal == OWNER
        self._listeners = [name for name, b in self.runtime.backends.items() if b.listens]
        self.runtime.talkers.add(self.router)

    def open(self) -> None:
        self._enter().release()

    def prompt(self) -> str:
        blocks = [backend.prompt for backend in self.runtime.backends.values()]
        if key := self._hold.key:  # It may be the wrong session, so this must not choose one.
            with self.runtime.scopes.lease(key):
                blocks += [self.runtime.session(name).prompt() for name in self.runtime.backends]
        return "\n".join(filter(None, blocks))

    def start_turn(self, number: int, message: str, extras: Mapping[str, Any]) -> None:
        session = extras.get("session_id") or hermes.turn_session()
        message = sanitize(hermes.as_synced(message))
        key = self.router.start_turn(session, fingerprint(message) if message else "")
        with suppress(Unavailable):  # The journal's fault has a notice, and the next turn looks.
            self.runtime.undo.before_turn(key.principal, key.session)
        self.open()
        self._tell(key, "on_turn_start", number, message, **extras)

    def prefetch(self, query: str, session: str) -> str:
        with self._lease(session) as lease:
            return prefetch(self.runtime, lease.key, spoken(sanitize(query)))

    def sync(self, user: str, assistant: str, session: str, messages: object) -> None:
        with self.router.syncing():
            user, assistant = sanitize(user), sanitize(assistant, prompt=user)
            said = fingerprint(user)
            key, said_at = self.router.end_turn(session, said)
            wanted = self.runtime.settings.unless_ignored
            turn = Turn(wanted(spoken(user)), wanted(assistant))
            if not (key.caller.is_person and (turn.user.strip() or turn.assistant.strip())):
                return
            self.runtime.delivery.record(key, turn, said_at, said)
        if key != self._hold.key:  # It is late: the switch that would have flushed it is past.
            self.runtime.delivery.flush(key)
        with suppress(Unavailable):
            self.runtime.undo.after_sync(key.session, said_at.timestamp())
        self._tell(
            key, "sync_turn", turn.user, turn.assistant, session_id=key.session, messages=messages
        )

    def call(self, name: str, arguments: object) -> str:
        backend, tool = self.runtime.toolbox.find(name, for_owner=self.is_owner)
        sanitized = sanitize_arguments(arguments)
        with self._enter() as lease:
            self._record(lease.key)
            reply = tool.run(self.runtime.session(backend), sanitized)
        return quote_json(
            reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)
        )

    def switch(self, session: str, left: str, *, reset: bool, rewound: bool, reason: str) -> None:
        key = self.router.switch(session, left, reset=reset, reason=reason)
        if key.parent:
            self._record(key)
        if rewound:
            self.runtime.undo.follow(session)
        self.open()
        if key.session == session and (rewound or left == session):
            details = {"rewound": True} if rewound else {"reason": reason}
            self._tell(key, "on_session_switch", session, parent_session_id=left, **details)

    def mirror(self, action: Any, target: str, content: str, metadata: Mapping[str, Any]) -> None:
        key = self.router.carried(metadata.get("session_id") or "")
        change = Mirror(
            action, target, sanitize(content).strip(), sanitize(metadata.get("old_text") or "")
        )
        self.runtime.delivery.record(key, change)
        details = sanitize_arguments(metadata) if self._listeners else {}
        self._tell(key, "on_memory_write", action, target, change.content, metadata=details)

    def before_compression(self, messages: object) -> str:
        key = self._hold.key
        if key is None or hermes.turn_session() not in ("", key.session):
            return ""  # These are another session's messages.
        return self._tell(key, "on_pre_compress", messages)

    def end_session(self, messages: Sequence[Mapping[str, Any]]) -> None:
        """Only a flush: compression ends a session too, and then carries on in it."""
        is_answered = not messages or messages[-1].get("role") == "assistant"
        if is_answered and not hermes.on_sync_worker():
            self.router.await_syncs(SYNC_WAIT)  # The TUI exits next, and would not wait for them.
        if key := self._hold.key:
            self.runtime.delivery.flush(key)

    def shutdown(self) -> None:
        self.runtime.talkers.discard(self.router)
        self.runtime.release(self._hold)
        self.runtime.hand_over()

    def relay(self, hook: str, session: str, /, *texts: str, **kwargs: Any) -> None:
        """Pass on a hook that only other providers have a use for."""
        # A session that has been left has no next turn to prepare for.
        if self._listeners and (key := self.router.carried(session)) == self._hold.key:
            self._tell(key, hook, *map(sanitize, texts), **kwargs)

    def _tell(self, key: ScopeKey, hook: str, /, *args: Any, **kwargs: Any) -> str:
        """Pass a hook on to the back ends that listen, in the scope that it belongs to."""
        if not self._listeners:
            return ""
        with self.runtime.scopes.lease(key):
            heard = [self.runtime.session(n).hear(hook, *args, **kwargs) for n in self._listeners]
        self._hold.expect(self.router.awaited)
        return "\n\n".join(filter(None, heard))

    def _enter(self) -> Lease:
        """Lease the current scope, and move this agent's hold to it."""
        with self.router.changed:  # Or a slower thread could move the hold back.
            key, left = self.router.current(), self._hold.key
            lease = self._hold.enter(key)
        if left and left != key:
            self.runtime.delivery.flush(left)
        return lease

    def _lease(self, session: str) -> Lease:
        key = self.router.carried(session)
        return self.runtime.scopes.lease(key) if session else self._enter()

    def _record(self, key: ScopeKey) -> None:
        with suppress(Unavailable):  # A triple or a search needs no journal.
            self.router.record(key)
