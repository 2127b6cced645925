"""One agent's scope keys: the pure rules of `core`, fed with what Hermes and the ledger know."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime

from hermes_scope import hermes
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.identity import Caller, principal_of
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.session_state import PendingTurn, SessionState
from hermes_scope.core.text import storable_id
from hermes_scope.host.runtime import Runtime
from hermes_scope.runtime.lineage import Lineage, trace


class SessionTracker:
    def __init__(self, runtime: Runtime, caller: Caller, session: str, parent: str = "") -> None:
        owners = [
            f"{caller.platform}:{hermes.canonical_user(caller.platform, user)}"
            if (user := owner.removeprefix(f"{caller.platform}:")) != owner
            else owner
            for owner in runtime.settings.owners
        ]
        self.principal = principal_of(caller, session, owners)
        self.caller = replace(
            caller, **{n: storable_id(getattr(caller, n)) for n in caller.__slots__}
        )
        self.changed = threading.Condition()
        """Held while deciding, and notified when a turn syncs."""
        self._runtime = runtime
        self._getenv = runtime.application.getenv()
        self._focus = SessionState.initial(storable_id(session), self._ambient())
        self._parents = {self._focus.session: storable_id(parent)}
        self._last_used: dict[str, ScopeKey] = {}
        self._recorded: set[tuple[str, str]] = set()
        self._spoken_in: set[str] = set()
        self._syncing = 0

    @property
    def awaited(self) -> list[ScopeKey]:
        """The scopes of the turns that have yet to sync."""
        return [key for turn in self._focus.unsynced for key in turn.keys]

    def current(self) -> ScopeKey:
        """The key of a call that carries no id."""
        with self.changed:
            self._focus = self._focus.observe(self._ambient())
            return self._decide(self._focus.session)

    def carried(self, session: str) -> ScopeKey:
        """The key of a call that names its session, or may. It moves nothing."""
        with self.changed:
            session = storable_id(session)
            if not session or (self._focus.in_turn and session == self._focus.session):
                return self.current()
            return self._last_used.get(session) or self._decide(session)

    def start_turn(self, session: str, fingerprint: str) -> ScopeKey:
        with self.changed:
            self._focus = self._focus.between_turns(self._ambient())
            session = storable_id(session) or self._focus.session
            # Should deciding fail, the turn's calls must still not go to the session before it.
            self._focus = replace(self._focus, latest=session)
            # The working folder is only sure to be the session's own during its turn.
            key = self._decide(session, retrace=session not in self._spoken_in)
            self._spoken_in.add(session)
            self._focus = self._focus.start(PendingTurn(fingerprint, datetime.now(UTC), (key,)))
            return key

    def end_turn(self, session: str, fingerprint: str) -> tuple[ScopeKey, datetime]:
        """Where a synced turn belongs, and when it was said."""
        with self.changed:
            session = storable_id(session) or self._focus.observe(self._ambient()).session
            self._focus, turn = self._focus.sync(session, fingerprint, self._ambient())
            if turn and (key := turn.key_for(session)):
                return key, turn.at
            return self.carried(session), datetime.now(UTC)

    @contextmanager
    def syncing(self) -> Iterator[None]:
        """Mark the time from a sync's arrival to its commit."""
        with self.changed:
            self._syncing += 1
        try:
            yield
        finally:
            with self.changed:
                self._syncing -= 1
                self.changed.notify_all()

    def await_syncs(self, timeout: float) -> None:
        """Wait for the turns that have begun to reach the journal."""
        with self.changed:
            self.changed.wait_for(lambda: not (self._focus.unsynced or self._syncing), timeout)

    def switch(self, session: str, left: str, *, reset: bool, reason: str) -> ScopeKey:
        """Hear of a switch, and return the key that is current after it."""
        with self.changed:
            session, left = storable_id(session), storable_id(left)
            # On resume, and after /new, the session left behind is no ancestor.
            if not reset and reason != "resume" and left != session:
                self._parents.setdefault(session, left)
            if reason == "compression":
                self._focus = self._focus.compress(self._decide(session), self._ambient())
            else:
                self._focus = self._focus.switch(session, left, self._ambient(), reset=reset)
            return self.current()

    def record(self, key: ScopeKey) -> None:
        """See that the ledger lists a scope, even if nothing of it goes through the journal."""
        if (key.session, key.bank) not in self._recorded:
            self._runtime.ledger.register(key, datetime.now(UTC).timestamp())
            self._recorded.add((key.session, key.bank))

    def _decide(self, session: str, *, retrace: bool = False) -> ScopeKey:
        known = self._last_used.get(session)
        past = known if known and not retrace else self._trace(session)
        template, override = self._runtime.settings.bank, self._getenv("MNEMOSYNE_BANK") or ""
        bank = template.fill(self.principal, session, self.caller, past.project, override.strip())
        key = self._last_used[session] = ScopeKey(
            self._runtime.home,
            self.principal,
            bank,
            session,
            self.caller,
            past.parent,
            past.project,
        )
        return key

    def _trace(self, session: str) -> Lineage:
        runtime, parent = self._runtime, self._parents.get(session, "")
        try:
            lineage = trace(runtime.ledger, runtime.transcript, self.principal, session, parent)
        except Unavailable:
            if "project" in runtime.settings.bank.fields:
                raise  # To guess would be to misfile.
            return Lineage(parent)
        self._recorded.update((session, bank) for bank in lineage.recorded_banks)
        return lineage

    def _ambient(self) -> str:
        # The variable is process-wide, so in a gateway it is usually someone else's.
        heeded = self._getenv("HERMES_SESSION_ID") if self.caller.is_local else None
        return storable_id(heeded or "").strip()
