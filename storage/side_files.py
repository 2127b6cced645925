"""Small JSON records under `scope/`, which stay with the home whatever the journal is."""

import json
from pathlib import Path
from typing import Any

from hermes_scope.core.errors import Unavailable
from hermes_scope.storage.files import private_file
from hermes_scope.storage.snapshots import faults_of

FORMAT = 1


def load(home: Path, name: str) -> Any:
    """What was last saved under this name, or None."""
    path = _path(home, name)
    try:
        with faults_of(path):
            stored = json.loads(path.read_bytes()) if path.exists() else None
    except ValueError as error:
        raise Unavailable(f"{path} cannot be used: {error}. Restore it, or delete it.") from None
    if not isinstance(stored, dict):  # Release 0.1.0 wrote a bare list.
        return stored
    if stored.get("format") != FORMAT:
        raise Unavailable(f"{path} cannot be used: a later version wrote it. Update the plugin.")
    return stored["records"]


def save(home: Path, name: str, records: object) -> None:
    path = _path(home, name)
    with faults_of(path):
        draft = private_file(path.with_suffix(".draft"))
        draft.write_text(json.dumps({"format": FORMAT, "records": records}))
        draft.replace(path)


def exists(home: Path, name: str) -> bool:
    return _path(home, name).exists()


def delete(home: Path, name: str) -> None:
    with faults_of(path := _path(home, name)):
        path.unlink(missing_ok=True)


def _path(home: Path, name: str) -> Path:
    return home / "scope" / f"{name}.json"
