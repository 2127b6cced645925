"""Move rows from one bank to another.

Two files cannot share a transaction. So each step locks the source, commits a copy in the target,
and only then commits the removal. A step that is killed in between leaves a copy, which the next
run replaces: no row is ever in neither bank, and none ends up twice.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from sqlite3 import Connection

from hermes_scope.core.errors import ScopeError
from hermes_scope.core.moving import Advance, Counts, Move, Moved
from hermes_scope.providers.mnemosyne import tables
from hermes_scope.providers.mnemosyne.maintenance import edits, files, rows, stock_rows
from hermes_scope.providers.mnemosyne.maintenance.layout import MEMORY_TABLES, Parcel
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import session_id, turn_ids
from hermes_scope.storage.files import empty_log
from hermes_scope.storage.snapshots import give_way, reading

KINDS = dict.fromkeys(MEMORY_TABLES, "memories") | {
    "triples": "triples",
    "memory_embeddings": "vectors",
}


class BankMover:
    """Implements `Mover`."""

    def __init__(self, pool: BankPool, home: Path) -> None:
        self._pool = pool
        self._home = home

    def banks(self) -> list[str]:
        return self._pool.names()

    def sessions(self, bank: str) -> set[str]:
        return files.hermes_sessions(self._pool.path(bank))

    def count(self, move: Move) -> Counts:
        if not self._pool.exists(move.source):
            return Counter()
        with reading(self._pool.path(move.source)) as db:
            return _tally(table for table, _ in rows.stream(db, _selection(db, move)))

    def triples(self, move: Move) -> list[list[str]]:
        if not (move.triples and self._pool.exists(move.source)):
            return []
        with reading(self._pool.path(move.source)) as db:
            found = rows.loose(db, _selection(db, move)).get("triples", ())
        return [[row["subject"], row["predicate"], row["object"]] for row in found]

    def carry(self, moves: Sequence[Move], advance: Advance) -> Moved:
        pool, due = self._pool, {}
        for move in moves:
            if pool.exists(move.source):
                with reading(pool.path(move.source)) as db:
                    if rows.has_any(db, selection := _selection(db, move)):
                        due[move] = selection
        banks = {name: pool.path(name) for move in due for name in (move.source, move.target)}
        backup = files.back_up(self._home, banks) if due else None
        moved = sum((self._carry(*each, advance) for each in due.items()), Counter[str]())
        # Soon nothing will tie the old bank to this person, should they be erased one day.
        for source in filter(pool.exists, {move.source for move in moves}):
            with pool.borrow(source) as bank:
                files.scrub(bank)
                empty_log(bank.db)
        return Moved(moved, backup)

    def release(self, bank: str, session: str, *, spans_sessions: bool) -> None:
        if self._pool.exists(bank):
            with self._pool.borrow(bank) as opened, opened.writing() as db:
                stock_rows.release(db, session_id(session), spans_sessions=spans_sessions)

    def take_back(self, move: Move, backup: str) -> bool:
        copy = files.backups_folder(self._home) / backup / f"{move.target}.db"
        if not copy.exists():
            return False
        unattributed = Selection(unattributed=True)
        with reading(copy) as db:
            had = rows.loose(db, unattributed)
        if had:
            with self._pool.borrow(move.source) as source, source.writing() as origin:
                twins = edits.twins(origin, rows.loose(origin, unattributed), had)
                parcel = {table: found for table, found in twins.items() if found}
                with self._pool.borrow(move.target) as target, target.writing() as db:
                    edits.remove(db, _earlier_copies(db, parcel, (), unattributed))
                    edits.put(db, parcel, origin)
                edits.remove(origin, parcel)
        return True

    def stored_turns(self, bank: str, turns: Collection[str]) -> set[str]:
        if not (turns and self._pool.exists(bank)):
            return set()
        turn_of = {id_: turn for turn in turns for id_ in turn_ids(turn)}
        with reading(self._pool.path(bank)) as db:
            return {turn_of[i] for i in rows.memory_ids(db, Selection(memories=frozenset(turn_of)))}

    def lost_turns(self, bank: str, turns: Collection[str]) -> set[str]:
        lost = set(turns) - self.stored_turns(bank, turns)
        if lost and self._pool.exists(bank):
            with reading(self._pool.path(bank)) as db:
                lost -= rows.delivered(db, lost)
        return lost

    def delete_turns(self, bank: str, turns: Collection[str]) -> None:
        if ids := [id_ for turn in self.stored_turns(bank, turns) for id_ in turn_ids(turn)]:
            with self._pool.borrow(bank) as opened, opened.writing() as db:
                for memory in tables.fetch(db, ids).values():
                    tables.delete(db, memory)

    def _carry(self, move: Move, selection: Selection, advance: Advance) -> Counts:
        with self._pool.borrow(move.target) as target:
            target.catch_up()  # Now, and not while the source is locked.
        moved: Counts = Counter()
        while True:
            with self._pool.borrow(move.source) as source, source.writing() as origin:
                ids, parcel = rows.next_step(origin, selection, rows.STEP)
                edits.add_vectors(origin, parcel)
                with self._pool.borrow(move.target) as target, target.writing() as db:
                    edits.remove(db, _earlier_copies(db, parcel, ids, selection))
                    edits.put(db, parcel, origin)
                    edits.copy_passage_vectors(db, ids, origin)
                    marks = zip(rows.delivered(origin, ids))
                    db.executemany("INSERT OR IGNORE INTO scope_delivered VALUES (?)", marks)
                edits.remove(origin, parcel)
                edits.drop_foreign_summaries(origin, ids, selection)
            moved += _count(parcel)
            if not ids:
                return moved
            advance(len(ids))
            if len(ids) == rows.STEP:
                give_way()


def copy_in(pool: BankPool, path: Path, target: str) -> Counts:
    """Add to a bank whatever it lacks of another Mnemosyne file, which stays as it is."""
    copied: Counts = Counter()
    with reading(path) as origin:
        selection = rows.everything(origin)
        ids = rows.memory_ids(origin, selection)
        for start in range(0, len(ids), rows.STEP):
            step = frozenset(ids[start : start + rows.STEP])
            with pool.borrow(target) as bank, bank.writing() as db:
                new = step.difference(rows.memory_ids(db, Selection(memories=step)))
                edits.put(db, parcel := rows.of_memories(origin, new), origin)
            copied += _count(parcel)
        with pool.borrow(target) as bank, bank.writing() as db:
            parcel = rows.loose(origin, selection)
            earlier = _earlier_copies(db, parcel, (), selection)
            edits.remove(db, earlier)
            edits.put(db, parcel, origin)
    return copied + _count(parcel) - _count(earlier)


def _selection(db: Connection, move: Move) -> Selection:
    if move.whole:
        return rows.everything(db)
    if move.turns is not None:
        return Selection(memories=frozenset(id_ for turn in move.turns for id_ in turn_ids(turn)))
    if move.session:
        return Selection(frozenset([session_id(move.session)]))
    return Selection(triples=move.triples)


def _earlier_copies(
    db: Connection, parcel: Parcel, ids: Sequence[str], selection: Selection
) -> Parcel:
    """What a killed run has left of this parcel in the target."""
    if not ids:
        return edits.twins(db, rows.loose(db, selection), parcel)
    copies = rows.of_memories(db, set(rows.memory_ids(db, Selection(memories=frozenset(ids)))))
    if clashes := _origins(copies) - _origins(parcel):
        raise ScopeError(
            f"Both banks have a memory with the id {min(clashes)[0]!r}, from different sessions. "
            "Forget one of them, and move again."
        )
    return copies


def _origins(parcel: Parcel) -> set[tuple[str, str]]:
    memories = (row for table in MEMORY_TABLES for row in parcel.get(table, ()))
    return {(row["id"], row["session_id"] or "") for row in memories}


def _count(parcel: Parcel) -> Counts:
    return _tally(table for table, found in parcel.items() for _ in found)


def _tally(tables_of_rows: Iterable[str]) -> Counts:
    return Counter(KINDS.get(table, "derived") for table in tables_of_rows)
