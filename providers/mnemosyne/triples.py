"""The TripleStore of one session: dated facts, in its bank's own file."""

import copy
import sqlite3
from datetime import date
from typing import Any

from hermes_scope.core.errors import ArgumentError
from hermes_scope.providers.mnemosyne import library, tables
from hermes_scope.providers.mnemosyne.bank import Bank
from hermes_scope.providers.mnemosyne.pooled import Pooled
from hermes_scope.providers.mnemosyne.records import session_id
from hermes_scope.providers.mnemosyne.sources import TRIPLE
from hermes_scope.providers.mnemosyne.undo import UndoLog

_FOREVER = date.max.isoformat()


class Triples(Pooled):
    """A fact holds from `valid_from` up to, but not including, `valid_until`. Case is ignored."""

    def _make(self, bank: Bank) -> library.TripleStore:
        return copy.copy(bank.triples)

    def add(
        self,
        subject: str,
        predicate: str,
        object_: str,
        *,
        since: str,
        until: str | None,
        source: str,
        confidence: float,
        supersede: bool,
        undo: UndoLog,
    ) -> int:
        """Store a fact, unless it is known already, and return its id."""
        if until and until < since:
            raise ArgumentError(f"valid_until is before valid_from, which is {since}")
        # The turn's own delivery indexes it, while nobody waits.
        with self.borrow() as (bank, store), bank.writing(indexes=False) as db:
            related = tables.find_triples(db, _spellings(subject=subject, predicate=predicate))
            same = [row for row in related if row["object"].casefold() == object_.casefold()]
            if supersede:
                rivals = [row for row in related if row not in same]
                _end(db, undo, ending := [row for row in rivals if _holds(row, since)], since)
                # What those had replaced must not come back if they are undone.
                starts = {row["valid_from"] for row in ending}
                replaced = [r for r in rivals if r["valid_until"] in starts and r not in ending]
                undo.note(db, ended=_ends(replaced))
                # A backdated fact ends where a newer one begins.
                newer = [row["valid_from"] for row in related if row["valid_from"] > since]
                until = min([*newer, until] if until else newer, default=None)
            for row in same:
                if _holds(row, since) or (row["valid_from"], row["valid_until"]) == (since, until):
                    _end(db, undo, [row], until)
                    undo.note(db, restated=_ends([row]))
                    return int(row["id"])
            triple = store.add(
                subject, predicate, object_, since, source, confidence, until, supersede=False
            )
            if triple is None:
                raise ArgumentError("Mnemosyne's own ignore_patterns or write filter refused it")
            db.execute(
                "INSERT OR REPLACE INTO scope_triples VALUES (?, ?)",
                (triple, session_id(self.key.session)),
            )
            if library.is_annotation(predicate):  # With this copy in place, no migration starts.
                bank.beam.annotations.add(subject, predicate, object_, source, confidence)
            undo.note(db, [f"{TRIPLE}{triple}"])
            return int(triple)

    def query(
        self, as_of: str, limit: int, offset: int, **parts: str | None
    ) -> list[dict[str, Any]]:
        if not self._pool.exists(self.key.bank):
            return []
        with self._pool.borrow(self.key.bank) as bank:
            return tables.find_triples(bank.db, _spellings(**parts), as_of, limit, offset)

    def end(self, until: str, undo: UndoLog, **parts: str | None) -> int:
        """End the matching facts that would go on past a date, and count them."""
        if not self._pool.exists(self.key.bank):
            return 0
        with self._pool.borrow(self.key.bank) as bank, bank.writing(indexes=False) as db:
            matching = tables.find_triples(db, _spellings(**parts))
            ending = [r for r in matching if r["valid_until"] is None or _holds(r, until)]
            _end(db, undo, ending, until)
            return len(ending)


def _end(
    db: sqlite3.Connection, undo: UndoLog, rows: list[dict[str, Any]], until: str | None
) -> None:
    tables.end_triples(db, [row["id"] for row in rows], until)
    undo.note(db, ended=_ends(rows))


def _ends(rows: list[dict[str, Any]]) -> dict[str, str | None]:
    return {f"{TRIPLE}{row['id']}": row["valid_until"] for row in rows}


def _holds(row: dict[str, Any], day: str) -> bool:
    return bool(row["valid_from"] <= day < (row["valid_until"] or _FOREVER))


def _spellings(**parts: str | None) -> dict[str, list[str]]:
    """SQLite ignores the case of ASCII only, so other alphabets need their usual forms listed."""
    return {
        column: [text]
        if text.isascii()
        else [text, text.lower(), text.upper(), text.title(), text.capitalize()]
        for column, text in parts.items()
        if text
    }
