"""Text on its way in: made storable, bounded, and rid of credentials."""

import hashlib
import re
from collections.abc import Collection, Mapping
from typing import Any

from hermes_scope.core.errors import ArgumentError
from hermes_scope.core.redaction import Redacted, redact, redact_echoes, redact_named

MAX_CHARACTERS = 1_000_000
MAX_DEPTH = 32
CUT_MARK = f" [cut: longer than {MAX_CHARACTERS:,} characters]"

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# A credential that straddles the limit must be seen whole to be recognized.
_LOOK_PAST_LIMIT = 20_000


def storable(text: str) -> str:
    """Replace NULs and lone surrogates, which databases and JSON parsers refuse."""
    return _UNSTORABLE.sub("\ufffd", text)


def storable_id(identifier: str) -> str:
    """Like `storable`, but ids that differ still differ."""
    return _UNSTORABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", identifier)


def scan(text: str) -> Redacted:
    """A text as it may be stored, and the secrets in it. Past the limit it is cut and marked."""
    clean, secrets = redact(storable(text[: MAX_CHARACTERS + _LOOK_PAST_LIMIT]))
    if len(text) > MAX_CHARACTERS:
        clean = clean[:MAX_CHARACTERS] + CUT_MARK
    return Redacted(clean, secrets)


def sanitize(text: str, prompt: str = "") -> str:
    """A message, or a prompt's reply, as it may be stored."""
    return redact_echoes(scan(text).text, scan(prompt).secrets if prompt else ())


def sanitize_arguments(arguments: object, secrets: Collection[str] = ()) -> dict[str, Any]:
    """A tool call's arguments as they may be stored or sent. Past the limit they are refused."""
    if not isinstance(arguments, Mapping):
        raise ArgumentError("the arguments must be a JSON object")
    if _size(arguments, MAX_DEPTH) > MAX_CHARACTERS:
        raise ArgumentError(
            f"the arguments exceed {MAX_CHARACTERS:,} characters; store a summary, or split them"
        )
    return dict(sanitize_value(arguments, secrets=secrets))


def _size(value: object, depth: int) -> int:
    if depth == 0:
        raise ArgumentError(f"the arguments are nested more than {MAX_DEPTH} deep")
    if isinstance(value, Mapping):
        # The names of the arguments themselves are the tool's, and do not count.
        value = [*value.values(), *(value if depth < MAX_DEPTH else ())]
    if isinstance(value, list | tuple):
        return sum(_size(item, depth - 1) for item in value)
    return len(value) if isinstance(value, str) else 0


def sanitize_value(value: Any, name: str = "", secrets: Collection[str] = ()) -> Any:
    """Sanitize every text in a JSON value, and remove the echoes of `secrets` from it.

    `name` is the key that the value is stored under.
    """
    if isinstance(value, Mapping):
        return {
            sanitize(str(key)): sanitize_value(item, str(key), secrets)
            for key, item in value.items()
        }
    if isinstance(value, list | tuple):
        return [sanitize_value(item, name, secrets) for item in value]
    if isinstance(value, str):
        return redact_named(name, redact_echoes(scan(value).text, secrets))
    return value


def fingerprint(text: str) -> str:
    """Identify a text, whatever its spacing, without keeping it."""
    return hashlib.sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:24]
