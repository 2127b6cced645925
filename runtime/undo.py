"""Follow /undo and /retry. The CLI says little and the gateway nothing, so we look."""

from dataclasses import dataclass
from pathlib import Path

from hermes_scope.core.undo import has_place, undone_turns
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.journal.delivery import Delivery
from hermes_scope.journal.ledger import Ledger
from hermes_scope.journal.rewinds import Followed, Rewinds
from hermes_scope.journal.writer import Writer

_RECENT_SESSIONS = 10


@dataclass(frozen=True, slots=True)
class UndoWatcher:
    home: Path
    transcript: Transcript
    ledger: Ledger
    rewinds: Rewinds
    writer: Writer
    delivery: Delivery

    def before_turn(self, principal: str, session: str) -> None:
        """The person may have undone a turn and then moved to another session."""
        if self.transcript.exists:
            recent = self.ledger.records(principal, _RECENT_SESSIONS)
            self._follow_new(self.transcript.rewinds({session, *(r.session for r in recent)}))

    def after_sync(self, session: str, fingerprint: str, said_at: float) -> None:
        """The turn may be a retry of the last, and a sync can arrive after its own undo."""
        if has_place(fingerprint):
            self.delivery.retract(self.home, self.rewinds.retried(session, fingerprint, said_at))
        followed = self._follow_new(self.transcript.rewinds([session])).get(session)
        if followed and said_at <= followed.at:
            self.follow(session)

    def sweep(self) -> None:
        self._follow_new(self.transcript.rewinds())

    def follow(self, session: str) -> None:
        """Retract those of a session's turns that Hermes' record shows as undone."""
        # After a compression, the turns that are still in view were stored under the earlier id.
        chain = self.transcript.chain(session)
        # Hermes records a turn before it syncs it, so in this order no turn lacks its message.
        turns = self.writer.stored_turns(chain)
        self.delivery.retract(self.home, undone_turns(turns, self.transcript.messages(*chain)))

    def _follow_new(self, counts: dict[str, int]) -> dict[str, Followed]:
        """Follow the sessions with undos that nobody has followed, and return the others."""
        followed = self.rewinds.followed(counts)
        for session, count in counts.items():
            if session not in followed or followed[session].undos != count:
                followed.pop(session, None)
                self.follow(session)
                self.rewinds.note(session, count)
        return followed
