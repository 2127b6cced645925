"""The `owners` setting, read as people type it. An entry that can match nobody is an error."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

API_SERVER = "api_server"

_SEPARATOR = re.compile(rf"[,;\n]|\s+(?=[A-Za-z][\w-]*:|{API_SERVER}\b)")
_INVISIBLE = re.compile(r"[\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_WRAPPING = "[]'\"“”‘’ \t\r"
_PHONE_NUMBER = re.compile(r"\+?[\d ().-]{7,}")
# YAML reads +15551234567 as a number, and so drops the sign that these platforms' ids have.
_PHONE_PREFIXES = {"signal": "+", "sms": "+", "bluebubbles": "+", "whatsapp": ""}
_WITH_HANDLES = frozenset({"telegram", "discord", "slack"})


def parse_owners(value: object) -> tuple[str, ...]:
    """Each account as `platform:user id`. Raise `ValueError` for anything else."""
    return tuple(dict.fromkeys(map(_account, _entries(value))))


def _entries(value: object) -> Iterator[str]:
    if isinstance(value, Mapping):  # YAML's reading of `telegram: 111`, with its space.
        for platform, users in value.items():
            ids = list(_entries(users)) or [""]
            yield from (f"{platform}:{user}" for user in ids)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _entries(item)
    elif isinstance(value, bool | float):
        raise ValueError(f'YAML read an id as {value}; write "platform:user id", in quotes')
    elif value is not None:
        # An id that is copied from a chat may bring invisible or full-width characters.
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", str(value)))
        parts = (part.strip(_WRAPPING) for part in _SEPARATOR.split(text))
        yield from filter(None, parts)


def _account(entry: str) -> str:
    platform, _, user = (part.strip(_WRAPPING) for part in entry.partition(":"))
    platform = platform.lower()
    if platform.replace("-", "_") == API_SERVER:
        if user:
            raise ValueError(f'write "{API_SERVER}" alone: it stands for every API client')
        return API_SERVER
    if not (user and re.fullmatch(r"[a-z][\w.-]*", platform)):
        raise ValueError(f'{entry!r} is not "platform:user id" or "{API_SERVER}"')
    if platform in _PHONE_PREFIXES and _PHONE_NUMBER.fullmatch(user):
        user = _PHONE_PREFIXES[platform] + re.sub(r"\D", "", user)
    if re.match(r"\S*\d\S*\s", user) or "*" in user:
        raise ValueError(f'{entry!r} is not one account; list each as "{platform}:user id"')
    if platform in _WITH_HANDLES and re.search(r"[@#<]", user):
        raise ValueError(f"{entry!r} has a handle, but Hermes knows people by their user id")
    return f"{platform}:{user}"
