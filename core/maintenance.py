"""What a back end can do for the commands, outside any conversation. `Backend` inherits it.

Every method has a default, so a back end implements only what its store allows. Wherever a method
takes `keys`, they are all the known scopes of one principal, and there is at least one.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any, Literal

from hermes_scope.core.entries import Write
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.members import Member
from hermes_scope.core.moving import Config, Dialogue, MoveIn, Mover

Record = Mapping[str, Any]
"""One item of an export, in the back end's own form. It must convert to JSON."""

Kind = Literal["turn", "saved", "triple"]


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of `status` and `doctor`."""

    subject: str
    detail: str
    remedy: str = ""
    """What to do about it. A finding that has a remedy is a fault."""


@dataclass(frozen=True, slots=True)
class BankState:
    """A bank on this machine, as `status` lists it."""

    name: str
    path: Path
    bytes: int
    memories: int = 0
    triples: int = 0
    vectors: int = 0
    error: str | None = None


@dataclass(frozen=True, slots=True)
class StoredMemory:
    """One memory, as a person who browses sees it. A request and its answer are one."""

    id: str
    kind: Kind
    text: str
    when: datetime | None = None
    reply: str = ""
    speaker: str = ""
    bank: str = ""
    session: str = ""
    """Hermes' id for the session that it came from, if that is known."""
    project: str = ""
    triple: tuple[str, str, str] | None = None
    ended: datetime | None = None
    """When it stopped holding, or will."""
    reply_id: str = ""


@dataclass(frozen=True, slots=True)
class MemoryFilter:
    """The memories that meet every condition given."""

    kinds: Collection[Kind] = ()
    since: datetime | None = None
    before: datetime | None = None
    sessions: Collection[str] | None = None
    """A project is given as its sessions, which the ledger knows."""
    id_prefix: str = ""
    """How the id starts. An id that is a row's number, such as `triple:12`, has to be whole."""


@dataclass(frozen=True, slots=True)
class Merge:
    """Records that `export` once gave, to be added to a principal's memory."""

    keys: Sequence[ScopeKey]
    records: Iterable[Record]
    """They can be read once, and may not all fit in memory."""
    screen: Callable[[str, str], str]
    """Given a memory's id and text, what may be stored of it. Empty if all was forgotten."""
    apply: bool
    """If false, only count."""


class Maintenance:
    starts_on_use: bool = False
    """Whether asking the store anything would start a daemon. Previews then leave it alone."""

    def examine(self, *, thorough: bool) -> Iterable[Finding]:
        """Report on the store's health: briefly for `status`, thoroughly for `doctor`."""
        return ()

    def local_banks(self) -> Sequence[BankState] | None:
        """The banks that it keeps on this machine. None if it keeps them elsewhere."""
        return None

    def diagnose(self, topic: str, notice: str) -> Finding | None:
        """The fault that a running Hermes' notice stands for, if `examine` cannot see it."""
        return None

    def warm_up(self, key: ScopeKey) -> str:
        """Get ready to answer this scope as a turn would, with no download. Say what is lacking."""
        return ""

    def memories(
        self, keys: Sequence[ScopeKey], chosen: MemoryFilter, limit: int, offset: int = 0
    ) -> Sequence[StoredMemory] | None:
        """A page of a principal's memories, newest first. None if the store cannot be browsed."""
        return None

    def memory(self, keys: Sequence[ScopeKey], id_: str) -> StoredMemory | None:
        """One of a principal's memories. None if they have none with this id."""
        return None

    def triple_history(
        self, keys: Sequence[ScopeKey], subject: str, predicate: str
    ) -> Sequence[StoredMemory]:
        """Every value that a triple has had, newest first."""
        return ()

    def counts_by_day(self, keys: Sequence[ScopeKey], chosen: MemoryFilter) -> Mapping[date, int]:
        """How many memories each day has, in Hermes' time zone."""
        return {}

    def saving(self, text: str) -> Write | None:
        """The write with which its own tool saves a text. None if it has no such tool."""
        return None

    def export(self, keys: Sequence[ScopeKey]) -> Iterable[Record] | None:
        """All that is stored for a principal, read as it is iterated.

        None means that this back end can neither export nor erase.
        """
        return None

    def describe(self, record: Record) -> tuple[str, str]:
        """The bank and the kind under which a preview counts an exported record."""
        return str(record.get("bank", "")), "records"

    def said_at(self, record: Record) -> datetime | None:
        """When an exported record was said. After an `erase`, only later ones are imported."""
        with suppress(KeyError, TypeError, ValueError):
            return datetime.fromisoformat(record["said_at"])
        return None

    def member_in(self, record: Record) -> str | None:
        """Which member of a group an exported record came from, as `member_of` names them."""
        return None

    def merge(self, merge: Merge) -> Counter[str] | None:
        """Store the records that are new, so that merging twice is the same as once.

        Count the memories as "added", "present" or "forgotten". None if it cannot import.
        """
        return None

    def erase(self, keys: Sequence[ScopeKey]) -> Sequence[str] | None:
        """Delete what `export` gives, or raise `ScopeError`.

        Return a sentence on each place, beyond our reach, where some of their words may remain.
        """
        return None

    def erase_member(self, member: Member) -> Sequence[str]:
        """Delete what a person said in groups. Their turns there are then retracted too.

        It answers, and fails, as `erase` does.
        """
        return ()

    def mover(self) -> Mover | None:
        """What moves sessions between its banks, if they can be moved."""
        return None

    @classmethod
    def adopt_settings(cls, home: Path, config: Config, say: Dialogue) -> None:
        """Carry over a stock plugin's settings. Setup calls this before it opens any back end."""

    def inherited_messages(self, key: ScopeKey, chat_key: str) -> Collection[str]:
        """The user messages, or their beginnings, that a stock plugin stored for a session.

        `chat_key` is the gateway's lasting name for its chat. This is asked of every session.
        """
        return ()

    def move_in(self, setup: MoveIn) -> None:
        """Give each person what was stored before they had their present bank. Safe to repeat."""
