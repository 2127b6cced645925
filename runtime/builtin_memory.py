"""Follows `hermes memory reset`, which deletes MEMORY.md and USER.md and tells no provider."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hermes_scope.core.errors import Unavailable
from hermes_scope.journal.delivery import Delivery
from hermes_scope.journal.files import private_file
from hermes_scope.journal.ledger import Ledger

_FILES = {"memory": "MEMORY.md", "user": "USER.md"}


@dataclass(frozen=True, slots=True)
class BuiltinMemory:
    home: Path
    ledger: Ledger
    delivery: Delivery

    def follow(self) -> None:
        """Note which of the files exist, and clear the copies of one that has gone."""
        with suppress(Unavailable, OSError):  # The journal reports the fault, and we look again.
            self._follow()

    def _follow(self) -> None:
        for target, name in _FILES.items():
            marker = self.home / "scope" / f".{name}.seen"
            if (self.home / "memories" / name).exists():
                if not marker.exists():
                    private_file(marker)
            elif marker.exists():
                keys = [record.key(self.home) for record in self.ledger.records()]
                self.delivery.clear_mirrors(keys, target)
                marker.unlink(missing_ok=True)
