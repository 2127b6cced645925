"""Questions that the commands put to the journal. None of them creates it."""

from collections.abc import Collection
from typing import Any, NamedTuple

import sqlalchemy as sa

from hermes_scope.core.entries import UNSENT, Entry
from hermes_scope.core.members import Member, member_of
from hermes_scope.journal import schema
from hermes_scope.journal.database import Database
from hermes_scope.journal.schema import ENTRY, IS_BY_TOOL


class Waiting(NamedTuple):
    """A write that one back end has yet to store. It holds none of the text."""

    id: str
    backend: str
    address: str
    principal: str
    bank: str
    session: str
    kind: str
    written_at: float
    set_aside: bool
    due_at: float | None
    receipt: str | None
    error: str | None


class FiledTurn(NamedTuple):
    id: str
    address: str
    retracted: bool


class Notice(NamedTuple):
    at: float
    principal: str | None
    text: str
    topic: str


def waiting(database: Database, principal: str | None = None) -> list[Waiting]:
    """Everyone's undelivered writes, or one principal's, oldest first."""
    query = _columns(schema.entries, Waiting._fields).order_by(schema.entries.c.seq)
    return [Waiting(*row) for row in _read(database, query, principal=principal)]


def entries_of(database: Database, principal: str) -> list[Entry]:
    """A principal's undelivered writes with their text, each once."""
    query = _columns(schema.entries, ("id", "entry")).order_by(schema.entries.c.seq)
    texts = dict(_read(database, query, principal=principal))
    return [ENTRY.validate_json(text) for text in texts.values()]


def turns_of(
    database: Database, backend: str, principal: str, session: str | None = None
) -> list[FiledTurn]:
    query = _columns(schema.turns, FiledTurn._fields)
    found = _read(database, query, backend=backend, principal=principal, session=session)
    return [FiledTurn(*row) for row in found]


def backends(database: Database) -> set[str]:
    """Every back end that has been given a turn."""
    return {name for (name,) in _read(database, _columns(schema.turns, ("backend",)).distinct())}


def backends_of(database: Database, principals: Collection[str]) -> set[str]:
    """The back ends that have stored anything that these people said, alone or in a group."""
    turns, entries = schema.turns.c, schema.entries.c
    waiting = sa.select(entries.id, entries.backend).where(entries.batch.is_(None))
    query = (
        _columns(schema.turns, ("backend",))
        .distinct()
        .where(
            turns.principal.in_(principals) | turns.speaker.in_(principals),
            sa.tuple_(turns.id, turns.backend).not_in(waiting),
            ~turns.retracted,
        )
    )
    return {backend for (backend,) in _read(database, query)}


def turns_by(database: Database, member: Member) -> set[str]:
    """The turns that someone has said in groups, and that still stand."""
    turns, groups = schema.turns.c, {key.principal for key in member.groups}
    query = _columns(schema.turns, ("id", "session", "speaker")).where(
        ~turns.retracted, ~IS_BY_TOOL
    )
    return {
        id_
        for id_, session, speaker in _read(database, query.where(turns.principal.in_(groups)))
        if speaker in member.principals or session in member.sessions
    }


def waiting_by(database: Database, member: Member) -> list[Waiting]:
    """Someone's writes in groups that no server is working on yet."""
    unsent = [write for write in waiting(database) if write.receipt in (None, UNSENT)]
    groups = {key.principal for key in member.groups} & {write.principal for write in unsent}
    theirs = {
        entry.id
        for group in groups
        for entry in entries_of(database, group)
        if member_of(entry.key.caller) in member.principals
    }
    return [write for write in unsent if write.id in theirs]


def delivered_turns(database: Database, backend: str) -> dict[str, list[str]]:
    """By address, the turns that a back end has stored and that still stand, oldest first."""
    turns, entries = schema.turns.c, schema.entries.c
    pending = sa.select(entries.id).where(entries.backend == backend)
    query = _columns(schema.turns, ("address", "id")).where(~IS_BY_TOOL).order_by(turns.said_at)
    found: dict[str, list[str]] = {}
    for address, id_ in _read(
        database, query.where(~turns.retracted, turns.id.not_in(pending)), backend=backend
    ):
        found.setdefault(address, []).append(id_)
    return found


def knows(database: Database, entry: str) -> bool:
    """Whether an entry is waiting, or is a turn that has been delivered."""
    queries = (_columns(table, ("id",)).limit(1) for table in (schema.turns, schema.entries))
    return any(_read(database, query, id=entry) for query in queries)


def erasures(database: Database) -> dict[str, float]:
    """When each principal that has been erased last was."""
    return dict(_read(database, _columns(schema.erasures, ("principal", "erased_at"))))


def principals_in(database: Database, session: str, bank: str) -> set[str]:
    """Who has written to a bank under this session id. API clients can share one."""
    query = _columns(schema.sessions, ("principal",))
    return {row[0] for row in _read(database, query, session=session, bank=bank)}


def notices(database: Database) -> list[Notice]:
    """Latest first."""
    query = _columns(schema.notices, Notice._fields).order_by(schema.notices.c.at.desc())
    return [Notice(*row) for row in _read(database, query)]


def _columns(table: sa.Table, names: tuple[str, ...]) -> Any:
    return sa.select(*(table.c[name] for name in names))


def _read(database: Database, query: Any, **equal: str | None) -> list[Any]:
    if not database.exists:
        return []
    given = {name: value for name, value in equal.items() if value is not None}
    with database.reading() as connection:
        return list(connection.execute(query.filter_by(space=database.space, **given)))
