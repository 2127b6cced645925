"""The `ignore_patterns` setting: read as people type it, and matched within a time limit."""

import re
import time
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import yaml

from hermes_scope.core.errors import ScopeError

TIME_LIMIT = 0.5
"""Seconds that all the patterns together may take over one text."""

_QUOTE_IT = "put each pattern in single quotes, on a line of its own that starts with `- `"
_WRITTEN_LIST = re.compile(r"""\[\s*(?:["'].*)?\]""", re.DOTALL)
_GROUPED = re.compile(r"\\.|\[[^\]]*\]|\{[^}]*\}|\([^)]*\)")
# Brackets round a word are a tag to a person, and any one of its letters to a matcher.
_TAG = re.compile(r"(?<![\w\\])\[(?!(?:\w-\w)+\])[^\W\d][\w ,:-]{2,}\](?![\w*+?{])")
_RANGE = re.compile(r"a-[fz]|A-[FZ]|\d-\d")
_EVERYTHING = frozenset({".", ".*", ".+", "^", "^.*", "^.*$"})
_UNRELATED = ("OK", "What is the time?", "I like tea, with 2 biscuits.")


class SlowPattern(ScopeError):
    """A pattern ran out of time, so nobody knows whether the text may be stored."""


@dataclass(frozen=True, slots=True)
class IgnorePatterns:
    patterns: tuple[str, ...] = ()

    @classmethod
    def parse(cls, value: object) -> Self:
        """Read the setting as YAML gave it. Raise `ValueError` where its meaning is in doubt."""
        items = _items(value) if isinstance(value, str) else value
        texts = map(_text, items if isinstance(items, list | tuple) else [items])
        return cls(tuple(_checked(text) for text in texts if text))

    def match(self, text: str) -> bool:
        deadline = time.monotonic() + TIME_LIMIT
        for pattern in self.patterns:
            left = max(deadline - time.monotonic(), 0.01)
            try:
                if _search(pattern, text, left):
                    return True
            except TimeoutError:
                raise SlowPattern(
                    f"memory.scope.ignore_patterns: {pattern!r} took more than "
                    f"{TIME_LIMIT} s, so a turn was not stored; simplify the pattern"
                ) from None
        return False


def _items(text: str) -> object:
    """`hermes config set` writes a list as text, and a YAML block is text too."""
    text = text.strip()
    if _WRITTEN_LIST.fullmatch(text.strip("'")):
        try:
            return yaml.safe_load(text.strip("'"))
        except yaml.YAMLError:
            raise ValueError(f"{text} is not a valid list; {_QUOTE_IT}") from None
    if "\n" in text:
        return [line.strip().removeprefix("- ") for line in text.splitlines()]
    if re.search(r"[,;]|^-\S.* -\S", _GROUPED.sub("", text)):
        raise ValueError(f"{text!r} may be one pattern or several; {_QUOTE_IT}")
    return [text]


def _text(item: object) -> str:
    """Undo what YAML made of a pattern that had no quotes, or the wrong ones."""
    match item:
        case str():
            # In double quotes YAML reads \b as a backspace.
            return re.sub(r"\A[“”‘](.*)[“”’]\Z", r"\1", item).replace("\b", r"\b")
        case [str(tag)]:
            return re.escape(f"[{tag}]")
        case Mapping() if len(item) == 1:
            [(before, after)] = item.items()
            return f"{_text(before)}:" + ("" if after is None else f" {_text(after)}")
        case None:
            raise ValueError(f"an item is empty, or is a comment that starts with #; {_QUOTE_IT}")
    raise ValueError(f"YAML read an item as {item!r}, which is not text; {_QUOTE_IT}")


def _search(pattern: str, text: str, seconds: float) -> bool:
    """Unlike `re`, this stops at a time limit and lets other threads run meanwhile."""
    import regex  # Most people have no patterns, and need not wait for it to load.

    # macOS and some keyboards write an accented letter as two characters.
    pattern, text = (unicodedata.normalize("NFC", each) for each in (pattern, text))
    try:
        return bool(regex.search(pattern, text, regex.I, timeout=seconds, concurrent=True))
    except regex.error as error:
        raise ValueError(f"{pattern!r} is not a regular expression: {error}") from None


def _checked(text: str) -> str:
    if re.search(r"[\0-\x08\x0e-\x1f\x85]", text):
        raise ValueError(f"{text!r} holds a control character; {_QUOTE_IT}")
    if (tag := _TAG.search(text)) and not _RANGE.search(tag[0]):
        raise ValueError(
            f"{tag[0]} matches any one of its letters; for the text itself, "
            f"write '\\{tag[0][:-1]}\\]'"
        )
    if slashed := re.fullmatch(r"/(.+)/[gims]{1,3}|/(\^.+|.+\$)/", text):
        raise ValueError(f"write {text!r} without its slashes, as '{slashed[1] or slashed[2]}'")
    try:
        is_too_wide = all(_search(text, sample, TIME_LIMIT) for sample in _UNRELATED)
    except TimeoutError:
        raise ValueError(f"{text!r} is too slow even on a short message; simplify it") from None
    if is_too_wide and text not in _EVERYTHING:
        raise ValueError(f"{text!r} matches every message; if that is what you want, write '.*'")
    return text
