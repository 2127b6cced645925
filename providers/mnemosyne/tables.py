"""All the SQL that names Mnemosyne's own tables.

Rows are inserted here because the library's two ways in both do harm. `remember` deletes the
session's old memories, merges repeats, moves large texts out of the bank, waits for the embedding
model, and takes seconds on a few thousand digits. `import_from_dict` rescans every vector.
"""

import json
import sqlite3
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import fields
from datetime import UTC, datetime
from operator import attrgetter
from typing import Any

from hermes_scope.providers.mnemosyne import library, session_facts
from hermes_scope.providers.mnemosyne.records import CONVERSATION, PRINCIPAL, Memory, turn_ids

KEPT = "1970-01-01T00:00:00"
"""The `consolidated_at` of our rows that no digest holds. Mnemosyne trims, and its `sleep` makes
global summaries of, only the rows that have none."""
BRIEF_SAVED = "length(content) < 1200"
"""An index has the saved memories for which this holds, in the order of their writing."""

_STORED = [field.name for field in fields(Memory) if field.name not in ("tier", "author_id")]
_COLUMNS = ", ".join(_STORED)
_SLOTS = ", ".join("?" * len(_STORED))
_values = attrgetter(*_STORED)
_TABLES = {
    "working": "working_memory",
    "episodic": "episodic_memory",
    "canonical": "canonical_facts",
    "note": "scratchpad",
    "triple": "triples",
}
_MERGED_AT_ONCE = 100
"""Pages of Mnemosyne's text index, which is some thousands of memories."""
_SHORT_SESSION = 200
_SAVED_IN_A_TURN = 12
_SAVED = f"WHERE source != '{CONVERSATION}'"
_AMONG = "IN (SELECT value FROM json_each(?))"
_EVERY_TIER = f"""(
    SELECT {_COLUMNS}, 'working' AS tier FROM working_memory WHERE id {_AMONG}
    UNION ALL SELECT {_COLUMNS}, 'episodic' FROM episodic_memory WHERE id {_AMONG}
    UNION ALL SELECT 'canonical:' || id, name || ': ' || body, 'canonical:' || category, valid_from,
        '', confidence, 'global', NULL, valid_until, 'stated', '{{}}', 'canonical'
    FROM canonical_facts
    WHERE id IN (SELECT substr(value, 11) FROM json_each(?) WHERE value GLOB 'canonical:*')
    UNION ALL SELECT 'note:' || id, content, 'scratchpad', '', session_id, 0, 'session', NULL, NULL,
        'unknown', '{{}}', 'note'
    FROM scratchpad
    WHERE id IN (SELECT substr(value, 6) FROM json_each(?) WHERE value GLOB 'note:*')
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
    """Add what Mnemosyne lacks for deleting quickly and for good, and for matching triples."""
    for table, column in {**_DERIVED, "consolidated_facts": "sources_json"}.items():
        if table.startswith(("gists", "memoria_", "consolidated_")):
            db.execute(f"CREATE INDEX IF NOT EXISTS scope_{table}_{column} ON {table}({column})")
    db.execute(
        f"CREATE INDEX IF NOT EXISTS scope_saved ON working_memory(length(content)) {_SAVED}"
    )
    db.execute(f"CREATE INDEX IF NOT EXISTS scope_brief ON working_memory({BRIEF_SAVED}) {_SAVED}")
    if not _declaration(db, "scope_fts_working_ids"):  # Only 0.1.0, if any, has had this bank.
        db.execute("SAVEPOINT upgrade")
        db.execute("CREATE INDEX IF NOT EXISTS scope_fts_working_ids ON fts_working_content(c0)")
        _shield_earlier_rows(db)
        session_facts.confine_turns(db)
        _have_trigger_seek(db, "wm_ad")
        db.execute("RELEASE upgrade")
    # While a memory is there it shows by itself that its entry was delivered.
    db.execute(
        "CREATE TRIGGER IF NOT EXISTS scope_outlast AFTER DELETE ON working_memory"
        f" WHEN instr(old.metadata_json, '{PRINCIPAL}') BEGIN"
        " INSERT OR IGNORE INTO scope_delivered VALUES (replace(old.id, '-reply', '')); END"
    )
    db.execute("CREATE TABLE IF NOT EXISTS scope_unmerged (since REAL)")
    # Mnemosyne looks subjects up without regard to case, but indexes them with it.
    for column in ("subject", "object"):
        db.execute(
            f"CREATE INDEX IF NOT EXISTS scope_triples_{column} ON triples({column} COLLATE NOCASE)"
        )


def _shield_earlier_rows(db: sqlite3.Connection) -> None:
    """Mark the rows as ours, and narrow the summaries that made a session's own memory global."""
    db.execute(
        "UPDATE working_memory SET consolidated_at = ? WHERE consolidated_at IS NULL"
        " AND replace(id, '-reply', '') IN (SELECT entry FROM scope_delivered)",
        (KEPT,),
    )
    own = "SELECT id FROM working_memory WHERE scope != 'global' AND id IN scope_delivered"
    private = {row[0] for row in db.execute(own)}
    summaries = db.execute("SELECT id, summary_of FROM episodic_memory WHERE scope = 'global'")
    db.executemany(
        "UPDATE episodic_memory SET scope = 'session' WHERE id = ?",
        [(id_,) for id_, members in summaries.fetchall() if private & set(str(members).split(","))],
    )


def _have_trigger_seek(db: sqlite3.Connection, trigger: str) -> None:
    """Mnemosyne's triggers read its whole text index to find one row."""
    scan = "fts_working WHERE id = old.id"
    seek = "fts_working WHERE rowid IN (SELECT id FROM fts_working_content WHERE c0 = old.id)"
    if scan in (declared := _declaration(db, trigger)):
        db.execute(f"DROP TRIGGER {trigger}")
        db.execute(declared.replace(scan, seek))


def _declaration(db: sqlite3.Connection, name: str) -> str:
    row = db.execute("SELECT sql FROM sqlite_master WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else ""


def is_delivered(db: sqlite3.Connection, entry_id: str) -> bool:
    query = "SELECT entry FROM scope_delivered WHERE entry = ? UNION ALL SELECT id"
    return bool(
        _ids(db, f"{query} FROM working_memory WHERE id IN (?, ?)", entry_id, *turn_ids(entry_id))
    )


def note_delivered(db: sqlite3.Connection, entry_id: str) -> None:
    db.execute("INSERT OR IGNORE INTO scope_delivered VALUES (?)", (entry_id,))


def fetch(db: sqlite3.Connection, ids: Collection[str]) -> dict[str, Memory]:
    rows = db.execute(f"SELECT * FROM {_EVERY_TIER}", [json.dumps(list(ids))] * 4)
    return {row[0]: Memory(*row) for row in rows}


def insert(db: sqlite3.Connection, memories: Iterable[Memory]) -> None:
    db.executemany(
        f"INSERT OR IGNORE INTO working_memory ({_COLUMNS}, channel_id, author_id, consolidated_at)"
        f" VALUES ({_SLOTS}, ?, ?, '{KEPT}')",
        [(*_values(memory), memory.session_id, memory.author_id) for memory in memories],
    )


def rewrite(db: sqlite3.Connection, old: Memory, new: Memory) -> None:
    if old.tier == "note":
        db.execute("UPDATE scratchpad SET content = ? WHERE id = ?", (new.content, _number(old)))
        return
    columns = {
        name: getattr(new, name) for name in _STORED if getattr(new, name) != getattr(old, name)
    }
    if "content" in columns:
        _have_trigger_seek(db, "wm_au")  # Mnemosyne puts its own back whenever it opens a bank.
        _drop_derived(db, old)
    elif "valid_until" in columns:
        _drop_summaries_of(db, old.id)
    if changes := ", ".join(f"{name} = :{name}" for name in columns):
        db.execute(
            f"UPDATE {_TABLES[old.tier]} SET {changes} WHERE id = :id", columns | {"id": old.id}
        )


def delete(db: sqlite3.Connection, memory: Memory) -> None:
    """Delete a memory, and all that quotes it."""
    id_ = _number(memory)
    if memory.tier == "triple":
        db.execute("DELETE FROM scope_triples WHERE triple = ?", (id_,))
        db.execute(
            "DELETE FROM annotations WHERE (memory_id, kind, value) IN"
            " (SELECT subject, predicate, object FROM triples WHERE id = ?)",
            (id_,),
        )
    elif memory.tier in ("working", "episodic"):
        _drop_derived(db, memory)
    if memory.tier == "episodic":  # Its other memories may go into another.
        for (members,) in db.execute("SELECT summary_of FROM episodic_memory WHERE id = ?", (id_,)):
            db.execute(
                f"UPDATE working_memory SET consolidated_at = '{KEPT}' WHERE id {_AMONG}",
                (json.dumps(str(members).split(",")),),
            )
    db.execute(f"DELETE FROM {_TABLES[memory.tier]} WHERE id = ?", (id_,))


def _number(memory: Memory) -> str:
    """Its id in its own table."""
    return memory.id.removeprefix(f"{memory.tier}:")


def _drop_derived(db: sqlite3.Connection, memory: Memory) -> None:
    if memory.tier == "episodic":
        # It may have gone already, with a memory that it summed up.
        for rowid in _ids(db, "SELECT rowid FROM episodic_memory WHERE id = ?", memory.id):
            library.drop_summary_vector(db, int(rowid))
    else:
        library.drop_vector(db, memory.id)
        _drop_summaries_of(db, memory.id)
    for table, column in _DERIVED.items():
        db.execute(f"DELETE FROM {table} WHERE {column} = ?", (memory.id,))
    db.execute("DELETE FROM consolidated_facts WHERE sources_json = ?", (json.dumps([memory.id]),))
    # Mnemosyne's command line keeps a second copy, in a table that only it creates.
    if _declaration(db, "memories"):
        db.execute("DELETE FROM memories WHERE id = ?", (memory.id,))


def _drop_summaries_of(db: sqlite3.Connection, memory_id: str) -> None:
    """Consolidation keeps the originals, so the summary's other memories lose nothing."""
    query = "SELECT id FROM episodic_memory WHERE instr(',' || summary_of || ',', ?)"
    if summaries := _ids(db, query, f",{memory_id},"):
        for summary in fetch(db, summaries).values():
            delete(db, summary)


def merge_text_indexes(db: sqlite3.Connection) -> None:
    """A full-text index keeps the words of deleted rows until it is merged."""
    query = "SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE%USING fts5%'"
    for name in _ids(db, query):
        # Mnemosyne replaces facts in a way that its triggers miss.
        command = "rebuild" if name == "fts_facts" else "optimize"
        db.execute(f"INSERT INTO {name} ({name}) VALUES ('{command}')")
    if _declaration(db, "scope_unmerged"):
        db.execute("DELETE FROM scope_unmerged")


def is_quick_to_merge(db: sqlite3.Connection) -> bool:
    return not _ids(db, "SELECT id FROM fts_working_data LIMIT 1 OFFSET ?", _MERGED_AT_ONCE)


def note_unmerged(db: sqlite3.Connection) -> None:
    db.execute("INSERT INTO scope_unmerged VALUES (?)", (time.time(),))


def is_unmerged(db: sqlite3.Connection) -> bool:
    """Whether the text indexes hold words of deleted rows."""
    return bool(_ids(db, "SELECT since FROM scope_unmerged LIMIT 1"))


def merge_some(db: sqlite3.Connection) -> bool:
    """Take one short step towards `merge_text_indexes`, and say whether it was the last."""
    before = db.total_changes
    db.execute(
        "INSERT INTO fts_working (fts_working, rank) VALUES ('merge', ?)", (-_MERGED_AT_ONCE,)
    )
    if is_done := db.total_changes - before < 2:  # That is how FTS5 tells that it found no work.
        merge_text_indexes(db)
    return is_done


def twins(db: sqlite3.Connection, memory: Memory) -> list[str]:
    """The ids of the saved memories that have the same text."""
    return _ids(
        db,
        f"SELECT id FROM working_memory {_SAVED}"
        # The unary plus keeps SQLite from folding this into the length, and so missing the index.
        " AND length(content) = length(?) AND +content = ?",
        *[memory.content] * 2,
    )


def from_source(db: sqlite3.Connection, source: str) -> list[str]:
    return _ids(db, "SELECT id FROM working_memory WHERE source = ?", source)


def said_around(
    db: sqlite3.Connection, session_id: str, times: tuple[str, str, str], count: int
) -> list[str]:
    """The ids of a session's messages and replies in a period, on each side of its middle."""
    long = "SELECT id FROM working_memory WHERE session_id = ? LIMIT 1 OFFSET ?"
    # A unary plus keeps SQLite off an index. That of times has every session's rows, in order.
    session, time = ("+", "") if _ids(db, long, session_id, _SHORT_SESSION) else ("", "+")
    side = (
        f"SELECT * FROM (SELECT id FROM working_memory WHERE {session}session_id = ?1"
        f" AND +source = '{CONVERSATION}' AND {time}timestamp > ?{{}} AND {time}timestamp <= ?{{}}"
        f" ORDER BY {time}timestamp {{}} LIMIT ?5)"
    )
    query = f"{side.format(2, 3, 'DESC')} UNION ALL {side.format(3, 4, '')}"
    return _ids(db, query, session_id, *times, count)


def saved_since(db: sqlite3.Connection, session_id: str, start: str) -> list[str]:
    query = f"SELECT id FROM working_memory {_SAVED} AND session_id = ? AND +timestamp >= ?"
    return _ids(db, f"{query} LIMIT {_SAVED_IN_A_TURN}", session_id, start)


def in_written_order(db: sqlite3.Connection, ids: Sequence[str]) -> list[str]:
    return _ids(
        db, f"SELECT id FROM working_memory WHERE id {_AMONG} ORDER BY +rowid", json.dumps(ids)
    )


def numbered_ids(db: sqlite3.Connection) -> list[str]:
    """Those of the triples and canonical facts, which mean nothing in another bank."""
    query = "SELECT 'triple:' || id FROM triples UNION ALL SELECT 'canonical:' || id"
    return _ids(db, f"{query} FROM canonical_facts")


def _ids(db: sqlite3.Connection, query: str, *values: object) -> list[str]:
    return [row[0] for row in db.execute(query, values)]


def unconsolidated(
    db: sqlite3.Connection, session_id: str | None, before: str, limit: int
) -> list[Memory]:
    """Oldest first. A memory that can expire is left out, or a summary would outlive it."""
    rows = db.execute(
        f"SELECT {_COLUMNS} FROM working_memory WHERE timestamp < ?"
        f" AND coalesce(consolidated_at, '{KEPT}') = '{KEPT}'"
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
    db: sqlite3.Connection,
    spellings: Mapping[str, Sequence[str]],
    as_of: str | None = None,
    limit: int = -1,
    offset: int = 0,
) -> list[dict[str, Any]]:
    """Triples in which each named column has one of its spellings, latest first."""
    conditions = [f"{column} COLLATE NOCASE {_AMONG}" for column in spellings]
    values = [json.dumps(values) for values in spellings.values()]
    if as_of:
        conditions.append("valid_from <= ? AND (valid_until IS NULL OR valid_until > ?)")
        values += [as_of, as_of]
    # The unary plus keeps SQLite from walking the whole index of dates to get this order.
    query = f"SELECT * FROM triples WHERE {' AND '.join(conditions)} ORDER BY +valid_from DESC, id"
    return [dict(row) for row in db.execute(f"{query} LIMIT ? OFFSET ?", [*values, limit, offset])]


def triple_origin(db: sqlite3.Connection, number: str) -> tuple[str, datetime | None]:
    """The session that wrote a triple, if that is known, and when, to the second."""
    query = (
        "SELECT session_id, created_at FROM triples JOIN scope_triples ON triple = id WHERE id = ?"
    )
    session, written = db.execute(query, (number,)).fetchone() or ("", None)
    return session or "", datetime.fromisoformat(str(written)).replace(
        tzinfo=UTC
    ) if written else None


def end_triples(db: sqlite3.Connection, ids: Iterable[int], until: str | None) -> None:
    db.executemany("UPDATE triples SET valid_until = ? WHERE id = ?", [(until, id_) for id_ in ids])


def adopt_canonical(db: sqlite3.Connection, owner: str) -> None:
    """A renamed or cloned profile's facts are filed under its former name, the last one in use."""
    owners = _ids(db, "SELECT owner_id FROM canonical_facts GROUP BY 1 ORDER BY max(id)")
    if owners and owner not in owners:
        db.execute(
            "UPDATE canonical_facts SET owner_id = ? WHERE owner_id = ?", (owner, owners[-1])
        )
