"""The lock that lets one move, import or erasure at a time work on a home."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import Timeout

from hermes_scope.core.errors import Unavailable
from hermes_scope.storage.files import file_lock
from hermes_scope.storage.snapshots import faults_of


@contextmanager
def maintenance_lock(home: Path) -> Iterator[None]:
    """Keep other moves, imports and erasures out. Hermes itself carries on."""
    try:
        with faults_of(home / "scope"), file_lock(home / "scope" / ".maintenance.lock", 0):
            yield
    except Timeout:
        raise Unavailable("Another move or erase is running. Try again when it ends.") from None
