"""The owner's Mnemosyne files that are not where scope looks. Each is copied in once.

Other programs may use them, so they are kept.
"""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from hermes_scope.core.errors import Unavailable
from hermes_scope.core.keys import ScopeKey, bank_override
from hermes_scope.core.moving import Dialogue
from hermes_scope.core.names import safe_name
from hermes_scope.core.wording import counted, memories
from hermes_scope.providers.mnemosyne.maintenance import rows
from hermes_scope.providers.mnemosyne.maintenance.mover import copy_in
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import session_id
from hermes_scope.storage import side_files
from hermes_scope.storage.snapshots import reading

_RECORD = "copied"


def copy_all(home: Path, pool: BankPool, stock: str, own: str, say: Dialogue) -> None:
    """`stock` is the bank that the stock plugin used, and `own` the one that the owner now has."""
    for path, bank in _candidates(pool, stock, own, say):
        # Copying one again would bring back what has been forgotten since.
        is_copied = path in _copied(home)
        if is_copied or not path.exists() or path.resolve() == pool.path(bank).resolve():
            continue
        try:
            counts = copy_in(pool, path, bank)
        except Unavailable as error:
            say.fault(f"{path} was not copied. {error}")
            continue
        if counts:
            say.did(
                f"Copied {memories(counts['memories'])} and {counted(counts['triples'], 'triple')} "
                f"from {path} to the bank {bank}. That file stays, but scope does not use it."
            )
        # Relative, so that it still holds after `hermes import` on another machine.
        paths = [
            p.relative_to(home) if p.is_relative_to(home) else p for p in (*_copied(home), path)
        ]
        side_files.save(home, _RECORD, [each.as_posix() for each in paths])


def holding(home: Path, keys: Sequence[ScopeKey]) -> list[Path]:
    """The copied files that hold something of a principal's, or may."""
    return [path for path in _copied(home) if path.exists() and _holds(path, keys)]


def _copied(home: Path) -> list[Path]:
    return [home / name for name in side_files.load(home, _RECORD) or ()]


def _holds(path: Path, keys: Sequence[ScopeKey]) -> bool:
    sessions = Selection(frozenset(session_id(key.session) for key in keys))
    try:
        with reading(path) as db:
            return rows.has_any(db, rows.everything(db) if keys[0].is_owner else sessions)
    except Unavailable:
        return True


def _candidates(pool: BankPool, stock: str, own: str, say: Dialogue) -> Iterator[tuple[Path, str]]:
    yield pool.path(stock), own
    yield pool.folder / "triples.db", own
    if elsewhere := os.environ.get("MNEMOSYNE_DATA_DIR"):
        folder = Path(elsewhere).expanduser().resolve()
        if folder != pool.folder.resolve():
            say.note(f"MNEMOSYNE_DATA_DIR does not carry over: banks are kept in {pool.folder}.")
            yield folder / "mnemosyne.db", own
            yield folder / "triples.db", own
    if chosen := bank_override(os.getenv):
        if chosen in pool.names():
            yield pool.path(chosen), safe_name(chosen)
        if safe_name(chosen) != own:
            say.note(
                f"While MNEMOSYNE_BANK is set you use the bank {safe_name(chosen)}. The stock "
                f"plugin ignored that variable: what it stored is in the bank {own}."
            )
