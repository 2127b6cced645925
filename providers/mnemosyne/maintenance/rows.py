"""The SQL that finds, copies and removes whole rows of Mnemosyne's tables.

Tables are recognized by their columns, not listed: each version of Mnemosyne adds some, and a
bank may have been written by a later one than is installed.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from typing import Any

from hermes_scope.providers.mnemosyne import index, tables
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection, TripleFilter

Row = dict[str, Any]
"""A row's columns. Keys that start with "@" hold what other tables keep about it."""
Parcel = dict[str, list[Row]]
"""Rows, by table."""

MEMORY_TABLES = ("working_memory", "episodic_memory")
STEP = 1000
"""Memories in one transaction: few enough that a running Hermes does not give up waiting."""

_LINKS = ("memory_id", "source_memory_id", "source_msg_id")
_VECTOR_TABLES = {
    "working_memory": "vec_working",
    "episodic_memory": "vec_episodes",
    "facts": "vec_facts",
}
_IDS = "(SELECT value FROM json_each(:ids))"
_SESSIONS = "(SELECT value FROM json_each(:sessions))"
_ALIVE = "(SELECT id FROM working_memory UNION ALL SELECT id FROM episodic_memory)"
_CITES = "EXISTS (SELECT 1 FROM json_each(sources_json) WHERE value IN {})"
_NODES = f"""(
    SELECT * FROM {_IDS} UNION ALL SELECT 'gist_' || value FROM json_each(:ids)
    UNION ALL SELECT fact_id FROM facts WHERE source_msg_id IN {_IDS})"""
# The tables that a column's name does not tie to a memory.
_OF_MEMORIES = dict.fromkeys((*MEMORY_TABLES, "memories"), f"id IN {_IDS}") | {
    "graph_edges": f"source IN {_NODES} OR target IN {_NODES}",
    "consolidated_facts": _CITES.format(_IDS),
    "conflicts": f"fact_a_id IN (SELECT id FROM consolidated_facts WHERE {_CITES.format(_IDS)})",
}
_FILTERED = """:filtered AND (:subject IS NULL OR casefold(subject) = casefold(:subject))
    AND (:source IS NULL OR source = :source)
    AND (:since IS NULL OR date(created_at, 'localtime') >= :since)
    AND (:until IS NULL OR date(created_at, 'localtime') <= :until)"""


def sessions(db: sqlite3.Connection) -> Counter[str]:
    """Every session id in a bank, with its number of memories."""
    found: Counter[str] = Counter()
    for table, columns in _tables(db, also="scope_triples").items():
        if "session_id" in columns:
            query = f"SELECT session_id, count(*) FROM {table} WHERE session_id > '' GROUP BY 1"
            found.update({s: n if table in MEMORY_TABLES else 0 for s, n in db.execute(query)})
    return found


def totals(db: sqlite3.Connection) -> tuple[int, int, int]:
    """How many memories, triples and vectors a bank has."""
    present = {row[0] for row in db.execute("SELECT name FROM sqlite_master")}
    working, episodic, triples, vectors = (
        db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] if table in present else 0
        for table in (*MEMORY_TABLES, "triples", "memory_embeddings")
    )
    return working + episodic, triples, vectors


def has_any(db: sqlite3.Connection, selection: Selection) -> bool:
    return selection != Selection() and bool(memory_ids(db, selection, 1) or loose(db, selection))


def everything(db: sqlite3.Connection) -> Selection:
    return Selection(frozenset(sessions(db)), unattributed=True)


def parcels(db: sqlite3.Connection, selection: Selection) -> Iterator[Parcel]:
    """All the selected rows, a part at a time."""
    ids, size = memory_ids(db, selection), 20 * STEP
    for start in range(0, len(ids), size):
        yield of_memories(db, set(ids[start : start + size]))
    yield loose(db, selection)


def next_step(db: sqlite3.Connection, selection: Selection, size: int) -> tuple[list[str], Parcel]:
    """Some of the selected memories, with their ids; or, with none left, the loose rows."""
    ids = memory_ids(db, selection, size)
    return ids, of_memories(db, set(ids)) if ids else loose(db, selection)


def memory_ids(db: sqlite3.Connection, selection: Selection, limit: int = -1) -> list[str]:
    if not _tables(db).keys() >= set(MEMORY_TABLES):
        return []
    chosen = f"id IN {_IDS} OR session_id IN {_SESSIONS}"
    chosen += " OR coalesce(session_id, '') = ''" * selection.unattributed
    query = " UNION ALL ".join(f"SELECT id FROM {table} WHERE {chosen}" for table in MEMORY_TABLES)
    return [row[0] for row in db.execute(f"{query} LIMIT {limit}", _values(selection))]


def of_memories(db: sqlite3.Connection, ids: Collection[str]) -> Parcel:
    """Some memories, and all that was derived from them."""
    conditions = {
        table: _OF_MEMORIES.get(table) or f"{link} IN {_IDS}"
        for table, columns in _tables(db).items()
        if (link := _link(columns)) or table in _OF_MEMORIES
    }
    parcel = _read(db, conditions, {"ids": json.dumps(list(ids))}) if ids else {}
    for fact in parcel.get("consolidated_facts", ()):  # It may rest on others' memories too.
        fact["sources_json"] = json.dumps(sorted(_sources(fact).intersection(ids)))
    return parcel


def loose(db: sqlite3.Connection, selection: Selection) -> Parcel:
    """What belongs to no memory: triples, scratchpads, logs, and what outlived its memory."""
    known = _tables(db, also="scope_triples")
    authors = "scope_triples" if known.pop("scope_triples", None) else None
    author = f"(SELECT session_id FROM {authors} WHERE triple = triples.id)" if authors else "NULL"
    triples = f"{author} IN {_SESSIONS} OR :unattributed AND {author} IS NULL OR {_FILTERED}"
    conditions = {
        table: _loose_condition(table, known, triples)
        for table in known.keys() - {*MEMORY_TABLES, "graph_edges", "conflicts"}
    }
    db.create_function("casefold", 1, lambda text: str(text).casefold())
    parcel = _read(db, conditions, _values(selection))
    for row in parcel.get("triples", ()):
        query = f"SELECT {author} FROM triples WHERE id = ?"
        row["@session"] = db.execute(query, (row["id"],)).fetchone()[0]
    return parcel


def _loose_condition(table: str, known: dict[str, list[str]], triples: str) -> str:
    if table == "triples":
        return triples
    if table == "consolidated_facts":
        return f":unattributed AND NOT {_CITES.format(_ALIVE)}"
    session = "session_id" if "session_id" in known[table] else "NULL"
    condition = f"{session} IN {_SESSIONS} OR :unattributed AND coalesce({session}, '') = ''"
    if table == "annotations" and "triples" in known:  # Some triples have a copy here.
        copied = "(memory_id, kind, value) IN (SELECT subject, predicate, object FROM triples{})"
        condition = f"({condition}) AND NOT {copied.format('')}"
        condition += f" OR {copied.format(f' WHERE {triples}')}"
    if table == "media_moments":
        condition += (
            f" OR asset_id IN (SELECT asset_id FROM media_assets WHERE session_id IN {_SESSIONS})"
        )
    link = "id" if table == "memories" else _link(known[table])
    return f"({condition}) AND coalesce({link}, '') NOT IN {_ALIVE}" if link else condition


def add_vectors(db: sqlite3.Connection, parcel: Parcel) -> None:
    """Attach what sqlite-vec keeps for each row."""
    for table, rows in parcel.items():
        if store := _vector_table(db, table):
            for row in rows:
                query = f"SELECT embedding FROM {store} WHERE rowid = ?"
                if found := db.execute(query, (row["@rowid"],)).fetchone():
                    row["@vector"] = found[0]


def twins(db: sqlite3.Connection, theirs: Parcel, ours: Parcel) -> Parcel:
    """Those of a bank's rows, `theirs`, that are copies of `ours` under other row numbers."""
    found = {}
    for table in theirs.keys() & ours.keys():
        # A triple may have been ended since it was copied.
        same = ours[table][0].keys() - {_serial(db, table), "@rowid", "@vector", "valid_until"}
        marks = {tuple(row[column] for column in same) for row in ours[table]}
        found[table] = [row for row in theirs[table] if tuple(map(row.get, same)) in marks]
    return found


def put(db: sqlite3.Connection, parcel: Parcel, origin: sqlite3.Connection) -> None:
    """Add rows that were read from `origin`, within the caller's transaction."""
    for table, rows in parcel.items():
        _match_columns(db, origin, table)
        serial, store = _serial(db, table), _vector_table(db, table)
        if store and _declaration(db, store).split() != _declaration(origin, store).split():
            store = None  # It was made for another model. Mnemosyne's JSON copy still goes along.
        names = [name for name in rows[0] if name != serial and not name.startswith("@")]
        insert = f"INSERT OR IGNORE INTO {table} ({', '.join(names)}) VALUES (:{', :'.join(names)})"
        for row in rows:
            added = db.execute(insert, row)
            if not added.rowcount:
                if table == "consolidated_facts":
                    _cite(db, row["id"], add=_sources(row))
                continue
            if store and "@vector" in row:
                _put_vector(db, store, added.lastrowid, row["@vector"])
            if row.get("@session"):
                note = "INSERT OR REPLACE INTO scope_triples VALUES (?, ?)"
                db.execute(note, (added.lastrowid, row["@session"]))


def copy_passage_vectors(
    db: sqlite3.Connection, ids: Collection[str], origin: sqlite3.Connection
) -> None:
    """Give the memories that `put` added the vectors that our own search had for them."""
    vectors = origin.execute(
        "SELECT model, vector, memory_id, start, stop FROM scope_vectors"
        f" JOIN scope_passages ON id = passage WHERE memory_id IN {_IDS}"
        " AND memory_id NOT IN (SELECT memory_id FROM scope_stale)",
        {"ids": json.dumps(list(ids))},
    )
    while index.is_stale(db):
        index.refresh(db)
    db.executemany(
        "INSERT OR REPLACE INTO scope_vectors (passage, model, vector)"
        " SELECT id, ?, ? FROM scope_passages WHERE memory_id = ? AND start = ? AND stop = ?",
        map(tuple, vectors),
    )


def remove(db: sqlite3.Connection, parcel: Parcel) -> None:
    """Delete rows that were read from `db`, within the caller's transaction."""
    for table, rows in parcel.items():
        if table == "consolidated_facts":
            for row in rows:
                _cite(db, row["id"], drop=_sources(row))
            continue
        rowids = [row["@rowid"] for row in rows]
        chosen = {"ids": json.dumps(rowids)}
        if store := _vector_table(db, table):
            db.executemany(f"DELETE FROM {store} WHERE rowid = ?", zip(rowids))
        if table == "triples":
            db.execute(f"DELETE FROM scope_triples WHERE triple IN {_IDS}", chosen)
        with _unindexed_at_once(db, rows if table == "working_memory" else ()):
            db.execute(f"DELETE FROM {table} WHERE rowid IN {_IDS}", chosen)


def drop_foreign_summaries(db: sqlite3.Connection, ids: Collection[str], own: Selection) -> None:
    """Delete other sessions' summaries that quote these memories. Their originals remain."""
    query = f"SELECT id, summary_of FROM episodic_memory WHERE session_id NOT IN {_SESSIONS}"
    leaving = set(ids)
    for summary, listed in db.execute(query, _values(own)).fetchall():
        if not leaving.isdisjoint(members := str(listed).split(",")):
            tables.delete(db, tables.fetch(db, [summary])[summary])
            reopen = f"UPDATE working_memory SET consolidated_at = NULL WHERE id IN {_IDS}"
            db.execute(reopen, {"ids": json.dumps(members)})


def compact_indexes(db: sqlite3.Connection) -> None:
    """A full-text index keeps the words of deleted rows until it is merged."""
    query = "SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE%USING fts5%'"
    for (name,) in db.execute(query).fetchall():
        # Mnemosyne replaces facts in a way that its triggers miss.
        command = "rebuild" if name == "fts_facts" else "optimize"
        db.execute(f"INSERT INTO {name} ({name}) VALUES ('{command}')")


def _tables(db: sqlite3.Connection, also: str = "") -> dict[str, list[str]]:
    """Mnemosyne's tables of data, with their columns: no index, and none of ours."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
    names = [row[0] for row in db.execute(query) if row[0].isidentifier()]
    return {
        name: [column[1] for column in db.execute(f"PRAGMA table_info({name})")]
        for name in names
        if name == also or not name.startswith(("scope_", "sqlite_", "fts_", "vec_"))
    }


def _declaration(db: sqlite3.Connection, name: str) -> str:
    found = db.execute("SELECT sql FROM sqlite_master WHERE name = ?", (name,)).fetchone()
    return str(found[0]) if found else ""


def _link(columns: Collection[str]) -> str | None:
    return next((name for name in _LINKS if name in columns), None)


def _serial(db: sqlite3.Connection, table: str) -> str | None:
    """The column that numbers a table's rows, and so means nothing in another bank."""
    query = "SELECT name FROM pragma_table_info(?) WHERE pk AND type = 'INTEGER'"
    return next((str(row[0]) for row in db.execute(query, (table,)).fetchall()), None)


def _values(selection: Selection) -> dict[str, object]:
    return asdict(selection.triples or TripleFilter()) | {
        "ids": json.dumps(list(selection.memories)),
        "sessions": json.dumps(list(selection.sessions)),
        "filtered": selection.triples is not None,
        "unattributed": selection.unattributed,
    }


def _read(db: sqlite3.Connection, conditions: dict[str, str], values: dict[str, object]) -> Parcel:
    parcel = {}
    for table, condition in conditions.items():
        query = f'SELECT rowid AS "@rowid", * FROM {table} WHERE {condition} ORDER BY 1'
        found = db.execute(query, values)
        names = [column[0] for column in found.description]
        if rows := [dict(zip(names, row, strict=True)) for row in found]:
            parcel[table] = rows
    return parcel


def _match_columns(db: sqlite3.Connection, origin: sqlite3.Connection, table: str) -> None:
    """Mnemosyne makes some tables and columns only on first use, or only in a later version."""
    present = {column[1] for column in db.execute(f"PRAGMA table_info({table})")}
    if not present:
        db.execute(_declaration(origin, table))
        return
    for _, name, kind, *_ in origin.execute(f"PRAGMA table_info({table})").fetchall():
        if name not in present:
            db.execute(f"ALTER TABLE {table} ADD COLUMN {name} {kind}")


def _sources(fact: Row) -> set[str]:
    return set(json.loads(fact["sources_json"] or "[]"))


def _cite(
    db: sqlite3.Connection, fact: str, add: Collection[str] = (), drop: Collection[str] = ()
) -> None:
    """Change which memories a consolidated fact rests on. With none left, it goes."""
    (row,) = _read(db, {"consolidated_facts": "id = :id"}, {"id": fact})["consolidated_facts"]
    if sources := sorted(_sources(row).union(add).difference(drop)):
        update = "UPDATE consolidated_facts SET sources_json = ? WHERE id = ?"
        db.execute(update, (json.dumps(sources), fact))
    else:
        db.execute("DELETE FROM consolidated_facts WHERE id = ?", (fact,))


def _vector_table(db: sqlite3.Connection, table: str) -> str | None:
    """None also where this Python cannot load sqlite-vec. Mnemosyne's JSON copy then serves."""
    if store := _VECTOR_TABLES.get(table):
        with suppress(sqlite3.OperationalError):
            db.execute(f"SELECT 1 FROM {store} LIMIT 0")
            return store
    return None


def _put_vector(db: sqlite3.Connection, store: str, rowid: int | None, vector: bytes) -> None:
    declared = _declaration(db, store)
    kind = next((kind for kind in ("int8", "bit") if f"{kind}[" in declared), "f32")
    db.execute(f"DELETE FROM {store} WHERE rowid = ?", (rowid,))
    db.execute(f"INSERT INTO {store} (rowid, embedding) VALUES (?, vec_{kind}(?))", (rowid, vector))


@contextmanager
def _unindexed_at_once(db: sqlite3.Connection, memories: Collection[Row]) -> Iterator[None]:
    """Mnemosyne's trigger scans its whole index for each memory deleted: do one scan for all.

    No other connection sees the trigger missing, because this is all one transaction.
    """
    trigger = _declaration(db, "wm_ad")
    if not (memories and trigger):
        yield
        return
    db.execute("DROP TRIGGER wm_ad")
    ids = json.dumps([row["id"] for row in memories])
    db.execute(f"DELETE FROM fts_working WHERE id IN {_IDS}", {"ids": ids})
    yield
    db.execute(trigger)
