"""One open Mnemosyne bank: the library's objects and our index, on a single connection."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from hermes_scope.providers.mnemosyne import index, index_cache, library, tables, undo
from hermes_scope.storage.files import empty_log, file_lock, private_file
from hermes_scope.storage.restores import OpenFile, discard_stale_log

PATIENT = 5.0
"""Seconds that a tool, which has to answer, waits for another process's write."""
BRIEF = 0.25
"""Seconds to wait where trying again later costs nothing."""

# Long enough for another process to migrate a large bank.
_OPEN_WAIT = 30.0
_SCHEMA = (
    # Ids outlast their memories, so a late second delivery cannot bring back a forgotten one.
    "CREATE TABLE IF NOT EXISTS scope_delivered (entry TEXT PRIMARY KEY) WITHOUT ROWID",
    # Mnemosyne does not record which session wrote a triple.
    "CREATE TABLE IF NOT EXISTS scope_triples (triple INTEGER PRIMARY KEY, session_id TEXT)",
    undo.SCHEMA,
)


class Bank:
    """Not thread-safe: borrow it from the pool."""

    def __init__(self, path: Path, wait: float, name: str = "") -> None:
        """Mnemosyne's objects take up to a second to build, so they wait until they are needed."""
        self.path, self.name = path, name
        self.has_dropped_text = False
        """Set this in a transaction to leave no copy of what it deleted or replaced."""
        self._objects: tuple[library.Beam, library.TripleStore] | None = None
        self._swept: tuple[int | None, int] | None = None
        if not path.exists():
            with self._alone():
                if not path.exists():
                    _create(path)
        discard_stale_log(path)
        self.db = library.connect(path, wait)
        try:
            self._prepare()
        except BaseException:
            self.db.close()
            raise

    @property
    def beam(self) -> library.Beam:
        return self.load_library()[0]

    @property
    def triples(self) -> library.TripleStore:
        return self.load_library()[1]

    def load_library(self) -> tuple[library.Beam, library.TripleStore]:
        """Build Mnemosyne's objects, which bring a new `db`. Not within a transaction."""
        if self._objects is None:
            assert not self.db.in_transaction, "call load_library before the transaction"
            with self._alone():
                # Fail fast on a locked bank. Mnemosyne would wait on each of many statements.
                self.db.execute("BEGIN IMMEDIATE")
                self.db.rollback()
                self._objects = library.open_bank(self.path)
            plain, self.db = self.db, self._objects[0].conn
            self._configure()
            plain.close()
        return self._objects

    @contextmanager
    def writing(
        self, wait: float = PATIENT, *, indexes: bool = True
    ) -> Iterator[sqlite3.Connection]:
        """One durable transaction, which `indexes` what it writes unless the index is far behind.

        What it leaves is indexed by the next write or search.
        """
        self._wait_at_most(wait)
        with library.transaction(self.db):
            yield self.db
            if indexes:
                index.keep_up(self.db)
            self.sweep_cache(index.stamp(self.db))
        if self.has_dropped_text:
            self.has_dropped_text = False
            empty_log(self.db)

    @contextmanager
    def unsupervised(self) -> Iterator[None]:
        """For Mnemosyne's methods that begin a transaction, and on failure leave it open."""
        self._wait_at_most(PATIENT)
        try:
            yield
        finally:
            self.db.rollback()

    def catch_up(self, wait: float = PATIENT) -> None:
        """Index whatever other programs have written."""
        while index.is_stale(self.db):
            with self.writing(wait) as db:
                index.refresh(db)

    def sweep_cache(self, stamp: index.Stamp) -> None:
        """Remove a cached index that holds what has been deleted since, by us or by others."""
        if self._swept != (now := (stamp.generation, stamp.dropped)):
            index_cache.remove_outdated(self.path, stamp)
            self._swept = now

    def close(self) -> None:
        self.file.is_replaced()  # Closing would replay a stale log over a restored file.
        self.db.close()

    def _alone(self) -> AbstractContextManager[object]:
        return file_lock(self.path.with_name(".scope.lock"), _OPEN_WAIT)

    def _wait_at_most(self, seconds: float) -> None:
        self.db.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")

    def _configure(self) -> None:
        self.db.execute("PRAGMA synchronous = FULL")
        self.db.execute("PRAGMA secure_delete = ON")

    def _prepare(self) -> None:
        """Bring Mnemosyne's tables and ours up to date. If they are, nothing is written."""
        self._configure()
        is_copy = self.db.execute("PRAGMA schema_version").fetchone()[0] == 1
        if is_copy or not index.is_current(self.db):
            # Before Mnemosyne raises the version, by which a restored file is known.
            OpenFile(self.path, self.db)
            self.load_library()
            with library.transaction(self.db):
                self._add_tables()
                index.create(self.db)
        else:
            self._add_tables()
        self.file = OpenFile(self.path, self.db)

    def _add_tables(self) -> None:
        for statement in _SCHEMA:
            self.db.execute(statement)
        tables.add_indexes(self.db)


def _create(path: Path) -> None:
    """A bank appears whole, so no reader finds one that lacks tables."""
    draft = private_file(path.with_suffix(".draft"))
    with draft.open("wb") as file:
        file.write(_blank())
        file.flush()
        os.fsync(file.fileno())
    for suffix in (
        "-wal",
        "-shm",
    ):  # Left by a bank that was moved away, they would damage this one.
        path.with_name(path.name + suffix).unlink(missing_ok=True)
    draft.replace(path)


@cache
def _blank() -> bytes:
    """An empty bank, as Mnemosyne makes one. Making it takes fifty times as long as copying it."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "blank.db")
        path.touch()
        with closing(Bank(path, PATIENT)) as bank:
            return bank.db.serialize()
