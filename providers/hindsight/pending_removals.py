"""Keeps undone and forgotten words out of answers while the server still holds them.

A recalled observation is reworded and does not name its documents, so it cannot be filtered out.
"""

import os
import time
from contextlib import suppress
from pathlib import Path

from hermes_scope.core.backend import Outbox
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.text import fingerprint
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.storage.files import private_file


def note_removal(home: Path, bank: str) -> None:
    """Leave the time where the bank's sessions find it, whichever process they are in."""
    now = time.time()
    with suppress(OSError):
        os.utime(private_file(_stamp(home, bank)), (now, now))


class PendingRemovals:
    """Those in one scope's bank."""

    def __init__(self, key: ScopeKey, banks: Banks, outbox: Outbox) -> None:
        self._bank = banks.bank_for(key)
        self._stamp = _stamp(key.home, self._bank)
        self._outbox = outbox
        self._seen_at = 0.0

    @property
    def latest(self) -> float:
        """When one was last under way. An answer asked for before then is suspect."""
        with suppress(OSError):
            return max(self._seen_at, self._stamp.stat().st_mtime)
        return self._seen_at

    def end_within(self, timeout: float) -> bool:
        deadline = time.monotonic() + timeout
        while self._outbox.retracting(self._bank):
            self._seen_at = time.time()
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.02)
        return True


def _stamp(home: Path, bank: str) -> Path:
    return home / "scope" / "hindsight" / f"removed-{fingerprint(bank)}"
