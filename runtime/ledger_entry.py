"""A scope's row in the ledger."""

import time
from contextlib import suppress

from hermes_scope.core.errors import Unavailable
from hermes_scope.core.keys import ScopeKey
from hermes_scope.journal.ledger import Ledger


class LedgerEntry:
    def __init__(self, key: ScopeKey, ledger: Ledger) -> None:
        self._key = key
        self._ledger = ledger
        self._is_listed = False

    def ensure(self) -> None:
        """See that the ledger lists the scope, even if nothing of it goes through the journal."""
        if self._is_listed:
            return
        with suppress(Unavailable):  # A triple or a search needs no journal.
            records = self._ledger.of_session(self._key.principal, self._key.session)
            if all(record.bank != self._key.bank for record in records):
                self._ledger.register(self._key, time.time())
            self._is_listed = True
