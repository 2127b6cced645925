"""A read-only connection to state.db, Hermes' own record of its sessions."""

import sqlite3
import threading
from pathlib import Path

from hermes_scope.core.backend import Notices
from hermes_scope.storage.files import identity, unavailable

_TOPIC = "state.db"
# Seconds to wait for a lock: a turn cannot wait long, but a command can.
_IN_A_TURN, _IN_A_COMMAND = 1, 30


class StateDatabase:
    """With `notices`, what cannot be read is reported and taken as absent. Without, it raises."""

    def __init__(self, home: Path, notices: Notices | None) -> None:
        self._path = home.absolute() / "state.db"
        self._notices = notices
        self._lock = threading.Lock()
        self._db: sqlite3.Connection | None = None
        self._identity: object = None

    @property
    def exists(self) -> bool:
        return identity(self._path) is not None

    def read(self, query: str, *parameters: object) -> list[sqlite3.Row]:
        with self._lock:
            if (current := identity(self._path)) is None:
                return []
            try:
                if self._db is None or current != self._identity:
                    self._disconnect()
                    self._db, self._identity = self._connect(), current
                rows = self._db.execute(query, parameters).fetchall()
            except sqlite3.Error as error:
                self._disconnect()
                if self._notices is None:
                    raise unavailable(str(self._path), error) from None
                text = f"{self._path} cannot be read ({error}), so /undo does not reach memory yet."
                self._notices.report(_TOPIC, text)
                return []
        if self._notices is not None:
            self._notices.resolve(_TOPIC)
        return rows

    def select(self, table: str, columns: str, rest: str, *parameters: object) -> list[sqlite3.Row]:
        """Read the columns that are named, as NULL where this Hermes has not added them."""
        present = {row["name"] for row in self.read(f"PRAGMA table_info({table})")}
        names = (name if name in present else f"NULL AS {name}" for name in columns.split())
        query = f"SELECT {', '.join(names)} FROM {table} {rest}"
        return self.read(query, *parameters) if present else []

    def close(self) -> None:
        with self._lock:
            self._disconnect()

    def _connect(self) -> sqlite3.Connection:
        # Opened with mode=ro, SQLite would leave its -wal and -shm files behind after a command.
        mode, wait = ("rw", _IN_A_COMMAND) if self._notices is None else ("ro", _IN_A_TURN)
        uri = f"{self._path.as_uri()}?mode={mode}"
        db = sqlite3.connect(uri, timeout=wait, uri=True, check_same_thread=False)
        db.execute("PRAGMA query_only = ON")
        db.row_factory = sqlite3.Row
        db.text_factory = lambda text: text.decode(errors="replace")
        return db

    def _disconnect(self) -> None:
        db, self._db = self._db, None
        if db is not None:
            db.close()
