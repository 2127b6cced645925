"""The session ledger: which principal's sessions wrote to which banks, and how they are related."""

from dataclasses import dataclass, fields
from pathlib import Path

import sqlalchemy as sa

from hermes_scope.core.identity import Caller
from hermes_scope.core.keys import ScopeKey
from hermes_scope.journal.database import Database
from hermes_scope.journal.schema import sessions


@dataclass(frozen=True, slots=True)
class SessionRecord:
    principal: str
    session: str
    bank: str
    platform: str
    profile: str
    parent: str
    project: str
    turns: int
    started_at: float
    active_at: float

    def key(self, home: Path) -> ScopeKey:
        caller = Caller(platform=self.platform, agent_identity=self.profile)
        return ScopeKey(
            home, self.principal, self.bank, self.session, caller, self.parent, self.project
        )


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database
        columns = [sessions.c[field.name] for field in fields(SessionRecord)]
        self._all = sa.select(*columns).filter_by(space=database.space)
        self._of_session = self._all.filter_by(
            principal=sa.bindparam("principal"), session=sa.bindparam("session")
        ).order_by(sessions.c.started_at)
        self._latest = (
            self._all.filter_by(principal=sa.bindparam("principal"))
            .order_by(sessions.c.active_at.desc())
            .limit(sa.bindparam("limit"))
        )
        insert = database.insert(sessions)
        new = insert.excluded
        is_earlier = new.started_at < sessions.c.started_at
        is_later = new.active_at > sessions.c.active_at
        self._upsert = insert.on_conflict_do_update(
            index_elements=list(sessions.primary_key),
            set_={
                "turns": sessions.c.turns + new.turns,
                "mirrors": sessions.c.mirrors | new.mirrors,
                "started_at": sa.case((is_earlier, new.started_at), else_=sessions.c.started_at),
                "active_at": sa.case((is_later, new.active_at), else_=sessions.c.active_at),
            },
        )

    def note(
        self,
        connection: sa.Connection,
        key: ScopeKey,
        at: float,
        turns: int,
        since: float,
        *,
        mirrors: bool = False,
    ) -> int:
        """Record writes within the caller's transaction, and return the session's turn count."""
        whose = {"principal": key.principal, "session": key.session}
        row = whose | {
            "space": self._database.space,
            "bank": key.bank,
            "platform": key.caller.platform,
            "profile": key.caller.agent_identity,
            "parent": key.parent,
            "project": key.project,
            "turns": turns,
            "mirrors": mirrors,
            "started_at": since,
            "active_at": at,
        }
        connection.execute(self._upsert, row)
        return sum(record.turns for record in connection.execute(self._of_session, whose))

    def register(self, key: ScopeKey, at: float) -> None:
        """Record a session that has stored nothing through the journal."""
        with self._database.transaction() as connection:
            self.note(connection, key, at, turns=0, since=at)

    def of_session(self, principal: str, session: str) -> list[SessionRecord]:
        """A record for each bank that the session wrote to, oldest first."""
        return self._read(self._of_session, principal=principal, session=session)

    def records(
        self, principal: str | None = None, limit: int | None = None
    ) -> list[SessionRecord]:
        """Everyone's records, or one principal's, most recently active first."""
        if principal is not None and limit is not None:  # Each turn asks, so it is built once.
            return self._read(self._latest, principal=principal, limit=limit)
        query = self._all if principal is None else self._all.filter_by(principal=principal)
        return self._read(query.order_by(sessions.c.active_at.desc()).limit(limit))

    def mirroring(self) -> list[SessionRecord]:
        """The records of the sessions that may have mirrored one of Hermes' built-in memories."""
        return self._read(self._all.where(sessions.c.mirrors))

    def _read(self, query: sa.Executable, **parameters: object) -> list[SessionRecord]:
        if not self._database.exists:
            return []
        with self._database.reading() as connection:
            return [SessionRecord(*row) for row in connection.execute(query, parameters)]
