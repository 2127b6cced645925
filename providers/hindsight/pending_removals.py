"""Keeps undone and forgotten words out of answers while the server still holds them.

A recalled observation is reworded and does not name its documents, so it cannot be filtered out.
"""

import time
from contextlib import suppress
from pathlib import Path

from hermes_scope.core.backend import Outbox
from hermes_scope.journal.files import private_file


class PendingRemovals:
    def __init__(self, home: Path, outbox: Outbox) -> None:
        self._outbox = outbox
        self._seen_at = 0.0
        # A command may deliver a removal between two turns of a session in another process.
        self._stamp = home / "scope" / "hindsight" / "removed"

    @property
    def latest(self) -> float:
        """When a removal was last under way. An answer asked for before then is suspect."""
        with suppress(OSError):
            return max(self._seen_at, self._stamp.stat().st_mtime)
        return self._seen_at

    def note_delivery(self) -> None:
        self._seen_at = time.time()
        with suppress(OSError):
            private_file(self._stamp).touch()

    def settled(self, bank: str, timeout: float) -> bool:
        deadline = time.monotonic() + timeout
        while self._outbox.retracting(bank):
            self._seen_at = time.time()
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.02)
        return True
