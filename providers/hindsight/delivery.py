"""Carries out a batch on the server, so that doing it twice is the same as doing it once.

A document is replaced whole, under an id that comes from its batch. The operation's id comes from
the batch too, so a request that is repeated or arrives late starts no second extraction, and
cannot bring back a document that has since been retracted.
"""

import time
from collections import Counter
from collections.abc import Sequence
from datetime import tzinfo
from urllib.parse import quote, unquote

from hermes_scope.core.backend import Notices
from hermes_scope.core.entries import Accepted, Batch, Forget, Mirror, Retraction
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.providers.hindsight import documents
from hermes_scope.providers.hindsight.operations import Operation, are_running, operation_for
from hermes_scope.providers.hindsight.removal import Removal
from hermes_scope.providers.hindsight.server import Json, Server
from hermes_scope.providers.hindsight.settings import HindsightSettings
from hermes_scope.providers.hindsight.transport import NoReply

_QUICKEST_POLL = 0.2
_SLOWEST_POLL = 30.0
_REFUSALS_BEFORE_NOTICE = 5


class DocumentDelivery:
    """Batches for different banks may be delivered at once, on different threads."""

    def __init__(
        self,
        settings: HindsightSettings,
        server: Server,
        removal: Removal,
        notices: Notices,
        zone: tzinfo,
    ) -> None:
        self._settings = settings
        self._server = server
        self._removal = removal
        self._notices = notices
        self._zone = zone
        self._has_missions: set[str] = set()
        self._refusals: Counter[str] = Counter()

    def deliver(self, batch: Batch) -> Accepted | None:
        bank, principal = batch.address, batch.entries[0].key.principal
        topic = f"hindsight writes {bank}"
        self._server.check()
        try:
            outcome = self._deliver(batch)
        except Unavailable as error:
            # The breaker announces an outage, but not a server that fails only this bank's writes.
            self._refusals[bank] += 1
            if self._refusals[bank] >= _REFUSALS_BEFORE_NOTICE:
                self._notices.report(topic, f"{error}. New memories are kept.", principal)
            raise
        self._refusals.pop(bank, None)
        self._notices.resolve(topic, "Hindsight takes new memories again.")
        return outcome

    def _deliver(self, batch: Batch) -> Accepted | None:
        awaited = _awaited(batch)
        if batch.receipt and are_running(self._server, awaited):
            return _ask_again(batch.receipt)
        started = self._removal.apply(batch) or self._store(batch, awaited)
        return _ask_again(_receipt(started)) if started else None

    def _store(self, batch: Batch, awaited: Sequence[Operation]) -> Sequence[Operation]:
        """Retain what the batch adds. Returns the operations to wait for."""
        match batch.entries[0].body:
            case Retraction() | Forget() | Mirror(action="remove" | "clear"):
                return ()
        bank = batch.address
        item = documents.document_of(batch, self._settings, self._zone)
        operation, status = operation_for(self._server, bank, batch.id)
        if status != "not_found":
            return () if status == "completed" else [Operation(bank, operation)]
        # An older server ran it under an id of its own.
        if awaited and self._server.document(bank, item["document_id"]):
            return ()
        self.set_missions(bank)
        return self._retain(bank, item, operation)

    def _retain(self, bank: str, item: Json, operation: str) -> Sequence[Operation]:
        try:
            started = self._server.retain(bank, item, operation)
        except NoReply as error:
            # The server is well, so the cause may be this very batch: it uses up one of its tries.
            raise ScopeError(str(error)) from None
        return [Operation(bank, started)] if started else ()

    def set_missions(self, bank: str) -> None:
        """Give a bank its missions before this process first writes to it."""
        missions = {
            "reflect_mission": self._settings.bank_mission,
            "retain_mission": self._settings.bank_retain_mission,
        }
        updates = {name: text for name, text in missions.items() if text}
        if not updates or bank in self._has_missions:
            return
        try:
            self._server.configure(bank, updates)
        except Unavailable:
            raise
        except ScopeError as error:  # A server can forbid it, and turns matter more.
            text = f"bank_mission and bank_retain_mission could not be set: {error}"
            self._notices.report("hindsight missions", text)
        self._has_missions.add(bank)


def _receipt(operations: Sequence[Operation]) -> str:
    """The operations that a batch waits for, then when the wait began."""
    return " ".join([*(f"{quote(bank)}/{name}" for bank, name in operations), str(time.time())])


def _awaited(batch: Batch) -> list[Operation]:
    """The first release's receipts name no bank."""
    parts = (word.rpartition("/") for word in (batch.receipt or "").split()[:-1])
    return [Operation(unquote(bank) or batch.address, name) for bank, _, name in parts]


def _ask_again(receipt: str) -> Accepted:
    """Ask less often as an operation ages, or a backlog would flood the server."""
    waited = time.time() - float(receipt.split()[-1])
    return Accepted(receipt, min(max(waited / 4, _QUICKEST_POLL), _SLOWEST_POLL))
