"""Carries out journal entries in the banks, and clears up after those that remove text."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from hermes_scope.core.backend import Services
from hermes_scope.core.entries import Batch, Entry, Forget, Write, new_entry
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.forgetting import Trace
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.mnemosyne import changes, forgetting, index, sources, tables
from hermes_scope.providers.mnemosyne.bank import BRIEF, PATIENT, Bank
from hermes_scope.providers.mnemosyne.embedder import Embedder
from hermes_scope.providers.mnemosyne.indexer import Indexer
from hermes_scope.providers.mnemosyne.maintenance import files
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.view import Change, View
from hermes_scope.storage.files import unavailable
from hermes_scope.storage.snapshots import reading

_MOST_OVERLAID = 32


class BankWriter:
    def __init__(
        self, pool: BankPool, indexer: Indexer, embedder: Embedder, services: Services
    ) -> None:
        self._pool = pool
        self._indexer = indexer
        self._embedder = embedder
        self._services = services
        self._unmerged: set[str] = set()
        """The banks to merge before this process ends. Each notes it too, in case of a kill."""

    def deliver(self, batch: Batch) -> None:
        with self._pool.borrow(batch.address, BRIEF) as bank:
            if any(map(_extracts, batch.entries)):
                bank.load_library()
            with bank.writing(BRIEF):
                for entry in batch.entries:
                    self.apply(bank, entry)
        self.written(batch.address)

    def written(self, name: str) -> None:
        self._embedder.request(name)

    def apply(self, bank: Bank, entry: Entry) -> list[Change]:
        """Within the caller's transaction."""
        corpus = self._view(bank).corpus if isinstance(entry.body, Forget) else None
        made = changes.apply(bank, entry, corpus)
        if any(change.drops_text for change in made):
            # Before the commit, after which a second delivery would find nothing to follow.
            self._follow_in_backups(made)
            if tables.is_quick_to_merge(bank.db):
                self._merge(bank)
            else:
                tables.note_unmerged(bank.db)
                self._unmerged.add(entry.key.bank)
                self._indexer.request(entry.key.bank)
        return made

    def trace(self, key: ScopeKey, forget: Forget) -> Trace:
        with self.viewing(key.bank, forget.memory_id) as view:
            return forgetting.trace(view, new_entry(key, forget))

    def trace_in(self, bank: Bank, key: ScopeKey, forget: Forget) -> Trace:
        """Within the caller's transaction."""
        return forgetting.trace(self._view(bank), new_entry(key, forget))

    @contextmanager
    def viewing(self, name: str, memory_id: str = "") -> Iterator[View]:
        """A bank with its pending writes. It need not open if they hold the memory in question."""
        outbox = self._services.outbox
        pending = outbox.waiting(name)
        overlay = changes.after_named
        if len(pending) > _MOST_OVERLAID or not all(map(changes.is_plain, pending)):
            pending, overlay = outbox.settle(name), changes.after
        with ExitStack() as stack:
            view = View(None)
            try:
                if self._pool.exists(name):
                    bank = stack.enter_context(
                        self._pool.borrow(name, BRIEF if pending else PATIENT)
                    )
                    if not pending:
                        bank.catch_up()
                    view = self._view(bank)
            except Unavailable:
                if not changes.after(pending, View(None)).fetch([memory_id]):
                    raise
            yield overlay(pending, view)

    def finish(self) -> None:
        """Do the merging that the indexer has yet to."""
        for name in self._unmerged.copy():
            with suppress(Unavailable):  # The bank's next session does it.
                if self._pool.exists(name):
                    with self._pool.borrow(name, BRIEF) as bank, bank.writing(BRIEF) as db:
                        if tables.is_unmerged(db):
                            self._merge(bank)
                self._unmerged.discard(name)

    def _view(self, bank: Bank) -> View:
        corpus = self._indexer.cached(bank, index.stamp(bank.db)).corpus
        return View(bank.db, corpus)

    def _merge(self, bank: Bank) -> None:
        tables.merge_text_indexes(bank.db)
        bank.has_dropped_text = True

    def _follow_in_backups(self, made: Sequence[Change]) -> None:
        for folder in files.backups(self._services.home):
            for path in folder.glob("*.db"):
                try:
                    _follow(path, made)
                except (Unavailable, sqlite3.DatabaseError, OSError) as error:
                    fault = (
                        error if isinstance(error, Unavailable) else unavailable(str(path), error)
                    )
                    text = f"A backup may still hold forgotten text. {fault}"
                    self._services.notices.report(f"backup {path}", text, OWNER)


def _extracts(entry: Entry) -> bool:
    """Only extraction uses Mnemosyne's objects, which cannot be built within a transaction."""
    asked = entry.body.values if isinstance(entry.body, Write) else {}
    return bool(asked.get("extract") or asked.get("extract_entities"))


def _follow(backup: Path, made: Sequence[Change]) -> None:
    """Change a backup's copies of these memories. Its other rows may be other people's."""
    if not backup.stat().st_size:
        return
    with reading(backup) as db:
        if not (copies := list(_copies(db, made))):
            return
    before = set(backup.parent.iterdir())
    with closing(Bank(backup, PATIENT)) as bank:
        with bank.writing() as db:
            changes.write(bank, copies)
            tables.merge_text_indexes(db)
        bank.db.execute("VACUUM")
    for lock in set(backup.parent.glob("*.lock")) - before:
        lock.unlink()


def _copies(db: sqlite3.Connection, made: Sequence[Change]) -> Iterator[Change]:
    """A triple or a canonical fact is known by its text, since a move gives it a new number."""
    ids = [old.id for old, _ in made if old]
    numbered = {(old.tier, old.content) for old, new in made if old and ":" in old.id and not new}
    stored = sources.fetch(db, ids + (tables.numbered_ids(db) if numbered else []))
    for old, new in made:
        if old and old.id in stored and ":" not in old.id:
            yield Change(stored[old.id], new)
    yield from (Change(m, None) for m in stored.values() if (m.tier, m.content) in numbered)
