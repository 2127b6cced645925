"""SQLite files that other processes are using: read as they are, and their logs emptied."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import Timeout

from hermes_scope.core.errors import Unavailable
from hermes_scope.storage.files import empty_log, unavailable
from hermes_scope.storage.restores import discard_stale_log

PATIENCE = 5.0
"""Seconds to wait for another process's write."""


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One snapshot of a database. Opening it through its own library would migrate it."""
    with _connected(path) as db:
        db.execute("PRAGMA query_only = ON")
        db.execute("BEGIN")
        yield db


def await_empty_log(path: Path) -> None:
    """Empty a database's write-ahead log, which keeps deleted text, or raise `Unavailable`."""
    deadline = time.monotonic() + PATIENCE
    with _connected(path) as db:
        while not empty_log(db):
            if time.monotonic() > deadline:
                raise Unavailable(
                    f"Another program is reading {path}, so its log still holds erased text. "
                    "Close that program, and erase again."
                )
            give_way()


def give_way() -> None:
    """Let others write. SQLite has no queue for its lock: they look again at least this often."""
    time.sleep(0.1)


@contextmanager
def faults_of(path: Path) -> Iterator[None]:
    try:
        yield
    except (Timeout, BrokenPipeError):
        raise
    except (sqlite3.DatabaseError, OSError) as error:
        raise unavailable(str(path), error) from None


@contextmanager
def _connected(path: Path) -> Iterator[sqlite3.Connection]:
    # Opened with mode=ro, SQLite would leave its -wal and -shm files behind.
    uri = f"{path.absolute().as_uri()}?mode=rw"
    with faults_of(path):
        discard_stale_log(path)
        with closing(sqlite3.connect(uri, timeout=PATIENCE, uri=True)) as db:
            yield db
