"""Follow /undo and /retry. The CLI says little and the gateway nothing, so we look."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.text import fingerprint, sanitize
from hermes_scope.core.undo import StoredTurn, undone_turns
from hermes_scope.hermes.records import Said
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.journal.delivery import Delivery
from hermes_scope.journal.ledger import Ledger
from hermes_scope.journal.rewinds import Followed, Rewinds
from hermes_scope.journal.writer import Writer

_RECENT_SESSIONS = 10
_SAME_TURN = 60.0
"""Seconds within which Hermes records the message that began a turn."""


@dataclass(frozen=True, slots=True)
class UndoWatcher:
    home: Path
    transcript: Transcript
    ledger: Ledger
    rewinds: Rewinds
    writer: Writer
    delivery: Delivery

    def before_turn(self, key: ScopeKey, said: str, said_at: float) -> None:
        """The turn may take another's place, or follow an undo in a session that was then left."""
        self.delivery.displace(key, said, said_at)
        if self.transcript.exists:
            recent = self.ledger.records(key.principal, _RECENT_SESSIONS)
            self._follow_new(self.transcript.rewinds({key.session, *(r.session for r in recent)}))

    def after_sync(self, session: str, said_at: float) -> None:
        """A sync can arrive after its own undo."""
        followed = self._follow_new(self.transcript.rewinds([session])).get(session)
        if followed and said_at <= followed.at:
            self.follow(session)

    def sweep(self) -> None:
        self._follow_new(self.transcript.rewinds())

    def follow(self, session: str) -> None:
        """Retract the turns that Hermes' record shows as undone, and what their tools wrote."""
        self.delivery.require_saved()
        # After a compression, the turns that are still in view were stored under the earlier id.
        chain = self.transcript.chain(session)
        # Hermes records a turn before it syncs it, so in this order no turn lacks its message.
        turns = self.writer.stored_turns(chain)
        writes = self.writer.stored_turns(chain, by_tools=True)
        undone = set(undone_turns(turns, self.transcript.messages(*chain)))
        times = {turn.at for turn in turns if turn.id in undone}
        synced = {turn.at for turn in turns}
        if interrupted := [write for write in writes if write.at not in synced]:
            asked = [said for said in self.transcript.said(chain) if said.is_users]
            times.update(write.at for write in interrupted if _is_undone(write, asked))
        self.delivery.retract(self.home, [*undone, *(w.id for w in writes[::-1] if w.at in times)])

    def _follow_new(self, counts: dict[str, int]) -> dict[str, Followed]:
        """Follow the sessions with undos that nobody has followed, and return the others."""
        followed = self.rewinds.followed(counts)
        for session, count in counts.items():
            if session not in followed or followed[session].undos != count:
                followed.pop(session, None)
                self.follow(session)
                self.rewinds.note(session, count)
        return followed


def _is_undone(write: StoredTurn, asked: Iterable[Said]) -> bool:
    near = (said for said in asked if abs(said.at - write.at) < _SAME_TURN)
    same = [said for said in near if fingerprint(sanitize(said.text)) == write.text]
    return bool(same) and min(same, key=lambda said: abs(said.at - write.at)).is_undone
