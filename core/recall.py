"""What a turn asks of each back end, and what they answer."""

from dataclasses import dataclass
from datetime import datetime

from hermes_scope.core.entries import Turn


@dataclass(frozen=True, slots=True)
class Query:
    """A message, in its conversation."""

    text: str
    now: datetime
    """In Hermes' time zone."""
    recent: tuple[Turn, ...] = ()
    """The last turns of the conversation, oldest first."""


@dataclass(frozen=True, slots=True)
class Recalled:
    """One answer to a turn's question."""

    text: str
    when: datetime | None = None
    heading: str = ""
    """The user's own preamble for such answers, shown once above them."""
