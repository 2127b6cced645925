"""Which of a session's past turns a store has already."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from hermes_scope.core.undo import StoredTurn

# A stock plugin may keep only the start of a message.
_OPENING = 200
_CLOCK_SLACK = 2.0


class PastTurn(NamedTuple):
    """A turn in Hermes' record."""

    message: str
    """As Hermes has it, which is as a stock plugin got it."""
    fingerprint: str
    replied_at: float


def stored_places(
    past: Sequence[PastTurn], ours: Sequence[StoredTurn], inherited: Collection[str]
) -> set[int]:
    """The places in `past` of the turns that are in our journal, or are a stock plugin's."""
    unmatched = defaultdict(list)
    for stored in reversed(ours):
        unmatched[stored.text].append(stored)
    ends = [turn.replied_at for turn in past]
    places = set()
    for place, turn in enumerate(past):
        # A repeat such as "yes" may have been stored one time and not another.
        twins = unmatched[turn.fingerprint]
        if twins and twins[-1].at <= turn.replied_at + _CLOCK_SLACK:
            twins.pop()
            places.add(place)
    # Hermes may mask a turn before we hear it, and redaction changes between releases.
    places.update(bisect_left(ends, stored.at) for group in unmatched.values() for stored in group)
    openings = set(map(_opening, inherited))
    return places | {place for place, turn in enumerate(past) if _opening(turn.message) in openings}


def _opening(message: str) -> str:
    return " ".join(message[: 2 * _OPENING].split())[:_OPENING]
