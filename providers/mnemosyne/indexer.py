"""Keep banks' indexes in memory, within a bound, and build large ones off the turn."""

import sqlite3
import threading
from collections import OrderedDict
from contextlib import suppress
from typing import TYPE_CHECKING

from hermes_scope.core import heap
from hermes_scope.core.errors import Unavailable
from hermes_scope.providers.mnemosyne import index, tables
from hermes_scope.providers.mnemosyne.bank import BRIEF, Bank
from hermes_scope.providers.mnemosyne.pool import BankPool

if TYPE_CHECKING:
    from hermes_scope.providers.mnemosyne.loaded import LoadedIndex

MAX_BYTES = 128 * 2**20
"""For all banks together. The one in use is kept whatever its size."""

_LOADED_IN_A_TURN = 150_000
"""Passages. So many take about a second to read."""
_TRIMMED_AFTER = 32 * 2**20
"""Bytes of dropped indexes."""
_HEAD_START = 0.25
"""Seconds in which the turn that asked has the bank and the processor to itself."""
_FIRST_SEARCH = 1.0
"""Seconds to wait for a process's first search, which is slow enough without a rival."""
_PAUSE = 0.005


class Indexer:
    def __init__(self, pool: BankPool) -> None:
        self._pool = pool
        self._lock = threading.Lock()
        self._loaded: OrderedDict[object, tuple[LoadedIndex, int]] = OrderedDict()
        """By the bank's path, least recently used first, each with its size when last used."""
        self._bytes = self._freed = 0
        self._wanted: dict[str, None] = {}
        self._worker: threading.Thread | None = None
        self._searched = threading.Event()
        self._stopped = threading.Event()

    def ready(self, name: str, bank: Bank) -> "tuple[LoadedIndex, bool]":
        """A borrowed bank's index, and whether it is complete. If not, that is seen to later."""
        self._searched.set()
        stamp = index.stamp(bank.db)
        if 0 < stamp.backlog <= index.BATCH:
            with suppress(sqlite3.OperationalError):  # A bank that takes no writes can be read.
                bank.catch_up(BRIEF)
            stamp = index.stamp(bank.db)
        loaded = self.cached(bank, stamp)
        while loaded.behind(stamp) <= _LOADED_IN_A_TURN and loaded.load(bank.db, stamp):
            pass
        if is_behind := bool(stamp.backlog or loaded.behind(stamp) > 0):
            self.request(name)
        return loaded, not is_behind

    def cached(self, bank: Bank, stamp: index.Stamp) -> "LoadedIndex":
        """As much of a borrowed bank's index as has been read."""
        from hermes_scope.providers.mnemosyne.loaded import LoadedIndex  # It imports NumPy.

        with suppress(OSError):  # A bank that takes no writes can be read.
            bank.sweep_cache(stamp)
        loaded, _ = self._loaded.get(bank.path, (None, 0))
        if loaded is None or not loaded.is_of(stamp):
            loaded = LoadedIndex.of(bank, stamp)
        self.keep(bank, loaded)
        return loaded

    def keep(self, bank: Bank, loaded: "LoadedIndex") -> None:
        """Note an index's size, and drop the least recently used to make room for it."""
        with self._lock:
            _, before = self._loaded.pop(bank.path, (None, 0))
            self._loaded[bank.path] = loaded, (size := loaded.nbytes)
            self._bytes += size - before
            while self._bytes > MAX_BYTES and len(self._loaded) > 1:
                _, (_, size) = self._loaded.popitem(last=False)
                self._bytes, self._freed = self._bytes - size, self._freed + size
        if loaded.is_worth_caching or self._freed > _TRIMMED_AFTER:
            self.request(bank.name)

    def request(self, name: str) -> None:
        """Have a bank indexed, read and cached in the background."""
        with self._lock:
            self._wanted[name] = None
            if self._worker is None and not self._stopped.is_set():
                self._worker = threading.Thread(target=self._run, name="scope-index", daemon=True)
                self._worker.start()

    def close(self) -> None:
        self._stopped.set()
        self._searched.set()
        if worker := self._worker:
            worker.join()

    def _run(self) -> None:
        try:
            self._searched.wait(_FIRST_SEARCH)
            self._stopped.wait(_HEAD_START)
            # Between batches, a turn or another process gets the bank.
            while not self._stopped.wait(_PAUSE) and (name := self._next()):
                with suppress(Unavailable):  # The bank's next use reports it, and asks again.
                    if self._pool.exists(name) and self._advance(name):
                        self.request(name)
                if self._freed > _TRIMMED_AFTER:
                    self._freed = 0
                    heap.trim()
        finally:
            with self._lock:
                if self._worker is threading.current_thread():
                    self._worker = None

    def _next(self) -> str | None:
        with self._lock:
            if (name := next(iter(self._wanted), None)) is None:
                self._worker = None
            else:
                del self._wanted[name]
            return name

    def _advance(self, name: str) -> bool:
        """Index, read or merge one batch, and say whether more may be left."""
        with self._pool.borrow(name, BRIEF) as bank:
            if index.is_stale(bank.db):
                with bank.writing(BRIEF) as db:
                    index.refresh(db)
                return True
            stamp = index.stamp(bank.db)
            loaded = self.cached(bank, stamp)
            is_left = loaded.load(bank.db, stamp)
            if not is_left and loaded.is_worth_caching:
                loaded.write_cache(bank)
            self.keep(bank, loaded)
            if not is_left and tables.is_unmerged(bank.db):
                with bank.writing(BRIEF) as db:
                    bank.has_dropped_text = tables.merge_some(db)
                return True
            return is_left
