"""The ledger's record of which undos have been followed, so that no process does it twice."""

import time
from collections.abc import Collection
from typing import NamedTuple

from hermes_scope.journal.database import Database
from hermes_scope.journal.schema import rewinds


class Followed(NamedTuple):
    undos: int
    at: float


class Rewinds:
    def __init__(self, database: Database) -> None:
        self._database = database

    def followed(self, sessions: Collection[str]) -> dict[str, Followed]:
        if not (sessions and self._database.exists):
            return {}
        query = rewinds.select().filter_by(space=self._database.space)
        with self._database.reading() as connection:
            rows = connection.execute(query.where(rewinds.c.session.in_(sessions)))
            return {session: Followed(count, at) for _, session, count, at in rows}

    def note(self, session: str, count: int) -> None:
        latest = {"count": count, "followed_at": time.time()}
        upsert = self._database.insert(rewinds).on_conflict_do_update(
            index_elements=list(rewinds.primary_key), set_=latest
        )
        with self._database.transaction() as connection:
            connection.execute(upsert, {"space": self._database.space, "session": session} | latest)
