"""One agent's redaction: each text is searched once, and a secret stays out once it is seen.

It belongs to the agent and not to a scope, because a sync finds its session by its redacted text.
"""

from collections import deque
from typing import Any

from hermes_scope.core.redaction import redact_echoes
from hermes_scope.core.text import sanitize_arguments, scan

_SECRETS_KEPT = 32
# A turn's message comes back at its prefetch, and at its sync, which the next turn may overtake.
_MESSAGES_KEPT = 2


class Redactor:
    def __init__(self) -> None:
        self._secrets: deque[str] = deque(maxlen=_SECRETS_KEPT)
        self._messages: deque[tuple[str, str]] = deque(maxlen=_MESSAGES_KEPT)

    def message(self, text: str) -> str:
        """A user's message, redacted by its own words alone, so that its fingerprint is stable."""
        for given, redacted in tuple(self._messages):
            if given == text:
                return redacted
        redacted, secrets = scan(text)
        self._secrets.extendleft([each for each in secrets if each not in tuple(self._secrets)])
        self._messages.append((text, redacted))
        return redacted

    def without_echoes(self, redacted: str) -> str:
        return redact_echoes(redacted, tuple(self._secrets))

    def text(self, text: str) -> str:
        return self.without_echoes(scan(text).text)

    def arguments(self, arguments: object) -> dict[str, Any]:
        return sanitize_arguments(arguments, tuple(self._secrets))
