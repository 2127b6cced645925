"""The owner's Mnemosyne files that are not where scope looks. Each is copied in once."""

import os
from collections.abc import Iterator
from pathlib import Path

from hermes_scope.commands import originals
from hermes_scope.commands.output import counted
from hermes_scope.commands.setup.dialogue import Dialogue, memories
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.names import safe_name
from hermes_scope.providers.mnemosyne.maintenance.mover import copy_in
from hermes_scope.providers.mnemosyne.pool import BankPool


def copy_strays(home: Path, pool: BankPool, stock: str, own: str, say: Dialogue) -> None:
    """`stock` is the bank that the stock plugin used, and `own` the one that the owner now has."""
    for path, bank in _strays(pool, stock, own, say):
        # Copying one again would bring back what has been forgotten since.
        is_copied = path in originals.listed(home)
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
        originals.add(home, path)


def _strays(pool: BankPool, stock: str, own: str, say: Dialogue) -> Iterator[tuple[Path, str]]:
    yield pool.path(stock), own
    yield pool.folder / "triples.db", own
    if elsewhere := os.environ.get("MNEMOSYNE_DATA_DIR"):
        folder = Path(elsewhere).expanduser().resolve()
        if folder != pool.folder.resolve():
            say.note(f"MNEMOSYNE_DATA_DIR does not carry over: banks are kept in {pool.folder}.")
            yield folder / "mnemosyne.db", own
            yield folder / "triples.db", own
    if chosen := os.environ.get("MNEMOSYNE_BANK", "").strip():
        if chosen in pool.names():
            yield pool.path(chosen), safe_name(chosen)
        if safe_name(chosen) != own:
            say.note(
                f"While MNEMOSYNE_BANK is set you use the bank {safe_name(chosen)}. The stock "
                f"plugin ignored that variable: what it stored is in the bank {own}."
            )
