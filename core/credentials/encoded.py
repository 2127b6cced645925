"""Credentials in base64 that stands by itself: a key's random bytes, or text that holds one."""

import base64
import re
from collections.abc import Callable, Iterator

from hermes_scope.core.credentials.issued import is_name_or_public, is_part_of_data
from hermes_scope.core.credentials.names import names_public_value
from hermes_scope.core.credentials.shapes import UUID, is_random, without_separators
from hermes_scope.core.credentials.values import Span

_BASE64 = re.compile(
    r"(?<![\w/+.~%-])[\w+/-]{40,}+(?:\.[\w-]{8,}+){0,8}={0,2}+(?![\w/+=-]|\.\w)", re.ASCII
)
_BASIC = re.compile(r"asic(?<=\b[Bb]asic) ([A-Za-z0-9+/]{8,8192}+={0,2})")
_FOLDER = re.compile(r"(?:\A|/)[a-z-]{5,}+/|\A//|" + UUID.pattern)
_NEXT_LINE = re.compile(r"(?<!=)\r?\n *+[A-Za-z0-9+/]++=*+(?<=[\w+/=]{20})(?!\S)")
# Keys are short, and data is long. But only tokens use the alphabet that is made for URLs.
_LONGEST_KEY, _LONGEST_TOKEN = 128, 8192


def spans(text: str, find: Callable[[str], object]) -> Iterator[Span]:
    """`find` looks for credentials in a decoded text."""
    yield from (match.span(1) for match in _BASIC.finditer(text) if _is_login(match[1]))
    for match in _BASE64.finditer(text):
        if len(match[0]) <= _LONGEST_TOKEN and not match[0].islower():
            decoded = _decoded(match[0])
            if find(decoded) if decoded else _is_key(match):
                yield match.span()


def _decoded(value: str) -> str:
    try:
        return base64.urlsafe_b64decode(f"{value}==").decode()
    except ValueError:
        return ""


def _is_login(value: str) -> bool:
    decoded = _decoded(value)
    return len(value) % 4 == 0 and ":" in decoded and decoded.isprintable() and decoded.isascii()


def _is_key(match: re.Match[str]) -> bool:
    text, value = match.string, match[0]
    if value.isalnum() or (len(value) > _LONGEST_KEY and "-" not in value and "_" not in value):
        return False
    before = text[max(match.start() - 40, 0) : match.start()]
    if is_part_of_data(before) or _NEXT_LINE.match(text, match.end()):
        return False
    if names_public_value(before.rpartition("\n")[2]) or is_name_or_public(value):
        return False
    if _FOLDER.search(value):
        return False
    letters = without_separators(value)
    is_dense = len(letters) * 6 > len(value) * 5
    return is_dense and is_random(letters[:512], 36)
