"""Writes that Hermes will not offer again, and that the journal has yet to take.

While it cannot, each waits in a file of its own, which any process commits once it can. If no file
can be written either, they wait in memory.
"""

import os
import time
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from filelock import BaseFileLock, FileLock, Timeout
from pydantic import TypeAdapter, ValidationError

from hermes_scope.core.entries import Entry
from hermes_scope.core.errors import Unavailable
from hermes_scope.journal.writer import Route
from hermes_scope.storage.files import file_lock, private_file, unavailable

MAX_IN_MEMORY = 10_000

_LOCK_WAIT = 5.0


@dataclass(slots=True)
class Pending:
    entry: Entry
    routes: dict[str, Route]
    fingerprint: str
    tried: bool = False
    format: Literal[1] = 1


class Unsaved:
    """Only `add` and `bool` are safe to call from several threads at once."""

    def __init__(self, home: Path) -> None:
        self._folder = _folder(home)
        self._in_memory: deque[Pending] = deque()
        # A lock on an empty file takes no disk space, and ends with its process.
        self._flag = _flag(home)

    def __bool__(self) -> bool:
        return bool(self._in_memory) or any(self._folder.glob("*.json"))

    def add(self, item: Pending) -> None:
        if len(self._in_memory) >= MAX_IN_MEMORY:
            raise Unavailable("This turn is lost: the journal has been out of use for too long.")
        self._in_memory.append(item)

    def commit_each(self, commit: Callable[[Pending], None]) -> None:
        """Oldest first. If that raises `Unavailable`, the rest are kept."""
        try:
            if self._folder.exists():
                self._commit_files(commit)
            while self._in_memory:
                try:
                    commit(self._in_memory[0])
                except Exception as error:
                    if not isinstance(error, Unavailable):  # Our bug must not hold up the rest.
                        self._in_memory.popleft()
                    raise
                self._in_memory.popleft()
        except Unavailable:
            self._write_files()
            raise
        finally:
            if not self._in_memory:
                self.close()

    def close(self) -> None:
        if self._flag.is_locked:
            self._flag.release(force=True)

    def _commit_files(self, commit: Callable[[Pending], None]) -> None:
        try:
            with self._lock("committing"):
                with self._lock("writing"):
                    paths = sorted(self._folder.glob("*.json"))
                for path in paths:
                    if item := _read(path):
                        commit(item)
                    path.unlink()
                with suppress(OSError), self._lock("writing"):  # Another process has added to it.
                    self._folder.rmdir()
        except OSError as error:
            raise unavailable(str(self._folder), error) from None

    def _write_files(self) -> None:
        for item in self._in_memory.copy():
            item.tried = True
        with suppress(OSError), self._lock("writing"):
            while self._in_memory:
                item = self._in_memory[0]
                path = private_file(self._folder / f"{time.time_ns()}-{item.entry.id}.json")
                try:
                    with path.open("wb") as file:
                        file.write(TypeAdapter(Pending).dump_json(item))
                        file.flush()
                        os.fsync(file.fileno())
                except OSError:
                    path.unlink()
                    raise
                self._in_memory.popleft()
        if self._in_memory:
            with suppress(OSError):  # Another process has it, or `status` cannot write either.
                self._flag.acquire()

    def _lock(self, purpose: str) -> AbstractContextManager[object]:
        return file_lock(self._folder.with_name(f".unsaved-{purpose}.lock"), _LOCK_WAIT)


def _read(path: Path) -> Pending | None:
    """None if its writer died part way. It holds some of a turn's text, so it must not stay."""
    try:
        return TypeAdapter(Pending).validate_json(path.read_bytes())
    except ValidationError as error:
        if error.errors()[0]["type"] == "json_invalid":
            return None
        raise Unavailable(
            f"{path} is from a later hermes-scope. Run `hermes plugins update scope`."
        ) from None


def count_files(home: Path) -> int:
    return len(list(_folder(home).glob("*.json")))


def is_any_in_memory(home: Path) -> bool:
    """In any process."""
    flag = _flag(home)
    try:
        if Path(flag.lock_file).exists():
            with flag:
                pass
    except OSError as error:
        return isinstance(error, Timeout)
    return False


def _folder(home: Path) -> Path:
    return home / "scope" / "unsaved"


def _flag(home: Path) -> BaseFileLock:
    return FileLock(home / "scope" / ".unsaved.lock", timeout=0, mode=0o600, thread_local=False)
