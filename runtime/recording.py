"""Whether what is said through one agent may be stored, and if not, why."""

import math
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

from hermes_scope.core.entries import Turn
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.core.identity import API
from hermes_scope.core.ignore_patterns import SlowPattern
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.recall import Query
from hermes_scope.core.settings import Settings
from hermes_scope.core.speech import spoken
from hermes_scope.hermes.records import Said
from hermes_scope.journal.ledger import Ledger
from hermes_scope.journal.off_record import OffRecord, Pause
from hermes_scope.runtime.sanitizer import sender_of
from hermes_scope.runtime.withheld import Withheld, Withholding

ANONYMOUS = (
    "This API client sends no X-Hermes-Session-Key header, so it has no long-term memory. Send "
    f"one, or if every client is you, run `hermes scope setup --owner {API} --yes`."
)
OFF_THE_RECORD = "Memory is off the record: nothing is stored until the user types /scope on."
_IGNORED = "This message matches memory.scope.ignore_patterns, so nothing of it is stored."
_ECHO = (
    "This repeats words from a message that was kept out of memory, so it was not done. "
    "Use only what the user has said on the record."
)


def is_anonymous(key: ScopeKey) -> bool:
    """Whether this caller cannot be told from others, and so gets no memory at all."""
    return key.caller.is_anonymous and not key.is_owner


class Recording:
    def __init__(
        self, settings: Settings, off_record: OffRecord, ledger: Ledger, withholding: Withholding
    ) -> None:
        self._patterns = settings.ignore_patterns
        self._withholding = withholding
        self._message = ""
        self._is_turn_ignored = False
        self._off_record = off_record
        self._ledger = ledger
        self._pauses: list[Pause] = []
        """As last read. They stand in while the journal cannot be read."""

    def start_turn(self, key: ScopeKey, message: str) -> None:
        self._message, self._is_turn_ignored = message, self._is_ignored(key, message)
        if self._is_turn_ignored:
            self._withholding.hear(key.session, Said(message, time.time()))

    def refusal(self, key: ScopeKey, written: object = None) -> str:
        """Why nothing may be stored just now, or not what the model has `written`, if so."""
        if is_anonymous(key):
            return ANONYMOUS
        if self._is_turn_ignored or self.is_paused(key):
            return _IGNORED if self._is_turn_ignored else OFF_THE_RECORD
        if written and (withheld := self._withheld(key, self._message)):
            words = " ".join(_texts(written))
            return "" if withheld.cut(words) == words else _ECHO
        return ""

    def require(self, key: ScopeKey, arguments: Mapping[str, object], *, stores: bool) -> None:
        """Refuse a tool call that may not run just now."""
        if (stores or is_anonymous(key)) and (why := self.refusal(key, arguments)):
            raise ScopeError(why)

    def kept(self, key: ScopeKey, said_at: datetime, given: Turn, sanitized: Turn) -> Turn:
        """What may be stored of a turn. Its sync can come after the user has typed /scope on."""
        at = said_at.timestamp()
        if not key.caller.is_person or is_anonymous(key):
            return Turn("", "")
        if any(pause.covers(at) for pause in self._read(key)) or not sanitized.has_words:
            self._withholding.hear(key.session, Said(given.user, at))
            self._withholding.hear(key.session, Said(given.assistant, at, is_users=False))
            return Turn("", "")
        return Turn(sanitized.user, self._withheld(key, given.user).cut(sanitized.assistant))

    def withheld(self, key: ScopeKey) -> Withheld:
        """What a session's replies must not repeat."""
        self._read(key)
        return self._withheld(key, "")

    def is_paused(self, key: ScopeKey) -> bool:
        return any(pause.ended_at == math.inf for pause in self._read(key))

    def shows_transcript(self, key: ScopeKey) -> bool:
        """Whether the session's messages may be handed on, since none was off the record."""
        return self._predates(self._read(key), key)

    def outgoing(self, key: ScopeKey, query: Query) -> Query | None:
        """What a back end that is not local may be asked, since it may keep its queries."""
        if self.refusal(key):
            return None
        is_clean = self._predates(self._pauses, key) and not self._withheld(key, self._message)
        return query if is_clean else replace(query, recent=())

    def _withheld(self, key: ScopeKey, on_record: str) -> Withheld:
        is_ignored = partial(self._is_ignored, key) if self._patterns.patterns else None
        withheld = self._withholding.of(key, self._pauses, is_ignored)
        withheld.release(on_record)
        return withheld

    def _predates(self, pauses: list[Pause], key: ScopeKey) -> bool:
        if not pauses:
            return True
        with suppress(Unavailable):
            records = self._ledger.of_session(key.principal, key.session)
            if records and not key.parent:
                return all(pause.ended_at < records[0].started_at for pause in pauses)
        return False

    def _is_ignored(self, key: ScopeKey, message: str) -> bool:
        patterns = self._patterns
        with suppress(SlowPattern):
            return bool(patterns.patterns) and patterns.match(
                spoken(message, sender_of(key.caller))
            )
        return True

    def _read(self, key: ScopeKey) -> list[Pause]:
        if key.caller.is_person:  # A scheduled job goes on, whatever its maker is doing.
            with suppress(Unavailable):
                self._pauses = self._off_record.pauses(key.principal)
        return self._pauses


def _texts(value: object) -> list[str]:
    if isinstance(value, Mapping):
        value = list(value.values())
    return (
        [text for item in value for text in _texts(item)]
        if isinstance(value, list)
        else [str(value)]
    )
