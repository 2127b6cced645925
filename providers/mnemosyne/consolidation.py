"""Fold old memories into digests in Mnemosyne's episodic tier, keeping the originals.

Mnemosyne's own `sleep` makes one global summary of session-only memories, gives it the earliest
expiry among them, invalidates those that resemble each other, and downloads a language model.
"""

import sqlite3
from collections import defaultdict
from datetime import datetime, timedelta

from hermes_scope.providers.mnemosyne import library, tables
from hermes_scope.providers.mnemosyne.records import DIGEST, Memory

AGE = timedelta(hours=84)
"""How old Mnemosyne likes a memory to be before it is consolidated."""

_PER_REQUEST = 1000
_PER_DIGEST = 20
_PER_MEMORY = 200


def candidates(db: sqlite3.Connection, session_id: str | None, before: datetime) -> list[Memory]:
    """The oldest memories due for it, in one session or in all."""
    return tables.unconsolidated(db, session_id, library.stamp(before), _PER_REQUEST)


def consolidate(db: sqlite3.Connection, memories: list[Memory]) -> None:
    """A digest holds only memories that exactly the same sessions can see."""
    alike = defaultdict(list)
    for memory in memories:
        alike[memory.session_id, memory.scope].append(memory)
    for (session_id, scope), group in alike.items():
        for start in range(0, len(group), _PER_DIGEST):
            members = group[start : start + _PER_DIGEST]
            text = " | ".join(member.content[:_PER_MEMORY] for member in members)
            latest = members[-1]
            digest = Memory(
                f"{latest.id}-digest", text, DIGEST, latest.timestamp, session_id, scope=scope
            )
            tables.insert_summary(db, digest, [member.id for member in members])
