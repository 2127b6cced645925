"""The conversation so far, as one session's scope keeps it."""

from collections import deque
from collections.abc import Callable

from hermes_scope.core.entries import Turn
from hermes_scope.core.identity import Caller
from hermes_scope.core.keys import ScopeKey
from hermes_scope.hermes.context import as_sent, exchanges, is_kept_by_client
from hermes_scope.hermes.messages import Messages, as_synced, flatten
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.runtime.sanitizer import Sanitizer
from hermes_scope.search.visibility import is_within

_RECENT_TURNS = 4


class Conversation:
    """What the model can see, and the last turns in the form in which they may be stored.

    Each turn it reads Hermes' live messages, or else state.db. With neither, it follows the syncs.
    """

    def __init__(self, key: ScopeKey, transcript: Transcript) -> None:
        self._session = key.session
        self._is_branch = bool(key.parent)
        self._transcript = transcript
        self._recent: deque[Turn] = deque(maxlen=_RECENT_TURNS)
        self._turns = 0
        self._is_current = False
        self._is_recorded = False
        self._system_prompt = ""
        self._sent: list[str] = []
        self._undone: list[str] = []
        self._recalled = ""
        self.has_recall = False
        """Whether this turn's message has been given its memories already."""

    @property
    def recent(self) -> tuple[Turn, ...]:
        return tuple(self._recent)

    def begin_turn(self, history: Messages | None, sanitizer: Sanitizer, caller: Caller) -> None:
        self.has_recall = False
        if not self._is_current:
            self._system_prompt = self._transcript.system_prompt(self._session)
            # The session that was branched from keeps such a turn, but this one is done with it.
            said = self._transcript.said([self._session] if self._is_branch else [])
            self._undone = [message.text for message in said if message.is_undone]
        if (history := self._recorded() if history is None else history) is not None:
            sanitizer.catch_up(self._session, history)
            self._sent = [as_sent(message) for message in history]
            turns = list(exchanges(history))
            if not self._is_current or len(turns) != self._turns:  # Redaction is not free.
                last = (
                    sanitizer.turn(caller, as_synced(asked), flatten(reply))
                    for asked, reply in turns[-_RECENT_TURNS:]
                )
                self._recent = deque(filter(_has_words, last), _RECENT_TURNS)
                self._turns = len(turns)
        self._is_current = not is_kept_by_client(self._session)

    def recalled(self, block: str) -> None:
        """It stays in sight only if its turn is answered."""
        self._recalled = block

    def add(self, turn: Turn) -> None:
        if turn not in self.recent[-1:]:  # The next turn may have overtaken this one's sync.
            self._recent.append(turn)
            self._turns += 1
        self._sent += turn.user, turn.assistant, self._recalled
        self._recalled = ""

    def reset(self) -> None:
        """A compression or an undo has changed what the model can see."""
        self._is_current = False
        self._recent.clear()
        self._sent, self._recalled = [], ""

    def visibility(self, *also: str) -> Callable[[str], bool]:
        """Tells whether the model can see a text, here or in `also`."""
        in_sight = "\n".join([self._system_prompt, *also, *self._sent, *self._undone])
        return lambda text: is_within(text, in_sight)

    def _recorded(self) -> Messages | None:
        if is_kept_by_client(self._session):  # What state.db has may be another conversation.
            return []
        messages = self._transcript.context(self._session)
        self._is_recorded |= bool(messages)
        return messages if self._is_recorded else None


def _has_words(turn: Turn) -> bool:
    return bool(turn.user.strip() or turn.assistant.strip())
