"""Banks as files: backed up, and cleared of deleted text."""

import shutil
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from hermes_scope.providers.mnemosyne import tables
from hermes_scope.providers.mnemosyne.bank import Bank
from hermes_scope.providers.mnemosyne.maintenance import rows
from hermes_scope.providers.mnemosyne.maintenance.selection import hermes_name, is_hermes_session
from hermes_scope.storage.files import private_file, private_folder
from hermes_scope.storage.snapshots import faults_of, reading

_UNFINISHED = ".unfinished"


def hermes_sessions(path: Path) -> set[str]:
    """Hermes' ids for the sessions that have rows in a bank."""
    with reading(path) as db:
        return {hermes_name(name) for name in rows.sessions(db) if is_hermes_session(name)}


def backups_folder(home: Path) -> Path:
    """`hermes backup` skips folders with this name, so archives do not hold each bank twice."""
    return home / "scope" / "backups"


def back_up(home: Path, banks: Mapping[str, Path]) -> Path:
    """Copy banks to a new folder, as NAME.db. One that does not exist yet gets an empty file."""
    folder = backups_folder(home) / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    draft = folder.with_suffix(_UNFINISHED)
    with faults_of(folder):
        drop_unfinished_backups(home)
        private_folder(draft)
        for name, path in banks.items():
            copy = private_file(draft / f"{name}.db")
            if path.exists():
                with reading(path) as db, faults_of(copy), closing(sqlite3.connect(copy)) as to:
                    db.backup(to)
        return draft.rename(folder)


def backups(home: Path) -> list[Path]:
    return sorted(path for path in backups_folder(home).glob("*") if not path.suffix)


def drop_unfinished_backups(home: Path) -> None:
    for folder in backups_folder(home).glob(f"*{_UNFINISHED}"):
        delete_folder(folder)


def delete_folder(folder: Path) -> None:
    with faults_of(folder):
        shutil.rmtree(folder)


def scrub(bank: Bank) -> None:
    """Leave nothing of deleted rows in the bank's indexes or its free pages."""
    bank.catch_up()
    with bank.writing() as db:
        tables.merge_text_indexes(db)
    bank.db.execute("VACUUM")
