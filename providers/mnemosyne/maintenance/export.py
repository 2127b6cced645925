"""One principal's rows as records, read one at a time."""

import re
from collections.abc import Container, Iterator
from datetime import datetime

from hermes_scope.core.maintenance import Record
from hermes_scope.providers.mnemosyne import library
from hermes_scope.providers.mnemosyne.maintenance import rows
from hermes_scope.providers.mnemosyne.maintenance.claims import Claims
from hermes_scope.providers.mnemosyne.maintenance.layout import Row
from hermes_scope.providers.mnemosyne.maintenance.mover import KINDS
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.storage.snapshots import reading


def records(claims: Claims, pool: BankPool) -> Iterator[Record]:
    """Every row but the vectors, which say nothing that the text does not."""
    for bank, selection in claims.parts(pool).items():
        with reading(pool.path(bank)) as db:
            for table, row in rows.stream(db, selection):
                if table != "memory_embeddings":
                    place = {"bank": bank, "table": table}
                    yield place | _legible(row, place)


def describe(record: Record) -> tuple[str, str]:
    return str(record.get("bank")), KINDS.get(str(record.get("table")), "other rows")


def said_at(record: Record) -> datetime | None:
    """A memory has Mnemosyne's own stamp, and other rows SQLite's, which is in UTC."""
    if stamp := record.get("timestamp"):
        return library.read_stamp(stamp)
    return library.read_stamp(f"{record.get('created_at')}+00:00")


def member_in(record: Record) -> str | None:
    """A group's triple has its speaker at the end of its source."""
    named = re.search(r" \((\S+)\)$", str(record.get("source")))
    return record.get("author_id") or (named[1] if named else None)


def _legible(row: Row, taken: Container[str]) -> Row:
    """A column whose name is taken, such as the audit log's `bank`, becomes `row_bank`."""
    return {
        f"row_{name}" if name in taken else name.removeprefix("@"): value
        for name, value in row.items()
        if name != "@rowid" and not isinstance(value, bytes)
    }
