"""Credentials that are known by what they are called, in settings, code or a sentence.

The less that the name and what joins it to the value say, the more the value's form must.
"""

import re
from collections.abc import Iterator

from hermes_scope.core.credentials.fields import in_field
from hermes_scope.core.credentials.mentions import Mention, is_surely_password
from hermes_scope.core.credentials.names import (
    FOREIGN_PASSWORDS,
    STEMS,
    Kind,
    kind_of,
    names_public_value,
)
from hermes_scope.core.credentials.sentences import before_name, in_sentence
from hermes_scope.core.credentials.shapes import (
    end_of_wrapped,
    is_generated,
    is_placeholder,
    is_random,
    is_scrambled,
    is_standard,
)
from hermes_scope.core.credentials.values import (
    Span,
    is_app_password,
    is_code,
    is_literal_secret,
    is_reference,
)

_STEM = re.compile("|".join([*FOREIGN_PASSWORDS, *STEMS]))
_NEARBY = re.compile(r"(?<![\w/+.%-])[\w+/~-][\w+/~.-]{19,}+=*+", re.ASCII)
_SHORT_NEARBY = re.compile(
    r"(?<![^\s:=/(),])[A-Za-z0-9][\w!#$%&*+?^@~]{7,31}+(?![^\s/(),.;])(?!\.\w|\()", re.ASCII
)
_SHORT_REACH = 32
_GIVEN = re.compile(r"""[=:("'`]\s*\Z|\A\s+\Z""")
_REACH = 100
_ENCODED = re.compile(r"[A-Za-z0-9+/\r\n]++")


def spans(text: str, lowered: str) -> Iterator[Span]:
    position = 0
    while stem := _STEM.search(lowered, position):
        name = Mention.around(text, *stem.span())
        position = name.stop
        if name.kind is None:
            continue
        span = in_field(name) or in_sentence(name) or _nearby(name) or before_name(name)
        span = span or _password_nearby(name)
        if span and not _is_in_encoded_data(text, stem.start()):
            stop = end_of_wrapped(text, *span)
            yield span[0], stop
            position = max(position, stop)


def is_credential(name: str, value: str) -> bool:
    """Whether a value that is filed under a name, as in a mapping or a triple, is a credential."""
    subject = re.split(r"[ _](?:for|of)[ _]", name[-64:])[0]
    kind, value = kind_of(subject), value[:512]
    if kind is None or is_placeholder(value):
        return False
    if kind is Kind.PASSWORD and not value.count(" "):
        return True
    if kind is Kind.SHORT_PASSWORD and not is_surely_password(subject, ""):
        return False
    return is_literal_secret(kind, value) if " " not in value else is_app_password(value)


def _nearby(name: Mention) -> Span | None:
    """A string that is surely random, or that is set off as a value, soon after the name."""
    if name.kind is Kind.SHORT_PASSWORD:
        return None
    window = name.text[name.stop : name.stop + _REACH + 256]
    for match in _NEARBY.finditer(window):
        between = window[: match.start()]
        if len(between) > _REACH or names_public_value(between):
            break
        is_given = name.kind is not Kind.KEY and _GIVEN.search(between)
        is_secret = is_random(match[0], 20) or (is_given and is_generated(match[0]))
        is_call = window.startswith("(", match.end())
        is_other = any(
            test(match[0]) for test in (is_code, is_placeholder, is_reference, is_standard)
        )
        if is_secret and not (is_call or is_other):
            start = name.stop + match.start()
            whole = _NEARBY.match(name.text, start) or match
            return start, start + len(whole[0].rstrip("."))
    return None


def _password_nearby(name: Mention) -> Span | None:
    """As in notes such as `id/pw (ada/…)`, where nothing but its look shows which word it is."""
    if name.kind not in (Kind.PASSWORD, Kind.SHORT_PASSWORD) or name.word.lower() == "pin":
        return None
    line = name.text[name.stop : name.stop + _SHORT_REACH + 40].partition("\n")[0]
    # "Pass" is a common word, so it must be joined to its value.
    reach = 3 if name.word.lower() == "pass" else _SHORT_REACH
    for match in _SHORT_NEARBY.finditer(line):
        between = line[: match.start()]
        if len(between) > reach or "://" in between or names_public_value(between):
            break
        if is_scrambled(match[0]) and between.strip() and not is_standard(match[0]):
            return name.stop + match.start(), name.stop + match.end()
    return None


def _is_in_encoded_data(text: str, position: int) -> bool:
    """Long base64 spells "key" or "pass" now and then."""
    around = text[max(position - 40, 0) : position + 40]
    return bool(_ENCODED.fullmatch(around)) and is_random(around, 32)
