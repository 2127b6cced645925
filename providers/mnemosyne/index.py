"""Our keyword index of a bank's memories, kept in the bank itself.

Mnemosyne's own index has no stems, no words for Chinese or Japanese, and no passages. Triggers
tell us of every change, so ours is right whoever writes. It holds nothing that cannot be rebuilt.
"""

import json
import re
import sqlite3
import zlib
from collections.abc import Collection
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hermes_scope.providers.mnemosyne import tables
from hermes_scope.providers.mnemosyne.records import CONVERSATION, Memory
from hermes_scope.providers.mnemosyne.terms import SAVED, passages, terms

Integers = NDArray[np.int64]

_CHUNK = 2000
_FAR = 10_000
_ALSO_ASKS, _ONLY_ASKS = 1, 2
_BARE_QUESTION = re.compile(r"[^.!。！\n]{,160}[?？]\s*")
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS scope_stale (id INTEGER PRIMARY KEY, memory_id TEXT)",
    # Ids are never reused, so whoever has cached one is never misled.
    "CREATE TABLE IF NOT EXISTS scope_passages (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    " memory_id TEXT NOT NULL, start INTEGER NOT NULL, stop INTEGER NOT NULL,"
    " size INTEGER NOT NULL, thread INTEGER NOT NULL, asks INTEGER NOT NULL)",
    "CREATE INDEX IF NOT EXISTS scope_passages_by_memory ON scope_passages (memory_id)",
    "CREATE VIRTUAL TABLE IF NOT EXISTS scope_terms"
    " USING fts5 (terms, tokenize = 'ascii', detail = none, columnsize = 0)",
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
            text = memory.content[start:stop]
            found = terms(text)
            added = db.execute(
                "INSERT INTO scope_passages VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                (memory.id, start, stop, len(found), _thread(memory), _asks(memory, text)),
            )
            rows.append(
                (added.lastrowid, " ".join(found + [SAVED] * (memory.source != CONVERSATION)))
            )
    db.executemany("INSERT INTO scope_terms (rowid, terms) VALUES (?, ?)", rows)
    db.execute("DELETE FROM scope_stale WHERE id <= ?", (max(changed, default=0),))


def _thread(memory: Memory) -> int:
    """A number that passages share if they continue one another. A saved fact stands alone."""
    name = memory.session_id if memory.source == CONVERSATION else memory.id
    return zlib.crc32(f"{name} {memory.scope}".encode())


def _asks(memory: Memory, text: str) -> int:
    if memory.source != CONVERSATION or not ("?" in text or "？" in text):
        return 0
    return _ONLY_ASKS if _BARE_QUESTION.fullmatch(text) else _ALSO_ASKS


def locate(db: sqlite3.Connection, ids: Collection[int]) -> list[Passage]:
    rows = db.execute(
        "SELECT id, memory_id, start, stop FROM scope_passages"
        " WHERE id IN (SELECT value FROM json_each(?))",
        (json.dumps(list(ids)),),
    )
    return [Passage(*row) for row in rows]


def holders(db: sqlite3.Connection, term: str, below: int) -> Integers:
    """The ids of the passages that hold a term."""
    # Terms hold letters and digits only, so in quotes none can be search syntax.
    query = "SELECT group_concat(rowid) FROM scope_terms WHERE scope_terms MATCH ? AND rowid < ?"
    return _integers(db.execute(query, (f'"{term}"', below)).fetchone()[0])


def _integers(joined: str | None) -> Integers:
    """A column that SQLite joined into one text, which is several times faster than its rows."""
    return np.fromstring(joined or "", dtype=np.int64, sep=",")


class Layout:
    """Where each passage stands among the others, by id, as if the bank were one long transcript.

    A passage never changes, so catching up is reading the new ones. Deleted ones keep their place.
    """

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._thread = -1
        self.count = 0
        self.sizes: Integers = np.zeros(1, np.int64)
        """How many terms each has."""
        self.ends: Integers = np.zeros(1, np.int64)
        """How many terms precede its end. Separate conversations are far apart."""
        self.answers: NDArray[np.bool_] = np.zeros(1, np.bool_)
        """Whether it follows a question."""
        self.only_asks: NDArray[np.bool_] = np.zeros(1, np.bool_)
        """Whether it is a question and nothing more."""
        self._last_asks = 0

    def catch_up(self) -> None:
        known = len(self.sizes)
        columns = self._db.execute(
            "SELECT group_concat(id), group_concat(size), group_concat(thread), group_concat(asks)"
            " FROM scope_passages WHERE id >= ?",
            (known,),
        )
        ids, sizes, threads, asks = map(_integers, columns.fetchone())
        if not len(ids):
            return
        continues = threads == np.append(self._thread, threads[:-1])
        new = np.zeros((4, ids[-1] + 1 - known), np.int64)
        new[:, ids - known] = (
            sizes,
            sizes + _FAR * ~continues,
            continues * np.append(self._last_asks, asks[:-1]),
            asks,
        )
        self.sizes = np.append(self.sizes, new[0])
        self.ends = np.append(self.ends, self.ends[-1] + new[1].cumsum())
        self.answers = np.append(self.answers, new[2] > 0)
        self.only_asks = np.append(self.only_asks, new[3] == _ONLY_ASKS)
        self.count += len(ids)
        self._thread, self._last_asks = threads[-1], asks[-1]
