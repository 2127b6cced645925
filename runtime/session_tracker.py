"""One agent's scope keys: the pure rules of `core`, fed with what Hermes and the ledger know."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from hermes_scope import hermes
from hermes_scope.core.identity import Author, Caller, principal_of
from hermes_scope.core.keys import ScopeKey, bank_override
from hermes_scope.core.session_state import PendingTurn, SessionState
from hermes_scope.core.settings import Settings
from hermes_scope.core.text import storable_id
from hermes_scope.runtime.lineage import Lineage, Lineages


class SessionTracker:
    """It keeps the current key and those of unsynced turns. The ledger has the rest."""

    def __init__(
        self,
        home: Path,
        settings: Settings,
        getenv: Callable[[str], str | None],
        lineages: Lineages,
        caller: Caller,
        session: str,
        parent: str = "",
        folder: str = "",
    ) -> None:
        self.principal = principal_of(caller, session, hermes.canonical_owners(settings.owners))
        self.caller = _storable(caller)
        self.changed = threading.Condition()
        """Held while deciding, and notified when a turn syncs."""
        self._home = home
        self._template = settings.bank
        self._getenv = getenv
        self._lineages = lineages
        self._state = SessionState.initial(storable_id(session), self._ambient())
        self._parent = self._state.session, storable_id(parent)
        """The last session whose parent Hermes named, and that parent."""
        self._folder = self._state.session, folder
        """The first session, and the working folder that Hermes named for it."""
        self._speaker = self.caller
        self._overdue: set[datetime] = set()
        self._key: ScopeKey | None = None
        self._spoke_in: str | None = None
        self._syncing = 0

    @property
    def awaited(self) -> list[ScopeKey]:
        """The scopes of the turns that have yet to sync."""
        return [key for turn in self._state.unsynced for key in turn.keys]

    @property
    def running(self) -> PendingTurn | None:
        state = self._state
        return state.unsynced[-1] if state.in_turn else None

    def current(self) -> ScopeKey:
        """The key of a call that carries no id."""
        with self.changed:
            self._state = self._state.observe(self._ambient())
            self._key = self._decide(self._state.session)
            return self._key

    def carried(self, session: str) -> ScopeKey:
        """The key of a call that names its session, or may. It moves nothing."""
        with self.changed:
            session = storable_id(session)
            if not session or (self._state.in_turn and session == self._state.session):
                return self.current()
            return self._known(session) or self._decide(session)

    def expect_turn(self, session: str) -> None:
        """A turn's prompt is built before the turn is announced, or the switch after /new.

        Its thread names the session, but may name an old one, so the variable must agree.
        """
        with self.changed:
            if session and self._state.session != storable_id(session) == self._ambient():
                state = self._state.between_turns(self._ambient())
                self._state = replace(state, latest=state.ambient)

    def start_turn(
        self, session: str, fingerprint: str, author: Author | None
    ) -> tuple[ScopeKey, datetime]:
        with self.changed:
            self._speaker = self._as_spoken_by(author)
            self._state = self._state.between_turns(self._ambient())
            session = storable_id(session) or self._state.session
            # Should deciding fail, the turn's calls must still not go to the session before it.
            self._state = replace(self._state, latest=session)
            # The working folder is only sure to be the session's own during its turn.
            self._key = key = self._decide(session, retrace=session != self._spoke_in)
            self._spoke_in = session
            turn = PendingTurn(fingerprint, datetime.now(UTC), (key,))
            self._state = self._state.start(turn)
            return key, turn.at

    def end_turn(
        self, session: str, fingerprint: str, author: Author | None
    ) -> tuple[ScopeKey, datetime]:
        """Where a synced turn belongs, and when it was said."""
        with self.changed:
            session = storable_id(session) or self._state.observe(self._ambient()).session
            self._state, turn = self._state.sync(session, fingerprint, self._ambient())
            if turn and (key := turn.key_for(session)):
                at = turn.at
            else:
                key, at = self.carried(session), datetime.now(UTC)
            return replace(key, caller=self._as_spoken_by(author)) if author else key, at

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
            self.changed.wait_for(lambda: not (self._state.unsynced or self._syncing), timeout)

    def await_finished_turns(self, timeout: float) -> bool:
        """Wait for the turns before this one to sync, and say whether they did.

        An interrupted turn never will, and looks the same, so each is waited for only once.
        """

        def awaited() -> set[datetime]:
            finished = self._state.unsynced[: -1 if self._state.in_turn else None]
            return {turn.at for turn in finished} - self._overdue

        with self.changed:
            has_synced = self.changed.wait_for(lambda: not (awaited() or self._syncing), timeout)
            self._overdue = {turn.at for turn in self._state.unsynced} & (self._overdue | awaited())
            return has_synced

    def switch(self, session: str, left: str, *, reset: bool, reason: str) -> ScopeKey:
        """Hear of a switch, and return the key that is current after it."""
        with self.changed:
            session, left = storable_id(session), storable_id(left)
            # On resume, and after /new, the session left behind is no ancestor.
            if not reset and reason != "resume" and left != session:
                self._parent = session, left
            if reason == "compression":
                self._state = self._state.compress(self._decide(session), self._ambient())
            else:
                self._state = self._state.switch(session, left, self._ambient(), reset=reset)
            return self.current()

    def _known(self, session: str) -> ScopeKey | None:
        """The key that was last used for a session, if it is current or has an unsynced turn."""
        keys = (self._key, *reversed(self.awaited))
        return next((key for key in keys if key and key.session == session), None)

    def _decide(self, session: str, *, retrace: bool = False) -> ScopeKey:
        known = self._known(session)
        past = known if known and not retrace else self._trace(session)
        override = bank_override(self._getenv)
        bank = self._template.fill(self.principal, session, self.caller, past.project, override)
        return ScopeKey(
            self._home, self.principal, bank, session, self._speaker, past.parent, past.project
        )

    def _trace(self, session: str) -> Lineage:
        parent = self._parent[1] if self._parent[0] == session else ""
        folder = self._folder[1] if self._folder[0] == session else ""
        return self._lineages.trace(self.principal, session, parent, folder)

    def _as_spoken_by(self, author: Author | None) -> Caller:
        return _storable(hermes.spoken_by(self.caller, author)) if author else self.caller

    def _ambient(self) -> str:
        # The variable is process-wide, so in a gateway it is usually someone else's.
        heeded = self._getenv("HERMES_SESSION_ID") if self.caller.is_local else None
        return storable_id(heeded or "").strip()


def _storable(caller: Caller) -> Caller:
    return replace(
        caller, **{name: storable_id(getattr(caller, name)) for name in caller.__slots__}
    )
