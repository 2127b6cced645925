"""What tables a bank has, and how to read their rows.

Tables are recognized by their columns, not listed: each version of Mnemosyne adds some, and a
bank may have been written by a later one than is installed.
"""

import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import Any

Row = dict[str, Any]
"""A row's columns. Keys that start with "@" hold what other tables keep about it."""
Parcel = dict[str, list[Row]]
"""Rows, by table."""

MEMORY_TABLES = ("working_memory", "episodic_memory")
IDS = "(SELECT value FROM json_each(:ids))"

_LINKS = ("memory_id", "source_memory_id", "source_msg_id")
_VECTOR_TABLES = {
    "working_memory": "vec_working",
    "episodic_memory": "vec_episodes",
    "facts": "vec_facts",
}


def data_tables(db: sqlite3.Connection, also: str = "") -> dict[str, list[str]]:
    """Mnemosyne's tables of data, with their columns: no index, and none of ours."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
    names = [row[0] for row in db.execute(query) if row[0].isidentifier()]
    return {
        name: [column[1] for column in db.execute(f"PRAGMA table_info({name})")]
        for name in names
        if name == also or not name.startswith(("scope_", "sqlite_", "fts_", "vec_"))
    }


def declaration(db: sqlite3.Connection, name: str) -> str:
    found = db.execute("SELECT sql FROM sqlite_master WHERE name = ?", (name,)).fetchone()
    return str(found[0]) if found else ""


def link_column(columns: Collection[str]) -> str | None:
    return next((name for name in _LINKS if name in columns), None)


def serial_column(db: sqlite3.Connection, table: str) -> str | None:
    """The column that numbers a table's rows, and so means nothing in another bank."""
    query = "SELECT name FROM pragma_table_info(?) WHERE pk AND type = 'INTEGER'"
    return next((str(row[0]) for row in db.execute(query, (table,)).fetchall()), None)


def vector_table(db: sqlite3.Connection, table: str) -> str | None:
    """None also where this Python cannot load sqlite-vec. Mnemosyne's JSON copy then serves."""
    if store := _VECTOR_TABLES.get(table):
        with suppress(sqlite3.OperationalError):
            db.execute(f"SELECT 1 FROM {store} LIMIT 0")
            return store
    return None


def read(db: sqlite3.Connection, conditions: dict[str, str], values: dict[str, object]) -> Parcel:
    return gathered(stream(db, conditions, values))


def gathered(rows: Iterable[tuple[str, Row]]) -> Parcel:
    parcel: Parcel = {}
    for table, row in rows:
        parcel.setdefault(table, []).append(row)
    return parcel


def stream(
    db: sqlite3.Connection, conditions: dict[str, str], values: dict[str, object]
) -> Iterator[tuple[str, Row]]:
    """Each row that meets its table's condition, after the table's name."""
    for table, condition in conditions.items():
        query = f'SELECT rowid AS "@rowid", * FROM {table} WHERE {condition} ORDER BY 1'
        found = db.execute(query, values)
        names = [column[0] for column in found.description]
        yield from ((table, dict(zip(names, row, strict=True))) for row in found)


def sources_of(fact: Row) -> set[str]:
    return set(json.loads(fact["sources_json"] or "[]"))
