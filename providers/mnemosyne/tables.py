"""All the SQL that names Mnemosyne's own tables.

Rows are inserted here because the library's two ways in both do harm. `remember` deletes the
session's old memories, merges repeats, moves large texts out of the bank, waits for the embedding
model, and takes seconds on a few thousand digits. `import_from_dict` rescans every vector.
"""

import json
import sqlite3
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import fields
from operator import attrgetter
from typing import Any

from hermes_scope.providers.mnemosyne import library
from hermes_scope.providers.mnemosyne.records import CONVERSATION, Memory

_STORED = [field.name for field in fields(Memory) if field.name != "tier"]
_COLUMNS = ", ".join(_STORED)
_SLOTS = ", ".join("?" * len(_STORED))
_values = attrgetter(*_STORED)
_TABLES = {"working": "working_memory", "episodic": "episodic_memory"}
_SAVED = f"WHERE source != '{CONVERSATION}'"
_AMONG = "IN (SELECT value FROM json_each(?))"
_EVERY_TIER = f"""(
    SELECT {_COLUMNS}, 'working' AS tier FROM working_memory WHERE id {_AMONG}
    UNION ALL SELECT {_COLUMNS}, 'episodic' FROM episodic_memory WHERE id {_AMONG}
    UNION ALL SELECT 'canonical:' || id, name || ': ' || body, 'canonical:' || category, valid_from,
        '', confidence, 'global', NULL, valid_until, 'stated', '{{}}', 'canonical'
    FROM canonical_facts WHERE 'canonical:' || id {_AMONG}
)"""
# What Mnemosyne and the stock plugin derive from a memory's text, by the column that links it.
_DERIVED = {
    "annotations": "memory_id",
    "facts": "source_msg_id",
    "gists": "memory_id",
    "memoria_facts": "source_memory_id",
    "memoria_instructions": "source_memory_id",
    "memoria_kg": "source_memory_id",
    "memoria_preferences": "source_memory_id",
    "memoria_timelines": "source_memory_id",
    "memoria_persona": "source_memory_id",
    "memory_embeddings": "memory_id",
    "memory_validations": "memory_id",
}


def add_indexes(db: sqlite3.Connection) -> None:
    """Those that Mnemosyne lacks for finding what to delete, and for matching triples."""
    for table, column in {**_DERIVED, "consolidated_facts": "sources_json"}.items():
        if table.startswith(("gists", "memoria_", "consolidated_")):
            db.execute(f"CREATE INDEX IF NOT EXISTS scope_{table}_{column} ON {table}({column})")
    db.execute(
        f"CREATE INDEX IF NOT EXISTS scope_saved ON working_memory(length(content)) {_SAVED}"
    )
    # Mnemosyne looks subjects up without regard to case, but indexes them with it.
    for column in ("subject", "object"):
        db.execute(
            f"CREATE INDEX IF NOT EXISTS scope_triples_{column} ON triples({column} COLLATE NOCASE)"
        )


def fetch(db: sqlite3.Connection, ids: Collection[str]) -> dict[str, Memory]:
    rows = db.execute(f"SELECT * FROM {_EVERY_TIER}", [json.dumps(list(ids))] * 3)
    return {row[0]: Memory(*row) for row in rows}


def insert(db: sqlite3.Connection, memories: Iterable[Memory]) -> None:
    db.executemany(
        f"INSERT OR IGNORE INTO working_memory ({_COLUMNS}, channel_id) VALUES ({_SLOTS}, ?)",
        [(*_values(memory), memory.session_id) for memory in memories],
    )


def rewrite(db: sqlite3.Connection, memory: Memory, **columns: object) -> None:
    if "content" in columns:
        _drop_derived(db, memory)
    elif "valid_until" in columns:
        _drop_summaries_of(db, memory.id)
    changes = ", ".join(f"{name} = :{name}" for name in columns)
    db.execute(
        f"UPDATE {_TABLES[memory.tier]} SET {changes} WHERE id = :id", columns | {"id": memory.id}
    )


def delete(db: sqlite3.Connection, memory: Memory) -> None:
    """Delete a memory, and all that quotes it."""
    if memory.tier == "canonical":
        db.execute("DELETE FROM canonical_facts WHERE 'canonical:' || id = ?", (memory.id,))
        return
    _drop_derived(db, memory)
    db.execute(f"DELETE FROM {_TABLES[memory.tier]} WHERE id = ?", (memory.id,))


def _drop_derived(db: sqlite3.Connection, memory: Memory) -> None:
    if memory.tier == "episodic":
        row = db.execute("SELECT rowid FROM episodic_memory WHERE id = ?", (memory.id,)).fetchone()
        library.drop_summary_vector(db, row[0])
    else:
        library.drop_vector(db, memory.id)
        _drop_summaries_of(db, memory.id)
    for table, column in _DERIVED.items():
        db.execute(f"DELETE FROM {table} WHERE {column} = ?", (memory.id,))
    db.execute("DELETE FROM consolidated_facts WHERE sources_json = ?", (json.dumps([memory.id]),))
    # Mnemosyne's command line keeps a second copy, in a table that only it creates.
    if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'memories'").fetchone():
        db.execute("DELETE FROM memories WHERE id = ?", (memory.id,))


def _drop_summaries_of(db: sqlite3.Connection, memory_id: str) -> None:
    """Consolidation keeps the originals, so the summary's other memories lose nothing."""
    query = "SELECT id, summary_of FROM episodic_memory WHERE instr(',' || summary_of || ',', ?)"
    for summary_id, members in db.execute(query, (f",{memory_id},",)).fetchall():
        delete(db, fetch(db, [summary_id])[summary_id])
        db.execute(
            f"UPDATE working_memory SET consolidated_at = NULL WHERE id {_AMONG}",
            (json.dumps(members.split(",")),),
        )


def twins(db: sqlite3.Connection, memory: Memory) -> list[Memory]:
    """The other saved memories that have the same text."""
    rows = db.execute(
        f"SELECT {_COLUMNS} FROM working_memory {_SAVED}"
        # The unary plus keeps SQLite from folding this into the length, and so missing the index.
        " AND length(content) = length(:text) AND +content = :text AND id != :id",
        {"text": memory.content, "id": memory.id},
    )
    return [Memory(*row) for row in rows]


def containing(db: sqlite3.Connection, source: str, text: str) -> list[Memory]:
    query = "SELECT id FROM working_memory WHERE source = ? AND instr(content, ?)"
    return list(fetch(db, [row[0] for row in db.execute(query, (source, text))]).values())


def unconsolidated(
    db: sqlite3.Connection, session_id: str | None, before: str, limit: int
) -> list[Memory]:
    """Oldest first. A memory that can expire is left out, or a summary would outlive it."""
    rows = db.execute(
        f"SELECT {_COLUMNS} FROM working_memory WHERE consolidated_at IS NULL AND timestamp < ?"
        " AND session_id = coalesce(?, session_id) AND valid_until IS NULL"
        " AND superseded_by IS NULL ORDER BY timestamp LIMIT ?",
        (before, session_id, limit),
    )
    return [Memory(*row) for row in rows]


def insert_summary(db: sqlite3.Connection, summary: Memory, members: Sequence[str]) -> None:
    db.execute(
        f"INSERT INTO episodic_memory ({_COLUMNS}, summary_of) VALUES ({_SLOTS}, ?)",
        [*_values(summary), ",".join(members)],
    )
    db.execute(
        f"UPDATE working_memory SET consolidated_at = datetime() WHERE id {_AMONG}",
        (json.dumps(members),),
    )


def note_validation(
    db: sqlite3.Connection, memory_id: str, validator: str, action: str, note: str | None
) -> None:
    db.execute(
        "UPDATE working_memory SET validator = ?, validated_at = datetime(),"
        " validation_count = coalesce(validation_count, 0) + 1 WHERE id = ?",
        (validator, memory_id),
    )
    db.execute(
        "INSERT INTO memory_validations (memory_id, validator, action, note) VALUES (?, ?, ?, ?)",
        (memory_id, validator, action, note),
    )


def stored_vectors(db: sqlite3.Connection, ids: Collection[str], model: str) -> dict[str, str]:
    """The vectors, as JSON, that Mnemosyne already has for these memories."""
    query = f"SELECT memory_id, embedding_json FROM memory_embeddings WHERE memory_id {_AMONG}"
    return dict(db.execute(f"{query} AND model = ?", (json.dumps(list(ids)), model)).fetchall())


def find_triples(
    db: sqlite3.Connection, spellings: Mapping[str, Sequence[str]], as_of: str | None = None
) -> list[dict[str, Any]]:
    """Triples in which each named column has one of its spellings, latest first."""
    conditions = [
        f"{column} COLLATE NOCASE IN ({', '.join('?' * len(values))})"
        for column, values in spellings.items()
    ]
    values = [value for values in spellings.values() for value in values]
    if as_of:
        conditions.append("valid_from <= ? AND (valid_until IS NULL OR valid_until > ?)")
        values += [as_of, as_of]
    # The unary plus keeps SQLite from walking the whole index of dates to get this order.
    query = f"SELECT * FROM triples WHERE {' AND '.join(conditions)} ORDER BY +valid_from DESC, id"
    return [dict(row) for row in db.execute(query, values)]


def end_triples(db: sqlite3.Connection, ids: Iterable[int], until: str | None) -> None:
    db.executemany("UPDATE triples SET valid_until = ? WHERE id = ?", [(until, id_) for id_ in ids])
