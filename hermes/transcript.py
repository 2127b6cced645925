"""Hermes' own record of its sessions, state.db: lineage, folders, and what was undone."""

import json
import sqlite3
import threading
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hermes_scope import hermes
from hermes_scope.core.backend import Notices
from hermes_scope.core.text import fingerprint, sanitize
from hermes_scope.core.undo import Message
from hermes_scope.journal.files import identity

_TOPIC = "state.db"


@dataclass(frozen=True, slots=True)
class Origin:
    branched_from: str = ""
    continues: str = ""
    """The session that was compressed into this one."""
    folder: str = ""
    """The editor's working folder, for ACP."""


class Transcript:
    """Read-only. What cannot be read is reported and taken as absent: memory works without it."""

    def __init__(self, home: Path, notices: Notices) -> None:
        self._path = home / "state.db"
        self._notices = notices
        self._lock = threading.Lock()
        self._db: sqlite3.Connection | None = None
        self._identity: object = None

    @property
    def exists(self) -> bool:
        return identity(self._path) is not None

    def origin(self, session: str) -> Origin:
        rows = self._read(
            "SELECT iif(json_valid(s.model_config), s.model_config, '{}'),"
            " iif(p.end_reason = 'compression', p.id, '')"
            " FROM sessions s LEFT JOIN sessions p ON p.id = s.parent_session_id WHERE s.id = ?",
            session,
        )
        if not rows:
            return Origin()
        config = json.loads(rows[0][0]) or {}
        return Origin(config.get("_branched_from") or "", rows[0][1], config.get("cwd") or "")

    def rewinds(self, sessions: Collection[str] | None = None) -> dict[str, int]:
        """How often each of these sessions, or of all, has been undone, where it has."""
        query = "SELECT id, rewind_count FROM sessions WHERE rewind_count > 0"
        if sessions is None:
            return dict(self._read(query))
        among = " AND id IN (SELECT value FROM json_each(?))"
        return dict(self._read(query + among, json.dumps(list(sessions))))

    def messages(self, session: str) -> list[Message]:
        """The user messages that got their reply and that compaction has not replaced."""
        rows = self._read(
            "SELECT role, iif(role = 'user', content, NULL), timestamp, active FROM messages"
            " WHERE session_id = ? AND NOT compacted"
            " AND (role = 'user' OR role = 'assistant' AND tool_calls IS NULL) ORDER BY id",
            session,
        )
        messages, asked = [], []
        for role, content, at, active in rows:
            if role == "user":
                asked.append((content, active))
            elif asked:  # Earlier ones were interrupted, and never became turns.
                content, active = asked.pop()
                asked.clear()
                text = hermes.as_synced(hermes.decode_message(content))
                messages.append(Message(fingerprint(sanitize(text)), at, undone=not active))
        return messages

    def close(self) -> None:
        with self._lock:
            self._disconnect()

    def _read(self, query: str, *parameters: str) -> list[Any]:
        with self._lock:
            if (current := identity(self._path)) is None:
                return []
            try:
                if self._db is None or current != self._identity:
                    self._disconnect()
                    uri = f"{self._path.as_uri()}?mode=ro"
                    self._db = sqlite3.connect(uri, timeout=1, uri=True, check_same_thread=False)
                    self._identity = current
                rows = self._db.execute(query, parameters).fetchall()
            except sqlite3.Error as error:
                self._disconnect()
                text = f"{self._path} cannot be read ({error}), so /undo does not reach memory yet."
                self._notices.report(_TOPIC, text)
                return []
        self._notices.resolve(_TOPIC)
        return rows

    def _disconnect(self) -> None:
        db, self._db = self._db, None
        if db is not None:
            db.close()
