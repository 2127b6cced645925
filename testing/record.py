"""What an inspector reads from a store."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Record:
    """One stored item. The machine judges only the fields that are given."""

    text: str
    session: str | None = None
    """The Hermes session id, or gateway session key, that it is filed under."""
    bank: str | None = None
    parent: str | None = None
    """The session that it names as its own session's origin, or "" if it names none."""
    speaker: str | None = None
    """The member of a group that it is attributed to, or "" if it names none."""
