"""SQLite files that belong to the user alone, and plain words for their faults."""

import errno
import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock

from hermes_scope.core.errors import Unavailable

_DAMAGED = "Nothing was overwritten. Restore it from a backup, or move it aside to start afresh"
_UNWRITABLE = "Make it and its folder writable"
_CHECK = "Check its folder, the disk and the free space"
_REMEDIES: dict[object, str] = {
    errno.EACCES: _UNWRITABLE,
    errno.EROFS: _UNWRITABLE,
    "SQLITE_BUSY": "Close the program that has it locked",
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_NOTADB": _DAMAGED,
    "SQLITE_FULL": "Free some disk space",
    "SQLITE_READONLY": _UNWRITABLE,
    "SQLITE_CANTOPEN": _UNWRITABLE,
}


def private_folder(folder: Path) -> Path:
    """Create a folder, and any missing parent, that only this user can enter."""
    if not folder.is_dir():
        private_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def private_file(path: Path) -> Path:
    """Create an empty file that only this user can read, unless it exists."""
    private_folder(path.parent)
    # Closing any descriptor of an existing database would drop this process's locks on it.
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
    return path


def file_lock(path: Path, timeout: float) -> BaseFileLock:
    """A lock between processes, which a process that dies lets go of."""
    return FileLock(private_folder(path.parent) / path.name, timeout=timeout, mode=0o600)


def identity(path: Path | str) -> tuple[int, int] | None:
    """What changes when a file is deleted or replaced under an open connection."""
    try:
        status = os.stat(path)  # noqa: PTH116 - quicker, and every call comes here
    except OSError:
        return None
    return status.st_dev, status.st_ino


def empty_log(db: sqlite3.Connection) -> bool:
    """Empty the write-ahead log, which keeps deleted text. False if a reader prevents it."""
    (wait,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute("PRAGMA busy_timeout = 0")
    [(is_blocked, *_)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    db.execute(f"PRAGMA busy_timeout = {wait}")
    return not is_blocked


def is_busy(error: BaseException) -> bool:
    """Whether SQLite only gave up waiting for another program's lock."""
    return str(getattr(error, "sqlite_errorname", "")).startswith("SQLITE_BUSY")


def unavailable(what: str, error: BaseException) -> Unavailable:
    """Say why a database cannot be used, and what to do."""
    code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
    if isinstance(error, OSError):
        cause, remedy = error.strerror or "it is locked", _REMEDIES.get(error.errno, _CHECK)
    elif isinstance(error, sqlite3.Error):
        cause, remedy = str(error), _REMEDIES.get(code, _CHECK)
    else:
        cause, remedy = str(error).partition("\n")[0], "Check the server and the `journal` setting"
    return Unavailable(f"{what} cannot be used: {cause}. {remedy}; no restart is needed.")
