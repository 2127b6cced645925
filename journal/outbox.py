"""One back end's way into the journal."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hermes_scope.core.batching import lane_of
from hermes_scope.core.entries import Entry, Forget, Write
from hermes_scope.core.keys import ScopeKey
from hermes_scope.journal import inspection
from hermes_scope.journal.database import Database
from hermes_scope.journal.delivery import Delivery
from hermes_scope.journal.ledger import Ledger


@dataclass(frozen=True, slots=True)
class BackendOutbox:
    """Implements `Outbox`."""

    backend: str
    database: Database
    ledger: Ledger
    delivery: Callable[[], Delivery]
    """Asked for on use, because it is built from the back ends."""
    call_key: Callable[[], ScopeKey | None]

    def write(self, key: ScopeKey, body: Write) -> str:
        return self.delivery().write(self.backend, self.speaking(key), body)

    def forget(self, key: ScopeKey, body: Forget, *, is_done_here: bool = False) -> None:
        self.delivery().forget(self.speaking(key), body, self.backend if is_done_here else "")

    def undo_id(self, key: ScopeKey) -> str:
        return self.delivery().undo_id(self.backend, self.speaking(key))

    def speaking(self, key: ScopeKey) -> ScopeKey:
        # A scope serves everyone in its session, so only the call knows who is speaking.
        call = self.call_key()
        return replace(key, caller=call.caller) if call and call.principal == key.principal else key

    def settle(self, address: str, *, at_most: int | None = None) -> Sequence[Entry]:
        return self.delivery().settle(self.backend, address, at_most)

    def waiting(self, address: str) -> Sequence[Entry]:
        return self.delivery().backlog(self.backend).waiting(lane_of(address))

    def take(self, entry: str) -> Entry | None:
        return self.delivery().take(self.backend, entry)

    def retracting(self, address: str) -> bool:
        return self.delivery().backlog(self.backend).is_retracting(address)

    def scopes(self, home: Path) -> Sequence[ScopeKey]:
        return [record.key(home) for record in self.ledger.records()]

    def turns_of(self, principal: str) -> Sequence[str]:
        return [turn.id for turn in self._turns_of(principal)]

    def addresses_of(self, principal: str) -> Collection[str]:
        return {turn.address for turn in self._turns_of(principal)}

    def _turns_of(self, principal: str) -> Sequence[inspection.FiledTurn]:
        return inspection.turns_of(self.database, self.backend, principal)
