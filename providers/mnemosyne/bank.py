"""One open Mnemosyne bank: the library's objects and our index, on a single connection."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from hermes_scope.journal.files import empty_log, file_lock, identity, private_file
from hermes_scope.providers.mnemosyne import index, library, tables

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
)


class Bank:
    """Not thread-safe: borrow it from the pool."""

    def __init__(self, path: Path, wait: float) -> None:
        self.path = path
        self.has_dropped_text = False
        """Set this in a transaction to leave no copy of what it deleted or replaced."""
        with file_lock(path.with_name(".scope.lock"), _OPEN_WAIT):
            if not path.exists():
                _create(path)
            _probe(path, wait)
            self.identity = identity(path)
            self.beam, self.triples = library.open_bank(path)
            self.db: sqlite3.Connection = self.beam.conn
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    @contextmanager
    def writing(self, wait: float = PATIENT) -> Iterator[sqlite3.Connection]:
        """One durable transaction, which indexes what it writes unless the index is far behind."""
        self._wait_at_most(wait)
        with library.transaction(self.db):
            yield self.db
            index.keep_up(self.db)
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

    def close(self) -> None:
        self.db.close()

    def _wait_at_most(self, seconds: float) -> None:
        self.db.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")

    def _prepare(self) -> None:
        self.db.execute("PRAGMA synchronous = FULL")
        self.db.execute("PRAGMA secure_delete = ON")
        with library.transaction(self.db):
            for statement in _SCHEMA:
                self.db.execute(statement)
            tables.add_indexes(self.db)
            index.create(self.db)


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


def _probe(path: Path, wait: float) -> None:
    """Fail fast on a locked or damaged bank. Mnemosyne would wait on each of many statements."""
    with closing(sqlite3.connect(path, timeout=wait)) as db:
        db.execute("SELECT count(*) FROM sqlite_master")
        db.execute("BEGIN IMMEDIATE")
        db.rollback()
