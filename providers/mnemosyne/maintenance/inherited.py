"""The rows that other programs wrote: who can recall them, and copying them into a bank."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from hermes_scope.providers.mnemosyne.bank import PATIENT, Bank
from hermes_scope.providers.mnemosyne.maintenance import files, rows
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection

GLOBAL, SESSION = "global", "session"
WITHHELD = "withheld"
"""Was global. Mnemosyne and we take any other scope as "session", and this one can be undone."""

# The journal's ids have 24 digits, and Mnemosyne's 16.
_INHERITED = f"id NOT GLOB '{'[0-9a-f]' * 24}*'"
_SCOPE = f"coalesce(scope, '{SESSION}')"
_SESSION = "coalesce(session_id, '')"
_AMONG = "IN (SELECT value FROM json_each(?))"


def census(db: sqlite3.Connection) -> dict[str, Counter[str]]:
    """How many such memories each session has, by their scope."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for table in rows.MEMORY_TABLES:
        query = f"SELECT {_SESSION}, {_SCOPE}, count(*) FROM {table} WHERE {_INHERITED}"
        for session, scope, count in db.execute(f"{query} GROUP BY 1, 2"):
            found[session][scope] += count
    return dict(found)


def rescope(db: sqlite3.Connection, sessions: Collection[str], old: str, new: str) -> int:
    """Give these sessions' memories of one scope another, and count them."""
    condition = f"{_SESSION} {_AMONG} AND {_SCOPE} = ? AND {_INHERITED}"
    values = new, json.dumps(list(sessions)), old
    return sum(
        db.execute(f"UPDATE {table} SET scope = ? WHERE {condition}", values).rowcount
        for table in rows.MEMORY_TABLES
    )


def rename(db: sqlite3.Connection, session: str, name: str) -> None:
    for table in rows.MEMORY_TABLES:
        query = f"UPDATE {table} SET session_id = ? WHERE session_id = ? AND {_INHERITED}"
        db.execute(query, (name, session))


def copy_in(source: Path, target: Bank) -> None:
    """Add what a file has and the bank lacks. The file, which may be a triples.db, stays as is."""
    with TemporaryDirectory(dir=target.path.parent, prefix=".copy-") as folder:
        # Opening it as a bank brings it up to the installed Mnemosyne's tables.
        draft = Path(folder, "draft")
        with files.reading(source) as db, closing(sqlite3.connect(draft)) as to:
            db.backup(to)
        with closing(Bank(draft, PATIENT)) as origin, target.writing() as db:
            everything = Selection(frozenset(rows.sessions(origin.db)), unattributed=True)
            ids = set(rows.memory_ids(origin.db, everything))
            ids -= set(rows.memory_ids(db, Selection(memories=frozenset(ids))))
            loose = rows.loose(origin.db, everything)
            rows.remove(db, rows.twins(db, rows.loose(db, everything), loose))
            for parcel in (rows.of_memories(origin.db, ids), loose):
                rows.add_vectors(origin.db, parcel)
                rows.put(db, parcel, origin.db)


def unindexed(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM scope_stale").fetchone()[0])


def index_all(bank: Bank, advance: Callable[[int], object]) -> None:
    """Catch up, and tell `advance` how many memories each transaction has indexed."""
    while before := unindexed(bank.db):
        with bank.writing():
            pass
        advance(before - unindexed(bank.db))
