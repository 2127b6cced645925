"""Match the turns that we stored with the messages that Hermes marks as undone.

A sync carries no message id, and compaction renumbers messages, so text is the only link.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

_CLOCK_SLACK = 2.0


@dataclass(frozen=True, slots=True)
class StoredTurn:
    id: str
    fingerprint: str
    at: float


@dataclass(frozen=True, slots=True)
class Message:
    """A user message that got its reply, in Hermes' own record."""

    fingerprint: str
    replied_at: float
    undone: bool


def undone_turns(turns: Sequence[StoredTurn], messages: Sequence[Message]) -> Iterator[str]:
    """The ids of the turns that were undone. Both lists run from oldest to newest."""
    for fingerprint in {message.fingerprint for message in messages if message.undone}:
        ours = [turn for turn in turns if turn.fingerprint == fingerprint]
        theirs = [message for message in messages if message.fingerprint == fingerprint]
        yield from (turn.id for turn, message in _pair(ours, theirs) if message.undone)


def _pair(turns: list[StoredTurn], messages: list[Message]) -> Iterator[tuple[StoredTurn, Message]]:
    """Pair up repeats of one text.

    Either side can have more: compaction drops messages, a branch inherits them, and a sync may
    be on its way. So each message takes the last free turn that began before its reply.
    """
    taken: dict[int, int] = {}
    for slack in (0.0, _CLOCK_SLACK):
        for m, message in enumerate(messages):
            free = (t for t, turn in enumerate(turns) if turn.at <= message.replied_at + slack)
            last = max(set(free) - set(taken.values()), default=None)
            if m not in taken and last is not None:
                taken[m] = last
    # Compaction restamps the messages that it keeps, but never reorders them.
    for m, t in zip(sorted(taken), sorted(taken.values()), strict=True):
        yield turns[t], messages[m]
