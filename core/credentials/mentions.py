"""A name in a text, and which values it would make a credential."""

import re
from dataclasses import dataclass
from typing import Self

from hermes_scope.core.credentials.names import (
    Kind,
    kind_of,
)
from hermes_scope.core.credentials.shapes import (
    is_generated,
    is_random,
    is_unlike_words,
    words_of,
)
from hermes_scope.core.credentials.values import (
    is_mixed,
    is_reference,
)

OWNED = re.compile(r"\b(?:my|our|the|his|her|their)\b", re.IGNORECASE)
_NAME_START = re.compile(r"[A-Za-z0-9_.-]{0,48}", re.ASCII)
_NAME_END = re.compile(r"[A-Za-z0-9_]{0,48}+(?:-[A-Za-z]{1,16}+){0,3}", re.ASCII)
_QUALIFIED = re.compile(r"[?&]\Z|[A-Za-z](?<!const)(?<!let)(?<!var) \Z")
_SLUG = re.compile(r"(?:(?:[A-Za-z]+\d?|[\d.]+[a-z]?)(?:[-_]|\Z)){2,}")


@dataclass(frozen=True, slots=True)
class Mention:
    """A name that a credential may have, at its place in a text."""

    text: str
    start: int
    stop: int
    word: str
    before: str
    """The little that precedes it on its line."""
    kind: Kind | None

    @classmethod
    def around(cls, text: str, start: int, stop: int) -> Self:
        """The whole name that a stem, such as "pass", is part of."""
        leading = _NAME_START.match(text[max(start - 48, 0) : start][::-1])
        trailing = _NAME_END.match(text, stop)
        start -= leading.end() if leading else 0
        stop = trailing.end() if trailing else stop
        word, before = text[start:stop], text[max(start - 32, 0) : start].rpartition("\n")[2]
        kind = kind_of(word, before if before.endswith(" ") else "")
        if kind is Kind.SHORT_PASSWORD and is_surely_password(word, before):
            kind = Kind.PASSWORD
        return cls(text, start, stop, word, before, kind)

    def accepts_generated(self, value: str) -> bool:
        """Whether a value is a machine's, and so a credential under this name."""
        if not is_generated(value) or is_reference(value):
            return False
        is_only_key = self.word.lower() in ("key", "keys") and not _QUALIFIED.search(self.before)
        if self.kind is Kind.SHORT_PASSWORD or is_only_key:
            return is_random(value, 16)  # Plain keys index things, and are often hashes.
        return True

    def accepts_stated(self, value: str) -> bool:
        """Whether a value that may be prose or code has the form of such a credential."""
        if self.kind is Kind.PASSWORD:
            return is_unlike_words(value) and not re.fullmatch(r"_\w+|[a-z]+_(?:[a-z]+_)*\d", value)
        if self.kind is Kind.SHORT_PASSWORD:  # Not "Boarding pass: LH1234", or "--- PASS: Test1".
            is_alone = bool(re.search(r"(?:\A|[,/|;]|\S[:=] ?\S+)\s*\Z", self.before))
            is_alone |= self.word.lower() in ("pw", "pwd", "psk")
            return is_alone and self.word not in ("PASS", "pin") and is_mixed(value)
        if self.word.isupper() and self.kind is not Kind.KEY and is_random(value, 10):
            return True
        is_long = len(value) >= (12 if self.word.lower() in ("token", "secret") else 8)
        return (
            self.kind is not Kind.KEY and is_long and is_mixed(value) and not _SLUG.fullmatch(value)
        )


def is_surely_password(name: str, before: str) -> bool:
    """Whether `pass`, `pin` or `pwd` is one, as in DB_PASS and "my card's PIN"."""
    *earlier, last = [*words_of(before)[-2:], *words_of(name)] or [""]
    if "pin" in (last, *earlier[-1:]):
        return bool({"my", "card", "sim", "door", "bank", "atm", "phone", "alarm"} & {*earlier})
    if last != "pass":
        return name not in ("PWD", "pwd") or before.endswith(";") or "my" in earlier
    owners = {"db", "wifi", "smtp", "mail", "ftp", "admin", "root", "user", "auth", "ssh"}
    return bool(owners & {*earlier[-1:]}) or (name.isupper() and "_" in name)
