"""Tools that take a file's path, in Mnemosyne's own export format. They are the owner's alone."""

import json
import sqlite3
from pathlib import Path
from typing import Any

from hermes_scope.core.errors import ArgumentError, explain
from hermes_scope.core.text import sanitize_value
from hermes_scope.core.tools import Arguments, Reply, tool
from hermes_scope.providers.mnemosyne.session import MnemosyneSession
from hermes_scope.storage.files import private_file

_HEADER = "mnemosyne_export"
_COUNTED = ("working_memory", "episodic_memory", "scratchpad", "triples", "canonical_facts")


class Export(Arguments):
    output_path: str


@tool(core=False, owner_only=True, stores=False)
def mnemosyne_export(session: MnemosyneSession, args: Export) -> Reply:
    """Write this bank to a new JSON file."""
    with session.memories.bank() as (_, beam), session.triples.borrow() as (_, triples):
        data = beam.export_to_dict() | {
            "triples": triples.export_all(),
            "annotations": beam.annotations.export_all(),
            "canonical_facts": beam.canonical.export_all(),
        }
    path = Path(args.output_path).expanduser()
    try:
        if path.exists():
            raise ArgumentError(f"{path} exists; choose a new name")
        private_file(path).write_text(json.dumps(data, ensure_ascii=False, default=str), "utf-8")
    except OSError as error:
        raise ArgumentError(f"{path} cannot be written: {explain(error)}") from None
    sizes = {f"{name}_count": len(data[name]) for name in _COUNTED}
    return {"status": "exported", "path": str(path), **sizes}


class Import(Arguments):
    input_path: str
    dry_run: bool = False
    force: bool = False


@tool(core=False, owner_only=True)
def mnemosyne_import(session: MnemosyneSession, args: Import) -> Reply:
    """Add a Mnemosyne export file to this bank. `force` overwrites memories with the same ids."""
    data = _read_export(Path(args.input_path).expanduser())
    if args.dry_run:
        sizes = {name: len(data.get(name) or ()) for name in _COUNTED}
        return {"status": "dry_run", "stats": sizes, "dry_run": True}
    with session.memories.bank() as (_, beam), session.triples.borrow() as (_, triples):
        stores = {
            "triples": triples,
            "annotations": beam.annotations,
            "canonical_facts": beam.canonical,
        }
        try:
            stats = {"beam": beam.import_from_dict(data, force=args.force)}
            # Their ids are only row numbers, so forcing them would overwrite unrelated rows.
            stats |= {name: store.import_all(data.get(name, [])) for name, store in stores.items()}
        except (AttributeError, KeyError, TypeError, ValueError, sqlite3.IntegrityError) as error:
            raise ArgumentError(f"the file has a malformed record ({explain(error)})") from None
    return {"status": "imported", "stats": stats, "dry_run": False}


def _read_export(path: Path) -> dict[str, Any]:
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise ArgumentError(f"{path} cannot be read: {explain(error)}") from None
    except ValueError as error:
        raise ArgumentError(f"{path} is not JSON: {error}") from None
    if not isinstance(data, dict) or _HEADER not in data:
        raise ArgumentError(f"{path} is not a Mnemosyne export")
    return dict(sanitize_value(data))


TOOLS = (mnemosyne_export, mnemosyne_import)
