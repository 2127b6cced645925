"""The journal's tables. A change to them, or to `core.entries`, needs a new FORMAT and a migration.

`space` keeps apart the profiles that share one database. Times are seconds since the epoch.
"""

from pydantic import TypeAdapter
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

from hermes_scope.core.entries import Entry
from hermes_scope.core.undo import with_place

FORMAT = 3
CLAIM_SLOTS = 256
ENTRY = TypeAdapter(Entry)

metadata = MetaData()

stamp = Table("scope_format", metadata, Column("version", Integer, primary_key=True))

# One row for each entry and back end, deleted on delivery. Only `entry` holds anyone's words.
entries = Table(
    "scope_entries",
    metadata,
    Column("seq", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("space", Text, nullable=False),
    Column("backend", Text, nullable=False),
    Column("lane", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("id", Text, nullable=False),
    Column("principal", Text, nullable=False),
    Column("bank", Text, nullable=False),
    Column("session", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("written_at", Double, nullable=False),
    Column("batch", Text),
    Column("receipt", Text),
    Column("attempts", Integer, nullable=False, server_default="0"),
    Column("failures", Integer, nullable=False, server_default="0"),
    Column("set_aside", Boolean, nullable=False, server_default="0"),
    Column("due_at", Double, server_default="0"),
    Column("error", Text),
    Column("entry", Text, nullable=False),
    Column("flushed", Boolean, nullable=False, server_default="0"),
    Index("scope_entries_by_lane", "space", "backend", "lane", "seq"),
    sqlite_autoincrement=True,
)

# The ledger: one row for each bank that a principal's session has written to.
sessions = Table(
    "scope_sessions",
    metadata,
    Column("space", Text, primary_key=True),
    Column("principal", Text, primary_key=True),
    Column("session", Text, primary_key=True),
    Column("bank", Text, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("profile", Text, nullable=False),
    Column("parent", Text, nullable=False),
    Column("project", Text, nullable=False),
    Column("turns", Integer, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("active_at", Double, nullable=False),
    # Whether it may have mirrored an entry of MEMORY.md or USER.md.
    Column("mirrors", Boolean, nullable=False, server_default="1"),
    Index("scope_sessions_by_activity", "space", "principal", "active_at"),
)

# Where each turn went, so that it can be retracted after its text has left the journal. A tool's
# write has a row too, with its turn's session and time, and `BY_TOOL` for a place.
turns = Table(
    "scope_turns",
    metadata,
    Column("id", Text, primary_key=True),
    Column("backend", Text, primary_key=True),
    Column("space", Text, nullable=False),
    Column("principal", Text, nullable=False),
    Column("bank", Text, nullable=False),
    Column("session", Text, nullable=False),
    Column("lane", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("said_at", Double, nullable=False),
    Column("batch", Text),
    Column("retracted", Boolean, nullable=False, server_default="0"),
    Column("speaker", Text),  # In a group, the member's own principal.
    Index("scope_turns_by_session", "space", "session"),
)
BY_TOOL = "tool"
IS_BY_TOOL = turns.c.fingerprint.endswith(with_place("", BY_TOOL))

# How many of each session's undos, by Hermes' count, have been followed, and when the last was.
rewinds = Table(
    "scope_rewinds",
    metadata,
    Column("space", Text, primary_key=True),
    Column("session", Text, primary_key=True),
    Column("count", Integer, nullable=False),
    Column("followed_at", Double, nullable=False),
)

# What each principal has had forgotten or corrected, as digests of its words.
forgotten = Table(
    "scope_forgotten",
    metadata,
    Column("id", Text, primary_key=True),
    Column("space", Text, nullable=False),
    Column("principal", Text, nullable=False),
    Column("session", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("memory", Text, nullable=False),
    Column("digests", Text, nullable=False),
    Column("is_confined", Boolean, nullable=False),
    Column("is_said_again", Boolean, nullable=False, server_default="0"),
    Index("scope_forgotten_by_time", "space", "principal", "at"),
)

# When each principal was last erased.
erasures = Table(
    "scope_erasures",
    metadata,
    Column("space", Text, primary_key=True),
    Column("principal", Text, primary_key=True),
    Column("erased_at", Double, nullable=False),
)

# When each principal was talking off the record. `ended_at` is NULL while they still are.
off_record = Table(
    "scope_off_record",
    metadata,
    Column("space", Text, primary_key=True),
    Column("principal", Text, primary_key=True),
    Column("began_at", Double, primary_key=True),
    Column("ended_at", Double),
)

# The latest notice on each topic, for `status`.
notices = Table(
    "scope_notices",
    metadata,
    Column("space", Text, primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("principal", Text),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# On PostgreSQL, a process that locks a slot may deliver to the addresses that hash to it.
claims = Table(
    "scope_claims", metadata, Column("slot", Integer, primary_key=True, autoincrement=False)
)
