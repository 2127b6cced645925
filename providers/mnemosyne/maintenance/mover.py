"""Move rows from one bank to another.

Two files cannot share a transaction. So each step locks the source, commits a copy in the target,
and only then commits the removal. A step that is killed in between leaves a copy, which the next
run replaces: no row is ever in neither bank, and none ends up twice.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from hermes_scope.core.errors import ScopeError
from hermes_scope.core.identity import OWNER
from hermes_scope.providers.mnemosyne import tables
from hermes_scope.providers.mnemosyne.maintenance import files, rows
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection, TripleFilter
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import turn_ids

Counts = Counter[str]
"""Of "memories", "vectors", "triples" and "derived" rows."""

_KINDS = dict.fromkeys(rows.MEMORY_TABLES, "memories") | {
    "triples": "triples",
    "memory_embeddings": "vectors",
}


@dataclass(frozen=True, slots=True)
class Move:
    source: str
    target: str
    session: str = ""
    """Hermes' id for the session, or the gateway's key under which the stock plugin filed it."""
    principal: str = OWNER
    """Whose session it is."""
    triples: TripleFilter | None = None


def count(pool: BankPool, bank: str, selection: Selection) -> Counts:
    if not pool.exists(bank):
        return Counter()
    with files.reading(pool.path(bank)) as db:
        return sum(map(_count, rows.parcels(db, selection)), Counter())


def finds(pool: BankPool, bank: str, selection: Selection) -> bool:
    if not pool.exists(bank):
        return False
    with files.reading(pool.path(bank)) as db:
        return rows.has_any(db, selection)


def carry(
    pool: BankPool, move: Move, selection: Selection, advance: Callable[[int], object]
) -> Counts:
    """Move the selected rows. `advance` hears how many memories each step took."""
    with pool.borrow(move.target) as target:
        target.catch_up()  # Now, and not while the source is locked.
    moved: Counts = Counter()
    while True:
        with pool.borrow(move.source) as source, source.writing() as origin:
            ids, parcel = rows.next_step(origin, selection, rows.STEP)
            rows.add_vectors(origin, parcel)
            with pool.borrow(move.target) as target, target.writing() as db:
                rows.remove(db, _earlier_copies(db, parcel, ids, selection))
                rows.put(db, parcel, origin)
                rows.copy_passage_vectors(db, ids, origin)
            rows.remove(origin, parcel)
            rows.drop_foreign_summaries(origin, ids, selection)
        moved += _count(parcel)
        if not ids:
            return moved
        advance(len(ids))
        if len(ids) == rows.STEP:
            files.give_way()


def copy_in(pool: BankPool, path: Path, target: str) -> Counts:
    """Add to a bank whatever it lacks of another Mnemosyne file, which stays as it is."""
    copied: Counts = Counter()
    with files.reading(path) as origin:
        selection = rows.everything(origin)
        ids = rows.memory_ids(origin, selection)
        for start in range(0, len(ids), rows.STEP):
            step = frozenset(ids[start : start + rows.STEP])
            with pool.borrow(target) as bank, bank.writing() as db:
                new = step.difference(rows.memory_ids(db, Selection(memories=step)))
                rows.put(db, parcel := rows.of_memories(origin, new), origin)
            copied += _count(parcel)
        with pool.borrow(target) as bank, bank.writing() as db:
            parcel = rows.loose(origin, selection)
            earlier = _earlier_copies(db, parcel, (), selection)
            rows.remove(db, earlier)
            rows.put(db, parcel, origin)
    return copied + _count(parcel) - _count(earlier)


def stored_turns(pool: BankPool, bank: str, turns: Collection[str]) -> set[str]:
    """Those of the turns that have a memory in the bank."""
    if not (turns and pool.exists(bank)):
        return set()
    turn_of = {id_: turn for turn in turns for id_ in turn_ids(turn)}
    with files.reading(pool.path(bank)) as db:
        return {turn_of[i] for i in rows.memory_ids(db, Selection(memories=frozenset(turn_of)))}


def delete_turns(pool: BankPool, bank: str, turns: Collection[str]) -> None:
    if ids := [id_ for turn in stored_turns(pool, bank, turns) for id_ in turn_ids(turn)]:
        with pool.borrow(bank) as opened, opened.writing() as db:
            for memory in tables.fetch(db, ids).values():
                tables.delete(db, memory)


def _earlier_copies(
    db: Connection, parcel: rows.Parcel, ids: Sequence[str], selection: Selection
) -> rows.Parcel:
    """What a killed run has left of this parcel in the target."""
    if not ids:
        return rows.twins(db, rows.loose(db, selection), parcel)
    copies = rows.of_memories(db, set(rows.memory_ids(db, Selection(memories=frozenset(ids)))))
    if clashes := _origins(copies) - _origins(parcel):
        raise ScopeError(
            f"Both banks have a memory with the id {min(clashes)[0]!r}, from different sessions. "
            "Forget one of them, and move again."
        )
    return copies


def _origins(parcel: rows.Parcel) -> set[tuple[str, str]]:
    memories = (row for table in rows.MEMORY_TABLES for row in parcel.get(table, ()))
    return {(row["id"], row["session_id"] or "") for row in memories}


def _count(parcel: rows.Parcel) -> Counts:
    counts: Counts = Counter()
    for table, found in parcel.items():
        counts[_KINDS.get(table, "derived")] += len(found)
    return counts
