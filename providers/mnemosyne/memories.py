"""The Mnemosyne wrapper of one session: its memories, in its bank."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from hermes_scope.core.backend import Services
from hermes_scope.core.entries import Entry, Write
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.mnemosyne import changes, library, search, tables
from hermes_scope.providers.mnemosyne.bank import BRIEF, Bank
from hermes_scope.providers.mnemosyne.embedder import Embedder
from hermes_scope.providers.mnemosyne.pool import SURFACE, BankPool
from hermes_scope.providers.mnemosyne.pooled import Pooled
from hermes_scope.providers.mnemosyne.question import Question
from hermes_scope.providers.mnemosyne.records import DIGEST, Memory, session_id
from hermes_scope.providers.mnemosyne.search import Hit, Weights

_SETTLED_IN_A_TURN = 32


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

    def ask(self, text: str, limit: int, weights: Weights) -> tuple[Question, list[Hit]]:
        """The memories that this session may see, best first."""
        question = Question.of(text)
        pending = self._pending()
        hits: list[Hit] = []
        try:
            if self._pool.exists(self.key.bank):
                question = self._with_vector(question, text)
                with self._pool.borrow(self.key.bank, BRIEF if pending else 1.0) as bank:
                    hits = search.search(bank, question, self._is_visible, limit, weights)
        except Unavailable:
            if not search.scan(changes.preview(pending, {}).values(), question):
                raise
        if pending:
            stored = {hit.memory.id: hit.memory for hit in hits}
            final = changes.preview(pending, stored)
            hits = [hit for hit in hits if final.get(hit.memory.id) is hit.memory]
            unstored = (m for m in final.values() if stored.get(m.id) is not m)
            hits += search.scan(filter(self._is_visible, unstored), question)
        return question, search.rank(hits, weights)[:limit]

    @contextmanager
    def bank(self) -> Iterator[tuple[Bank, library.Beam]]:
        """Borrow the bank, its pending writes made, and Mnemosyne's wrapper for the session."""
        self._outbox.settle(self.key.bank)
        with self.borrow() as (bank, beam), bank.unsupervised():
            yield bank, beam

    def _make(self, bank: Bank) -> library.Beam:
        return library.for_session(bank.beam, self.session_id)

    def _pending(self) -> Sequence[Entry]:
        # A broken journal has its own notice, and is no reason to hide what the bank holds.
        with suppress(Unavailable):
            return self._outbox.settle(self.key.bank, at_most=_SETTLED_IN_A_TURN)
        return ()

    def _with_vector(self, question: Question, text: str) -> Question:
        with self._pool.borrow(self.key.bank, 1.0) as bank:
            bank.catch_up(1.0)
            has_vectors = bank.vectors.exist()
        self._embedder.request(self.key.bank)
        vector = self._embedder.query(text, bank_has_vectors=has_vectors)
        return replace(question, vector=vector)

    def _is_visible(self, memory: Memory) -> bool:
        return (
            memory.belongs_to(self.session_id)
            and memory.is_current(datetime.now(UTC))
            and memory.source != DIGEST  # Its originals are kept, and are the better answer.
        )
