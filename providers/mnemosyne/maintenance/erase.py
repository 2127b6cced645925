"""Delete one person's rows, in every bank and every backup."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from hermes_scope.core.errors import ScopeError
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.members import Member
from hermes_scope.core.moving import TripleFilter
from hermes_scope.core.wording import counted
from hermes_scope.providers.mnemosyne.maintenance import edits, files, layout, legacy_files, rows
from hermes_scope.providers.mnemosyne.maintenance.claims import Claims
from hermes_scope.providers.mnemosyne.maintenance.export import member_in
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import session_id
from hermes_scope.storage import snapshots
from hermes_scope.storage.diagnostics import damage

# Deleting costs a fifth of what moving does.
_STEP = 5 * rows.STEP


def principal(keys: Sequence[ScopeKey], claims: Claims, pool: BankPool, home: Path) -> None:
    backups = _backups(home, lambda copy: claims.holds(copy.stem) or claims.part(copy.stem, copy))
    # These may hold no rows, and yet traces: of a move, or of an erasure that was killed.
    touched = claims.banks | {copy.stem for backup in backups for copy in backup.glob("*.db")}
    parts = claims.parts(pool, skip_private=True)
    for bank in pool.names():
        if claims.is_private(bank):
            _delete_bank(pool, bank)
        elif bank in touched or bank in parts:
            _delete_rows(pool, bank, parts.get(bank, Selection()))
    for backup in backups:
        files.delete_folder(backup)
    if kept := legacy_files.holding(home, keys):
        paths = ", ".join(map(str, kept))
        raise ScopeError(f"setup copied and kept {paths}; delete what you do not need")


def member(person: Member, pool: BankPool, home: Path) -> None:
    banks = set(filter(pool.exists, {key.bank for key in person.groups}))

    def parts(path: Path) -> list[Selection]:
        with snapshots.reading(path) as db:
            return [each for each in _said_by(db, person) if rows.has_any(db, each)]

    doubtful = {}
    for bank in sorted(banks):
        for selection in parts(pool.path(bank)):
            _delete_rows(pool, bank, selection)
        with snapshots.reading(pool.path(bank)) as db:
            if count := _count_named(db, person):
                doubtful[bank] = count
    for backup in _backups(home, parts):
        files.delete_folder(backup)
    if doubtful:
        where = ", ".join(f"{counted(n, 'message')} in {bank}" for bank, n in doubtful.items())
        raise ScopeError(
            f"groups have {where} under their name, from before a member's account was recorded. "
            "Another member may have that name, so look with `hermes scope list --principal "
            "GROUP`, and remove theirs with `hermes scope forget`"
        )


def _said_by(db: sqlite3.Connection, person: Member) -> Iterator[Selection]:
    own = rows.authored_by(db, person.principals)
    yield Selection(frozenset(map(session_id, person.sessions)), frozenset(own))
    if layout.declaration(db, "triples"):
        for (source,) in db.execute("SELECT DISTINCT source FROM triples").fetchall():
            if member_in({"source": source}) in person.principals:
                yield Selection(triples=TripleFilter(source=source))


def _count_named(db: sqlite3.Connection, person: Member) -> int:
    query = "SELECT count(*) FROM working_memory WHERE author_id IS NULL AND instr(content, ?) = 1"
    labels = {f"[USER] [{' '.join(name.split())}] " for name in person.names}
    return sum(db.execute(query, (label,)).fetchone()[0] for label in labels)


def _backups(home: Path, holds: Callable[[Path], object]) -> list[Path]:
    files.drop_unfinished_backups(home)
    return [backup for backup in files.backups(home) if any(map(holds, backup.glob("*.db")))]


def _delete_bank(pool: BankPool, name: str) -> None:
    """A deleted file lives on while a gateway has it open, so it is emptied first."""
    path = pool.path(name)
    if not damage(name, path):
        with snapshots.reading(path) as db:
            everything = rows.everything(db)
        _delete_rows(pool, name, everything)
    pool.evict(name)
    files.delete_folder(path.parent)


def _delete_rows(pool: BankPool, name: str, selection: Selection) -> None:
    while True:
        with pool.borrow(name) as bank, bank.writing() as db:
            ids, parcel = rows.next_step(db, selection, _STEP)
            edits.remove(db, parcel)
            edits.drop_foreign_summaries(db, ids, selection)
        if not ids:
            break
        if len(ids) == _STEP:
            snapshots.give_way()
    with pool.borrow(name) as bank:
        files.scrub(bank)
    snapshots.await_empty_log(bank.path)
