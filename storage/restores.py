"""Notice that a database's file was replaced, and keep SQLite from replaying a log over it.

`hermes import` writes a backup over the file, and leaves the write-ahead log of what was there
before. SQLite cannot tell, and would mix the two. We can: a copy made by its backup API has schema
version 1, and we raise that version in every file that we open.
"""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from hermes_scope.storage.files import empty_log, file_lock, identity

_FRESH_COPY = 1
_RAISE_VERSION = "BEGIN IMMEDIATE; CREATE TABLE scope_opened (_); DROP TABLE scope_opened; COMMIT"
_LOCK_WAIT = 5.0


class OpenFile:
    """The file that a new connection is on. Call `discard_stale_log` before connecting."""

    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self._path = path
        if _schema_version(db) == _FRESH_COPY:
            db.executescript(_RAISE_VERSION)
            empty_log(db)
        self._identity = self._identify()
        self._written_at = _written_at(path)

    def is_replaced(self) -> bool:
        """Ask before each use, and before closing, which would also replay the log."""
        if (written_at := _written_at(self._path)) != self._written_at:
            if discard_stale_log(self._path):
                self._identity = None
            self._written_at = written_at
        return self._identify() != self._identity

    def _identify(self) -> object:
        # The log's index changes too when another process has discarded the log.
        return identity(self._path), identity(f"{self._path}-shm")


def discard_stale_log(path: Path) -> bool:
    """If the file is a backup that was just restored, delete its log, and say so."""
    if not _is_restored(path):
        return False
    with file_lock(path.with_name(f".{path.name}.restore.lock"), _LOCK_WAIT):
        if _is_restored(path):
            with suppress(FileNotFoundError):
                os.truncate(f"{path}-wal", 0)  # For connections that still have it open.
            for suffix in ("-wal", "-shm", "-journal"):
                Path(f"{path}{suffix}").unlink(missing_ok=True)
    return True


def _is_restored(path: Path) -> bool:
    if _written_at(path) <= _written_at(f"{path}-wal"):  # There is none, or it has been used since.
        return False
    # Through SQLite, because closing any other handle would drop this process's locks on the file.
    uri = f"{path.absolute().as_uri()}?immutable=1"
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(uri, uri=True)) as db:
        return _schema_version(db) == _FRESH_COPY
    return False


def _schema_version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA schema_version").fetchone()[0])


def _written_at(path: Path | str) -> int:
    try:
        return os.stat(path).st_mtime_ns  # noqa: PTH116 - quicker, and every call comes here
    except OSError:
        return 0
