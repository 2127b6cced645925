"""What a turn's tools changed straight in a bank, so that /undo can take it back.

Only ids and dates are kept. Text that was forgotten or corrected is gone, and stays so. A change
that someone else has since made too stands, and becomes theirs to undo.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from hermes_scope.core.backend import Outbox
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.mnemosyne import sources
from hermes_scope.providers.mnemosyne.view import Change

SCHEMA = "CREATE TABLE IF NOT EXISTS scope_undo (entry TEXT, memory TEXT, is_new, valid_until)"

_KEPT = 10_000
_DATED = {"triple": "triples", "canonical": "canonical_facts"}
# `is_new` is 1 for a memory that was added, NULL for one stated again, and 0 for one ended.
_PASS_ON = """
    UPDATE scope_undo SET is_new = :is_new, valid_until = :until WHERE rowid = (
        SELECT min(rowid) FROM scope_undo WHERE rowid > :rowid AND entry != :entry
        AND memory = :memory AND coalesce(is_new, 1) = :is_new)
"""


@dataclass(frozen=True, slots=True)
class UndoLog:
    key: ScopeKey
    outbox: Outbox

    def note(
        self,
        db: sqlite3.Connection,
        added: Iterable[str] = (),
        ended: Mapping[str, str | None] | None = None,
        restated: Iterable[str] = (),
    ) -> None:
        """Within a transaction. `ended` has the `valid_until` that each memory had before."""
        rows: list[tuple[str, bool | None, str | None]] = [(id_, None, None) for id_ in restated]
        rows += [(id_, False, until) for id_, until in (ended or {}).items()]
        rows += [(id_, True, None) for id_ in added]
        if rows:
            entry = self.outbox.undo_id(self.key)  # Outside a turn, no retraction will name it.
            db.executemany(
                "INSERT INTO scope_undo VALUES (?, ?, ?, ?)", [(entry, *r) for r in rows]
            )
            db.execute("DELETE FROM scope_undo WHERE rowid <= last_insert_rowid() - ?", (_KEPT,))

    def note_changes(self, db: sqlite3.Connection, made: Iterable[Change]) -> None:
        for old, new in made:
            if new and not old:
                self.note(db, [new.id])
            elif new and old and new.valid_until != old.valid_until:
                self.note(db, ended={old.id: old.valid_until})


def take_back(db: sqlite3.Connection, entry: str) -> Iterable[Change]:
    """Give the changes that reverse an entry's, newest first. Make each before asking for more."""
    noted = "FROM scope_undo WHERE entry = ?"
    changed = f"SELECT rowid, memory, is_new, valid_until {noted} AND is_new NOT NULL"
    for rowid, id_, is_new, until in db.execute(f"{changed} ORDER BY 1 DESC", (entry,)).fetchall():
        row = {"rowid": rowid, "entry": entry, "memory": id_, "is_new": is_new, "until": until}
        if db.execute(_PASS_ON, row).rowcount:
            continue
        if (memory := sources.fetch(db, [id_]).get(id_)) is None:
            continue
        if is_new:
            yield Change(memory, None)
        elif table := _DATED.get(memory.tier):  # A named fact may have a newer value by now.
            reopen = f"UPDATE OR IGNORE {table} SET valid_until = ? WHERE id = ?"
            db.execute(reopen, (until, id_.partition(":")[2]))
        else:
            yield Change(memory, replace(memory, valid_until=until, superseded_by=None))
    db.execute(f"DELETE {noted}", (entry,))
