"""The conversation so far, as one session's scope keeps it."""

from collections import deque

from hermes_scope.core.entries import Turn

_RECENT_TURNS = 4


class Conversation:
    def __init__(self) -> None:
        self._recent: deque[Turn] = deque(maxlen=_RECENT_TURNS)

    @property
    def recent(self) -> tuple[Turn, ...]:
        return tuple(self._recent)

    def add(self, turn: Turn) -> None:
        self._recent.append(turn)

    def reset(self) -> None:
        """A compression or an undo has changed what the model can see."""
        self._recent.clear()
