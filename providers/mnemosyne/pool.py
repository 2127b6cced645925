"""Where a home's banks are, and a bounded pool of the open ones."""

import sqlite3
import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from hermes_scope.core.keys import DEFAULT_BANK
from hermes_scope.core.names import hashed_name
from hermes_scope.providers.mnemosyne.bank import BRIEF, PATIENT, Bank
from hermes_scope.storage.files import empty_log, is_busy, unavailable

MAX_OPEN = 20
"""Each open bank holds up to eight files, and macOS allows a process 256."""
KEPT_OPEN = 16

SURFACE = "@surface"
"""The shared surface, by a name that no template can give."""

RENAMED = {
    name: hashed_name(name, name)
    for name in ("backups", "checkpoints", "node_modules", "site-packages", "venv")
}
"""The folders of the banks that `hermes backup` would skip under their own names."""

_FILE = "mnemosyne.db"
_OUR_MISTAKES = (sqlite3.IntegrityError, sqlite3.ProgrammingError, sqlite3.DataError)


def data_folder(home: Path) -> Path:
    """Where the stock plugin keeps this home's banks."""
    return home / "mnemosyne" / "data"


@dataclass(slots=True)
class _Slot:
    path: Path
    lock: threading.RLock = field(default_factory=threading.RLock)
    bank: Bank | None = None
    borrowers: int = 0

    def empty(self) -> None:
        bank, self.bank = self.bank, None
        if bank is not None:
            bank.close()


class BankPool:
    def __init__(self, home: Path) -> None:
        self.folder = data_folder(home)
        self._lock = threading.Lock()
        self._slots: OrderedDict[str, _Slot] = OrderedDict()

    def path(self, name: str) -> Path:
        if name == SURFACE:
            return Path.home() / ".mnemosyne" / "data" / "shared" / _FILE
        if name == DEFAULT_BANK:
            return self.folder / _FILE
        plain = self.folder / "banks" / name / _FILE
        is_renamed = name in RENAMED and not plain.exists()
        return self.folder / "banks" / RENAMED[name] / _FILE if is_renamed else plain

    def exists(self, name: str) -> bool:
        slot = self._slots.get(name)
        return (slot.path if slot else self.path(name)).exists()

    def names(self) -> list[str]:
        """The banks on disk."""
        named = {folder: name for name, folder in RENAMED.items()}
        folders = (path.parent.name for path in self.folder.glob(f"banks/*/{_FILE}"))
        others = sorted({named.get(folder, folder) for folder in folders})
        return [DEFAULT_BANK] * self.exists(DEFAULT_BANK) + others

    @contextmanager
    def borrow(self, name: str, wait: float = PATIENT) -> Iterator[Bank]:
        """Have a bank to oneself, opening or creating it. A fault of the file is `Unavailable`."""
        with self._slot(name) as slot:
            try:
                if slot.bank is None or slot.bank.file.is_replaced():
                    slot.empty()
                    slot.bank = Bank(slot.path, wait, name)
                yield slot.bank
            except _OUR_MISTAKES:
                raise
            except (sqlite3.DatabaseError, OSError) as error:
                if not is_busy(error):
                    slot.empty()  # A connection would not notice the repair.
                raise unavailable(f"The memory bank {slot.path}", error) from None

    def empty_logs(self) -> None:
        """`hermes import` replaces a bank but not its log, which SQLite would replay over it."""
        for slot in list(self._slots.values()):
            if slot.lock.acquire(timeout=BRIEF):
                with suppress(sqlite3.Error):  # The bank's next use reports it.
                    if slot.bank is not None and not slot.bank.file.is_replaced():
                        empty_log(slot.bank.db)
                slot.lock.release()

    def make_room(self) -> None:
        """Closing a bank syncs it to disk. Call this off the turn, so that no turn has to."""
        self._close_beyond(KEPT_OPEN)

    def evict(self, name: str) -> None:
        """Close a bank once its borrower is done."""
        with self._slot(name) as slot:
            slot.empty()

    def close(self) -> None:
        for name in list(self._slots):
            self.evict(name)

    @contextmanager
    def _slot(self, name: str) -> Iterator[_Slot]:
        with self._lock:
            slot = self._slots.pop(name, None) or _Slot(self.path(name))
            self._slots[name] = slot
            slot.borrowers += 1
        try:
            with slot.lock:
                yield slot
        finally:
            with self._lock:
                slot.borrowers -= 1
            self._close_beyond(MAX_OPEN)

    def _close_beyond(self, limit: int) -> None:
        with self._lock:
            if (excess := len(self._slots) - limit) <= 0:
                return
            idle = [name for name, slot in self._slots.items() if not slot.borrowers]
            surplus = [self._slots.pop(name) for name in idle[:excess]]
        for slot in surplus:
            slot.empty()
