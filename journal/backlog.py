"""One back end's undelivered entries, and the record of each attempt at them."""

from collections.abc import Sequence
from dataclasses import replace

import sqlalchemy as sa

from hermes_scope.core.batching import Queued, batch_named_for
from hermes_scope.core.entries import Entry, Retraction
from hermes_scope.journal.database import Database
from hermes_scope.journal.forgotten import Forgotten
from hermes_scope.journal.schema import ENTRY, entries, turns

_CHOSEN = entries.c.seq.in_(sa.bindparam("chosen", expanding=True))
_LOAD = sa.select(entries.c.entry).where(_CHOSEN).order_by(entries.c.seq)
_UPDATE = entries.update().where(_CHOSEN)
_DELETE = entries.delete().where(_CHOSEN)


def batch_id(rows: Sequence[Queued]) -> str:
    """The id that the rows were sealed under, or else one made from their own ids."""
    return rows[0].batch or batch_named_for(*(row.id for row in rows))


def _chosen(rows: Sequence[Queued]) -> dict[str, list[int]]:
    return {"chosen": [row.seq for row in rows]}


class Backlog:
    def __init__(self, database: Database, backend: str, forgotten: Forgotten) -> None:
        self.database = database
        self.backend = backend
        self._forgotten = forgotten
        self._all = (
            sa.select(*(entries.c[name] for name in Queued._fields))
            .filter_by(space=database.space, backend=backend)
            .order_by(entries.c.seq)
        )
        self._of_lane = self._all.filter_by(lane=sa.bindparam("lane"))
        self._texts = self._of_lane.with_only_columns(entries.c.entry).where(~entries.c.set_aside)
        is_undoing = (entries.c.kind == "retraction") & ~entries.c.set_aside
        self._removals = (
            self._all.filter_by(address=sa.bindparam("address"))
            .where(is_undoing | (entries.c.kind == "forget"))
            .limit(1)
        )

    def queue(self, lane: str | None = None) -> list[Queued]:
        """What waits in one lane, or in all, oldest first."""
        if not self.database.exists:
            return []
        with self.database.reading() as connection:
            query = self._all if lane is None else self._of_lane
            return [Queued(*row) for row in connection.execute(query, {"lane": lane})]

    def waiting(self, lane: str) -> list[Entry]:
        """The entries of one lane that are not set aside, oldest first."""
        if not self.database.exists:
            return []
        with self.database.reading() as connection:
            return list(map(ENTRY.validate_json, connection.scalars(self._texts, {"lane": lane})))

    def is_retracting(self, address: str) -> bool:
        if not self.database.exists:
            return False
        with self.database.reading() as connection:
            return connection.execute(self._removals, {"address": address}).first() is not None

    def load(self, rows: Sequence[Queued]) -> tuple[Entry, ...]:
        """The entries of those rows that are still waiting."""
        with self.database.reading() as connection:
            texts = connection.scalars(_LOAD, _chosen(rows)).all()
            return tuple(self._located(connection, ENTRY.validate_json(text)) for text in texts)

    def take(self, id_: str) -> Entry | None:
        """Erase an entry and return it, unless someone else has."""
        ours = (entries.c.id == id_) & (entries.c.backend == self.backend)
        with self.database.transaction() as connection:
            text = connection.scalar(sa.select(entries.c.entry).where(ours))
            is_taken = connection.execute(entries.delete().where(ours)).rowcount
        return ENTRY.validate_json(text) if text and is_taken else None

    def seal(self, *batches: Sequence[Queued]) -> None:
        """Fix each batch's members and id, so that every later attempt repeats the first."""
        with self.database.transaction() as connection:
            for rows in batches:
                sealed = {"batch": batch_id(rows)}
                connection.execute(_UPDATE, _chosen(rows) | sealed | {"receipt": None})
                members = turns.c.id.in_([row.id for row in rows])
                connection.execute(
                    turns.update().filter_by(backend=self.backend).where(members), sealed
                )

    def update(self, rows: Sequence[Queued], **columns: object) -> None:
        with self.database.transaction() as connection:
            connection.execute(_UPDATE, _chosen(rows) | columns)

    def flush(self, lane: str) -> None:
        """Have a part-filled batch wait no longer."""
        if unsent := [row for row in self.queue(lane) if row.batch is None]:
            self.update(unsent, flushed=True)

    def finish(self, rows: Sequence[Queued]) -> None:
        """Erase delivered entries."""
        with self.database.transaction() as connection:
            for row in (row for row in rows if row.kind in ("mirror", "forget")):
                for text in connection.scalars(_LOAD, _chosen([row])).all():
                    removal = ENTRY.validate_json(text)
                    self._forgotten.overtake(connection, removal, self.backend, row.seq)
            connection.execute(_DELETE, _chosen(rows))

    def _located(self, connection: sa.Connection, entry: Entry) -> Entry:
        """A turn's batch can be sealed or split after it is undone, so look it up only now."""
        if not isinstance(entry.body, Retraction):
            return entry
        query = sa.select(turns.c.batch).filter_by(id=entry.body.turn, backend=self.backend)
        return replace(entry, body=replace(entry.body, batch=connection.scalar(query)))
