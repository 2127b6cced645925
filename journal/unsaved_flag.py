"""How a process shows that it holds turns in memory, when it may be unable to write any file."""

from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout


class UnsavedFlag:
    """It is a lock on an empty file, which takes no disk space and ends with its process."""

    def __init__(self) -> None:
        self._lock: BaseFileLock | None = None

    def set(self, home: Path) -> None:
        """Call this on each failure: another process may have had the lock until now."""
        if self._lock is None:
            with suppress(OSError):  # Then `status` cannot write either, and says so.
                self._lock = _lock(home).acquire().lock

    def clear(self) -> None:
        lock, self._lock = self._lock, None
        if lock is not None:
            lock.release()


def is_set(home: Path) -> bool:
    lock = _lock(home)
    try:
        if Path(lock.lock_file).exists():
            with lock:
                pass
    except OSError as error:
        return isinstance(error, Timeout)
    return False


def _lock(home: Path) -> BaseFileLock:
    return FileLock(home / "scope" / ".unsaved.lock", timeout=0, mode=0o600, thread_local=False)
