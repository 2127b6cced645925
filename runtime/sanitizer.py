"""Make one agent's texts fit to store. Each is searched once, and a secret stays out once seen.

It belongs to the agent and not to a scope, because a sync finds its session by its redacted text.
"""

from collections import deque
from collections.abc import Iterable
from typing import Any

from hermes_scope.core.entries import Turn
from hermes_scope.core.identity import Caller
from hermes_scope.core.redaction import redact_echoes
from hermes_scope.core.settings import Settings
from hermes_scope.core.speech import answered, spoken
from hermes_scope.core.text import sanitize_arguments, scan
from hermes_scope.hermes.messages import Messages, as_synced, flatten
from hermes_scope.runtime.withheld import Withheld

_SECRETS_KEPT = 32
# A turn's message comes back at its prefetch, at its sync, which the next turn may overtake, and
# among the conversation's last turns.
_MESSAGES_KEPT = 6


class Sanitizer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._secrets: deque[str] = deque(maxlen=_SECRETS_KEPT)
        self._messages: deque[tuple[str, str]] = deque(maxlen=_MESSAGES_KEPT)
        self._caught_up_on = ""

    def catch_up(self, session: str, history: Messages) -> None:
        """Learn the secrets that were told before this agent joined a session."""
        if session != self._caught_up_on:
            self._caught_up_on = session
            newer, current = tuple(self._secrets), tuple(self._messages)[-1:]
            for message in history:
                if message.get("role") == "user":
                    self.message(as_synced(message.get("content")))
            self._learn(reversed(newer))
            self._messages += current

    def message(self, text: str) -> str:
        """A user's message, redacted by its own words alone, so that its fingerprint is stable."""
        for given, redacted in tuple(self._messages):
            if given == text:
                return redacted
        redacted, secrets = scan(text)
        self._learn(secrets)
        self._messages.append((text, redacted))
        return redacted

    def spoken(self, caller: Caller, message: str) -> str:
        """What the person themselves wrote in a message."""
        redacted = redact_echoes(self.message(message), tuple(self._secrets))
        return spoken(redacted, sender_of(caller))

    def turn(self, caller: Caller, message: str, reply: str) -> Turn:
        return Turn(*self._settings.kept(self.spoken(caller, message), answered(self.text(reply))))

    def without_ignored(self, caller: Caller, messages: Messages, withheld: Withheld) -> Messages:
        """A transcript without the messages that match `ignore_patterns`, or answer or echo one."""
        patterns = self._settings.ignore_patterns
        if not patterns.patterns:
            return messages
        kept, is_ignored = [], False
        for message in messages:
            text = flatten(message.get("content"))
            if message.get("role") == "user":
                is_ignored = patterns.match(spoken(text, sender_of(caller)))
            if not (is_ignored or patterns.match(text)):
                rest = withheld.cut(text) if message.get("role") == "assistant" else text
                kept.append(message if rest == text else {**message, "content": rest})
        return kept

    def text(self, text: str) -> str:
        redacted, secrets = scan(text)
        self._learn(secrets)
        return redact_echoes(redacted, tuple(self._secrets))

    def arguments(self, arguments: object) -> dict[str, Any]:
        return sanitize_arguments(arguments, tuple(self._secrets))

    def _learn(self, secrets: Iterable[str]) -> None:
        self._secrets.extendleft([each for each in secrets if each not in tuple(self._secrets)])


def sender_of(caller: Caller) -> str:
    """The name that Hermes may have put before this caller's messages."""
    return caller.user_name if caller.is_group else ""
