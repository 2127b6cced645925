"""Where a bank's index is cached on disk, and the rule that no deleted word stays there.

A cache file is named after the index's generation and its count of deletions, so after a deletion
nothing reads it. The transaction that deletes also removes it, before it commits.
"""

import os
from pathlib import Path

from hermes_scope.providers.mnemosyne.index import Stamp

_FOLDER = ".cache"
"""`hermes backup` skips folders with this name."""


def path(bank: Path, stamp: Stamp) -> Path:
    return bank.parent / _FOLDER / f"{bank.name}.{stamp.generation}.{stamp.dropped}.npz"


def remove_outdated(bank: Path, stamp: Stamp) -> None:
    current = path(bank, stamp)
    for file in set(current.parent.glob(f"{bank.name}.*.npz")) - {current}:
        try:
            file.unlink(missing_ok=True)
        except PermissionError:  # Windows, while another process reads it.
            os.truncate(file, 0)
