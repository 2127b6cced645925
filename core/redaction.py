"""Replace the credentials in a text."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from hermes_scope.core import credentials
from hermes_scope.core.credentials.named import is_credential
from hermes_scope.core.credentials.names import mentions_password
from hermes_scope.core.credentials.shapes import is_unlike_words

REDACTED = "[REDACTED]"

_MAX_ECHOES = 32
# What a development set-up uses is no secret, and is also the name of its user or its program.
_DEFAULT_PASSWORD = re.compile(
    r".{0,3}|pass(?:word)?|secret|admin|root|user|test|guest|example|postgres|mysql|redis|mongo",
    re.IGNORECASE,
)
_PHRASE = re.compile(r"[ -].*[ -]|[a-z][A-Z]|.{12}")


class Redacted(NamedTuple):
    text: str
    secrets: tuple[str, ...]
    """What was taken out. Keep it in memory only."""


def redact(text: str) -> Redacted:
    """Replace each credential in a text."""
    pieces, secrets, kept_to = [], [], 0
    for start, stop in credentials.spans(text):
        if start >= kept_to:
            pieces += [text[kept_to:start], REDACTED]
        secrets.append(text[start:stop])
        kept_to = max(kept_to, stop)
    return Redacted("".join(pieces) + text[kept_to:], tuple(dict.fromkeys(secrets)))


def redact_echoes(text: str, secrets: Iterable[str]) -> str:
    """Replace secrets that were found elsewhere, where they stand as whole tokens."""
    for secret in islice(secrets, _MAX_ECHOES):
        if secret not in text or _DEFAULT_PASSWORD.fullmatch(secret):
            continue
        # A password may be an ordinary word, which is only an echo in talk of passwords.
        if is_unlike_words(secret) or _PHRASE.search(secret) or mentions_password(text):
            text = re.sub(_whole_token(secret), REDACTED, text)
    return text


def redact_named(name: str, value: str) -> str:
    """Replace a value whose name, as in a mapping or a triple, shows it to be a credential."""
    return REDACTED if is_credential(name, value) else value


def _whole_token(secret: str) -> str:
    """A pattern for a secret that is not part of a longer word, amount, date or phone number."""
    edge = "[0-9A-Za-zÀ-ɏЀ-ӿ]"  # Scripts that have no spaces do not continue a token.
    pattern = f"(?<!{edge}){re.escape(secret)}(?!{edge})"
    return rf"(?<!\d[.,/-]){pattern}(?![.,/-]\d)" if secret.isdigit() else pattern
