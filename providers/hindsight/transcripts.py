"""Reads and edits the messages in a document's text.

Ours is a JSON list of messages. The stock provider's has a line for each time that it wrote, with
a JSON list of turns, each a list of messages. Every message starts with its speaker's label.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

Json = dict[str, Any]

Cut = Callable[[str], str]
"""Gives a text without some of its sentences."""

_NOT_A_TRANSCRIPT = ValueError, TypeError, KeyError, RecursionError


def said(text: str, role: str) -> list[str]:
    """The messages of the "user" or the "assistant". Empty if the text is no transcript."""
    with suppress(*_NOT_A_TRANSCRIPT):
        return [_parts(each)[1] for each in _messages(_lines(text)) if each["role"] == role]
    return []


def began(text: str) -> str | None:
    """When a transcript's first message was said."""
    with suppress(*_NOT_A_TRANSCRIPT, StopIteration):
        return str(next(_messages(_lines(text)))["timestamp"])
    return None


def without(text: str, cut: Cut) -> str:
    """Cut each message of a transcript, or the whole of any other text."""
    with suppress(*_NOT_A_TRANSCRIPT):
        lines = _lines(text)
        rest = _pruned(lines, cut)
        dumped = (json.dumps(line, ensure_ascii=False) for line in rest)
        return text if rest == lines else "\n".join(dumped)
    return cut(text)


def _lines(text: str) -> list[Any]:
    return [json.loads(line) for line in text.split("\n")]


def _messages(parts: list[Any]) -> Iterator[Json]:
    for part in parts:
        yield from _messages(part) if isinstance(part, list) else [part]


def _pruned(parts: list[Any], cut: Cut) -> list[Any]:
    pruned = (_pruned(p, cut) if isinstance(p, list) else _shortened(p, cut) for p in parts)
    return list(filter(None, pruned))


def _shortened(message: Json, cut: Cut) -> Json:
    label, words = _parts(message)
    rest = cut(words)
    if rest == words:
        return message
    return message | {"content": f"{label}: {rest}"} if rest.strip() else {}


def _parts(message: Json) -> tuple[str, str]:
    label, words = str(message["content"]).split(": ", 1)
    return label, words
