"""The state of a home's banks, read without changing them."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from hermes_scope.core.errors import Unavailable
from hermes_scope.core.maintenance import BankState, Finding
from hermes_scope.providers.mnemosyne import library
from hermes_scope.providers.mnemosyne.maintenance import rows
from hermes_scope.providers.mnemosyne.pool import RENAMED, BankPool
from hermes_scope.storage import snapshots
from hermes_scope.storage.diagnostics import damage, finding


def survey(pool: BankPool) -> list[BankState]:
    return [_state(name, pool.path(name)) for name in pool.names()]


def examine(pool: BankPool, *, thorough: bool) -> Iterator[Finding]:
    banks = survey(pool)
    faults = [fault for bank in banks if (fault := _fault(bank, thorough=thorough))]
    verdict = "pass the integrity check" if thorough else "can be read"
    sound = f"{len(banks) - len(faults)} of {len(banks)} banks {verdict}"
    yield Finding("Mnemosyne", sound if banks else "no bank yet; the first write makes one")
    yield from faults
    yield Finding("Search", _search_mode(banks))


def embedding_fault(topic: str, notice: str) -> Finding | None:
    """Only a process that tries to download the model learns why that fails."""
    if topic != "embedding model" or "is loading" in notice or not library.embedding_model():
        return None
    remedy = "Mend the cause and start Hermes, or set MNEMOSYNE_NO_EMBEDDINGS=1 to do without."
    return Finding("Embedding model", notice, remedy)


def _state(name: str, path: Path) -> BankState:
    parts = (path, path.with_name(f"{path.name}-wal"))
    size = sum(part.stat().st_size for part in parts if part.exists())
    try:
        with snapshots.reading(path) as db:
            return BankState(name, path, size, *rows.totals(db))
    except Unavailable as error:
        return BankState(name, path, size, error=str(error))


def _fault(bank: BankState, *, thorough: bool) -> Finding | None:
    subject = f"Bank {bank.name}"
    if bank.error:
        return finding(subject, bank.error)
    if not all(os.access(path, os.W_OK) for path in (bank.path, bank.path.parent)):
        return Finding(subject, f"{bank.path} is read-only", "Make it and its folder writable.")
    if bank.path.parent.name in RENAMED:  # An earlier release made it.
        remedy = f"Stop Hermes, and rename that folder to {RENAMED[bank.name]}."
        return Finding(subject, f"`hermes backup` skips {bank.path.parent}", remedy)
    return damage(subject, bank.path) if thorough else None


def _search_mode(banks: Sequence[BankState]) -> str:
    if (model := library.embedding_model()) is None:
        return "by keyword; embeddings are off"
    if not (vectors := sum(bank.vectors for bank in banks)):
        return f"by keyword, until {model} has loaded and given memories their vectors"
    memories = sum(bank.memories for bank in banks)
    return f"by keyword and by meaning ({model}); {vectors:,} of {memories:,} memories have vectors"
