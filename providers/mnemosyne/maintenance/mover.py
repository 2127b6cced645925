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
from hermes_scope.providers.mnemosyne.maintenance import edits, files, rows
from hermes_scope.providers.mnemosyne.maintenance.layout import MEMORY_TABLES, Parcel
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection, TripleFilter
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import turn_ids

Counts = Counter[str]
"""Of "memories", "vectors", "triples" and "derived" rows."""

_KINDS = dict.fromkeys(MEMORY_TABLES, "memories") | {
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
    """Whose session it is. Empty if that is unknown."""
    triples: TripleFilter | None = None
    whole: bool = False
    """Whether to take all that the bank has, with what belongs to no session."""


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


def everything(pool: BankPool, bank: str) -> Selection:
    if not pool.exists(bank):
        return Selection()
    with files.reading(pool.path(bank)) as db:
        return rows.everything(db)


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
            edits.add_vectors(origin, parcel)
            with pool.borrow(move.target) as target, target.writing() as db:
                edits.remove(db, _earlier_copies(db, parcel, ids, selection))
                edits.put(db, parcel, origin)
                edits.copy_passage_vectors(db, ids, origin)
            edits.remove(origin, parcel)
            edits.drop_foreign_summaries(origin, ids, selection)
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
                edits.put(db, parcel := rows.of_memories(origin, new), origin)
            copied += _count(parcel)
        with pool.borrow(target) as bank, bank.writing() as db:
            parcel = rows.loose(origin, selection)
            earlier = _earlier_copies(db, parcel, (), selection)
            edits.remove(db, earlier)
            edits.put(db, parcel, origin)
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
    counts: Counts = Counter()
    for table, found in parcel.items():
        counts[_KINDS.get(table, "derived")] += len(found)
    return counts
