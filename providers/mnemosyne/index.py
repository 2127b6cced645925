"""Our keyword index of a bank's memories, kept in the bank itself.

Mnemosyne's own index has no stems, no words for Chinese or Japanese, and no passages. Triggers
tell us of every change, so ours is right whoever writes. It holds nothing that cannot be rebuilt.
"""

import json
import sqlite3
from collections.abc import Collection, Sequence
from typing import NamedTuple

from hermes_scope.providers.mnemosyne import tables
from hermes_scope.providers.mnemosyne.terms import passages, terms

_CHUNK = 2000
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS scope_stale (id INTEGER PRIMARY KEY, memory_id TEXT)",
    # Ids are never reused, so whoever has cached one is never misled.
    "CREATE TABLE IF NOT EXISTS scope_passages (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    " memory_id TEXT NOT NULL, start INTEGER NOT NULL, stop INTEGER NOT NULL)",
    "CREATE INDEX IF NOT EXISTS scope_passages_by_memory ON scope_passages (memory_id)",
    "CREATE VIRTUAL TABLE IF NOT EXISTS scope_terms USING fts5 (terms, tokenize = 'ascii')",
)


class Passage(NamedTuple):
    id: int
    memory_id: str
    start: int
    stop: int


def create(db: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        db.execute(statement)
    tables.watch_changes(db, "scope_stale")


def is_stale(db: sqlite3.Connection) -> bool:
    return db.execute("SELECT 1 FROM scope_stale LIMIT 1").fetchone() is not None


def refresh(db: sqlite3.Connection) -> None:
    """Index some of what has changed, few enough that other writers are not locked out."""
    stale = db.execute("SELECT id, memory_id FROM scope_stale ORDER BY id LIMIT ?", (_CHUNK,))
    changed = dict(stale.fetchall())
    ids = list(dict.fromkeys(changed.values()))
    among = "FROM scope_passages WHERE memory_id IN (SELECT value FROM json_each(?))"
    old = [tuple(row) for row in db.execute(f"SELECT id {among}", (json.dumps(ids),))]
    db.executemany("DELETE FROM scope_terms WHERE rowid = ?", old)
    db.executemany("DELETE FROM scope_passages WHERE id = ?", old)
    memories = tables.fetch(db, ids)
    rows = []
    for memory in (memories[id_] for id_ in ids if id_ in memories):
        for start, stop in passages(memory.content):
            added = db.execute(
                "INSERT INTO scope_passages (memory_id, start, stop) VALUES (?, ?, ?)",
                (memory.id, start, stop),
            )
            rows.append((added.lastrowid, " ".join(terms(memory.content[start:stop]))))
    db.executemany("INSERT INTO scope_terms (rowid, terms) VALUES (?, ?)", rows)
    db.execute("DELETE FROM scope_stale WHERE id <= ?", (max(changed, default=0),))


def best_matches(db: sqlite3.Connection, wanted: Sequence[str], limit: int) -> dict[int, float]:
    """The ids of the passages that best match any of the terms, with their BM25 scores."""
    if not wanted:
        return {}
    # Terms hold letters and digits only, so in quotes none can be search syntax.
    query = " OR ".join(f'"{term}"' for term in wanted)
    rows = db.execute(
        "SELECT rowid, -bm25(scope_terms) AS score FROM scope_terms WHERE scope_terms MATCH ?"
        " ORDER BY score DESC, rowid DESC LIMIT ?",
        (query, limit),
    )
    return dict(rows.fetchall())


def locate(db: sqlite3.Connection, ids: Collection[int]) -> list[Passage]:
    query = "SELECT * FROM scope_passages WHERE id IN (SELECT value FROM json_each(?))"
    return [Passage(*row) for row in db.execute(query, (json.dumps(list(ids)),))]
