"""Moving memories: between a back end's banks, and in from a stock plugin during setup."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.places import Places
from hermes_scope.core.speakers import Speakers

Advance = Callable[[int], object]
"""Hears how many more steps of a long task are done."""

UNFINISHED = "moving"
"""The side file that names the moves under way. Whoever finds it afterwards finishes them."""

Counts = Counter[str]
"""Of "memories", "vectors", "triples" and "derived" rows."""


class Progress(Protocol):
    def __call__(self, label: str, total: int | None = None) -> AbstractContextManager[Advance]:
        """Show that a long task is running."""


def unseen(label: str, total: int | None = None) -> AbstractContextManager[Advance]:
    """A `Progress` that shows nothing."""
    return nullcontext(int)


@dataclass(frozen=True, slots=True)
class TripleFilter:
    """Triples that meet every condition given. The days are those on which they were written."""

    subject: str | None = None
    source: str | None = None
    since: str | None = None
    until: str | None = None


@dataclass(frozen=True, slots=True)
class Move:
    source: str
    target: str
    session: str = ""
    """Hermes' id for the session, or the gateway's key under which a stock plugin filed it."""
    principal: str = OWNER
    """Whose session it is. Empty if that is unknown."""
    triples: TripleFilter | None = None
    whole: bool = False
    """Whether to take all that the bank has, with what belongs to no session."""
    turns: frozenset[str] | None = None
    """Only these of the session's turns, because someone else has used its id in the bank."""


@dataclass(frozen=True, slots=True)
class Moved:
    counts: Counts
    backup: Path | None
    """None if there was nothing to move."""


class Mover(Protocol):
    """A back end's part of a move. The journal's part is done for it."""

    def banks(self) -> Sequence[str]:
        """Those that exist."""

    def sessions(self, bank: str) -> Collection[str]:
        """Hermes' ids for the sessions that have something in a bank."""

    def count(self, move: Move) -> Counts:
        """What the move would take."""

    def triples(self, move: Move) -> Sequence[Sequence[str]]:
        """The subject, predicate and object of each triple that the move's filter picks."""

    def carry(self, moves: Sequence[Move], advance: Advance) -> Moved:
        """Make the moves, after one backup. If this is killed, running it again finishes it."""

    def release(self, bank: str, session: str, *, spans_sessions: bool) -> None:
        """Let a bank's person recall as much of a session as a stock plugin let them."""

    def take_back(self, move: Move, backup: str) -> bool:
        """Move what names no session, and was in the target when that backup was made.

        Say False if the backup is gone.
        """

    def stored_turns(self, bank: str, turns: Collection[str]) -> set[str]:
        """Those of the turns that are in the bank."""

    def lost_turns(self, bank: str, turns: Collection[str]) -> set[str]:
        """Those of the delivered turns of which the bank has no sign, not even of their removal."""

    def delete_turns(self, bank: str, turns: Collection[str]) -> None:
        """Remove turns that were undone while they were being moved."""


@dataclass(frozen=True, slots=True)
class Choices:
    """The options of `hermes scope setup`. The defaults are the safe choices."""

    owners: tuple[str, ...] = ()
    claims: tuple[str, ...] = ()
    move_users: bool = False
    recall_old: bool = False
    private: bool = False
    former_owners: tuple[str, ...] = ()
    """The principals that `--disown` has just made guests again. What is theirs goes to them."""


class Dialogue(Protocol):
    """What setup says and asks."""

    def did(self, text: str) -> None: ...

    def note(self, text: str) -> None: ...

    def fault(self, text: str) -> None:
        """Something that failed without stopping the rest."""

    def leave(self, purpose: str, options: str) -> None:
        """Name the options of setup that would do what has not been done."""

    def offer(self, purpose: str, option: str, *, chosen: bool, default: bool = True) -> bool:
        """Whether to do something: chosen by its option, or else agreed to now."""

    def progress(self, label: str, total: int | None = None) -> AbstractContextManager[Advance]:
        """Show that a long task is running."""


class Config(Protocol):
    """Hermes' config.yaml. Keys are dotted paths, and each change says whether it was one."""

    written: Mapping[str, Any]
    profile: str

    def get(self, key: str) -> Any: ...

    def names(self, key: str) -> list[str]: ...

    def set(self, key: str, value: object) -> bool: ...

    def add(self, key: str, *names: str) -> bool: ...


class MoveIn(Protocol):
    """What setup gives one back end."""

    choices: Choices
    """Its `owners` are the accounts that were named in this run, by option or by answer."""
    say: Dialogue
    config: Config
    places: Places
    speakers: Speakers

    def owner(self) -> ScopeKey:
        """The owner's scope, at their own terminal."""

    def scopes(self) -> Sequence[ScopeKey]:
        """Everyone's scopes, those from the stock plugins' time included."""

    def tool_calls(self, tool: str) -> Iterable[tuple[str, Mapping[str, Any], Mapping[str, Any]]]:
        """The session, arguments and result of each call in Hermes' record, oldest first."""

    def move(self, moves: Sequence[Move], where: str) -> None:
        """Have the back end's mover make those that move anything, and report it."""

    def deliver(self) -> int:
        """Deliver the owner's pending writes to this back end, and count those that are left."""

    def readdress(self, batch: str, source: str, target: str) -> None:
        """Have an /undo look for a batch's turns where they have been copied to."""
