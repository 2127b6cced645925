"""Carries out a batch on the server, so that doing it twice is the same as doing it once.

A document is replaced whole, under an id that comes from its batch. The operation's id comes from
the batch too, so a request that is repeated or arrives late starts no second extraction, and
cannot bring back a document that has since been retracted.
"""

import time
import uuid
from collections import Counter
from itertools import count

from hermes_scope.core.backend import Notices
from hermes_scope.core.entries import Accepted, Batch, Mirror, Retraction
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.providers.hindsight import documents
from hermes_scope.providers.hindsight.server import Json, Server
from hermes_scope.providers.hindsight.settings import HindsightSettings
from hermes_scope.providers.hindsight.transport import NoReply

GIVEN_UP = frozenset({"failed", "cancelled"})
_QUICKEST_POLL = 0.2
_SLOWEST_POLL = 30.0
_REFUSALS_BEFORE_NOTICE = 5


class DocumentDelivery:
    """Batches for different banks may be delivered at once, on different threads."""

    def __init__(self, settings: HindsightSettings, server: Server, notices: Notices) -> None:
        self._settings = settings
        self._server = server
        self._notices = notices
        self._briefed: set[str] = set()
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
        operation, status = self._operation(batch)
        if status == "completed":
            return None
        if status in GIVEN_UP:
            raise ScopeError(f"Hindsight's operation {operation} ended as {status}; see its log")
        if status != "not_found":
            return _ask_again(batch.receipt or _receipt(operation))
        item = self._prepare(batch)
        if item is None:
            return None
        self.brief(batch.address)
        try:
            running = self._server.retain(batch.address, item, operation)
        except NoReply as error:
            # The server is well, so the cause may be this very batch: it uses up one of its tries.
            raise ScopeError(str(error)) from None
        return _ask_again(_receipt(running)) if running else None

    def _operation(self, batch: Batch) -> tuple[str, str]:
        """The batch's latest operation and its status, or else the id for its next one."""
        if batch.receipt:
            operation, _ = batch.receipt.split()
            return operation, self._server.status(batch.address, operation)
        return operation_for(self._server, batch.address, batch.id)

    def _prepare(self, batch: Batch) -> Json | None:
        """Delete what the batch takes back, and return what it leaves to retain."""
        match batch.entries[0].body:
            case Retraction() as retraction:
                return self._retract(batch.address, retraction)
            case Mirror(action="replace" | "remove") as change:
                self._unmirror(batch, change)
                if change.action == "remove":
                    return None
        return documents.document_of(batch, self._settings)

    def _retract(self, bank: str, retraction: Retraction) -> Json | None:
        if retraction.batch is None:
            return None
        name = documents.document_id(retraction.batch)
        stored = self._server.document(bank, name)
        if not stored:
            return None
        rest = documents.without_turn(stored, retraction.turn, self._settings)
        if rest is None:
            self._server.delete_document(bank, name)
        return rest

    def _unmirror(self, batch: Batch, change: Mirror) -> None:
        prefix = documents.mirror_prefix(batch.entries[0].key, change.target)
        for listed in self._server.documents(batch.address, prefix):
            stored = self._server.document(batch.address, listed["id"])
            if change.old_text and change.old_text in (stored.get("original_text") or ""):
                self._server.delete_document(batch.address, listed["id"])

    def brief(self, bank: str) -> None:
        """Give a bank its missions before this process first writes to it."""
        missions = {
            "reflect_mission": self._settings.bank_mission,
            "retain_mission": self._settings.bank_retain_mission,
        }
        updates = {name: text for name, text in missions.items() if text}
        if not updates or bank in self._briefed:
            return
        try:
            self._server.configure(bank, updates)
        except Unavailable:
            raise
        except ScopeError as error:  # A server can forbid it, and turns matter more.
            text = f"bank_mission and bank_retain_mission could not be set: {error}"
            self._notices.report("hindsight missions", text)
        self._briefed.add(bank)


def operation_for(server: Server, bank: str, work: str) -> tuple[str, str]:
    """The id and status of the first attempt at some work that the server has not given up."""
    attempts = count()
    while True:
        name = f"hermes-scope:{bank}/{work}/{next(attempts)}"
        operation = str(uuid.uuid5(uuid.NAMESPACE_URL, name))
        status = server.status(bank, operation)
        if status not in GIVEN_UP:
            return operation, status


def _receipt(operation: str) -> str:
    return f"{operation} {time.time()}"


def _ask_again(receipt: str) -> Accepted:
    """Ask less often as an operation ages, or a backlog would flood the server."""
    waited = time.time() - float(receipt.split()[1])
    return Accepted(receipt, min(max(waited / 4, _QUICKEST_POLL), _SLOWEST_POLL))
