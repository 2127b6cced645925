"""Changes that the commands make to the journal. Each is one transaction, and safe to repeat."""

import time
from collections.abc import Collection
from dataclasses import dataclass, replace

import sqlalchemy as sa

from hermes_scope.core.batching import lane_of
from hermes_scope.core.entries import UNSENT
from hermes_scope.journal.batch_delivery import set_aside_topic
from hermes_scope.journal.database import Database
from hermes_scope.journal.inspection import Waiting
from hermes_scope.journal.schema import (
    ENTRY,
    IS_BY_TOOL,
    entries,
    erasures,
    forgotten,
    notices,
    off_record,
    sessions,
    turns,
)

_ONE_ENTRY = entries.c.seq == sa.bindparam("place")


@dataclass(frozen=True, slots=True)
class SessionMove:
    """A session's move between two banks of a store that deduplicates."""

    backend: str
    profile: str
    principal: str
    session: str
    source: str
    target: str


def retry(database: Database, writes: Collection[Waiting]) -> None:
    """Make writes due now with a clean record, whether or not they were set aside."""
    fresh = {"set_aside": False, "attempts": 0, "failures": 0, "due_at": 0, "error": None}
    _change(database, entries.update().values(fresh), writes)


def drop(database: Database, writes: Collection[Waiting]) -> None:
    """Delete undelivered writes. A turn among them counts as retracted, and not as lost."""
    if writes:
        one = turns.update().filter_by(id=sa.bindparam("turn"), backend=sa.bindparam("of"))
        with database.transaction() as connection:
            dropped = [{"turn": write.id, "of": write.backend} for write in writes]
            connection.execute(one.values(retracted=True), dropped)
    _change(database, entries.delete(), writes)
    database.scrub()


def list_under_target(database: Database, move: SessionMove) -> None:
    """Add a session to the ledger under the bank that it is moving to."""
    with database.transaction() as connection:
        _list_under_target(database, connection, move)


def move_session(database: Database, move: SessionMove, moved_turns: Collection[str]) -> int:
    """Point the ledger, these turns and the set-aside writes, which it counts, at the new bank."""
    whose = {"space": database.space, "principal": move.principal, "session": move.session}
    old = whose | {"backend": move.backend, "address": move.source}
    new = {"bank": move.target, "address": move.target, "lane": lane_of(move.target)}
    with database.transaction() as connection:
        # Being a write, this also keeps other writers out.
        _list_under_target(database, connection, move)
        if moved_turns:
            repoint = turns.update().filter_by(**old, id=sa.bindparam("turn")).values(new)
            connection.execute(repoint, [{"turn": turn} for turn in moved_turns])
        set_aside = connection.execute(sa.select(entries).filter_by(**old, set_aside=True)).all()
        for row in set_aside:
            entry = ENTRY.validate_json(row.entry)
            text = ENTRY.dump_json(replace(entry, key=replace(entry.key, bank=move.target)))
            readdress = entries.update().filter_by(seq=row.seq)
            connection.execute(readdress.values(**new, entry=text.decode()))

        count = sa.select(sa.func.count(turns.c.id)).filter_by(**old).where(~IS_BY_TOOL)
        staying = connection.scalar(count) or 0
        source, target = whose | {"bank": move.source}, whose | {"bank": move.target}
        had = connection.scalar(sa.select(sessions.c.turns).filter_by(**source)) or 0
        gained = sessions.c.turns + max(had - staying, 0)
        connection.execute(sessions.update().filter_by(**target).values(turns=gained))
        if staying or connection.scalar(sa.select(entries.c.seq).filter_by(**old).limit(1)):
            connection.execute(sessions.update().filter_by(**source).values(turns=staying))
        else:
            connection.execute(sessions.delete().filter_by(**source))
    return len(set_aside)


def readdress(database: Database, backend: str, batch: str, source: str, target: str) -> None:
    """Have an /undo look for a batch's turns where they have been copied to."""
    if database.exists:
        theirs = {"space": database.space, "backend": backend, "batch": batch, "address": source}
        with database.transaction() as connection:
            connection.execute(turns.update().filter_by(**theirs).values(address=target))


def merge(
    database: Database, former: str, principal: str, only: Collection[str] | None = None
) -> None:
    """Make what is listed under one principal another's: all of it, or `only` these sessions.

    No write changes its address.
    """
    if not database.exists:
        return
    theirs = {"space": database.space, "principal": former}
    insert = database.insert(sessions)
    add = insert.on_conflict_do_update(
        index_elements=list(sessions.primary_key),
        set_={"turns": sessions.c.turns + insert.excluded.turns},
    )
    with database.transaction() as connection:
        for chosen in [theirs] if only is None else [theirs | {"session": each} for each in only]:
            for table in (entries, turns, forgotten):
                connection.execute(table.update().filter_by(**chosen).values(principal=principal))
            for row in connection.execute(sessions.select().filter_by(**chosen)).mappings().all():
                connection.execute(add, {**row, "principal": principal})
            connection.execute(sessions.delete().filter_by(**chosen))
        # What was said off the record stays out of the history import, under either name.
        for row in connection.execute(off_record.select().filter_by(**theirs)).mappings().all():
            copy = {**row, "principal": principal, "ended_at": row["ended_at"] or time.time()}
            connection.execute(database.insert(off_record).on_conflict_do_nothing(), copy)
        if only is None:
            connection.execute(notices.delete().filter_by(**theirs))


def unlist(database: Database, backend: str, lost: Collection[str]) -> None:
    """Stop listing turns that a back end has lost, so that they can be imported again."""
    with database.transaction() as connection:
        for turn in lost:
            gone = turns.delete().filter_by(id=turn, backend=backend)
            place = turns.c.space, turns.c.principal, turns.c.session, turns.c.bank
            for row in connection.execute(gone.returning(*place)).mappings().all():
                listed = sessions.update().filter_by(**row).where(sessions.c.turns > 0)
                connection.execute(listed.values(turns=sessions.c.turns - 1))


def mark_erased(database: Database, principals: Collection[str]) -> None:
    """Keep imports from bringing back what these principals have said until now."""
    insert = database.insert(erasures)
    mark = insert.on_conflict_do_update(
        index_elements=list(erasures.primary_key), set_={"erased_at": insert.excluded.erased_at}
    )
    when = {"space": database.space, "erased_at": time.time()}
    with database.transaction() as connection:
        connection.execute(mark, [when | {"principal": each} for each in principals])


def probe(database: Database) -> None:
    """Commit a change that leaves nothing, or raise `Unavailable` as a turn's write would."""
    row = {"space": database.space, "topic": "probe"}
    with database.transaction() as connection:
        # Long enough to need new pages, which a full disk has no room for.
        connection.execute(notices.insert(), row | {"text": " " * 65536, "at": 0})
        connection.execute(notices.delete().filter_by(**row))


def withdraw(database: Database, principal: str) -> None:
    """Delete a principal's undelivered writes, but for those that a server is working on."""
    if database.exists:
        theirs = {"space": database.space, "principal": principal}
        is_free = sa.func.coalesce(entries.c.receipt, UNSENT) == UNSENT
        ids = sa.select(entries.c.id, entries.c.backend)
        unsent = ids.filter_by(**theirs, batch=None).where(is_free)
        never_stored = turns.update().where(sa.tuple_(turns.c.id, turns.c.backend).in_(unsent))
        with database.transaction() as connection:
            connection.execute(never_stored.values(retracted=True))
            connection.execute(entries.delete().filter_by(**theirs).where(is_free))


def erase(database: Database, principal: str) -> None:
    """Delete every trace of a principal, but for the mark that they were erased."""
    if not database.exists:
        return
    theirs = {"space": database.space, "principal": principal}
    with database.transaction() as connection:
        for table in (entries, turns, sessions, notices, forgotten):
            connection.execute(table.delete().filter_by(**theirs))
        # Someone who is talking off the record goes on doing so.
        ended = off_record.c.ended_at.is_not(None)
        connection.execute(off_record.delete().filter_by(**theirs).where(ended))
    database.scrub()


def _change(database: Database, change: sa.Update | sa.Delete, writes: Collection[Waiting]) -> None:
    if not writes:
        return
    wanted = {(write.id, write.backend) for write in writes}
    topics = [{"told": set_aside_topic(write.backend, write.id)} for write in writes]
    with database.transaction() as connection:
        # Ids have no index, so finding each by its own would take quadratic time.
        rows = connection.execute(sa.select(entries.c.seq, entries.c.id, entries.c.backend))
        if chosen := [{"place": row.seq} for row in rows if (row.id, row.backend) in wanted]:
            connection.execute(change.where(_ONE_ENTRY), chosen)
        told = notices.delete().filter_by(space=database.space, topic=sa.bindparam("told"))
        connection.execute(told, topics)


def _list_under_target(database: Database, connection: sa.Connection, move: SessionMove) -> None:
    whose = {"space": database.space, "principal": move.principal, "session": move.session}
    known = connection.execute(sa.select(sessions).filter_by(**whose)).mappings().first()
    now = time.time()
    unknown = {"platform": "", "profile": move.profile, "parent": "", "project": ""}
    row = dict(known or whose | unknown | {"started_at": now, "active_at": now})
    insert = database.insert(sessions).on_conflict_do_nothing()
    connection.execute(insert, row | {"bank": move.target, "turns": 0})
