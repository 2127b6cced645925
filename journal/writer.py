"""The way into the journal. Its commit is the acknowledgement of a write."""

import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from hermes_scope.core.entries import Entry, Forget, Mirror, Retraction, Turn, new_entry
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.members import member_of
from hermes_scope.core.session_state import PendingTurn
from hermes_scope.core.text import fingerprint as digest
from hermes_scope.core.undo import StoredTurn, place_in, with_place
from hermes_scope.journal.database import Database
from hermes_scope.journal.forgotten import Forgotten
from hermes_scope.journal.ledger import Ledger
from hermes_scope.journal.off_record import OffRecord
from hermes_scope.journal.schema import BY_TOOL, IS_BY_TOOL, entries, turns
from hermes_scope.journal.schema import ENTRY as ENTRY

_ADD_ENTRY = entries.insert()
_ADD_TURN = turns.insert()
_LISTED = sa.select(turns.c.id).filter_by(id=sa.bindparam("id"))
# Their own undo, and their editing of an earlier message, leave no mark in Hermes' record.
_UNDO_SILENTLY = ("tui", "desktop")


class Route(NamedTuple):
    """Where one back end is to put an entry, and the queue in which it waits."""

    address: str
    lane: str


class Writer:
    def __init__(
        self, database: Database, ledger: Ledger, forgotten: Forgotten, off_record: OffRecord
    ) -> None:
        self._database = database
        self._ledger = ledger
        self._forgotten = forgotten
        self._off_record = off_record
        self._standing = sa.select(turns.c.id, turns.c.said_at).filter_by(
            space=database.space, session=sa.bindparam("session"), retracted=False
        )
        self._alike = self._standing.where(
            turns.c.fingerprint.like(sa.bindparam("like")), turns.c.said_at != sa.bindparam("at")
        )

    def append(
        self,
        added: Sequence[Entry],
        routes: Mapping[str, Route],
        fingerprints: Sequence[str] = (),
        *,
        again: bool = False,
        is_past: bool = False,
        during: PendingTurn | None = None,
    ) -> Sequence[Entry]:
        """Commit one entry, or some turns of one session, for each back end in `routes`.

        Return them as committed, without what was forgotten. Each turn has a fingerprint. `again`
        says that an earlier try failed, and so may have committed without our hearing.
        """
        first = added[0]
        if again and self._was_off_the_record(first):
            return added
        count = len(added) if isinstance(first.body, Turn) else 0
        times = [entry.said_at.timestamp() for entry in added] if is_past else [time.time()]
        with self._database.transaction() as connection:
            if again and connection.scalar(_LISTED, {"id": first.id}):
                return added
            last = self._ledger.note(
                connection,
                first.key,
                max(times),
                count,
                since=min(times),
                mirrors=isinstance(first.body, Mirror),
            )
            if count:
                added = self._forgotten.screened(connection, added)
                speaker = {"speaker": member_of(first.key.caller)}
                filed = [
                    row
                    | speaker
                    | {"fingerprint": fingerprint, "said_at": entry.said_at.timestamp()}
                    for entry, fingerprint in zip(added, fingerprints, strict=True)
                    for row in self._rows(entry, routes)
                ]
                if filed:
                    connection.execute(_ADD_TURN, filed)
            elif during:
                self._list_by_tool(connection, first, routes, during)
            numbered = (replace(e, number=n) for n, e in enumerate(added, last + 1 - len(added)))
            self._add(connection, [e for e in numbered if e.body != Turn("", "")], routes)
        return added

    def remove(self, entry: Entry, routes: Mapping[str, Route]) -> None:
        """Commit a removal. It is no activity of the session that it is addressed by."""
        with self._database.transaction() as connection:
            self._add(connection, [entry], routes)
            if isinstance(entry.body, Forget):
                lanes = {backend: route.lane for backend, route in routes.items()}
                self._forgotten.note(connection, entry, lanes)

    def list_direct(self, key: ScopeKey, routes: Mapping[str, Route], turn: PendingTurn) -> str:
        """List, under one id, all that a turn's tools write to a store without the journal."""
        id_ = "direct-" + digest(repr((turn.keys[0].session, turn.at, routes)))
        with self._database.transaction() as connection:
            if not connection.scalar(_LISTED, {"id": id_}):
                self._list_by_tool(connection, Entry(id_, key, turn.at, Turn("", "")), routes, turn)
        return id_

    def displaced(self, key: ScopeKey, fingerprint: str, said_at: float) -> list[str]:
        """The turns, and their tools' writes, that stood where this turn does. Newest first."""
        if not ((place := place_in(fingerprint)) and self._database.exists):
            return []
        is_silent = key.caller.platform in _UNDO_SILENTLY
        like = with_place("%", place) if is_silent else fingerprint
        asked = {"session": key.session, "like": like, "at": said_at}
        with self._database.reading() as connection:
            if not (times := {at for _, at in connection.execute(self._alike, asked)}):
                return []
            rows = connection.execute(self._standing.order_by(turns.c.said_at.desc()), asked).all()
        if is_silent:
            first = min(times)
            times.update(at for _, at in rows if first < at < said_at)
        return [id_ for id_, at in rows if at in times]

    def stored_turns(
        self, sessions: Collection[str], backend: str | None = None, *, by_tools: bool = False
    ) -> list[StoredTurn]:
        """The turns in these sessions, or their tools' writes, retracted or not, oldest first."""
        query = (
            sa.select(turns.c.id, turns.c.fingerprint, turns.c.said_at)
            .filter_by(space=self._database.space, **({"backend": backend} if backend else {}))
            .where(turns.c.session.in_(sessions), IS_BY_TOOL if by_tools else ~IS_BY_TOOL)
            .distinct()
            .order_by(turns.c.said_at)
        )
        with self._database.reading() as connection:
            return [StoredTurn(*row) for row in connection.execute(query)]

    def retract(self, home: Path, turn: str) -> None:
        """Queue a retraction behind the turn in every lane that it took, unless one was queued."""
        mark = turns.update().filter_by(id=turn, retracted=False).values(retracted=True)
        unsent = entries.c.batch.is_(None) | entries.c.set_aside
        with self._database.transaction() as connection:
            if not connection.execute(mark).rowcount:
                return
            connection.execute(entries.delete().filter_by(id=turn).where(unsent))
            taken = connection.execute(sa.select(turns).filter_by(id=turn)).all()
            key = ScopeKey(home, taken[0].principal, taken[0].bank, taken[0].session)
            routes = {row.backend: Route(row.address, row.lane) for row in taken}
            self._add(connection, [new_entry(key, Retraction(turn))], routes)

    def _list_by_tool(
        self,
        connection: sa.Connection,
        entry: Entry,
        routes: Mapping[str, Route],
        turn: PendingTurn,
    ) -> None:
        whose = {
            "session": turn.keys[-1].session,
            "speaker": member_of(entry.key.caller),
            "fingerprint": with_place(turn.fingerprint, BY_TOOL),
            "said_at": turn.at.timestamp(),
        }
        for row in self._rows(entry, routes):
            connection.execute(_ADD_TURN, row | whose)

    def _was_off_the_record(self, entry: Entry) -> bool:
        """Whoever made it could not ask, if the journal was out of use at the time."""
        pauses = self._off_record.pauses(entry.key.principal)
        return any(pause.covers(entry.said_at.timestamp()) for pause in pauses)

    def _add(
        self, connection: sa.Connection, added: Sequence[Entry], routes: Mapping[str, Route]
    ) -> None:
        rows = []
        for entry in added:
            text = ENTRY.dump_json(entry).decode()
            content = {"kind": entry.body.kind, "written_at": time.time(), "entry": text}
            rows += [row | content for row in self._rows(entry, routes)]
        if rows:
            connection.execute(_ADD_ENTRY, rows)

    def _rows(self, entry: Entry, routes: Mapping[str, Route]) -> list[dict[str, object]]:
        return [
            {
                "space": self._database.space,
                "backend": backend,
                "id": entry.id,
                "principal": entry.key.principal,
                "bank": entry.key.bank,
                "session": entry.key.session,
                **route._asdict(),
            }
            for backend, route in routes.items()
        ]
