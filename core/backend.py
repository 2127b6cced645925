"""The protocol that a back end implements, and the services that it is given."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from hermes_scope.core.entries import Accepted, Batch, Body, Entry, Forget, Write
from hermes_scope.core.forgetting import Trace
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.maintenance import Finding as Finding
from hermes_scope.core.maintenance import Maintenance
from hermes_scope.core.recall import Answer, Query, Recalled
from hermes_scope.core.settings import Settings
from hermes_scope.core.tools import Tool


class Session:
    """A back end's part of one session scope. Its container provides it as `session`."""

    def recall(self, query: str, timeout: float) -> Sequence[Recalled]:
        """Answer this turn's question, best first. An answer after `timeout` seconds is dropped."""
        return ()

    def answer(self, query: Query, timeout: float) -> Sequence[Recalled]:
        """Like `recall`, for a back end that also heeds the conversation so far."""
        return self.recall(query.text, timeout)

    def explain(self, query: Query, timeout: float) -> Answer:
        """Like `answer`, with the near misses if the back end can tell them."""
        return Answer(self.answer(query, timeout))

    def profile(self) -> Sequence[Recalled]:
        """What lastingly holds of this person or group, most important first."""
        return ()

    def prompt(self) -> str:
        """Text for the system prompt that only this session can give."""
        return ""

    def hear(self, hook: str, *args: Any, **kwargs: Any) -> str | None:
        """Learn that Hermes called a hook for this session, if the back end `listens`.

        It must not block. Only the answer to `on_pre_compress` is used.
        """
        return None


class Backend(Maintenance):
    """A back end's process-lifetime part. Its container provides it as `backend`.

    Building it must be cheap and leave no trace: Hermes asks for tools before it uses them.
    """

    tools: Sequence[Tool] = ()
    prompt: str = ""
    """A line for the system prompt."""
    batch_size: int = 1
    """How many turns of a session to deliver together."""
    quiet_spell: float = 30.0
    """Seconds without a turn after which a part-filled batch is delivered."""
    concurrency: int = 1
    """For how many addresses at once `deliver` may be called, each on a thread of its own."""
    atomic: bool = False
    """Shorthand that sets both `is_local` and `deduplicates`."""
    forgets: bool = False
    """Whether `deliver` carries out a `Forget`, and a `Mirror` whose action is "clear"."""
    takes_past: bool = True
    """Whether `hermes scope import` may give it turns, which it may have from elsewhere."""
    shows_status: bool = True
    """Whether Hermes may show the user that something was recalled."""
    listens: bool = False
    """Whether its sessions `hear` Hermes' hooks."""
    watches: Sequence[Path] = ()
    """Its own settings files. Once one changes, new agents get a new back end."""

    @property
    def is_local(self) -> bool:
        """Whether the store is on this machine, and so answers a turn at once, with no deadline."""
        return self.atomic

    @property
    def deduplicates(self) -> bool:
        """Whether the store skips an entry that it has seen, whoever delivers it, in any batch.

        Then any thread may deliver whatever waits for an address, as `Outbox.settle` does.
        """
        return self.atomic

    def backup_paths(self) -> Sequence[Path]:
        """Its files and folders that `hermes backup` should take. Those in the home are anyway."""
        return self.watches

    def start(self) -> None:
        """Begin warming up, without blocking. Called once, when the first agent arrives."""

    def address(self, key: ScopeKey, body: Body) -> str | None:
        """Say where a write belongs, or None to decline it. No I/O: the turn is waiting."""
        return key.bank

    def deliver(self, batch: Batch) -> Accepted | None:
        """Store a batch, so that storing it twice is the same as once.

        Raise `Unavailable` if the store is out of reach and `Rejected` if it will never take the
        batch. Any other exception is retried, and stops holding up the session if it persists.
        """
        raise NotImplementedError(f"{type(self).__name__} gave an address but cannot deliver")

    def trace(self, key: ScopeKey, forget: Forget) -> Trace | None:
        """Say what delivering this would remove, and change nothing. None if it cannot tell."""
        return None

    def drain(self, timeout: float) -> None:
        """The process may be about to exit: wait this long for work outside the journal."""

    def close(self) -> None:
        """Release threads, sockets and files."""


class Outbox(Protocol):
    """One back end's way into the journal."""

    def write(self, key: ScopeKey, body: Write) -> str:
        """Commit a write under the name of whoever is speaking, and return its entry's id."""

    def forget(self, key: ScopeKey, body: Forget, *, is_done_here: bool = False) -> None:
        """Commit a removal for every back end that `forgets`, or for the others only."""

    def undo_id(self, key: ScopeKey) -> str:
        """For a tool that writes to its store by itself: the id that a `Retraction` will name if
        the user undoes this turn. Empty outside a turn."""

    def speaking(self, key: ScopeKey) -> ScopeKey:
        """A scope's key, with the member of its group who has made this call."""

    def settle(self, address: str, *, at_most: int | None = None) -> Sequence[Entry]:
        """Deliver now what is pending for a store that `deduplicates`. Return what is left.

        A backlog of over `at_most` entries is left to the worker, since a turn is waiting. Of its
        turns, only the latest `at_most` are returned.
        """

    def waiting(self, address: str) -> Sequence[Entry]:
        """What is pending for a store that `deduplicates`, oldest first. Nothing is delivered."""

    def take(self, entry: str) -> Entry | None:
        """Remove a pending entry, for a store that must never be given it twice.

        Only one caller, of any process, gets it. The others get None.
        """

    def retracting(self, address: str) -> bool:
        """Whether an undone turn or a forgotten fact has yet to be removed from this address."""

    def scopes(self, home: Path) -> Sequence[ScopeKey]:
        """Everyone's scopes, for a store that has to work out whose its rows are."""

    def turns_of(self, principal: str) -> Sequence[str]:
        """The ids of the turns that a principal has given this back end."""

    def addresses_of(self, principal: str) -> Collection[str]:
        """Where this back end was told to put a principal's turns, under any earlier settings."""


class Notices(Protocol):
    """Tells people of a fault, once, and of its end."""

    def report(self, topic: str, text: str, principal: str | None = None) -> None:
        """Begin a fault, unless it is already known. With a principal, only they are told."""

    def resolve(self, topic: str, text: str = "") -> None:
        """End a fault, if there was one. Those who were told of it are told `text`."""


@dataclass(frozen=True, slots=True)
class Services:
    """What the application gives to each back end's container, as `services`."""

    home: Path
    settings: Settings
    outbox: Outbox
    notices: Notices
