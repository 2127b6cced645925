"""Follow /undo. The CLI says only that it happened and the gateway says nothing, so we look."""

import time
from pathlib import Path

from hermes_scope.core.undo import undone_turns
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.journal.delivery import Delivery
from hermes_scope.journal.ledger import Ledger
from hermes_scope.journal.writer import Writer

_RECENT_SESSIONS = 10


class UndoWatcher:
    def __init__(
        self, home: Path, transcript: Transcript, ledger: Ledger, writer: Writer, delivery: Delivery
    ) -> None:
        self._home = home
        self._transcript = transcript
        self._ledger = ledger
        self._writer = writer
        self._delivery = delivery
        self._seen: dict[str, tuple[int, float]] = {}

    def before_turn(self, principal: str, session: str) -> None:
        """The person may have undone a turn and then moved to another session."""
        if self._transcript.exists:
            recent = self._ledger.records(principal, _RECENT_SESSIONS)
            self._follow_new(self._transcript.rewinds({session, *(r.session for r in recent)}))

    def after_sync(self, session: str, said_at: float) -> None:
        """A sync can arrive after the undo of its own turn."""
        self._follow_new(self._transcript.rewinds([session]))
        if session in self._seen and said_at <= self._seen[session][1]:
            self.follow(session)

    def sweep(self) -> None:
        self._follow_new(self._transcript.rewinds())

    def follow(self, session: str) -> None:
        """Retract those of a session's turns that Hermes' record shows as undone."""
        messages = self._transcript.messages(session)
        if not any(message.undone for message in messages):
            return
        # After a compression, the turns that are still in view were stored under the earlier id.
        chain = [session]
        while (earlier := self._transcript.origin(chain[-1]).continues) and earlier not in chain:
            chain.append(earlier)
        self._delivery.retract(self._home, undone_turns(self._writer.stored_turns(chain), messages))

    def _follow_new(self, rewinds: dict[str, int]) -> None:
        for session, count in rewinds.items():
            if session not in self._seen or self._seen[session][0] != count:
                self.follow(session)
                self._seen[session] = count, time.time()
