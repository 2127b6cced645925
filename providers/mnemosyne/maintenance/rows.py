"""The SQL that finds the whole rows of Mnemosyne's tables that a selection stands for."""

import json
import sqlite3
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import asdict

from hermes_scope.core.moving import TripleFilter
from hermes_scope.providers.mnemosyne.maintenance import layout
from hermes_scope.providers.mnemosyne.maintenance.layout import IDS, MEMORY_TABLES, Parcel, Row
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection

STEP = 1000
"""Memories in one transaction: few enough that a running Hermes does not give up waiting."""

_SESSIONS = "(SELECT value FROM json_each(:sessions))"
_ALIVE = "(SELECT id FROM working_memory UNION ALL SELECT id FROM episodic_memory)"
_CITES = "EXISTS (SELECT 1 FROM json_each(sources_json) WHERE value IN {})"
_NODES = f"""(
    SELECT * FROM {IDS} UNION ALL SELECT 'gist_' || value FROM {IDS}
    UNION ALL SELECT fact_id FROM facts WHERE source_msg_id IN {IDS})"""
# The tables that a column's name does not tie to a memory.
_OF_MEMORIES = dict.fromkeys((*MEMORY_TABLES, "memories"), f"id IN {IDS}") | {
    "graph_edges": f"source IN {_NODES} OR target IN {_NODES}",
    "consolidated_facts": _CITES.format(IDS),
    "conflicts": f"fact_a_id IN (SELECT id FROM consolidated_facts WHERE {_CITES.format(IDS)})",
}
_FILTERED = """:filtered AND (:subject IS NULL OR casefold(subject) = casefold(:subject))
    AND (:source IS NULL OR source = :source)
    AND (:since IS NULL OR date(created_at, 'localtime') >= :since)
    AND (:until IS NULL OR date(created_at, 'localtime') <= :until)"""


def sessions(db: sqlite3.Connection) -> Counter[str]:
    """Every session id in a bank, with its number of memories."""
    found: Counter[str] = Counter()
    for table, columns in layout.data_tables(db, also="scope_triples").items():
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
    return selection != Selection() and bool(
        memory_ids(db, selection, 1) or any(_loose(db, selection))
    )


def everything(db: sqlite3.Connection) -> Selection:
    return Selection(frozenset(sessions(db)), unattributed=True)


def stream(db: sqlite3.Connection, selection: Selection) -> Iterator[tuple[str, Row]]:
    """All the selected rows, memories first, each after its table's name. SQLite holds the ids."""
    if chosen := _ids_query(db, selection):
        values = _values(selection)
        conditions = {
            table: condition.replace(IDS, f"({chosen})")
            for table, condition in _memory_conditions(db).items()
        }
        for table, row in layout.stream(db, conditions, values):
            if table == "consolidated_facts":  # It may rest on others' memories too.
                cited = values | {"cited": row["sources_json"]}
                own = f"SELECT value FROM json_each(:cited) WHERE value IN ({chosen})"
                row["sources_json"] = json.dumps(sorted(id_ for (id_,) in db.execute(own, cited)))
            yield table, row
    yield from _loose(db, selection)


def next_step(db: sqlite3.Connection, selection: Selection, size: int) -> tuple[list[str], Parcel]:
    """Some of the selected memories, with their ids; or, with none left, the loose rows."""
    ids = memory_ids(db, selection, size)
    return ids, of_memories(db, set(ids)) if ids else loose(db, selection)


def memory_ids(db: sqlite3.Connection, selection: Selection, limit: int = -1) -> list[str]:
    query = _ids_query(db, selection)
    return (
        [id_ for (id_,) in db.execute(f"{query} LIMIT {limit}", _values(selection))]
        if query
        else []
    )


def authored_by(db: sqlite3.Connection, members: Collection[str]) -> list[str]:
    """The ids of the memories that these members of a group said or had saved."""
    present = layout.data_tables(db)
    return [
        id_
        for table in MEMORY_TABLES
        if "author_id" in present.get(table, ())
        for (id_,) in db.execute(
            f"SELECT id FROM {table} WHERE author_id IN {IDS}", {"ids": json.dumps(list(members))}
        )
    ]


def delivered(db: sqlite3.Connection, entries: Collection[str]) -> set[str]:
    """Those of the journal's entries that the bank has taken, whatever became of them since."""
    if not layout.declaration(db, "scope_delivered"):
        return set()
    query = f"SELECT entry FROM scope_delivered WHERE entry IN {IDS}"
    return {entry for (entry,) in db.execute(query, {"ids": json.dumps(list(entries))})}


def of_memories(db: sqlite3.Connection, ids: Collection[str]) -> Parcel:
    """Some memories, and all that was derived from them."""
    parcel = layout.read(db, _memory_conditions(db), {"ids": json.dumps(list(ids))}) if ids else {}
    for fact in parcel.get("consolidated_facts", ()):  # It may rest on others' memories too.
        fact["sources_json"] = json.dumps(sorted(layout.sources_of(fact).intersection(ids)))
    return parcel


def loose(db: sqlite3.Connection, selection: Selection) -> Parcel:
    """What belongs to no memory: triples, scratchpads, logs, and what outlived its memory."""
    return layout.gathered(_loose(db, selection))


def _ids_query(db: sqlite3.Connection, selection: Selection) -> str:
    """Empty for a file that has no tables of memories."""
    if not layout.data_tables(db).keys() >= set(MEMORY_TABLES):
        return ""
    chosen = f"id IN {IDS} OR session_id IN {_SESSIONS}"
    chosen += " OR coalesce(session_id, '') = ''" * selection.unattributed
    return " UNION ALL ".join(f"SELECT id AS value FROM {t} WHERE {chosen}" for t in MEMORY_TABLES)


def _memory_conditions(db: sqlite3.Connection) -> dict[str, str]:
    known = layout.data_tables(db)
    return {
        table: _OF_MEMORIES.get(table) or f"{link} IN {IDS}"
        for table in sorted(known, key=lambda table: table not in MEMORY_TABLES)
        if (link := layout.link_column(known[table])) or table in _OF_MEMORIES
    }


def _loose(db: sqlite3.Connection, selection: Selection) -> Iterator[tuple[str, Row]]:
    known = layout.data_tables(db, also="scope_triples")
    authors = "scope_triples" if known.pop("scope_triples", None) else None
    author = f"(SELECT session_id FROM {authors} WHERE triple = triples.id)" if authors else "NULL"
    triples = f"{author} IN {_SESSIONS} OR :unattributed AND {author} IS NULL OR {_FILTERED}"
    conditions = {
        table: _loose_condition(table, known, triples)
        for table in sorted(known.keys() - {*MEMORY_TABLES, "graph_edges", "conflicts"})
    }
    db.create_function("casefold", 1, lambda text: str(text).casefold())
    for table, row in layout.stream(db, conditions, _values(selection)):
        if table == "triples":
            query = f"SELECT {author} FROM triples WHERE id = ?"
            row["@session"] = db.execute(query, (row["id"],)).fetchone()[0]
        yield table, row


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
    link = "id" if table == "memories" else layout.link_column(known[table])
    return f"({condition}) AND coalesce({link}, '') NOT IN {_ALIVE}" if link else condition


def _values(selection: Selection) -> dict[str, object]:
    return asdict(selection.triples or TripleFilter()) | {
        "ids": json.dumps(list(selection.memories)),
        "sessions": json.dumps(list(selection.sessions)),
        "filtered": selection.triples is not None,
        "unattributed": selection.unattributed,
    }
