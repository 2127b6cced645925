"""Keeps the mirrored copies of MEMORY.md and USER.md from outliving their entries.

Everyone on a profile shares those files, and `hermes memory reset` deletes them without a word.
"""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hermes_scope.core.entries import Mirror
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.keys import ScopeKey
from hermes_scope.hermes.memory_files import MEMORY_FILES
from hermes_scope.journal.delivery import Delivery
from hermes_scope.journal.ledger import Ledger
from hermes_scope.storage.files import private_file


@dataclass(frozen=True, slots=True)
class BuiltinMemory:
    home: Path
    ledger: Ledger
    delivery: Delivery

    def mirror(self, key: ScopeKey, change: Mirror) -> None:
        """Record a change. What it removes also leaves the bank of whoever had added it."""
        self.delivery.record(key, change)
        if change.action != "add" and change.old_text.strip():
            removal = Mirror("remove", change.target, "", change.old_text)
            with suppress(Unavailable):  # The journal's fault has a notice.
                self.delivery.unmirror(self._mirroring(), removal, done_by=key)
        self.follow()

    def follow(self) -> None:
        """Note which of the files exist, and clear the copies of one that has gone."""
        with suppress(Unavailable, OSError):  # The journal reports the fault, and we look again.
            self._follow()

    def _follow(self) -> None:
        for file in MEMORY_FILES:
            marker = self.home / "scope" / f".{file.name}.seen"
            if file.path(self.home).exists():
                if not marker.exists():
                    private_file(marker)
            elif marker.exists():
                self.delivery.unmirror(self._mirroring(), Mirror("clear", file.target, ""))
                marker.unlink(missing_ok=True)

    def _mirroring(self) -> list[ScopeKey]:
        return [record.key(self.home) for record in self.ledger.mirroring()]
