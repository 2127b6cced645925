"""What the journal holds, and hands to back ends. These fields are the journal's stored format."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from hermes_scope.core.keys import ScopeKey


@dataclass(frozen=True, slots=True)
class Turn:
    """One exchange. `user` is empty if Hermes, and not a person, prompted the reply."""

    user: str
    assistant: str
    kind: Literal["turn"] = "turn"

    def map(self, change: Callable[[str], str]) -> "Turn":
        """The turn with `change` made to each side that has any words."""
        return Turn(self.user and change(self.user), self.assistant and change(self.assistant))

    @property
    def has_words(self) -> bool:
        return bool(self.user.strip() or self.assistant.strip())


@dataclass(frozen=True, slots=True)
class Retraction:
    """The user undid a turn."""

    turn: str
    """The id of the turn's entry, or of what one of its tools wrote."""
    batch: str | None = None
    """The id of the batch that carried it. None if there was none, or the store deduplicates."""
    kind: Literal["retraction"] = "retraction"


@dataclass(frozen=True, slots=True)
class Mirror:
    """A change that Hermes' built-in `memory` tool made to MEMORY.md or USER.md."""

    action: Literal["add", "replace", "remove", "clear"]
    """Only a back end that `forgets` gets "clear", which is for every entry of the target."""
    target: str
    content: str
    old_text: str = ""
    """A part of the entry that was replaced or removed."""
    kind: Literal["mirror"] = "mirror"

    def removes(self, target: str, content: str) -> bool:
        """Whether it takes away an entry that was there before it."""
        old = "" if self.action == "add" else self.old_text.strip()
        return target == self.target and (self.action == "clear" or bool(old and old in content))


@dataclass(frozen=True, slots=True)
class Forget:
    """Remove a fact from all that was stored before. Only a back end that `forgets` gets one."""

    statements: tuple[str, ...]
    """The fact, in each wording that is known."""
    words: str = ""
    """If given, any sentence that holds all of these words goes too."""
    memory_id: str = ""
    """The memory that was named, if one was."""
    replacement: str = ""
    """For a correction, that memory's new text. What agrees with it stays."""
    is_confined: bool = False
    """The fact is for this session only. It leaves the session's turns, and nothing else."""
    quotes: tuple[str, ...] = ()
    """Sentences that were found to allude to it, and that go wherever they stand unchanged."""
    kind: Literal["forget"] = "forget"


@dataclass(frozen=True, slots=True)
class Write:
    """What one of a back end's own tools asked to store. No other back end sees it."""

    action: str
    values: dict[str, Any]
    kind: Literal["write"] = "write"


Body = Turn | Retraction | Mirror | Forget | Write


@dataclass(frozen=True, slots=True)
class Entry:
    """One acknowledged write, already redacted."""

    id: str
    key: ScopeKey
    said_at: datetime
    body: Body
    number: int = 0
    """How many turns the session had, this entry included."""


def new_entry(key: ScopeKey, body: Body, said_at: datetime | None = None) -> Entry:
    return Entry(secrets.token_hex(12), key, said_at or datetime.now(UTC), body)


@dataclass(frozen=True, slots=True)
class Batch:
    """Entries to store together.

    Unless the back end deduplicates, they come from one session, several come together only if
    all are turns, and the same entries return under the same `id` until they are stored.
    """

    id: str
    address: str
    """What `Backend.address` answered when the entries were written."""
    entries: tuple[Entry, ...]
    receipt: str | None = None
    """From the last `Accepted` that the back end gave for this batch."""
    failures: int = 0


UNSENT = "unsent"
"""The receipt for a batch that has not reached the store, and so can still be withdrawn."""


@dataclass(frozen=True, slots=True)
class Accepted:
    """The store has the batch but has not finished with it: ask again, with this receipt."""

    receipt: str
    ask_again_in: float = 1.0
