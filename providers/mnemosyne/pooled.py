"""One scope's own object of the Mnemosyne library, on a connection from the pool."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.resource import SessionResource
from hermes_scope.providers.mnemosyne.bank import Bank
from hermes_scope.providers.mnemosyne.pool import BankPool


class Pooled(SessionResource, ABC):
    """The object is made at the first borrowing, so that opening a scope touches no file."""

    def __init__(self, key: ScopeKey, pool: BankPool) -> None:
        super().__init__(key)
        self._pool = pool
        self._own: Any = None

    @contextmanager
    def borrow(self) -> Iterator[tuple[Bank, Any]]:
        """Have the bank to oneself, with this scope's object on its connection."""
        with self._pool.borrow(self.key.bank) as bank:
            if self._own is None or self._own.conn is not bank.db:  # The pool has reopened it.
                self._own = self._make(bank)
            yield bank, self._own

    def close(self) -> None:
        super().close()
        if self._own is not None:
            self._own.conn = None  # Whoever kept the object can no longer reach the bank.

    @abstractmethod
    def _make(self, bank: Bank) -> Any: ...
