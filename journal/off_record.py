"""When each principal was talking off the record. It outlasts sessions and processes."""

import math
import time
from typing import NamedTuple

import sqlalchemy as sa

from hermes_scope.journal.database import Database
from hermes_scope.journal.schema import off_record


class Pause(NamedTuple):
    began_at: float
    ended_at: float
    """Infinity while it lasts."""

    def covers(self, moment: float) -> bool:
        return self.began_at <= moment < self.ended_at


class OffRecord:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._of_principal = sa.select(off_record.c.began_at, off_record.c.ended_at).filter_by(
            space=database.space, principal=sa.bindparam("principal")
        )

    def pauses(self, principal: str) -> list[Pause]:
        if not self._database.exists:
            return []
        with self._database.reading() as connection:
            rows = connection.execute(self._of_principal, {"principal": principal})
            return [Pause(began_at, ended_at or math.inf) for began_at, ended_at in rows]

    def is_paused(self, principal: str) -> bool:
        return any(pause.ended_at == math.inf for pause in self.pauses(principal))

    def pause(self, principal: str) -> bool:
        """Store nothing more for a principal. Say whether that changed anything."""
        if self.is_paused(principal):
            return False
        row = {"space": self._database.space, "principal": principal, "began_at": time.time()}
        with self._database.transaction() as connection:
            connection.execute(off_record.insert(), row)
        return True

    def resume(self, principal: str) -> bool:
        """Store what a principal says from now on. Say whether that changed anything."""
        lasting = {"space": self._database.space, "principal": principal, "ended_at": None}
        with self._database.transaction() as connection:
            ending = off_record.update().filter_by(**lasting).values(ended_at=time.time())
            return bool(connection.execute(ending).rowcount)
