"""The SQL that copies whole rows into a bank, and removes them."""

import json
import sqlite3
from collections.abc import Collection

from hermes_scope.providers.mnemosyne import index, tables
from hermes_scope.providers.mnemosyne.maintenance import layout
from hermes_scope.providers.mnemosyne.maintenance.layout import IDS, Parcel
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection


def add_vectors(db: sqlite3.Connection, parcel: Parcel) -> None:
    """Attach what sqlite-vec keeps for each row."""
    for table, rows in parcel.items():
        if store := layout.vector_table(db, table):
            for row in rows:
                query = f"SELECT embedding FROM {store} WHERE rowid = ?"
                if found := db.execute(query, (row["@rowid"],)).fetchone():
                    row["@vector"] = found[0]


def twins(db: sqlite3.Connection, theirs: Parcel, ours: Parcel) -> Parcel:
    """Those of a bank's rows, `theirs`, that are copies of `ours` under other row numbers."""
    found = {}
    for table in theirs.keys() & ours.keys():
        # A triple may have been ended since it was copied.
        same = ours[table][0].keys() - {
            layout.serial_column(db, table),
            "@rowid",
            "@vector",
            "valid_until",
        }
        marks = {tuple(row[column] for column in same) for row in ours[table]}
        found[table] = [row for row in theirs[table] if tuple(map(row.get, same)) in marks]
    return found


def put(db: sqlite3.Connection, parcel: Parcel, origin: sqlite3.Connection) -> None:
    """Add rows that were read from `origin`, within the caller's transaction."""
    for table, rows in parcel.items():
        _match_columns(db, origin, table)
        serial, store = layout.serial_column(db, table), layout.vector_table(db, table)
        if (
            store
            and layout.declaration(db, store).split() != layout.declaration(origin, store).split()
        ):
            store = None  # It was made for another model. Mnemosyne's JSON copy still goes along.
        names = [name for name in rows[0] if name != serial and not name.startswith("@")]
        insert = f"INSERT OR IGNORE INTO {table} ({', '.join(names)}) VALUES (:{', :'.join(names)})"
        for row in rows:
            added = db.execute(insert, row)
            if not added.rowcount:
                if table == "consolidated_facts":
                    _cite(db, row["id"], add=layout.sources_of(row))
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
        f" JOIN scope_passages ON id = passage WHERE memory_id IN {IDS}"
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
                _cite(db, row["id"], drop=layout.sources_of(row))
            continue
        rowids = [row["@rowid"] for row in rows]
        chosen = {"ids": json.dumps(rowids)}
        if store := layout.vector_table(db, table):
            db.executemany(f"DELETE FROM {store} WHERE rowid = ?", zip(rowids))
        if table == "triples":
            db.execute(f"DELETE FROM scope_triples WHERE triple IN {IDS}", chosen)
        db.execute(f"DELETE FROM {table} WHERE rowid IN {IDS}", chosen)


def drop_foreign_summaries(db: sqlite3.Connection, ids: Collection[str], own: Selection) -> None:
    """Delete other sessions' summaries that quote these memories. Their originals remain."""
    query = f"SELECT id, summary_of FROM episodic_memory WHERE session_id NOT IN {IDS}"
    leaving = set(ids)
    for summary, listed in db.execute(query, {"ids": json.dumps(list(own.sessions))}).fetchall():
        if not leaving.isdisjoint(str(listed).split(",")):
            tables.delete(db, tables.fetch(db, [summary])[summary])


def _match_columns(db: sqlite3.Connection, origin: sqlite3.Connection, table: str) -> None:
    """Mnemosyne makes some tables and columns only on first use, or only in a later version."""
    present = {column[1] for column in db.execute(f"PRAGMA table_info({table})")}
    if not present:
        db.execute(layout.declaration(origin, table))
        return
    for _, name, kind, *_ in origin.execute(f"PRAGMA table_info({table})").fetchall():
        if name not in present:
            db.execute(f"ALTER TABLE {table} ADD COLUMN {name} {kind}")


def _cite(
    db: sqlite3.Connection, fact: str, add: Collection[str] = (), drop: Collection[str] = ()
) -> None:
    """Change which memories a consolidated fact rests on. With none left, it goes."""
    (row,) = layout.read(db, {"consolidated_facts": "id = :id"}, {"id": fact})["consolidated_facts"]
    if sources := sorted(layout.sources_of(row).union(add).difference(drop)):
        update = "UPDATE consolidated_facts SET sources_json = ? WHERE id = ?"
        db.execute(update, (json.dumps(sources), fact))
    else:
        db.execute("DELETE FROM consolidated_facts WHERE id = ?", (fact,))


def _put_vector(db: sqlite3.Connection, store: str, rowid: int | None, vector: bytes) -> None:
    declared = layout.declaration(db, store)
    kind = next((kind for kind in ("int8", "bit") if f"{kind}[" in declared), "f32")
    db.execute(f"DELETE FROM {store} WHERE rowid = ?", (rowid,))
    db.execute(f"INSERT INTO {store} (rowid, embedding) VALUES (?, vec_{kind}(?))", (rowid, vector))
