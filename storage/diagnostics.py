"""Checks on databases and their folders, worded for `status` and `doctor`."""

from pathlib import Path
from tempfile import TemporaryFile

from hermes_scope.core.errors import Unavailable
from hermes_scope.core.maintenance import Finding
from hermes_scope.storage.snapshots import faults_of, reading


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


def probe_folder(folder: Path) -> None:
    """Raise `Unavailable` unless a new database could be written there."""
    with faults_of(folder), TemporaryFile(dir=folder) as file:
        file.write(bytes(65536))
        file.flush()
