"""Upgrades a bank in which 0.1.0 saved facts for one session, but let their turns out of it."""

import sqlite3

from hermes_scope.core.entries import Forget, Turn
from hermes_scope.core.forgetting import LONGEST_STATEMENT
from hermes_scope.providers.mnemosyne.records import CONVERSATION, turn_ids

_OURS = "replace(id, '-reply', '') IN (SELECT entry FROM scope_delivered)"


def confine_turns(db: sqlite3.Connection) -> None:
    """Keep each turn that tells such a fact to that session too. An upgrade deletes nothing."""
    facts = db.execute(
        "SELECT content, session_id, rowid FROM working_memory"
        f" WHERE scope = 'session' AND source != '{CONVERSATION}' AND {_OURS}"
    )
    for fact, session, place in facts.fetchall():
        db.executemany(
            "UPDATE working_memory SET scope = 'session' WHERE id IN (?, ?)",
            map(turn_ids, _telling(db, fact[:LONGEST_STATEMENT], session, place)),
        )


def _telling(db: sqlite3.Connection, fact: str, session: str, place: int) -> list[str]:
    """The turn in which a fact was saved is the first that was written after it."""
    from hermes_scope.search.forgetting.cutter import Cutter  # Few banks ever need it.

    cutter = Cutter.of(Forget((fact,)))
    rows = db.execute(
        f"SELECT id, content, rowid FROM working_memory WHERE session_id = ?"
        f" AND source = '{CONVERSATION}' AND {_OURS} ORDER BY rowid",
        (session,),
    ).fetchall()
    texts = {id_: content.partition("] ")[2] for id_, content, _ in rows}
    is_later = {id_.removesuffix("-reply"): rowid > place for id_, _, rowid in rows}
    source = next(filter(is_later.get, is_later), None)
    turns = {id_: Turn(texts.get(id_, ""), texts.get(turn_ids(id_)[1], "")) for id_ in is_later}
    return [
        id_
        for id_, turn in turns.items()
        if cutter.cut_turn(turn, "source" if id_ == source else "later") != turn
    ]
