"""The Mnemosyne files that setup has copied in. Other programs may use them, so they are kept."""

import json
from pathlib import Path

from utils import atomic_json_write

from hermes_scope.commands.people import Person
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.identity import OWNER
from hermes_scope.journal.files import private_folder
from hermes_scope.providers.mnemosyne.maintenance import files, rows
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection
from hermes_scope.providers.mnemosyne.records import session_id


def listed(home: Path) -> list[Path]:
    record = _record(home)
    return [home / name for name in json.loads(record.read_bytes())] if record.exists() else []


def add(home: Path, path: Path) -> None:
    # Relative, so that it still holds after `hermes import` on another machine.
    paths = [p.relative_to(home) if p.is_relative_to(home) else p for p in (*listed(home), path)]
    private_folder(_record(home).parent)
    atomic_json_write(_record(home), [each.as_posix() for each in paths], mode=0o600)


def holding(home: Path, person: Person) -> list[Path]:
    """Those that hold something of a person's, or may."""
    return [path for path in listed(home) if path.exists() and _holds(path, person)]


def _holds(path: Path, person: Person) -> bool:
    sessions = Selection(frozenset(session_id(key.session) for key in person.keys))
    try:
        with files.reading(path) as db:
            return rows.has_any(db, rows.everything(db) if person.principal == OWNER else sessions)
    except Unavailable:
        return True


def _record(home: Path) -> Path:
    return home / "scope" / "copied.json"
