"""Our index of a bank's memories and triples, kept in the bank itself.

Mnemosyne's own index has no stems, no words for Chinese or Japanese, and no passages. Ours is one
row for each passage, with its terms, and is inverted in memory. So deleting a row leaves none of
its words behind. Triggers tell of every change, so the index is right whoever writes. It holds
nothing that cannot be rebuilt.
"""

import json
import sqlite3
from collections.abc import Collection, Iterator
from typing import NamedTuple

from hermes_scope.core.errors import Unavailable
from hermes_scope.providers.mnemosyne import library, sources
from hermes_scope.search import passages, terms

FORMAT = 2
"""Of all our tables in a bank. Format 1 had no stamp."""
BATCH = 500
"""Memories indexed in one transaction: few enough that other writers are not locked out."""

_ANALYSIS = f"{terms.VERSION}.{passages.VERSION}"
_BATCH_TEXT = 500_000
_AMONG = "IN (SELECT value FROM json_each(?))"
_QUEUE = "INSERT INTO scope_stale (memory_id)"
_TABLES = {
    # `generation` tells this index from one that was built before or after it, and `dropped`
    # counts deletions. Between them they tell a copy in memory how to catch up.
    "scope_format": "format INTEGER NOT NULL, analysis TEXT, mnemosyne TEXT,"
    " generation INTEGER, dropped INTEGER",
    "scope_stale": "id INTEGER PRIMARY KEY, memory_id TEXT",
    # Ids are never reused, so whoever has cached one is never misled.
    "scope_passages": "id INTEGER PRIMARY KEY AUTOINCREMENT, memory_id TEXT NOT NULL,"
    " start INTEGER, stop INTEGER, marks INTEGER, terms TEXT,"
    " speaker INTEGER, said INTEGER, thread TEXT, project TEXT",
    "scope_vectors": "seq INTEGER PRIMARY KEY AUTOINCREMENT, passage INTEGER NOT NULL UNIQUE,"
    " model TEXT NOT NULL, vector BLOB NOT NULL",
}
_STANDING = f"marks & {passages.STANDS}"
_SCHEMA = (
    "CREATE INDEX scope_passages_by_memory ON scope_passages (memory_id)",
    f"CREATE INDEX scope_passages_standing ON scope_passages (said) WHERE {_STANDING}",
    "CREATE TRIGGER scope_passages_delete AFTER DELETE ON scope_passages BEGIN"
    " DELETE FROM scope_vectors WHERE passage = old.id;"
    " UPDATE scope_format SET dropped = dropped + 1; END",
)
# How each table spells a memory's id, and the columns that its passages depend on.
_WATCHED = {
    "working_memory": ("{}id", "content, timestamp, scope"),
    "episodic_memory": ("{}id", "content"),
    "canonical_facts": ("'canonical:' || {}id", "name, body"),
    "triples": (f"'{sources.TRIPLE}' || {{}}id", "subject, predicate, object, valid_from"),
}
_EVENTS = ("insert", "update", "delete")
_TRIGGERS = frozenset(f"scope_{table}_{event}" for table in _WATCHED for event in _EVENTS)


class Stamp(NamedTuple):
    generation: int | None
    dropped: int
    last: int
    """The highest id that a passage has had."""
    backlog: int
    """At least as many as the memories that have yet to be indexed."""


class Passage(NamedTuple):
    id: int
    memory_id: str
    start: int
    stop: int
    terms: str


def is_current(db: sqlite3.Connection) -> bool:
    """Whether this release and this Mnemosyne have both set the bank up."""
    return _versions(db) == (_ANALYSIS, library.version())


def _versions(db: sqlite3.Connection) -> tuple[str | None, str | None]:
    """Of what made the passages, and of Mnemosyne. None where the index is not whole."""
    names = {row[0] for row in db.execute("SELECT name FROM sqlite_master")}
    if "scope_format" not in names:
        return None, None
    found = db.execute("SELECT * FROM scope_format").fetchone()
    if found["format"] > FORMAT:
        raise Unavailable(
            f"A newer hermes-scope wrote this memory bank (format {found['format']}, and this"
            f" release reads up to {FORMAT}). Upgrade hermes-scope."
        )
    is_whole = names >= _TRIGGERS | _TABLES.keys()
    return (found["analysis"], found["mnemosyne"]) if is_whole else (None, None)


def create(db: sqlite3.Connection) -> None:
    """Make or upgrade the tables, within the caller's transaction. Indexing is left for later."""
    if analysis := _versions(db)[0]:
        # It may be a restored copy, whose next ids a copy in memory has seen on other passages.
        renew = "UPDATE scope_format SET analysis = ?, mnemosyne = ?, generation = random()"
        db.execute(renew, (_ANALYSIS, library.version()))
        if analysis != _ANALYSIS:  # Another release's passages serve until each is replaced.
            _queue_all(db)
        return
    for trigger in _TRIGGERS:
        db.execute(f"DROP TRIGGER IF EXISTS {trigger}")
    for table in (*_TABLES, "scope_terms"):  # The last was format 1's.
        db.execute(f"DROP TABLE IF EXISTS {table}")
    for table, columns in _TABLES.items():
        db.execute(f"CREATE TABLE {table} ({columns})")
    for statement in (*_SCHEMA, *_watch()):
        db.execute(statement)
    _queue_all(db)
    db.execute(
        "INSERT INTO scope_format VALUES (?, ?, ?, NULL, 0)", (FORMAT, _ANALYSIS, library.version())
    )


def _queue_all(db: sqlite3.Connection) -> None:
    for table, (spelling, _) in _WATCHED.items():
        db.execute(f"{_QUEUE} SELECT {spelling.format('')} FROM {table} ORDER BY rowid")


def _watch() -> Iterator[str]:
    """Statements that have every writer keep the queue."""
    for table, (spelling, columns) in _WATCHED.items():
        old, new = spelling.format("old."), spelling.format("new.")
        drop = f"DELETE FROM scope_passages WHERE memory_id = {old};"
        # A turn's two halves are linked by being indexed one after the other.
        request = f"replace({new}, '-reply', '')"
        again = f"{_QUEUE} VALUES ({request}), ({request} || '-reply'), ({new});"
        differs = " OR ".join(f"old.{name} IS NOT new.{name}" for name in columns.split(", "))
        trigger = f"CREATE TRIGGER scope_{table}"
        yield f"{trigger}_insert AFTER INSERT ON {table} BEGIN {_QUEUE} VALUES ({new}); END"
        yield f"{trigger}_delete AFTER DELETE ON {table} BEGIN {drop} END"
        yield (
            f"{trigger}_update AFTER UPDATE OF {columns} ON {table} WHEN {differs}"
            f" BEGIN {drop} {again} END"
        )


def stamp(db: sqlite3.Connection) -> Stamp:
    row = db.execute(
        "SELECT generation, dropped,"
        " coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'scope_passages'), 0),"
        " coalesce((SELECT max(id) FROM scope_stale) - (SELECT min(id) FROM scope_stale) + 1, 0)"
        " FROM scope_format"
    )
    return Stamp(*row.fetchone())


def is_stale(db: sqlite3.Connection) -> bool:
    return db.execute("SELECT 1 FROM scope_stale LIMIT 1").fetchone() is not None


def keep_up(db: sqlite3.Connection) -> None:
    """Index what a transaction has written, unless it is queued behind much else."""
    if 0 < stamp(db).backlog <= BATCH:
        refresh(db)


def refresh(db: sqlite3.Connection) -> None:
    """Index the next batch, within the caller's transaction."""
    queued = db.execute("SELECT id, memory_id FROM scope_stale ORDER BY id LIMIT ?", (BATCH,))
    numbers = {memory_id: number for number, memory_id in queued}
    memories = sources.fetch(db, numbers)
    rows: dict[str, list[tuple[object, ...]]] = {}
    room = _BATCH_TEXT
    for memory_id in numbers:
        rows[memory_id] = []
        if source := sources.source(memories.get(memory_id)):
            found = passages.passages(source.text, passages.Speaker(source.origin.speaker))
            rows[memory_id] = [(memory_id, *passage, *source.origin) for passage in found]
            if (room := room - len(source.text)) < 0:
                break
    done = (json.dumps(list(rows)),)
    db.execute(f"DELETE FROM scope_passages WHERE memory_id {_AMONG}", done)
    db.executemany(
        "INSERT INTO scope_passages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (row for each in rows.values() for row in each),
    )
    db.execute(
        f"DELETE FROM scope_stale WHERE id <= ? AND (memory_id {_AMONG} OR memory_id IS NULL)",
        (max(numbers.values(), default=0), *done),
    )
    db.execute("UPDATE scope_format SET generation = random() WHERE generation IS NULL")


def rows_after(db: sqlite3.Connection, last: int, limit: int) -> list[passages.Row]:
    cursor = db.cursor()
    cursor.row_factory = None
    return cursor.execute(
        "SELECT id, start, marks, terms, speaker, said, thread, project FROM scope_passages"
        " WHERE id > ? ORDER BY id LIMIT ?",
        (last, limit),
    ).fetchall()


def all_ids(db: sqlite3.Connection) -> str:
    """Joined by commas, which is several times faster than reading rows."""
    return db.execute("SELECT group_concat(id) FROM scope_passages").fetchone()[0] or ""


def locate(db: sqlite3.Connection, ids: Collection[int]) -> list[Passage]:
    query = f"SELECT id, memory_id, start, stop, terms FROM scope_passages WHERE id {_AMONG}"
    return [Passage(*row) for row in db.execute(query, (json.dumps(list(ids)),))]


def with_standing(db: sqlite3.Connection, limit: int) -> list[str]:
    """The ids of the latest messages that state something lasting."""
    query = f"SELECT memory_id FROM scope_passages WHERE {_STANDING} ORDER BY said DESC LIMIT ?"
    return list(dict.fromkeys(row[0] for row in db.execute(query, (limit,))))
