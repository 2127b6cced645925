"""Match the turns that we stored with the messages that Hermes marks as undone.

A sync carries no message id, and compaction renumbers messages, so text is the only link.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class StoredTurn:
    id: str
    fingerprint: str
    at: float


@dataclass(frozen=True, slots=True)
class Message:
    """A user message that got its reply, in Hermes' own record."""

    fingerprint: str
    at: float
    undone: bool


def undone_turns(turns: Sequence[StoredTurn], messages: Sequence[Message]) -> Iterator[str]:
    """The ids of the turns that were undone. Both lists run from oldest to newest."""
    for fingerprint in {message.fingerprint for message in messages if message.undone}:
        ours = [turn for turn in turns if turn.fingerprint == fingerprint]
        theirs = [message for message in messages if message.fingerprint == fingerprint]
        yield from (turn.id for turn, message in _pair(ours, theirs) if message.undone)


def _pair(turns: list[StoredTurn], messages: list[Message]) -> Iterator[tuple[StoredTurn, Message]]:
    """Pair up repeats of one text."""
    if len(messages) <= len(turns):
        # Compaction drops the oldest messages, and may restamp the rest.
        yield from zip(reversed(turns), reversed(messages), strict=False)
        return
    # Some messages are not ours: inherited by a branch, or with a sync still on its way.
    for turn in turns:
        distances = [abs(message.at - turn.at) for message in messages]
        yield turn, messages.pop(distances.index(min(distances)))
