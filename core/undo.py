"""Match the turns that we stored with the messages that Hermes marks as undone.

A sync carries no message id, and compaction renumbers messages, so the links are text and time.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

_PLACE_MARK = "@"
# The group of texts that only one side has, as when Hermes masks a turn before we see it.
_UNMATCHED = ""


@dataclass(frozen=True, slots=True)
class StoredTurn:
    id: str
    fingerprint: str
    """Of the user's message, perhaps `with_place`."""
    at: float

    @property
    def text(self) -> str:
        """The fingerprint of the message alone."""
        return self.fingerprint.partition(_PLACE_MARK)[0]


@dataclass(frozen=True, slots=True)
class Message:
    """A user message that got its reply, in Hermes' own record."""

    fingerprint: str
    replied_at: float
    undone: bool
    not_before: float = -inf
    """The earliest that its turn can have begun."""


def with_place(fingerprint: str, place: str) -> str:
    """A turn's fingerprint with its place in the conversation. Only a retry has both again."""
    return f"{fingerprint}{_PLACE_MARK}{place}" if place else fingerprint


def place_in(fingerprint: str) -> str:
    return fingerprint.partition(_PLACE_MARK)[2]


def undone_turns(turns: Sequence[StoredTurn], messages: Sequence[Message]) -> Iterator[str]:
    """The ids of the turns that were undone. Turns are in order of time, messages of record."""
    shared = {turn.text for turn in turns} & {message.fingerprint for message in messages}
    ours, theirs = defaultdict(list), defaultdict(list)
    for turn in turns:
        ours[turn.text if turn.text in shared else _UNMATCHED].append(turn)
    for message in messages:
        theirs[message.fingerprint if message.fingerprint in shared else _UNMATCHED].append(message)
    for text, group in theirs.items():
        pairs = _pair(ours[text], group, by_time_alone=text == _UNMATCHED)
        yield from (turn.id for turn, message in pairs if message.undone)


def _pair(
    turns: list[StoredTurn], messages: list[Message], *, by_time_alone: bool
) -> Iterator[tuple[StoredTurn, Message]]:
    """Pair up turns and messages that their text does not tell apart.

    Either side can have more: Hermes erases messages, a branch inherits them, and a sync may be on
    its way. So each message takes the last free turn that began before its reply.
    """

    def fits(turn: int, message: Message) -> bool:
        return not by_time_alone or turns[turn].at >= message.not_before

    taken: dict[int, int] = {}
    begun: list[int] = []
    later = deque(range(len(turns)))
    for m, message in enumerate(messages):
        while later and turns[later[0]].at <= message.replied_at:
            begun.append(later.popleft())
        if begun and fits(begun[-1], message):
            taken[m] = begun.pop()
    # Compaction restamps the messages that it keeps, but never reorders them.
    in_order = sorted(taken, key=lambda m: messages[m].replied_at)
    taken = dict(zip(in_order, sorted(taken.values()), strict=True))
    # Hermes records a reply before it syncs it, so a turn is later only if the clock stepped back.
    free = [*begun, *later]
    for m, message in reversed(list(enumerate(messages))):
        is_later = free and turns[free[-1]].at > message.replied_at
        if m not in taken and is_later and fits(free[-1], message):
            taken[m] = free.pop()
    return ((turns[t], messages[m]) for m, t in taken.items())
