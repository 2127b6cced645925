"""The Mnemosyne wrapper of one session: its memories, in its bank."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from hermes_scope.core.backend import Services
from hermes_scope.core.entries import Write
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.mnemosyne import changes, library, tables
from hermes_scope.providers.mnemosyne.bank import Bank
from hermes_scope.providers.mnemosyne.embedder import Embedder
from hermes_scope.providers.mnemosyne.pool import SURFACE, BankPool
from hermes_scope.providers.mnemosyne.pooled import Pooled
from hermes_scope.providers.mnemosyne.records import session_id


class Memories(Pooled):
    def __init__(
        self, key: ScopeKey, pool: BankPool, embedder: Embedder, services: Services
    ) -> None:
        super().__init__(key, pool)
        self.session_id = session_id(key.session)
        self._embedder = embedder
        self._services = services
        self._outbox = services.outbox

    def surface(self) -> "Memories":
        """The wrapper of the shared surface, under the session that the stock plugin gives it."""
        key = replace(self.key, bank=SURFACE, session="shared_surface")
        return Memories(key, self._pool, self._embedder, self._services)

    def write(self, action: str, **values: Any) -> str:
        """Commit a change to the journal. The id returned is that of the memory it adds, if any."""
        return self._outbox.write(self.key, Write(action, values))

    def amend(self, action: str, memory_id: str, **columns: Any) -> bool:
        """Update or forget a memory, even one still on its way. Say whether there is one."""
        values = {"memory_id": memory_id, **columns}
        if pending := self._outbox.settle(self.key.bank):
            # The bank takes no writes just now, so the change has to queue behind the others.
            memory = changes.preview(pending, {}).get(memory_id)
            if memory is None:
                with self._pool.borrow(self.key.bank) as bank:
                    memory = changes.preview(pending, tables.fetch(bank.db, [memory_id])).get(
                        memory_id
                    )
            if found := memory is not None and changes.may_amend(memory, self.session_id, action):
                self.write(action, **values)
            return found
        if not self._pool.exists(self.key.bank):
            return False
        with self._pool.borrow(self.key.bank) as bank, bank.writing():
            found = changes.amend(bank, self.session_id, action, values)
        self._embedder.request(self.key.bank)
        return found

    @contextmanager
    def bank(self) -> Iterator[tuple[Bank, library.Beam]]:
        """Borrow the bank, its pending writes made, and Mnemosyne's wrapper for the session."""
        self._outbox.settle(self.key.bank)
        with self.borrow() as (bank, beam), bank.unsupervised():
            yield bank, beam

    def _make(self, bank: Bank) -> library.Beam:
        return library.for_session(bank.beam, self.session_id)
