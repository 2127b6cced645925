"""Judge whether a value is a credential, by its name, its form, and what joins the two."""

import re
from enum import Enum, auto

_PASSWORD = r"pass(?:word|wd|phrase|code)|пароль|密码|パスワード"
_SHORT_PASSWORD = r"(?<![a-z])(?:pass|pwd?)"
_SECRET = r"secret|token|credentials?|(?:api|access|secret|private|signing|master)[ _-]?key"
NAME = (
    rf"(?<!1)(?:(?P<password>{_PASSWORD})|(?P<short>{_SHORT_PASSWORD})|(?P<secret>{_SECRET})"
    r"|key|sessionid)(?P<suffix>(?:_[a-z0-9]{1,12}){1,2}(?![a-z0-9]))??"
)
"""A pattern for the end of a name that a credential may have. Match it without regard to case."""

# A value that says where the secret is, or that there is none, or that is code.
_PLACEHOLDER = re.compile(
    r"\$\{?[A-Z_]+\}?|[<\[{].*[>\]}]|(?:~|[A-Z]:)?[/\\][\w./\\-]*|\*+|[A-Z]{2,5}-\d+|1Password"
    r"|[A-Za-z_]+(?:\.[A-Za-z_]+)+|[A-Za-z_.]+[(\[](?!\d{2}).*"
    r"|(?i:true|false|none|null|yes|no|str|string|required|optional|\w*_(?:token|key)|password)"
)
_GENERATED = re.compile(r"[A-Za-z0-9+/]{20,}")
_WORDS = re.compile(r"[^\W\d_]+(?:['_-][^\W\d_]+)*")


class Link(Enum):
    FIELD = auto()
    """`=`, or a colon before a value that is quoted or ends its line: configuration, not prose."""
    STATED = auto()
    """As in "is", or a colon in a sentence."""
    BESIDE = auto()
    """Only a space."""


def is_credential(name: re.Match[str], link: Link, value: str) -> bool:
    """`name` is a match of NAME. The less that the name and link say, the more the form must."""
    if not value or _PLACEHOLDER.fullmatch(value):
        return False
    if any(map(_has_letters_and_digits, _GENERATED.findall(value))):
        return True
    is_field = link is Link.FIELD and not name["suffix"]
    if name["password"]:
        return is_field or (is_unlike_words(value) and not (name["suffix"] and value.isdigit()))
    if name["short"]:  # A ski pass is no password, but DB_PASS is.
        return (is_field and name["short"].isupper()) or _is_stated(link, value)
    if name["secret"] and not name["suffix"]:
        # "My secret is Project-7" is only gossip.
        return _is_stated(link, value) and (is_field or name["secret"].lower() != "secret")
    return False


def is_unlike_words(value: str) -> bool:
    """Whether a value could not be part of a sentence."""
    if value.isdigit():
        return len(value) >= 4
    if len(value) < 6 or " " in value:
        return False
    is_cased_oddly = value[1:] != value[1:].lower() and not value.isupper()
    return is_cased_oddly or len(value) >= 20 or not _WORDS.fullmatch(value)


def _is_stated(link: Link, value: str) -> bool:
    return link is not Link.BESIDE and is_unlike_words(value) and not value.isdigit()


def _has_letters_and_digits(text: str) -> bool:
    return bool(re.search(r"\d", text) and re.search(r"[A-Za-z]", text))
