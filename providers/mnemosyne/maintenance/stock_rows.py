"""The rows that other programs wrote: whose they are, who can recall them, and their index."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from hermes_scope.providers.mnemosyne import index
from hermes_scope.providers.mnemosyne.bank import Bank
from hermes_scope.providers.mnemosyne.maintenance.layout import MEMORY_TABLES

GLOBAL, SESSION = "global", "session"
WITHHELD = "withheld"
"""Was global. Mnemosyne and we take any other scope as "session", and this one can be undone."""

# The journal's ids have 24 digits, and Mnemosyne's 16.
_INHERITED = f"id NOT GLOB '{'[0-9a-f]' * 24}*'"
_SCOPE = f"coalesce(scope, '{SESSION}')"
_SESSION = "coalesce(session_id, '')"
_AMONG = "IN (SELECT value FROM json_each(?))"


class Triple(NamedTuple):
    id: int
    subject: str
    predicate: str
    object: str


def census(db: sqlite3.Connection) -> dict[str, Counter[str]]:
    """How many such memories each session has, by their scope."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for table in MEMORY_TABLES:
        query = f"SELECT {_SESSION}, {_SCOPE}, count(*) FROM {table} WHERE {_INHERITED}"
        for session, scope, count in db.execute(f"{query} GROUP BY 1, 2"):
            found[session][scope] += count
    return dict(found)


def rescope(db: sqlite3.Connection, sessions: Collection[str], old: str, new: str) -> int:
    """Give these sessions' memories of one scope another, and count them."""
    condition = f"{_SESSION} {_AMONG} AND {_SCOPE} = ? AND {_INHERITED}"
    values = new, json.dumps(list(sessions)), old
    return sum(
        db.execute(f"UPDATE {table} SET scope = ? WHERE {condition}", values).rowcount
        for table in MEMORY_TABLES
    )


def release(db: sqlite3.Connection, session: str, *, spans_sessions: bool) -> None:
    """Let a bank's person recall as much of a session as the stock plugin let them."""
    for scope in (WITHHELD, SESSION) if spans_sessions else (WITHHELD,):
        rescope(db, [session], scope, GLOBAL)


def rename(db: sqlite3.Connection, session: str, name: str) -> None:
    for table in MEMORY_TABLES:
        query = f"UPDATE {table} SET session_id = ? WHERE session_id = ? AND {_INHERITED}"
        db.execute(query, (name, session))
    db.execute("UPDATE scope_triples SET session_id = ? WHERE session_id = ?", (name, session))


def attribute(db: sqlite3.Connection, authors: Mapping[Triple, str]) -> set[str]:
    """Record who wrote those of the triples that are here, and return every author's session."""
    same = "id = ? AND subject = ? AND predicate = ? AND object = ?"
    db.executemany(
        f"INSERT OR IGNORE INTO scope_triples SELECT id, ? FROM triples WHERE {same}",
        [(session, *triple) for triple, session in authors.items()],
    )
    return {row[0] for row in db.execute("SELECT DISTINCT session_id FROM scope_triples")}


def user_messages(db: sqlite3.Connection, sessions: Collection[str]) -> list[str]:
    """What people said in these sessions, as far as the stock plugin kept it."""
    condition = f"session_id {_AMONG} AND content GLOB '[[]USER] *' AND {_INHERITED}"
    found = db.execute(
        f"SELECT content FROM working_memory WHERE {condition}", (json.dumps(list(sessions)),)
    )
    return [content.removeprefix("[USER] ") for (content,) in found]


def unindexed(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM scope_stale").fetchone()[0])


def index_all(bank: Bank, advance: Callable[[int], object]) -> None:
    """Catch up, and tell `advance` how many memories each transaction has indexed."""
    while before := unindexed(bank.db):
        with bank.writing() as db:
            index.refresh(db)
        advance(before - unindexed(bank.db))
