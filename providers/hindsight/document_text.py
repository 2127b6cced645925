"""Reads and edits the turns in a document's text.

Ours is a JSON list of messages. The stock provider's has a line for each time that it wrote, with
a JSON list of turns, each a list of messages. Every message starts with a label, such as "User: ".
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from hermes_scope.core.entries import Turn

Json = dict[str, Any]


@dataclass(slots=True)
class _Exchange:
    """The messages of one turn, by role."""

    messages: dict[str, Json] = field(default_factory=dict)

    def words(self, role: str) -> str:
        return (
            str(self.messages[role]["content"]).split(": ", 1)[1] if role in self.messages else ""
        )

    def rewrite(self, role: str, words: str) -> None:
        if words != self.words(role):
            label = self.messages[role]["content"].partition(": ")[0]
            self.messages[role]["content"] = words and f"{label}: {words}"


class DocumentText:
    """Any other text has no turns."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._exchanges: list[_Exchange] = []
        self.turns: list[Turn] = []
        with suppress(ValueError, TypeError, LookupError, RecursionError):
            exchanges = _exchanges(_lines(text))
            self.turns = [Turn(each.words("user"), each.words("assistant")) for each in exchanges]
            self._exchanges = exchanges

    @property
    def speakers(self) -> list[str]:
        """For each turn, the user's name, if the transcript has it."""
        return [each.messages.get("user", {}).get("speaker", "") for each in self._exchanges]

    @property
    def began(self) -> str | None:
        messages = (message for each in self._exchanges for message in each.messages.values())
        return next((message.get("timestamp") for message in messages), None)

    def with_turns(self, turns: Sequence[Turn]) -> str:
        """The text with each turn shortened to these words. Empty if no message is left."""
        if turns == self.turns:
            return self._text
        lines = _lines(self._text)
        for exchange, turn in zip(_exchanges(lines), turns, strict=True):
            exchange.rewrite("user", turn.user)
            exchange.rewrite("assistant", turn.assistant)
        return "\n".join(json.dumps(line, ensure_ascii=False) for line in _pruned(lines))


def _lines(text: str) -> list[Any]:
    return [json.loads(line) for line in text.split("\n")]


def _messages(parts: list[Any]) -> Iterator[Json]:
    for part in parts:
        yield from _messages(part) if isinstance(part, list) else [part]


def _exchanges(lines: list[Any]) -> list[_Exchange]:
    exchanges: list[_Exchange] = []
    for message in _messages(lines):
        role, last = message["role"], exchanges[-1].messages if exchanges else {}
        if role not in ("user", "assistant"):
            raise ValueError("neither we nor the stock provider wrote it")
        is_reply = role == "assistant" and last.keys() == {"user"}
        if not (is_reply and last["user"].get("turn") == message.get("turn")):
            exchanges.append(_Exchange())
        exchanges[-1].messages[role] = message
    return exchanges


def _pruned(parts: list[Any]) -> list[Any]:
    kept = (_pruned(part) if isinstance(part, list) else part["content"] and part for part in parts)
    return list(filter(None, kept))
