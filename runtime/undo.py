"""Follow /undo. The CLI says only that it happened and the gateway says nothing, so we look."""

from dataclasses import dataclass
from pathlib import Path

from hermes_scope.core.undo import undone_turns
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

    def after_sync(self, session: str, said_at: float) -> None:
        """A sync can arrive after the undo of its own turn."""
        followed = self._follow_new(self.transcript.rewinds([session])).get(session)
        if followed and said_at <= followed.at:
            self.follow(session)

    def sweep(self) -> None:
        self._follow_new(self.transcript.rewinds())

    def follow(self, session: str) -> None:
        """Retract those of a session's turns that Hermes' record shows as undone."""
        messages = self.transcript.messages(session)
        if not any(message.undone for message in messages):
            return
        # After a compression, the turns that are still in view were stored under the earlier id.
        chain = [session]
        while (earlier := self.transcript.origin(chain[-1]).continues) and earlier not in chain:
            chain.append(earlier)
        self.delivery.retract(self.home, undone_turns(self.writer.stored_turns(chain), messages))

    def _follow_new(self, counts: dict[str, int]) -> dict[str, Followed]:
        """Follow the sessions with undos that nobody has followed, and return the others."""
        followed = self.rewinds.followed(counts)
        for session, count in counts.items():
            if session not in followed or followed[session].undos != count:
                followed.pop(session, None)
                self.follow(session)
                self.rewinds.note(session, count)
        return followed
