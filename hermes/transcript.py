"""The one reader of Hermes' own record of its sessions."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from hermes_scope.core.backend import Notices
from hermes_scope.core.identity import Caller
from hermes_scope.core.undo import Message
from hermes_scope.hermes import records
from hermes_scope.hermes.records import Origin, Said, Session, ToolCall, Turn
from hermes_scope.hermes.state_db import StateDatabase

_TOOL_CALLS = """
    SELECT asked.session_id, json_extract(call.value, '$.function.arguments'), answer.content
    FROM messages asked, json_each(asked.tool_calls) call, messages answer
    WHERE instr(asked.tool_calls, ?1) AND json_valid(asked.tool_calls)
        AND json_extract(call.value, '$.function.name') = ?1
        AND answer.session_id = asked.session_id
        AND answer.tool_call_id = json_extract(call.value, '$.id')
    ORDER BY asked.id"""


class Transcript:
    """Memory works without it, so with `notices` a fault is reported and the answer is empty.

    A command gives none, and gets `Unavailable`.
    """

    def __init__(self, home: Path, notices: Notices | None = None) -> None:
        self._db = StateDatabase(home, notices)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._db.close()

    @property
    def exists(self) -> bool:
        return self._db.exists

    def sessions(self) -> list[Session]:
        """Every session, oldest first."""
        rows = self._db.select("sessions", records.SESSION_COLUMNS, "ORDER BY started_at")
        compressed = {row["id"] for row in rows if row["end_reason"] == "compression"}
        parents = (row["parent_session_id"] for row in rows)
        return [
            records.session_of(row, parent if parent in compressed else "")
            for row, parent in zip(rows, parents, strict=True)
        ]

    def callers_in(self, platform: str, chat: str) -> list[Caller]:
        """Who each of a chat's sessions served, oldest first."""
        rest = "WHERE source = ? AND chat_id = ? ORDER BY started_at"
        rows = self._db.select("sessions", records.SESSION_COLUMNS, rest, platform, chat)
        return [caller for row in rows if (caller := records.session_of(row, "").caller)]

    def title(self, session: str) -> str:
        rows = self._db.read("SELECT title FROM sessions WHERE id = ? AND title NOT NULL", session)
        return str(rows[0]["title"]) if rows else ""

    def folder(self, session: str) -> str:
        """The folder that a session began in, if Hermes recorded it."""
        rows = self._db.select("sessions", "cwd", "WHERE id = ?", session)
        return str(rows[0]["cwd"] or "") if rows else ""

    def origin(self, session: str) -> Origin:
        rows = self._db.read(
            "SELECT s.model_config, iif(p.end_reason = 'compression', p.id, '')"
            " FROM sessions s LEFT JOIN sessions p ON p.id = s.parent_session_id WHERE s.id = ?",
            session,
        )
        return records.origin_of(*rows[0]) if rows else Origin()

    def rewinds(self, sessions: Collection[str] | None = None) -> dict[str, int]:
        """How often each of these sessions, or of all, has been undone, where it has."""
        query = "SELECT id, rewind_count FROM sessions WHERE rewind_count > 0"
        if sessions is None:
            rows = self._db.read(query)
        else:
            among = " AND id IN (SELECT value FROM json_each(?))"
            rows = self._db.read(query + among, json.dumps(list(sessions)))
        return {row["id"]: row["rewind_count"] for row in rows}

    def turns(self, session: str) -> list[Turn]:
        """All of a session's turns in order, with those that were undone or compacted."""
        return list(records.turns_of(self._rows(session)))

    def said(self, sessions: Iterable[str]) -> list[Said]:
        """The same for some sessions, message by message, with those that got no reply."""
        return [records.said_of(row) for session in sessions for row in self._rows(session)]

    def history(self) -> Iterator[tuple[Session, list[Turn]]]:
        """Each session with the turns that were first said in it, undone or not, one at a time.

        Compaction and branching copy turns. A copy has a new time, so only its text gives it away.
        """
        roots: dict[str, str] = {}
        seen: dict[str, set[int]] = defaultdict(set)
        for session in self.sessions():
            parent = session.origin.continues or session.origin.branched_from
            root = roots[session.id] = roots.get(parent, session.id)
            turns = []
            for turn in self.turns(session.id):
                text = hash((turn.user, turn.assistant))
                if text not in seen[root]:
                    turns.append(turn)
                if not turn.is_undone:
                    seen[root].add(text)
            yield session, turns

    def chain(self, session: str, *, branches: bool = False) -> list[str]:
        """A session, after those that were compressed into it, and perhaps branched from."""
        chain = [session]
        while True:
            origin = self.origin(chain[0])
            earlier = origin.continues or (origin.branched_from if branches else "")
            if not earlier or earlier in chain:
                return chain
            chain.insert(0, earlier)

    def messages(self, *chain: str) -> list[Message]:
        """A chain's answered messages, to match with stored turns. Empty unless one was undone."""
        live = self.turns(chain[-1])
        if not any(turn.is_undone for turn in live):
            return []
        earlier = [replace(t, is_compacted=True) for each in chain[:-1] for t in self.turns(each)]
        return list(records.messages_of([*earlier, *live]))

    def context(self, session: str) -> list[dict[str, Any]]:
        """The user's and the model's messages that are still sent, with any recalled blocks."""
        rest = "WHERE session_id = ? AND active AND role IN ('user', 'assistant') ORDER BY id"
        rows = self._db.select("messages", "role content api_content tool_calls", rest, session)
        return [records.hook_message_of(row) for row in rows]

    def last_asked(self, sessions: Collection[str]) -> tuple[str, float] | None:
        """The session, among these, of the latest user message that stands, and its time."""
        rest = (
            "WHERE role = 'user' AND active AND session_id IN (SELECT value FROM json_each(?))"
            " ORDER BY timestamp DESC LIMIT 1"
        )
        rows = self._db.select("messages", "session_id timestamp", rest, json.dumps(list(sessions)))
        return (rows[0]["session_id"], rows[0]["timestamp"]) if rows else None

    def system_prompt(self, session: str) -> str:
        rows = self._db.select("sessions", "system_prompt", "WHERE id = ?", session)
        return str(rows[0]["system_prompt"] or "") if rows else ""

    def conversation(self, session: str) -> list[dict[str, Any]]:
        """The messages that the model can still see, in the form that a provider's hooks take."""
        columns = "role content tool_calls tool_call_id tool_name timestamp"
        rest = "WHERE session_id = ? AND active ORDER BY id"
        rows = self._db.select("messages", columns, rest, session)
        return [records.hook_message_of(row) for row in rows]

    def tool_calls(self, tool: str) -> list[ToolCall]:
        """Every answered call of a tool, oldest first. A branch repeats those that it copied."""
        return [
            ToolCall(session, records.json_object(arguments), records.json_object(result))
            for session, arguments, result in self._db.read(_TOOL_CALLS, tool)
        ]

    def _rows(self, session: str) -> list[sqlite3.Row]:
        rest = "WHERE session_id = ? AND role IN ('user', 'assistant') ORDER BY id"
        return self._db.select("messages", records.TURN_COLUMNS, rest, session)
