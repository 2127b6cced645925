"""Whether SQLite files may use a write-ahead log."""

from pathlib import Path
from typing import Literal

from hermes_scope.hermes.profiles import setting


def journal_mode(home: Path) -> Literal["wal", "delete"]:
    """The mode that Hermes would give a new database in this home.

    Hermes leaves a file that already has a log as it is, since another process may have it open.
    """
    configured = str(setting(home, "database", "journal_mode")).strip().lower()
    return "delete" if configured == "delete" or _distrusts_sqlite() else "wal"


def _distrusts_sqlite() -> bool:
    """Some versions of SQLite can corrupt a file when a write overlaps a checkpoint."""
    import sqlite3

    try:
        from hermes_cli.sqlite_runtime import is_sqlite_wal_reset_vulnerable
    except ImportError:  # Hermes 0.19 uses a log with every version.
        return False
    return bool(is_sqlite_wal_reset_vulnerable(sqlite3.sqlite_version_info))
