"""Notice that a database's file was replaced, and keep SQLite from replaying a log over it.

`hermes import` writes a backup over the file, and leaves the write-ahead log of what was there
before. SQLite cannot tell, and would mix the two. We can: a copy made by its backup API has schema
version 1, and we raise that version in every file that we open.
"""

import gc
import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from hermes_scope.storage.files import empty_log, file_lock, identity

_FRESH_COPY = 1
_RAISE_VERSION = "BEGIN IMMEDIATE; CREATE TABLE scope_opened (_); DROP TABLE scope_opened; COMMIT"
_LOCK_WAIT = 5.0


class _Stamp(NamedTuple):
    written_at: int
    size: int


class OpenFile:
    """The file that a new connection is on. Call `discard_stale_log` before connecting."""

    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self._path = path
        if _schema_version(db) == _FRESH_COPY:
            db.executescript(_RAISE_VERSION)
            empty_log(db)
        self._identity = self._identify()
        self._stamp = _stamp(path)
        self._highest_version = _version_on_disk(path)

    def is_replaced(self) -> bool:
        """Ask before each use, and before closing, which would also replay the log."""
        if (stamp := _stamp(self._path)) != self._stamp:
            if discard_stale_log(self._path, self._has_gone_back):
                self._identity = None
            self._stamp = stamp
        if is_replaced := self._identify() != self._identity:
            _close_dropped_connections()
        return is_replaced

    def _has_gone_back(self, version: int) -> bool:
        """A write that was under way makes the log look newer, but a version never goes back."""
        self._highest_version = max(version, self._highest_version)
        return version < self._highest_version and self._identify() == self._identity

    def _identify(self) -> object:
        # The log's index changes too when another process has discarded the log.
        return identity(self._path), identity(f"{self._path}-shm")


def discard_stale_log(path: Path, has_gone_back: Callable[[int], bool] | None = None) -> bool:
    """If the file is a backup that was just restored, delete its log, and say so."""

    def is_restored() -> bool:
        is_newer = _stamp(path).written_at > _stamp(f"{path}-wal").written_at
        if not (is_newer or has_gone_back):
            return False
        version = _version_on_disk(path)
        return (
            bool(has_gone_back and has_gone_back(version)) or is_newer
        ) and version == _FRESH_COPY

    _await_content(path)
    if not is_restored():
        return False
    with file_lock(path.with_name(f".{path.name}.restore.lock"), _LOCK_WAIT):
        if is_restored():
            with suppress(FileNotFoundError):
                os.truncate(f"{path}-wal", 0)  # For connections that still have it open.
            _close_dropped_connections()
            for suffix in ("-wal", "-shm", "-journal"):
                Path(f"{path}{suffix}").unlink(missing_ok=True)
    return True


def _await_content(path: Path) -> None:
    """Hermes empties a file that is in use, and only then unpacks what is to go there."""
    while (stamp := _stamp(path)).size == 0 and identity(f"{path}-shm"):
        if not 0 <= time.time() - stamp.written_at / 1e9 < _LOCK_WAIT:
            return
        time.sleep(0.02)


def _close_dropped_connections() -> None:
    """Mnemosyne leaves some to the collector. New ones would share their index of the old log."""
    gc.collect()


def _version_on_disk(path: Path) -> int:
    """In the file itself, whatever its log holds."""
    # Through SQLite, because closing any other handle would drop this process's locks on the file.
    uri = f"{path.absolute().as_uri()}?immutable=1&mode=ro"
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(uri, uri=True)) as db:
        return _schema_version(db)
    return 0


def _schema_version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA schema_version").fetchone()[0])


def _stamp(path: Path | str) -> _Stamp:
    try:
        status = os.stat(path)  # noqa: PTH116 - quicker, and every call comes here
    except OSError:
        return _Stamp(0, 0)
    return _Stamp(status.st_mtime_ns, status.st_size)
