"""Add exported rows to a principal's banks.

Each row that is added leaves a mark among the delivered ids. A row that has a mark and is no longer
there was forgotten or undone, and stays out.
"""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice

from hermes_scope.core.errors import ScopeError
from hermes_scope.core.maintenance import Merge, Record
from hermes_scope.core.text import fingerprint
from hermes_scope.providers.mnemosyne import tables
from hermes_scope.providers.mnemosyne.maintenance import layout, rows
from hermes_scope.providers.mnemosyne.maintenance.layout import MEMORY_TABLES, Row
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import session_id
from hermes_scope.storage.snapshots import give_way, reading

# The tables of what people have stored: the columns that make up its text, and what else tells
# one row from another. Rows of other tables were derived from a memory, or are logs.
_STORED = {
    "triples": (("subject", "predicate", "object"), ("valid_from",)),
    "canonical_facts": (("name", "body"), ("category", "valid_from")),
    "scratchpad": (("content",), ("id",)),
    "graph_edges": (("source", "edge_type", "target"), ()),
}
_COUNTED = {*MEMORY_TABLES, *_STORED} - {"graph_edges"}


def merge_records(request: Merge, pool: BankPool) -> Counter[str]:
    banks = {session_id(key.session): key.bank for key in reversed(request.keys)}
    counts, records, written = Counter[str](), iter(request.records), set[str]()
    while step := list(islice(records, rows.STEP)):
        by_bank = defaultdict(list)
        for table, row in map(_checked, step):
            session = row.get("session_id") or row.get("session")
            by_bank[banks.get(str(session), request.keys[0].bank)].append((table, row))
        for name, found in by_bank.items():
            with _opened(pool, name, apply=request.apply) as db:
                target = _Target(db, request.screen, apply=request.apply)
                outcomes = [(table, target.add(table, row)) for table, row in found]
            counts.update(outcome for table, outcome in outcomes if table in _COUNTED)
        if request.apply:
            written |= by_bank.keys()
            if len(step) == rows.STEP:
                give_way()
    for name in written:
        with pool.borrow(name) as bank:
            bank.catch_up()
    return counts


@contextmanager
def _opened(pool: BankPool, name: str, *, apply: bool) -> Iterator[sqlite3.Connection | None]:
    """A preview creates no bank."""
    if apply:
        with pool.borrow(name) as bank, bank.writing() as db:
            yield db
    elif pool.exists(name):
        with reading(pool.path(name)) as db:
            yield db
    else:
        yield None


def _checked(record: Record) -> tuple[str, Row]:
    table = str(record.get("table"))
    row = {k: v for k, v in record.items() if k not in ("bank", "table")}
    texts = ("id", "content") if table in MEMORY_TABLES else _STORED.get(table, ((),))[0]
    wrong = [name for name in texts if not isinstance(row.get(name), str)]
    wrong += (name for name, value in row.items() if isinstance(value, list | dict))
    if wrong or "table" not in record:
        raise ScopeError(f"A row of {table} in the file has a bad {wrong[0] if wrong else 'table'}")
    return table, row


class _Target:
    """One transaction on one bank."""

    def __init__(
        self, db: sqlite3.Connection | None, screen: Callable[[str, str], str], *, apply: bool
    ) -> None:
        self._db, self._screen, self._apply = db, screen, apply
        self._columns = layout.data_tables(db, also="scope_delivered") if db else {}
        self._texts_in = lru_cache(self._read_texts)

    def add(self, table: str, row: Row) -> str:
        """Say whether it was "added", "present" or "forgotten"."""
        if table in MEMORY_TABLES:
            return self._add_memory(table, row)
        return self._add_stored(table, row) if table in _STORED else self._add_derived(table, row)

    def _add_memory(self, table: str, row: Row) -> str:
        id_, text = row["id"], row["content"]
        if any(self._has(each, {"id": id_}) for each in MEMORY_TABLES):
            return "present"
        # Hermes' history gives the same turn another id on each machine.
        if text in self._texts_in(row.get("session_id")):
            return "present"
        summarized = filter(None, str(row.get("summary_of") or "").split(","))
        if any(map(self._is_gone, (id_, *summarized))) or not (kept := self._screen(id_, text)):
            self._mark(f"left out:{id_}")
            return "forgotten"
        shielded = {"consolidated_at": row.get("consolidated_at") or tables.KEPT}
        self._insert(table, row | shielded | {"content": kept})
        self._mark(f"import:{id_}", *[f"whole:{id_}"] * (kept == text))
        return "added"

    def _add_stored(self, table: str, row: Row) -> str:
        words, rest = _STORED[table]
        same = {name: row.get(name) for name in (*words, *rest)}
        mark, text = _mark_of(table, same), " ".join(row[n] for n in words).replace("_", " ")
        if self._has(table, same):
            return "present"
        if self._is_marked(mark) or self._screen("", text) != text:
            return "forgotten"
        number = self._insert(table, row)
        self._mark(mark)
        if self._db and number and table == "triples" and row.get("session"):
            note = "INSERT OR REPLACE INTO scope_triples VALUES (?, ?)"
            self._db.execute(note, (number, row["session"]))
        return "added"

    def _add_derived(self, table: str, row: Row) -> str:
        """It may quote its memory, so it goes only where that went whole, and is still there."""
        source = row.get("id" if table == "memories" else layout.link_column(row) or "")
        mark = _mark_of(table, row)
        if self._is_marked(f"whole:{source}") and not (
            self._is_marked(mark) or self._is_gone(str(source))
        ):
            self._insert(table, row)
            self._mark(mark)
        return ""

    def _is_gone(self, id_: str) -> bool:
        marks = id_.removesuffix("-reply"), f"import:{id_}", f"left out:{id_}"
        is_here = any(self._has(table, {"id": id_}) for table in MEMORY_TABLES)
        return not is_here and any(map(self._is_marked, marks))

    def _read_texts(self, session: object) -> set[str]:
        if not (self._db and "working_memory" in self._columns):
            return set()
        query = "SELECT content FROM working_memory WHERE session_id = ?"
        return {text for (text,) in self._db.execute(query, (session,))}

    def _is_marked(self, mark: str) -> bool:
        return self._has("scope_delivered", {"entry": mark})

    def _mark(self, *marks: str) -> None:
        for mark in marks:
            self._insert("scope_delivered", {"entry": mark})

    def _has(self, table: str, values: Row) -> bool:
        if not (self._db and table in self._columns):
            return False
        condition = " AND ".join(f"{name} IS :{name}" for name in values)
        return bool(self._db.execute(f"SELECT 1 FROM {table} WHERE {condition}", values).fetchone())

    def _insert(self, table: str, row: Row) -> int | None:
        """Only names that the bank has get into the statement: the file could hold any."""
        if not (self._apply and self._db and table in self._columns):
            return None
        serial = layout.serial_column(self._db, table)
        names = [name for name in self._columns[table] if name in row and name != serial]
        insert = f"INSERT OR IGNORE INTO {table} ({', '.join(names)}) VALUES (:{', :'.join(names)})"
        added = self._db.execute(insert, row)
        return added.lastrowid if added.rowcount else None


def _mark_of(table: str, row: Row) -> str:
    return f"import:{fingerprint(json.dumps([table, row], sort_keys=True))}"
