"""Keeps what was forgotten from coming back by way of the journal.

It cuts the entries that still wait, and keeps a record, in digests, by which it cuts later ones.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Protocol

import sqlalchemy as sa

from hermes_scope.core.entries import Body, Entry, Forget, Mirror, Turn, Write
from hermes_scope.core.forgetting import TextKind, TurnRole, speaker_of
from hermes_scope.core.keys import ScopeKey
from hermes_scope.journal.database import Database
from hermes_scope.journal.schema import ENTRY, entries, forgotten, sessions

_LONGEST_TURN = 3600.0

_NOTE = forgotten.insert()

_Rows = Sequence[sa.Row[Any]]


class Cutter(Protocol):
    """What `search.forgetting` has for this. It lies above the journal, so it is injected."""

    def dump(self) -> str: ...
    def cut(self, text: str, kind: TextKind = "message", speaker: str = "") -> str: ...
    def cut_turn(self, turn: Turn, role: TurnRole, speaker: str = "") -> Turn: ...
    def is_restated(self, message: str, speaker: str = "") -> bool: ...


class Cutters(Protocol):
    def of(self, forget: Forget) -> Cutter: ...
    def load(self, dumped: str) -> Cutter: ...


@dataclass(slots=True)
class _Record:
    id: str
    session: str
    at: float
    memory: str
    cutter: Cutter
    is_confined: bool
    is_said_again: bool = False

    def cut(self, turn: Turn, key: ScopeKey, said_at: float, role: TurnRole = "near") -> Turn:
        """Cut a turn that began before it was forgotten, as the one that asked for it did."""
        if key.session != self.session and self.is_confined:
            return turn
        is_near = key.session == self.session and self.at - said_at < _LONGEST_TURN
        return self.cutter.cut_turn(turn, role if is_near else "elsewhere", speaker_of(key.caller))


class Forgotten:
    def __init__(self, database: Database, cutters: Cutters) -> None:
        self._database = database
        self._cutters = cutters
        theirs = {"space": database.space, "principal": sa.bindparam("principal")}
        self._latest = sa.select(sa.func.max(forgotten.c.at)).filter_by(**theirs)
        self._since = (
            sa.select(forgotten)
            .filter_by(**theirs)
            .where(
                (forgotten.c.at >= sa.bindparam("since"))
                | (forgotten.c.session == sa.bindparam("session"))
            )
        )
        self._writes = (
            sa.select(entries)
            .filter_by(**theirs)
            .where(entries.c.kind != "forget", entries.c.kind != "retraction")
        )
        self._session = sa.select(sessions.c.started_at, sessions.c.parent).filter_by(
            **theirs, session=sa.bindparam("session")
        )

    def note(self, connection: sa.Connection, entry: Entry, lanes: Mapping[str, str]) -> None:
        """Record a `Forget`, and cut the waiting entries that it is not queued behind."""
        record = self._record_of(entry)
        columns = ("id", "session", "at", "memory", "is_confined")
        row = {name: getattr(record, name) for name in columns}
        whose = {"space": self._database.space, "principal": entry.key.principal}
        connection.execute(_NOTE, row | whose | {"digests": record.cutter.dump()})
        waiting = self._waiting(connection, entry.key)
        self._revise(
            connection, entry, [w for w in waiting if w.set_aside or lanes.get(w.backend) != w.lane]
        )

    def overtake(self, connection: sa.Connection, removal: Entry, backend: str, seq: int) -> None:
        """A removal has been delivered: the entries that it passed must not undo it."""
        waiting = self._waiting(connection, removal.key)
        self._revise(
            connection, removal, [w for w in waiting if w.backend == backend and w.seq < seq]
        )

    def waiting(self, forget: Entry) -> Iterator[tuple[Entry, Body | None]]:
        """Each undelivered entry that a `Forget` would change, and what would be left of it."""
        if not self._database.exists:
            return
        with self._database.reading() as connection:
            texts = {row.id: row.entry for row in self._waiting(connection, forget.key)}
        for entry in map(ENTRY.validate_json, texts.values()):
            if (rest := self._rest(entry, forget)) != entry.body:
                yield entry, rest

    def screen(self, key: ScopeKey, turn: Turn, said_at: datetime) -> Turn:
        """A turn of the past, without what its speaker has had forgotten since."""
        for record in self._records_since(key.principal, said_at):
            turn = record.cut(turn, key, said_at.timestamp())
        return turn

    def has_any_since(self, principal: str, at: datetime) -> bool:
        if not self._database.exists:
            return False
        with self._database.reading() as connection:
            latest = connection.scalar(self._latest, {"principal": principal})
        return latest is not None and latest >= at.timestamp()

    def import_screen(self, principal: str) -> Callable[[str, str], str]:
        """Given the id and text of a memory from an export, it says what may be stored of it."""
        records = [r for r in self._records_since(principal, None) if not r.is_confined]

        def screen(memory_id: str, text: str) -> str:
            for record in records:
                if memory_id and record.memory == memory_id:
                    return ""
                text = text if record.is_said_again else record.cutter.cut(text)
            return text

        return screen

    def screened(self, connection: sa.Connection, added: Sequence[Entry]) -> Sequence[Entry]:
        """One session's new entries as they may be stored, within the caller's transaction."""
        key = added[0].key
        if connection.scalar(self._latest, {"principal": key.principal}) is None:
            return added
        lineage = self._lineage(connection, key)
        since = min(*lineage.values(), *(entry.said_at.timestamp() for entry in added))
        records = self._records(connection, key.principal, since, key.session)
        screened = []
        for entry in added:
            body, said_at = entry.body, entry.said_at.timestamp()
            speaker = speaker_of(entry.key.caller)
            for record in records:
                if not isinstance(body, Turn):
                    break
                if said_at <= record.at:
                    role: TurnRole = "source" if record.is_confined else "request"
                    body = record.cut(body, entry.key, said_at, role)
                elif self._is_barred(connection, record, body, lineage, speaker):
                    role = "later" if record.session in lineage else "elsewhere"
                    body = record.cutter.cut_turn(body, role, speaker)
            screened.append(replace(entry, body=body))
        return screened

    def _is_barred(
        self,
        connection: sa.Connection,
        record: _Record,
        turn: Turn,
        lineage: Mapping[str, float],
        speaker: str,
    ) -> bool:
        """A session that was open at the time has it in view, and the model may repeat it."""
        if record.is_confined:
            return record.session in lineage
        if not record.is_said_again and record.cutter.is_restated(turn.user, speaker):
            record.is_said_again = True
            connection.execute(forgotten.update().filter_by(id=record.id), {"is_said_again": True})
        return not record.is_said_again

    def _record_of(self, entry: Entry) -> _Record:
        forget = entry.body
        assert isinstance(forget, Forget)
        memory = "" if forget.replacement else forget.memory_id
        at, cutter = entry.said_at.timestamp(), self._cutters.of(forget)
        return _Record(entry.id, entry.key.session, at, memory, cutter, forget.is_confined)

    def _records(
        self, connection: sa.Connection, principal: str, since: float, session: str | None = None
    ) -> list[_Record]:
        values = {"principal": principal, "session": session, "since": since}
        return [
            _Record(id_, session, at, memory, self._cutters.load(digests), *flags)
            for id_, _, _, session, at, memory, digests, *flags in connection.execute(
                self._since, values
            )
        ]

    def _records_since(self, principal: str, at: datetime | None) -> list[_Record]:
        if not self._database.exists:
            return []
        with self._database.reading() as connection:
            return self._records(connection, principal, at.timestamp() if at else 0)

    def _lineage(self, connection: sa.Connection, key: ScopeKey) -> dict[str, float]:
        """When the session began, and each of those whose messages it has inherited."""
        begun: dict[str, float] = {}
        session = key.session
        while session and session not in begun:
            whose = {"principal": key.principal, "session": session}
            if (row := connection.execute(self._session, whose).first()) is None:
                break
            begun[session] = row.started_at
            session = row.parent
        return begun

    def _waiting(self, connection: sa.Connection, key: ScopeKey) -> _Rows:
        return connection.execute(self._writes, {"principal": key.principal}).all()

    def _revise(self, connection: sa.Connection, removal: Entry, rows: _Rows) -> None:
        for row in rows:
            entry = ENTRY.validate_json(row.entry)
            if (rest := self._rest(entry, removal)) is None:
                connection.execute(entries.delete().filter_by(seq=row.seq))
            elif rest != entry.body:
                text = ENTRY.dump_json(replace(entry, body=rest)).decode()
                connection.execute(entries.update().filter_by(seq=row.seq), {"entry": text})

    def _rest(self, entry: Entry, removal: Entry) -> Body | None:
        """What is left of a waiting entry. The text that a tool writes is its `content`."""
        if not isinstance(forget := removal.body, Forget):
            return (
                _unmirrored(entry.body, forget)
                if entry.key.bank == removal.key.bank
                else entry.body
            )
        record = self._record_of(removal)

        def rest_of(text: str) -> str:
            if forget.is_confined:
                return text
            if entry.id == forget.memory_id:
                return forget.replacement
            return record.cutter.cut(text, "saved", speaker_of(entry.key.caller))

        match body := entry.body:
            case Turn():
                rest = record.cut(body, entry.key, entry.said_at.timestamp())
                return rest if rest.user or rest.assistant else None
            case Mirror(content=content) if content and (text := rest_of(content)) != content:
                return replace(body, content=text) if text else _without_addition(body)
            case Write(values={"content": str(content)}) if content:
                text = rest_of(content)
                return replace(body, values=body.values | {"content": text}) if text else None
        return body


def _unmirrored(body: Body, removal: Body) -> Body | None:
    if isinstance(body, Mirror) and isinstance(removal, Mirror):
        return _without_addition(body) if removal.removes(body.target, body.content) else body
    return body


def _without_addition(change: Mirror) -> Mirror | None:
    return None if change.action == "add" else replace(change, action="remove", content="")
