"""Whether what is said through one agent may be stored, and if not, why."""

import math
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.core.identity import API
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.recall import Query
from hermes_scope.journal.ledger import Ledger
from hermes_scope.journal.off_record import OffRecord, Pause

ANONYMOUS = (
    "This API client sends no X-Hermes-Session-Key header, so it has no long-term memory. Send "
    f"one, or if every client is you, run `hermes scope setup --owner {API} --yes`."
)
OFF_THE_RECORD = "Memory is off the record: nothing is stored until the user types /scope on."
_IGNORED = "This message matches memory.scope.ignore_patterns, so nothing of it is stored."


def is_anonymous(key: ScopeKey) -> bool:
    """Whether this caller cannot be told from others, and so gets no memory at all."""
    return key.caller.is_anonymous and not key.is_owner


class Recording:
    def __init__(self, off_record: OffRecord, ledger: Ledger) -> None:
        self.is_turn_ignored = False
        self._off_record = off_record
        self._ledger = ledger
        self._pauses: list[Pause] = []
        """As last read. They stand in while the journal cannot be read."""

    def refusal(self, key: ScopeKey) -> str:
        """Why nothing may be stored just now, if that is so."""
        if is_anonymous(key):
            return ANONYMOUS
        return _IGNORED if self.is_turn_ignored else OFF_THE_RECORD if self.is_paused(key) else ""

    def require(self, key: ScopeKey, *, stores: bool) -> None:
        """Refuse a tool that may not run just now."""
        if (stores or is_anonymous(key)) and (why := self.refusal(key)):
            raise ScopeError(why)

    def keeps(self, key: ScopeKey, said_at: datetime) -> bool:
        """Whether a turn may be stored. Its sync can come after the user has typed /scope on."""
        is_off = any(pause.covers(said_at.timestamp()) for pause in self._read(key))
        return key.caller.is_person and not (is_off or is_anonymous(key))

    def is_paused(self, key: ScopeKey) -> bool:
        return any(pause.ended_at == math.inf for pause in self._read(key))

    def shows_transcript(self, key: ScopeKey) -> bool:
        """Whether the session's messages may be handed on, since none was off the record."""
        if not (pauses := self._read(key)):
            return True
        with suppress(Unavailable):
            records = self._ledger.of_session(key.principal, key.session)
            if records and not key.parent:
                return all(pause.ended_at < records[0].started_at for pause in pauses)
        return False

    def outgoing(self, key: ScopeKey, query: Query) -> Query | None:
        """What a back end that is not local may be asked, since it may keep its queries."""
        if self.refusal(key):
            return None
        return query if self.shows_transcript(key) else replace(query, recent=())

    def _read(self, key: ScopeKey) -> list[Pause]:
        if key.caller.is_person:  # A scheduled job goes on, whatever its maker is doing.
            with suppress(Unavailable):
                self._pauses = self._off_record.pauses(key.principal)
        return self._pauses
