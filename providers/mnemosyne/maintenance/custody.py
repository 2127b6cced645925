"""Export and erase one principal's rows, in every bank and every backup."""

from collections.abc import Container, Iterator, Sequence
from pathlib import Path
from typing import Any

from hermes_scope.core.backend import Services
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.mnemosyne.maintenance import edits, files, rows
from hermes_scope.providers.mnemosyne.maintenance.claims import Claims
from hermes_scope.providers.mnemosyne.maintenance.layout import Row
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection
from hermes_scope.providers.mnemosyne.pool import BankPool

# Deleting costs a fifth of what moving does.
_STEP = 5 * rows.STEP


class Custody:
    def __init__(self, keys: Sequence[ScopeKey], pool: BankPool, services: Services) -> None:
        self._home = services.home
        self._pool = pool
        ledger = services.outbox.scopes(services.home)
        turns = services.outbox.turns_of(keys[0].principal)
        self._claims = Claims(keys, ledger, turns, services.settings.bank)

    def export(self) -> Iterator[dict[str, Any]]:
        """Every row but the vectors, which say nothing that the text does not."""
        for bank, selection in self._parts().items():
            with files.reading(self._pool.path(bank)) as db:
                for parcel in rows.parcels(db, selection):
                    parcel.pop("memory_embeddings", None)
                    for table, found in parcel.items():
                        place = {"bank": bank, "table": table}
                        yield from (place | _legible(row, place) for row in found)

    def erase(self) -> None:
        with files.alone(self._home):
            files.drop_unfinished_backups(self._home)
            backups = list(filter(self._is_in_backup, files.backups(self._home)))
            # These may hold no rows, and yet traces: of a move, or of an erasure that was killed.
            touched = self._claims.banks | {copy.stem for b in backups for copy in b.glob("*.db")}
            parts = dict.fromkeys(filter(self._claims.is_private, self._pool.names()), Selection())
            parts |= self._parts(skip_private=True)
            for bank in sorted(filter(self._pool.exists, touched | parts.keys())):
                if self._claims.is_private(bank):
                    self._pool.evict(bank)
                    files.delete_folder(self._pool.path(bank).parent)
                else:
                    self._erase_part(bank, parts.get(bank, Selection()))
            for backup in backups:
                files.delete_folder(backup)

    def _parts(self, *, skip_private: bool = False) -> dict[str, Selection]:
        """The principal's part of each bank that has any."""
        parts = {}
        for bank in self._pool.names():
            if skip_private and self._claims.is_private(bank):
                continue
            try:
                if selection := self._part(bank, self._pool.path(bank)):
                    parts[bank] = selection
            except Unavailable:  # The damage to someone else's bank is no reason to refuse.
                if bank in self._claims.banks or self._claims.holds(bank):
                    raise
        return parts

    def _part(self, bank: str, path: Path) -> Selection | None:
        with files.reading(path) as db:
            selection = self._claims.within(bank, rows.sessions(db))
            return selection if rows.has_any(db, selection) else None

    def _is_in_backup(self, backup: Path) -> bool:
        copies = list(backup.glob("*.db"))
        return any(self._claims.holds(copy.stem) for copy in copies) or any(
            self._part(copy.stem, copy) for copy in copies
        )

    def _erase_part(self, name: str, selection: Selection) -> None:
        while True:
            with self._pool.borrow(name) as bank, bank.writing() as db:
                ids, parcel = rows.next_step(db, selection, _STEP)
                edits.remove(db, parcel)
                edits.drop_foreign_summaries(db, ids, selection)
            if not ids:
                break
            files.give_way()
        with self._pool.borrow(name) as bank:
            files.scrub(bank)
        files.await_empty_log(bank.path)


def _legible(row: Row, taken: Container[str]) -> dict[str, Any]:
    """A column whose name is taken, such as the audit log's `bank`, becomes `row_bank`."""
    return {
        f"row_{name}" if name in taken else name.removeprefix("@"): value
        for name, value in row.items()
        if name != "@rowid" and not isinstance(value, bytes)
    }
