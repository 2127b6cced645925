"""The Mnemosyne wrapper of one session: its memories, in its bank."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from hermes_scope.core.backend import Outbox
from hermes_scope.core.entries import Forget, Write, new_entry
from hermes_scope.core.forgetting import LONGEST_STATEMENT, Trace, is_urgent
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.mnemosyne import changes, library
from hermes_scope.providers.mnemosyne.bank import Bank
from hermes_scope.providers.mnemosyne.pool import SURFACE, BankPool
from hermes_scope.providers.mnemosyne.pooled import Pooled
from hermes_scope.providers.mnemosyne.records import session_id
from hermes_scope.providers.mnemosyne.undo import UndoLog
from hermes_scope.providers.mnemosyne.writer import BankWriter

Perform = Callable[[Write | Forget], str | None]
"""Makes a change, and gives the id of the memory concerned. None if there is no such memory."""


class Memories(Pooled):
    def __init__(
        self, key: ScopeKey, pool: BankPool, writer: BankWriter, outbox: Outbox, undo: UndoLog
    ) -> None:
        super().__init__(key, pool)
        self.undo = undo
        self.session_id = session_id(key.session)
        self._writer = writer
        self._outbox = outbox

    @property
    def speaking(self) -> ScopeKey:
        return self._outbox.speaking(self.key)

    def write(self, action: str, **values: Any) -> str:
        """Commit a change to the journal. The id returned is that of the memory it adds, if any."""
        body = Write(action, values)
        entry_id = self._outbox.write(self.key, body)
        for forget in _confining(body):
            self._outbox.forget(self.key, forget)
        return entry_id

    def correct(self, memory_id: str, content: str) -> Trace:
        """Give a memory, if there is one, a new text, and forget the old wherever it was said."""
        trace = self._writer.trace(self.key, Forget((), memory_id=memory_id, replacement=content))
        if trace.removed:
            self._outbox.forget(self.key, trace.forget)
        if is_urgent(trace.removed):
            self._outbox.settle(self.key.bank)
        return trace

    def amend(self, action: str, memory_id: str, **columns: Any) -> bool:
        """Change or delete a memory alone, even one still on its way. Say whether there is one."""
        body = Write(action, {"memory_id": memory_id, **columns})
        self._outbox.settle(self.key.bank)
        with self._writer.viewing(self.key.bank, memory_id) as view:
            if not changes.changes_of(view, new_entry(self.key, body)):
                return False
        if view.unstored:  # The bank takes no writes just now, so this has to queue behind others.
            self._outbox.write(self.key, body)
            return True
        with self.transaction() as perform:
            return perform(body) is not None

    @contextmanager
    def transaction(self) -> Iterator[Perform]:
        """Make changes straight in the bank, all or none. Other back ends then follow."""
        key, forgets = self.speaking, list[Forget]()

        def perform(body: Write | Forget) -> str | None:
            if isinstance(body, Forget):
                body = self._writer.trace_in(bank, key, body).forget
            if not (made := self._writer.apply(bank, new_entry(key, body))):
                return None
            self.undo.note_changes(bank.db, made)
            forgets.extend([body] if isinstance(body, Forget) else ())
            for forget in _confining(body):
                self._writer.apply(bank, new_entry(key, forget))
                forgets.append(forget)
            return next(memory.id for memory in made[0] if memory)

        with self.bank() as (bank, _), bank.writing():
            yield perform
        for forget in forgets:
            self._outbox.forget(self.key, forget, is_done_here=True)
        self._writer.written(self.key.bank)

    @contextmanager
    def bank(self) -> Iterator[tuple[Bank, library.Beam]]:
        """Borrow the bank, its pending writes made, and Mnemosyne's wrapper for the session."""
        self._outbox.settle(self.key.bank)
        with self.borrow() as (bank, beam), bank.unsupervised():
            yield bank, beam

    def _make(self, bank: Bank) -> library.Beam:
        return library.for_session(bank.beam, self.session_id)


def surface_key(key: ScopeKey) -> ScopeKey:
    """The shared surface, under the session that the stock plugin gives it."""
    return replace(key, bank=SURFACE, session="shared_surface")


def _confining(body: Write | Forget) -> list[Forget]:
    """A fact that is saved for one session must leave its turns, which every session recalls."""
    match body:
        case Write("remember", {"scope": "session", "content": content}):
            return [Forget((content[:LONGEST_STATEMENT],), is_confined=True)]
    return []
