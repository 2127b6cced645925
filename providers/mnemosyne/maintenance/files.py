"""Banks as files: read without being changed, backed up, and cleared of deleted text."""

import shutil
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import Timeout

from hermes_scope.core.backend import Finding
from hermes_scope.core.errors import Unavailable
from hermes_scope.journal.files import (
    empty_log,
    file_lock,
    private_file,
    private_folder,
    unavailable,
)
from hermes_scope.providers.mnemosyne import tables
from hermes_scope.providers.mnemosyne.bank import PATIENT, Bank
from hermes_scope.providers.mnemosyne.maintenance import rows
from hermes_scope.providers.mnemosyne.maintenance.selection import hermes_name, is_hermes_session

_UNFINISHED = ".unfinished"


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One snapshot of a bank. Opening it through Mnemosyne would migrate it."""
    # Opened with mode=ro, SQLite would leave its -wal and -shm files behind.
    uri = f"{path.absolute().as_uri()}?mode=rw"
    with _faults_of(path), closing(sqlite3.connect(uri, timeout=PATIENT, uri=True)) as db:
        db.execute("PRAGMA query_only = ON")
        db.execute("BEGIN")
        yield db


def hermes_sessions(path: Path) -> set[str]:
    """Hermes' ids for the sessions that have rows in a bank."""
    with reading(path) as db:
        return {hermes_name(name) for name in rows.sessions(db) if is_hermes_session(name)}


def damage(subject: str, path: Path) -> Finding | None:
    """The first fault that SQLite finds in a database, if any."""
    try:
        with reading(path) as db:
            (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    except Unavailable as error:
        return finding(subject, str(error))
    remedy = "Restore it from a backup, or move it aside to start afresh."
    detail = f"{path} is damaged: {verdict.splitlines()[-1]}"
    return None if verdict == "ok" else Finding(subject, detail, remedy)


def finding(subject: str, message: str) -> Finding:
    """Split the message of a file's fault into its cause and its remedy."""
    before, verb, rest = message.partition(" cannot be used: ")
    cause, _, remedy = rest.partition(". ")
    return Finding(subject, before + verb + cause, remedy or "Do as it says.")


@contextmanager
def alone(home: Path) -> Iterator[None]:
    """Keep other moves and erasures out. Hermes itself carries on."""
    try:
        with _faults_of(home / "scope"), file_lock(home / "scope" / ".maintenance.lock", 0):
            yield
    except Timeout:
        raise Unavailable("Another move or erase is running. Try again when it ends.") from None


def backups_folder(home: Path) -> Path:
    """`hermes backup` skips folders with this name, so archives do not hold each bank twice."""
    return home / "scope" / "backups"


def back_up(home: Path, banks: Mapping[str, Path]) -> Path:
    """Copy banks to a new folder, as NAME.db. One that does not exist yet gets an empty file."""
    folder = backups_folder(home) / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    draft = folder.with_suffix(_UNFINISHED)
    with _faults_of(folder):
        drop_unfinished_backups(home)
        private_folder(draft)
        for name, path in banks.items():
            copy = private_file(draft / f"{name}.db")
            if path.exists():
                with reading(path) as db, _faults_of(copy), closing(sqlite3.connect(copy)) as to:
                    db.backup(to)
        return draft.rename(folder)


def backups(home: Path) -> list[Path]:
    return sorted(path for path in backups_folder(home).glob("*") if not path.suffix)


def drop_unfinished_backups(home: Path) -> None:
    for folder in backups_folder(home).glob(f"*{_UNFINISHED}"):
        delete_folder(folder)


def delete_folder(folder: Path) -> None:
    with _faults_of(folder):
        shutil.rmtree(folder)


def scrub(bank: Bank) -> None:
    """Leave nothing of deleted rows in the bank's indexes or its free pages."""
    bank.catch_up()
    with bank.writing() as db:
        tables.merge_text_indexes(db)
    bank.db.execute("VACUUM")


def await_empty_log(path: Path) -> None:
    """Empty a database's write-ahead log, which keeps deleted text, or raise `Unavailable`."""
    deadline = time.monotonic() + PATIENT
    with _faults_of(path), closing(sqlite3.connect(path, timeout=PATIENT)) as db:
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
def _faults_of(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise
    except (sqlite3.DatabaseError, OSError) as error:
        raise unavailable(str(path), error) from None
