"""What a value looks like: made by a machine, chosen by a person, or only standing in for one."""

import re

UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)

_RUN = re.compile(r"[A-Za-z0-9]+")
_SEPARATOR = re.compile(r"[_+/=.-]")
_HEX = re.compile(r"[0-9a-f]{32}")
_WRAPPED_LINES = re.compile(
    r"(?:\r?\n[ ]{0,16}+[A-Za-z0-9+/]{60,}+)*(?:\r?\n[ ]{0,16}+[A-Za-z0-9+/]*+=++(?!\S)|=*+)"
)
_DIGITS = re.compile(r"\d+")
_PIECE = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_UNPRONOUNCEABLE = re.compile(
    r"\A[^aeiouy]*\Z|[^aeiouy]{5}|q[^ul]|j[^aeious]|\A(?:abc|[xz][^aeioym])"
)
_WORDS = re.compile(r"[^\W\d_]+(?:['’_./-][^\W\d_]+)*")
# A measure, a version, a date, a ticket or the name of a standard.
_QUANTITY = re.compile(
    r"[$€£¥~#v]?\d+(?:[.,:/-]\d+)+[%+kKM]?|[$€£¥]\d+\w?|\d+\+?(?:-[a-z]+)+|[A-Z]{2,10}-\d+"
    r"|\d+(?:st|nd|rd|th|ms|min|bits?|chars?|days?|[smhdx%+])"
    r"|(?i:(?:base|sha|md|aes|utf|argon|pbkdf|wpa|oauth|fido|[hre]s)-?\d+\w{0,2}(?:-[a-z]+)*)"
)
_STANDARD = re.compile(r"(?i:sha|md|aes|rsa|argon|pbkdf|ed|chacha)[_-]?\d|[Hh]mac|HMAC")
_PLACEHOLDER = re.compile(
    r"""
    \$[A-Z_][A-Z_0-9]* | \$[a-z_]+ | \$\d | \$[{(].* | \$env:.* | %\w+% | %[sdr(].*
    | \#\{.* | ![a-z]+ | [<\[{].*[>\]}] | \{.* | .*(?:\$\{|\{\{|\{\w*\}).* | \W+
    | .*(?:\.\.\.|…|\*\*\*).*
    | (?:~|\.{1,2}|[A-Z]:)?[/\\][\w.-]{1,24}(?:[/\\][\w.-]{1,32})*[/\\]?
    | [a-z]{2,12}://.*
    | ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.*
    | 0x[0-9a-fA-F]{40}  # A wallet's or a contract's address.
    | (?i: (?:[a-z]+[_-]){0,4} x{3,}[\w-]*
        | (?:.*[\W_])?(?:your|insert|replace|placeholder|redacted)(?:[_ -].*|[a-z]*+)
        | .*[_ -]here | [a-z-]+- | true | false | none | null
        | nil | undefined | yes | no | n/a | tbd | todo
        | str | string | text | bytes | bool | boolean | int | any | required | optional | 1password
    )
    """,
    re.VERBOSE,
)


def is_placeholder(value: str) -> bool:
    """Whether a value says where the secret is, or that there is none."""
    return not value or _PLACEHOLDER.fullmatch(value) is not None


def is_generated(value: str) -> bool:
    """Whether a value could be a machine's: long, and not mostly words as a name or a path is."""
    if len(value) < 16 or " " in value or (value.islower() and not _DIGITS.search(value)):
        return False
    if UUID.search(value):
        return True
    runs = _RUN.findall(value)
    if any(len(run) >= 16 and len(_DIGITS.findall(run)) >= 3 for run in runs) or _HEX.search(value):
        return True
    runs = [run for run in runs if _is_jumbled(run)]
    return sum(map(len, runs)) >= 14 and max(map(len, runs)) >= 5


def is_random(value: str, length: int) -> bool:
    """Whether a value is surely a machine's, and unlike a hash, which has only one case."""
    if len(value) < length or value.islower() or value.isupper():
        return False
    body = "".join(run for run in _RUN.findall(value) if len(run) >= 8 and _is_jumbled(run))
    return (
        len(body) >= length
        and body[1:] not in (body[1:].lower(), body[1:].upper())
        and len(_PIECE.findall(body)) * 4 >= len(body)
    )


def is_scrambled(value: str) -> bool:
    """Whether a short value has digits and both cases, and spells nothing, as a good password."""
    kinds = (str.isdigit, str.islower, str.isupper)
    return all(any(map(kind, value)) for kind in kinds) and _is_jumbled(value)


def is_standard(value: str) -> bool:
    """Whether a value starts as the name of a cipher or a hash does."""
    return _STANDARD.match(value) is not None


def is_unlike_words(value: str) -> bool:
    """Whether a value could not be part of a sentence."""
    if value.isdigit():
        return len(value) >= 4
    if len(value) < 6 or " " in value or _QUANTITY.fullmatch(value):
        return False
    return not _WORDS.fullmatch(value.rstrip("!?")) or is_generated(value)


def without_separators(value: str) -> str:
    return _SEPARATOR.sub("", value)


def words_of(name: str) -> list[str]:
    """The words of a name in any style, such as `dbPassword` or `DB_PASSWORD`, in lower case."""
    return [piece.lower() for piece in _PIECE.findall(name)]


def end_of_wrapped(text: str, start: int, stop: int) -> int:
    """Where a value ends, with the further lines that long base64 is wrapped onto."""
    more = _WRAPPED_LINES.match(text, stop) if stop - start >= 60 else None
    return more.end() if more else stop


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _is_jumbled(run: str) -> bool:
    if run.isdigit():
        return len(run) >= 16
    pieces = _PIECE.findall(run)
    spelt = sum(len(p) for p in pieces if len(p) >= 3 and not _UNPRONOUNCEABLE.search(p.lower()))
    changes = len(pieces) * 3 >= len(run)
    return len(run) >= 4 and spelt < len(run) * (0.75 if changes else 0.6 if len(run) < 24 else 0.7)
