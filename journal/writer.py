"""The way into the journal. Its commit is the acknowledgement of a write."""

import secrets
import time
from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa
from pydantic import TypeAdapter

from hermes_scope.core.entries import Body, Entry, Retraction, Turn
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.undo import StoredTurn
from hermes_scope.journal.database import Database
from hermes_scope.journal.ledger import Ledger
from hermes_scope.journal.schema import entries, turns

ENTRY = TypeAdapter(Entry)

_ADD_ENTRY = entries.insert()
_ADD_TURN = turns.insert()


class Route(NamedTuple):
    """Where one back end is to put an entry, and the queue in which it waits."""

    address: str
    lane: str


def new_entry(key: ScopeKey, body: Body, said_at: datetime | None = None) -> Entry:
    return Entry(secrets.token_hex(12), key, said_at or datetime.now(UTC), body)


class Writer:
    def __init__(self, database: Database, ledger: Ledger) -> None:
        self._database = database
        self._ledger = ledger

    def append(
        self,
        entry: Entry,
        routes: Mapping[str, Route],
        fingerprint: str = "",
        *,
        again: bool = False,
    ) -> None:
        """Commit an entry for each back end in `routes`.

        `again` says that an earlier try failed, and so may have committed without our hearing.
        """
        is_turn = isinstance(entry.body, Turn)
        with self._database.transaction() as connection:
            if again and connection.scalar(sa.select(turns.c.id).filter_by(id=entry.id)):
                return
            number = self._ledger.note(connection, entry.key, time.time(), turns=int(is_turn))
            rows = self._add(connection, replace(entry, number=number), routes)
            if is_turn and rows:
                said = {"fingerprint": fingerprint, "said_at": entry.said_at.timestamp()}
                connection.execute(_ADD_TURN, [row | said for row in rows])

    def stored_turns(self, sessions: Collection[str]) -> list[StoredTurn]:
        """The turns in these sessions, retracted or not, oldest first."""
        query = (
            sa.select(turns.c.id, turns.c.fingerprint, turns.c.said_at)
            .filter_by(space=self._database.space)
            .where(turns.c.session.in_(sessions))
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
            self._add(connection, new_entry(key, Retraction(turn)), routes)

    def _add(
        self, connection: sa.Connection, entry: Entry, routes: Mapping[str, Route]
    ) -> list[dict[str, object]]:
        rows: list[dict[str, object]] = [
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
        if rows:
            text = ENTRY.dump_json(entry).decode()
            content = {"kind": entry.body.kind, "written_at": time.time(), "entry": text}
            connection.execute(_ADD_ENTRY, [row | content for row in rows])
        return rows
