"""Which session a call belongs to. docs/scopes.md gives the rules in words.

`ambient` is always the value of HERMES_SESSION_ID at that moment, or "" for an agent that must
not heed it.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from hermes_scope.core.keys import ScopeKey

# Interrupted turns never sync, so something has to bound the list.
_MAX_UNSYNCED = 256


@dataclass(frozen=True, slots=True)
class PendingTurn:
    """A turn that has started and has not been synced."""

    fingerprint: str
    at: datetime
    keys: tuple[ScopeKey, ...]
    """Where it started, then wherever a compression moved it."""

    def key_for(self, session: str) -> ScopeKey | None:
        return next((key for key in self.keys if key.session == session), None)


@dataclass(frozen=True, slots=True)
class SessionState:
    """All that one agent has heard about its sessions."""

    latest: str
    """The session of calls made outside a turn."""
    told: str
    """The last session that Hermes itself named."""
    direct: str
    """The last that it named at once, by a turn or by a switch that was not queued."""
    ambient: str
    unsynced: tuple[PendingTurn, ...] = ()
    in_turn: bool = False
    overtaken: frozenset[str] = frozenset()
    """Sessions that were in use before the switch to them, which is therefore stale, arrived."""

    @classmethod
    def initial(cls, session: str, ambient: str) -> Self:
        return cls(latest=session, told=session, direct=session, ambient=ambient)

    @property
    def session(self) -> str:
        """The session of a call that carries no id."""
        return self.unsynced[-1].keys[-1].session if self.in_turn else self.latest

    def observe(self, ambient: str) -> Self:
        """Heed a change of the variable, unless a turn is running: subagents overwrite it then."""
        if self.in_turn or ambient == self.ambient:
            return self
        return replace(self, latest=ambient or self.latest, ambient=ambient)

    def between_turns(self, ambient: str) -> Self:
        """A new turn is starting, so the last one is over, whether or not it has synced."""
        return replace(self, in_turn=False).observe(ambient)

    def start(self, turn: PendingTurn) -> Self:
        session = turn.keys[0].session
        return replace(
            self._having_been_in(session),
            latest=session,
            told=session,
            direct=session,
            unsynced=(*self.unsynced[1 - _MAX_UNSYNCED :], turn),
            in_turn=True,
        )

    def sync(self, session: str, fingerprint: str, ambient: str) -> tuple[Self, PendingTurn | None]:
        """Find the turn that a sync belongs to. Syncs keep order, so older turns never will."""
        places = [i for i, turn in enumerate(self.unsynced) if turn.key_for(session)]
        if not places:
            return self, None
        # The text tells a turn from an interrupted one before it. Pictures have no text.
        place = min(places, key=lambda i: _mismatch(self.unsynced[i], fingerprint))
        state = replace(self, unsynced=self.unsynced[place + 1 :])
        if self.in_turn and not state.unsynced:
            state = replace(state, in_turn=False, ambient=ambient)
        return state, self.unsynced[place]

    def switch(self, session: str, left: str, ambient: str, *, reset: bool) -> Self:
        """Hear `on_session_switch`. One with `reset` is queued, so it may be late or stale."""
        if reset and session in self.overtaken:
            # The queue keeps order, so any switch heard since `direct` was stale too.
            latest = self.latest if self.told == self.direct else self.direct
            overtaken = self.overtaken - {session}
            return replace(self, latest=latest, told=self.direct, overtaken=overtaken)
        return replace(
            self._having_been_in(left or self.told),
            latest=session,
            told=session,
            direct=self.direct if reset else session,
            ambient=ambient,
            in_turn=self.in_turn and reset,
        )

    def compress(self, key: ScopeKey, ambient: str) -> Self:
        """Hear of a compression. A running turn goes on, in the session that continues it."""
        state = self.switch(key.session, key.parent, ambient, reset=False)
        if not self.in_turn:
            return state
        *earlier, turn = self.unsynced
        moved = replace(turn, keys=(*turn.keys, key))
        return replace(state, unsynced=(*earlier, moved), in_turn=True)

    def _having_been_in(self, session: str) -> Self:
        if session == self.told:
            return self
        return replace(self, overtaken=self.overtaken | {session})


def _mismatch(turn: PendingTurn, fingerprint: str) -> int:
    return 0 if turn.fingerprint == fingerprint else 2 if turn.fingerprint else 1
